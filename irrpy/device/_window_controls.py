"""The part of `IrrlichtDevice` that works the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool, as_finite
from irrpy.core._coerce import SizeLike
from irrpy.core._threads import Owner
from irrpy.device._gamma_ramp import SGammaRamp
from irrpy.device._os_operator import as_desktop_text
from irrpy.device._parameters import as_window_size
from irrpy.device._surface import Surface

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver


class WindowControls:
    """Off screen, a device counts as active and focused, and of these only `setWindowSize` has an effect."""

    _surface: Surface
    _driver: IVideoDriver
    _owner: Owner
    _caption: str | None = None

    def getContentScale(self) -> float:
        """Return how much larger the desktop wants things drawn: 2 on many HiDPI screens, else 1."""
        return self._surface.content_scale()

    def setWindowCaption(self, text: str) -> None:
        """Set the window's title."""
        text = as_desktop_text(text, "text")
        if text != self._caption:
            self._surface.set_caption(text)
            self._caption = text

    def setResizable(self, resize: bool = False) -> None:
        """Let the user resize the window, or not. A new window is not resizable."""
        self._surface.set_resizable(as_bool(resize, "resize"))

    def setWindowSize(self, size: SizeLike) -> None:
        """Ask for a size in framebuffer pixels. `EWE_RESIZED` tells when a window manager has granted it."""
        self._owner.check()
        self._surface.resize(as_window_size(size, "size"))
        self._driver.OnResize(self._surface.size)

    def setFullscreen(self, fullscreen: bool) -> None:
        """Fill the primary monitor at its present resolution, or go back to being a window."""
        self._owner.check()
        self._surface.set_fullscreen(as_bool(fullscreen, "fullscreen"))
        self._driver.OnResize(self._surface.size)

    def isFullscreen(self) -> bool:
        """Return whether the window has a monitor to itself."""
        return self._surface.is_fullscreen()

    def setGammaRamp(
        self, red: float, green: float, blue: float, relativebrightness: float, relativecontrast: float
    ) -> bool:
        """Set the primary monitor's gamma until the device is dropped. Return whether the desktop lets it.

        A gamma above 1 is brighter. Brightness and contrast are from -1 to 1, and 0 changes nothing.
        """
        given = red, green, blue, relativebrightness, relativecontrast
        setting = SGammaRamp._make(map(as_finite, given, SGammaRamp._fields))
        if min(setting[:3]) <= 0 or max(map(abs, setting[3:])) > 1:
            raise ValueError(f"gammas must be above 0, and brightness and contrast from -1 to 1: {setting}")
        return self._surface.set_gamma(setting)

    def getGammaRamp(self) -> SGammaRamp | None:
        """Return what `setGammaRamp` set, at first (1, 1, 1, 0, 0), or None where it cannot be set."""
        return self._surface.gamma()

    def isWindowActive(self) -> bool:
        """Return whether the window has the focus and is not minimized."""
        return self._surface.is_focused() and not self._surface.is_minimized()

    def isWindowFocused(self) -> bool:
        """Return whether key presses come to the window."""
        return self._surface.is_focused()

    def isWindowMinimized(self) -> bool:
        """Return whether the window is minimized."""
        return self._surface.is_minimized()

    def minimizeWindow(self) -> None:
        """Minimize the window."""
        self._surface.minimize()

    def maximizeWindow(self) -> None:
        """Maximize the window. Most window managers do so only if it is resizable."""
        self._surface.maximize()

    def restoreWindow(self) -> None:
        """Undo `minimizeWindow` or `maximizeWindow`."""
        self._surface.restore()
