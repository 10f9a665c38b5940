"""Normals for the corners that a file gives none."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._obj._polygons import triangle_normals
from irrpy.formats.models._obj._statements import ABSENT, FLAT, UNSTATED, Elements
from irrpy.formats.models._obj._welding import distinct
from irrpy.scene._surfaces import units


def complete_normals(faces: Elements, triangles: Array, positions: Array, normals: Array) -> Array:
    """Return a longer table of normals, and let the corners that had none refer to its new rows.

    A smoothing group shares its faces' mean at each position, and after `s off` a face keeps its own. With
    no `s` at all, a position takes the normal of its buffer's last face there, as in Irrlicht.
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

    if (flat := groups == FLAT).any():
        refer(flat, owners[flat], of_faces)
    if (smooth := groups > FLAT).any():
        _, rows = distinct(points[lacking[smooth]], groups[smooth])
        refer(smooth, rows, np.array([np.bincount(rows, axis[owners[smooth]]) for axis in of_faces]))
    if (unstated := groups == UNSTATED).any():
        backwards = owners[unstated][::-1]
        lasts, rows = distinct(points[lacking[unstated]][::-1], faces.uses[backwards])
        refer(unstated, rows[::-1], of_faces[:, backwards[lasts]])
    return np.concatenate(tables)
