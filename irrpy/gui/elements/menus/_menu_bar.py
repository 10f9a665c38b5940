"""The menu bar."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING

from irrpy.core._coerce import RectLike
from irrpy.core._events import SKeyInput
from irrpy.core._keys import KEY_F10
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIA_CENTER, EGUIET_MENU
from irrpy.gui._placement import Edges, Size, inset, shifted
from irrpy.gui._skin_enums import EGDC_GRAY_TEXT
from irrpy.gui.elements.menus._bar import Bar
from irrpy.gui.elements.menus._context_menu import IGUIContextMenu
from irrpy.io._registry import stock

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_INDENT = 2


@stock("menu")
class MenuBar(Bar, IGUIContextMenu):
    """A menu whose items stand side by side. F10 brings the keys to it."""

    _kind = EGUIET_MENU
    _is_overlay = _paints_outside = False

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        environment._input.keyboard.bystanders.append(self)

    def _on_shortcut(self, key: SKeyInput) -> bool:
        if (
            key.Key != KEY_F10
            or key.Shift
            or key.Control
            or key.AutoRepeat
            or self is not self._nearest_bar()
        ):
            return False
        self._begin()
        if self._references:
            self._step(-1, 1)
        return True

    def _nearest_bar(self) -> IGUIElement | None:
        """Return the bar of the window with the focus, or else of the nearest group around that."""
        input = self._environment._input
        bars = [bar for bar in input.keyboard.bystanders if isinstance(bar, MenuBar) and bar._takes_input()]
        around = (input.attention.focus or self._environment._root)._lineage()
        return next((bar for group in around for bar in bars if bar.getTabGroup() is group), bars[0])

    def _lengths(self) -> list[int]:
        font, row = self._font(), self._skin._row_height(self._font())
        return [row // 2 if item.text is None else font._width(item.label) + row for item in self._items]

    def _measure(self) -> Size:
        return sum(self._lengths()) + 2 * self._skin._px(_INDENT), self._row_height() + self._skin._px(
            _INDENT
        )

    def _most_scroll(self) -> int:
        return 0

    def _item_edges(self, index: int) -> Edges:
        left, top, _, bottom = inset(self._absolute, self._skin._px(_INDENT), 0)
        return left + self._starts[index], top, left + self._starts[index + 1], bottom

    def _index_at(self, x: int, y: int) -> int:
        self._environment._settle()
        index = bisect_right(self._starts, x - self._absolute[0] - self._skin._px(_INDENT)) - 1
        return index if index < len(self._items) else -1

    def _submenu_edges(self, size: Size, screen: Edges) -> Edges:
        (left, top, _, bottom), (width, height) = self._item_edges(self._highlighted), size
        below, above = screen[3] - bottom, top - screen[1]
        if height <= below or below >= above:  # It scrolls rather than cover the bar.
            return shifted((0, 0, width, min(height, below)), left, bottom)
        return left, top - min(height, above), left + width, top

    def _paint(self, painter: Painter) -> None:
        skin = self._skin
        skin.draw3DToolBar(self, self._absolute, self._clip)
        for index, item in enumerate(self._items):
            edges, lit = inset(self._item_edges(index), 0, skin._px(_INDENT)), index == self._highlighted
            if item.text is None:
                skin._style.separator(edges)
            else:
                skin._style.flat_button(edges, lit, lit and self._in_use)
                ink = self._text_color() if item.enabled else skin._color(EGDC_GRAY_TEXT)
                painter.caption(self._font(), item.label, edges, ink, EGUIA_CENTER)
