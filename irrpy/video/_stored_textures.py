"""Textures in a file: a link to the image's own file, or else its texels."""

import logging
import os
import weakref
from functools import partial

import numpy as np

from irrpy.core._errors import LoadError
from irrpy.io._blobs import Blobs
from irrpy.io._codec import decode_bool, decode_int, decode_member, encode_member
from irrpy.io._links import ENTRY, FILE, Link, Links, link_to
from irrpy.io._paths import base_name
from irrpy.io._plain_data import Data, Table, as_list, as_scalar, text
from irrpy.io._shelves import ShelfReader, ShelfWriter
from irrpy.video._driver import IVideoDriver
from irrpy.video._image_enums import ECF_A8R8G8B8, ECOLOR_FORMAT
from irrpy.video._texture import DepthTexture, ITexture
from irrpy.video._texture_formats import layout_of

TEXTURE = "$texture"

# The placeholders of images that could not be read, and what each stands for.
_missing: weakref.WeakKeyDictionary[ITexture, Link] = weakref.WeakKeyDictionary()


def link_of(texture: ITexture) -> Link | None:
    """Return the file that has a texture's texels, or that a placeholder stands for."""
    link = link_to(texture._name, texture._file) if texture._file else _missing.get(texture)
    return None if texture._texels.version else link


class TextureWriter:
    """Refers to textures, and gathers those that no file has in `embedded`."""

    def __init__(self, links: Links, blobs: Blobs) -> None:
        self._links, self._blobs = links, blobs
        self._linked: dict[ITexture, Data] = {}
        self.embedded = ShelfWriter(TEXTURE, self._describe)

    def refer(self, texture: ITexture) -> Data:
        if texture not in self._linked:
            if (link := link_of(texture)) is None:
                return self.embedded.refer(texture)
            self._linked[texture] = self._links.encode(link) | _mip_maps(texture)
        return self._linked[texture]

    def _describe(self, texture: ITexture) -> dict[str, Data]:
        if isinstance(texture, DepthTexture):
            return {"depthOf": self.refer(texture._target)}
        name, format = texture._name, texture.getColorFormat()
        return {
            "name": text(base_name(name) if os.path.isabs(name) else name),
            "size": [str(side) for side in texture._texels.size],
            **({"renderTarget": "true"} if texture._texels.is_target else _mip_maps(texture)),
            **({} if format == ECF_A8R8G8B8 else {"format": encode_member(format)}),
            "pixels": self._blobs.encode(texture._values().astype(texture._texels.pixels.dtype, copy=False)),
        }


def _mip_maps(texture: ITexture) -> dict[str, Data]:
    return {} if texture._texels.mip_maps else {"mipMaps": "false"}


class TextureReader:
    """Gives the textures that a file refers to. Those that the driver already has are not made again."""

    def __init__(self, driver: IVideoDriver, links: Links, blobs: Blobs, embedded: Table, name: str) -> None:
        self._driver, self._cache, self._links, self._blobs = driver, driver._textures, links, blobs
        self._name = name
        self._earlier = set(self._cache.textures)
        self._claimed: set[ITexture] = set()
        self._linked: dict[Link, ITexture] = {}
        self.embedded = ShelfReader(TEXTURE, embedded, self._make)

    def resolve(self, data: Data) -> ITexture:
        if isinstance(data, Table) and TEXTURE in data:
            return self.embedded.resolve(data)
        link = self._links.decode(data)
        if link not in self._linked:
            texture = self._linked[link] = self._read(link)
            if isinstance(data, Table):
                data.allow_only((FILE, ENTRY, "mipMaps"))
                if texture not in self._earlier:
                    texture._texels.mip_maps &= data.read("mipMaps", decode_bool, True)
        return self._linked[link]

    def undo(self) -> None:
        """Remove every texture that the driver has gained since this reader was made."""
        for texture in [each for each in self._cache.textures if each not in self._earlier]:
            self._driver.removeTexture(texture)

    def _read(self, link: Link) -> ITexture:
        try:
            with self._driver._file_system.createAndOpenFile(link.path) as file:
                return self._cache.read(file)
        except LoadError as error:
            logging.getLogger("irrpy").warning("'%s' has a placeholder: %s", self._name, error)
        name = f"#missing {link.path}"
        namesakes = self._cache._by_name.get(name)
        texture = namesakes[0] if namesakes else self._cache.add(name, self._cache.placeholder()._read())
        _missing[texture] = link
        return texture

    def _make(self, entry: Table) -> ITexture:
        if "depthOf" in entry:
            entry.allow_only(("depthOf",))
            return entry.read("depthOf", lambda data: self.resolve(data).getDepthTexture())
        entry.allow_only(("name", "size", "mipMaps", "renderTarget", "format", "pixels"))
        name, (width, height) = entry.read("name", as_scalar, ""), entry.read("size", _decode_size)
        numbers, channels = layout_of(
            entry.read("format", partial(decode_member, ECOLOR_FORMAT), ECF_A8R8G8B8)
        )
        count = channels * width * height
        pixels = entry.read("pixels", lambda data: self._blobs.decode(data, numbers, count))
        pixels = pixels.reshape(height, width, channels)
        is_target = entry.read("renderTarget", decode_bool, False) or numbers is not np.uint8
        mip_maps = entry.read("mipMaps", decode_bool, True) and not is_target
        for texture in () if is_target else self._cache._by_name.get(name, ()):
            texels = texture._texels
            is_free = texture in self._earlier and texture not in self._claimed and not texels.is_target
            is_like = texture._file is None and texels.mip_maps == mip_maps
            if is_free and is_like and np.array_equal(texels.pixels, pixels):
                self._claimed.add(texture)
                return texture
        texture = self._cache.add(name, pixels, is_target=is_target)
        texture._texels.mip_maps = mip_maps
        return texture


def _decode_size(data: Data) -> list[int]:
    size = list(map(decode_int, as_list(data)))
    if len(size) != 2 or min(size) < 1:
        raise ValueError("expected a width and a height of at least 1")
    return size
