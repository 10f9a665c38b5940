"""The grid: on the ground, or in 2D behind everything. Its spacing is a power of ten that suits the zoom."""

import math

import numpy as np

from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._painting import AXIS_COLORS, Picture, picture
from irrpy.apps.edit.viewport._space import Doubles, round_step

_CLOSEST = 12  # Pixels between lines, where they have faded away.
_GREY, _FINE, _COARSE, _AXIS = 0xC8D0DC, 0.13, 0.22, 0.75
_STOPS = np.array([-1, -0.5, -0.5, 0, 0, 0.5, 0.5, 1])  # The ends of the pieces that a line fades over.


def spacing(lens: Lens) -> float:
    """Return the distance between the finest lines."""
    return 10 * round_step(_CLOSEST * _pixel(lens))


def snap_step(lens: Lens) -> float:
    """Return what a move snaps to: the lines, and where they are far apart the halves too."""
    step = spacing(lens)
    return step / 2 if step > 3 * _CLOSEST * _pixel(lens) else step


def lines(lens: Lens) -> Picture:
    """Return the grid's lines around the focus."""
    step, pixel = spacing(lens), _pixel(lens)
    # As the view draws back, each level fades into the part of the finer one, so that nothing jumps.
    grown = math.log10(step / (_CLOSEST * pixel))
    alphas = _FINE * min(1.6 * grown, 1), _FINE + (_COARSE - _FINE) * grown, _COARSE
    reach = pixel / lens.scale * float(lens.size.max()) * (0.51 if lens.is_2d else 1.5)
    plane = (0, 1) if lens.is_2d else (0, 2)
    parts = [_parallels(lens, along, aside, step, reach, alphas) for along, aside in (plane, plane[::-1])]
    points, colors = (np.concatenate(each) for each in zip(*parts, strict=True))
    if not lens.is_2d:
        points[:, 1] = -math.copysign(pixel / 4, lens.eye[1])  # A floor at 0 hides it, and does not flicker.
    return picture(points, colors.astype(np.uint32))


def _pixel(lens: Lens) -> float:
    """High above the ground, that decides and not the focus."""
    below = lens.eye + lens.forward * abs(lens.eye[1])
    return max(lens.pixel_size(lens.focus), lens.pixel_size(below)) * lens.scale


def _parallels(
    lens: Lens, along: int, aside: int, step: float, reach: float, alphas: tuple[float, float, float]
) -> tuple[Doubles, Doubles]:
    middle = lens.focus[aside]
    numbers = np.arange(math.ceil((middle - reach) / step), math.floor((middle + reach) / step) + 1)
    alpha = np.select(
        [numbers == 0, numbers % 100 == 0, numbers % 10 == 0], [_AXIS, *alphas[:0:-1]], alphas[0]
    )
    offsets = ((numbers * step - middle) / reach)[:, None]
    if lens.is_2d:
        stops = np.tile([-1.0, 1.0], (len(numbers), 1))
        fade = np.ones_like(stops)
    else:
        stops = _STOPS * np.sqrt(np.maximum(1 - offsets**2, 0))
        fade = np.maximum(1 - np.hypot(stops, offsets), 0) ** np.where(numbers % 10, 1.5, 0.7)[:, None]
    points = np.tile(lens.focus, (*stops.shape, 1))
    points[..., along] += stops * reach
    points[..., aside] = (numbers * step)[:, None]
    rgb = np.where(numbers == 0, AXIS_COLORS[along] & 0xFFFFFF, _GREY)[:, None]
    return points.reshape(-1, 3), (np.round(255 * alpha[:, None] * fade) * 2**24 + rgb).ravel()
