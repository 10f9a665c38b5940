"""Shading in stages. `backends/_staged.py` says what each step's numbers mean."""

import itertools
import math
from collections.abc import Iterator

from irrpy.video import _material_enums as enums
from irrpy.video.backends._staged import (
    REPLACE,
    STEP_NUMBERS,
    AlphaTest,
    Color,
    Coordinates,
    Deform,
    Fogging,
    Staged,
)
from irrpy.video.backends.software._tracing import Shaded, floor, maximum, minimum, pick, root, smooth, vector
from irrpy.video.backends.software.shading._inputs import Inputs, Surface
from irrpy.video.backends.software.shading._maths import (
    choose,
    clamp,
    cofactors,
    cross,
    fraction,
    length,
    mix,
    reflect,
    sine_of_turns,
    unit,
)
from irrpy.video.backends.software.shading._sampling import sample

_UNDER_HALF = 0.5 - 2**-20


def staged(shading: Staged, given: Inputs) -> Surface:
    vertex, textures = _Vertex(given), itertools.count()
    for deform in shading.deforms:
        vertex.deform(deform)
    rgb, layer, keep = vector(0.0, 0.0, 0.0), vector([1.0] * 4), None
    for number, stage in enumerate(shading.stages):
        layer, uv, color = vector([1.0] * 4), given.uv, vector([1.0] * 4)
        if stage.textured:
            for step in stage.coordinates:
                uv = vertex.coordinates(step, uv)
            layer = sample(given, next(textures), smooth(uv))
        for tint in stage.colors:
            color = vertex.color(tint, color)
        layer = layer * smooth(color)
        source, destination = (_factor(factor, layer, rgb) for factor in stage.blend)
        blended = (
            layer[:3] if stage.blend == REPLACE else minimum(layer[:3] * source + rgb * destination, 1.0)
        )
        passes = _passes(stage.test, layer[3])
        if not number and stage.test != AlphaTest.ALL:
            keep, passes = passes, 1.0
        rgb = pick(passes, blended, rgb)

    fog, thickness = given.constants(0, 3), _thickness(smooth(vertex.fog_path()))
    rgb = mix(rgb, fog, thickness) if shading.fogging == Fogging.OVER else rgb
    color = vector(rgb, layer[3] if shading.keeps_alpha else 1.0)
    point, _, position = given.placed(vertex.point)
    if shading.at_infinity:
        way = given.world[:, :3] @ vertex.point @ given.view[:3, :3]
        position = (vector(way, 1.0) @ given.projection)[[0, 1, 3, 3]]
    return Surface(
        position, point, vector(fog, thickness) if shading.fogging == Fogging.ONLY else color, keep
    )


def _factor(factor: enums.E_BLEND_FACTOR, layer: Shaded, beneath: Shaded) -> Shaded:
    name = factor.name.removeprefix("EBF_")
    plain = {"ZERO": 0.0, "ONE": 1.0, "SRC_COLOR": layer[:3], "SRC_ALPHA": layer[3], "DST_COLOR": beneath}
    return plain[name] if name in plain else 1 - plain[name.removeprefix("ONE_MINUS_")]


def _passes(test: AlphaTest, alpha: Shaded) -> Shaded:
    return {AlphaTest.GT0: alpha, AlphaTest.LT128: 0.5 - alpha, AlphaTest.GE128: alpha - _UNDER_HALF}.get(
        test, 1.0
    )


def _thickness(fog_path: Shaded) -> Shaded:
    return root(clamp(fog_path[0] * fog_path[1]))


def _noise(x: Shaded) -> Shaded:
    knots = 256 * fraction((vector(0.0, 1.0) + floor(x)) / 256)
    before, after = fraction(sine_of_turns(knots * (12.9898 / math.tau)) * 437.585)
    return 2 * mix(before, after, fraction(x)) - 1


class _Vertex:
    """A vertex in the model's space, which each step in turn changes or asks about."""

    def __init__(self, given: Inputs) -> None:
        self._given, self._seconds = given, given.seconds
        self._numbers: Iterator[Shaded] = (
            given.constants(first, STEP_NUMBERS).reshape(2, 4)
            for first in itertools.count(STEP_NUMBERS, STEP_NUMBERS)
        )
        self.point, self._facing = given.position, given.normal
        turned, determinant = cofactors(given.view[:3, :3].T @ given.world[:, :3])
        axes = turned * (1 / determinant)  # The camera's.
        self._eye = -given.placed(vector(0.0, 0.0, 0.0))[1] @ axes
        self._right, self._up, self._forward = map(unit, axes)

    def deform(self, step: Deform) -> None:
        (a, b), normal = next(self._numbers), self._given.normal
        match step:
            case Deform.SWELL:
                self.point = self.point + self._facing * self._wave(a, b, sum(self.point) * b[0])
            case Deform.MOVE:
                self.point = self.point + b[:3] * self._wave(a, b)
            case Deform.BULGE:
                turns = (self._given.uv[0] * a[0] + self._seconds * a[2]) / math.tau
                self.point = self.point + self._facing * (a[1] * sine_of_turns(turns))
            case Deform.RIPPLE:
                at = self.point @ vector(0.98, 1.37, 0.61) + self._seconds * a[1]
                self._facing = unit(
                    self._facing + vector([_noise(at + 100 * axis) for axis in range(3)]) * a[0]
                )
            case Deform.FACE_CAMERA:
                self.point = self.point + self._right * normal[0] + self._up * normal[1]
                self._facing = -self._forward
            case Deform.PIVOT_TO_CAMERA:
                self.point = self.point + unit(cross(self._forward, normal)) * length(normal)
                self._facing = -self._forward

    def coordinates(self, step: Coordinates, uv: Shaded) -> Shaded:
        a, b = rows = next(self._numbers)
        match step:
            case Coordinates.SECOND_PAIR:
                return self._given.second_uv
            case Coordinates.REFLECTION:
                return reflect(unit(self.point - self._eye), self._facing)[[2, 1]] * vector(0.5, -0.5) + 0.5
            case Coordinates.PROJECT:
                return rows[:, :3] @ self.point
            case Coordinates.TRANSFORM:
                return rows[:, :3] @ vector(uv, 1.0) + fraction(rows[:, 3] * self._seconds)
            case Coordinates.ROTATE:
                sine, cosine = sine_of_turns(vector(0.0, 0.25) + fraction(a[0] * self._seconds))
                return vector(cosine, -sine, sine, cosine).reshape(2, 2) @ (uv - 0.5) + 0.5
            case Coordinates.STRETCH:
                size = self._wave(a, b)
                return (uv - 0.5) / pick(abs(size) - 1e-4, size, 1e-4) + 0.5
            case Coordinates.TURBULENCE:
                x, y, z = self.point
                return uv + sine_of_turns(vector(x + y, z) / 1024 + (a[2] + self._seconds * a[3])) * a[1]

    def color(self, step: Color, color: Shaded) -> Shaded:
        a, b = next(self._numbers)
        match step:
            case Color.TINT:
                return a + b * self._given.color
            case Color.RGB_WAVE:
                return vector([clamp(self._wave(a, b))] * 3, color[3])
            case Color.ALPHA_WAVE:
                return vector(color[:3], clamp(self._wave(a, b)))
            case Color.GLINT:
                toward = clamp(reflect(unit(self.point - a[:3]), self._facing) @ unit(self._eye - self.point))
                return vector(color[:3], toward * toward * (toward * toward))
            case Color.REMOTENESS:
                return vector(color[:3], minimum(length(self.point - self._eye) / a[0], 1.0))
            case Color.FADE_IN_FOG:
                return color * (1 - a * _thickness(self.fog_path()))

    def fog_path(self) -> Shaded:
        """Return the line of sight as a part of the depth that hides everything, and its share in the fog."""
        scale, plane = self._given.constants(3, 1)[0], self._given.constants(4, 4)
        below, eye_below = vector(self.point, 1.0) @ plane, vector(self._eye, 1.0) @ plane
        from_outside = pick(1 - below, 0.0, below / maximum(below - eye_below, 1e-9))
        share = pick(-eye_below, from_outside, pick(-0.1 - below, 0.0, 1.0))
        return vector((self.point - self._eye) @ self._forward * scale, share)

    def _wave(self, a: Shaded, b: Shaded, delay: Shaded = 0.0) -> Shaded:
        cycles = a[2] + self._seconds * a[3] + delay
        part = fraction(cycles)
        triangle, square = 1 - abs(4 * fraction(part + 0.25) - 2), pick(0.5 - part, 1.0, -1.0)
        shapes = sine_of_turns(part), triangle, square, part, 1 - part, _noise(cycles)
        return a[0] + a[1] * choose(b[3], shapes)
