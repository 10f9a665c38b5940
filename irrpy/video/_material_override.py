"""`SOverrideMaterial`: fields that replace those of every material that is drawn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from irrpy.core._checks import as_bool, member_of
from irrpy.video._material import LiveMaterial, SMaterial, state_of
from irrpy.video._material_enums import E_MATERIAL_FLAG
from irrpy.video._material_fields import Field, changed_fields, whole_within
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState


class Override(NamedTuple):
    """The value of an `SOverrideMaterial`."""

    material: MaterialState = DEFAULT_MATERIAL
    flags: E_MATERIAL_FLAG = E_MATERIAL_FLAG(0)
    passes: int = 0
    enabled: bool = False

    def with_field(self, name: str, value: Any) -> Override:
        return self._replace(**{name: value})

    def applied_to(self, material: MaterialState) -> MaterialState:
        return material.with_fields_of(self.material, self.flags) if self.enabled else material


NO_OVERRIDE = Override()


class SOverrideMaterial:
    """Some fields of `Material`, to be drawn with in place of each material's own."""

    __slots__ = ("_state",)

    EnableFlags = Field("flags", member_of(E_MATERIAL_FLAG), "The fields that are replaced, joined by `|`.")
    EnablePasses = Field("passes", whole_within(0, 0xFFFF), "The passes of `drawAll` that it applies in.")
    Enabled = Field("enabled", as_bool, "Whether it applies now. `drawAll` sets this anew for each pass.")

    def __init__(self) -> None:
        self._state: Override = NO_OVERRIDE

    @property
    def Material(self) -> SMaterial:
        """The material that the fields come from, live."""
        return LiveMaterial(lambda: self._state.material, self._set_material)

    @Material.setter
    def Material(self, material: SMaterial) -> None:
        self._set_material(state_of(material))

    def apply(self, material: SMaterial) -> None:
        """Replace the chosen fields of a material, if `Enabled`."""
        material._state = self._state.applied_to(state_of(material))

    def _set_material(self, material: MaterialState) -> None:
        self._state = self._state._replace(material=material)

    def __repr__(self) -> str:
        fields = [f"Material={self.Material}", *changed_fields(self, SOverrideMaterial())]
        return f"SOverrideMaterial({', '.join(fields)})"


class LiveOverride(SOverrideMaterial):
    """An override whose value is kept by a driver."""

    __slots__ = ("_read", "_write")

    def __init__(self, read: Callable[[], Override], write: Callable[[Override], None]) -> None:
        self._read, self._write = read, write

    @property
    def _state(self) -> Override:
        return self._read()

    @_state.setter
    def _state(self, state: Override) -> None:
        self._write(state)
