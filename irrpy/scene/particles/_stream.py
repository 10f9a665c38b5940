"""Drawing particles. Systems of one material that are drawn one after another share a draw call."""

import math

from irrpy.core._arrays import Records
from irrpy.core._cells import IDENTITY
from irrpy.scene._cards import facing, room_for, vertices_of_cards
from irrpy.scene.particles._late import drawing
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._state import Cells, Classic, Primitive

_CARDS_A_DRAW = 2048  # These stay in the cache.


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
        self._view = facing(driver), margin, not margin and able.on_cpu
        self._cards, self._indices = room_for(_CARDS_A_DRAW)
        self._card_count = self._index_count = 0

    def take(self, particles: Records, world: Cells) -> int:
        """Return how many of some particles there was room for."""
        done, self._card_count, self._index_count = drawing.write(
            particles, world, *self._view, self._cards, self._indices, self._card_count, self._index_count
        )
        return done

    def __call__(self) -> None:
        if self._card_count:
            vertices = vertices_of_cards(self._cards[: self._card_count])
            self._immediate.draw_gathered(
                self.run, vertices, self._indices[: self._index_count], Primitive.TRIANGLES
            )
