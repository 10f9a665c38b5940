"""Loading, making and removing textures."""

from __future__ import annotations

import os
from collections.abc import Sized

import numpy as np

from irrpy.core._checks import as_bool, as_finite, as_index, as_member
from irrpy.core._coerce import SizeLike, Vector2Like, as_point, as_size
from irrpy.core._reference import live
from irrpy.io._paths import PathLike, as_path
from irrpy.io._read_file import IReadFile
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver._base import DriverBase
from irrpy.video._enums import E_TEXTURE_CREATION_FLAG
from irrpy.video._image import IImage
from irrpy.video._image_enums import ECF_A8R8G8B8, ECF_UNKNOWN, ECOLOR_FORMAT
from irrpy.video._normal_maps import normal_map
from irrpy.video._texture import ITexture
from irrpy.video._texture_formats import layout_of

_DEPTH_FLAGS = E_TEXTURE_CREATION_FLAG(0xF)


class Textures(DriverBase):
    """The texture cache. It holds the one reference to each texture, so do not `drop()` what it gives."""

    def getTexture(self, filename: PathLike | IReadFile) -> ITexture:
        """Return the texture of an image file, which is read only the first time. Raises `LoadError`."""
        if isinstance(filename, IReadFile):
            return self._textures.read(live(filename, IReadFile, "filename"))
        if texture := self.findTexture(filename):
            return texture
        with self._file_system.createAndOpenFile(filename) as file:
            return self._textures.read(file)

    def findTexture(self, filename: PathLike) -> ITexture | None:
        """Return a texture that is already loaded or added, or None."""
        return self._textures.find(as_path(filename, "filename"))

    def getTextureCount(self) -> int:
        """Return the number of textures."""
        return len(self._textures.textures)

    def getTextureByIndex(self, index: int) -> ITexture:
        """Return a texture. They stand in the order that they came in."""
        return self._textures.textures[as_index(index, self.getTextureCount(), "index")]

    def addTexture(
        self, name: PathLike | SizeLike, image: IImage | PathLike, format: ECOLOR_FORMAT = ECF_A8R8G8B8
    ) -> ITexture:
        """Add a copy of an image, as `(name, image)`, or a blank texture, as `(size, name, format)`."""
        if isinstance(name, str | os.PathLike):
            return self._textures.add(as_path(name, "name"), live(image, IImage, "image").toArray())
        if isinstance(image, IImage):
            raise TypeError(f"name must be a str or a path, not {type(name).__name__}")
        return self._textures.add(as_path(image, "the name after a size"), IImage(format, name).toArray())

    def addRenderTargetTexture(
        self, size: SizeLike, name: PathLike = "rt", format: ECOLOR_FORMAT = ECF_UNKNOWN
    ) -> ITexture:
        """Add a texture that `setRenderTarget` can draw into. It has a depth buffer of its own.

        Its texels are four bytes, unless `format` is a floating-point one.
        """
        numbers, channels = layout_of(as_member(format, ECOLOR_FORMAT, "format"))
        able = self._renderer.backend.capabilities
        if numbers != np.uint8 and not able.has_float_targets:
            raise ValueError(f"{able.name} has no floating-point targets: use ECF_A8R8G8B8, or EDT_OPENGL")
        (width, height), limit = as_size(size, "size"), able.max_texture_size
        if max(width, height) > limit:
            raise ValueError(f"size {width}x{height} is past this driver's limit of {limit} texels a side")
        return self._textures.add(
            as_path(name, "name"), np.zeros((height, width, channels), numbers), is_target=True
        )

    def reloadTexture(self, texture: ITexture) -> None:
        """Read a texture's file again, at any size. After a `LoadError` the texture is as it was."""
        self._textures.reload(self._own(texture))

    def renameTexture(self, texture: ITexture, newName: PathLike) -> None:
        """Rename a texture. Its file will be read anew if it is asked for again."""
        self._textures.rename(self._own(texture), as_path(newName, "newName"))

    def removeTexture(self, texture: ITexture) -> None:
        """Drop a texture from the cache. Materials that still name it draw as if it were white."""
        if not isinstance(texture, ITexture):
            raise TypeError(f"texture must be an ITexture, not {type(texture).__name__}")
        self._textures.remove(texture)
        self._immediate.forget_states()

    def removeAllTextures(self) -> None:
        """Drop every texture from the cache."""
        self._textures.clear()
        self._immediate.forget_states()

    def setTextureCreationFlag(self, flag: E_TEXTURE_CREATION_FLAG, enabled: bool = True) -> None:
        """Set an option for the textures made from now on."""
        flag, flags = as_member(flag, E_TEXTURE_CREATION_FLAG, "flag"), self._textures.flags
        if not as_bool(enabled, "enabled"):
            self._textures.flags = flags & ~flag
        else:  # The four wishes for a depth exclude each other.
            self._textures.flags = (flags & ~_DEPTH_FLAGS if flag & _DEPTH_FLAGS else flags) | flag

    def getTextureCreationFlag(self, flag: E_TEXTURE_CREATION_FLAG) -> bool:
        """Return an option for new textures."""
        return bool(self._textures.flags & as_member(flag, E_TEXTURE_CREATION_FLAG, "flag"))

    def makeColorKeyTexture(
        self, texture: ITexture, color: ColorLike | Vector2Like, zeroTexels: bool = False
    ) -> None:
        """Make the texels of one colour transparent: the colour given, or that at the position given.

        `zeroTexels` also makes them black, so that filtering leaves no fringe of the key's colour.
        """
        pixels = live(texture, ITexture, "texture")._read()
        if isinstance(color, Sized) and len(color) == 2:
            x, y = as_point(color, "the position")
            key = pixels[as_index(y, pixels.shape[0], "y"), as_index(x, pixels.shape[1], "x"), :3].tolist()
        else:
            key = list(as_argb(color, "color").to_bytes(4, "big")[1:])
        pixels[(pixels[..., :3] == key).all(axis=2), 0 if zeroTexels else 3 :] = 0
        texture._write(pixels)

    def makeNormalMapTexture(self, texture: ITexture, amplitude: float = 1.0) -> None:
        """Turn a height map, read from its red, into a normal map with the heights in its alpha.

        White is `amplitude` texels higher than black.
        """
        heights = live(texture, ITexture, "texture")._read()[..., 0]
        texture._write(normal_map(heights, as_finite(amplitude, "amplitude")))

    def _placeholder_texture(self) -> ITexture:
        return self._textures.placeholder()
