"""Reading the disk for the file dialog."""

import os
from fnmatch import fnmatchcase
from typing import NamedTuple


class Listing(NamedTuple):
    """The names in a folder, each kind in alphabetical order."""

    folders: list[str]
    files: list[str]
    undecodable: int  # So many were left out, since their bytes are no text in the system's encoding.


def list_folder(folder: str, patterns: tuple[str, ...]) -> Listing:
    """List a folder, with only the files that match a pattern in any case. Raise OSError or ValueError."""
    folders, files, undecodable = [], [], 0
    folded = [pattern.casefold() for pattern in patterns or ("*",)]
    with os.scandir(folder) as entries:
        for entry in entries:
            if legible(entry.name) != entry.name:
                undecodable += 1
            elif _is_folder(entry):
                folders.append(entry.name)
            elif any(fnmatchcase(entry.name.casefold(), pattern) for pattern in folded):
                files.append(entry.name)
    return Listing(sorted(folders, key=str.casefold), sorted(files, key=str.casefold), undecodable)


def legible(path: str) -> str:
    """Return a path with a question mark for each byte that could not be decoded."""
    return path.encode(errors="replace").decode()


def resolved(typed: str, folder: str) -> str:
    """Return the absolute path for one that is absolute, relative to a folder, or begins with ~."""
    literal = os.path.join(folder, typed)
    if "\0" not in typed and not os.path.lexists(literal):
        literal = os.path.join(folder, os.path.expanduser(typed))
    return os.path.normpath(literal)


def with_extension(path: str, patterns: tuple[str, ...]) -> str:
    """Return a path that has no extension with that of the first pattern, if it is like "*.png"."""
    extension = patterns[0][1:] if patterns and patterns[0].startswith("*.") else ""
    return path if os.path.splitext(path)[1] or set(extension) & set("*?[") else path + extension


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link that leads in a circle, or to a forbidden place.
        return False
