"""Parts as glTF's primitives, with their materials and textures."""

import numpy as np

from irrpy.core._arrays import Array, Floats
from irrpy.formats.models._gltf._materials import material_to_gltf
from irrpy.formats.models._gltf._output import INDICES, VERTICES, Json, Output
from irrpy.formats.models._gltf._vocabulary import COLOR_SHIFTS, MIRROR_VECTOR, rewound
from irrpy.scene._surfaces import smooth_normals, units
from irrpy.scene.models._model import Part, Skin
from irrpy.video._image import IImage
from irrpy.video._image_files import encode_image
from irrpy.video._material_enums import ECM_NONE, ETC_MIRROR, ETC_REPEAT
from irrpy.video._material_state import PHYSICAL_TYPES, WHITE, LayerState, MaterialState
from irrpy.video._srgb import to_linear
from irrpy.video._texture import ITexture
from irrpy.video.backends._state import Primitive

_MODES = {Primitive.POINTS: 0, Primitive.LINES: 1, Primitive.TRIANGLES: 4}
_NEAREST, _NEAREST_MIP_MAP = 9728, 9984  # One more is linear, and two more blends mip maps.
_WRAPS, _CLAMP = {ETC_REPEAT: 10497, ETC_MIRROR: 33648}, 33071
_LINEAR = np.array([to_linear(byte / 255) for byte in range(256)])


class MeshWriter:
    """Writes each material and each image once."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._materials: dict[MaterialState, int] = {}
        self._images: dict[ITexture, int] = {}

    def mesh(self, parts: list[Part]) -> int:
        """Return the index of a mesh of parts, which have the same morph targets."""
        mesh: Json = {"name": parts[0].name, "primitives": [self._primitive(part) for part in parts]}
        if targets := parts[0].targets:
            mesh["weights"] = [float(weight) for weight in targets.weights]
            if targets.names:
                mesh["extras"] = {"targetNames": list(targets.names)}
        return self._output.share("meshes", mesh)

    def _primitive(self, part: Part) -> Json:
        indices = rewound(part.indices) if part.primitive == Primitive.TRIANGLES else part.indices
        primitive: Json = {
            "attributes": self._attributes(part) | (self._influences(part.skin) if part.skin else {}),
            "indices": self._output.accessor(
                indices.astype("<u2" if indices.max() < 0xFFFF else "<u4"), INDICES
            ),
            "material": self._material(part.material),
            "mode": _MODES[part.primitive],
        }
        if targets := part.targets:
            primitive["targets"] = [
                self._vectors(positions, None if targets.normals is None else targets.normals[index])
                for index, positions in enumerate(targets.positions)
            ]
        return primitive

    def _vectors(self, positions: Floats, normals: Array | None) -> dict[str, int]:
        vectors = {"POSITION": self._output.accessor(positions * MIRROR_VECTOR, VERTICES, bounded=True)}
        if normals is not None:
            vectors["NORMAL"] = self._output.accessor(normals * MIRROR_VECTOR, VERTICES)
        return vectors

    def _attributes(self, part: Part) -> dict[str, int]:
        vertices = part.vertices
        attributes = self._vectors(vertices["Pos"], _unit_normals(part))
        for number, field in enumerate(("TCoords", "TCoords2")):
            if field in (vertices.dtype.names or ()):
                attributes[f"TEXCOORD_{number}"] = self._output.accessor(vertices[field], VERTICES)
        if _shows_vertex_colors(part.material) and (vertices["Color"] != WHITE).any():
            channels = vertices["Color"][:, None] >> COLOR_SHIFTS & 0xFF
            colors = channels / 255
            if part.material.kind not in PHYSICAL_TYPES:
                colors[:, :3] = _LINEAR[channels[:, :3]]
            stored = np.rint(colors * 0xFFFF).astype("<u2")
            attributes["COLOR_0"] = self._output.accessor(stored, VERTICES, normalized=True)
        return attributes

    def _influences(self, skin: Skin) -> dict[str, int]:
        """glTF wants them in fours, with a sum of 1, and no bone twice on a vertex."""
        padding = (0, 0), (0, -skin.bones.shape[1] % 4)
        bones, weights = np.pad(skin.bones, padding), np.pad(skin.weights.clip(0).astype(float), padding)
        for slot in range(bones.shape[1] - 1):
            repeats = bones[:, slot + 1 :] == bones[:, slot, None]
            weights[:, slot] += weights[:, slot + 1 :].sum(axis=1, where=repeats)
            weights[:, slot + 1 :][repeats] = 0
        order = np.argsort(-weights, axis=1, kind="stable")
        weights = np.take_along_axis(weights / weights.sum(axis=1, keepdims=True), order, 1)
        bones = np.where(weights > 0, np.take_along_axis(bones, order, 1), 0).astype("<u2")
        return {
            f"{name}_{slot // 4}": self._output.accessor(values[:, slot : slot + 4], VERTICES)
            for slot in range(0, int(weights.any(axis=0).sum()), 4)
            for name, values in (("JOINTS", bones), ("WEIGHTS", weights))
        }

    def _material(self, material: MaterialState) -> int:
        if material not in self._materials:
            written = material_to_gltf(material, lambda texture: self._texture(texture, material))
            self._materials[material] = self._output.add("materials", written)
        return self._materials[material]

    def _texture(self, texture: ITexture, material: MaterialState) -> int:
        layer = next(layer for layer in material.maps if layer.texture is texture)
        sampler = self._output.share("samplers", _sampler(layer, material.mip_maps))
        return self._output.share("textures", {"source": self._image(texture), "sampler": sampler})

    def _image(self, texture: ITexture) -> int:
        if texture not in self._images:
            view = self._output.view(encode_image(IImage.fromArray(texture._read()), "texture.png"))
            self._images[texture] = self._output.add("images", {"bufferView": view, "mimeType": "image/png"})
        return self._images[texture]


def _shows_vertex_colors(material: MaterialState) -> bool:
    return material.color_material != ECM_NONE or not (material.lighting or material.kind in PHYSICAL_TYPES)


def _sampler(layer: LayerState, has_mip_maps: bool) -> Json:
    linear = layer.bilinear or layer.trilinear
    return {
        "magFilter": _NEAREST + linear,
        "minFilter": (_NEAREST_MIP_MAP + 2 * layer.trilinear if has_mip_maps else _NEAREST) + linear,
        "wrapS": _WRAPS.get(layer.wrap_u, _CLAMP),
        "wrapT": _WRAPS.get(layer.wrap_v, _CLAMP),
    }


def _unit_normals(part: Part) -> Array | None:
    normals = units(part.vertices["Normal"].astype(float))
    lacking = ~normals.any(axis=1)
    if part.primitive != Primitive.TRIANGLES and lacking.all():
        return None
    if part.primitive == Primitive.TRIANGLES and lacking.any():
        normals[lacking] = smooth_normals(part.vertices["Pos"], part.indices)[lacking]
    normals[~normals.any(axis=1)] = 0, 1, 0
    return normals
