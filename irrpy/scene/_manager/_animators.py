"""Making stock animators."""

from collections.abc import Iterable

from irrpy.core._checks import as_bool, as_finite
from irrpy.core._coerce import Vector3Like, as_int, as_xyz
from irrpy.core._reference import live
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._node._transform import ZERO
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.animators._paths import (
    FlyCircleAnimator,
    FlyStraightAnimator,
    FollowSplineAnimator,
    check_spline,
)
from irrpy.scene.animators._rotation import RotationAnimator
from irrpy.scene.animators._timed import DeleteAnimator, TextureAnimator
from irrpy.video._texture import ITexture


def _as_duration(value: int, name: str, least: int = 0) -> int:
    duration = as_int(value, name)
    if duration < least:
        raise ValueError(f"{name} must be at least {least} ms, not {value}")
    return duration


class Animators(ManagerBase):
    """Each `create*` gives the caller one reference: add the animator to a node, then `drop()` it.

    An animator starts at the time that the scene's clock shows when it is made.
    """

    def createRotationAnimator(self, rotationSpeed: Vector3Like) -> ISceneNodeAnimator:
        """Make an animator that turns a node, by `rotationSpeed` degrees in every 10 milliseconds."""
        return RotationAnimator(self._clock.getTime(), as_xyz(rotationSpeed, "rotationSpeed"))

    def createFlyCircleAnimator(
        self,
        center: Vector3Like = ZERO,
        radius: float = 100.0,
        speed: float = 0.001,
        direction: Vector3Like = (0.0, 1.0, 0.0),
        startPosition: float = 0.0,
        radiusEllipsoid: float = 0.0,
    ) -> ISceneNodeAnimator:
        """Make an animator that flies a node around the axis `direction`, at `speed` radians a millisecond.

        `startPosition` delays it by that part of a lap. `radiusEllipsoid`, unless 0, is a second radius.
        """
        return FlyCircleAnimator(
            self._clock.getTime(),
            as_xyz(center, "center"),
            as_finite(radius, "radius"),
            as_finite(speed, "speed"),
            as_xyz(direction, "direction"),
            as_finite(startPosition, "startPosition"),
            as_finite(radiusEllipsoid, "radiusEllipsoid"),
        )

    def createFlyStraightAnimator(
        self,
        startPoint: Vector3Like,
        endPoint: Vector3Like,
        timeForWay: int,
        loop: bool = False,
        pingpong: bool = False,
    ) -> ISceneNodeAnimator:
        """Make an animator that flies a node along a line in `timeForWay` ms; with `pingpong`, back too."""
        ends = as_xyz(startPoint, "startPoint"), as_xyz(endPoint, "endPoint")
        repeats = as_bool(loop, "loop"), as_bool(pingpong, "pingpong")
        return FlyStraightAnimator(
            self._clock.getTime(), ends, _as_duration(timeForWay, "timeForWay"), *repeats
        )

    def createFollowSplineAnimator(
        self,
        startTime: int,
        points: Iterable[Vector3Like],
        speed: float = 1.0,
        tightness: float = 0.5,
        loop: bool = True,
        pingpong: bool = False,
    ) -> ISceneNodeAnimator:
        """Make an animator that flies a node through `speed` points a second, from `startTime` on."""
        checked = [as_xyz(point, "each point") for point in points]
        check_spline(checked)
        shape = as_finite(speed, "speed"), as_finite(tightness, "tightness")
        repeats = as_bool(loop, "loop"), as_bool(pingpong, "pingpong")
        now = self._clock.getTime()
        return FollowSplineAnimator(now, as_int(startTime, "startTime") - now, checked, *shape, *repeats)

    def createTextureAnimator(
        self, textures: Iterable[ITexture], timePerFrame: int, loop: bool = True
    ) -> ISceneNodeAnimator:
        """Make an animator that shows each texture on a node for `timePerFrame` ms."""
        checked = [live(texture, ITexture, "each texture") for texture in textures]
        if not checked:
            raise ValueError("a texture animator needs at least one texture")
        period = _as_duration(timePerFrame, "timePerFrame", 1)
        return TextureAnimator(self._clock.getTime(), checked, period, as_bool(loop, "loop"))

    def createDeleteAnimator(self, timeMs: int) -> ISceneNodeAnimator:
        """Make an animator that removes its node when `timeMs` have passed."""
        return DeleteAnimator(self._clock.getTime(), _as_duration(timeMs, "timeMs"))
