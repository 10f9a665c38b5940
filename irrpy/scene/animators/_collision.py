"""The animator that keeps a node out of walls and on the ground."""

from __future__ import annotations

import copy
import math
import weakref
from typing import TYPE_CHECKING, Self

from irrpy.core._checks import as_bool, as_finite
from irrpy.core._coerce import Vector3Like
from irrpy.core._geometry import Triple, minus, plus, scaled, unit
from irrpy.core._matrix4 import IDENTITY, matrix4
from irrpy.core._reference import IReferenceCounted, live
from irrpy.core._triangle import triangle3df
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNAT_COLLISION_RESPONSE
from irrpy.scene._holding import release
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.collision._selectors import ITriangleSelector
from irrpy.scene.collision._sliding import as_gap, as_place, as_radius
from irrpy.scene.collision._walker import ZERO, Walker
from irrpy.scene.nodes._camera import ICameraSceneNode

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_TICKS = 60.0  # Gravity and jumps count speed in units a frame, and these many frames make a second.


class ICollisionCallback(IReferenceCounted):
    """Hears of an animator's collisions. A program overrides `onCollision`."""

    def onCollision(self, animator: ISceneNodeAnimatorCollisionResponse) -> bool | None:
        """Called in each frame in which the node touches something, even the floor that it stands on.

        Return True to leave the node where the program put it.
        """
        raise NotImplementedError(f"{type(self).__name__} must override onCollision(animator)")


@stock("collisionResponse")
class ISceneNodeAnimatorCollisionResponse(ISceneNodeAnimator):
    """Makes a node an ellipsoid that slides along walls, climbs stairs and falls, at any frame rate.

    Whatever moved the node since the last frame is taken as a wish to go there. The animator holds
    references to its world and its callback, and none to its node.
    """

    _type = ESNAT_COLLISION_RESPONSE
    _world: ITriangleSelector | None = None
    _callback: ICollisionCallback | None = None
    _target: weakref.ref[ISceneNode] | None = None
    _place: Triple | None = None  # Where the node was left, in the world. None to take it as it is found.
    _time: int | None = None
    _moves_view = True
    _collided = False
    _result = _point = ZERO
    _triangle = triangle3df()
    _touched: weakref.ref[ISceneNode] | None = None
    _attributes = declare(
        accessed("world", None, ITriangleSelector),
        accessed("ellipsoidRadius", (30.0, 60.0, 30.0), vector3df),
        accessed("gravity", (0.0, -10.0, 0.0), vector3df),
        accessed("ellipsoidTranslation", ZERO, vector3df),
        accessed("slidingValue", 0.0005, get="_walker.gap", set="_set_gap"),
        accessed("stepHeight", None, float | None, get="_walker.step", set="_set_step", minimum=0),
        accessed("animateTarget", True),
    )

    def __init__(
        self,
        world: ITriangleSelector | None,
        sceneNode: ISceneNode | None,
        ellipsoidRadius: Vector3Like = (30.0, 60.0, 30.0),
        gravityPerSecond: Vector3Like = (0.0, -10.0, 0.0),
        ellipsoidTranslation: Vector3Like = ZERO,
        slidingValue: float = 0.0005,
    ) -> None:
        self._walker = Walker(
            as_radius(ellipsoidRadius, "ellipsoidRadius"), as_gap(slidingValue, "slidingValue")
        )
        self.setGravity(gravityPerSecond)
        self.setEllipsoidTranslation(ellipsoidTranslation)
        self.setTargetNode(sceneNode)
        self.setWorld(world)

    def getWorld(self) -> ITriangleSelector | None:
        """Return the selector of what the node collides with."""
        return self._world

    def setWorld(self, newWorld: ITriangleSelector | None) -> None:
        """Set what the node collides with, and grab it. With None, the animator leaves the node alone."""
        if newWorld is not None:
            live(newWorld, ITriangleSelector, "world").grab()
        old, self._world = self._world, newWorld
        release(old)

    def getTargetNode(self) -> ISceneNode | None:
        """Return the node that the animator moves."""
        return _alive(self._target)

    def setTargetNode(self, node: ISceneNode | None) -> None:
        """Start afresh and at rest from wherever a node is. After `setPosition`, this teleports it."""
        self._target = None if node is None else weakref.ref(as_node(node, "node"))
        self._place = None
        self._walker.stop()

    def getEllipsoidRadius(self) -> vector3df:
        """Return the radii along the world's axes."""
        return vector3df(*self._walker.radius)

    def setEllipsoidRadius(self, radius: Vector3Like) -> None:
        """Set the radii along the world's axes."""
        self._walker.radius = as_radius(radius, "radius")

    def getEllipsoidTranslation(self) -> vector3df:
        """Return the offset of the node from the ellipsoid's centre."""
        return vector3df(*self._offset)

    def setEllipsoidTranslation(self, translation: Vector3Like) -> None:
        """Set the offset of the node from the ellipsoid's centre. An eye is above it."""
        self._offset = as_place(translation, "the ellipsoid's translation")

    def getGravity(self) -> vector3df:
        """Return the gravity."""
        return vector3df(*self._gravity)

    def setGravity(self, gravity: Vector3Like) -> None:
        """Set the gravity. Each 1 of it adds 60 units a second to the velocity in each second."""
        self._gravity = as_place(gravity, "gravity")
        self._walker.pull(scaled(self._gravity, _TICKS))

    def getStepHeight(self) -> float:
        """Return the height of the highest stair that the node walks up or down."""
        return self._walker.step_height()

    def setStepHeight(self, height: float) -> None:
        """Set the height of the highest stair. Until then it is a third of the ellipsoid's height."""
        if (height := as_finite(height, "height")) < 0:
            raise ValueError(f"the step height cannot be negative: {height}")
        self._walker.step = height

    def getVelocity(self) -> vector3df:
        """Return the velocity of the node's flight in units a second. Its walking is no part of that."""
        return vector3df(*self._walker.velocity())

    def setVelocity(self, velocity: Vector3Like) -> None:
        """Throw the node, in units a second. It follows an arc, and all of the velocity ends on landing."""
        self._walker.throw(as_place(velocity, "velocity"))

    def jump(self, jumpSpeed: float) -> None:
        """Add 60 times `jumpSpeed` units a second to the velocity, against gravity, even in the air."""
        speed = as_finite(jumpSpeed, "jumpSpeed") * _TICKS
        self._walker.throw(plus(self._walker.velocity(), unit(self._gravity), -speed))

    def isFalling(self) -> bool:
        """Return whether the node is in the air, on its way up or down, or slipping down a steep slope."""
        return self._walker.is_falling

    def getAnimateTarget(self) -> bool:
        """Return whether a camera's target moves with it."""
        return self._moves_view

    def setAnimateTarget(self, enable: bool) -> None:
        """Choose whether a camera's target moves with it when it falls or is stopped. It does by default."""
        self._moves_view = as_bool(enable, "enable")

    def setCollisionCallback(self, callback: ICollisionCallback | None) -> None:
        """Set what hears of collisions, and grab it."""
        if callback is not None:
            live(callback, ICollisionCallback, "callback").grab()
        old, self._callback = self._callback, callback
        release(old)

    def collisionOccurred(self) -> bool:
        """Return whether the node touched anything in the last frame. The floor counts."""
        return self._collided

    def getCollisionPoint(self) -> vector3df:
        """Return the point of the last touch."""
        return vector3df(*self._point)

    def getCollisionTriangle(self) -> triangle3df:
        """Return the triangle of the last touch."""
        return triangle3df(self._triangle)

    def getCollisionNode(self) -> ISceneNode | None:
        """Return the node that was touched in the last frame."""
        return _alive(self._touched)

    def getCollisionResultPosition(self) -> vector3df:
        """Return where in the world the last frame put the node, unless the callback forbade it."""
        return vector3df(*self._result)

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        """Bring the node as near to where it was put as the world allows, and let it fall."""
        if node is not self.getTargetNode():
            self.setTargetNode(node)
        elapsed, self._time = 0 if self._time is None else max(timeMs - self._time, 0), timeMs
        self._collided, self._touched = False, None
        if self._world is None or not self._world._references or (wanted := _place_of(node)) is None:
            self._place = None
            return
        start = self._place or wanted
        before = minus(start, self._offset)
        centre, hit = self._walker.move(self._world._current(), before, minus(wanted, start), elapsed / 1000)
        self._result, self._place = plus(start, minus(centre, before)), wanted
        if hit is not None:
            self._collided, self._triangle, self._point = True, hit.triangle, as_place(hit.point, "the point")
            self._touched = None if hit.node is None else weakref.ref(hit.node)
            if self._is_overruled(node):
                return
        self._put(node, wanted)

    def createClone(self, node: ISceneNode, newManager: ISceneManager | None = None) -> Self:
        """Return an animator with these settings and one reference, at rest, to be added to `node`."""
        as_node(node, "node")
        clone = super().createClone(node, newManager)
        clone._walker, clone._time, clone._collided, clone._touched = (
            copy.deepcopy(self._walker),
            None,
            False,
            None,
        )
        clone.setTargetNode(node)
        for held in (self._world, self._callback):
            if held is not None:
                held.grab()
        return clone

    @classmethod
    def _blank(cls, now: int) -> ISceneNodeAnimator:
        return cls(None, None)

    def _finish_copy(self, original: ISceneNodeAnimator, copier: Copier) -> None:
        if (shared := self._world) is not None:
            self._world = copier.selector(shared)
            shared.drop()

    def _set_gap(self, gap: float) -> None:
        self._walker.gap = as_gap(gap, "slidingValue")

    def _set_step(self, height: float | None) -> None:
        self._walker.step = height

    def _is_overruled(self, node: ISceneNode) -> bool:
        """Ask the callback. It may also teleport the node, remove it or remove this animator."""
        if self._callback is None:
            return False
        wanted = self._place
        try:
            answer = self._callback.onCollision(self)
        except BaseException:
            if wanted and self._place is wanted and node._references:  # Else it would stay inside the wall.
                self._put(node, wanted)
            raise
        return bool(answer) or self._place is not wanted or not node._references

    def _put(self, node: ISceneNode, wanted: Triple) -> None:
        if self._result != wanted:
            node.setPosition(_in_parent(node, self._result))
            if self._moves_view and isinstance(node, ICameraSceneNode):
                node.setTarget(plus(node._target, minus(self._result, wanted)))
        self._place = _place_of(node)

    def _note_start(self, node: ISceneNode) -> None:
        """Take the node's place before another animator moves it, so that even a first move is checked."""
        if self._place is None and node is self.getTargetNode():
            self._place = _place_of(node)

    def _leave(self, node: ISceneNode) -> None:
        self._place = self._time = None

    def _free(self) -> None:
        self._place = None
        self.setWorld(None)
        self.setCollisionCallback(None)


def _alive(handle: weakref.ref[ISceneNode] | None) -> ISceneNode | None:
    node = handle() if handle else None
    return node if node is not None and node._references else None


def _in_parent(node: ISceneNode, place: Triple) -> vector3df:
    position = vector3df(*place)
    if node._parent is not None and (to_world := node._parent.getAbsoluteTransformation())._m != IDENTITY:
        if not to_world.getInverse(to_parent := matrix4()):
            return node.getPosition()
        to_parent.transformVect(position)
    return position


def _place_of(node: ISceneNode) -> Triple | None:
    """Return None for a node at NaN or infinity, which touches nothing."""
    x, y, z = node._store.world_of(node._row)[3::4]
    return (x, y, z) if math.isfinite(x + y + z) else None
