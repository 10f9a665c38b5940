"""Skins and fonts."""

from __future__ import annotations

import functools

from irrpy.core._checks import as_finite
from irrpy.core._reference import live
from irrpy.gui._arguments import exchange
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui._fonts._built_in import BUILT_IN_SIZE, load_built_in_typeface
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._skin_enums import EGUI_SKIN_TYPE
from irrpy.gui._skins._skin import IGUISkin


class Looks(EnvironmentBase):
    """The environment holds a reference to its skin, and to each font that it has given out."""

    _built_in_fonts: dict[int, IGUIFont]

    def getSkin(self) -> IGUISkin:
        """Return the skin that the elements are drawn with."""
        return self._skin

    def setSkin(self, skin: IGUISkin) -> None:
        """Draw every element with another skin, and grab it."""
        if live(skin, IGUISkin, "skin")._environment is not self._whole:
            raise ValueError("skin belongs to another GUI environment")
        exchange(self._skin, skin, IGUISkin, "skin")
        self._skin = skin
        self._restyle()

    def createSkin(self, type: EGUI_SKIN_TYPE) -> IGUISkin:
        """Make a skin with one reference: give it to `setSkin`, then `drop()` it."""
        return IGUISkin(self._whole, type)

    def getBuiltInFont(self, size: float = BUILT_IN_SIZE) -> IGUIFont:
        """Return Source Sans Pro, which has Latin, Greek and Cyrillic letters, at a size in pixels."""
        pixels = round(as_finite(size, "size"))
        if pixels not in self._built_in_fonts:
            self._built_in_fonts[pixels] = IGUIFont(
                self._whole, functools.partial(load_built_in_typeface, pixels)
            )
        return self._built_in_fonts[pixels]

    def _free_looks(self) -> None:
        for held in (self._skin, *self._built_in_fonts.values()):
            if held._references:
                held.drop()
