"""Clip planes and ids, as code that runs after any shader's own `main`."""

import re

import numpy as np

from irrpy.core._cells import multiply
from irrpy.video.backends._ids import FAINTEST
from irrpy.video.backends._state import Cells, Plane

_OUTPUT = re.compile(r"^(?:layout\s*\([^)]*\)\s*)?out\s+vec4\s+(\w+)", re.MULTILINE)


def with_clip_planes(vertex_source: str, count: int) -> str:
    """Return a vertex shader that also measures its distance from `clip_vectors`."""
    distances = (f"gl_ClipDistance[{plane}] = dot(clip_planes[{plane + 1}], at);" for plane in range(count))
    place = "vec4 at = vec4(gl_Position.xy, dot(gl_Position, clip_planes[0]), 1.0);"
    return _then(vertex_source, "clipping", f"uniform vec4 clip_planes[{count + 1}];", place, *distances)


def clip_vectors(planes: tuple[Plane, ...], view: Cells, projection: Cells) -> tuple[float, ...]:
    """Return which of a position's z and w says its depth, and then planes over (x, y, that depth, 1).

    In perspective z and w are nearly equal, and a plane over both would cancel most of its own digits.
    """
    depth = 2 if projection[3] == projection[7] == projection[11] == 0 else 3
    to_clip = np.reshape(multiply(projection, view), (4, 4))
    to_place = np.column_stack([to_clip[:, 0], to_clip[:, 1], to_clip[:, depth], (0, 0, 0, 1)])
    moved = np.array(planes) @ np.linalg.pinv(np.nan_to_num(to_place), 1e-300).T
    return *np.eye(4)[depth].tolist(), *moved.ravel().tolist()


def with_ids(vertex_source: str, fragment_source: str) -> tuple[str, str]:
    """Return shaders that write the instance's number, from `first_id` on, in place of their colours."""
    declarations = "uniform int first_id;\nflat out int instance_id;"
    vertex_source = _then(vertex_source, "numbering", declarations, "instance_id = first_id + gl_InstanceID;")
    colors = _OUTPUT.findall(fragment_source)
    return vertex_source, _then(
        _OUTPUT.sub(r"vec4 \1", fragment_source),
        "numbering",
        "uniform vec4 strength_channels;\nflat in int instance_id;\nout uint written_id;",
        f"vec4 shown = strength_channels * {colors[0] if colors else 1.0};",
        "float strength = max(max(shown.r, shown.g), max(shown.b, shown.a));",
        f"if (strength_channels != vec4(0.0) && strength < {FAINTEST}) discard;",
        "written_id = uint(instance_id);",
    )


def _then(source: str, name: str, declarations: str, *statements: str) -> str:
    renamed = re.sub(r"\bvoid\s+main\b", f"void before_{name}", source)
    return "\n".join([renamed, declarations, f"void main() {{ before_{name}();", *statements, "}"])
