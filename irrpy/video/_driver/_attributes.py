"""The driver's limits, and materials, as lists of attributes."""

import re
from collections.abc import Callable

from irrpy.core._coerce import as_out
from irrpy.io._exchange._list import IAttributes
from irrpy.video._attribute_kinds import add_video_kinds
from irrpy.video._driver._base import DriverBase
from irrpy.video._material import SMaterial
from irrpy.video._material_state import MATERIAL_MAX_TEXTURES
from irrpy.video.backends._state import MAX_LIGHTS

_MOST_INDICES = 0x7FFFFFFF  # A draw counts them in a signed 32-bit integer.

add_video_kinds()


class Attributes(DriverBase):
    """What can be asked by name."""

    # Irrlicht's names lie in a layer above, so the device supplies these.
    _put_material: Callable[[SMaterial, IAttributes], None]
    _take_material: Callable[[SMaterial, IAttributes], None]

    def getMaximalPrimitiveCount(self) -> int:
        """Return the most triangles that one draw can have."""
        return _MOST_INDICES // 3

    def getDriverAttributes(self) -> IAttributes:
        """Return a copy of the driver's limits, such as "MaxTextureSize", with its version and samples."""
        able, attributes = self._renderer.backend.capabilities, IAttributes()
        version = re.search(r"(\d+)\.(\d+)", able.name)
        for name, value in {
            "MaxTextures": MATERIAL_MAX_TEXTURES,
            "MaxSupportedTextures": MATERIAL_MAX_TEXTURES,
            "MaxLights": MAX_LIGHTS,
            "MaxIndices": _MOST_INDICES,
            "MaxTextureSize": able.max_texture_size,
            "Version": 100 * int(version[1]) + int(version[2]) if version else 0,
            "AntiAlias": able.samples,
        }.items():
            attributes.addInt(name, value)
        attributes.addBool("OnCPU", able.on_cpu)
        return attributes

    def createAttributesFromMaterial(self, material: SMaterial, options: object = None) -> IAttributes:
        """Return a material's fields under the names that a `.irr` file has. `options` is not used."""
        attributes = self._file_system.createEmptyAttributes(self)  # type: ignore[arg-type]
        self._put_material(as_out(material, SMaterial, "material"), attributes)
        return attributes

    def fillMaterialStructureFromAttributes(self, outMaterial: SMaterial, attributes: IAttributes) -> None:
        """Give a material the fields that a list has. The others stay, and so do all if one is refused."""
        self._take_material(as_out(outMaterial, SMaterial, "outMaterial"), attributes)
