"""What a folder holds, read a little in each frame and read again when it changes."""

import enum
import os
import re
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import irrpy as irr

MOST_ASSETS, MOST_NAMES = 5000, 200_000  # That are shown, and that are looked at.
REST_MS = 500
_NAMES_A_FRAME, _COST_OF_AN_ASSET = 1000, 10  # In names that are passed over. A frame's take about 1 ms.
_SETTLING_SECONDS = 2  # The coarsest clock of a file system, which is FAT's.
_NUMBERS = re.compile(r"([0-9]+)")


class Kind(enum.IntEnum):
    """What an asset is."""

    FOLDER, MODEL, IMAGE = range(3)


class Asset(NamedTuple):
    """A file that can be placed, or a folder."""

    path: Path
    kind: Kind


def kinds_by_name(device: irr.IrrlichtDevice) -> Callable[[str], Kind | None]:
    """Return a function that tells a file's kind from its name, by asking the device's readers."""
    smgr, driver, known = device.getSceneManager(), device.getVideoDriver(), dict[str, Kind | None]()
    readers = [
        *((smgr.getMeshLoader(at), Kind.MODEL) for at in range(smgr.getMeshLoaderCount())),
        *((driver.getImageLoader(at), Kind.IMAGE) for at in range(driver.getImageLoaderCount())),
    ]

    def kind_of(name: str) -> Kind | None:
        _, dot, extension = name.rpartition(".")
        if dot and extension not in known:
            takers = (kind for reader, kind in readers if reader.isALoadableFileExtension(f"a.{extension}"))
            known[extension] = next(takers, None)
        return known[extension] if dot else None

    return kind_of


class Listing:
    """A folder's assets, or with a text to search for, the matching files in it and below it."""

    def __init__(self, folder: Path, text: str, kind_of: Callable[[str], Kind | None]) -> None:
        self.folder, self._words, self._kind_of = folder, text.casefold().split(), kind_of
        self.assets: list[Asset] = []  # A new list whenever it differs.
        self.trouble = ""  # Why the folder cannot be read.
        self.remark = ""  # What is left out.
        self.is_read = False
        self._steps, self._rests_since = self._watch(), -REST_MS

    def advance(self, now: int) -> None:
        """Do a frame's share of the work."""
        if 0 <= now - self._rests_since < REST_MS:
            return
        spent = 0
        while spent < _NAMES_A_FRAME:
            if (cost := next(self._steps)) is None:
                self._rests_since = now
                return
            spent += cost

    def _watch(self) -> Iterator[int | None]:
        """Yield the cost of each step, and None for a rest."""
        stamps: dict[Path, object] = {}
        while True:
            is_stale = not stamps
            for folder, stamp in stamps.items():
                is_stale |= stamp is None or stamp != _stamp_of(folder)
                yield _COST_OF_AN_ASSET
            if is_stale:
                stamps = {}
                yield from self._read(stamps)
            yield None

    def _read(self, stamps: dict[Path, object]) -> Iterator[int]:
        found: list[tuple[object, Asset]] = []
        self._troubles, misnamed, remark = "", 0, ""
        for count, (entry, kind) in enumerate(islice(self._walk(stamps), MOST_NAMES + 1)):
            if len(found) == MOST_ASSETS or count == MOST_NAMES:
                remark = "Too many files to list them all"
                break
            if kind is None or not all(word in entry.name.casefold() for word in self._words):
                yield 1
            elif _can_be_saved(entry.name):
                found.append((_order_of(entry, kind), Asset(Path(entry.path), kind)))
                yield _COST_OF_AN_ASSET
            else:
                misnamed += 1
                yield 1
        assets = [asset for _, asset in sorted(found)]
        if assets != self.assets:
            self.assets = assets
        self.remark = remark or (
            f"{misnamed} left out, with names that a scene cannot hold" if misnamed else ""
        )
        self.trouble, self.is_read = self._troubles, True

    def _walk(self, stamps: dict[Path, object]) -> Iterator[tuple[os.DirEntry[str], Kind | None]]:
        """Yield each entry, with its kind if it may be listed. The nearest folders come first."""
        waiting = deque([self.folder])
        while waiting:
            folder = waiting.popleft()
            stamps[folder] = _stamp_of(folder)
            try:
                with os.scandir(folder) as entries:
                    for entry in entries:
                        kind = self._sort_out(entry)
                        if kind is Kind.FOLDER and self._words:
                            kind = None
                            if not entry.is_symlink() and _can_be_saved(
                                entry.name
                            ):  # A link may lead in a circle.
                                waiting.append(Path(entry.path))
                        yield entry, kind
            except OSError as error:
                if folder is self.folder:
                    self._troubles = f"Cannot read this folder: {error.strerror}."

    def _sort_out(self, entry: os.DirEntry[str]) -> Kind | None:
        if entry.name.startswith(".") or entry.name == "__pycache__":
            return None
        try:
            if entry.is_dir():
                return Kind.FOLDER
            return self._kind_of(entry.name) if entry.is_file() else None  # To open a pipe would block.
        except OSError:
            return None


def _stamp_of(folder: Path) -> object:
    """Return something that changes with a folder's names, or None if a change could yet go unseen."""
    try:
        status = folder.stat()
    except OSError:
        return None
    is_fresh = abs(time.time() - status.st_mtime) < _SETTLING_SECONDS
    return None if is_fresh else (status.st_ino, status.st_mtime_ns, status.st_ctime_ns)


def _order_of(entry: os.DirEntry[str], kind: Kind) -> object:
    """Folders come first, and "wall2" before "wall10"."""
    name = _NUMBERS.sub(lambda number: number[0].zfill(20), entry.name.casefold())
    return kind is not Kind.FOLDER, name, entry.path


def _can_be_saved(name: str) -> bool:
    """A scene file is text, in which a backslash ends a folder's name."""
    return "\\" not in name and name == name.encode(errors="replace").decode()
