"""A joint in play."""

from __future__ import annotations

import math

import pymunk

from irrpy.physics._enums import DYNAMIC
from irrpy.physics._joints import AnchoredJoint, Joint2D, MotorJoint2D, SpringJoint2D
from irrpy.physics._limits import FARTHEST, SMALLEST, Pair
from irrpy.physics._simulation._body import Body, Solid
from irrpy.physics._simulation._nodes import Frame, frame_within
from irrpy.scene._node import ISceneNode

# What is left of a joint's error after a second. A step of a sixtieth mends three tenths of it.
_ERROR_BIAS = 0.7**60


class Link:
    """A joint in play. It keeps the anchor and the length that it chose while its constraint is made anew."""

    def __init__(self, joint: Joint2D, node: ISceneNode) -> None:
        self.joint, self.node, self.row = joint, node, node._row
        self.ends: list[
            tuple[Body, int]
        ] = []  # Each with the row of its anchor. The world is not among them.
        self.constraint: pymunk.Constraint | None = None
        self.chosen: tuple[Pair, float] | None = None

    def make_constraint(self, near: Body, far: Body | None, ground: pymunk.Body, step: float) -> None:
        """Set `constraint`, unless the joint has nothing to move."""
        joint, solid, other = self.joint, far.solid if far else Solid(), far.handle if far else ground
        if near is far or DYNAMIC not in (near.kind, far and far.kind):
            return
        if isinstance(joint, AnchoredJoint):
            self.constraint = self._between_anchors(joint, near, far, other, step)
        elif isinstance(joint, MotorJoint2D) and min(near.solid.moment, solid.moment) < math.inf:
            self.constraint = pymunk.SimpleMotor(near.handle, other, math.radians(joint.speed))
            self.constraint.max_force = joint.maxTorque
        if self.constraint is not None:
            self.constraint.collide_bodies = joint.collideConnected
            self.constraint.error_bias = _ERROR_BIAS

    def _between_anchors(
        self, joint: AnchoredJoint, near: Body, far: Body | None, other: pymunk.Body, step: float
    ) -> pymunk.Constraint | None:
        far_node, is_spring = joint._far_node(), isinstance(joint, SpringJoint2D)
        frame = frame_within(far_node, far.node) if far and far_node else Frame()
        ours = frame_within(self.node, near.node).of(*joint.anchor)
        here = near.handle.local_to_world(ours)
        if self.chosen is not None:
            anchor = self.chosen[0]
        elif joint.connectedAnchor is not None:
            anchor = joint.connectedAnchor
        elif far and (is_spring or joint.length):
            anchor = 0.0, 0.0
        else:
            anchor = frame.source_of(*other.world_to_local(here))
        theirs = frame.of(*anchor)
        if not all(abs(number) <= FARTHEST for number in (*ours, *theirs)):
            return None
        if self.chosen is None:
            distance = math.dist(here, other.local_to_world(theirs))
            self.chosen = anchor, distance if joint.length is None else joint.length
        length = self.chosen[1]

        if isinstance(joint, SpringJoint2D):
            # A spring that is too stiff for the step gains energy without end.
            give = _give(near.solid, ours) + _give(far.solid if far else Solid(), theirs)
            stiffness = min(joint.stiffness, 1 / (give * step * step))
            return pymunk.DampedSpring(near.handle, other, ours, theirs, length, stiffness, joint.damping)
        if length < SMALLEST:
            return pymunk.PivotJoint(near.handle, other, ours, theirs)
        rod = pymunk.PinJoint(near.handle, other, ours, theirs)
        rod.distance = length
        return rod


def _give(solid: Solid, point: Pair) -> float:
    """Return the most acceleration that a force of 1 can cause at a point of a body."""
    return 1 / solid.mass + math.dist(point, solid.middle) ** 2 / solid.moment
