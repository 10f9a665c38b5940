"""Where on the screen a scene shows, and through which camera."""

from collections.abc import Iterator
from contextlib import contextmanager

from irrpy.core._coerce import RectLike, as_rect
from irrpy.core._rect import recti
from irrpy.scene._holding import release
from irrpy.scene._manager._cameras import Cameras
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.video.backends._protocol import Area


class Views(Cameras):
    """A scene fills the driver's viewport, until it is given an area of the screen."""

    def getScreenArea(self) -> recti | None:
        """Return the part of the screen that the scene is shown in, or None if it was given none."""
        return None if self._area is None else recti(*self._area)

    def setScreenArea(self, area: RectLike | None) -> None:
        """Draw and pick in a part of the screen, whatever the driver's viewport is. None undoes that.

        Cameras follow the area's shape. Rays and screen positions count from the screen's corner, as the
        mouse does. Copies of the scene keep the area; files do not.
        """
        corners = None if area is None else as_rect(area, "area")
        if corners is not None and not (corners[0] < corners[2] and corners[1] < corners[3]):
            raise ValueError(f"area must have a width and a height, and {corners} has not")
        self._area = corners

    def _followed_size(self) -> tuple[int, int]:
        """Return the size whose shape cameras have."""
        if self._area is None:
            return self._driver._renderer.screen_size
        left, top, right, bottom = self._area
        return right - left, bottom - top

    def _area_in_force(self) -> Area | None:
        return self._area if self._driver._renderer.target is None else None

    def _pixel_frame(self, of_viewport: bool = True) -> tuple[int, int, int, int]:
        """Return the left, top, width and height of the picture, in the pixels that a program speaks in."""
        if (area := self._area_in_force()) is not None:
            return *area[:2], *self._followed_size()
        renderer = self._driver._renderer
        left, top, right, bottom = renderer.viewport if of_viewport else (0, 0, *renderer.target_size)
        return 0, 0, right - left, bottom - top

    @contextmanager
    def _in_area(self) -> Iterator[None]:
        driver, area = self._driver, self._area_in_force()
        if area is None:
            yield
            return
        before = driver._renderer.viewport
        driver.setViewPort(area)
        try:
            yield
        finally:
            if driver._references:
                driver.setViewPort(before)

    @contextmanager
    def _seen_by(self, camera: ICameraSceneNode | None) -> Iterator[None]:
        """Make a camera the active one for a while, since nodes ask for that as they draw."""
        if camera is None:
            yield
            return
        if (active := self._camera) is not None:
            active.grab()
        try:
            self.setActiveCamera(camera)
            yield
        finally:
            if self._references:
                self.setActiveCamera(active if active is not None and active._references else None)
            release(active)
