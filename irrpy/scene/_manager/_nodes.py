"""Adding stock nodes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from irrpy.core._checks import as_finite, as_whole
from irrpy.core._coerce import Vector3Like
from irrpy.core._reference import live
from irrpy.scene import _shapes
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.nodes._empty import EmptySceneNode
from irrpy.scene.nodes._light import ILightSceneNode
from irrpy.scene.nodes._mesh import IMeshSceneNode
from irrpy.scene.nodes._octree import OctreeSceneNode
from irrpy.scene.nodes._shape import CubeSceneNode, SphereSceneNode
from irrpy.video._color import ColorLike

if TYPE_CHECKING:
    from irrpy.quake3 import IQ3LevelMesh, IQ3LevelSceneNode, IShader

Node = TypeVar("Node", bound=ISceneNode)


def left_to_parent(node: Node) -> Node:
    """Give up the constructor's reference, and leave the parent's."""
    node._references -= 1
    return node


def _needed(mesh: IMesh | None, may_be_none: bool) -> IMesh | None:
    if mesh is None and not may_be_none:
        raise TypeError(
            "mesh must be an IMesh, not None; for a node without one, pass alsoAddIfMeshPointerZero=True"
        )
    return mesh


class Nodes(ManagerBase):
    """Each `add*` puts a node under `parent`, or the root. The parent holds its one reference."""

    def getRootSceneNode(self) -> ISceneNode:
        """Return the top of the graph."""
        return self._root

    def addEmptySceneNode(self, parent: ISceneNode | None = None, id: int = -1) -> ISceneNode:
        """Add a node that only carries its children."""
        return left_to_parent(EmptySceneNode(self._or_root(parent), self._whole, id))

    def addCubeSceneNode(
        self,
        size: float = 10.0,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> IMeshSceneNode:
        """Add a cube whose edges are `size` long."""
        look = self._store.looks.of_shape(_shapes.cube, as_finite(size, "size"))
        return left_to_parent(
            CubeSceneNode(look, self._or_root(parent), self._whole, id, position, rotation, scale)
        )

    def addSphereSceneNode(
        self,
        radius: float = 5.0,
        polyCount: int = 16,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> IMeshSceneNode:
        """Add a sphere with `polyCount` segments around, and as many from pole to pole."""
        look = self._store.looks.of_shape(
            _shapes.sphere, as_finite(radius, "radius"), as_whole(polyCount, "polyCount")
        )
        return left_to_parent(
            SphereSceneNode(look, self._or_root(parent), self._whole, id, position, rotation, scale)
        )

    def addMeshSceneNode(
        self,
        mesh: IMesh | None,
        parent: ISceneNode | None = None,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
        alsoAddIfMeshPointerZero: bool = False,
    ) -> IMeshSceneNode:
        """Add a node that shows a mesh."""
        mesh = _needed(mesh, alsoAddIfMeshPointerZero)
        return left_to_parent(
            IMeshSceneNode(mesh, self._or_root(parent), self._whole, id, position, rotation, scale)
        )

    def addOctreeSceneNode(
        self,
        mesh: IMesh | None,
        parent: ISceneNode | None = None,
        id: int = -1,
        minimalPolysPerNode: int = 256,
        alsoAddIfMeshPointerZero: bool = False,
    ) -> IMeshSceneNode:
        """Add a node for a large mesh, such as a level, that draws only the parts in view.

        The mesh is cut into cells of at most `minimalPolysPerNode` triangles.
        """
        mesh, size = (
            _needed(mesh, alsoAddIfMeshPointerZero),
            as_whole(minimalPolysPerNode, "minimalPolysPerNode"),
        )
        return left_to_parent(OctreeSceneNode(mesh, self._or_root(parent), self._whole, id, size))

    def addQuake3LevelSceneNode(
        self,
        mesh: IMesh,
        parent: ISceneNode | None = None,
        id: int = -1,
        progress: Callable[[float], object] | None = None,
    ) -> IQ3LevelSceneNode:
        """Add a whole Quake III level, drawn as the game draws it.

        `progress` is called with a number that rises to 1 while the level's images are read.
        """
        if not hasattr(live(mesh, IMesh, "mesh"), "_new_node"):
            raise TypeError(f"mesh must be a level, as getMesh() gives it for a .bsp file, not {mesh!r}")
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be a function or None, not {type(progress).__name__}")
        return left_to_parent(
            cast("IQ3LevelMesh", mesh)._new_node(
                as_node(self._or_root(parent), "parent"), self._whole, id, progress
            )
        )

    def addQuake3SceneNode(
        self, meshBuffer: IMeshBuffer, shader: IShader, parent: ISceneNode | None = None, id: int = -1
    ) -> ISceneNode:
        """Add a node that draws one buffer with a script from `IQ3LevelMesh.getShader`."""
        if not hasattr(shader, "_script"):
            raise TypeError(f"shader must be an IShader, not {type(shader).__name__}")
        buffer = live(meshBuffer, IMeshBuffer, "meshBuffer")
        return left_to_parent(shader._new_node(buffer, self._or_root(parent), self._whole, id))

    def addLightSceneNode(
        self,
        parent: ISceneNode | None = None,
        position: Vector3Like = ZERO,
        color: ColorLike = (1.0, 1.0, 1.0),
        radius: float = 100.0,
        id: int = -1,
    ) -> ILightSceneNode:
        """Add a point light. Its colour is an `SColorf`, or red, green and blue from 0 to 1."""
        return left_to_parent(
            ILightSceneNode(self._or_root(parent), self._whole, id, position, color, radius)
        )
