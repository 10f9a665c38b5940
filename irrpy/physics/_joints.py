"""Joints between two bodies, or between a body and the world."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any

from irrpy.core._coerce import Vector2Like
from irrpy.io._attributes import Attribute
from irrpy.io._registry import stock
from irrpy.physics._limits import LARGEST, STRONGEST, Pair
from irrpy.physics._part import Part, pair
from irrpy.scene._node import ISceneNode

if TYPE_CHECKING:
    from irrpy.scene._copying import Copier


class Joint2D(Part):
    """The base of the joints. One ties the body of its own node to that of `connected`.

    It rests while either node is out of the scene, both have the same body, or neither body is dynamic.
    """

    connected = Attribute[ISceneNode | None](None, ISceneNode, doc="The other node, or None for the world.")
    collideConnected = Attribute(False, doc="Whether the two bodies still meet each other.")

    def __init__(self, connected: ISceneNode | None, collideConnected: bool) -> None:
        if not isinstance(self, AnchoredJoint | MotorJoint2D):
            raise TypeError("Joint2D ties nothing: use a pin, spring or motor joint")
        self._assign(connected=connected, collideConnected=collideConnected)

    def _far_node(self) -> ISceneNode | None:
        """Return `connected` even if it was freed, which must not tie the body to the world."""
        return self.__dict__.get("connected")

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self.__dict__["connected"] = copier.twin(self._far_node())


class AnchoredJoint(Joint2D):
    """A joint between two points."""

    anchor = pair((0.0, 0.0), "The point in the space of the joint's own node.")
    connectedAnchor = Attribute[Pair | None](
        None,
        Pair | None,
        minimum=-LARGEST,
        maximum=LARGEST,
        doc="The point in the space of the connected node, or in the world. None chooses one.",
    )
    length = Attribute[float | None](
        None,
        float | None,
        minimum=0.0,
        maximum=LARGEST,
        doc="Between the two points. None is their distance when the joint takes hold.",
    )


@stock("PinJoint2D")
class PinJoint2D(AnchoredJoint):
    """A hinge at `anchor`. With a `length` or a `connectedAnchor`, it is a rod that turns at both ends."""

    def __init__(
        self,
        connected: ISceneNode | None = None,
        *,
        anchor: Vector2Like = (0.0, 0.0),
        connectedAnchor: Vector2Like | None = None,
        length: float | None = None,
        collideConnected: bool = False,
    ) -> None:
        super().__init__(connected, collideConnected)
        self._assign(anchor=anchor, connectedAnchor=connectedAnchor, length=length)


def _held(declared: Attribute[Any], part: int) -> Attribute[Any]:
    """Declare a setting that reads, in play, as the spring has chosen it. So a file keeps the stretch."""
    name = declared.name

    def read(spring: SpringJoint2D) -> object:
        chosen = spring._simulation and spring._simulation.choice_of(spring)
        return chosen[part] if chosen else spring.__dict__.get(name)

    def write(spring: SpringJoint2D, value: object) -> None:
        spring.__dict__[name] = value

    held = copy.copy(declared)
    held._read, held._write = read, write
    return held


@stock("SpringJoint2D")
class SpringJoint2D(AnchoredJoint):
    """A damped spring, at rest at `length`."""

    connectedAnchor = _held(AnchoredJoint.connectedAnchor, 0)
    length = _held(AnchoredJoint.length, 1)
    stiffness = Attribute(50.0, minimum=0.0, maximum=STRONGEST, doc="Force for each unit of stretch.")
    damping = Attribute(1.0, minimum=0.0, maximum=STRONGEST, doc="Force for each unit of speed.")

    def __init__(
        self,
        connected: ISceneNode | None = None,
        *,
        anchor: Vector2Like = (0.0, 0.0),
        connectedAnchor: Vector2Like | None = None,
        length: float | None = None,
        stiffness: float = 50.0,
        damping: float = 1.0,
        collideConnected: bool = False,
    ) -> None:
        super().__init__(connected, collideConnected)
        self._assign(anchor=anchor, connectedAnchor=connectedAnchor, length=length)
        self._assign(stiffness=stiffness, damping=damping)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self.__dict__["length"] = original.length  # Not the anchor: a clone takes hold where it is put.


@stock("MotorJoint2D")
class MotorJoint2D(Joint2D):
    """Turns its body against the other. It holds nothing in place: a wheel needs a pin too."""

    speed = Attribute(90.0, minimum=-LARGEST, maximum=LARGEST, doc="In degrees a second, anticlockwise.")
    maxTorque = Attribute(1000.0, minimum=0.0, maximum=STRONGEST, doc="The most that it exerts.")

    def __init__(
        self,
        connected: ISceneNode | None = None,
        *,
        speed: float = 90.0,
        maxTorque: float = 1000.0,
        collideConnected: bool = False,
    ) -> None:
        super().__init__(connected, collideConnected)
        self._assign(speed=speed, maxTorque=maxTorque)
