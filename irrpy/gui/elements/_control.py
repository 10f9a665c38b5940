"""What the stock elements have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from irrpy.core._coerce import RectLike
from irrpy.core._event_enums import EET_GUI_EVENT, EET_KEY_INPUT_EVENT, EET_MOUSE_INPUT_EVENT
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUI_ELEMENT_TYPE
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._skin_enums import EGDC_BUTTON_TEXT, EGDC_GRAY_TEXT, EGUI_DEFAULT_FONT

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment
    from irrpy.gui._skins._skin import IGUISkin


class Control(IGUIElement):
    """Sorts events into `_on_mouse`, `_on_key` and `_on_news`. Each returns whether it absorbs the event."""

    _kind: ClassVar[EGUI_ELEMENT_TYPE]
    _skin_font: ClassVar[EGUI_DEFAULT_FONT] = EGUI_DEFAULT_FONT.EGDF_DEFAULT

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(self._kind, environment, parent, id, rectangle)

    def OnEvent(self, event: SEvent) -> bool | None:
        """Follow the mouse and the keys."""
        if event.EventType == EET_MOUSE_INPUT_EVENT:
            return self._on_mouse(event)
        if event.EventType == EET_KEY_INPUT_EVENT:
            return self._on_key(event)
        if event.EventType == EET_GUI_EVENT and self._on_news(event.GUIEvent):
            return True
        return bool(self._references) and super().OnEvent(event)

    def _on_mouse(self, event: SEvent) -> bool:
        return False

    def _on_key(self, event: SEvent) -> bool:
        return False

    def _on_news(self, news: SGUIEvent) -> bool:
        """Hear of this element's focus and hover, and of all that those below it report.

        To absorb news of the focus refuses its move. To absorb a sub-element's hides it from the program.
        """
        return False

    @property
    def _skin(self) -> IGUISkin:
        return self._environment._skin

    def _font(self) -> IGUIFont:
        return self._skin.getFont(self._skin_font)

    def _text_color(self) -> int:
        return self._skin._color(EGDC_BUTTON_TEXT if self._is_active() else EGDC_GRAY_TEXT)
