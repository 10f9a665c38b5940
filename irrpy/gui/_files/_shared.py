"""What the readers of scene files and of GUI files both do with the objects that a file's values share."""

from abc import ABC, abstractmethod
from typing import Any

from irrpy.core._reference import IReferenceCounted
from irrpy.gui._files._fonts import FontReader
from irrpy.io._links import Links
from irrpy.io._plain_data import Data
from irrpy.scene._holding import release
from irrpy.scene._stored_meshes import MeshReader
from irrpy.video._stored_textures import TextureReader
from irrpy.video._texture import ITexture


class SharedObjects(ABC):
    """The textures, meshes, fonts and others of one load, which ends with `hand_over` or with `undo`."""

    _links: Links
    _fonts: FontReader
    _meshes: MeshReader
    _textures: TextureReader
    _shelves: dict[str, Any]  # By the marker that refers to each.

    def kept(self, data: Data) -> Any:
        """Return data of no known type, with links and objects in place of what looks like a reference."""
        if not isinstance(data, dict):
            return data if isinstance(data, str) else list(map(self.kept, data))
        if linked := self._links.with_others(data):
            return linked
        if len(data) == 1 and (shelf := self._shelves.get(next(iter(data)))):
            shared = shelf.resolve(data)
            if not isinstance(shared, ITexture):
                shared.grab()  # For good: Python frees it with the data.
            return shared
        return {key: self.kept(item) for key, item in data.items()}

    def hand_over(self) -> None:
        """Leave what was made to its users. What only attributes name stays alive, for they hold none."""
        for made in self._made():
            if made._references > 1:
                made.drop()

    def undo(self) -> None:
        """Free all that was made, and leave the caches as they were."""
        for made in self._made():
            release(made)
        self._fonts.undo()
        self._meshes.undo()
        self._textures.undo()

    @abstractmethod
    def _made(self) -> list[IReferenceCounted]:
        """Return the objects that the load has made, and holds a reference to."""
