"""The shapes that elements and skins are painted with. They go to the screen, or onto a tape."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._arrays import Bytes, Ints
from irrpy.gui._drawing import _masks
from irrpy.gui._drawing._atlas import Atlas, Place
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_CENTER, EGUIA_UPPERLEFT
from irrpy.gui._placement import Edges, aligned_offset, inset, overlap, size_of
from irrpy.video._canvas import Canvas
from irrpy.video._material_state import WHITE
from irrpy.video._quads import REACH, Corners, pack_quad, placed_quads
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._fonts._font import IGUIFont

Tape = list[tuple[ITexture, bool, bytearray]]
"""Runs of quads, each with its texture and whether that texture's alpha is used."""

_TALLEST_BAR = 64


def _solid() -> Bytes:
    return np.full((3, 3), 255, np.uint8)


class Painter:
    """Everything is cut to `clip`. Colours are ARGB integers, and nothing is checked."""

    def __init__(self, canvas: Canvas, atlas: Atlas) -> None:
        self._canvas, self.atlas = canvas, atlas
        self._tape: Tape | None = None
        self.clip: Edges = REACH
        self.mask = functools.cache(lambda shape, *measures: atlas.place(shape(*measures)))
        """Return the place of `shape(*measures)`, which is worked out only once."""
        atlas.tenants.add(self)

    def forget_places(self) -> None:
        self.mask.cache_clear()
        vars(self).pop("_white", None)

    def run(self, paint: Callable[[Painter], None], clip: Edges, tape: Tape | None = None) -> None:
        """Call `paint` with a clip. It paints onto a tape if there is one."""
        before, self._tape, self.clip = (self._tape, self.clip), tape, clip
        try:
            paint(self)
        finally:
            self._tape, self.clip = before

    @contextmanager
    def clipped(self, edges: Edges | None, *, widen: bool = False) -> Iterator[None]:
        """Narrow the clip for a while, or with `widen` replace it."""
        before = self.clip
        if edges is not None:
            self.clip = edges if widen else overlap(before, edges)
        try:
            yield
        finally:
            self.clip = before

    def fill(self, edges: Edges, color: int) -> None:
        if color >> 24:
            self.gradient(edges, (color,) * 4)

    def gradient(self, edges: Edges, colors: Corners) -> None:
        """Fill with colours for the upper left, upper right, lower left and lower right."""
        if edges[0] < edges[2] and edges[1] < edges[3]:
            texture, source = self._white
            self._add(texture, True, pack_quad(edges, source, colors, self.clip))

    def frame(self, edges: Edges, color: int, thickness: int = 1, lower_right: int | None = None) -> None:
        """Draw an outline inside a rectangle. With a second colour, it is a bevel."""
        (left, top, right, bottom), (x0, y0, x1, y1) = edges, inset(edges, thickness, thickness)
        shaded = color if lower_right is None else lower_right
        self.fill((left, top, x1, y0), color)
        self.fill((left, y0, x0, y1), color)
        self.fill((x1, top, right, y1), shaded)
        self.fill((left, y1, right, bottom), shaded)

    def rounded(self, edges: Edges, radius: int, color: int, thickness: int | None = None) -> None:
        """Fill a rectangle with round corners, or with a `thickness` draw only its outline."""
        radius = min(radius, min(size_of(edges)) // 2)
        if radius <= (thickness or 0):
            self.fill(edges, color) if thickness is None else self.frame(edges, color, thickness)
        elif edges[3] - edges[1] <= _TALLEST_BAR:
            self._bar(edges, radius, color, thickness)
        else:
            self._panel(edges, radius, color, thickness)

    def shadow(self, edges: Edges, reach: int, color: int) -> None:
        """Draw a glow that fades over `reach` pixels outside a rectangle, and nothing inside it."""
        texture, (u, v, _, _) = self.mask(_masks.glow, reach)
        xs, ys = ((low - reach, low, high, high + reach) for low, high in (edges[0::2], edges[1::2]))
        cuts = 0, reach, reach + 1, 2 * reach + 1
        for column, row in itertools.product(range(3), repeat=2):
            if (column, row) != (1, 1):
                source = u + cuts[column], v + cuts[row], u + cuts[column + 1], v + cuts[row + 1]
                self.image(texture, (xs[column], ys[row], xs[column + 1], ys[row + 1]), source, color)

    def stamp(self, place: Place, centre: tuple[int, int], color: int) -> None:
        """Draw a mask, or a part of any texture, at its own size around a point."""
        (texture, source), (width, height) = place, size_of(place[1])
        x, y = centre[0] - width // 2, centre[1] - height // 2
        self.image(texture, (x, y, x + width, y + height), source, color)

    def image(
        self, texture: ITexture, edges: Edges, source: Edges, color: int = WHITE, use_alpha: bool = True
    ) -> None:
        """Stretch a part of a texture. Whoever paints it holds a reference to it."""
        self._add(texture, use_alpha, pack_quad(edges, source, (color,) * 4, self.clip))

    def quads(self, texture: ITexture, quads: Ints, x: int, y: int, color: int) -> None:
        """Draw unstretched quads from `video._quads.quads_of`, such as a line's glyphs, from a point."""
        self._add(texture, True, placed_quads(quads, x, y, color, self.clip))

    def caption(
        self,
        font: IGUIFont,
        text: str,
        box: Edges,
        color: int,
        horizontal: EGUI_ALIGNMENT = EGUIA_UPPERLEFT,
        vertical: EGUI_ALIGNMENT = EGUIA_CENTER,
    ) -> None:
        """Draw text as one line in a box. If it is too wide, it ends in an ellipsis."""
        width, height = size_of(box)
        if text and width > 0:
            line = font._shortened(text, width)
            x = box[0] + aligned_offset(horizontal, width - font._width(line))
            font._paint(self, line, x, box[1] + aligned_offset(vertical, height - font._line_step()), color)

    def _bar(self, edges: Edges, radius: int, color: int, thickness: int | None) -> None:
        """Most rounded things are low, and three slices cost a CPU renderer less than nine."""
        left, top, right, bottom = edges
        texture, (u0, v0, u1, v1) = self.mask(_masks.bar, bottom - top, radius, thickness)
        xs, us = (left, left + radius, right - radius, right), (u0, u0 + radius, u1 - radius, u1)
        for at in range(3):
            self.image(texture, (xs[at], top, xs[at + 1], bottom), (us[at], v0, us[at + 1], v1), color)

    def _panel(self, edges: Edges, radius: int, color: int, thickness: int | None) -> None:
        texture, (u, v, _, _) = self.mask(_masks.disc, radius, thickness)
        (left, top, right, bottom), (x0, y0, x1, y1) = edges, inset(edges, radius, radius)
        for (x, du), (y, dv) in itertools.product(((left, 0), (x1, radius)), ((top, 0), (y1, radius))):
            source = u + du, v + dv, u + du + radius, v + dv + radius
            self.image(texture, (x, y, x + radius, y + radius), source, color)
        band = radius if thickness is None else thickness
        self.fill((x0, top, x1, top + band), color)
        self.fill((x0, bottom - band, x1, bottom), color)
        self.fill((left, y0, right if thickness is None else left + band, y1), color)
        if thickness is not None:
            self.fill((right - band, y0, right, y1), color)

    @functools.cached_property
    def _white(self) -> Place:
        texture, edges = self.mask(_solid)
        return texture, inset(edges, 1, 1)

    def _add(self, texture: ITexture, use_alpha: bool, words: Any) -> None:
        tape = self._tape
        if not words:
            return
        if tape is None:
            self._canvas.add_quads(texture, use_alpha, words)
        elif tape and tape[-1][0] is texture and tape[-1][1] is use_alpha:
            tape[-1][2].extend(words)
        else:
            tape.append((texture, use_alpha, bytearray(words)))
