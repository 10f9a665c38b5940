"""What an ellipsoid touches, and whether it can stand there.

All is in the world's space, apart from the triangles, which are as `gather` lists them.
"""

from typing import NamedTuple

from irrpy.core._arrays import Doubles
from irrpy.core._kernel import inlined, kernel
from irrpy.scene.collision._kernels._sweep import NORMAL, first_touch
from irrpy.scene.collision._kernels._vectors import (
    ZERO,
    Vector,
    along,
    dot,
    flattened,
    length,
    load,
    minus,
    pierce,
    scaled,
    shrunk,
    stretched,
    unit,
)

WALKABLE = 0.7  # The cosine of the steepest floor, which is a little over 45 degrees.
_LOOKS_AHEAD = (0.01, 0.25, 0.6)  # In radii past an edge: at a sharp one, and across bevels.


class Body(NamedTuple):
    triangles: Doubles
    radius: Vector
    up: Vector
    half_height: float
    step: float  # The highest stair, with the slack.
    gap: float  # What is kept from every surface, in radii.
    slack: float  # Heights that differ by less are the same.


class Touch(NamedTuple):
    free: float  # The fraction of a move that was made.
    centre: Vector  # Where it led.
    row: int  # The triangle that ended it, or -1.
    point: Vector
    normal: Vector


class Floor(NamedTuple):
    point: Vector
    normal: Vector  # Zero for no floor.


@kernel
def cast(body: Body, centre: Vector, move: Vector) -> Touch:
    start, way = shrunk(centre, body.radius), shrunk(move, body.radius)
    free, row, point = first_touch(body.triangles, start, way)
    outward = unit(minus(along(start, way, free), point))
    if row >= 0:
        free = max(free - body.gap / max(-dot(way, outward), 1e-300), 0.0)
    normal = unit(shrunk(outward, body.radius))
    if row >= 0 and free * length(way) < 1e-9:  # Rounding must not stir a body at rest.
        free = 0.0
    return Touch(free, along(centre, move, free), row, stretched(point, body.radius), normal)


@kernel
def sight(body: Body, start: Vector, way: Vector) -> Floor:
    """Return the first front that a segment meets, if one can stand on it."""
    origin, ahead, best, normal = shrunk(start, body.radius), shrunk(way, body.radius), 1.0, ZERO
    triangles = body.triangles
    for row in range(len(triangles)):
        if dot(load(triangles, row, NORMAL), ahead) < 0.0:
            when = pierce(
                origin, ahead, load(triangles, row, 0), load(triangles, row, 3), load(triangles, row, 6)
            )
            if 0.0 <= when < best:
                best, normal = when, unit(shrunk(load(triangles, row, NORMAL), body.radius))
    return Floor(along(start, way, best), normal if dot(normal, body.up) >= WALKABLE else ZERO)


@inlined
def no_floor() -> Floor:
    return Floor(ZERO, ZERO)


@inlined
def underfoot(body: Body, centre: Vector) -> Floor:
    return Floor(along(centre, body.up, -body.half_height), body.up)


@inlined
def exists(floor: Floor) -> bool:
    return dot(floor.normal, floor.normal) > 0.0


@inlined
def rise(body: Body, old: Floor, new: Floor) -> float:
    """Return the height of the stair between two floors. The old one's own slope does not count."""
    offset = minus(new.point, old.point)
    plain, sloped = dot(offset, body.up), dot(offset, old.normal) / dot(old.normal, body.up)
    return plain if abs(plain) < abs(sloped) else sloped


@kernel
def floor_at(body: Body, touch: Touch, old: Floor) -> Floor:
    """Return the floor that a touch stands on, if that is no more than a stair above the old one.

    On the edge of a floor the touch itself is steep, so this looks past the edge. It looks from the head,
    which is in the open, and so never sees a face that is buried in a wall.
    """
    lean = dot(touch.normal, body.up)
    if touch.row < 0 or lean <= 0.0:
        return no_floor()
    head = along(touch.centre, body.up, 0.9 * body.half_height)
    inward = unit(flattened(scaled(touch.normal, -1.0), body.up))
    for radii in _LOOKS_AHEAD:
        aim = along(touch.point, stretched(inward, body.radius), radii)
        floor = sight(body, head, scaled(minus(aim, head), 1.05))
        if lean >= WALKABLE:
            return Floor(touch.point, floor.normal if exists(floor) else body.up)
        if exists(floor):
            return floor if rise(body, old, floor) <= body.step else no_floor()
    return no_floor()


@kernel
def settle(body: Body, centre: Vector, reach: float, old: Floor) -> tuple[Touch, Floor]:
    """Look for a floor straight below."""
    drop = scaled(body.up, -reach)
    touch = cast(body, centre, drop)
    floor = floor_at(body, touch, old)
    if touch.row < 0 or exists(floor):
        return touch, floor
    # Something steep may be touched a hair before the floor at its foot.
    clear = cast(body, along(centre, unit(flattened(touch.normal, body.up)), body.slack), drop)
    floor = floor_at(body, clear, old)
    if not exists(floor):
        return touch, floor
    resting = touch.centre if (clear.free - touch.free) * reach < body.slack else clear.centre
    return Touch(clear.free, resting, clear.row, clear.point, clear.normal), floor
