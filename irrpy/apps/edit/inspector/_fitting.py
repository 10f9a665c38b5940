"""The first settings of a new collider or animator, which suit its node."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from irrpy import core, physics, scene
from irrpy.apps.edit._graph import subtree

_THINNEST = 0.1  # In the world's units. A plane gets this much, below its surface.
_MOST_CORNERS = 16
_BOUNDLESS = scene.ISkyBoxSceneNode, scene.ISkyDomeSceneNode, scene.IParticleSystemSceneNode


def collider_settings(cls: type, node: scene.ISceneNode) -> dict[str, Any]:
    """Return the attributes that fit a collider around what a node shows, or else around its descendants.

    They are in the node's space, which its scale stretches. A radius takes the greater of the two scales.
    """
    shapes = [node] if _is_solid(node) else [each for each in subtree(node) if _is_solid(each)]
    inverse, world = core.matrix4(), node.getAbsoluteTransformation()
    if not shapes or not world.getInverse(inverse):
        return {}
    is_outline = issubclass(cls, physics.PolygonCollider2D)
    points = np.vstack([part for each in shapes for part in _points(each, inverse, is_outline)]).round(6)
    scale = np.linalg.norm(np.reshape(list(world), (4, 4))[:2, :3], axis=1)
    low, high = points.min(axis=0), points.max(axis=0)
    is_flat = high - low < 1e-6
    if issubclass(cls, physics.SegmentCollider2D):
        along = int(np.argmax((high - low) * scale))
        radius = float(((high - low) * scale)[1 - along]) / 2
        end = np.eye(2)[along] * ((high - low)[along] / 2 - radius / scale[along])
        ends = {"a": _pair(-end), "b": _pair(end), "radius": round(radius / float(scale.max()), 6)}
        return {"offset": _pair((low + high) / 2), **ends}
    low = np.where(is_flat, high - _THINNEST / scale, low)
    if is_outline:
        corners = _hull(points)
        (left, bottom), (right, top) = _pair(low), _pair(high)
        box = [(left, bottom), (right, bottom), (right, top), (left, top)]
        return {"offset": (0, 0), "points": corners if len(corners) > 2 and not is_flat.any() else box}
    if issubclass(cls, physics.CircleCollider2D):
        radius = float(((high - low) * scale).max() / scale.max()) / 2
        return {"offset": _pair((low + high) / 2), "radius": round(radius, 6)}
    return {"offset": _pair((low + high) / 2), "size": _pair(high - low)}


def animator_settings(name: str, node: scene.ISceneNode) -> dict[str, Any]:
    """Return the attributes with which a stock animator moves a node visibly, and not far from its place."""
    here = core.vector3df(node.getPosition())
    settings: dict[str, dict[str, Any]] = {
        "rotation": {"rotationSpeed": (0, 0.5, 0)},
        "flyCircle": {"center": here, "radius": 2.0},
        "flyStraight": {"startPoint": here, "endPoint": here + core.vector3df(2, 0, 0)},
        "followSpline": {"points": [here + core.vector3df(x, y, 0) for x, y in ((0, 0), (2, 1), (4, 0))]},
    }
    return settings.get(name, {})


def _is_solid(node: scene.ISceneNode) -> bool:
    return node.getMaterialCount() > 0 and not isinstance(node, _BOUNDLESS)


def _points(
    node: scene.ISceneNode, into: core.matrix4, wants_vertices: bool
) -> Iterator[NDArray[np.float64]]:
    """Yield the X and Y of a node's vertices, or of its box's corners."""
    matrix = np.reshape(list(into * node.getAbsoluteTransformation()), (4, 4))
    mesh = node.getMesh() if wants_vertices and isinstance(node, scene.IMeshSceneNode) else None
    buffers = [] if mesh is None else map(mesh.getMeshBuffer, range(mesh.getMeshBufferCount()))
    groups = [buffer.getVertices()["Pos"] for buffer in buffers if buffer.getVertexCount()]
    for group in groups or [np.array([list(corner) for corner in node.getBoundingBox().getEdges()])]:
        yield group @ matrix[:3, :2] + matrix[3, :2]


def _hull(points: NDArray[np.float64]) -> list[tuple[float, float]]:
    """Return the points that lie farthest in some directions, which are a convex outline."""
    angles = (np.arange(_MOST_CORNERS) + 0.01) * math.tau / _MOST_CORNERS
    squared = points / np.maximum(np.ptp(points, axis=0), 1e-9)
    farthest = np.argmax(squared @ np.array([np.cos(angles), np.sin(angles)]), axis=0)
    return list(dict.fromkeys(map(_pair, points[farthest])))


def _pair(numbers: NDArray[np.float64]) -> tuple[float, float]:
    return round(float(numbers[0]), 6) + 0.0, round(float(numbers[1]), 6) + 0.0
