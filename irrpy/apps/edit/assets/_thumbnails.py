"""Small pictures of assets, all on one texture. A thread reads the files, so that no frame waits for one."""

import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from irrpy import video
from irrpy.apps._scripts import stamp_of
from irrpy.apps.edit.assets._listing import Asset, Kind
from irrpy.apps.edit.widgets._glyphs import Glyph, picture

Rect = tuple[int, int, int, int]

_ACROSS, _BATCH = 16, 8
_MOST_PIXELS = 8192 * 8192
_FORMATS = "PNG", "JPEG", "BMP", "GIF", "WEBP", "DDS", "PPM", "PSD", "TIFF", "PCX", "TGA"
_GLYPHS = {Kind.FOLDER: Glyph.FOLDER, Kind.MODEL: Glyph.MESH, Kind.IMAGE: Glyph.SPRITE}
_CELLS = _ACROSS**2 - len(Kind)


class Thumbnails:
    """The first cells hold the glyphs of the kinds. Of the others, the one longest out of view is reused."""

    def __init__(self, driver: video.IVideoDriver, side: int) -> None:
        self._side = side
        had_mip_maps = driver.getTextureCreationFlag(video.ETCF_CREATE_MIP_MAPS)
        driver.setTextureCreationFlag(video.ETCF_CREATE_MIP_MAPS, False)
        self.texture = driver.addTexture([side * _ACROSS] * 2, "#editor thumbnails")
        driver.setTextureCreationFlag(video.ETCF_CREATE_MIP_MAPS, had_mip_maps)
        for kind, glyph in _GLYPHS.items():
            self._paint(kind, picture(glyph, side * 3 // 4))
        self._known: dict[Path, tuple[object, int | None]] = {}  # A file's stamp, and its cell if it has one.
        self._free = list(range(len(Kind), _ACROSS**2))
        self._wanted: deque[Path] = deque()
        self._made: deque[tuple[Path, object, Image.Image | None]] = deque()
        self._thread: threading.Thread | None = None

    @property
    def is_busy(self) -> bool:
        """Whether pictures are still to come."""
        return bool(self._wanted or self._thread)

    def rect_of(self, asset: Asset) -> Rect:
        """Return where on the texture an asset's picture is, or else the glyph of its kind."""
        _, cell = self._known.get(asset.path, (None, None))
        return self._rect(asset.kind if cell is None else cell)

    def want(self, in_view: Sequence[Asset]) -> None:
        """Ask for the images that are new or have changed, and for no others."""
        self._wanted.clear()
        for path in [asset.path for asset in in_view if asset.kind is Kind.IMAGE][:_CELLS]:
            if (known := self._known.pop(path, None)) is not None:
                self._known[path] = known
            if known is None or known[0] != stamp_of(path):
                self._wanted.append(path)

    def update(self) -> bool:
        """Take the pictures that are ready, and begin on more. Return whether there were any."""
        if self._thread is not None and not self._thread.is_alive():
            self._thread = None
        has_news = bool(self._made)
        while self._made:
            self._keep(*self._made.popleft())
        if self._thread is None and self._wanted:
            batch = [self._wanted.popleft() for _ in range(min(len(self._wanted), _BATCH))]
            self._thread = threading.Thread(target=self._make, args=[batch], name="thumbnails", daemon=True)
            self._thread.start()
        return has_news

    def _make(self, paths: list[Path]) -> None:
        for path in paths:
            self._made.append((path, stamp_of(path), _shrunk(path, self._side)))

    def _keep(self, path: Path, stamp: object, image: Image.Image | None) -> None:
        if path in self._wanted:
            self._wanted.remove(path)
        if path in self._known or len(self._known) == _CELLS:
            _, cell = self._known.pop(path if path in self._known else next(iter(self._known)))
            self._free += [] if cell is None else [cell]
        self._known[path] = stamp, None if image is None else self._paint(self._free.pop(), image)

    def _paint(self, cell: int, image: Image.Image) -> int:
        square = Image.new("RGBA", (self._side, self._side))
        square.paste(image, ((self._side - image.width) // 2, (self._side - image.height) // 2))
        self.texture.update(video.IImage.fromArray(np.asarray(square)), self._rect(cell)[:2])
        return cell

    def _rect(self, cell: int) -> Rect:
        (row, column), side = divmod(cell, _ACROSS), self._side
        return column * side, row * side, (column + 1) * side, (row + 1) * side


def _shrunk(path: Path, side: int) -> Image.Image | None:
    """Return an image fitted into a square, or None if it is broken or huge. Pixel art stays crisp."""
    try:
        with Image.open(path, formats=_FORMATS) as file:
            file.draft(None, (2 * side, 2 * side))  # A JPEG is then decoded at a fraction of its size.
            if file.width * file.height > _MOST_PIXELS:
                return None
            is_deep = file.mode.startswith("I")
            image = Image.fromarray((np.asarray(file) >> 8).astype(np.uint8)) if is_deep else file
            scale = side / max(image.size)
            size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
            way = Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.BOX
            return image.convert("RGBA").resize(size, way)
    except Exception:  # The decoders have many ways to fail. Placing the file says which.
        return None
