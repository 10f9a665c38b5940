"""`ISpriteSceneNode`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._coerce import RectLike, SizeLike, Vector2Like, Vector3Like, as_rect, as_xy
from irrpy.core._dimension import dimension2df
from irrpy.core._rect import recti
from irrpy.core._vector2d import vector2df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._enums import ESNT_SPRITE
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._figure import LARGEST, WHOLE_TEXTURE, FigureSceneNode, as_length
from irrpy.video._color import ColorLike
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture
from irrpy.video.backends._figures import LAST_TEXEL

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


def _half_of(size: SizeLike) -> tuple[float, float]:
    width, height = as_xy(size, "size")
    return as_length(width, "the width") / 2, as_length(height, "the height") / 2


@stock("sprite")
class ISpriteSceneNode(FigureSceneNode):
    """A rectangle around the node's origin, which shows a texture, a region of one, or a plain colour."""

    _type = ESNT_SPRITE
    _attributes = declare(
        accessed("size", (1.0, 1.0), dimension2df, minimum=0),
        accessed("region", None, recti | None),
        accessed("tiling", (1.0, 1.0), vector2df, minimum=0),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        texture: ITexture | None = None,
        size: SizeLike = (1.0, 1.0),
        color: ColorLike = WHITE,
    ) -> None:
        self._half_size = _half_of(size)
        super().__init__(parent, mgr, id, position, color, texture)

    def getSize(self) -> dimension2df:
        """Return the width and the height."""
        return dimension2df(2 * self._half_size[0], 2 * self._half_size[1])

    def setSize(self, size: SizeLike) -> None:
        """Set the width and the height. Unlike a scale, this leaves the children as they are."""
        self._half_size = _half_of(size)
        self._publish()

    def getRegion(self) -> recti | None:
        """Return the part of the texture that is shown, or None for all of it."""
        if self._region == WHOLE_TEXTURE:
            return None
        low, high = self._region
        return recti(low & LAST_TEXEL, low >> 16, high & LAST_TEXEL, high >> 16)

    def setRegion(self, region: RectLike | None) -> None:
        """Show the texels in (left, top, right, bottom), or with None all. It outlasts `setTexture`."""
        if region is None:
            self._region = WHOLE_TEXTURE
        else:
            left, top, right, bottom = as_rect(region, "region")
            if not (0 <= left < right <= LAST_TEXEL and 0 <= top < bottom <= LAST_TEXEL):
                raise ValueError(
                    f"region must be (left, top, right, bottom) in texels from 0 to {LAST_TEXEL}, and not "
                    f"empty: {(left, top, right, bottom)} is not"
                )
            self._region = left | top << 16, right | bottom << 16
        self._publish()

    def getTiling(self) -> vector2df:
        """Return how many times the picture fits across and down."""
        return vector2df(*self._tiling)

    def setTiling(self, tiling: Vector2Like) -> None:
        """Repeat the texture or its region so many times across and down, from the upper left corner."""
        across, down = as_xy(tiling, "tiling")
        if not (0 < across <= LARGEST and 0 < down <= LARGEST):
            raise ValueError(f"tiling must be two finite numbers above 0, not {(across, down)}")
        self._tiling = across, down
        self._publish()
