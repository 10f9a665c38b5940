"""The mesh loader for Quake III levels."""

from irrpy.core._errors import LoadError
from irrpy.io._file_system import IFileSystem
from irrpy.io._paths import PathLike, as_path
from irrpy.io._read_file import IReadFile
from irrpy.quake3._bsp import read_bsp
from irrpy.quake3._images import Images
from irrpy.quake3._level_mesh import IQ3LevelMesh
from irrpy.quake3._meshes import build_meshes
from irrpy.quake3._scripts import Scripts
from irrpy.scene._mesh_loader import IMeshLoader
from irrpy.video._driver import IVideoDriver

_MOST_BYTES = 1 << 30


class BSPLoader(IMeshLoader):
    """Reads IBSP version 46 files, with the scripts and images that the file system holds for them."""

    def __init__(self, driver: IVideoDriver, fileSystem: IFileSystem) -> None:
        self._driver, self._file_system = driver, fileSystem
        self._scripts = Scripts(fileSystem)

    def isALoadableFileExtension(self, filename: PathLike) -> bool:
        """Return whether the name ends in .bsp."""
        return as_path(filename, "filename").lower().endswith(".bsp")

    def createMesh(self, file: IReadFile) -> IQ3LevelMesh:
        """Return the level in a file, or raise LoadError before any texture is made."""
        name = file.getFileName()
        if file.getSize() > _MOST_BYTES:
            raise LoadError(
                f"cannot load the level '{name}': it is past the limit of {_MOST_BYTES >> 30} GiB"
            )
        bsp = read_bsp(file.read(), name)
        self._scripts.refresh()
        images = Images(self._driver, self._file_system, name, bsp.lightmaps)
        meshes = build_meshes(bsp, self._scripts, images)
        level = IQ3LevelMesh(meshes, bsp, self._scripts, images)
        for mesh in meshes:
            mesh.drop()
        return level
