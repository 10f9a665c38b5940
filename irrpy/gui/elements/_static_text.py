"""The label."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from irrpy.core._checks import as_bool, as_member
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import (
    EGUI_ALIGNMENT,
    EGUIA_UPPERLEFT,
    EGUIET_STATIC_TEXT,
)
from irrpy.gui._fonts._lines import split_lines, wrap
from irrpy.gui._placement import Edges, Size, aligned_offset, inset, size_of
from irrpy.gui._skin_enums import EGDC_3D_FACE, EGDS_TEXT_DISTANCE_X, EGDS_TEXT_DISTANCE_Y
from irrpy.gui.elements._colored_text import ColoredText
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._quads import REACH


@stock("staticText")
class IGUIStaticText(ColoredText):
    """Text in a rectangle. It takes no focus, and clicks go through it to whatever lies below."""

    _kind = EGUIET_STATIC_TEXT
    _passive = _restrained = True
    _border = _background = _word_wrap = _right_to_left = False
    _horizontal = _vertical = EGUIA_UPPERLEFT
    _background_color: SColor | None = None
    _lines: tuple[tuple[str, int], ...] = ()
    _lines_are_for: object = None
    _attributes = declare(
        accessed("drawBorder", False, get="isDrawBorderEnabled"),
        accessed("wordWrap", False, get="isWordWrapEnabled"),
        accessed("rightToLeft", False, get="isRightToLeft"),
        accessed("textRestrainedInside", True, get="isTextRestrainedInside"),
        stored("horizontalTextAlignment", "_horizontal", EGUIA_UPPERLEFT),
        stored("verticalTextAlignment", "_vertical", EGUIA_UPPERLEFT),
        stored("backgroundColor", "_background_color", None, SColor | None),
        accessed("drawBackground", False, get="isDrawBackgroundEnabled"),
    )

    def setTextAlignment(self, horizontal: EGUI_ALIGNMENT, vertical: EGUI_ALIGNMENT) -> None:
        """Say where each line stands in the width, and all of them in the height."""
        self._horizontal, self._vertical = (
            as_member(horizontal, EGUI_ALIGNMENT, "horizontal"),
            as_member(vertical, EGUI_ALIGNMENT, "vertical"),
        )

    def setWordWrap(self, enable: bool) -> None:
        """Break lines that are wider than the element."""
        self._word_wrap = as_bool(enable, "enable")
        self._content_changed()

    def isWordWrapEnabled(self) -> bool:
        """Return whether long lines are broken."""
        return self._word_wrap

    def setRightToLeft(self, rtl: bool) -> None:
        """Wrap from the right, for text that is stored in the order in which it shows. None is reordered."""
        self._right_to_left = as_bool(rtl, "rtl")

    def isRightToLeft(self) -> bool:
        """Return whether the first line takes the rightmost words."""
        return self._right_to_left

    def getTextWidth(self) -> int:
        """Return the width of the widest line, after wrapping."""
        return max(width for _, width in self._measured_lines())

    def getTextHeight(self) -> int:
        """Return the height of all lines, after wrapping."""
        return len(self._measured_lines()) * self.getActiveFont().getDimension("").Height

    def setTextRestrainedInside(self, restrainedInside: bool) -> None:
        """Cut the text off at the element's edges, as at first, or let it run over."""
        self._restrained = as_bool(restrainedInside, "restrainedInside")
        self._paints_outside = not self._restrained

    def isTextRestrainedInside(self) -> bool:
        """Return whether the text is cut off at the element's edges."""
        return self._restrained

    def setBackgroundColor(self, color: ColorLike) -> None:
        """Fill the background, with this colour in place of the skin's."""
        self._background_color = SColor(as_argb(color, "color"))
        self._background = True

    def getBackgroundColor(self) -> SColor:
        """Return the colour that the background has when it is drawn."""
        if self._background_color is None:
            return self._environment.getSkin().getColor(EGDC_3D_FACE)
        return SColor(self._background_color)

    def setDrawBackground(self, draw: bool) -> None:
        """Fill the background, or leave it clear."""
        self._background = as_bool(draw, "draw")

    def isDrawBackgroundEnabled(self) -> bool:
        """Return whether the background is filled."""
        return self._background

    def setDrawBorder(self, draw: bool) -> None:
        """Draw a frame, or none."""
        self._border = as_bool(draw, "draw")
        self._content_changed()

    def isDrawBorderEnabled(self) -> bool:
        """Return whether a frame is drawn."""
        return self._border

    def _measure(self) -> Size:
        (width, height), box = self._font().getDimension(self.getText()), self._text_box()
        return width + 2 * (box[0] - self._absolute[0]), height + 2 * (
            box[1] - self._absolute[1] + self._border
        )

    def _height_for(self, width: int) -> int | None:
        widest, height = self._measure()
        if not self._word_wrap or width >= widest:
            return None
        font = self._font()
        unbroken = font.getDimension(self.getText())
        lines = wrap(self.getText(), width - widest + unbroken.Width, font._width)
        return height - unbroken.Height + sum(1 for _ in lines) * font._line_step()

    def _paint(self, painter: Painter) -> None:
        if self._background:
            self._skin.draw2DRectangle(self, self.getBackgroundColor(), self._absolute, self._clip)
        if self._border:
            self._skin.draw3DSunkenPane(self, 0, True, False, self._absolute, self._clip)
        if self.getText():
            with painter.clipped(None if self._restrained else REACH, widen=True):
                self._paint_text(painter)

    def _text_box(self) -> Edges:
        if not self._border:
            return self._absolute
        skin = self._environment.getSkin()
        return inset(
            self._absolute,
            skin._px(1) + skin.getSize(EGDS_TEXT_DISTANCE_X),
            skin.getSize(EGDS_TEXT_DISTANCE_Y),
        )

    def _measured_lines(self) -> tuple[tuple[str, int], ...]:
        """Return each line with its width, broken anew only when something that matters has changed."""
        self._environment._settle()
        font = self.getActiveFont()
        room = size_of(self._text_box())[0] if self._word_wrap else None
        circumstances = self.getText(), room, font, font.getKerningWidth(), self._right_to_left
        if circumstances != self._lines_are_for:

            def measure(line: str) -> int:
                return font.getDimension(line).Width

            lines = split_lines(self.getText()) if room is None else self._wrapped(room, measure)
            self._lines = tuple((line, measure(line)) for line in lines)
            self._lines_are_for = circumstances
        return self._lines

    def _wrapped(self, room: int, measure: Callable[[str], int]) -> Iterator[str]:
        order = -1 if self._right_to_left else 1
        for paragraph in split_lines(self.getText()):
            for line in wrap(paragraph[::order], room, lambda part: measure(part[::order])):
                yield line[::order]

    def _paint_text(self, painter: Painter) -> None:
        font, lines = self.getActiveFont(), self._measured_lines()
        left, top, right, bottom = self._text_box()
        step = font.getDimension("").Height
        color = self._text_color()
        # In a box lower than one line, the blank above and below the letters is what is given up.
        overhang = max(step - (bottom - top), 0)
        top, bottom = top - overhang // 2, bottom + overhang - overhang // 2
        y = top + aligned_offset(self._vertical, bottom - top - step * len(lines))
        for line, width in lines:
            font._paint(
                painter, line, left + aligned_offset(self._horizontal, right - left - width), y, color
            )
            y += step
