"""Immediate 3D drawing: the state of `setMaterial` and `setTransform`, and the draws that use it."""

import math
import struct

import numpy as np

from irrpy.core._arrays import Floats, Indices, Records
from irrpy.core._matrix4 import IDENTITY, multiply
from irrpy.video._gathering import Gatherer
from irrpy.video._material_override import NO_OVERRIDE, Override
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState
from irrpy.video._renderer import Renderer, instance
from irrpy.video._shading import draw_state
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Cells, DrawState, Environment, Primitive, Xyz

_VERTEX = struct.Struct("3f12xI8x")  # A position and a colour.
_REMEMBERED_STATES = 1024
_LARGEST_FLOAT = 3.4e38
_TRIANGLES = Primitive.TRIANGLES  # Reading it from the enum is slow.

Run = tuple[MaterialState, Cells, Environment]  # What gathered draws share: the cells are the world matrix.


class Immediate:
    """Draws under the current material and world matrix. Runs of lines or of small meshes become one draw."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.material = DEFAULT_MATERIAL
        self.world: Cells = IDENTITY
        self.transparent_writes_depth = False
        self.override = NO_OVERRIDE
        # All that `state_for` reads but the material, or None if that is the default. It keys cached states.
        self.style: tuple[bool, Override | None] | None = None
        self._states: dict[tuple[MaterialState, object], DrawState] = {}
        self._loose = Geometry(np.zeros(0, S3DVertex.dtype), np.zeros(0, np.uint32))
        self.gatherer = Gatherer(renderer)
        self._line_ends = bytearray()
        self._line_run: Run | None = None

    def state_for(self, material: MaterialState) -> DrawState:
        """Return the draw state of a material, under the override."""
        key = material, self.style
        state = self._states.get(key)
        if state is None:
            if len(self._states) == _REMEMBERED_STATES:
                self._states.clear()
            state = draw_state(self.override.applied_to(material), self.transparent_writes_depth)
            self._states[key] = state
        return state

    def set_transparent_writes_depth(self, allowed: bool) -> None:
        self._restyle(allowed, self.override)

    def set_override(self, override: Override) -> None:
        self._restyle(self.transparent_writes_depth, override)

    def begin_scene_pass(self, which: int) -> None:
        """Turn the override on or off, as it asks for a pass of a scene."""
        override = self.override
        if override.enabled != bool(override.passes & which):
            self.set_override(override._replace(enabled=not override.enabled))

    def forget_states(self) -> None:
        """Let go of the textures that remembered states name."""
        self._states.clear()

    def draw(self, geometry: Geometry, primitive: Primitive = Primitive.TRIANGLES) -> None:
        self._draw(self.material, self.world, self._renderer.environment, geometry, primitive)

    def draw_soon(self, geometry: Geometry, primitive: Primitive) -> None:
        """Draw now, or with the draws that follow."""
        name = geometry, geometry.vertex_version, geometry.index_version
        if primitive != _TRIANGLES or not self.gatherer.takes(
            self, geometry.vertices, geometry.indices, name
        ):
            self.draw(geometry, primitive)

    def draw_loose_soon(self, vertices: Records, indices: Indices, primitive: Primitive) -> None:
        """Likewise for arrays."""
        if primitive != _TRIANGLES or not self.gatherer.takes(self, vertices, indices, None):
            self.draw_loose(vertices, indices, primitive)

    def draw_loose(self, vertices: Records, indices: Indices, primitive: Primitive) -> None:
        """Draw arrays that will not be seen again."""
        self._renderer.flush()
        self._loose.set_vertices(vertices)
        self._loose.set_indices(indices)
        self.draw(self._loose, primitive)

    def draw_gathered(self, run: Run, vertices: Records, indices: Indices, primitive: Primitive) -> None:
        """Draw what has waited, in the state that it was gathered in."""
        self._loose.set_vertices(vertices)
        self._loose.set_indices(indices)
        self._draw(*run, self._loose, primitive)

    def draw_sprites(self, run: Run, state: DrawState, points: Records) -> None:
        """Draw points that have waited, in a state whose shading makes squares of them."""
        material, world, environment = run
        self._loose.set_vertices(points)
        self._loose.set_indices(np.arange(len(points), dtype=np.uint32))
        placed = instance(world, material.colors)
        self._renderer.draw(state, self._loose, placed, Primitive.POINTS, environment=environment)

    def add_line(self, start: Xyz, end: Xyz, color: int) -> None:
        if not math.hypot(*start, *end) < _LARGEST_FLOAT:
            raise ValueError(f"a line's ends must be finite as 32-bit floats, not {start} and {end}")
        run = self.material, self.world, self._renderer.environment
        if run != self._line_run:
            self._renderer.flush()
            self._line_run, self._renderer.waiting = run, self._draw_lines
        self._line_ends += _VERTEX.pack(*start, color) + _VERTEX.pack(*end, color)

    def _restyle(self, transparent_writes_depth: bool, override: Override) -> None:
        self._renderer.flush()
        self.transparent_writes_depth, self.override = transparent_writes_depth, override
        in_force = override if override.enabled and override.flags else None
        self.style = (transparent_writes_depth, in_force) if transparent_writes_depth or in_force else None

    def _draw_lines(self) -> None:
        assert self._line_run is not None
        run, self._line_run = self._line_run, None
        vertices, self._line_ends = np.frombuffer(self._line_ends, S3DVertex.dtype), bytearray()
        self.draw_gathered(run, vertices, np.arange(len(vertices), dtype=np.uint32), Primitive.LINES)

    def _draw(
        self,
        material: MaterialState,
        world: Cells,
        environment: Environment,
        geometry: Geometry,
        primitive: Primitive,
    ) -> None:
        # An instance is affine. A shadow matrix is not, so it joins the view.
        if world[3::4] != IDENTITY[3::4]:
            environment, world = environment._replace(view=multiply(environment.view, world)), IDENTITY
        placed: Floats = instance(world, material.colors)
        self._renderer.draw(self.state_for(material), geometry, placed, primitive, environment=environment)
