"""Drawing particles. Systems of one material that are drawn one after another share a draw call."""

import math

import numpy as np

from irrpy.core._arrays import Records
from irrpy.core._cells import IDENTITY
from irrpy.scene._cards import facing, room_for, vertices_of_cards
from irrpy.scene.particles._late import drawing
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_enums import EBF_ONE, EBF_ONE_MINUS_SRC_COLOR, EBF_SRC_ALPHA
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._state import Blend, Cells, Classic, Cull, DrawState, Primitive, Sprite

_CARDS_A_DRAW = 2048  # These stay in the cache.
_IN_ANY_ORDER = (
    Blend(EBF_ONE, EBF_ONE),
    Blend(EBF_SRC_ALPHA, EBF_ONE),
    Blend(EBF_ONE, EBF_ONE_MINUS_SRC_COLOR),
)


def draw_particles(driver: IVideoDriver, material: MaterialState, particles: Records, world: Cells) -> None:
    """Draw under three rows of a matrix. Cards that would cover no pixel are left out."""
    renderer, immediate = driver._renderer, driver._immediate
    immediate.world, immediate.material = IDENTITY, material
    while len(particles):
        stream = renderer.waiting
        if not isinstance(stream, _Stream) or stream.run != (material, IDENTITY, renderer.environment):
            renderer.flush()
            stream = renderer.waiting = _Stream(driver, material)
        particles = particles[stream.take(particles, world) :]
        if len(particles) or not stream.is_stock:  # A program's shader has a callback for each node.
            renderer.flush()


def _for_sprites(state: DrawState) -> DrawState | None:
    """Return the state that draws a card as one point, if that gives the same picture.

    A point has one colour and no coordinates, and is drawn apart from the cards that cannot be points.
    """
    shading, raster = state.shading, state.raster
    if not isinstance(shading, Classic) or raster.blend not in _IN_ANY_ORDER:
        return None
    varies = shading.reads_normals or shading.second or shading.moves_coordinates or shading.fogged
    if varies or raster.depth_write or raster.depth_offset or raster.cull & Cull.FRONT:
        return None
    return state._replace(shading=shading._replace(sprite=Sprite.WHOLE))


class _Stream:
    """The cards that have been gathered for one draw, which a call makes."""

    def __init__(self, driver: IVideoDriver, material: MaterialState) -> None:
        renderer, self._immediate = driver._renderer, driver._immediate
        state, able = self._immediate.state_for(material), renderer.backend.capabilities
        self.run = material, IDENTITY, renderer.environment
        self.is_stock = isinstance(state.shading, Classic | MetallicRoughness)
        # How far from a pixel's centre a card can be, and show in it. A shader may move it anywhere.
        margin = 0.5 if able.samples and not renderer.target else 0.0
        if not self.is_stock or state.raster.fill != Primitive.TRIANGLES:
            margin = math.inf
        is_plain = able.largest_sprite and not (renderer.target or renderer.environment.clip_planes)
        self._sprite_state = _for_sprites(state) if is_plain else None
        largest_sprite = float(able.largest_sprite if self._sprite_state else 0)
        self._view = facing(driver), margin, not margin and able.on_cpu, largest_sprite
        self._cards, self._indices = room_for(_CARDS_A_DRAW)
        self._sprites = np.empty((_CARDS_A_DRAW, self._cards.shape[1] // 4), np.float32)
        self._counts = np.zeros(3, np.int32)

    def take(self, particles: Records, world: Cells) -> int:
        """Return how many of some particles there was room for."""
        return drawing.write(
            particles, world, *self._view, self._cards, self._indices, self._sprites, self._counts
        )

    def __call__(self) -> None:
        cards, indices, sprites = self._counts.tolist()
        if cards:
            vertices = vertices_of_cards(self._cards[:cards])
            self._immediate.draw_gathered(self.run, vertices, self._indices[:indices], Primitive.TRIANGLES)
        if sprites and self._sprite_state:
            self._immediate.draw_sprites(
                self.run, self._sprite_state, vertices_of_cards(self._sprites[:sprites])
            )
