"""A player's body, which moves at Quake's pace. Lengths are Quake's units, and times are seconds."""

from __future__ import annotations

from typing import NamedTuple

from irrpy import quake3, scene
from irrpy.core import aabbox3df, vector3df

GRAVITY = 800.0
EYE_OVER_ORIGIN = 26.0

_RUN_SPEED, _JUMP_SPEED, _STEP_HEIGHT = 320.0, 270.0, 18.0
_FLY_SPEED, _HURRIED_FLY_SPEED = 400.0, 1200.0
_GROUND_ACCELERATION, _AIR_ACCELERATION = 3200.0, 320.0
_FRICTION = 6.0  # Of the speed, each second. It is what stops a player who was thrown.
_RADIUS = vector3df(15, 28, 15)
_EYE_OVER_CENTRE = vector3df(0, 22, 0)
_UP = vector3df(0, 1, 0)
_ANIMATOR_GRAVITY_UNIT = 60.0


class Wish(NamedTuple):
    """What the keys ask for. Each axis is -1, 0 or 1."""

    forward: int = 0
    right: int = 0
    up: int = 0
    hurry: bool = False


class Player:
    """Walks while it is solid, and flies through everything while it is not.

    The collision animator looks after falling. It is called here, and not by the scene, so that the game
    can take several steps in one frame.
    """

    def __init__(self, level: quake3.IQ3LevelSceneNode, is_solid: bool) -> None:
        smgr = level.getSceneManager()
        self.is_solid = is_solid
        self._run = vector3df()  # The velocity along the ground.
        self._time = 0
        self._body = smgr.addEmptySceneNode()
        world = level.createCollisionSelector()
        self._collider = smgr.createCollisionResponseAnimator(
            world, self._body, _RADIUS, _UP * (-GRAVITY / _ANIMATOR_GRAVITY_UNIT), _EYE_OVER_CENTRE
        )
        self._collider.setStepHeight(_STEP_HEIGHT)
        world.drop()

    @property
    def eye(self) -> vector3df:
        return self._body.getPosition()

    @property
    def box(self) -> aabbox3df:
        centre = self.eye - _EYE_OVER_CENTRE
        return aabbox3df(centre - _RADIUS, centre + _RADIUS)

    @property
    def floor(self) -> scene.ISceneNode | None:
        """The node that the player stands on."""
        return self._collider.getCollisionNode() if self.is_solid and not self._collider.isFalling() else None

    def put(self, eye: vector3df) -> None:
        """Be somewhere else, at rest."""
        self._run = vector3df()
        self.shift(eye - self.eye)

    def shift(self, by: vector3df) -> None:
        """Be carried, whatever is in the way."""
        self._body.setPosition(self.eye + by)
        self._collider.setTargetNode(self._body)
        if self.is_solid:
            self._collider.animateNode(self._body, self._time)

    def launch(self, velocity: vector3df) -> None:
        """Be thrown."""
        self._run = vector3df(velocity.X, 0, velocity.Z)
        self._collider.setVelocity(_UP * velocity.Y)

    def step(self, milliseconds: int, ahead: vector3df, wish: Wish) -> None:
        """Move for a short time."""
        seconds, right = milliseconds / 1000, _UP.crossProduct(ahead).normalize()
        if not self.is_solid:
            way = (ahead * wish.forward + right * wish.right + _UP * wish.up).normalize()
            self.shift(way * (_HURRIED_FLY_SPEED if wish.hurry else _FLY_SPEED) * seconds)
            return
        way = (right.crossProduct(_UP) * wish.forward + right * wish.right).normalize()
        if self._collider.isFalling():
            lacking = max(_RUN_SPEED - self._run.dotProduct(way), 0.0)
            self._run += way * min(lacking, _AIR_ACCELERATION * seconds)
        else:
            change = way * _RUN_SPEED - self._run
            grip = max(_GROUND_ACCELERATION, _FRICTION * self._run.getLength())
            self._run += change.setLength(min(change.getLength(), grip * seconds))
            if wish.up > 0:
                self._collider.setVelocity(_UP * _JUMP_SPEED)
        self._time += milliseconds
        self._body.setPosition(self.eye + self._run * seconds)
        self._collider.animateNode(self._body, self._time)
