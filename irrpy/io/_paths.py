"""Paths as text: nothing here looks at the disk."""

import os
import posixpath
from typing import TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]


def as_path(value: object, name: str) -> str:
    """Return the argument `name`, which must be a path, as a str."""
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str):
        raise TypeError(f"{name} must be a str or a path, not {type(path).__name__}")
    return path


def slashed(path: str) -> str:
    """Return `path` with forward slashes only."""
    return path.replace("\\", "/")


def tidy(path: str) -> str:
    """Return `path` with forward slashes, and without the ".", ".." and slashes that it can spare."""
    return posixpath.normpath(slashed(path))


def base_name(path: str) -> str:
    """Return what follows the last slash of either kind."""
    return slashed(path).rpartition("/")[2]


def inside(path: str) -> str | None:
    """Return `path` as counted from an archive's root, which is "", or None if it climbs out of it."""
    relative = tidy(slashed(path).lstrip("/"))
    if relative == ".." or relative.startswith("../"):
        return None
    return "" if relative == "." else relative
