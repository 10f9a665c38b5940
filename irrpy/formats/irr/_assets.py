"""The paths by which Irrlicht finds textures and meshes. What has no file that it reads gets one."""

import hashlib
import os

from irrpy.io._links import Link, Links
from irrpy.io._paths import base_name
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

    def add(self, data: bytes, extension: str) -> str:
        """Return a name made from the contents, so that no file that is in use is ever replaced."""
        name = f"{self._stem}-{hashlib.blake2b(data, digest_size=6).hexdigest()}{extension}"
        self.files[name] = data
        return name
