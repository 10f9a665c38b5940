"""What `saveScene` and `loadScene` ask of a file format."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from irrpy.io._links import Link
    from irrpy.io._read_file import IReadFile
    from irrpy.scene._node import ISceneNode


class SceneFormat(Protocol):
    """`home` is where the file lies, which the paths in it start from."""

    def claims(self, filename: str) -> bool:
        """Return whether a file of this name is in the format."""

    def write(self, top: ISceneNode, home: Link) -> bytes:
        """Return the file of a subtree, or for the root that of the whole scene. Raise `SaveError`."""

    def read(self, file: IReadFile, parent: ISceneNode, home: Link) -> list[ISceneNode]:
        """Add a file's nodes and return those at the top, or raise `LoadError` and change nothing."""
