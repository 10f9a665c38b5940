"""Contacts: noted inside pymunk's step, and delivered outside it, where a handler may do anything."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Callable, Hashable

import pymunk

from irrpy.core._vector2d import vector2df
from irrpy.physics._reports import Contact2D
from irrpy.physics._simulation._seams import Seams
from irrpy.physics._simulation._shapes import BOUNCY, HEARD, SEAMED, WALL, Fixture
from irrpy.scene._holding import release
from irrpy.scene._node import ISceneNode

_TRAITS = range((BOUNCY | HEARD) + 1)
# The pairs of collision types that need a call. The first pair, of two plain shapes, needs none.
_KINDS = list(itertools.combinations_with_replacement(_TRAITS, 2))[1:]
_KINDS += [(wall | a, b) for wall in (WALL, WALL | SEAMED) for a in _TRAITS for b in _TRAITS]


class Touch:
    """Two colliders in contact, through any number of their shapes."""

    def __init__(self, a: Fixture, b: Fixture, contact: Contact2D) -> None:
        self.a, self.b, self.contact = a, b, contact
        self.causes: set[Hashable] = set()
        self.is_new = True
        self.is_announced = False


class Contacts:
    """Gives each pair of colliders one beginning and one end."""

    def __init__(
        self,
        space: pymunk.Space,
        fixture_of: dict[pymunk.Shape, Fixture],
        seams: Seams,
        on_contact: Callable[[Contact2D, bool], None],
    ) -> None:
        self._space, self._fixture_of, self._seams, self._on_contact = space, fixture_of, seams, on_contact
        self._changed: dict[Touch, None] = {}
        self._queue: deque[tuple[Touch, bool, list[ISceneNode]]] = deque()
        for a, b in _KINDS:
            persist, separate = (
                self._persist if a & SEAMED else None,
                self._separate if (a | b) & HEARD else None,
            )
            space.on_collision(a, b, self._begin, persist, separate=separate, data=a | b)

    def cross(self, a: pymunk.Shape, b: pymunk.Shape, point: pymunk.Vec2d, normal: pymunk.Vec2d) -> None:
        """Note that two shapes overlap at some time in the coming step, of which pymunk may see nothing."""
        if (a.collision_type | b.collision_type) & HEARD:
            self._touch(a, b, point, normal)

    def collect(self) -> None:
        """Queue what a step has changed."""
        changed, self._changed = self._changed, {}
        for touch in changed:
            if touch.is_new:
                touch.is_new = False
                self._post(touch, True)
            if not touch.causes:
                self._end(touch)

    def forget(self, fixture: Fixture) -> None:
        """End the contacts of a collider that is leaving."""
        fixture.has_left = True
        for touch in list(fixture.touches.values()):
            self._changed.pop(touch, None)
            self._end(touch)

    def deliver(self) -> None:
        """Empty the queue. If a handler raises, the rest wait for the next call."""
        while self._queue:
            touch, began, held = self._queue.popleft()
            try:
                is_due = not (touch.a.has_left or touch.b.has_left) if began else touch.is_announced
                if is_due:
                    touch.is_announced = began
                    self._on_contact(touch.contact, began)
            finally:
                for node in held:
                    release(node)

    def close(self) -> None:
        """Drop what is queued, and keep pymunk from calling back as the space is collected."""
        nothing = pymunk.empty_callback
        for a, b in _KINDS:
            self._space.on_collision(a, b, nothing, nothing, separate=nothing)
        while self._queue:
            for node in self._queue.pop()[2]:
                release(node)

    def _post(self, touch: Touch, began: bool) -> None:
        """Queue an event. Its nodes stay usable until it has been heard, even if they are removed."""
        nodes = touch.contact.node, touch.contact.other, touch.a.node, touch.b.node
        held = [node for node in nodes if node._references]
        for node in held:
            node.grab()
        self._queue.append((touch, began, held))

    def _end(self, touch: Touch) -> None:
        del touch.a.touches[touch.b], touch.b.touches[touch.a]
        self._post(touch, False)

    def _touch(self, a: pymunk.Shape, b: pymunk.Shape, point: pymunk.Vec2d, normal: pymunk.Vec2d) -> Touch:
        ours, theirs = self._fixture_of[a], self._fixture_of[b]
        touch = ours.touches.get(theirs)
        if touch is None:
            assert ours.body is not None
            assert theirs.body is not None
            near, far = ours.body, theirs.body
            closing = near.handle.velocity_at_world_point(point) - far.handle.velocity_at_world_point(point)
            geometry = vector2df(*point), vector2df(*normal), max(closing.dot(normal), 0.0)
            contact = Contact2D(near.node, far.node, ours.collider, theirs.collider, *geometry)
            touch = ours.touches[theirs] = theirs.touches[ours] = Touch(ours, theirs, contact)
        self._changed[touch] = None
        return touch

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, kind: int) -> None:
        if kind & WALL and self._seams.hide(arbiter):
            arbiter.process_collision = False
        else:
            self._meet(arbiter, kind)

    def _persist(self, arbiter: pymunk.Arbiter, space: pymunk.Space, kind: int) -> None:
        if self._seams.hide(arbiter):
            arbiter.process_collision = False
        elif not arbiter.process_collision:
            arbiter.process_collision = True
            self._meet(arbiter, kind)

    def _meet(self, arbiter: pymunk.Arbiter, kind: int) -> None:
        a, b = arbiter.shapes
        if kind & BOUNCY:  # It holds for this step, which is that of the impact. Then the product returns.
            arbiter.restitution = max(a.elasticity, b.elasticity)
        if kind & HEARD:
            found = arbiter.contact_point_set
            first, last = found.points[0], found.points[-1]
            middle = (first.point_a + first.point_b + last.point_a + last.point_b) / 4
            self._touch(a, b, middle, found.normal).causes.add(frozenset((a, b)))

    def _separate(self, arbiter: pymunk.Arbiter, space: pymunk.Space, kind: int) -> None:
        a, b = arbiter.shapes
        if (touch := self._fixture_of[a].touches.get(self._fixture_of[b])) is not None:
            touch.causes.discard(frozenset((a, b)))
            self._changed[touch] = None
