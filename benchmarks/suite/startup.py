"""How long `import irrpy` takes, and the hello world sample until its first frame."""

import statistics
import sys
import tempfile
import time

from .engines import output_of

# The sample calls stop_if_unseen after each frame.
PROBE = """
import os, runpy, sys, time

began = time.monotonic()
import irrpy
imported = time.monotonic() - began

def stop(device):
    device.getVideoDriver().createScreenShot()
    print(imported, time.monotonic(), flush=True)
    os._exit(0)

sys.path.insert(0, "samples")
import common
common.stop_if_unseen = stop
runpy.run_path("samples/01_hello_world.py")
"""


def _start(cache: str) -> tuple[float, float]:
    launched = time.monotonic()  # One clock for all processes, so Python's own start counts.
    imported, shown = output_of(
        [sys.executable, "-c", PROBE], NUMBA_CACHE_DIR=cache, MESA_SHADER_CACHE_DIR=cache
    )
    return imported, shown - launched


def start_up(runs: int) -> str:
    """Return the row: one run with empty caches of kernels and shaders, and the median of those after it."""
    with tempfile.TemporaryDirectory() as cache:
        cold, *later = (_start(cache) for _ in range(1 + runs))
    warm = [statistics.median(column) for column in zip(*later, strict=True)]
    return "; ".join(
        f"{what} {warm_s:.2f} s warm, {cold_s:.2f} s cold"
        for what, warm_s, cold_s in zip(
            ("import irrpy", "hello world's first frame"), warm, cold, strict=True
        )
    )
