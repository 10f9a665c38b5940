"""`IParticleEmitter`."""

from __future__ import annotations

import math
from typing import ClassVar

import numpy as np

from irrpy.core._arrays import Records
from irrpy.core._checks import as_bool
from irrpy.core._coerce import SizeLike, Vector3Like
from irrpy.core._dimension import dimension2df
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene.nodes._figure import as_extent
from irrpy.scene.particles._arguments import as_amount, as_extents, as_vector, channels_of
from irrpy.scene.particles._enums import E_PARTICLE_EMITTER_TYPE, EPET_POINT
from irrpy.scene.particles._late import life
from irrpy.scene.particles._part import ParticlePart
from irrpy.scene.particles._particles import PARTICLE, SParticles, particles_of
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._material_state import WHITE

UPWARD, BLACK, SIZE = (0.0, 0.03, 0.0), 0xFF000000, (5.0, 5.0)
_ROUNDING = 1e-9


@stock("pointEmitter")
class IParticleEmitter(ParticlePart):
    """Sends particles from the node's origin. It is the base of all emitters, and of a program's own.

    Each particle's lifetime, colour and size are drawn from between their two limits.
    """

    _type: ClassVar[E_PARTICLE_EMITTER_TYPE] = EPET_POINT
    _direction = UPWARD
    _min_rate, _max_rate = 5.0, 10.0
    _min_color, _max_color = BLACK, WHITE
    _min_size = _max_size = SIZE
    _min_life, _max_life = 2000.0, 4000.0
    _max_angle = 0.0
    _uniform = False
    _owed = 0.0  # The fraction of a particle that is left over from the last call.
    _attributes = declare(
        accessed("direction", UPWARD, vector3df),
        accessed("minParticlesPerSecond", _min_rate, minimum=0),
        accessed("maxParticlesPerSecond", _max_rate, minimum=0),
        accessed("minStartColor", SColor(BLACK)),
        accessed("maxStartColor", SColor(WHITE)),
        accessed("minStartSize", SIZE, dimension2df),
        accessed("maxStartSize", SIZE, dimension2df),
        accessed("minLifeTime", _min_life, minimum=0),
        accessed("maxLifeTime", _max_life, minimum=0),
        accessed("maxAngleDegrees", 0.0),
        accessed("uniform", False, get="isUniform"),
    )

    def emitt(
        self, now: float, timeSinceLastCall: float, random: np.random.Generator, room: int
    ) -> SParticles | None:
        """Return the particles that were born since the last call, in the node's space, or None for none.

        `random` is the system's seeded generator, and `room` is how many more particles the system takes.
        """
        rate = self._min_rate + (self._max_rate - self._min_rate) * random.random()
        # What was born longer ago is dead already.
        span = min(timeSinceLastCall, max(self._min_life, self._max_life))
        due = self._owed + rate * span / 1000
        count = int(due + _ROUNDING)
        self._owed = max(due - count, 0.0)
        if not count or room <= 0 or not len(born := self._placed(count, room, random)):
            return None
        first, last = (now - (self._owed + before) * 1000 / rate for before in (count - 1, 0))
        times = first, (last - first) / max(len(born) - 1, 1)
        lows = self._min_life, *self._min_size, *channels_of(self._min_color)
        highs = self._max_life, *self._max_size, *channels_of(self._max_color)
        dice = random.random((len(born), 6))
        life.dress(born, dice, times, lows, highs, math.radians(self._max_angle), self._uniform)
        return particles_of(born)

    def getType(self) -> E_PARTICLE_EMITTER_TYPE:
        """Return the kind of emitter."""
        return self._type

    def getDirection(self) -> vector3df:
        """Return the velocity that particles start with, in units a millisecond."""
        return vector3df(*self._direction)

    def setDirection(self, newDirection: Vector3Like) -> None:
        """Set the velocity that particles start with, in units a millisecond."""
        self._direction = as_vector(newDirection, "newDirection")

    def getMinParticlesPerSecond(self) -> float:
        """Return the lowest rate."""
        return self._min_rate

    def setMinParticlesPerSecond(self, minPPS: float) -> None:
        """Set the lowest rate."""
        self._min_rate = as_amount(minPPS, "minPPS")

    def getMaxParticlesPerSecond(self) -> float:
        """Return the highest rate."""
        return self._max_rate

    def setMaxParticlesPerSecond(self, maxPPS: float) -> None:
        """Set the highest rate."""
        self._max_rate = as_amount(maxPPS, "maxPPS")

    def getMinStartColor(self) -> SColor:
        """Return one end of the range of colours."""
        return SColor(self._min_color)

    def setMinStartColor(self, color: ColorLike) -> None:
        """Set one end of the range of colours."""
        self._min_color = as_argb(color, "color")

    def getMaxStartColor(self) -> SColor:
        """Return the other end of the range of colours."""
        return SColor(self._max_color)

    def setMaxStartColor(self, color: ColorLike) -> None:
        """Set the other end of the range of colours."""
        self._max_color = as_argb(color, "color")

    def getMinStartSize(self) -> dimension2df:
        """Return the smallest size."""
        return dimension2df(*self._min_size)

    def setMinStartSize(self, size: SizeLike) -> None:
        """Set the smallest size."""
        self._min_size = as_extents(size, "size")

    def getMaxStartSize(self) -> dimension2df:
        """Return the largest size."""
        return dimension2df(*self._max_size)

    def setMaxStartSize(self, size: SizeLike) -> None:
        """Set the largest size."""
        self._max_size = as_extents(size, "size")

    def getMinLifeTime(self) -> float:
        """Return the shortest life, in milliseconds."""
        return self._min_life

    def setMinLifeTime(self, lifeTimeMin: float) -> None:
        """Set the shortest life, in milliseconds."""
        self._min_life = as_amount(lifeTimeMin, "lifeTimeMin")

    def getMaxLifeTime(self) -> float:
        """Return the longest life, in milliseconds."""
        return self._max_life

    def setMaxLifeTime(self, lifeTimeMax: float) -> None:
        """Set the longest life, in milliseconds."""
        self._max_life = as_amount(lifeTimeMax, "lifeTimeMax")

    def getMaxAngleDegrees(self) -> float:
        """Return how far a particle's velocity may be turned from the direction."""
        return self._max_angle

    def setMaxAngleDegrees(self, maxAngleDegrees: float) -> None:
        """Set how far a particle's velocity may be turned from the direction."""
        self._max_angle = as_extent(maxAngleDegrees, "maxAngleDegrees")

    def isUniform(self) -> bool:
        """Return whether particles fill the exact shape and cone evenly, and not as Irrlicht's do."""
        return self._uniform

    def setUniform(self, uniform: bool = True) -> None:
        """Say whether particles fill the exact shape and cone evenly, and not as Irrlicht's do."""
        self._uniform = as_bool(uniform, "uniform")

    def _placed(self, count: int, room: int, random: np.random.Generator) -> Records:
        """Return the records for some emissions, with their positions and vectors."""
        born = np.zeros(min(count, room), PARTICLE)
        born["vector"] = self._direction
        self._scatter(born, random)
        return born

    def _scatter(self, born: Records, random: np.random.Generator) -> None:
        """Move new particles from the origin to their places."""
