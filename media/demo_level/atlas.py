"""Where each face's light is sampled, and where the samples, or luxels, lie on the lightmaps."""

from typing import NamedTuple

import numpy as np

from demo_level import surfaces
from demo_level.materials import Shading
from demo_level.polygons import bounds, plane_axes, touching
from irrpy.quake3._lumps import LIGHTMAP_SIZE

LIFT = 0.6  # off the surface and in from its edges, so that a ray starts in the open


class Atlas(NamedTuple):
    """The luxels of a level. Its lightmaps count as one tall image."""

    positions: np.ndarray
    normals: np.ndarray
    spacings: np.ndarray
    charts: list  # for each face, the numbers of its luxels as a grid
    image: np.ndarray  # the number of the luxel at each texel, or -1


def build_atlas(faces, rooms, coarseness):
    """Give each face that takes a lightmap its place on one."""
    faces = [face for face in faces if face.material.shading is Shading.LIGHTMAP]
    boxes = np.array([room.box for room in rooms])
    samples, charts, texels, count = [], [], [], 0
    for face in faces:
        spacing = coarseness * min(rooms[at].luxel for at in touching(boxes, bounds(face.points)))
        spacing *= 1 if face.normals[0, 2] > 0.99 else 1.5  # Shadows show most on floors.
        positions, normals, places = (_flat_chart if face.is_flat else _curved_chart)(face, spacing)
        size = positions.shape[:2]
        samples.append(
            np.dstack([positions + LIFT * normals, normals, np.full(size, spacing)]).reshape(-1, 7)
        )
        charts.append(count + np.arange(size[0] * size[1]).reshape(size))
        texels.append(places)
        count += charts[-1].size

    corners = _pack([chart.shape for chart in charts])
    image = np.full(((corners[:, 0].max() // LIGHTMAP_SIZE + 1) * LIGHTMAP_SIZE, LIGHTMAP_SIZE), -1)
    for face, chart, places, (top, left) in zip(faces, charts, texels, corners, strict=True):
        image[top : top + chart.shape[0], left : left + chart.shape[1]] = chart
        face.lightmap = top // LIGHTMAP_SIZE
        face.lightmap_uv = (places + np.array([left, top % LIGHTMAP_SIZE]) + 0.5) / LIGHTMAP_SIZE
    samples = np.vstack(samples)
    return Atlas(samples[:, :3].copy(), samples[:, 3:6].copy(), samples[:, 6].copy(), charts, image)


def _count(length, spacing):
    return int(np.clip(round(length / spacing) + 1, 2, LIGHTMAP_SIZE))


def _flat_chart(face, spacing):
    """The outermost luxels lie on the face's edges, so that it agrees there with its neighbours."""
    normal = face.normals[0]
    axes = plane_axes(normal)
    flat = face.points[:, :3] @ axes.T
    low, extent = flat.min(axis=0), np.ptp(flat, axis=0)
    counts = np.array([_count(length, spacing) for length in extent])
    inset = np.minimum(LIFT / 2, extent / 2)
    steps = [np.linspace(inset[at], extent[at] - inset[at], counts[at]) for at in (0, 1)]
    positions = face.points[0, :3] + (np.dstack(np.meshgrid(*steps)) + low - flat[0]) @ axes
    return positions, np.broadcast_to(normal, positions.shape), (flat - low) / extent * (counts - 1)


def _curved_chart(face, spacing):
    controls = face.points[:, :3].reshape(*face.grid, 3)
    places, texels = [], []
    for lines in (controls.swapaxes(0, 1), controls):
        along = surfaces.distances(lines).max(axis=0)
        count = _count(along[-1], spacing)
        steps = np.linspace(LIFT / 2, along[-1] - LIFT / 2, count)
        places.append(np.interp(steps, along, np.arange(len(along)) / 2))
        texels.append(along / along[-1] * (count - 1))
    grid = np.dstack(np.meshgrid(texels[1], texels[0])).reshape(-1, 2)
    return surfaces.evaluate(controls, *places), surfaces.normals_at(controls, *places), grid


def _pack(sizes):
    """Return the top left corner of each chart. They stand on shelves, the tallest first."""
    corners, shelves, filled = np.zeros((len(sizes), 2), int), [], []
    for at in sorted(range(len(sizes)), key=lambda at: sizes[at], reverse=True):
        height, width = sizes[at]
        shelf = next((shelf for shelf in shelves if shelf[1] + width <= LIGHTMAP_SIZE), None)
        if shelf is None:
            if min(filled, default=LIGHTMAP_SIZE) + height > LIGHTMAP_SIZE:
                filled.append(0)
            page = next(page for page, rows in enumerate(filled) if rows + height <= LIGHTMAP_SIZE)
            shelves.append(shelf := [page * LIGHTMAP_SIZE + filled[page], 0])
            filled[page] += height
        corners[at] = shelf
        shelf[1] += width
    return corners
