"""Strips, fans and quads, rewritten as the plain lists that back ends draw."""

import struct

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Indices, Records
from irrpy.core._checks import as_member, as_whole
from irrpy.video import _primitive_enums as kinds
from irrpy.video._vertices import VerticesLike, as_indices, as_vertices
from irrpy.video.backends._state import Primitive

_TRIANGLES = Primitive.TRIANGLES  # Reading it from the enum is slow.

# A node's indices are mostly one tuple. By its id(): itself, its array, and its highest.
_tuples: dict[int, tuple[object, Indices, int]] = {}
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 256, 768

# For each type: the indices that each primitive takes, and how many more the first one needs.
_INDEX_COUNTS = {
    kinds.EPT_POINTS: (1, 0),
    kinds.EPT_LINE_STRIP: (1, 1),
    kinds.EPT_LINE_LOOP: (1, 0),
    kinds.EPT_LINES: (2, 0),
    kinds.EPT_TRIANGLE_STRIP: (1, 2),
    kinds.EPT_TRIANGLE_FAN: (1, 2),
    kinds.EPT_TRIANGLES: (3, 0),
    kinds.EPT_QUAD_STRIP: (2, 2),
    kinds.EPT_QUADS: (4, 0),
    kinds.EPT_POLYGON: (1, 0),
}


def as_primitives(
    vertices: VerticesLike, vertex_count: int, index_list: ArrayLike, count: int, kind: kinds.E_PRIMITIVE_TYPE
) -> tuple[Records, Indices, Primitive]:
    """Accept the arguments of `drawVertexPrimitiveList`, and return a copy that is safe to draw."""
    records = as_vertices(vertices)
    if kind is kinds.EPT_TRIANGLES and type(vertex_count) is type(count) is int and count > 0:
        # As a node's render() mostly calls it. Whatever is wrong is left to the checks below.
        listed = _listed(index_list, 3 * count, vertex_count)
        if listed is not None and vertex_count == len(records):
            return records, listed, _TRIANGLES
    if not 0 <= as_whole(vertex_count, "vertexCount") <= len(records):
        raise ValueError(f"vertexCount is {vertex_count}, and there are {len(records)} vertices")
    kind, count = as_member(kind, kinds.E_PRIMITIVE_TYPE, "pType"), as_whole(count, "primCount")
    if count < 0:
        raise ValueError(f"primCount cannot be negative, and it is {count}")
    primitive, indices = _plain_list(kind, np.asarray(index_list).reshape(-1), count)
    return records[:vertex_count], as_indices(indices, vertex_count), primitive


def _listed(index_list: ArrayLike, count: int, vertex_count: int) -> Indices | None:
    """Return the indices in a list or a tuple, if it has just that many and all are good."""
    if not isinstance(index_list, (tuple, list)) or len(index_list) != count:
        return None
    known = _tuples.get(id(index_list))
    if known is None:
        try:
            packed = struct.pack(f"{count}I", *index_list)
        except (struct.error, TypeError):
            return None
        known = index_list, np.frombuffer(packed, np.uint32), max(index_list)
        if type(index_list) is tuple and count <= _LONGEST_REMEMBERED:
            if len(_tuples) >= _MOST_REMEMBERED:
                _tuples.clear()
            _tuples[id(index_list)] = known
    _, indices, highest = known
    return indices if highest < vertex_count else None


def whole_plain_list(kind: kinds.E_PRIMITIVE_TYPE, indices: Indices) -> tuple[Primitive, Indices]:
    """Return every primitive that the indices complete, as points, lines or triangles."""
    each, extra = _INDEX_COUNTS[kind]
    return _plain_list(kind, indices, max(len(indices) - extra, 0) // each)


def _plain_list(kind: kinds.E_PRIMITIVE_TYPE, indices: Indices, count: int) -> tuple[Primitive, Indices]:
    """Return the first `count` primitives as points, lines or triangles, wound as they were."""
    each, extra = _INDEX_COUNTS[kind]
    needed = count * each + extra if count else 0
    if needed > len(indices):
        raise ValueError(
            f"{count} primitives of {kind.name} need {needed} indices, and there are {len(indices)}"
        )
    indices, step = indices[:needed], np.arange(count)[:, None]
    match kind:
        case kinds.EPT_POINTS:
            return Primitive.POINTS, indices
        case kinds.EPT_LINES:
            return Primitive.LINES, indices
        case kinds.EPT_TRIANGLES:
            return Primitive.TRIANGLES, indices
        case kinds.EPT_LINE_STRIP | kinds.EPT_LINE_LOOP:
            return Primitive.LINES, indices.take(step + np.arange(2), mode="wrap").ravel()
        case kinds.EPT_TRIANGLE_STRIP:
            picks = step + np.where(step % 2, (1, 0, 2), (0, 1, 2))
        case kinds.EPT_TRIANGLE_FAN | kinds.EPT_POLYGON:
            picks = step[: max(needed - 2, 0)] * (0, 1, 1) + np.arange(3)
        case kinds.EPT_QUAD_STRIP:
            picks = 2 * step + np.array((0, 1, 3, 2, 0, 3))
        case _:
            picks = 4 * step + np.array((0, 1, 3, 1, 2, 3))
    return Primitive.TRIANGLES, indices[picks].ravel()
