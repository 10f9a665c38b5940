"""A short moment in the life of an ellipsoid under gravity: standing, walking, climbing stairs or flying."""

from irrpy.core._arrays import Doubles
from irrpy.core._kernel import inlined, kernel
from irrpy.scene.collision._kernels._footing import (
    WALKABLE,
    Body,
    Floor,
    Touch,
    cast,
    exists,
    floor_at,
    no_floor,
    rise,
    settle,
    sight,
    underfoot,
)
from irrpy.scene.collision._kernels._sweep import deepest_overlap, glide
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

_STEEPEST = 1.03  # The tangent of the steepest floor, rounded up.
_CLEARANCE = 1e-5  # A slide leaves its surface at this angle, so that rounding cannot bring it back.


@inlined
def _clipped(move: Vector, normal: Vector) -> Vector:
    into = dot(move, normal)
    return along(move, normal, _CLEARANCE * length(move) - into) if into <= 0.0 else move


@kernel
def _stride(body: Body, centre: Vector, wish: Vector) -> Touch:
    """Move sideways: up slopes at full speed, and along walls without climbing them. Name the last wall."""
    left, heading, ramp, wall = 1.0, wish, body.up, ZERO
    row, point = -1, ZERO
    for _ in range(6):
        climb = _CLEARANCE * length(heading) * (ramp != body.up) - dot(heading, ramp) / dot(ramp, body.up)
        touch = cast(body, centre, scaled(along(heading, body.up, climb), left))
        centre, left = touch.centre, left * (1.0 - touch.free)
        if touch.row < 0:
            break
        if dot(touch.normal, body.up) >= WALKABLE:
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
    return Touch(1.0 - left, centre, row, point, wall)


@inlined
def _climb(body: Body, centre: Vector, wish: Vector, low: Touch, old: Floor) -> tuple[Touch, Floor]:
    """Try to get further than a blocked stride did, by going up, across and down."""
    height, heading = body.step, wish
    for _ in range(3):
        high = _stride(body, cast(body, centre, scaled(body.up, height)).centre, heading)
        if dot(minus(high.centre, low.centre), wish) <= 1e-4 * dot(wish, wish):
            # Under a lintel there may be room for this stair, though not for the highest.
            needed = dot(minus(low.point, centre), body.up) + body.half_height + body.slack
            if needed >= height:
                break
            height = needed
            continue
        reach = dot(minus(high.centre, centre), body.up) + _STEEPEST * length(wish) + body.slack
        touch, floor = settle(body, high.centre, reach, old)
        if exists(floor) and rise(body, old, floor) <= body.step:
            return touch, floor
        # What is too high may only be beside the stairs.
        heading = _clipped(wish, unit(flattened(touch.normal, body.up)))
    return low, no_floor()


@inlined
def _walk(body: Body, centre: Vector, wish: Vector, old: Floor) -> tuple[Touch, Floor]:
    """Follow the ground. Without a floor at the end, the touch is where the fall begins."""
    low = _stride(body, centre, wish)
    if low.row >= 0:
        touch, floor = _climb(body, centre, wish, low, old)
        if exists(floor):
            return touch, floor
    slope = _STEEPEST * length(wish) + body.slack
    touch, floor = settle(body, low.centre, body.step + slope, old)
    drop = dot(minus(low.centre, touch.centre), body.up)
    if exists(floor) and (drop <= slope or rise(body, old, floor) >= -body.step):
        resting = _kept_level(body, low.centre, touch, floor)
        return Touch(touch.free, resting, touch.row, touch.point, touch.normal), floor
    if touch.row >= 0 and drop <= slope:
        # Brushing a steep bank is no fall, while the ground goes on at its foot.
        outward = scaled(unit(flattened(touch.normal, body.up)), length(wish))
        touch, floor = settle(body, cast(body, touch.centre, outward).centre, slope, old)
        if exists(floor):
            back = _stride(body, touch.centre, scaled(outward, -1.0))
            touch, floor = settle(body, back.centre, slope, floor)
            if exists(floor):
                return touch, floor
    return low, no_floor()


@inlined
def _kept_level(body: Body, centre: Vector, touch: Touch, floor: Floor) -> Vector:
    """At the brink of a drop, stand as if on a flat sole. A round one would sink over the edge."""
    if dot(touch.normal, floor.normal) > 0.999999:
        return touch.centre
    reach = dot(minus(centre, floor.point), body.up) + 2.0 * body.step
    return touch.centre if exists(sight(body, centre, scaled(body.up, -reach))) else centre


@inlined
def _fly(body: Body, centre: Vector, move: Vector, velocity: Vector) -> tuple[Touch, Floor, Vector, int]:
    """Follow a piece of an arc. Return the last touch, the floor, the velocity and what holds the body up."""
    start, fall, before, touches = centre, -dot(move, body.up), ZERO, 0
    row, point = -1, ZERO
    for _ in range(5):
        touch = cast(body, centre, move)
        centre = touch.centre
        if touch.row < 0:
            break
        if fall > 0.0 or dot(touch.normal, body.up) >= WALKABLE:
            floor = floor_at(body, touch, underfoot(body, centre))
            if exists(floor):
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
    last = Touch(1.0, centre, row, point, before)
    return last, no_floor(), ZERO if is_wedged else velocity, WEDGE if is_wedged else NOTHING


@kernel
def unstick(triangles: Doubles, centre: Vector, radius: Vector, up: Vector, gap: float) -> Vector:
    """Push an ellipsoid out of what it overlaps: straight up out of a floor, and never through anything."""
    for _ in range(4):
        start = shrunk(centre, radius)
        depth, way = deepest_overlap(triangles, start)
        if depth <= 1e-9:
            break
        if dot(unit(shrunk(way, radius)), up) >= WALKABLE:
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
    body = Body(triangles, radius, up, 1.0 / length(shrunk(up, radius)), step + slack, gap, slack)
    centre, velocity = unstick(triangles, load(state, CENTRE, 0), radius, up, gap), load(state, VELOCITY, 0)
    sideways, lift = flattened(wish, up), dot(wish, up)
    floor = Floor(load(state, FLOOR, 0), load(state, FLOOR_NORMAL, 0))
    if held != GROUND:
        floor = no_floor()
        if velocity == ZERO:  # It may have been put down on a floor.
            floor = settle(body, centre, slack, underfoot(body, centre))[1]
    is_grounded = exists(floor)
    touch, floor = (
        _walk(body, centre, sideways, floor) if is_grounded else (_stride(body, centre, sideways), floor)
    )
    centre = touch.centre
    if exists(floor) and lift <= 1e-6 * body.half_height:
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
