"""`ISceneLoader`."""

from __future__ import annotations

import abc
from typing import TYPE_CHECKING

from irrpy.io._loaders import Loader
from irrpy.io._read_file import IReadFile

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class ISceneLoader(Loader):
    """The base of a reader for a scene format. `ISceneManager.addExternalSceneLoader` puts one to work."""

    @abc.abstractmethod
    def loadScene(self, file: IReadFile, rootNode: ISceneNode) -> bool | None:
        """Add a file's nodes under a node. Raise `LoadError`, or return False to let another reader try."""
