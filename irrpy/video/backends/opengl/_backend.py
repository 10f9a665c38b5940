"""The OpenGL back end's answer to the back-end protocol."""

import logging
from typing import cast

import numpy as np

from irrpy.core._arrays import Array, Floats
from irrpy.core._errors import DeviceError
from irrpy.video._enums import EVDF_MRT_BLEND_FUNC
from irrpy.video.backends._context import GLContext
from irrpy.video.backends._custom import Custom, Uniform
from irrpy.video.backends._figures import Figures
from irrpy.video.backends._ids import IdMap, for_ids
from irrpy.video.backends._posing import UNPOSED, Posing
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Geometry, Query, Resource, Texels
from irrpy.video.backends._shadows import DepthAtlas
from irrpy.video.backends._state import Classic, DrawState, Environment, Primitive, Sampler, Shading
from irrpy.video.backends._targets import TargetGroup
from irrpy.video.backends.opengl import _constants as GL, _framebuffers
from irrpy.video.backends.opengl._api import Functions, fill, generate
from irrpy.video.backends.opengl._atlases import GLAtlas
from irrpy.video.backends.opengl._capabilities import capabilities_of
from irrpy.video.backends.opengl._custom_program import CustomProgram
from irrpy.video.backends.opengl._framebuffers import WINDOW, Framebuffer, Screen
from irrpy.video.backends.opengl._geometry import GLGeometry
from irrpy.video.backends.opengl._groups import GroupPass
from irrpy.video.backends.opengl._mirrors import Mirrors
from irrpy.video.backends.opengl._programs import Program, link_stock
from irrpy.video.backends.opengl._queries import GLQuery
from irrpy.video.backends.opengl._raster import RasterState
from irrpy.video.backends.opengl._rigs import TABLE_UNIT, FloatBuffer
from irrpy.video.backends.opengl._shadow_source import maps_read
from irrpy.video.backends.opengl._sieve import Sieve
from irrpy.video.backends.opengl._textures import GLTexture
from irrpy.video.backends.opengl._units import Units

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
        self._all_mirrors = self._geometries, self._textures, self._atlases, self._queries
        self._units = Units(gl, self._textures)
        self._programs: dict[tuple[Shading, Posing, int, bool, int], Program] = {}
        self._raster = RasterState(gl, EVDF_MRT_BLEND_FUNC in able.features)
        self._pose_table = FloatBuffer(gl, TABLE_UNIT)
        self._sieve = Sieve(gl) if able.on_cpu else None

        # What is bound now.
        self._framebuffer = 0
        self._ids: IdMap | None = None
        self._group: GroupPass | None = None
        self._upside_down = self._mirrored = False
        self._viewport_size, self._target_height = (0, 0), 0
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
        gl, (left, top, right, bottom) = self._gl, viewport
        self._end_group()
        # GL fills a texture from the bottom row, and ours start at the top: targets are drawn upside down.
        self._upside_down = target is not None
        self._framebuffer = self._screen.name if target is None else self._framebuffer_of(target.parts[0])
        gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
        if isinstance(target, TargetGroup):
            self._begin_group(target)
        self._viewport_size = right - left, bottom - top
        self._target_height = (target or self._screen).size[1]
        self._wind(False)
        gl.Viewport(left, top if self._upside_down else self._target_height - bottom, *self._viewport_size)
        buffers = GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT if clear_depth else 0
        if self._ids:
            self._ids = None
            gl.Disable(GL.SCISSOR_TEST)
        if isinstance(target, IdMap):
            self._begin_ids(target, clear=color is not None)
        elif color is not None:
            alpha, red, green, blue = color.to_bytes(4, "big")
            gl.ClearColor(red / 255, green / 255, blue / 255, alpha / 255)
            buffers |= GL.COLOR_BUFFER_BIT
        if buffers:
            self._raster.unmask()
            gl.Clear(buffers)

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
            self._wind(mirrored)
            self._draw(environment, state, geometry, primitive, span, instances[run], poses[run])
        self._wind(False)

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
        gl = self._gl
        if target is None:
            pixels = self._screen.read()
        elif isinstance(target, IdMap):
            pixels = _framebuffers.read_ids(gl, self._framebuffer_of(target), target.area)
        else:
            pixels = _framebuffers.read(
                gl, self._framebuffer_of(target), np.empty_like(target.pixels, order="C")
            )
        gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
        if error := gl.GetError():  # Asking can stall a GPU, and here it has just been stalled.
            logging.getLogger("irrpy").error("OpenGL reported error %#06x while drawing this picture", error)
        return pixels

    def read_depth(self, target: Texels | None) -> Floats:
        self._context.make_current()
        if target is None:
            depth = self._screen.read_depth()
        else:
            depth = _framebuffers.read_depth(self._gl, self._framebuffer_of(target.parts[0]), target.size)
        self._gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
        return depth

    def count_into(self, query: Query | None) -> None:
        self._context.make_current()
        if query is None:
            self._gl.EndQuery(GL.SAMPLES_PASSED)
        else:
            self._queries.of(query).begin(1 if self._upside_down else max(self._screen.samples, 1))

    def counted(self, query: Query, wait: bool) -> int | None:
        self._context.make_current()
        return self._queries.of(query).pixels(wait)

    def end_frame(self) -> None:
        self._context.make_current()
        if self._context.has_window:
            if self._screen.copy_to_window():
                self._gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
            self._context.swap_buffers()
        else:
            self._gl.Flush()
        self._sweep()

    def release(self, resource: Resource) -> None:
        if any(self._all_mirrors):  # None has any, once the context is closed.
            self._context.make_current()
            for mirrors in self._all_mirrors:
                mirrors.release(resource)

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

    def _begin_ids(self, ids: IdMap, clear: bool) -> None:
        self._ids, gl, (left, top, right, bottom) = ids, self._gl, ids.area
        gl.Enable(GL.SCISSOR_TEST)
        gl.Scissor(left, top, right - left, bottom - top)
        if clear:
            self._raster.unmask()
            gl.ClearBufferuiv(GL.COLOR, 0, bytes(16))

    def _begin_group(self, group: TargetGroup) -> None:
        for part in group.parts:  # A snapshot is copied from its target's own framebuffer.
            self._framebuffer_of(part)
        self._gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
        textures = [self._textures.of(part).name for part in group.parts]
        self._group = GroupPass(self._gl, self._raster, group, textures)

    def _end_group(self) -> None:
        if self._group:
            self._gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
            self._group.end()
            self._group = None

    def _wind(self, mirrored: bool) -> None:
        self._mirrored = mirrored
        self._gl.FrontFace(GL.CCW if self._upside_down != mirrored else GL.CW)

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
        gl, sieve, shading = self._gl, self._sieve, state.shading
        rig = None if poses is None else geometry.rig
        # A sieve's stream is one instance, and would have one number. Nor does it know where a shader of the
        # program's own puts a vertex.
        ids = self._ids
        if (
            sieve
            and not ids
            and not isinstance(shading, Custom)
            and sieve.suits(state.raster, geometry, primitive, len(instances), rig is not None)
        ):
            self._use(state, environment, UNPOSED)
            multisampled = bool(self._screen.samples) and not self._upside_down
            at_centres = not multisampled and not isinstance(shading, Figures)  # Those grow a margin.
            sieve.aim(environment, self._viewport_size, state.raster.cull, self._mirrored, at_centres)
            sieve.draw(
                geometry, span, instances, poses, not isinstance(shading, Classic) or shading.reads_normals
            )
            return
        program = self._use(state, environment, rig.posing if rig else UNPOSED)
        if isinstance(program, CustomProgram):
            program.prepare(primitive, self._target_height)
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
        count = span.stop - span.start
        gl.DrawElementsInstanced(_MODES[primitive], count, GL.UNSIGNED_INT, 4 * span.start, len(instances))

    def _use(self, state: DrawState, environment: Environment, posing: Posing) -> Program:
        gl, (shading, raster, textures, constants, _) = self._gl, state
        clip_planes, writes_ids = len(environment.clip_planes), self._ids is not None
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
        if program.environment is not environment or program.upside_down != self._upside_down:
            program.set_environment(environment, self._upside_down)
        if program.viewport_size != self._viewport_size:
            program.set_viewport_size(self._viewport_size)
        if constants != program.constants:
            program.set_constants(constants)
        if clip_planes != self._raster.clip_planes:
            self._raster.clip_by(clip_planes)
        if writes_ids:
            raster = for_ids(raster)
        if raster != self._raster.current:
            self._raster.apply(raster)
        if self._group:
            self._group.prepare(program.outputs)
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

    def _framebuffer_of(self, target: Texels) -> int:
        if isinstance(target, DepthAtlas):
            return self._atlases.of(target).framebuffer(target)
        texture = self._units.bind(0, target, Sampler(mip_maps=False))
        if texture.framebuffer is None:
            texture.framebuffer = Framebuffer(self._gl, target.size, texture=texture.name)
            self._raster.unmask()
            self._gl.Clear(GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT)
        return texture.framebuffer.name
