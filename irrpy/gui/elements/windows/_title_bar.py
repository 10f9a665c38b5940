"""The part of a window that is its frame, its title and the three buttons."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike
from irrpy.core._rect import recti
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._element._geometry import ElementGeometry
from irrpy.gui._placement import Edges, Placement, Size, inset, shifted, size_of
from irrpy.gui._skin_enums import (
    EGDC_ACTIVE_BORDER,
    EGDC_ACTIVE_CAPTION,
    EGDC_GRAY_TEXT,
    EGDC_GRAY_WINDOW_SYMBOL,
    EGDC_INACTIVE_BORDER,
    EGDC_INACTIVE_CAPTION,
    EGDF_WINDOW,
    EGDI_WINDOW_RESIZE,
    EGDS_TITLEBARTEXT_DISTANCE_X,
    EGDS_TITLEBARTEXT_DISTANCE_Y,
    EGDS_WINDOW_BUTTON_WIDTH,
    EGUI_DEFAULT_ICON as Icon,
    EGUI_DEFAULT_TEXT as Text,
)
from irrpy.gui.elements._button import IGUIButton
from irrpy.gui.elements.windows._content import UNPLACED, edges_below_bars
from irrpy.gui.elements.windows._frame import CORNER, Frame
from irrpy.gui.elements.windows._icon_button import IconButton
from irrpy.io._attributes import Attribute, accessed, declare

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_GAP = 2  # Around the buttons of the title bar.


class TitleButton(IconButton):
    def _ink(self) -> int:
        window = self._parent
        return window._title_ink() if isinstance(window, TitleBar) and self._enabled else super()._ink()


def _shows(name: str, field: str, default: bool) -> Attribute[bool]:
    return Attribute(
        default,
        name=name,
        get=lambda window: getattr(window, field)._visible,
        set=lambda window, visible: getattr(window, field).setVisible(visible),
    )


class TitleBar(Frame):
    """Minimizing and maximizing put the normal placement aside, so that it comes back as it was."""

    _skin_font = EGDF_WINDOW
    _has_parts = _paints_outside = True
    _background = _title_bar = True
    _buttons: tuple[TitleButton, ...] = ()
    _folded_by: TitleButton | None = None  # The minimize or the maximize button, while that is in force.
    _normal_placement: Placement
    _attributes = declare(
        accessed("draggable", True, get="isDraggable"),
        accessed("resizable", False, get="isResizable"),
        accessed("drawBackground", True),
        accessed("drawTitlebar", True),
        _shows("closeVisible", "_close", True),
        _shows("maximizeVisible", "_maximize", False),
        _shows("minimizeVisible", "_minimize", False),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._close, self._maximize, self._minimize = self._buttons = tuple(
            self._keep(TitleButton(environment, self, -1, UNPLACED)) for _ in range(3)
        )
        self._maximize._visible = self._minimize._visible = False
        self._label_buttons()

    def getCloseButton(self) -> IGUIButton:
        """Return the button that closes the window. Hide it to keep the window open."""
        return self._close

    def getMinimizeButton(self) -> IGUIButton:
        """Return the button, hidden at first, that rolls the window up into its title bar and down again."""
        return self._minimize

    def getMaximizeButton(self) -> IGUIButton:
        """Return the button, hidden at first, that makes the window fill its parent and go back again."""
        return self._maximize

    def setDrawBackground(self, draw: bool) -> None:
        """Draw the frame and the title bar, or only the children."""
        self._background = as_bool(draw, "draw")

    def getDrawBackground(self) -> bool:
        """Return whether the frame is drawn."""
        return self._background

    def setDrawTitlebar(self, draw: bool) -> None:
        """Draw the title bar, or give its room to the client area. The close button stays."""
        self._title_bar = as_bool(draw, "draw")
        self._content_changed()

    def getDrawTitlebar(self) -> bool:
        """Return whether the title bar is drawn."""
        return self._title_bar

    def _is_current(self) -> bool:
        focus = self._environment._input.attention.focus
        return focus is not None and self in focus._lineage()

    def _shown_buttons(self) -> list[TitleButton]:
        return [each for each in self._buttons if each._visible and each._parent is self]

    def _measures(self) -> tuple[Edges, Edges]:
        """Return the title bar and the client area, from the window's corner."""
        client, edges = recti(), (0, 0, *size_of(self._absolute))
        bar = self._skin.draw3DWindowBackground(self, self._title_bar, 0, edges, None, client)
        return tuple(bar), tuple(client)  # type: ignore[return-value]

    def _client_edges(self) -> Edges:
        left, top, right, bottom = self._measures()[1]
        return left, top, max(left, right), max(top, bottom)

    def _clip_for(self, child: ElementGeometry) -> Edges:
        rolled_up = self._folded_by is not None and self._folded_by is self._minimize
        return (0, 0, 0, 0) if rolled_up and child not in self._buttons else self._clip

    def _title_size(self) -> Size:
        bar, step = self._measures()[0], self._skin.getSize(EGDS_WINDOW_BUTTON_WIDTH) + self._skin._px(_GAP)
        return 2 * bar[0] + step * (len(self._shown_buttons()) + 1), bar[3] + bar[1]

    def _can_move(self) -> bool:
        return super()._can_move() and self._folded_by is not self._maximize

    def _can_resize(self) -> bool:
        return super()._can_resize() and self._folded_by is None

    def _size(self) -> Size:
        return size_of(self._placement.resolve(self._parent_size()))

    def _place(self) -> None:
        if self._folded_by is not None and self._folded_by is self._maximize and self._parent is not None:
            self._put(edges_below_bars(self._parent))
        super()._place()

    def _lay_out(self) -> None:
        side, gap = self._skin.getSize(EGDS_WINDOW_BUTTON_WIDTH), self._skin._px(_GAP)
        _, top, right, bottom = self._measures()[0]
        y = (top + bottom - side) // 2
        for index, button in enumerate(self._shown_buttons(), 1):
            x = right - index * (side + gap)
            button._put((x, y, x + side, y + side))

    def _lasting_placement(self) -> Placement:
        return self._placement if self._folded_by is None else self._normal_placement

    def _take_normal_placement(self) -> None:
        if self._folded_by is not None:
            corner, self._placement = self._relative[:2], self._normal_placement
            if self._folded_by is self._minimize and corner != self._placement.wanted[:2]:
                self._put(shifted((0, 0, *self._size()), *corner))

    @contextmanager
    def _unfolded(self) -> Iterator[None]:
        """Lay a minimized or maximized window out at its normal size for a while, and report nothing."""
        folded = self._folded_by, self._placement
        self._take_normal_placement()
        self._folded_by = None
        try:
            self.updateAbsolutePosition()
            yield
        finally:
            self._folded_by, self._placement = folded
            self.updateAbsolutePosition()

    def _fold(self, button: TitleButton | None) -> None:
        """Minimize or maximize the window, or with None restore it."""
        self._take_normal_placement()
        if button is not None:
            self._normal_placement = self._placement
            left, top, right, _ = self._placement.resolve(self._parent_size())
            self._placement = Placement((left, top, right, top + self._title_size()[1]))
        self._folded_by = button
        self._label_buttons()
        self.updateAbsolutePosition()
        if button is self._minimize:
            self._environment._input.attention.move_focus(self)

    def _label_buttons(self) -> None:
        for button, name in zip(self._buttons, ("CLOSE", "MAXIMIZE", "MINIMIZE"), strict=True):
            name = "RESTORE" if button is self._folded_by else name
            button._icon = Icon[f"EGDI_WINDOW_{name}"]
            button.setToolTipText(self._skin.getDefaultText(Text[f"EGDT_WINDOW_{name}"]))

    def _repaint(self) -> None:
        super()._repaint()
        for button in self._buttons:  # They have the colour of the title.
            button._repaint()

    def _title_indent(self) -> int:
        return max(self._skin.getSize(EGDS_TITLEBARTEXT_DISTANCE_X), self._skin._px(6))

    def _title_ink(self) -> int:
        if not self._is_active():
            return self._skin._color(EGDC_GRAY_TEXT)
        lit = self._background and self._title_bar and self._is_current()
        return self._skin._color(EGDC_ACTIVE_CAPTION if lit else EGDC_INACTIVE_CAPTION)

    def _paint(self, painter: Painter) -> None:
        if not self._background:
            return
        skin = self._skin
        with painter.clipped(self._outer_clip(), widen=True):
            skin._style.shadow(self._absolute)
        color = skin._color(EGDC_ACTIVE_BORDER if self._is_current() else EGDC_INACTIVE_BORDER)
        bar = skin.draw3DWindowBackground(self, self._title_bar, color, self._absolute, self._clip)
        if self._title_bar:
            left, top, right, bottom = shifted(tuple(bar), 0, skin.getSize(EGDS_TITLEBARTEXT_DISTANCE_Y))  # type: ignore[arg-type]
            right = min((each._absolute[0] for each in self._shown_buttons()), default=right)
            box = left + self._title_indent(), top, right - skin._px(_GAP), bottom
            painter.caption(self._font(), self.getText(), box, self._title_ink())
        if self._can_resize():
            reach = skin._px(CORNER) // 2 + skin._style.border
            corner = inset(self._absolute, reach, reach)[2:]
            skin._paint_icon(EGDI_WINDOW_RESIZE, corner, skin._color(EGDC_GRAY_WINDOW_SYMBOL))
