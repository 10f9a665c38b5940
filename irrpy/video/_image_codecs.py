"""`IImageLoader` and `IImageWriter`, and the engine's own of each."""

import abc
import os

from irrpy.core._errors import SaveError
from irrpy.core._reference import IReferenceCounted, live
from irrpy.io._loaders import Loader, loaders_for
from irrpy.io._paths import PathLike, as_path
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile
from irrpy.video._image import IImage
from irrpy.video._image_files import FORMATS_BY_EXTENSION, encode_image, read_image


class IImageLoader(Loader):
    """The base of a reader for an image format. `IVideoDriver.addExternalImageLoader` puts one to work."""

    @abc.abstractmethod
    def loadImage(self, file: IReadFile) -> IImage | None:
        """Read an image. Raise `LoadError` for a broken file, or return None to let another reader try."""


class IImageWriter(IReferenceCounted, abc.ABC):
    """The base of a writer for an image format. `IVideoDriver.addExternalImageWriter` puts one to work."""

    @abc.abstractmethod
    def isAWriteableFileExtension(self, filename: str) -> bool:
        """Return whether a file of this name is in the writer's format."""

    @abc.abstractmethod
    def writeImage(self, file: IWriteFile, image: IImage, param: int = 0) -> bool | None:
        """Write an image. To fail, raise `SaveError` or return False."""


def _extension(filename: PathLike) -> str:
    return os.path.splitext(as_path(filename, "filename"))[1].lower()


class StockImageLoader(IImageLoader):
    """Reads all the formats that the engine knows."""

    def isALoadableFileExtension(self, filename: str) -> bool:
        return _extension(filename) in (*FORMATS_BY_EXTENSION, ".psd")

    def isALoadableFileFormat(self, file: IReadFile) -> bool:
        from irrpy.video._image_decoding import identify

        file.seek(0)
        return identify(file.read()) is not None

    def loadImage(self, file: IReadFile) -> IImage:
        return read_image(file)


class StockImageWriter(IImageWriter):
    """Writes all the formats that the engine knows."""

    def isAWriteableFileExtension(self, filename: str) -> bool:
        return _extension(filename) in FORMATS_BY_EXTENSION

    def writeImage(self, file: IWriteFile, image: IImage, param: int = 0) -> bool:
        file.write(encode_image(live(image, IImage, "image"), file.getFileName(), param))
        return True


class ImageCodecs:
    """A driver's readers and writers, with a reference to each. The engine's own are the first."""

    def __init__(self) -> None:
        self.loaders: list[IImageLoader] = [StockImageLoader()]
        self.writers: list[IImageWriter] = [StockImageWriter()]

    def read(self, file: IReadFile) -> IImage:
        """Return the image in a file. The engine's reader has the last word, and says what is wrong."""
        for loader in loaders_for(file, file.getFileName(), self.loaders[1:]):
            if (image := loader.loadImage(file)) is not None:
                shared = live(image, IImage, "what loadImage returns")  # The reader may keep it.
                copy = IImage(shared.getColorFormat(), shared.getDimension())
                shared.copyTo(copy)
                shared.drop()
                return copy
        return read_image(file)

    def write(self, image: IImage, file: IWriteFile, param: int) -> None:
        name = file.getFileName()
        willing = (writer for writer in reversed(self.writers) if writer.isAWriteableFileExtension(name))
        writer = next(willing, self.writers[0])
        if writer.writeImage(file, image, param) is False:
            raise SaveError(f"cannot write '{name}': {type(writer).__name__}.writeImage returned False")
