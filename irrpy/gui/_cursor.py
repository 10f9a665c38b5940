"""The mouse pointer: its place, its shape and whether it shows."""

from numbers import Integral
from typing import Protocol

from irrpy.core._checks import as_bool, as_member
from irrpy.core._coerce import RectLike, Vector2Like, as_rect, as_xy
from irrpy.core._reference import IReferenceCounted
from irrpy.core._vector2d import vector2df, vector2di
from irrpy.gui._cursor_enums import ECURSOR_ICON


class PointerHost(Protocol):
    """What the cursor control needs from a window. The unit is the framebuffer pixel."""

    size: tuple[int, int]

    def pointer_position(self) -> tuple[int, int]:
        """Return where the pointer is."""

    def warp_pointer(self, x: int, y: int) -> None:
        """Move the pointer."""

    def show_pointer(self, visible: bool) -> None:
        """Show or hide the pointer while it is over the window."""

    def set_pointer_icon(self, icon: ECURSOR_ICON) -> None:
        """Change the pointer's shape."""


class ICursorControl(IReferenceCounted):
    """The mouse pointer of a device. It follows the mouse events, posted ones too, so it works off screen."""

    def __init__(self, host: PointerHost) -> None:
        self._host = host
        self._position = host.pointer_position()
        self._reference: tuple[int, int, int, int] | None = None
        self._visible = True
        self._icon = ECURSOR_ICON.ECI_NORMAL
        self._gui_icon: ECURSOR_ICON | None = None  # What the element under the pointer asks for.

    def setVisible(self, visible: bool) -> None:
        """Show or hide the pointer while it is over the window. Mouse look hides it in any case."""
        self._visible = as_bool(visible, "visible")
        self._host.show_pointer(self._visible)

    def isVisible(self) -> bool:
        """Return what `setVisible` was last given."""
        return self._visible

    def setPosition(self, x: float | Vector2Like, y: float | None = None) -> None:
        """Move the pointer to `x, y`, or to one pair: ints are pixels, floats are fractions of the window.

        The move does not turn a camera. A window that lacks the focus cannot move the real pointer.
        """
        pair = x if y is None else (x, y)
        across, down = as_xy(pair, "the position")
        left, top, width, height = self._area()
        if not all(isinstance(value, Integral) for value in pair):  # type: ignore[union-attr]
            if not (0 <= across <= 1 and 0 <= down <= 1):
                raise ValueError(
                    f"a position in floats is a fraction of the window, from 0 to 1, not {across}, {down}. "
                    "Give pixels as ints."
                )
            across, down = across * width, down * height
        self._position = left + int(across), top + int(down)
        self._host.warp_pointer(*self._position)

    def getPosition(self) -> vector2di:
        """Return the pointer's place in pixels, or the nearest place in the window when it is outside."""
        (x, y), (width, height) = self._position, self._host.size
        left, top, _, _ = self._area()
        return vector2di(min(max(x, 0), width) - left, min(max(y, 0), height) - top)

    def getRelativePosition(self) -> vector2df:
        """Return the pointer's place as fractions of the window, (0, 0) at the top left."""
        x, y = self.getPosition()
        _, _, width, height = self._area()
        return vector2df(x / max(width, 1), y / max(height, 1))

    def setReferenceRect(self, rect: RectLike | None = None) -> None:
        """Measure positions in this part of the window, such as a viewport. None means all of it."""
        if rect is None:
            self._reference = None
            return
        left, top, right, bottom = as_rect(rect, "rect")
        if right <= left or bottom <= top:
            raise ValueError(f"rect must have a width and a height, and {rect} is empty")
        self._reference = left, top, right - left, bottom - top

    def setActiveIcon(self, iconId: ECURSOR_ICON) -> None:
        """Give the pointer one of the standard shapes."""
        icon = as_member(iconId, ECURSOR_ICON, "iconId")
        if icon != self._icon:
            self._icon = icon
            self._host.set_pointer_icon(self.getActiveIcon())

    def getActiveIcon(self) -> ECURSOR_ICON:
        """Return the pointer's shape: what was set, unless the element under it has one of its own."""
        return self._icon if self._gui_icon is None else self._gui_icon

    def _show_for_gui(self, icon: ECURSOR_ICON | None) -> None:
        if icon != self._gui_icon:
            self._gui_icon = icon
            self._host.set_pointer_icon(self.getActiveIcon())

    def _area(self) -> tuple[int, int, int, int]:
        """Return the left, top, width and height of what positions are measured in."""
        return self._reference or (0, 0, *self._host.size)
