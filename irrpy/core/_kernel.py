"""The decorators of compiled kernels. Importing this loads numba, so kernels are imported late."""

import contextlib
import functools
import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from irrpy.core._interrupts import HeldInterrupts, release_held
from irrpy.core._kernel_cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])

# Fusing and reordering arithmetic is welcome. Assuming that no NaN comes is not: users' numbers get here.
_OPTIONS = {"fastmath": {"contract", "reassoc", "nsz", "arcp"}, "error_model": "numpy", "nogil": True}
_ONLY_FOR_KERNELS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}

# An index known not to be negative spares numba the test for one that counts from the end.
unsigned = cast(Callable[[Any], int], np.uint32)
wide = cast(Callable[[Any], int], np.int64)
# Keeps arithmetic in single precision, where a Python float would widen it.
single = cast(Callable[[Any], float], np.float32)


def kernel(function: Function) -> Function:
    """Compile a function at its first call, and keep the machine code on disk.

    Kernels do not check bounds: their callers validate. They do not allocate either, which lets
    arrays pass between them without reference counting.
    """
    compiled = numba.njit(_nrt=False, **_OPTIONS)(function)
    with contextlib.suppress(RuntimeError):  # No cache folder can be written, so each run compiles anew.
        compiled._cache = KernelCache(function)
    compile_for = compiled._compile_for_args

    def undisturbed(*arguments: Any, **keywords: Any) -> Any:
        with HeldInterrupts():  # LLVM calls back into Python, and goes on with half a result if that raises.
            return compile_for(*arguments, **keywords)

    compiled._compile_for_args = undisturbed
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a function into the kernels that call it."""
    return cast(Function, numba.njit(forceinline=True, **_ONLY_FOR_KERNELS, **_OPTIONS)(function))


def called(function: Function) -> Function:
    """Compile a large function for kernels, once: numba would do it again for each width of integer."""
    compiled = numba.njit(**_ONLY_FOR_KERNELS, **_OPTIONS)(function)
    template_for = compiled.get_call_template

    def widened(kinds: tuple[Any, ...], keywords: Any) -> Any:
        wide = (numba.int64 if isinstance(kind, numba.types.Integer) else kind for kind in kinds)
        return template_for(tuple(wide), keywords)

    compiled.get_call_template = widened
    return cast(Function, compiled)


@functools.cache
def _announce() -> None:
    logging.getLogger("irrpy").info("Compiling kernels. This takes some seconds, on the first run only.")


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("irrpy."):
            _announce()

    def on_end(self, ended: Any) -> None:
        pass


class _BetweenPasses(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        release_held()

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _FirstCompile())
event.register("numba:run_pass", _BetweenPasses())
