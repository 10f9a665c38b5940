"""Text over a picture, on dark panels that keep it legible."""

from collections.abc import Sequence

import irrpy as irr
from irrpy import video

_MARGIN, _PADDING, _GAP = 8, 6, 14
_PANEL = video.SColor(200, 10, 12, 16)
_TEXT = video.SColor(255, 255, 255, 255)
_KEY = video.SColor(255, 255, 196, 110)


class Overlay:
    """Draws a status at the top left, a table of keys below it, and a notice at the bottom."""

    def __init__(self, device: irr.IrrlichtDevice) -> None:
        self._driver = device.getVideoDriver()
        self._font = device.getGUIEnvironment().getBuiltInFont()

    def draw(self, status: str, keys: Sequence[tuple[str, str]], notice: str) -> None:
        """Draw those that are not empty. All panels come before all text, which makes two draw calls."""
        texts: list[tuple[str, int, int, video.SColor]] = []
        corner = _MARGIN + _PADDING
        width, height = self._font.getDimension(status)
        self._panel(corner, corner, width, height)
        texts.append((status, corner, corner, _TEXT))
        if keys:
            top = corner + height + 2 * _PADDING + _MARGIN
            names, meanings = ("\n".join(column) for column in zip(*keys, strict=True))
            indent = self._font.getDimension(names).Width + _GAP
            width, height = self._font.getDimension(meanings)
            self._panel(corner, top, indent + width, height)
            texts += [(names, corner, top, _KEY), (meanings, corner + indent, top, _TEXT)]
        if notice:
            screen, (width, height) = self._driver.getScreenSize(), self._font.getDimension(notice)
            left, top = (screen.Width - width) // 2, screen.Height - 4 * corner - height
            self._panel(left, top, width, height)
            texts.append((notice, left, top, _TEXT))
        for text, left, top, color in texts:
            self._font.draw(text, (left, top, left, top), color)

    def _panel(self, left: int, top: int, width: int, height: int) -> None:
        area = left - _PADDING, top - _PADDING, left + width + _PADDING, top + height + _PADDING
        self._driver.draw2DRectangle(_PANEL, area)
