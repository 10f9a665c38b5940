"""What `saveScene` and `loadScene` ask of a file format."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from irrpy.io._links import Link
    from irrpy.io._read_file import IReadFile
    from irrpy.scene._node import ISceneNode


class Written(NamedTuple):
    """A scene's file, and those that go beside it, by name."""

    data: bytes
    beside: dict[str, bytes]


class SceneFormat(Protocol):
    """`home` is where the file lies, which the paths in it start from."""

    def claims(self, filename: str) -> bool:
        """Return whether a file of this name is saved in the format."""

    def recognizes(self, head: bytes) -> bool:
        """Return whether a file that begins so is read as the format, whatever its name."""

    def write(self, top: ISceneNode, home: Link) -> Written:
        """Return the file of a subtree, or for the root that of the whole scene. Raise `SaveError`."""

    def read(self, file: IReadFile, parent: ISceneNode, home: Link) -> list[ISceneNode]:
        """Add a file's nodes and return those at the top, or raise `LoadError` and change nothing."""
