"""What sprites, circles and rings share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_index
from irrpy.core._coerce import Vector3Like, as_float
from irrpy.core._reference import live
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNRP_TRANSPARENT
from irrpy.scene._kernels import figures
from irrpy.scene._layout import FIGURE, PYTHON_REGISTERS
from irrpy.scene._looks import FigureLook
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._materials import Edit
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._enums import ETS_WORLD
from irrpy.video._figures import FIGURE_MATERIAL, blending_bits, draw_figures
from irrpy.video._material import LiveMaterial, SMaterial, as_texture, material_of
from irrpy.video._material_state import WHITE, MaterialState
from irrpy.video._texture import ITexture
from irrpy.video.backends._figures import RECTANGLE
from irrpy.video.backends._state import INSTANCE_FLOATS

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

LARGEST = 1e30  # Well within single precision.
WHOLE_TEXTURE = (0, 0xFFFFFFFF)


def as_length(value: Any, name: str) -> float:
    """Accept a number that is neither negative nor too large to draw."""
    length = as_float(value, name)
    if not 0 <= length <= LARGEST:
        raise ValueError(f"{name} must be from 0 to {LARGEST}, not {length}; a negative scale mirrors a node")
    return length


def as_extent(value: Any, name: str) -> float:
    """Accept a number of either sign that is not too large to draw."""
    extent = as_float(value, name)
    if not abs(extent) <= LARGEST:
        raise ValueError(f"{name} must be from -{LARGEST} to {LARGEST}, not {extent}")
    return extent


class FigureSceneNode(ISceneNode):
    """A flat, unlit shape around the node's origin, in its XY plane. It shows from both sides."""

    _stock_traits = ISceneNode._stock_traits | FIGURE
    _draws = _has_box = True
    _look: FigureLook
    _half_size: tuple[float, float]
    _tiling = (1.0, 1.0)
    _hole = RECTANGLE
    _region = WHOLE_TEXTURE  # Its two corners, as an instance has them.
    _attributes = declare(
        accessed("color", SColor(WHITE)),
        accessed("texture", None, ITexture),
        Attribute(
            material_of(FIGURE_MATERIAL),
            doc="All of the material but its texture.",
            get=lambda node: material_of(node._look.material.with_texture(0, None)),
            set=lambda node, material: node._wear(material._state.with_texture(0, node.getTexture())),
            name="material",
        ),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int,
        position: Vector3Like,
        color: ColorLike,
        texture: ITexture | None,
    ) -> None:
        self._color, texture = as_argb(color, "color"), as_texture(texture, "texture")
        super().__init__(parent, mgr, id, position)
        self._show(self._store.looks.of_textured_figure(texture))
        self._publish()

    def getColor(self) -> SColor:
        """Return the tint."""
        return SColor(self._color)

    def setColor(self, color: ColorLike) -> None:
        """Set the tint, which multiplies the texture. Its alpha fades the node."""
        self._color = as_argb(color, "color")
        self._publish()

    def getTexture(self) -> ITexture | None:
        """Return the texture, which is that of the material's first layer, or None."""
        texture = self._look.material.layers[0].texture
        return texture if texture is not None and texture._references else None

    def setTexture(self, texture: ITexture | None) -> None:
        """Show a texture, or with None the plain tint."""
        self._wear(self._look.material.with_texture(0, as_texture(texture, "texture")))

    def getMaterialCount(self) -> int:
        """Return 1."""
        return 1

    def getMaterial(self, num: int) -> SMaterial:
        """Return the live material. Its lighting, colours, fog and texture matrix have no effect here."""
        as_index(num, 1, "material")
        return LiveMaterial(
            lambda: live(self, FigureSceneNode, "node")._look.material,
            lambda material: live(self, FigureSceneNode, "node")._wear(material),
        )

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the shape, which has no depth."""
        x, y = self._half_size
        return aabbox3df(-x, -y, 0.0, x, y, 0.0)

    def render(self) -> None:
        """Draw the node by itself."""
        driver, store, look = self._manager.getVideoDriver(), self._store, self._look
        driver.setTransform(ETS_WORLD, self.getAbsoluteTransformation())
        instance = np.empty((1, INSTANCE_FLOATS), np.float32)
        figures.shape(instance[0], np.array(store.world_of(self._row)), store.figures.array[self._row])
        instance.view(np.uint32)[0, -1] = blending_bits(look.material) | len(look.batch.state.textures)
        draw_figures(driver._renderer, [look.batch.state_in(driver._immediate)], instance)

    def _passes(self) -> tuple[E_SCENE_NODE_RENDER_PASS]:
        return (ESNRP_TRANSPARENT,)

    def _edit_materials(self, edit: Edit, which: object, value: object) -> None:
        self._wear(edit(self._look.material, which, value))

    def _wear(self, material: MaterialState) -> None:
        self._manager._owner.check()
        self._show(self._store.looks.of_figure(material))

    def _show(self, look: FigureLook) -> None:
        """Tell the kernels what to draw: nothing, if Python draws the node."""
        self._look = look
        self._store.set_look(self._row, 0 if self._hook_traits & PYTHON_REGISTERS else look.index)

    def _publish(self) -> None:
        """Write what travels with the node's instance."""
        self._store.figures.write(
            self._row, *self._half_size, *self._tiling, self._hole, self._color, *self._region
        )

    def _settle(self) -> None:
        """Fill a new row, which may be in another scene."""
        look = self._look
        self._publish()
        self._show(look if look._looks is self._store.looks else self._store.looks.of_figure(look.material))

    def _move_to(self, manager: ISceneManager) -> None:
        super()._move_to(manager)
        self._settle()

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._settle()

    def _free(self) -> None:
        super()._free()
        del self._look
