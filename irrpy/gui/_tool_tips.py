"""The text that appears when the pointer rests on an element."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.gui._fonts._lines import wrap
from irrpy.gui._placement import Edges, kept_within
from irrpy.gui._skin_enums import EGDC_TOOLTIP, EGDF_TOOLTIP

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui._environment import IGUIEnvironment

_DELAY = 700  # Milliseconds.
_WARM_FOR = (
    400  # After a tip, the next comes at once for this long, so a tool bar can be read by sweeping it.
)
_WIDEST, _MARGIN, _POINTER_HEIGHT = 320, 4, 20


class ToolTips:
    """The tip of the hovered element, or of the element that it is a part of. Any press puts it away."""

    def __init__(self, environment: IGUIEnvironment) -> None:
        self._environment = environment
        self._owner: IGUIElement | None = None
        self._due: float = 0
        self._last_shown = -float("inf")
        self._pointer = (0, 0)
        self._anchor: tuple[int, int] | None = None

    def follow(self, hovered: IGUIElement | None, pointer: tuple[int, int]) -> None:
        while hovered is not None and not hovered._tool_tip and hovered._sub_element:
            hovered = hovered._parent
        self._pointer = pointer
        if hovered is not self._owner:
            now = self._environment._alarms.now()
            self._owner, self._anchor = hovered, None
            self._due = now if 0 <= now - self._last_shown < _WARM_FOR else now + _DELAY

    def forget(self, element: IGUIElement) -> None:
        if element is self._owner:
            self._owner = None

    def put_away(self) -> None:
        """Show nothing until the pointer comes to another element."""
        self._due, self._last_shown = float("inf"), -float("inf")

    def is_due(self) -> bool:
        owner, now = self._owner, self._environment._alarms.now()
        return owner is not None and bool(owner._tool_tip) and now >= self._due and owner._is_shown()

    def draw(self) -> None:
        owner, environment = self._owner, self._environment
        if owner is None or not self.is_due():
            return
        self._anchor, self._last_shown = self._anchor or self._pointer, environment._alarms.now()
        skin, painter = environment._skin, environment._painter
        font, margin = skin.getFont(EGDF_TOOLTIP), skin._px(_MARGIN)
        widest = min(skin._px(_WIDEST), environment._screen_size[0] - 4 * margin)
        lines, step = list(wrap(owner._tool_tip, widest, font._width)), font._line_step()
        left, top, _, _ = box = self._box(
            max(map(font._width, lines)) + 4 * margin, step * len(lines) + 2 * margin
        )
        skin._style.tool_tip(box)
        for row, line in enumerate(lines):
            font._paint(
                painter, line, left + 2 * margin, top + margin + row * step, skin._color(EGDC_TOOLTIP)
            )

    def _box(self, width: int, height: int) -> Edges:
        """Return a place below the pointer, or above it at the foot of the screen."""
        (x, y), screen = self._anchor or self._pointer, self._environment._root._absolute
        below = y + self._environment._skin._px(_POINTER_HEIGHT)
        top = below if below + height <= screen[3] else y - height - 2
        return kept_within((x, top, x + width, top + height), screen)
