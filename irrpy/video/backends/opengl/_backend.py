"""The OpenGL back end's answer to the back-end protocol."""

from typing import Any, cast

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.core._errors import DeviceError
from irrpy.video._enums import EVDF_MRT_BLEND_FUNC
from irrpy.video.backends._arena import Arena
from irrpy.video.backends._context import GLContext
from irrpy.video.backends._custom import Custom, Uniform
from irrpy.video.backends._figures import Figures
from irrpy.video.backends._ids import for_ids
from irrpy.video.backends._mirrors import Mirrors
from irrpy.video.backends._posing import UNPOSED, Posing
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Geometry, Query, Resource, Texels
from irrpy.video.backends._state import Classic, DrawState, Environment, Primitive, Sampler, Shading, Sprite
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, fill, generate
from irrpy.video.backends.opengl._atlases import GLAtlas
from irrpy.video.backends.opengl._capabilities import capabilities_of
from irrpy.video.backends.opengl._custom_program import CustomProgram
from irrpy.video.backends.opengl._framebuffers import WINDOW, Screen
from irrpy.video.backends.opengl._geometry import GLGeometry
from irrpy.video.backends.opengl._passes import Passes
from irrpy.video.backends.opengl._programs import Program, link_stock
from irrpy.video.backends.opengl._queries import GLQuery
from irrpy.video.backends.opengl._ranges import RangeDrawer
from irrpy.video.backends.opengl._raster import RasterState
from irrpy.video.backends.opengl._rigs import TABLE_UNIT, FloatBuffer
from irrpy.video.backends.opengl._shadow_source import maps_read
from irrpy.video.backends.opengl._sieve import Sieve
from irrpy.video.backends.opengl._textures import GLTexture
from irrpy.video.backends.opengl._units import Units

_LONG_STREAM = 1000  # Primitives.
_MOST_SLICES = 8
_MODES = {Primitive.POINTS: GL.POINTS, Primitive.LINES: GL.LINES, Primitive.TRIANGLES: GL.TRIANGLES}


class OpenGLBackend:
    """Draws with an OpenGL 3.3 core context, which it owns."""

    def __init__(self, context: GLContext, samples: int) -> None:
        self._context = context
        context.make_current()
        gl = self._gl = Functions(context.function_address)
        if not gl.GetString(GL.VERSION):
            context.close()
            raise DeviceError("the OpenGL context does not answer: install or update the graphics driver")
        able = self.capabilities = capabilities_of(gl, samples)
        for alignment in (GL.PACK_ALIGNMENT, GL.UNPACK_ALIGNMENT):  # A texel can be as small as two bytes.
            gl.PixelStorei(alignment, 2)
        self._screen = Screen(gl, able.samples, window_keeps_picture=context.has_window and able.on_cpu)

        instance_buffer = self._instance_buffer = generate(gl.GenBuffers)
        self._geometries = Mirrors(self, lambda: GLGeometry(gl, instance_buffer))
        self._textures = Mirrors(self, lambda: GLTexture(gl))
        self._queries = Mirrors(self, lambda: GLQuery(gl))
        self._atlases = Mirrors(self, lambda: GLAtlas(gl))
        self._all_mirrors: tuple[Mirrors[Any], ...]
        self._all_mirrors = self._geometries, self._textures, self._atlases, self._queries
        self._units = Units(gl, self._textures)
        self._programs: dict[tuple[Shading, Posing, int, bool, int], Program] = {}
        self._raster = RasterState(gl, EVDF_MRT_BLEND_FUNC in able.features)
        self._passes = Passes(gl, self._screen, self._raster, self._units, self._atlases)
        self._pose_table = FloatBuffer(gl, TABLE_UNIT)
        self._sieve = Sieve(gl) if able.on_cpu else None
        self._range_drawer: RangeDrawer | None = None

        # What is bound now.
        self._program: Program | None = None
        self._instances: Floats | None = None
        self._poses: Floats | None = None

    def resize(self, size: tuple[int, int]) -> None:
        self._context.make_current()
        was_made = self._screen.size != (0, 0)
        self._screen.resize(size)
        if was_made and self._screen.name == WINDOW:  # Mesa fits its buffers to the window only at a swap.
            self._context.swap_buffers()

    def begin_pass(self, target: Texels | None, viewport: Area, color: int | None, clear_depth: bool) -> None:
        self._context.make_current()
        self._passes.begin(target, viewport, color, clear_depth)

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
        self._context.make_current()
        rig, span = geometry.rig, slice(first, first + count)
        if rig is None or poses is None or not rig.keeps_front:
            self._draw(environment, state, geometry, primitive, span, instances, poses)
            return
        for run, mirrored in rig.runs(poses):
            self._passes.wind(mirrored)
            self._draw(environment, state, geometry, primitive, span, instances[run], poses[run])
        self._passes.wind(False)

    def draw_each(
        self, environment: Environment, state: DrawState, geometry: Geometry, ranges: Ints, instances: Floats
    ) -> None:
        self._context.make_current()
        program, ids = self._use(state, environment, UNPOSED), self._passes.ids
        if self._sieve and not ids and self._sieve.knows(state.raster):
            self._aim(self._sieve, state, environment)
            self._sieve.draw_each(geometry, ranges, instances)
            return
        if ids:
            program.set_ids(ids.last + 1, state.raster.blend)
            ids.last += len(instances)
        mirror = self._geometries.of(geometry)
        mirror.bind(geometry)
        if isinstance(geometry, Arena):
            mirror.top_up(geometry)
        self._instances = None
        self._range_drawer = self._range_drawer or RangeDrawer(self._gl, self._instance_buffer)
        self._range_drawer.draw(ranges, instances)

    def compile(self, shading: Custom) -> dict[str, Uniform]:
        self._context.make_current()
        key = shading, UNPOSED, 0, False, 0
        program = self._programs[key] = self._make_program(*key)
        return cast(CustomProgram, program).uniforms

    def upload(self, texels: Texels) -> None:
        self._context.make_current()
        self._units.bind(0, texels, Sampler())

    def read_pixels(self, target: Texels | None) -> Array:
        self._context.make_current()
        return self._passes.read_pixels(target)

    def read_depth(self, target: Texels | None) -> Floats:
        self._context.make_current()
        return self._passes.read_depth(target)

    def count_into(self, query: Query | None) -> None:
        self._context.make_current()
        if query is None:
            self._gl.EndQuery(GL.SAMPLES_PASSED)
        else:
            self._queries.of(query).begin(1 if self._passes.upside_down else max(self._screen.samples, 1))

    def counted(self, query: Query, wait: bool) -> int | None:
        self._context.make_current()
        return self._queries.of(query).pixels(wait)

    def end_frame(self) -> None:
        self._context.make_current()
        if self._context.has_window:
            if self._screen.copy_to_window():
                self._passes.rebind()
            self._context.swap_buffers()
        else:
            self._gl.Flush()
        self._sweep()

    def release(self, resource: Resource) -> None:
        if not any(self._all_mirrors) or self._context.is_inherited:  # None has any, once it is closed.
            return
        if self._context.owner.is_this_thread():
            self._context.make_current()
            for mirrors in self._all_mirrors:
                mirrors.release(resource)
        else:  # Devices on several threads can share a mesh.
            for mirrors in self._all_mirrors:
                mirrors.release_later(resource)

    def count_resources(self) -> int:
        self._context.make_current()
        self._sweep()
        return sum(map(len, self._all_mirrors))

    def close(self) -> None:
        for mirrors in self._all_mirrors:
            mirrors.forget_all()
        self._context.close()

    def _sweep(self) -> None:
        for mirrors in self._all_mirrors:
            mirrors.sweep()

    def _draw(
        self,
        environment: Environment,
        state: DrawState,
        geometry: Geometry,
        primitive: Primitive,
        span: slice,
        instances: Floats,
        poses: Floats | None,
    ) -> None:
        gl, passes, sieve, shading = self._gl, self._passes, self._sieve, state.shading
        rig = None if poses is None else geometry.rig
        # A sieve's stream is one instance, and would have one number. Nor does it know where a shader of the
        # program's own puts a vertex.
        ids = passes.ids
        if (
            sieve
            and not ids
            and not isinstance(shading, Custom)
            and sieve.suits(state.raster, geometry, primitive, len(instances), rig is not None)
        ):
            self._use(state, environment, UNPOSED)
            self._aim(sieve, state, environment)
            sieve.draw(
                geometry, span, instances, poses, not isinstance(shading, Classic) or shading.reads_normals
            )
            return
        program = self._use(state, environment, rig.posing if rig else UNPOSED)
        if isinstance(program, CustomProgram):
            program.prepare(primitive, passes.target_height)
        if ids:
            program.set_ids(ids.last + 1, state.raster.blend)
            ids.last += len(instances)
        mirror = self._geometries.of(geometry)
        mirror.bind(geometry)
        if rig and poses is not None:
            mirror.bind_rig(rig)
            program.set_rig(rig, poses.shape[1])
            if poses is not self._poses:
                self._poses = poses
                self._pose_table.fill(poses)
        if instances is not self._instances:
            self._instances = instances
            gl.BindBuffer(GL.ARRAY_BUFFER, self._instance_buffer)
            fill(gl, GL.ARRAY_BUFFER, instances)
        first, count = span.start, span.stop - span.start
        if count >= 2 * _LONG_STREAM and isinstance(shading, Classic) and shading.sprite == Sprite.REGION:
            first, count = self._draw_early_sprites(first, count)
        gl.DrawElementsInstanced(_MODES[primitive], count, GL.UNSIGNED_INT, 4 * first, len(instances))
        if sieve and geometry.vertex_version and count >= _LONG_STREAM * primitive:
            gl.Flush()  # The other cores rasterise it while the next is written.

    def _draw_early_sprites(self, first: int, count: int) -> tuple[int, int]:
        """Give the other cores some to fill, and return the rest. Meshes only lose by such slices."""
        size = max(_LONG_STREAM, count // _MOST_SLICES)
        while count >= 2 * size:
            self._gl.DrawElementsInstanced(GL.POINTS, size, GL.UNSIGNED_INT, 4 * first, 1)
            self._gl.Flush()
            first, count = first + size, count - size
        return first, count

    def _aim(self, sieve: Sieve, state: DrawState, environment: Environment) -> None:
        passes = self._passes
        multisampled = bool(self._screen.samples) and not passes.upside_down
        at_centres = not multisampled and not isinstance(state.shading, Figures)  # Those grow a margin.
        sieve.aim(environment, passes.viewport_size, state.raster.cull, passes.mirrored, at_centres)

    def _use(self, state: DrawState, environment: Environment, posing: Posing) -> Program:
        gl, passes, (shading, raster, textures, constants, _) = self._gl, self._passes, state
        clip_planes, writes_ids = len(environment.clip_planes), passes.ids is not None
        shadows, maps = environment.shadows, 0
        if shadows and (maps := maps_read(shading, shadows)):
            self._atlases.of(shadows.atlas).bind()
        key = shading, posing, clip_planes, writes_ids, maps
        program = self._programs.get(key)
        if program is None:
            program = self._programs[key] = self._make_program(*key)
        if program is not self._program:
            self._program = program
            gl.UseProgram(program.name)
            self._raster.size_points_by_shader(isinstance(shading, Classic) and bool(shading.sprite))
        if program.environment is not environment or program.upside_down != passes.upside_down:
            program.set_environment(environment, passes.upside_down)
        if program.viewport_size != passes.viewport_size:
            program.set_viewport_size(passes.viewport_size)
        if constants != program.constants:
            program.set_constants(constants)
        if clip_planes != self._raster.clip_planes:
            self._raster.clip_by(clip_planes)
        if writes_ids:
            raster = for_ids(raster)
        if raster != self._raster.current:
            self._raster.apply(raster)
        if passes.group:
            passes.group.prepare(program.outputs)
        for unit, (texels, sampler) in enumerate(textures):
            self._units.bind(unit, texels, sampler)
        return program

    def _make_program(
        self, shading: Shading, posing: Posing, clip_planes: int, ids: bool, maps: int
    ) -> Program:
        self._program = None  # A new program makes itself the one in use.
        if isinstance(shading, Custom):
            return CustomProgram(self._gl, shading, posing, clip_planes, ids)
        return Program(self._gl, link_stock(self._gl, shading, posing, clip_planes, ids, maps))
