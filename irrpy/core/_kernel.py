"""The decorators of compiled kernels. Importing this loads numba, so kernels are imported late."""

import functools
import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

# Fusing and reordering arithmetic is welcome. Assuming that no NaN comes is not: users' numbers get here.
_OPTIONS = {"fastmath": {"contract", "reassoc", "nsz", "arcp"}, "error_model": "numpy", "nogil": True}

# An index known not to be negative spares numba the test for one that counts from the end.
unsigned = cast(Callable[[Any], int], np.uint32)
# Keeps arithmetic in single precision, where a Python float would widen it.
single = cast(Callable[[Any], float], np.float32)


def kernel(function: Function) -> Function:
    """Compile a function at its first call, and keep the machine code on disk.

    Kernels do not check bounds: their callers validate. They do not allocate either, which lets
    arrays pass between them without reference counting.
    """
    try:
        compiled = numba.njit(cache=True, _nrt=False, **_OPTIONS)(function)
    except RuntimeError:  # No cache folder can be written, so each run compiles anew.
        compiled = numba.njit(_nrt=False, **_OPTIONS)(function)
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a function into the kernels that call it.

    Numba's cache notices changes to a kernel's own file only: after editing one of these for callers in
    another file, delete their `__pycache__`.
    """
    options = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(Function, numba.njit(**options, **_OPTIONS)(function))


@functools.cache
def _announce() -> None:
    logging.getLogger("irrpy").info("Compiling kernels. This takes some seconds, on the first run only.")


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("irrpy."):
            _announce()

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _FirstCompile())
