"""What the types of attributes are made of."""

import enum
import functools
import types
import typing
from typing import Any

from irrpy import core, video

_XYZ, _CORNERS = ("X", "Y", "Z"), ("Left", "Top", "Right", "Bottom")
_PART_NAMES: dict[type, tuple[str, ...]] = {
    core.vector2df: _XYZ[:2],
    core.vector2di: _XYZ[:2],
    core.vector3df: _XYZ,
    core.vector3di: _XYZ,
    core.quaternion: (*_XYZ, "W"),
    core.plane3df: (*_XYZ, "D"),
    core.dimension2df: ("Width", "Height"),
    core.dimension2di: ("Width", "Height"),
    core.dimension2du: ("Width", "Height"),
    core.rectf: _CORNERS,
    core.recti: _CORNERS,
    core.aabbox3df: ("Min", "Max"),
    core.line2df: ("Start", "End"),
    core.line3df: ("Start", "End"),
    core.triangle3df: ("A", "B", "C"),
    video.SColorf: ("R", "G", "B", "A"),
}
_OTHER_VALUES = bool, int, float, str, core.matrix4, video.SColor, video.SMaterial, video.SMaterialLayer


@functools.cache
def without_none(kind: Any) -> Any:
    """Return X for `X | None`, and any other type as it is."""
    if typing.get_origin(kind) in (types.UnionType, typing.Union):
        return next(each for each in typing.get_args(kind) if each is not types.NoneType)
    return kind


@functools.cache
def parts_of(kind: Any) -> tuple[tuple[str, Any], ...]:
    """Return the name and the type of each part of a vector or a tuple of fixed length, or else nothing."""
    if kind in _PART_NAMES:
        return tuple(zip(_PART_NAMES[kind], map(type, kind()), strict=True))
    kinds = typing.get_args(kind)
    if typing.get_origin(kind) is not tuple or ... in kinds:
        return ()
    is_vector = len(kinds) in (2, 3) and set(kinds) == {float}
    return tuple((_XYZ[at] if is_vector else str(at), part) for at, part in enumerate(kinds))


@functools.cache
def is_reference(kind: Any) -> bool:
    """Return whether values of a type are shared objects, such as nodes and textures."""
    return isinstance(kind, type) and not is_plain_value(kind)


def is_plain_value(kind: Any) -> bool:
    """Return whether a value of a type can be copied, and kept whatever becomes of the scene."""
    if parts := typing.get_args(kind):
        return all(is_plain_value(part) for part in parts if part not in (..., types.NoneType))
    return kind in _PART_NAMES or kind in _OTHER_VALUES or isinstance(kind, enum.EnumType)


def first_value(kind: Any, minimum: float | None = None, maximum: float | None = None) -> Any:
    """Return what a new item has, or a value that was None."""
    if kind in (int, float):
        number = max(1, minimum if minimum is not None else 1)
        return kind(number if maximum is None else min(number, maximum))
    if without_none(kind) is not kind or is_reference(kind):
        return None
    if isinstance(kind, enum.EnumType):
        return next(iter(kind.__members__.values()))
    if kind in (video.SColor, video.SColorf):
        return kind(video.SColor(0xFFFFFFFF))
    if kind in (core.recti, core.rectf):
        return kind(0, 0, 1, 1)
    if isinstance(kind, type):
        return kind()
    if typing.get_origin(kind) is dict:
        return {}
    zero = min(max(0, minimum or 0), maximum if maximum is not None else max(0, minimum or 0))
    return [
        part(zero) if part in (int, float) else first_value(part, minimum, maximum)
        for _, part in parts_of(kind)
    ]
