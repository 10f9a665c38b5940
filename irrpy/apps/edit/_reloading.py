"""Taking up new and changed scripts while the editor runs."""

import logging
from collections.abc import Callable
from pathlib import Path

import irrpy as irr
from irrpy.apps._messages import CommandError
from irrpy.apps._scripts import Scripts
from irrpy.apps._tracebacks import describe_failure
from irrpy.apps.edit._dialogs import Dialogs
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import owners_below
from irrpy.apps.edit._upgrading import owners_of, upgrade

_log = logging.getLogger("irrpy")


class Reloading:
    """Runs the scripts' modules again, and gives the scene's objects the new classes."""

    def __init__(
        self, scripts: Scripts, document: Document, dialogs: Dialogs, done: Callable[[bool], None]
    ) -> None:
        """`done` is told after each attempt whether it worked."""
        self._scripts, self._document, self._dialogs, self._done = scripts, document, dialogs, done
        self._has_failed = False

    def has_scripts(self) -> bool:
        """Return whether there is anything to reload."""
        return bool(self._scripts.names)

    def choose_more(self) -> None:
        """Ask for a file of scripts, and load it."""
        self._dialogs.choose_file("Load scripts", self._document.folder, ["*.py"], self._add)

    def tell_of_changes(self) -> None:
        """Say if a file has changed. Reloading can cost the history, so it waits to be asked for."""
        if not self._has_failed and self._scripts.have_changed():
            _log.info("The scripts have changed. Ctrl+R reloads them, and so does Play")

    def catch_up(self) -> bool:
        """Reload if a file has changed. Return whether the scene has the newest scripts."""
        return not (self._has_failed or self._scripts.have_changed()) or self.reload()

    def reload(self) -> bool:
        """Reload, and return whether that worked. If not, the scene keeps the objects that it has."""
        self._has_failed = True
        try:
            self._scripts.load()
            lost_history = self._renew_scene()
        except CommandError as error:
            _log.error(
                "%s", error, exc_info=None if isinstance(error.__cause__, CommandError) else error.__cause__
            )
        except irr.IrrError as error:
            _log.error("The scene does not fit the new scripts: %s", error)
        except Exception as error:  # From a constructor or a setter.
            _log.error("The scene does not fit the new scripts: %s", describe_failure(error), exc_info=error)
        else:
            self._has_failed = False
            names = ", ".join(Path(name).name for name in self._scripts.names)
            _log.info("Loaded %s%s", names, ". What was done before can no longer be undone" * lost_history)
            self._tell_of_orphans()
        self._done(not self._has_failed)
        return not self._has_failed

    def _add(self, file: Path) -> None:
        is_new, had_failed = str(file) not in self._scripts.names, self._has_failed
        self._scripts.names += [str(file)] * is_new
        if (
            not self.reload() and is_new
        ):  # A file that was chosen by mistake must not stand in the way of play.
            self._scripts.names.pop()
            self._has_failed = had_failed

    def _renew_scene(self) -> bool:
        """Return whether that has cost any history."""
        document = self._document
        had_history = bool(document.undo_label or document.redo_label)
        if upgrade(owners_of(document)):
            document.note_new_structure()  # The panels offer the new classes.
            return False
        document.renew()
        return had_history

    def _tell_of_orphans(self) -> None:
        """A class that was renamed or deleted stays registered, so the scene would seem to work."""
        used = {type(owner) for owner in owners_below(self._document.manager.getRootSceneNode())}
        for name in sorted(cls.__name__ for cls in used & self._scripts.outdated):
            _log.warning(
                "The scripts no longer have %s. Replace it in the scene, which runs its old code.", name
            )
