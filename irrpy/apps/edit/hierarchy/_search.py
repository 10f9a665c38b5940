"""Finding nodes by their names and kinds."""

from itertools import islice

from irrpy import scene
from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit.widgets._nodes import kind_of


class Found:
    """The UUIDs of the nodes that have every word of a text in their name or their kind."""

    def __init__(self, manager: scene.ISceneManager, text: str) -> None:
        words = text.casefold().split()
        self.matches: list[int] = []
        self.above: set[int] = set()  # Their ancestors.
        for node in islice(subtree(manager.getRootSceneNode()), 1, None):
            about = f"{node.getName()} {kind_of(node)}".casefold()
            if all(map(about.__contains__, words)):
                self._add(node)
        self.shown = self.above.union(self.matches)

    def _add(self, node: scene.ISceneNode) -> None:
        self.matches.append(node.getUUID())
        parent = node.getParent()
        while parent is not None and (uuid := parent.getUUID()) not in self.above:
            self.above.add(uuid)
            parent = parent.getParent()
