"""A page of a tab control."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_TAB, EGUIET_TAB_CONTROL
from irrpy.gui._placement import Size
from irrpy.gui._skin_enums import EGDC_BUTTON_TEXT
from irrpy.gui.elements._control import Control
from irrpy.gui.elements.windows._content import content_size
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.video._color import ColorLike, SColor, as_argb


@stock("tab")
class IGUITab(Control):
    """A page, whose text is the caption of its tab. Outside a tab control it is a plain group of elements."""

    _kind = EGUIET_TAB
    _passive = True
    _background = False
    _ground: SColor | None = None
    _ink: SColor | None = None
    _attributes = declare(
        accessed("drawBackground", False, get="isDrawingBackground"),
        accessed("backgroundColor", None, SColor | None, get="_ground"),
        accessed("textColor", None, SColor | None, get="_ink"),
    )

    def getNumber(self) -> int:
        """Return the page's index in its tab control, or -1 outside one."""
        pages = self._pages()
        return pages.index(self) if pages else -1

    def setVisible(self, visible: bool) -> None:
        """Show or hide the page. To show it hides the other pages of its tab control, without a report."""
        others = [page for page in self._pages() if page is not self and as_bool(visible, "visible")]
        super().setVisible(visible)
        for page in others:
            if page._references:
                page.setVisible(False)

    def setDrawBackground(self, draw: bool = True) -> None:
        """Fill the page with its background colour, or leave it clear."""
        self._background = as_bool(draw, "draw")

    def isDrawingBackground(self) -> bool:
        """Return whether the page is filled."""
        return self._background

    def setBackgroundColor(self, c: ColorLike | None) -> None:
        """Set the colour that `setDrawBackground` fills with. None is that of a window."""
        self._ground = None if c is None else SColor(as_argb(c, "c"))

    def getBackgroundColor(self) -> SColor:
        """Return the colour that the page has when it is filled."""
        return SColor(self._skin._style.panel_color() if self._ground is None else self._ground)

    def setTextColor(self, c: ColorLike | None) -> None:
        """Set the colour of the tab's caption. None is the skin's."""
        self._ink = None if c is None else SColor(as_argb(c, "c"))
        self._repaint_subtree()

    def getTextColor(self) -> SColor:
        """Return the colour of the tab's caption."""
        return SColor(self._skin._color(EGDC_BUTTON_TEXT) if self._ink is None else self._ink)

    def _pages(self) -> list[IGUITab]:
        """Return the pages of the tab control that this one is in."""
        if self._parent is None or self._parent._type != EGUIET_TAB_CONTROL:
            return []
        return [each for each in self._parent._children if isinstance(each, IGUITab)]

    def _repaint_subtree(self) -> None:
        super()._repaint_subtree()
        if self._parent is not None:  # A tab control paints the caption.
            self._parent._repaint()

    def _child_changed(self, child: IGUIElement) -> None:
        measured = self._parent if self._pages() else self
        if measured is not None and measured._placement.asked_size is None:
            self._content_changed()

    def _measure(self) -> Size:
        return content_size(self)

    def _paint(self, painter: Painter) -> None:
        if self._background:
            self._skin.draw2DRectangle(self, self.getBackgroundColor(), self._absolute, self._clip)
