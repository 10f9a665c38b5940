"""The lines of a script that generate or change something, as steps of staged shading.

Scripts speak in Quake's axes, and steps in the engine's. A line that cannot be read gives no step.
"""

from __future__ import annotations

import contextlib
import re
from typing import NamedTuple

from irrpy.video.backends._staged import STEP_NUMBERS, Color, Coordinates, Deform, Wave

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE | re.ASCII)
_LARGEST = 1e9
_GLINT_LIGHT = (-960, 96, 1980)  # The game's one light for highlights, the same in every level.
_PORTAL_RANGE = 256.0


class Step(NamedTuple):
    """A step, with its numbers."""

    kind: Deform | Coordinates | Color
    numbers: tuple[float, ...]

    @staticmethod
    def of(kind: Deform | Coordinates | Color, *numbers: float) -> Step:
        return Step(kind, (*numbers, *[0.0] * (STEP_NUMBERS - len(numbers))))


def numbers(words: list[str], count: int) -> tuple[float, ...]:
    """Return the first numbers, past any brackets, or raise ValueError. As in C, "0.5x" is 0.5."""
    bare = " ".join(words).replace("(", " ").replace(")", " ").split()
    found = [_NUMBER.match(word) for word in bare[:count]]
    values = tuple(float(match[0]) for match in found if match)
    if len(values) < count or any(abs(value) > _LARGEST for value in values):
        raise ValueError(words)
    return values


def _split(words: list[str]) -> tuple[str, list[str]]:
    return words[0].lower() if words else "", words[1:]


def _wave(kind: Deform | Coordinates | Color, words: list[str], extra: tuple[float, ...] = (0, 0, 0)) -> Step:
    form, rest = _split(words)
    return Step.of(kind, *numbers(rest, 4), *extra, Wave.__members__.get(form.upper(), Wave.SIN))


def deform_step(words: list[str]) -> Step | None:
    """Read the arguments of deformVertexes."""
    with contextlib.suppress(ValueError):
        match _split(words):
            case "wave", rest:
                return _wave(Deform.SWELL, rest[1:], (1 / (numbers(rest, 1)[0] or 0.01), 0, 0))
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
    return None


def coordinate_source(words: list[str], is_lightmap: bool) -> tuple[Step, ...]:
    """Read the arguments of tcGen."""
    with contextlib.suppress(ValueError):
        match _split(words):
            case "base" | "texture", _:
                return ()
            case "lightmap", _:
                is_lightmap = True
            case "environment", _:
                return (Step.of(Coordinates.REFLECTION),)
            case "vector", rest:
                ux, uy, uz, vx, vy, vz = numbers(rest, 6)
                return (Step.of(Coordinates.PROJECT, ux, uz, uy, 0, vx, vz, vy),)
    return (Step.of(Coordinates.SECOND_PAIR),) if is_lightmap else ()


def coordinate_step(words: list[str]) -> Step | None:
    """Read the arguments of tcMod."""
    with contextlib.suppress(ValueError):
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
    return None


def color_step(words: list[str]) -> tuple[tuple[float, ...], float, Step | None]:
    """Read the arguments of rgbGen: a constant, a factor for the vertex's colour, and a step."""
    with contextlib.suppress(ValueError):
        match _split(words):
            case "vertex" | "exactvertex" | "lightingdiffuse", _:
                return (0, 0, 0), 1, None
            case "oneminusvertex", _:
                return (1, 1, 1), -1, None
            case "oneminusentity", _:
                return (0, 0, 0), 0, None
            case "const", rest:
                return tuple(min(max(value, 0), 1) for value in numbers(rest, 3)), 0, None
            case "wave", rest:
                return (1, 1, 1), 0, _wave(Color.RGB_WAVE, rest)
    return (1, 1, 1), 0, None


def alpha_step(words: list[str]) -> tuple[float, float, Step | None]:
    """Read the arguments of alphaGen: a constant, a factor for the vertex's alpha, and a step."""
    with contextlib.suppress(ValueError):
        match _split(words):
            case "vertex", _:
                return 0, 1, None
            case "oneminusvertex", _:
                return 1, -1, None
            case "oneminusentity", _:
                return 0, 0, None
            case "const", rest:
                return min(max(numbers(rest, 1)[0], 0), 1), 0, None
            case "wave", rest:
                return 1, 0, _wave(Color.ALPHA_WAVE, rest)
            case "lightingspecular", _:
                return 1, 0, Step.of(Color.GLINT, *_GLINT_LIGHT)
            case "portal", rest:
                return 1, 0, Step.of(Color.REMOTENESS, max(numbers(rest, 1)[0], 1) if rest else _PORTAL_RANGE)
    return 1, 0, None
