"""Skins, sprite banks and image lists."""

from __future__ import annotations

import functools

from irrpy.core._checks import as_text
from irrpy.core._coerce import SizeLike
from irrpy.gui._arguments import exchange, owned
from irrpy.gui._environment._fonts import Fonts
from irrpy.gui._image_list import IGUIImageList
from irrpy.gui._skin_enums import EGUI_SKIN_TYPE
from irrpy.gui._skins._skin import IGUISkin
from irrpy.gui._skins._sprites import SKIN_BANK_NAME
from irrpy.gui._sprite_bank import IGUISpriteBank
from irrpy.video._texture import ITexture


class Looks(Fonts):
    """The environment holds a reference to its skin, and to each sprite bank that it has made."""

    def getSkin(self) -> IGUISkin:
        """Return the skin that the elements are drawn with."""
        return self._skin

    def setSkin(self, skin: IGUISkin) -> None:
        """Draw every element with another skin, and grab it."""
        exchange(self._skin, owned(skin, IGUISkin, self._whole, "skin"), IGUISkin, "skin")
        self._skin = skin
        self._restyle()

    def createSkin(self, type: EGUI_SKIN_TYPE) -> IGUISkin:
        """Make a skin with one reference: give it to `setSkin`, then `drop()` it."""
        return IGUISkin(self._whole, type)

    def addEmptySpriteBank(self, name: str) -> IGUISpriteBank:
        """Make a sprite bank under a new name. The environment holds it."""
        if self.getSpriteBank(name) is not None:
            raise ValueError(f"there is a sprite bank called {name!r} already: getSpriteBank returns it")
        bank = self._sprite_banks[name.lower()] = IGUISpriteBank(self._whole, name)
        return bank

    def getSpriteBank(self, filename: str) -> IGUISpriteBank | None:
        """Return the sprite bank that was added under a name, in any letter case, or None."""
        name = as_text(filename, "the name").lower()
        bank = self._skin.getSpriteBank() if name == SKIN_BANK_NAME else self._sprite_banks.get(name)
        return bank if bank is not None and bank._references else None

    def createImageList(self, texture: ITexture, imageSize: SizeLike, useAlphaChannel: bool) -> IGUIImageList:
        """Cut a texture into images of one size. Give the list to a tree view, then `drop()` it."""
        return IGUIImageList(self._whole, texture, imageSize, useAlphaChannel)

    @functools.cached_property
    def _sprite_banks(self) -> dict[str, IGUISpriteBank]:
        return {}

    def _free_looks(self) -> None:
        fonts = *self._built_in_fonts.values(), *self._fonts.values()
        for held in (self._skin, *fonts, *self._sprite_banks.values()):
            if held._references:
                held.drop()
