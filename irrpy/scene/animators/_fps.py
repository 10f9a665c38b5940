"""The animator of the FPS camera, and its key map."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable

from irrpy.core import _event_enums as events, _keys as keys
from irrpy.core._checks import as_bool, as_finite, as_member
from irrpy.core._events import SEvent
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock
from irrpy.scene import _key_actions as actions
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNAT_CAMERA_FPS
from irrpy.scene._node import ISceneNode
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.animators._collision import ISceneNodeAnimatorCollisionResponse
from irrpy.scene.nodes._camera import ICameraSceneNode, steered_camera

_STEEPEST = 88.0


@dataclasses.dataclass(slots=True)
class SKeyMap:
    """What a key does to the FPS camera."""

    Action: actions.EKEY_ACTION = actions.EKA_MOVE_FORWARD
    KeyCode: keys.EKEY_CODE = keys.KEY_UP


KeyMapLike = Iterable[SKeyMap | tuple[actions.EKEY_ACTION, keys.EKEY_CODE]]

_ARROWS = (
    (actions.EKA_MOVE_FORWARD, keys.KEY_UP),
    (actions.EKA_MOVE_BACKWARD, keys.KEY_DOWN),
    (actions.EKA_STRAFE_LEFT, keys.KEY_LEFT),
    (actions.EKA_STRAFE_RIGHT, keys.KEY_RIGHT),
    (actions.EKA_JUMP_UP, keys.KEY_KEY_J),
)


@stock("cameraFPS")
class ISceneNodeAnimatorCameraFPS(ISceneNodeAnimator):
    """Turns a camera with the mouse and moves it with keys: the arrows, unless it is given a key map.

    `rotateSpeed` is the degrees for a move across the whole screen, and `moveSpeed` the units a
    millisecond. While its camera is active and takes input, the window captures the pointer.

    The jump key passes `jumpSpeed` to the camera's collision response animator, unless that is falling.
    """

    _type = ESNAT_CAMERA_FPS
    _held: frozenset[keys.EKEY_CODE] = frozenset()
    _pointer: complex | None = None
    _looked = 0j  # Pixels since the last frame.
    _tapped_jump = False  # Since the last frame, which may be longer ago than a tap lasts.
    _time: int | None = None
    _attributes = declare(
        accessed("rotateSpeed", 100.0),
        accessed("moveSpeed", 0.5),
        stored("jumpSpeed", "_jump_speed", 0.0),
        stored("keyMap", "_key_map", list(_ARROWS), list[tuple[actions.EKEY_ACTION, keys.EKEY_CODE]]),
        accessed("verticalMovement", True, get="_flies"),
        accessed("invertMouse", False, get="_inverted"),
    )

    def __init__(
        self,
        rotateSpeed: float = 100.0,
        moveSpeed: float = 0.5,
        keyMap: KeyMapLike | None = None,
        noVerticalMovement: bool = False,
        jumpSpeed: float = 0.0,
        invertMouse: bool = False,
    ) -> None:
        self.setRotateSpeed(rotateSpeed)
        self.setMoveSpeed(moveSpeed)
        self.setKeyMap(_ARROWS if keyMap is None else keyMap)
        self.setVerticalMovement(not as_bool(noVerticalMovement, "noVerticalMovement"))
        self.setInvertMouse(invertMouse)
        self._jump_speed = as_finite(jumpSpeed, "jumpSpeed")

    def getRotateSpeed(self) -> float:
        """Return the speed of turning."""
        return self._rotate_speed

    def setRotateSpeed(self, speed: float) -> None:
        """Set the speed of turning."""
        self._rotate_speed = as_finite(speed, "the rotate speed")

    def getMoveSpeed(self) -> float:
        """Return the speed of moving."""
        return self._move_speed

    def setMoveSpeed(self, speed: float) -> None:
        """Set the speed of moving."""
        self._move_speed = as_finite(speed, "the move speed")

    def getKeyMap(self) -> list[SKeyMap]:
        """Return a copy of the key map."""
        return [SKeyMap(action, key) for action, key in self._key_map]

    def setKeyMap(self, keymap: KeyMapLike) -> None:
        """Replace the key map with `SKeyMap`s, or pairs of an action and a key."""
        pairs = [(entry.Action, entry.KeyCode) if isinstance(entry, SKeyMap) else entry for entry in keymap]
        self._key_map = [
            (
                as_member(action, actions.EKEY_ACTION, "each action"),
                as_member(key, keys.EKEY_CODE, "each key"),
            )
            for action, key in pairs
        ]

    def setVerticalMovement(self, allow: bool) -> None:
        """Choose whether moving forward climbs when the camera looks up."""
        self._flies = as_bool(allow, "allow")

    def setInvertMouse(self, invert: bool) -> None:
        """Choose whether moving the mouse forward looks down."""
        self._inverted = as_bool(invert, "invert")

    def isEventReceiverEnabled(self) -> bool:
        """Return True."""
        return True

    def OnEvent(self, event: SEvent) -> bool:
        """Absorb the mapped keys and the mouse's motion."""
        if event.EventType == events.EET_KEY_INPUT_EVENT:
            key = event.KeyInput.Key
            self._held = self._held | {key} if event.KeyInput.PressedDown else self._held - {key}
            self._tapped_jump |= event.KeyInput.PressedDown and (actions.EKA_JUMP_UP, key) in self._key_map
            return any(key == mapped for _, mapped in self._key_map)
        mouse = event.MouseInput
        if event.EventType != events.EET_MOUSE_INPUT_EVENT or mouse.Event != events.EMIE_MOUSE_MOVED:
            return False
        pointer = complex(mouse.X, mouse.Y)
        if (
            self._pointer is not None
        ):  # The router knows of motion that never came here, which must not count.
            self._looked += pointer - self._pointer if mouse._moved is None else complex(*mouse._moved)
        self._pointer = pointer
        return True

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        """Turn and move, if the node is the active camera and takes input."""
        camera = steered_camera(node)
        if camera is None:
            self._let_go()
            return
        elapsed, self._time = 0 if self._time is None else max(timeMs - self._time, 0), timeMs
        ahead = self._turn(camera)
        doing = {action for action, key in self._key_map if key in self._held}
        jumps, self._tapped_jump = self._tapped_jump or actions.EKA_JUMP_UP in doing, False
        for body in camera._animators:
            if isinstance(body, ISceneNodeAnimatorCollisionResponse):
                body._note_start(camera)
                if jumps and not body.isFalling():
                    body.jump(self._jump_speed)
        if doing:
            forward = vector3df(ahead.X, ahead.Y * self._flies, ahead.Z).normalize()
            right = camera.getUpVector().crossProduct(ahead)
            right = vector3df(right.X, right.Y * self._flies, right.Z).normalize()
            way = forward * ((actions.EKA_MOVE_FORWARD in doing) - (actions.EKA_MOVE_BACKWARD in doing))
            way += right * ((actions.EKA_STRAFE_RIGHT in doing) - (actions.EKA_STRAFE_LEFT in doing))
            camera.setPosition(camera.getPosition() + way * (elapsed * self._move_speed))
        eye = camera.getAbsolutePosition()
        # A far target keeps the direction steady when another animator then nudges the camera.
        camera.setTarget(eye + ahead * max(1.0, eye.getLength()))

    def _turn(self, camera: ICameraSceneNode) -> vector3df:
        width, height = camera.getSceneManager().getVideoDriver().getScreenSize()
        pitch, yaw, _ = (camera.getTarget() - camera.getAbsolutePosition()).getHorizontalAngle()
        pitch = (pitch + 180) % 360 - 180
        if self._looked:
            yaw += self._looked.real / width * self._rotate_speed
            pitch += self._looked.imag / height * self._rotate_speed * (-1 if self._inverted else 1)
            pitch, self._looked = max(min(pitch, _STEEPEST), -_STEEPEST), 0j
        return vector3df(pitch, yaw, 0.0).rotationToDirection()

    def _finish_copy(self, original: ISceneNodeAnimator, copier: Copier) -> None:
        self._let_go()

    def _let_go(self) -> None:
        self._held, self._pointer, self._looked, self._time = frozenset(), None, 0j, None
        self._tapped_jump = False

    def _wants_pointer(self) -> bool:
        return True
