"""An edit box whose owner gives some keys a meaning."""

from collections.abc import Mapping

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit.widgets._wiring import Action


class KeyedBox(gui.IGUIEditBox):
    """Its parent holds the only reference."""

    def __init__(self, parent: gui.IGUIElement, keys: Mapping[irr.EKEY_CODE, Action], hint: str = "") -> None:
        super().__init__(parent.Environment, parent)
        self._key_actions = keys
        self.setPlaceholderText(hint)
        self.drop()

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Call the function of a key that has one."""
        is_press = event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.PressedDown
        if is_press and (action := self._key_actions.get(event.KeyInput.Key)):
            action()
            return True
        return super().OnEvent(event)
