"""The cameras through which a light sees what casts its shadows.

Matrices here multiply column vectors, and a box is a centre and a half size in the world.
"""

import itertools
import math
from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.video._enums import ELT_DIRECTIONAL, ELT_SPOT
from irrpy.video.backends._shadows import LIFT, MAX_VIEWS
from irrpy.video.backends._state import Environment, Light

_CASCADE_FADE = 0.1  # The rim of a cascade, in which the next one takes over.
_LEAST_RATIO = 3.0  # Of one cascade's reach to that of the one before.
_WIDEST_CONE = 60.0  # Degrees. Past this, the faces of a cube have finer texels than one square has.
_DEPTH_RATIO = 1e4  # Far to near: 24 bits then still tell depths apart that differ by a texel's width.
_AXES = np.concatenate([np.eye(3), -np.eye(3)])


class Lens(NamedTuple):
    """A light's camera."""

    view: Doubles
    projection: Doubles


class Fit(NamedTuple):
    """The cameras of one light, with `reach` and `fade` as a `ShadowMap` has them."""

    lenses: list[Lens]
    reach: float
    fade: float


def fit(light: Light, side: int, softness: float, camera: Environment, boxes: Doubles, seen: Doubles) -> Fit:
    """Aim a light at a scene's `boxes`, of which the camera has some in view."""
    reach = 1 - 2 * (softness + LIFT + 1) / side  # A filter must stay within its square.
    if light.kind == ELT_DIRECTIONAL:
        lenses = _cascades(light, side, reach - _CASCADE_FADE - 2 / side, camera, boxes, seen)
        return Fit(lenses, reach, _CASCADE_FADE)
    return Fit(_around(light, reach - 1 / side, boxes), reach, 0.0)


def depth_range(camera: Environment) -> tuple[float, float]:
    """Return how far along its axis a camera's near and far planes are."""
    near, far = np.abs(_frustum(camera)[:, 0, 2]).tolist()
    return near, far


def _looking(along: Doubles, origin: Doubles) -> Doubles:
    right = np.cross((0.0, 1.0, 0.0) if abs(along[1]) < 0.999 else (0.0, 0.0, 1.0), along)
    right /= np.linalg.norm(right)
    view = np.eye(4)
    view[:3, :3] = right, np.cross(along, right), along
    view[:3, 3] = -view[:3, :3] @ origin
    return view


def _bounds(boxes: Doubles, view: Doubles) -> tuple[Doubles, Doubles]:
    """Return the low and the high corner of each box in another space."""
    centres, reaches = boxes[:, :3] @ view[:3, :3].T + view[:3, 3], boxes[:, 3:] @ np.abs(view[:3, :3]).T
    return centres - reaches, centres + reaches


def _rounded_up(length: float) -> float:
    """Lengths come in steps, so that texels keep their size while the scene moves."""
    return float(2 ** (np.ceil(4 * np.log2(length)) / 4))


def _around(light: Light, usable: float, boxes: Doubles) -> list[Lens]:
    position, axes, spread = np.array(light.position), _AXES, 1.0
    if light.kind == ELT_SPOT and light.cone_degrees <= _WIDEST_CONE:
        axes, spread = np.array([light.direction]), math.tan(math.radians(max(light.cone_degrees, 0.1)))
    far = _rounded_up(np.linalg.norm(np.abs(boxes[:, :3] - position) + boxes[:, 3:], axis=1).max())
    projection = np.diag([usable / spread, usable / spread, _DEPTH_RATIO / (_DEPTH_RATIO - 1), 0.0])
    projection[2, 3], projection[3, 2] = -far / (_DEPTH_RATIO - 1), 1.0
    return [Lens(_looking(axis, position), projection) for axis in axes]


def _cascades(
    light: Light, side: int, usable: float, camera: Environment, boxes: Doubles, seen: Doubles
) -> list[Lens]:
    """Return squares around ever larger slices of the view, until one holds the whole scene.

    A square's size depends only on the camera's lens, and it moves by whole texels. So no edge crawls.
    """
    view = _looking(np.array(light.direction), np.zeros(3))
    lows, highs = _bounds(boxes, view)
    low, high = lows.min(0), highs.max(0)
    whole, depth = _rounded_up((high - low)[:2].max() / 2), _rounded_up(1.5 * (high - low).max())
    nearest = (low[2] + high[2] - depth) / 2
    to_light, lenses = view @ np.linalg.pinv(np.reshape(camera.view, (4, 4)).T), []
    for centre, radius in _spheres(camera, seen):
        middle = (to_light @ (*centre, 1.0))[:2] if radius < whole else (low + high)[:2] / 2
        half = min(radius, whole) / usable
        texel, projection = 2 * half / side, np.diag([1 / half, 1 / half, 1 / depth, 1.0])
        projection[:3, 3] = *(-np.round(middle / texel) * texel / half), -nearest / depth
        lenses.append(Lens(view, projection))
        if radius >= whole:
            break
    return lenses


def _frustum(camera: Environment) -> Doubles:
    """Return the four corners of the near plane and of the far plane, in the camera's space."""
    corners = np.array([(x, y, z, 1.0) for z, x, y in itertools.product((0, 1), (-1, 1), (-1, 1))])
    corners = corners @ np.linalg.pinv(np.reshape(camera.projection, (4, 4)), 1e-300)
    # A far plane at infinity has a w of 0.
    return np.reshape(corners[:, :3] / np.maximum(corners[:, 3:], 1e-7 * corners[0, 3]), (2, 4, 3))


def _spheres(camera: Environment, seen: Doubles) -> list[tuple[Doubles, float]]:
    """Return spheres in the camera's space around the slices of its view that have anything in them."""
    corners, view = _frustum(camera), np.reshape(camera.view, (4, 4)).T
    ahead = math.copysign(1.0, corners[1, 0, 2] - corners[0, 0, 2])
    near, far = ahead * corners[:, 0, 2]
    lows, highs = _bounds(seen, view)
    begins, ends = (lows[:, 2], highs[:, 2]) if ahead > 0 else (-highs[:, 2], -lows[:, 2])
    if not camera.projection[11]:  # Without perspective, one size of texel suits every depth.
        slices = [(max(begins.min(), near), min(ends.max(), far))]
    else:
        # A floor reaches behind the camera, yet none of it is in view nearer than this.
        gaps = np.maximum(np.abs(seen[:, :3] - np.linalg.pinv(view)[:3, 3]) - seen[:, 3:], 0)
        begins = np.maximum(
            begins, np.linalg.norm(gaps, axis=1) * far / np.linalg.norm(corners[1], axis=1).max()
        )
        ratio = max((far / near) ** (1 / MAX_VIEWS), _LEAST_RATIO)
        steps = [0.0, *(far / ratio**power for power in reversed(range(MAX_VIEWS)))]
        slices = [(a, b) for a, b in itertools.pairwise(steps) if ((begins <= b) & (ends >= a)).any()]
    spheres = []
    for ends_of_slice in slices:
        shares = (np.array(ends_of_slice) - near) / (far - near)
        rims = corners[0] + shares[:, None, None] * (corners[1] - corners[0])
        front, back = rims.mean(1)
        centres = front + np.array([[0.5], [0.75], [1.0]]) * (back - front)
        radii = np.linalg.norm(rims.reshape(8, 1, 3) - centres, axis=2).max(0)
        radius = radii.min() if camera.projection[11] else _rounded_up(radii.min())
        spheres.append((centres[radii.argmin()], radius))
    return spheres
