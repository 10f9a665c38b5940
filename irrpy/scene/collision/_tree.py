"""Triangles in a bounding volume hierarchy."""

from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.scene.collision._kernels import build
from irrpy.scene.collision._layout import BINS


class Tree(NamedTuple):
    """The arrays that `_layout` describes. They never change."""

    boxes: Floats
    links: Ints
    corners: Floats  # Nine numbers for each triangle, sorted by leaf.
    order: Ints  # The place that each of them had before.


NO_TREE = Tree(
    np.zeros((0, 6), np.float32),
    np.zeros((0, 2), np.int32),
    np.zeros((0, 9), np.float32),
    np.zeros(0, np.int32),
)


def tree_of(triangles: Array) -> Tree:
    """Return the tree of an (n, 3, 3) array. A triangle that is not finite shrinks to a point."""
    count = len(triangles)
    if not count:
        return NO_TREE
    with np.errstate(over="ignore"):
        corners = np.array(triangles, np.float32, order="C").reshape(count, 9)
    if not np.isfinite(corners).all():
        corners[~np.isfinite(corners).all(axis=1)] = 0
    a, b, c = corners[:, :3], corners[:, 3:6], corners[:, 6:]
    bounds = np.hstack([np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)], dtype=float)
    order = np.arange(count, dtype=np.int32)
    boxes, links = np.empty((2 * count, 6), np.float32), np.empty((2 * count, 2), np.int32)
    nodes = build.grow(bounds, order, boxes, links, np.empty((BINS, 8)))
    return Tree(boxes[:nodes].copy(), links[:nodes].copy(), corners[order], order)


def tree_by_halves(corners: Floats, order: Ints) -> Tree:
    """Return a tree of finite triangles that are sorted so that each run of them lies close together.

    It only halves their list, which is several times quicker than the search for splits in `tree_of`.
    """
    count = len(order)
    if not count:
        return NO_TREE
    leaves = 1 << max((count - 1).bit_length() - 2, 0)  # Of at most four triangles.
    starts, first_leaf = np.arange(leaves + 1) * count // leaves, leaves - 1
    links = np.zeros((first_leaf + leaves, 2), np.int32)
    links[:first_leaf, 0] = 2 * np.arange(first_leaf) + 1
    links[first_leaf:, 0], links[first_leaf:, 1] = starts[:-1], np.diff(starts)
    boxes = np.empty((len(links), 6), np.float32)
    for cell, (pick, outward) in enumerate([(np.minimum, -1)] * 3 + [(np.maximum, 1)] * 3):
        edges = pick.reduceat(corners.reshape(-1, 3)[:, cell % 3], 3 * starts[:-1])
        edges += outward * (1e-6 * abs(edges) + 1e-12)  # So that a ray along a side is inside.
        while len(edges):
            boxes[len(edges) - 1 : 2 * len(edges) - 1, cell] = edges
            edges = pick(edges[:-1:2], edges[1::2])
    return Tree(boxes, links, corners, order)
