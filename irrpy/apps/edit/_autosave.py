"""Unsaved work, kept where a crash does not reach it.

Each autosave is a folder of its own in the user's state folder, far from the scene. Its editor holds a lock
on it, which the system takes away however that process ends. So one that can be locked is an orphan.
"""

import contextlib
import json
import logging
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import irrpy as irr
from irrpy import video
from irrpy.apps.edit._document import Document

_QUIET_SECONDS = 1.0  # The user must have rested so long, and for a big scene longer:
_QUIET_PER_COST = 10  # so many times as long as a save takes.
_LONGEST_QUIET, _OVERDUE_SECONDS = 5.0, 60.0
_STALE_SECONDS = 3600.0


def autosave_folder() -> Path:
    """Return where autosaves are kept."""
    state = Path(os.environ.get("XDG_STATE_HOME", ""))
    return (state if state.is_absolute() else Path.home() / ".local" / "state") / "irrpy" / "autosave"


class Slot:
    """One autosave, locked until `release` or `discard`. Raises `OSError` if another editor has it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.file = folder, folder / "scene.yaml"
        self._lock = os.open(folder / "lock", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            _lock(self._lock)
            origin = os.fsdecode((folder / "origin").read_bytes())
        except OSError:
            self.release()
            raise
        self.origin = Path(origin) if origin else None  # The scene's own file.

    @classmethod
    def create(cls, origin: Path | None, fog: video.SFog | None) -> "Slot":
        """Make an empty one for the work on a file, or on an untitled scene."""
        autosave_folder().mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix="scene-", dir=autosave_folder()))
        (folder / "origin").write_bytes(os.fsencode(origin or ""))
        if fog is not None:  # YAML has no place for it, and no edit changes it.
            (folder / "fog").write_text(json.dumps([fog.color.color, *fog[1:]]))
        return cls(folder)

    def read_fog(self) -> video.SFog | None:
        """Return the scene's fog, if it has any."""
        if not (file := self._folder / "fog").exists():
            return None
        color, kind, *others = json.loads(file.read_text())
        return video.SFog(video.SColor(color), video.E_FOG_TYPE(kind), *others)

    def release(self) -> None:
        """Leave it for another editor to find."""
        os.close(self._lock)

    def discard(self) -> None:
        """Delete it."""
        shutil.rmtree(self._folder, ignore_errors=True)
        self.release()


def claim_orphan(path: Path | None) -> Slot | None:
    """Return the newest autosave that no editor has: of one file, or with None of any scene."""
    dated = []
    for folder in autosave_folder().glob("scene-*"):
        with contextlib.suppress(OSError):
            if (folder / "scene.yaml").exists():
                dated.append(((folder / "scene.yaml").stat().st_mtime, folder))
            elif time.time() - folder.stat().st_mtime > _STALE_SECONDS:  # Its first save was cut short.
                Slot(folder).discard()
    for _, folder in sorted(dated, reverse=True):
        with contextlib.suppress(OSError):
            slot = Slot(folder)
            if path is None or (slot.origin and os.path.realpath(slot.origin) == os.path.realpath(path)):
                return slot
            slot.release()
    return None


class Autosave:
    """Follows a document: there is an autosave while it has unsaved work, and none otherwise."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._slot: Slot | None = None
        self._state: object = None  # What the last attempt was made for.
        self._is_written = self._has_warned = False
        self._behind_since: float | None = None
        self._cost = 0.0

    def update(self, rest: float) -> None:
        """Save if that is due. The user has done nothing for `rest` seconds, and holds no button."""
        document = self._document
        if not document.is_modified:
            self.discard()
        elif document.state is not self._state and not (document.is_in_gesture or document.is_playing):
            self._behind_since = self._behind_since or time.monotonic()
            needed = min(_QUIET_SECONDS + _QUIET_PER_COST * self._cost, _LONGEST_QUIET)
            if rest >= needed or time.monotonic() - self._behind_since >= _OVERDUE_SECONDS:
                self.save()

    def save(self) -> Path | None:
        """Bring the autosave up to date now. Return its file, or None if there is no need or no way."""
        document = self._document
        if not document.is_modified:
            self.discard()
        elif document.state is not self._state or not self._is_written:
            self._write()
        return self._slot.file if self._slot and self._is_written else None

    def adopt(self, slot: Slot) -> None:
        """Go on with the autosave that the document has just been recovered from."""
        self.discard()
        self._slot, self._state, self._is_written = slot, self._document.state, True

    def discard(self) -> None:
        """Delete the autosave."""
        if self._slot is not None:
            self._slot.discard()
        self._slot = self._state = self._behind_since = None

    def release(self) -> None:
        """Leave the autosave to be offered back."""
        if self._slot is not None:
            self._slot.release()
        self._slot = None

    def _write(self) -> None:
        began, self._is_written = time.monotonic(), False
        self._state, self._behind_since = self._document.state, None
        try:
            if self._slot is not None and not self._slot.file.parent.is_dir():
                self.release()
            self._slot = self._slot or Slot.create(self._document.path, self._document.fog)
            self._document.save_copy(self._slot.file)
        except (OSError, irr.SaveError) as error:
            if not self._has_warned:
                logging.getLogger("irrpy").warning("The autosave failed, so save your work often: %s", error)
            self._has_warned = True
        else:
            self._is_written, self._has_warned = True, False
        self._cost = time.monotonic() - began


def _lock(file: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
