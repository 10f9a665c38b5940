"""irrpy's own scene files."""

from irrpy.core._errors import SaveError
from irrpy.formats._entries import FORMAT, VERSION
from irrpy.io._documents import as_document
from irrpy.io._links import Link, Links
from irrpy.io._plain_data import Data, Invalid
from irrpy.io._read_file import IReadFile
from irrpy.scene._node import ISceneNode
from irrpy.scene._scene_format import Written

_KEYS = "scene", "nodes", "selectors", "meshes", "textures"


def build_scene(data: Data, parent: ISceneNode, home: Link, name: str) -> list[ISceneNode]:
    """Add the nodes of a document, or raise `Invalid` and change nothing."""
    from irrpy.formats._scene_reader import SceneReader

    return SceneReader(as_document(data, "scene", FORMAT, VERSION, _KEYS), parent, Links(home), name).load()


class YAMLScenes:
    """The last `SceneFormat`, which takes any file. Its reader and writer are imported at first use."""

    def claims(self, filename: str) -> bool:
        return True

    def recognizes(self, head: bytes) -> bool:
        return True

    def write(self, top: ISceneNode, home: Link) -> Written:
        from irrpy.formats._scene_writer import SceneWriter
        from irrpy.io._yaml_writer import write_yaml

        try:
            return Written(write_yaml(SceneWriter(top, Links(home)).document()), {})
        except ValueError as error:
            raise SaveError(f"cannot save the scene '{home.path}': {error}") from error

    def read(self, file: IReadFile, parent: ISceneNode, home: Link) -> list[ISceneNode]:
        from irrpy.io._yaml_reader import read_yaml

        name = file.getFileName()
        try:
            return build_scene(read_yaml(file), parent, home, name)
        except Invalid as error:
            raise error.of_file("scene", name) from error.__cause__
