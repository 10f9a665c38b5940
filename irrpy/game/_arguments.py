"""Checks of the arguments that the game layer takes."""

import inspect
from collections.abc import Callable

from irrpy.core._checks import as_finite

Hook = Callable[[], object]


def suspends(function: object) -> bool:
    """Return whether a function has `async` or `yield`, so that a call runs none of it."""
    return inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function)


def as_hook(value: Hook, name: str) -> Hook:
    """Accept a function that can be called with no argument."""
    if not callable(value):
        raise TypeError(f"{name} must be a function, not {type(value).__name__}")
    if suspends(value):
        raise TypeError(f"{name} must be a plain function: with async or yield, a call would run none of it")
    try:
        inspect.signature(value).bind()
    except TypeError as error:
        raise TypeError(f"{name} is called with no argument, and {value!r} is {error}") from None
    except ValueError:  # Some built-in functions do not tell.
        pass
    return value


def as_seconds(value: float) -> float:
    """Accept the length of a frame."""
    if (seconds := as_finite(value, "seconds")) < 0:
        raise ValueError(f"seconds must not be negative, and is {seconds}")
    return seconds
