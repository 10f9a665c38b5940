"""Adding elements from files, and saving them."""

from irrpy.core._checks import as_text
from irrpy.core._errors import SaveError
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.io._documents import as_document, home_of, save_document
from irrpy.io._links import Link, Links
from irrpy.io._paths import PathLike
from irrpy.io._plain_data import Invalid, Table
from irrpy.io._read_file import IReadFile
from irrpy.io._registry import class_named, getRegisteredClasses
from irrpy.io._write_file import IWriteFile

_FIRST_BYTES = 1024


class Files(EnvironmentBase):
    """GUI files are YAML, and hold what the classes declare with `io.Attribute`."""

    def addGUIElement(self, elementName: str, parent: IGUIElement | None = None) -> IGUIElement:
        """Add a blank element by the name that files call its class: "button", or a registered class's."""
        from irrpy.gui._files._entries import new_element

        if (cls := class_named(as_text(elementName, "elementName"), IGUIElement)) is None:
            known = ", ".join(getRegisteredClasses(IGUIElement))
            raise ValueError(f"no class of element is registered as {elementName!r}. These are: {known}")
        element = new_element(cls, self._whole, self._or_root(parent, "parent"))
        element.drop()
        return element

    def saveGUI(self, filename: PathLike | IWriteFile, start: IGUIElement | None = None) -> bool:
        """Save all elements and the skin, or `start` and those below it. Return True, or raise `SaveError`.

        Dialogs and open popups are left out. A file on disk takes its new contents in one step.
        """
        from irrpy.gui._files._writer import GUIWriter
        from irrpy.io._yaml_writer import write_yaml

        top = self._or_root(start, "start")

        def write(home: Link) -> bytes:
            try:
                return write_yaml(GUIWriter(top, Links(home)).document())
            except ValueError as error:
                raise SaveError(f"cannot save the GUI '{home.path}': {error}") from error

        save_document(self._file_system, filename, "GUI", write)
        return True

    def loadGUI(self, filename: PathLike | IReadFile, parent: IGUIElement | None = None) -> list[IGUIElement]:
        """Add the elements of a file from `saveGUI`, or from Irrlicht, and return those at the top.

        Under a `parent`, the file's skin is left out. A file that is missing or broken raises `LoadError`,
        and the GUI stays as it was.
        """
        from irrpy.gui._files._reader import GUIReader

        parent = self._or_root(parent, "parent")
        if not isinstance(filename, IReadFile):
            with self._file_system.createAndOpenFile(filename) as file:
                return self.loadGUI(file, parent)
        links, name = Links(home_of(self._file_system, filename)), filename.getFileName()
        try:
            return GUIReader(self._document_in(filename, links), parent, links, name).load()
        except Invalid as error:
            raise error.of_file("GUI", name) from error.__cause__

    def _document_in(self, file: IReadFile, links: Links) -> Table:
        from irrpy.gui._files._assets import SHELVES
        from irrpy.gui._files._entries import FORMAT, VERSION
        from irrpy.gui._files._irrlicht import read_irrlicht_gui
        from irrpy.io._xml import is_xml
        from irrpy.io._yaml_reader import read_yaml

        file.seek(0)
        if is_xml(file.read(_FIRST_BYTES)):
            return read_irrlicht_gui(file, links, self._file_system)
        return as_document(read_yaml(file), "GUI", FORMAT, VERSION, ("skin", "elements", *SHELVES))

    def _or_root(self, element: IGUIElement | None, name: str) -> IGUIElement:
        self._follow_screen()
        return self._root if element is None else self._root._relative_of_mine(element, name)
