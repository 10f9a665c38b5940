"""`IMeshLoader`."""

import abc

from irrpy.core._reference import IReferenceCounted
from irrpy.io._read_file import IReadFile
from irrpy.scene._mesh import IAnimatedMesh


class IMeshLoader(IReferenceCounted, abc.ABC):
    """The base of a reader for a mesh format. `ISceneManager.addExternalMeshLoader` puts one to work."""

    @abc.abstractmethod
    def isALoadableFileExtension(self, filename: str) -> bool:
        """Return whether a file of this name may be in the reader's format."""

    def isALoadableFileFormat(self, file: IReadFile) -> bool:
        """Return whether a file's content is in the reader's format. It is asked if no name is telling."""
        return False

    @abc.abstractmethod
    def createMesh(self, file: IReadFile) -> IAnimatedMesh | None:
        """Read a mesh. Raise `LoadError` for a broken file, or return None to let another reader try."""
