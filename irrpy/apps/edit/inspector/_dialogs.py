"""The inspector's modal dialogs: for a colour, for a file, and for one of many things."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import irrpy as irr
from irrpy import gui, video
from irrpy.apps.edit.inspector._editing import Editing
from irrpy.apps.edit.inspector._slots import Slot
from irrpy.apps.edit.widgets._glyphs import px
from irrpy.apps.edit.widgets._wiring import Action, Wiring

_LIST_SIZE = 340, 280
_MOVES = {irr.KEY_UP: -1, irr.KEY_DOWN: 1}


class Option(NamedTuple):
    """A row of the chooser."""

    text: str
    choose: Action
    is_current: bool = False


class _Chooser(gui.IGUIColumn):
    """A list under a search box. The keys stay in the box, and Up and Down move in the list."""

    def __init__(self, window: gui.IGUIWindow, options: Sequence[Option], browse: Action | None) -> None:
        guienv = window.Environment
        super().__init__(guienv, window)
        self.drop()
        self.window, self.options, self.matches = window, options, options
        self.search = guienv.addEditBox("", parent=self)
        self.search.setPlaceholderText("Search")
        self.rows = guienv.addListBox((0, 0, *(px(guienv, n) for n in _LIST_SIZE)), self, drawBackground=True)
        bar = guienv.addRow(parent=self)
        self.answers: dict[gui.IGUIElement, Action] = {}
        if browse is not None:
            self.answers[guienv.addButton(parent=bar, text="Browse\N{HORIZONTAL ELLIPSIS}")] = browse
        guienv.addSpacer(bar)
        self.ok = guienv.addButton(parent=bar, text="Choose")
        self.answers[guienv.addButton(parent=bar, text="Cancel")] = lambda: None
        self._filter()
        guienv.setFocus(self.search)

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Follow the search, the keys and the buttons."""
        key, news = event.KeyInput, event.GUIEvent
        if event.EventType == irr.EET_KEY_INPUT_EVENT and key.PressedDown:
            if key.Key == irr.KEY_ESCAPE:
                self.window.remove()
                return True
            if key.Key in _MOVES and self.matches:
                self._highlight(min(max(self.rows.getSelected() + _MOVES[key.Key], 0), len(self.matches) - 1))
                return True
        elif event.EventType == irr.EET_GUI_EVENT:
            is_click = news.EventType == gui.EGET_BUTTON_CLICKED
            if news.EventType == gui.EGET_EDITBOX_CHANGED:
                self._filter()
            elif is_click and news.Caller is not None and news.Caller in self.answers:
                return self._answer(self.answers[news.Caller])
            elif (is_click and news.Caller is self.ok) or news.EventType in (
                gui.EGET_EDITBOX_ENTER,
                gui.EGET_LISTBOX_SELECTED_AGAIN,
            ):
                at = self.rows.getSelected()
                return at < 0 or self._answer(self.matches[at].choose)
        return super().OnEvent(event)

    def _filter(self) -> None:
        words = self.search.getText().casefold().split()
        self.matches = [each for each in self.options if all(word in each.text.casefold() for word in words)]
        self.rows.clear()
        self.rows.addItems([each.text for each in self.matches])
        if self.matches:
            self._highlight(next((at for at, each in enumerate(self.matches) if each.is_current), 0))

    def _highlight(self, index: int) -> None:
        self.rows.setSelected(index)
        self.rows.scrollToItem(index)

    def _answer(self, action: Action) -> bool:
        self.window.remove()
        action()
        return True


class Dialogs:
    """Shows one at a time."""

    def __init__(self, guienv: gui.IGUIEnvironment, wiring: Wiring, editing: Editing) -> None:
        self._guienv, self._wiring, self._editing = guienv, wiring, editing
        self._open: gui.IGUIElement | None = None
        self._preview: Action | None = None

    @property
    def is_open(self) -> bool:
        """Whether a dialog is waiting for its answer."""
        return self._open is not None and self._open.getReferenceCount() > 0

    def choose(self, title: str, options: Sequence[Option], browse: Action | None = None) -> None:
        """Ask for one of a list, which may be long."""
        self.close()
        window = self._open = self._guienv.addWindow(modal=True, text=title)
        _Chooser(window, options, browse)

    def choose_file(self, title: str, endings: Sequence[str], then: Callable[[Path], object]) -> None:
        """Ask for a file, beginning in the scene's folder."""
        self.close()
        folder = self._editing.document.folder
        dialog = self._guienv.addFileOpenDialog(
            title, True, None, -1, True, folder if folder.is_dir() else None
        )
        dialog.setNameFilters([f"*{ending}" for ending in endings])
        self._wiring.on(dialog, gui.EGET_FILE_SELECTED, lambda: then(Path(dialog.getFileName())))
        self._open = dialog

    def choose_color(self, title: str, slot: Slot, first: video.SColor, swatch: gui.IGUIElement) -> None:
        """Ask for a slot's colour. The scene shows it meanwhile, and Cancel takes that back."""
        self.close()
        dialog, editing, shown = self._guienv.addColorSelectDialog(title), self._editing, first
        dialog.setColor(first)
        width, height = self._guienv.getVideoDriver().getScreenSize()
        size, top = dialog.getAbsolutePosition().getSize(), swatch.getAbsolutePosition().LowerRightCorner.Y
        corner = max(width - size.Width, 0), max(min(top, height - size.Height), 0)
        dialog.setRelativePosition(corner)  # Over the panel, and not over what is being coloured.

        def preview() -> None:
            nonlocal shown
            if dialog.getColor() != shown:
                editing.assign(slot, slot.kind(shown := dialog.getColor()))

        def accept() -> None:
            preview()
            if slot.is_mixed:  # Even the first owner's colour is news to the others.
                editing.assign(slot, slot.kind(shown))
            self._preview = None
            editing.end()

        editing.begin(slot)
        self._wiring.on(dialog, gui.EGET_FILE_SELECTED, accept)
        self._open, self._preview = dialog, preview

    def update(self) -> None:
        """Follow the colour dialog."""
        if self._preview is not None:
            if self.is_open:
                self._preview()
            else:
                self.close()

    def close(self) -> None:
        """Cancel the open dialog, if there is one."""
        dialog, self._open = self._open, None
        if self._preview is not None:
            self._preview = None
            self._editing.end(keep=False)
        if dialog is not None:
            dialog.remove()
