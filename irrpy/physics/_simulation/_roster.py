"""Which body each collider and joint belongs to, kept true as the scene changes.

A change takes apart what it concerns at once, and `rebuild` puts it together before the next step or query.
"""

from __future__ import annotations

import itertools

import pymunk

from irrpy.physics._colliders import Collider2D
from irrpy.physics._joints import Joint2D, SpringJoint2D
from irrpy.physics._part import Part
from irrpy.physics._rigid_body import RigidBody2D
from irrpy.physics._simulation._body import Body
from irrpy.physics._simulation._links import Link
from irrpy.physics._simulation._nodes import Watch
from irrpy.physics._simulation._seams import Seams
from irrpy.physics._simulation._shapes import Fixture
from irrpy.physics._simulation._table import GROUND, Table
from irrpy.scene._node import ISceneNode
from irrpy.scene._store import NodeStore


class Roster:
    """Sets are dicts here, because the order in which pymunk is told of things decides its results."""

    def __init__(self, store: NodeStore, space: pymunk.Space, table: Table, watch: Watch) -> None:
        self._store, self._space, self._table, self._watch = store, space, table, watch
        self.bodies: dict[int, Body] = {}  # By the id of the node.
        self.parts: dict[int, Fixture | Link] = {}  # By the id of the component.
        self.fixture_of: dict[pymunk.Shape, Fixture] = {}
        self.seams = Seams(space, self.fixture_of)
        self._unmade: dict[Body, None] = {}
        self._unweighed: dict[Body, None] = {}
        self._loose: dict[Fixture | Link, None] = {}
        # Links to a node with no body of its own, of whose moves no component tells, and that node's line.
        self._polled: dict[Link, list[ISceneNode]] = {}
        self._polled_shape = -1
        self._ages = itertools.count()

    def add(self, part: Part, node: ISceneNode) -> None:
        if isinstance(part, RigidBody2D):
            if id(node) in self.bodies or node._children:
                self._loosen_below(node)
            self._new_body(node, part)
        elif isinstance(part, Collider2D | Joint2D):
            record = (
                Fixture(part, node, next(self._ages)) if isinstance(part, Collider2D) else Link(part, node)
            )
            self.parts[id(part)], self._loose[record] = record, None

    def remove(self, part: Part, node: ISceneNode) -> None:
        if isinstance(part, RigidBody2D):
            self._remove_body(self.bodies[id(node)])
        else:
            self.loosen(record := self.parts.pop(id(part)))
            del self._loose[record]

    def loosen(self, record: Fixture | Link) -> None:
        """Take a collider or a joint out of the space, until the next `rebuild`."""
        self._loose[record] = None
        if isinstance(record, Link):
            self._polled.pop(record, None)
            if record.constraint is not None:
                self._space.remove(record.constraint)
            ends, record.ends, record.constraint = record.ends, [], None
            for body, row in ends:
                body.links.pop(record, None)
                self._let_go(body, row)
        elif (holder := record.body) is not None:
            for shape in record.shapes:
                self._space.remove(shape)
                shape.body = None
                del self.fixture_of[shape]
                self.seams.forget(shape)
            record.body, record.shapes = None, {}
            del holder.fixtures[record]
            self._unweighed[holder] = None
            self._let_go(holder, record.row)

    def loosen_all(self, body: Body) -> None:
        for link in list(body.links):
            self.loosen(link)
        for fixture in list(body.fixtures):
            self.loosen(fixture)

    def loosen_on(self, node: ISceneNode) -> None:
        """Loosen what is measured from a node."""
        if (body := self.bodies.get(id(node))) is not None:
            self.loosen_all(body)
        for component in node._components:
            if (record := self.parts.get(id(component))) is not None:
                self.loosen(record)
        for link in [link for link, line in self._polled.items() if line[0] is node]:
            self.loosen(link)

    def reweigh(self, body: Body) -> None:
        self._unweighed[body] = None

    def remake(self, body: Body, stays_put: bool) -> None:
        """Have a body made anew, where it is or else where its node is."""
        self.loosen_all(body)
        if body.component is not None:  # Else it went with the last thing that it held.
            body.unmake(stays_put)
            self._unmade[body] = None
            if not stays_put:
                self._watch.set_slot(body.row, GROUND)

    def poll(self) -> None:
        """Loosen the links whose far node has come, gone or changed its ancestors."""
        if self._polled:
            self._store.update_states()
            if self._polled_shape != self._store.shape:
                self._polled_shape = self._store.shape
                for link, line in list(self._polled.items()):
                    if line != _line_of(line[0]):
                        self.loosen(link)
                        self.loosen_on(line[0])

    def is_settled(self) -> bool:
        return not (self._unmade or self._loose or self._unweighed)

    def rebuild(self, step: float) -> None:
        for body in self._unmade:
            self._make(body)
        self._unmade.clear()
        for record in self._loose:
            if isinstance(record, Fixture):
                self._fasten(record)
        for body in list(self._unweighed):
            body.weigh()
            if body.solid.mass < float("inf"):
                for link in list(body.links):  # What a joint can do depends on the masses.
                    self.loosen(link)
        self._unweighed.clear()
        for record in self._loose:
            if isinstance(record, Link):
                self._tie(record, step)
        self._loose.clear()
        for body in self._unweighed:  # Made for a joint to hold on to.
            body.weigh()
        self._unweighed.clear()

    def retune_springs(self) -> None:
        for record in self.parts.values():
            if isinstance(record, Link) and isinstance(record.joint, SpringJoint2D):
                self.loosen(record)

    def _new_body(self, node: ISceneNode, component: RigidBody2D | None) -> Body:
        if (anchor := self.bodies.get(id(node))) is not None:
            self.loosen_all(anchor)
        body = self.bodies[id(node)] = Body(self._table, node, component)
        self._watch.want(body.row, 1)
        if component is None:
            self._make(body)
        else:
            self._unmade[body] = None
        return body

    def _make(self, body: Body) -> None:
        body.make()
        self._watch.set_slot(body.row, body.slot)
        self._unweighed[body] = None

    def _remove_body(self, body: Body) -> None:
        del self.bodies[id(body.node)]
        self.loosen_all(body)
        body.unmake(stays_put=False)
        self._unmade.pop(body, None)
        self._unweighed.pop(body, None)
        self._watch.set_slot(body.row, GROUND)
        self._watch.want(body.row, -1)
        self._table.free_slot(body.slot)

    def _let_go(self, body: Body, row: int) -> None:
        self._watch.want(row, -1)
        is_idle = body.component is None and not body.fixtures and not body.links
        if is_idle and self.bodies.get(id(body.node)) is body:
            self._remove_body(body)

    def _loosen_below(self, top: ISceneNode) -> None:
        for node in top._subtree():
            self.loosen_on(node)

    def _holder_of(self, node: ISceneNode) -> Body:
        """Return the nearest body at or above a node, or else a static one on it. It is then wanted."""
        self._watch.want(node._row, 1)
        for each in itertools.chain((node,), node._ancestors()):
            if (body := self.bodies.get(id(each))) is not None and body.component is not None:
                return body
        return self.bodies.get(id(node)) or self._new_body(node, None)

    def _fasten(self, fixture: Fixture) -> None:
        body = fixture.body = self._holder_of(fixture.node)
        body.fixtures[fixture] = self._unweighed[body] = None
        fixture.make_shapes(body)
        for shape in fixture.shapes:
            self.fixture_of[shape] = fixture
            self._space.add(shape)
        self.seams.forget_around(fixture.shapes)

    def _tie(self, link: Link, step: float) -> None:
        nodes, far = [link.node], link.joint._far_node()
        if far is not None:
            if not far._references:
                return
            is_here = far._store is self._store and far._is_in_graph()
            if not (is_here and (body := self.bodies.get(id(far))) and body.component):
                self._polled[link] = _line_of(far)
            if not is_here:
                return
            nodes.append(far)
        link.ends = [(self._holder_of(node), node._row) for node in nodes]
        for body, _ in link.ends:
            body.links[link] = None
        link.make_constraint(link.ends[0][0], link.ends[1][0] if far else None, self._table.ground, step)
        if link.constraint is not None:
            self._space.add(link.constraint)


def _line_of(node: ISceneNode) -> list[ISceneNode]:
    return [node, *node._ancestors()]
