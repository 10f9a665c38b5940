"""Loading large OBJ files: python benchmarks/models.py [TRIANGLES]

Each file is a wavy grid, written as exporters do, and is loaded by a process of its own, whose peak of
memory is the figure.
"""

import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import irrpy as irr


class Style(NamedTuple):
    """How a file is written."""

    corner: str = "#/#/#"
    quads: bool = False
    newline: str = "\n"
    groups: int = 1
    flat: bool = False  # With a normal for each face, so that no two faces share a vertex.


STYLES = {
    "v/vt/vn triangles": Style(),
    "quads, CRLF": Style(quads=True, newline="\r\n"),
    "2,000 groups": Style(groups=2000),
    "positions only": Style(corner="#"),
    "a normal a face": Style(flat=True),
}


def lines(pattern: str, rows: NDArray[np.generic]) -> str:
    """Return a line for each row."""
    return (pattern + "\n") * len(rows) % tuple(rows.ravel().tolist())


def write(path: Path, triangles: int, style: Style) -> None:
    """Write a grid of at least so many triangles."""
    side = math.ceil(math.sqrt(triangles / 2)) + 1
    u, v = (axis.ravel() for axis in np.mgrid[:side, :side] / side)
    slope = np.arctan(np.cos(40 * u))
    positions = np.column_stack([40 * u, np.sin(40 * u), 40 * v])
    normals = np.column_stack([-np.sin(slope), np.cos(slope), 0 * u])
    cells = np.arange(1, side * side + 1).reshape(side, side)[:-1, :-1].reshape(-1, 1)
    shape = np.array([[0, 1, side + 1, side]] if style.quads else [[0, 1, side + 1], [0, side + 1, side]])
    faces = (cells + shape.ravel()).reshape(-1, shape.shape[1])
    corners = faces[..., None].repeat(style.corner.count("#"), axis=2)
    if style.flat:
        normals, corners[..., 2] = normals[faces[:, 0] - 1], np.arange(len(faces))[:, None] + 1
    with path.open("w", newline=style.newline) as file:
        file.write(lines("v %.6f %.6f %.6f", positions))
        if "/" in style.corner:
            file.write(lines("vt %.6f %.6f", np.column_stack([u, v])) + lines("vn %.4f %.4f %.4f", normals))
        for number, group in enumerate(np.array_split(corners, style.groups)):
            face = "f" + f" {style.corner.replace('#', '%d')}" * faces.shape[1]
            file.write(f"g part{number}\ns 1\n" + lines(face, group))


def load(path: str) -> None:
    """Print what loading one file takes."""
    with irr.createDevice(irr.video.EDT_NULL) as device:
        began, spent = time.perf_counter(), time.process_time()
        device.getSceneManager().getMesh(path)
        seconds, spent = time.perf_counter() - began, time.process_time() - spent
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    print(f"{seconds:6.2f} s {spent:6.2f} s of CPU {peak / 1024:6.0f} MB at the peak")


def main(triangles: str = "1000000") -> None:
    """Print the time and the memory for each style."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "grid.obj")
        for name, style in STYLES.items():
            write(path, int(triangles), style)
            print(f"{name:20}{path.stat().st_size / 2**20:5.0f} MB", end="", flush=True)
            subprocess.run([sys.executable, __file__, "--load", path], check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--load"]:
        load(sys.argv[2])
    else:
        main(*sys.argv[1:])
