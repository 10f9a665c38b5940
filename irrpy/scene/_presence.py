"""Which components are in the graph of a scene that is being played, and word of each change."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from irrpy.scene._component import Component

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class ComponentSystem(Protocol):
    """What runs components: scripts, or physics. Any of these calls may change the graph."""

    def joined(self, component: Component) -> None:
        """Take in a component that has come into the graph."""

    def left(self, component: Component) -> None:
        """Let go of a component that is about to leave the graph. It still has its node."""

    def reparented(self, component: Component) -> None:
        """Note that a component's node, or an ancestor, has another parent in the graph."""


class Presence:
    """Tells systems of each component exactly once as it joins, and once as it leaves.

    A scene that is not played has none, and so pays for none of this.
    """

    def __init__(self, systems: Sequence[ComponentSystem]) -> None:
        self._systems = systems
        self._present: dict[int, Component] = {}
        self.moving: ISceneNode | None = None  # Between two parents, which is not leaving.

    def start_animators(self) -> None:
        """Run the animators for the first moment of play, unless that is done. It may load kernels."""

    def arrived(self, top: ISceneNode) -> None:
        """Follow a subtree that has a new parent, in the graph or outside it."""
        _for_all(self.update, _components_below(top))

    def leaving(self, top: ISceneNode) -> None:
        """Let go of a subtree that is about to lose its parent."""
        # A handler may add components to what is leaving.
        while top is not self.moving and (
            found := [each for each in _components_below(top) if id(each) in self._present]
        ):
            _for_all(self.forget, found)

    def update(self, component: Component) -> None:
        node = component._node
        if node is None or node._manager._presence is not self or not node._is_in_graph():
            self.forget(component)
        elif id(component) in self._present:
            _for_all(lambda system: system.reparented(component), self._systems)
        else:
            self._present[id(component)] = component
            _for_all(lambda system: system.joined(component), self._systems)

    def forget(self, component: Component) -> None:
        if self._present.pop(id(component), None) is not None:
            _for_all(lambda system: system.left(component), self._systems)


def _components_below(top: ISceneNode) -> list[Component]:
    return [component for node in top._subtree() for component in node._components]


def _for_all(call: Callable[..., None], items: Iterable[object]) -> None:
    """Make every call even if some raise, and then raise the first error."""
    first = None
    for item in items:
        try:
            call(item)
        except BaseException as error:
            first = first or error
    if first is not None:
        raise first
