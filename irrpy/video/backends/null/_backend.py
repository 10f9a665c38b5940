"""A back end for programs that need the scene graph and no picture."""

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.video._color import rgba_bytes
from irrpy.video._enums import EDT_NULL
from irrpy.video._texture_formats import in_format_of
from irrpy.video.backends._ids import IdMap
from irrpy.video.backends._protocol import Area, Capabilities
from irrpy.video.backends._resources import Geometry, Query, Resource, Texels
from irrpy.video.backends._state import DrawState, Environment, Primitive


class NullBackend:
    """Accepts every draw and makes no fragment: a picture is the colour it was last cleared to."""

    capabilities = Capabilities(EDT_NULL, "Null driver", "irrpy", 16384, frozenset(), reads_instances=False)

    def __init__(self) -> None:
        self._size = (1, 1)
        self._color = 0xFF000000

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size

    def begin_pass(self, target: Texels | None, viewport: Area, color: int | None, clear_depth: bool) -> None:
        if color is None or isinstance(target, IdMap):
            return
        if target is None:
            self._color = color
        else:
            target.pixels[...] = in_format_of(target.pixels, np.array(rgba_bytes(color), np.uint8))

    def draw(
        self,
        environment: Environment,
        state: DrawState,
        geometry: Geometry,
        primitive: Primitive,
        first: int,
        count: int,
        instances: Floats,
        poses: Floats | None,
    ) -> None:
        pass

    def draw_each(
        self, environment: Environment, state: DrawState, geometry: Geometry, ranges: Ints, instances: Floats
    ) -> None:
        pass

    def upload(self, texels: Texels) -> None:
        pass

    def read_pixels(self, target: Texels | None) -> Array:
        if isinstance(target, IdMap):
            left, top, right, bottom = target.area
            return np.zeros((bottom - top, right - left, 4), np.uint8)
        if target is not None:
            return target.pixels.copy()
        return np.full((*self._size[::-1], 4), rgba_bytes(self._color), np.uint8)

    def read_depth(self, target: Texels | None) -> Floats:
        return np.ones((target.size if target else self._size)[::-1], np.float32)

    def count_into(self, query: Query | None) -> None:
        pass

    def counted(self, query: Query, wait: bool) -> int | None:
        return None

    def end_frame(self) -> None:
        pass

    def release(self, resource: Resource) -> None:
        pass

    def count_resources(self) -> int:
        return 0

    def close(self) -> None:
        pass
