"""The panels' small pictures, drawn at the skin's scale."""

import enum
import math

import numpy as np
from PIL import Image, ImageDraw

from irrpy import gui, video

Stroke = list[tuple[float, float]]

_SIDE, _OVERSAMPLING = 16, 4


def _oval(x: float, y: float, across: float, down: float, start: int = 0, end: int = 360) -> Stroke:
    angles = map(math.radians, range(start, end + 1, 10))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def _box(left: float, top: float, right: float, bottom: float) -> Stroke:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top), (right, top)]


def _rays() -> list[Stroke]:
    return list(map(list, zip(_oval(8, 8, 5, 5)[:36:6], _oval(8, 8, 7, 7)[:36:6], strict=True)))


class Glyph(enum.IntEnum):
    """The place of a picture in `sheet`."""

    EMPTY, MESH, SPRITE, LIGHT, CAMERA, PARTICLES, LAND, TEXT, FOLDER, RESET, REMOVE, ADD = range(12)


_GREY = 190, 196, 206
_DRAWINGS: dict[Glyph, tuple[tuple[int, int, int], list[Stroke]]] = {
    Glyph.EMPTY: (_GREY, [[(8, 9), (8, 3)], [(8, 9), (13, 12)], [(8, 9), (3, 12)]]),
    Glyph.MESH: (
        (150, 200, 255),
        [
            [(8, 8), (8, 14.5), (2, 11.5), (2, 4.5), (8, 1.5), (14, 4.5), (14, 11.5), (8, 14.5)],
            [(2, 4.5), (8, 8), (14, 4.5)],
        ],
    ),
    Glyph.SPRITE: (
        (140, 220, 170),
        [_box(2.5, 2.5, 13.5, 13.5), [(2.5, 12), (6.5, 7), (9, 10), (11, 8.5), (13.5, 11)]],
    ),
    Glyph.LIGHT: ((255, 214, 110), [_oval(8, 8, 2.7, 2.7), *_rays()]),
    Glyph.CAMERA: (
        (210, 170, 255),
        [_box(1.5, 4.5, 10.5, 11.5), [(10.5, 7), (14.5, 5), (14.5, 11), (10.5, 9)]],
    ),
    Glyph.PARTICLES: (
        (255, 165, 120),
        [_oval(5, 11, 2.4, 2.4), _oval(12, 8, 1.6, 1.6), _oval(6.5, 3.5, 1, 1)],
    ),
    Glyph.LAND: ((170, 210, 120), [[(1.5, 13), (6, 4), (9, 9.5), (11, 7), (14.5, 13), (1.5, 13)]]),
    Glyph.TEXT: (
        _GREY,
        [[(3.5, 5), (3.5, 3.5), (12.5, 3.5), (12.5, 5)], [(8, 3.5), (8, 13)], [(6, 13), (10, 13)]],
    ),
    Glyph.FOLDER: (
        (230, 195, 120),
        [[(1.5, 3), (6, 3), (7.5, 5), (14.5, 5), (14.5, 13), (1.5, 13), (1.5, 3)]],
    ),
    Glyph.RESET: (_GREY, [_oval(8, 8, 4.5, 4.5, -150, 150), [(3.6, 2.8), (3.8, 6.2), (7, 6.2)]]),
    Glyph.REMOVE: (_GREY, [[(4.5, 4.5), (11.5, 11.5)], [(11.5, 4.5), (4.5, 11.5)]]),
    Glyph.ADD: (_GREY, [[(8, 3), (8, 13)], [(3, 8), (13, 8)]]),
}


def px(guienv: gui.IGUIEnvironment, length: float) -> int:
    """Return a length at the skin's scale."""
    return round(length * guienv.getSkin().getScale())


def picture(glyph: Glyph, side: int) -> Image.Image:
    """Return a glyph as a square of RGBA."""
    (color, strokes), unit = _DRAWINGS[glyph], side * _OVERSAMPLING / _SIDE
    cover = Image.new("L", (side * _OVERSAMPLING,) * 2)
    for stroke in strokes:
        points = [(x * unit, y * unit) for x, y in stroke]
        ImageDraw.Draw(cover).line(points, 255, round(1.25 * unit), "curve")
    image = Image.new("RGBA", (side, side), color)
    image.putalpha(cover.reduce(_OVERSAMPLING))
    return image


def sheet(guienv: gui.IGUIEnvironment) -> video.ITexture:
    """Return a texture with all glyphs in a row."""
    driver, side = guienv.getVideoDriver(), px(guienv, _SIDE)
    name = f"#editor glyphs {side}"
    if (texture := driver.findTexture(name)) is None:
        row = np.hstack([np.asarray(picture(glyph, side)) for glyph in Glyph])
        texture = driver.addTexture(name, video.IImage.fromArray(row))
    return texture


def show_glyph(button: gui.IGUIButton, glyph: Glyph | None) -> None:
    """Put a glyph on a button, or with None take it off."""
    if glyph is None:
        button.setImage(None)
        return
    side = px(button.Environment, _SIDE)
    button.setUseAlphaChannel(True)
    button.setImage(sheet(button.Environment), (glyph * side, 0, (glyph + 1) * side, side))


def add_glyph_button(parent: gui.IGUIElement, glyph: Glyph | None, tip: str) -> gui.IGUIButton:
    """Add a narrow button with no frame, which Tab passes over."""
    guienv = parent.Environment
    button = guienv.addButton((0, 0, px(guienv, 18), px(guienv, 22)), parent, tooltiptext=tip)
    button.setMinSize((px(guienv, 18), 1))
    button.setDrawBorder(False)
    button.setTabStop(False)
    show_glyph(button, glyph)
    return button
