"""`IWaterSurfaceSceneNode`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._arrays import Indices, Records
from irrpy.core._checks import as_finite
from irrpy.core._coerce import Vector3Like
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNT_WATER_SURFACE
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene._surfaces import face_normals, units
from irrpy.scene.nodes._mesh import IMeshSceneNode
from irrpy.video._driver import IVideoDriver
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


def _as_divisor(value: float, name: str) -> float:
    if not (number := as_finite(value, name)):
        raise ValueError(f"{name} cannot be 0; for still water, make waveHeight 0")
    return number


class _Waves:
    """A copy of a buffer's geometry, which rises and falls."""

    def __init__(self, buffer: IMeshBuffer) -> None:
        self._still, triangles = buffer._geometry.vertices, buffer._triangles()
        self.geometry = Geometry(self._still, buffer._geometry.indices)
        # As in Irrlicht, a vertex has the normal of the last triangle that it is in.
        last = np.full(len(self._still), -1)
        last[triangles] = np.arange(len(triangles)) // 3
        self._in_triangles = np.flatnonzero(last >= 0)
        self._last_triangles = triangles.reshape(-1, 3)[last[self._in_triangles]]
        self._shown: tuple[float, ...] = ()

    def is_of(self, buffer: IMeshBuffer) -> bool:
        return self._still is buffer._geometry.vertices and self.geometry.indices is buffer._geometry.indices

    def show(self, height: float, length: float, phase: float) -> None:
        if self._shown == (height, length, phase):
            return
        self._shown, points = (height, length, phase), self._still["Pos"].astype(float)
        vertices = np.frombuffer(bytearray(self._still), self._still.dtype)  # Many times faster than copy().
        with np.errstate(all="ignore"):
            x, y, z = points.T
            y += height * (np.sin(x / length + phase) + np.cos(z / length + phase))
            vertices["Pos"] = points
            vertices["Normal"][self._in_triangles] = units(face_normals(points, self._last_triangles))
        self.geometry.set_vertices(vertices)


@stock("waterSurface")
class IWaterSurfaceSceneNode(IMeshSceneNode):
    """Shows a mesh with waves that follow the scene's clock. The mesh itself stays still.

    A vertex rises by `waveHeight * (sin(x / waveLength + t) + cos(z / waveLength + t))`, where `t` is the
    time in milliseconds over `waveSpeed`.
    """

    _type = ESNT_WATER_SURFACE
    _stock_traits = IMeshSceneNode._stock_traits | PYTHON_REGISTERS
    _attributes = declare(
        accessed("waveHeight", 2.0), accessed("waveSpeed", 300.0), accessed("waveLength", 10.0)
    )

    def __init__(
        self,
        mesh: IMesh | None,
        waveHeight: float,
        waveSpeed: float,
        waveLength: float,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> None:
        self._waves: dict[IMeshBuffer, _Waves] = {}
        self._height = as_finite(waveHeight, "waveHeight")
        self._speed, self._length = _as_divisor(waveSpeed, "waveSpeed"), _as_divisor(waveLength, "waveLength")
        super().__init__(mesh, parent, mgr, id, position, rotation, scale)

    def getWaveHeight(self) -> float:
        """Return how far each of the two crossing waves lifts the surface."""
        return self._height

    def setWaveHeight(self, waveHeight: float) -> None:
        """Set how far each of the two crossing waves lifts the surface."""
        self._height = as_finite(waveHeight, "waveHeight")

    def getWaveSpeed(self) -> float:
        """Return the milliseconds in which a wave goes on by a radian."""
        return self._speed

    def setWaveSpeed(self, waveSpeed: float) -> None:
        """Set the milliseconds in which a wave goes on by a radian. More is slower."""
        self._speed = _as_divisor(waveSpeed, "waveSpeed")

    def getWaveLength(self) -> float:
        """Return the length of a radian of a wave."""
        return self._length

    def setWaveLength(self, waveLength: float) -> None:
        """Set the length of a radian of a wave: crests are 2π times this apart."""
        self._length = _as_divisor(waveLength, "waveLength")

    def _culling_box(self) -> tuple[float, ...] | None:
        """The bounding box is the still mesh's, so add room for the highest and lowest waves."""
        box = super()._culling_box()
        return box and (*box[:4], box[4] + 2 * abs(self._height), box[5])

    def _draw_buffer(self, driver: IVideoDriver, buffer: IMeshBuffer) -> None:
        driver._immediate.draw(self._waving(buffer), buffer._primitive)

    def _shown_buffers(self) -> Iterable[tuple[Records, Indices]]:
        buffers = self._mesh._buffers if self._mesh else ()
        return [(self._waving(buffer).vertices, buffer._triangles()) for buffer in buffers]

    def _waving(self, buffer: IMeshBuffer) -> Geometry:
        waves = self._waves.get(buffer)
        if waves is None or not waves.is_of(buffer):
            self._forget_waves(but=self._mesh._buffers if self._mesh else [])
            waves = self._waves[buffer] = _Waves(buffer)
        waves.show(self._height, self._length, self._manager._clock.getTime() / self._speed)
        return waves.geometry

    def _forget_waves(self, but: list[IMeshBuffer]) -> None:
        for buffer, waves in list(self._waves.items()):
            if buffer not in but or not waves.is_of(buffer):
                self._waves.pop(buffer).geometry.release()

    def _show(self, mesh: IMesh | None) -> None:
        self._forget_waves(but=[])
        super()._show(mesh)

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(None, 2.0, 300.0, 10.0, parent, parent._manager)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._waves = {}
