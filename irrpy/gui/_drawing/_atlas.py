"""One texture for a GUI's glyphs, icons and plain fills, so that they are all one draw call."""

import weakref
from typing import Protocol

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.gui._placement import Edges
from irrpy.video._renderer import Renderer
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Texels

_PAGE_SIZE = 1024
_MOST_PAGES = 8  # More texels than a 4K screen has pixels.
_GAP = 1  # So that filtering never picks up a neighbour.

Place = tuple[ITexture, Edges]


class Tenant(Protocol):
    """Something that remembers places in an atlas."""

    def forget_places(self) -> None: ...


class _Page:
    """A square of white texels whose alpha is ink, filled in shelves. The driver's cache never sees it."""

    def __init__(self, renderer: Renderer, size: int) -> None:
        pixels = np.full((size, size), 0x00FFFFFF, "<u4").view(np.uint8).reshape(size, size, 4)
        self._texels = Texels(pixels, mip_maps=False)
        self.texture = ITexture(renderer, "#atlas", self._texels, (size, size))
        self._limit, self._free_top = size - _GAP, _GAP
        self._shelves: dict[int, tuple[int, int]] = {}  # For each height, where its next picture goes.

    def add(self, coverage: Bytes) -> Edges | None:
        """Copy a picture in and return its place, or None if there is no room."""
        height, width = coverage.shape
        shelf = -(-height // 4) * 4
        x, y = self._shelves.get(shelf, (self._limit, 0))
        if x + width > self._limit:
            x, y = _GAP, self._free_top
            if x + width > self._limit or y + height > self._limit:
                return None
            self._free_top += shelf + _GAP
        if y + height > self._limit:
            return None
        self._shelves[shelf] = x + width + _GAP, y
        self._texels.pixels[y : y + height, x : x + width, 3] = coverage
        self._texels.version += 1  # No flush: what waits to be drawn uses other texels.
        return x, y, x + width, y + height


class Atlas:
    """Nearly always one page. Equal pictures share a place.

    Text of ever new sizes would add pages without end, so a full atlas starts afresh. The old pages are
    never written again, and last for as long as a recording or a sprite still shows them.
    """

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._pages: list[_Page] = []
        self._places: dict[tuple[int, bytes], Place] = {}
        self.tenants: weakref.WeakSet[Tenant] = weakref.WeakSet()

    def place(self, coverage: Bytes) -> Place:
        """Return where a picture of (height, width) alphas is, adding it if it is new."""
        key = len(coverage), coverage.tobytes()
        if key not in self._places:
            edges = self._pages[-1].add(coverage) if self._pages else None
            while edges is None:
                if len(self._pages) == _MOST_PAGES:
                    self._start_afresh()
                self._pages.append(_Page(self._renderer, max(_PAGE_SIZE, max(coverage.shape) + 2 * _GAP)))
                edges = self._pages[-1].add(coverage)
            self._places[key] = self._pages[-1].texture, edges
        return self._places[key]

    def release(self) -> None:
        """Free every page."""
        self._places.clear()
        while self._pages:
            self._pages.pop().texture.drop()

    def _start_afresh(self) -> None:
        self._pages, self._places = [], {}
        for tenant in self.tenants:
            tenant.forget_places()
