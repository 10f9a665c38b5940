"""Pictures of one size, in rows on a texture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._coerce import RectLike, SizeLike, Vector2Like, as_point, as_rect, as_size
from irrpy.core._dimension import dimension2di
from irrpy.core._reference import IReferenceCounted, live
from irrpy.gui._arguments import exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import shifted
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment


class IGUIImageList(IReferenceCounted):
    """The images of a tree view, from `createImageList`. They are counted along each row, from the top."""

    def __init__(
        self, environment: IGUIEnvironment, texture: ITexture, imageSize: SizeLike, useAlphaChannel: bool
    ) -> None:
        self._environment, self._texture = environment, live(texture, ITexture, "texture")
        self._use_alpha = as_bool(useAlphaChannel, "useAlphaChannel")
        self._image_size = width, height = as_size(imageSize, "imageSize")
        if width < 1 or height < 1:
            raise ValueError(f"imageSize must be at least 1x1, not {width}x{height}")
        whole = texture.getOriginalSize()
        self._columns = whole.Width // width
        self._count = self._columns * (whole.Height // height)
        texture.grab()

    def getImageCount(self) -> int:
        """Return how many whole images the texture has."""
        return self._count

    def getImageSize(self) -> dimension2di:
        """Return the size of each image."""
        return dimension2di(*self._image_size)

    def draw(self, index: int, destPos: Vector2Like, clip: RectLike | None = None) -> None:
        """Draw an image from its upper left corner. An index that names none, such as -1, draws nothing."""
        painter = self._environment._painter
        with painter.clipped(None if clip is None else as_rect(clip, "clip")):
            self._paint(painter, as_whole(index, "index"), *as_point(destPos, "destPos"))

    def _paint(self, painter: Painter, index: int, x: int, y: int, color: int = WHITE) -> None:
        if 0 <= index < self._count:
            (row, column), (width, height) = divmod(index, self._columns), self._image_size
            cell = 0, 0, width, height
            source = shifted(cell, column * width, row * height)
            painter.image(self._texture, shifted(cell, x, y), source, color, self._use_alpha)

    def _free(self) -> None:
        exchange(self._texture, None, ITexture, "texture")
