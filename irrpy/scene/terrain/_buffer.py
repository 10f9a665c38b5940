"""The mesh buffers that a terrain gives out."""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING

from irrpy.core._arrays import Indices, Records
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene.terrain._ground import TerrainGround


class TerrainBuffer(IMeshBuffer):
    """Has a terrain's vertices and material, and passes changes to them on to the terrain."""

    def __init__(self, terrain: TerrainGround, indices: Indices) -> None:
        super().__init__()
        self._terrain, self._material = weakref.ref(terrain), terrain._materials[0]
        self._geometry, self._owns_geometry = Geometry(terrain._vertices(), indices), True

    def _follow(self, vertices: Records, indices: Indices | None = None) -> None:
        """Take the terrain's vertices, and other indices. An array that the program holds stays live."""
        if vertices is not self._geometry.vertices:
            self._geometry.set_vertices(vertices)
            self._measured_box = None
            if self._vertices is not None and self._vertices.shape == vertices.shape:
                self._vertices[:] = vertices
            else:
                self._vertices = None
        if indices is not None:
            self._geometry.set_indices(indices)
            self._indices = None
        self._changed()

    def _owner(self) -> TerrainGround | None:
        terrain = self._terrain()
        return terrain if terrain is not None and terrain._references else None

    def _apply(self, vertices: Records | None, indices: Indices | None) -> None:
        if vertices is None or (terrain := self._owner()) is None:
            super()._apply(vertices, indices)
            return
        try:
            terrain._take_vertices(vertices)
        except ValueError:
            self._vertices = self._indices = None
            raise
        super()._apply(None, indices)

    def _set_material(self, material: MaterialState) -> None:
        if (terrain := self._owner()) is None:
            super()._set_material(material)
        else:
            terrain._set_material(0, material)
