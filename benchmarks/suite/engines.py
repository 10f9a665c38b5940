"""Running a plan on an engine, in a process of its own."""

import functools
import hashlib
import importlib.metadata
import os
import pickle
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .plan import FAR, FOV, FRAME_MS, HEIGHT, LIVING_WAVES, NEAR, WAVES, WIDTH, Plan, Unavailable

ROOT = Path(__file__).resolve().parents[2]
IRRLICHT_HEADERS = Path("/usr/include/irrlicht")
BEYOND_PANDA = {"characters": "it does not animate MD2", "level": "it has no Quake III level node"}


class Failed(Exception):
    """A run ended badly."""


class Run(NamedTuple):
    """What one process measured, and what it saw: a picture, or the places of the probes."""

    frame_ms: float
    build_s: float
    peak_mb: float
    seen: np.ndarray


def output_of(command: list[str], **variables: str) -> list[float]:
    """Run a command, and return the numbers in the last line that it prints."""
    environment = os.environ | {"vblank_mode": "0"} | variables
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise Failed(done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}")
    return [float(word) for word in done.stdout.splitlines()[-1].split()]


def _run(program: list[str], plan: Plan, encoded: bytes, seconds: float) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "plan").write_bytes(encoded)
        figures = output_of([*program, folder, str(seconds)])
        kind, shape = ("f4", (-1, 3)) if plan.probes else ("u1", (HEIGHT, WIDTH, 3))
        return Run(*figures, np.fromfile(Path(folder, "seen"), kind).reshape(shape))


def _run_in_python(module: str, plan: Plan, seconds: float) -> Run:
    return _run([sys.executable, "-m", f"{__package__}.worker", module], plan, pickle.dumps(plan), seconds)


def _need_display() -> None:
    if not os.environ.get("DISPLAY"):
        raise Unavailable("needs a display, or Debian's xvfb")


def on_irrpy(plan: Plan, seconds: float) -> Run:
    """Run a plan on irrpy."""
    return _run_in_python("on_irrpy", plan, seconds)


def on_panda(plan: Plan, seconds: float) -> Run:
    """Run a plan on Panda3D."""
    if not any(importlib.metadata.distributions(name="panda3d")):
        raise Unavailable("needs `pip install panda3d`")
    if plan.kind in BEYOND_PANDA:
        raise Unavailable(BEYOND_PANDA[plan.kind])
    _need_display()
    return _run_in_python("on_panda", plan, seconds)


def on_irrlicht(plan: Plan, seconds: float) -> Run:
    """Run a plan on Irrlicht."""
    _need_display()
    encoded = b"".join(struct.pack("I", len(block)) + block for block in _blocks(plan))
    return _run([_irrlicht_program()], plan, encoded, seconds)


@functools.cache
def _irrlicht_program() -> str:
    """Compile on_irrlicht.cpp, unless the user's cache has this version of it."""
    if not (IRRLICHT_HEADERS.is_dir() and shutil.which("g++")):
        raise Unavailable("needs Debian's libirrlicht-dev and g++")
    source = Path(__file__).with_name("on_irrlicht.cpp")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "irrpy-benchmarks")
    program = cache / f"on_irrlicht-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}"
    if not program.exists():
        cache.mkdir(parents=True, exist_ok=True)
        unfinished = program.with_suffix(f".{os.getpid()}")
        command = ["g++", "-std=c++17", "-O2", "-isystem", IRRLICHT_HEADERS, source, "-lIrrlicht", "-lGL"]
        if subprocess.run([*command, "-o", unfinished]).returncode:
            raise Failed(f"{source.name} did not compile")
        unfinished.replace(program)
    return str(program)


def _blocks(plan: Plan) -> Iterator[bytes]:
    """Yield a plan's fields, in the order in which on_irrlicht.cpp reads them."""
    yield struct.pack("6i3f", WIDTH, HEIGHT, FRAME_MS, WAVES, LIVING_WAVES, plan.stride, FOV, NEAR, FAR)
    yield from (plan.kind.encode(), plan.driver.encode())
    yield from (np.array(numbers, "i4").tobytes() for numbers in (plan.opening, plan.probes))
    yield from (array.tobytes() for array in (plan.nodes, plan.camera, plan.tints))
    yield struct.pack("i", len(plan.files))
    yield from map(os.fsencode, plan.files)
    yield struct.pack("i", len(plan.textures))
    yield from (texels.tobytes() for texels in plan.textures)
    yield struct.pack("i", len(plan.meshes))
    yield from (array.tobytes() for mesh in plan.meshes for array in mesh)


ENGINES: dict[str, Callable[[Plan, float], Run]] = {
    "irrpy": on_irrpy,
    "Panda3D": on_panda,
    "Irrlicht": on_irrlicht,
}
