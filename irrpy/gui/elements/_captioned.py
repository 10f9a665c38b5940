"""What elements that show text have in common."""

from typing import ClassVar

from irrpy.gui._arguments import exchange
from irrpy.gui._element import IGUIElement
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._skin_enums import EGDC_BUTTON_TEXT, EGDC_GRAY_TEXT, EGUI_DEFAULT_FONT
from irrpy.video._color import SColor


class CaptionedElement(IGUIElement):
    """An element whose text is in a font of the skin, or in one of its own."""

    _skin_font: ClassVar[EGUI_DEFAULT_FONT] = EGUI_DEFAULT_FONT.EGDF_DEFAULT
    _override_font: IGUIFont | None = None

    def setOverrideFont(self, font: IGUIFont | None = None) -> None:
        """Use this font in place of the skin's, or with None the skin's again."""
        self._override_font = exchange(self._override_font, font, IGUIFont, "font")

    def getOverrideFont(self) -> IGUIFont | None:
        """Return the font given by `setOverrideFont`."""
        return self._override_font

    def getActiveFont(self) -> IGUIFont:
        """Return the font that the text is drawn in."""
        return self._override_font or self._environment.getSkin().getFont(self._skin_font)

    def _text_color(self) -> SColor:
        return self._environment.getSkin().getColor(EGDC_BUTTON_TEXT if self.isEnabled() else EGDC_GRAY_TEXT)

    def _free(self) -> None:
        super()._free()
        self.setOverrideFont(None)
