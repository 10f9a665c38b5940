"""Where a frozen program keeps its compiled kernels."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from numba.core.caching import UserWideCacheLocator
from numba.misc.appdirs import user_cache_dir


class ProgramLocator(UserWideCacheLocator):  # type: ignore[misc]
    """A folder in the user's cache that is named after the program.

    Numba names its own after the source's path, which in a frozen program changes from run to run. It still
    decides what is stale, by a digest of the executable.
    """

    def __init__(self, py_func: Callable[..., object], py_file: str) -> None:
        super().__init__(py_func, py_file)
        root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("irrpy", appauthor=False)
        self._folder = Path(root, Path(sys.executable).stem, py_func.__module__)

    def get_cache_path(self) -> str:
        """Return the folder of the function's module."""
        return str(self._folder)
