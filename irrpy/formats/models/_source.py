"""A model's file, and the way from it to the files that it names."""

from __future__ import annotations

import logging
import os
import posixpath
import re
from collections.abc import Iterator

from irrpy.core._errors import LoadError
from irrpy.io._exchange._list import IAttributes
from irrpy.io._file_system import IFileSystem
from irrpy.io._paths import base_name, slashed, tidy
from irrpy.io._read_file import IReadFile
from irrpy.video._driver import IVideoDriver
from irrpy.video._texture import ITexture

MAX_BYTES = 1 << 30

_log = logging.getLogger("irrpy")
_NETWORK = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+://|//")  # A URL, or a share of Windows.
_IMAGE_EXTENSIONS = (".png", ".jpg", ".tga", ".bmp", ".jpeg", ".pcx", ".dds")


class Broken(ValueError):
    """A file breaks its format. `place` is such as "line 7", "byte 120" or "accessors[3]"."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


class Source:
    """What a reader is given. Its references are looked up on the disk and in archives, and nowhere else."""

    def __init__(self, file: IReadFile, driver: IVideoDriver, file_system: IFileSystem) -> None:
        self.name, self.driver, self._files = file.getFileName(), driver, file_system
        self.data = _contents(file)
        self.parameters = IAttributes()  # The scene's, for a model.
        self.image_folder = ""
        self._textures: dict[str, ITexture] = {}
        self._warnings: set[str] = set()

    def warn(self, message: str) -> None:
        """Log something about the file, once."""
        if message not in self._warnings:
            self._warnings.add(message)
            _log.warning("'%s': %s", self.name, message)

    def find(self, reference: str, beside: str | None = None) -> str | None:
        """Return the name that opens a file which this one names, or which the file `beside` does."""
        if "\0" in reference or not reference.strip() or _NETWORK.match(slashed(reference)):
            return None
        return next(filter(None, map(self._in_any_case, self._guesses(reference, beside or self.name))), None)

    def find_exactly(self, path: str) -> str | None:
        """Return the name that opens a whole path in an archive or on the disk, in any letter case."""
        if "\0" in path or _NETWORK.match(path):
            return None
        return self._files._find_exact(path) or (_on_disk_in_any_case(path) if os.path.isabs(path) else None)

    def read(self, name: str) -> bytes:
        """Return the bytes of what `find` found."""
        with self._files.createAndOpenFile(name) as file:
            return _contents(file)

    def find_image(self, reference: str, beside: str | None = None) -> str | None:
        """Do as `find`, and then try other formats: an image is often converted after its model was made."""
        stem = posixpath.splitext(slashed(reference))[0]
        names = (reference, *(stem + extension for extension in _IMAGE_EXTENSIONS if stem))
        if folder := slashed(self.image_folder):
            ends = (end for name in names for end in (slashed(name).lstrip("/"), base_name(name)))
            paths = (tidy(posixpath.join(folder, end)) for end in ends if "\0" not in end)
            if found := next(filter(None, map(self._in_any_case, paths)), None):
                return found
        return next(filter(None, (self.find(name, beside) for name in names)), None)

    def texture(self, reference: str, beside: str | None = None) -> ITexture:
        """Return an image's texture. One that is absent or damaged gives a warning and the placeholder."""
        if reference not in self._textures:
            try:
                if (name := self.find_image(reference, beside)) is None:
                    raise LoadError(f"cannot find the image '{reference}' beside it or in an archive")
                self._textures[reference] = self.driver.getTexture(name)
            except LoadError as error:
                self.warn(f"{error}, so it has a placeholder")
                self._textures[reference] = self.driver._placeholder_texture()
        return self._textures[reference]

    def _guesses(self, reference: str, referrer: str) -> Iterator[str]:
        """Exporters write paths of their own machines, so ever shorter ends of the path are tried too."""
        folder, path = posixpath.dirname(slashed(referrer)), tidy(reference.strip())
        yield tidy(posixpath.join(folder, path))
        if slashed(reference).startswith("/../"):  # It was joined to a folder that was empty.
            yield tidy(folder + slashed(reference))
        steps = path.split("/")[-3:]
        for first in range(len(steps)):
            yield tidy(posixpath.join(folder, *steps[first:]))
        for subfolder in ("textures", "../textures"):
            yield tidy(posixpath.join(folder, subfolder, base_name(path)))
        yield path

    def _in_any_case(self, path: str) -> str | None:
        if found := self.find_exactly(path):
            return found
        return path if not os.path.isabs(path) and self._files.existFile(path) else None


def _on_disk_in_any_case(path: str) -> str | None:
    missing: list[str] = []
    while not os.path.exists(path) and os.path.dirname(path) != path:
        path, step = os.path.split(path)
        missing.append(step.lower())
    try:
        for step in reversed(missing):
            path = os.path.join(path, min(each for each in os.listdir(path) if each.lower() == step))
    except (OSError, ValueError):
        return None
    return path if os.path.isfile(path) else None


def _contents(file: IReadFile) -> bytes:
    if file.getSize() > MAX_BYTES:
        raise Broken(f"'{file.getFileName()}' has {file.getSize():,} bytes, and the limit is {MAX_BYTES:,}")
    file.seek(0)
    return file.read()
