"""Irrlicht's bitmap fonts."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from irrpy.core._arrays import Bytes
from irrpy.core._checks import as_text
from irrpy.gui._arguments import exchange
from irrpy.gui._enums import EGUI_FONT_TYPE
from irrpy.gui._fonts._face import NO_INK, Glyph
from irrpy.gui._fonts._font import IGUIFont, Origin
from irrpy.gui._placement import Edges, size_of
from irrpy.gui._sprite_bank import IGUISpriteBank
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Texels

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_LARGEST_IN_ATLAS = 128


class Cell(NamedTuple):
    """Where a character is on a font's pages, and the blank before and after it."""

    page: int
    edges: Edges
    before: int = 0
    after: int = 0


class _BitmapFace:
    """A character that the font lacks is a space."""

    def __init__(self, pages: list[ITexture], cells: dict[str, Cell]) -> None:
        self._pages, self._cells = pages, cells
        self._blank = cells.get(" ") or next(iter(cells.values()))
        self.line_height = max(size_of(cell.edges)[1] for cell in cells.values())

    def has(self, character: str) -> bool:
        return character in self._cells

    def glyph(self, character: str) -> Glyph:
        if character in "\0\ufeff":
            return Glyph(NO_INK, 0, 0, 0)
        page, edges, before, after = self._cells.get(character, self._blank)
        (left, top, right, bottom), texture = edges, self._pages[page]
        pixels, advance = texture._texels.pixels[top:bottom, left:right], before + right - left + after
        ink = pixels[pixels[..., 3] > 0]
        if not len(ink):
            return Glyph(NO_INK, 0, 0, advance)
        if ink[:, :3].min() == 255 and max(size_of(edges)) <= _LARGEST_IN_ATLAS:
            return Glyph(pixels[..., 3], before, 0, advance)
        return Glyph(NO_INK, before, 0, advance, (texture, edges))

    def kerning(self, pair: str) -> int:
        return 0


class IGUIFontBitmap(IGUIFont):
    """A font of ready pictures, from `IGUIEnvironment.getFont`."""

    def __init__(
        self, environment: IGUIEnvironment, origin: Origin, pages: list[Bytes], cells: dict[str, Cell]
    ) -> None:
        renderer = environment._driver._renderer
        self._pages = [
            ITexture(renderer, "#font", Texels(page, mip_maps=False), (page.shape[1], page.shape[0]))
            for page in pages
        ]
        self._cells = cells
        self._bank: IGUISpriteBank | None = None
        super().__init__(environment, origin, lambda: _BitmapFace(self._pages, cells))
        self._invisible = " "

    def getType(self) -> EGUI_FONT_TYPE:
        """Return the kind of font."""
        return EGUI_FONT_TYPE.EGFT_BITMAP

    def getSpriteBank(self) -> IGUISpriteBank:
        """Return a bank that has each character as a sprite."""
        if self._bank is None:
            self._bank = IGUISpriteBank(self._environment)
            for cell in self._cells.values():
                self._bank._add_sprite((self._pages[cell.page], cell.edges))
        return self._bank

    def getSpriteNoFromChar(self, c: str) -> int:
        """Return the index of a character's sprite, or of the space's if the font lacks it."""
        characters = list(self._cells)
        return next((characters.index(each) for each in (as_text(c, "c")[:1], " ") if each in characters), 0)

    def _free(self) -> None:
        super()._free()
        exchange(self._bank, None, IGUISpriteBank, "bank")
        for page in self._pages:
            exchange(page, None, ITexture, "page")
