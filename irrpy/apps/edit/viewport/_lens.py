"""Between the world and the screen."""

import numpy as np
from numpy.typing import NDArray

from irrpy import scene
from irrpy.apps.edit.viewport._space import Area, Doubles, Pixel, as_array, unit


class Lens:
    """The editor's camera at one moment. It never changes, so pictures are remembered by which one it is."""

    def __init__(self, camera: scene.ICameraSceneNode, area: Area, focus: Doubles, scale: float) -> None:
        self.camera, self.area, self.focus = camera, area, focus
        self.scale = scale  # The GUI's.
        self.is_2d = camera.isOrthogonal()
        self.eye = as_array(camera.getAbsolutePosition())
        view = as_array(camera.getViewMatrix()).reshape(4, 4)
        self.projection = as_array(camera.getProjectionMatrix()).reshape(4, 4)
        self.right, self.up, self.forward = view[:3, :3].T
        self.size = np.subtract(area[2:], area[:2], dtype=float)
        self._middle, self._half = area[:2] + self.size / 2, self.size * (0.5, -0.5)
        self._to_clip = view @ self.projection

    def project(self, points: Doubles) -> Doubles:
        """Return where points show on the screen. Those behind the eye give NaN."""
        clip = points @ self._to_clip[:3] + self._to_clip[3]
        w = clip[..., 3:]
        return np.asarray(self._middle + self._half * clip[..., :2] / np.where(w > 1e-9, w, np.nan))

    def shows(self, pixels: Doubles, margin: float = 0.0) -> NDArray[np.bool_]:
        """Return which points of the screen are in the view."""
        return np.asarray((np.abs(pixels - self._middle) < self.size / 2 + margin).all(-1))

    def pixel_size(self, point: Doubles) -> float:
        """Return the length in the world of a pixel at a point. It is negative behind the eye."""
        w = point @ self._to_clip[:3, 3] + self._to_clip[3, 3]
        return float(2 * w / (self.projection[1, 1] * self.size[1]))

    def toward(self, point: Doubles) -> Doubles:
        """Return the direction in which a point is seen."""
        return self.forward if self.is_2d else unit(point - self.eye)

    def ray(self, pixel: Pixel) -> tuple[Doubles, Doubles]:
        """Return the start of a pixel's ray, and the step along it that goes one unit ahead."""
        x, y = (pixel - self._middle) / self._half / self.projection.diagonal()[:2]
        aside = x * self.right + y * self.up
        return (self.eye + aside, self.forward) if self.is_2d else (self.eye, self.forward + aside)

    def on_plane(self, pixel: Pixel, point: Doubles, normal: Doubles) -> Doubles | None:
        """Return what a pixel shows of a plane, or None at its horizon and above."""
        start, step = self.ray(pixel)
        slope = step @ normal
        if abs(slope) < 1e-3:
            return None
        depth = (point - start) @ normal / slope
        return start + depth * step if depth > 0 or self.is_2d else None

    def at_focus(self, pixel: Pixel) -> Doubles:
        """Return the point under a pixel that is as far ahead as the focus."""
        start, step = self.ray(pixel)
        return np.asarray(start + (self.focus - start) @ self.forward * step)

    def projection_of(self, part: Area) -> Doubles:
        """Return the projection under which a part of the view fills the picture."""
        low, high = (np.reshape(part, (2, 2)) - self._middle) / self._half
        crop = np.diag([*(2 / np.abs(high - low)), 1, 1])
        crop[3, :2] = -(low + high) / np.abs(high - low)
        return np.asarray(self.projection @ crop)
