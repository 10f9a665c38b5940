"""2D bodies, colliders and joints. They are components, which act while a `game.Scene` plays."""

from irrpy.physics._colliders import (
    BoxCollider2D as BoxCollider2D,
    CircleCollider2D as CircleCollider2D,
    Collider2D as Collider2D,
    PolygonCollider2D as PolygonCollider2D,
    SegmentCollider2D as SegmentCollider2D,
)
from irrpy.physics._enums import *
from irrpy.physics._joints import (
    Joint2D as Joint2D,
    MotorJoint2D as MotorJoint2D,
    PinJoint2D as PinJoint2D,
    SpringJoint2D as SpringJoint2D,
)
from irrpy.physics._limits import ALL_LAYERS as ALL_LAYERS
from irrpy.physics._reports import Contact2D as Contact2D, RayHit2D as RayHit2D
from irrpy.physics._rigid_body import RigidBody2D as RigidBody2D
from irrpy.physics._settings import Settings2D as Settings2D
from irrpy.physics._world import World2D as World2D
