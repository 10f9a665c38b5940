"""The mesh viewer."""

from __future__ import annotations

import math

from irrpy.core._aabbox import aabbox3df
from irrpy.core._matrix4 import IDENTITY, matrix4
from irrpy.core._vector3d import vector3df
from irrpy.gui._arguments import exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_MESH_VIEWER
from irrpy.gui._placement import Edges, Size, inset, overlap, shifted, size_of
from irrpy.gui._skin_enums import EGDC_APP_WORKSPACE
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.video._enums import ELT_DIRECTIONAL, ETS_PROJECTION, ETS_VIEW
from irrpy.video._light import SLight, freeze
from irrpy.video._material import SMaterial
from irrpy.video.backends._state import Environment

_SIDE = 128
_HALF_ANGLE = math.radians(15)
_TOWARDS_EYE = vector3df(0.5, 0.45, -1).normalize()
_STUDIO = Environment(
    lights=(freeze(SLight(Type=ELT_DIRECTIONAL, Direction=vector3df(-0.2, -0.9, 0.5))),),
    ambient=(0.25, 0.25, 0.25),
)


@stock("meshViewer")
class IGUIMeshViewer(Control):
    """A mesh, framed and lit by a camera and a light of the viewer's own. An animated mesh plays.

    Drawing it clears the depth buffer.
    """

    _kind = EGUIET_MESH_VIEWER
    _passive = _paints_live = True
    _mesh: IMesh | None = None
    _material: SMaterial | None = None
    _attributes = declare(
        accessed("mesh", None, IMesh), accessed("material", None, SMaterial | None, get="_material")
    )

    def getMesh(self) -> IMesh | None:
        """Return the mesh."""
        return self._mesh

    def setMesh(self, mesh: IMesh | None) -> None:
        """Show a mesh, and grab it."""
        self._mesh = exchange(self._mesh, mesh, IMesh, "mesh")

    def getMaterial(self) -> SMaterial:
        """Return a copy of what `setMaterial` was given, or a default material."""
        return SMaterial() if self._material is None else SMaterial(self._material)

    def setMaterial(self, material: SMaterial | None) -> None:
        """Draw the whole mesh with a copy of a material. With None, as at first, each buffer has its own."""
        if material is not None and not isinstance(material, SMaterial):
            raise TypeError(f"material must be an SMaterial or None, not {type(material).__name__}")
        self._material = None if material is None else SMaterial(material)

    def _measure(self) -> Size:
        return self._placement.asked_size or (self._skin._px(_SIDE),) * 2

    def _paint(self, painter: Painter) -> None:
        skin, driver = self._skin, self._environment._driver
        skin.draw3DSunkenPane(self, skin._color(EGDC_APP_WORKSPACE), True, True, self._absolute, self._clip)
        renderer, immediate = driver._renderer, driver._immediate
        viewport, stage = renderer.viewport, inset(self._absolute, skin._style.border, skin._style.border)
        shown = overlap(overlap(stage, self._clip), (0, 0, *size_of(viewport)))
        if self._mesh is None or min(size_of(shown)) <= 0:
            return
        before = renderer.environment, immediate.world, immediate.material
        renderer.begin_pass(renderer.target, shifted(shown, *viewport[:2]), None, clear_depth=True)
        try:
            renderer.environment, immediate.world = _STUDIO, IDENTITY
            self._aim(self._mesh.getBoundingBox(), stage, shown)
            self._draw(self._mesh)
        finally:
            renderer.begin_pass(renderer.target, viewport)
            renderer.environment, immediate.world, immediate.material = before

    def _aim(self, box: aabbox3df, stage: Edges, shown: Edges) -> None:
        """Fit the sphere around a box into `stage`, of which the viewport is only the part `shown`."""
        centre, radius = box.getCenter(), box.getExtent().getLength() / 2 or 1.0
        distance = radius / math.sin(_HALF_ANGLE)
        view = matrix4().buildCameraLookAtMatrixLH(centre + _TOWARDS_EYE * distance, centre, (0, 1, 0))
        near, (width, height) = distance / 2, size_of(shown)
        pixel = 2 * near * math.tan(_HALF_ANGLE) / min(size_of(stage))
        lens = matrix4().buildProjectionMatrixPerspectiveLH(width * pixel, height * pixel, near, 4 * near)
        lens[8] = (stage[0] + stage[2] - shown[0] - shown[2]) / width
        lens[9] = (shown[1] + shown[3] - stage[1] - stage[3]) / height
        self._environment._driver.setTransform(ETS_VIEW, view)
        self._environment._driver.setTransform(ETS_PROJECTION, lens)

    def _draw(self, mesh: IMesh) -> None:
        driver = self._environment._driver
        if isinstance(mesh, IAnimatedMesh):
            frame = int(self._environment._alarms.now() * mesh.getAnimationSpeed() / 1000)
            mesh = mesh.getMesh(frame % max(mesh.getFrameCount(), 1))
        for buffer in map(mesh.getMeshBuffer, range(mesh.getMeshBufferCount())):
            driver.setMaterial(buffer.getMaterial() if self._material is None else self._material)
            driver.drawMeshBuffer(buffer)

    def _free(self) -> None:
        self.setMesh(None)
        super()._free()
