"""What the selected nodes have in common."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from irrpy import io, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.inspector._slots import Subject

MOST_COMPARED = 50  # Of the nodes, whose values are read for showing. An edit goes to all.


class Part(NamedTuple):
    """A node's nth component or animator of a class."""

    cls: type
    unknown_name: str  # Placeholders share one class.
    nth: int


def parts_of(node: scene.ISceneNode) -> dict[Part, Any]:
    """Return a node's components, and then its animators."""
    found: dict[Part, Any] = {}
    counts: Counter[tuple[type, str]] = Counter()
    for each in (*node.getComponents(), *node.getAnimators()):
        unknown = io.getUnknownData(each)
        kind = type(each), unknown.className if unknown else ""
        found[Part(*kind, counts[kind])] = each
        counts[kind] += 1
    return found


class Selection:
    """It keeps UUIDs, so an edit that comes late still finds its nodes, or skips those that are gone."""

    def __init__(self, document: Document) -> None:
        nodes = document.selection
        self.document, self._manager = document, document.manager
        self.uuids = [node.getUUID() for node in nodes]
        self.classes: tuple[type, ...] = tuple(dict.fromkeys(map(type, nodes)))
        self.parts = list(parts_of(nodes[0])) if nodes else []
        for node in nodes[1:]:
            if not self.parts:
                break
            own = parts_of(node)
            self.parts = [part for part in self.parts if part in own]

    def nodes(self) -> Iterator[scene.ISceneNode]:
        """Yield the nodes that are still in the scene."""
        return self._find(self.uuids)

    def samples(self) -> list[scene.ISceneNode]:
        """Return the nodes whose values are shown."""
        return list(self._find(self.uuids[:MOST_COMPARED]))

    def subjects_of_parts(self, samples: list[scene.ISceneNode]) -> Iterator[tuple[Part, Subject]]:
        """Yield each component and animator that all the nodes have."""
        owned = [parts_of(node) for node in samples] if self.parts else []
        for part in self.parts:
            if found := [each[part] for each in owned if part in each]:
                yield part, Subject(self.document, (part,), found, self._reach(part), (part.cls,))

    def _reach(self, part: Part) -> Any:
        def reach() -> Iterable[Any]:
            found = (parts_of(node).get(part) for node in self.nodes())
            return {id(each): each for each in found if each is not None}.values()  # Animators may be shared.

        return reach

    def _find(self, uuids: list[int]) -> Iterator[scene.ISceneNode]:
        found = map(
            self._manager.getSceneNodeFromUUID, uuids if self.document.manager is self._manager else ()
        )
        return (node for node in found if node is not None)
