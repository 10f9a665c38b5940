"""The octree node."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from irrpy.scene._cells import Cells
from irrpy.scene._enums import ESNT_OCTREE
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene._queue import frustum_planes
from irrpy.scene.nodes._mesh import IMeshSceneNode
from irrpy.video._renderer import instance

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

# Irrlicht's programs ask for leaves of a thousand triangles, to spare a tree walk. A list can be finer.
_LARGEST_CELL = 32


class OctreeSceneNode(IMeshSceneNode):
    """Shows a large mesh, and draws only its parts that are in view."""

    _type = ESNT_OCTREE
    _stock_traits = IMeshSceneNode._stock_traits | PYTHON_REGISTERS
    _cells: Cells | None = None

    def __init__(
        self, mesh: IMesh | None, parent: ISceneNode, mgr: ISceneManager, id: int, cell_size: int
    ) -> None:
        self._cell_size = min(max(cell_size, 1), _LARGEST_CELL)
        super().__init__(mesh, parent, mgr, id)

    def render(self) -> None:
        if self._cells is None:
            return
        driver = self._manager.getVideoDriver()
        renderer, geometry = driver._renderer, self._cells.geometry
        starts = self._cells.cull(frustum_planes(renderer.environment), self._store.world_of(self._row))
        placed = functools.cache(functools.partial(instance, self.getAbsoluteTransformation()._m))
        for index, _, material in self._parts_in_pass():
            first, count = starts[index], starts[index + 1] - starts[index]
            if count:
                state = driver._immediate.state_for(material)
                renderer.draw(state, geometry, placed(material.colors), first=first, count=count)

    def _show(self, mesh: IMesh | None) -> None:
        super()._show(mesh)
        if self._cells:
            self._cells.geometry.release()
        self._cells = Cells(mesh, self._cell_size) if mesh else None
