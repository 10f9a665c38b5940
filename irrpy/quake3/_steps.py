"""The lines of a script that generate or change something, as steps of staged shading.

Scripts speak in Quake's axes, and steps in the engine's. A line that cannot be read raises ValueError.
"""

from __future__ import annotations

from typing import NamedTuple

from irrpy.quake3._shaders import numbers
from irrpy.video.backends._staged import STEP_NUMBERS, Color, Coordinates, Deform, Wave

_GLINT_LIGHT = (-960, 96, 1980)  # The game's one light for highlights, the same in every level.
_PORTAL_RANGE = 256.0


class Step(NamedTuple):
    """A step, with its numbers."""

    kind: Deform | Coordinates | Color
    numbers: tuple[float, ...]

    @staticmethod
    def of(kind: Deform | Coordinates | Color, *numbers: float) -> Step:
        return Step(kind, (*numbers, *[0.0] * (STEP_NUMBERS - len(numbers))))


class Shade(NamedTuple):
    """A colour or an alpha: a constant, plus a multiple of the vertex's, and then perhaps a step."""

    constant: tuple[float, ...]
    of_vertex: float = 0
    step: Step | None = None


WHITE, OPAQUE_ALPHA, VERTEX_ALPHA = Shade((1, 1, 1)), Shade((1,)), Shade((0,), 1)


def _split(words: list[str]) -> tuple[str, list[str]]:
    return words[0].lower() if words else "", words[1:]


def _wave(kind: Deform | Coordinates | Color, words: list[str], extra: tuple[float, ...] = (0, 0, 0)) -> Step:
    form, rest = _split(words)
    return Step.of(kind, *numbers(rest, 4), *extra, Wave.__members__.get(form.upper(), Wave.SIN))


def deform_step(words: list[str]) -> Step:
    """Read the arguments of deformVertexes."""
    match _split(words):
        case "wave", rest:
            (length,) = numbers(rest, 1)
            return _wave(Deform.SWELL, rest[1:], (1 / length if abs(length) > 1e-9 else 100, 0, 0))
        case "move", rest:
            x, y, z = numbers(rest, 3)
            return _wave(Deform.MOVE, rest[3:], (x, z, y))
        case "bulge", rest:
            return Step.of(Deform.BULGE, *numbers(rest, 3))
        case "normal", rest:
            return Step.of(Deform.RIPPLE, *numbers(rest, 2))
        case "autosprite", _:
            return Step.of(Deform.FACE_CAMERA)
        case "autosprite2", _:
            return Step.of(Deform.PIVOT_TO_CAMERA)
    raise ValueError(words)


def coordinate_source(words: list[str]) -> tuple[Step, ...]:
    """Read the arguments of tcGen."""
    match _split(words):
        case "base" | "texture", _:
            return ()
        case "lightmap", _:
            return (Step.of(Coordinates.SECOND_PAIR),)
        case "environment", _:
            return (Step.of(Coordinates.REFLECTION),)
        case "vector", rest:
            ux, uy, uz, vx, vy, vz = numbers(rest, 6)
            return (Step.of(Coordinates.PROJECT, ux, uz, uy, 0, vx, vz, vy),)
    raise ValueError(words)


def coordinate_step(words: list[str]) -> Step:
    """Read the arguments of tcMod."""
    match _split(words):
        case "scroll", rest:
            u, v = numbers(rest, 2)
            return Step.of(Coordinates.TRANSFORM, 1, 0, 0, u, 0, 1, 0, v)
        case "scale", rest:
            u, v = numbers(rest, 2)
            return Step.of(Coordinates.TRANSFORM, u, 0, 0, 0, 0, v)
        case "transform", rest:
            uu, uv, vu, vv, u, v = numbers(rest, 6)
            return Step.of(Coordinates.TRANSFORM, uu, vu, u, 0, uv, vv, v)
        case "rotate", rest:
            return Step.of(Coordinates.ROTATE, -numbers(rest, 1)[0] / 360)
        case "stretch", rest:
            return _wave(Coordinates.STRETCH, rest)
        case "turb", rest:  # Some scripts name a wave, which the game reads as a base of 0.
            named = rest[:1] and rest[0].upper() in Wave.__members__
            return Step.of(Coordinates.TURBULENCE, *numbers(["0", *rest[1:]] if named else rest, 4))
    raise ValueError(words)


def color_shade(words: list[str]) -> Shade:
    """Read the arguments of rgbGen."""
    match _split(words):
        case "identity" | "identitylighting" | "entity", _:
            return WHITE
        case "vertex" | "exactvertex" | "lightingdiffuse", _:
            return Shade((0, 0, 0), 1)
        case "oneminusvertex", _:
            return Shade((1, 1, 1), -1)
        case "oneminusentity", _:
            return Shade((0, 0, 0))
        case "const", rest:
            return Shade(_fractions(rest, 3))
        case "wave", rest:
            return WHITE._replace(step=_wave(Color.RGB_WAVE, rest))
    raise ValueError(words)


def alpha_shade(words: list[str]) -> Shade:
    """Read the arguments of alphaGen."""
    match _split(words):
        case "identity" | "entity", _:
            return OPAQUE_ALPHA
        case "vertex", _:
            return VERTEX_ALPHA
        case "oneminusvertex", _:
            return Shade((1,), -1)
        case "oneminusentity", _:
            return Shade((0,))
        case "const", rest:
            return Shade(_fractions(rest, 1))
        case "wave", rest:
            return OPAQUE_ALPHA._replace(step=_wave(Color.ALPHA_WAVE, rest))
        case "lightingspecular", _:
            return OPAQUE_ALPHA._replace(step=Step.of(Color.GLINT, *_GLINT_LIGHT))
        case "portal", rest:
            reach = max(numbers(rest, 1)[0], 1) if rest else _PORTAL_RANGE
            return OPAQUE_ALPHA._replace(step=Step.of(Color.REMOTENESS, reach))
    raise ValueError(words)


def _fractions(words: list[str], count: int) -> tuple[float, ...]:
    return tuple(min(max(value, 0), 1) for value in numbers(words, count))
