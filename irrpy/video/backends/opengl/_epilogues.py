"""Clip planes, ids and an alpha test, as code that runs after any shader's own `main`."""

import re
from typing import NamedTuple

import numpy as np

from irrpy.core._cells import multiply
from irrpy.video.backends._ids import FAINTEST
from irrpy.video.backends._state import Cells, Plane
from irrpy.video.backends.opengl._dialect import without_comments

_OUTPUT = re.compile(r"(\blayout\s*\([^)]*\)\s*)?\bout[ \t]+(?:\w+p\s+)?(\w+)\s+([\w\s,[\]]+);")


class Output(NamedTuple):
    """What a fragment shader declares that it writes."""

    type_name: str
    name: str
    is_array: bool


def outputs_of(fragment_source: str) -> list[Output]:
    """Return the outputs: one that is placed at location 0, and then the others as they are declared."""
    declared = sorted(
        _OUTPUT.findall(without_comments(fragment_source)),
        key=lambda each: not re.search(r"=\s*0\b", each[0]),
    )
    return [
        Output(type_name, name.partition("[")[0].strip(), "[" in name)
        for _, type_name, names in declared
        for name in names.split(",")
    ]


def with_alpha_test(fragment_source: str, reference: str) -> str:
    """Return a fragment shader that drops what is no more opaque than a reference."""
    return _then(
        fragment_source, "main", "testing", "", f"if ({_color(fragment_source)}.a <= {reference}) discard;"
    )


def with_clip_planes(vertex_source: str, count: int, after: str = "main") -> str:
    """Return a vertex shader that also measures its distance from `clip_vectors`."""
    distances = (f"gl_ClipDistance[{plane}] = dot(clip_planes[{plane + 1}], at);" for plane in range(count))
    place = "vec4 at = vec4(gl_Position.xy, dot(gl_Position, clip_planes[0]), 1.0);"
    return _then(
        vertex_source, after, "clipping", f"uniform vec4 clip_planes[{count + 1}];", place, *distances
    )


def clip_vectors(planes: tuple[Plane, ...], view: Cells, projection: Cells) -> tuple[float, ...]:
    """Return which of a position's z and w says its depth, and then planes over (x, y, that depth, 1).

    In perspective z and w are nearly equal, and a plane over both would cancel most of its own digits.
    """
    depth = 2 if projection[3] == projection[7] == projection[11] == 0 else 3
    to_clip = np.reshape(multiply(projection, view), (4, 4))
    to_place = np.column_stack([to_clip[:, 0], to_clip[:, 1], to_clip[:, depth], (0, 0, 0, 1)])
    moved = np.array(planes) @ np.linalg.pinv(np.nan_to_num(to_place), 1e-300).T
    return *np.eye(4)[depth].tolist(), *moved.ravel().tolist()


def with_ids(
    vertex_source: str, fragment_source: str, after: str = "main", instance: str = "gl_InstanceID"
) -> tuple[str, str]:
    """Return shaders that write the instance's number, from `first_id` on, in place of their colours."""
    declarations = "uniform int first_id;\nflat out int instance_id;"
    vertex_source = _then(
        vertex_source, after, "numbering", declarations, f"instance_id = first_id + {instance};"
    )
    return vertex_source, _then(
        _OUTPUT.sub(r"\2 \3;", fragment_source),
        "main",
        "numbering",
        "uniform vec4 strength_channels;\nflat in int instance_id;\nout uint written_id;",
        f"vec4 shown = strength_channels * {_color(fragment_source)};",
        "float strength = max(max(shown.r, shown.g), max(shown.b, shown.a));",
        f"if (strength_channels != vec4(0.0) && strength < {FAINTEST}) discard;",
        "written_id = uint(instance_id);",
    )


def _color(fragment_source: str) -> str:
    """Return an expression for what a fragment shader writes to the first target."""
    outputs = outputs_of(fragment_source)
    if not outputs or outputs[0].type_name != "vec4":
        return "vec4(1.0)"
    return outputs[0].name + "[0]" * outputs[0].is_array


def _then(source: str, function: str, name: str, declarations: str, *statements: str) -> str:
    renamed = re.sub(rf"\bvoid\s+{function}\b", f"void before_{name}", source)
    return "\n".join([renamed, declarations, f"void {function}() {{ before_{name}();", *statements, "}"])
