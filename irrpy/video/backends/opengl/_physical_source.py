"""What the metallic-roughness shaders are told."""

from collections.abc import Iterator

from irrpy.video.backends._lamps import BOUNCE
from irrpy.video.backends._physical import KNEE, MetallicRoughness
from irrpy.video.backends._state import MAX_LIGHTS

_MAP_NAMES = ("BASE_COLOR", "NORMAL", "METALLIC_ROUGHNESS", "EMISSIVE", "OCCLUSION")


def physical_head(shading: MetallicRoughness) -> str:
    """Return what comes before `physical.vert.glsl` and `physical.frag.glsl`."""
    return "#version 330 core\n" + "".join(f"#define {line}\n" for line in _macros(shading))


def _macros(shading: MetallicRoughness) -> Iterator[str]:
    yield from (f"MAX_LIGHTS {MAX_LIGHTS}", f"KNEE {KNEE}", f"BOUNCE {BOUNCE}")
    yield from (f"{name.upper()} {int(on)}" for name, on in shading._asdict().items() if name != "maps")
    for number, (name, map_) in enumerate(zip(_MAP_NAMES, shading.maps, strict=True)):
        if map_ is None:
            yield f"{name}_TEXEL vec4(1.0)"
            continue
        pair = "uv.zw" if map_.coordinate_set else "uv.xy"
        yield f"{name}_UV " + (f"moved({pair}, {1 + 2 * number})" if map_.moved else pair)
        texel = f"texture(textures[{map_.texture}], {name}_UV)"
        yield f"{name}_TEXEL " + (f"decoded({texel})" if map_.still_srgb else texel)
