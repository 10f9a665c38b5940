"""Vertices from plain arrays, and the normals of triangles."""

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Array, Records
from irrpy.video._material_state import WHITE
from irrpy.video._vertices import S3DVertex


def vertices_of(
    positions: Array, normals: ArrayLike, coordinates: ArrayLike = 0.0, colors: ArrayLike = WHITE
) -> Records:
    """Return `S3DVertex` records. Colours are ARGB integers."""
    vertices = np.empty(len(positions), S3DVertex.dtype)
    vertices["Pos"], vertices["Normal"] = positions, normals
    vertices["Color"], vertices["TCoords"] = colors, coordinates
    return vertices


def units(vectors: Array) -> Array:
    """Return vectors along the last axis at length 1. Those of length 0 stay so."""
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return vectors / np.where(lengths > 0, lengths, 1)


def face_normals(positions: Array, indices: Array) -> Array:
    """Return each triangle's normal, whose length is twice its area."""
    first, second, third = (positions[corner] for corner in indices.reshape(-1, 3).T)
    return np.cross(second - first, third - first)


def smooth_normals(positions: Array, indices: Array) -> Array:
    """Return for each vertex the mean normal of its triangles, weighted by their areas."""
    faces, corners = face_normals(positions, indices).repeat(3, axis=0), indices.ravel()
    return units(np.column_stack([np.bincount(corners, axis, len(positions)) for axis in faces.T]))


def storable(measures: ArrayLike) -> Array:
    """Return a shape's measures, cut short where its vertices would be past single precision."""
    return np.asarray(np.clip(np.asarray(measures, float), -1e38, 1e38))
