"""From the pointer's path to a move, a turn or a stretch."""

import functools
import math

import numpy as np

from irrpy.apps.edit.viewport import _grid as grid
from irrpy.apps.edit.viewport._gizmo import SIZE, Gizmo, Handle, Tool
from irrpy.apps.edit.viewport._space import (
    Doubles,
    Pixel,
    across,
    circle,
    in_range,
    round_step,
    turn_about,
    unit,
)
from irrpy.apps.edit.viewport._subjects import Subjects

# Each without snapping, and with. The first keeps numbers short, and is finer than a pixel.
_ANGLE_STEPS, _FACTOR_STEPS = (0.1, 15.0), (0.01, 0.1)
_LEAST_FACING = 0.3  # A ring that is seen more nearly edge on is rolled like a wheel.


class Steering:
    """One drag of a handle."""

    def __init__(self, gizmo: Gizmo, handle: Handle, start: Pixel, subjects: Subjects) -> None:
        self.gizmo, self.handle, self.subjects = gizmo, handle, subjects
        self.readout = ""
        self.sweep: Doubles | None = None
        self.shift: Doubles = np.zeros(2)  # How far a move has taken the pivot on the screen.
        self._start, self._lens, self._degrees = start, gizmo.lens, 0.0

    def follow(self, pixel: Pixel, snaps: bool) -> None:
        """Bring the nodes to where the pointer asks."""
        {Tool.MOVE: self._move, Tool.TURN: self._turn, Tool.SCALE: self._scale}[self.gizmo.tool](pixel, snaps)

    def _move(self, pixel: Pixel, snaps: bool) -> None:
        gizmo, lens, chosen = self.gizmo, self._lens, list(self.handle.axes)
        if len(chosen) == 1:
            toward, axis = lens.toward(gizmo.pivot), gizmo.axes[chosen[0]]
            normal = unit(toward - axis * (toward @ axis))
            start, end = (self._on_axis(each, axis, normal) for each in (self._start, pixel))
        else:
            normal = gizmo.normal_of(self.handle)
            start, end = (lens.on_plane(each, gizmo.pivot, normal) for each in (self._start, pixel))
        if start is None or end is None:
            return
        chosen, axes, to_amounts, origin = self._ways
        amounts = (end - start) @ to_amounts
        step = grid.snap_step(lens) if snaps else round_step(lens.pixel_size(gizmo.pivot))
        amounts = np.round((origin * snaps + amounts) / step) * step - origin * snaps
        self.subjects.move(amounts @ axes)
        self.shift = in_range(lens.project(gizmo.pivot + amounts @ axes) - gizmo.middle)
        self.readout = "   ".join(
            f"{'XYZ'[axis]} {each + 0:+.6g}" for axis, each in zip(chosen, amounts.round(9), strict=True)
        )

    @functools.cached_property
    def _ways(self) -> tuple[list[int], Doubles, Doubles, Doubles]:
        """A move's axes by number and as vectors, their inverse, and what snapping counts from.

        Along the world's axes the pivot lands on the grid. Along others, it goes by whole steps.
        """
        chosen = list(self.handle.axes) or ([0, 1] if self._lens.is_2d else [0, 1, 2])
        axes = (self.gizmo.axes if self.handle.axes else np.eye(3))[chosen]
        is_upright = np.allclose(np.abs(axes).max(1), 1)
        return chosen, axes, np.linalg.pinv(axes).astype(float), axes @ self.gizmo.pivot * is_upright

    def _on_axis(self, pixel: Pixel, axis: Doubles, normal: Doubles) -> Doubles | None:
        """Only the pointer's way along the arrow counts, as that shows on the screen."""
        gizmo = self.gizmo
        way = unit(self._lens.project(gizmo.pivot + axis * gizmo.length / 100) - gizmo.middle)
        x, y = gizmo.middle + way * ((pixel - gizmo.middle) @ way)
        return self._lens.on_plane((x, y), gizmo.pivot, normal)

    def _turn(self, pixel: Pixel, snaps: bool) -> None:
        gizmo, lens = self.gizmo, self._lens
        normal, toward = gizmo.normal_of(self.handle), lens.toward(gizmo.pivot)
        sides = across(normal)
        if abs(normal @ toward) > _LEAST_FACING:
            start, end = (lens.on_plane(each, gizmo.pivot, normal) for each in (self._start, pixel))
            if start is None or end is None:
                return
            first, last = (math.atan2(*(sides @ (each - gizmo.pivot))[::-1]) for each in (start, end))
            self._degrees += (math.degrees(last - first) - self._degrees + 180) % 360 - 180
        else:
            first = math.atan2(*(sides @ -toward)[::-1])
            way = unit(
                lens.project(gizmo.pivot + np.cross(toward, normal) * gizmo.length / 100) - gizmo.middle
            )
            self._degrees = math.degrees(np.subtract(pixel, self._start) @ way / (SIZE * lens.scale))
        degrees = round(self._degrees / _ANGLE_STEPS[snaps]) * _ANGLE_STEPS[snaps]
        self.subjects.turn(turn_about(normal, degrees))
        arc = circle(48, first, math.radians(math.fmod(degrees, 360)))
        self.sweep, self.readout = gizmo.pivot + gizmo.length * arc @ sides, f"{degrees:+.6g}°"

    def _scale(self, pixel: Pixel, snaps: bool) -> None:
        gizmo, chosen, dragged = self.gizmo, list(self.handle.axes), np.subtract(pixel, self._start)
        if chosen:  # The handle stays under the pointer.
            way = unit(gizmo.paths[self.handle].mean(0) - gizmo.middle)
            factor = 1 + float(dragged @ way) / max(float((self._start - gizmo.middle) @ way), SIZE / 4)
        else:
            factor = 2 ** min((dragged[0] - dragged[1]) / (SIZE * self._lens.scale), 20)
        step, factors = _FACTOR_STEPS[snaps], np.ones(3)
        factors[chosen or slice(None)] = factor = max(round(factor / step), 1) * step
        self.subjects.scale(gizmo.axes, factors)
        self.readout = f"{''.join('XYZ'[axis] for axis in chosen)} {factor:.0%}".strip()
