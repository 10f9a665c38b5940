"""Which of Irrlicht's meshes a surface belongs to, and the classic material that comes nearest its script."""

from typing import NamedTuple

from irrpy.quake3 import _enums as meshes
from irrpy.quake3._images import Images
from irrpy.quake3._scripts import Scripts
from irrpy.quake3._shaders import OPAQUE, Shader, Stage
from irrpy.quake3._text import shader_key
from irrpy.video import _material_enums as materials

# Irrlicht reads these scripts, and for each name such as "textures/gothic/arch" the script "gothic".
_STANDARD_SCRIPTS = frozenset({"common", "gfx", "liquid", "models", "sfx", "walls"})
_FROM_VERTICES = ("vertex", "exactvertex", "oneminusvertex", "lightingdiffuse")


class Look(NamedTuple):
    """How a surface is drawn in one pass."""

    mesh: meshes.eQ3MeshIndex
    image: str | None = None
    kind: materials.E_MATERIAL_TYPE = materials.EMT_SOLID  # for faces that are not lightmapped
    lightmapped: bool = False  # on the faces that have a lightmap
    color: int | None = None  # in place of the light that is baked into the vertices
    two_sided: bool = False
    clamped: bool = False
    is_decal: bool = False
    shader: int = 0  # for `getShader`: one more than the level's entry, or 0 for no script
    reads_lightmap: bool = False  # whether the script does


def choose_looks(names: list[str], scripts: Scripts, images: Images) -> list[Look | None]:
    """Return the look for each of a level's shader names, or None for a surface that is never drawn.

    Irrlicht reads only some scripts, and takes a surface from any other for plain geometry. Programs that
    draw nothing but the geometry mesh count on finding those surfaces there, so there they stay.
    """
    keys = [shader_key(name) for name in names]
    read_by_irrlicht = _STANDARD_SCRIPTS | {key.split("/")[-2] for key in keys if "/" in key}

    def look_of(name: str, key: str) -> Look | None:
        plain = Look(meshes.E_Q3_MESH_GEOMETRY, name, lightmapped=True)
        shader = scripts.find(key)
        if shader is None:
            return Look(meshes.E_Q3_MESH_UNRESOLVED) if key == "noshader" else plain
        look = _scripted_look(shader)
        if look:
            reads_lightmap = any(stage.has("map", "$lightmap") for stage in shader.stages)
            look = look._replace(shader=keys.index(key) + 1, reads_lightmap=reads_lightmap)
        if look is None or not look.image or scripts.is_in(key, read_by_irrlicht) or not images.exists(name):
            return look
        return plain if look.kind == materials.EMT_SOLID else look._replace(mesh=plain.mesh, shader=0)

    return [look_of(name, key) for name, key in zip(names, keys, strict=True)]


def _scripted_look(shader: Shader) -> Look | None:
    if shader.has("surfaceparm", "nodraw"):
        return None
    if shader.has("skyparms") or shader.has("surfaceparm", "sky"):
        return _sky_look(shader)
    stage = main_stage(shader)
    kind = material_type(shader, stage) if stage else None
    if stage is None or kind is None:
        is_fog = shader.has("surfaceparm", "fog")
        return Look(meshes.E_Q3_MESH_FOG if is_fog else meshes.E_Q3_MESH_UNRESOLVED)
    has_lightmap = any(each.has("map", "$lightmap") for each in shader.stages)
    is_lit = has_lightmap or any(
        each.has(generator, *_FROM_VERTICES) for each in shader.stages for generator in ("rgbgen", "alphagen")
    )
    color = None if is_lit else 0xFFFFFFFF
    return Look(
        meshes.E_Q3_MESH_ITEMS,
        stage.image,
        kind,
        lightmapped=has_lightmap and kind == materials.EMT_SOLID,
        color=0x80FFFFFF if kind == materials.EMT_TRANSPARENT_VERTEX_ALPHA else color,
        two_sided=not shader.cull,
        clamped=stage.source.clamped,
        is_decal=shader.has("polygonoffset"),
    )


def _sky_look(shader: Shader) -> Look:
    """Return the top of the sky's box, unlit, or the clouds if there is no box or they cover it."""
    stage, box = main_stage(shader), shader.sky.box if shader.sky else None
    if stage and (not box or stage.blend == OPAQUE):
        return Look(meshes.E_Q3_MESH_ITEMS, stage.image, color=0xFFFFFFFF)
    if box:
        return Look(meshes.E_Q3_MESH_ITEMS, f"{box}_up", color=0xFFFFFFFF)
    return Look(meshes.E_Q3_MESH_UNRESOLVED)


def main_stage(shader: Shader) -> Stage | None:
    """Return the first stage whose image shows. A reflection or a fine grain counts only if that is all."""
    stages = [stage for stage in shader.stages if stage.image]
    covers = [at for at, stage in enumerate(stages) if stage.blend == OPAQUE and not stage.has("alphafunc")]
    return min(
        stages[max(covers, default=0) :],
        key=lambda stage: stage.has("tcgen", "environment") or stage.has("detail"),
        default=None,
    )


def material_type(shader: Shader, main: Stage) -> materials.E_MATERIAL_TYPE | None:
    """Return how the surface covers what lies behind it, or None if no classic type comes near."""
    if any(stage.blend == OPAQUE and not stage.has("alphafunc") for stage in shader.stages):
        return materials.EMT_SOLID
    if main.has("alphafunc"):
        return materials.EMT_TRANSPARENT_ALPHA_CHANNEL_REF
    source, destination = main.blend
    if source in ("gl_one", "gl_src_alpha"):
        if destination == "gl_one_minus_src_alpha":
            is_veil = main.has("alphagen", "const")
            return (
                materials.EMT_TRANSPARENT_VERTEX_ALPHA if is_veil else materials.EMT_TRANSPARENT_ALPHA_CHANNEL
            )
        return materials.EMT_TRANSPARENT_ADD_COLOR
    # What is left multiplies the picture behind it. A veil passes for a liquid, but not for a stain or glass.
    is_liquid = shader.has("surfaceparm", "water", "slime", "lava")
    return materials.EMT_TRANSPARENT_VERTEX_ALPHA if is_liquid else None
