"""A program's own shaders, the names of material types, and passes over the whole picture."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

import numpy as np

from irrpy.core._cells import IDENTITY
from irrpy.core._checks import as_text, as_whole
from irrpy.video._added_types import ADDED, FIRST_SHADER, STOCK_TYPES, as_material_type
from irrpy.video._driver._base import DriverBase
from irrpy.video._material import SMaterial, state_of
from irrpy.video._material_enums import ECFN_NEVER
from irrpy.video._material_names import TYPE_NAMES
from irrpy.video._material_renderer import IMaterialRenderer
from irrpy.video._renderer import instance
from irrpy.video._shaders._services import IGPUProgrammingServices
from irrpy.video._shading import draw_state
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._custom import Custom
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Environment

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver


def _quad() -> Geometry:
    vertices = np.zeros(4, S3DVertex.dtype)
    vertices["Pos"] = (-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0)
    vertices["TCoords"] = (0, 0), (1, 0), (1, 1), (0, 1)
    vertices["Normal"], vertices["Color"] = (0, 0, -1), 0xFFFFFFFF
    return Geometry(vertices, np.array([0, 1, 2, 0, 2, 3], np.uint32))


_QUAD = _quad()


class Shaders(DriverBase):
    """Material types of a program's own."""

    _gpu: IGPUProgrammingServices | None = None

    def getGPUProgrammingServices(self) -> IGPUProgrammingServices:
        """Return what adds shaders. It can only if `queryFeature(EVDF_ARB_GLSL)`."""
        if self._gpu is None:
            self._gpu = IGPUProgrammingServices(cast("IVideoDriver", self))
        return self._gpu

    def getMaterialRenderer(self, idx: int) -> IMaterialRenderer | None:
        """Return what tells about a material type, or None for a number that is none."""
        kind = as_whole(idx, "idx")
        exists = kind in STOCK_TYPES or kind in ADDED
        return IMaterialRenderer(as_material_type(kind, "idx")) if exists else None

    def getMaterialRendererCount(self) -> int:
        """Return the number after Irrlicht's 24 material types and this driver's shaders."""
        return max(self.getGPUProgrammingServices()._types, default=FIRST_SHADER - 1) + 1

    def getMaterialRendererName(self, idx: int) -> str | None:
        """Return the name of a material type, or None for a number that is none."""
        if (kind := as_whole(idx, "idx")) not in STOCK_TYPES:
            return added.name if (added := ADDED.get(kind)) else None
        if kind < len(TYPE_NAMES):
            return TYPE_NAMES[kind]
        return as_material_type(kind, "idx").name.removeprefix("EMT_").lower()

    def setMaterialRendererName(self, idx: int, name: str) -> None:
        """Name a shader, which is how a scene file refers to it. A stock type keeps its name."""
        kind, name = as_material_type(idx, "idx"), as_text(name, "name")
        if kind not in STOCK_TYPES:
            ADDED[kind].name = name

    def drawFullScreenQuad(self, material: SMaterial) -> None:
        """Cover the viewport with a material, such as a shader that reads a render target.

        Light, fog, depth, culling and clip planes are off. The driver's material and matrices stay.
        """
        surface = state_of(material)._replace(
            lighting=False, fog=False, depth_test=ECFN_NEVER, cull_back=False, cull_front=False
        )
        state, environment = draw_state(surface), Environment()
        if isinstance(state.shading, Custom):  # It may ask about the camera and the lights.
            state = state._replace(shading=state.shading._replace(on_screen=True))
            environment = self._renderer.environment._replace(clip_planes=())
        self._renderer.draw(state, _QUAD, instance(IDENTITY, surface.colors), environment=environment)

    def _remove_shaders(self) -> None:
        if self._gpu:
            self._gpu._remove_all()
