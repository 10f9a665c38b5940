"""Faces of every kind as triangles, and Quake's axes as the engine's."""

from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.quake3._bsp import BSP
from irrpy.quake3._lumps import SURFACE_NO_DRAW, FaceKind
from irrpy.quake3._patches import grid_triangles, tessellate
from irrpy.quake3._spans import expand
from irrpy.video._vertices import S3DVertex2TCoords


class Triangles(NamedTuple):
    """Triangles over a pool of BSP vertices, of which they may use only some."""

    vertices: Records
    corners: Array  # (triangle, 3) rows of `vertices`
    faces: Array  # the face of each triangle


def to_engine_axes(vectors: Array) -> Array:
    """Swap Y and Z. That changes the handedness too, so the picture and the winding stay as they are."""
    return vectors[..., [0, 2, 1]]


def to_engine_vertices(source: Records, rgb: Array) -> Records:
    """Return BSP vertices as the engine's, with `rgb` in place of their stored light."""
    vertices = np.empty(len(source), S3DVertex2TCoords.dtype)
    vertices["Pos"], vertices["Normal"] = to_engine_axes(source["position"]), to_engine_axes(source["normal"])
    vertices["TCoords"], vertices["TCoords2"] = source["uv"], source["lightmap_uv"]
    red, green, blue = rgb.astype(np.uint32).T
    vertices["Color"] = source["rgba"][:, 3].astype(np.uint32) << 24 | red << 16 | green << 8 | blue
    return vertices


def drawn_faces(bsp: BSP, model: int) -> Array:
    """Return the numbers of a model's faces, less those that are there only to be collided with."""
    numbers = bsp.faces_of(model)
    flags = bsp.shaders["surface_flags"][bsp.faces["shader"][numbers]]
    drawn: Array = numbers[flags & SURFACE_NO_DRAW == 0]
    return drawn


def triangulate(bsp: BSP, numbers: Array) -> Triangles:
    """Return the triangles of the faces with these numbers. Flares have none."""
    kinds = bsp.faces["kind"][numbers]
    parts = [_indexed(bsp, numbers[(kinds == FaceKind.POLYGON) | (kinds == FaceKind.TRIANGLES)])]
    patches = numbers[kinds == FaceKind.PATCH]
    sizes = bsp.faces["patch_size"][patches]
    for size in np.unique(sizes, axis=0):
        parts.append(_curved(bsp, patches[(sizes == size).all(axis=1)], *size))
    starts = np.cumsum([0] + [len(part.vertices) for part in parts[:-1]])
    return Triangles(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.corners + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.faces for part in parts]),
    )


def _indexed(bsp: BSP, numbers: Array) -> Triangles:
    rows, owners = expand(bsp.faces["indices"][numbers])
    faces = numbers[owners]
    corners = bsp.indices[rows] + bsp.faces["vertices"]["first"][faces]
    return Triangles(bsp.vertices, corners.reshape(-1, 3), faces[::3])


def _curved(bsp: BSP, numbers: Array, columns: int, rows: int) -> Triangles:
    controls, _ = expand(bsp.faces["vertices"][numbers])
    grids = tessellate(bsp.vertices[controls].reshape(-1, rows, columns))
    corners = grid_triangles(*grids.shape)
    return Triangles(grids.ravel(), corners.reshape(-1, 3), np.repeat(numbers, corners.shape[1]))
