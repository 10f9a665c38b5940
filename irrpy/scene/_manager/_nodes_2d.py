"""Adding the nodes of 2D games."""

from irrpy.core._checks import as_bool
from irrpy.core._coerce import SizeLike, Vector3Like
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._manager._nodes import left_to_parent
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._camera_2d import ICameraSceneNode2D
from irrpy.scene.nodes._circle import ICircleSceneNode, IRingSceneNode
from irrpy.scene.nodes._sprite import ISpriteSceneNode
from irrpy.video._color import ColorLike
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture


class Nodes2D(ManagerBase):
    """Sprites, circles and their camera. X is right, Y is up, and a lower Z is in front."""

    def addCameraSceneNode2D(
        self,
        height: float = 10.0,
        parent: ISceneNode | None = None,
        position: Vector3Like = (0.0, 0.0, -10.0),
        id: int = -1,
        makeActive: bool = True,
    ) -> ICameraSceneNode2D:
        """Add an orthographic camera that shows `height` units, and as much width as fits the window."""
        active = as_bool(makeActive, "makeActive")
        camera = left_to_parent(ICameraSceneNode2D(self._or_root(parent), self._whole, id, position, height))
        if active:
            self._whole.setActiveCamera(camera)
        return camera

    def addSpriteSceneNode(
        self,
        texture: ITexture | None = None,
        size: SizeLike = (1.0, 1.0),
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        color: ColorLike = WHITE,
    ) -> ISpriteSceneNode:
        """Add a rectangle around `position`, which shows a texture tinted by `color`, or the plain colour."""
        return left_to_parent(
            ISpriteSceneNode(self._or_root(parent), self._whole, id, position, texture, size, color)
        )

    def addCircleSceneNode(
        self,
        radius: float = 0.5,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        color: ColorLike = WHITE,
    ) -> ICircleSceneNode:
        """Add a filled circle."""
        return left_to_parent(
            ICircleSceneNode(self._or_root(parent), self._whole, id, position, radius, color)
        )

    def addRingSceneNode(
        self,
        radius: float = 0.5,
        thickness: float = 0.1,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        color: ColorLike = WHITE,
    ) -> IRingSceneNode:
        """Add a ring that reaches `thickness` inward from `radius`."""
        return left_to_parent(
            IRingSceneNode(self._or_root(parent), self._whole, id, position, radius, thickness, color)
        )
