"""`IBoneSceneNode`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_finite, as_member
from irrpy.core._coerce import Vector3Like, as_xyz
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, accessed, always_saved, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._model_enums import E_BONE_ANIMATION_MODE, E_BONE_SKINNING_SPACE, EBAM_AUTOMATIC, EBSS_LOCAL
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene.nodes._skeleton import Skeleton


@stock("bone")
class IBoneSceneNode(ISceneNode):
    """A joint of an animated node, from `getJointNode`. Its children go where the joint goes."""

    _owner: Skeleton | None = None
    _mode = EBAM_AUTOMATIC
    _space = EBSS_LOCAL
    _turn = ZERO
    _attributes = declare(
        always_saved(accessed("position", ZERO, vector3df)),
        always_saved(accessed("rotation", ZERO, vector3df)),
        always_saved(accessed("scale", ONE, vector3df)),
        Attribute("", get=lambda node: node._joint_name, name="boneName"),
        Attribute(0, get=lambda node: node._joint, name="boneIndex"),
        accessed("animationMode", EBAM_AUTOMATIC),
        accessed("skinningSpace", EBSS_LOCAL),
        accessed("extraRotation", ZERO, vector3df),
    )

    def __init__(self, parent: ISceneNode, owner: Skeleton | None, joint: int, name: str) -> None:
        super().__init__(parent, parent._manager)
        self._owner, self._joint, self._joint_name = owner, joint, name

    def getBoneIndex(self) -> int:
        """Return the number of the joint."""
        return self._joint

    def getBoneName(self) -> str:
        """Return the name of the joint, which the node's own name starts out as."""
        return self._joint_name

    def getAnimationMode(self) -> E_BONE_ANIMATION_MODE:
        """Return whether the node follows its joint or drives it."""
        return self._mode

    def setAnimationMode(self, mode: E_BONE_ANIMATION_MODE) -> bool:
        """With `EBAM_UNANIMATED` drive this one joint, and with `EBAM_ANIMATED` follow it. Return True."""
        self._mode = as_member(mode, E_BONE_ANIMATION_MODE, "mode")
        self._retie()
        return True

    def getSkinningSpace(self) -> E_BONE_SKINNING_SPACE:
        """Return what the node's position, rotation and scale are relative to."""
        return self._space

    def setSkinningSpace(self, space: E_BONE_SKINNING_SPACE) -> None:
        """With `EBSS_GLOBAL`, become a child of the animated node itself, and so be placed in its space."""
        old, self._space = self._space, as_member(space, E_BONE_SKINNING_SPACE, "space")
        if self._owner is not None and self._space != old:
            self._owner._rehang(self)

    def getExtraRotation(self) -> vector3df:
        """Return the turn that is added to the joint's animation."""
        return vector3df(*self._turn)

    def setExtraRotation(self, rotation: Vector3Like) -> None:
        """Turn the joint about its own axes, in degrees, on top of whatever the animation does with it."""
        x, y, z = (as_finite(angle, "rotation") for angle in as_xyz(rotation, "rotation"))
        self._turn = x, y, z
        self._retie()

    def getBoundingBox(self) -> aabbox3df:
        """Return an empty box: a joint is a point."""
        return aabbox3df(ZERO, ZERO)

    def updateAbsolutePositionOfAllChildren(self) -> None:
        """Exists for programs from Irrlicht. Here absolute values are current without it."""

    def _retie(self) -> None:
        if self._owner is not None:
            self._owner._tie([self])

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        """It finds its joint once the animated node above it has been given its mesh."""
        owner = next((up for up in (parent, *parent._ancestors()) if hasattr(up, "_bones")), None)
        joint, name = cast(int, fixed.get("boneIndex", 0)), cast(str, fixed.get("boneName", ""))
        bone = cls(parent, None, joint, name)
        if owner is not None:
            cast("Skeleton", owner)._waiting_bones += (bone,)
        return bone

    def _move_to(self, manager: ISceneManager) -> None:
        if self._owner is not None and self._owner._manager is not manager:
            self._owner._untie(self)
        super()._move_to(manager)
        self._retie()

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        owner = copier.twin(original._owner)
        self._owner = None if owner is original._owner else owner

    def _free(self) -> None:
        if self._owner is not None:
            self._owner._untie(self)
        super()._free()
