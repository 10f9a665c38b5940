"""The line around what is selected."""

import itertools
import math

import numpy as np
from numpy.typing import NDArray

from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit.viewport._census import Census, Nodes, corners_around, is_unseen
from irrpy.apps.edit.viewport._eye import Eye
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._painting import NOTHING, SELECTED, Picture, rectangles, shifted
from irrpy.apps.edit.viewport._space import Area, Doubles

_WIDTH = 2
_HURRIED_PIXELS = 120_000
_MOST_MEASURED, _MOST_HURRIED = 24, 500  # Nodes.
_SLIDES = 3  # A move hardly changes the shape, so for so many frames the last one is only slid along.
_FRAMES_TO_SETTLE = 8  # The mouse does not move in every frame of a drag.


class Outline:
    """It is traced from a mask of the selection, for which that is drawn again.

    While things keep changing, the mask covers only the selection's part of the view, and is coarser if that
    is large. Hundreds of nodes then go without. Once all is still, one exact mask serves every frame.
    """

    def __init__(self, census: Census, eye: Eye) -> None:
        self._census, self._eye = census, eye
        self._picture, self._members = Memo[Picture](), Memo[Nodes]()
        self._state: object = None
        self._choice: object = None
        self._unsettled = self._slides = 0
        self._last, self._last_shift = NOTHING, np.zeros(2)

    def picture(self, shift: Doubles | None) -> Picture:
        """Return it, in pixels. Call this once a frame. `shift` is how far a move has gone on the screen."""
        census, lens = self._census, self._eye.lens
        state = lens, census.live
        if census.choice != self._choice:
            self._unsettled = 0
        else:
            self._unsettled = _FRAMES_TO_SETTLE if state != self._state else max(self._unsettled - 1, 0)
        self._state, self._choice = state, census.choice
        if shift is not None and self._slides and self._unsettled:
            self._slides -= 1
            return shifted(self._last, np.round(shift - self._last_shift))
        self._last = self._picture.get((state, self._unsettled > 0), lambda: self._trace(lens))
        self._slides, self._last_shift = (0, np.zeros(2)) if shift is None else (_SLIDES, shift)
        return self._last

    def _trace(self, lens: Lens) -> Picture:
        census, part, coarseness = self._census, lens.area, 1
        members = census.living(self._members.get(census.choice, self._first_members))
        if len(members) <= _MOST_HURRIED and all(is_unseen(node) for node in members):
            return NOTHING
        if self._unsettled:
            if len(members) > _MOST_HURRIED:
                return NOTHING
            if len(members) <= _MOST_MEASURED:
                part = self._part_with(members, lens)
            coarseness = math.ceil(math.sqrt((part[2] - part[0]) * (part[3] - part[1]) / _HURRIED_PIXELS))
        if not coarseness:
            return NOTHING
        width, height = -((part[0] - part[2]) // coarseness), -((part[1] - part[3]) // coarseness)
        left, top = part[:2]
        census.manager.setScreenArea((left, top, left + width, top + height))
        try:
            camera = self._eye.probe((left, top, left + width * coarseness, top + height * coarseness))
            mask = census.manager.renderMask(census.tops, camera)
        finally:
            census.manager.setScreenArea(lens.area)
        return _around(mask, max(round(_WIDTH * lens.scale / coarseness), 1), (left, top), coarseness)

    def _first_members(self) -> Nodes:
        below = itertools.chain.from_iterable(map(subtree, self._census.tops))
        return list(itertools.islice(below, _MOST_HURRIED + 1))

    def _part_with(self, members: Nodes, lens: Lens) -> Area:
        pixels = lens.project(corners_around(self._census.manager, members))
        if not len(pixels) or np.isnan(pixels).any():
            return lens.area
        corners = np.clip([pixels.min(0) - 2, pixels.max(0) + 3], lens.area[:2], lens.area[2:])
        left, top, right, bottom = corners.astype(int).ravel().tolist()
        return left, top, right, bottom


def _around(mask: NDArray[np.bool_], width: int, corner: tuple[int, int], coarseness: int) -> Picture:
    """Return the pixels that are just outside a mask, as a rectangle for each run of them in a row."""
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    if not len(rows):
        return NOTHING
    margin = width + 1
    inside = np.pad(mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], margin)
    grown, stride = inside.ravel(), inside.shape[1]
    for step in range(width):  # By a square and a cross in turn, which comes near to a disc.
        wider = _spread(grown, grown, 1)
        grown = _spread(wider, grown if step % 2 else wider, stride)
    edge = grown ^ inside.ravel()
    y, x = np.divmod(np.flatnonzero(edge[1:] != edge[:-1]) + 1, stride)
    ends = np.column_stack([x + columns[0] - margin, y + rows[0] - margin]) * float(coarseness) + corner
    return rectangles(ends[::2], ends[1::2] + np.array([0, coarseness]), SELECTED)


def _spread(base: NDArray[np.bool_], source: NDArray[np.bool_], by: int) -> NDArray[np.bool_]:
    spread = base.copy()
    spread[by:] |= source[:-by]
    spread[:-by] |= source[by:]
    return spread
