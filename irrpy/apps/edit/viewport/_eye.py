"""The editor's own cameras."""

import math

import numpy as np

from irrpy import scene, video
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._space import Area, Doubles, Pixel, corners_of

_FOV = math.radians(50)
_HEIGHT = 2 * math.tan(_FOV / 2)  # Of the view, one unit ahead.
_FIRST_ANGLES, _FIRST_DISTANCE = (65.0, 24.0), 11.0
_NEAREST, _FARTHEST = 0.1, 5e5
_DEGREES_A_PIXEL, _NOTCH = 0.35, 0.85
_FILL = 0.8  # How much of the view a framed box takes.


class Eye:
    """A Maya camera and a 2D one, which share a focus and a zoom.

    They live in a scene of their own, so that no file, copy or search finds them, and play leaves them be.
    """

    def __init__(self, manager: scene.ISceneManager) -> None:
        self._rig = manager.createNewSceneManager()
        self._maya = self._rig.addCameraSceneNodeMaya()
        self._maya.setFOV(_FOV)
        (orbit,) = self._maya.getAnimators()
        assert isinstance(orbit, scene.ISceneNodeAnimatorCameraMaya)
        self._orbit = orbit
        self._flat = self._rig.addCameraSceneNode2D(makeActive=False)
        self._probe = self._rig.addCameraSceneNode(makeActive=False)
        self._lens = Memo[Lens]()
        self.area: Area = (0, 0, 1, 1)
        self.scale, self.is_2d = 1.0, False
        self.reset()

    def close(self) -> None:
        """Free the cameras."""
        self._rig.drop()

    def reset(self) -> None:
        """Look at the origin, from where things of a metre show well."""
        self._focus, self._reach = np.zeros(3), 0.0
        self._orbit.setAngles(*_FIRST_ANGLES)
        self._set_distance(_FIRST_DISTANCE)

    @property
    def lens(self) -> Lens:
        """The view as it is now."""
        place = self._focus.tobytes(), self._orbit.getAngles(), self._orbit.getDistance(), self._reach
        return self._lens.get((place, self.area, self.scale, self.is_2d), self._aim)

    def probe(self, part: Area) -> scene.ICameraSceneNode:
        """Return a camera that sees only a part of the view."""
        lens, probe = self.lens, self._probe
        probe.setPosition(lens.eye)
        probe.setTarget(lens.camera.getTarget())
        probe.setUpVector(lens.up)
        probe.setNearValue(lens.camera.getNearValue())
        probe.setFarValue(lens.camera.getFarValue())
        probe.setProjectionMatrix(lens.projection_of(part).ravel().tolist(), lens.is_2d)
        return probe

    def head_light(self) -> video.SLight:
        """Return a light from above and behind the eye, which tells the sides of a box apart."""
        lens, light = self.lens, video.SLight(Type=video.ELT_DIRECTIONAL, CastShadows=False)
        light.Direction.set((lens.forward + 0.1 * lens.right - 0.8 * lens.up).tolist()).normalize()
        light.DiffuseColor, light.AmbientColor = (
            video.SColorf(0.75, 0.75, 0.75),
            video.SColorf(0.25, 0.25, 0.27),
        )
        light.SpecularColor = video.SColorf(0.3, 0.3, 0.3)
        return light

    def orbit(self, start: Pixel, end: Pixel) -> None:
        """Go round the focus, as a drag asks."""
        (yaw, pitch), speed = self._orbit.getAngles(), _DEGREES_A_PIXEL / self.scale
        pitch += (end[1] - start[1]) * speed
        self._orbit.setAngles(yaw + (end[0] - start[0]) * speed, min(max(pitch, -90), 90))

    def look_from(self, side: Doubles) -> None:
        """Go to where an axis of the world, or its opposite, points."""
        x, y, z = side.tolist()
        self._orbit.setAngles(90 if y else math.degrees(math.atan2(-z, x)), 90 * y)

    def pan(self, start: Pixel, end: Pixel) -> None:
        """Slide, so that what was under one pixel is under another."""
        self._focus = self._focus + self.lens.at_focus(start) - self.lens.at_focus(end)

    def zoom(self, notches: float, pixel: Pixel) -> None:
        """Come closer to what is under a pixel, which stays there."""
        anchor, before = self.lens.at_focus(pixel), self._orbit.getDistance()
        self._set_distance(before * _NOTCH ** min(max(notches, -50), 50))
        self._focus = anchor + (self._focus - anchor) * (self._orbit.getDistance() / before)

    def frame(self, low: Doubles, high: Doubles) -> None:
        """Fill the view with a box. A point is only brought to the middle."""
        self._focus = (low + high) / 2
        self._reach = max(self._reach, float(np.linalg.norm(high - low)))
        lens = self.lens
        corners = (corners_of(low, high) - self._focus) @ np.array([lens.right, lens.up, lens.forward]).T
        heights = 2 * np.maximum(np.abs(corners[:, 0]) * lens.size[1] / lens.size[0], np.abs(corners[:, 1]))
        if heights.max() > 0:
            self._set_distance((heights / _FILL / _HEIGHT - (0 if self.is_2d else corners[:, 2])).max())

    def _set_distance(self, distance: float) -> None:
        self._orbit.setDistance(min(max(distance, _NEAREST), _FARTHEST))

    def _aim(self) -> Lens:
        self._rig.setScreenArea(self.area)
        distance = self._orbit.getDistance()
        camera: scene.ICameraSceneNode
        if self.is_2d:
            camera, reach = self._flat, max(1000, 20 * distance, 2 * self._reach)
            self._flat.setHeight(distance * _HEIGHT)
            camera.setPosition(self._focus - (0, 0, distance))
            near, far = -reach, reach
        else:
            camera = self._maya
            camera.setTarget(self._focus)
            self._orbit.animateNode(camera, 0)
            near, far = distance / 50, max(500 * distance, 4 * self._reach)
        camera.setFarValue(far)
        camera.setNearValue(near)
        return Lens(camera, self.area, self._focus, self.scale)
