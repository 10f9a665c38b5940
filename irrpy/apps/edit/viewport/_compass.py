"""The world's axes in the view's corner. A click on one looks along it."""

import numpy as np

from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._painting import AXIS_COLORS, Sketch, with_alpha
from irrpy.apps.edit.viewport._space import Doubles, Pixel

_SIDES = np.concatenate([np.eye(3), -np.eye(3)])
_ARM, _BALL, _MARGIN = 29, 8, 48
_INK = 0xFF15171B
_LETTERS = (  # The strokes of X, Y and Z.
    np.array([[(-3, -3.6), (3, 3.6)], [(3, -3.6), (-3, 3.6)]]),
    np.array([[(-3, -3.6), (0, 0.4)], [(3, -3.6), (0, 0.4)], [(0, 0), (0, 4)]]),
    np.array([[(-3, -3.2), (3, -3.2)], [(2.7, -3.2), (-2.7, 3.2)], [(-3, 3.2), (3, 3.2)]]),
)


class Compass:
    """As one lens shows it."""

    def __init__(self, lens: Lens) -> None:
        self._radius = _BALL * lens.scale
        middle = np.array([lens.area[2] - _MARGIN * lens.scale, lens.area[1] + _MARGIN * lens.scale])
        self._balls = middle + _SIDES @ np.array([lens.right, -lens.up]).T * _ARM * lens.scale
        self._order = np.argsort(-_SIDES @ lens.forward).tolist()  # From far to near.
        sketch = Sketch()
        for side in self._order:
            color, ball = AXIS_COLORS[side % 3], self._balls[side]
            if side < 3:
                sketch.stroke(np.array([middle, ball]), color, 2 * lens.scale)
                sketch.disc(ball, self._radius, color)
                for stroke in ball + _LETTERS[side] * lens.scale:
                    sketch.stroke(stroke, _INK, 1.4 * lens.scale)
            else:
                sketch.disc(ball, 0.7 * self._radius, with_alpha(color, 0.25), with_alpha(color, 0.7))
        self.picture = sketch.finish()

    def side_at(self, pixel: Pixel) -> Doubles | None:
        """Return the direction whose ball is at a pixel."""
        hits = np.linalg.norm(self._balls - pixel, axis=1) <= self._radius + 1
        return next((_SIDES[side] for side in reversed(self._order) if hits[side]), None)
