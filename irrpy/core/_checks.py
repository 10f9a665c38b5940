"""Checks of plain arguments. Each returns the value, or raises an error that names the argument."""

import enum
import math
import operator
from collections.abc import Callable
from typing import Any, TypeVar

from irrpy.core._coerce import as_float

Member = TypeVar("Member", bound=enum.Enum)


def as_bool(value: Any, name: str) -> bool:
    """Accept a truth value or an integer, but not text: "false" would be true."""
    if value in (False, True) or hasattr(value, "__index__"):
        return bool(value)
    raise TypeError(f"{name} must be True or False, not {type(value).__name__}")


def as_finite(value: Any, name: str) -> float:
    """Accept a number other than infinity and NaN."""
    number = value if type(value) is float else as_float(value, name)
    if not math.isfinite(number):
        raise ValueError(f"{name} must be a finite number, not {number}")
    return number


def as_text(value: Any, name: str) -> str:
    """Accept a `str`."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return value


def as_whole(value: Any, name: str) -> int:
    """Accept an integer of any type."""
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None


def as_index(value: Any, count: int, name: str) -> int:
    """Accept an integer from 0 up to, and not including, `count`."""
    index = value if type(value) is int else as_whole(value, name)
    if not 0 <= index < count:
        raise IndexError(f"{name} {index} is out of range: the count is {count}")
    return index


def as_member(value: Any, kind: type[Member], name: str) -> Member:
    """Accept a member of an enum or its number, but not a member of another enum."""
    if isinstance(value, kind):
        return value
    if isinstance(value, enum.Enum):
        raise TypeError(f"{name} must be an {kind.__name__}, not {type(value).__name__}.{value.name}")
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an {kind.__name__}, not {type(value).__name__}")
    number = as_whole(value, name)
    known = 0 <= number <= sum(member.value for member in kind) if issubclass(kind, enum.Flag) else True
    try:
        if known:
            return kind(number)
    except ValueError:
        pass
    raise ValueError(f"{name} must be an {kind.__name__}, and {number} is none")


def member_of(kind: type[Member]) -> Callable[[Any, str], Member]:
    """Return `as_member` for one enum."""
    return lambda value, name: as_member(value, kind, name)
