"""The tool bar."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.core._events import SEvent
from irrpy.core._reference import live
from irrpy.gui._arguments import as_caption
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_ELEMENT, EGUIET_TOOL_BAR
from irrpy.gui._placement import Size
from irrpy.gui._skin_enums import EGDS_MENU_HEIGHT
from irrpy.gui.elements._button import IGUIButton
from irrpy.gui.elements._control import Control
from irrpy.gui.elements.menus._bar import Bar
from irrpy.gui.elements.menus._tool_button import ToolButton
from irrpy.io._registry import stock
from irrpy.video._texture import ITexture

_MARGIN, _GAP, _SEPARATOR = 3, 2, (7, 18)


@stock("toolBarSeparator")
class Separator(Control):
    """A line between two groups of tools."""

    _kind = EGUIET_ELEMENT
    _passive = True

    def _measure(self) -> Size:
        return self._skin._px(_SEPARATOR[0]), self._skin._px(_SEPARATOR[1])

    def _paint(self, painter: Painter) -> None:
        self._skin._style.separator(self._absolute)


@stock("toolBar")
class IGUIToolBar(Bar):
    """Lines up the children that have no rectangle, from the left. The others stay where they are put.

    Its buttons are flat, and a click on one leaves the focus where it is.
    """

    _kind = EGUIET_TOOL_BAR
    _has_parts = True
    _takes_focus = False

    def addButton(
        self,
        id: int = -1,
        text: str | None = None,
        tooltiptext: str | None = None,
        img: ITexture | None = None,
        pressedimg: ITexture | None = None,
        isPushButton: bool = False,
        useAlphaChannel: bool = False,
    ) -> IGUIButton:
        """Add a button with a caption, an image or both."""
        for image, name in (img, "img"), (pressedimg, "pressedimg"):
            if image is not None:
                live(image, ITexture, name)
        pushes, blends = as_bool(isPushButton, "isPushButton"), as_bool(useAlphaChannel, "useAlphaChannel")
        tool_tip = as_caption(tooltiptext, "tooltiptext")
        button = self._environment._add(ToolButton, self, id, None, text)
        button.setToolTipText(tool_tip)
        button.setImage(img)
        button.setPressedImage(pressedimg)
        button.setIsPushButton(pushes)
        button.setUseAlphaChannel(blends)
        return button

    def addSeparator(self) -> IGUIElement:
        """Add a line between two groups of buttons."""
        return self._environment._add(Separator, self, -1, None)

    def _adopt(self, child: IGUIElement) -> None:
        super()._adopt(child)
        if isinstance(child, IGUIButton):
            child._is_flat, child._takes_focus = True, False

    def _child_changed(self, child: IGUIElement) -> None:
        self._content_changed()

    def _lined_up(self) -> list[tuple[IGUIElement, int, Size]]:
        """Return each child that the bar places, with its left edge and its size."""
        x, places = self._skin._px(_MARGIN), []
        for child in self._children:
            if child._visible and not child._is_overlay:
                if child._placement.asked_size is None:
                    width, height = map(max, child.getPreferredSize(), child._placement.min_size)
                    places.append((child, x, (width, height)))
                    x += width + self._skin._px(_GAP)
                else:
                    x = max(x, child._placement.wanted[2] + self._skin._px(_GAP))
        return places

    def _measure(self) -> Size:
        places, margin = self._lined_up(), self._skin._px(_MARGIN)
        right = max((x + width for _, x, (width, _) in places), default=0)
        tallest = max((height for _, _, (_, height) in places), default=0)
        return right + margin, max(tallest + 2 * margin, self._skin.getSize(EGDS_MENU_HEIGHT))

    def _lay_out(self) -> None:
        for child, x, (width, height) in self._lined_up():
            y = (self._absolute[3] - self._absolute[1] - height) // 2
            child._put((x, y, x + width, y + height))

    def _on_mouse(self, event: SEvent) -> bool:
        return True

    def _paint(self, painter: Painter) -> None:
        self._skin.draw3DToolBar(self, self._absolute, self._clip)
