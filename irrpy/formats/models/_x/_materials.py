"""X's materials."""

from irrpy.formats.models._gathering import argb
from irrpy.formats.models._source import Source
from irrpy.formats.models._x._objects import REFERENCE, Numbers, Object
from irrpy.video._material_enums import EMT_LIGHTMAP, EMT_SOLID
from irrpy.video._material_state import MaterialState

GREY = MaterialState(diffuse=0xFF777777, emissive=0xFF000000, specular=0xFF777777)


class Materials:
    """Reads each material once, however many meshes name it."""

    def __init__(self, source: Source, top: Object) -> None:
        self._source = source
        self._named = {each.name: each for each in top.descendants() if each.kind == "material"}
        self._known: dict[Object, MaterialState] = {}

    def of_list(self, listing: Object) -> list[MaterialState]:
        """Return those of a MeshMaterialList."""
        return [self._of(child) for child in listing.children if child.kind in ("material", REFERENCE)]

    def _of(self, entry: Object) -> MaterialState:
        material = self._named.get(entry.name) if entry.kind == REFERENCE else entry
        if material is None:
            self._source.warn(f"{entry.place}: there is no material '{entry.name}', so it is grey")
            return GREY
        if material not in self._known:
            self._known[material] = self._read(material)
        return self._known[material]

    def _read(self, material: Object) -> MaterialState:
        values = Numbers(material).take("a material", 11)
        maps, normal_maps = _files(material, "texturefilename"), _files(material, "normalmapfilename")
        state = MaterialState(
            EMT_LIGHTMAP if len(maps) > 1 else EMT_SOLID,
            diffuse=int(argb(values[:4])),
            shininess=float(values[4]) if 0 < values[4] < 1e6 else 0.0,
            specular=int(argb(values[5:8])),
            emissive=int(argb(values[8:])),
        )
        for layer, file in {**dict(enumerate(normal_maps[:1], 1)), **dict(enumerate(maps[:2]))}.items():
            state = state.with_texture(layer, self._source.texture(file))
        return state


def _files(material: Object, kind: str) -> list[str]:
    names = (name for child in material.all(kind) for name in child.strings[:1])
    return [name.replace("\\\\", "\\") for name in names if name.strip()]
