"""The tree view, with an editor's habits."""

from typing import Protocol

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit.hierarchy._rows import Row
from irrpy.apps.edit.widgets._glyphs import sheet


class Owner(Protocol):
    """What answers the input that a stock tree has no event for."""

    def click_ground(self) -> None:
        """Hear of a click below the rows."""

    def activate(self, row: Row) -> None:
        """Hear of a double click."""

    def open_menu(self, row: Row | None) -> None:
        """Hear of a right click."""

    def press_key(self, event: irr.SEvent) -> bool:
        """Return whether a key was used."""


class Tree(gui.IGUITreeView):
    """Reports a click on its selected row too, and leaves letters to the editor's shortcuts."""

    def __init__(self, parent: gui.IGUIElement, owner: Owner) -> None:
        super().__init__(guienv := parent.Environment, parent)
        self.owner = owner
        self.extends = self.toggles = False  # Whether Shift and Control go with the present input.
        self._is_on_ground = self._has_folded = False  # Of the last press.
        glyphs = sheet(guienv)
        images = guienv.createImageList(glyphs, [glyphs.getOriginalSize().Height] * 2, True)
        self.setImageList(images)
        images.drop()
        self.setDrawBackground(True)
        self.setDragAndDropEnabled(True)
        self.setStretch()
        self.getAttributes()["scrollBars"].set(self, (True, True))
        self.drop()

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Tell the owner what concerns it, and leave the rest to the stock tree."""
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            return self._follow_mouse(event)
        if event.EventType == irr.EET_KEY_INPUT_EVENT:
            return self.Environment.hasFocus(self) and self._follow_key(event)
        return super().OnEvent(event)

    def _follow_mouse(self, event: irr.SEvent) -> bool | None:
        mouse = event.MouseInput
        self.extends, self.toggles = mouse.Shift, mouse.Control
        row = self.getNodeAt(mouse.X, mouse.Y)
        match mouse.Event:
            case irr.EMIE_LMOUSE_PRESSED_DOWN:
                was_open = row is not None and row.getExpanded()
                super().OnEvent(event)
                self._is_on_ground = row is None
                self._has_folded = row is not None and row.getExpanded() != was_open
            case irr.EMIE_LMOUSE_LEFT_UP:
                self._release_left(event, row)
            case irr.EMIE_LMOUSE_DOUBLE_CLICK:
                if row is not None and not (self._has_folded or self.toggles):
                    self.owner.activate(row)
            case irr.EMIE_RMOUSE_PRESSED_DOWN:
                self.Environment.setFocus(self)
            case irr.EMIE_RMOUSE_LEFT_UP:
                if self.isPointInside((mouse.X, mouse.Y)) and not mouse.isLeftPressed():
                    self.owner.open_menu(row)
            case _:
                return super().OnEvent(event)
        return True

    def _release_left(self, event: irr.SEvent, row: Row | None) -> None:
        if (selected := self.getSelected()) is not None:
            selected.setSelected(False)
        super().OnEvent(event)
        if selected is not None and selected.getReferenceCount() and self.getSelected() is None:
            selected.setSelected(selected.isHighlighted())
        if self._is_on_ground and row is None and not (self.extends or self.toggles):
            self.owner.click_ground()

    def _follow_key(self, event: irr.SEvent) -> bool | None:
        key = event.KeyInput
        self.extends, self.toggles = key.Shift, False
        if key.PressedDown and self.owner.press_key(event):
            return True
        is_letter = key.Char != "" and key.Key not in (irr.KEY_ADD, irr.KEY_SUBTRACT)
        return not is_letter and super().OnEvent(event)
