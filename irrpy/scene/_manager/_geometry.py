"""Making, changing and writing meshes."""

from collections.abc import Callable

from irrpy.core._coerce import SizeLike, Vector2Like
from irrpy.io._paths import PathLike, as_path
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene.geometry._creator import IGeometryCreator
from irrpy.scene.geometry._enums import EMESH_WRITER_TYPE
from irrpy.scene.geometry._manipulator import IMeshManipulator
from irrpy.scene.geometry._writer import IMeshWriter
from irrpy.video._color import ColorLike
from irrpy.video._image import IImage
from irrpy.video._material import SMaterial
from irrpy.video._material_state import WHITE


class GeometryTools(ManagerBase):
    """Making, changing and writing meshes.

    Each `add...Mesh` puts a mesh from `IGeometryCreator` in the mesh cache, which owns it. If the cache
    already has one of that name, that is returned.
    """

    _creator: IGeometryCreator | None = None

    def getGeometryCreator(self) -> IGeometryCreator:
        """Return the maker of meshes of simple shapes."""
        self._creator = self._creator or IGeometryCreator()
        return self._creator

    def getMeshManipulator(self) -> IMeshManipulator:
        """Return the tool that changes meshes."""
        return self._driver.getMeshManipulator()

    def createMeshWriter(self, type: EMESH_WRITER_TYPE) -> IMeshWriter:
        """Make a writer of meshes in a format."""
        return IMeshWriter(type, self._whole._file_system)

    def addArrowMesh(
        self,
        name: PathLike,
        vtxColorCylinder: ColorLike = WHITE,
        vtxColorCone: ColorLike = WHITE,
        tesselationCylinder: int = 4,
        tesselationCone: int = 8,
        height: float = 1.0,
        cylinderHeight: float = 0.6,
        widthCylinder: float = 0.05,
        widthCone: float = 0.3,
    ) -> IAnimatedMesh:
        """Add an arrow to the mesh cache."""
        shape = tesselationCylinder, tesselationCone, height, cylinderHeight, widthCylinder, widthCone
        return self._add_mesh(name, lambda make: make.createArrowMesh(*shape, vtxColorCylinder, vtxColorCone))

    def addHillPlaneMesh(
        self,
        name: PathLike,
        tileSize: Vector2Like,
        tileCount: SizeLike,
        material: SMaterial | None = None,
        hillHeight: float = 0.0,
        countHills: Vector2Like = (0.0, 0.0),
        textureRepeatCount: Vector2Like = (1.0, 1.0),
    ) -> IAnimatedMesh:
        """Add a plane, flat or with hills, to the mesh cache."""
        shape = tileSize, tileCount, material, hillHeight, countHills, textureRepeatCount
        return self._add_mesh(name, lambda make: make.createHillPlaneMesh(*shape))

    def addSphereMesh(
        self, name: PathLike, radius: float = 5.0, polyCountX: int = 16, polyCountY: int = 16
    ) -> IAnimatedMesh:
        """Add a sphere to the mesh cache."""
        return self._add_mesh(name, lambda make: make.createSphereMesh(radius, polyCountX, polyCountY))

    def addTerrainMesh(
        self,
        meshname: PathLike,
        texture: IImage,
        heightmap: IImage,
        stretchSize: Vector2Like = (10.0, 10.0),
        maxHeight: float = 200.0,
        defaultVertexBlockSize: SizeLike = (64, 64),
    ) -> IAnimatedMesh:
        """Add a terrain to the mesh cache."""
        shape = texture, heightmap, stretchSize, maxHeight, self._driver, defaultVertexBlockSize
        return self._add_mesh(meshname, lambda make: make.createTerrainMesh(*shape))

    def addVolumeLightMesh(
        self,
        name: PathLike,
        SubdivideU: int = 32,
        SubdivideV: int = 32,
        FootColor: ColorLike = 0x3300E6B4,
        TailColor: ColorLike = 0,
    ) -> IAnimatedMesh:
        """Add a shaft of light to the mesh cache."""
        shape = SubdivideU, SubdivideV, FootColor, TailColor
        return self._add_mesh(name, lambda make: make.createVolumeLightMesh(*shape))

    def _add_mesh(self, name: PathLike, create: Callable[[IGeometryCreator], IMesh]) -> IAnimatedMesh:
        mesh = self._meshes.getMeshByName(as_path(name, "name"))
        if mesh is None:
            frame = create(self.getGeometryCreator())
            mesh = IAnimatedMesh([frame])
            self._meshes.addMesh(name, mesh)
            frame.drop()
            mesh.drop()
        return mesh
