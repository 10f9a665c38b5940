"""From Python's values to those of a shader's uniforms."""

import re
from array import array
from collections.abc import Iterator
from typing import Any

import numpy as np

from irrpy.core._checks import as_text, as_whole
from irrpy.video._color import SColor, SColorf
from irrpy.video.backends._custom import LAYERS, Uniform

_ELEMENT = re.compile(r"(.+)\[(\d+)\]")


class Constants:
    """Writes the `values` of a shader."""

    def __init__(self, uniforms: dict[str, Uniform], values: dict[str, bytes]) -> None:
        self._uniforms, self._values = uniforms, values

    def set(self, name: str, value: Any, count: int | None) -> bool:
        """Set a uniform, or an array from the element that is named. Return whether there is one."""
        first, uniform = 0, self._uniforms.get(as_text(name, "name"))
        if uniform is None and (element := _ELEMENT.fullmatch(name)):
            name, first, uniform = element[1], int(element[2]), self._uniforms.get(element[1])
        if uniform is None or first >= uniform.length:
            return False
        data = _numbers_for(uniform, name, value, count).tobytes()
        if uniform.is_array:
            size, old = 4 * uniform.width, self._values.get(name, b"")
            data = old[: first * size].ljust(first * size, b"\0") + data + old[first * size + len(data) :]
            data = data[: uniform.length * size]  # A compiler shortens an array to the part that is read.
        self._values[name] = data
        return True


def _numbers_for(uniform: Uniform, name: str, value: Any, count: int | None) -> "array[Any]":
    try:
        numbers = list(_flattened(value, uniform.width))
    except TypeError:
        raise TypeError(
            f"{name!r} takes numbers, vectors, colours, matrices or lists of them, not {value!r}"
            + ": a sampler takes the number of a material's layer" * (uniform.type_name == "sampler2D")
        ) from None
    if count is not None:
        if not 0 <= as_whole(count, "count") <= len(numbers):
            raise ValueError(f"count is {count}, and the value for {name!r} has {len(numbers)} numbers")
        del numbers[count:]
    if not numbers or len(numbers) % uniform.width or (len(numbers) > uniform.width and not uniform.is_array):
        each = " for each element" * uniform.is_array
        raise ValueError(
            f"the {uniform.type_name} {name!r} takes {uniform.width} numbers{each}, not {len(numbers)}"
        )
    if uniform.typecode == "f":
        return array("f", numbers)
    low = -(2**31) if uniform.typecode == "i" else 0
    allowed = range(LAYERS) if uniform.type_name == "sampler2D" else range(low, low + 2**32)
    if not all(allowed.start <= number < allowed.stop and number == int(number) for number in numbers):
        raise ValueError(
            f"the {uniform.type_name} {name!r} takes whole numbers from {allowed.start} to {allowed[-1]}, "
            f"not {value!r}"
        )
    return array(uniform.typecode, map(int, numbers))


def _flattened(value: Any, width: int) -> Iterator[float]:
    if isinstance(value, int | float | np.integer | np.floating | np.bool_):
        yield float(value)
    elif isinstance(value, SColor | SColorf):
        yield from tuple(SColorf(value))[: 3 if width == 3 else 4]
    elif isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        yield from value.ravel().tolist()
    elif isinstance(value, str | bytes):
        raise TypeError
    else:
        for item in value:
            if type(item) is float:
                yield item
            else:
                yield from _flattened(item, width)
