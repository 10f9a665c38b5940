"""Animators that put a node on a path. `_layout` gives the numbers of each, and a kernel follows them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._coerce import as_int
from irrpy.core._geometry import Triple, cross, scaled, unit
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import declare, stored
from irrpy.io._registry import stock
from irrpy.scene import _layout as layout
from irrpy.scene._enums import ESNAT_FLY_CIRCLE, ESNAT_FLY_STRAIGHT, ESNAT_FOLLOW_SPLINE
from irrpy.scene._kernels import animate
from irrpy.scene.animators._timed import TimedAnimator

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_ORIGIN, _UP = (0.0, 0.0, 0.0), (0.0, 1.0, 0.0)


class _PathAnimator(TimedAnimator):
    _channel = "position"

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        self._finished = timeMs >= self._end
        node.setPosition(animate.on_path(self._path, 0, float(timeMs)))

    def _set_path(
        self, kind: int, delay: float, numbers: Sequence[float], duration: float = math.inf
    ) -> None:
        start = self._start + delay
        self._path = np.array([layout.PATH_HEADER + len(numbers), kind, start, *numbers], float)
        self._end = start + duration

    def _bind(self, node: ISceneNode) -> None:
        node._store.set_path(node._row, self._path)
        if self._end < math.inf:  # Python is needed only to note the end.
            super()._bind(node)

    def _unbind(self, node: ISceneNode) -> None:
        node._store.set_path(node._row, None)


@stock("flyCircle")
class FlyCircleAnimator(_PathAnimator):
    """Flies around an ellipse."""

    _type = ESNAT_FLY_CIRCLE
    _attributes = declare(
        stored("center", "_centre", _ORIGIN, vector3df),
        stored("radius", "_radius", 100.0),
        stored("speed", "_speed", 0.001),
        stored("direction", "_axis", _UP, vector3df),
        stored("startPosition", "_laps_late", 0.0),
        stored("radiusEllipsoid", "_second_radius", 0.0),
    )

    def __init__(
        self,
        start: int,
        centre: Triple = _ORIGIN,
        radius: float = 100.0,
        speed: float = 0.001,
        axis: Triple = _UP,
        laps_late: float = 0.0,
        second_radius: float = 0.0,
    ) -> None:
        self._centre, self._radius, self._speed, self._axis = centre, radius, speed, axis
        self._laps_late, self._second_radius = laps_late, second_radius
        super().__init__(start)

    def _plan(self) -> None:
        # Any two axes across the normal make the circle. These put its start where Irrlicht has it.
        second = unit(cross((1.0, 0.0, 0.0) if self._axis[1] else _UP, self._axis))
        first = unit(cross(second, self._axis))
        semi_axes = *scaled(first, self._radius), *scaled(second, self._second_radius or self._radius)
        delay = self._laps_late * math.tau / self._speed if self._speed else 0.0
        self._set_path(
            layout.CIRCLE, as_int(delay, "startPosition over speed"), (*self._centre, *semi_axes, self._speed)
        )


@stock("flyStraight")
class FlyStraightAnimator(_PathAnimator):
    """Flies from one point to another."""

    _type = ESNAT_FLY_STRAIGHT
    _attributes = declare(
        stored("startPoint", "_from", _ORIGIN, vector3df),
        stored("endPoint", "_to", _ORIGIN, vector3df),
        stored("timeForWay", "_duration", 1000, minimum=0),
        stored("loop", "_loop", False),
        stored("pingpong", "_ping_pong", False),
    )

    def __init__(
        self,
        start: int,
        ends: tuple[Triple, Triple] = (_ORIGIN, _ORIGIN),
        duration: int = 1000,
        loop: bool = False,
        ping_pong: bool = False,
    ) -> None:
        (self._from, self._to), self._duration, self._loop, self._ping_pong = ends, duration, loop, ping_pong
        super().__init__(start)

    def _plan(self) -> None:
        whole = math.inf if self._loop else self._duration * (1 + self._ping_pong)
        numbers = *self._from, *self._to, self._duration, self._loop, self._ping_pong
        self._set_path(layout.STRAIGHT, 0, numbers, whole)


def check_spline(points: Sequence[object]) -> None:
    """Refuse a spline with nowhere to go."""
    if not points:
        raise ValueError("a spline needs at least one point")


@stock("followSpline")
class FollowSplineAnimator(_PathAnimator):
    """Flies through points along a cardinal spline."""

    _type = ESNAT_FOLLOW_SPLINE
    _attributes = declare(
        stored("delay", "_delay", 0),
        stored("points", "_points", [_ORIGIN], list[vector3df], check=check_spline),
        stored("speed", "_speed", 1.0),
        stored("tightness", "_tightness", 0.5),
        stored("loop", "_loop", True),
        stored("pingpong", "_ping_pong", False),
    )

    def __init__(
        self,
        start: int,
        delay: int = 0,
        points: Sequence[Triple] = (_ORIGIN,),
        speed: float = 1.0,
        tightness: float = 0.5,
        loop: bool = True,
        ping_pong: bool = False,
    ) -> None:
        self._delay, self._points, self._speed, self._tightness = delay, points, speed, tightness
        self._loop, self._ping_pong = loop, ping_pong
        super().__init__(start)

    def _plan(self) -> None:
        speed, points = self._speed, self._points
        numbers = (
            speed / 1000,
            self._tightness,
            self._loop,
            self._ping_pong,
            *(x for at in points for x in at),
        )
        whole = math.inf if self._loop or speed <= 0 else 1000 * (len(points) - 1) / speed
        self._set_path(layout.SPLINE, self._delay, numbers, whole)
