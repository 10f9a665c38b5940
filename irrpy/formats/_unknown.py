"""What a file holds that the program has no class or attribute for. It is kept, to be saved again."""

from __future__ import annotations

import weakref
from typing import Any, NamedTuple

from irrpy.formats._uuids import encode_uuid
from irrpy.io._documents import mapped
from irrpy.io._plain_data import Data
from irrpy.io._unknown_data import SUnknownData
from irrpy.scene._component import Component
from irrpy.scene._copying import Copier
from irrpy.scene._node import ISceneNode
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.particles import IParticleAffector, IParticleEmitter


class NodeLink(NamedTuple):
    """A UUID in unknown data, and the node that had it."""

    uuid: str
    node: weakref.ref[ISceneNode]


def node_link(node: ISceneNode) -> NodeLink:
    return NodeLink(encode_uuid(node.getUUID()), weakref.ref(node))


class Unknown:
    """An object's `_unknown`. It never changes, so copies may share it.

    `values` is plain data in which links and objects stand for the references.
    """

    def __init__(
        self, values: dict[str, Any], class_name: str = "", keys: frozenset[str] = frozenset()
    ) -> None:
        self.values, self.class_name = values, class_name
        self.keys = keys  # All that a placeholder's entry had.

    def described(self) -> SUnknownData:
        """Return this data for the program to read, with a text in place of each reference."""
        values = mapped(self.values, lambda item: item.uuid if isinstance(item, NodeLink) else repr(item))
        return SUnknownData(self.class_name, values)

    def copied(self, copier: Copier) -> Unknown:
        """Return this data as it should be in a copy of some nodes."""

        def follow(item: Data) -> Data:
            node = item.node() if isinstance(item, NodeLink) else None
            if node is None:
                return copier.value(item)
            return item if copier.twin(node) is node else node_link(copier.twin(node))

        return Unknown(mapped(self.values, follow), self.class_name, self.keys)


class Placeholder:
    """Stands for an object of a class that is not registered, and does nothing."""

    _unknown = Unknown({})

    def __repr__(self) -> str:
        return f"<placeholder of a {self._unknown.class_name}>"


class UnknownSceneNode(Placeholder, ISceneNode):
    """Has a name, a place and children like any node, and draws nothing."""

    _stands_for_active_camera = False


class UnknownAnimator(Placeholder, ISceneNodeAnimator):
    """Leaves its node alone."""

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        pass


class UnknownEmitter(Placeholder, IParticleEmitter):
    """Sends nothing."""

    def emitt(self, *arguments: Any, **keywords: Any) -> None:
        pass


class UnknownAffector(Placeholder, IParticleAffector):
    """Leaves the particles alone."""

    def affect(self, *arguments: Any, **keywords: Any) -> None:
        pass


class UnknownComponent(Placeholder, Component):
    """No system runs it."""
