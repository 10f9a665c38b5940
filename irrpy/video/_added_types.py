"""The material types that programs add.

A material is a value that belongs to no driver, so its type's number means one thing in the whole process.
"""

from __future__ import annotations

import functools
import itertools
import logging
import weakref
from typing import TYPE_CHECKING, Any

from irrpy.core._checks import as_member
from irrpy.video._material_enums import E_MATERIAL_TYPE, EMT_SOLID

if TYPE_CHECKING:
    from irrpy.video._material_state import MaterialState
    from irrpy.video.backends._state import DrawState

STOCK_TYPES = frozenset(E_MATERIAL_TYPE)
FIRST_SHADER = 24  # After Irrlicht's own types.

ADDED: weakref.WeakValueDictionary[int, AddedType] = weakref.WeakValueDictionary()
_stand_in_numbers = itertools.count(2 * E_MATERIAL_TYPE.EMT_METALLIC_ROUGHNESS)


class AddedType:
    """A type that has a name, and blends as its base does. As it is, it stands in for a missing shader."""

    def __init__(self, number: int, name: str, base: E_MATERIAL_TYPE) -> None:
        self.kind, self.name, self.base = _member(number), name, base
        ADDED[number] = self

    def state(self, material: MaterialState, of_base: DrawState) -> DrawState:
        """Return how a material of this type is drawn, given how it would be with the base type."""
        return of_base


@functools.cache
def _member(number: int) -> E_MATERIAL_TYPE:
    member = int.__new__(E_MATERIAL_TYPE, number)
    member._name_, member._value_ = f"shader{number}", number
    return member


def as_material_type(value: Any, name: str) -> E_MATERIAL_TYPE:
    """Accept a stock type, or one that has been added and whose device lives."""
    if type(value) in (int, E_MATERIAL_TYPE) and value not in STOCK_TYPES:
        return added_type(value, name).kind
    return as_member(value, E_MATERIAL_TYPE, name)


def added_type(kind: int, name: str = "a material's type") -> AddedType:
    if (added := ADDED.get(kind)) is None:
        raise ValueError(
            f"{name} is {int(kind)}, which is neither an E_MATERIAL_TYPE nor a shader of a living device: "
            "use what addHighLevelShaderMaterial() returns"
        )
    return added


def stock_type(kind: E_MATERIAL_TYPE) -> E_MATERIAL_TYPE:
    """Return a stock type itself, or the base of an added one."""
    if kind in STOCK_TYPES:
        return kind
    return added.base if (added := ADDED.get(kind)) else EMT_SOLID


def type_named(name: str, base: E_MATERIAL_TYPE) -> E_MATERIAL_TYPE:
    """Return the type of the newest shader of a name, or else a stand-in, which keeps the name for a save."""
    for added in reversed(list(ADDED.values())):
        if added.name == name and type(added) is not AddedType:
            return added.kind
    logging.getLogger("irrpy").warning(
        "no shader is named %r, so %s stands in: add and name it before loading", name, base.name
    )
    return _stand_in(name, stock_type(base)).kind


@functools.cache
def _stand_in(name: str, base: E_MATERIAL_TYPE) -> AddedType:
    return AddedType(next(_stand_in_numbers), name, base)
