"""Reading shadow maps, as `backends/_shadows.py` describes it. All is in the camera's space."""

import itertools

import numpy as np

from irrpy.video.backends._shadows import LIFT, SLACK, inverse_view
from irrpy.video.backends._state import Environment
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import Op
from irrpy.video.backends.software._tracing import (
    Shaded,
    Value,
    across,
    down,
    maximum,
    minimum,
    pick,
    smooth,
    vector,
)
from irrpy.video.backends.software.shading._inputs import Inputs, MapShape
from irrpy.video.backends.software.shading._maths import cross, fraction, sign, unit


def way_to_eye(given: Inputs, point: Shaded) -> Shaded:
    """Return the unit way from a point in the camera's space."""
    return vector(0.0, 0.0, -sign(given.projection[2, 2])) if given.setting.is_parallel else unit(-point)


def unshadowed(given: Inputs, point: Shaded, position: Shaded) -> dict[int, Shaded]:
    """Return how much of each light that has a map reaches a fragment's point. `position` is its vertex's."""
    if not given.setting.shadow_maps:
        return {}
    ways = unit(across(point)), unit(down(point))
    face = unit(cross(*ways))
    face = face * pick(-(face @ way_to_eye(given, point)), -1.0, 1.0)
    pixel = (smooth(position[:2]) / smooth(position[3]) + 1) * given.viewport / 2
    noise = fraction(52.9829189 * fraction(pixel @ vector(0.06711056, 0.00583715)))
    shapes = enumerate(given.setting.shadow_maps)
    return {shape.light: _read(given, index, shape, point, face, ways, noise) for index, shape in shapes}


def _read(
    given: Inputs, index: int, shape: MapShape, point: Shaded, face: Shaded, ways: Shaded, noise: Shaded
) -> Shaded:
    def numbers(environment: Environment) -> list[float]:
        assert environment.shadows is not None
        map_ = environment.shadows.maps[index]
        to_world = inverse_view(environment.view)
        listed = [map_.reach, map_.fade, map_.side, map_.softness / max(shape.taps, 1)]
        for view in map_.views:
            listed += (to_world @ np.reshape(view.to_clip, (4, 4))).ravel().tolist()
            listed += view.left + map_.side / 2, view.top + map_.side / 2, view.texel
        return listed

    listed, point = given.uniform(numbers), vector(point, 1.0)
    (reach, fade, side, spacing), views = listed[:4], listed[4:].reshape(shape.views, -1)
    chosen, is_held = views[-1], 0.0
    for view in views[::-1]:
        x, y, _, w = point @ view[:16].reshape(4, 4)
        room = w * (reach - noise * fade) - maximum(abs(x), abs(y))
        chosen, is_held = pick(room, view, chosen), maximum(room, is_held)

    to_clip, middle, texel = chosen[:16].reshape(4, 4), chosen[16:18], chosen[18]
    at = point @ to_clip
    at = at + face * (LIFT * texel * at[3]) @ to_clip[:3]
    place, to_texels = at[:3] * (1 / at[3]), vector(0.5, -0.5) * side
    plane = cross(*(unit(moved[:3] - place * moved[3]) for moved in (way @ to_clip[:3] for way in ways)))
    slope = pick(abs(plane[2]) - 1e-12, -plane[:2] / (to_texels * plane[2]), 0.0)
    middle, depth, total = middle + place[:2] * to_texels, minimum(place[2], 1.0) - SLACK, 0.0
    for tap in itertools.product(range(-shape.taps, shape.taps + 1), repeat=2):
        offset, weight = (
            vector(tap) * spacing,
            np.prod(1 - np.abs(tap) / (shape.taps + 1)) / (shape.taps + 1) ** 2,
        )
        tested = *(middle + offset), depth + minimum(slope @ offset, 0.0)
        total += Value(Op.COMPARE, *tested, table=layout.SHADOW_ATLAS) * float(weight)
    return pick(is_held, total, 1.0)
