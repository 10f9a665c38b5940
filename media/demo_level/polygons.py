"""Convex polygons: arrays with a row for each corner, anticlockwise from the front.

A row starts with x, y and z. Any further columns, such as texture coordinates, are carried along.
"""

import numpy as np

from demo_level.materials import Fit

EPSILON = 0.01


def unit(vectors):
    """Return vectors scaled to a length of 1."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def area_vector(polygon):
    """Return the normal, with the area as its length."""
    spokes = polygon[1:, :3] - polygon[0, :3]
    products = spokes[:-1].T @ spokes[1:]  # The sum of the cross products is its antisymmetric part.
    return (products - products.T)[[1, 2, 0], [2, 0, 1]] / 2


def bounds(points):
    """Return the lowest and the highest corner of the box around some points."""
    return np.array([points[:, :3].min(axis=0), points[:, :3].max(axis=0)])


def touching(boxes, box, margin=EPSILON):
    """Return the numbers of the boxes that meet a box. With a negative margin they must overlap it."""
    return np.flatnonzero(((boxes[:, 0] <= box[1] + margin) & (boxes[:, 1] >= box[0] - margin)).all(axis=1))


def plane_axes(normal):
    """Return the directions of right and down, to one who faces a plane; on a floor, down is south."""
    right = np.array([1.0, 0, 0]) if abs(normal[2]) > 0.999 else unit(np.array([-normal[1], normal[0], 0]))
    return np.array([right, np.cross(right, normal)])


def textured(corners, material):
    """Return a polygon with columns for its texture coordinates."""
    flat = corners @ plane_axes(unit(area_vector(corners))).T
    extent = np.ptp(flat, axis=0)
    uv = flat / material.size if material.fit is Fit.TILED else (flat - flat.min(axis=0)) / extent
    if material.fit is Fit.BAND:
        uv = uv if extent[0] >= extent[1] else uv[:, ::-1]
        uv = uv * (max(1, round(extent.max() / extent.min() / material.size)), 1)
    return np.hstack([corners, uv])


def split(polygon, normal, distance):
    """Return the parts in front of a plane and behind it. Either may be None."""
    heights = polygon[:, :3] @ normal - distance
    if heights.max() < EPSILON:
        return None, polygon
    if heights.min() > -EPSILON:
        return polygon, None
    heights[abs(heights) < EPSILON] = 0
    front, back = [], []
    for at in range(len(polygon)):
        before, here = heights[at - 1], heights[at]
        if before * here < 0:
            crossing = polygon[at - 1] + (polygon[at] - polygon[at - 1]) * before / (before - here)
            front.append(crossing)
            back.append(crossing)
        if here >= 0:
            front.append(polygon[at])
        if here <= 0:
            back.append(polygon[at])
    return np.array(front), np.array(back)


def carve(polygon, planes):
    """Return the pieces of a polygon that stay clear of a convex volume, and the piece that it covers."""
    normal, clear = unit(area_vector(polygon)), []
    for plane in planes:
        # What counts is the space just in front of the polygon, so a volume that stands on it covers it.
        facing = plane[:3] @ normal
        outside, polygon = split(polygon, plane[:3], plane[3] - (0.1 * facing if abs(facing) > 0.999 else 0))
        if outside is not None:
            clear.append(outside)
        if polygon is None:
            break
    return clear, polygon


def dice(polygon, step):
    """Return a polygon cut along the world's grid, in the directions in which it is longer than a step."""
    pieces = [polygon]
    for axis, (low, high) in zip(np.eye(3), bounds(polygon).T, strict=True):
        if high - low > step:
            for cut in np.arange(low // step + 1, high / step) * step:
                pieces = [part for piece in pieces for part in split(piece, axis, cut) if part is not None]
    return pieces


def with_corners_at(polygon, points):
    """Return a polygon with a corner at each of the points on its edges, which would otherwise crack."""
    rows = []
    for start, end in zip(polygon, np.roll(polygon, -1, axis=0), strict=True):
        edge, offsets = (end - start)[:3], points - start[:3]
        length = np.linalg.norm(edge)
        along = offsets @ edge / length
        is_on_line = np.linalg.norm(offsets - np.outer(along / length, edge), axis=1) < EPSILON
        stops = np.unique(along[is_on_line & (along > 0.1) & (along < length - 0.1)].round(3))
        rows += [start, *(start + (end - start) * stop / length for stop in stops)]
    return np.array(rows)
