"""Animators that put a node on a path. `_layout` gives the numbers of each, and a kernel follows them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._geometry import Triple, cross, scaled, unit
from irrpy.scene import _layout as layout
from irrpy.scene._enums import ESNAT_FLY_CIRCLE, ESNAT_FLY_STRAIGHT, ESNAT_FOLLOW_SPLINE
from irrpy.scene._kernels import animate
from irrpy.scene.animators._timed import TimedAnimator

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class _PathAnimator(TimedAnimator):
    _channel = "position"

    def __init__(self, kind: int, start: float, numbers: Sequence[float], duration: float = math.inf) -> None:
        self._path = np.array([layout.PATH_HEADER + len(numbers), kind, start, *numbers], float)
        self._end = start + duration

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        self._finished = timeMs >= self._end
        node.setPosition(animate.on_path(self._path, 0, float(timeMs)))

    def _bind(self, node: ISceneNode) -> None:
        node._store.set_path(node._row, self._path)
        if self._end < math.inf:  # Python is needed only to note the end.
            super()._bind(node)

    def _unbind(self, node: ISceneNode) -> None:
        node._store.set_path(node._row, None)


class FlyCircleAnimator(_PathAnimator):
    """Flies around an ellipse."""

    _type = ESNAT_FLY_CIRCLE

    def __init__(
        self, centre: Triple, radii: tuple[float, float], speed: float, axis: Triple, start: float
    ) -> None:
        # Any two axes across the normal make the circle. These put its start where Irrlicht has it.
        second = unit(cross((1.0, 0.0, 0.0) if axis[1] else (0.0, 1.0, 0.0), axis))
        first = unit(cross(second, axis))
        super().__init__(
            layout.CIRCLE, start, (*centre, *scaled(first, radii[0]), *scaled(second, radii[1]), speed)
        )


class FlyStraightAnimator(_PathAnimator):
    """Flies from one point to another."""

    _type = ESNAT_FLY_STRAIGHT

    def __init__(
        self, ends: tuple[Triple, Triple], duration: float, loop: bool, ping_pong: bool, start: int
    ) -> None:
        whole = math.inf if loop else duration * (1 + ping_pong)
        super().__init__(layout.STRAIGHT, start, (*ends[0], *ends[1], duration, loop, ping_pong), whole)


class FollowSplineAnimator(_PathAnimator):
    """Flies through points along a cardinal spline."""

    _type = ESNAT_FOLLOW_SPLINE

    def __init__(
        self,
        points: Sequence[Triple],
        speed: float,
        tightness: float,
        loop: bool,
        ping_pong: bool,
        start: int,
    ) -> None:
        numbers = (speed / 1000, tightness, loop, ping_pong, *(part for point in points for part in point))
        super().__init__(
            layout.SPLINE,
            start,
            numbers,
            math.inf if loop or speed <= 0 else 1000 * (len(points) - 1) / speed,
        )
