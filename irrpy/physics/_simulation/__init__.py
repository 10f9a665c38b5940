"""`Simulation`: a pymunk space that follows a scene's components. Importing this loads pymunk and numba."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

import pymunk

from irrpy.core._vector2d import vector2df
from irrpy.physics._colliders import Collider2D
from irrpy.physics._enums import DYNAMIC, KINEMATIC, STATIC
from irrpy.physics._limits import Pair
from irrpy.physics._part import Part
from irrpy.physics._reports import Contact2D, RayHit2D
from irrpy.physics._rigid_body import RigidBody2D
from irrpy.physics._settings import Settings2D
from irrpy.physics._simulation import _drawing as drawing
from irrpy.physics._simulation._body import Body
from irrpy.physics._simulation._contacts import Contacts
from irrpy.physics._simulation._links import Link
from irrpy.physics._simulation._nodes import Watch
from irrpy.physics._simulation._pushes import Pushes
from irrpy.physics._simulation._roster import Roster
from irrpy.physics._simulation._shapes import QUERY, Fixture
from irrpy.physics._simulation._sweep import Sweeper
from irrpy.physics._simulation._table import Table
from irrpy.scene._component import Component
from irrpy.scene._store import NodeStore

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

SLOP = 0.005  # The overlap that resting bodies keep, so that their contacts last. pymunk's suits pixels.
BIAS = 0.8**60  # What is left of a deeper overlap after a second.

_PLACING = {"connected", "anchor", "connectedAnchor", "length"}


class Simulation:
    """No code of the program runs inside pymunk, so pymunk is never changed while it is locked."""

    def __init__(self, store: NodeStore, on_contact: Callable[[Contact2D, bool], None], step: float) -> None:
        self._store, self._step = store, step
        self._space = pymunk.Space()
        self._space.collision_slop, self._space.collision_bias = SLOP, BIAS
        self._table = Table(self._space)
        self._watch = Watch(store, self._table)
        self._roster = Roster(store, self._space, self._table, self._watch)
        self._contacts = Contacts(self._space, self._roster.fixture_of, self._roster.seams, on_contact)
        self._sweeper = Sweeper(
            self._space, self._table, self._roster.fixture_of, self._roster.seams, self._contacts
        )
        self.pushes = Pushes(self._table)
        self._parts: dict[int, Part] = {}
        self._back = 0.0  # The fraction of a step by which the nodes are behind the bodies.

    # Components

    def joined(self, component: Component) -> None:
        assert component._node is not None
        if isinstance(component, Part):
            component._simulation, self._parts[id(component)] = self, component
            self._roster.add(component, component._node)
        elif hasattr(component, "OnContactBegin"):
            self._roster.loosen_on(component._node)

    def left(self, component: Component) -> None:
        if (part := self._parts.pop(id(component), None)) is not None:
            assert part._node is not None
            record = self._roster.parts.get(id(part))
            self._dismiss(part)
            self._roster.remove(part, part._node)
            if isinstance(record, Fixture):
                self._contacts.forget(record)

    def reparented(self, component: Component) -> None:
        if id(component) in self._parts:
            assert component._node is not None
            self._roster.loosen_on(component._node)
            if isinstance(component, RigidBody2D):
                self._roster.remake(self.body_of(component), stays_put=False)

    def changed(self, part: Part, name: str) -> None:
        if not isinstance(part, RigidBody2D):
            record = self._roster.parts[id(part)]
            self._roster.loosen(record)
            if isinstance(record, Link) and name in _PLACING:
                record.chosen = None
        elif name == "type":
            if part.type != (body := self.body_of(part)).kind:
                self._roster.remake(body, stays_put=True)
        elif name not in ("velocity", "angularVelocity"):
            self._roster.reweigh(self.body_of(part))

    def close(self) -> None:
        for part in self._parts.values():
            self._dismiss(part)
        self._parts.clear()
        self._contacts.close()

    # Bodies

    def body_of(self, component: RigidBody2D) -> Body:
        return self._roster.bodies[id(component._node)]

    def settled(self, component: RigidBody2D) -> Body:
        """Return a body whose mass is current."""
        self._catch_up()
        return self.body_of(component)

    def apply_force(self, component: RigidBody2D, force: Pair, point: Pair | None, torque: float) -> None:
        body = self.body_of(component)
        self.pushes.add_force(body, force, torque + self._leverage(body, force, point))

    def apply_impulse(self, component: RigidBody2D, blow: Pair, point: Pair | None, twist: float) -> None:
        body = self.settled(component)
        twist += self._leverage(body, blow, point)
        if body.kind == DYNAMIC:
            (x, y, spin), (mass, moment, _) = body.get_motion(), body.solid
            self.pushes.set_motion(body, x + blow[0] / mass, y + blow[1] / mass, spin + twist / moment)

    # Joints

    def choice_of(self, joint: Part) -> tuple[Pair, float] | None:
        """Return the far anchor and the length with which a joint has taken hold, if it has."""
        link = self._roster.parts[id(joint)]
        assert isinstance(link, Link)
        return link.chosen

    # A frame

    def begin_frame(self, seconds: float, steps: int, step: float) -> None:
        self._contacts.deliver()
        if not self._parts:
            return
        if step != self._step:
            self._step = step
            self._roster.retune_springs()
        # Else it can wait for the step, which has to look in any case.
        if self._back or not steps or self._table.kinematic:
            self._catch_up()
        self.pushes.begin_frame(seconds, steps * step)
        if steps and self._back:
            self._show(0.0)

    def step(self, step: float, remaining: int, settings: Settings2D) -> None:
        """Run one of a frame's remaining steps, and deliver its contacts."""
        table, space = self._table, self._space
        self._catch_up()
        space.gravity, space.iterations = settings.gravity, settings.iterations
        self.pushes.load(settings.gravity, step, remaining)
        with self.pushes.gliding(step, remaining):
            self._sweeper.run(step)
            table.stale.clear()
            space.step(step)
        self._contacts.collect()
        for body in [table.bodies.get(slot) for slot in table.read_states()]:
            self._rescue(body)
        self._show(0.0)
        self._contacts.deliver()

    def end_frame(self, back: float) -> None:
        if back != self._back:
            self._catch_up()
            self._show(back)
        self.pushes.is_stepping = False

    # Queries

    def cast_ray(self, start: Pair, end: Pair, mask: int, sensors: bool) -> RayHit2D | None:
        found = self._searchable().segment_query(start, end, 0.0, pymunk.ShapeFilter(0, QUERY, mask))
        hits = [(hit, self._roster.fixture_of[hit.shape]) for hit in found if sensors or not hit.shape.sensor]
        around = {fixture for hit, fixture in hits if hit.alpha == 0}
        entered = [(hit, fixture) for hit, fixture in hits if fixture not in around and hit.alpha > 0]
        if not entered:
            return None
        hit, fixture = min(entered, key=lambda each: (each[0].alpha, each[1].age))
        assert fixture.body is not None
        point, normal = vector2df(*hit.point), vector2df(*hit.normal)
        return RayHit2D(fixture.body.node, fixture.collider, point, normal, hit.alpha)

    def query_point(self, point: Pair, mask: int, sensors: bool) -> list[Collider2D]:
        # A little reach takes in the outline, and so the seams of a concave polygon.
        found = self._searchable().point_query(point, 1e-9, pymunk.ShapeFilter(0, QUERY, mask))
        fixtures = {self._roster.fixture_of[hit.shape] for hit in found if sensors or not hit.shape.sensor}
        return [fixture.collider for fixture in sorted(fixtures, key=lambda fixture: fixture.age)]

    def draw(self, smgr: ISceneManager) -> None:
        self._catch_up()
        drawing.draw(smgr, self._space, self._table, self._roster)

    def _searchable(self) -> pymunk.Space:
        self._catch_up()
        self._table.reindex(list(self._table.stale))
        return self._space

    def _catch_up(self) -> None:
        """Follow all that the program has done to nodes and components."""
        roster, table = self._roster, self._table
        roster.poll()
        jumped, reshaped = self._watch.notice()
        for node in self._store.nodes(reshaped):
            roster.loosen_on(node)
        if jumped:
            bodies = [body for slot in jumped if (body := table.bodies.get(slot)) and body.is_made]
            table.write_poses([body.slot for body in bodies])
            table.reindex([body.slot for body in bodies if body.kind == STATIC])  # A step does the others.
            for body in bodies:
                if body.kind == KINEMATIC:
                    self.pushes.note_jump(body)
                elif body.kind == STATIC:
                    roster.seams.forget_around(shape for each in body.fixtures for shape in each.shapes)
        if not roster.is_settled():
            roster.rebuild(self._step)
        if self._watch.is_outdated:
            self._watch.enlist()

    def _show(self, back: float) -> None:
        self._back = back
        self._watch.show(back)

    def _leverage(self, body: Body, push: Pair, point: Pair | None) -> float:
        if point is None:
            return 0.0
        self._catch_up()
        return (point - body.handle.local_to_world(body.solid.middle)).cross(push)

    def _rescue(self, body: Body | None) -> None:
        """Stop a body that has run out of range, and drop all that pymunk remembers of it."""
        if body is None:
            self._table.ground.velocity, self._table.ground.angular_velocity = (0.0, 0.0), 0.0
        elif body.is_made:
            logging.getLogger("irrpy").warning("The body of %r ran out of range, and was stopped.", body.node)
            self._roster.remake(body, stays_put=True)
            body.set_motion(0.0, 0.0, 0.0)

    def _dismiss(self, part: Part) -> None:
        if isinstance(part, RigidBody2D):
            part._motion = part._get_motion()
        part._simulation = None
