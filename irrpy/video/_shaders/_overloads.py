"""Which of Irrlicht's four orders of arguments a call is in."""

import os
from typing import Any

from irrpy.io._read_file import IReadFile
from irrpy.video._primitive_enums import E_PRIMITIVE_TYPE
from irrpy.video._shaders._enums import E_VERTEX_SHADER_TYPE

# What follows the vertex shader. GLSL has no use for an entry point's name or a shader model.
_UNUSED = "entry point", "model"
_GEOMETRY = "inType", "outType", "verticesOut"
_LAST = "callback", "baseMaterial", "userData"
_SHORT = "pixel", *_LAST
_SHORT_WITH_GEOMETRY = "pixel", "geometry", *_GEOMETRY, *_LAST
_LONG = *_UNUSED, "pixel", *_UNUSED, *_LAST, "shadingLang"
_LONG_WITH_GEOMETRY = *_UNUSED, "pixel", *_UNUSED, "geometry", *_UNUSED, *_GEOMETRY, *_LAST, "shadingLang"


def _is_source(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike | IReadFile)


def by_name(arguments: tuple[Any, ...]) -> dict[str, Any]:
    """Name the positional arguments that follow the vertex shader."""
    second, third, sixth, seventh = (dict(enumerate(arguments)).get(at) for at in (1, 2, 5, 6))
    names: tuple[str, ...] = _SHORT
    if isinstance(second, E_VERTEX_SHADER_TYPE) or (isinstance(second, int) and _is_source(third)):
        names = _LONG_WITH_GEOMETRY if _is_source(sixth) or isinstance(seventh, str) else _LONG
    elif _is_source(second) or isinstance(third, E_PRIMITIVE_TYPE):
        names = _SHORT_WITH_GEOMETRY
    if len(arguments) > len(names):
        raise TypeError(f"too many arguments: after the vertex shader come {', '.join(names)}")
    return {name: value for name, value in zip(names, arguments, strict=False) if name not in _UNUSED}
