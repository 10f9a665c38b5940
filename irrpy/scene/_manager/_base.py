"""The collaborators that every topic of the scene manager works with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._reference import IReferenceCounted, Uncopyable
from irrpy.core._threads import Owner
from irrpy.io._exchange._list import IAttributes
from irrpy.scene._animation import Animation
from irrpy.scene._clock import ISceneClock
from irrpy.scene._light_manager import ILightManager
from irrpy.scene._mesh_cache import IMeshCache
from irrpy.scene._node import ISceneNode
from irrpy.scene._passes import USUAL_SHADOW_COLOR, Passes
from irrpy.scene._presence import Presence
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.video._driver import IVideoDriver
from irrpy.video.backends._protocol import Area

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


class ManagerBase(IReferenceCounted, Uncopyable):
    """What `ISceneManager` holds. Its topics hold nothing of their own."""

    _whole: ISceneManager  # `self`, with the type that nodes ask for.
    _driver: IVideoDriver
    _owner: Owner
    _store: NodeStore
    _root: ISceneNode
    _clock: ISceneClock
    _meshes: IMeshCache
    _parameters: IAttributes
    _animation: Animation
    _registering: Visits
    _finishing: Visits
    _doomed: list[ISceneNode]
    _drawing: Passes | None = None  # During drawAll().
    _presence: Presence | None = None  # While the scene is played.
    _camera: ICameraSceneNode | None = None
    _area: Area | None = None
    _ambient = (0.0, 0.0, 0.0, 0.0)
    _batching = True
    _shadow_color = USUAL_SHADOW_COLOR
    _light_manager: ILightManager | None = None

    def _or_root(self, node: ISceneNode | None) -> ISceneNode:
        return self._root if node is None else node
