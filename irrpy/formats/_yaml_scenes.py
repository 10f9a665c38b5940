"""irrpy's own scene files."""

from irrpy.core._errors import SaveError
from irrpy.formats._entries import FORMAT, VERSION
from irrpy.io._codec import decode_int
from irrpy.io._links import Link, Links
from irrpy.io._plain_data import Data, Invalid, Table
from irrpy.io._read_file import IReadFile
from irrpy.scene._node import ISceneNode


class YAMLScenes:
    """A `SceneFormat`. Its reader and writer are imported at first use, to keep `import irrpy` quick."""

    def claims(self, filename: str) -> bool:
        return not filename.lower().endswith((".irr", ".xml"))  # Irrlicht's, which are no YAML.

    def write(self, top: ISceneNode, home: Link) -> bytes:
        from irrpy.formats._scene_writer import SceneWriter
        from irrpy.io._yaml_writer import write_yaml

        try:
            return write_yaml(SceneWriter(top, Links(home)).document())
        except ValueError as error:
            raise SaveError(f"cannot save the scene '{home.path}': {error}") from error

    def read(self, file: IReadFile, parent: ISceneNode, home: Link) -> list[ISceneNode]:
        from irrpy.formats._scene_reader import SceneReader
        from irrpy.io._yaml_reader import read_yaml

        name = file.getFileName()
        try:
            return SceneReader(_as_scene(read_yaml(file)), parent, Links(home), name).load()
        except Invalid as error:
            raise error.of_file("scene", name) from error.__cause__


def _as_scene(document: Data) -> Table:
    if not isinstance(document, Table) or document.get("format") != FORMAT:
        raise Invalid(f"it is no scene file, which would have the line 'format: {FORMAT}'", 1)
    if (version := document.read("version", decode_int)) != VERSION:
        cause = f"this irrpy reads version {VERSION} of the format, and the file has version {version}"
        raise Invalid(cause, document.lines["version"])
    document.allow_only(("format", "version", "scene", "nodes", "selectors", "meshes", "textures"))
    return document
