"""Adding skies, terrain, water, shafts of light and bare matrices."""

from irrpy.core._checks import as_bool
from irrpy.core._coerce import Vector3Like
from irrpy.core._errors import LoadError
from irrpy.core._reference import live
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._manager._nodes import left_to_parent
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.collision._selectors import ITriangleSelector
from irrpy.scene.nodes._dummy import IDummyTransformationSceneNode
from irrpy.scene.nodes._sky import ISkyBoxSceneNode, ISkyDomeSceneNode
from irrpy.scene.nodes._volume_light import FOOT, TAIL, IVolumeLightSceneNode
from irrpy.scene.nodes._water import IWaterSurfaceSceneNode
from irrpy.scene.terrain._enums import E_TERRAIN_PATCH_SIZE, ETPS_17
from irrpy.scene.terrain._ground import SMOOTHING
from irrpy.scene.terrain._height_map import HeightMapLike, height_map_of
from irrpy.scene.terrain._node import ITerrainSceneNode
from irrpy.scene.terrain._selector import TerrainSelector
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture


class Landscape(ManagerBase):
    """Each `add*` puts a node under `parent`, or the root. The parent holds its one reference."""

    def addSkyBoxSceneNode(
        self,
        top: ITexture | None,
        bottom: ITexture | None,
        left: ITexture | None,
        right: ITexture | None,
        front: ITexture | None,
        back: ITexture | None,
        parent: ISceneNode | None = None,
        id: int = -1,
    ) -> ISkyBoxSceneNode:
        """Add a box around the eye, behind everything. The front is at -Z, and the left at +X."""
        return left_to_parent(
            ISkyBoxSceneNode(top, bottom, left, right, front, back, self._or_root(parent), self._whole, id)
        )

    def addSkyDomeSceneNode(
        self,
        texture: ITexture | None,
        horiRes: int = 16,
        vertRes: int = 8,
        texturePercentage: float = 0.9,
        spherePercentage: float = 2.0,
        radius: float = 1000.0,
        parent: ISceneNode | None = None,
        id: int = -1,
    ) -> ISkyDomeSceneNode:
        """Add a panorama around the eye, behind everything. A `spherePercentage` of 1 is half a sphere."""
        measures = horiRes, vertRes, texturePercentage, spherePercentage, radius
        return left_to_parent(ISkyDomeSceneNode(texture, *measures, self._or_root(parent), self._whole, id))

    def addTerrainSceneNode(
        self,
        heightMapFileName: HeightMapLike | None,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
        vertexColor: ColorLike = WHITE,
        maxLOD: int = 5,
        patchSize: E_TERRAIN_PATCH_SIZE = ETPS_17,
        smoothFactor: int = 0,
        addAlsoIfHeightmapEmpty: bool = False,
    ) -> ITerrainSceneNode:
        """Add a terrain from an image file, an `IImage` or an array of heights. Raises `LoadError`.

        With `addAlsoIfHeightmapEmpty`, None or a file that cannot be read gives a terrain with no ground yet.
        """
        color, smoothing = as_argb(vertexColor, "vertexColor"), SMOOTHING._checked(smoothFactor)
        may_be_empty, height_map = as_bool(addAlsoIfHeightmapEmpty, "addAlsoIfHeightmapEmpty"), None
        try:
            if heightMapFileName is not None or not may_be_empty:
                height_map = height_map_of(heightMapFileName, self._whole._file_system)
        except LoadError:
            if not may_be_empty:
                raise
        terrain = ITerrainSceneNode(
            self._or_root(parent), self._whole, id, maxLOD, patchSize, position, rotation, scale
        )
        terrain._load(height_map, color, smoothing)
        return left_to_parent(terrain)

    def createTerrainTriangleSelector(self, node: ITerrainSceneNode, LOD: int = 0) -> ITriangleSelector:
        """Make a selector of a terrain at a level of detail, which follows its place and its heights."""
        selector = TerrainSelector(node, live(node, ITerrainSceneNode, "node")._level(LOD))
        selector._poll()  # Build its tree now, and not in the first frame.
        return selector

    def addWaterSurfaceSceneNode(
        self,
        mesh: IMesh,
        waveHeight: float = 2.0,
        waveSpeed: float = 300.0,
        waveLength: float = 10.0,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> IWaterSurfaceSceneNode:
        """Add a node that shows a mesh with waves, such as a flat one from `addHillPlaneMesh`."""
        water = live(mesh, IMesh, "mesh"), waveHeight, waveSpeed, waveLength
        return left_to_parent(
            IWaterSurfaceSceneNode(*water, self._or_root(parent), self._whole, id, position, rotation, scale)
        )

    def addVolumeLightSceneNode(
        self,
        parent: ISceneNode | None = None,
        id: int = -1,
        subdivU: int = 32,
        subdivV: int = 32,
        foot: ColorLike = FOOT,
        tail: ColorLike = TAIL,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> IVolumeLightSceneNode:
        """Add a shaft of light, about a unit in size, which fades from the colour `foot` up to `tail`."""
        shaft = subdivU, subdivV, foot, tail
        return left_to_parent(
            IVolumeLightSceneNode(self._or_root(parent), self._whole, id, *shaft, position, rotation, scale)
        )

    def addDummyTransformationSceneNode(
        self, parent: ISceneNode | None = None, id: int = -1
    ) -> IDummyTransformationSceneNode:
        """Add a node that places its children by a matrix."""
        return left_to_parent(IDummyTransformationSceneNode(self._or_root(parent), self._whole, id))
