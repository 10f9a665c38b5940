"""What an OpenGL context can do."""

from irrpy.video._enums import E_VIDEO_DRIVER_FEATURE, EDT_OPENGL, EVDF_MRT_BLEND_FUNC
from irrpy.video.backends._protocol import Capabilities
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions

_LARGEST_SPRITE = 64  # Every OpenGL 3.3 has points of this size.
_ALWAYS = """
    RENDER_TO_TARGET HARDWARE_TL MULTITEXTURE BILINEAR_FILTER MIP_MAP MIP_MAP_AUTO_UPDATE TEXTURE_NSQUARE
    TEXTURE_NPOT FRAMEBUFFER_OBJECT VERTEX_BUFFER_OBJECT ALPHA_TO_COVERAGE COLOR_MASK POLYGON_OFFSET
    BLEND_OPERATIONS TEXTURE_MATRIX STENCIL_BUFFER OCCLUSION_QUERY MULTIPLE_RENDER_TARGETS MRT_BLEND
    MRT_COLOR_MASK ARB_GLSL GEOMETRY_SHADER VERTEX_SHADER_1_1 VERTEX_SHADER_2_0 VERTEX_SHADER_3_0
    PIXEL_SHADER_1_1 PIXEL_SHADER_1_2 PIXEL_SHADER_1_3 PIXEL_SHADER_1_4 PIXEL_SHADER_2_0 PIXEL_SHADER_3_0
"""


def capabilities_of(gl: Functions, samples: int) -> Capabilities:
    """Return those of the current context, with as many of the wanted samples as it has."""
    version, vendor, renderer = (
        gl.GetString(name).decode(errors="replace") for name in (GL.VERSION, GL.VENDOR, GL.RENDERER)
    )
    features = {E_VIDEO_DRIVER_FEATURE[f"EVDF_{name}"] for name in _ALWAYS.split()}
    if gl.integer(GL.MAJOR_VERSION) >= 4:
        features.add(EVDF_MRT_BLEND_FUNC)
    return Capabilities(
        EDT_OPENGL,
        f"OpenGL {version}",
        f"{vendor}: {renderer}",
        gl.integer(GL.MAX_TEXTURE_SIZE),
        frozenset(features),
        on_cpu=renderer.startswith(("llvmpipe", "softpipe")),
        largest_sprite=_LARGEST_SPRITE if renderer.startswith("llvmpipe") else 0,
        samples=min(samples, gl.integer(GL.MAX_SAMPLES)) if samples > 1 else 0,
    )
