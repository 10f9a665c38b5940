"""Adding cameras, and the one that is active."""

from irrpy.core._checks import as_bool
from irrpy.core._coerce import Vector3Like
from irrpy.core._events import SEvent
from irrpy.core._reference import live
from irrpy.scene._holding import release
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._manager._nodes import left_to_parent
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.animators._fps import ISceneNodeAnimatorCameraFPS, KeyMapLike
from irrpy.scene.animators._maya import ISceneNodeAnimatorCameraMaya
from irrpy.scene.nodes._camera import ICameraSceneNode


class Cameras(ManagerBase):
    """The active camera gives the view and gets the input. The manager holds a reference to it."""

    def addCameraSceneNode(
        self,
        parent: ISceneNode | None = None,
        position: Vector3Like = ZERO,
        lookat: Vector3Like = (0.0, 0.0, 100.0),
        id: int = -1,
        makeActive: bool = True,
    ) -> ICameraSceneNode:
        """Add a camera that stays where the program puts it."""
        active = as_bool(makeActive, "makeActive")
        camera = left_to_parent(ICameraSceneNode(self._or_root(parent), self._whole, id, position, lookat))
        if active:
            self.setActiveCamera(camera)
        return camera

    def addCameraSceneNodeMaya(
        self,
        parent: ISceneNode | None = None,
        rotateSpeed: float = -1500.0,
        zoomSpeed: float = 200.0,
        translationSpeed: float = 1500.0,
        id: int = -1,
        distance: float = 70.0,
        makeActive: bool = True,
    ) -> ICameraSceneNode:
        """Add a camera that orbits its target. Its first animator is an `ISceneNodeAnimatorCameraMaya`."""
        animator = ISceneNodeAnimatorCameraMaya(rotateSpeed, zoomSpeed, translationSpeed, distance)
        return self._add_steered(animator, parent, id, makeActive)

    def addCameraSceneNodeFPS(
        self,
        parent: ISceneNode | None = None,
        rotateSpeed: float = 100.0,
        moveSpeed: float = 0.5,
        id: int = -1,
        keyMapArray: KeyMapLike | None = None,
        keyMapSize: int = 0,
        noVerticalMovement: bool = False,
        jumpSpeed: float = 0.0,
        invertMouse: bool = False,
        makeActive: bool = True,
    ) -> ICameraSceneNode:
        """Add a first-person camera. Its first animator is an `ISceneNodeAnimatorCameraFPS`.

        A `keyMapSize` of 0 takes the whole of `keyMapArray`.
        """
        key_map = None if keyMapArray is None else list(keyMapArray)[: keyMapSize or None]
        animator = ISceneNodeAnimatorCameraFPS(
            rotateSpeed, moveSpeed, key_map, noVerticalMovement, jumpSpeed, invertMouse
        )
        camera = self._add_steered(animator, parent, id, makeActive)
        camera.bindTargetAndRotation(True)
        return camera

    def getActiveCamera(self) -> ICameraSceneNode | None:
        """Return the active camera."""
        return self._camera

    def setActiveCamera(self, camera: ICameraSceneNode | None) -> None:
        """Make a camera the active one."""
        if camera is not None:
            live(camera, ICameraSceneNode, "camera").grab()
        old, self._camera = self._camera, camera
        release(old)

    def postEventFromUser(self, event: SEvent) -> bool:
        """Give an event to the active camera, and return whether it was absorbed."""
        return self._camera is not None and bool(self._camera.OnEvent(event))

    def _add_steered(
        self, animator: ISceneNodeAnimator, parent: ISceneNode | None, id: int, active: bool
    ) -> ICameraSceneNode:
        camera = self.addCameraSceneNode(parent, id=id, makeActive=active)
        camera.addAnimator(animator)
        animator.drop()
        return camera

    def _wants_pointer(self) -> bool:
        camera = self._camera
        return (
            camera is not None
            and camera._takes_input
            and any(each._wants_pointer() for each in camera._animators)
        )
