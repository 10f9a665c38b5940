"""From elements to the vertices and indices of each buffer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.formats.models._obj._normals import complete_normals
from irrpy.formats.models._obj._statements import ABSENT, Elements
from irrpy.formats.models._obj._welding import distinct
from irrpy.formats.models._polygons import ranges, triangulate
from irrpy.formats.models._source import Broken, Source
from irrpy.scene._surfaces import vertices_of
from irrpy.scene.models._model import Part
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._state import Primitive


class Tables(NamedTuple):
    """What corners refer to, in Irrlicht's space."""

    positions: Array
    coordinates: Array
    normals: Array
    colors: Array | None  # RGB integers, or `ABSENT`.


class Buffer(NamedTuple):
    """A material within a group."""

    name: str
    material: MaterialState


def parts_of(
    source: Source, elements: Elements, primitive: Primitive, tables: Tables, buffers: Sequence[Buffer]
) -> Iterator[Part]:
    """Yield a part for each buffer that has elements. Their `uses` are indices into `buffers`."""
    _check(source, elements, tables)
    elements = _by_buffer(elements, least_size=primitive.value)
    corners, sizes = elements.corners, elements.sizes
    if not len(sizes):
        return
    if primitive == Primitive.TRIANGLES:
        joined = triangulate(tables.positions, corners[0], sizes, source.warn)
        tables = tables._replace(normals=complete_normals(elements, joined, tables.positions, tables.normals))
    else:
        joined = ranges(sizes.cumsum() - sizes, sizes + 1 - primitive)[:, None] + np.arange(primitive)

    of_corners = elements.uses.repeat(sizes)
    firsts, vertex_of = distinct(*corners, of_corners)
    owners, indices = of_corners[firsts], vertex_of[joined].astype(np.uint32)
    diffuse = np.array([buffer.material.diffuse for buffer in buffers], np.uint32)
    vertices = _vertices(corners.take(firsts, axis=1), tables, diffuse[owners])

    vertex_counts = np.bincount(owners).tolist()
    index_counts = np.bincount(elements.uses, sizes + 1 - primitive).astype(int).tolist()
    first_vertex = first_index = 0
    for (name, material), vertex_count, index_count in zip(
        buffers, vertex_counts, index_counts, strict=False
    ):
        if index_count:
            own = vertices[first_vertex : first_vertex + vertex_count]
            own_indices = indices[first_index : first_index + index_count].ravel()
            own_indices -= first_vertex
            if primitive != Primitive.TRIANGLES and not own["Normal"].any():
                material = material._replace(lighting=False)
            yield Part(own, own_indices, material, name, primitive=primitive)
        first_vertex, first_index = first_vertex + vertex_count, first_index + index_count


def _check(source: Source, elements: Elements, tables: Tables) -> None:
    """Refuse a corner with no position. Exporters do leave out coordinates or normals that they number."""

    def place(is_wrong: Array) -> str:
        return (
            f"line {elements.line_numbers[elements.sizes.cumsum().searchsorted(is_wrong.argmax(), 'right')]}"
        )

    points, count = elements.corners[0], len(tables.positions)
    if (is_wrong := (points < 0) | (points >= count)).any():
        raise Broken(
            f"a corner names none of the file's {count} positions, which count from 1", place(is_wrong)
        )
    for indices, table, what in zip(elements.corners[1:], tables[1:3], ("vt", "vn"), strict=True):
        if (is_wrong := indices >= len(table)).any():
            source.warn(f"{place(is_wrong)}: a corner names a '{what}' that does not exist, so it has none")
            indices[is_wrong] = ABSENT


def _by_buffer(elements: Elements, least_size: int) -> Elements:
    """Return the elements that have corners enough, sorted by buffer."""
    sizes, uses = elements.sizes, elements.uses
    if sizes.min() >= least_size and (uses[1:] >= uses[:-1]).all():
        return elements
    order = uses.argsort(kind="stable")
    order = order[sizes[order] >= least_size]
    corners = elements.corners.take(ranges((sizes.cumsum() - sizes)[order], sizes[order]), axis=1)
    return Elements(corners, *(each[order] for each in elements[1:]))


def _vertices(corners: Array, tables: Tables, diffuse: Array) -> Records:
    def rows(table: Array, indices: Array) -> Array:
        """`ABSENT` finds a last row, of zeros."""
        return np.concatenate([table, np.zeros((1, table.shape[1]), np.float32)]).take(indices, axis=0)

    points, coordinates, normals = corners
    if tables.colors is not None:
        own = tables.colors[points]
        diffuse = np.where(own == ABSENT, diffuse, diffuse & 0xFF000000 | own)
    return vertices_of(
        tables.positions.take(points, axis=0),
        rows(tables.normals, normals),
        rows(tables.coordinates, coordinates),
        diffuse,
    )
