"""The button."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike, as_rect
from irrpy.core._event_enums import (
    EET_GUI_EVENT,
    EET_KEY_INPUT_EVENT,
    EET_MOUSE_INPUT_EVENT,
    EMIE_LMOUSE_DOUBLE_CLICK,
    EMIE_LMOUSE_LEFT_UP,
    EMIE_LMOUSE_PRESSED_DOWN,
    EMIE_LMOUSE_TRIPLE_CLICK,
    EMIE_MOUSE_MOVED,
)
from irrpy.core._events import SEvent
from irrpy.core._gui_event_enums import EGET_BUTTON_CLICKED, EGET_ELEMENT_FOCUS_LOST
from irrpy.core._keys import EKEY_CODE, KEY_ESCAPE, KEY_LBUTTON, KEY_RETURN, KEY_SPACE
from irrpy.core._vector2d import vector2di
from irrpy.gui._arguments import exchange
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_BUTTON
from irrpy.gui._placement import Edges, shifted, size_of
from irrpy.gui._skin_enums import (
    EGDF_BUTTON,
    EGDS_BUTTON_PRESSED_IMAGE_OFFSET_X,
    EGDS_BUTTON_PRESSED_IMAGE_OFFSET_Y,
    EGDS_BUTTON_PRESSED_TEXT_OFFSET_X,
    EGDS_BUTTON_PRESSED_TEXT_OFFSET_Y,
)
from irrpy.gui.elements._captioned import CaptionedElement
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment


class _Picture(NamedTuple):
    texture: ITexture
    source: Edges


class IGUIButton(CaptionedElement):
    """Reports `EGET_BUTTON_CLICKED` when the left mouse button, Space or Return comes up on it.

    Moving the pointer off it, pressing Escape or losing the focus calls a click off.
    """

    _skin_font = EGDF_BUTTON

    def __init__(
        self, environment: IGUIEnvironment, parent: IGUIElement | None, id: int, rectangle: RectLike
    ) -> None:
        super().__init__(EGUIET_BUTTON, environment, parent, id, rectangle)
        self._pressed = False
        self._push_button = False
        self._border = True
        self._scale_image = False
        self._use_alpha = False
        self._image: _Picture | None = None
        self._pressed_image: _Picture | None = None
        self._held_by: EKEY_CODE | None = None  # KEY_LBUTTON stands for the mouse
        self._would_click = False

    def OnEvent(self, event: SEvent) -> bool | None:
        """Follow the mouse and the keys."""
        if event.EventType == EET_MOUSE_INPUT_EVENT:
            return self._on_mouse(event)
        if event.EventType == EET_KEY_INPUT_EVENT:
            return self._on_key(event)
        news = event.GUIEvent
        if (
            event.EventType == EET_GUI_EVENT
            and news.EventType == EGET_ELEMENT_FOCUS_LOST
            and news.Caller is self
        ):
            self._let_go(click=False)
        return super().OnEvent(event)

    def draw(self) -> None:
        """Draw the pane, the image, the caption and the children."""
        if not self.isVisible():
            return
        skin = self._environment.getSkin()
        down = self._pressed or self._would_click
        if self._border:
            pane = skin.draw3DButtonPanePressed if down else skin.draw3DButtonPaneStandard
            pane(self, self._absolute, self._clip)
        self._draw_image(down)
        if self._text:
            box = self._absolute
            if down:
                x, y = map(
                    skin.getSize, (EGDS_BUTTON_PRESSED_TEXT_OFFSET_X, EGDS_BUTTON_PRESSED_TEXT_OFFSET_Y)
                )
                box = shifted(box, x, y)
            self.getActiveFont().draw(self._text, box, self._text_color(), True, True, self._clip)
        super().draw()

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

    def setPressedImage(self, image: ITexture | None = None, pos: RectLike | None = None) -> None:
        """Show another texture, or the part `pos` of it, while the button is down."""
        self._pressed_image = _replace(self._pressed_image, image, pos)

    def setScaleImage(self, scaleImage: bool = True) -> None:
        """Stretch the images over the whole button."""
        self._scale_image = as_bool(scaleImage, "scaleImage")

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

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        if mouse.Event == EMIE_LMOUSE_PRESSED_DOWN:
            self._held_by, self._would_click = KEY_LBUTTON, True
            return True
        if self._held_by == KEY_LBUTTON and mouse.Event in (EMIE_MOUSE_MOVED, EMIE_LMOUSE_LEFT_UP):
            self._would_click = self.isPointInside(vector2di(int(mouse.X), int(mouse.Y)))
            if mouse.Event == EMIE_LMOUSE_LEFT_UP:
                self._let_go(click=self._would_click and not event._forced)
            return True
        return mouse.Event in (EMIE_LMOUSE_DOUBLE_CLICK, EMIE_LMOUSE_TRIPLE_CLICK)

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if key.Key == KEY_ESCAPE and key.PressedDown and self._held_by is not None:
            self._let_go(click=False)
            return True
        if key.Key not in (KEY_SPACE, KEY_RETURN):
            return False
        if key.PressedDown and not key.AutoRepeat and self._held_by is None:
            self._held_by, self._would_click = key.Key, True
        elif not key.PressedDown and self._held_by == key.Key:
            self._let_go(click=not event._forced)
        return True

    def _let_go(self, click: bool) -> None:
        self._held_by, self._would_click = None, False
        if click:
            self._pressed = self._push_button and not self._pressed
            self._report(EGET_BUTTON_CLICKED)

    def _draw_image(self, down: bool) -> None:
        picture = self._pressed_image if down and self._pressed_image else self._image
        if picture is None:
            return
        target = self._absolute
        if not self._scale_image:
            (room_x, room_y), (width, height) = size_of(target), size_of(picture.source)
            x, y = target[0] + (room_x - width) // 2, target[1] + (room_y - height) // 2
            target = x, y, x + width, y + height
        if down and picture == self._image:
            skin = self._environment.getSkin()
            x, y = map(skin.getSize, (EGDS_BUTTON_PRESSED_IMAGE_OFFSET_X, EGDS_BUTTON_PRESSED_IMAGE_OFFSET_Y))
            target = shifted(target, x, y)
        driver = self._environment.getVideoDriver()
        driver.draw2DImage(picture.texture, target, picture.source, self._clip, None, self._use_alpha)

    def _free(self) -> None:
        super()._free()
        self.setImage(None)
        self.setPressedImage(None)


def _replace(old: _Picture | None, image: ITexture | None, pos: RectLike | None) -> _Picture | None:
    source = None if pos is None else as_rect(pos, "pos")
    texture = exchange(None if old is None else old.texture, image, ITexture, "image")
    if texture is None:
        return None
    size = texture.getOriginalSize()
    return _Picture(texture, source or (0, 0, size.Width, size.Height))
