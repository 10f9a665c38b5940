"""New, Open, Save and recovery, with the questions that keep work from being lost."""

import logging
import time
from pathlib import Path

import irrpy as irr
from irrpy.apps._scene_commands import SCENE_SUFFIXES
from irrpy.apps._scripts import stamp_of, unknown_classes
from irrpy.apps.edit._autosave import Autosave, Slot, claim_orphan
from irrpy.apps.edit._dialogs import Action, Dialogs
from irrpy.apps.edit._document import Document

_SCENE_FILES = [f"*{suffix}" for suffix in SCENE_SUFFIXES]

_log = logging.getLogger("irrpy")


def title_of(path: Path | None) -> str:
    """Return what a scene is called."""
    return "Untitled" if path is None else path.name.encode(errors="replace").decode()


class Filing:
    """Each command returns at once, and goes on when its dialogs are answered."""

    def __init__(self, document: Document, dialogs: Dialogs, autosave: Autosave) -> None:
        self._document, self._dialogs, self._autosave = document, dialogs, autosave
        self._stamp = stamp_of(document.path)

    def begin_with(self, path: Path | None) -> None:
        """Open the file that the editor was started on, or begin it if there is none. This may raise."""
        if path is not None and path.exists():
            self._document.open(path)
            self._hint_at_scripts()
        elif path is not None:
            self._document.new(path)
            _log.info("%s is new. Ctrl+S writes it.", title_of(path))
        self._begin_anew()

    def new(self) -> None:
        """Begin an empty scene."""
        self.after_asking(lambda: self._replace(self._document.new, "cannot begin a scene"))

    def open(self) -> None:
        """Ask for a file, and open it."""
        self.after_asking(
            lambda: self._dialogs.choose_file("Open a scene", self._document.folder, _SCENE_FILES, self._open)
        )

    def save(self, then: Action = lambda: None) -> None:
        """Write the scene to its file, or ask for one. `then` is called only if it was written."""
        path = self._document.path
        if path is None:
            self.save_as(then)
        elif stamp_of(path) in (self._stamp, None):
            self._write(path, then)
        else:
            self._dialogs.ask(
                "The file has changed",
                f"Another program has written {title_of(path)} since it was opened here.",
                ("Overwrite", lambda: self._write(path, then)),
                ("Save as…", lambda: self.save_as(then)),
            )

    def save_as(self, then: Action = lambda: None) -> None:
        """Ask for a file, and write the scene to it."""
        self._choose_file("Save the scene", self._document.path or self._document.folder / "scene.yaml", then)

    def after_asking(self, action: Action) -> None:
        """Do something that loses the open scene, once the user has said what becomes of unsaved work."""
        if self._document.is_modified:
            question = f"Save the changes to {title_of(self._document.path)}?"
            self._dialogs.ask(
                "Unsaved work", question, ("Save", lambda: self.save(action)), ("Don't save", action)
            )
        else:
            action()

    def offer_recovery(self) -> None:
        """Offer the open file's unsaved work, if an editor left any. In an untitled scene, any scene's."""
        if slot := claim_orphan(self._document.path):
            self._offer(slot)

    def recover(self) -> None:
        """Offer the newest unsaved work that an editor left."""

        def look() -> None:
            if slot := claim_orphan(None):
                self._offer(slot)
            else:
                self._dialogs.tell("Recover", "No editor has left unsaved work behind.")

        self.after_asking(look)

    def _offer(self, slot: Slot) -> None:
        saved, stamp = slot.file.stat().st_mtime_ns, stamp_of(slot.origin)
        when = time.strftime("%d %b at %H:%M", time.localtime(saved / 1e9))
        text = f"An editor ended with unsaved work on {slot.origin or 'an untitled scene'}, from {when}."
        if stamp and stamp[0] > saved:
            text += " The file has been written since then."
        self._dialogs.ask(
            "Recover unsaved work?",
            text.encode(errors="replace").decode(),
            ("Recover", lambda: self._recover(slot)),
            ("Discard", slot.discard),
            ("Later", slot.release),
        )

    def _recover(self, slot: Slot) -> None:
        def recover() -> None:
            self._document.recover(slot.file, slot.origin, slot.read_fog())

        if self._replace(recover, "cannot recover the work"):
            self._autosave.adopt(slot)
            _log.info("Recovered the unsaved work on %s", title_of(slot.origin))
            self._hint_at_scripts()
        else:
            slot.release()

    def _open(self, path: Path) -> None:
        if self._replace(lambda: self._document.open(path), f"cannot open {title_of(path)}"):
            _log.info("Opened %s", path)
            self._hint_at_scripts()
            self.offer_recovery()

    def _hint_at_scripts(self) -> None:
        if unknown := unknown_classes(self._document.manager):
            _log.warning(
                "For %s to work, name its module with --scripts or File > Load scripts.", ", ".join(unknown)
            )

    def _replace(self, replace: Action, failure: str) -> bool:
        if not self._attempt(replace, failure):
            return False
        self._begin_anew()
        return True

    def _choose_file(self, title: str, suggested: Path, then: Action) -> None:
        def take(path: Path) -> None:
            if path.suffix.lower() in SCENE_SUFFIXES or path == self._document.path:
                self._write(path, then)
            else:  # Open would not list it, and it may be a script or an image that was picked by mistake.
                mended = path.with_name(path.name + SCENE_SUFFIXES[0])
                self._choose_file("Save the scene: its name must end in .yaml, .yml or .irr", mended, then)

        self._dialogs.choose_file(title, suggested.parent, _SCENE_FILES, take, title_of(suggested))

    def _write(self, path: Path, then: Action) -> None:
        if self._attempt(lambda: self._document.save(path), f"cannot save {title_of(path)}"):
            self._begin_anew()
            _log.info("Saved %s", path)
            if self._document.fog is not None and path.suffix.lower() in (".yaml", ".yml"):
                _log.warning("%s is saved without the scene's fog, which needs a .irr file.", title_of(path))
            then()

    def _begin_anew(self) -> None:
        self._autosave.discard()
        self._stamp = stamp_of(self._document.path)

    def _attempt(self, action: Action, failure: str) -> bool:
        try:
            action()
        except Exception as error:  # A script's constructor or setter may raise anything.
            is_expected = isinstance(error, irr.IrrError)
            message = str(error) if is_expected else f"{failure}: {error!r}. The log has the traceback."
            _log.error("%s", message, exc_info=None if is_expected else error)
            self._dialogs.tell(failure[0].upper() + failure[1:], message[0].upper() + message[1:])
            return False
        return True
