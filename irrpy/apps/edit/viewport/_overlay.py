"""All that the editor draws with the scene."""

import numpy as np

from irrpy import video
from irrpy.apps.edit.viewport import _grid as grid, _guides as guides
from irrpy.apps.edit.viewport._bodies import Bodies
from irrpy.apps.edit.viewport._captions import Captions
from irrpy.apps.edit.viewport._census import Census
from irrpy.apps.edit.viewport._eye import Eye
from irrpy.apps.edit.viewport._gizmo import Tool
from irrpy.apps.edit.viewport._icons import Icons
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._mouse import Mouse
from irrpy.apps.edit.viewport._outline import Outline
from irrpy.apps.edit.viewport._painting import NOTHING, SELECTED, Painter, Picture, shifted, with_alpha


class Overlay:
    """Each picture is made again only when what it shows has changed."""

    def __init__(
        self, driver: video.IVideoDriver, census: Census, eye: Eye, icons: Icons, mouse: Mouse
    ) -> None:
        self._driver, self._census, self._icons, self._mouse = driver, census, icons, mouse
        self._painter, self._bodies, self._outline = Painter(driver), Bodies(census), Outline(census, eye)
        self._grid, self._guides, self._handles = Memo[Picture](), Memo[Picture](), Memo[Picture]()
        self._traced = NOTHING

    def prepare(self) -> None:
        """Trace the selection. That waits for the driver, so it is best done before anything is drawn."""
        steering = self._mouse.steering
        is_move = steering is not None and steering.gizmo.tool is Tool.MOVE
        self._traced = self._outline.picture(steering.shift if steering and is_move else None)

    def draw_behind(self, lens: Lens) -> None:
        """Draw what comes before the scene. Sprites write no depth, so in 2D that is the grid."""
        if lens.is_2d:
            with self._painter.within(lens):
                self._painter.lines(self._grid.get(lens, lambda: grid.lines(lens)))

    def draw_over(self, lens: Lens, captions: Captions) -> None:
        """Draw what comes after it."""
        painter, census, mouse = self._painter, self._census, self._mouse
        with painter.within(lens):
            if not lens.is_2d:
                painter.lines(self._grid.get(lens, lambda: grid.lines(lens)), can_be_hidden=True)
            painter.lines(self._guides.get((lens, census.live), lambda: guides.lines(census, lens)))
            self._bodies.draw(painter, lens)
            painter.turn_to_screen(lens)
            painter.triangles(self._traced)
            self._icons.draw(painter, lens)
            self._draw_gizmo()
            if (compass := mouse.compass) is not None:
                painter.triangles(compass.picture)
        if mouse.marquee is not None:
            corners = np.clip(np.reshape(mouse.marquee, (2, 2)), lens.area[:2], np.subtract(lens.area[2:], 1))
            self._driver.draw2DRectangle(with_alpha(SELECTED, 0.12), corners.ravel().tolist())
            self._driver.draw2DRectangleOutline(corners.ravel().tolist(), SELECTED)
        if mouse.steering is not None and mouse.steering.readout:
            captions.label(lens.area, mouse.pixel, mouse.steering.readout)

    def _draw_gizmo(self) -> None:
        gizmo, hot, steering = self._mouse.gizmo, self._mouse.hot, self._mouse.steering
        if gizmo is not None:
            sweep = steering.sweep if steering else None
            key = gizmo, hot, steering, None if sweep is None else sweep.tobytes()
            handles = self._handles.get(key, lambda: gizmo.picture(hot, bool(steering), sweep))
            self._painter.triangles(shifted(handles, steering.shift) if steering else handles)
