"""What text nodes need of a font. `IGUIFont` is the one kind that there is."""

from irrpy.core._arrays import Bytes
from irrpy.core._coerce import RectLike
from irrpy.core._reference import IReferenceCounted
from irrpy.video._color import ColorLike


class Font(IReferenceCounted):
    """A class and not a `Protocol`, so that an attribute can have it for its type."""

    def draw(
        self,
        text: str,
        position: RectLike,
        color: ColorLike,
        hcenter: bool = False,
        vcenter: bool = False,
        clip: RectLike | None = None,
    ) -> None:
        """Draw text from the top left of `position`, or centred in it."""
        raise NotImplementedError

    def _picture(self, text: str, largest: int) -> Bytes:
        """Return the RGBA pixels of white text. Raise ValueError if a side would be past `largest`."""
        raise NotImplementedError
