"""The textures of a driver, by name and by file."""

import contextlib
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array, Bytes
from irrpy.io._file_system import IFileSystem
from irrpy.io._read_file import IReadFile
from irrpy.video._enums import ETCF_ALWAYS_32_BIT, ETCF_CREATE_MIP_MAPS, ETCF_NO_ALPHA_CHANNEL
from irrpy.video._image_codecs import ImageCodecs
from irrpy.video._renderer import Renderer
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Texels


class TextureCache:
    """Makes textures, and holds one reference to each."""

    def __init__(self, renderer: Renderer, file_system: IFileSystem) -> None:
        self._renderer, self._file_system = renderer, file_system
        self.flags = ETCF_ALWAYS_32_BIT | ETCF_CREATE_MIP_MAPS
        self.codecs = ImageCodecs()
        self.textures: list[ITexture] = []
        self._by_name: dict[str, list[ITexture]] = {}  # Names need not be unique.
        self._by_file: dict[str, ITexture] = {}
        self._placeholder: ITexture | None = None

    def find(self, name: str) -> ITexture | None:
        """Return the texture read from the file that `name` now means, or else the first of that name."""
        file = self._file_system._resolve(name)
        if file in self._by_file:
            return self._by_file[file]
        named = self._by_name.get(name) or self._by_name.get(self._file_system.getAbsolutePath(name), [])
        return next((texture for texture in named if file is None or texture._file is None), None)

    def read(self, file: IReadFile) -> ITexture:
        """Return the texture of a file, which is decoded only the first time."""
        if file._key not in self._by_file:
            texture = self.add(file.getFileName(), self.codecs.read(file)._rgba())
            self._by_file[file._key], texture._file = texture, file._key
        return self._by_file[file._key]

    def add(self, name: str, pixels: Array, *, is_target: bool = False) -> ITexture:
        """Make a texture of pixels, which it keeps."""
        self._renderer.owner.check()
        height, width = pixels.shape[:2]
        if not width or not height:
            raise ValueError(f"a texture cannot be empty, and {name!r} is {width}x{height}")
        if self.flags & ETCF_NO_ALPHA_CHANNEL and not is_target:
            pixels[..., 3] = 255
        mip_maps = bool(self.flags & ETCF_CREATE_MIP_MAPS) and not is_target
        texels = Texels(self._within_limit(pixels), mip_maps=mip_maps, is_target=is_target)
        texture = ITexture(self._renderer, name, texels, (width, height))
        self.textures.append(texture)
        self._by_name.setdefault(name, []).append(texture)
        texture._on_free = self._let_go  # A program may drop the cache's reference by mistake.
        return texture

    def reload(self, texture: ITexture) -> None:
        """Give a texture what its file now holds."""
        if texture._file is None:
            raise ValueError(f"{texture!r} was not read from a file")
        with self._file_system.createAndOpenFile(texture._name) as file:
            if file._key != texture._file:
                raise ValueError(f"the name {texture._name!r} no longer leads to the texture's file")
            pixels = self.codecs.read(file)._rgba()
        if self.flags & ETCF_NO_ALPHA_CHANNEL:
            pixels[..., 3] = 255
        self._renderer.replace(texture._texels, self._within_limit(pixels))
        texture._original_size = pixels.shape[1], pixels.shape[0]

    def rename(self, texture: ITexture, name: str) -> None:
        if texture in self.textures:
            self._unlist(texture)
            self._by_name.setdefault(name, []).append(texture)
        texture._name = name

    def remove(self, texture: ITexture) -> None:
        self._renderer.owner.check()
        if texture in self.textures:
            self._let_go(texture)
            texture.drop()

    @contextlib.contextmanager
    def undone_by_errors(self) -> Iterator[None]:
        """Remove the textures that a block makes, if it raises."""
        known = set(self.textures)
        try:
            yield
        except BaseException:
            for texture in [each for each in self.textures if each not in known]:
                self.remove(texture)
            raise

    def clear(self) -> None:
        while self.textures:
            self.remove(self.textures[0])

    def placeholder(self) -> ITexture:
        """Return the grey chequers that stand in for a missing image."""
        if self._placeholder is None or not self._placeholder._references:
            y, x = np.mgrid[:32, :32] // 16
            grey = np.where(x == y, 150, 105)
            self._placeholder = self.add(
                "#placeholder", np.dstack([grey, grey, grey, grey * 0 + 255]).astype("u1")
            )
        return self._placeholder

    def _let_go(self, texture: ITexture) -> None:
        texture._on_free = None
        self.textures.remove(texture)
        self._unlist(texture)

    def _unlist(self, texture: ITexture) -> None:
        namesakes = self._by_name[texture._name]
        namesakes.remove(texture)
        if not namesakes:
            del self._by_name[texture._name]
        if texture._file is not None:
            del self._by_file[texture._file]
            texture._file = None

    def _within_limit(self, pixels: Bytes) -> Bytes:
        limit = self._renderer.backend.capabilities.max_texture_size
        height, width = pixels.shape[:2]
        if max(width, height) <= limit:
            return pixels
        from PIL import Image

        return np.array(
            Image.fromarray(pixels).resize((min(width, limit), min(height, limit)), Image.Resampling.BOX)
        )
