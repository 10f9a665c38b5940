"""Deep copies of subtrees, for `clone()` and for playing a scene.

A twin starts as a shallow copy, made without its constructor. Its `_finish_copy` then takes the references
and rows that it needs, and what a program's class added is copied by `Copier.value`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from irrpy.io._registry import is_stock
from irrpy.scene._field_copying import FieldCopier
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.collision._selectors import ITriangleSelector

if TYPE_CHECKING:
    from irrpy.scene._looks import Look
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode
    from irrpy.scene.particles._part import ParticlePart

T = TypeVar("T")
Part = TypeVar("Part", bound="ParticlePart")


def _with_helpers(manager: ISceneManager) -> tuple[object, ...]:
    return manager, manager._clock, manager._collision_manager, manager._parameters


class Copier(FieldCopier):
    """Makes one copy. References to what is copied lead to the twins, and others stay as they are."""

    def __init__(self, source: ISceneManager, manager: ISceneManager) -> None:
        self.manager, self.is_whole_scene = manager, False
        super().__init__(dict(zip(map(id, _with_helpers(source)), _with_helpers(manager), strict=True)))
        self._made: list[tuple[Any, Any]] = []  # Originals with their twins.

    def copy_subtree(self, top: ISceneNode, keep_uuids: bool, onto: ISceneNode | None = None) -> ISceneNode:
        """Return a twin of a node and its descendants, with one reference and no parent.

        `onto` is a node that stands in for that twin, and takes its transformation and all that it holds.
        """
        nodes, self.is_whole_scene = list(top._subtree()), onto is not None
        twins = [onto if onto and node is top else self._shallow(node) for node in nodes]
        self._twins[id(top)] = twins[0]
        for node, twin in zip(nodes, twins, strict=True):
            twin._take_row_like(node, self.manager, keep_uuids, is_new=twin is not onto)
            if node is not top:
                self._twins[id(node._parent)]._adopt(twin)
            if node._components:
                twin._components = tuple(map(self._shallow, node._components))
                for component in twin._components:
                    component._node = twin
        for original, twin in list(self._made):
            twin._finish_copy(original, self)
        try:
            self._copy_programs_part(nodes, twins)
        except BaseException:
            if onto is None:
                twins[0].drop()
            raise
        return twins[0]

    def _copy_programs_part(self, nodes: list[ISceneNode], twins: list[ISceneNode]) -> None:
        """Copy animators and fields, which may run a program's code."""
        for node, twin in zip(nodes, twins, strict=True):
            for animator in node._animators:
                self._add_animator(animator, twin)
        for original, twin in self._made:
            if not is_stock(type(twin)):
                self._copy_fields(original, twin)
            if "_unknown" in original.__dict__:  # What a file said of it, and its class does not declare.
                twin._unknown = original._unknown.copied(self)
        self._fill()

    def look(self, original: Look) -> Look:
        """Return the same look in the scene of the copy."""
        twin: Look | None = self._twins.get(id(original))
        if twin is None:
            twin = self._twins[id(original)] = self.manager._store.looks.get(
                original.mesh, original.materials, original.posed
            )
        return twin

    def part(self, original: Part) -> Part:
        """Return the twin of an emitter or an affector, and a reference to it."""
        twin: Part | None = self._twins.get(id(original))
        if twin is None:
            twin = self._shallow(original)
            twin._references = 0
            twin._finish_copy(original, self)
        twin._references += 1
        return twin

    def selector(self, original: ITriangleSelector) -> ITriangleSelector:
        """Return a selector that follows the twins of a selector's nodes, and a reference to it."""
        twin: ITriangleSelector | None = self._twins.get(id(original))
        if twin is None:
            twin = self._twins[id(original)] = original._following_twins(self)
        else:
            twin.grab()
        return twin

    def value(self, original: T) -> T:
        if isinstance(original, ITriangleSelector) and original._references:
            twin = self.selector(original)
            if twin is original:  # Shared, as a texture is, and so with no reference for the field.
                twin.drop()
            return twin  # type: ignore[return-value]
        return super().value(original)

    def _shallow(self, original: T) -> T:
        twin = object.__new__(type(original))
        twin.__dict__.update(original.__dict__)
        self._twins[id(original)] = twin
        self._made.append((original, twin))
        return twin

    def _add_animator(self, animator: ISceneNodeAnimator, node: ISceneNode) -> None:
        twin: ISceneNodeAnimator | None = self._twins.get(id(animator))
        if twin is not None:
            node.addAnimator(twin)
            return
        twin = self._twins[id(animator)] = animator.createClone(node, self.manager)
        twin._finish_copy(animator, self)
        node.addAnimator(twin)
        twin.drop()
        self._made.append((animator, twin))
