"""Elements in an `IAttributes`, under the names that Irrlicht's GUI files have for their attributes."""

import typing
from typing import Any

from irrpy.core._vector2d import vector2di
from irrpy.gui._enums import EGUI_ALIGNMENT
from irrpy.gui._files._irrlicht_names import ALIGNMENTS, COMMON, NAMES, SIDES
from irrpy.io._attribute_types import without_none
from irrpy.io._attributes import declared_by
from irrpy.io._exchange._bindings import Binding
from irrpy.io._exchange._list import IAttributes
from irrpy.io._registry import is_stock, name_of

_ALIGNMENTS = tuple(ALIGNMENTS)


class _Side(Binding):
    """One of an element's four alignments."""

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        super().put(out, value[SIDES.index(self.name)], owner)

    def take(self, given: IAttributes, old: Any, owner: Any) -> Any:
        at = SIDES.index(self.name)
        return *old[:at], super().take(given, old[at], owner), *old[at + 1 :]


class _Rectangle(Binding):
    """An element that is sized by its content has none of its own."""

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        super().put(out, owner.getRelativePosition() if value is None else value, owner)


def irrlicht_bindings(cls: type) -> dict[str, list[Binding]]:
    """Return, by its attributes, the names that Irrlicht has for the bases of an element."""
    declared, names = declared_by(cls), dict(COMMON)
    for base in filter(is_stock, reversed(cls.__mro__)):
        names |= NAMES.get(name_of(base), {})
    named = {key: [_bound(name, declared[key].type)] for name, key in names.items() if key in declared}
    if "rectangle" in named:
        named["rectangle"] = [_Rectangle("Rect", declared["rectangle"].type)]
    named["alignment"] = [_Side(side, EGUI_ALIGNMENT, "enum", _ALIGNMENTS) for side in SIDES]
    return named


def _bound(name: str, kind: Any) -> Binding:
    if kind is EGUI_ALIGNMENT:
        return Binding(name, kind, "enum", _ALIGNMENTS)
    return Binding(name, vector2di if typing.get_args(without_none(kind)) == (int, int) else kind)
