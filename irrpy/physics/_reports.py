"""What a world tells of contacts and rays."""

from __future__ import annotations

from typing import NamedTuple

from irrpy.core._vector2d import vector2df
from irrpy.physics._colliders import Collider2D
from irrpy.scene._node import ISceneNode


class Contact2D(NamedTuple):
    """Two colliders that touch. A node is that of the collider's body, or its own if it has no body.

    `normal` points from `node` toward `other`, and `speed` is how fast they closed along it. The end of a
    contact has the values of its beginning.
    """

    node: ISceneNode
    other: ISceneNode
    collider: Collider2D
    otherCollider: Collider2D
    point: vector2df
    normal: vector2df
    speed: float

    def _reversed(self) -> Contact2D:
        """Return the same contact as the other node sees it."""
        point = vector2df(self.point)
        return Contact2D(
            self.other, self.node, self.otherCollider, self.collider, point, -self.normal, self.speed
        )


class RayHit2D(NamedTuple):
    """Where a ray enters a collider. `fraction` is 0 at the ray's start and 1 at its end."""

    node: ISceneNode
    collider: Collider2D
    point: vector2df
    normal: vector2df
    fraction: float
