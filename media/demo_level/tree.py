"""The BSP tree. Its planes are those of the rooms; what stands in a room is detail, and splits nothing."""

from typing import NamedTuple

import numpy as np

from demo_level.polygons import EPSILON, bounds, touching

SHELL = 32  # how far the solid reaches beyond the outermost rooms
LARGEST_LEAF = 640  # so that the view's frustum has something to cull


class Leaf(NamedTuple):
    """A box that is all air or all solid."""

    box: np.ndarray
    room: int  # which is also its cluster; -1 for solid


class Node(NamedTuple):
    """A box, cut across an axis."""

    box: np.ndarray
    axis: int
    distance: float
    front: "Node | Leaf"
    back: "Node | Leaf"


def build_tree(rooms):
    """Return the root of the tree for some rooms."""
    boxes = np.array([room.box for room in rooms])
    return _subtree(bounds(boxes.reshape(-1, 3)) + np.array([[-SHELL], [SHELL]]), boxes)


def leaves_of(tree):
    """Return the leaves under a node."""
    return [tree] if isinstance(tree, Leaf) else leaves_of(tree.front) + leaves_of(tree.back)


def _subtree(box, rooms):
    inside = touching(rooms, box, -EPSILON)
    if not len(inside):
        return Leaf(box, -1)
    cuts = [
        (axis, distance)
        for axis in range(3)
        for distance in np.unique(rooms[inside, :, axis])
        if box[0, axis] < distance < box[1, axis]
    ]
    extent = box[1] - box[0]
    if cuts:
        axis, distance = min(cuts, key=lambda cut: _cost(rooms[inside], *cut))
    elif extent.max() > LARGEST_LEAF:
        axis = extent.argmax()
        distance = box[:, axis].mean() // 16 * 16
    else:
        return Leaf(box, inside[0])
    front, back = box.copy(), box.copy()
    front[0, axis] = back[1, axis] = distance
    return Node(box, axis, distance, _subtree(front, rooms), _subtree(back, rooms))


def _cost(rooms, axis, distance):
    """Prefer a plane that cuts through few rooms, and then one that has as many on each side."""
    ahead, behind = rooms[:, 1, axis] > distance, rooms[:, 0, axis] < distance
    return 4 * (ahead & behind).sum() + abs(ahead.sum() - behind.sum())
