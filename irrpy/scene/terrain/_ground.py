"""A terrain's heights and vertices."""

from __future__ import annotations

from typing import Any

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Floats, Records
from irrpy.core._checks import as_finite, as_index, as_whole
from irrpy.core._coerce import as_float
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, declare
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene.nodes._dressed import DressedSceneNode, materials_attribute
from irrpy.scene.terrain._buffer import TerrainBuffer
from irrpy.scene.terrain._enums import ETPS_17
from irrpy.scene.terrain._height_map import (
    NO_HEIGHTS,
    HeightMap,
    HeightMapLike,
    Raw,
    as_picture,
    checked_heights,
    height_map_of,
    raw_height_map,
    raw_type,
)
from irrpy.scene.terrain._relief import Relief, smoothed
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState

NO_GROUND = float(np.finfo(np.float32).min)  # Irrlicht's height of a point that has none.


def _setting(
    name: str, field: str, default: Any, type: Any = None, most: int | None = None
) -> Attribute[Any]:
    """Declare something that the ground is made from."""

    def write(terrain: TerrainGround, value: object) -> None:
        setattr(terrain, field, value)
        terrain._start_anew()

    return Attribute(
        default,
        type,
        minimum=0 if most else None,
        maximum=most,
        get=lambda terrain: getattr(terrain, field),
        set=write,
        name=name,
    )


def _texture_scale(name: str, place: int, default: float) -> Attribute[float]:
    def write(terrain: TerrainGround, value: float) -> None:
        scales = list(terrain._texture_scales)
        scales[place] = value
        TerrainGround.scaleTexture(terrain, *scales)

    return Attribute(default, get=lambda terrain: terrain._texture_scales[place], set=write, name=name)


SMOOTHING = _setting("smoothFactor", "_smoothing", 0, most=100)


class TerrainGround(DressedSceneNode):
    """The relief and the vertices are made when first needed, so that a loader's many settings cost one."""

    _materials = (DEFAULT_MATERIAL,)
    _height_map: HeightMap | None = None
    _smoothing = 0
    _color = SColor(WHITE)
    _patch_size = ETPS_17
    _texture_scales = 1.0, 0.0
    _made_relief: Relief | None = None
    _made_vertices: Records | None = None
    _buffers: tuple[TerrainBuffer, ...] = ()  # Those that the program has asked for.
    _attributes = declare(
        _setting("heightMap", "_height_map", None, HeightMap),
        SMOOTHING,
        _setting("vertexColor", "_color", SColor(WHITE)),
        _setting("patchSize", "_patch_size", ETPS_17),
        _texture_scale("textureScale1", 0, 1.0),
        _texture_scale("textureScale2", 1, 0.0),
        materials_attribute(_materials),
    )

    def loadHeightMap(
        self, file: HeightMapLike, vertexColor: ColorLike = WHITE, smoothFactor: int = 0
    ) -> bool:
        """Take heights from an image file, an `IImage` or an array of rows. Return True, or raise.

        Black is 0 and white 255, with fractions in an image of 16 bits. An array holds plain heights.
        """
        color, smoothing = as_argb(vertexColor, "vertexColor"), SMOOTHING._checked(smoothFactor)
        self._load(height_map_of(file, self._manager._file_system), color, smoothing)
        return True

    def loadHeightMapRAW(
        self,
        file: PathLike | IReadFile,
        bitsPerPixel: int = 16,
        signedData: bool = False,
        floatVals: bool = False,
        width: int = 0,
        vertexColor: ColorLike = WHITE,
        smoothFactor: int = 0,
        *,
        rows: int = 0,
    ) -> bool:
        """Take little-endian heights from a file's position on. Return True, or raise.

        Each of the `rows` runs along Z, and has `width` heights. With neither, the file is a square. Whole
        numbers of any size span 256 units, and floats are the heights themselves.
        """
        color, smoothing = as_argb(vertexColor, "vertexColor"), SMOOTHING._checked(smoothFactor)
        kind = raw_type(bitsPerPixel, signedData, floatVals)
        raw = Raw(kind, as_whole(rows, "rows"), as_whole(width, "width"))
        if min(raw.rows, raw.width) < 0:
            raise ValueError(f"width and rows cannot be negative, and they are {raw.width} and {raw.rows}")
        self._load(raw_height_map(file, self._manager._file_system, raw), color, smoothing)
        return True

    def getHeightMap(self) -> Floats:
        """Return a copy of the heights after smoothing, as the array that `loadHeightMap` takes."""
        return as_picture(self._relief().heights).copy()

    def getHeight(self, x: float, y: float) -> float:
        """Return the world's Y of the finest triangles at its X and Z. Off the terrain it is -3.4e38."""
        x, z, relief = as_float(x, "x"), as_float(y, "y"), self._relief()
        height = (
            relief.height_in_world(self._store.world_of(self._row), x, z) if relief.heights.size else None
        )
        return NO_GROUND if height is None else height

    def getBoundingBox(self, patchX: int | None = None, patchZ: int | None = None) -> aabbox3df:
        """Return the box around the terrain or one patch, in the node's own space."""
        if patchX is None and patchZ is None:
            return aabbox3df(*self._relief().box)
        middle, half = self._relief().boxes[self._patch(patchX, patchZ)].reshape(2, 3)
        return aabbox3df(middle - half, middle + half)

    def getTerrainCenter(self) -> vector3df:
        """Return the middle of the terrain's box, in the world."""
        return self.getTransformedBoundingBox().getCenter()

    def scaleTexture(self, scale: float = 1.0, scale2: float = 0.0) -> None:
        """Repeat the first texture `scale` times across the terrain, and the second `scale2`, or as often."""
        self._texture_scales = as_finite(scale, "scale"), as_finite(scale2, "scale2")
        if self._made_vertices is not None:
            self._set_vertices(self._textured(self._made_vertices.copy()))

    def _patch(self, x: int | None, z: int | None) -> int:
        across, along = self._relief().shape
        return as_index(x, across, "patchX") * along + as_index(z, along, "patchZ")

    def _relief(self) -> Relief:
        if self._made_relief is None:
            heights = NO_HEIGHTS if self._height_map is None else self._height_map.heights
            self._made_relief = Relief(smoothed(heights, self._smoothing), self._patch_size - 1)
        return self._made_relief

    def _vertices(self) -> Records:
        if self._made_vertices is None:
            self._made_vertices = self._textured(self._relief().vertices(self._color.color))
        return self._made_vertices

    def _textured(self, vertices: Records) -> Records:
        first, second = self._texture_scales
        self._relief().spread_textures(vertices, first, second or first)
        return vertices

    def _load(self, height_map: HeightMap | None, color: int, smoothing: int) -> None:
        self._height_map, self._color, self._smoothing = height_map, SColor(color), smoothing
        self._start_anew()

    def _start_anew(self) -> None:
        self._made_relief = self._made_vertices = None
        for buffer in self._buffers:
            buffer._follow(self._vertices(), self._relief().indices(0))

    def _set_vertices(self, vertices: Records) -> None:
        self._made_vertices = vertices
        for buffer in self._buffers:
            buffer._follow(vertices)

    def _take_vertices(self, vertices: Records) -> None:
        """Take what a program wrote to a buffer. Normals that it left alone follow the heights."""
        old, relief = self._vertices(), self._relief()
        is_alike = (vertices.dtype, len(vertices)) == (old.dtype, len(old))
        if not is_alike or not np.array_equal(vertices["Pos"][:, ::2], old["Pos"][:, ::2]):
            raise ValueError(
                "a terrain's vertices are a grid, so their number, type, X and Z cannot change: "
                "use loadHeightMap() or setScale()"
            )
        heights = vertices["Pos"][:, 1].reshape(relief.heights.shape)
        if not np.array_equal(heights, relief.heights):
            self._height_map, self._smoothing = HeightMap(checked_heights(heights)), 0
            self._made_relief = None
            if np.array_equal(vertices["Normal"], old["Normal"]):
                vertices["Normal"] = self._relief().normals()
        self._set_vertices(vertices)

    def _set_material(self, index: int, material: MaterialState) -> None:
        super()._set_material(index, material)
        for buffer in self._buffers:
            IMeshBuffer._set_material(buffer, material)
