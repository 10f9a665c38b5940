"""From a material to the state that draws it. This is where each material type gets its meaning."""

from irrpy.video import _material_enums as enums
from irrpy.video._added_types import STOCK_TYPES, added_type
from irrpy.video._material_blend import textureBlendFunc_hasAlpha, unpack_textureBlendFunc
from irrpy.video._material_state import (
    BASE_COLOR,
    EMISSIVE,
    PHYSICAL_TYPES,
    SPARING_DEPTH,
    LayerState,
    MaterialState,
)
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
    Reflection,
    Sampler,
    Second,
)

ALPHA_BLEND = Blend(enums.EBF_SRC_ALPHA, enums.EBF_ONE_MINUS_SRC_ALPHA)
_ADDED = Blend(enums.EBF_ONE, enums.EBF_ONE_MINUS_SRC_COLOR)
_BAKED = Classic(tinted=False, alpha=AlphaSource.TEXTURE, second=Second.MULTIPLIES)
_REFLECTING = Classic(second=Second.MULTIPLIES, reflection=Reflection.SECOND)
_NORMAL_MAPPED = Classic(tinted=False, alpha=AlphaSource.VERTEX, second=Second.NORMALS)
_PARALLAX_MAPPED = _NORMAL_MAPPED._replace(second=Second.PARALLAX)
_USUAL_PARALLAX = 0.02

_SHADING = {
    enums.EMT_SOLID: Classic(),
    enums.EMT_SOLID_2_LAYER: Classic(alpha=AlphaSource.VERTEX, second=Second.COVERS),
    enums.EMT_LIGHTMAP: _BAKED,
    enums.EMT_LIGHTMAP_ADD: _BAKED._replace(second=Second.ADDS),
    enums.EMT_LIGHTMAP_M2: _BAKED._replace(gain=2),
    enums.EMT_LIGHTMAP_M4: _BAKED._replace(gain=4),
    enums.EMT_LIGHTMAP_LIGHTING: Classic(second=Second.MULTIPLIES),
    enums.EMT_LIGHTMAP_LIGHTING_M2: Classic(second=Second.MULTIPLIES, gain=2),
    enums.EMT_LIGHTMAP_LIGHTING_M4: Classic(second=Second.MULTIPLIES, gain=4),
    enums.EMT_DETAIL_MAP: Classic(second=Second.DETAILS),
    enums.EMT_SPHERE_MAP: Classic(reflection=Reflection.FIRST),
    enums.EMT_REFLECTION_2_LAYER: _REFLECTING,
    enums.EMT_TRANSPARENT_ADD_COLOR: Classic(),
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL: Classic(alpha=AlphaSource.TEXTURE, alpha_test=True),
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF: Classic(alpha_test=True),
    enums.EMT_TRANSPARENT_VERTEX_ALPHA: Classic(alpha=AlphaSource.VERTEX),
    enums.EMT_TRANSPARENT_REFLECTION_2_LAYER: _REFLECTING._replace(alpha=AlphaSource.VERTEX),
    enums.EMT_NORMAL_MAP_SOLID: _NORMAL_MAPPED,
    enums.EMT_NORMAL_MAP_TRANSPARENT_ADD_COLOR: _NORMAL_MAPPED,
    enums.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA: _NORMAL_MAPPED,
    enums.EMT_PARALLAX_MAP_SOLID: _PARALLAX_MAPPED,
    enums.EMT_PARALLAX_MAP_TRANSPARENT_ADD_COLOR: _PARALLAX_MAPPED,
    enums.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA: _PARALLAX_MAPPED,
}
_BLENDS = {
    enums.EMT_TRANSPARENT_ADD_COLOR: _ADDED,
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL: ALPHA_BLEND,
    enums.EMT_TRANSPARENT_VERTEX_ALPHA: ALPHA_BLEND,
    enums.EMT_TRANSPARENT_REFLECTION_2_LAYER: ALPHA_BLEND,
    enums.EMT_NORMAL_MAP_TRANSPARENT_ADD_COLOR: _ADDED,
    enums.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA: ALPHA_BLEND,
    enums.EMT_PARALLAX_MAP_TRANSPARENT_ADD_COLOR: _ADDED,
    enums.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA: ALPHA_BLEND,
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
    if material.kind not in STOCK_TYPES:
        added = added_type(material.kind)
        return added.state(material, draw_state(material._replace(kind=added.base), transparent_writes_depth))
    state_of = _physical_state if material.kind in PHYSICAL_TYPES else _classic_state
    return state_of(material, raster(material, transparent_writes_depth))


def _classic_state(material: MaterialState, written: Raster) -> DrawState:
    shading = _shading_of_type(material)
    first, second = material.layers[0], material.layers[1] if shading.second else LayerState()
    if shading.second and second.texture is None:
        shading = shading._replace(second=Second.NONE, gain=1, tinted=shading.tinted or shading.has_relief)
    lit, textured = material.lighting, first.texture is not None
    reflects = shading.reflection and (first, second)[shading.reflection - 1].texture
    shading = shading._replace(
        lit=lit,
        vertex_color_is=material.color_material if lit else enums.ECM_NONE,
        specular=lit and material.shininess != 0 and not shading.has_relief,
        normalize=material.normalize and bool(lit or reflects or shading.has_relief),
        flat=not material.gouraud,
        textured=textured,
        tinted=shading.tinted or not textured,
        reflection=shading.reflection if reflects else Reflection.NONE,
        moves_coordinates=bool(first.moved_by or second.moved_by),
        limits_coordinates=_limits(first) != _UNLIMITED or _limits(second) != _UNLIMITED,
        alpha=shading.alpha if textured else AlphaSource.VERTEX,
        fogged=material.fog,
    )
    textures = tuple(
        (layer.texture._texels, sampler(layer, layer.texture._texels, material.mip_maps, limited=True))
        for layer in (first, second)
        if layer.texture
    )
    constants: tuple[float, ...] = ()
    depth = (material.param or _USUAL_PARALLAX) if shading.second == Second.PARALLAX else 0.0
    has_rows = shading.moves_coordinates or shading.limits_coordinates
    if shading.alpha_test or shading.specular or depth or has_rows:
        shininess = min(max(material.shininess, 0.0), 128.0)
        rows = *_coordinate_rows(first), *_coordinate_rows(second)
        constants = (_alpha_reference(material), shininess, depth, 0.0, *rows)
    return DrawState(shading, written, textures, constants)


def _shading_of_type(material: MaterialState) -> Classic:
    if material.kind != enums.EMT_ONETEXTURE_BLEND:
        return _SHADING[material.kind]
    source, destination, gain, alpha = unpack_textureBlendFunc(material.param)
    chooses = alpha and (textureBlendFunc_hasAlpha(source) or textureBlendFunc_hasAlpha(destination))
    return Classic(
        gain=int(gain) if material.layers[0].texture else 1,
        alpha=AlphaSource(alpha) if chooses else AlphaSource.BOTH,
        alpha_test=True,
    )


def _alpha_reference(material: MaterialState) -> float:
    if material.kind == enums.EMT_TRANSPARENT_ALPHA_CHANNEL:
        return material.param
    return 0.5 if material.kind == enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF else 0.0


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
    rows = (number for layer in material.maps for number in matrix_rows(layer))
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
    return *matrix_rows(layer), *_limits(layer)


def matrix_rows(layer: LayerState) -> tuple[float, ...]:
    m = layer.matrix  # A texture matrix keeps its translation in the third row.
    return m[0], m[4], m[8], 0.0, m[1], m[5], m[9], 0.0


def _limits(layer: LayerState) -> tuple[float, ...]:
    if layer.wrap_u not in _LIMITS and layer.wrap_v not in _LIMITS:
        return _UNLIMITED
    (low_u, high_u), (low_v, high_v) = (
        _LIMITS.get(wrap, (-_FAR, _FAR)) for wrap in (layer.wrap_u, layer.wrap_v)
    )
    return low_u, low_v, high_u, high_v


def raster(material: MaterialState, transparent_writes_depth: bool) -> Raster:
    """Return how a material's fragments are made and written."""
    blend = _BLENDS.get(material.kind)
    if material.kind == enums.EMT_ONETEXTURE_BLEND:
        blend = Blend(*unpack_textureBlendFunc(material.param)[:2])
    if material.blend_operation > enums.EBO_ADD:
        blend = (blend or Blend(enums.EBF_ONE, enums.EBF_ZERO))._replace(operation=material.blend_operation)
    fill = Primitive.LINES if material.wireframe else Primitive.TRIANGLES
    away = 1.0 if material.offset_direction == enums.EPO_BACK else -1.0
    return Raster(
        blend,
        material.depth_test,
        depth_write=material.depth_write and (transparent_writes_depth or material.kind not in SPARING_DEPTH),
        cull=Cull(material.cull_back * Cull.BACK + material.cull_front * Cull.FRONT),
        fill=Primitive.POINTS if material.point_cloud and not material.wireframe else fill,
        color_mask=material.color_mask,
        depth_offset=(away, away * material.offset_factor) if material.offset_factor else None,
        thickness=max(material.thickness, 1.0),
        multisample=bool(int(material.anti_aliasing) & int(enums.EAAM_QUALITY)),
        alpha_to_coverage=bool(int(material.anti_aliasing) & int(enums.EAAM_ALPHA_TO_COVERAGE)),
    )
