"""The mouse pointer: its place, its shape and whether it shows."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Integral
from typing import NamedTuple, Protocol

from irrpy.core._arrays import Bytes
from irrpy.core._checks import as_bool, as_member, as_whole
from irrpy.core._coerce import RectLike, Vector2Like, as_point, as_rect, as_xy
from irrpy.core._dimension import dimension2di
from irrpy.core._reference import IReferenceCounted, live
from irrpy.core._vector2d import vector2df, vector2di
from irrpy.gui._cursor_enums import ECURSOR_ICON
from irrpy.gui._sprite_bank import IGUISpriteBank

_LARGEST_ICON = 128


@dataclass
class SCursorSprite:
    """A sprite as the pointer's shape, and the pixel of it that points."""

    SpriteBank: IGUISpriteBank | None = None
    SpriteId: int = -1
    HotSpot: Vector2Like = (0, 0)


class PointerPicture(NamedTuple):
    """A shape of the program's own."""

    pixels: Bytes
    hot_spot: tuple[int, int]


class PointerHost(Protocol):
    """What the cursor control needs from a window. The unit is the framebuffer pixel."""

    size: tuple[int, int]

    def pointer_position(self) -> tuple[int, int]:
        """Return where the pointer is."""

    def warp_pointer(self, x: int, y: int) -> None:
        """Move the pointer."""

    def show_pointer(self, visible: bool) -> None:
        """Show or hide the pointer while it is over the window."""

    def set_pointer_icon(self, icon: ECURSOR_ICON | PointerPicture) -> None:
        """Change the pointer's shape."""


class ICursorControl(IReferenceCounted):
    """The mouse pointer of a device. It follows the mouse events, posted ones too, so it works off screen."""

    def __init__(self, host: PointerHost) -> None:
        self._host = host
        self._position = host.pointer_position()
        self._reference: tuple[int, int, int, int] | None = None
        self._visible = True
        self._icon: int = ECURSOR_ICON.ECI_NORMAL
        self._pictures: dict[int, PointerPicture] = {}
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

    def setActiveIcon(self, iconId: ECURSOR_ICON | int) -> None:
        """Give the pointer one of the standard shapes, or one from `addIcon`."""
        icon = self._as_icon(iconId)
        if icon != self._icon:
            self._icon = icon
            self._show_icon()

    def getActiveIcon(self) -> ECURSOR_ICON | int:
        """Return the pointer's shape: what was set, unless the element under it has one of its own."""
        return self._icon if self._gui_icon is None else self._gui_icon

    def addIcon(self, icon: SCursorSprite) -> int:
        """Make a shape from a copy of a sprite's first frame, and return its id for `setActiveIcon`."""
        number = max([*ECURSOR_ICON, *self._pictures]) + 1
        self._pictures[number] = _picture_of(icon)
        return number

    def changeIcon(self, iconId: ECURSOR_ICON | int, sprite: SCursorSprite) -> None:
        """Replace a shape, standard or added. The GUI's elements then show the new one too."""
        icon = self._as_icon(iconId)
        self._pictures[icon] = _picture_of(sprite)
        if icon == self.getActiveIcon():
            self._show_icon()

    def getSupportedIconSize(self) -> dimension2di:
        """Return the size of the largest sprite that can be a shape."""
        return dimension2di(_LARGEST_ICON, _LARGEST_ICON)

    def _as_icon(self, value: int) -> int:
        is_added = type(value) is int and value >= len(ECURSOR_ICON) and value in self._pictures
        return value if is_added else as_member(value, ECURSOR_ICON, "iconId")

    def _show_icon(self) -> None:
        icon = self.getActiveIcon()
        self._host.set_pointer_icon(self._pictures.get(icon) or ECURSOR_ICON(icon))

    def _show_for_gui(self, icon: ECURSOR_ICON | None) -> None:
        if icon != self._gui_icon:
            self._gui_icon = icon
            self._show_icon()

    def _area(self) -> tuple[int, int, int, int]:
        """Return the left, top, width and height of what positions are measured in."""
        return self._reference or (0, 0, *self._host.size)


def _picture_of(sprite: SCursorSprite) -> PointerPicture:
    if not isinstance(sprite, SCursorSprite):
        raise TypeError(f"an icon must be an SCursorSprite, not {type(sprite).__name__}")
    place = live(sprite.SpriteBank, IGUISpriteBank, "SpriteBank")._place(
        as_whole(sprite.SpriteId, "SpriteId")
    )
    if place is None:
        raise ValueError(f"the bank has no sprite {sprite.SpriteId}")
    texture, (left, top, right, bottom) = place
    pixels = texture._read()[top:bottom, left:right].copy()
    (height, width), (x, y) = pixels.shape[:2], as_point(sprite.HotSpot, "HotSpot")
    if max(width, height) > _LARGEST_ICON:
        raise ValueError(f"an icon is at most {_LARGEST_ICON} pixels each way, and this is {width}x{height}")
    if not (0 <= x < width and 0 <= y < height):
        raise ValueError(f"HotSpot must be on the sprite, which is {width}x{height}, not at {x}, {y}")
    return PointerPicture(pixels, (x, y))
