"""A progress display that keeps its window alive."""

import time

import irrpy as irr
from irrpy import video
from irrpy.apps._rehearsal import Rehearsal, draw_a_rectangle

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
        """Name the window, and return once it can be drawn in. This may raise `WindowClosed`."""
        self._device, self._title = device, title
        self._text, self._drawn_at = "", 0.0
        device.setEventReceiver(self)
        device.setResizable(True)
        device.setWindowCaption(f"{title} - irrpy")
        if device.getVideoDriver().getDriverType() in (video.EDT_SOFTWARE, video.EDT_BURNINGSVIDEO):
            self._await_rasteriser()

    def OnEvent(self, event: irr.SEvent) -> bool:
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.Key == irr.KEY_ESCAPE:
            self._device.closeDevice()
        return False

    def show(self, text: str, fraction: float) -> None:
        """Update the display, or raise `WindowClosed`. It is cheap enough to call for each small step."""
        self._take_events()
        if text != self._text or time.monotonic() - self._drawn_at >= _REDRAW_SECONDS:
            self._draw(text, fraction)
            self._text, self._drawn_at = text, time.monotonic()

    def _take_events(self) -> None:
        if not self._device.run():
            raise WindowClosed

    def _await_rasteriser(self) -> None:
        """Nothing can be drawn until its kernels are ready, so meanwhile the progress is in the caption."""
        rehearsal, caption = Rehearsal(draw_a_rectangle, self._device), f"{self._title} - irrpy"
        while rehearsal.is_running():
            self._device.setWindowCaption(f"{rehearsal.activity()}: {rehearsal.progress():.0%} - {caption}")
            self._take_events()
        self._device.setWindowCaption(caption)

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
