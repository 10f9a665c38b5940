"""Writing OBJ with MTL, in the form that Irrlicht's reader takes too."""

import os
import re

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.core._errors import SaveError
from irrpy.formats.irr._assets import Assets
from irrpy.io._paths import base_name
from irrpy.scene._mesh import IMesh
from irrpy.video import _material_enums as enums
from irrpy.video._image import IImage
from irrpy.video._image_files import encode_image
from irrpy.video._material_state import PHYSICAL_TYPES, WHITE, LayerState, MaterialState
from irrpy.video._srgb import argb_of_linear, linear_of_argb
from irrpy.video._stored_textures import link_of
from irrpy.video._texture import ITexture
from irrpy.video.backends._state import Primitive

_SHININESS = 1000 / 128  # From OpenGL's range to the format's.
_MIRROR = np.array([-1, 1, 1], np.float32)
_BLENDED = (
    enums.EMT_TRANSPARENT_VERTEX_ALPHA,
    enums.EMT_TRANSPARENT_REFLECTION_2_LAYER,
    enums.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA,
    enums.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA,
    enums.EMT_METALLIC_ROUGHNESS_BLEND,
)
_CUT_OUT = (
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL,
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF,
    enums.EMT_METALLIC_ROUGHNESS_MASK,
)


def write(mesh: IMesh, name: str) -> dict[str, bytes]:
    """Return the OBJ, its MTL and the textures that have no file, by their names beside `name`."""
    stem = re.sub(r"[\s#]", "_", os.path.splitext(base_name(name))[0])  # Irrlicht ends a name at a space.
    library = f"{stem}.mtl"
    if library.lower() == base_name(name).lower():
        raise SaveError(f"cannot write '{name}': that is the name for its materials. End it in .obj")
    assets = Assets(os.path.join(os.path.dirname(name), library))
    model, materials, first = [f"mtllib {library}\n"], [], 1
    for number, buffer in enumerate(mesh._buffers):
        vertices, material = buffer._geometry.vertices, buffer._material
        if material.kind in PHYSICAL_TYPES:
            vertices = _with_base_colors(vertices, material)
        if not all(np.isfinite(vertices[field]).all() for field in ("Pos", "Normal", "TCoords")):
            raise SaveError(f"cannot write '{name}': buffer {number} holds a number that is not finite")
        colors, counts = np.unique(vertices["Color"], return_counts=True)
        if (colors != WHITE).any():  # Irrlicht's reader gives all the vertices their material's colour.
            material = material._replace(diffuse=int(colors[counts.argmax()]))
        materials.append(f"newmtl material{number}\n{_material(material, assets)}\n")
        model += [
            _vertices(vertices, with_colors=bool((colors != material.diffuse).any())),
            f"g buffer{number}\nusemtl material{number}\n",
            _elements(buffer._geometry.indices.reshape(-1, buffer._primitive) + first),
        ]
        first += len(vertices)
    texts = {library: materials, base_name(name): model}
    return assets.files | {file: os.fsencode("".join(parts)) for file, parts in texts.items()}


def _with_base_colors(vertices: Records, material: MaterialState) -> Records:
    """A physical material multiplies its colour by the vertex's, which is linear. OBJ has one, in sRGB."""
    tints, places = np.unique(vertices["Color"], return_inverse=True)
    if material.color_material == enums.ECM_NONE:
        tints[:] = WHITE
    products = (tints[:, None] >> np.array([16, 8, 0, 24]) & 255) / 255 * linear_of_argb(material.diffuse)
    colors = np.array([argb_of_linear(rgb, alpha) for *rgb, alpha in products.tolist()], np.uint32)
    colored = vertices.copy()
    colored["Color"] = colors[places]
    return colored


def _lines(form: str, rows: Array) -> str:
    return f"{form}\n" * len(rows) % tuple(rows.ravel().tolist())


def _elements(corners: Array) -> str:
    if corners.shape[1] == Primitive.TRIANGLES:
        return _lines("f" + " %d/%d/%d" * 3, corners[:, ::-1].repeat(3, axis=1))
    return _lines("l %d %d" if corners.shape[1] == Primitive.LINES else "p %d", corners)


def _vertices(vertices: Records, with_colors: bool) -> str:
    points, form = vertices["Pos"] * _MIRROR + 0, "v %.9g %.9g %.9g"
    if with_colors:
        points, form = np.hstack([points, _fractions(vertices["Color"])[:, 1:]]), form + " %.4g" * 3
    return (
        _lines(form, points)
        + _lines("vt %.9g %.9g", vertices["TCoords"] * (1.0, -1.0) + (0, 1))
        + _lines("vn %.7g %.7g %.7g", vertices["Normal"] * _MIRROR + 0)
    )


def _fractions(colors: Array | int) -> Array:
    """Return alpha, red, green and blue. Each is a little high, so that it survives being rounded down."""
    channels = np.asarray(colors)[..., None] >> np.array([24, 16, 8, 0]) & 255
    return np.where(channels, (channels + 0.125) / 255, 0).clip(0, 1)


def _material(material: MaterialState, assets: Assets) -> str:
    lines, layer = [], material.layers[0]
    if layer.texture:  # It comes before `Kd`, which it would otherwise turn white.
        image = _options(layer) + _path_of(layer.texture, assets)
        if material.kind != enums.EMT_TRANSPARENT_ADD_COLOR:
            lines.append(f"map_Kd {image}")
        if material.kind in (*_CUT_OUT, enums.EMT_TRANSPARENT_ADD_COLOR):
            lines.append(f"map_d {image}")
    if (normals := material.normal_map).texture:
        lines.append(f"norm {_options(normals)}{_path_of(normals.texture, assets)}")
    colors = material.ambient, material.diffuse, material.specular, material.emissive
    for keyword, color in zip(("Ka", "Kd", "Ks", "Ke"), colors, strict=True):
        lines.append(" ".join([keyword, *(f"{channel:.4g}" for channel in _fractions(color)[1:])]))
    lines.append(f"Ns {material.shininess * _SHININESS:.7g}")
    if material.kind in _BLENDED and material.diffuse >> 24 < 255:
        lines.append(f"d {_fractions(material.diffuse)[0]:.4g}")
    return "".join(f"{line}\n" for line in lines)


def _path_of(texture: ITexture, assets: Assets) -> str:
    """A file is linked to, unless it is in an archive or readers would stumble over its name."""
    link = link_of(texture)
    if link and (link.is_entry or re.search(r"[\s#]|^-", assets.path_to(link))):
        return assets.add(encode_image(IImage.fromArray(texture._read()), "texture.png"), ".png")
    return assets.texture(texture)


def _options(layer: LayerState) -> str:
    options = (
        "-clamp on " if {layer.wrap_u, layer.wrap_v} <= {enums.ETC_CLAMP, enums.ETC_CLAMP_TO_EDGE} else ""
    )
    if cells := layer.moved_by:
        options += f"-s {cells[0]:.7g} {cells[5]:.7g} 1 -o {cells[8]:.7g} {1 - cells[5] - cells[9]:.7g} 0 "
    return options
