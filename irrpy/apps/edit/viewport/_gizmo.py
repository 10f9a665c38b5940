"""The handles on the selection: where they are, how they look, and which one is under the pointer."""

import enum
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from irrpy.apps.edit.viewport._census import Census
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._painting import AXIS_COLORS, Picture, Sketch, with_alpha
from irrpy.apps.edit.viewport._space import (
    Doubles,
    Pixel,
    across,
    circle,
    in_range,
    turns_of,
    unit,
    without_scale,
    worlds_of,
)

SIZE = 84  # Pixels from the middle to the tip of an axis.

_GRASP = 8  # How near the pointer must come.
_HOT, _NEUTRAL, _SHADE = 0xFFFFE14D, 0xFFE6E9EF, 0x50000000
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)
_ROUND, _SMALL_ROUND = circle(64), circle(16)[:-1]
_LEAST_LENGTH, _LEAST_FACING = 0.2, 0.2  # Seen more nearly end on or edge on, a handle cannot be steered.


class Tool(enum.Enum):
    """What the gizmo does."""

    MOVE, TURN, SCALE = "Move", "Turn", "Scale"


class Handle(NamedTuple):
    """The axes that a drag may change, or the one that it turns about. With none, it goes by the view."""

    axes: tuple[int, ...]


FREE = Handle(())


class Gizmo:
    """The handles of a tool as one lens shows them, which is at the same size wherever they are."""

    def __init__(self, lens: Lens, tool: Tool, pivot: Doubles, axes: Doubles) -> None:
        self.lens, self.tool, self.pivot, self.axes = lens, tool, pivot, axes
        self.length = lens.pixel_size(pivot) * SIZE * lens.scale
        self.middle, self._toward = lens.project(pivot), lens.toward(pivot)
        paths = self._rings() if tool is Tool.TURN else self._arms()
        self.paths = {handle: path for handle, path in paths if not np.isnan(path).any()}

    @classmethod
    def on_selection(cls, census: Census, lens: Lens, tool: Tool, is_local: bool) -> "Gizmo | None":
        """Return the gizmo amid the selected nodes. Local axes, which scaling always has, are the last's."""
        if not (tops := census.tops):
            return None
        pivot, axes = (
            in_range(census.manager.getAbsolutePositions(tops)).mean(0),
            np.eye(3),
        )
        if not lens.shows(lens.project(pivot), 2 * SIZE * lens.scale):
            return None
        if is_local or tool is Tool.SCALE:
            own, parent = worlds_of(census.manager, [tops[-1], tops[-1].getParent() or tops[-1]])[:, :3, :3]
            turn = turns_of(in_range(census.manager.getRotations(tops[-1:])))[0] @ without_scale(parent)
            axes = np.where(own.any(1, keepdims=True), unit(own), turn)  # A scale of 0 leaves no direction.
        return cls(lens, tool, pivot, axes)

    def handle_at(self, pixel: Pixel) -> Handle | None:
        """Return the handle that a press there would take."""
        point, best, nearest = np.array(pixel, float), None, _GRASP * self.lens.scale
        for handle, path in reversed(self.paths.items()):
            if self.tool is not Tool.TURN and len(handle.axes) != 1:
                if _is_inside(point, path):
                    return handle
            elif (distance := _distance(point, path)) < nearest:
                best, nearest = handle, distance
        return best

    def picture(self, hot: Handle | None, is_held: bool, sweep: Doubles | None = None) -> Picture:
        """Return the handles, with one lit. `sweep` is the arc in the world that a turn has gone through."""
        sketch, scale = Sketch(), self.lens.scale
        if sweep is not None:
            arc = self.lens.project(sweep)
            sketch.fill(np.concatenate([[self.middle], arc]), with_alpha(_HOT, 0.22))
            for end in arc[0], arc[-1]:
                sketch.stroke(np.array([self.middle, end]), _HOT, 1.2 * scale)
        for handle, path in self.paths.items():
            if is_held and handle != hot and (self.tool is Tool.TURN or len(handle.axes) != 1):
                continue
            color = _HOT if handle == hot else _color_of(handle)
            if self.tool is Tool.TURN:
                width = (1.5 if handle == FREE else 2.5) + (handle == hot)
                sketch.stroke(path, _SHADE, (width + 2) * scale)
                sketch.stroke(path, color, width * scale)
            elif len(handle.axes) == 1:
                self._draw_arm(sketch, path, color)
            else:
                sketch.shape(path, with_alpha(color, 0.65 if handle == hot else 0.3), color)
        return sketch.finish()

    def normal_of(self, handle: Handle) -> Doubles:
        """Return the direction that a ring turns about, or that a flat handle faces."""
        if len(handle.axes) == 2:
            return unit(np.cross(*self.axes[list(handle.axes)]))
        return np.asarray(self.axes[handle.axes[0]] if handle.axes else self.lens.forward)

    def _draw_arm(self, sketch: Sketch, path: Doubles, color: int) -> None:
        scale, (start, tip) = self.lens.scale, path
        x, y = way = unit(tip - start) * scale
        corners = [(0, 0), (-16, 5.5), (-16, -5.5)] if self.tool is Tool.MOVE else 5 * _SQUARE - (5, 0)
        shaft = np.array([start, tip - 9 * way])
        sketch.stroke(shaft, _SHADE, 4.5 * scale)
        sketch.stroke(shaft, color, 2.5 * scale)
        sketch.shape(tip + corners @ np.array([(x, y), (-y, x)]), color)

    def _arms(self) -> Iterator[tuple[Handle, Doubles]]:
        """Yield the handles from the bottom one to the top one."""
        lens, facing = self.lens, self.axes @ self._toward
        arms = self.axes * self.length
        nearer = arms * np.where(facing > _LEAST_FACING, -1, 1)[:, None]  # Keeps the squares off the arrows.
        for pair in (1, 2), (0, 2), (0, 1):
            if abs(facing[3 - sum(pair)]) > _LEAST_FACING:
                yield Handle(pair), lens.project(self.pivot + (0.38 + 0.11 * _SQUARE) @ nearer[list(pair)])
        for axis in np.argsort(-facing).tolist():
            if 1 - facing[axis] ** 2 > _LEAST_LENGTH**2:
                yield Handle((axis,)), lens.project(self.pivot + np.outer((0.14, 1), arms[axis]))
        yield FREE, self.middle + lens.scale * (8 * _SMALL_ROUND if self.tool is Tool.MOVE else 7 * _SQUARE)

    def _rings(self) -> Iterator[tuple[Handle, Doubles]]:
        """Only a ring's near half shows, unless it faces the eye. In 2D, only such a ring does."""
        lens = self.lens
        if not lens.is_2d:
            yield FREE, self.middle + 1.15 * SIZE * lens.scale * _ROUND
        for axis, normal in enumerate(self.axes):
            sides = across(normal)
            if abs(normal @ self._toward) > 0.95:
                arc = _ROUND
            elif lens.is_2d:
                continue
            else:
                x, y = sides @ -self._toward
                arc = circle(36, np.arctan2(y, x) - 0.55 * np.pi, 1.1 * np.pi)
            yield Handle((axis,)), lens.project(self.pivot + self.length * arc @ sides)
        if lens.is_2d and np.abs(self.axes[:, 2]).max() <= 0.95:
            yield FREE, self.middle + SIZE * lens.scale * _ROUND


def _color_of(handle: Handle) -> int:
    if not handle.axes:
        return _NEUTRAL
    return AXIS_COLORS[handle.axes[0] if len(handle.axes) == 1 else 3 - sum(handle.axes)]


def _distance(point: Doubles, path: Doubles) -> float:
    steps, offsets = path[1:] - path[:-1], point - path[:-1]
    shares = np.clip((offsets * steps).sum(1) / np.maximum((steps * steps).sum(1), 1e-12), 0, 1)
    return float(np.linalg.norm(offsets - shares[:, None] * steps, axis=1).min())


def _is_inside(point: Doubles, corners: Doubles) -> bool:
    (x, y), (dx, dy) = (point - corners).T, (np.roll(corners, -1, 0) - corners).T
    sides = dx * y - dy * x
    return bool((sides >= 0).all() or (sides <= 0).all())
