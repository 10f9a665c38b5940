"""A program for each kind of draw, traced when it is first met."""

import functools
from array import array

from irrpy.core._errors import ShaderError
from irrpy.video.backends._custom import Custom
from irrpy.video.backends._ids import FAINTEST
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._staged import Staged
from irrpy.video.backends._state import Classic, Environment, Shading
from irrpy.video.backends.software._compiler import Code
from irrpy.video.backends.software._tracing import maximum, minimum, smooth, vector
from irrpy.video.backends.software.shading._classic import classic
from irrpy.video.backends.software.shading._figures import figures
from irrpy.video.backends.software.shading._inputs import Inputs, Kind, Surface
from irrpy.video.backends.software.shading._physical import physical
from irrpy.video.backends.software.shading._staged import staged

_MOST_PROGRAMS = 512  # Each mix of lights, fog and samplers has its own, so a long game meets ever new ones.


def reads_lights(shading: Shading) -> bool:
    if isinstance(shading, Classic):
        return shading.lit or shading.has_relief
    return isinstance(shading, MetallicRoughness) and shading.lit


class Program:
    """The code for a kind of draw, and the means to find its numbers in an environment."""

    def __init__(self, kind: Kind, example: Environment) -> None:
        given = Inputs(kind, example)
        position, point, color, keep = _surface(kind.shading, given)
        tests = [] if keep is None else [keep]
        planes = given.uniform(lambda environment: sum(environment.clip_planes, ())).reshape(-1, 4)
        tests += [smooth(vector(point, 1.0) @ plane) for plane in planes]
        if any(kind.strength_channels):
            tests.append(functools.reduce(maximum, color * kind.strength_channels) - FAINTEST)
        self.code = Code(
            position, color if kind.colored else None, functools.reduce(minimum, tests) if tests else None
        )
        self._getters = given.getters

    def numbers(self, environment: Environment, viewport_size: tuple[int, int]) -> "array[float]":
        numbers = array("f", viewport_size)
        for getter in self._getters:
            numbers.extend(getter(environment))
        return numbers


def _surface(shading: Shading, given: Inputs) -> Surface:
    if isinstance(shading, Classic):
        return classic(shading, given)
    if isinstance(shading, MetallicRoughness):
        return physical(shading, given)
    if isinstance(shading, Custom):
        raise ShaderError("the software rasteriser runs no shaders: draw this material with EDT_OPENGL")
    return staged(shading, given) if isinstance(shading, Staged) else figures(given)


@functools.lru_cache(_MOST_PROGRAMS)
def _slot(kind: Kind) -> list[Program]:
    return []


def program_for(kind: Kind, environment: Environment) -> Program:
    """Return a program, which belongs to no device. Those that were used last are kept."""
    slot = _slot(kind)
    if not slot:
        slot.append(Program(kind, environment))
    return slot[0]
