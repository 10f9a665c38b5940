"""Reading, making and writing images."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.core._checks import as_index, as_whole
from irrpy.core._coerce import SizeLike, Vector2Like, as_point, as_size
from irrpy.core._reference import live
from irrpy.io._atomic import write_atomically
from irrpy.io._paths import PathLike, as_path
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile
from irrpy.video._driver._base import DriverBase
from irrpy.video._enums import ETLM_READ_ONLY
from irrpy.video._image import IImage
from irrpy.video._image_codecs import IImageLoader, IImageWriter
from irrpy.video._image_enums import ECOLOR_FORMAT
from irrpy.video._image_layouts import LAYOUTS, as_image_format
from irrpy.video._image_pixels import unpacked
from irrpy.video._texture import ITexture

Pixels = bytes | bytearray | memoryview | Array


class Images(DriverBase):
    """Images in main memory. `IImage.fromArray` makes one of a NumPy array."""

    def createImageFromFile(self, filename: PathLike | IReadFile) -> IImage:
        """Read an image, whose format is known by its content. Raises `LoadError`."""
        if isinstance(filename, IReadFile):
            return self._textures.codecs.read(filename)
        with self._file_system.createAndOpenFile(filename) as file:
            return self._textures.codecs.read(file)

    def createImageFromData(
        self,
        format: ECOLOR_FORMAT,
        size: SizeLike,
        data: Pixels,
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
            self._textures.codecs.write(image, filename, param)
        else:
            file = IWriteFile(as_path(filename, "filename"), contents := bytearray())
            self._textures.codecs.write(image, file, param)
            write_atomically(self._file_system.getAbsolutePath(filename), bytes(contents))
        return True

    def addExternalImageLoader(self, loader: IImageLoader) -> None:
        """Add a reader for an image format, and grab it. The last one added is asked first."""
        live(loader, IImageLoader, "loader").grab()  # type: ignore[type-abstract]
        self._textures.codecs.loaders.append(loader)

    def getImageLoaderCount(self) -> int:
        """Return the number of image readers. The first reads all the engine's own formats."""
        return len(self._textures.codecs.loaders)

    def getImageLoader(self, n: int) -> IImageLoader:
        """Return an image reader."""
        return self._textures.codecs.loaders[as_index(n, self.getImageLoaderCount(), "n")]

    def addExternalImageWriter(self, writer: IImageWriter) -> None:
        """Add a writer for an image format, and grab it. The last one added is asked first."""
        live(writer, IImageWriter, "writer").grab()  # type: ignore[type-abstract]
        self._textures.codecs.writers.append(writer)

    def getImageWriterCount(self) -> int:
        """Return the number of image writers. The first writes all the engine's own formats."""
        return len(self._textures.codecs.writers)

    def getImageWriter(self, n: int) -> IImageWriter:
        """Return an image writer."""
        return self._textures.codecs.writers[as_index(n, self.getImageWriterCount(), "n")]

    def convertColor(
        self, sP: Pixels, sF: ECOLOR_FORMAT, sN: int, dP: bytearray | memoryview | Array, dF: ECOLOR_FORMAT
    ) -> None:
        """Write `sN` pixels of one format into a buffer in another. `createImageFromData` has the layouts."""
        layout, out = LAYOUTS[as_image_format(dF, "dF")], np.frombuffer(dP, np.uint8)
        count, depth = as_whole(sN, "sN"), layout.bits // 8
        if len(out) < count * depth:
            raise ValueError(f"{count} pixels need {count * depth} bytes, and dP has {len(out)}")
        if count:
            pixels = self.createImageFromData(sF, (count, 1), sP)._rgba()[0]
            words = layout.pack(tuple(pixels.T.astype(np.int64)))
            packed = pixels[:, :3] if depth == 3 else np.asarray(words, f"<u{depth}")
            out[: count * depth] = np.frombuffer(packed.tobytes(), np.uint8)


def _part_of(source: IImage | ITexture, position: Vector2Like, size: SizeLike) -> IImage:
    (left, top), (width, height) = as_point(position, "position"), as_size(size, "size")
    whole = IImage.fromArray(source.lock(ETLM_READ_ONLY)) if isinstance(source, ITexture) else source
    part = IImage(whole.getColorFormat(), (width, height))
    whole.copyTo(part, (-left, -top))
    return part
