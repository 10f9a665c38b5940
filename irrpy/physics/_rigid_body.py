"""`RigidBody2D`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from irrpy.core._coerce import Vector2Like, Vector3Like
from irrpy.core._errors import IrrError
from irrpy.core._vector2d import vector2df
from irrpy.io._attributes import Attribute
from irrpy.io._registry import stock
from irrpy.physics._enums import DYNAMIC, E_BODY_TYPE
from irrpy.physics._limits import LARGEST, SMALLEST, STRONGEST, Pair, as_pair, as_place, as_within, clamped
from irrpy.physics._part import Part
from irrpy.physics._velocity import Velocity

if TYPE_CHECKING:
    from irrpy.physics._simulation import Simulation
    from irrpy.scene._copying import Copier


@stock("RigidBody2D")
class RigidBody2D(Part):
    """Makes its node a body in the XY plane. Its shape is the colliders on the node and below it."""

    _is_unique = True
    _motion = (0.0, 0.0, 0.0)  # Both velocities, while no simulation has them.

    type = Attribute(DYNAMIC, doc="STATIC, DYNAMIC or KINEMATIC.")
    fixedRotation = Attribute(False, doc="Whether a dynamic body is kept from turning.")
    mass = Attribute[float | None](
        None, float | None, minimum=SMALLEST, maximum=STRONGEST, doc="None takes it from the colliders."
    )
    gravityScale = Attribute(1.0, minimum=-LARGEST, maximum=LARGEST, doc="How much of gravity it feels.")
    linearDamping = Attribute(0.0, minimum=0.0, maximum=LARGEST, doc="The rate at which its speed decays.")
    angularDamping = Attribute(0.0, minimum=0.0, maximum=LARGEST, doc="The rate at which its spin decays.")
    bullet = Attribute(False, doc="Whether it is kept from passing through dynamic bodies too.")
    velocity: Attribute[vector2df] = Attribute[Any](
        (0.0, 0.0),
        Pair,
        minimum=-LARGEST,
        maximum=LARGEST,
        get=lambda body: Velocity(*body._get_motion()[:2]),
        set=lambda body, value: body._set_motion(*value, body._get_motion()[2]),
        doc="Of the centre of mass, along the world's axes, in units a second.",
    )
    angularVelocity = Attribute(
        0.0,
        minimum=-LARGEST,
        maximum=LARGEST,
        get=lambda body: body._get_motion()[2],
        set=lambda body, value: body._set_motion(*body._get_motion()[:2], value),
        doc="In degrees a second, anticlockwise.",
    )

    def __init__(
        self,
        type: E_BODY_TYPE = DYNAMIC,
        *,
        fixedRotation: bool = False,
        mass: float | None = None,
        gravityScale: float = 1.0,
        linearDamping: float = 0.0,
        angularDamping: float = 0.0,
        bullet: bool = False,
        velocity: Vector2Like = (0.0, 0.0),
        angularVelocity: float = 0.0,
    ) -> None:
        self._assign(
            type=type,
            fixedRotation=fixedRotation,
            mass=mass,
            gravityScale=gravityScale,
            linearDamping=linearDamping,
            angularDamping=angularDamping,
            bullet=bullet,
            velocity=velocity,
            angularVelocity=angularVelocity,
        )

    def getMass(self) -> float:
        """Return the mass that the body has in play. It is infinite unless the body is dynamic."""
        return self._in_play("getMass").settled(self).solid.mass

    def applyForce(self, force: Vector2Like, point: Vector2Like | Vector3Like | None = None) -> None:
        """Push at a point of the world, or at the centre of mass, for the length of one frame.

        In `OnFixedUpdate` or a contact hook, the force lasts for one step.
        """
        push, at = as_pair(force, STRONGEST, "force"), _as_point(point)
        self._in_play("applyForce").apply_force(self, push, at, 0.0)

    def applyTorque(self, torque: float) -> None:
        """Turn the body anticlockwise, for as long as a force lasts."""
        turn = as_within(torque, STRONGEST, "torque")
        self._in_play("applyTorque").apply_force(self, (0.0, 0.0), None, turn)

    def applyImpulse(self, impulse: Vector2Like, point: Vector2Like | Vector3Like | None = None) -> None:
        """Change the momentum at once, by a blow at a point of the world or at the centre of mass."""
        blow, at = as_pair(impulse, STRONGEST, "impulse"), _as_point(point)
        self._in_play("applyImpulse").apply_impulse(self, blow, at, 0.0)

    def applyAngularImpulse(self, impulse: float) -> None:
        """Change the angular momentum at once."""
        twist = as_within(impulse, STRONGEST, "impulse")
        self._in_play("applyAngularImpulse").apply_impulse(self, (0.0, 0.0), None, twist)

    def _in_play(self, method: str) -> Simulation:
        if self._simulation is None:
            raise IrrError(
                f"{method}() needs a body that is in play: take its node from the Scene's getSceneManager() "
                "after begin(). Before play, set the body's velocity instead."
            )
        return self._simulation

    def _get_motion(self) -> tuple[float, float, float]:
        if self._simulation is None:
            return self._motion
        x, y, spin = self._simulation.body_of(self).get_motion()
        return clamped(x, LARGEST), clamped(y, LARGEST), clamped(math.degrees(spin), LARGEST)

    def _set_motion(self, x: float, y: float, spin: float) -> None:
        if self._simulation is None:
            self._motion = x, y, spin
        else:
            self._simulation.pushes.set_motion(self._simulation.body_of(self), x, y, math.radians(spin))

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._motion = original._get_motion()


def _as_point(point: Vector2Like | Vector3Like | None) -> Pair | None:
    return None if point is None else as_place(point, "point")
