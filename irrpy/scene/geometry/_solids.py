"""Cylinders, cones and the fan of a volume light, with the vertices that Irrlicht gives them."""

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.scene._surfaces import storable, units, vertices_of
from irrpy.scene.geometry._welding import distinct

Surface = tuple[Records, Array]

_UP, _DOWN = (0, 1, 0), (0, -1, 0)


def _ring(radius: float, sides: int, count: int) -> Array:
    angles = 2 * np.pi * (np.arange(count) % sides) / sides
    return np.column_stack([radius * np.cos(angles), np.zeros(count), radius * np.sin(angles)])


def cylinder(
    radius: float, length: float, sides: int, color: int, close_top: bool, oblique: float
) -> Surface:
    """The normals of its wall point away from the middle of its foot."""
    ring, top = _ring(radius, sides, sides + 2), (oblique, length, 0)
    wall = np.stack([ring, ring + top], 1).reshape(-1, 3)
    uvs = np.column_stack([np.arange(len(wall)) // 2 / sides, np.arange(len(wall)) % 2])
    vertices = vertices_of(
        np.vstack([wall, (0, 0, 0), top]), np.vstack([units(wall), _DOWN, _UP]), [*uvs, (1, 1), (0, 0)], color
    )
    here = 2 * np.arange(sides + 1)
    onward, foot = np.roll(here, -1), np.full_like(here, len(wall))
    faces = [(onward, here, here + 1, onward, here + 1, onward + 1), (foot, here, onward)]
    if close_top:
        faces.append((here + 1, foot + 1, onward + 1))
    return vertices[: len(wall) + 1 + close_top], np.concatenate([np.column_stack(f).ravel() for f in faces])


def cone(
    radius: float, length: float, sides: int, top_color: int, foot_color: int, oblique: float
) -> Surface:
    ring = _ring(radius, sides, sides)
    positions, normals = (
        np.vstack([ring, (oblique, length, 0), (0, 0, 0)]),
        np.vstack([units(ring), _UP, _DOWN]),
    )
    vertices = vertices_of(positions, normals, colors=top_color)
    vertices["Color"][-1] = foot_color
    here = np.arange(sides)
    onward, tip = np.roll(here, -1), np.full_like(here, sides)
    return vertices, np.vstack(
        [np.column_stack([here, tip, onward]), np.column_stack([tip + 1, here, onward])]
    )


def volume_light(
    slices: tuple[int, int], foot_color: int, tail_color: int, distance: float, size: tuple[float, ...]
) -> Surface:
    """A floor, and two-sided sheets that rise from it away from a point `distance` heights below."""
    # A corner is the x and z of its foot as shares of the size, 1 if it is at the tail, and then u and v.
    floor = (-0.5, 0.5, 0, 0, 1), (0.5, 0.5, 0, 1, 1), (0.5, -0.5, 0, 1, 0), (-0.5, -0.5, 0, 0, 0)
    quads: list[tuple[tuple[float, ...], ...]] = [floor]
    for u in np.linspace(0, 1, slices[0] + 1).tolist():
        x = u - 0.5
        quads.append(((x, 0.5, 0, u, 1), (x, -0.5, 0, u, 0), (x, -0.5, 1, u, 0), (x, 0.5, 1, u, 1)))
        quads.append(((-x, -0.5, 1, u, 1), (-x, -0.5, 0, u, 1), (-x, 0.5, 0, u, 0), (-x, 0.5, 1, u, 0)))
    for v in np.linspace(0, 1, slices[1] + 1).tolist():
        for x, z in ((-0.5, v - 0.5), (0.5, 0.5 - v)):
            quads.append(((x, z, 0, 0, v), (-x, z, 0, 1, v), (-x, z, 1, 1, v), (x, z, 1, 0, v)))
    corners = np.reshape(quads, (-1, 5))
    distance, *extent = storable([distance, *size])
    feet = np.column_stack([corners[:, 0], np.zeros(len(corners)), corners[:, 1]]) * extent
    rays = units(np.add(feet, (0, distance * extent[1], 0))) * extent[1]
    colors = np.where(corners[:, 2], tail_color, foot_color)
    triangles = np.tile((0, 1, 2, 2, 3, 0), (len(quads), 1))
    triangles[1 : 2 * slices[0] + 2 : 2] = 0, 1, 3, 1, 2, 3
    vertices = vertices_of(feet + rays * corners[:, 2:3], 0.0, corners[:, 3:], colors)
    return distinct(vertices, triangles + 4 * np.arange(len(quads))[:, None])
