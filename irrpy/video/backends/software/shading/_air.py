"""Fog."""

import math

from irrpy.video._enums import EFT_FOG_EXP, EFT_FOG_LINEAR
from irrpy.video.backends._state import Environment
from irrpy.video.backends.software._tracing import Shaded, minimum
from irrpy.video.backends.software.shading._inputs import Inputs
from irrpy.video.backends.software.shading._maths import clamp, exp2, length, mix


def fog_distance(given: Inputs, seen: Shaded) -> Shaded:
    return length(seen) if given.setting.fog_is_radial else seen[2]


def fogged(given: Inputs, rgb: Shaded, distance: Shaded) -> Shaded:
    numbers = given.uniform(_numbers)
    color, (end, steepness, density) = numbers[:3], numbers[3:]
    if given.setting.fog == EFT_FOG_LINEAR:
        clearness = (end - abs(distance)) * steepness
    else:
        thickness = density * abs(distance)
        clearness = exp2(
            thickness * (1 if given.setting.fog == EFT_FOG_EXP else thickness) * -math.log2(math.e)
        )
    return mix(color, minimum(rgb, 1.0), clamp(clearness))


def _numbers(environment: Environment) -> tuple[float, ...]:
    fog = environment.fog
    return *fog.color, fog.end, fog.steepness, fog.density
