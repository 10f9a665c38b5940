"""Sky boxes and sky domes."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._cells import IDENTITY, invert, translation_of, with_cells
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNRP_SKY_BOX, ESNT_SKY_BOX, ESNT_SKY_DOME
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene._surfaces import storable, vertices_of
from irrpy.scene.nodes._dressed import DressedSceneNode, materials_attribute
from irrpy.video._material import as_texture
from irrpy.video._material_enums import EAAM_OFF, ECFN_NEVER, ETC_CLAMP_TO_EDGE
from irrpy.video._material_state import DEFAULT_MATERIAL, LayerState
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Cells

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_SKY = DEFAULT_MATERIAL._replace(
    lighting=False, depth_test=ECFN_NEVER, depth_write=False, anti_aliasing=EAAM_OFF
)
_SIDE = _SKY.with_layer(0, LayerState(wrap_u=ETC_CLAMP_TO_EDGE, wrap_v=ETC_CLAMP_TO_EDGE))
_FARTHEST = 1 - 2**-20  # A depth that rounding cannot push past the far plane.
_MOST_STEPS = 1024

# The middle of each side, and the ways that its u and v rise.
_SIDES = {
    "front": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    "left": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "back": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "right": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "top": ((0, 1, 0), (0, 0, -1), (1, 0, 0)),
    "bottom": ((0, -1, 0), (0, 0, -1), (-1, 0, 0)),
}


def _boundless(projection: Cells) -> Cells:
    """Return a projection that puts everything ahead at the far plane, so that no plane clips it."""
    if not any(projection[3:12:4]):  # Parallel rays would all meet one point of the sky: fan them out.
        across, up = (math.copysign(1.0, projection[cell]) for cell in (0, 5))
        ahead = math.copysign(1.0, projection[10])
        projection = with_cells(IDENTITY, {0: across, 5: up, 11: ahead, 15: 0.0})
    return with_cells(projection, {cell: _FARTHEST * projection[cell + 1] for cell in (2, 6, 10, 14)})


class _Sky(DressedSceneNode):
    """What lies around the eye, behind everything else. It turns with its node, and never moves."""

    _culling = EAC_OFF
    _attributes = declare(UNCULLED)
    _geometries: tuple[Geometry, ...] = ()  # One for each material, about a unit from the origin.

    def getBoundingBox(self) -> aabbox3df:
        return aabbox3df(ZERO, ZERO)

    def render(self) -> None:
        driver = self._manager.getVideoDriver()
        renderer, immediate = driver._renderer, driver._immediate
        environment = renderer.environment
        to_world = invert(environment.view)
        if self._manager._camera is None or to_world is None:
            return
        eye, radius = translation_of(to_world), self._radius()
        if not any(material.fog for material in self._materials):
            radius = max(radius, math.hypot(*eye))  # Else a small sky far from the origin would jitter.
        turned = self.getAbsoluteTransformation()._m[:12]
        immediate.world = (*(radius * cell for cell in turned), *eye, 1.0)
        self._geometries = self._geometries or self._shape()
        renderer.environment = environment._replace(projection=_boundless(environment.projection))
        try:
            for geometry, material in zip(self._geometries, self._materials, strict=True):
                immediate.material = material
                immediate.draw(geometry)
        finally:
            renderer.environment = environment

    def _radius(self) -> float:
        """Return how far away fog takes the sky to be."""
        raise NotImplementedError

    def _shape(self) -> tuple[Geometry, ...]:
        raise NotImplementedError

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        return (ESNRP_SKY_BOX,)

    def _forget_shape(self) -> None:
        for geometry in self._geometries:
            geometry.release()
        self._geometries = ()

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._geometries = ()

    def _free(self) -> None:
        self._forget_shape()
        super()._free()


@stock("skyBox")
class ISkyBoxSceneNode(_Sky):
    """Six textures around the eye. The materials are those of the front, left, back, right, top and bottom.

    The front is at -Z and the left at +X, as in Irrlicht.
    """

    _type = ESNT_SKY_BOX
    _attributes = declare(materials_attribute((_SIDE,) * len(_SIDES)))

    def __init__(
        self,
        top: ITexture | None,
        bottom: ITexture | None,
        left: ITexture | None,
        right: ITexture | None,
        front: ITexture | None,
        back: ITexture | None,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
    ) -> None:
        textures = zip((front, left, back, right, top, bottom), _SIDES, strict=True)
        self._materials = tuple(_SIDE.with_texture(0, as_texture(*each)) for each in textures)
        super().__init__(parent, mgr, id)

    def _radius(self) -> float:
        camera = self._manager._camera
        halfway = (camera.getNearValue() + camera.getFarValue()) / 2 if camera else 0.0
        return min(abs(halfway), 1e9) or 1.0

    def _shape(self) -> tuple[Geometry, ...]:
        uvs, indices = np.array([(1, 1), (0, 1), (0, 0), (1, 0)]), np.array([0, 1, 2, 0, 2, 3], np.uint32)
        return tuple(
            Geometry(vertices_of(side[0] + (2 * uvs - 1) @ side[1:], -side[0], uvs), indices)
            for side in np.array(list(_SIDES.values()))
        )

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(None, None, None, None, None, None, parent, parent._manager)


def _measure(name: str, default: float, minimum: int | None = None) -> Attribute[Any]:
    def write(dome: ISkyDomeSceneNode, value: float) -> None:
        dome._measures = dome._measures | {name: value}
        dome._forget_shape()

    return Attribute(
        default,
        minimum=minimum,
        maximum=_MOST_STEPS if minimum else None,
        get=lambda dome: dome._measures[name],
        set=write,
        name=name,
    )


@stock("skyDome")
class ISkyDomeSceneNode(_Sky):
    """A panorama around the eye, from the zenith down.

    `spherePercentage` is 1 for a half sphere and 2 for a whole one, and `texturePercentage` is the share of
    the texture's height that covers it.
    """

    _type = ESNT_SKY_DOME
    _MEASURES = (
        _measure("horiRes", 16, 1),
        _measure("vertRes", 8, 1),
        _measure("texturePercentage", 0.9),
        _measure("spherePercentage", 2.0),
        _measure("radius", 1000.0),
    )
    _attributes = declare(*_MEASURES, materials_attribute((_SKY,)))

    def __init__(
        self,
        texture: ITexture | None,
        horiRes: int,
        vertRes: int,
        texturePercentage: float,
        spherePercentage: float,
        radius: float,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
    ) -> None:
        given = zip(
            self._MEASURES, (horiRes, vertRes, texturePercentage, spherePercentage, radius), strict=True
        )
        self._measures = {attribute.name: attribute._checked(value) for attribute, value in given}
        self._materials = (_SKY.with_texture(0, as_texture(texture, "texture")),)
        super().__init__(parent, mgr, id)

    def _radius(self) -> float:
        return abs(float(self._measures["radius"]))

    def _shape(self) -> tuple[Geometry, ...]:
        columns, rows, texture_share, sphere_share, _ = self._measures.values()
        u, down = np.indices((columns + 1, rows + 1)).reshape(2, -1) / [[columns], [rows]]
        around, from_zenith = 2 * np.pi * (u % 1), np.pi / 2 * min(abs(sphere_share), 2) * down
        ring = np.sin(from_zenith)
        points = np.column_stack([ring * np.sin(around), np.cos(from_zenith), ring * np.cos(around)])
        numbers = np.arange(len(points), dtype=np.uint32).reshape(columns + 1, rows + 1)
        left, right = numbers[:-1], numbers[1:]
        lower = np.dstack([right[:, 1:], left[:, 1:], left[:, :-1]])
        upper = np.dstack([right[:, :-1], right[:, 1:], left[:, :-1]])[:, 1:]  # The zenith's have no area.
        vertices = vertices_of(points, -points, np.column_stack([u, down * storable(texture_share)]))
        return (Geometry(vertices, np.append(lower, upper)),)

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        columns, rows, texture_share, sphere_share, radius = (each.default for each in cls._MEASURES)
        return cls(None, columns, rows, texture_share, sphere_share, radius, parent, parent._manager)
