"""The GLSL of each kind of shading."""

from pathlib import Path

from irrpy.video.backends._figures import MAX_TEXTURES, Figures
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._posing import Posing
from irrpy.video.backends._relief import VERTEX_LIGHTS
from irrpy.video.backends._state import MAX_LIGHTS, Classic, Reflection, Second, Sprite, StockShading
from irrpy.video.backends.opengl._physical_source import physical_head
from irrpy.video.backends.opengl._staged_source import staged_sources


def sources(shading: StockShading, posing: Posing) -> tuple[str, str]:
    """Return the vertex and the fragment shader."""
    vertex_source, fragment_source = _sources(shading)
    return _with_posing(vertex_source, posing), fragment_source


def _classic_sources(shading: Classic) -> tuple[str, str]:
    defines = {field.upper(): int(value) for field, value in shading._asdict().items()}
    members = *Second, *Reflection, *Sprite
    defines |= {f"{type(each).__name__.upper()}_{each.name}": each.value for each in members}
    defines |= {
        "HAS_RELIEF": int(shading.has_relief),
        "MAX_LIGHTS": MAX_LIGHTS,
        "VERTEX_LIGHTS": VERTEX_LIGHTS,
    }
    interpolation = "flat" if shading.flat else "smooth"
    lines = (f"#define {name} {value}\n" for name, value in defines.items())
    head = f"#version 330 core\n#define INTERPOLATION {interpolation}\n{''.join(lines)}"
    shared = glsl("lights") + (glsl("relief") if shading.has_relief else "")
    return (
        head + "#define IN_VERTEX\n#define VARYING out\n" + shared + glsl("classic.vert"),
        head + "#define VARYING in\n" + shared + glsl("fog") + glsl("classic.frag"),
    )


def _figure_sources(shading: Figures) -> tuple[str, str]:
    each = " ".join(f"DO({slot})" for slot in range(shading.slots))
    defines = f"MAX_TEXTURES {MAX_TEXTURES}", f"SLOTS {shading.slots}", f"EACH_SLOT(DO) {each}"
    return _read("figures", "#version 330 core\n" + "".join(f"#define {line}\n" for line in defines))


def _read(name: str, head: str, fogs: bool = False) -> tuple[str, str]:
    return head + glsl(f"{name}.vert"), head + (glsl("fog") if fogs else "") + glsl(f"{name}.frag")


def glsl(name: str) -> str:
    return Path(__file__).with_name(f"{name}.glsl").read_text()


def _sources(shading: StockShading) -> tuple[str, str]:
    if isinstance(shading, Classic):
        return _classic_sources(shading)
    if isinstance(shading, MetallicRoughness):
        return _read("physical", physical_head(shading) + glsl("srgb"), fogs=True)
    return _figure_sources(shading) if isinstance(shading, Figures) else staged_sources(shading)


def _with_posing(vertex_source: str, posing: Posing) -> str:
    """Put the function `pose` after a vertex shader's first line, which names the version."""
    version, rest = vertex_source.split("\n", 1)
    return "\n".join([version, posing_source(posing), rest])


def posing_source(posing: Posing) -> str:
    defines = (f"#define {field.upper()} {int(value)}" for field, value in posing._asdict().items())
    return "\n".join([*defines, glsl("posing.vert")])
