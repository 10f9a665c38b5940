"""Words over the view."""

from irrpy import gui
from irrpy.apps.edit.viewport._space import Area, Pixel
from irrpy.apps.edit.widgets._glyphs import px

_PLATE, _STRIP, _BRIGHT, _FAINT = 0xB014161A, 0x9020232A, 0xFFF0F2F6, 0xC0D0D6E0


class Captions:
    """Writes in the skin's font."""

    def __init__(self, guienv: gui.IGUIEnvironment) -> None:
        self._guienv = guienv

    @property
    def _font(self) -> gui.IGUIFont:
        return self._guienv.getSkin().getFont() or self._guienv.getBuiltInFont()

    def footer(self, area: Area, left: str, right: str) -> None:
        """Write on a strip along the lower edge. The left text is left out if there is no room for both."""
        font, margin = self._font, px(self._guienv, 8)
        width, height = font.getDimension(right)
        x, y = area[2] - margin - width, area[3] - margin // 2 - height
        self._guienv.getVideoDriver().draw2DRectangle(_STRIP, (area[0], y, *area[2:]), area)
        font.draw(right, (x, y, *area[2:]), _FAINT, False, True, area)
        if area[0] + 3 * margin + font.getDimension(left).Width < x:
            font.draw(left, (area[0] + margin, y, *area[2:]), _FAINT, False, True, area)

    def notice(self, area: Area, text: str) -> None:
        """Write on a plate in the lower left corner."""
        self.label(area, (area[0] - area[2], area[3]), text)

    def label(self, area: Area, near: Pixel, text: str) -> None:
        """Write on a plate beside a pixel, and within the area."""
        font, margin = self._font, px(self._guienv, 8)
        width, height = font.getDimension(text)
        width, height = width + 2 * margin, height + margin
        x = max(min(near[0] + 2 * margin, area[2] - margin - width), area[0] + margin)
        y = max(min(near[1] + 2 * margin, area[3] - margin - height), area[1] + margin)
        plate = x, y, x + width, y + height
        self._guienv.getVideoDriver().draw2DRectangle(_PLATE, plate, area)
        font.draw(text, plate, _BRIGHT, True, True, area)
