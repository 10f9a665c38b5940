"""The debug picture."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np
import pymunk
from pymunk import batch

from irrpy.core._matrix4 import IDENTITY
from irrpy.physics._enums import DYNAMIC, KINEMATIC, STATIC
from irrpy.physics._limits import Pair
from irrpy.physics._polygons import edges
from irrpy.physics._simulation._body import Body
from irrpy.physics._simulation._nodes import Frame
from irrpy.physics._simulation._roster import Roster
from irrpy.physics._simulation._shapes import Convex
from irrpy.physics._simulation._table import Table
from irrpy.video._material import SMaterial, state_of
from irrpy.video._material_enums import ECFN_ALWAYS

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

Line = tuple[Pair, Pair, float, int]  # Two ends, their Z and a colour.

_COLORS = {STATIC: 0xFF60E060, DYNAMIC: 0xFFFFA0C0, KINEMATIC: 0xFF60A0FF}
_SENSOR, _JOINT, _CONTACT = 0xFFFFE040, 0xFF40E0E0, 0xFFFF3030
_HALF_CIRCLE = 12  # Sides.
_MARK = 0.08  # Half the size of a cross.


def draw(smgr: ISceneManager, space: pymunk.Space, table: Table, roster: Roster) -> None:
    """Draw over everything, with the active camera, and leave the driver's material and world matrix be."""
    driver, material = smgr.getVideoDriver(), SMaterial()
    material.Lighting, material.ZBuffer, material.ZWriteEnable = False, ECFN_ALWAYS, False
    if smgr._camera is not None:
        smgr._camera.render()
    frames = {body.handle: _shown_frame(table, body) for body in roster.bodies.values()}
    depths = {body.handle: _depth_of(body) for body in roster.bodies.values()}
    lines = itertools.chain(
        _outlines(roster, frames, depths), _joints(space, frames, depths), _contacts(space, depths)
    )
    immediate = driver._immediate
    kept = immediate.material, immediate.world
    immediate.material, immediate.world = state_of(material), IDENTITY
    try:
        for start, end, z, color in lines:
            immediate.add_line((*start, z), (*end, z), color)
    finally:
        immediate.material, immediate.world = kept


def _shown_frame(table: Table, body: Body) -> Frame:
    shown = table.shown[body.slot].tolist()
    angle, x, y = shown if math.isfinite(sum(shown)) else table.now[body.slot, :3].tolist()
    return Frame(math.cos(angle), -math.sin(angle), x, math.sin(angle), math.cos(angle), y)


def _depth_of(body: Body) -> float:
    z = body.node._store.world_of(body.row)[11]
    return z if abs(z) < 1e30 else 0.0


def _outlines(
    roster: Roster, frames: dict[pymunk.Body, Frame], depths: dict[pymunk.Body, float]
) -> Iterator[Line]:
    for body in roster.bodies.values():
        frame, z = frames[body.handle], depths[body.handle]
        for fixture in body.fixtures:
            color = _SENSOR if fixture.collider.sensor else _COLORS[body.kind]
            for convex in fixture.shapes.values():
                ring = [frame.of(*point) for point in _ring(convex)]
                yield from ((a, b, z, color) for a, b in edges(ring))
                if len(convex.points) == 1:  # A spoke shows a circle turning.
                    yield frame.of(*convex.middle), ring[_HALF_CIRCLE // 2], z, color


def _ring(convex: Convex) -> Iterable[Pair]:
    if not convex.radius:
        return convex.points
    (ax, ay), (bx, by), radius = convex.points[0], convex.points[-1], convex.radius
    start = math.atan2(by - ay, bx - ax) - math.pi / 2
    turns = [start + math.pi * side / _HALF_CIRCLE for side in range(_HALF_CIRCLE + 1)]
    rim = [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
    return [(bx + x, by + y) for x, y in rim] + [(ax - x, ay - y) for x, y in rim]


def _joints(
    space: pymunk.Space, frames: dict[pymunk.Body, Frame], depths: dict[pymunk.Body, float]
) -> Iterator[Line]:
    for joint in space.constraints:
        if isinstance(joint, pymunk.PivotJoint | pymunk.PinJoint | pymunk.DampedSpring):
            near, z = frames[joint.a], depths[joint.a]
            ours, theirs = near.of(*joint.anchor_a), frames.get(joint.b, Frame()).of(*joint.anchor_b)
            yield from (((near.x, near.y), ours, z, _JOINT), (ours, theirs, z, _JOINT))
            yield from (*_cross(*ours, z, _JOINT), *_cross(*theirs, z, _JOINT))


def _contacts(space: pymunk.Space, depths: dict[pymunk.Body, float]) -> Iterator[Line]:
    fields, found = batch.ArbiterFields, batch.Buffer()
    batch.get_space_arbiters(
        space, fields.BODY_A_ID | fields.CONTACT_COUNT | fields.POINT_A_1 | fields.POINT_A_2, found
    )
    depth_by_id = {handle.id: z for handle, z in depths.items()}
    owners = np.frombuffer(found.int_buf(), np.uintp).reshape(-1, 2).tolist()
    points = np.frombuffer(found.float_buf()).reshape(-1, 2, 2).tolist()
    for (owner, count), both in zip(owners, points, strict=True):
        for x, y in both[:count]:
            yield from _cross(x, y, depth_by_id[owner], _CONTACT)


def _cross(x: float, y: float, z: float, color: int) -> Iterator[Line]:
    for rise in (_MARK, -_MARK):
        yield (x - _MARK, y - rise), (x + _MARK, y + rise), z, color
