"""`SLight`."""

import dataclasses
import math
from collections.abc import Callable
from typing import Any

from irrpy.core._checks import as_bool, as_finite, member_of
from irrpy.core._coerce import as_xyz
from irrpy.core._vector3d import vector3df
from irrpy.video._color import SColorf, as_rgba_floats
from irrpy.video._enums import E_LIGHT_TYPE
from irrpy.video.backends._state import Light, Rgb


def _as_color(value: Any, name: str) -> SColorf:
    return SColorf(*as_rgba_floats(value, name))


def _as_vector(value: Any, name: str) -> vector3df:
    return vector3df(*as_xyz(value, name))


_CHECKS: dict[str, Callable[[Any, str], object]] = {
    **dict.fromkeys(("AmbientColor", "DiffuseColor", "SpecularColor"), _as_color),
    **dict.fromkeys(("Attenuation", "Position", "Direction"), _as_vector),
    **dict.fromkeys(("OuterCone", "InnerCone", "Falloff", "Radius"), as_finite),
    "Type": member_of(E_LIGHT_TYPE),
    "CastShadows": as_bool,
}


@dataclasses.dataclass(slots=True)
class SLight:
    """A point, spot or directional light.

    At distance d its strength is 1 / (X + Y d + Z d²), with X, Y and Z from `Attenuation`. A spot
    reaches `OuterCone` degrees from its `Direction`, and fades as that angle's cosine to the power of
    `Falloff`. A light node sets `Position` and `Direction` from its own transformation.
    """

    AmbientColor: SColorf = dataclasses.field(default_factory=lambda: SColorf(0.0, 0.0, 0.0))
    DiffuseColor: SColorf = dataclasses.field(default_factory=lambda: SColorf(1.0, 1.0, 1.0))
    SpecularColor: SColorf = dataclasses.field(default_factory=lambda: SColorf(1.0, 1.0, 1.0))
    Attenuation: vector3df = dataclasses.field(default_factory=lambda: vector3df(1.0, 0.0, 0.0))
    OuterCone: float = 45.0
    InnerCone: float = 0.0
    Falloff: float = 2.0
    Position: vector3df = dataclasses.field(default_factory=vector3df)
    Direction: vector3df = dataclasses.field(default_factory=lambda: vector3df(0.0, 0.0, 1.0))
    Radius: float = 100.0
    Type: E_LIGHT_TYPE = E_LIGHT_TYPE.ELT_POINT
    CastShadows: bool = True

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, _CHECKS[name](value, name) if name in _CHECKS else value)


def as_light(value: object) -> SLight:
    """Accept an `SLight`."""
    if not isinstance(value, SLight):
        raise TypeError(f"light must be an SLight, not {type(value).__name__}")
    return value


def _rgb(color: SColorf) -> Rgb:
    return color.r, color.g, color.b


def freeze(light: SLight) -> Light:
    """Return the light's present value, as back ends take it."""
    x, y, z = as_xyz(light.Direction, "Direction")
    length = math.hypot(x, y, z) or 1.0
    return Light(
        light.Type,
        as_xyz(light.Position, "Position"),
        (x / length, y / length, z / length),
        _rgb(light.AmbientColor),
        _rgb(light.DiffuseColor),
        _rgb(light.SpecularColor),
        as_xyz(light.Attenuation, "Attenuation"),
        light.OuterCone,
        light.Falloff,
        light.InnerCone,
        light.Radius,
        light.CastShadows,
    )


def thaw(light: Light) -> SLight:
    """Return a new `SLight` that would freeze to the given value."""
    return SLight(
        AmbientColor=SColorf(*light.ambient),
        DiffuseColor=SColorf(*light.diffuse),
        SpecularColor=SColorf(*light.specular),
        Attenuation=vector3df(*light.attenuation),
        OuterCone=light.cone_degrees,
        InnerCone=light.inner_cone_degrees,
        Falloff=light.falloff,
        Position=vector3df(*light.position),
        Direction=vector3df(*light.direction),
        Radius=light.radius,
        Type=light.kind,
        CastShadows=light.casts_shadows,
    )
