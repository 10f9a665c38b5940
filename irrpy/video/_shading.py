"""From a material to the state that draws it. This is where each material type gets its meaning."""

from irrpy.video import _material_enums as enums
from irrpy.video._material_state import BASE_COLOR, EMISSIVE, PHYSICAL_TYPES, LayerState, MaterialState
from irrpy.video.backends._physical import Map, MetallicRoughness
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._state import (
    AlphaSource,
    Blend,
    Classic,
    Cull,
    DrawState,
    Primitive,
    Raster,
    Sampler,
)

ALPHA_BLEND = Blend(enums.EBF_SRC_ALPHA, enums.EBF_ONE_MINUS_SRC_ALPHA)

_SHADING = {
    enums.EMT_SOLID: Classic(),
    enums.EMT_LIGHTMAP: Classic(tinted=False, alpha=AlphaSource.TEXTURE, lightmap_gain=1),
    enums.EMT_LIGHTMAP_ADD: Classic(
        tinted=False, alpha=AlphaSource.TEXTURE, lightmap_gain=1, lightmap_adds=True
    ),
    enums.EMT_LIGHTMAP_M2: Classic(tinted=False, alpha=AlphaSource.TEXTURE, lightmap_gain=2),
    enums.EMT_LIGHTMAP_M4: Classic(tinted=False, alpha=AlphaSource.TEXTURE, lightmap_gain=4),
    enums.EMT_LIGHTMAP_LIGHTING: Classic(lightmap_gain=1),
    enums.EMT_LIGHTMAP_LIGHTING_M2: Classic(lightmap_gain=2),
    enums.EMT_LIGHTMAP_LIGHTING_M4: Classic(lightmap_gain=4),
    enums.EMT_TRANSPARENT_ADD_COLOR: Classic(),
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL: Classic(alpha=AlphaSource.TEXTURE, alpha_test=True),
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF: Classic(alpha_test=True),
    enums.EMT_TRANSPARENT_VERTEX_ALPHA: Classic(alpha=AlphaSource.VERTEX),
}
_BLENDS = {
    enums.EMT_TRANSPARENT_ADD_COLOR: Blend(enums.EBF_ONE, enums.EBF_ONE_MINUS_SRC_COLOR),
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL: ALPHA_BLEND,
    enums.EMT_TRANSPARENT_VERTEX_ALPHA: ALPHA_BLEND,
    enums.EMT_METALLIC_ROUGHNESS_BLEND: ALPHA_BLEND,
}

# Two wrap modes hold a coordinate at the very edge, where filtering takes half of its colour from the
# border. Modern samplers have neither, so shading limits the coordinate and the sampler does the rest.
_FAR = 1e38
_UNLIMITED = (-_FAR, -_FAR, _FAR, _FAR)
_LIMITS = {enums.ETC_CLAMP: (0.0, 1.0), enums.ETC_MIRROR_CLAMP: (-1.0, 1.0)}
_TO_EDGE = {enums.ETC_CLAMP: enums.ETC_CLAMP_TO_EDGE, enums.ETC_MIRROR_CLAMP: enums.ETC_MIRROR_CLAMP_TO_EDGE}
_TO_BORDER = {
    enums.ETC_CLAMP: enums.ETC_CLAMP_TO_BORDER,
    enums.ETC_MIRROR_CLAMP: enums.ETC_MIRROR_CLAMP_TO_BORDER,
}


def draw_state(material: MaterialState, transparent_writes_depth: bool = False) -> DrawState:
    """Return the state for a material. Fields without effect are zeroed, so that more states are equal."""
    if material.kind in PHYSICAL_TYPES:
        return _physical_state(material, raster(material, transparent_writes_depth))
    shading = _SHADING[material.kind]
    base, lightmap = material.layers[0], material.layers[1] if shading.lightmap_gain else LayerState()
    lit, textured = material.lighting, base.texture is not None
    shading = shading._replace(
        lit=lit,
        vertex_color_is=material.color_material if lit else enums.ECM_NONE,
        specular=lit and material.shininess != 0,
        normalize=lit and material.normalize,
        flat=not material.gouraud,
        textured=textured,
        tinted=shading.tinted or not textured,
        lightmap_gain=shading.lightmap_gain if lightmap.texture else 0,
        moves_coordinates=bool(base.moved_by or lightmap.moved_by),
        limits_coordinates=any(_limits(layer) != _UNLIMITED for layer in (base, lightmap)),
        alpha=shading.alpha if textured else AlphaSource.VERTEX,
        fogged=material.fog,
    )
    textures = tuple(
        (layer.texture._texels, sampler(layer, layer.texture._texels, material.mip_maps, limited=True))
        for layer in (base, lightmap)
        if layer.texture
    )
    constants: tuple[float, ...] = ()
    if shading.alpha_test or shading.specular or shading.moves_coordinates or shading.limits_coordinates:
        reference = 0.5 if material.kind == enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF else material.param
        shininess = min(max(material.shininess, 0.0), 128.0)
        constants = (reference, shininess, 0.0, 0.0, *_coordinate_rows(base), *_coordinate_rows(lightmap))
    return DrawState(shading, raster(material, transparent_writes_depth), textures, constants)


def _physical_state(material: MaterialState, written: Raster) -> DrawState:
    lit, physical = material.lighting, material.physical
    textures: dict[tuple[Texels, Sampler], int] = {}
    maps: list[Map | None] = []
    for use, layer in enumerate(material.maps):
        if layer.texture is None or not (lit or use == BASE_COLOR):
            maps.append(None)
            continue
        is_color = use in (BASE_COLOR, EMISSIVE)
        texels = layer.texture._texels.decoded() if is_color else layer.texture._texels
        unit = textures.setdefault((texels, sampler(layer, texels, material.mip_maps)), len(textures))
        maps.append(Map(unit, layer.coordinate_set, bool(layer.moved_by), is_color and texels.is_target))
    shading = MetallicRoughness(
        tuple(maps),
        lit,
        tinted=material.color_material != enums.ECM_NONE,
        faceted=lit and not material.gouraud,
        two_sided=lit and not material.cull_back,
        masked=material.kind == enums.EMT_METALLIC_ROUGHNESS_MASK,
        blended=material.is_transparent,
        fogged=material.fog,
    )
    factors = physical.emissive_strength, physical.normal_scale, physical.occlusion_strength
    rows = (number for layer in material.maps for number in _matrix_rows(layer))
    return DrawState(shading, written, tuple(textures), (physical.alpha_cutoff, *factors, *rows))


def sampler(layer: LayerState, texels: Texels, mip_maps: bool, limited: bool = False) -> Sampler:
    """Return how a layer samples some texels, with shading that limits the coordinates or not."""
    mip_maps, linear = mip_maps and texels.mip_maps, layer.bilinear or layer.trilinear
    wraps = _TO_BORDER if linear and limited else _TO_EDGE
    return Sampler(
        wraps.get(layer.wrap_u, layer.wrap_u),
        wraps.get(layer.wrap_v, layer.wrap_v),
        linear=linear,
        mip_maps=mip_maps,
        blend_mip_maps=mip_maps and layer.trilinear,
        anisotropy=layer.anisotropy,
        lod_bias=layer.lod_bias / 8,
    )


def _coordinate_rows(layer: LayerState) -> tuple[float, ...]:
    return *_matrix_rows(layer), *_limits(layer)


def _matrix_rows(layer: LayerState) -> tuple[float, ...]:
    m = layer.matrix  # A texture matrix keeps its translation in the third row.
    return m[0], m[4], m[8], 0.0, m[1], m[5], m[9], 0.0


def _limits(layer: LayerState) -> tuple[float, ...]:
    (low_u, high_u), (low_v, high_v) = (
        _LIMITS.get(wrap, (-_FAR, _FAR)) for wrap in (layer.wrap_u, layer.wrap_v)
    )
    return low_u, low_v, high_u, high_v


def raster(material: MaterialState, transparent_writes_depth: bool) -> Raster:
    """Return how a material's fragments are made and written."""
    blend = _BLENDS.get(material.kind)
    if material.blend_operation > enums.EBO_ADD:
        blend = (blend or Blend(enums.EBF_ONE, enums.EBF_ZERO))._replace(operation=material.blend_operation)
    fill = Primitive.LINES if material.wireframe else Primitive.TRIANGLES
    away = 1.0 if material.offset_direction == enums.EPO_BACK else -1.0
    return Raster(
        blend,
        material.depth_test,
        depth_write=material.depth_write and (transparent_writes_depth or not material.is_transparent),
        cull=Cull(material.cull_back * Cull.BACK + material.cull_front * Cull.FRONT),
        fill=Primitive.POINTS if material.point_cloud and not material.wireframe else fill,
        color_mask=material.color_mask,
        depth_offset=(away, away * material.offset_factor) if material.offset_factor else None,
        thickness=max(material.thickness, 1.0),
        multisample=bool(material.anti_aliasing & enums.EAAM_QUALITY),
        alpha_to_coverage=bool(material.anti_aliasing & enums.EAAM_ALPHA_TO_COVERAGE),
    )
