"""The mesh loader for MD3 models, whose surfaces may name scripts."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from irrpy.formats.models._catalogue import FORMATS, ModelLoader
from irrpy.io._file_system import IFileSystem
from irrpy.quake3._scripts import Scripts
from irrpy.video._driver import IVideoDriver

if TYPE_CHECKING:
    from irrpy.formats.models._md3._skins import Scripted
    from irrpy.formats.models._source import Source
    from irrpy.scene.models._model import Model


class MD3Loader(ModelLoader):
    """Reads MD3 files, with the scripts that the file system holds for them."""

    def __init__(self, driver: IVideoDriver, file_system: IFileSystem) -> None:
        super().__init__(next(each for each in FORMATS if ".md3" in each.extensions), driver, file_system)
        self._scripts = Scripts(file_system)

    def scripted(self) -> Scripted:
        """Return what tells the finishes that the scripts now give."""
        from irrpy.quake3._finishes import scripted_finish

        self._scripts.refresh()
        return functools.partial(scripted_finish, self._scripts)

    def _read(self, source: Source) -> Model:
        from irrpy.formats.models._md3 import read

        return read(source, self.scripted())
