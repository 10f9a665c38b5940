"""What shaders that read shadow maps are told. They test for the macro `SHADOW_MAPS`."""

import math
from pathlib import Path

import numpy as np

from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._shadows import LIFT, MAX_VIEWS, SLACK, Shadows, inverse_view
from irrpy.video.backends._state import Classic, Environment, Shading
from irrpy.video.backends.opengl._rigs import SHAPES_UNIT, TABLE_UNIT

ATLAS_UNIT = max(SHAPES_UNIT, TABLE_UNIT) + 1
SHADOW_UNIFORMS = "shadow_eye", "shadow_maps", "shadow_views"


def maps_read(shading: Shading, shadows: Shadows) -> int:
    """Return how many maps some shading reads: all or none."""
    if isinstance(shading, Classic):
        return len(shadows.maps) * (shading.lit or shading.has_relief)
    return len(shadows.maps) * (isinstance(shading, MetallicRoughness) and shading.lit)


def with_shadows(vertex_source: str, fragment_source: str, maps: int) -> tuple[str, str]:
    """Return shaders with the macros and functions of shadow maps after their first lines."""
    macros = {"SHADOW_MAPS": maps, "MAX_VIEWS": MAX_VIEWS, "LIFT": LIFT, "SLACK": SLACK}
    shared, reading = (
        Path(__file__).with_name(f"shadows.{end}").read_text() for end in ("glsl", "frag.glsl")
    )
    head = "\n" + "".join(f"#define {name} {value}\n" for name, value in macros.items()) + shared
    return vertex_source.replace("\n", head, 1), fragment_source.replace("\n", head + reading, 1)


def shadow_vectors(environment: Environment, shadows: Shadows) -> list[tuple[float, ...]]:
    """Return the values of `SHADOW_UNIFORMS`. Matrices start from the camera, where floats are finest."""
    lens = environment.projection
    eye = (0.0, 0.0, 0.0, 1.0) if lens[11] else (0.0, 0.0, -math.copysign(1.0, lens[10]), 0.0)
    to_world = inverse_view(environment.view)
    maps, views = [], np.zeros((len(shadows.maps), MAX_VIEWS, 5, 4))
    for map_, rows in zip(shadows.maps, views, strict=True):
        taps, half = math.ceil(map_.softness), map_.side / 2
        maps += [map_.light, map_.reach, map_.fade, 0.0]
        maps += [map_.side, taps, map_.softness / max(taps, 1), 0.0]
        for view, vectors in zip(map_.views, rows, strict=False):
            vectors[:4] = (to_world @ np.reshape(view.to_clip, (4, 4))).T
            vectors[4, :3] = view.left + half, view.top + half, view.texel
    return [eye, tuple(maps), tuple(views.ravel().tolist())]
