"""Picking by pixel."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.core._checks import as_bool
from irrpy.core._coerce import Vector2Like, as_point
from irrpy.scene._claims import Claims
from irrpy.scene._id_pass import IdQueue, drawing_ids, planes_around
from irrpy.scene._manager._frames import Frames
from irrpy.scene._node import ISceneNode
from irrpy.scene._queue import EVERYWHERE
from irrpy.video.backends._protocol import Area


class Pixels(Frames):
    """What shows where. Each question draws the scene as it is now, off screen, and animates nothing."""

    def getSceneNodeAtPixel(self, position: Vector2Like) -> ISceneNode | None:
        """Return the node that shows at a pixel of the screen or the render target. The sky gives None."""
        (x, y), (left, top, right, bottom) = as_point(position, "position"), self._driver._renderer.viewport
        if not (left <= x < right and top <= y < bottom):
            return None
        numbers, claims = self._draw_ids((x, y, x + 1, y + 1))
        return claims.owner_of(int(numbers[0, 0]))

    def renderIDs(self, byUUID: bool = True) -> Array:
        """Return the UUID of the node at each pixel, or 0, as a (height, width) array of `uint64`.

        With `byUUID=False` it holds each node's `getID()` instead, or -1, as `int64`.
        """
        by_uuid = as_bool(byUUID, "byUUID")
        numbers, claims = self._draw_ids((0, 0, *self._driver._renderer.target_size))
        shown = np.flatnonzero(np.bincount(numbers.ravel()))
        labels = np.zeros(shown[-1] + 1, np.uint64) if by_uuid else np.full(shown[-1] + 1, -1, np.int64)
        for number in shown.tolist():
            if (node := claims.owner_of(number)) is not None:
                labels[number] = node.getUUID() if by_uuid else node.getID()
        return labels[numbers]

    def _draw_ids(self, area: Area) -> tuple[Array, Claims]:
        store, renderer = self._store, self._driver._renderer
        store.update()
        with drawing_ids(self._driver, area) as ids:
            planes, eye = self._aim()
            if planes is not EVERYWHERE:
                planes = planes_around(area, renderer.viewport, renderer.environment)
            queue = IdQueue(store, self._driver, planes, eye)
            queue.claims = Claims(store, renderer, ids)
            self._draw_queue(queue)
            return renderer.read_pixels(ids).view("<u4")[..., 0], queue.claims
