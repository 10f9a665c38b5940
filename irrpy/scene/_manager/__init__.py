"""`ISceneManager`, put together from its topics."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool, as_index
from irrpy.core._reference import live
from irrpy.io._exchange._list import IAttributes
from irrpy.io._file_system import IFileSystem
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.scene._animation import Animation
from irrpy.scene._clock import ISceneClock, Timer
from irrpy.scene._copying import Copier
from irrpy.scene._holding import release
from irrpy.scene._layout import PYTHON_FINISHES, PYTHON_REGISTERS
from irrpy.scene._manager._animators import Animators
from irrpy.scene._manager._classes import Classes
from irrpy.scene._manager._collision import Collision
from irrpy.scene._manager._effects import Effects
from irrpy.scene._manager._files import Files
from irrpy.scene._manager._geometry import GeometryTools
from irrpy.scene._manager._landscape import Landscape
from irrpy.scene._manager._lighting import SceneLighting
from irrpy.scene._manager._lookup import Lookup
from irrpy.scene._manager._models import Models
from irrpy.scene._manager._nodes import Nodes
from irrpy.scene._manager._nodes_2d import Nodes2D
from irrpy.scene._manager._pixels import Pixels
from irrpy.scene._mesh import IAnimatedMesh
from irrpy.scene._mesh_cache import IMeshCache
from irrpy.scene._mesh_loader import IMeshLoader
from irrpy.scene._parameters import DEBUG_NORMAL_COLOR, DEBUG_NORMAL_LENGTH, NORMAL_COLOR, NORMAL_LENGTH
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits
from irrpy.scene.collision._manager import ISceneCollisionManager
from irrpy.scene.nodes._empty import RootSceneNode
from irrpy.video._driver import IVideoDriver

if TYPE_CHECKING:
    from irrpy.gui import IGUIEnvironment


class ISceneManager(
    Nodes,
    Nodes2D,
    Effects,
    Models,
    Landscape,
    GeometryTools,
    Animators,
    Classes,
    Collision,
    SceneLighting,
    Lookup,
    Files,
    Pixels,
):
    """A scene graph, and the means to fill and draw it. `IrrlichtDevice.getSceneManager` gives it."""

    def __init__(
        self,
        driver: IVideoDriver,
        fileSystem: IFileSystem,
        timer: Timer,
        guienv: IGUIEnvironment,
        meshCache: IMeshCache | None = None,
    ) -> None:
        self._whole, self._owner = self, driver._renderer.owner
        self._owner.check()
        self._driver, self._file_system, self._guienv = driver, fileSystem, guienv
        self._meshes = meshCache or IMeshCache(fileSystem)
        for held in (driver, fileSystem, meshCache):
            if held is not None:
                held.grab()
        self._meshes._textures = driver._textures
        self._parameters = IAttributes(driver)
        self._parameters.addFloat(DEBUG_NORMAL_LENGTH, NORMAL_LENGTH)
        self._parameters.addColor(DEBUG_NORMAL_COLOR, NORMAL_COLOR)
        self._clock = ISceneClock(timer)
        self._store = NodeStore()
        self._root = RootSceneNode(None, self)
        self._animation = Animation(self._store)
        self._registering = Visits(self._store, PYTHON_REGISTERS)
        self._finishing = Visits(self._store, PYTHON_FINISHES)
        self._collision_manager = ISceneCollisionManager(self)
        self._doomed = []

    def createNewSceneManager(self, cloneContent: bool = False) -> ISceneManager:
        """Make a scene with a clock of its own. It shares this one's driver and mesh cache.

        With `cloneContent` it is a deep copy of this one, with the same UUIDs, time and active camera.
        """
        clones = as_bool(cloneContent, "cloneContent")
        new = ISceneManager(self._driver, self._file_system, self._clock._timer, self._guienv, self._meshes)
        if clones:
            try:
                new._become_like(self)
            except BaseException:
                new.drop()
                raise
        return new

    def getVideoDriver(self) -> IVideoDriver:
        """Return the driver."""
        return self._driver

    def getFileSystem(self) -> IFileSystem:
        """Return the file system."""
        return self._file_system

    def getGUIEnvironment(self) -> IGUIEnvironment:
        """Return the device's GUI."""
        return self._guienv

    def getClock(self) -> ISceneClock:
        """Return the clock that the animators follow."""
        return self._clock

    def getParameters(self) -> IAttributes:
        """Return the scene's live settings, such as `ALLOW_ZWRITE_ON_TRANSPARENT`. Any name may be added."""
        return self._parameters

    def getMesh(self, filename: PathLike | IReadFile) -> IAnimatedMesh:
        """Return the mesh of a file, which is read only the first time. Raises `LoadError`."""
        return self._meshes._load(filename)

    def getMeshCache(self) -> IMeshCache:
        """Return the cache that holds the meshes of `getMesh`."""
        return self._meshes

    def addExternalMeshLoader(self, externalLoader: IMeshLoader) -> None:
        """Add a reader for a mesh format, and grab it. The last one added is asked first."""
        live(externalLoader, IMeshLoader, "externalLoader").grab()  # type: ignore[type-abstract]
        self._meshes._loaders.append(externalLoader)

    def getMeshLoaderCount(self) -> int:
        """Return the number of mesh readers."""
        return len(self._meshes._loaders)

    def getMeshLoader(self, index: int) -> IMeshLoader:
        """Return a mesh reader."""
        return self._meshes._loaders[as_index(index, self.getMeshLoaderCount(), "index")]

    def clear(self) -> None:
        """Remove every node, and leave no camera active."""
        self._owner.check()
        self._empty_deletion_queue()
        self._root.removeAll()
        self.setActiveCamera(None)

    def drop(self) -> bool:
        """Give up one reference. Return whether it was the last, which only the device's thread may drop."""
        if self._references == 1:
            self._owner.check()
        return super().drop()

    def _become_like(self, original: ISceneManager) -> None:
        self._clock, self._ambient = copy.copy(original._clock), original._ambient
        self._batching, self._shadow_color = original._batching, original._shadow_color
        self._parameters, self._area = original._parameters._copy(), original._area
        self._root._name, self._root._id = original._root._name, original._root._id
        copier = Copier(original, self)
        copier.copy_subtree(original._root, keep_uuids=True, onto=self._root)
        if (camera := copier.twin(original._camera)) is not original._camera:
            self.setActiveCamera(camera)

    def _free(self) -> None:
        self._empty_deletion_queue()
        self.setActiveCamera(None)
        self.setLightManager(None)
        if self._root._references:
            self._root.removeAll()
        for held in (self._root, self._collision_manager, self._meshes, self._driver, self._file_system):
            release(held)
