"""What is under the pointer."""

import numpy as np

from irrpy import core, gui, scene, video
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.viewport import _grid as grid
from irrpy.apps.edit.viewport._census import Census, Nodes
from irrpy.apps.edit.viewport._eye import Eye
from irrpy.apps.edit.viewport._icons import Icons
from irrpy.apps.edit.viewport._space import Area, Doubles, Pixel, round_step, worlds_of

_FARTHEST_GROUND = 8  # Times the distance of the focus.


class Picking:
    """Icons are found by where they are drawn, and all else by the id buffer."""

    def __init__(self, document: Document, census: Census, eye: Eye, icons: Icons) -> None:
        self._document, self._census, self._eye, self._icons = document, census, eye, icons

    def nodes_at(self, pixel: Pixel) -> Nodes:
        """Return the nodes of the icons and the texts at a pixel, and then the one that shows there."""
        lens = self._eye.lens
        nodes = self._icons.at(lens, pixel) + self._texts_at(pixel)
        shown = self._manager().getSceneNodeAtPixel(pixel, lens.camera)
        return nodes if shown is None or shown in nodes else [*nodes, shown]

    def click(self, pixel: Pixel, adds: bool) -> None:
        """Select what is at a pixel, or with `adds` add it or take it out. Another click goes one deeper."""
        under, selection = self.nodes_at(pixel), self._document.selection
        if adds:
            others = [node for node in selection if node not in under[:1]]
            self._document.select(others if len(others) < len(selection) else selection + under[:1])
        elif len(selection) == 1 and selection[0] in under:
            self._document.select([under[(under.index(selection[0]) + 1) % len(under)]])
        else:
            self._document.select(under[:1])

    def select_inside(self, area: Area, adds: bool) -> None:
        """Select what shows in an area, but not a backdrop: what reaches past it on two opposite sides."""
        manager, lens = self._manager(), self._eye.lens
        (left, top), (right, bottom) = np.clip(
            np.reshape(area, (2, 2)), lens.area[:2], lens.area[2:]
        ).tolist()
        ids = manager.renderIDs(True, lens.camera)[top:bottom, left:right]
        uuids = np.unique(ids)
        if ids.size:
            backdrops = np.union1d(np.intersect1d(ids[0], ids[-1]), np.intersect1d(ids[:, 0], ids[:, -1]))
            uuids = np.setdiff1d(uuids, backdrops)
        found = [node for node in map(manager.getSceneNodeFromUUID, uuids.tolist()) if node is not None]
        self._document.select(
            [*(self._document.selection if adds else ()), *found, *self._icons.inside(lens, area)]
        )

    def spot(self, pixel: Pixel | None, snaps: bool) -> core.vector3df:
        """Return the point under a pixel, or the focus, in round numbers. In 2D its Z is 0."""
        lens = self._eye.lens
        point = lens.focus if pixel is None else lens.at_focus(pixel) if lens.is_2d else self._surface(pixel)
        step = grid.snap_step(lens) if snaps or pixel is None else round_step(lens.pixel_size(point))
        x, y, z = ((np.round(point / step) * step).round(9) + 0.0).tolist()
        return core.vector3df(x, y, 0 if lens.is_2d else z)

    def _texts_at(self, pixel: Pixel) -> Nodes:
        """A click between two letters counts too."""
        manager, texts = self._document.manager, self._census.living(self._census.kinds.texts)
        offsets = np.abs(self._eye.lens.project(worlds_of(manager, texts)[:, 3, :3]) - pixel)
        found: Nodes = []
        for node, offset in zip(texts, offsets, strict=True):
            if isinstance(node, scene.ITextSceneNode) and node.isTrulyVisible():
                font = node.getFont() or manager.getGUIEnvironment().getBuiltInFont()
                assert isinstance(font, gui.IGUIFont)
                if (2 * offset <= list(font.getDimension(node.getText()))).all():
                    found.append(node)
        return found

    def _surface(self, pixel: Pixel) -> Doubles:
        """Return the point on a solid, or else on the ground, or else as far away as the focus."""
        lens = self._eye.lens
        start, step = lens.ray(pixel)
        if np.isfinite(depth := self._depth_at(pixel)):
            return start + depth * step
        ground = lens.on_plane(pixel, np.zeros(3), np.array([0.0, 1.0, 0.0]))
        if ground is not None and lens.pixel_size(ground) < _FARTHEST_GROUND * lens.pixel_size(lens.focus):
            return ground
        return lens.at_focus(pixel)

    def _depth_at(self, pixel: Pixel) -> float:
        manager, (x, y) = self._manager(), pixel
        driver = manager.getVideoDriver()
        target, viewport = driver.addRenderTargetTexture((1, 1), "#editor depth"), driver.getViewPort()
        try:
            driver.setRenderTarget(target, True, True, video.SColor(0))
            manager.drawView(self._eye.probe((x - 1, y - 1, x + 1, y + 1)))
            return float(driver.readDepth()[0, 0])
        finally:
            driver.setRenderTarget(None, False, False)
            driver.setViewPort(viewport)
            driver.removeTexture(target)

    def _manager(self) -> scene.ISceneManager:
        manager = self._document.manager
        manager.setScreenArea(self._eye.area)  # It may be new since the last frame.
        return manager
