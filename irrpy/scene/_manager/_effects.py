"""Adding billboards, text and particle systems."""

from irrpy.core._checks import as_bool
from irrpy.core._coerce import SizeLike, Vector3Like
from irrpy.scene._font import Font
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._manager._nodes import left_to_parent
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.nodes._billboard import IBillboardSceneNode
from irrpy.scene.nodes._text import FAINT_WHITE, IBillboardTextSceneNode, ITextSceneNode
from irrpy.scene.particles._system import IParticleSystemSceneNode
from irrpy.video._color import ColorLike
from irrpy.video._material_state import WHITE


class Effects(ManagerBase):
    """Nodes that face the camera."""

    def addBillboardSceneNode(
        self,
        parent: ISceneNode | None = None,
        size: SizeLike = (10.0, 10.0),
        position: Vector3Like = ZERO,
        id: int = -1,
        colorTop: ColorLike = WHITE,
        colorBottom: ColorLike = WHITE,
    ) -> IBillboardSceneNode:
        """Add a quad that always faces the camera. Like any node it is lit, until its material says no."""
        return left_to_parent(
            IBillboardSceneNode(self._or_root(parent), self._whole, id, position, size, colorTop, colorBottom)
        )

    def addTextSceneNode(
        self,
        font: Font | None,
        text: str,
        color: ColorLike = FAINT_WHITE,
        parent: ISceneNode | None = None,
        position: Vector3Like = ZERO,
        id: int = -1,
    ) -> ITextSceneNode:
        """Add 2D text that follows a point of the scene. For `font`, None takes the built-in one."""
        return left_to_parent(
            ITextSceneNode(self._or_root(parent), self._whole, id, position, font, text, color)
        )

    def addBillboardTextSceneNode(
        self,
        font: Font | None,
        text: str,
        parent: ISceneNode | None = None,
        size: SizeLike = (10.0, 10.0),
        position: Vector3Like = ZERO,
        id: int = -1,
        colorTop: ColorLike = WHITE,
        colorBottom: ColorLike = WHITE,
    ) -> IBillboardTextSceneNode:
        """Add a billboard that a text is stretched over. For `font`, None takes the built-in one."""
        return left_to_parent(
            IBillboardTextSceneNode(
                self._or_root(parent), self._whole, id, position, font, text, size, colorTop, colorBottom
            )
        )

    def addParticleSystemSceneNode(
        self,
        withDefaultEmitter: bool = True,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> IParticleSystemSceneNode:
        """Add a particle system. The default emitter fills a box of 15 by 30 by 20 units."""
        emits = as_bool(withDefaultEmitter, "withDefaultEmitter")
        node = IParticleSystemSceneNode(self._or_root(parent), self._whole, id, position, rotation, scale)
        if emits:
            emitter = node.createBoxEmitter((-10, 0, -10, 5, 30, 10))
            node.setEmitter(emitter)
            emitter.drop()
        return left_to_parent(node)
