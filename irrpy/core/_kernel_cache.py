"""Kernels' machine code on disk, in the folder that numba chooses. This leans on the internals of one numba.

Numba's own cache falls short in three ways. It watches only a kernel's own file, so an update to a constant
elsewhere would leave code that reads the wrong memory. It loads all of the compiler to read machine code,
which is a quarter of a program's start. And processes that compile at once can mix up its index.
"""

import contextlib
import functools
import hashlib
import os
import pickle
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import numba
import numpy as np
from numba.core import caching, serialize

_CONSTANTS = int, float, tuple, np.generic, np.dtype, np.ndarray


class KernelCache(caching.FunctionCache):  # type: ignore[misc]
    """A file for each signature: a digest of the sources and the code, then the code."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            saved = self._file(sig, target_context.codegen()).read_bytes()
        except OSError:
            return None
        seal, code = saved[:32], saved[32:]
        return self._impl.rebuild(target_context, pickle.loads(code)) if seal == self._seal(code) else None

    def save_overload(self, sig: Any, data: Any) -> None:
        if self._impl.check_cachable(data):
            code, file = serialize.dumps(self._impl.reduce(data)), self._file(sig, data.codegen)
            with contextlib.suppress(OSError):  # A full disk only costs the next run its time.
                file.parent.mkdir(parents=True, exist_ok=True)
                with self._cache_file._open_for_write(os.fspath(file)) as written:
                    written.write(self._seal(code) + code)

    def _file(self, sig: Any, codegen: Any) -> Path:
        kind = repr((self._index_key(sig, codegen), numba.__version__, numba.config.BOUNDSCHECK))
        name = hashlib.sha256(kind.encode()).hexdigest()[:16]
        return Path(self.cache_path, f"{self._impl.filename_base}.{name}.nbc")

    def _seal(self, code: bytes) -> bytes:
        own = self._impl.locator.get_source_stamp()  # In a frozen program, of the whole executable.
        return hashlib.sha256(repr(own).encode() + _digest(self._py_func.__module__) + code).digest()


@functools.cache
def _digest(module_name: str) -> bytes:
    """Sum up all that a module can compile into a kernel."""
    digest = hashlib.sha256(_source(module_name))
    for name, value in sorted(vars(sys.modules[module_name]).items()):
        home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
        if isinstance(value, _CONSTANTS):
            digest.update(f"{name}={value.tolist() if isinstance(value, np.ndarray) else value!r}".encode())
        elif isinstance(home, str) and home.startswith("irrpy.") and home != module_name:
            is_compiled = type(value).__module__.startswith("numba.") or isinstance(value, ModuleType)
            digest.update(_digest(home) if is_compiled else _source(home))
    return digest.digest()


@functools.cache
def _source(module_name: str) -> bytes:
    try:
        return hashlib.sha256(Path(sys.modules[module_name].__file__ or "").read_bytes()).digest()
    except OSError:
        return b""
