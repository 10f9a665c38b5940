"""Bringing an earlier frame's solid instances up to date, when few nodes have changed."""

from irrpy.core._arrays import Array, Bytes, Doubles, Floats, Indices, Ints
from irrpy.core._kernel import kernel, unsigned
from irrpy.scene._kernels._cull import is_outside
from irrpy.scene._kernels._pack import _write
from irrpy.scene._layout import CULLABLE, HIDDEN, UNPACKED, UNSEEN


@kernel
def locate(
    rows: Ints, look: Ints, spans: Ints, parts: Indices, cursors: Ints, firsts: Ints, slots: Ints
) -> None:
    """List the instances that `pack.solids` gave each row in `slots`, and where they begin in `firsts`."""
    total = 0
    for row in rows:
        firsts[row] = total
        for part in range(spans[look[row], 0], spans[look[row], 1]):
            slots[total] = cursors[parts[part, 0]]
            cursors[parts[part, 0]] += 1
            total += 1


@kernel
def rewrite(
    rows: Array,
    traits: Array,
    state: Bytes,
    look: Ints,
    world: Doubles,
    boxes: Doubles,
    spans: Ints,
    parts: Indices,
    planes: Doubles,
    firsts: Ints,
    slots: Ints,
    instances: Floats,
) -> bool:
    """Write some rows' instances again. Return False instead if any has entered the view or left it."""
    for row in rows:
        index, first = look[row], firsts[row]
        if not index or state[row] == HIDDEN:
            continue
        is_culled = traits[row] & CULLABLE != 0 and is_outside(planes, world[row], boxes[index])
        if is_culled != (first == UNSEEN):
            return False
        if not is_culled and first != UNPACKED:
            for part in range(spans[index, 0], spans[index, 1]):
                slot = slots[first + part - spans[index, 0]]
                _write(instances, unsigned(slot), world, unsigned(row), parts, unsigned(part))
    return True
