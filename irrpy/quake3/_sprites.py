"""Quads that turn to the camera, rewritten as the points and offsets that the vertex shader turns."""

import itertools

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.quake3._effects import Effect
from irrpy.video.backends._staged import Deform

_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_PAIRS = np.array(list(itertools.combinations(range(4), 2)))  # Pairs p and 5 - p have no corner in common.


def make_sprites(effect: Effect, vertices: Records, triangles: Array) -> float:
    """Rewrite a surface's triangles and vertices, if its effect calls for it. Return the largest offset.

    Each two triangles in a row that have four corners make a quad. Any others stay as they are.
    """
    kinds = {step.kind for step in effect.deforms}
    if not kinds & {Deform.FACE_CAMERA, Deform.PIVOT_TO_CAMERA} or not len(triangles):
        return 0.0
    vertices["Normal"][triangles] = 0
    halves = triangles[: len(triangles) // 2 * 2].reshape(-1, 6)
    ordered = np.sort(halves, axis=1)
    is_new = np.diff(ordered, axis=1, prepend=-1) != 0
    is_quad = is_new.sum(axis=1) == 4
    quads = ordered[is_quad][is_new[is_quad]].reshape(-1, 4)
    if Deform.FACE_CAMERA in kinds:
        _face_camera(vertices, quads)
        halves[is_quad] = quads[:, (0, 1, 3, 3, 1, 2)]
    else:
        _pivot(vertices, quads, halves[is_quad, :3])
    return float(np.linalg.norm(vertices["Normal"][quads], axis=-1).max(initial=0))


def _face_camera(vertices: Records, quads: Array) -> None:
    corners = vertices["Pos"][quads]
    centres = corners.mean(axis=1, keepdims=True)
    half_sides = np.linalg.norm(corners[:, :1] - centres, axis=2, keepdims=True) / np.sqrt(2)
    vertices["Pos"][quads], vertices["TCoords"][quads] = centres, _CORNERS
    vertices["Color"][quads] = vertices["Color"][quads[:, :1]]
    vertices["Normal"][quads, :2] = half_sides * (2 * _CORNERS - 1) * (1, -1)


def _pivot(vertices: Records, quads: Array, triangles: Array) -> None:
    """Move the corners to the middles of the two short ends. The normal becomes the axis between those."""
    points, rows = vertices["Pos"].astype(float), np.arange(len(quads))[:, None]
    lengths = np.linalg.norm(points[quads[:, _PAIRS[:, 0]]] - points[quads[:, _PAIRS[:, 1]]], axis=2)
    shortest = lengths.argmin(axis=1)
    ends = np.stack([quads[rows, _PAIRS[shortest]], quads[rows, _PAIRS[5 - shortest]]], axis=1)
    middles = points[ends].mean(axis=2, keepdims=True)
    axes = middles[:, 1:] - middles[:, :1]
    axes /= np.maximum(np.linalg.norm(axes, axis=-1, keepdims=True), 1e-9)

    a, b, c = np.moveaxis(points[triangles], 1, 0)
    offsets, fronts = points[ends] - middles, np.cross(b - a, c - a)[:, None, None]
    sides = np.sign((np.cross(axes, fronts) * offsets).sum(axis=-1, keepdims=True))  # As seen from the front.
    vertices["Pos"][ends] = middles
    vertices["Normal"][ends] = axes * sides * np.linalg.norm(offsets, axis=-1, keepdims=True)
