"""Triangle selectors in a scene file. Nodes and animators share them, so they stand in a table."""

from collections.abc import Callable
from typing import Any

import numpy as np

from irrpy.io._blobs import Blobs
from irrpy.io._codec import decode_int
from irrpy.io._plain_data import NULL, Data, Table, as_list, as_scalar, brief
from irrpy.io._shelves import ShelfReader, ShelfWriter
from irrpy.scene._manager import ISceneManager
from irrpy.scene._node import ISceneNode
from irrpy.scene._stored_meshes import MeshReader, MeshWriter
from irrpy.scene.collision._selectors import (
    BoxSelector,
    IMetaTriangleSelector,
    ITriangleSelector,
    NodeSelector,
    PoseSelector,
    selector_of,
)
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode
from irrpy.scene.terrain._node import ITerrainSceneNode
from irrpy.scene.terrain._selector import TerrainSelector

SELECTOR = "$selector"

_MAX_PARTS = 1_000_000  # In all meta selectors together, counting those within others.
_NO_TRIANGLES = np.zeros((0, 3, 3), np.float32)


class SelectorWriter(ShelfWriter[ITriangleSelector]):
    """One that has lost its node has no triangles, and is written as an empty meta selector."""

    def __init__(self, meshes: MeshWriter, blobs: Blobs, refer_to_node: Callable[[Any], Data]) -> None:
        super().__init__(SELECTOR, self._entry_of)
        self._meshes, self._blobs, self._refer_to_node = meshes, blobs, refer_to_node

    def _entry_of(self, selector: ITriangleSelector) -> dict[str, Data]:
        if isinstance(selector, IMetaTriangleSelector):
            parts = [self.refer(part) for part in selector._selectors if part._references]
            return {"class": "meta", "selectors": parts}
        if not isinstance(selector, NodeSelector):
            raise ValueError(f"a {type(selector).__name__} cannot be saved")
        place = {"node": self._refer_to_node(selector._node())} if selector._follows else {}
        if place.get("node") == NULL:
            return {"class": "meta", "selectors": []}
        if isinstance(selector, BoxSelector):
            return {"class": "box", **place}
        if isinstance(selector, PoseSelector):
            return {"class": "pose", **place}
        if isinstance(selector, TerrainSelector):
            return {"class": "terrain", **place, "lod": str(selector._level)}
        if selector._origin is None:
            triangles = selector._tree.corners[np.argsort(selector._tree.order)]
            count, corners = str(len(triangles)), self._blobs.encode(triangles)
            return {"class": "triangles", **place, "count": count, "corners": corners}
        mesh = self._meshes.link(selector._origin)
        if selector._model is None:
            return {"class": "mesh", **place, "mesh": mesh}
        return {"class": "level", **place, "mesh": mesh, "model": str(selector._model)}


class SelectorReader(ShelfReader[ITriangleSelector]):
    """It holds a reference to each selector that it has made."""

    def __init__(
        self,
        smgr: ISceneManager,
        meshes: MeshReader,
        blobs: Blobs,
        table: Table,
        resolve_node: Callable[[Data], ISceneNode | None],
    ) -> None:
        super().__init__(SELECTOR, table, self._selector_of)
        self._smgr, self._meshes, self._blobs, self._resolve_node = smgr, meshes, blobs, resolve_node
        self._sizes: dict[ITriangleSelector, int] = {}
        self._room = _MAX_PARTS

    def _selector_of(self, entry: Table) -> ITriangleSelector:
        entry.allow_only(("class", "node", "selectors", "mesh", "model", "count", "corners", "lod"))
        kind, node = entry.read("class", as_scalar), entry.read("node", self._resolve_node, None)
        if kind == "meta":
            return entry.read("selectors", self._meta)
        if node is None and ("node" in entry or kind in ("box", "pose", "terrain")):
            return selector_of(_NO_TRIANGLES, None)
        if kind == "box" and node is not None:
            return BoxSelector(node)
        if kind == "pose":
            if not isinstance(node, IAnimatedMeshSceneNode):
                raise entry.refusal("node", "it is no animated mesh node")
            return PoseSelector(node)
        if kind == "terrain":
            if not isinstance(node, ITerrainSceneNode):
                raise entry.refusal("node", "it is no terrain")
            return TerrainSelector(node, max(entry.read("lod", decode_int, 0), 0))
        if kind == "triangles":
            count = entry.read("count", decode_int)
            corners = entry.read("corners", lambda data: self._blobs.decode(data, np.float32, 9 * count))
            return selector_of(corners.reshape(-1, 3, 3), node)
        if kind not in ("mesh", "level"):
            known = "meta, box, pose, terrain, triangles, mesh, level"
            raise entry.refusal("class", f"{brief(kind)} is none of {known}")
        mesh = entry.read("mesh", self._meshes.resolve)
        if kind == "mesh":
            return self._smgr.createTriangleSelector(mesh, node)
        if not hasattr(mesh, "_solid_selector"):
            raise entry.refusal("mesh", "it is no Quake III level")
        return entry.read("model", lambda model: mesh._solid_selector(decode_int(model), node))  # type: ignore[no-any-return]

    def _meta(self, data: Data) -> ITriangleSelector:
        parts = list(map(self.resolve, as_list(data)))
        meta = IMetaTriangleSelector()
        self._sizes[meta] = 1 + sum(self._sizes.get(part, 1) for part in parts)
        self._room -= self._sizes[meta]
        if self._room < 0:
            raise ValueError(f"the meta selectors have more than {_MAX_PARTS:,} parts, which is the limit")
        for part in parts:
            meta.addTriangleSelector(part)
        return meta
