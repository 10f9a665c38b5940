"""`IGUIEnvironment`, put together from its topics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.gui._alarms import Alarms
from irrpy.gui._drawing._atlas import Atlas
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._element._list import Elements
from irrpy.gui._enums import EGUIET_ROOT
from irrpy.gui._environment._basics import Basics
from irrpy.gui._environment._containers import Containers
from irrpy.gui._environment._fields import Fields
from irrpy.gui._environment._files import Files
from irrpy.gui._environment._input import InputMethods
from irrpy.gui._environment._lists import Lists
from irrpy.gui._environment._looks import Looks
from irrpy.gui._environment._menus import Menus
from irrpy.gui._environment._pictures import Pictures
from irrpy.gui._environment._windows import Windows
from irrpy.gui._input import Input
from irrpy.gui._skins._skin import IGUISkin
from irrpy.gui._tool_tips import ToolTips

if TYPE_CHECKING:
    from irrpy.device._os_operator import IOSOperator
    from irrpy.device._timer import ITimer
    from irrpy.gui._cursor import ICursorControl
    from irrpy.io._file_system import IFileSystem
    from irrpy.video._driver import IVideoDriver


class IGUIEnvironment(
    Basics, Containers, Fields, Lists, Menus, Pictures, Windows, Looks, Files, InputMethods
):
    """A tree of elements over the screen, with their skin, their fonts and their input."""

    def __init__(
        self,
        driver: IVideoDriver,
        fileSystem: IFileSystem,
        timer: ITimer,
        cursor: ICursorControl,
        system: IOSOperator,
    ) -> None:
        self._whole, self._driver, self._file_system = self, driver, fileSystem
        self._cursor, self._system = cursor, system
        self._held = driver, fileSystem, timer, cursor, system
        for held in self._held:
            held.grab()
        self._alarms, self._unsettled, self._built_in_fonts = Alarms(timer.getTime), {}, {}
        self._post_rendered = Elements()
        self._tool_tips, self._drew_loose_parts = ToolTips(self), False
        self._input = Input(cursor, self._tool_tips)
        self._painter = Painter(driver._canvas, Atlas(driver._renderer))
        self._skin = IGUISkin(self)
        self._screen_size = width, height = tuple(driver.getScreenSize())
        self._root = self._input.root = IGUIElement(EGUIET_ROOT, self, None, 0, (0, 0, width, height))
        self._root._passive = self._root._is_tab_group = True

    def drawAll(self) -> None:
        """Draw every visible element. Call it between `beginScene` and `endScene`, after the scene."""
        root = self._root
        if not root._children:
            root._release_display()
            return
        if not self._catch_up():
            return
        self._drew_loose_parts = self._has_loose_parts()
        root.draw()
        for overlay in self._input.overlays.shown():
            overlay._draw_if_shown()
        self._tool_tips.draw()
        for element in tuple(self._post_rendered):
            if element._is_shown():
                element.OnPostRender(self._alarms.now())

    def hasChanged(self) -> bool:
        """Return whether `drawAll` might now draw anything other than it last did. Texels are not watched."""
        if not self._catch_up() or self._drew_loose_parts or self._has_loose_parts():
            return True
        return self._root._display is None or not self._root._display.is_current(self._root)

    def _catch_up(self) -> bool:
        """Do what has been put off until a frame. Return False if a handler has dropped the device."""
        self._follow_screen()
        self._alarms.ring()
        self._settle()
        if self._input.hover_is_stale:
            self._input.refresh_hover()
        return self._references > 0

    def _has_loose_parts(self) -> bool:
        """Return whether anything is drawn beside the root's display."""
        return bool(self._input.overlays.shown() or self._post_rendered) or self._tool_tips.is_due()

    def getRootGUIElement(self) -> IGUIElement:
        """Return the invisible element that covers the screen and holds all the others."""
        self._follow_screen()
        return self._root

    def clear(self) -> None:
        """Remove every element."""
        for element in self._root.getChildren():
            element.remove()

    def getVideoDriver(self) -> IVideoDriver:
        """Return the driver that the elements draw with."""
        return self._driver

    def getFileSystem(self) -> IFileSystem:
        """Return the device's file system."""
        return self._file_system

    def getOSOperator(self) -> IOSOperator:
        """Return the device's clipboard."""
        return self._system

    def _forget(self, element: IGUIElement) -> None:
        """Let go of an element that is being freed."""
        self._alarms.cancel_all_of(element)
        self._unsettled.pop(id(element), None)
        self._input.forget(element)
        if element._wants_post_render:
            self._post_rendered.remove(element)

    def _free(self) -> None:
        self._input.shut_down()
        self._root.drop()
        self._free_looks()
        self._painter.atlas.release()
        for held in self._held:
            if held._references:
                held.drop()
