"""The paths by which Irrlicht finds textures and meshes. What has no file that it reads gets one."""

import hashlib
import os

import numpy as np

from irrpy.io._links import Link, Links
from irrpy.io._paths import base_name
from irrpy.scene.terrain._height_map import HeightMap, as_picture
from irrpy.video._image import IImage
from irrpy.video._image_files import encode_image
from irrpy.video._stored_textures import link_of
from irrpy.video._texture import ITexture

_IMAGES = ".png", ".jpg", ".jpeg", ".tga", ".bmp", ".pcx", ".psd", ".ppm", ".wal"


class Assets:
    """`files` has the contents of the new files, by their names beside the one at `path`."""

    def __init__(self, path: str) -> None:
        self._links = Links(Link(os.path.abspath(path), False))
        self._stem = os.path.splitext(base_name(path))[0]
        self._textures: dict[ITexture, str] = {}
        self.files: dict[str, bytes] = {}

    def path_to(self, link: Link) -> str:
        return str(*self._links.encode(link).values())

    def texture(self, texture: ITexture) -> str:
        if texture not in self._textures:
            link = link_of(texture)
            if link and link.path.lower().endswith(_IMAGES):
                self._textures[texture] = self.path_to(link)
            else:
                image = IImage.fromArray(texture._read())
                self._textures[texture] = self.add(encode_image(image, "texture.png"), ".png")
        return self._textures[texture]

    def height_map(self, height_map: HeightMap) -> str:
        """Irrlicht's files name only images, which it reads with eight bits."""
        link = height_map.link
        if link and (link.path.lower().endswith(_IMAGES) or not height_map.heights.size):
            return self.path_to(link)
        grey = as_picture(height_map.heights).clip(0, 255).round().astype(np.uint8)
        return self.add(encode_image(IImage.fromArray(np.dstack([grey] * 3)), "heights.png"), ".png")

    def add(self, data: bytes, extension: str) -> str:
        """Return a name made from the contents, so that no file that is in use is ever replaced."""
        name = f"{self._stem}-{hashlib.blake2b(data, digest_size=6).hexdigest()}{extension}"
        self.files[name] = data
        return name
