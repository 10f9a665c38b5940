"""How a GUI file or a scene file names a font."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from irrpy.core._errors import LoadError
from irrpy.gui._fonts._font import IGUIFont
from irrpy.io._codec import decode_int
from irrpy.io._documents import home_of
from irrpy.io._links import ENTRY, FILE, Links
from irrpy.io._plain_data import Data, as_scalar, as_table, text

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment


def encode_font(font: IGUIFont, links: Links) -> Data:
    """Return its size, and its file or its installed name. The built-in font has neither."""
    (name, size), files = font._origin, font._environment._file_system
    sized = {} if size is None else {"size": str(size)}
    if name is None:
        return sized
    if not os.path.splitext(name)[1] and not files.existFile(name):
        return {"installed": text(name), **sized}
    # The working directory may have changed since the font was read.
    paths = (path for (path, _), each in font._environment._fonts.items() if each is font)
    try:
        with files.createAndOpenFile(next(filter(os.path.isfile, paths), name)) as file:
            return links.encode(home_of(files, file)) | sized
    except LoadError as error:
        raise ValueError(f"the font's file is gone: {error}") from error


class FontReader:
    """Loads fonts into an environment, and can take them out again."""

    def __init__(self, environment: IGUIEnvironment, links: Links) -> None:
        self._environment, self._links = environment, links
        self._earlier = list(environment._fonts.values())

    def resolve(self, data: Data) -> IGUIFont:
        if isinstance(data, str):
            return self._environment.getFont(self._links.decode(data).path)
        as_table(data).allow_only((FILE, ENTRY, "installed", "size"))
        if not data.keys() - {"size"}:
            return self._environment.getBuiltInFont(data.read("size", decode_int))
        name = data.read("installed", as_scalar, None) or self._links.decode(data).path
        return self._environment.getFont(name, data.read("size", decode_int, None))

    def undo(self) -> None:
        for font in [each for each in self._environment._fonts.values() if each not in self._earlier]:
            self._environment.removeFont(font)
