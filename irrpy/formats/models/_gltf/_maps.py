"""glTF's textures, with their samplers and coordinates, as layers; and layers as glTF's."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.core._cells import IDENTITY, with_cells
from irrpy.core._errors import LoadError
from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._source import Source
from irrpy.video import _material_enums as enums
from irrpy.video._image_files import decode_image
from irrpy.video._material_state import LayerState
from irrpy.video._texture import ITexture

TRANSFORM, WEBP = "KHR_texture_transform", "EXT_texture_webp"
MAX_EMBEDDED_TEXELS = 1 << 29
# Within that, a file may unfold only so far: a flat image of 4096 by 4096 fits in 2 KB.
BASE_TEXELS, TEXELS_A_BYTE = 1 << 26, 512

_NEAREST, _LINEAR, _TRILINEAR, _REPEAT, _CLAMP, _MIRROR = 9728, 9729, 9987, 10497, 33071, 33648
_WRAPS = {_REPEAT: enums.ETC_REPEAT, _CLAMP: enums.ETC_CLAMP_TO_EDGE, _MIRROR: enums.ETC_MIRROR}
# For each minification filter, how many mip maps a sample reads.
_LEVELS = {_NEAREST: 0, _LINEAR: 0, 9984: 1, 9985: 1, 9986: 2, _TRILINEAR: 2}


class Maps:
    """The textures of a document. Each image is decoded once, when a material first asks for it."""

    def __init__(self, document: Entry, source: Source, image_bytes: Callable[[int], bytes | str]) -> None:
        self._document, self._source, self._image_bytes = document, source, image_bytes
        self._images: dict[int, ITexture] = {}
        self._embedded: dict[bytes, ITexture] = {}  # Many images may have the same bytes.
        self._texels, self._allowance = 0, BASE_TEXELS

    def layer(self, info: Entry) -> LayerState:
        """Return the layer for a reference to a texture. Its `coordinate_set` is the file's."""
        if not info:
            return LayerState()
        texture = info["index"].item_of(self._document["textures"])
        image = texture["extensions"][WEBP]["source"] or texture["source"]
        if not image:
            self._source.warn(f"{texture.place} has no image of a known kind, so it is left out")
            return LayerState()
        sampler, transform = self._sampler(info), info["extensions"][TRANSFORM]
        linear = sampler["magFilter"].choice({_NEAREST: False, _LINEAR: True}, _LINEAR)
        return LayerState(
            self._image(image),
            sampler["wrapS"].choice(_WRAPS, _REPEAT),
            sampler["wrapT"].choice(_WRAPS, _REPEAT),
            bilinear=linear,
            trilinear=sampler["minFilter"].choice(_LEVELS, _TRILINEAR) == 2 and linear,
            moved_by=_matrix(transform),
            coordinate_set=transform["texCoord"].whole(info["texCoord"].whole(0)),
        )

    def wants_mip_maps(self, info: Entry) -> bool:
        return self._sampler(info)["minFilter"].choice(_LEVELS, _TRILINEAR) > 0

    def is_missing(self, layer: LayerState) -> bool:
        """Return whether a layer has no image, or the placeholder for one."""
        return layer.texture in (None, self._source.driver._textures._placeholder)

    def roughness_of(self, glossy: ITexture, glossiness: float, place: Entry) -> ITexture:
        """Return a metallic-roughness map for one whose alpha, times a factor, is the glossiness."""
        pixels = glossy._read()
        pixels[..., 1] = 255.5 - glossiness * pixels[..., 3].astype("f4")
        pixels[..., 2:] = 255
        return self._add(f"{glossy.getName()}#roughness", pixels, place)

    def _sampler(self, info: Entry) -> Entry:
        reference = info["index"].item_of(self._document["textures"])["sampler"]
        return reference.item_of(self._document["samplers"]) if reference else reference

    def _image(self, reference: Entry) -> ITexture:
        index, source = reference.index(self._document["images"]), self._source
        if index not in self._images:
            data, name = self._image_bytes(index), f"{source.name}#image{index}"
            try:
                self._images[index] = (
                    source.texture(data) if isinstance(data, str) else self._decoded(data, name, reference)
                )
            except LoadError as error:
                source.warn(f"{error}, so it has a placeholder")
                self._images[index] = source.driver._placeholder_texture()
        return self._images[index]

    def _decoded(self, data: bytes, name: str, place: Entry) -> ITexture:
        if data not in self._embedded:
            self._allowance = min(self._allowance + TEXELS_A_BYTE * len(data), MAX_EMBEDDED_TEXELS)
            self._embedded[data] = self._add(name, decode_image(data, name)._rgba(), place)
        return self._embedded[data]

    def _add(self, name: str, pixels: Bytes, place: Entry) -> ITexture:
        self._texels += pixels.size // 4
        if self._texels > self._allowance:
            raise place.error(f"its images pass {self._allowance:,} texels, the limit for their size")
        textures = self._source.driver._textures
        known = textures.find(name)  # The file may have been loaded before, and its mesh let go.
        return known if known and np.array_equal(known._texels.pixels, pixels) else textures.add(name, pixels)


def _matrix(transform: Entry) -> tuple[float, ...] | None:
    u, v = transform["offset"].numbers((0.0, 0.0)).tolist()
    wide, tall = transform["scale"].numbers((1.0, 1.0)).tolist()
    angle = transform["rotation"].number() if transform["rotation"] else 0.0
    cos, sin = math.cos(angle), math.sin(angle)
    cells = with_cells(IDENTITY, {0: cos * wide, 1: -sin * wide, 4: sin * tall, 5: cos * tall, 8: u, 9: v})
    return None if cells == IDENTITY else cells


def info_to_gltf(layer: LayerState, texture: int) -> dict[str, Any]:
    """Return the reference to a layer's texture. A shear in its matrix has no place there, and is lost."""
    info: dict[str, Any] = {"index": texture}
    if layer.coordinate_set:
        info["texCoord"] = layer.coordinate_set
    if m := layer.moved_by:
        angle = math.atan2(-m[1], m[0])
        scale = [math.hypot(m[0], m[1]), m[4] * math.sin(angle) + m[5] * math.cos(angle)]
        info["extensions"] = {TRANSFORM: {"offset": [m[8], m[9]], "rotation": angle, "scale": scale}}
    return info
