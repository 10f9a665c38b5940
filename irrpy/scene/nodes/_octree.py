"""The octree node."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.io._registry import stock
from irrpy.scene._cells import Cells
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNRP_SOLID, ESNRP_TRANSPARENT, ESNT_OCTREE
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._looks import centre_and_half_size
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene._pieces import role_of
from irrpy.scene.nodes._mesh import IMeshSceneNode
from irrpy.video._renderer import UNMOVED, instance
from irrpy.video.backends._custom import Custom
from irrpy.video.backends._state import DrawState

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

# Irrlicht's programs ask for leaves of a thousand triangles, to spare a tree walk. A list can be finer.
_LARGEST_CELL = 16
_PASSES = (ESNRP_SOLID, ESNRP_TRANSPARENT)


@stock("octTree")
class OctreeSceneNode(IMeshSceneNode):
    """Shows a large mesh, and draws only its parts that are in view."""

    _type = ESNT_OCTREE
    _stock_traits = IMeshSceneNode._stock_traits | PYTHON_REGISTERS
    _cells: Cells | None = None
    _parts: list[tuple[E_SCENE_NODE_RENDER_PASS, DrawState, tuple[int, int, int, int]]]  # For each buffer.
    # What the draw states, and the choice of triangles, were last worked out for.
    _style: tuple[object, ...] = ()
    _view: tuple[object, ...] = ()

    def __init__(
        self, mesh: IMesh | None, parent: ISceneNode, mgr: ISceneManager, id: int, cell_size: int
    ) -> None:
        self._cell_size = min(max(cell_size, 1), _LARGEST_CELL)
        super().__init__(mesh, parent, mgr, id)

    def getBoundingBox(self) -> aabbox3df:
        if self._cells is None:
            return super().getBoundingBox()
        self._cells.update()
        return aabbox3df(*self._cells.box)

    def _culling_box(self) -> tuple[float, ...] | None:
        if self._cells is None or type(self).getBoundingBox is not OctreeSceneNode.getBoundingBox:
            return super()._culling_box()
        self._cells.update()
        return centre_and_half_size(self._cells.box)

    def render(self) -> None:
        if self._cells is None:
            return
        self._update_style()
        renderer, pieces = self._manager.getVideoDriver()._renderer, self._cells.pieces
        world = self.getAbsoluteTransformation()._m
        view = renderer.environment, renderer.viewport, renderer.target is None, world
        if view != self._view:  # Else this is the second pass of a frame, or nothing has moved.
            self._view, self._runs = view, pieces.choose(renderer, world, self._candidates, self._roles)
        current, placed, placed_colors = self._manager.getSceneNodeRenderPass(), UNMOVED, None
        for index, first, count in self._runs:
            which, state, colors = self._parts[index]
            if which == current or current not in _PASSES:
                if colors != placed_colors:  # The same array is not uploaded twice.
                    placed, placed_colors = instance(world, colors), colors
                renderer.draw(state, pieces.geometry, placed, first=first, count=count)
        for index, buffer in self._whole:
            which, state, colors = self._parts[index]
            if which == current or current not in _PASSES:
                renderer.draw(state, buffer._geometry, instance(world, colors), buffer._primitive)

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        self._update_style()
        return self._own_passes if self._cells else ()

    def _update_style(self) -> None:
        if self._cells is None:
            return
        self._cells.update()
        driver = self._manager.getVideoDriver()
        immediate = driver._immediate
        may_open = bool(immediate.override.flags)  # What is solid in this pass may be wires in its own.
        style = self._cells.revision, self._is_see_through, self._own_materials(), immediate.style, may_open
        if (style, self._cells.stamps()) == self._style:
            return
        materials = list(map(self._as_drawn, self._shown_materials()))
        tints = [material.colors for material in materials]
        states = self._cells.dress(driver._renderer, list(map(immediate.state_for, materials)), tints)
        self._style, self._view, self._parts, roles = (style, self._cells.stamps()), (), [], []
        for material, state in zip(materials, states, strict=True):
            self._parts.append((_PASSES[material.is_transparent], state, material.colors))
            for texels, _ in state.textures:  # Else each turn of the head would meet new ones, and stall.
                driver._renderer.backend.upload(texels)
            roles.append(role_of(state.raster, material.has_holes or may_open))
        self._roles, self._own_passes = np.array(roles, np.uint8), {which for which, _, _ in self._parts}
        self._leave_shaded_buffers_whole(self._cells)

    def _leave_shaded_buffers_whole(self, cells: Cells) -> None:
        """A program's own shader may put a triangle anywhere, or leave holes in it."""
        shaded = [at for at, (_, state, _) in enumerate(self._parts) if isinstance(state.shading, Custom)]
        buffers = self._mesh._buffers if self._mesh else []
        self._whole = sorted((dict(cells.uncut) | {at: buffers[at] for at in shaded}).items())
        self._candidates = cells.pieces.outside(shaded)

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(None, parent, parent._manager, -1, _LARGEST_CELL)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._cells = None  # They hold a view's choice of triangles, so each node needs its own.
        self._cut_into_cells()

    def _show(self, mesh: IMesh | None) -> None:
        super()._show(mesh)
        self._cut_into_cells()

    def _cut_into_cells(self) -> None:
        mesh = self._mesh
        if self._cells:
            self._cells.release()
        self._cells, self._style, self._parts = Cells(mesh, self._cell_size) if mesh else None, (), []
        self._view = ()
