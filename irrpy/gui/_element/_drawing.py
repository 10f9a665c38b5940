"""The part of IGUIElement that draws, and that knows when it must be painted anew."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from irrpy.gui._drawing._display import Display, Run
from irrpy.gui._element._base import ElementBase

if TYPE_CHECKING:
    from irrpy.gui._drawing._painter import Painter
    from irrpy.gui._element import IGUIElement

_UNSEEN_FIELDS = frozenset({"_references", "_runs", "_runs_style", "_display"})
_COMPARABLE = frozenset({int, float, bool, str, tuple})
_DRAWING_HOOKS = ("draw", "isVisible")


def _overrides(cls: type, *names: str) -> bool:
    ours = ("irrpy.", "builtins")
    return any(
        name in vars(base) for base in cls.__mro__ if not base.__module__.startswith(ours) for name in names
    )


class ElementDrawing(ElementBase):
    """A stock element paints in `_paint`, and that is recorded. It is painted again when a field changes.

    So only a change inside a list or another object needs a call of `_repaint`.
    """

    _draws_itself = False  # Its class is a program's, whose `draw` is called in each frame.
    _paints_live = False  # `_paint` is called in each frame, and may use the driver.
    _paints_outside = False  # `_paint` widens the clip, for a shadow.
    _wants_post_render = False
    _runs: list[Run] | None = None
    _runs_style = -1
    _display: Display | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._draws_itself = _overrides(cls, *_DRAWING_HOOKS)
        cls._wants_post_render = _overrides(cls, "OnPostRender")
        # Painting asks these, and a program's answer may change at any time.
        cls._paints_live = cls._paints_live or _overrides(cls, "isEnabled", "getActiveFont", "getText")

    def __setattr__(self, name: str, value: Any) -> None:
        if self._runs is not None and name[0] == "_" and name not in _UNSEEN_FIELDS:
            old = getattr(self, name, None)
            if old is not value and not (type(old) is type(value) in _COMPARABLE and old == value):
                self._repaint()
        elif name in _DRAWING_HOOKS:
            self._draws_itself = True
            self._restack()
        object.__setattr__(self, name, value)

    def draw(self) -> None:
        """Draw the element and its visible children, the last on top. An override draws, then calls this."""
        element = cast("IGUIElement", self)
        if element.isVisible():
            self._environment._settle()
            if self._display is None:
                self._display = Display()
            self._display.draw(element)

    def OnPostRender(self, timeMs: int) -> None:
        """Called on a visible element that overrides it, when the whole GUI has been drawn."""

    def _paint(self, painter: Painter) -> None:
        """Paint the element's own look, under its children."""

    def _paint_now(self) -> None:
        if self._references:
            self._environment._painter.run(self._paint, self._clip)

    def _draw_if_shown(self) -> None:
        element = cast("IGUIElement", self)
        if self._references and self._parent is not None and element.isVisible():
            self.grab()  # It may remove itself.
            try:
                element.draw()
            finally:
                self.drop()

    def _release_display(self) -> None:
        if self._display is not None:
            self._display.release()
            self._display = None

    def _repaint(self) -> None:
        self._runs = None
        self._restack()

    def _restack(self) -> None:
        """Note that what is drawn at or below this element has changed."""
        element: ElementDrawing | None = self
        while element is not None:
            if element._display is not None:
                element._display.is_stale = True
            element = element._parent
