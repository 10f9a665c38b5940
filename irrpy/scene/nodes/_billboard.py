"""`IBillboardSceneNode`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._coerce import SizeLike, Vector3Like, as_out, as_xy
from irrpy.core._dimension import dimension2df
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.scene._billboards import cards_of
from irrpy.scene._cards import draw_cards
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNT_BILLBOARD
from irrpy.scene._kernels import billboards
from irrpy.scene._layout import BILLBOARD, BILLBOARD_NOTES, PYTHON_REGISTERS
from irrpy.scene._looks import BillboardLook
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._dressed import DressedSceneNode, materials_attribute
from irrpy.scene.nodes._figure import as_extent
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_ONLY_ROW = np.zeros(1, np.int32)


def _edge(name: str, place: int) -> Attribute[float]:
    def write(node: IBillboardSceneNode, value: float) -> None:
        edges = list(node._edges)
        edges[place] = value
        if name == "width" and node._edges[1] == node._edges[2]:  # A rectangle stays one.
            edges[2] = value
        node.setSize(*edges)

    return Attribute(10.0, get=lambda node: node._edges[place], set=write, name=name)


def _color(name: str, place: int) -> Attribute[SColor]:
    def write(node: IBillboardSceneNode, value: SColor) -> None:
        node.setColor(*((value, node._colors[1]) if place == 0 else (node._colors[0], value)))

    return Attribute(SColor(WHITE), get=lambda node: SColor(node._colors[place]), set=write, name=name)


@stock("billBoard")
class IBillboardSceneNode(DressedSceneNode):
    """A quad that always faces the camera. The node's rotation and scale do not change it."""

    _type = ESNT_BILLBOARD
    _stock_traits = ISceneNode._stock_traits | BILLBOARD
    _materials = (DEFAULT_MATERIAL,)
    _can_cast = False  # It would turn to face the light.
    _look: BillboardLook
    _attributes = declare(
        _edge("height", 0),
        _edge("width", 1),
        Attribute(
            None,
            float | None,
            doc="None for that of the bottom edge.",
            get=lambda node: None if node._edges[1] == node._edges[2] else node._edges[2],
            set=lambda node, top: node.setSize(*node._edges[:2], node._edges[1] if top is None else top),
            name="topEdgeWidth",
        ),
        _color("topColor", 0),
        _color("bottomColor", 1),
        materials_attribute(_materials),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        size: SizeLike = (10.0, 10.0),
        colorTop: ColorLike = WHITE,
        colorBottom: ColorLike = WHITE,
    ) -> None:
        self._edges = _edges_of(size)
        self._colors = as_argb(colorTop, "colorTop"), as_argb(colorBottom, "colorBottom")
        super().__init__(parent, mgr, id, position)
        self._set_material(0, self._materials[0])

    def getSize(self) -> dimension2df:
        """Return the width of the bottom edge, and the height."""
        return dimension2df(self._edges[1], self._edges[0])

    def getTopEdgeWidth(self) -> float:
        """Return the width of the top edge."""
        return self._edges[2]

    def setSize(
        self, size: SizeLike | float, bottomEdgeWidth: float | None = None, topEdgeWidth: float | None = None
    ) -> None:
        """Set a (width, height). Or with three numbers, set the height and the widths of the two edges."""
        if bottomEdgeWidth is None and topEdgeWidth is None:
            self._edges = _edges_of(size)
        else:
            self._edges = (
                as_extent(size, "the height"),
                as_extent(bottomEdgeWidth, "bottomEdgeWidth"),
                as_extent(topEdgeWidth, "topEdgeWidth"),
            )
        self._publish()

    def getColor(
        self, topColor: SColor | None = None, bottomColor: SColor | None = None
    ) -> tuple[SColor, SColor]:
        """Return the colours of the top and the bottom edge. Those that are given are filled in too."""
        top, bottom = self._colors
        if topColor is not None:
            as_out(topColor, SColor, "topColor").color = top
        if bottomColor is not None:
            as_out(bottomColor, SColor, "bottomColor").color = bottom
        return SColor(top), SColor(bottom)

    def setColor(self, topColor: ColorLike, bottomColor: ColorLike | None = None) -> None:
        """Set the colour of all the vertices, or of the top and the bottom ones."""
        top = as_argb(topColor, "topColor")
        self._colors = top, top if bottomColor is None else as_argb(bottomColor, "bottomColor")
        self._publish()

    def getBoundingBox(self) -> aabbox3df:
        """Return the cube that rays pick it by, as in Irrlicht: its side is a third of width plus height."""
        half = (abs(self._edges[0]) + abs(self._edges[1])) / 6
        return aabbox3df(-half, -half, -half, half, half, half)

    def render(self) -> None:
        """Draw the node by itself."""
        driver, store = self._manager.getVideoDriver(), self._store
        notes = np.empty((1, BILLBOARD_NOTES), np.float32)
        billboards.note(np.array(store.world_of(self._row)), store.figures.array[self._row], notes[0])
        draw_cards(driver, self._materials[0], *cards_of(driver, notes, _ONLY_ROW))

    def _radius(self) -> float:
        height, bottom, top = self._edges
        return math.hypot(height, max(abs(bottom), abs(top))) / 2

    def _culling_box(self) -> tuple[float, ...] | None:
        """The bounding box holds only the middle of what is drawn."""
        if type(self).getBoundingBox is not IBillboardSceneNode.getBoundingBox:
            return super()._culling_box()
        world = self._store.world_of(self._row)
        scales = [math.hypot(*world[axis:12:4]) for axis in range(3)]
        return (*ZERO, *(self._radius() / scale for scale in scales)) if all(scales) else None

    def _set_material(self, index: int, material: MaterialState) -> None:
        """Tell the kernels what to draw: nothing, if Python draws the node."""
        self._manager._owner.check()
        look = self._look = self._store.looks.of_billboard(material)
        self._materials = look.materials
        self._store.set_look(self._row, 0 if self._hook_traits & PYTHON_REGISTERS else look.index)
        self._publish()

    def _publish(self) -> None:
        height, bottom, top = self._edges
        self._store.figures.write(
            self._row, bottom / 2, height / 2, top / 2, self._radius(), 0.0, *self._colors, self._look.index
        )

    def _move_to(self, manager: ISceneManager) -> None:
        super()._move_to(manager)
        self._set_material(0, self._materials[0])

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._set_material(0, self._materials[0])

    def _free(self) -> None:
        super()._free()
        del self._look


def _edges_of(size: object) -> tuple[float, float, float]:
    """Return the height, and the widths of the bottom and the top."""
    width, height = as_xy(size, "size")
    return as_extent(height, "the height"), as_extent(width, "the width"), width
