"""The sizes that a monitor can show."""

from collections.abc import Iterable

from irrpy.core._checks import as_index
from irrpy.core._coerce import SizeLike, as_size
from irrpy.core._dimension import dimension2du
from irrpy.core._reference import IReferenceCounted

VideoMode = tuple[int, int, int]  # width, height, bits of a pixel


class IVideoModeList(IReferenceCounted):
    """The full-screen modes of the primary monitor, smallest first. Off screen there are none."""

    def __init__(self, modes: Iterable[VideoMode], desktop: VideoMode) -> None:
        self._modes = sorted(set(modes))
        self._desktop = desktop

    def getVideoModeCount(self) -> int:
        """Return the number of modes."""
        return len(self._modes)

    def getVideoModeResolution(
        self, modeNumber: int | SizeLike, maxSize: SizeLike | None = None
    ) -> dimension2du:
        """Return the size of a mode. Given a least and a greatest size, return the largest mode between them.

        If no mode lies between, the answer is the one whose area is nearest, or (0, 0) with no modes at all.
        """
        if maxSize is None:
            return dimension2du(*self._mode(modeNumber)[:2])
        least, most = as_size(modeNumber, "minSize"), as_size(maxSize, "maxSize")
        sizes = [mode[:2] for mode in self._modes]
        between = [(w, h) for w, h in sizes if least[0] <= w <= most[0] and least[1] <= h <= most[1]]

        def gap(size: tuple[int, int]) -> int:
            return min(abs(size[0] * size[1] - width * height) for width, height in (least, most))

        return dimension2du(*(between[-1] if between else min(sizes, key=gap, default=(0, 0))))

    def getVideoModeDepth(self, modeNumber: int) -> int:
        """Return the bits of a pixel in a mode."""
        return self._mode(modeNumber)[2]

    def getDesktopResolution(self) -> dimension2du:
        """Return the size of the monitor's present mode."""
        return dimension2du(*self._desktop[:2])

    def getDesktopDepth(self) -> int:
        """Return the bits of a pixel in the monitor's present mode."""
        return self._desktop[2]

    def _mode(self, number: int | SizeLike) -> VideoMode:
        return self._modes[as_index(number, len(self._modes), "modeNumber")]
