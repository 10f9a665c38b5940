"""The work of a step that touches every body: comparing and writing nodes, and finding the fast bodies.

A pose is an angle in radians, X and Y, in the world. A state is a pose, the velocity and the spin.
"""

import math

from irrpy.core._arrays import Bytes, Doubles, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.physics._enums import DYNAMIC, STATIC
from irrpy.physics._limits import FARTHEST, LARGEST
from irrpy.scene._kernels._hierarchy import Affine, compose

_STATIC, _DYNAMIC = int(STATIC), int(DYNAMIC)

# What has happened to a row, by its own change or by an ancestor's.
_MOVED = 1
_SCALED = 2
_TILTED = 4  # Turned about X or Y, which changes the shapes below the row and not its own.
_LOOSENED = 8  # Moved within its body.


@inlined
def _take(seen: Doubles, row: int, at: int, value: float) -> bool:
    """Remember a number, and return whether it is new."""
    old = seen[row, at]
    seen[row, at] = value
    return bool(old != value and (old == old or value == value))


@inlined
def _look_at(seen: Doubles, row: int, position: Doubles, rotation: Doubles, scale: Doubles) -> int:
    moved = _take(seen, row, 0, position[row, 0]) | _take(seen, row, 1, position[row, 1])
    moved |= _take(seen, row, 2, position[row, 2]) | _take(seen, row, 5, rotation[row, 2])
    tilted = _take(seen, row, 3, rotation[row, 0]) | _take(seen, row, 4, rotation[row, 1])
    scaled = _take(seen, row, 6, scale[row, 0]) | _take(seen, row, 7, scale[row, 1])
    tilted |= _take(seen, row, 8, scale[row, 2])
    return _MOVED * (moved | tilted | scaled) | _TILTED * tilted | _SCALED * scaled


@inlined
def _heading(above: Affine) -> tuple[float, float]:
    """Return the angle of a parent's X axis, and -1 if the parent is mirrored, else 1."""
    return math.atan2(above[4], above[0]), -1.0 if above[0] * above[5] < above[1] * above[4] else 1.0


@inlined
def _origin(above: Affine, z: float) -> tuple[float, float]:
    """Return where a parent has X = Y = 0 at some Z. A Z that counts for nothing may be NaN."""
    return above[3] + (above[2] * z if above[2] else 0.0), above[7] + (above[6] * z if above[6] else 0.0)


@kernel
def enlist(
    order: Ints,
    parent: Ints,
    wanted: Ints,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    seen: Doubles,
    marks: Bytes,
    rows: Ints,
) -> int:
    """List the wanted rows and their ancestors, parents first, and remember how they stand."""
    for row in order:
        marks[row] = wanted[row] > 0
    for place in range(len(order) - 1, -1, -1):
        marks[parent[order[place]]] |= marks[order[place]]
    marks[0], total = 0, 0
    for row in order:
        if marks[row]:
            _look_at(seen, row, position, rotation, scale)
            rows[total], total = row, total + 1
    return total


@kernel
def notice(
    rows: Ints,
    parent: Ints,
    moved: Bytes,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    given: Doubles,
    world: Doubles,
    seen: Doubles,
    marks: Bytes,
    slot_of: Ints,
    now: Doubles,
    before: Doubles,
    shown: Doubles,
    jump: Doubles,
    jumped: Ints,
    reshaped: Ints,
) -> tuple[int, int]:
    """Move the bodies whose nodes the program has moved. List their slots, and the reshaped rows."""
    jumps = reshapes = 0
    for place in range(len(rows)):
        row = unsigned(rows[place])
        own, inherited = _look_at(seen, row, position, rotation, scale), marks[unsigned(parent[row])]
        mark = own | inherited | _SCALED * bool(inherited & _TILTED)
        slot = slot_of[row]
        marks[row] = mark = mark & ~_LOOSENED if slot else mark | _LOOSENED * bool(own)
        if mark & (_SCALED | _LOOSENED):
            reshaped[reshapes], reshapes = row, reshapes + 1
        if not (slot and mark):
            continue
        above = compose(parent[row], parent, moved, position, rotation, scale, given, world)
        (heading, hand), (x, y) = _heading(above), _origin(above, position[row, 2])
        pose = (
            heading + hand * math.radians(rotation[row, 2]),
            x + above[0] * position[row, 0] + above[1] * position[row, 1],
            y + above[4] * position[row, 0] + above[5] * position[row, 1],
        )
        if not (abs(pose[0]) <= FARTHEST and abs(pose[1]) <= FARTHEST and abs(pose[2]) <= FARTHEST):
            shown[slot, 0] = shown[slot, 1] = shown[slot, 2] = math.nan  # So `show` puts the node back.
            continue
        has_jumped = False
        for axis in range(3):
            shift, old = pose[axis] - shown[slot, axis], now[slot, axis]
            if not abs(shift) <= 1e-12 * (1 + abs(pose[axis])):
                # The node shows a moment between two steps. A body that is only carried keeps its lead.
                is_carried = not own and shift == shift
                now[slot, axis] = old + shift if is_carried else pose[axis]
                before[slot, axis] = before[slot, axis] + shift if is_carried else pose[axis]
                shown[slot, axis], has_jumped = pose[axis], True
            jump[slot, axis] = now[slot, axis] - old
        if has_jumped:
            jumped[jumps], jumps = slot, jumps + 1
    return jumps, reshapes


@kernel
def show(
    rows: Ints,
    parent: Ints,
    moved: Bytes,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    given: Doubles,
    world: Doubles,
    seen: Doubles,
    marks: Bytes,
    slot_of: Ints,
    now: Doubles,
    before: Doubles,
    shown: Doubles,
    back: float,
) -> bool:
    """Put nodes where their bodies were a fraction of a step ago. Return whether any has moved."""
    last, any_moved = 0, False
    above = compose(parent[0], parent, moved, position, rotation, scale, given, world)
    heading, hand, inverse_area = 0.0, 1.0, 1.0
    for place in range(len(rows)):
        row = unsigned(rows[place])
        up, slot = parent[row], unsigned(slot_of[row])
        marks[row] = stirred = marks[unsigned(up)]
        if not slot:
            continue
        angle = now[slot, 0] + (before[slot, 0] - now[slot, 0]) * back
        x = now[slot, 1] + (before[slot, 1] - now[slot, 1]) * back
        y = now[slot, 2] + (before[slot, 2] - now[slot, 2]) * back
        turns, travels = (
            stirred or angle != shown[slot, 0],
            stirred or x != shown[slot, 1] or y != shown[slot, 2],
        )
        if not (turns or travels):
            continue
        if up != last:  # Siblings mostly come together.
            last, above = up, compose(up, parent, moved, position, rotation, scale, given, world)
            (heading, hand), inverse_area = _heading(above), 1 / (above[0] * above[5] - above[1] * above[4])
        origin_x, origin_y = _origin(above, position[row, 2])
        local_x = (above[5] * (x - origin_x) - above[1] * (y - origin_y)) * inverse_area
        local_y = (above[0] * (y - origin_y) - above[4] * (x - origin_x)) * inverse_area
        if not (abs(inverse_area) < 1e24 and abs(local_x) + abs(local_y) < math.inf):  # A flattened parent.
            continue
        if turns:
            rotation[row, 2] = seen[row, 5] = hand * math.degrees(angle - heading)
        if travels:
            position[row, 0] = seen[row, 0] = local_x
            position[row, 1] = seen[row, 1] = local_y
        shown[slot, 0], shown[slot, 1], shown[slot, 2] = angle, x, y
        marks[row] = moved[row] = any_moved = True
    return any_moved


@kernel
def absorb(states: Doubles, slots: Ints, kind: Bytes, now: Doubles, before: Doubles, wild: Ints) -> int:
    """Take in the states after a step. List the slots whose states are out of range, and leave those be."""
    total = 0
    for place in range(len(slots)):
        slot, is_sound = unsigned(slots[place]), True
        for axis in range(3):
            before[slot, axis] = now[slot, axis]
            is_sound &= (abs(states[place, axis]) <= FARTHEST) & (
                abs(states[place, axis + 3]) <= 10 * LARGEST
            )
        if not is_sound:
            wild[total], total = slot, total + 1
        elif kind[slot] != _STATIC:
            for cell in range(6):
                now[slot, cell] = states[place, cell]
    return total


@inlined
def _reach(box: Doubles, slot: int) -> float:
    """Return a radius about a body's origin that holds all of it."""
    return math.hypot(abs(box[slot, 0]) + box[slot, 2], abs(box[slot, 1]) + box[slot, 3])


@kernel
def find_fast(
    slots: Ints,
    kind: Bytes,
    now: Doubles,
    box: Doubles,
    stride: Doubles,
    lever: Doubles,
    step: float,
    walls: Doubles,
    fast: Ints,
) -> tuple[int, float]:
    """List the dynamic bodies that could pass through a wall in the next step, and the bullets that are fast.

    `box` holds the middle and the half sizes of each body in its own space, with a negative size for no
    shape. `stride` is how far a body may go unswept, and negative for a bullet. `lever` is how far its
    corners lie from its centre of mass. The second result is how far any kinematic body's corner goes.
    """
    fastest, excess = 0.0, -math.inf
    for place in range(len(slots)):
        slot = unsigned(slots[place])
        if kind[slot] != _STATIC and box[slot, 2] >= 0:
            travel = math.sqrt(now[slot, 3] ** 2 + now[slot, 4] ** 2) * step
            if kind[slot] == _DYNAMIC:
                excess = max(excess, travel + abs(now[slot, 5]) * step * lever[slot] - abs(stride[slot]))
            else:
                fastest = max(fastest, travel + min(abs(now[slot, 5]) * step, 2.0) * _reach(box, slot))
    if excess + fastest <= 0:
        return 0, fastest

    first, end = 0, len(slots)  # Walls that move fill the array from the front, and the others from the back.
    for slot in slots:
        if kind[slot] != _DYNAMIC and box[slot, 2] >= 0:
            if now[slot, 3] or now[slot, 4] or now[slot, 5]:
                at, first = first, first + 1
            else:
                at = end = end - 1
            sin, cos = math.sin(now[slot, 0]), math.cos(now[slot, 0])
            walls[at, 0] = now[slot, 1] + cos * box[slot, 0] - sin * box[slot, 1]
            walls[at, 1] = now[slot, 2] + sin * box[slot, 0] + cos * box[slot, 1]
            spin = min(abs(now[slot, 5]) * step, 2.0)  # No point ends farther away than twice its radius.
            swing = spin * _reach(box, slot)
            walls[at, 2] = abs(cos) * box[slot, 2] + abs(sin) * box[slot, 3] + swing
            walls[at, 3] = abs(sin) * box[slot, 2] + abs(cos) * box[slot, 3] + swing
            walls[at, 4], walls[at, 5] = now[slot, 3] * step, now[slot, 4] * step
            walls[at, 6], walls[at, 7], walls[at, 8] = now[slot, 1], now[slot, 2], spin

    total = 0
    for place in range(len(slots)):
        slot = unsigned(slots[place])
        if kind[slot] != _DYNAMIC or box[slot, 2] < 0:
            continue
        dx, dy = now[slot, 3] * step, now[slot, 4] * step
        spare = abs(stride[slot]) - abs(now[slot, 5]) * step * lever[slot]
        is_fast = dx * dx + dy * dy > spare * abs(spare)
        radius = abs(box[slot, 0]) + abs(box[slot, 1]) + box[slot, 2] + box[slot, 3]
        is_found = is_fast and stride[slot] < 0
        for turn in range(first + (len(slots) - end) * is_fast):
            if is_found:
                break
            at = turn if turn < first else end + turn - first
            x, y = dx - walls[at, 4], dy - walls[at, 5]
            if (
                abs(now[slot, 1] + x / 2 - walls[at, 0]) <= abs(x) / 2 + radius + walls[at, 2]
                and abs(now[slot, 2] + y / 2 - walls[at, 1]) <= abs(y) / 2 + radius + walls[at, 3]
            ):
                arm = math.hypot(now[slot, 1] - walls[at, 6], now[slot, 2] - walls[at, 7])
                is_found = math.hypot(x, y) + walls[at, 8] * (arm + radius) > spare
        if is_found:
            fast[total], total = slot, total + 1
    return total, fastest
