"""Packing the level, its images and its script into a pk3."""

import io
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image

from demo_level.materials import FOLDER


def write_archive(path, bsp, images):
    """Write the archive. The same content always gives the same bytes."""
    files = {
        "maps/demo.bsp": bsp,
        "scripts/demo.shader": Path(__file__).with_name("demo.shader").read_bytes(),
        **dict(_image_file(name, pixels) for name, pixels in images.items()),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    path.write_bytes(packed.getvalue())


def _image_file(name, pixels):
    """Return an image's path and bytes, in one of the two formats that the game reads."""
    pixels, file = pixels.clip(0, 255).round().astype(np.uint8), io.BytesIO()
    if pixels.shape[2] == 4:
        pixels[..., :3] &= 0xFC  # The lowest bits are not seen, and do not compress.
        Image.fromarray(pixels).save(file, "TGA")
        return f"{FOLDER}/{name}.tga", file.getvalue()
    Image.fromarray(pixels).save(file, "JPEG", quality=86, optimize=True)
    return f"{FOLDER}/{name}.jpg", file.getvalue()
