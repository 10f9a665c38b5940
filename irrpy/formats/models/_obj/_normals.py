"""Normals for the corners that a file gives none."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._obj._statements import ABSENT, FLAT, UNSTATED, Elements
from irrpy.formats.models._obj._welding import distinct
from irrpy.formats.models._polygons import triangle_normals
from irrpy.scene._surfaces import units

_COSINE_OF_CREASE = 0.85  # A face that leans 32 degrees from the mean at a corner keeps its own normal there.


def complete_normals(faces: Elements, triangles: Array, positions: Array, normals: Array) -> Array:
    """Return a longer table of normals, and let the corners that had none refer to its new rows.

    A smoothing group shares its faces' mean at each position, and after `s off` a face keeps its own. With
    no `s` at all, a buffer is smooth but for its sharp corners: a scan stays round, and a box stays a box.
    """
    points, _, indices = faces.corners
    lacking = np.flatnonzero(indices == ABSENT)
    if not len(lacking):
        return normals
    counts = faces.sizes - 2
    of_faces = np.add.reduceat(
        triangle_normals(positions, points, triangles), counts.cumsum() - counts, axis=1
    )
    owners = np.arange(len(counts), dtype=np.int32).repeat(faces.sizes)[lacking]
    groups, tables = faces.smoothing[owners], [normals]

    def refer(chosen: Array, rows: Array, table: Array) -> None:
        indices[lacking[chosen]] = rows + sum(map(len, tables))
        tables.append(units(table.T).astype(np.float32))

    def means(chosen: Array, keys: Array) -> tuple[Array, Array]:
        _, rows = distinct(points[lacking[chosen]], keys)
        return rows, np.array([np.bincount(rows, axis[owners[chosen]]) for axis in of_faces])

    flat = groups == FLAT
    if (smooth := groups > FLAT).any():
        refer(smooth, *means(smooth, groups[smooth]))
    if (unstated := groups == UNSTATED).any():
        rows, sums = means(unstated, faces.uses[owners[unstated]])
        refer(unstated, rows, sums)
        own = units(of_faces.T).astype(np.float32)[owners[unstated]]
        flat[unstated] = (np.einsum("ij,ij->i", own, tables[-1][rows]) < _COSINE_OF_CREASE) & own.any(axis=1)
    if flat.any():
        refer(flat, owners[flat], of_faces)
    return np.concatenate(tables)
