"""From the paths on a command line to a stack of archives, and the maps in it."""

import difflib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import irrpy as irr
from irrpy import io
from irrpy.apps._messages import CommandError, warn

_LOOSE_FOLDERS = ("maps", "textures")  # Either shows that a folder holds a game's loose files.


class Map(NamedTuple):
    """A level that can be opened."""

    name: str
    file: str
    """What `getMesh` takes."""


def mount(files: io.IFileSystem, paths: Sequence[Path]) -> list[Map]:
    """Do as `mount_paths`, and insist on a map."""
    if not (maps := mount_paths(files, paths)):
        names = ", ".join(f"'{path}'" for path in paths)
        raise CommandError(
            f"there is no map in {names}. Give a .pk3 with maps, a .bsp, a game's folder or a model"
        )
    return maps


def mount_paths(files: io.IFileSystem, paths: Sequence[Path]) -> list[Map]:
    """Stack the paths, later over earlier, on the game that each lies in.

    Return their maps: those of the last path first, and each path's by name.
    """
    # The file system prefers the archive added first, so the stack is built from its top.
    layers = [_mount_path(files, path) for path in reversed(paths)]
    for path in reversed(paths):
        for folder in _folders_around(path):
            found = _mount_folder(files, folder, was_named=False)
            if _is_game_folder(path):  # A mod offers the base game's maps too.
                layers.append(found)
    maps: dict[str, Map] = {}
    for layer in layers:
        for each in sorted(layer, key=lambda each: each.name):
            maps.setdefault(each.name, each)
    return list(maps.values())


def find_map(maps: Sequence[Map], wanted: str) -> Map:
    """Return a map by its name, which may be in any case and have a folder and ".bsp"."""
    by_name = {each.name: each for each in maps}
    name = _name_of(wanted)
    if name in by_name:
        return by_name[name]
    near = [known for known in by_name if name in known] + difflib.get_close_matches(name, by_name, 5)
    hint = f"Did you mean {', '.join(list(dict.fromkeys(near))[:5])}? " if near else ""
    raise CommandError(f"there is no map '{wanted}'. {hint}--list shows all")


def _mount_path(files: io.IFileSystem, path: Path) -> list[Map]:
    if not path.exists():
        raise CommandError(f"there is no file or folder '{path}'")
    if path.is_dir():
        maps = [found for folder in _game_folders(path) for found in _mount_folder(files, folder)]
        return [*map(_loose_map, _children(path, ".bsp")), *maps]
    if path.suffix.lower() == ".bsp":
        return [_loose_map(path)]
    return _mount_archive(files, path)


def _mount_folder(files: io.IFileSystem, folder: Path, was_named: bool = True) -> list[Map]:
    """Add a game folder: its loose files over its archives, and later names over earlier ones."""
    archives = _children(folder, ".pk3", ".pk3dir")[::-1]
    maps = []
    for archive in [folder, *archives] if _has_loose_files(folder) else archives:
        try:
            maps += _mount_archive(files, archive)
        except irr.LoadError as error:  # The game goes on without it too.
            if was_named:
                warn(str(error))
    return maps


def _mount_archive(files: io.IFileSystem, path: Path) -> list[Map]:
    """Add an archive, and return its maps unless it was there already."""
    place = files.getFileArchiveCount()
    files.addFileArchive(path.absolute(), ignorePaths=False)
    archive = files.getFileArchive(place)
    if archive is None:
        return []
    listing = archive.getFileList()
    entries = (
        listing.getFullFileName(i) for i in range(listing.getFileCount()) if not listing.isDirectory(i)
    )
    return [
        Map(_name_of(entry), entry)
        for entry in entries
        if entry.endswith(".bsp") and (entry.startswith("maps/") or path.is_file())
    ]


def _game_folders(folder: Path) -> list[Path]:
    """Return the folder itself, or the base game's if this is the one above it."""
    if _is_game_folder(folder):
        return [folder]
    if bases := _base_folders(folder):
        return bases
    inner = [child for child in _children(folder) if _is_game_folder(child)]
    return inner if len(inner) == 1 else []


def _folders_around(path: Path) -> list[Path]:
    """Return the game folder that a path lies in, and the base game if that folder is a mod's."""
    path = path.absolute()
    folder = path if path.is_dir() and path.suffix.lower() != ".pk3dir" else path.parent
    if folder.name.lower() == "maps" and not _children(folder, ".pk3"):
        folder = folder.parent
    if not _is_game_folder(folder):
        return []
    return [folder] if _is_base(folder) else [folder, *_base_folders(folder.resolve().parent)]


def _base_folders(parent: Path) -> list[Path]:
    return [child for child in _children(parent)[::-1] if _is_base(child) and _is_game_folder(child)]


def _is_base(folder: Path) -> bool:
    return folder.name.lower().startswith("base")  # baseq3, baseoa


def _is_game_folder(folder: Path) -> bool:
    return _has_loose_files(folder) or bool(_children(folder, ".pk3", ".pk3dir"))


def _has_loose_files(folder: Path) -> bool:
    return any(child.name.lower() in _LOOSE_FOLDERS and child.is_dir() for child in _children(folder))


def _children(folder: Path, *suffixes: str) -> list[Path]:
    """Return what a folder holds, in the game's order. One that cannot be listed holds nothing."""
    try:
        children = [child for child in folder.iterdir() if not suffixes or child.suffix.lower() in suffixes]
    except OSError:
        return []
    return sorted(children, key=lambda child: (child.name.upper(), child.name))


def _loose_map(path: Path) -> Map:
    return Map(_name_of(path.name), str(path.absolute()))


def _name_of(file: str) -> str:
    return PurePosixPath(file.replace("\\", "/")).name.lower().removesuffix(".bsp")
