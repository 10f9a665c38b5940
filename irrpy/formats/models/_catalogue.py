"""The model formats that every device reads, and how each is known."""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from irrpy.core._errors import LoadError
from irrpy.io._exchange._list import IAttributes
from irrpy.io._file_system import IFileSystem
from irrpy.io._paths import PathLike, as_path
from irrpy.io._read_file import IReadFile
from irrpy.scene._mesh import IAnimatedMesh
from irrpy.scene._mesh_loader import IMeshLoader
from irrpy.scene._parameters import B3D_TEXTURE_PATH, OBJ_TEXTURE_PATH
from irrpy.video._driver import IVideoDriver

if TYPE_CHECKING:
    from irrpy.formats.models._source import Source
    from irrpy.scene.models._model import Model

_HEAD_BYTES = 4096


class Format(NamedTuple):
    """`module`, in this package, has `read(source: Source) -> Model`, which raises `Broken`."""

    module: str
    extensions: tuple[str, ...]
    magic: bytes | None = None  # A pattern that the file starts with, and no file of another format does.
    hint: bytes | None = None  # A pattern found in its first lines, whatever their encoding.
    fits: Callable[[bytes, int], bool] | None = None  # A test of its first bytes and its size.
    image_folder: str = ""  # The scene parameter that names where its images are looked for first.


def is_binary_stl(head: bytes, size: int) -> bool:
    """Return whether a file is just as long as the count of triangles in its header says."""
    return size == 84 + 50 * int.from_bytes(head[80:84], "little")


FORMATS = (
    Format("_obj", (".obj",), hint=rb"(?m)^\s*(v\s+[-+.\d]|mtllib\s)", image_folder=OBJ_TEXTURE_PATH),
    Format(
        "_foreign",
        (".stl", ".ply", ".dae"),
        rb"ply\r?\n",
        rb"<COLLADA|^\s*solid[^\n]*\s+facet",
        is_binary_stl,
    ),
    Format("_irrmesh", (".irrmesh",), hint=rb"<mesh[^>]*IRRMESH"),
    Format("_3ds", (".3ds",), rb"MM....(\x02\x00\x0a\x00\x00\x00|==)"),
    Format("_x", (".x",), rb"xof \d{4}"),
    Format("_b3d", (".b3d",), rb"BB3D", image_folder=B3D_TEXTURE_PATH),
    Format("_md2", (".md2",), rb"IDP2"),
    Format("_md3", (".md3",), rb"IDP3"),
    Format("_gltf", (".gltf", ".glb", ".vrm"), rb"glTF", rb'^\s*\{[^\0]*"(asset|accessors|meshes|nodes)"'),
)


def _has_magic(format: Format, head: bytes) -> bool:
    return format.magic is not None and re.match(format.magic, head, re.DOTALL) is not None


def _head_of(file: IReadFile) -> bytes:
    file.seek(0)
    return file.read(_HEAD_BYTES)


def _recognises(format: Format, file: IReadFile) -> bool:
    head = _head_of(file)
    if _has_magic(format, head) or (format.fits is not None and format.fits(head, file.getSize())):
        return True
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\r", b"\n")
    return format.hint is not None and re.search(format.hint, text) is not None


def _mended(model: Model) -> Model:
    """Make 0 of the NaN that exporters write for the normals and texture coordinates of slivers."""
    for part in model.parts:
        for field in {"Normal", "TCoords", "TCoords2"}.intersection(part.vertices.dtype.names or ()):
            if not (is_finite := np.isfinite(part.vertices[field])).all():
                part.vertices[field][~is_finite] = 0
    return model


class ModelLoader(IMeshLoader):
    """Reads one of `FORMATS`."""

    def __init__(
        self,
        format: Format,
        driver: IVideoDriver,
        file_system: IFileSystem,
        parameters: IAttributes | None = None,
    ) -> None:
        self._format, self._driver, self._file_system = format, driver, file_system
        self._parameters = parameters or IAttributes()

    def isALoadableFileExtension(self, filename: PathLike) -> bool:
        return as_path(filename, "filename").lower().endswith(self._format.extensions)

    def isALoadableFileFormat(self, file: IReadFile) -> bool:
        return _recognises(self._format, file)

    def createMesh(self, file: IReadFile) -> IAnimatedMesh | None:
        from irrpy.formats.models._source import Source
        from irrpy.scene.models._building import build_mesh

        head = _head_of(file)
        if any(other is not self._format and _has_magic(other, head) for other in FORMATS):
            return None  # It is misnamed.
        try:
            # A file's numbers may be anything.
            with self._driver._textures.undone_by_errors(), np.errstate(all="ignore"):
                source = Source(file, self._driver, self._file_system)
                source.parameters = self._parameters
                if self._format.image_folder:
                    source.image_folder = self._parameters.getAttributeAsString(self._format.image_folder)
                return build_mesh(_mended(self._read(source)))
        except (ValueError, LoadError) as error:
            if self._seems_misnamed(file):
                return None
            if isinstance(error, ValueError):
                raise LoadError(f"cannot load the model '{file.getFileName()}': {error}") from None
            raise

    def _seems_misnamed(self, file: IReadFile) -> bool:
        """A hint is no proof, so it counts only once the format of the file's name has failed."""
        return not _recognises(self._format, file) and any(_recognises(other, file) for other in FORMATS)

    def _read(self, source: Source) -> Model:
        model: Model = importlib.import_module(f"{__package__}.{self._format.module}").read(source)
        return model
