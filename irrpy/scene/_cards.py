"""Cards: quads that face the camera. Billboards and particles are drawn as streams of them.

They are plain vertices in the world's space, so any material shades them. An instance of a shared quad would
have no room for two colours and two widths, and costs a renderer on the CPU more than its four vertices.
"""

import functools

import numpy as np

from irrpy.core._arrays import Floats, Indices, Records
from irrpy.core._cells import IDENTITY, transpose
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_state import MaterialState
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Cells, Environment, Primitive

# The geometry of the one batch that all transparent billboards are in. It only marks their runs.
CARDS = Geometry(np.zeros(0, S3DVertex.dtype), np.zeros(0, np.uint32))

_CARD_WORDS = S3DVertex.dtype.itemsize  # Four vertices, of words of four bytes.


def facing(driver: IVideoDriver) -> Floats:
    """Return how cards face the driver's camera, as seven rows.

    They are the camera's right, up and back; the rows for x, y and w of `Environment.to_pixels`; and the
    place of the last pixel, followed by whether the camera's right and up are the screen's.
    """
    renderer = driver._renderer
    left, top, right, bottom = renderer.viewport
    return _facing(renderer.environment.view, renderer.environment.projection, right - left, bottom - top)


@functools.lru_cache(1)
def _facing(view: Cells, projection: Cells, width: int, height: int) -> Floats:
    rows = np.zeros((7, 4), np.float32)
    with np.errstate(all="ignore"):
        axes = np.reshape(view, (4, 4)).T[:3, :3] * [[1], [1], [-1]]
        rows[:3, :3] = axes / np.linalg.norm(axes, axis=1, keepdims=True)
        to_pixels = np.reshape(transpose(Environment(view, projection).to_pixels(width, height)), (4, 4))
        rows[3:6] = to_pixels[[0, 1, 3]]
    is_upright = projection[0] > 0 < projection[5] and not (projection[1] or projection[4])
    rows[6, :3] = width - 1, height - 1, is_upright
    return rows


def room_for(count: int) -> tuple[Floats, Indices]:
    """Return arrays for the kernels to write some cards' vertices to, a row for each, and indices."""
    return np.empty((count, _CARD_WORDS), np.float32), np.empty(6 * count, np.uint32)


def vertices_of_cards(cards: Floats) -> Records:
    return cards.ravel().view(S3DVertex.dtype)


def draw_cards(driver: IVideoDriver, material: MaterialState, cards: Floats, indices: Indices) -> None:
    """Draw what a kernel has written."""
    immediate = driver._immediate
    immediate.world, immediate.material = IDENTITY, material
    immediate.draw_loose(vertices_of_cards(cards), indices, Primitive.TRIANGLES)
