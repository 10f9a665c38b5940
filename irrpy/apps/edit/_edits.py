"""The kinds of edit. Undo brings back the very objects, so UUIDs and references to them need no care."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

import irrpy as irr
from irrpy import scene
from irrpy.apps.edit._graph import Place, subtree
from irrpy.apps.edit._snapshots import Owner, Snapshot

T = TypeVar("T")


class AttributeChange:
    """Sets an attribute, or raises and changes nothing."""

    weight = 1

    def __init__(self, owner: Owner, name: str, value: object) -> None:
        attribute = owner.getAttributes().get(name)
        if attribute is None or attribute.isReadOnly():
            raise ValueError(f"a {type(owner).__name__} has no attribute {name!r} that can be set")
        self.changes_structure = name == "name" and isinstance(owner, scene.ISceneNode)
        self._before = Snapshot(owner, name)
        try:
            attribute.set(owner, value)
        except BaseException:
            self._before.restore()  # An OnAttributeChanged raises when the value is in place already.
            self._before.release()
            raise
        self.after = Snapshot(owner, name)
        self.subject = id(owner), self._before.is_whole

    def is_void(self) -> bool:
        """Return whether all is as it was."""
        return self._before.equals(self.after)

    def absorb(self, later: "AttributeChange") -> None:
        """End where a later change of the same subject does, and release that."""
        self.after, later.after = later.after, self.after
        self.changes_structure |= later.changes_structure
        later.release()

    def kept(self) -> Iterable[object]:
        """Return the emitters and the like among the values."""
        return *self._before.held, *self.after.held

    def undo(self) -> None:
        """Bring back the old values."""
        self._before.restore()

    def redo(self) -> None:
        """Bring back the new values."""
        self.after.restore()

    def release(self) -> None:
        """Let go of both."""
        self._before.release()
        self.after.release()


class Switch(Generic[T]):
    """An edit between two states, either of which a function can bring about. It grabs `held`."""

    changes_structure = True

    def __init__(
        self,
        apply: Callable[[T], object],
        before: T,
        after: T,
        held: Iterable[irr.IReferenceCounted | None] = (),
        weight: int = 1,
    ) -> None:
        self._apply, self._before, self._after, self.weight = apply, before, after, weight
        self._held = [each for each in held if each is not None]
        for each in self._held:
            each.grab()

    def kept(self) -> Iterable[object]:
        """Return what is held, and the components of either state, which need no grab."""
        states = (state for state in (self._before, self._after) if isinstance(state, list))
        return *self._held, *(each for state in states for each in state if isinstance(each, scene.Component))

    def undo(self) -> None:
        """Bring about the first state."""
        self._apply(self._before)

    def redo(self) -> None:
        """Bring about the second."""
        self._apply(self._after)

    def release(self) -> None:
        """Drop what was grabbed."""
        while self._held:
            self._held.pop().drop()


def move(
    nodes: Sequence[scene.ISceneNode], before: Sequence[Place | None], after: Sequence[Place | None]
) -> Switch[Any]:
    """Return an edit of where nodes are in the graph. None is outside it."""
    weight = len(nodes) if before[0] and after[0] else sum(1 for node in nodes for _ in subtree(node))
    return Switch(lambda places: _arrange(nodes, places), before, after, nodes, weight)


def change_components(node: scene.ISceneNode, components: list[scene.Component]) -> Switch[Any]:
    """Return an edit that gives a node these components."""

    def apply(wanted: list[scene.Component]) -> None:
        _replace(node.getComponents(), wanted, node.removeComponent, node.addComponent)

    return Switch(apply, node.getComponents(), components)


def change_animators(node: scene.ISceneNode, animators: list[scene.ISceneNodeAnimator]) -> Switch[Any]:
    """Return an edit that gives a node these animators."""

    def apply(wanted: list[scene.ISceneNodeAnimator]) -> None:
        _replace(node.getAnimators(), wanted, node.removeAnimator, node.addAnimator)

    return Switch(apply, node.getAnimators(), animators, [*node.getAnimators(), *animators])


def change_camera(
    manager: scene.ISceneManager, old: scene.ICameraSceneNode | None, new: scene.ICameraSceneNode | None
) -> Switch[Any]:
    """Return an edit of which camera is active."""
    return Switch(manager.setActiveCamera, old, new, (old, new))


def _arrange(nodes: Sequence[scene.ISceneNode], places: Sequence[Place | None]) -> None:
    arrivals: dict[int, tuple[scene.ISceneNode, dict[int, scene.ISceneNode]]] = {}
    for node, place in zip(nodes, places, strict=True):
        if place is None:
            node.remove()
        else:
            arrivals.setdefault(id(place.parent), (place.parent, {}))[1][place.at] = node
    moving = set(map(id, nodes))
    for parent, by_index in arrivals.values():
        children = [child for child in parent.getChildren() if id(child) not in moving]
        for index in sorted(by_index):
            children.insert(index, by_index[index])
        for child in children[min(by_index) :]:  # A node can only be added last.
            parent.addChild(child)


def _replace(
    present: list[T], wanted: list[T], remove: Callable[[T], object], add: Callable[[T], object]
) -> None:
    """Parts can only be added last. Those that can stay do, since in play a removal destroys a script."""
    kept = 0
    for part in present:
        if kept < len(wanted) and part is wanted[kept]:
            kept += 1
        else:
            remove(part)
    for part in wanted[kept:]:
        add(part)
