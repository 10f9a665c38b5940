"""Sets GL's fixed-function state to a `Raster`, touching only what differs."""

from irrpy.video import _material_enums as enums
from irrpy.video.backends._state import Blend, Cull, Primitive, Raster, Stencil
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions

_FACTORS = {factor: getattr(GL, factor.name.removeprefix("EBF_")) for factor in enums.E_BLEND_FACTOR}
_OPERATIONS = {
    enums.EBO_ADD: GL.FUNC_ADD,
    enums.EBO_SUBTRACT: GL.FUNC_SUBTRACT,
    enums.EBO_REVSUBTRACT: GL.FUNC_REVERSE_SUBTRACT,
    enums.EBO_MIN: GL.MIN,
    enums.EBO_MAX: GL.MAX,
}
_DEPTH_TESTS = {
    enums.ECFN_LESSEQUAL: GL.LEQUAL,
    enums.ECFN_EQUAL: GL.EQUAL,
    enums.ECFN_LESS: GL.LESS,
    enums.ECFN_NOTEQUAL: GL.NOTEQUAL,
    enums.ECFN_GREATEREQUAL: GL.GEQUAL,
    enums.ECFN_GREATER: GL.GREATER,
    enums.ECFN_ALWAYS: GL.ALWAYS,
}
_FACES = {Cull.BACK: GL.BACK, Cull.FRONT: GL.FRONT, Cull.BACK | Cull.FRONT: GL.FRONT_AND_BACK}
_FILLS = {Primitive.POINTS: GL.POINT, Primitive.LINES: GL.LINE, Primitive.TRIANGLES: GL.FILL}
_KEEP = GL.KEEP, GL.KEEP
_STENCILS = {  # The test against 0, then what a front and a back face do as they fail and pass in depth.
    Stencil.OFF: (GL.ALWAYS, _KEEP, _KEEP),
    Stencil.COUNT_HIDDEN: (GL.ALWAYS, (GL.DECR_WRAP, GL.KEEP), (GL.INCR_WRAP, GL.KEEP)),
    Stencil.COUNT_SEEN: (GL.ALWAYS, (GL.KEEP, GL.INCR_WRAP), (GL.KEEP, GL.DECR_WRAP)),
    Stencil.INSIDE: (GL.NOTEQUAL, _KEEP, _KEEP),
    Stencil.INSIDE_AND_CLEAR: (GL.NOTEQUAL, (GL.ZERO, GL.ZERO), (GL.ZERO, GL.ZERO)),
}
_CHANNELS = (enums.ECP_RED, enums.ECP_GREEN, enums.ECP_BLUE, enums.ECP_ALPHA)


class RasterState:
    """The raster state that a context is in."""

    def __init__(self, gl: Functions, blends_apart: bool) -> None:
        self._gl, self._blends_apart = gl, blends_apart
        self.current = Raster(depth_test=enums.ECFN_NEVER, cull=Cull.NONE)  # As a context is born.
        self.clip_planes, self._shader_sizes_points = 0, False
        gl.ProvokingVertex(GL.FIRST_VERTEX_CONVENTION)  # Flat shading takes this vertex's colour.

    def apply(self, new: Raster) -> None:
        gl, old, self.current = self._gl, self.current, new
        if new.blend != old.blend:
            self._switch(GL.BLEND, new.blend)
            if new.blend:
                gl.BlendFunc(_FACTORS[new.blend.source], _FACTORS[new.blend.destination])
                gl.BlendEquation(_OPERATIONS[new.blend.operation])
        if new.depth_test != old.depth_test:
            self._switch(GL.DEPTH_TEST, new.depth_test)
            if new.depth_test:
                gl.DepthFunc(_DEPTH_TESTS[new.depth_test])
        if new.depth_write != old.depth_write:
            gl.DepthMask(new.depth_write)
        if new.cull != old.cull:
            self._switch(GL.CULL_FACE, new.cull)
            if new.cull:
                gl.CullFace(_FACES[new.cull])
        if new.fill != old.fill:
            gl.PolygonMode(GL.FRONT_AND_BACK, _FILLS[new.fill])
        if new.color_mask != old.color_mask:
            gl.ColorMask(*(channel in new.color_mask for channel in _CHANNELS))
        if new.depth_offset != old.depth_offset:
            for capability in (GL.POLYGON_OFFSET_FILL, GL.POLYGON_OFFSET_LINE, GL.POLYGON_OFFSET_POINT):
                self._switch(capability, new.depth_offset)
            if new.depth_offset:
                gl.PolygonOffset(*new.depth_offset)
        if new.thickness != old.thickness:
            gl.LineWidth(new.thickness)
            gl.PointSize(new.thickness)
        if new.multisample != old.multisample:
            self._switch(GL.MULTISAMPLE, new.multisample)
        if new.alpha_to_coverage != old.alpha_to_coverage:
            self._switch(GL.SAMPLE_ALPHA_TO_COVERAGE, new.alpha_to_coverage)
        if new.stencil != old.stencil:
            test, front, back = _STENCILS[new.stencil]
            self._switch(GL.STENCIL_TEST, new.stencil)
            self._switch(GL.DEPTH_CLAMP, new.stencil.counts)
            gl.StencilFunc(test, 0, 0xFF)
            gl.StencilOpSeparate(GL.FRONT, GL.KEEP, *front)
            gl.StencilOpSeparate(GL.BACK, GL.KEEP, *back)

    def set_output(self, index: int, mask: enums.E_COLOR_PLANE, blend: Blend | None) -> None:
        """Let one of several targets differ from `current`. The caller sets it back."""
        gl = self._gl
        gl.ColorMaski(index, *(channel in mask for channel in _CHANNELS))
        (gl.Enablei if blend else gl.Disablei)(GL.BLEND, index)
        if blend and self._blends_apart:
            gl.BlendFunci(index, _FACTORS[blend.source], _FACTORS[blend.destination])
            gl.BlendEquationi(index, _OPERATIONS[blend.operation])

    def clip_by(self, planes: int) -> None:
        for plane in range(max(planes, self.clip_planes)):
            self._switch(GL.CLIP_DISTANCE0 + plane, plane < planes)
        self.clip_planes = planes

    def size_points_by_shader(self, on: bool) -> None:
        if on != self._shader_sizes_points:
            self._shader_sizes_points = on
            self._switch(GL.PROGRAM_POINT_SIZE, on)

    def unmask(self) -> None:
        """Let a clear reach colour and depth."""
        if not self.current.depth_write or self.current.color_mask != enums.ECP_ALL:
            self.apply(self.current._replace(depth_write=True, color_mask=enums.ECP_ALL))

    def _switch(self, capability: int, on: object) -> None:
        (self._gl.Enable if on else self._gl.Disable)(capability)
