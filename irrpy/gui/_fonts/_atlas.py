"""Textures that fill with glyphs as text asks for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from irrpy.gui._placement import Edges
from irrpy.video._image import IImage

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver
    from irrpy.video._texture import ITexture

_PAGE_SIZE = 256
_GAP = 1  # so that filtering never picks up a neighbour


class Page:
    """One square of white texels whose alpha is the glyphs' ink, filled row by row."""

    def __init__(self, size: int) -> None:
        self._texels = np.full((size, size, 4), (255, 255, 255, 0), np.uint8)
        self._x = self._row_top = self._row_bottom = _GAP
        self._texture: ITexture | None = None
        self._changed = False

    def add(self, coverage: NDArray[np.uint8]) -> Edges | None:
        """Copy a glyph in and return its place, or None if there is no room."""
        height, width = coverage.shape
        limit = len(self._texels) - _GAP
        x, y = (self._x, self._row_top) if self._x + width <= limit else (_GAP, self._row_bottom)
        if x + width > limit or y + height > limit:
            return None
        self._texels[y : y + height, x : x + width, 3] = coverage
        self._x, self._row_top = x + width + _GAP, y
        self._row_bottom = max(self._row_bottom, y + height + _GAP)
        self._changed = True
        return x, y, x + width, y + height

    def texture(self, driver: IVideoDriver) -> ITexture:
        """Return the page as a texture that is up to date."""
        if self._texture is None:
            self._texture = driver.addTexture("#glyphs", IImage.fromArray(self._texels))
            # Out of the driver's cache, the program neither sees it nor can remove it.
            self._texture.grab()
            driver.removeTexture(self._texture)
        if self._changed:  # a new texture too, since a creation flag may have taken its alpha away
            self._texture.update(IImage.fromArray(self._texels))
            self._changed = False
        return self._texture

    def release(self) -> None:
        """Free the texture."""
        if self._texture is not None and self._texture._references:
            self._texture.drop()
        self._texture = None


class Atlas:
    """As many pages as the glyphs need. Equal pictures, such as all missing characters, share a place."""

    def __init__(self) -> None:
        self._pages: list[Page] = []
        self._places: dict[tuple[int, bytes], tuple[Page, Edges]] = {}

    def place(self, coverage: NDArray[np.uint8]) -> tuple[Page, Edges]:
        """Return where a glyph's picture is, adding it if it is new."""
        key = len(coverage), coverage.tobytes()
        if key not in self._places:
            edges = self._pages[-1].add(coverage) if self._pages else None
            while edges is None:
                self._pages.append(Page(max(_PAGE_SIZE, max(coverage.shape) + 2 * _GAP)))
                edges = self._pages[-1].add(coverage)
            self._places[key] = self._pages[-1], edges
        return self._places[key]

    def release(self) -> None:
        """Free every page's texture."""
        for page in self._pages:
            page.release()
