"""Elements whose text can have a colour of its own."""

from irrpy.core._checks import as_bool
from irrpy.gui.elements._captioned import CaptionedElement
from irrpy.io._attributes import accessed, declare, stored
from irrpy.video._color import ColorLike, SColor, as_argb


class ColoredText(CaptionedElement):
    """An element whose text is in a colour of the skin, or in one of its own."""

    _override_color = SColor(0x65FFFFFF)
    _color_is_overridden = False
    _attributes = declare(
        stored("overrideColor", "_override_color", _override_color),
        accessed("overrideColorEnabled", False, get="_color_is_overridden", set="enableOverrideColor"),
    )

    def setOverrideColor(self, color: ColorLike) -> None:
        """Draw the text in this colour in place of the skin's."""
        self._override_color = SColor(as_argb(color, "color"))
        self._color_is_overridden = True

    def getOverrideColor(self) -> SColor:
        """Return the colour given by `setOverrideColor`."""
        return SColor(self._override_color)

    def enableOverrideColor(self, enable: bool) -> None:
        """Choose between the override colour and the skin's."""
        self._color_is_overridden = as_bool(enable, "enable")

    def isOverrideColorEnabled(self) -> bool:
        """Return whether the text is drawn in the override colour."""
        return self._color_is_overridden

    def _text_color(self) -> int:
        return self._override_color.color if self._color_is_overridden else super()._text_color()
