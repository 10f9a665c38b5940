"""The part of IGUISkin that knows its icons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import as_whole
from irrpy.core._reference import IReferenceCounted
from irrpy.gui._arguments import as_key, exchange
from irrpy.gui._skin_enums import EGDI_COUNT, EGUI_DEFAULT_ICON
from irrpy.gui._skins._style import Style
from irrpy.gui._sprite_bank import IGUISpriteBank

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

SKIN_BANK_NAME = "#skin"  # So that a GUI file finds the bank again.
_ICONS = tuple(EGUI_DEFAULT_ICON)[:EGDI_COUNT]


class SkinSprites(IReferenceCounted):
    """Icons come straight from the style until a program asks for the bank, which is made only then."""

    _environment: IGUIEnvironment
    _style: Style
    _icons: tuple[int, ...] = tuple(range(EGDI_COUNT))
    _bank: IGUISpriteBank | None = None  # The program's.
    _own_bank: IGUISpriteBank | None = None

    def getSpriteBank(self) -> IGUISpriteBank:
        """Return the bank that the icons are in. At first it has the skin's own, in white."""
        if self._bank is not None:
            return self._bank
        if self._own_bank is None:
            self._own_bank = IGUISpriteBank(self._environment, SKIN_BANK_NAME)
            for icon in _ICONS:
                self._own_bank._add_sprite(self._style.icon(icon))
            self._changed()
        return self._own_bank

    def setSpriteBank(self, bank: IGUISpriteBank | None) -> None:
        """Take the icons from another bank, and grab it. With None, they are the skin's own again."""
        self._bank = exchange(self._bank, bank, IGUISpriteBank, "bank")
        self._changed()

    def getIcon(self, icon: EGUI_DEFAULT_ICON) -> int:
        """Return the index of an icon's sprite in the skin's bank."""
        return self._icons[as_key(icon, EGUI_DEFAULT_ICON, "icon")]

    def setIcon(self, icon: EGUI_DEFAULT_ICON, index: int) -> None:
        """Show another sprite of the skin's bank for an icon."""
        at, index = as_key(icon, EGUI_DEFAULT_ICON, "icon"), as_whole(index, "index")
        self._icons = (*self._icons[:at], index, *self._icons[at + 1 :])
        self.getSpriteBank()
        self._changed()

    def _paint_icon(
        self, icon: EGUI_DEFAULT_ICON, centre: tuple[int, int], color: int, age: int = 0, loop: bool = False
    ) -> None:
        painter = self._environment._painter
        if bank := self._bank or self._own_bank:
            bank._paint(painter, self.getIcon(icon), centre, color, age, loop)
        else:
            painter.stamp(self._style.icon(icon), centre, color)

    def _rescale_icons(self) -> None:
        if self._own_bank is not None:
            for icon in _ICONS[: len(self._own_bank._sprites)]:
                self._own_bank._sprites[icon].Frames = [self._own_bank._add_frame(self._style.icon(icon))]

    def _changed(self) -> None:
        if self._environment._skin is self:
            self._environment._restyle()

    def _free(self) -> None:
        for bank in self._bank, self._own_bank:
            exchange(bank, None, IGUISpriteBank, "bank")
