"""`ITerrainSceneNode`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._arrays import Indices, Ints, Records
from irrpy.core._checks import as_bool, as_finite, as_index, as_member, as_whole
from irrpy.core._coerce import Vector3Like, as_xyz
from irrpy.core._reference import live
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import EAC_OFF, ESNT_TERRAIN
from irrpy.scene._holding import release
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.terrain._buffer import TerrainBuffer
from irrpy.scene.terrain._detail import HIDDEN, MOST_LEVELS, Detail
from irrpy.scene.terrain._enums import E_TERRAIN_PATCH_SIZE, ETPS_17
from irrpy.scene.terrain._ground import TerrainGround
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Environment

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_MAX_LOD = stored("maxLOD", "_max_lod", 5, minimum=1)


def _as_amount(value: float, name: str) -> float:
    if (amount := as_finite(value, name)) < 0:
        raise ValueError(f"{name} cannot be negative, and it is {amount}")
    return amount


def _refill(given: list[int], name: str, values: Indices | Ints) -> int:
    if not isinstance(given, list):
        raise TypeError(f"{name} must be a list to fill, not {type(given).__name__}")
    given[:] = values.tolist()
    return len(given)


@stock("terrain")
class ITerrainSceneNode(TerrainGround):
    """Ground from a height map, with a vertex for each unit of X and Z, which the node's scale spreads out.

    It is drawn in square patches. One that is further from the active camera has a higher level of detail
    (LOD), and each level has a quarter of the triangles of the one before.
    """

    _type = ESNT_TERRAIN
    _culling = EAC_OFF
    _distances: tuple[float | None, ...] = ()
    _movement, _turning, _updates_selector = 10.0, 1.0, False
    _chosen: Detail | None = None
    _geometry: Geometry | None = None
    _drawn: tuple[Ints, Ints] | None = None  # The levels and the patches that the geometry has.
    _mesh: IMesh | None = None
    _render_buffer: TerrainBuffer | None = None
    _attributes = declare(
        UNCULLED,
        _MAX_LOD,
        stored("lodDistances", "_distances", (), tuple[float | None, ...]),
        accessed("cameraMovementDelta", 10.0, get="_movement"),
        accessed("cameraRotationDelta", 1.0, get="_turning"),
        accessed("dynamicSelectorUpdate", False, get="_updates_selector"),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        maxLOD: int = 5,
        patchSize: E_TERRAIN_PATCH_SIZE = ETPS_17,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> None:
        self._max_lod = _MAX_LOD._checked(maxLOD)
        self._patch_size = as_member(patchSize, E_TERRAIN_PATCH_SIZE, "patchSize")
        super().__init__(parent, mgr, id, position, rotation, scale)

    def render(self) -> None:
        """Draw the patches that the driver's view holds, at the levels that suit the active camera."""
        driver, vertices = self._manager.getVideoDriver(), self._vertices()
        material, detail = self._materials[0], self._detail()
        # Near patches go first, so that the depth test spares the shading of what they hide.
        levels, patches = detail.levels, detail.patches_in(driver._renderer.environment)
        if material.is_transparent:
            patches = patches[::-1].copy()
        geometry = self._geometry = self._geometry or Geometry(vertices, np.zeros(0, np.uint32))
        if geometry.vertices is not vertices:
            geometry.set_vertices(vertices)
        if self._drawn is None or self._drawn[0] is not levels or not np.array_equal(self._drawn[1], patches):
            self._drawn = levels, patches
            geometry.set_indices(self._relief().indices(levels, patches))
        immediate = driver._immediate
        immediate.world = self.getAbsoluteTransformation()._m
        # A terrain is nearly always scaled, which would shorten its normals and darken it.
        immediate.material = material._replace(normalize=True)
        immediate.draw(geometry)

    def getMesh(self) -> IMesh:
        """Return the terrain at full detail. It follows what is written to the vertices, at `setDirty()`."""
        if self._mesh is None or not self._mesh._references:
            self._mesh = IMesh([self._new_buffer(self._relief().indices(0))])
        return self._mesh

    def getRenderBuffer(self) -> IMeshBuffer:
        """Return the vertices as `getMesh` does, with the indices that the active camera would draw now."""
        indices = self._indices_in_view()
        if self._render_buffer is None:
            self._render_buffer = self._new_buffer(indices)
        self._render_buffer._follow(self._vertices(), indices)
        return self._render_buffer

    def getIndexCount(self) -> int:
        """Return the number of indices that the active camera would draw now."""
        return len(self._indices_in_view())

    def getMeshBufferForLOD(self, mb: IMeshBuffer, LOD: int = 0) -> None:
        """Fill a buffer with all the vertices, and the triangles of the whole terrain at one level."""
        live(mb, IMeshBuffer, "mb").setGeometry(self._vertices(), self._relief().indices(self._level(LOD)))

    def getIndicesForPatch(self, indices: list[int], patchX: int, patchZ: int, LOD: int = 0) -> int:
        """Fill a list with a patch's triangles at a level, or for -1 as they are drawn. Return its length."""
        patch = np.array([self._patch(patchX, patchZ)], np.int32)
        levels = self._detail().levels if as_whole(LOD, "LOD") == -1 else self._level(LOD)
        return _refill(indices, "indices", self._relief().indices(levels, patch))

    def getCurrentLODOfPatches(self, LODs: list[int]) -> int:
        """Fill a list with each patch's level, along Z first, and -1 for out of view. Return its length."""
        detail = self._detail()
        levels, seen = detail.levels.ravel(), detail.patches_in(self._lens())
        shown = np.full_like(levels, HIDDEN)
        shown[seen] = levels[seen]
        return _refill(LODs, "LODs", shown)

    def setLODOfPatch(self, patchX: int, patchZ: int, LOD: int = 0) -> None:
        """Give a patch a level, or hide it with -1, until the levels are next chosen."""
        patch = self._patch(patchX, patchZ)
        self._detail().set_level(patch, HIDDEN if as_whole(LOD, "LOD") == HIDDEN else self._level(LOD))

    def overrideLODDistance(self, LOD: int, newDistance: float) -> bool:
        """Begin a level at a distance in the world, whatever the scale. Return whether the level exists."""
        level, distance = as_whole(LOD, "LOD"), _as_amount(newDistance, "newDistance")
        if not 0 <= level < self._level_count():
            return False
        distances = [*self._distances, *[None] * (level + 1 - len(self._distances))]
        distances[level] = distance
        self._distances = tuple(distances)
        return True

    def setCameraMovementDelta(self, delta: float) -> None:
        """Set how far the camera may move before the levels are chosen again. It is 10 at first."""
        self._movement = _as_amount(delta, "delta")

    def setCameraRotationDelta(self, delta: float) -> None:
        """Set how many degrees the camera may turn before the levels are chosen again. It is 1 at first."""
        self._turning = _as_amount(delta, "delta")

    def setDynamicSelectorUpdate(self, bVal: bool) -> None:
        """With True, the terrain's selectors have each patch at the level that it is drawn at."""
        self._updates_selector = as_bool(bVal, "bVal")

    def _level_count(self) -> int:
        return min(self._max_lod, self._patch_size.bit_length() - 1)

    def _level(self, level: int) -> int:
        return as_index(level, self._level_count(), "LOD")

    def _detail(self) -> Detail:
        """Return the levels for the active camera, whichever view is being drawn."""
        camera, viewpoint, chosen = self._manager._camera, None, self._chosen
        if camera is not None:
            eye = camera.getAbsolutePosition()
            viewpoint = as_xyz(eye, "the eye"), as_xyz((camera.getTarget() - eye).normalize(), "the target")
        distances = (self._distances + (None,) * MOST_LEVELS)[: self._level_count()]
        basis = self._relief(), self.getAbsoluteTransformation()._m, distances
        if (
            chosen is None
            or chosen.basis != basis
            or not chosen.suits(viewpoint, self._movement, self._turning)
        ):
            chosen = self._chosen = Detail(*basis, viewpoint)
        return chosen

    def _lens(self) -> Environment | None:
        camera = self._manager._camera
        return Environment(camera.getViewMatrix()._m, camera.getProjectionMatrix()._m) if camera else None

    def _indices_in_view(self) -> Indices:
        detail = self._detail()
        return self._relief().indices(detail.levels, detail.patches_in(self._lens()))

    def _shown_buffers(self) -> Iterable[tuple[Records, Indices]]:
        used, indices = np.unique(self._indices_in_view(), return_inverse=True)
        return [(self._vertices()[used], indices.astype(np.uint32))]

    def _new_buffer(self, indices: Indices) -> TerrainBuffer:
        self._buffers = (*self._buffers, TerrainBuffer(self, indices))
        return self._buffers[-1]

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._chosen = self._geometry = self._drawn = self._mesh = self._render_buffer = None
        self._buffers = ()

    def _free(self) -> None:
        if self._geometry is not None:
            self._geometry.release()
        for held in (self._mesh, *self._buffers):
            release(held)
        self._chosen = self._geometry = self._drawn = self._mesh = self._render_buffer = None
        self._buffers, self._height_map, self._made_relief, self._made_vertices = (), None, None, None
        super()._free()
