"""The buttons under the menus."""

from collections.abc import Callable

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit._commands import Commands
from irrpy.apps.edit._icons import show_icon
from irrpy.apps.edit._shortcuts import Command
from irrpy.apps.edit.widgets._glyphs import px

_GROUPS = (
    ("Save", "Undo", "Redo"),
    ("Add",),
    ("Move", "Turn", "Scale"),
    ("Local axes", "Snap", "2D"),
    ("Play", "Pause", "Step", "Game's camera"),
)
_CAPTIONED = {"Add", "Local axes", "Snap", "2D", "Play"}
_LEAST_SIZE, _PLAY_WIDTH = (32, 28), 66


class ToolBar:
    """Its buttons follow their commands' states. `perform` gets the command of one that is clicked."""

    def __init__(self, bar: gui.IGUIToolBar, commands: Commands, perform: Callable[[Command], None]) -> None:
        self._perform = perform
        self._commands: dict[gui.IGUIButton, Command] = {}
        self._shown: dict[gui.IGUIButton, tuple[str, bool, bool]] = {}
        self.buttons: dict[str, gui.IGUIButton] = {}
        for group in _GROUPS:
            if self.buttons:
                bar.addSeparator()
            for name in group:
                button = self.buttons[name] = bar.addButton(isPushButton=commands[name].is_on is not None)
                width = _PLAY_WIDTH if name == "Play" else _LEAST_SIZE[0]  # "Stop" must move nothing.
                button.setMinSize((px(bar.Environment, width), px(bar.Environment, _LEAST_SIZE[1])))
                button.setTabStop(False)
                show_icon(button, name)
                self._commands[button] = commands[name]

    def update(self) -> None:
        """Show what has changed."""
        for button, command in self._commands.items():
            if (state := command.state()) != self._shown.get(button):
                name, is_enabled, is_on = self._shown[button] = state
                button.setToolTipText(f"{name} ({command.keys})")
                button.setEnabled(is_enabled)
                if button.isPushButton():
                    button.setPressed(is_on)
                if command.name in _CAPTIONED:
                    button.setText(name.split()[0])
                    show_icon(button, name)

    def on_event(self, event: irr.SEvent) -> bool:
        """Perform a click."""
        button = event.GUIEvent.Caller
        if event.EventType != irr.EET_GUI_EVENT or event.GUIEvent.EventType != gui.EGET_BUTTON_CLICKED:
            return False
        if not isinstance(button, gui.IGUIButton) or button not in self._commands:
            return False
        self._shown.pop(button, None)  # The click has switched it, whatever the command does.
        self._perform(self._commands[button])
        return True
