"""What a skin's way of drawing must do. Elements say what a part is, and a style says how it looks."""

from __future__ import annotations

import abc
from typing import TYPE_CHECKING

from irrpy.gui._drawing._atlas import Place
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import Edges
from irrpy.gui._skin_enums import EGUI_DEFAULT_COLOR, EGUI_DEFAULT_ICON

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui._skins._skin import IGUISkin


def mix(color: int, other: int, part: float) -> int:
    """Return a colour that is `part` of the way to another, with the alpha of the first."""
    channels = (
        round((color >> at & 255) * (1 - part) + (other >> at & 255) * part) << at for at in (0, 8, 16)
    )
    return color & 0xFF000000 | sum(channels)


def faded(color: int, part: float) -> int:
    """Return a colour with `part` of its alpha."""
    return round((color >> 24) * part) << 24 | color & 0xFFFFFF


class Style(abc.ABC):
    """Paints the parts of elements in a skin's colours. An element tells its own state."""

    def __init__(self, skin: IGUISkin, painter: Painter) -> None:
        self._skin, self._painter = skin, painter

    def _color(self, which: EGUI_DEFAULT_COLOR) -> int:
        return self._skin._color(which)

    @property
    @abc.abstractmethod
    def border(self) -> int:
        """The pixels that the edge of a field, a window or a menu takes."""

    @abc.abstractmethod
    def panel_color(self) -> int:
        """Return the colour of the inside of a window."""

    @abc.abstractmethod
    def icon(self, icon: EGUI_DEFAULT_ICON) -> Place:
        """Return one of the style's own icons. Elements go through the skin's `_paint_icon`."""

    # The skin's public `draw3D*` methods call these, and elements call those, which a program may override.

    @abc.abstractmethod
    def button(self, element: IGUIElement | None, edges: Edges, down: bool) -> None: ...

    @abc.abstractmethod
    def sunken_pane(self, element: IGUIElement | None, edges: Edges, color: int | None, flat: bool) -> None:
        """Paint a field, filled unless `color` is None. Unless it is `flat`, it shows the focus within it."""

    @abc.abstractmethod
    def window(self, edges: Edges, title_bar: Edges | None, title_color: int) -> None: ...

    @abc.abstractmethod
    def menu_pane(self, edges: Edges) -> None: ...

    @abc.abstractmethod
    def tool_bar(self, edges: Edges) -> None:
        """Paint the ground of a tool bar or a menu bar."""

    @abc.abstractmethod
    def tab_button(self, element: IGUIElement | None, edges: Edges, active: bool, below: bool) -> None: ...

    @abc.abstractmethod
    def tab_body(self, edges: Edges, border: bool, background: bool, tabs_below: bool) -> None: ...

    # Elements call these themselves.

    @abc.abstractmethod
    def shadow(self, edges: Edges) -> None:
        """Paint what a window or a menu casts. The caller widens the clip."""

    @abc.abstractmethod
    def flat_button(self, edges: Edges, hot: bool, down: bool) -> None:
        """Paint a button that shows only when it is in use: in a tool bar, or a menu bar's title."""

    @abc.abstractmethod
    def inner_button(self, edges: Edges, icon: EGUI_DEFAULT_ICON, color: int, hot: bool, down: bool) -> None:
        """Paint a small button inside an element, with an icon: a spin box's arrow, or a window's cross."""

    @abc.abstractmethod
    def check_box(self, element: IGUIElement, edges: Edges, checked: bool, down: bool) -> None: ...

    @abc.abstractmethod
    def row(self, edges: Edges, selected: bool, hot: bool = False, focused: bool = True) -> int:
        """Paint the ground of an item in a list or a menu, and return the colour of its text."""

    @abc.abstractmethod
    def header(self, edges: Edges, hot: bool, down: bool) -> None:
        """Paint the head of a table's column."""

    @abc.abstractmethod
    def separator(self, edges: Edges) -> None:
        """Paint a line along the middle of a rectangle, in the direction in which it is longer."""

    @abc.abstractmethod
    def scroll_track(self, element: IGUIElement, edges: Edges) -> None: ...

    @abc.abstractmethod
    def scroll_thumb(self, element: IGUIElement, edges: Edges, hot: bool, down: bool) -> None: ...

    @abc.abstractmethod
    def focus_mark(self, edges: Edges) -> None:
        """Paint the sign of the keyboard focus around a part that has no edge of its own."""

    @abc.abstractmethod
    def tool_tip(self, edges: Edges) -> None: ...
