"""Questions about a scene's graph that edits ask."""

import functools
import math
import re
import typing
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from irrpy import core, io, scene
from irrpy.apps.edit._snapshots import Owner

DIGITS = 9  # Rounding keeps 2.9999999999999996 out of the inspector and the file.


class Place(NamedTuple):
    """A parent, and an index among its children."""

    parent: scene.ISceneNode
    at: int


def subtree(top: scene.ISceneNode) -> Iterator[scene.ISceneNode]:
    """Yield a node and its descendants, depth first."""
    waiting = [top]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.getChildren())


def ancestors(node: scene.ISceneNode) -> Iterator[scene.ISceneNode]:
    """Yield a node's parent, and so on up to the root."""
    parent = node.getParent()
    while parent is not None:
        yield parent
        parent = parent.getParent()


def tops_of(nodes: Iterable[scene.ISceneNode]) -> list[scene.ISceneNode]:
    """Return each node once, without the root and those that lie under another of them."""
    chosen = {id(node): node for node in nodes if node.getParent() is not None}
    return [node for node in chosen.values() if not any(id(up) in chosen for up in ancestors(node))]


def places_of(nodes: Iterable[scene.ISceneNode]) -> list[Place]:
    """Return where nodes are. Each must have a parent."""
    indices: dict[int, int] = {}
    places = []
    for node in nodes:
        parent = node.getParent()
        assert parent is not None
        if id(node) not in indices:
            indices.update({id(child): at for at, child in enumerate(parent.getChildren())})
        places.append(Place(parent, indices[id(node)]))
    return places


def name_copies(copies: Iterable[scene.ISceneNode], root: scene.ISceneNode) -> None:
    """Number the copies that have names, so that a search by name still finds one node."""
    taken = {node.getName() for node in subtree(root)}
    numbers: dict[str, int] = {}
    for node in copies:
        if name := node.getName():
            stem = re.sub(r" \d+$", "", name)
            while name in taken:
                numbers[stem] = numbers.get(stem, 1) + 1
                name = f"{stem} {numbers[stem]}"
            taken.add(name)
            node.setName(name)


def transform_under(parent: scene.ISceneNode, node: scene.ISceneNode) -> dict[str, object]:
    """Return the attributes that keep a node where it is in the world, if it had another parent.

    A shear, which comes of turning under an uneven scale, cannot be kept.
    """
    inverse, old_parent = core.matrix4(), node.getParent()
    if not parent.getAbsoluteTransformation().getInverse(inverse):
        raise ValueError("the new parent has a scale of 0, so nothing under it can keep its place")
    local = inverse * node.getAbsoluteTransformation()
    if "matrix" in node.getAttributes() and isinstance(node, scene.IDummyTransformationSceneNode):
        return {"matrix": local}
    values: dict[str, object] = {"position": tidy(local.getTranslation())}
    assert old_parent is not None
    if _axes(old_parent.getAbsoluteTransformation()) != _axes(parent.getAbsoluteTransformation()):
        x, y, z = axes = [core.vector3df(axis) for axis in _axes(local)]
        scale = [
            math.copysign(axis.getLength(), old) for axis, old in zip(axes, node.getScale(), strict=True)
        ]
        if x.crossProduct(y).dotProduct(z) * math.prod(scale) < 0:
            scale[0] = -scale[0]
        turn = local * core.matrix4().setScale([1 / (each or 1) for each in scale])
        angles = [(angle + 180) % 360 - 180 for angle in turn.getRotationDegrees()]
        values |= {"rotation": tidy(angles), "scale": tidy(scale)}
    return {name: value for name, value in values.items() if name in node.getAttributes()}


def references_to(doomed: Sequence[Owner], root: scene.ISceneNode) -> Iterator[tuple[Owner, str, object]]:
    """Yield each attribute of something else that refers to one of `doomed`, with None in those places."""
    gone = set(map(id, doomed))
    for owner in owners_below(root):
        cls: type = type(owner)
        for attribute in _referring_attributes(cls):
            if id(owner) not in gone and _mentions(value := attribute.get(owner), gone):
                yield owner, attribute.name, _without(value, gone)


def owners_below(top: scene.ISceneNode) -> Iterator[Owner]:
    """Yield the nodes of a subtree, with their components and animators."""
    for node in subtree(top):
        yield node
        yield from node.getComponents()
        yield from node.getAnimators()


@functools.lru_cache(maxsize=256)
def _referring_attributes(cls: type[Owner]) -> list[io.Attribute[Any]]:
    return [each for each in cls.getAttributes().values() if _can_refer(each.type) and not each.isReadOnly()]


def _can_refer(kind: Any) -> bool:
    if parts := typing.get_args(kind):
        return any(map(_can_refer, parts))
    return isinstance(kind, type) and issubclass(
        kind, scene.ISceneNode | scene.Component | scene.ISceneNodeAnimator
    )


def _mentions(value: object, gone: set[int]) -> bool:
    if isinstance(value, list | tuple | dict):
        return any(_mentions(item, gone) for item in (value.values() if isinstance(value, dict) else value))
    return id(value) in gone


def _without(value: object, gone: set[int]) -> object:
    if isinstance(value, list | tuple):
        return [_without(item, gone) for item in value]
    if isinstance(value, dict):
        return {key: _without(item, gone) for key, item in value.items()}
    return None if id(value) in gone else value


def _axes(matrix: core.matrix4) -> list[tuple[float, float, float]]:
    return [(matrix[at], matrix[at + 1], matrix[at + 2]) for at in (0, 4, 8)]


def tidy(numbers: Iterable[float]) -> list[float]:
    """Return numbers without the noise of rounding."""
    return [round(number, DIGITS) + 0.0 for number in numbers]
