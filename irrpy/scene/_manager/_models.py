"""Adding animated models."""

from irrpy.core._coerce import Vector3Like
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._manager._nodes import _needed, left_to_parent
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode


class Models(ManagerBase):
    """Adding animated models."""

    def addAnimatedMeshSceneNode(
        self,
        mesh: IMesh | None,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
        alsoAddIfMeshPointerZero: bool = False,
    ) -> IAnimatedMeshSceneNode:
        """Add a node that plays all of a mesh's frames in a loop, until it is told otherwise."""
        mesh = _needed(mesh, alsoAddIfMeshPointerZero)
        return left_to_parent(
            IAnimatedMeshSceneNode(mesh, self._or_root(parent), self._whole, id, position, rotation, scale)
        )
