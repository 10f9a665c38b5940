"""The queue between the two halves of the rasteriser.

A draw's vertices are shaded at once, since the front end may reuse them. Its triangles wait in bins, and are
filled when the picture is needed or there is no more room. Until then, all that they name is kept alive here.
Ctrl+C can strike at any call, so there is no call between assignments that must agree.
"""

import functools
from typing import Any

import numpy as np

from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Texels
from irrpy.video.backends.software import _layout as layout, _workers
from irrpy.video.backends.software._pictures import Canvas
from irrpy.video.backends.software.kernels._geometry import assemble
from irrpy.video.backends.software.kernels._tiles import fill

_PIXELS_FOR_A_THREAD = 1 << 15  # Fewer are filled before another would wake.
_MOST_TEXELS_COPIED = 1 << 20
_CLEARING = 16  # Pixels that are cleared in the time that one is drawn.


class Pipeline:
    """Draws into one canvas at a time."""

    def __init__(self, canvas: Canvas, threads: int) -> None:
        self._threads = threads
        self._record = np.zeros(1, layout.FRAME)
        self._address: int = self._record.ctypes.data
        self._frame: Any = self._record[0]
        self._arrays: dict[str, Any] = {}
        self._allocate("draws", layout.MAX_DRAWS, layout.DRAW)
        self._allocate("triangles", layout.MAX_TRIANGLES, layout.TRIANGLE)
        self._allocate("varyings", layout.MAX_VARYING_WORDS, np.float32)
        self._allocate("lists", layout.LIST_WORDS, np.int32)
        self._allocate("serials", 0, np.int64)
        self._allocate("bins", 0, np.int64)
        self._frame["serial"] = 1
        self._named: list[object] = []  # By each draw that waits.
        self._texels_copied = 0  # Since the last flush.
        self.passed = 0  # Fragments, in all that has been filled.
        self._draw_into(canvas)

    def aim(self, canvas: Canvas, viewport: Area, scissor: Area, writes_ids: bool) -> None:
        frame, (left, top, right, bottom) = self._frame, viewport
        if canvas is not self.canvas:
            self.flush()
            self._draw_into(canvas)
        frame["writes_ids"] = writes_ids
        frame["middle_x"], frame["middle_y"] = (left + right) / 2, (top + bottom) / 2
        frame["half_width"], frame["half_height"] = (right - left) / 2, (bottom - top) / 2
        frame["left"], frame["top"] = max(left, scissor[0], 0), max(top, scissor[1], 0)
        frame["right"], frame["bottom"] = (
            min(right, scissor[2], canvas.size[0]),
            min(bottom, scissor[3], canvas.size[1]),
        )

    def clear(self, color: int | None, depth: bool) -> None:
        """Have each tile cleared just before it is filled, while it is in the cache anyway."""
        frame, canvas = self._frame, self.canvas
        if self._named:
            self.flush()
        if color is not None:
            frame["clear_color"] = color - (color >> 31 << 32)
            frame["clears"] |= layout.CLEARS_COLOR
        if depth:
            frame["clears"] |= layout.CLEARS_DEPTH | layout.CLEARS_STENCIL * canvas.has_counts
            canvas.has_counts = False

    def add(self, draw: tuple[Any, ...], vertices: int, primitives: int, named: object, ranges: int) -> None:
        """Take a `DRAW` with some primitives in all, whose geometry has some vertices. See `assemble`."""
        if vertices > len(self._arrays["serials"]):
            self._allocate("serials", 2 * vertices, np.int64)
        done, machine = 0, _workers.machine()
        while done < primitives:
            if done or len(self._named) == layout.MAX_DRAWS:
                self.flush()
            number = len(self._named)
            self._named.append(named)
            self._arrays["draws"][number] = draw
            before, done = done, assemble(self._address, machine, number, ranges, done)
            if done == before:
                self.flush()

    def make_room_for(self, texels: Texels) -> None:
        """Note that texels are being copied. Draws that wait may keep older copies alive, but not many."""
        self._texels_copied += texels.size[0] * texels.size[1]
        if self._texels_copied > _MOST_TEXELS_COPIED and self._named:
            self.flush()

    def flush(self) -> None:
        """Fill all that waits."""
        frame = self._frame
        triangles, clears = int(frame["triangle_count"]), bool(frame["clears"])
        try:
            if triangles or clears:
                work = int(frame["area"]) + clears * self.canvas.color.size // _CLEARING
                threads = min(self._threads, int(frame["tiles"]), 1 + work // _PIXELS_FOR_A_THREAD)
                self.passed += _workers.share(functools.partial(fill, self._address), threads)
        finally:
            self._arrays["bins"][: (triangles + 63 >> 6) * frame["tiles"]] = 0
            frame["triangle_count"] = frame["varying_count"] = frame["area"] = frame["clears"] = 0
            frame["next_tile"], self._named, self._texels_copied = 0, [], 0

    def _draw_into(self, canvas: Canvas) -> None:
        frame, (height, pitch) = self._frame, canvas.color.shape
        across = -(-pitch // layout.TILE)
        tiles = across * -(-height // layout.TILE)
        if (words := tiles * layout.MAX_TRIANGLES // 64) > len(self._arrays["bins"]):
            self._allocate("bins", words, np.int64)
        self.canvas, frame["red_shift"] = canvas, canvas.red_shift
        frame["color"], frame["depth"], frame["stencil"] = canvas.addresses
        frame["height"], frame["pitch"], frame["tiles_across"], frame["tiles"] = height, pitch, across, tiles
        frame["right"] = frame["bottom"] = 0  # The last canvas's scissor may not fit.

    def _allocate(self, field: str, count: int, kind: Any) -> None:
        array = np.zeros(count, kind)
        self._arrays[field], self._frame[field] = array, array.ctypes.data
