"""One run of a plan on a Python engine: python -m benchmarks.suite.worker MODULE FOLDER SECONDS

It reads FOLDER/plan, writes what it saw in the checked frame to FOLDER/seen, and prints the milliseconds
of a frame, the seconds of building and the peak megabytes. on_irrlicht.cpp does the same.
"""

import importlib
import itertools
import os
import pickle
import re
import sys
import time
from pathlib import Path

import numpy as np

from .plan import CHECKED_FRAME, Plan

_WARMING_FRAMES = 6  # However slow they are: an engine takes a few to find out what keeps changing.


def observe(stage, plan: Plan) -> np.ndarray:
    """Play up to the checked frame. Return its picture or, if nothing is drawn, the places of the probes."""
    for number in plan.opening:
        stage.frame(number)
    return np.array([stage.place(index) for index in plan.probes], "f4") if plan.probes else stage.picture()


def frame_ms(stage, plan: Plan, seconds: float) -> float:
    """Return the mean time of a frame, after warming up for a quarter as long, and for some frames."""
    numbers = itertools.count(CHECKED_FRAME + 1)
    for length, fewest in ((seconds / 4, _WARMING_FRAMES), (seconds, 1)):
        began, frames = time.perf_counter(), 0
        while frames < fewest or frames % plan.stride or time.perf_counter() - began < length:
            stage.frame(next(numbers))
            frames += 1
        if plan.driver != "null":
            stage.picture()  # Work that is still queued counts.
    return 1000 * (time.perf_counter() - began) / frames


def peak_mb() -> float:
    """Return this process's peak memory. getrusage would count the parent's too."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def main(module: str, folder: str, seconds: str) -> None:
    """Build, observe and time."""
    plan = pickle.loads(Path(folder, "plan").read_bytes())
    engine = importlib.import_module(f".{module}", __package__)
    began = time.perf_counter()
    stage = engine.Stage(plan)
    built = time.perf_counter() - began
    Path(folder, "seen").write_bytes(observe(stage, plan).tobytes())
    print(frame_ms(stage, plan, float(seconds)), built, peak_mb(), flush=True)
    os._exit(0)  # Taking a large scene apart is slow, and is not measured.


if __name__ == "__main__":
    main(*sys.argv[1:])
