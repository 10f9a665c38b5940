"""Images, rectangles and lines, in pixels."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import Any

from irrpy.core._checks import as_bool, as_finite, as_whole
from irrpy.core._coerce import RectLike, Vector2Like, as_point, as_rect
from irrpy.core._rect import recti
from irrpy.core._reference import live
from irrpy.core._vector2d import vector2di
from irrpy.video._canvas import Corners
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver._base import DriverBase
from irrpy.video._material import SMaterial
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture
from irrpy.video.backends._protocol import Area

_UNTINTED = (WHITE,) * 4


def _is_rect(value: Any) -> bool:
    return hasattr(value, "__len__") and len(value) == 4


def _as_corners(color: Any) -> Corners:
    """Accept one colour, or four in Irrlicht's order for images: upper left, then anticlockwise."""
    if (
        isinstance(color, list | tuple)
        and len(color) == 4
        and not all(hasattr(part, "real") for part in color)
    ):
        upper_left, lower_left, lower_right, upper_right = (as_argb(part, "color") for part in color)
        return upper_left, upper_right, lower_left, lower_right
    return (as_argb(color, "color"),) * 4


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
        if (
            type(destPos) is vector2di
            and type(sourceRect) is recti
            and clipRect is color is None
            and self._canvas.add_sprite(texture, useAlphaChannelOfTexture, destPos, sourceRect)
        ):
            return
        size = live(texture, ITexture, "texture")._original_size
        source = (0, 0, *size) if sourceRect is None else as_rect(sourceRect, "sourceRect")
        if _is_rect(destPos):
            area = as_rect(destPos, "destPos")
        else:
            x, y = as_point(destPos, "destPos")
            area = x, y, x + source[2] - source[0], y + source[3] - source[1]
            if area[2] <= x or area[3] <= y:
                return
        colors = _UNTINTED if color is None else _as_corners(color)
        self._canvas.add_quad(texture, useAlphaChannelOfTexture, area, source, colors, _as_clip(clipRect))

    def draw2DImageBatch(
        self,
        texture: ITexture,
        positions: Sequence[Vector2Like],
        sourceRects: Sequence[RectLike],
        clipRect: RectLike | None = None,
        color: ColorLike = WHITE,
        useAlphaChannelOfTexture: bool = False,
    ) -> None:
        """Draw many parts of one texture, each at its own position."""
        live(texture, ITexture, "texture")
        colors, clip = (as_argb(color, "color"),) * 4, _as_clip(clipRect)
        for position, part in zip(positions, sourceRects, strict=False):
            (x, y), source = as_point(position, "positions"), as_rect(part, "sourceRects")
            area = x, y, x + source[2] - source[0], y + source[3] - source[1]
            if area[2] > x and area[3] > y:
                self._canvas.add_quad(texture, useAlphaChannelOfTexture, area, source, colors, clip)

    def draw2DRectangle(
        self,
        color: ColorLike | RectLike,
        pos: RectLike | ColorLike,
        clip: RectLike | ColorLike | None = None,
        *gradient: ColorLike | RectLike | None,
    ) -> None:
        """Fill a rectangle with a colour, or with a gradient.

        The two forms are `(color, pos, clip=None)` and
        `(pos, colorLeftUp, colorRightUp, colorLeftDown, colorRightDown, clip=None)`.
        """
        given: tuple[Any, ...] = (color, pos, clip, *gradient)
        if not gradient:
            colors, area, limit = (
                (as_argb(given[0], "color"),) * 4,
                as_rect(given[1], "pos"),
                _as_clip(given[2]),
            )
        elif len(given) in (5, 6):
            first, second, third, fourth = (as_argb(part, "each colour") for part in given[1:5])
            colors, area = (first, second, third, fourth), as_rect(given[0], "pos")
            limit = _as_clip(given[5] if len(given) == 6 else None)
        else:
            raise TypeError("draw2DRectangle takes (color, pos[, clip]) or (pos, four colours[, clip])")
        if limit is not None:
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
        for x in {left, right}:
            self._canvas.add_rectangle((x, min(top, bottom) + 1, x + 1, max(top, bottom)), (argb,) * 4)

    def draw2DLine(self, start: Vector2Like, end: Vector2Like, color: ColorLike = WHITE) -> None:
        """Draw a line."""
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
