"""Making selectors, and what collides with them."""

from irrpy.core._checks import as_whole
from irrpy.core._coerce import Vector3Like
from irrpy.core._reference import live
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene._origins import unchanged_origin
from irrpy.scene.animators._collision import ISceneNodeAnimatorCollisionResponse
from irrpy.scene.collision._manager import ISceneCollisionManager
from irrpy.scene.collision._selectors import (
    BoxSelector,
    IMetaTriangleSelector,
    ITriangleSelector,
    PoseSelector,
    selector_of,
    triangles_of,
)
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode


class Collision(ManagerBase):
    """Each `create*` method gives the caller one reference."""

    _collision_manager: ISceneCollisionManager

    def getSceneCollisionManager(self) -> ISceneCollisionManager:
        """Return what traces rays, picks nodes and slides ellipsoids."""
        return self._collision_manager

    def createTriangleSelector(
        self, mesh: IMesh | IAnimatedMeshSceneNode, node: ISceneNode | None = None
    ) -> ITriangleSelector:
        """Make a selector of a copy of a mesh's triangles, which move with a node if there is one.

        Given an animated node alone, make one of that node's triangles, which follows its pose.
        """
        if isinstance(mesh, IAnimatedMeshSceneNode) and node is None:
            as_node(mesh, "mesh")
            return PoseSelector(mesh)
        mesh = live(mesh, IMesh, "mesh")
        triangles = triangles_of((each._geometry.vertices, each._triangles()) for each in mesh._buffers)
        return selector_of(triangles, None if node is None else as_node(node, "node"), unchanged_origin(mesh))

    def createOctreeTriangleSelector(
        self, mesh: IMesh, node: ISceneNode | None, minimalPolysPerNode: int = 32
    ) -> ITriangleSelector:
        """Do as `createTriangleSelector`. Every selector has a tree, which chooses the size of its leaves."""
        as_whole(minimalPolysPerNode, "minimalPolysPerNode")
        return self.createTriangleSelector(mesh, node)

    def createTriangleSelectorFromBoundingBox(self, node: ISceneNode) -> ITriangleSelector:
        """Make a selector of the twelve triangles of a node's bounding box, which follows that box."""
        return BoxSelector(as_node(node, "node"))

    def createMetaTriangleSelector(self) -> IMetaTriangleSelector:
        """Make an empty selector to add others to."""
        return IMetaTriangleSelector()

    def createCollisionResponseAnimator(
        self,
        world: ITriangleSelector | None,
        sceneNode: ISceneNode | None,
        ellipsoidRadius: Vector3Like = (30.0, 60.0, 30.0),
        gravityPerSecond: Vector3Like = (0.0, -10.0, 0.0),
        ellipsoidTranslation: Vector3Like = (0.0, 0.0, 0.0),
        slidingValue: float = 0.0005,
    ) -> ISceneNodeAnimatorCollisionResponse:
        """Make an animator that keeps a node out of `world` and lets it fall. Add it to that node."""
        return ISceneNodeAnimatorCollisionResponse(
            world, sceneNode, ellipsoidRadius, gravityPerSecond, ellipsoidTranslation, slidingValue
        )
