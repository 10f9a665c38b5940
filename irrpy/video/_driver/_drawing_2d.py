"""Images, rectangles and lines, in pixels."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from irrpy.core._checks import as_bool, as_finite, as_index, as_whole
from irrpy.core._coerce import RectLike, Vector2Like, as_point, as_rect
from irrpy.core._reference import live
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver._base import DriverBase
from irrpy.video._material import SMaterial
from irrpy.video._material_state import WHITE
from irrpy.video._quads import Corners
from irrpy.video._texture import ITexture
from irrpy.video.backends._protocol import Area

_UNTINTED = (WHITE,) * 4


def _is_pair_of_numbers(value: Any) -> bool:
    """Tell a position from a rectangle or from a list of positions, which may have two items too."""
    return hasattr(value, "__len__") and len(value) == 2 and not hasattr(next(iter(value)), "__len__")


def _as_corners(color: Any) -> Corners:
    """Accept one colour, or four in Irrlicht's order for images: upper left, then anticlockwise."""
    parts = color.tolist() if hasattr(color, "tolist") else color
    if (
        isinstance(parts, list | tuple)
        and len(parts) == 4
        and any(not hasattr(part, "real") or part > 0xFFFFFF for part in parts)  # More than a channel.
    ):
        upper_left, lower_left, lower_right, upper_right = (as_argb(part, "color") for part in parts)
        return upper_left, upper_right, lower_left, lower_right
    return (as_argb(color, "color"),) * 4


def _in_a_row(
    start: Vector2Like, parts: Sequence[RectLike], indices: Iterable[int], gap: int
) -> Iterator[tuple[Vector2Like, RectLike]]:
    x, y = as_point(start, "positions")
    for index in indices:
        part = as_rect(parts[as_index(index, len(parts), "index")], "sourceRects")
        yield (x, y), part
        x += part[2] - part[0] + gap


def _as_clip(clip: RectLike | None) -> Area | None:
    return None if clip is None else as_rect(clip, "the clip rectangle")


class Drawing2D(DriverBase):
    """2D drawing. Consecutive calls with the same texture, or with none, make one draw call."""

    def draw2DImage(
        self,
        texture: ITexture,
        destPos: Vector2Like | RectLike,
        sourceRect: RectLike | None = None,
        clipRect: RectLike | None = None,
        color: ColorLike | Sequence[ColorLike] | None = None,
        useAlphaChannelOfTexture: bool = False,
    ) -> None:
        """Draw a texture, or the `sourceRect` of it, at a position or stretched over a rectangle.

        `color` tints it: one colour, or four for the upper left, lower left, lower right and upper right.
        """
        if clipRect is None and self._canvas.add_sprite(
            texture, useAlphaChannelOfTexture, destPos, sourceRect, color
        ):
            return
        size = live(texture, ITexture, "texture")._original_size
        source = (0, 0, *size) if sourceRect is None else as_rect(sourceRect, "sourceRect")
        if _is_pair_of_numbers(destPos):
            x, y = as_point(destPos, "destPos")
            area = x, y, x + source[2] - source[0], y + source[3] - source[1]
            if area[2] <= x or area[3] <= y:
                return
        else:
            area = as_rect(destPos, "destPos, unless it is a position,")
        colors = _UNTINTED if color is None else _as_corners(color)
        use_alpha = as_bool(useAlphaChannelOfTexture, "useAlphaChannelOfTexture")
        self._canvas.add_quad(texture, use_alpha, area, source, colors, _as_clip(clipRect))

    def draw2DImageBatch(
        self,
        texture: ITexture,
        positions: Sequence[Vector2Like] | Vector2Like,
        sourceRects: Sequence[RectLike],
        *rest: Any,
        indices: Iterable[int] | None = None,
        kerningWidth: int = 0,
        clipRect: RectLike | None = None,
        color: ColorLike = WHITE,
        useAlphaChannelOfTexture: bool = False,
    ) -> None:
        """Draw many parts of one texture: each at its own position, or in a row from one position.

        After `sourceRects`, the first form takes `(clipRect, color, useAlphaChannelOfTexture)`. A row
        takes `(indices, kerningWidth)` before those: which parts to draw, and the gap between them.
        """
        live(texture, ITexture, "texture")
        is_row = _is_pair_of_numbers(positions)
        options: list[Any] = [indices, kerningWidth, clipRect, color, useAlphaChannelOfTexture]
        first = 0 if is_row else 2
        options[first : first + len(rest)] = rest
        if len(options) > 5 or is_row == (options[0] is None):
            raise TypeError(
                "draw2DImageBatch takes (texture, positions, sourceRects) or (texture, position, "
                "sourceRects, indices, kerningWidth), then clipRect, color and useAlphaChannelOfTexture"
            )
        clip, colors = _as_clip(options[2]), (as_argb(options[3], "color"),) * 4
        use_alpha = as_bool(options[4], "useAlphaChannelOfTexture")
        places: Any = positions
        placed = (
            _in_a_row(places, sourceRects, options[0], as_whole(options[1], "kerningWidth"))
            if is_row
            else zip(places, sourceRects, strict=False)
        )
        for position, part in placed:
            (x, y), source = as_point(position, "positions"), as_rect(part, "sourceRects")
            area = x, y, x + source[2] - source[0], y + source[3] - source[1]
            if area[2] > x and area[3] > y:
                self._canvas.add_quad(texture, use_alpha, area, source, colors, clip)

    def draw2DRectangle(
        self,
        color: ColorLike | RectLike,
        pos: RectLike | ColorLike,
        *rest: ColorLike | RectLike | None,
        clip: RectLike | None = None,
    ) -> None:
        """Fill a rectangle with a colour, or with a gradient.

        The two forms are `(color, pos, clip=None)` and
        `(pos, colorLeftUp, colorRightUp, colorLeftDown, colorRightDown, clip=None)`.
        """
        given: tuple[Any, ...] = (color, pos, *rest)
        if len(given) in (3, 6) and clip is None:
            given, clip = given[:-1], given[-1]
        if len(given) == 2:
            colors, area = (as_argb(color, "color"),) * 4, as_rect(pos, "pos")
        elif len(given) == 5:
            first, second, third, fourth = (as_argb(part, "each colour") for part in given[1:])
            colors, area = (first, second, third, fourth), as_rect(given[0], "pos")
        else:
            raise TypeError("draw2DRectangle takes (color, pos[, clip]) or (pos, four colours[, clip])")
        if limit := _as_clip(clip):
            area = (
                max(area[0], limit[0]),
                max(area[1], limit[1]),
                min(area[2], limit[2]),
                min(area[3], limit[3]),
            )
        self._canvas.add_rectangle(area, colors)

    def draw2DRectangleOutline(self, pos: RectLike, color: ColorLike = WHITE) -> None:
        """Draw four lines through a rectangle's corners, so the lower right one lies just outside it."""
        (left, top, right, bottom), argb = as_rect(pos, "pos"), as_argb(color, "color")
        self._canvas.add_line(left, top, right, top, argb)
        if top != bottom:
            self._canvas.add_line(left, bottom, right, bottom, argb)
        if abs(bottom - top) > 1:
            for x in {left, right}:
                self._canvas.add_line(x, min(top, bottom) + 1, x, max(top, bottom) - 1, argb)

    def draw2DLine(self, start: Vector2Like, end: Vector2Like, color: ColorLike = WHITE) -> None:
        """Draw a line, with both of its ends."""
        self._canvas.add_line(*as_point(start, "start"), *as_point(end, "end"), as_argb(color, "color"))

    def drawPixel(self, x: int, y: int, color: ColorLike) -> None:
        """Draw one pixel."""
        self.draw2DLine((x, y), (x, y), color)

    def draw2DPolygon(
        self, center: Vector2Like, radius: float, color: ColorLike = 0x64FFFFFF, vertexCount: int = 10
    ) -> None:
        """Draw the outline of a regular polygon."""
        (x, y), radius, count = (
            as_point(center, "center"),
            as_finite(radius, "radius"),
            as_whole(vertexCount, "vertexCount"),
        )
        angles = [math.tau * corner / count for corner in range(count)]
        corners = [(x + int(radius * math.sin(angle)), y + int(radius * math.cos(angle))) for angle in angles]
        for start, end in itertools.pairwise(corners + corners[:1]):
            self.draw2DLine(start, end, color)

    def getMaterial2D(self) -> SMaterial:
        """Return the live material whose filter, wrap modes and thickness `enableMaterial2D` applies."""
        return self._canvas.material

    def enableMaterial2D(self, enable: bool = True) -> None:
        """Draw in 2D with `getMaterial2D()`, for instance to stretch images smoothly."""
        self._canvas.material_enabled = as_bool(enable, "enable")
