"""What a subtree of elements draws, kept ready for as long as none of them changes.

Each stock element paints onto a tape of its own, and again only after it changes. The tapes are joined
into sheets, which stay on the GPU. A program's own `draw` is called in its place between two sheets.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from irrpy.gui._placement import Edges, size_of
from irrpy.video._quads import Sheet, bounds_of
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement

_Key = tuple[ITexture, bool]
Run = tuple[_Key, Edges, bytearray]  # What it is drawn with, a box around it, and its quads.


def record(element: IGUIElement) -> list[Run]:
    """Return what an element paints of itself."""
    if not element._paints_outside and not all(size_of(element._clip)):
        return []  # It is scrolled out of view.
    tape: list[tuple[ITexture, bool, bytearray]] = []
    element._environment._painter.run(element._paint, element._clip, tape)
    # The element's box changes less often than its ink does, and `_layers` is cached by these.
    reaches_out = element._paints_outside
    return [
        ((texture, use_alpha), bounds_of(words) if reaches_out else element._clip, words)
        for texture, use_alpha, words in tape
    ]


@functools.lru_cache(maxsize=8)
def _layers(keys: tuple[int, ...], boxes: tuple[Edges, ...]) -> list[list[int]]:
    """Sort runs into few groups of one key. A run may pass under or over any that it does not touch."""
    left, top, right, bottom = np.array(boxes).T
    depths = np.zeros(len(keys), int)
    groups: list[list[int]] = []
    for index, (key, box) in enumerate(zip(keys, boxes, strict=True)):
        lowest = 0
        if len(groups) > 1:
            touches = (left < box[2]) & (right > box[0]) & (top < box[3]) & (bottom > box[1])
            lowest = int(depths[touches].max(initial=0))
        depth = next((at for at in range(lowest, len(groups)) if keys[groups[at][0]] == key), len(groups))
        if depth == len(groups):
            groups.append([])
        groups[depth].append(index)
        depths[index] = depth
    return groups


def _joined(runs: list[Run]) -> list[tuple[_Key, bytearray]]:
    keys, boxes, words = zip(*runs, strict=True)
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    if len(numbers) == 1:
        return [(keys[0], bytearray().join(words))]
    groups = _layers(tuple(map(numbers.__getitem__, keys)), boxes)
    return [(keys[group[0]], bytearray().join([words[index] for index in group])) for group in groups]


class Display:
    """The steps that draw an element and all below it, but for overlays."""

    def __init__(self) -> None:
        self.is_stale = True
        self._style = -1
        self._steps: list[Callable[[], None]] = []
        self._sheets: list[Sheet] = []

    def draw(self, top: IGUIElement) -> None:
        if self.is_stale or self._style != top._environment._style:
            self._rebuild(top)
        for step in self._steps:
            step()

    def is_current(self, top: IGUIElement) -> bool:
        """Return whether it would draw the same again: nothing has changed, and all its steps are sheets."""
        return (
            not self.is_stale
            and self._style == top._environment._style
            and len(self._steps) == len(self._sheets)
        )

    def release(self) -> None:
        self._steps = []
        while self._sheets:
            self._sheets.pop().geometry.release()

    def _rebuild(self, top: IGUIElement) -> None:
        environment, spare = top._environment, self._sheets[::-1]
        style, canvas, all_live = (
            environment._style,
            environment._driver._canvas,
            environment._skin._is_live(),
        )
        steps: list[Callable[[], None]] = []
        sheets: list[Sheet] = []
        runs: list[Run] = []

        def end_stretch() -> None:
            for key, words in _joined(runs) if runs else ():
                sheets.append(spare.pop() if spare else Sheet())
                sheets[-1].fill(*key, words)
                steps.append(functools.partial(canvas.draw_sheet, sheets[-1]))
            runs.clear()

        waiting = [top]
        while waiting:
            element = waiting.pop()
            if element is not top:
                if element._is_overlay:
                    continue
                if element._draws_itself:
                    end_stretch()
                    steps.append(element._draw_if_shown)
                    continue
                if not element.isVisible():
                    continue
            if element._paints_live or all_live:
                end_stretch()
                steps.append(element._paint_now)
            else:
                if element._runs is None or element._runs_style != style:
                    element._runs, element._runs_style = record(element), style
                runs += element._runs
            if element._children:
                waiting += reversed(element._children)
        end_stretch()
        for sheet in spare:
            sheet.geometry.release()
        self._steps, self._sheets, self._style, self.is_stale = steps, sheets, style, False
