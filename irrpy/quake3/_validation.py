"""The checks that let everything else index a level's arrays without looking."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.quake3._lumps import FaceKind
from irrpy.quake3._patches import triangle_counts
from irrpy.quake3._spans import expand

if TYPE_CHECKING:
    from irrpy.quake3._bsp import BSP

MAX_COORDINATE = 1e9
MAX_PATCH_SIDE = 129  # control points; level editors stop at 31
MAX_TRIANGLES = 4_000_000  # Faces may share indices and patches multiply, so a file's size is no bound.
MAX_LIGHTMAPS = 4096  # An atlas of 8192 texels a side.
MAX_REFERENCES = 16_000_000  # That the spans of one lump make in all, since spans may overlap.


class BadLevel(Exception):
    """Why some bytes are not a level."""


def validate(bsp: BSP) -> None:
    """Raise BadLevel at the first fault."""
    if not len(bsp.models):
        raise BadLevel("it has no models, not even the world")
    if len(bsp.lightmaps) > MAX_LIGHTMAPS:
        raise BadLevel(f"it has {len(bsp.lightmaps):,} lightmaps, and the limit is {MAX_LIGHTMAPS:,}")
    _check_references(bsp)
    _check_tree(bsp)
    _check_faces(bsp)
    for name, numbers in ("plane", bsp.planes.view("<f4").reshape(-1, 4)), ("model", bsp.models["box"]):
        if (row := _first(~(np.abs(numbers) <= MAX_COORDINATE))) is not None:
            raise BadLevel(
                f"a {name} holds {numbers[row].ravel()}, and coordinates end at {MAX_COORDINATE:g}"
            )
    positions = bsp.vertices["position"]
    if (row := _first(~(np.abs(positions) <= MAX_COORDINATE))) is not None:
        raise BadLevel(f"vertex {row} lies at {positions[row]}, and coordinates end at {MAX_COORDINATE:g}")


def _first(faults: Array) -> int | None:
    """Return the first row that has a fault."""
    return int(np.argwhere(faults)[0, 0]) if faults.any() else None


def _check_indices(owner: str, indices: Array, target: str, count: int, *, optional: bool = False) -> None:
    faults = indices >= count if optional else (indices >= count) | (indices < 0)
    if (row := _first(faults)) is not None:
        index = indices[faults][0]
        raise BadLevel(f"{owner} {row} refers to {target} {index}, which is out of range: there are {count}")


def _check_spans(owner: str, spans: Records, targets: str, count: int) -> None:
    first, size = spans["first"].astype(np.int64), spans["count"]
    if (row := _first((size != 0) & ((size < 0) | (first < 0) | (first + size > count)))) is not None:
        raise BadLevel(
            f"{owner} {row} refers to {size[row]} {targets} from {first[row]} on, "
            f"which is out of range: there are {count}"
        )
    if (total := size.sum(dtype=np.int64)) > MAX_REFERENCES:
        raise BadLevel(
            f"its {owner} records refer to {total:,} {targets}, and the limit is {MAX_REFERENCES:,}"
        )


def _check_references(bsp: BSP) -> None:
    _check_indices("face", bsp.faces["shader"], "shader", len(bsp.shaders))
    _check_indices("face", bsp.faces["lightmap"], "lightmap", len(bsp.lightmaps), optional=True)
    _check_indices("face", bsp.faces["fog"], "fog", len(bsp.fogs), optional=True)
    _check_spans("face", bsp.faces["vertices"], "vertices", len(bsp.vertices))
    _check_spans("face", bsp.faces["indices"], "indices", len(bsp.indices))
    _check_spans("model", bsp.models["faces"], "faces", len(bsp.faces))
    _check_spans("model", bsp.models["brushes"], "brushes", len(bsp.brushes))
    _check_spans("brush", bsp.brushes["sides"], "brush sides", len(bsp.brush_sides))
    _check_indices("brush", bsp.brushes["shader"], "shader", len(bsp.shaders))
    _check_indices("brush side", bsp.brush_sides["plane"], "plane", len(bsp.planes))
    _check_indices("brush side", bsp.brush_sides["shader"], "shader", len(bsp.shaders))
    _check_indices("fog", bsp.fogs["brush"], "brush", len(bsp.brushes), optional=True)
    bounded = bsp.fogs["brush"] >= 0
    side_counts = bsp.brushes["sides"]["count"][bsp.fogs["brush"][bounded]]
    if (bsp.fogs["visible_side"][bounded] >= side_counts).any():
        raise BadLevel("a fog refers to a side of its brush that is out of range")


def _check_tree(bsp: BSP) -> None:
    children = bsp.nodes["children"]
    _check_indices("node", bsp.nodes["plane"], "plane", len(bsp.planes))
    _check_indices("node", children, "node", len(bsp.nodes), optional=True)
    _check_indices("node", ~children, "leaf", len(bsp.leaves), optional=True)
    # If the root has no parent and no node has two, every walk from the root ends.
    if (node := _first(np.bincount(np.append(children[children >= 0], 0)) > 1)) is not None:
        raise BadLevel(f"its nodes do not form a tree: node {node} is reached twice")
    _check_spans("leaf", bsp.leaves["leaf_faces"], "leaf faces", len(bsp.leaf_faces))
    _check_spans("leaf", bsp.leaves["leaf_brushes"], "leaf brushes", len(bsp.leaf_brushes))
    _check_indices("leaf face", bsp.leaf_faces, "face", len(bsp.faces))
    _check_indices("leaf brush", bsp.leaf_brushes, "brush", len(bsp.brushes))
    if len(bsp.visibility):
        _check_indices("leaf", bsp.leaves["cluster"], "cluster", len(bsp.visibility), optional=True)


def _check_faces(bsp: BSP) -> None:
    kinds, sizes = bsp.faces["kind"], bsp.faces["patch_size"].astype(np.int64)
    vertex_counts, index_counts = bsp.faces["vertices"]["count"], bsp.faces["indices"]["count"]
    if (face := _first(~np.isin(kinds, list(FaceKind)))) is not None:
        raise BadLevel(f"face {face} is of the unknown kind {kinds[face]}")
    if (face := _first(index_counts % 3 != 0)) is not None:
        raise BadLevel(f"face {face} has {index_counts[face]} indices, which do not make whole triangles")

    is_patch = kinds == FaceKind.PATCH
    is_grid = ((sizes >= 3) & (sizes <= MAX_PATCH_SIDE) & (sizes % 2 == 1)).all(axis=1)
    if (face := _first(is_patch & ~(is_grid & (sizes.prod(axis=1) == vertex_counts)))) is not None:
        raise BadLevel(
            f"face {face} is a patch of size {sizes[face, 0]}x{sizes[face, 1]} with {vertex_counts[face]} "
            f"vertices: each side must be odd and from 3 to {MAX_PATCH_SIDE}, and the vertices must fill it"
        )

    total = index_counts.sum(dtype=np.int64) // 3 + triangle_counts(sizes[is_patch]).sum()
    if total > MAX_TRIANGLES:
        raise BadLevel(f"it has {total:,} triangles, and the limit is {MAX_TRIANGLES:,}")

    rows, faces = expand(bsp.faces["indices"])
    corners = bsp.indices[rows]
    if (at := _first((corners < 0) | (corners >= vertex_counts[faces]))) is not None:
        raise BadLevel(
            f"face {faces[at]} refers to its vertex {corners[at]}, "
            f"which is out of range: it has {vertex_counts[faces[at]]}"
        )
