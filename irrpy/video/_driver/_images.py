"""Reading, making and writing images."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.core._coerce import SizeLike, Vector2Like, as_point, as_size
from irrpy.core._reference import live
from irrpy.io._atomic import write_atomically
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile
from irrpy.video._driver._base import DriverBase
from irrpy.video._enums import ETLM_READ_ONLY
from irrpy.video._image import IImage
from irrpy.video._image_enums import ECOLOR_FORMAT
from irrpy.video._image_files import encode_image, read_image
from irrpy.video._image_layouts import LAYOUTS
from irrpy.video._image_pixels import unpacked
from irrpy.video._texture import ITexture


class Images(DriverBase):
    """Images in main memory. `IImage.fromArray` makes one of a NumPy array."""

    def createImageFromFile(self, filename: PathLike | IReadFile) -> IImage:
        """Read an image, whose format is known by its content. Raises `LoadError`."""
        if isinstance(filename, IReadFile):
            return read_image(filename)
        with self._file_system.createAndOpenFile(filename) as file:
            return read_image(file)

    def createImageFromData(
        self,
        format: ECOLOR_FORMAT,
        size: SizeLike,
        data: bytes | bytearray | memoryview | Array,
        ownForeignMemory: bool = False,
        deleteMemory: bool = True,
    ) -> IImage:
        """Make an image of pixels as Irrlicht lays them out, top row first. They are always copied.

        `ECF_R8G8B8` is three bytes in that order. The other formats are little-endian words.
        """
        image = IImage(format, size)
        raw = np.frombuffer(memoryview(data).tobytes(), np.uint8)  # type: ignore[arg-type]
        needed, depth = image.getImageDataSizeInBytes(), image.getBytesPerPixel()
        if len(raw) < needed:
            raise ValueError(f"{image!r} needs {needed} bytes, and data has {len(raw)}")
        pixels, rows = image._rgba(), raw[:needed].reshape(image.getDimension().Height, -1, depth)
        if depth == 3:
            pixels[..., :3] = rows
        else:
            pixels[...] = unpacked(rows.view(f"<u{depth}")[..., 0], LAYOUTS[format].masks)
        return image

    def createImage(
        self, format: ECOLOR_FORMAT | IImage | ITexture, size: SizeLike | IImage, area: SizeLike | None = None
    ) -> IImage:
        """Make an image.

        The forms are `(format, size)` for a blank, `(format, image)` for a copy in another format, and
        `(image or texture, position, size)` for a copy of a part.
        """
        if isinstance(format, IImage | ITexture):
            if area is None or isinstance(size, IImage):
                raise TypeError("to copy a part, call createImage(image or texture, position, size)")
            return _part_of(format, size, area)
        if not isinstance(size, IImage):
            return IImage(format, size)
        copy = IImage(format, size.getDimension())
        size.copyTo(copy)
        return copy

    def writeImageToFile(self, image: IImage, filename: PathLike | IWriteFile, param: int = 0) -> bool:
        """Save an image in the format of the name's extension, atomically, and return True.

        `param` is the quality of a JPEG, from 1 to 100. Raises `SaveError`.
        """
        live(image, IImage, "image")
        if isinstance(filename, IWriteFile):
            filename.write(encode_image(image, filename.getFileName(), param))
        else:
            write_atomically(
                self._file_system.getAbsolutePath(filename), encode_image(image, filename, param)
            )
        return True


def _part_of(source: IImage | ITexture, position: Vector2Like, size: SizeLike) -> IImage:
    (left, top), (width, height) = as_point(position, "position"), as_size(size, "size")
    whole = IImage.fromArray(source.lock(ETLM_READ_ONLY)) if isinstance(source, ITexture) else source
    part = IImage(whole.getColorFormat(), (width, height))
    whole.copyTo(part, (-left, -top))
    return part
