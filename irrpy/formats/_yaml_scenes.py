"""irrpy's own scene files."""

from irrpy.core._errors import SaveError
from irrpy.formats._entries import FORMAT, VERSION
from irrpy.io._documents import as_document
from irrpy.io._links import Link, Links
from irrpy.io._plain_data import Invalid
from irrpy.io._read_file import IReadFile
from irrpy.scene._node import ISceneNode

_KEYS = "scene", "nodes", "selectors", "meshes", "textures"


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
            document = as_document(read_yaml(file), "scene", FORMAT, VERSION, _KEYS)
            return SceneReader(document, parent, Links(home), name).load()
        except Invalid as error:
            raise error.of_file("scene", name) from error.__cause__
