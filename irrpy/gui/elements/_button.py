"""The button."""

from __future__ import annotations

from typing import Any, NamedTuple

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike, as_rect
from irrpy.core._gui_event_enums import EGET_BUTTON_CLICKED
from irrpy.gui._arguments import exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_BUTTON
from irrpy.gui._placement import Edges, Size, centre_of, shifted, size_of
from irrpy.gui._skin_enums import (
    EGDF_BUTTON,
    EGDS_BUTTON_PRESSED_IMAGE_OFFSET_X,
    EGDS_BUTTON_PRESSED_IMAGE_OFFSET_Y,
    EGDS_BUTTON_PRESSED_TEXT_OFFSET_X,
    EGDS_BUTTON_PRESSED_TEXT_OFFSET_Y,
)
from irrpy.gui.elements._button_sprites import ButtonSprites
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.video._texture import ITexture

DIMMED = 0x60FFFFFF
_GAP, _MARGIN = 5, 8
_Source = tuple[int, int, int, int] | None


class _Picture(NamedTuple):
    texture: ITexture
    source: Edges


def _picture_attributes(name: str, field: str, setter: str) -> tuple[Attribute[Any], ...]:
    """Declare a texture, and after it the part of it that shows."""

    def texture_of(button: IGUIButton) -> ITexture | None:
        return getattr(getattr(button, field), "texture", None)

    def show(button: IGUIButton, texture: ITexture | None, source: _Source = None) -> None:
        getattr(button, setter)(texture, source)

    return (
        Attribute(None, ITexture, name=name, get=texture_of, set=show),
        Attribute(
            None,
            _Source,
            name=f"{name}Rect",
            get=lambda button: getattr(getattr(button, field), "source", None),
            set=lambda button, source: show(button, texture_of(button), source),
        ),
    )


@stock("button")
class IGUIButton(ButtonSprites):
    """Reports `EGET_BUTTON_CLICKED` when the left mouse button, Space or Return comes up on it.

    Moving the pointer off it, pressing Escape or losing the focus calls a click off.
    """

    _kind = EGUIET_BUTTON
    _skin_font = EGDF_BUTTON
    _pressed = _push_button = _scale_image = _use_alpha = False
    _border = True
    _is_flat = False  # As in a tool bar.
    _image: _Picture | None = None
    _pressed_image: _Picture | None = None
    _attributes = declare(
        accessed("pushButton", False, get="isPushButton", set="setIsPushButton"),
        accessed("pressed", False, get="_pressed"),
        *_picture_attributes("image", "_image", "setImage"),
        *_picture_attributes("pressedImage", "_pressed_image", "setPressedImage"),
        accessed("scaleImage", False, get="isScalingImage"),
        accessed("useAlphaChannel", False, get="isAlphaChannelUsed"),
        accessed("drawBorder", True, get="isDrawingBorder"),
    )

    def isPressed(self) -> bool:
        """Return whether a push button is switched on, or a plain one is being held down."""
        return self._pressed or (self._would_click and not self._push_button)

    def setPressed(self, pressed: bool = True) -> None:
        """Put the button down or up, without reporting a click."""
        self._pressed = as_bool(pressed, "pressed")

    def setIsPushButton(self, isPushButton: bool = True) -> None:
        """Make each click switch the button on or off."""
        self._push_button = as_bool(isPushButton, "isPushButton")

    def isPushButton(self) -> bool:
        """Return whether each click switches the button on or off."""
        return self._push_button

    def setImage(self, image: ITexture | None = None, pos: RectLike | None = None) -> None:
        """Show a texture, or the part `pos` of it, in the middle of the button."""
        self._image = _replace(self._image, image, pos)
        self._content_changed()

    def setPressedImage(self, image: ITexture | None = None, pos: RectLike | None = None) -> None:
        """Show another texture, or the part `pos` of it, while the button is down."""
        self._pressed_image = _replace(self._pressed_image, image, pos)

    def setScaleImage(self, scaleImage: bool = True) -> None:
        """Stretch the images over the whole button."""
        self._scale_image = as_bool(scaleImage, "scaleImage")
        self._content_changed()

    def isScalingImage(self) -> bool:
        """Return whether the images are stretched over the whole button."""
        return self._scale_image

    def setUseAlphaChannel(self, useAlphaChannel: bool = True) -> None:
        """Blend the images by their alpha."""
        self._use_alpha = as_bool(useAlphaChannel, "useAlphaChannel")

    def isAlphaChannelUsed(self) -> bool:
        """Return whether the images are blended by their alpha."""
        return self._use_alpha

    def setDrawBorder(self, border: bool = True) -> None:
        """Draw the skin's pane, or only the image and the caption."""
        self._border = as_bool(border, "border")

    def isDrawingBorder(self) -> bool:
        """Return whether the skin's pane is drawn."""
        return self._border

    def _click(self) -> None:
        self._pressed = self._push_button and not self._pressed
        self._report(EGET_BUTTON_CLICKED)

    def _figure_size(self) -> Size:
        """Return the room that the image and the sprites take."""
        sizes = [(0, 0), *self._sprite_sizes()]
        if self._image and not self._scale_image:
            sizes.append(size_of(self._image.source))
        return max(width for width, _ in sizes), max(height for _, height in sizes)

    def _lead(self) -> int:
        """Return the room before the caption. In a rectangle from the program, all is centred instead."""
        width = self._figure_size()[0] if self.getText() and self._placement.asked_size is None else 0
        return width and width + self._skin._px(_GAP)

    def _measure(self) -> Size:
        skin, font = self._skin, self._font()
        padding, text = skin._control_height(font), font.getDimension(self.getText())
        (width, height), margin = self._figure_size(), skin._px(_MARGIN)
        return (
            max(self._lead() + text.Width + padding, width + margin),
            max(text.Height + padding - font._line_step(), height + margin),
        )

    def _paint(self, painter: Painter) -> None:
        skin, down = self._skin, self._pressed or self._would_click
        if self._border and self._is_flat:
            skin._style.flat_button(self._absolute, self._is_hot(), down)
            if self._has_focus_within():
                skin._style.focus_mark(self._absolute)
        elif self._border:
            pane = skin.draw3DButtonPanePressed if down else skin.draw3DButtonPaneStandard
            pane(self, self._absolute, self._clip)
        figure = box = self._absolute
        if lead := self._lead():
            left, top, right, bottom = box
            width = self._font().getDimension(self.getText()).Width
            x = max((left + right - lead - width) // 2, left) + lead
            figure, box = (x - lead, top, x - skin._px(_GAP), bottom), (x, top, x + width, bottom)
        self._paint_image(painter, self._absolute if self._scale_image else figure, down)
        self._paint_sprites(painter, centre_of(figure), down)
        if down:
            x, y = map(skin.getSize, (EGDS_BUTTON_PRESSED_TEXT_OFFSET_X, EGDS_BUTTON_PRESSED_TEXT_OFFSET_Y))
            box = shifted(box, x, y)
        self._font().draw(self.getText(), box, self._text_color(), True, True, self._clip)

    def _paint_image(self, painter: Painter, target: Edges, down: bool) -> None:
        picture = self._pressed_image if down and self._pressed_image else self._image
        if picture is None:
            return
        if not self._scale_image:
            (room_x, room_y), (width, height) = size_of(target), size_of(picture.source)
            x, y = target[0] + (room_x - width) // 2, target[1] + (room_y - height) // 2
            target = x, y, x + width, y + height
        if down and picture == self._image:
            skin = self._environment.getSkin()
            x, y = map(skin.getSize, (EGDS_BUTTON_PRESSED_IMAGE_OFFSET_X, EGDS_BUTTON_PRESSED_IMAGE_OFFSET_Y))
            target = shifted(target, x, y)
        tint = DIMMED if self._is_flat and not self._is_active() else 0xFFFFFFFF  # It has no pane to tell by.
        painter.image(picture.texture, target, picture.source, tint, self._use_alpha)

    def _free(self) -> None:
        self.setImage(None)
        self.setPressedImage(None)
        super()._free()


def _replace(old: _Picture | None, image: ITexture | None, pos: RectLike | None) -> _Picture | None:
    source = None if pos is None else as_rect(pos, "pos")
    texture = exchange(None if old is None else old.texture, image, ITexture, "image")
    if texture is None:
        return None
    size = texture.getOriginalSize()
    return _Picture(texture, source or (0, 0, size.Width, size.Height))
