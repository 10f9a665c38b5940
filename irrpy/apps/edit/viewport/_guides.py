"""Lines that show what a camera sees, and where a light shines."""

import math
from collections.abc import Iterator

import numpy as np

from irrpy import scene, video
from irrpy.apps.edit.viewport._census import Census
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._painting import NOTHING, Picture, picture, with_alpha
from irrpy.apps.edit.viewport._space import (
    FARTHEST,
    Doubles,
    across,
    as_array,
    circle,
    in_range,
    segments,
    unit,
)

Guide = tuple[Doubles, int]  # The ends of some lines, and their colour.

_CAMERA, _LIGHT = 0xFFD2AAFF, 0xFFFFD66E
_MOST = 16
_NEARBY = 100  # Pixels: the length of what has none of its own.
_ROUND = circle(64)
_SQUARE = np.array([(-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1)], float)


def lines(census: Census, lens: Lens) -> Picture:
    """Return the guides of the selected nodes. A 2D camera's frame always shows: it is the game's stage."""
    guides: list[Guide] = []
    for node in census.living(census.kinds.flat_cameras[:_MOST]):
        if isinstance(node, scene.ICameraSceneNode2D) and node.isTrulyVisible():
            guides.append((segments(view_rectangle(node)), with_alpha(_CAMERA, 0.5)))
    for node in census.selection[-_MOST:]:
        if isinstance(node, scene.ICameraSceneNode2D):
            guides.append((segments(view_rectangle(node)), _CAMERA))
        elif isinstance(node, scene.ICameraSceneNode):
            guides += _frustum(node, _nearby(node, lens))
        elif isinstance(node, scene.ILightSceneNode):
            guides += _shine(node.getLightData(), _nearby(node, lens), lens)
    if not (guides := [guide for guide in guides if (np.abs(guide[0]) < FARTHEST).all()]):
        return NOTHING
    ends, colors = zip(*guides, strict=True)
    return picture(np.concatenate(ends), np.repeat(colors, [len(each) for each in ends]))


def view_rectangle(camera: scene.ICameraSceneNode2D) -> Doubles:
    """Return the path around what a 2D camera shows at a Z of 0, from its upper left corner."""
    (x, y, _), (sine, cosine, _) = camera.getAbsolutePosition(), camera.getUpVector()
    corners = _SQUARE * as_array(camera.getViewSize()) / 2 @ [(cosine, -sine, 0), (sine, cosine, 0)]
    return in_range(corners + np.array([x, y, 0]))


def _nearby(node: scene.ISceneNode, lens: Lens) -> float:
    return abs(lens.pixel_size(as_array(node.getAbsolutePosition()))) * _NEARBY * lens.scale


def _frustum(camera: scene.ICameraSceneNode, nearby: float) -> Iterator[Guide]:
    """The far end is seldom in view, so the whole is faint and a small one shows the picture's shape."""
    frustum = camera.getViewFrustum()
    far = frustum.getFarLeftUp(), frustum.getFarRightUp(), frustum.getFarRightDown(), frustum.getFarLeftDown()
    near = (
        frustum.getNearLeftUp(),
        frustum.getNearRightUp(),
        frustum.getNearRightDown(),
        frustum.getNearLeftDown(),
    )
    ends, starts = (np.array([list(corner) for corner in (*each, each[0])]) for each in (far, near))
    yield (
        np.concatenate([segments(starts), segments(ends), _between(starts[1:], ends[1:])]),
        with_alpha(_CAMERA, 0.35),
    )
    if not camera.isOrthogonal():
        starts = np.tile(as_array(camera.getAbsolutePosition()), (5, 1))
    window = starts + unit(ends - starts) * nearby
    left, right = window[0] * 0.65 + window[1] * 0.35, window[0] * 0.35 + window[1] * 0.65
    roof = np.array(
        [left, (left + right) / 2 + (window[0] - window[3]) * 0.2, right]
    )  # It tells which way is up.
    yield np.concatenate([segments(window), _between(starts[1:], window[1:]), segments(roof)]), _CAMERA


def _shine(light: video.SLight, nearby: float, lens: Lens) -> Iterator[Guide]:
    place, way, faint = as_array(light.Position), as_array(light.Direction), with_alpha(_LIGHT, 0.4)
    sides, radius = across(way), abs(light.Radius)
    if light.Type == video.ELT_DIRECTIONAL:
        rim = place + _ROUND @ sides * nearby / 6
        yield np.concatenate([segments(rim), _between(rim[:-1:8], rim[:-1:8] + way * nearby)]), _LIGHT
    elif light.Type == video.ELT_SPOT:
        for degrees, color in (light.InnerCone, faint), (light.OuterCone, _LIGHT):
            angle = math.radians(min(max(degrees, 0), 180))
            rim = place + radius * (way * math.cos(angle) + _ROUND @ sides * math.sin(angle))
            yield np.concatenate([segments(rim), _between(np.tile(place, (4, 1)), rim[:-1:16])]), color
    else:
        yield segments(place + radius * _ROUND @ [lens.right, lens.up]), _LIGHT
        for axis in () if lens.is_2d else np.eye(3):
            yield segments(place + radius * _ROUND @ across(axis)), faint


def _between(starts: Doubles, ends: Doubles) -> Doubles:
    return np.stack([starts, ends], 1).reshape(-1, 3)
