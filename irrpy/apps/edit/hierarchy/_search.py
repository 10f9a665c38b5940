"""Finding nodes by their names and kinds."""

from irrpy import scene
from irrpy.apps.edit._graph import ancestors, subtree
from irrpy.apps.edit.widgets._nodes import kind_of


class Found:
    """The UUIDs of the nodes that have every word of a text in their name or their kind."""

    def __init__(self, manager: scene.ISceneManager, text: str) -> None:
        words = text.casefold().split()
        self.matches: list[int] = []
        self.above: set[int] = set()  # Their ancestors.
        for top in manager.getRootSceneNode().getChildren():
            for node in subtree(top):
                about = f"{node.getName()} {kind_of(node)}".casefold()
                if all(word in about for word in words):
                    self._add(node)
        self.shown = self.above.union(self.matches)

    def _add(self, node: scene.ISceneNode) -> None:
        self.matches.append(node.getUUID())
        for ancestor in ancestors(node):
            if ancestor.getUUID() in self.above:
                break
            self.above.add(ancestor.getUUID())
