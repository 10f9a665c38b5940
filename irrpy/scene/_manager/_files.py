"""Saving and loading scenes."""

import os

from irrpy.core._checks import as_index
from irrpy.core._reference import live
from irrpy.io._atomic import write_atomically
from irrpy.io._documents import home_of, save_document
from irrpy.io._links import Link
from irrpy.io._loaders import loaders_for
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene._scene_loader import ISceneLoader

_HEAD_BYTES = 1024


class Files(ManagerBase):
    """Scene files are YAML or Irrlicht's XML, and hold what the classes declare with `io.Attribute`."""

    def saveScene(self, filename: PathLike | IWriteFile, node: ISceneNode | None = None) -> bool:
        """Save the scene, or only `node` and its descendants. Return True, or raise `SaveError`.

        A file on disk takes its new contents in one step. The names `.irr` and `.xml` give Irrlicht's
        format, and the meshes and textures that have no file are then written beside it.
        """
        top = self._own_node(node, "node")
        is_in_memory = isinstance(filename, IWriteFile) and filename._pending_save is None

        def write(home: Link) -> bytes:
            format = next(each for each in self._meshes._scene_formats if each.claims(home.path))
            data, beside = format.write(top, home)
            for name in () if is_in_memory else beside:
                write_atomically(os.path.join(os.path.dirname(home.path), name), beside[name])
            return data

        save_document(self._whole._file_system, filename, "scene", write)
        return True

    def loadScene(
        self, filename: PathLike | IReadFile, rootNode: ISceneNode | None = None
    ) -> list[ISceneNode]:
        """Add the nodes of a file to the scene, and return those at the top.

        Its content tells whether it is YAML or Irrlicht's XML. Under a `rootNode`, the file's ambient light,
        shadow colour, fog, active camera and root are left out. A file that is missing or broken raises
        `LoadError`, and the scene stays as it was.
        """
        parent = self._own_node(rootNode, "rootNode")
        if not isinstance(filename, IReadFile):
            with self._whole._file_system.createAndOpenFile(filename) as file:
                return self.loadScene(file, parent)
        for loader in loaders_for(filename, filename.getFileName(), self._meshes._scene_loaders):
            if (nodes := self._load_by(loader, filename, parent)) is not None:
                return nodes
        home = home_of(self._whole._file_system, filename)
        filename.seek(0)
        head = filename.read(_HEAD_BYTES)
        format = next(each for each in self._meshes._scene_formats if each.recognizes(head))
        return format.read(filename, parent, home)

    def addExternalSceneLoader(self, externalLoader: ISceneLoader) -> None:
        """Add a reader for a scene format, and grab it. The last one added is asked first."""
        live(externalLoader, ISceneLoader, "externalLoader").grab()  # type: ignore[type-abstract]
        self._meshes._scene_loaders.append(externalLoader)

    def getSceneLoaderCount(self) -> int:
        """Return the number of scene readers that were added."""
        return len(self._meshes._scene_loaders)

    def getSceneLoader(self, index: int) -> ISceneLoader:
        """Return a scene reader that was added."""
        return self._meshes._scene_loaders[as_index(index, self.getSceneLoaderCount(), "index")]

    def _load_by(self, loader: ISceneLoader, file: IReadFile, parent: ISceneNode) -> list[ISceneNode] | None:
        """Return what a program's reader adds. If it fails or declines, that is removed again."""
        before, is_loaded = dict(parent._children), False
        with self._meshes._undone_by_errors():
            try:
                is_loaded = loader.loadScene(file, parent) is not False
            finally:
                added = [node for key, node in parent._children.items() if key not in before]
                for node in () if is_loaded else added:
                    node.remove()
        return added if is_loaded else None

    def _own_node(self, node: ISceneNode | None, name: str) -> ISceneNode:
        node = as_node(self._or_root(node), name)
        if node._manager is not self:
            raise ValueError(f"{name} belongs to another scene: call the method of its getSceneManager()")
        return node
