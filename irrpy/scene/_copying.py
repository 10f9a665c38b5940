"""Deep copies of subtrees, for `clone()` and for playing a scene.

A twin starts as a shallow copy, made without its constructor. Its `_finish_copy` then takes the references
and rows that it needs, and what a program's class added is copied by `Copier.value`.
"""

from __future__ import annotations

import copy
import dataclasses
import enum
import types
from collections import deque
from typing import TYPE_CHECKING, Any, TypeVar

from irrpy.core._reference import IReferenceCounted
from irrpy.io._attribute_types import Referable, is_engine_value
from irrpy.scene._registry import is_stock
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.collision._selectors import ITriangleSelector

if TYPE_CHECKING:
    from irrpy.scene._looks import Look
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode

T = TypeVar("T")

_UNCHANGING = {type(None), bool, int, float, complex, str, bytes, range, types.FunctionType}
_SHARED = (IReferenceCounted, Referable, enum.Enum, type, types.ModuleType, types.BuiltinFunctionType)


class Copier:
    """Makes one copy. References to what is copied lead to the twins, and others stay as they are."""

    def __init__(self, source: ISceneManager, manager: ISceneManager) -> None:
        self.manager, self.is_whole_scene = manager, False
        self._twins: dict[int, Any] = {id(source): manager, id(source._clock): manager._clock}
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
        made = list(self._made)
        for original, twin in made:
            twin._finish_copy(original, self)
        for node, twin in zip(nodes, twins, strict=True):
            for animator in node._animators:
                self._add_animator(animator, twin)
        for original, twin in self._made:
            if not is_stock(type(twin)):
                self._copy_fields(original, twin)
        return twins[0]

    def twin(self, original: T) -> T:
        """Return the twin of a node or a component, or the original if it is not among those copied."""
        return self._twins.get(id(original), original)  # type: ignore[no-any-return]

    def look(self, original: Look) -> Look:
        """Return the same look in the scene of the copy."""
        twin: Look | None = self._twins.get(id(original))
        if twin is None:
            twin = self._twins[id(original)] = self.manager._store.looks.get(
                original.mesh, original.materials
            )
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
        """Return a deep copy of what a program keeps in a field."""
        if type(original) in _UNCHANGING:
            return original
        if isinstance(original, ITriangleSelector) and original._references:
            twin = self.selector(original)
            if twin is original:  # Shared, as a texture is, and so with no reference for the field.
                twin.drop()
            return twin  # type: ignore[return-value]
        if id(original) not in self._twins:
            self._twins[id(original)] = self._new_value(original)
            self._twins.setdefault(id(self._twins), []).append(original)  # As deepcopy does, to keep its id.
        return self._twins[id(original)]  # type: ignore[no-any-return]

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

    def _copy_fields(self, original: object, twin: object) -> None:
        """Copy each field that the twin still shares with its original."""
        fields = twin.__dict__
        for name, value in original.__dict__.items():
            if fields.get(name) is value:
                fields[name] = self.value(value)
        for slot in _slots_of(type(original)):
            if hasattr(original, slot):
                setattr(twin, slot, self.value(getattr(original, slot)))

    def _new_value(self, original: Any) -> Any:
        kind = type(original)
        if isinstance(original, _SHARED) or _belongs_to_program(original):
            return original
        if isinstance(original, types.MethodType):
            return types.MethodType(original.__func__, self.twin(original.__self__))
        if is_stock(kind):
            is_data = is_engine_value(kind) or dataclasses.is_dataclass(kind) or hasattr(kind, "dtype")
            return copy.deepcopy(original, self._twins) if is_data else original
        if kind in (tuple, frozenset) or (isinstance(original, tuple) and hasattr(kind, "_make")):
            return getattr(kind, "_make", kind)(map(self.value, original))
        try:
            if hasattr(kind, "__deepcopy__"):
                return copy.deepcopy(original, self._twins)
            twin = self._twins[id(original)] = copy.copy(original)
        except (TypeError, copy.Error):  # A file, a lock or a generator.
            return original
        if twin is not original:
            self._refill(original, twin)
        return twin

    def _refill(self, original: Any, twin: Any) -> None:
        if isinstance(original, dict):
            twin.clear()
            for key, item in original.items():
                twin[self.value(key)] = self.value(item)
        elif isinstance(original, list | set | deque):
            twin.clear()
            (twin.update if isinstance(twin, set) else twin.extend)(map(self.value, original))
        for name, value in getattr(original, "__dict__", {}).items():
            twin.__dict__[name] = self.value(value)
        for slot in _slots_of(type(original)):
            if hasattr(original, slot):
                object.__setattr__(twin, slot, self.value(getattr(original, slot)))


def _slots_of(kind: type) -> list[str]:
    return [
        name
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if isinstance(member, types.MemberDescriptorType)
    ]


def _belongs_to_program(value: object) -> bool:
    """Return whether an object holds a device, an app or the like, and so is no part of any scene."""
    return any(hasattr(type(field), "_is_program") for field in getattr(value, "__dict__", {}).values())
