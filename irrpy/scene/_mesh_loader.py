"""`IMeshLoader`."""

import abc

from irrpy.io._loaders import Loader
from irrpy.io._read_file import IReadFile
from irrpy.scene._mesh import IAnimatedMesh


class IMeshLoader(Loader):
    """The base of a reader for a mesh format. `ISceneManager.addExternalMeshLoader` puts one to work."""

    @abc.abstractmethod
    def createMesh(self, file: IReadFile) -> IAnimatedMesh | None:
        """Read a mesh. Raise `LoadError` for a broken file, or return None to let another reader try."""
