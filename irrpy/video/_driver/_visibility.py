"""What is cut away, what is hidden, and how far the rest is."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Floats
from irrpy.core._checks import as_bool, as_index
from irrpy.core._plane import PlaneLike, as_plane
from irrpy.video._driver._base import DriverBase
from irrpy.video._occlusion import Watch
from irrpy.video.backends._state import MAX_CLIP_PLANES, Plane

if TYPE_CHECKING:
    from irrpy.scene._mesh import IMesh
    from irrpy.scene._node import ISceneNode


def _as_node(node: ISceneNode) -> ISceneNode:
    if not hasattr(node, "_row"):
        raise TypeError(f"node must be an ISceneNode, not {type(node).__name__}")
    return node


class Visibility(DriverBase):
    """Clip planes, occlusion queries and the depth buffer."""

    _clip_planes: tuple[tuple[Plane | None, bool], ...] = ((None, False),) * MAX_CLIP_PLANES

    def setClipPlane(self, index: int, plane: PlaneLike, enable: bool = False) -> bool:
        """Set one of eight planes in the world. Enabled, it cuts away what is behind it. Return True."""
        (x, y, z), d = as_plane(plane, "plane")
        if not math.isfinite(x + y + z + d):
            raise ValueError(f"plane must be finite, not {(x, y, z, d)}")
        self._clip(as_index(index, MAX_CLIP_PLANES, "index"), (x, y, z, d), as_bool(enable, "enable"))
        return True

    def enableClipPlane(self, index: int, enable: bool) -> None:
        """Switch a clip plane on or off. One that was never set cuts nothing."""
        index = as_index(index, MAX_CLIP_PLANES, "index")
        self._clip(index, self._clip_planes[index][0], as_bool(enable, "enable"))

    def readDepth(self) -> Floats:
        """Return how far each pixel of the current target is, along the view, as (height, width) floats.

        It is infinite where nothing has written depth. The current projection must be the one that drew.
        """
        depth, lens = self._renderer.read_depth().astype(float), self._renderer.environment.projection
        with np.errstate(all="ignore"):
            along = (lens[14] - depth * lens[15]) / (depth * lens[11] - lens[10])
        # A right-handed projection looks along -Z.
        return np.where(depth < 1, math.copysign(1, lens[10]) * along, np.inf).astype(np.float32)

    def addOcclusionQuery(self, node: ISceneNode, mesh: IMesh | None = None) -> None:
        """Get ready to count the visible pixels of a mesh at a node: by default its own. Both are grabbed."""
        if mesh is None and (mesh := getattr(_as_node(node), "getMesh", lambda: None)()) is None:
            raise ValueError(f"{node!r} has no mesh of its own: pass one that stands for it")
        if not hasattr(mesh, "_dressed_in"):
            raise TypeError(f"mesh must be an IMesh, not {type(mesh).__name__}")
        mesh.getMeshBufferCount()  # Raises if it was dropped, before the node is grabbed.
        self._occlusion.add(_as_node(node), mesh)

    def removeOcclusionQuery(self, node: ISceneNode) -> None:
        """End a node's query, if it has one. It also ends when nothing else holds the node."""
        self._occlusion.remove(_as_node(node))

    def removeAllOcclusionQueries(self) -> None:
        """End every query."""
        self._occlusion.clear()

    def runOcclusionQuery(self, node: ISceneNode, visible: bool = False) -> None:
        """Test a node's mesh against the depth so far. With `visible` it is drawn too."""
        self._occlusion.run(self._watch_of(node), as_bool(visible, "visible"))

    def runAllOcclusionQueries(self, visible: bool = False) -> None:
        """Run every query."""
        visible = as_bool(visible, "visible")
        for watch in self._occlusion.alive():
            self._occlusion.run(watch, visible)

    def updateOcclusionQuery(self, node: ISceneNode, block: bool = True) -> None:
        """Fetch the result of a query that was run. Without `block`, only if that needs no waiting."""
        self._occlusion.update(self._watch_of(node), as_bool(block, "block"))

    def updateAllOcclusionQueries(self, block: bool = True) -> None:
        """Fetch every result. `endScene` does, without blocking."""
        self._occlusion.update_all(as_bool(block, "block"))

    def getOcclusionQueryResult(self, node: ISceneNode) -> int:
        """Return the visible pixels that were last fetched, or 0xFFFFFFFF before the first result."""
        return self._watch_of(node).pixels

    def _watch_of(self, node: ISceneNode) -> Watch:
        if (watch := self._occlusion.watches.get(id(_as_node(node)))) is None:
            raise ValueError(f"{node!r} has no occlusion query: call addOcclusionQuery() first")
        return watch

    def _clip(self, index: int, plane: Plane | None, enabled: bool) -> None:
        self._clip_planes = (*self._clip_planes[:index], (plane, enabled), *self._clip_planes[index + 1 :])
        cutting = tuple(each for each, on in self._clip_planes if on and each)
        self._renderer.environment = self._renderer.environment._replace(clip_planes=cutting)
