"""`IShadowVolumeSceneNode`."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.core._checks import as_bool, as_finite
from irrpy.core._reference import live
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNRP_SHADOW, ESNT_SHADOW_VOLUME
from irrpy.scene._holding import release
from irrpy.scene._layout import PYTHON_REGISTERS, VISIBLE
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene.shadows._silhouettes import Hull
from irrpy.video._enums import ELT_DIRECTIONAL
from irrpy.video._renderer import UNMOVED
from irrpy.video._stencil_shadows import count_volume, vertices_at
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

Source = tuple[float, float, float, float]  # A light's position and 1, or the way to a distant one and 0.


@stock("shadowVolume")
class IShadowVolumeSceneNode(ISceneNode):
    """The stencil shadow of its parent, from each light that casts shadows and is near enough."""

    _type = ESNT_SHADOW_VOLUME
    _stock_traits = VISIBLE | PYTHON_REGISTERS
    _culling = EAC_OFF
    _mesh: IMesh | None = None
    _hull: Hull | None = None
    _points: Array  # Those of the hull, in the parent's space.
    _volume: Geometry | None = None
    # What the points, and the volume, were last worked out for.
    _shape: object = None
    _setting: object = None
    _attributes = declare(
        UNCULLED,
        accessed("shadowMesh", None, IMesh, get="_mesh"),
        stored("zfailmethod", "_z_fail", True),
        stored("infinity", "_infinity", 1000.0, minimum=0.0),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        shadowMesh: IMesh | None = None,
        zfailmethod: bool = True,
        infinity: float = 1000.0,
    ) -> None:
        self._z_fail, self._infinity = as_bool(zfailmethod, "zfailmethod"), as_finite(infinity, "infinity")
        if self._infinity < 0:
            raise ValueError(f"infinity is the length of the shadow, and cannot be negative: {infinity}")
        if shadowMesh is not None:
            live(shadowMesh, IMesh, "shadowMesh")
        super().__init__(parent, mgr, id)
        IShadowVolumeSceneNode.setShadowMesh(self, shadowMesh)

    def setShadowMesh(self, mesh: IMesh | None) -> None:
        """Cast the shadow of another mesh, which is grabbed, or with None that of the parent's."""
        if mesh is not None:
            live(mesh, IMesh, "mesh").grab()
        old, self._mesh = self._mesh, mesh
        release(old)

    def updateShadowVolumes(self) -> None:
        """Fit the volumes to the pose and the driver's lights, if anything has moved. Drawing does this."""
        world = self._store.world_of(self._row)
        sources = self._sources((world[3], world[7], world[11]))
        if sources:
            self._follow_shape()
        setting = self._shape, world, sources, self._infinity
        if setting == self._setting:
            return
        self._setting, matrix = setting, np.reshape(world, (3, 4))
        points, indices = [np.zeros((0, 3))], [np.zeros(0, np.uint32)]
        if sources and self._hull:
            with np.errstate(all="ignore"):
                placed, mirrored = (
                    self._points @ matrix[:, :3].T + matrix[:, 3],
                    np.linalg.det(matrix[:, :3]) < 0,
                )
                length = self._infinity * np.linalg.norm(matrix[:, :3], axis=0).max(initial=1.0)
                for source in sources:
                    corners, faces = self._hull.volume(placed, np.array(source), length, mirrored)
                    indices.append(faces + sum(map(len, points)))
                    points.append(corners.astype(np.float32))
        arrays = vertices_at(np.concatenate(points)), np.concatenate(indices)
        self._volume = self._volume or Geometry(*arrays)
        self._volume.set_vertices(arrays[0])
        self._volume.set_indices(arrays[1])

    def render(self) -> None:
        """Count the volumes into the stencil buffer. The scene darkens them all when the pass ends."""
        self.updateShadowVolumes()
        if self._volume:
            count_volume(self._manager.getVideoDriver()._renderer, self._volume, UNMOVED, self._z_fail)

    def _passes(self) -> tuple[E_SCENE_NODE_RENDER_PASS]:
        return (ESNRP_SHADOW,)

    def _sources(self, origin: tuple[float, float, float]) -> list[Source]:
        environment = self._manager.getVideoDriver()._renderer.environment
        mapped = {each.light for each in environment.shadows.maps} if environment.shadows else ()
        sources: list[Source] = []
        for index, light in enumerate(environment.lights):
            if not light.casts_shadows or index in mapped:
                continue
            if light.kind == ELT_DIRECTIONAL:
                x, y, z = light.direction
                sources.append((-x, -y, -z, 0.0))
            elif math.dist(light.position, origin) <= 2 * abs(light.radius):
                sources.append((*light.position, 1.0))
        return sources

    def _follow_shape(self) -> None:
        parent: Any = self._parent
        mesh, arrays = self._mesh or getattr(parent, "_mesh", None), None
        if hasattr(parent, "_frame_mesh") and mesh is parent._mesh:  # An animated node, in its pose.
            mesh, shape, arrays = parent._frame_mesh(), parent._shape(), parent._arrays
        else:
            shape = [(each, each.vertex_version, each.index_version) for each in _geometries(mesh)]
        if shape == self._shape:
            return
        pairs = arrays() if arrays else ((each.vertices, each.indices) for each in _geometries(mesh))
        points, triangles = _joined(mesh, pairs)
        if not (self._hull and self._hull.fits(triangles, points)):
            self._hull = Hull(triangles, points)
        self._shape, self._points = shape, self._hull.welded(points)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._hull = self._volume = self._shape = self._setting = None
        if self._mesh is not None:
            self._mesh.grab()

    def _free(self) -> None:
        IShadowVolumeSceneNode.setShadowMesh(self, None)
        if self._volume:
            self._volume.release()
        self._hull = self._volume = self._shape = self._setting = None
        super()._free()


def _geometries(mesh: IMesh | None) -> list[Geometry]:
    return mesh._geometries(False) if mesh else []


def _joined(mesh: IMesh | None, arrays: Iterable[tuple[Records, Indices]]) -> tuple[Array, Array]:
    """Return the points and the triangles of a mesh's buffers, given each one's arrays."""
    points: list[Array] = [np.zeros((0, 3))]
    triangles: list[Array] = [np.zeros((0, 3), np.intp)]
    for buffer, (vertices, indices) in zip(mesh._buffers if mesh else (), arrays, strict=True):
        if len(buffer._triangles()):
            triangles.append(indices[: len(indices) // 3 * 3].reshape(-1, 3) + sum(map(len, points)))
            points.append(vertices["Pos"])
    return np.concatenate(points), np.concatenate(triangles)
