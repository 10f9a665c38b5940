"""The few things that a back end does."""

from typing import NamedTuple, Protocol

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.video._enums import E_DRIVER_TYPE, E_VIDEO_DRIVER_FEATURE
from irrpy.video.backends._resources import Geometry, Query, Resource, Texels
from irrpy.video.backends._state import DrawState, Environment, Primitive

Area = tuple[int, int, int, int]  # Left, top, right, bottom.


class Capabilities(NamedTuple):
    """What a back end is, and what it can do."""

    kind: E_DRIVER_TYPE
    name: str
    vendor: str
    max_texture_size: int
    features: frozenset[E_VIDEO_DRIVER_FEATURE]
    on_cpu: bool = False  # Then it pays to cull single triangles before they are handed over.
    samples: int = 0  # Of the screen.
    has_float_targets: bool = True
    largest_sprite: int = 0  # In pixels, where one point costs less than two triangles.
    reads_instances: bool = True  # Else only their number matters.


class Backend(Protocol):
    """Draws instanced geometry into the screen or a texture. Resources upload when first drawn."""

    capabilities: Capabilities

    def resize(self, size: tuple[int, int]) -> None:
        """Give the screen a size. A `begin_pass` follows before the next draw."""

    def begin_pass(self, target: Texels | None, viewport: Area, color: int | None, clear_depth: bool) -> None:
        """Direct draws to part of a target, or of the screen. Clears reach the whole target.

        The target may be an `IdMap` or a `TargetGroup`.
        """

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
        """Draw `count` indices from `first`, once for each row of `instances`.

        A geometry with a rig is bent by as many rows of `poses`: see `_posing.py`.
        Neither array is ever changed between two draws that are given the same object.
        """

    def draw_each(
        self, environment: Environment, state: DrawState, geometry: Geometry, ranges: Ints, instances: Floats
    ) -> None:
        """Draw for each instance a range of its own, of at least one triangle: see `_arena.py`.

        The shading is stock, and the geometry has no rig. Instances in an `IdMap` may share their numbers.
        """

    def upload(self, texels: Texels) -> None:
        """Copy texels ahead of their first draw, which then does not stall."""

    def read_pixels(self, target: Texels | None) -> Array:
        """Return a target in the form of its `pixels`, or the RGBA bytes of the screen, top row first."""

    def read_depth(self, target: Texels | None) -> Floats:
        """Return z / w of what is nearest in a target or the screen, top row first. A clear makes it 1."""

    def count_into(self, query: Query | None) -> None:
        """Count, from 0, the pixels of the next draws that pass their tests. None ends that."""

    def counted(self, query: Query, wait: bool) -> int | None:
        """Return what was counted into a query, or without waiting None if that is not known yet."""

    def end_frame(self) -> None:
        """Show the screen. It stays readable until the next clear."""

    def release(self, resource: Resource) -> None:
        """Free the copy of a resource."""

    def count_resources(self) -> int:
        """Return how many resources have a copy."""

    def close(self) -> None:
        """Free everything."""
