"""Meshes from arrays, and those of the cube and sphere nodes, with the vertices that Irrlicht gives them."""

from collections.abc import Iterable

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._surfaces import storable, vertices_of
from irrpy.video._material import material_of
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState

# A vertex of the cube is the signs of its x, y and z, and then its u and v.
_CUBE_VERTICES = "---01 +--11 ++-10 -+-00 +-+01 +++00 -++10 --+11 -++01 -+-11 +-+10 +--00"
_CUBE_TRIANGLES = "021 032 154 125 467 456 730 763 952 985 0ba 0a7"  # In hexadecimal.


def mesh_of(parts: Iterable[tuple[Records, Array, MaterialState]]) -> IMesh:
    """Return a mesh that has the only reference to each of its buffers."""
    buffers = [IMeshBuffer(vertices, indices, material_of(material)) for vertices, indices, material in parts]
    mesh = IMesh(buffers)
    for buffer in buffers:
        buffer.drop()
    return mesh


def cube(size: float | tuple[float, ...]) -> IMesh:
    """Return a box of 12 vertices. Its normals point at a cube's corners, with length √3."""
    corners = _CUBE_VERTICES.split()
    signs = np.array([[1 if sign == "+" else -1 for sign in corner[:3]] for corner in corners])
    coordinates = [[int(digit) for digit in corner[3:]] for corner in corners]
    indices = np.array([int(digit, 16) for digit in _CUBE_TRIANGLES.replace(" ", "")])
    return mesh_of([(vertices_of(signs * storable(size) / 2, signs, coordinates), indices, DEFAULT_MATERIAL)])


def sphere(radius: float, meridians: int, bands: int | None = None) -> IMesh:
    """Return a sphere. Its counts are halved, as Irrlicht does, past 32,767 quads."""
    meridians, bands = max(meridians, 2), max(meridians if bands is None else bands, 2)
    while meridians * bands > 32767:
        meridians, bands = max(meridians // 2, 2), max(bands // 2, 2)
    v, u = np.meshgrid(np.arange(1, bands + 1) / bands, np.arange(meridians + 1) / meridians, indexing="ij")
    down, around = np.pi * v, 2 * np.pi * (u % 1)
    rings = np.dstack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)])
    normals = np.vstack([rings.reshape(-1, 3), (0, 1, 0), (0, -1, 0)])
    coordinates = np.vstack([np.dstack([u, v]).reshape(-1, 2), (0.5, 0), (0.5, 1)])

    grid = np.arange(u.size).reshape(u.shape)
    left, right, north = grid[:, :-1], grid[:, 1:], np.full(meridians, u.size)
    quads = np.dstack([left[1:], left[:-1], right[:-1], left[1:], right[:-1], right[1:]])
    # The last ring is the south pole, so its cap has no area. It stays, so that the count is Irrlicht's.
    caps = np.column_stack([north, right[0], left[0], left[-1], np.roll(left[-1], -1), north + 1])
    vertices = vertices_of(normals * storable(radius), normals, coordinates)
    return mesh_of([(vertices, np.append(quads, caps), DEFAULT_MATERIAL)])
