"""`IGeometryCreator`."""

import itertools
import math
from typing import TYPE_CHECKING, Any

from irrpy.core._checks import as_bool, as_finite, as_whole
from irrpy.core._coerce import SizeLike, Vector2Like, Vector3Like, as_size
from irrpy.core._late import LateModule
from irrpy.core._reference import IReferenceCounted, live
from irrpy.scene import _shapes
from irrpy.scene._mesh import IMesh
from irrpy.scene._shapes import mesh_of
from irrpy.scene.geometry._arguments import as_finite_xy, as_finite_xyz
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver import IVideoDriver
from irrpy.video._image import IImage
from irrpy.video._material import SMaterial, state_of
from irrpy.video._material_blend import pack_textureBlendFunc
from irrpy.video._material_enums import EBF_SRC_ALPHA, EBF_SRC_COLOR, EMT_ONETEXTURE_BLEND
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE

if TYPE_CHECKING:
    from irrpy.scene.geometry import _landscapes, _solids
else:
    _landscapes, _solids = (LateModule(f"{__package__}.{name}") for name in ("_landscapes", "_solids"))

_MOST_TILES = 1 << 24
_MOST_STEPS = 1 << 16
GLOW = DEFAULT_MATERIAL._replace(
    kind=EMT_ONETEXTURE_BLEND,
    param=pack_textureBlendFunc(EBF_SRC_COLOR, EBF_SRC_ALPHA),
    lighting=False,
    depth_write=False,
)
_terrain_numbers = itertools.count()


def _as_steps(value: Any, name: str, fewest: int = 1) -> int:
    steps = as_whole(value, name)
    if not fewest <= steps <= _MOST_STEPS:
        raise ValueError(f"{name} must be from {fewest} to {_MOST_STEPS}, not {steps}")
    return steps


class IGeometryCreator(IReferenceCounted):
    """Makes meshes of simple shapes, which the caller drops. `ISceneManager.getGeometryCreator` gives it."""

    def createCubeMesh(self, size: Vector3Like = (5.0, 5.0, 5.0)) -> IMesh:
        """Return a box around the origin, of 12 vertices."""
        return _shapes.cube(as_finite_xyz(size, "size"))

    def createSphereMesh(self, radius: float = 5.0, polyCountX: int = 16, polyCountY: int = 16) -> IMesh:
        """Return a sphere of some meridians and bands. Both are halved until there are under 32,768 quads."""
        counts = _as_steps(polyCountX, "polyCountX", 0), _as_steps(polyCountY, "polyCountY", 0)
        return _shapes.sphere(as_finite(radius, "radius"), *counts)

    def createPlaneMesh(
        self,
        tileSize: Vector2Like,
        tileCount: SizeLike = (1, 1),
        material: SMaterial | None = None,
        textureRepeatCount: Vector2Like = (1.0, 1.0),
    ) -> IMesh:
        """Return a flat grid around the origin, which faces up."""
        return self.createHillPlaneMesh(tileSize, tileCount, material, textureRepeatCount=textureRepeatCount)

    def createHillPlaneMesh(
        self,
        tileSize: Vector2Like,
        tileCount: SizeLike,
        material: SMaterial | None = None,
        hillHeight: float = 0.0,
        countHills: Vector2Like = (0.0, 0.0),
        textureRepeatCount: Vector2Like = (1.0, 1.0),
    ) -> IMesh:
        """Return a grid around the origin, with `countHills` waves along X and Z. A count of 0 means 1."""
        tiles = as_size(tileCount, "tileCount")
        if not 1 <= math.prod(tiles) <= _MOST_TILES:
            raise ValueError(f"tileCount must give from 1 to {_MOST_TILES} tiles, and {tiles} does not")
        state = DEFAULT_MATERIAL if material is None else state_of(material)
        surface = _landscapes.hills(
            as_finite_xy(tileSize, "tileSize"),
            tiles,
            as_finite(hillHeight, "hillHeight"),
            as_finite_xy(countHills, "countHills"),
            as_finite_xy(textureRepeatCount, "textureRepeatCount"),
        )
        return mesh_of([(*surface, state)])

    def createTerrainMesh(
        self,
        texture: IImage,
        heightmap: IImage,
        stretchSize: Vector2Like,
        maxHeight: float,
        driver: IVideoDriver,
        defaultVertexBlockSize: SizeLike,
        debugBorders: bool = False,
    ) -> IMesh:
        """Return a terrain with a vertex for each pixel of `heightmap`, where white is `maxHeight` high.

        Each block is a buffer, for which `driver` gets a part of `texture`. `debugBorders` leaves gaps.
        """
        pictures = live(texture, IImage, "texture")._rgba(), live(heightmap, IImage, "heightmap")._rgba()
        block = as_size(defaultVertexBlockSize, "defaultVertexBlockSize")
        if min(block) < 2:
            raise ValueError(f"defaultVertexBlockSize must be at least 2 by 2, not {block}")
        if min(pictures[1].shape[:2]) < 2 or not pictures[0].size:
            raise ValueError("a terrain needs a heightmap of at least 2 by 2 pixels, and a texture of one")
        live(driver, IVideoDriver, "driver")
        measures = as_finite_xy(stretchSize, "stretchSize"), as_finite(maxHeight, "maxHeight")
        blocks = _landscapes.terrain_blocks(
            *pictures, *measures, block, as_bool(debugBorders, "debugBorders")
        )
        parts, terrain = [], next(_terrain_numbers)
        for number, (surface, pixels) in enumerate(blocks):
            piece = driver.addTexture(f"terrain{terrain}_{number}", IImage.fromArray(pixels))
            parts.append((*surface, DEFAULT_MATERIAL.with_texture(0, piece)))
        return mesh_of(parts)

    def createCylinderMesh(
        self,
        radius: float,
        length: float,
        tesselation: int,
        color: ColorLike = WHITE,
        closeTop: bool = True,
        oblique: float = 0.0,
    ) -> IMesh:
        """Return a cylinder that stands on the origin, with `2 * tesselation` sides.

        `oblique` moves its top along X.
        """
        surface = _solids.cylinder(
            as_finite(radius, "radius"),
            as_finite(length, "length"),
            2 * _as_steps(tesselation, "tesselation"),
            as_argb(color, "color"),
            as_bool(closeTop, "closeTop"),
            as_finite(oblique, "oblique"),
        )
        return mesh_of([(*surface, DEFAULT_MATERIAL)])

    def createConeMesh(
        self,
        radius: float,
        length: float,
        tesselation: int,
        colorTop: ColorLike = WHITE,
        colorBottom: ColorLike = WHITE,
        oblique: float = 0.0,
    ) -> IMesh:
        """Return a cone that stands on the origin, with `2 * tesselation` sides.

        `colorBottom` is that of the middle of its foot. `oblique` moves its tip along X.
        """
        surface = _solids.cone(
            as_finite(radius, "radius"),
            as_finite(length, "length"),
            2 * _as_steps(tesselation, "tesselation"),
            as_argb(colorTop, "colorTop"),
            as_argb(colorBottom, "colorBottom"),
            as_finite(oblique, "oblique"),
        )
        return mesh_of([(*surface, DEFAULT_MATERIAL)])

    def createArrowMesh(
        self,
        tesselationCylinder: int = 4,
        tesselationCone: int = 8,
        height: float = 1.0,
        cylinderHeight: float = 0.6,
        widthCylinder: float = 0.05,
        widthCone: float = 0.3,
        colorCylinder: ColorLike = WHITE,
        colorCone: ColorLike = WHITE,
    ) -> IMesh:
        """Return an arrow from the origin up, as a shaft and a head. The widths are radii."""
        neck, shaft_color = (
            as_finite(cylinderHeight, "cylinderHeight"),
            as_argb(colorCylinder, "colorCylinder"),
        )
        sides = 2 * _as_steps(tesselationCylinder, "tesselationCylinder")
        shaft = _solids.cylinder(
            as_finite(widthCylinder, "widthCylinder"), neck, sides, shaft_color, False, 0
        )
        head = _solids.cone(
            as_finite(widthCone, "widthCone"),
            as_finite(height, "height") - neck,
            2 * _as_steps(tesselationCone, "tesselationCone"),
            as_argb(colorCone, "colorCone"),
            shaft_color,
            0,
        )
        head[0]["Pos"][:, 1] += neck
        return mesh_of([(*shaft, DEFAULT_MATERIAL), (*head, DEFAULT_MATERIAL)])

    def createVolumeLightMesh(
        self,
        subdivideU: int = 32,
        subdivideV: int = 32,
        footColor: ColorLike = WHITE,
        tailColor: ColorLike = WHITE,
        lpDistance: float = 8.0,
        lightDim: Vector3Like = (1.0, 1.2, 1.0),
    ) -> IMesh:
        """Return a shaft of light: glowing sheets that fan out from a point `lpDistance` heights below."""
        surface = _solids.volume_light(
            (_as_steps(subdivideU, "subdivideU"), _as_steps(subdivideV, "subdivideV")),
            as_argb(footColor, "footColor"),
            as_argb(tailColor, "tailColor"),
            as_finite(lpDistance, "lpDistance"),
            as_finite_xyz(lightDim, "lightDim"),
        )
        return mesh_of([(*surface, GLOW)])
