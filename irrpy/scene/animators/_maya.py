"""The animator of the Maya camera."""

from __future__ import annotations

import math

from irrpy.core import _event_enums as events
from irrpy.core._checks import as_finite
from irrpy.core._events import SEvent
from irrpy.core._geometry import Triple, cross, plus
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNAT_CAMERA_MAYA
from irrpy.scene._node import ISceneNode
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.nodes._camera import steered_camera

_LEFT, _RIGHT, _MIDDLE = events.EMBSM_LEFT, events.EMBSM_RIGHT, events.EMBSM_MIDDLE
_PRESSES = {
    events.EMIE_LMOUSE_PRESSED_DOWN: _LEFT,
    events.EMIE_RMOUSE_PRESSED_DOWN: _RIGHT,
    events.EMIE_MMOUSE_PRESSED_DOWN: _MIDDLE,
}
_RELEASES = {
    events.EMIE_LMOUSE_LEFT_UP: _LEFT,
    events.EMIE_RMOUSE_LEFT_UP: _RIGHT,
    events.EMIE_MMOUSE_LEFT_UP: _MIDDLE,
}
_NEAREST = 0.1
_NOTCH = 0.87  # Of the distance, for each notch of the wheel: five halve it.


@stock("cameraMaya")
class ISceneNodeAnimatorCameraMaya(ISceneNodeAnimator):
    """Keeps a camera on an orbit around its target.

    A left drag orbits, a right drag pans, and a middle drag, a drag with both or the wheel zooms. Each
    speed is the effect of a drag across the whole screen, in degrees or in units.
    """

    _type = ESNAT_CAMERA_MAYA
    _attributes = declare(
        accessed("rotateSpeed", -1500.0),
        accessed("zoomSpeed", 200.0),
        accessed("moveSpeed", 1500.0),
        accessed("distance", 70.0),
        stored("yaw", "_yaw", 0.0),
        stored("pitch", "_pitch", 0.0),
    )

    def __init__(
        self,
        rotateSpeed: float = -1500.0,
        zoomSpeed: float = 200.0,
        translationSpeed: float = 1500.0,
        distance: float = 70.0,
    ) -> None:
        self.setRotateSpeed(rotateSpeed)
        self.setZoomSpeed(zoomSpeed)
        self.setMoveSpeed(translationSpeed)
        self.setDistance(distance)
        self._yaw = self._pitch = 0.0
        self._held = 0
        self._pointer = (0, 0)
        # The pixels dragged since the last frame, for each thing that a drag can do.
        self._orbited = self._panned = self._zoomed = 0j

    def getRotateSpeed(self) -> float:
        """Return the speed of orbiting."""
        return self._rotate_speed

    def setRotateSpeed(self, speed: float) -> None:
        """Set the speed of orbiting."""
        self._rotate_speed = as_finite(speed, "the rotate speed")

    def getZoomSpeed(self) -> float:
        """Return the speed of zooming."""
        return self._zoom_speed

    def setZoomSpeed(self, speed: float) -> None:
        """Set the speed of zooming."""
        self._zoom_speed = as_finite(speed, "the zoom speed")

    def getMoveSpeed(self) -> float:
        """Return the speed of panning."""
        return self._move_speed

    def setMoveSpeed(self, speed: float) -> None:
        """Set the speed of panning."""
        self._move_speed = as_finite(speed, "the move speed")

    def getDistance(self) -> float:
        """Return the distance from the target."""
        return self._distance

    def setDistance(self, distance: float) -> None:
        """Set the distance from the target."""
        self._distance = max(as_finite(distance, "distance"), _NEAREST)

    def getAngles(self) -> tuple[float, float]:
        """Return the yaw and the pitch, in degrees."""
        return self._yaw, self._pitch

    def setAngles(self, yaw: float, pitch: float) -> None:
        """Place the camera on its orbit. At (0, 0) it is on the target's +X side; a pitch of 90 is above."""
        self._yaw, self._pitch = as_finite(yaw, "yaw"), as_finite(pitch, "pitch")

    def isEventReceiverEnabled(self) -> bool:
        """Return True."""
        return True

    def OnEvent(self, event: SEvent) -> bool:
        """Follow the mouse. Absorb every mouse event."""
        if event.EventType != events.EET_MOUSE_INPUT_EVENT:
            return False
        mouse = event.MouseInput
        dragged, self._pointer = (
            complex(mouse.X - self._pointer[0], mouse.Y - self._pointer[1]),
            (mouse.X, mouse.Y),
        )
        if mouse.Event == events.EMIE_MOUSE_WHEEL:
            self.setDistance(self._distance * _NOTCH ** max(min(mouse.Wheel, 50), -50))
        if self._held == _LEFT:
            self._orbited += dragged
        elif self._held == _RIGHT:
            self._panned += dragged
        elif self._held:
            self._zoomed += dragged
        self._held = (self._held | int(_PRESSES.get(mouse.Event, 0))) & ~int(_RELEASES.get(mouse.Event, 0))
        return True

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        """Apply the drags since the last frame, if the node is the active camera and takes input."""
        camera = steered_camera(node)
        if camera is None:
            return
        width, height = camera.getSceneManager().getVideoDriver().getScreenSize()
        self._yaw -= self._orbited.real / width * self._rotate_speed
        self._pitch -= self._orbited.imag / height * self._rotate_speed
        self.setDistance(self._distance - self._zoomed.real / width * self._zoom_speed)

        yaw, pitch = math.radians(self._yaw), math.radians(self._pitch)
        away: Triple = (math.cos(pitch) * math.cos(yaw), math.sin(pitch), -math.cos(pitch) * math.sin(yaw))
        right: Triple = (math.sin(yaw), 0.0, math.cos(yaw))
        up = cross(right, away)
        target = plus(camera._target, right, -self._panned.real / width * self._move_speed)
        target = plus(target, up, self._panned.imag / height * self._move_speed)
        self._orbited = self._panned = self._zoomed = 0j

        camera.setPosition(plus(target, away, self._distance))
        camera.setTarget(target)
        camera.setUpVector(up)

    def _finish_copy(self, original: ISceneNodeAnimator, copier: Copier) -> None:
        self._let_go()

    def _let_go(self) -> None:
        self._held = 0
