"""An ellipsoid that walks and falls, in moments short enough that the frame rate does not matter."""

import math

import numpy as np

from irrpy.core._coerce import as_xyz
from irrpy.core._geometry import Triple, dot, plus, scaled, unit
from irrpy.scene.collision import _layout as layout
from irrpy.scene.collision._forest import Forest
from irrpy.scene.collision._kernels import walk
from irrpy.scene.collision._sliding import SCollisionHit, gathered_hit, slide

ZERO = (0.0, 0.0, 0.0)
_LONGEST_MOMENT = 0.02  # Seconds in which an arc counts as straight.
_LONGEST_STRIDE = 0.5  # In radii, so that no stair is skipped.
_MOST_MOMENTS = 1000  # Beyond this they grow longer. Each is still swept, so nothing is passed through.


class Walker:
    """Lengths are the world's, and times are seconds."""

    def __init__(self, radius: Triple, gap: float) -> None:
        self.radius, self.gap, self.gravity = radius, gap, ZERO
        self.step: float | None = None
        self.state = np.zeros((layout.WALKER_ROWS, 3))
        self.stop()

    def stop(self) -> None:
        """Forget the velocity and the floor."""
        self.state[layout.VELOCITY], self._held, self.is_falling = ZERO, layout.NOTHING, False

    def velocity(self) -> Triple:
        x, y, z = self.state[layout.VELOCITY].tolist()
        return x, y, z

    def throw(self, velocity: Triple) -> None:
        self.state[layout.VELOCITY] = velocity
        if any(velocity):
            self._held, self.is_falling = layout.NOTHING, any(self.gravity)

    def pull(self, gravity: Triple) -> None:
        if unit(gravity) != unit(self.gravity):
            self._held = layout.NOTHING
        if any(self.gravity) and not any(gravity):
            self.stop()
        self.gravity = gravity

    def step_height(self) -> float:
        if self.step is not None:
            return self.step
        down = unit(self.gravity) if any(self.gravity) else (0.0, 1.0, 0.0)
        return 2 / 3 / math.hypot(*[part / radius for part, radius in zip(down, self.radius, strict=True)])

    def move(
        self, forest: Forest, centre: Triple, wish: Triple, seconds: float
    ) -> tuple[Triple, SCollisionHit | None]:
        """Make a move in some time. Return where it ends, and the last thing that it touched."""
        if not any(self.gravity):
            return self._drift(forest, centre, wish, seconds)
        state, radius, step, hit = self.state, self.radius, self.step_height(), None
        strides = math.hypot(wish[0] / radius[0], wish[1] / radius[1], wish[2] / radius[2]) / _LONGEST_STRIDE
        moments = math.ceil(min(max(strides, seconds / _LONGEST_MOMENT, 1), _MOST_MOMENTS))
        wish, seconds = scaled(wish, 1 / moments), seconds / moments
        down, pull, stride = unit(self.gravity), math.hypot(*self.gravity), math.hypot(*wish)
        state[layout.CENTRE] = centre
        for _ in range(moments):
            # Room to be pushed out of a wall, to look past an edge, and to look two stairs down.
            travel = 1.5 * stride + (math.hypot(*self.velocity()) + pull * seconds) * seconds
            x, y, z = [2 * radius[axis] + travel + 2 * step * abs(down[axis]) for axis in range(3)]
            near = forest.gather(centre, (x, y, z), radius)
            self._held, row = walk.advance(
                near, state, self._held, wish, seconds, self.gravity, radius, step, self.gap
            )
            before, centre = centre, tuple(state[layout.CENTRE].tolist())
            if row >= 0:
                hit = gathered_hit(forest, row, state[layout.CONTACT].tolist())
            if self._held == layout.GROUND and centre == before:
                break
        if seconds or stride:
            self.is_falling = self._held == layout.NOTHING
        return centre, hit

    def _drift(
        self, forest: Forest, centre: Triple, wish: Triple, seconds: float
    ) -> tuple[Triple, SCollisionHit | None]:
        near = forest.gather(centre, scaled(self.radius, 3.0), self.radius)
        centre, velocity = walk.unstick(near, centre, self.radius, ZERO, self.gap), self.velocity()
        centre, hit = slide(forest, centre, self.radius, plus(wish, velocity, seconds), self.gap)
        if hit is not None:
            normal = unit(as_xyz(hit.triangle.getNormal(), "normal"))
            self.state[layout.VELOCITY] = plus(velocity, normal, max(-dot(velocity, normal), 0.0))
        return centre, hit
