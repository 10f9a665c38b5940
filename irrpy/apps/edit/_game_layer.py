"""Keeping what a game does to the window apart from the editor's own."""

import contextlib
import copy
import enum
from collections.abc import Callable, Iterator
from typing import Any

import irrpy as irr
from irrpy import gui, video

KeyTaker = Callable[[irr.SEvent], bool]


def _restorer(skin: gui.IGUISkin) -> Callable[[], None]:
    """Return what makes a skin as it is now. A game changes the editor's, since there is only one."""
    scale = skin.getScale()
    settings: list[tuple[Callable[[Any], object], Callable[[Any, Any], None], type[enum.Enum]]] = [
        (skin.getFont, lambda which, font: skin.setFont(font, which), gui.EGUI_DEFAULT_FONT),
        (skin.getColor, skin.setColor, gui.EGUI_DEFAULT_COLOR),
        (skin.getSize, skin.setSize, gui.EGUI_DEFAULT_SIZE),
        (skin.getDefaultText, skin.setDefaultText, gui.EGUI_DEFAULT_TEXT),
    ]
    values = [
        (get, put, key, get(key)) for get, put, keys in settings for key in keys if "COUNT" not in key.name
    ]

    def restore() -> None:
        if skin.getScale() != scale:
            skin.setScale(scale)
        for get, put, key, value in values:
            if get(key) != value:
                put(key, value)

    return restore


def _textures_of(driver: video.IVideoDriver) -> list[video.ITexture]:
    return [driver.getTextureByIndex(at) for at in range(driver.getTextureCount())]


class GameLayer:
    """Holds the GUI that scripts add, over the viewport. `close` undoes all that they did to the window."""

    def __init__(self, device: irr.IrrlichtDevice, view: gui.IGUIElement, take_key: KeyTaker) -> None:
        self._device, self._view, self._guienv = device, view, device.getGUIEnvironment()
        self._root, self._skin = self._guienv.getRootGUIElement(), self._guienv.getSkin()
        self._receiver, self._fog = device.getEventReceiver(), device.getVideoDriver().getFog()
        override = device.getVideoDriver().getOverrideMaterial()
        self._override = copy.copy(override.Material), override.EnableFlags, override.EnablePasses
        self._layer = self._guienv.addStaticText("", view.getAbsolutePosition())  # It lets clicks through.
        self._take_key = take_key
        self._restore_skin, self._textures = _restorer(self._skin), _textures_of(device.getVideoDriver())
        self._editors: list[gui.IGUIElement] | None = None  # The root's children, during the game's turn.
        self._kept: list[gui.IGUIElement] = []
        self._is_open = True
        for each in self._skin, *self._textures:
            each.grab()

    @contextlib.contextmanager
    def turn(self, of_game: bool) -> Iterator[None]:
        """Count the elements that are added meanwhile as the game's, or as the editor's. Turns nest."""
        was_games = self._editors is not None
        self._hand_over(of_game)
        try:
            yield
        finally:
            self._hand_over(was_games)

    def is_empty(self, element: gui.IGUIElement) -> bool:
        """Return whether an element is this layer, with nothing in it."""
        return element is self._layer and not element.getChildren()

    def follow_view(self) -> None:
        """Cover the viewport as it is now."""
        if self._layer.getRelativePosition() != (area := self._view.getAbsolutePosition()):
            self._layer.setRelativePosition(area)

    def listen_at_modals(self) -> None:
        """A modal screen keeps all keys from the receiver, and so would keep the game from being stopped."""
        element = self._guienv.getFocus()
        while element is not None and not element.hasType(gui.EGUIET_MODAL_SCREEN):
            element = element.getParent()
        if element is not None and self._layer.isMyChild(element) and "OnEvent" not in vars(element):
            own = element.OnEvent
            vars(element)["OnEvent"] = lambda event: self._take_key(event) or own(event)

    def close(self) -> None:
        """Remove the game's GUI, and bring back the editor's skin, pointer, fog and override material."""
        self._hand_over(False)
        self._is_open = False
        self._layer.remove()
        if self._guienv.getSkin() is not self._skin:
            self._guienv.setSkin(self._skin)
        self._restore_skin()
        self._skin.drop()
        # One that the game has removed stays grabbed: the edited scene and the panels hold no reference.
        cached = set(map(id, _textures_of(self._device.getVideoDriver())))
        for texture in self._textures:
            if id(texture) in cached:
                texture.drop()
        self._device.getCursorControl().setVisible(True)
        self._device.getVideoDriver().setFog(*self._fog)
        override = self._device.getVideoDriver().getOverrideMaterial()
        override.Material, override.EnableFlags, override.EnablePasses = self._override

    def _hand_over(self, to_game: bool) -> None:
        if to_game and self._editors is None and self._is_open:
            self._editors = self._root.getChildren()
            self._keep(self._editors)
        elif not to_game and self._editors is not None:
            editors, self._editors = self._editors, None
            self._take_back(editors)

    def _keep(self, editors: list[gui.IGUIElement]) -> None:
        """A script may clear the whole GUI, which must not free the editor."""
        self._kept = [each for each in editors if each is self._layer or each.isMyChild(self._view)]
        for element in self._kept:
            element.grab()

    def _take_back(self, editors: list[gui.IGUIElement]) -> None:
        strays = [element for element in self._root.getChildren() if element not in editors]
        if self._layer.getParent() is None:
            for element in self._layer.getChildren():
                element.remove()
        for element in self._kept:
            if element.getParent() is None:
                self._root.addChild(element)
            element.drop()
        for element in strays:
            self._layer.addChild(element)
        self._device.setEventReceiver(self._receiver)
