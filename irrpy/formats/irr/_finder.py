"""From the paths in a `.irr` file to links, which are found as a model's are."""

from irrpy.core._errors import LoadError
from irrpy.formats.models._source import Source
from irrpy.io._documents import home_of
from irrpy.io._links import ENTRY, FILE, Links
from irrpy.io._paths import slashed
from irrpy.io._plain_data import Data, Table, text
from irrpy.scene._manager import ISceneManager


class Finder:
    """A path that leads nowhere stays as it is."""

    def __init__(self, source: Source, smgr: ISceneManager, links: Links) -> None:
        self._source, self._smgr, self._links = source, smgr, links
        self._images: dict[str, Table] = {}
        self._meshes: dict[str, Table] = {}
        self._failures: dict[str, str] = {}

    def image(self, reference: str) -> Table:
        if reference not in self._images:
            self._images[reference] = self._link(reference, self._source.find_image(reference))
        return self._images[reference]

    def mesh(self, reference: str) -> Table:
        if reference not in self._meshes:
            self._meshes[reference] = self._link(reference, self._source.find(reference))
        return self._meshes[reference]

    def load_mesh(self, link: Data) -> str:
        """Put a mesh in the cache and return "", or else return why it cannot be read."""
        path = self._links.decode(link).path
        if path not in self._failures:
            try:
                self._smgr._meshes._load(path)
                self._failures[path] = ""
            except LoadError as error:
                self._failures[path] = str(error).rstrip(".")
        return self._failures[path]

    def _link(self, reference: str, found: str | None) -> Table:
        link, files = Table(1), self._smgr._file_system
        if found is None:
            path = slashed(reference).replace("\0", "")
            link[FILE] = text(path.lstrip("/") if path.startswith("//") else path)  # Never a network's share.
        else:
            with files.createAndOpenFile(found) as file:
                home = home_of(files, file)
            link[ENTRY if home.is_entry else FILE] = text(home.path)
        return link
