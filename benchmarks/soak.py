"""Shows that nothing grows: python -m benchmarks.soak [--frames N] [--devices N] [--driver NAME]

On each driver, one device draws a game in which everything comes and goes, and then many devices are made,
drawn with and dropped. Half of those have windows if there is a display, as under xvfb-run. Caches fill in
the first half of a run, so the second is what is judged. The status is 1 if something grew. It needs Linux.
"""

import argparse
import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import irrpy as irr
from benchmarks.soak_churn import PERIOD, Churn
from irrpy import video

SIZE = 64, 48
Counts = dict[str, float]

# What may come and go in the second half. Any other count must not rise at all.
SLACK = {"MiB": 4, "objects": 100, "blocks": 1000, "mappings": 8}
_GL_KINDS = [
    "Buffer",
    "Texture",
    "Framebuffer",
    "Renderbuffer",
    "VertexArray",
    "Query",
    "Sampler",
    "Program",
    "Shader",
]
_SPARE_NAMES = 4096


def process_counts() -> Counts:
    """Return what the process holds. `objects` are those that the collector knows, and `blocks` are all."""
    while gc.collect():
        pass
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return {
        "MiB": round(resident / 2**20, 1),
        "objects": len(gc.get_objects()),
        "blocks": sys.getallocatedblocks(),
        "threads": len(os.listdir("/proc/self/task")),
        "files": len(os.listdir("/proc/self/fd")),
        "mappings": Path("/proc/self/maps").read_text().count("\n"),
    }


def gl_objects(most_made: int) -> Counts:
    """Ask the current context about every name that it can have given out."""
    address_of = ctypes.CDLL("libEGL.so.1").eglGetProcAddress
    address_of.restype = ctypes.c_void_p
    question, names = ctypes.CFUNCTYPE(ctypes.c_ubyte, ctypes.c_uint), range(1, most_made + _SPARE_NAMES)
    return {kind: sum(map(question(address_of(f"glIs{kind}".encode())), names)) for kind in _GL_KINDS}


def soak_frames(kind: video.E_DRIVER_TYPE, frames: int, samples: int, **churning: int) -> Iterator[Counts]:
    """Draw some frames, and yield counts at even steps."""
    with irr.createDevice(kind, SIZE, headless=True) as device:
        churn, driver = Churn(device, **churning), device.getVideoDriver()
        for _ in range(samples):
            for _ in range(max(frames // samples // PERIOD, 1) * PERIOD):
                churn.frame()
            assert len(set(driver.createScreenShot().toArray().tobytes())) > 8, "the picture is blank"
            counts = process_counts()
            counts |= {"textures": driver.getTextureCount(), "mirrors": driver.getHardwareResourceCount()}
            if kind == video.EDT_OPENGL:
                counts |= gl_objects(4 * churn.frames)
            yield {"frames": churn.frames} | counts


def soak_devices(kind: video.E_DRIVER_TYPE, devices: int, samples: int, frames: int = 4) -> Iterator[Counts]:
    """Make and end some devices, and yield counts at even steps. One in five is left to the collector."""
    made = 0
    for _ in range(samples):
        for _ in range(max(devices // samples, 1)):
            device = irr.createDevice(kind, SIZE, headless=None if made % 2 else True)
            churn = Churn(device)
            for _ in range(frames):
                churn.frame()
            churn.end()
            if made % 5:
                device.drop()
            made += 1
            del device, churn
        yield {"devices": made} | process_counts()


def growth(rows: list[Counts]) -> Counts:
    """Return the counts that rose by more than their slack in the second half, and by how much."""
    middle, last = rows[(len(rows) - 1) // 2], rows[-1]
    rises = {name: round(last[name] - middle[name], 1) for name in list(last)[1:]}
    return {name: rise for name, rise in rises.items() if rise > SLACK.get(name, 0)}


def report(title: str, samples: Iterator[Counts]) -> bool:
    """Print a table as it is measured. Return whether it is flat."""
    print(f"\n{title}")
    rows: list[Counts] = []
    for row in samples:
        if not rows:
            print(*(f"{name:>7}" for name in row))
        print(*(f"{count:>{max(len(name), 7)}}" for name, count in row.items()), flush=True)
        rows.append(row)
    grown = growth(rows)
    print(f"GREW: {grown}" if grown else "Flat")
    return not grown


def main() -> int:
    """Run the soaks."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=20_000, help="on each driver")
    parser.add_argument("--devices", type=int, default=100, help="on each driver")
    parser.add_argument("--driver", choices=("opengl", "software"), help="default: both")
    options, are_flat = parser.parse_args(), []
    for name in [options.driver] if options.driver else ["opengl", "software"]:
        kind = video.E_DRIVER_TYPE[f"EDT_{name.upper()}"]
        if options.frames:
            are_flat.append(report(f"Frames, {name}", soak_frames(kind, options.frames, 10)))
        if options.devices:
            are_flat.append(report(f"Devices, {name}", soak_devices(kind, options.devices, 10)))
    return int(not all(are_flat))


if __name__ == "__main__":
    sys.exit(main())
