"""STL, PLY and Collada, which trimesh parses. It is given checked bytes, and never a path."""

import contextlib
import logging
import re
import warnings
from collections.abc import Iterator

from irrpy.core._late import import_now
from irrpy.formats.models._catalogue import is_binary_stl
from irrpy.formats.models._foreign._collada import read_collada
from irrpy.formats.models._foreign._ply import read_ply
from irrpy.formats.models._foreign._stl import read_stl
from irrpy.formats.models._source import Broken, Source
from irrpy.io._text import decode_text
from irrpy.scene._enums import EAMT_OBJ, EAMT_UNKNOWN
from irrpy.scene.models._model import Model

_LOGGERS = "trimesh", "collada"
_READERS = {"stl": read_stl, "ply": read_ply, "dae": read_collada}


def read(source: Source) -> Model:
    format = _format_of(source)
    with _silence():
        _require("trimesh", *["collada"] * (format == "dae"))
        try:
            parts = _READERS[format](source)
        except Broken:
            raise
        except Exception as error:  # The parsers let through whatever their code meets.
            raise Broken(f"trimesh cannot read it ({type(error).__name__}: {str(error)[:200]})") from None
    if not parts:
        raise Broken("it has no triangles and no points")
    return Model(parts, EAMT_OBJ if format == "stl" else EAMT_UNKNOWN)  # As Irrlicht answers.


def _format_of(source: Source) -> str:
    head = decode_text(source.data[:4096]).lstrip().lower()
    if is_binary_stl(source.data, len(source.data)) or head.startswith("solid"):
        return "stl"
    if re.match(r"ply\s", head):
        return "ply"
    if "<collada" in head:
        return "dae"
    extension = source.name.lower().rpartition(".")[2]
    return extension if extension in _READERS else "stl"


def _require(*modules: str) -> None:
    try:
        for module in modules:
            import_now(module)
    except ImportError as error:
        raise Broken(f"STL, PLY and Collada need an extra ({error}): pip install 'irrpy[formats]'") from None


@contextlib.contextmanager
def _silence() -> Iterator[None]:
    with warnings.catch_warnings(), contextlib.ExitStack() as undo:
        warnings.simplefilter("ignore")
        for logger in map(logging.getLogger, _LOGGERS):
            undo.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        yield
