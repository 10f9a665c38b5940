"""Icons that stand for the nodes that cannot be seen."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from irrpy import scene, video
from irrpy.apps.edit.viewport._census import Census, Crowd, Nodes
from irrpy.apps.edit.viewport._guides import view_rectangle
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._painting import (
    NOTHING,
    SELECTED,
    Painter,
    Picture,
    rectangle_corners,
    rectangles,
)
from irrpy.apps.edit.viewport._space import Area, Doubles, Pixel, worlds_of
from irrpy.apps.edit.widgets._glyphs import Glyph, picture
from irrpy.apps.edit.widgets._nodes import glyph_of

_SIDE, _GLYPH_SIDE, _MOST = 28, 18, 200
_PLATE, _RIM, _OVERSAMPLING = (24, 26, 31, 215), (255, 255, 255, 70), 4


class _Shown(NamedTuple):
    nodes: Nodes  # From far to near.
    pixels: Doubles
    picture: Picture


class Icons:
    """Round badges, with the hierarchy's glyphs on them."""

    def __init__(self, census: Census, driver: video.IVideoDriver) -> None:
        self._census, self._driver, self._crowd = census, driver, Crowd(census, _MOST)
        self._shown, self._chosen = Memo[_Shown](), Memo[set[int]]()

    def draw(self, painter: Painter, lens: Lens) -> None:
        """Draw them, in the screen's pixels."""
        if (shown := self._now(lens)).nodes:
            painter.triangles(shown.picture, _sheet(self._driver, lens.scale))

    def at(self, lens: Lens, pixel: Pixel) -> Nodes:
        """Return the nodes whose icons cover a pixel, the top one first."""
        shown = self._now(lens)
        hits = np.linalg.norm(shown.pixels - pixel, axis=1) <= _SIDE / 2 * lens.scale
        return self._census.living([shown.nodes[at] for at in np.flatnonzero(hits)[::-1]])

    def inside(self, lens: Lens, area: Area) -> Nodes:
        """Return the nodes whose icons have their middles in an area."""
        shown = self._now(lens)
        hits = ((shown.pixels >= area[:2]) & (shown.pixels < area[2:])).all(1)
        return self._census.living([shown.nodes[at] for at in np.flatnonzero(hits)])

    def _now(self, lens: Lens) -> _Shown:
        census = self._census
        nodes = self._crowd.nearest(census.kinds.marked, lens.focus)
        return self._shown.get((lens, nodes, census.motion_of(nodes)), lambda: self._lay_out(lens, nodes))

    def _lay_out(self, lens: Lens, nodes: Nodes) -> _Shown:
        if not nodes:
            return _Shown(nodes, np.zeros((0, 2)), NOTHING)
        census, side = self._census, _side(lens.scale)
        places = worlds_of(census.manager, nodes)[:, 3, :3]
        for at, node in enumerate(nodes if lens.is_2d else ()):
            if isinstance(node, scene.ICameraSceneNode2D):  # In its middle, it would cover the game's hero.
                places[at] = view_rectangle(node)[0]
        pixels, order = lens.project(places), np.argsort(-places @ lens.forward, kind="stable")
        order = order[lens.shows(pixels[order], side)]
        nodes, pixels = [nodes[at] for at in order.tolist()], pixels[order]
        chosen = self._chosen.get(census.choice, lambda: set(map(id, census.selection)))
        cells = np.array([(glyph_of(node), id(node) in chosen) for node in nodes], float).reshape(-1, 2)
        corners = np.round(pixels - side / 2)
        badges = rectangles(corners, corners + side, 0xFFFFFFFF)
        badges.vertices["TCoords"] = rectangle_corners(cells, cells + 1) / (len(Glyph), 2)
        return _Shown(nodes, pixels, badges)


def _side(scale: float) -> int:
    return 2 * round(_SIDE * scale / 2)


def _sheet(driver: video.IVideoDriver, scale: float) -> video.ITexture:
    """Return a row of all badges, above a row of them as they look when selected."""
    side, inner = _side(scale), 2 * round(_GLYPH_SIDE * scale / 2)
    name = f"#editor badges {side}"
    if (texture := driver.findTexture(name)) is not None:
        return texture
    sheet, large = Image.new("RGBA", (side * len(Glyph), 2 * side)), side * _OVERSAMPLING
    selected = (*SELECTED.to_bytes(4, "big")[1:], 255)
    for row, (rim, width) in enumerate([(_RIM, 1), (selected, 2)]):
        plate = Image.new("RGBA", (large, large))
        box = _OVERSAMPLING, _OVERSAMPLING, large - _OVERSAMPLING - 1, large - _OVERSAMPLING - 1
        ImageDraw.Draw(plate).ellipse(box, _PLATE, rim, round(width * scale * _OVERSAMPLING))
        plate = plate.reduce(_OVERSAMPLING)
        for glyph in Glyph:
            sheet.paste(plate, (glyph * side, row * side))
            margin = (side - inner) // 2
            sheet.alpha_composite(picture(glyph, inner), (glyph * side + margin, row * side + margin))
    return driver.addTexture(name, video.IImage.fromArray(np.asarray(sheet)))
