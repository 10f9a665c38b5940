"""The GUI of one device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._reference import IReferenceCounted
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_ROOT
from irrpy.gui._environment_elements import ElementMethods
from irrpy.gui._environment_input import InputMethods
from irrpy.gui._fonts._built_in import load_built_in_typeface
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._input import Input
from irrpy.gui._skin import IGUISkin

if TYPE_CHECKING:
    from irrpy.gui._routing import EventRouter
    from irrpy.io._file_system import IFileSystem
    from irrpy.video._driver import IVideoDriver


class IGUIEnvironment(ElementMethods, InputMethods, IReferenceCounted):
    """A tree of elements over the screen, with their skin, their fonts and their input."""

    _router: EventRouter  # How a scene manager's game finds the device's input.

    def __init__(self, driver: IVideoDriver, fileSystem: IFileSystem) -> None:
        self._driver = driver
        self._file_system = fileSystem
        driver.grab()
        fileSystem.grab()
        self._input = Input()
        self._font = IGUIFont(driver, load_built_in_typeface)
        self._skin = IGUISkin(driver, self._font)
        self._screen_size = width, height = tuple(driver.getScreenSize())
        self._root = self._input.root = IGUIElement(EGUIET_ROOT, self, None, 0, (0, 0, width, height))
        self._root._passive = True

    def drawAll(self) -> None:
        """Draw every visible element. Call it between `beginScene` and `endScene`, after the scene."""
        if self._root._children:
            self._follow_screen()
            if self._input.hover_is_stale:
                self._input.refresh_hover()
            if self._root.isVisible():
                self._root.draw()

    def getRootGUIElement(self) -> IGUIElement:
        """Return the invisible element that covers the screen and holds all the others."""
        self._follow_screen()
        return self._root

    def clear(self) -> None:
        """Remove every element."""
        for element in self._root.getChildren():
            element.remove()

    def getBuiltInFont(self) -> IGUIFont:
        """Return Source Sans Pro at 11 pixels, which has Latin, Greek and Cyrillic letters."""
        return self._font

    def getSkin(self) -> IGUISkin:
        """Return the skin that the elements are drawn with."""
        return self._skin

    def getVideoDriver(self) -> IVideoDriver:
        """Return the driver that the elements draw with."""
        return self._driver

    def getFileSystem(self) -> IFileSystem:
        """Return the device's file system."""
        return self._file_system

    def _follow_screen(self) -> None:
        """Give the root the size that the screen has now."""
        if self._references and (size := tuple(self._driver.getScreenSize())) != self._screen_size:
            self._screen_size = size
            self._root.setRelativePosition((0, 0, *size))

    def _free(self) -> None:
        self._input.shut_down()
        for held in self._root, self._skin, self._font, self._file_system, self._driver:
            held.drop()
