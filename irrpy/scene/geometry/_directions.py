"""Normals, tangents and planar texture coordinates, worked out from triangles and written into vertices."""

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.scene._surfaces import face_normals, units

# For a plane across X, Y or Z: the axes that become u and v.
_PLANES = np.array([(1, 2), (0, 2), (0, 1)])


def set_normals(vertices: Records, indices: Indices, smooth: bool = False, by_angle: bool = False) -> None:
    faces = face_normals(vertices["Pos"].astype(np.float64), indices)
    _spread(vertices, "Normal", faces, indices, smooth, by_angle)


def set_tangents(vertices: Records, indices: Indices, smooth: bool, by_angle: bool) -> None:
    """The tangent is the way that u rises, and the binormal the way that v falls."""
    corners = indices.reshape(-1, 3)
    points, uvs = vertices["Pos"][corners].astype(np.float64), vertices["TCoords"][corners].astype(np.float64)
    first, second = points[:, 1] - points[:, 0], points[:, 2] - points[:, 0]
    (u1, u2), (v1, v2) = (uvs[:, 1:] - uvs[:, :1]).T[..., None]
    side = np.where(u1 * v2 < u2 * v1, -1, 1)
    _spread(vertices, "Tangent", side * (first * v2 - second * v1), indices, smooth, by_angle)
    _spread(vertices, "Binormal", side * (first * u2 - second * u1), indices, smooth, by_angle)


def map_by_facing(vertices: Records, indices: Indices, resolution: float) -> None:
    """Project each triangle along the axis that it faces most. A tie goes to Z."""
    x, y, z = abs(face_normals(vertices["Pos"], indices)).T
    axes = np.select([(x > y) & (x > z), (y > x) & (y > z)], [0, 1], 2).repeat(3)
    vertices["TCoords"][indices] = vertices["Pos"][indices[:, None], _PLANES[axes]] * resolution


def map_along(
    vertices: Records, indices: Indices, resolutions: tuple[float, float], axis: int, offset: Array
) -> None:
    """Project every triangle along one axis."""
    x, y, z = (vertices["Pos"][indices] + offset).T
    across, up, origin = ((z, y, 0.5), (x, z, 1.0), (x, y, 0.5))[axis]
    vertices["TCoords"][indices] = np.column_stack(
        [0.5 + across * resolutions[0], origin - up * resolutions[1]]
    )


def _spread(
    vertices: Records, field: str, faces: Array, indices: Indices, smooth: bool, by_angle: bool
) -> None:
    """Give each vertex the direction of its last triangle, or if `smooth` the mean of all of them."""
    directions = units(faces).repeat(3, axis=0)
    if not smooth or not len(indices):
        vertices[field][indices] = directions
        return
    if by_angle:
        directions *= _angles(vertices["Pos"][indices.reshape(-1, 3)].astype(np.float64)).reshape(-1, 1)
    sums = [np.bincount(indices, axis, len(vertices)) for axis in directions.T]
    vertices[field] = units(np.column_stack(sums))


def _angles(triangles: Array) -> Array:
    onward, back = (units(np.roll(triangles, step, axis=1) - triangles) for step in (-1, 1))
    return np.asarray(np.arccos((onward * back).sum(-1).clip(-1, 1)))
