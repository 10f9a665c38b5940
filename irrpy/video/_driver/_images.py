"""Reading, making and writing images."""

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
from irrpy.video._image_files import decode_image, encode_image
from irrpy.video._texture import ITexture


class Images(DriverBase):
    """Images in main memory. `IImage.fromArray` makes one of a NumPy array."""

    def createImageFromFile(self, filename: PathLike | IReadFile) -> IImage:
        """Read an image, whose format is known by its content. Raises `LoadError`."""
        if isinstance(filename, IReadFile):
            filename.seek(0)
            return decode_image(filename.read(), filename.getFileName())
        with self._file_system.createAndOpenFile(filename) as file:
            return self.createImageFromFile(file)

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
