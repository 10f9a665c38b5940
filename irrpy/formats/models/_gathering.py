"""From the lists that files keep to the arrays of a `Part`."""

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Array, Floats, Indices, Ints, Records
from irrpy.formats.models._source import Broken
from irrpy.video._vertices import S3DVertex2TCoords

_MOST_BONES_A_VERTEX = 8


def argb(colors: ArrayLike) -> Array:
    """Return ARGB integers for RGB or RGBA from 0 to 1, along the last axis."""
    levels = (np.nan_to_num(np.asarray(colors, float)).clip(0, 1) * 255 + 0.5).astype(np.uint32)
    alpha = levels[..., 3] if levels.shape[-1] > 3 else np.uint32(255)
    return np.asarray(alpha << 24 | levels[..., 0] << 16 | levels[..., 1] << 8 | levels[..., 2])


def checked_indices(indices: Array, count: int, what: str, place: str) -> Array:
    """Return the indices as integers, if all are among `count` of `what`."""
    wrong = ~((indices >= 0) & (indices < count))
    if wrong.any():
        raise Broken(f"the index {indices[wrong][0]:.0f} is not among the {count} {what}", place)
    return indices.astype(np.intp)


def groups_of(keys: Array, count: int) -> list[Array]:
    """Return for each key below `count` the places where it is, in order."""
    return np.split(np.argsort(keys, kind="stable"), np.cumsum(np.bincount(keys, minlength=count))[:-1])


def used_by(corners: Array) -> tuple[Array, Indices]:
    """Return the vertices that corners name, in the order of first use, and the corners as places there."""
    used, firsts, places = np.unique(corners.ravel(), return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    return used[order], np.argsort(order).astype(np.uint32)[places]


def with_second_coordinates(vertices: Records, coordinates: Array) -> Records:
    """Return `S3DVertex` records as `S3DVertex2TCoords`."""
    wider = np.empty(len(vertices), S3DVertex2TCoords.dtype)
    wider[list(vertices.dtype.names or ())], wider["TCoords2"] = vertices, coordinates
    return wider


def bones_by_vertex(pulls: list[tuple[Array, Array]], count: int) -> tuple[Ints, Floats]:
    """Turn each bone's vertices and weights into each vertex's strongest bones and their weights."""
    bones = np.repeat(np.arange(len(pulls)), [len(vertices) for vertices, _ in pulls])
    vertices, weights = (np.concatenate(column) for column in zip(*pulls, strict=True))
    order = np.lexsort((-weights, vertices))
    order = order[weights[order] > 0]
    ranks = np.arange(len(order)) - np.searchsorted(vertices[order], vertices[order])
    order, ranks = order[ranks < _MOST_BONES_A_VERTEX], ranks[ranks < _MOST_BONES_A_VERTEX]
    shape = count, ranks.max(initial=0) + 1
    bone_table, weight_table = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
    bone_table[vertices[order], ranks], weight_table[vertices[order], ranks] = bones[order], weights[order]
    return bone_table, weight_table
