"""The one road to the back end: it keeps draws in order, counts them, and knows where they land."""

import contextlib
import struct
from collections.abc import Callable, Iterator

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.core._matrix4 import IDENTITY
from irrpy.core._threads import Owner, this_thread
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video._statistics import Statistics
from irrpy.video.backends._arena import INDEX_COUNT
from irrpy.video.backends._ids import IdMap
from irrpy.video.backends._protocol import Area, Backend
from irrpy.video.backends._resources import Geometry, Query, Texels
from irrpy.video.backends._state import INSTANCE_FLOATS, Cells, DrawState, Environment, Primitive

_INSTANCE = struct.Struct("12f4I")
_BLACK = 0xFF000000


def instance(world: Cells, colors: tuple[int, int, int, int]) -> Floats:
    """Return the instance array for one draw under an affine world matrix."""
    packed = _INSTANCE.pack(*world[0::4], *world[1::4], *world[2::4], *colors)
    return np.ndarray((1, INSTANCE_FLOATS), np.float32, packed)


UNMOVED = instance(IDENTITY, DEFAULT_MATERIAL.colors)


class Renderer:
    """Hands draws to a back end."""

    def __init__(self, backend: Backend, size: tuple[int, int]) -> None:
        self.backend = backend
        self.owner = Owner()  # Of the whole device.
        self.statistics = Statistics()
        self.environment = Environment()
        self.target: Texels | None = None
        self.ids: IdMap | None = None  # Once picking has asked for one.
        # Small draws are gathered, and whoever gathers leaves here the function that draws them.
        self.waiting: Callable[[], None] | None = None
        # While shadow maps are drawn: gives the state that draws a caster, or None for what casts nothing.
        self.as_caster: Callable[[DrawState], DrawState | None] | None = None
        self.resize(size)

    @property
    def target_size(self) -> tuple[int, int]:
        return self.screen_size if self.target is None else self.target.size

    def resize(self, size: tuple[int, int]) -> None:
        self.flush()
        self.backend.resize(size)
        self.screen_size = size
        self.backend.begin_pass(None, (0, 0, *size), _BLACK, True)  # New memory holds anything.
        self.begin_pass(self.target, None if self.target is None else self.viewport)

    def begin_pass(
        self,
        target: Texels | None,
        viewport: Area | None = None,
        color: int | None = None,
        clear_depth: bool = False,
    ) -> None:
        self.flush()
        for changing in (*self._drawn_into(), *(target.parts if target else ())):
            changing.passes += 1
        self.target = target
        self.viewport: Area = viewport or (0, 0, *self.target_size)
        self.backend.begin_pass(target, self.viewport, color, clear_depth)

    def room_for_sprites(self) -> int:
        """Return the side of the largest sprite, if the pass is all of a plain screen. Else return 0."""
        able, size = self.backend.capabilities, self.screen_size
        is_plain = self.target is None and self.viewport == (0, 0, *size) and not able.samples
        fits = max(size) + 2 * able.largest_sprite <= able.max_texture_size
        return able.largest_sprite if is_plain and fits else 0

    @contextlib.contextmanager
    def widened(self, margin: int) -> Iterator[None]:
        """Let the viewport of such a pass reach beyond the screen for a while."""
        width, height = self.screen_size
        try:
            self.backend.begin_pass(None, (-margin, -margin, width + margin, height + margin), None, False)
            yield
        finally:
            self.backend.begin_pass(None, self.viewport, None, False)

    def flush(self) -> None:
        """Draw what has been gathered. Every change begins with this, so it also turns other threads away."""
        if self.owner.token is not this_thread.token:
            self.owner.check()
        if self.waiting is not None:
            waiting, self.waiting = self.waiting, None
            waiting()

    def draw(
        self,
        state: DrawState,
        geometry: Geometry,
        instances: Floats,
        primitive: Primitive = Primitive.TRIANGLES,
        first: int = 0,
        count: int | None = None,
        environment: Environment | None = None,
        poses: Floats | None = None,
    ) -> None:
        """Draw a range of indices, all by default, once for each instance, and in its pose."""
        if self.waiting is not None:
            self.flush()
        if self.as_caster is not None:
            if (caster := self.as_caster(state)) is None:
                return
            state = caster
        if count is None:
            count = len(geometry.indices)
        if count < primitive:
            return
        if state.before_each is not None:
            alone = state._replace(before_each=None)
            for at in range(len(instances)):
                one, pose = instances[at : at + 1], None if poses is None else poses[at : at + 1]
                state.before_each(environment or self.environment, one)
                self.draw(alone, geometry, one, primitive, first, count, environment, pose)
            return
        statistics, copies = self.statistics, len(instances)
        statistics.draw_calls += 1
        statistics.instances += copies
        statistics.primitives += count // primitive * copies
        self.backend.draw(
            environment or self.environment, state, geometry, primitive, first, count, instances, poses
        )

    def draw_each(
        self,
        state: DrawState,
        geometry: Geometry,
        ranges: Ints,
        instances: Floats,
        environment: Environment | None = None,
    ) -> None:
        """Draw for each instance its own range of triangles, with stock shading."""
        self.flush()
        if (drawn := state if self.as_caster is None else self.as_caster(state)) is not None:
            statistics = self.statistics
            statistics.draw_calls += 1
            statistics.instances += len(instances)
            statistics.primitives += int(np.add.reduce(ranges[:, INDEX_COUNT])) // 3
            self.backend.draw_each(environment or self.environment, drawn, geometry, ranges, instances)

    def read_pixels(self, target: Texels | None) -> Array:
        self.flush()
        return self.backend.read_pixels(target)

    def read_depth(self) -> Floats:
        self.flush()
        return self.backend.read_depth(self.target)

    def count_into(self, query: Query | None) -> None:
        self.flush()
        self.backend.count_into(query)

    def end_frame(self) -> None:
        self.flush()
        self.backend.end_frame()
        self.statistics.end_frame()

    def replace(self, texels: Texels, pixels: Array) -> None:
        """Give texels new pixels, in order with the draws before and after."""
        self.flush()
        texels.pixels = pixels
        texels.version += 1
        if texels in self._drawn_into():  # A pass takes in its target's pixels when it begins.
            self.begin_pass(self.target, self.viewport)

    def forget(self, texels: Texels) -> None:
        """Finish with texels that are about to be freed."""
        self.flush()
        if texels in self._drawn_into():
            self.begin_pass(None)

    def _drawn_into(self) -> tuple[Texels, ...]:
        return self.target.parts if self.target else ()
