"""Picking by pixel."""

from collections.abc import Sequence

import numpy as np

from irrpy.core._arrays import Array, Ints
from irrpy.core._checks import as_bool
from irrpy.core._coerce import Vector2Like, as_point
from irrpy.scene._claims import Claims
from irrpy.scene._culling import EVERYWHERE
from irrpy.scene._id_pass import IdPasses, MaskPasses, drawing_ids, planes_around
from irrpy.scene._manager._bulk import Bulk
from irrpy.scene._manager._frames import Frames
from irrpy.scene._node import ISceneNode
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.video.backends._protocol import Area


class Pixels(Bulk, Frames):
    """What shows where. Each question draws the scene as it is now, off screen, and animates nothing.

    Each looks through `camera`, which need not be in the scene, or else through the active one.
    """

    def getSceneNodeAtPixel(
        self, position: Vector2Like, camera: ICameraSceneNode | None = None
    ) -> ISceneNode | None:
        """Return the node that shows at a pixel of the screen or the render target. The sky gives None."""
        x, y = as_point(position, "position")
        with self._in_area(), self._seen_by(camera):
            left, top, right, bottom = self._driver._renderer.viewport
            if not (left <= x < right and top <= y < bottom):
                return None
            numbers, claims = self._draw_ids((x, y, x + 1, y + 1))
        return claims.owner_of(int(numbers[0, 0]))

    def renderIDs(self, byUUID: bool = True, camera: ICameraSceneNode | None = None) -> Array:
        """Return the UUID of the node at each pixel, or 0, as a (height, width) array of `uint64`.

        With `byUUID=False` it holds each node's `getID()` instead, or -1, as `int64`.
        """
        by_uuid = as_bool(byUUID, "byUUID")
        with self._in_area(), self._seen_by(camera):
            numbers, claims = self._draw_ids((0, 0, *self._driver._renderer.target_size))
        shown = np.flatnonzero(np.bincount(numbers.ravel()))
        labels = np.zeros(shown[-1] + 1, np.uint64) if by_uuid else np.full(shown[-1] + 1, -1, np.int64)
        for number in shown.tolist():
            if (node := claims.owner_of(number)) is not None:
                labels[number] = node.getUUID() if by_uuid else node.getID()
        return labels[numbers]

    def renderMask(self, nodes: Sequence[ISceneNode], camera: ICameraSceneNode | None = None) -> Array:
        """Return which pixels some nodes and their descendants cover, whatever else is in front of them.

        The array of `bool` has the height and width of the scene's screen area, or else of the viewport.
        """
        rows = self._rows(nodes)
        with self._in_area(), self._seen_by(camera):
            return self._draw_ids(self._driver._renderer.viewport, rows)[0].astype(bool)

    def _draw_ids(self, area: Area, only: Ints | None = None) -> tuple[Array, Claims]:
        store, renderer = self._store, self._driver._renderer
        store.update()
        with drawing_ids(self._driver, area) as ids:
            planes, eye = self._aim()
            if planes is not EVERYWHERE:
                planes = planes_around(area, renderer.viewport, renderer.environment)
            if only is None:
                passes = IdPasses(store, self._driver, planes, eye)
            else:
                passes = MaskPasses(store, self._driver, planes, eye)
                passes.tops = only
            passes.claims = Claims(store, renderer, ids)
            self._run(passes)
            return renderer.read_pixels(ids).view("<u4")[..., 0], passes.claims
