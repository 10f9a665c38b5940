"""The meshes of the cube and sphere nodes."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._surfaces import vertices_of

# Each face of the cube: its corners clockwise, and the texture coordinates that Irrlicht gives them.
# A corner's three characters are the signs of its x, y and z.
_CUBE_FACES = (
    ("--- -+- ++- +--", "01 00 10 11"),
    ("+-- ++- +++ +-+", "11 10 00 01"),
    ("+-+ +++ -++ --+", "01 00 10 11"),
    ("--+ -++ -+- ---", "11 10 00 01"),
    ("-+- -++ +++ ++-", "11 01 00 10"),
    ("--- +-- +-+ --+", "01 00 10 11"),
)


def _mesh(positions: Array, normals: Array, coordinates: Array, indices: Array) -> IMesh:
    buffer = IMeshBuffer(vertices_of(positions, normals, coordinates), indices)
    mesh = IMesh([buffer])
    buffer.drop()
    return mesh


def cube(size: float) -> IMesh:
    """Return a cube of 12 vertices. As in Irrlicht, its normals point at its corners, with length √3."""
    numbers: dict[tuple[str, str], int] = {}
    quads = np.array(
        [
            [
                numbers.setdefault(vertex, len(numbers))
                for vertex in zip(corners.split(), uvs.split(), strict=True)
            ]
            for corners, uvs in _CUBE_FACES
        ]
    )
    signs = np.array([[1 if sign == "+" else -1 for sign in corner] for corner, _ in numbers])
    coordinates = np.array([[int(digit) for digit in uv] for _, uv in numbers])
    return _mesh(signs * size / 2, signs, coordinates, quads[:, (0, 1, 2, 0, 2, 3)])


def sphere(radius: float, steps: int) -> IMesh:
    """Return a sphere of `steps` meridians and as many bands, halved as Irrlicht does past 32,767 quads."""
    steps = max(steps, 2)
    while steps * steps > 32767:
        steps //= 2
    v, u = np.mgrid[: steps + 1, : steps + 1] / steps
    down, around = np.pi * v, 2 * np.pi * u
    normals = np.dstack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)])
    normals[:, -1] = normals[:, 0]
    u[0] = 0.5
    grid = np.arange(u.size).reshape(u.shape)
    upper_left, upper_right, lower_left, lower_right = (
        grid[:-1, :-1],
        grid[:-1, 1:],
        grid[1:, :-1],
        grid[1:, 1:],
    )
    # Half of those at the poles have no area. They stay, so that the count is Irrlicht's.
    indices = np.dstack([lower_left, upper_left, upper_right, lower_left, upper_right, lower_right])
    normals = normals.reshape(-1, 3)
    return _mesh(normals * radius, normals, np.dstack([u, v]).reshape(-1, 2), indices)
