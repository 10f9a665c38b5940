"""glTF's materials as the engine's, and back."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._gltf._maps import TRANSFORM, WEBP, Maps, info_to_gltf
from irrpy.formats.models._source import Source
from irrpy.video import _material_enums as enums
from irrpy.video._material_state import (
    BASE_COLOR,
    DEFAULT_MATERIAL,
    EMISSIVE,
    METALLIC_ROUGHNESS,
    NORMAL,
    PHYSICAL_TYPES,
    WHITE,
    LayerState,
    MaterialState,
)
from irrpy.video._srgb import argb_of_linear, linear_of_argb
from irrpy.video._texture import ITexture

_UNLIT, _STRENGTH = "KHR_materials_unlit", "KHR_materials_emissive_strength"
_GLOSSY = "KHR_materials_pbrSpecularGlossiness"
EXTENSIONS = frozenset({_UNLIT, _STRENGTH, _GLOSSY, TRANSFORM, WEBP})

_KINDS = {
    "OPAQUE": enums.EMT_METALLIC_ROUGHNESS,
    "MASK": enums.EMT_METALLIC_ROUGHNESS_MASK,
    "BLEND": enums.EMT_METALLIC_ROUGHNESS_BLEND,
}
_DIELECTRIC = 0.04  # What all but metals reflect, head on.
_BRIGHTEST = 1e12  # Of an emissive strength, so that shading cannot overflow.


class Materials:
    """The materials of a document, each read when first asked for. None is glTF's default material."""

    def __init__(
        self, document: dict[str, Any], source: Source, image_bytes: Callable[[int], bytes | str]
    ) -> None:
        self._entries, self._source = Entry(document)["materials"], source
        self._maps = Maps(Entry(document), source, image_bytes)
        self._read: dict[int | None, tuple[MaterialState, tuple[int, ...]]] = {}

    def of(self, index: int | None) -> MaterialState:
        return self._get(index)[0]

    def coordinate_sets(self, index: int | None) -> tuple[int, ...]:
        """Return the TEXCOORD_n that a material takes as `TCoords` and, if it needs two, as `TCoords2`."""
        return self._get(index)[1]

    def _get(self, index: int | None) -> tuple[MaterialState, tuple[int, ...]]:
        if index not in self._read:
            entry = Entry(None) if index is None else Entry(index, "material").item_of(self._entries)
            self._read[index] = self._renumbered(self._with_maps(_factors(entry), entry), entry)
        return self._read[index]

    def _with_maps(self, material: MaterialState, entry: Entry) -> MaterialState:
        maps, core, glossy = self._maps, entry["pbrMetallicRoughness"], entry["extensions"][_GLOSSY]
        infos = (
            glossy["diffuseTexture"] if glossy else core["baseColorTexture"],
            entry["normalTexture"],
            glossy["specularGlossinessTexture"] if glossy else core["metallicRoughnessTexture"],
            entry["emissiveTexture"],
            entry["occlusionTexture"],
        )
        for use, info in enumerate(infos):
            layer = maps.layer(info)
            if use != BASE_COLOR and maps.is_missing(layer):  # Chequers make sense only as a colour.
                layer = LayerState()
                if use == EMISSIVE and info:
                    material = material._replace(emissive=0)
            elif use == METALLIC_ROUGHNESS and glossy and layer.texture:
                texture = maps.roughness_of(layer.texture, 1 - material.physical.roughness, info)
                material, layer = material.with_physical(roughness=1.0), layer._replace(texture=texture)
            material = material.with_layer(use, layer)
        return material._replace(
            mip_maps=not any(infos) or any(map(maps.wants_mip_maps, filter(None, infos)))
        )

    def _renumbered(self, material: MaterialState, entry: Entry) -> tuple[MaterialState, tuple[int, ...]]:
        """A vertex has room for two of a file's sets of coordinates."""
        wanted = list(dict.fromkeys(layer.coordinate_set for layer in material.maps if layer.texture))
        kept = tuple(sorted(wanted[:2])) or (0,)
        if wanted[2:]:
            self._source.warn(f"{entry.place} has over two sets of coordinates, so some maps are left out")
        for use, layer in enumerate(material.maps):
            if layer.texture and layer.coordinate_set in kept:
                material = material.with_layer(
                    use, layer._replace(coordinate_set=kept.index(layer.coordinate_set))
                )
            else:
                material = material.with_layer(use, LayerState())
        return material, kept


def _number(entry: Entry, default: float, low: float = 0.0, high: float = 1.0) -> float:
    """Exporters overshoot their ranges a little, so a number is limited and not refused."""
    return min(max(entry.number(), low), high) if entry else default


def _factors(entry: Entry) -> MaterialState:
    extensions = entry["extensions"]
    (*rgb, alpha), metallic, roughness = (
        _glossy_surface(extensions[_GLOSSY])
        if extensions[_GLOSSY]
        else _surface(entry["pbrMetallicRoughness"])
    )
    glow = entry["emissiveFactor"].numbers((0.0, 0.0, 0.0)).clip(0)
    strength = _number(extensions[_STRENGTH]["emissiveStrength"], 1.0, high=math.inf)
    # A colour's bytes would be too coarse for a dim factor that a strength then multiplies.
    peak = float(glow.max()) if glow.any() and (strength > 1 or glow.max() > 1) else 1.0
    return DEFAULT_MATERIAL._replace(
        kind=entry["alphaMode"].choice(_KINDS, "OPAQUE"),
        diffuse=argb_of_linear(rgb, alpha),
        emissive=argb_of_linear((glow / peak).tolist()) if glow.any() else 0,
        lighting=not extensions[_UNLIT],
        cull_back=not entry["doubleSided"].flag(),
    ).with_physical(
        metallic=metallic,
        roughness=roughness,
        emissive_strength=min(strength * peak, _BRIGHTEST),
        normal_scale=_number(entry["normalTexture"]["scale"], 1.0, -math.inf, math.inf),
        occlusion_strength=_number(entry["occlusionTexture"]["strength"], 1.0),
        alpha_cutoff=_number(entry["alphaCutoff"], 0.5, high=math.inf),
    )


def _surface(core: Entry) -> tuple[list[float], float, float]:
    color = core["baseColorFactor"].numbers((1.0, 1.0, 1.0, 1.0)).clip(0, 1).tolist()
    return color, _number(core["metallicFactor"], 1.0), _number(core["roughnessFactor"], 1.0)


def _glossy_surface(glossy: Entry) -> tuple[list[float], float, float]:
    """Return the base colour, metallic and roughness that reflect as much. A mapped surface is no metal."""
    color = glossy["diffuseFactor"].numbers((1.0, 1.0, 1.0, 1.0)).clip(0, 1)
    specular = glossy["specularFactor"].numbers((1.0, 1.0, 1.0)).clip(0, 1)
    metallic, shine = 0.0, float(specular.max())
    if shine > _DIELECTRIC and not glossy["specularGlossinessTexture"] and not glossy["diffuseTexture"]:
        # Solve matte = base (1 - metallic) and shine = mix(0.04, base, metallic).
        matte = float(color[:3].max()) * (1 - shine) / (1 - _DIELECTRIC)
        b, c = matte + shine - 2 * _DIELECTRIC, _DIELECTRIC - shine
        metallic = min((math.sqrt(b * b - 4 * _DIELECTRIC * c) - b) / (2 * _DIELECTRIC), 1.0)
        both = color[:3] * (1 - shine) / (1 - _DIELECTRIC) + specular - _DIELECTRIC * (1 - metallic)
        color[:3] = np.clip(both, 0, 1)
    return color.tolist(), metallic, 1 - _number(glossy["glossinessFactor"], 1.0)


def material_to_gltf(material: MaterialState, texture_index: Callable[[ITexture], int]) -> dict[str, Any]:
    """Return a material as glTF's JSON. One of Irrlicht's types becomes the nearest that glTF has."""
    material = material if material.kind in PHYSICAL_TYPES else _as_physical(material)
    physical = material.physical
    base, normal, finish, emissive, occlusion = (
        info_to_gltf(layer, texture_index(layer.texture)) if layer.texture else None
        for layer in material.maps
    )
    core = {
        "baseColorFactor": linear_of_argb(material.diffuse),
        "baseColorTexture": base,
        "metallicFactor": physical.metallic,
        "roughnessFactor": physical.roughness,
        "metallicRoughnessTexture": finish,
    }
    mode = next(mode for mode, kind in _KINDS.items() if kind == material.kind)
    glow, strength = linear_of_argb(material.emissive)[:3], physical.emissive_strength
    extensions = {
        _UNLIT: None if material.lighting else {},
        _STRENGTH: {"emissiveStrength": strength} if strength != 1 and material.lighting else None,
    }
    return _present(
        {
            "pbrMetallicRoughness": _present(core),
            "normalTexture": normal and normal | {"scale": physical.normal_scale},
            "occlusionTexture": occlusion and occlusion | {"strength": physical.occlusion_strength},
            "emissiveTexture": emissive,
            "emissiveFactor": glow if any(glow) else None,
            "alphaMode": mode,
            "alphaCutoff": physical.alpha_cutoff if mode == "MASK" else None,
            "doubleSided": not material.cull_back,
            "extensions": _present(extensions) or None,
        }
    )


def _present(members: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in members.items() if value is not None}


def _as_physical(classic: MaterialState) -> MaterialState:
    by_vertex = classic.color_material in (enums.ECM_DIFFUSE, enums.ECM_DIFFUSE_AND_AMBIENT)
    mode = "BLEND" if classic.is_transparent else "MASK" if classic.has_holes else "OPAQUE"
    base = classic.layers[0]._replace(coordinate_set=0)
    glow = classic.emissive & 0xFFFFFF if classic.lighting else 0
    material = DEFAULT_MATERIAL._replace(
        kind=_KINDS[mode],
        diffuse=classic.diffuse if classic.lighting and not by_vertex else WHITE,
        emissive=glow,
        lighting=classic.lighting,
        cull_back=classic.cull_back,
    )
    # Irrlicht multiplies the emissive colour by the texture too.
    material = material.with_layer(BASE_COLOR, base).with_layer(EMISSIVE, base if glow else LayerState())
    material = material.with_layer(NORMAL, classic.normal_map._replace(coordinate_set=0))
    # The roughness whose highlight is as wide as Blinn's.
    return material.with_physical(roughness=(2 / (max(classic.shininess, 0.0) + 2)) ** 0.25)
