"""Finding nodes."""

from collections.abc import Iterator

from irrpy.core._checks import as_text, as_whole
from irrpy.core._coerce import as_out
from irrpy.scene._enums import ESCENE_NODE_TYPE, ESNT_ANY
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node


class Lookup(ManagerBase):
    """Each search goes depth first from `start`, or from the root, which it includes."""

    def getGraphVersion(self) -> int:
        """Return a number that grows whenever a node is added, removed or given to a parent again."""
        return self._store.adoptions

    def getSceneNodeFromId(self, id: int, start: ISceneNode | None = None) -> ISceneNode | None:
        """Return the first node with an id, or None."""
        id = as_whole(id, "id")
        return next((node for node in self._walk(start) if node._id == id), None)

    def getSceneNodeFromUUID(self, uuid: int) -> ISceneNode | None:
        """Return the node of the graph with a UUID, or None. This needs no search."""
        row = self._store.identities.rows.get(as_whole(uuid, "uuid"))
        node = None if row is None else self._store.node(row)
        return node if node is not None and node._is_in_graph() else None

    def getSceneNodeFromName(self, name: str, start: ISceneNode | None = None) -> ISceneNode | None:
        """Return the first node with a name, or None."""
        as_text(name, "name")
        return next((node for node in self._walk(start) if node._name == name), None)

    def getSceneNodeFromType(
        self, type: ESCENE_NODE_TYPE, start: ISceneNode | None = None
    ) -> ISceneNode | None:
        """Return the first node of a type, or None."""
        return next(self._of_type(type, start), None)

    def getSceneNodesFromType(
        self,
        type: ESCENE_NODE_TYPE,
        outNodes: list[ISceneNode] | None = None,
        start: ISceneNode | None = None,
    ) -> list[ISceneNode]:
        """Return the nodes of a type: `outNodes` with them appended, or a new list. `ESNT_ANY` finds all."""
        found = [] if outNodes is None else as_out(outNodes, list, "outNodes")
        found.extend(self._of_type(type, start))
        return found

    def _walk(self, start: ISceneNode | None) -> Iterator[ISceneNode]:
        return as_node(self._or_root(start), "start")._subtree()

    def _of_type(self, kind: int, start: ISceneNode | None) -> Iterator[ISceneNode]:
        kind = as_whole(kind, "type")  # A program's nodes may have types of their own.
        return (node for node in self._walk(start) if kind in (ESNT_ANY, node.getType()))
