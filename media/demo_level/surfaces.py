"""The three kinds of face that a level has: polygons, Bezier patches and triangle meshes."""

from dataclasses import dataclass

import numpy as np

from demo_level.materials import Fit, Material
from demo_level.polygons import area_vector, plane_axes, unit
from irrpy.quake3._lumps import FaceKind

STRAY = 0.3  # how far from a patch the triangles that cast its shadow may lie


@dataclass(eq=False)
class Surface:
    """A face. The atlas and the light fill in the last three fields."""

    material: Material
    kind: FaceKind
    points: np.ndarray  # rows of x, y, z, u, v
    normals: np.ndarray
    triangles: np.ndarray  # anticlockwise; a patch has none
    grid: tuple = (0, 0)  # a patch's rows and columns
    lightmap: int = -1
    lightmap_uv: np.ndarray = None
    colours: np.ndarray = None

    @property
    def is_flat(self):
        """Whether it lies in one plane."""
        return np.ptp(self.points[:, :3] @ self.normals[0]) < 0.05

    def tessellated(self, values):
        """Return values given for each point as values for the corners of each triangle."""
        if self.kind != FaceKind.PATCH:
            return values[self.triangles]
        controls = self.points[:, :3].reshape(*self.grid, 3)
        dense = evaluate(values.reshape(*self.grid, -1), _steps(controls), _steps(controls.swapaxes(0, 1)))
        return dense.reshape(-1, dense.shape[2])[grid_triangles(*dense.shape[:2])]


def polygon(corners, material, around_centre=False):
    """Return a convex polygon as a fan, from a new middle point if some of its corners are in line."""
    normal, ring = unit(area_vector(corners)), np.arange(len(corners))
    if around_centre:
        triangles = np.column_stack([np.full_like(ring, len(ring)), ring, np.roll(ring, -1)])
        corners = np.vstack([corners, corners.mean(axis=0)])
    else:
        triangles = np.column_stack([np.zeros_like(ring[2:]), ring[1:-1], ring[2:]])
    return Surface(material, FaceKind.POLYGON, corners, np.tile(normal, (len(corners), 1)), triangles)


def patch(controls, material, facing):
    """Return the patch of (row, column, 3) control points whose first piece faces roughly that way."""
    if normals_at(controls, [0.5], [0.5])[0, 0] @ facing < 0:
        controls = controls[:, ::-1]
    rows, columns = controls.shape[:2]
    normals = normals_at(controls, np.arange(rows) / 2, np.arange(columns) / 2).reshape(-1, 3)
    points = np.dstack([controls, _unrolled(controls, material)]).reshape(-1, 5)
    surface = Surface(material, FaceKind.PATCH, points, normals, np.empty((0, 3), int), (rows, columns))
    if surface.is_flat and material.fit is Fit.TILED:
        points[:, 3:] = points[:, :3] @ plane_axes(normals[0]).T / material.size
    return surface


def sheet(grid, material, repeats=(1, 1)):
    """Return a mesh of (row, column, 3) points, with the image's top along the first row."""
    rows, columns = grid.shape[:2]
    uv = np.dstack(np.meshgrid(np.linspace(0, repeats[0], columns), np.linspace(0, repeats[1], rows)))
    normals = unit(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1))).reshape(-1, 3)
    points = np.dstack([grid, uv]).reshape(-1, 5)
    return Surface(material, FaceKind.TRIANGLES, points, normals, grid_triangles(rows, columns)[:, ::-1])


def grid_triangles(rows, columns):
    """Return the triangles of a grid of points."""
    cells = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return (cells + np.array([0, 1, columns + 1, 0, columns + 1, columns])).reshape(-1, 3)


def evaluate(controls, down, across):
    """Return a patch's values on a grid of places, which are counted in pieces from its first corner."""
    rows, columns = controls.shape[:2]
    return np.einsum("ar,rck,bc->abk", _basis(down, rows), controls, _basis(across, columns), optimize=True)


def normals_at(controls, down, across):
    """Return a patch's normals on a grid of places."""
    # Keep off the border, where a patch may shrink to a point.
    down = np.clip(down, 0.02, controls.shape[0] // 2 - 0.02)
    across = np.clip(across, 0.02, controls.shape[1] // 2 - 0.02)
    sideways = evaluate(controls, down, across + 0.01) - evaluate(controls, down, across - 0.01)
    downward = evaluate(controls, down + 0.01, across) - evaluate(controls, down - 0.01, across)
    return unit(np.cross(sideways, downward))


def distances(controls):
    """Return how far along its row each control point lies, with each handle halfway along its piece."""
    start, handle, end = controls[:, :-2:2], controls[:, 1::2], controls[:, 2::2]
    chord, hull = _length(end - start), _length(handle - start) + _length(end - handle)
    halves = np.repeat((2 * chord + hull) / 6, 2, axis=1)
    return np.pad(halves.cumsum(axis=1), ((0, 0), (1, 0)))


def _unrolled(controls, material):
    """Return texture coordinates that repeat a whole number of times along the rows, so a ring closes."""
    along, down = distances(controls).max(axis=0), distances(controls.swapaxes(0, 1)).T
    is_band = material.fit is Fit.BAND
    repeat = material.size * down[-1].mean() if is_band else material.size
    u = along / along[-1] * max(1, round(along[-1] / repeat))
    return np.dstack([np.broadcast_to(u, down.shape), down / (down[-1] if is_band else repeat)])


def _length(vectors):
    return np.linalg.norm(vectors, axis=-1)


def _steps(controls):
    """Return the places, from row to row, between which a patch is as good as straight."""
    bend = _length(controls[:-2:2] - 2 * controls[1::2] + controls[2::2]).max()
    pieces, segments = len(controls) // 2, max(1, int(np.ceil(np.sqrt(bend / (4 * STRAY)))))
    return np.linspace(0, pieces, pieces * segments + 1)


def _basis(places, count):
    places = np.asarray(places, float)
    piece = np.minimum(places.astype(int), count // 2 - 1)
    t, weights = places - piece, np.zeros((len(places), count))
    for offset, weight in enumerate([(1 - t) ** 2, 2 * t * (1 - t), t**2]):
        weights[np.arange(len(places)), 2 * piece + offset] = weight
    return weights
