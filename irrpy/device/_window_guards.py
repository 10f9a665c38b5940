"""Wrappers for the calls between a window and GLFW, either of which may outlive the other."""

import functools
import weakref
from collections.abc import Callable
from typing import Any, TypeVar, cast

from irrpy.device._surface import Surface

Method = TypeVar("Method", bound=Callable[..., Any])


def while_reachable(method: Method) -> Method:
    """Have a window act as a picture off screen once it is lost, since GLFW would hang or abort on it."""

    @functools.wraps(method)
    def guarded(window: Any, *arguments: object) -> Any:
        window.check_thread()
        is_lost = window._native.is_open and not window._native.is_reachable()
        return (getattr(Surface, method.__name__) if is_lost else method)(window, *arguments)

    return cast(Method, guarded)


def weak_callback(method: Callable[..., None]) -> Callable[..., None]:
    """Wrap a callback, so that GLFW's hold on it does not keep a forgotten window open."""
    reference = weakref.WeakMethod(method)

    def call(*arguments: object) -> None:
        if (alive := reference()) is not None:
            alive(*arguments)

    return call
