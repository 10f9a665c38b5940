"""The editor's modal dialogs, whose answers are calls."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import irrpy as irr
from irrpy import gui

Action = Callable[[], object]

_ENDINGS = {
    gui.EGET_MESSAGEBOX_YES,
    gui.EGET_MESSAGEBOX_OK,
    gui.EGET_MESSAGEBOX_CANCEL,
    gui.EGET_FILE_SELECTED,
    gui.EGET_FILE_CHOOSE_DIALOG_CANCELLED,
}


class Dialogs:
    """Shows one dialog at a time."""

    def __init__(self, guienv: gui.IGUIEnvironment) -> None:
        self._guienv = guienv
        self._open: gui.IGUIElement | None = None
        self._actions: Mapping[gui.EGUI_EVENT_TYPE, Action] = {}

    @property
    def is_open(self) -> bool:
        """Whether a dialog is waiting for its answer."""
        return self._open is not None and self._open.getReferenceCount() > 0

    def tell(self, title: str, text: str) -> None:
        """Show a message."""
        self.close()
        self._open, self._actions = self._guienv.addMessageBox(title, text), {}

    def ask(
        self,
        title: str,
        text: str,
        yes: tuple[str, Action],
        no: tuple[str, Action] | None = None,
        cancel: tuple[str, Action] = ("Cancel", lambda: None),
    ) -> None:
        """Ask a question. Each answer is a button's caption with what it does."""
        self.close()
        # The second answer may throw work away. As No, it would be chosen by a stray N.
        flags = gui.EMBF_YES | gui.EMBF_CANCEL | (gui.EMBF_OK if no else 0)
        box = self._guienv.addMessageBox(title, text, flags=flags)
        answers = {
            gui.EGET_MESSAGEBOX_YES: yes,
            gui.EGET_MESSAGEBOX_OK: no,
            gui.EGET_MESSAGEBOX_CANCEL: cancel,
        }
        given = {kind: answer for kind, answer in answers.items() if answer}
        buttons = [each for each in box.getChildren() if isinstance(each, gui.IGUIButton) and each.getText()]
        for button, (caption, _) in zip(buttons, given.values(), strict=True):
            button.setText(caption)
        self._open, self._actions = box, {kind: action for kind, (_, action) in given.items()}

    def choose_file(
        self,
        title: str,
        folder: Path,
        patterns: Sequence[str],
        then: Callable[[Path], object],
        save_as: str = "",
    ) -> None:
        """Ask for a file: one that exists, or, with a name to suggest, one to write."""
        self.close()
        dialog = self._guienv.addFileOpenDialog(title, startDir=folder if folder.is_dir() else None)
        dialog.setNameFilters(patterns)
        if save_as:
            dialog.setSaveMode()
            dialog.setFileName(save_as)
        self._open, self._actions = dialog, {gui.EGET_FILE_SELECTED: lambda: then(Path(dialog.getFileName()))}

    def on_event(self, event: irr.SEvent) -> bool:
        """Act on an answer."""
        news = event.GUIEvent
        if (
            event.EventType != irr.EET_GUI_EVENT
            or news.Caller is not self._open
            or news.EventType not in _ENDINGS
        ):
            return False
        self._open = None
        if action := self._actions.get(news.EventType):
            action()
        return True

    def close(self) -> None:
        """Cancel the dialog that is open."""
        if self._open is not None and self.is_open:
            dialog, self._open = self._open, None
            dialog.remove()
            self._actions.get(gui.EGET_MESSAGEBOX_CANCEL, lambda: None)()
