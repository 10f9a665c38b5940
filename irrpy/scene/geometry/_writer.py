"""`IMeshWriter`."""

import os
from collections.abc import Callable

from irrpy.core._checks import as_member
from irrpy.core._reference import IReferenceCounted, live
from irrpy.io._atomic import check_writable, write_atomically
from irrpy.io._documents import save_document
from irrpy.io._file_system import IFileSystem
from irrpy.io._links import Link
from irrpy.io._paths import PathLike
from irrpy.io._write_file import IWriteFile
from irrpy.scene._mesh import IMesh
from irrpy.scene.geometry._enums import EMESH_WRITER_TYPE

# From a mesh and the absolute path that it is for, to the contents of that file and of others beside it.
Encoder = Callable[[IMesh, str], dict[str, bytes]]

ENCODERS: dict[EMESH_WRITER_TYPE, Encoder] = {}  # The formats lie in a layer above, which fills this.


class IMeshWriter(IReferenceCounted):
    """Writes meshes in one format. `ISceneManager.createMeshWriter` makes it."""

    def __init__(self, type: EMESH_WRITER_TYPE, fileSystem: IFileSystem) -> None:
        self._type = as_member(type, EMESH_WRITER_TYPE, "type")
        self._file_system = live(fileSystem, IFileSystem, "fileSystem")
        fileSystem.grab()

    def getType(self) -> EMESH_WRITER_TYPE:
        """Return the format."""
        return self._type

    def writeMesh(self, file: PathLike | IWriteFile, mesh: IMesh) -> bool:
        """Write a mesh, and beside it the files that it needs. Return True, or raise `SaveError`.

        Each file on disk takes its new contents in one step, and the mesh's own comes last.
        """
        live(mesh, IMesh, "mesh")
        save_document(self._file_system, file, "mesh", lambda home: self._write_beside(home, mesh))
        return True

    def _write_beside(self, home: Link, mesh: IMesh) -> bytes:
        """Write the other files, and return the contents of the mesh's own."""
        folder = os.path.dirname(home.path)
        files = {
            os.path.join(folder, name): data for name, data in ENCODERS[self._type](mesh, home.path).items()
        }
        own = files.pop(home.path)
        for path in files:
            check_writable(path)
        for path, data in files.items():
            write_atomically(path, data)
        return own

    def _free(self) -> None:
        self._file_system.drop()
