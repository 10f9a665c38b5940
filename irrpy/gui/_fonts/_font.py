"""Drawing and measuring text."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from irrpy.core._arrays import Bytes
from irrpy.core._coerce import RectLike, as_int, as_rect
from irrpy.core._dimension import dimension2du
from irrpy.gui._arguments import as_caption, as_pixels
from irrpy.gui._enums import EGUI_FONT_TYPE
from irrpy.gui._fonts._face import Face
from irrpy.gui._fonts._lines import split_lines
from irrpy.gui._fonts._pictures import picture_of
from irrpy.gui._fonts._typesetter import Typesetter
from irrpy.scene._font import Font
from irrpy.video._color import ColorLike, as_argb

if TYPE_CHECKING:
    from irrpy.gui._drawing._painter import Painter
    from irrpy.gui._environment import IGUIEnvironment


class Origin(NamedTuple):
    """What asks for a font again: `getFont(file, size)`, or with no file `getBuiltInFont(size)`."""

    file: str | None
    size: int | None  # A bitmap font has none.


class IGUIFont(Font):
    """A typeface at one size, from the environment's `getFont` or `getBuiltInFont`."""

    def __init__(self, environment: IGUIEnvironment, origin: Origin, load: Callable[[], Face]) -> None:
        self._environment, self._origin = environment, origin
        self._load = load
        self._letter_spacing = 0
        self._line_spacing = 0
        self._invisible = ""

    def draw(
        self,
        text: str,
        position: RectLike,
        color: ColorLike,
        hcenter: bool = False,
        vcenter: bool = False,
        clip: RectLike | None = None,
    ) -> None:
        """Draw text from the top left of `position`, or centred in it. Only `clip` cuts it off."""
        lines = split_lines(as_caption(text, "text"))
        left, top, right, bottom = as_rect(position, "position")
        argb = as_argb(color, "color")
        clip = None if clip is None else as_rect(clip, "clip")
        if lines == [""]:
            return
        painter, step = self._environment._painter, self._line_step()
        if hcenter:
            left += (right - left - max(map(self._width, lines))) // 2
        if vcenter:
            top += (bottom - top - step * len(lines)) // 2
        with painter.clipped(clip):
            for row, line in enumerate(lines):
                self._paint(painter, line, left, top + row * step, argb)

    def getDimension(self, text: str) -> dimension2du:
        """Return the size that `draw` gives the text. An empty text is still one line high."""
        lines = split_lines(as_caption(text, "text"))
        return dimension2du(max(map(self._width, lines)), self._line_step() * len(lines))

    def getCharacterFromPos(self, text: str, pixel_x: int) -> int:
        """Return the index of the character `pixel_x` from the start of a line, or -1 past its end."""
        ends = self._pen_positions(as_caption(text, "text"))[1:]
        index = bisect_right(ends, as_int(pixel_x, "pixel_x"))
        return index if index < len(ends) else -1

    def getType(self) -> EGUI_FONT_TYPE:
        """Return the kind of font."""
        return EGUI_FONT_TYPE.EGFT_VECTOR

    def getKerningWidth(self, thisLetter: str | None = None, previousLetter: str | None = None) -> int:
        """Return the pixels added after each letter, plus the font's own kerning if given a pair."""
        pair = as_caption(previousLetter, "previousLetter")[:1] + as_caption(thisLetter, "thisLetter")[:1]
        return self._letter_spacing + (self._typesetter.kerning(pair) if len(pair) == 2 else 0)

    def setKerningWidth(self, kerning: int) -> None:
        """Add so many pixels after each letter."""
        self._letter_spacing = as_pixels(kerning, "kerning")
        self._environment._restyle()

    def getKerningHeight(self) -> int:
        """Return the pixels added after each line."""
        return self._line_spacing

    def setKerningHeight(self, kerning: int) -> None:
        """Add so many pixels after each line."""
        self._line_spacing = as_pixels(kerning, "kerning")
        self._environment._restyle()

    def setInvisibleCharacters(self, s: str) -> None:
        """Name the characters that take up their room but are not drawn."""
        self._invisible = as_caption(s, "s")
        self._environment._restyle()

    @cached_property
    def _typesetter(self) -> Typesetter:
        return Typesetter(self._load(), self._environment._painter.atlas)

    def _paint(self, painter: Painter, line: str, x: int, y: int, color: int) -> None:
        """Paint one line from its upper left corner."""
        if (
            painter.clip[1] - 2 * self._typesetter.line_height
            < y
            < painter.clip[3] + self._typesetter.line_height
        ):
            for texture, quads in self._typesetter.runs(line, self._letter_spacing, self._invisible):
                painter.quads(texture, quads, x, y, color)

    def _picture(self, text: str, largest: int) -> Bytes:
        step, lines = self._line_step(), split_lines(text)
        size = max(map(self._width, lines)), step * len(lines)
        if max(size) > largest:
            raise ValueError(
                f"the text would be {size[0]} by {size[1]} pixels, past the limit of {largest} a side: "
                "break it into lines, or take a smaller font"
            )
        runs = [self._typesetter.runs(line, self._letter_spacing, self._invisible) for line in lines]
        return picture_of(runs, step, size)

    def _pen_positions(self, line: str) -> list[int]:
        """Return where each character starts, and last where the line ends."""
        return self._typesetter.pen_positions(line, self._letter_spacing)

    def _shortened(self, text: str, width: int) -> str:
        """Return as much of a text as fits in one line, with an ellipsis if that is not all."""
        line = " ".join(split_lines(text[: 2 * width + 2]))  # No character is narrower than half a pixel.
        if self._width(line) <= width:
            return line
        dots = "…" if self._typesetter.has("…") else "..."
        count = bisect_right(self._pen_positions(line), width - self._width(dots)) - 1
        return line[: max(count, 1)].rstrip() + dots

    def _width(self, line: str) -> int:
        return self._typesetter.width(line, self._letter_spacing)

    def _line_step(self) -> int:
        return max(self._typesetter.line_height + self._line_spacing, 0)

    def _free(self) -> None:
        vars(self).pop("_typesetter", None)
