"""The tool bar's pictures, drawn at the skin's scale."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from irrpy import gui, video
from irrpy.apps.edit.widgets._glyphs import px

Path = list[tuple[float, float]]

_SIDE, _OVERSAMPLING, _PEN = 18, 4, 1.5
_GREY, _GREEN, _RED = (214, 219, 228), (120, 214, 140), (255, 128, 116)


class _Icon(NamedTuple):
    lines: list[Path]
    fills: list[Path]
    color: tuple[int, int, int] = _GREY


def _arc(x: float, y: float, radius: float, start: int, end: int) -> Path:
    angles = map(math.radians, range(start, end + 1, 10))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _box(left: float, top: float, right: float, bottom: float) -> Path:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top), (right, top)]


def _head(x: float, y: float, degrees: float) -> Path:
    """Return an arrow's head, with its tip at a point."""
    sides = (math.radians(degrees + turn) for turn in (-40, 40))
    return [(x, y), *((x - 4.4 * math.cos(side), y - 4.4 * math.sin(side)) for side in sides)]


def _mirrored(icon: _Icon) -> _Icon:
    lines, fills = ([[(_SIDE - x, y) for x, y in path] for path in paths] for paths in icon[:2])
    return _Icon(lines, fills, icon.color)


_UNDO = _Icon([[(5, 6.5), *_arc(11, 10.5, 4, -90, 90), (6, 14.5)]], [_head(2, 6.5, 180)])
_ICONS = {
    "Add": _Icon([[(9, 3), (9, 15)], [(3, 9), (15, 9)]], []),
    "Save": _Icon(
        [[(3, 3), (12, 3), (15, 6), (15, 15), (3, 15), (3, 3), (4, 3)]],
        [_box(5.5, 3, 10.5, 6.5), _box(5.5, 10, 12.5, 15)],
    ),
    "Undo": _UNDO,
    "Redo": _mirrored(_UNDO),
    "Move": _Icon(
        [[(9, 3), (9, 15)], [(3, 9), (15, 9)]],
        [_head(17.5, 9, 0), _head(9, 17.5, 90), _head(0.5, 9, 180), _head(9, 0.5, 270)],
    ),
    "Turn": _Icon([_arc(9, 9, 6, 20, 310)], [_head(16, 7.4, 48)]),
    "Scale": _Icon([[(7, 11), (14, 4)], [(9.5, 3), (15, 3), (15, 8.5)]], [_box(2.5, 9.5, 8.5, 15.5)]),
    "Snap": _Icon(
        [
            [(3, 3), *_arc(9, 9.5, 6, 0, 180)[::-1], (15, 3)],
            [(6.5, 3), *_arc(9, 9.5, 2.5, 0, 180)[::-1], (11.5, 3)],
        ],
        [_box(2.4, 2, 7.1, 5.5), _box(10.9, 2, 15.6, 5.5)],
    ),
    "Play": _Icon([], [[(4.5, 2.5), (15.5, 9), (4.5, 15.5)]], _GREEN),
    "Stop": _Icon([], [_box(3.5, 3.5, 14.5, 14.5)], _RED),
    "Pause": _Icon([], [_box(4, 3, 7.3, 15), _box(10.7, 3, 14, 15)]),
    "Step": _Icon([], [[(3.5, 3), (12, 9), (3.5, 15)], _box(12.5, 3, 14.8, 15)]),
    "Game's camera": _Icon([_box(2, 5, 12, 13)], [[(12, 8), (17, 5), (17, 13), (12, 10)]]),
}


def show_icon(button: gui.IGUIButton, name: str) -> None:
    """Put the picture that goes by a name on a button, if there is one."""
    if name in _ICONS:
        guienv, at = button.Environment, list(_ICONS).index(name)
        side = px(guienv, _SIDE)
        button.setUseAlphaChannel(True)
        button.setImage(_sheet(guienv.getVideoDriver(), side), (at * side, 0, (at + 1) * side, side))


def _sheet(driver: video.IVideoDriver, side: int) -> video.ITexture:
    name = f"#editor icons {side}"
    if (texture := driver.findTexture(name)) is None:
        row = np.hstack([np.asarray(_picture(icon, side)) for icon in _ICONS.values()])
        texture = driver.addTexture(name, video.IImage.fromArray(row))
    return texture


def _picture(icon: _Icon, side: int) -> Image.Image:
    cover, unit = Image.new("L", (side * _OVERSAMPLING,) * 2), side * _OVERSAMPLING / _SIDE
    pen = ImageDraw.Draw(cover)
    for path in icon.lines:
        pen.line([(x * unit, y * unit) for x, y in path], 255, round(_PEN * unit), "curve")
    for path in icon.fills:
        pen.polygon([(x * unit, y * unit) for x, y in path], 255)
    image = Image.new("RGBA", (side, side), icon.color)
    image.putalpha(cover.reduce(_OVERSAMPLING))
    return image
