"""Many rays in one call."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from irrpy.core._arrays import Array, Doubles, Ints
from irrpy.core._vector3d import vector3df
from irrpy.scene.collision._forest import Forest
from irrpy.scene.collision._kernels import search

_SORTED_FROM = 2000  # Fewer rays are too far apart to gain from it.


class SCollisionHits(NamedTuple):
    """What each of many rays met, with a row for each ray."""

    hit: NDArray[np.bool_]
    points: Doubles  # The ray's end, for a miss.
    normals: Doubles  # Of the triangle's front. Zero for a miss.
    indices: Ints  # For `getSceneNodeForTriangle`. -1 for a miss.


def trace_all(forest: Forest, starts: ArrayLike, ends: ArrayLike) -> SCollisionHits:
    """Check the arrays, and trace a ray for each row."""
    origins, targets = _as_points(starts, "starts"), _as_points(ends, "ends")
    if len(origins) != len(targets) and 1 not in (len(origins), len(targets)):
        raise ValueError(f"there are {len(origins)} starts for {len(targets)} ends")
    rays = np.hstack(np.broadcast_arrays(origins, targets), dtype=float)
    rays, count = np.ascontiguousarray(rays), len(rays)
    order = _like_with_like(rays) if count >= _SORTED_FROM else np.arange(count)
    rays, indices = rays.take(order, axis=0), np.empty(count, np.int32)
    search.trace_all(forest.arrays, rays, indices)
    indices[indices >= 0] = forest.indices(indices[indices >= 0])
    places = np.empty_like(order)
    places[order] = np.arange(count)
    rays, indices = rays.take(places, axis=0), indices.take(places)
    return SCollisionHits(indices >= 0, rays[:, 3:].copy(), rays[:, :3].copy(), indices)


def _like_with_like(rays: Doubles) -> Array:
    """Return an order in which each ray takes much the same way through the trees as the one before."""
    keys = np.empty(len(rays), np.int64)
    sample = rays[:: len(rays) // 1000, :3]
    low, size = tuple(sample.min(axis=0).tolist()), float(np.ptp(sample, axis=0).max())
    search.sort_keys(rays, low, size or 1.0, keys)
    keys.sort()
    return keys & 0xFFFFFFFF


def _as_points(value: ArrayLike, name: str) -> Array:
    points = np.asarray(tuple(value) if isinstance(value, vector3df) else value)
    if points.dtype.kind not in "fiu":
        raise TypeError(f"{name} must be an array of numbers, not of {points.dtype}")
    if points.ndim not in (1, 2) or points.shape[-1] != 3:
        raise ValueError(f"{name} must have the shape (n, 3) or (3,), not {points.shape}")
    if not np.isfinite(points).all():
        raise ValueError(f"{name} must be finite")
    return np.atleast_2d(points)
