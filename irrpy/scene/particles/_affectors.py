"""`IParticleAffector`, and the stock affectors."""

import math
from typing import ClassVar

from irrpy.core._checks import as_bool
from irrpy.core._coerce import SizeLike, Vector3Like
from irrpy.core._dimension import dimension2df
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._figure import as_extent
from irrpy.scene.particles import _enums as enums
from irrpy.scene.particles._arguments import as_amount, as_extents, as_vector, channels_of
from irrpy.scene.particles._late import life
from irrpy.scene.particles._part import ParticlePart
from irrpy.scene.particles._particles import SParticles
from irrpy.video._color import ColorLike, SColor, as_argb

DOWNWARD, SPIN = (0.0, -0.03, 0.0), (5.0, 5.0, 5.0)


class IParticleAffector(ParticlePart):
    """Changes a system's particles in each step. A program's own affectors override `affect`."""

    _type: ClassVar[enums.E_PARTICLE_AFFECTOR_TYPE] = enums.EPAT_NONE
    _enabled = True
    _attributes = declare(accessed("enabled", True))

    def affect(self, now: float, timeSinceLastCall: float, particles: SParticles) -> None:
        """Change the particles in place. They then move by their vectors, and those at their end go."""
        raise NotImplementedError(
            f"{type(self).__name__} must override affect(now, timeSinceLastCall, particles)"
        )

    def getType(self) -> enums.E_PARTICLE_AFFECTOR_TYPE:
        """Return the kind of affector."""
        return self._type

    def getEnabled(self) -> bool:
        """Return whether its systems call the affector."""
        return self._enabled

    def setEnabled(self, enabled: bool) -> None:
        """Say whether its systems call the affector."""
        self._enabled = as_bool(enabled, "enabled")


@stock("attractionAffector")
class IParticleAttractionAffector(IParticleAffector):
    """Moves particles toward a point, or away from it."""

    _type = enums.EPAT_ATTRACT
    _point = ZERO
    _speed = 1.0
    _attracts = _x = _y = _z = True
    _attributes = declare(
        accessed("point", ZERO, vector3df),
        accessed("speed", 1.0),
        *(accessed(name, True) for name in ("attract", "affectX", "affectY", "affectZ")),
    )

    def affect(self, now: float, timeSinceLastCall: float, particles: SParticles) -> None:
        speed = self._speed / (1000 if self._attracts else -1000)
        speeds = speed * self._x, speed * self._y, speed * self._z
        life.attract(particles._records, now, timeSinceLastCall, self._point, speeds)

    def getPoint(self) -> vector3df:
        """Return the point."""
        return vector3df(*self._point)

    def setPoint(self, point: Vector3Like) -> None:
        """Set the point."""
        self._point = as_vector(point, "point")

    def getSpeed(self) -> float:
        """Return the speed, in units a second."""
        return self._speed

    def setSpeed(self, speed: float) -> None:
        """Set the speed, in units a second."""
        self._speed = as_extent(speed, "speed")

    def getAttract(self) -> bool:
        """Return whether particles go toward the point."""
        return self._attracts

    def setAttract(self, attract: bool) -> None:
        """Say whether particles go toward the point."""
        self._attracts = as_bool(attract, "attract")

    def getAffectX(self) -> bool:
        """Return whether particles are moved along X."""
        return self._x

    def setAffectX(self, affect: bool) -> None:
        """Say whether particles are moved along X."""
        self._x = as_bool(affect, "affect")

    def getAffectY(self) -> bool:
        """Return whether particles are moved along Y."""
        return self._y

    def setAffectY(self, affect: bool) -> None:
        """Say whether particles are moved along Y."""
        self._y = as_bool(affect, "affect")

    def getAffectZ(self) -> bool:
        """Return whether particles are moved along Z."""
        return self._z

    def setAffectZ(self, affect: bool) -> None:
        """Say whether particles are moved along Z."""
        self._z = as_bool(affect, "affect")


@stock("fadeOutAffector")
class IParticleFadeOutAffector(IParticleAffector):
    """Blends each particle into a colour at the end of its life."""

    _type = enums.EPAT_FADE_OUT
    _target = 0
    _duration = 1000.0
    _attributes = declare(accessed("targetColor", SColor(0)), accessed("fadeOutTime", 1000.0, minimum=0))

    def affect(self, now: float, timeSinceLastCall: float, particles: SParticles) -> None:
        life.fade(particles._records, now, self._duration, channels_of(self._target))

    def getTargetColor(self) -> SColor:
        """Return the last colour."""
        return SColor(self._target)

    def setTargetColor(self, targetColor: ColorLike) -> None:
        """Set the last colour."""
        self._target = as_argb(targetColor, "targetColor")

    def getFadeOutTime(self) -> float:
        """Return how many milliseconds the fading takes."""
        return self._duration

    def setFadeOutTime(self, fadeOutTime: float) -> None:
        """Set how many milliseconds the fading takes."""
        self._duration = as_amount(fadeOutTime, "fadeOutTime")


@stock("gravityAffector")
class IParticleGravityAffector(IParticleAffector):
    """Blends each particle's velocity into another at the start of its life."""

    _type = enums.EPAT_GRAVITY
    _gravity = DOWNWARD
    _duration = 1000.0
    _attributes = declare(
        accessed("gravity", DOWNWARD, vector3df), accessed("timeForceLost", 1000.0, minimum=0)
    )

    def affect(self, now: float, timeSinceLastCall: float, particles: SParticles) -> None:
        life.fall(particles._records, now, self._duration, self._gravity)

    def getGravity(self) -> vector3df:
        """Return the last velocity, in units a millisecond."""
        return vector3df(*self._gravity)

    def setGravity(self, gravity: Vector3Like) -> None:
        """Set the last velocity, in units a millisecond."""
        self._gravity = as_vector(gravity, "gravity")

    def getTimeForceLost(self) -> float:
        """Return how many milliseconds the blending takes."""
        return self._duration

    def setTimeForceLost(self, timeForceLost: float) -> None:
        """Set how many milliseconds the blending takes."""
        self._duration = as_amount(timeForceLost, "timeForceLost")


@stock("rotationAffector")
class IParticleRotationAffector(IParticleAffector):
    """Carries particles around a point."""

    _type = enums.EPAT_ROTATE
    _pivot = ZERO
    _speed = SPIN
    _attributes = declare(accessed("pivotPoint", ZERO, vector3df), accessed("speed", SPIN, vector3df))

    def affect(self, now: float, timeSinceLastCall: float, particles: SParticles) -> None:
        x, y, z = (math.radians(degrees) / 1000 for degrees in self._speed)
        life.orbit(particles._records, now, timeSinceLastCall, self._pivot, (x, y, z))

    def getPivotPoint(self) -> vector3df:
        """Return the point."""
        return vector3df(*self._pivot)

    def setPivotPoint(self, point: Vector3Like) -> None:
        """Set the point."""
        self._pivot = as_vector(point, "point")

    def getSpeed(self) -> vector3df:
        """Return the degrees a second about each axis."""
        return vector3df(*self._speed)

    def setSpeed(self, speed: Vector3Like) -> None:
        """Set the degrees a second about each axis."""
        self._speed = as_vector(speed, "speed")


@stock("scaleAffector")
class IParticleScaleAffector(IParticleAffector):
    """Changes each particle's size evenly over its life."""

    _type = enums.EPAT_SCALE
    _gain = (1.0, 1.0)
    _attributes = declare(accessed("scaleTo", _gain, dimension2df))

    def affect(self, now: float, timeSinceLastCall: float, particles: SParticles) -> None:
        life.grow(particles._records, now, self._gain)

    def getScaleTo(self) -> dimension2df:
        """Return the width and height that a particle has gained by its end."""
        return dimension2df(*self._gain)

    def setScaleTo(self, scaleTo: SizeLike) -> None:
        """Set the width and height that a particle has gained by its end."""
        self._gain = as_extents(scaleTo, "scaleTo")
