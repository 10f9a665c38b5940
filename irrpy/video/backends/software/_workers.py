"""The threads that fill tiles. Kernels release the interpreter's lock, so plain threads use every core."""

import functools
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np

from irrpy.video.backends.software._layout import MACHINE_WORDS

_own = threading.local()


def thread_count() -> int:
    """Return what `IRRPY_THREADS` says, or the number of cores that this process may use."""
    if wanted := os.environ.get("IRRPY_THREADS", "").strip():
        if not wanted.isdecimal() or not int(wanted):
            raise ValueError(f"IRRPY_THREADS must be a number of threads, from 1 up, not {wanted!r}")
        return int(wanted)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def machine() -> int:
    """Return the address of this thread's shading machine, which begins on a cache line."""
    if not hasattr(_own, "address"):
        _own.words = np.zeros(MACHINE_WORDS + 32, np.int32)
        _own.address = _own.words.ctypes.data + 63 & -64
    return _own.address  # type: ignore[no-any-return]


def share(work: Callable[[int], int], threads: int) -> int:
    """Call a function with a machine on some threads, this one among them. Return the sum of the results."""
    try:
        helpers = [_pool().submit(lambda: work(machine())) for _ in range(threads - 1)]
    except RuntimeError:  # No thread can be started, as while Python exits.
        _pool.cache_clear()
        helpers = []
    try:
        own = work(machine())
    finally:
        started = [helper for helper in helpers if not helper.cancel()]
        wait(started)
    return own + sum(helper.result() for helper in started)


@functools.cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(256, "irrpy")  # It starts a thread only when none is idle.


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # Threads do not follow a fork.
