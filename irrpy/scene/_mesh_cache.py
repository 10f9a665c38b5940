"""`IMeshCache`."""

import contextlib
import dataclasses
import os
from collections.abc import Iterator

from irrpy.core._checks import as_index
from irrpy.core._errors import LoadError
from irrpy.core._reference import IReferenceCounted, live
from irrpy.io._file_system import IFileSystem
from irrpy.io._links import link_to
from irrpy.io._loaders import drop_all, loaders_for
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.scene._holding import release
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._mesh_loader import IMeshLoader
from irrpy.scene._origins import note_origins
from irrpy.scene._scene_format import SceneFormat
from irrpy.scene._scene_loader import ISceneLoader
from irrpy.video._texture_cache import TextureCache


@dataclasses.dataclass
class _Entry:
    mesh: IAnimatedMesh
    name: str
    file: str | None = None


class IMeshCache(IReferenceCounted):
    """The meshes that were loaded or added, with one reference to each.

    Wherever a method takes a mesh, the mesh's first frame will do.
    """

    def __init__(self, fileSystem: IFileSystem) -> None:
        self._file_system = fileSystem
        self._entries: list[_Entry] = []
        self._loaders: list[IMeshLoader] = []
        self._scene_formats: list[SceneFormat] = []  # Here because a device's scenes share them too.
        self._scene_loaders: list[ISceneLoader] = []
        self._textures: TextureCache | None = None  # Where the readers put theirs.

    def addMesh(self, name: PathLike, mesh: IAnimatedMesh) -> None:
        """Add a mesh, so that `ISceneManager.getMesh(name)` gives it."""
        self._entries.append(_Entry(live(mesh, IAnimatedMesh, "mesh"), os.fspath(name)))
        mesh.grab()

    def removeMesh(self, mesh: IMesh) -> None:
        """Drop a mesh from the cache. Nodes that show it keep it."""
        index = self.getMeshIndex(mesh)
        if index >= 0:
            release(self._entries.pop(index).mesh)

    def getMeshCount(self) -> int:
        """Return the number of meshes."""
        return len(self._entries)

    def getMeshIndex(self, mesh: IMesh) -> int:
        """Return where a mesh stands in the cache, or -1."""
        if not isinstance(mesh, IMesh):
            raise TypeError(f"mesh must be an IMesh, not {type(mesh).__name__}")
        return next(
            (i for i, entry in enumerate(self._entries) if mesh in (entry.mesh, entry.mesh._frames[0])), -1
        )

    def getMeshByIndex(self, index: int) -> IAnimatedMesh:
        """Return a mesh. They stand in the order that they came in."""
        return self._entry(index).mesh

    def getMeshByName(self, name: PathLike) -> IAnimatedMesh | None:
        """Return the mesh that was read from a file or added under a name, or None."""
        text = os.fspath(name)
        file = self._file_system._resolve(text)
        for entry in self._entries:
            if entry.file == file if entry.file and file else entry.name == text:
                return entry.mesh
        return None

    def getMeshName(self, mesh: IMesh | int) -> str:
        """Return the name of a mesh, given by itself or by its index."""
        return self._entry(mesh).name

    def renameMesh(self, mesh: IMesh | int, name: PathLike) -> None:
        """Rename a mesh. Its file will be read anew if it is asked for again."""
        entry = self._entry(mesh)
        entry.name, entry.file = os.fspath(name), None

    def isMeshLoaded(self, name: PathLike) -> bool:
        """Return whether `getMeshByName` would find a mesh."""
        return self.getMeshByName(name) is not None

    def clear(self) -> None:
        """Drop every mesh."""
        entries, self._entries = self._entries, []
        for entry in entries:
            release(entry.mesh)

    def clearUnusedMeshes(self) -> None:
        """Drop the meshes that nothing else holds."""
        for entry in list(self._entries):
            if entry.mesh._references <= 1:
                self.removeMesh(entry.mesh)

    def _entry(self, mesh: IMesh | int) -> _Entry:
        if isinstance(mesh, IMesh) and self.getMeshIndex(mesh) < 0:
            raise ValueError(f"{mesh!r} is not in the cache")
        index = self.getMeshIndex(mesh) if isinstance(mesh, IMesh) else mesh
        return self._entries[as_index(index, len(self._entries), "index")]

    def _load(self, source: PathLike | IReadFile) -> IAnimatedMesh:
        name = source.getFileName() if isinstance(source, IReadFile) else os.fspath(source)
        mesh = self.getMeshByName(name)
        if mesh is not None:
            return mesh
        if isinstance(source, IReadFile):
            self._entries.append(_Entry(self._read(source, name), name))
        else:
            file = self._file_system.createAndOpenFile(name)
            try:
                self._entries.append(_Entry(self._read(file, name), name, self._file_system._resolve(name)))
            finally:
                file.drop()
        return self._entries[-1].mesh

    def _read(self, file: IReadFile, name: str) -> IAnimatedMesh:
        with self._undone_by_errors():
            for loader in loaders_for(file, name, self._loaders):
                mesh = loader.createMesh(file)
                if mesh is not None:
                    live(mesh, IAnimatedMesh, "what createMesh returns")
                    if link := link_to(file.getFileName(), file._key):
                        note_origins(mesh, link)
                    return mesh
            cause = "no reader knows its format. addExternalMeshLoader() adds one."
            raise LoadError(f"cannot load the mesh {name!r}: {cause}")

    @contextlib.contextmanager
    def _undone_by_errors(self) -> Iterator[None]:
        """Remove the meshes and the textures that a block loads, if it raises."""
        known = {entry.mesh for entry in self._entries}
        with self._textures.undone_by_errors() if self._textures else contextlib.nullcontext():
            try:
                yield
            except BaseException:
                for mesh in [entry.mesh for entry in self._entries if entry.mesh not in known]:
                    self.removeMesh(mesh)
                raise

    def _free(self) -> None:
        self.clear()
        drop_all([*self._loaders, *self._scene_loaders])
