"""What a player cannot walk through, as triangles that face the open."""

import functools

import numpy as np

from irrpy.core._arrays import Array, Doubles
from irrpy.core._errors import LoadError
from irrpy.quake3._bsp import BSP
from irrpy.quake3._lumps import FaceKind
from irrpy.quake3._patches import grid_triangles
from irrpy.quake3._spans import expand
from irrpy.quake3._triangles import to_engine_axes

_SOLID, _PLAYER_CLIP = 0x1, 0x10000  # in a shader entry's `contents`
_WORLD_REACH = 2.0**17  # Twice as far as the compilers allow.
_SLIVER = 1e-3  # Compilers add planes that only touch an edge, and rounding leaves faces this thin of them.
_CURVE_ERROR = 1.0  # How far the triangles of a patch may stray from it,
_MOST_SEGMENTS = 8  # unless a piece would need more than this along a side.
MAX_SIDES = 1_000_000
MAX_SIDES_OF_A_BRUSH = 1024


def solid_triangles(bsp: BSP, model: int) -> Doubles:
    """Return the (n, 3, 3) triangles of a model's solid and player-clip brushes and patches, in engine axes.

    As in the game, a patch blocks from its front only. Raises LoadError if there are too many brush sides.
    """
    blocks = bsp.shaders["contents"] & (_SOLID | _PLAYER_CLIP) != 0
    triangles = np.concatenate([_hulls(bsp, model, blocks), *_curves(bsp, model, blocks)])
    edges = triangles - np.roll(triangles, 1, axis=1)
    twice_area = np.linalg.norm(np.cross(edges[:, 0], edges[:, 1]), axis=1)
    solid: Doubles = triangles[twice_area > _SLIVER * np.linalg.norm(edges, axis=2).max(axis=1)]
    return solid


def _hulls(bsp: BSP, model: int, blocks: Array) -> Doubles:
    from irrpy.quake3._hull_kernel import cut

    brushes = bsp.brushes[expand(bsp.models["brushes"][model : model + 1])[0]]
    spans = brushes["sides"][blocks[brushes["shader"]]]
    counts = spans["count"].astype(np.int64)
    most = counts.max(initial=0)
    if counts.sum() > MAX_SIDES or most > MAX_SIDES_OF_A_BRUSH:
        raise LoadError(
            f"cannot collide with model {model} of this level: it has {counts.sum():,} brush sides, up to "
            f"{most:,} on one brush, and the limits are {MAX_SIDES:,} and {MAX_SIDES_OF_A_BRUSH:,}"
        )
    rows, owners = expand(spans)
    stored = bsp.planes[bsp.brush_sides["plane"][rows]]
    with np.errstate(all="ignore"):  # A plane that is none becomes NaN, which cuts its whole brush away.
        planes = np.column_stack([to_engine_axes(stored["normal"]), stored["distance"]]).astype(
            float, order="C"
        )
        planes /= np.linalg.norm(planes[:, :3], axis=1, keepdims=True)
    planes[~np.isfinite(planes).all(axis=1)] = np.nan
    ends = np.cumsum(counts)
    peers = np.column_stack([ends - counts, ends])[owners].astype(np.int32)
    squares, work, triangles = (
        _squares(planes),
        np.empty((2 * (most + 4), 3)),
        np.empty((3 * len(rows), 3, 3)),
    )
    while (count := cut(planes, squares, peers, work, triangles)) > len(triangles):
        triangles = np.empty((count, 3, 3))
    return triangles[:count]


def _squares(planes: Doubles) -> Doubles:
    """Return the corners of a square on each plane that is larger than the world, and faces as it does."""
    normals = planes[:, :3]
    across = np.cross(normals, np.eye(3)[np.abs(normals).argmin(axis=1)])
    across *= _WORLD_REACH / np.linalg.norm(across, axis=1, keepdims=True)
    down = np.cross(normals, across)
    offsets = np.stack([across + down, down - across, -across - down, across - down], axis=1)
    return np.ascontiguousarray((normals * planes[:, 3:])[:, np.newaxis] + offsets)


def _curves(bsp: BSP, model: int, blocks: Array) -> list[Doubles]:
    faces = bsp.faces[bsp.faces_of(model)]
    patches = faces[(faces["kind"] == FaceKind.PATCH) & blocks[faces["shader"]]]
    curves = []
    for size in np.unique(patches["patch_size"], axis=0):
        rows, _ = expand(patches["vertices"][(patches["patch_size"] == size).all(axis=1)])
        controls = (
            to_engine_axes(bsp.vertices["position"][rows]).astype(float).reshape(-1, size[1], size[0], 3)
        )
        segments = np.column_stack([_segments(controls), _segments(controls.swapaxes(1, 2))])
        for down, across in np.unique(segments, axis=0).tolist():
            alike = np.moveaxis(controls[(segments == (down, across)).all(axis=1)], -1, 0)
            grids = np.moveaxis(_weights(size[1], down) @ alike @ _weights(size[0], across).T, 0, -1)
            curves.append(grids.reshape(-1, 3)[grid_triangles(*grids.shape[:3]).reshape(-1, 3)])
    return curves


def _segments(controls: Doubles) -> Array:
    """Return how many segments each piece of each (patch, row, column) grid needs from row to row."""
    bend = controls[:, :-2:2] - 2 * controls[:, 1::2] + controls[:, 2::2]
    spans = controls[:, 2::2] - controls[:, :-2:2]
    first, last = spans[:, :, :-2:2], spans[:, :, 2::2]
    normals = np.cross(first + last, controls[:, :-2:2, 2::2] - controls[:, :-2:2, :-2:2])
    twist = np.abs(((last - first) * normals).sum(axis=3)) / np.maximum(np.linalg.norm(normals, axis=3), 1e-9)
    # One segment strays by a quarter of either, and n segments by that over n squared.
    stray = np.maximum(np.linalg.norm(bend, axis=3).max(axis=(1, 2)), twist.max(axis=(1, 2))) / 4
    needed: Array = np.ceil(np.sqrt(stray / _CURVE_ERROR)).clip(1, _MOST_SEGMENTS).astype(int)
    return needed


@functools.lru_cache(256)
def _weights(control_count: int, segments: int) -> Doubles:
    """Return the share of each control point (column) in each point (row) along a chain of curves."""
    pieces = control_count // 2
    places = np.arange(pieces * segments + 1)
    piece = np.minimum(places // segments, pieces - 1)
    t = places / segments - piece
    weights = np.zeros((len(places), control_count))
    for control, share in enumerate([(1 - t) ** 2, 2 * t * (1 - t), t**2]):
        weights[places, 2 * piece + control] = share
    return weights
