"""From the image names in a level and its scripts to files and textures."""

import logging

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.core._errors import LoadError
from irrpy.io._file_system import IFileSystem
from irrpy.quake3._text import IMAGE_EXTENSIONS, shader_key, split_image_name
from irrpy.scene._holding import release
from irrpy.video._driver import IVideoDriver
from irrpy.video._image import IImage
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Texels

_log = logging.getLogger("irrpy")


class Images:
    """The textures of one level, loaded as they are asked for."""

    def __init__(self, driver: IVideoDriver, file_system: IFileSystem, level: str, lightmaps: Bytes) -> None:
        self._driver, self._file_system = driver, file_system
        self._level, self._lightmap_pixels = level, lightmaps
        self._textures: dict[str, ITexture] = {}
        self._missed: set[str] = set()
        self._lightmaps: dict[int, ITexture] = {}

    def exists(self, name: str) -> bool:
        """Return whether an archive has the image, in the folder that its name gives."""
        return any(map(self._file_system._find_exact, _spellings(name)))

    def texture(self, name: str) -> ITexture:
        """Return an image's texture. One that is absent or damaged gives a warning and the placeholder."""
        key = "".join(split_image_name(name)).lower()  # "wall.tga" and "wall.jpg" may both exist, and differ.
        if key not in self._textures or not self._textures[key]._references:
            try:
                self._textures[key] = self._driver.getTexture(self._path_of(name))
            except LoadError as error:
                if shader_key(name) not in self._missed:
                    self._missed.add(shader_key(name))
                    _log.warning("'%s' has a placeholder: %s", self._level, error)
                self._textures[key] = self._driver._placeholder_texture()
        return self._textures[key]

    def lightmap(self, index: int) -> ITexture:
        """Return a lightmap's texture, which an earlier load of the level may have left in the driver."""
        if index not in self._lightmaps:
            name, pixels = f"{self._level}.lightmap.{index}", self._lightmap_pixels[index]
            texture = self._driver.findTexture(name)
            if texture is None or not np.array_equal(texture._read()[..., :3], pixels):
                texture = self._driver.addTexture(name, IImage.fromArray(pixels))
                texture._texels.mip_maps = False  # Smaller copies would mix the light of unrelated faces.
            self._lightmaps[index] = texture
        return self._lightmaps[index]

    def _path_of(self, name: str) -> str:
        # Base names repeat between folders, so a full path in any format beats the looser look-ups.
        spellings = _spellings(name)
        for spelling in spellings:
            if path := self._file_system._find_exact(spelling):
                return path
        for spelling in spellings:
            if self._file_system.existFile(spelling):
                return spelling
        raise LoadError(f"cannot find the image '{name}' in any archive")


class Album:
    """The textures that one node draws with. A program cannot set them again, so the node holds them."""

    def __init__(self, images: Images) -> None:
        self._images = images
        self._textures: dict[str, ITexture] = {}
        self._held: list[ITexture] = []

    def texels(self, name: str) -> Texels:
        """Return an image's texels. Only the first call for a name needs the driver and the files."""
        if name not in self._textures:
            self._textures[name] = self._images.texture(name)
        return self._textures[name]._texels

    def hold(self) -> None:
        """Grab the textures that have been asked for."""
        self._held = [texture for texture in self._textures.values() if texture._references]
        for texture in self._held:
            texture.grab()

    def copy(self) -> "Album":
        """Return an album of the same textures, which holds them too."""
        album = Album(self._images)
        album._textures.update(self._textures)
        album.hold()
        return album

    def let_go(self) -> None:
        """Drop them."""
        self._textures.clear()
        while self._held:
            release(self._held.pop())


def _spellings(name: str) -> list[str]:
    """Return the paths that a name may mean: scripts say "wall.tga" of what was shipped as "wall.jpg"."""
    stem, given = split_image_name(name)
    return [stem + extension for extension in (given, *IMAGE_EXTENSIONS) if extension]
