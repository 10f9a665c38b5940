"""What every topic of the GUI environment works with."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from irrpy.core._coerce import RectLike
from irrpy.core._reference import IReferenceCounted, Uncopyable
from irrpy.gui._alarms import Alarms
from irrpy.gui._arguments import as_caption
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._input import Input
from irrpy.gui._skins._skin import IGUISkin
from irrpy.gui.elements._control import Control

if TYPE_CHECKING:
    from irrpy.device._os_operator import IOSOperator
    from irrpy.gui._cursor import ICursorControl
    from irrpy.gui._environment import IGUIEnvironment
    from irrpy.gui._routing import EventRouter
    from irrpy.io._file_system import IFileSystem
    from irrpy.video._driver import IVideoDriver

Stock = TypeVar("Stock", bound=Control)

_MOST_LAYOUT_ROUNDS = 100  # Only elements that keep resizing one another need more.


class EnvironmentBase(IReferenceCounted, Uncopyable):
    """What `IGUIEnvironment` holds. Its topics hold nothing of their own."""

    _whole: IGUIEnvironment  # `self`, with the type that elements ask for.
    _driver: IVideoDriver
    _file_system: IFileSystem
    _system: IOSOperator
    _cursor: ICursorControl
    _input: Input
    _router: EventRouter  # How a scene manager's game finds the device's input.
    _alarms: Alarms
    _painter: Painter
    _skin: IGUISkin
    _root: IGUIElement
    _screen_size: tuple[int, ...]
    _unsettled: dict[int, IGUIElement]  # By id(), the elements that wait for a layout.
    _is_settling = False
    _style = 0  # Counts the changes of skins, fonts and sprite banks, after which all is painted anew.

    def _add(
        self,
        kind: type[Stock],
        parent: IGUIElement | None,
        id: int,
        rectangle: RectLike | None,
        text: str | None = None,
    ) -> Stock:
        """Add a stock element to a parent, or to the root, and leave its only reference there.

        Check every other argument first, so that a bad one leaves no element behind.
        """
        caption = as_caption(text, "text")
        self._follow_screen()
        element = kind(self._whole, self._root if parent is None else parent, id, rectangle)
        element.drop()
        element.setText(caption)
        return element

    def _restyle(self) -> None:
        """Measure, lay out and paint everything anew."""
        self._style += 1
        if self._input.root is not None:
            self._root._request_layout()

    def _settle(self) -> None:
        """Do the layouts that wait. They are put off so that adding n elements is not n layouts."""
        if not self._unsettled or self._is_settling or not self._references:
            return
        self._is_settling = True
        try:
            for _ in range(_MOST_LAYOUT_ROUNDS):
                # The outermost first: its layout includes that of all below it.
                for element in sorted(self._unsettled.values(), key=lambda each: len(each._lineage())):
                    if id(element) in self._unsettled:
                        element.updateAbsolutePosition()
                        self._unsettled.pop(id(element), None)
                if not self._unsettled:
                    break
        finally:
            self._is_settling = False

    def _follow_screen(self) -> None:
        """Give the root the size that the screen has now."""
        if self._references and (size := tuple(self._driver.getScreenSize())) != self._screen_size:
            self._screen_size = size
            self._root.setRelativePosition((0, 0, *size))
