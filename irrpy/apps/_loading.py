"""A progress display that keeps its window alive."""

import time

import irrpy as irr
from irrpy import video

_REDRAW_SECONDS = 0.05
_BACKGROUND = video.SColor(255, 16, 18, 24)
_TRACK = video.SColor(255, 48, 52, 64)
_BAR = video.SColor(255, 255, 170, 60)
_TITLE = video.SColor(255, 255, 255, 255)
_DETAIL = video.SColor(255, 176, 182, 196)


class WindowClosed(Exception):
    """The user closed the window before the load was done."""


class LoadingScreen(irr.IEventReceiver):
    """A title, a bar and a line that says what is going on. Escape closes the window."""

    def __init__(self, device: irr.IrrlichtDevice, title: str) -> None:
        self._device, self._title = device, title
        self._text, self._drawn_at = "", 0.0
        device.setEventReceiver(self)

    def OnEvent(self, event: irr.SEvent) -> bool:
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.Key == irr.KEY_ESCAPE:
            self._device.closeDevice()
        return False

    def show(self, text: str, fraction: float) -> None:
        """Update the display, or raise `WindowClosed`. It is cheap enough to call for each small step."""
        if not self._device.run():
            raise WindowClosed
        if text != self._text or time.monotonic() - self._drawn_at >= _REDRAW_SECONDS:
            self._draw(text, fraction)
            self._text, self._drawn_at = text, time.monotonic()

    def _draw(self, text: str, fraction: float) -> None:
        driver, font = self._device.getVideoDriver(), self._device.getGUIEnvironment().getBuiltInFont()
        width, height = driver.getScreenSize()
        length = min(360, width * 3 // 4)
        left, middle = (width - length) // 2, height // 2
        driver.beginScene(True, True, _BACKGROUND)
        driver.draw2DRectangle(_TRACK, (left, middle - 3, left + length, middle + 3))
        driver.draw2DRectangle(_BAR, (left, middle - 3, left + round(length * fraction), middle + 3))
        font.draw(self._title, (0, middle - 28, width, middle - 8), _TITLE, True, True)
        font.draw(text, (0, middle + 8, width, middle + 28), _DETAIL, True, True)
        driver.endScene()
