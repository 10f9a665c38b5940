"""`IGUISkin`: the tables of the look that all elements share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import as_finite, as_member
from irrpy.core._reference import live
from irrpy.gui._arguments import as_caption, as_key, as_pixels, exchange, owned
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._skin_enums import (
    EGDF_DEFAULT,
    EGST_COMPACT,
    EGUI_DEFAULT_COLOR,
    EGUI_DEFAULT_FONT,
    EGUI_DEFAULT_SIZE,
    EGUI_DEFAULT_TEXT,
    EGUI_SKIN_TYPE,
)
from irrpy.gui._skins._panes import SkinPanes
from irrpy.gui._skins._themes import TEXTS, THEMES
from irrpy.video._color import ColorLike, SColor, as_argb

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_SMALLEST_SCALE, _LARGEST_SCALE = 0.5, 8.0


class IGUISkin(SkinPanes):
    """Colours, sizes, texts and fonts, and the panes that elements are drawn from.

    A subclass may override any method. The elements are then painted in every frame, which is slower.
    """

    def __init__(self, environment: IGUIEnvironment, type: EGUI_SKIN_TYPE = EGST_COMPACT) -> None:
        from irrpy.gui._environment import IGUIEnvironment  # which imports this module

        self._environment = live(environment, IGUIEnvironment, "environment")
        self._type = as_member(type, EGUI_SKIN_TYPE, "type")
        if self._type not in THEMES:
            raise ValueError(
                f"{self._type.name} is no skin: use one of {', '.join(each.name for each in THEMES)}"
            )
        theme = THEMES[self._type]
        self._colors, self._texts, self._font_size = dict(theme.colors), dict(TEXTS), theme.font_size
        self._sizes: dict[EGUI_DEFAULT_SIZE, float] = dict(theme.sizes)  # At a scale of 1.
        self._fonts: dict[EGUI_DEFAULT_FONT, IGUIFont] = {}
        self._scale = 1.0
        self._hold_font(EGDF_DEFAULT, self._stock_font())
        self._style = theme.style(self, environment._painter)

    def getType(self) -> EGUI_SKIN_TYPE:
        """Return the look that the skin started from."""
        return self._type

    def getColor(self, color: EGUI_DEFAULT_COLOR) -> SColor:
        """Return one of the skin's colours."""
        return SColor(self._colors[as_key(color, EGUI_DEFAULT_COLOR, "color")])

    def setColor(self, which: EGUI_DEFAULT_COLOR, newColor: ColorLike) -> None:
        """Change one of the skin's colours."""
        self._colors[as_key(which, EGUI_DEFAULT_COLOR, "which")] = as_argb(newColor, "newColor")
        self._changed()

    def getSize(self, size: EGUI_DEFAULT_SIZE) -> int:
        """Return one of the skin's sizes, in pixels."""
        return round(self._sizes[as_key(size, EGUI_DEFAULT_SIZE, "size")] * self._scale)

    def setSize(self, which: EGUI_DEFAULT_SIZE, size: int) -> None:
        """Change one of the skin's sizes."""
        self._sizes[as_key(which, EGUI_DEFAULT_SIZE, "which")] = as_pixels(size, "size") / self._scale
        self._changed()

    def getScale(self) -> float:
        """Return the factor given by `setScale`."""
        return self._scale

    def setScale(self, scale: float) -> None:
        """Enlarge the sizes, icons and default font, for a dense display: see `device.getContentScale()`."""
        if not _SMALLEST_SCALE <= as_finite(scale, "scale") <= _LARGEST_SCALE:
            raise ValueError(f"scale must be from {_SMALLEST_SCALE} to {_LARGEST_SCALE}, not {scale}")
        has_stock_font, self._scale = self._fonts[EGDF_DEFAULT] is self._stock_font(), float(scale)
        if has_stock_font:
            self._hold_font(EGDF_DEFAULT, self._stock_font())
        self._rescale_icons()
        self._changed()

    def getDefaultText(self, text: EGUI_DEFAULT_TEXT) -> str:
        """Return the caption of a dialog's button, or the tool tip of a window's."""
        return self._texts[as_key(text, EGUI_DEFAULT_TEXT, "text")]

    def setDefaultText(self, which: EGUI_DEFAULT_TEXT, newText: str) -> None:
        """Change such a text, for the dialogs and windows that are made from now on."""
        self._texts[as_key(which, EGUI_DEFAULT_TEXT, "which")] = as_caption(newText, "newText")

    def getFont(self, which: EGUI_DEFAULT_FONT = EGDF_DEFAULT) -> IGUIFont:
        """Return the font for a purpose, or the default font if none is set for it."""
        return self._fonts.get(which) or self._fonts[EGDF_DEFAULT]

    def setFont(self, font: IGUIFont | None, which: EGUI_DEFAULT_FONT = EGDF_DEFAULT) -> None:
        """Set the font for a purpose. As in Irrlicht, None changes nothing."""
        which = as_key(which, EGUI_DEFAULT_FONT, "which")
        if font is not None:
            self._hold_font(which, owned(font, IGUIFont, self._environment, "font"))
            self._changed()

    def _stock_font(self) -> IGUIFont:
        return self._environment.getBuiltInFont(self._font_size * self._scale)

    def _hold_font(self, which: EGUI_DEFAULT_FONT, font: IGUIFont) -> None:
        exchange(self._fonts.get(which), font, IGUIFont, "font")
        self._fonts[which] = font

    def _color(self, which: EGUI_DEFAULT_COLOR) -> int:
        return (
            self._colors[which]
            if type(self) is IGUISkin
            else as_argb(self.getColor(which), "a skin's colour")
        )

    def _px(self, length: float) -> int:
        """Return a length that is given for a scale of 1, in pixels."""
        return max(int(length * self._scale + 0.25), 1) if length else 0

    def _row_height(self, font: IGUIFont) -> int:
        """Return the height of an item in a list, a tree or a menu."""
        return font._line_step() + 2 * (font._line_step() // 6)

    def _control_height(self, font: IGUIFont) -> int:
        """Return the height that buttons and fields prefer, so that they line up in a row."""
        return self._row_height(font) + 2 * self._px(2)

    def _is_live(self) -> bool:
        return type(self) is not IGUISkin

    def _free(self) -> None:
        super()._free()
        while self._fonts:
            exchange(self._fonts.popitem()[1], None, IGUIFont, "font")
