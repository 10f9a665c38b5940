"""The image."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike, as_rect
from irrpy.core._rect import recti
from irrpy.gui._arguments import exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_IMAGE
from irrpy.gui._placement import Edges, Size, shifted, size_of
from irrpy.gui._skin_enums import EGDC_3D_DARK_SHADOW
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture


@stock("image")
class IGUIImage(Control):
    """A texture, shown as it is in each frame. Clicks go through it to whatever lies below."""

    _kind = EGUIET_IMAGE
    _passive = _use_alpha = True
    _scaled = False
    _color = WHITE
    _texture: ITexture | None = None
    _source: Edges = (0, 0, 0, 0)
    _attributes = declare(
        accessed("image", None, ITexture),
        accessed("sourceRect", recti(0, 0, 0, 0)),
        accessed("color", SColor(WHITE)),
        accessed("scaleImage", False, get="isImageScaled"),
        accessed("useAlphaChannel", True, get="isAlphaChannelUsed"),
    )

    def getImage(self) -> ITexture | None:
        """Return the texture."""
        return self._texture

    def setImage(self, image: ITexture | None) -> None:
        """Show a texture, and grab it. With None, the element is a dark rectangle."""
        self._texture = exchange(self._texture, image, ITexture, "image")
        self._content_changed()

    def getSourceRect(self) -> recti:
        """Return the rectangle given to `setSourceRect`."""
        return recti(*self._source)

    def setSourceRect(self, sourceRect: RectLike) -> None:
        """Show only these texels. An empty rectangle, as at first, stands for the whole texture."""
        if (source := as_rect(sourceRect, "sourceRect")) != self._source:
            self._source = source
            self._content_changed()

    def getColor(self) -> SColor:
        """Return the colour that the texture is multiplied by."""
        return SColor(self._color)

    def setColor(self, color: ColorLike) -> None:
        """Multiply the texture by a colour, alpha included."""
        self._color = as_argb(color, "color")

    def isImageScaled(self) -> bool:
        """Return whether the texture is stretched over the element."""
        return self._scaled

    def setScaleImage(self, scale: bool) -> None:
        """Stretch the texture over the element, or show it at its own size from the upper left corner."""
        self._scaled = as_bool(scale, "scale")

    def isAlphaChannelUsed(self) -> bool:
        """Return whether the texture is blended by its alpha."""
        return self._use_alpha

    def setUseAlphaChannel(self, use: bool) -> None:
        """Blend the texture by its alpha."""
        self._use_alpha = as_bool(use, "use")

    def _measure(self) -> Size:
        return super()._measure() if self._texture is None else size_of(self._part_of(self._texture))

    def _part_of(self, texture: ITexture) -> Edges:
        return self._source if min(size_of(self._source)) > 0 else (0, 0, *texture._original_size)

    def _paint(self, painter: Painter) -> None:
        if self._texture is None:
            self._skin.draw2DRectangle(self, self._skin._color(EGDC_3D_DARK_SHADOW), self._absolute)
            return
        source = self._part_of(self._texture)
        target = self._absolute if self._scaled else shifted((0, 0, *size_of(source)), *self._absolute[:2])
        painter.image(self._texture, target, source, self._color, self._use_alpha)

    def _free(self) -> None:
        self.setImage(None)
        super()._free()
