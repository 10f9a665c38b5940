"""Saving and loading scenes."""

from irrpy.core._errors import IrrError, LoadError, SaveError
from irrpy.io._documents import home_of, save_document
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene._scene_format import SceneFormat


class Files(ManagerBase):
    """Scene files are YAML, and hold what the classes declare with `io.Attribute`."""

    def saveScene(self, filename: PathLike | IWriteFile, node: ISceneNode | None = None) -> bool:
        """Save the scene, or only `node` and its descendants. Return True, or raise `SaveError`.

        A file on disk takes its new contents in one step.
        """
        top = self._own_node(node, "node")
        files = self._whole._file_system
        save_document(
            files, filename, "scene", lambda home: self._format_of(home.path, SaveError).write(top, home)
        )
        return True

    def loadScene(
        self, filename: PathLike | IReadFile, rootNode: ISceneNode | None = None
    ) -> list[ISceneNode]:
        """Add the nodes of a file to the scene, and return those at the top.

        Under a `rootNode`, the file's ambient light, active camera and root are left out. A file that is
        missing or broken raises `LoadError`, and the scene stays as it was.
        """
        parent = self._own_node(rootNode, "rootNode")
        if not isinstance(filename, IReadFile):
            with self._whole._file_system.createAndOpenFile(filename) as file:
                return self.loadScene(file, parent)
        home = home_of(self._whole._file_system, filename)
        return self._format_of(filename.getFileName(), LoadError).read(filename, parent, home)

    def _own_node(self, node: ISceneNode | None, name: str) -> ISceneNode:
        node = as_node(self._or_root(node), name)
        if node._manager is not self:
            raise ValueError(f"{name} belongs to another scene: call the method of its getSceneManager()")
        return node

    def _format_of(self, name: str, error: type[IrrError]) -> SceneFormat:
        for format in self._meshes._scene_formats:
            if format.claims(name):
                return format
        raise error(f"'{name}' is named as a kind of scene file that irrpy does not know. Its own are .yaml")
