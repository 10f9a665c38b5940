"""A short moment in the life of an ellipsoid under gravity: standing, walking, climbing stairs or flying.

All is in the world's space, apart from the triangles, which are as `gather` lists them.
"""

from typing import NamedTuple

from irrpy.core._arrays import Doubles
from irrpy.core._kernel import inlined, kernel
from irrpy.scene.collision._kernels._sweep import NORMAL, deepest_overlap, first_touch, glide
from irrpy.scene.collision._kernels._vectors import (
    ZERO,
    Vector,
    along,
    cross,
    dot,
    flattened,
    length,
    load,
    minus,
    pierce,
    scaled,
    shrunk,
    store,
    stretched,
    unit,
)
from irrpy.scene.collision._layout import (
    CENTRE,
    CONTACT,
    FLOOR,
    FLOOR_NORMAL,
    GROUND,
    NOTHING,
    VELOCITY,
    WEDGE,
)

_WALKABLE = 0.7  # The cosine of the steepest floor, which is a little over 45 degrees.
_STEEPEST = 1.03  # Its tangent, rounded up.
_CLEARANCE = 1e-5  # A slide leaves its surface at this angle, so that rounding cannot bring it back.
_LOOKS_AHEAD = (0.01, 0.25, 0.6)  # In radii past an edge: at a sharp one, and across bevels.


class _Body(NamedTuple):
    triangles: Doubles
    radius: Vector
    up: Vector
    half_height: float
    step: float  # The highest stair, with the slack.
    gap: float  # What is kept from every surface, in radii.
    slack: float  # Heights that differ by less are the same.


class _Touch(NamedTuple):
    free: float  # The fraction of a move that was made.
    centre: Vector  # Where it led.
    row: int  # The triangle that ended it, or -1.
    point: Vector
    normal: Vector


class _Floor(NamedTuple):
    point: Vector
    normal: Vector  # Zero for no floor.


@kernel
def _cast(body: _Body, centre: Vector, move: Vector) -> _Touch:
    start, way = shrunk(centre, body.radius), shrunk(move, body.radius)
    free, row, point = first_touch(body.triangles, start, way)
    outward = unit(minus(along(start, way, free), point))
    if row >= 0:
        free = max(free - body.gap / max(-dot(way, outward), 1e-300), 0.0)
    normal = unit(shrunk(outward, body.radius))
    if row >= 0 and free * length(way) < 1e-9:  # Rounding must not stir a body at rest.
        free = 0.0
    return _Touch(free, along(centre, move, free), row, stretched(point, body.radius), normal)


@kernel
def _sight(body: _Body, start: Vector, way: Vector) -> _Floor:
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
    return _Floor(along(start, way, best), normal if dot(normal, body.up) >= _WALKABLE else ZERO)


@inlined
def _exists(floor: _Floor) -> bool:
    return dot(floor.normal, floor.normal) > 0.0


@inlined
def _rise(body: _Body, old: _Floor, new: _Floor) -> float:
    """Return the height of the stair between two floors. The old one's own slope does not count."""
    offset = minus(new.point, old.point)
    plain, sloped = dot(offset, body.up), dot(offset, old.normal) / dot(old.normal, body.up)
    return plain if abs(plain) < abs(sloped) else sloped


@kernel
def _floor_at(body: _Body, touch: _Touch, old: _Floor) -> _Floor:
    """Return the floor that a touch stands on, if that is no more than a stair above the old one.

    On the edge of a floor the touch itself is steep, so this looks past the edge. It looks from the head,
    which is in the open, and so never sees a face that is buried in a wall.
    """
    lean = dot(touch.normal, body.up)
    if touch.row < 0 or lean <= 0.0:
        return _Floor(ZERO, ZERO)
    head = along(touch.centre, body.up, 0.9 * body.half_height)
    inward = unit(flattened(scaled(touch.normal, -1.0), body.up))
    for radii in _LOOKS_AHEAD:
        aim = along(touch.point, stretched(inward, body.radius), radii)
        floor = _sight(body, head, scaled(minus(aim, head), 1.05))
        if lean >= _WALKABLE:
            return _Floor(touch.point, floor.normal if _exists(floor) else body.up)
        if _exists(floor):
            return floor if _rise(body, old, floor) <= body.step else _Floor(ZERO, ZERO)
    return _Floor(ZERO, ZERO)


@kernel
def _settle(body: _Body, centre: Vector, reach: float, old: _Floor) -> tuple[_Touch, _Floor]:
    """Look for a floor straight below."""
    drop = scaled(body.up, -reach)
    touch = _cast(body, centre, drop)
    floor = _floor_at(body, touch, old)
    if touch.row < 0 or _exists(floor):
        return touch, floor
    # Something steep may be touched a hair before the floor at its foot.
    clear = _cast(body, along(centre, unit(flattened(touch.normal, body.up)), body.slack), drop)
    floor = _floor_at(body, clear, old)
    if not _exists(floor):
        return touch, floor
    resting = touch.centre if (clear.free - touch.free) * reach < body.slack else clear.centre
    return _Touch(clear.free, resting, clear.row, clear.point, clear.normal), floor


@inlined
def _clipped(move: Vector, normal: Vector) -> Vector:
    into = dot(move, normal)
    return along(move, normal, _CLEARANCE * length(move) - into) if into <= 0.0 else move


@kernel
def _stride(body: _Body, centre: Vector, wish: Vector) -> _Touch:
    """Move sideways: up slopes at full speed, and along walls without climbing them. Name the last wall."""
    left, heading, ramp, wall = 1.0, wish, body.up, ZERO
    row, point = -1, ZERO
    for _ in range(6):
        climb = _CLEARANCE * length(heading) * (ramp != body.up) - dot(heading, ramp) / dot(ramp, body.up)
        touch = _cast(body, centre, scaled(along(heading, body.up, climb), left))
        centre, left = touch.centre, left * (1.0 - touch.free)
        if touch.row < 0:
            break
        if dot(touch.normal, body.up) >= _WALKABLE:
            ramp = touch.normal
            continue
        # The wall as it looks from above, to one who keeps to the ramp.
        before, wall = wall, unit(along(touch.normal, ramp, -dot(touch.normal, body.up) / dot(ramp, body.up)))
        row, point, heading = touch.row, touch.point, _clipped(wish, wall)
        if (
            heading == wish
            or dot(heading, before) < -1e-3 * length(heading)
            or dot(heading, wish) < 1e-8 * dot(wish, wish)
        ):
            break  # In a corner, or head on.
    return _Touch(1.0 - left, centre, row, point, wall)


@inlined
def _climb(body: _Body, centre: Vector, wish: Vector, low: _Touch, old: _Floor) -> tuple[_Touch, _Floor]:
    """Try to get further than a blocked stride did, by going up, across and down."""
    height, heading = body.step, wish
    for _ in range(3):
        high = _stride(body, _cast(body, centre, scaled(body.up, height)).centre, heading)
        if dot(minus(high.centre, low.centre), wish) <= 1e-4 * dot(wish, wish):
            # Under a lintel there may be room for this stair, though not for the highest.
            needed = dot(minus(low.point, centre), body.up) + body.half_height + body.slack
            if needed >= height:
                break
            height = needed
            continue
        reach = dot(minus(high.centre, centre), body.up) + _STEEPEST * length(wish) + body.slack
        touch, floor = _settle(body, high.centre, reach, old)
        if _exists(floor) and _rise(body, old, floor) <= body.step:
            return touch, floor
        # What is too high may only be beside the stairs.
        heading = _clipped(wish, unit(flattened(touch.normal, body.up)))
    return low, _Floor(ZERO, ZERO)


@inlined
def _walk(body: _Body, centre: Vector, wish: Vector, old: _Floor) -> tuple[_Touch, _Floor]:
    """Follow the ground. Without a floor at the end, the touch is where the fall begins."""
    low = _stride(body, centre, wish)
    if low.row >= 0:
        touch, floor = _climb(body, centre, wish, low, old)
        if _exists(floor):
            return touch, floor
    slope = _STEEPEST * length(wish) + body.slack
    touch, floor = _settle(body, low.centre, body.step + slope, old)
    drop = dot(minus(low.centre, touch.centre), body.up)
    if _exists(floor) and (drop <= slope or _rise(body, old, floor) >= -body.step):
        resting = _kept_level(body, low.centre, touch, floor)
        return _Touch(touch.free, resting, touch.row, touch.point, touch.normal), floor
    if touch.row >= 0 and drop <= slope:
        # Brushing a steep bank is no fall, while the ground goes on at its foot.
        outward = scaled(unit(flattened(touch.normal, body.up)), length(wish))
        touch, floor = _settle(body, _cast(body, touch.centre, outward).centre, slope, old)
        if _exists(floor):
            back = _stride(body, touch.centre, scaled(outward, -1.0))
            touch, floor = _settle(body, back.centre, slope, floor)
            if _exists(floor):
                return touch, floor
    return low, _Floor(ZERO, ZERO)


@inlined
def _kept_level(body: _Body, centre: Vector, touch: _Touch, floor: _Floor) -> Vector:
    """At the brink of a drop, stand as if on a flat sole. A round one would sink over the edge."""
    if dot(touch.normal, floor.normal) > 0.999999:
        return touch.centre
    reach = dot(minus(centre, floor.point), body.up) + 2.0 * body.step
    return touch.centre if _exists(_sight(body, centre, scaled(body.up, -reach))) else centre


@inlined
def _underfoot(body: _Body, centre: Vector) -> _Floor:
    return _Floor(along(centre, body.up, -body.half_height), body.up)


@inlined
def _fly(body: _Body, centre: Vector, move: Vector, velocity: Vector) -> tuple[_Touch, _Floor, Vector, int]:
    """Follow a piece of an arc. Return the last touch, the floor, the velocity and what holds the body up."""
    start, fall, before, touches = centre, -dot(move, body.up), ZERO, 0
    row, point = -1, ZERO
    for _ in range(5):
        touch = _cast(body, centre, move)
        centre = touch.centre
        if touch.row < 0:
            break
        if fall > 0.0 or dot(touch.normal, body.up) >= _WALKABLE:
            floor = _floor_at(body, touch, _underfoot(body, centre))
            if _exists(floor):
                return touch, floor, ZERO, GROUND
        row, point, touches = touch.row, touch.point, touches + 1
        move, velocity = (
            _clipped(scaled(move, 1.0 - touch.free), touch.normal),
            _clipped(velocity, touch.normal),
        )
        if dot(move, before) < -1e-3 * length(move):
            crease = unit(cross(before, touch.normal))
            move, velocity = scaled(crease, dot(move, crease)), scaled(crease, dot(velocity, crease))
        before = touch.normal
    is_wedged = touches > 1 and abs(dot(minus(start, centre), body.up)) < 0.01 * fall
    last = _Touch(1.0, centre, row, point, before)
    return last, _Floor(ZERO, ZERO), ZERO if is_wedged else velocity, WEDGE if is_wedged else NOTHING


@kernel
def unstick(triangles: Doubles, centre: Vector, radius: Vector, up: Vector, gap: float) -> Vector:
    """Push an ellipsoid out of what it overlaps: straight up out of a floor, and never through anything."""
    for _ in range(4):
        start = shrunk(centre, radius)
        depth, way = deepest_overlap(triangles, start)
        if depth <= 1e-9:
            break
        if dot(unit(shrunk(way, radius)), up) >= _WALKABLE:
            way = scaled(shrunk(up, radius), 1.0 / dot(shrunk(up, radius), way))
        centre = stretched(glide(triangles, start, scaled(way, depth + gap), gap)[0], radius)
    return centre


@kernel
def advance(
    triangles: Doubles,
    state: Doubles,
    held: int,
    wish: Vector,
    seconds: float,
    gravity: Vector,
    radius: Vector,
    step: float,
    gap: float,
) -> tuple[int, int]:
    """Change `state` by a wished move and some time. Return what holds the body up, and the row touched."""
    up = unit(scaled(gravity, -1.0))
    slack = 4.0 * gap * max(radius[0], radius[1], radius[2])
    body = _Body(triangles, radius, up, 1.0 / length(shrunk(up, radius)), step + slack, gap, slack)
    centre, velocity = unstick(triangles, load(state, CENTRE, 0), radius, up, gap), load(state, VELOCITY, 0)
    sideways, lift = flattened(wish, up), dot(wish, up)
    floor = _Floor(load(state, FLOOR, 0), load(state, FLOOR_NORMAL, 0))
    if held != GROUND:
        floor = _Floor(ZERO, ZERO)
        if velocity == ZERO:  # It may have been put down on a floor.
            floor = _settle(body, centre, slack, _underfoot(body, centre))[1]
    is_grounded = _exists(floor)
    touch, floor = (
        _walk(body, centre, sideways, floor) if is_grounded else (_stride(body, centre, sideways), floor)
    )
    centre = touch.centre
    if _exists(floor) and lift <= 1e-6 * body.half_height:
        held = GROUND
    else:
        move = along(along(scaled(up, lift), velocity, seconds), gravity, 0.5 * seconds * seconds)
        held = WEDGE if held == WEDGE else NOTHING
        if move != ZERO:
            last, floor, velocity, held = _fly(body, centre, move, along(velocity, gravity, seconds))
            centre = last.centre
            if last.row >= 0 or is_grounded:
                touch = last
    for row, vector in enumerate((centre, velocity, floor.point, floor.normal)):
        store(state, row, 0, vector)
    if touch.row >= 0:
        store(state, CONTACT, 0, touch.point)
    return held, touch.row
