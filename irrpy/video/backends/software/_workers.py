"""The threads that fill tiles. Kernels release the interpreter's lock, so plain threads use every core."""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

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
    """Call a function with a machine on some threads, this one among them. Return the sum of the results.

    However this ends, by Ctrl+C too, no thread is in the function afterwards or enters it late. Each holds
    its seat while it works, and this one takes every seat for good before it leaves.
    """
    seats, results = [threading.RLock() for _ in range(threads - 1)], []

    def assist(seat: threading.RLock) -> None:
        if seat.acquire(blocking=False):
            try:
                results.append(work(machine()))
            finally:
                seat.release()

    try:
        try:
            for seat in seats:
                _pool().submit(assist, seat)
        except RuntimeError:  # No thread can be started, as while Python exits.
            _pool.cache_clear()
        results.append(work(machine()))
        _take(seats)
    except BaseException:
        _take(seats)
        raise
    return sum(results)


def _take(seats: list[threading.RLock]) -> None:
    for seat in seats:
        seat.acquire()


@functools.cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(256, "irrpy")  # It starts a thread only when none is idle.


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # Threads do not follow a fork.
