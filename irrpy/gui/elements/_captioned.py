"""Elements that can have a font of their own."""

from irrpy.gui._arguments import exchange, owned
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import accessed, declare


class CaptionedElement(Control):
    """An element whose text is in a font of the skin, or in one of its own."""

    _override_font: IGUIFont | None = None
    _attributes = declare(accessed("overrideFont", None, IGUIFont))

    def setOverrideFont(self, font: IGUIFont | None = None) -> None:
        """Use this font in place of the skin's, or with None the skin's again."""
        if font is not None:
            owned(font, IGUIFont, self._environment, "font")
        self._override_font = exchange(self._override_font, font, IGUIFont, "font")
        self._content_changed()

    def getOverrideFont(self) -> IGUIFont | None:
        """Return the font given by `setOverrideFont`."""
        return self._override_font

    def getActiveFont(self) -> IGUIFont:
        """Return the font that the text is drawn in."""
        return self._override_font or super()._font()

    def _font(self) -> IGUIFont:
        return self.getActiveFont()

    def _free(self) -> None:
        self.setOverrideFont(None)
        super()._free()
