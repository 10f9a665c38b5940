"""The software rasteriser's answer to the back-end protocol."""

import weakref
from array import array
from typing import Any

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.core._threads import Owner
from irrpy.video._enums import E_DRIVER_TYPE, E_VIDEO_DRIVER_FEATURE
from irrpy.video._material_enums import ECP_NONE
from irrpy.video.backends._arena import INDEX_COUNT, MOST_VERTICES
from irrpy.video.backends._figures import Figures
from irrpy.video.backends._ids import IdMap, for_ids, strength_channels
from irrpy.video.backends._mirrors import Mirrors
from irrpy.video.backends._posed_points import posed_points
from irrpy.video.backends._presenter import Presenter
from irrpy.video.backends._protocol import Area, Capabilities
from irrpy.video.backends._resources import Geometry, Query, Resource, Snapshot, Texels
from irrpy.video.backends._shadows import DepthAtlas
from irrpy.video.backends._state import Classic, DrawState, Environment, Primitive, Shading
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._light_order import with_lights_sorted
from irrpy.video.backends.software._pictures import Canvas, Texture
from irrpy.video.backends.software._pipeline import Pipeline
from irrpy.video.backends.software._programs import Program, program_for, reads_lights
from irrpy.video.backends.software._rasters import raster_record
from irrpy.video.backends.software._workers import thread_count
from irrpy.video.backends.software.shading._inputs import Kind, Setting, setting_of

_LARGEST = 16384
_FEATURES = """
    RENDER_TO_TARGET MULTITEXTURE BILINEAR_FILTER MIP_MAP MIP_MAP_AUTO_UPDATE TEXTURE_NSQUARE TEXTURE_NPOT
    COLOR_MASK POLYGON_OFFSET BLEND_OPERATIONS TEXTURE_MATRIX STENCIL_BUFFER OCCLUSION_QUERY
"""


class SoftwareBackend:
    """Draws on the processor's cores, and needs no library."""

    def __init__(self, kind: E_DRIVER_TYPE, presenter: Presenter | None) -> None:
        threads = thread_count()
        features = frozenset(E_VIDEO_DRIVER_FEATURE[f"EVDF_{name}"] for name in _FEATURES.split())
        vendor = f"irrpy: {threads} thread{'s' * (threads > 1)}"
        self.capabilities = Capabilities(
            kind, "Software rasteriser", vendor, _LARGEST, features, on_cpu=True, has_float_targets=False
        )
        self._presenter, self._screen, self._owner = presenter, Canvas((1, 1)), Owner()
        self._pipeline, self._textures = Pipeline(self._screen, threads), Mirrors(self, Texture)
        self._counts: weakref.WeakKeyDictionary[Query, int] = weakref.WeakKeyDictionary()
        self._query: Query | None = None
        self._target: Texels | None = None
        self._viewport_size = (1, 1)
        # What has been worked out from the last environment.
        self._environment: Environment | None = None
        self._settings: dict[tuple[bool, bool], tuple[Environment, Setting]] = {}
        self._numbers: dict[Program, array[float]] = {}

    def resize(self, size: tuple[int, int]) -> None:
        self._screen = Canvas(size, red_shift=16 if self._presenter else 0)

    def begin_pass(self, target: Texels | None, viewport: Area, color: int | None, clear_depth: bool) -> None:
        self._owner.check()
        canvas, (left, top, right, bottom) = self._canvas_of(target), viewport
        self._target, self._viewport_size, self._environment = target, (right - left, bottom - top), None
        is_ids = isinstance(target, IdMap)
        self._pipeline.aim(canvas, viewport, target.area if isinstance(target, IdMap) else viewport, is_ids)
        if color is not None and not canvas.red_shift:
            color = color & 0xFF00FF00 | color >> 16 & 0xFF | (color & 0xFF) << 16
        if color is not None or clear_depth:
            self._pipeline.clear(None if isinstance(target, DepthAtlas) else color, clear_depth)
            self._note_drawing()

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
        ranges: Ints | None = None,
    ) -> None:
        self._owner.check()
        vertices, target, canvas = geometry.vertices, self._target, self._pipeline.canvas
        rig, raster = None if poses is None else geometry.rig, state.raster
        ids = target if isinstance(target, IdMap) else None
        if ids:
            raster = for_ids(raster)
        elif isinstance(target, DepthAtlas):
            raster = raster._replace(color_mask=ECP_NONE)
        environment, setting = self._setting(environment, state.shading)
        program = self._program(
            environment, setting, state, geometry, instances, rig is not None, bool(raster.color_mask)
        )
        tables, named = self._tables(program, environment, state)
        raster_address, raster_array = raster_record(raster, canvas.red_shift)
        named += raster_array, program
        canvas.has_counts |= bool(raster.stencil)
        self._note_drawing()

        tables[layout.VERTICES], primitives = vertices.ctypes.data, count // primitive
        what = program.code.address, raster_address, geometry.indices.ctypes.data + 4 * first, primitives
        most_vertices, each = (len(vertices), 0) if ranges is None else (MOST_VERTICES, ranges.ctypes.data)

        def add(rows: Floats, pose_words: int = 0, mirrored: bool = False) -> None:
            tables[layout.INSTANCES], first_id = rows.ctypes.data, ids.last + 1 if ids else 0
            draw = tables, *what, len(rows), primitive, vertices.itemsize // 4, pose_words, first_id, mirrored
            self._pipeline.add(draw, most_vertices, primitives * len(rows), named, each)
            if ids:
                ids.last += len(rows)

        if rig is None or poses is None:
            add(instances)
            return
        words = vertices.view(np.uint32).reshape(len(vertices), -1)
        for side, mirrored in rig.runs(poses) if rig.keeps_front else [(slice(None), False)]:
            for run, points in posed_points(words, rig, poses[side], program.code.reads_posed_normals):
                rows = range(
                    points.ctypes.data, points.ctypes.data + 6 * points.strides[1], points.strides[1]
                )
                tables[layout.POSED_POINTS : layout.TEXTURES] = rows
                add(instances[side][run], points[0].size, mirrored)

    def draw_each(
        self, environment: Environment, state: DrawState, geometry: Geometry, ranges: Ints, instances: Floats
    ) -> None:
        longest = int(ranges[:, INDEX_COUNT].max())
        self.draw(environment, state, geometry, Primitive.TRIANGLES, 0, longest, instances, None, ranges)

    def upload(self, texels: Texels) -> None:
        self._owner.check()
        self._levels_of(texels)

    def read_pixels(self, target: Texels | None) -> Array:
        self._pipeline.flush()
        if not isinstance(target, IdMap):
            return self._canvas_of(target).pixels()
        left, top, right, bottom = target.area
        return self._canvas_of(target).words[top:bottom, left:right, None].astype("<u4").view(np.uint8)

    def read_depth(self, target: Texels | None) -> Floats:
        self._pipeline.flush()
        return self._canvas_of(target).depths()

    def count_into(self, query: Query | None) -> None:
        self._pipeline.flush()
        if self._query:
            self._counts[self._query] = self._pipeline.passed
        self._query, self._pipeline.passed = query, 0

    def counted(self, query: Query, wait: bool) -> int | None:
        return self._counts.get(query)

    def end_frame(self) -> None:
        self._pipeline.flush()
        if self._presenter:
            self._presenter.show(self._screen.words)
        self._environment = None
        self._textures.sweep()

    def release(self, resource: Resource) -> None:
        if self._owner.is_this_thread():
            self._textures.release(resource)
        else:  # Devices on several threads can share a texture.
            self._textures.release_later(resource)

    def count_resources(self) -> int:
        self._owner.check()
        self._textures.sweep()
        return len(self._textures)

    def close(self) -> None:
        self._textures.forget_all()
        if self._presenter:
            self._presenter.close()

    def _setting(self, environment: Environment, shading: Shading) -> tuple[Environment, Setting]:
        """Return the environment as the programs of some shading read it, and its setting."""
        if environment is not self._environment:
            self._environment, self._settings, self._numbers = environment, {}, {}
        lit, has_relief = key = reads_lights(shading), isinstance(shading, Classic) and shading.has_relief
        if key not in self._settings:
            environment = with_lights_sorted(environment, has_relief) if lit else environment
            self._settings[key] = environment, setting_of(environment, lit)
        return self._settings[key]

    def _program(
        self,
        environment: Environment,
        setting: Setting,
        state: DrawState,
        geometry: Geometry,
        instances: Floats,
        posed: bool,
        colored: bool,
    ) -> Program:
        shading, is_ids = state.shading, isinstance(self._target, IdMap)
        samplers = tuple([sampler for _, sampler in state.textures])
        kind = Kind(shading, samplers, setting, geometry.vertices.dtype, posed, colored and not is_ids)
        if is_ids:
            kind = kind._replace(strength_channels=strength_channels(state.raster.blend))
        if isinstance(shading, Figures):
            *tiling, hole = instances[:, 2:11:4].max(axis=0).tolist()
            kind = kind._replace(figures=(max(tiling) > 1, hole >= 0))
        return program_for(kind, environment)

    def _tables(
        self, program: Program, environment: Environment, state: DrawState
    ) -> tuple[list[int], list[Any]]:
        """Return the addresses of what fragments read, and the objects that must live for them."""
        if (numbers := self._numbers.get(program)) is None:
            numbers = self._numbers[program] = program.numbers(environment, self._viewport_size)
        constants, tables = array("f", state.constants), [0] * layout.TABLES
        tables[: layout.VERTICES] = (
            program.code.literals_address,
            numbers.buffer_info()[0],
            constants.buffer_info()[0],
        )
        named: list[Any] = [numbers, constants]
        for table, (texels, _) in enumerate(state.textures, layout.TEXTURES):
            tables[table], levels = self._levels_of(texels)
            named.append(levels)
        if environment.shadows:
            named.append(atlas := self._canvas_of(environment.shadows.atlas))
            tables[layout.SHADOW_ATLAS] = atlas.depth_as_texture.ctypes.data
        return tables, named

    def _levels_of(self, texels: Texels) -> tuple[int, object]:
        texture = self._textures.of(texels)
        if texture.is_stale(texels):
            self._textures.sweep()
            self._pipeline.make_room_for(texels)
            if isinstance(texels, Snapshot):
                canvas = self._canvas_of(texels.source)
                texture.update(texels, canvas.depth_as_grey() if texels.of_depth else canvas.words)
            else:
                texture.update(texels, self._canvas_of(texels).words if texels.is_target else None)
        return texture.levels

    def _canvas_of(self, target: Texels | None) -> Canvas:
        if target is None:
            return self._screen
        if target is self._target:  # Its pixels may have been replaced since the draws that wait.
            self._pipeline.flush()
        return self._textures.of(target).canvas(target)

    def _note_drawing(self) -> None:
        if self._target is not None:
            self._textures.of(self._target).is_drawn_to = True
