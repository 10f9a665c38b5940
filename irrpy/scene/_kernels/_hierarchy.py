"""Parents before children: order, visibility and world transforms."""

import math

import numpy as np

from irrpy.core._arrays import Array, Bytes, Doubles, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._given_matrices import IS_GIVEN
from irrpy.scene._layout import GUARDED, GUARDS, HIDDEN, NOWHERE, ROOT, SHOWN, VISIBLE

Affine = tuple[float, ...]  # Three rows of four.

_UNSORTED = 255


@kernel
def sort(count: int, parent: Ints, traits: Array, order: Ints, state: Bytes) -> int:
    """Fill `order` and `state`, and return the union of the shown rows' traits.

    A parent usually has a lower row than its child, and then this is one sweep in memory order.
    """
    for row in range(1, count):
        state[unsigned(row)] = _UNSORTED
    done, in_use = 1, 0
    for row in range(1, count):
        end, above = done, unsigned(row)
        while state[above] == _UNSORTED:
            end, above = end + 1, unsigned(parent[above])
        at, above = end, unsigned(row)
        while at > done:
            at -= 1
            order[unsigned(at)], above = above, unsigned(parent[above])
        while done < end:
            node = unsigned(order[unsigned(done)])
            above, done = unsigned(parent[node]), done + 1
            inherited = SHOWN if node == ROOT else state[above]
            if inherited == HIDDEN or not traits[node] & VISIBLE:
                state[node] = HIDDEN
            else:
                state[node] = GUARDED if traits[above] & GUARDS else inherited
                in_use |= traits[node]
    return in_use


@kernel
def select(count: int, traits: Array, state: Bytes, trait: int, found: Ints) -> int:
    """List the shown rows that have a trait, and return how many."""
    total = 0
    for row in range(count):
        if traits[row] & trait and state[row] != HIDDEN:
            found[total] = row
            total += 1
    return total


@kernel
def hide_below(count: int, order: Ints, parent: Ints, closed: Bytes, state: Bytes) -> None:
    """Hide the descendants of the closed rows."""
    for at in range(1, count):
        row = order[at]
        if closed[parent[row]]:
            closed[row], state[row] = True, HIDDEN


@inlined
def _sin_cos(degrees: float) -> tuple[float, float]:
    """Several times faster than libm, and exact at right angles. The error is below 1e-11."""
    half_turns = np.rint(degrees * (1 / 180))
    sign = 1 - 4 * abs(0.5 * half_turns - np.rint(0.5 * half_turns))
    reduced = degrees - 180 * half_turns
    # The series converge quickly for half of an angle within a right angle, and doubling restores it.
    x = reduced * (math.pi / 360)
    xx = x * x
    s = x + x * xx * (-1 / 6 + xx * (1 / 120 + xx * (-1 / 5040 + xx * (1 / 362880 + xx * (-1 / 39916800)))))
    c = 1 + xx * (
        -1 / 2 + xx * (1 / 24 + xx * (-1 / 720 + xx * (1 / 40320 + xx * (-1 / 3628800 + xx / 479001600))))
    )
    right_angle = abs(reduced) == 90
    return sign * (reduced / 90 if right_angle else 2 * s * c), 0.0 if right_angle else sign * (1 - 2 * s * s)


@inlined
def _load(world: Doubles, row: int) -> Affine:
    m = world[row]
    return m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]


@inlined
def _local(row: int, position: Doubles, angles: tuple[float, ...], scale: Doubles, given: Doubles) -> Affine:
    """Scale, turn about X, then Y, then Z, and move; unless the row has been given a matrix."""
    if row < len(given) and given[row, IS_GIVEN]:
        return _load(given, row)
    sx, cx, sy, cy, sz, cz = angles
    x, y, z = scale[row, 0], scale[row, 1], scale[row, 2]
    return (
        x * cy * cz, y * (sx * sy * cz - cx * sz), z * (cx * sy * cz + sx * sz), position[row, 0],
        x * cy * sz, y * (sx * sy * sz + cx * cz), z * (cx * sy * sz - sx * cz), position[row, 1],
        x * -sy,     y * sx * cy,                  z * cx * cy,                  position[row, 2],
    )  # fmt: skip


@inlined
def _row_times(x: float, y: float, z: float, w: float, b: Affine) -> tuple[float, ...]:
    return (
        x * b[0] + y * b[4] + z * b[8],
        x * b[1] + y * b[5] + z * b[9],
        x * b[2] + y * b[6] + z * b[10],
        x * b[3] + y * b[7] + z * b[11] + w,
    )


@inlined
def _times(a: Affine, b: Affine) -> Affine:
    return (
        _row_times(a[0], a[1], a[2], a[3], b)
        + _row_times(a[4], a[5], a[6], a[7], b)
        + _row_times(a[8], a[9], a[10], a[11], b)
    )


@kernel
def stale(count: int, order: Ints, parent: Ints, moved: Bytes, touched: Bytes, rows: Ints) -> int:
    """List the rows that moved or have an ancestor that did, parents first, and return how many.

    All of them are marked as moved, and as touched.
    """
    total = 0
    for at in range(1, count):
        row = unsigned(order[unsigned(at)])
        if moved[row] | moved[unsigned(parent[row])]:
            moved[row] = touched[row] = True
            rows[unsigned(total)] = row
            total += 1
    return total


@kernel
def place(
    rows: Ints,
    first: int,
    end: int,
    parent: Ints,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    given: Doubles,
    world: Doubles,
    turns: Doubles,
) -> None:
    """Work out the world matrices of a stretch of rows, in which parents come first.

    `turns` is room for the sines and cosines of one block of rows, so that a loop over them is vectorised.
    """
    sines, cosines, block = turns[0], turns[1], turns.shape[1] // 3
    while first < end:
        size = min(block, end - first)
        for at in range(size):
            row = unsigned(rows[unsigned(first + at)])
            for axis in range(3):
                sines[unsigned(3 * at + axis)] = rotation[row, axis]
        for at in range(3 * size):
            sines[at], cosines[at] = _sin_cos(sines[at])
        for at in range(size):
            row = unsigned(rows[unsigned(first + at)])
            x, y, z = unsigned(3 * at), unsigned(3 * at + 1), unsigned(3 * at + 2)
            angles = sines[x], cosines[x], sines[y], cosines[y], sines[z], cosines[z]
            matrix = _times(_load(world, unsigned(parent[row])), _local(row, position, angles, scale, given))
            for cell in range(12):
                world[row, cell] = matrix[cell]
        first += size


@kernel
def settle(
    row: int,
    places: Ints,
    rows: Ints,
    length: int,
    parent: Ints,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    given: Doubles,
    world: Doubles,
    turns: Doubles,
) -> int:
    """Place those of a row and its ancestors that a list lacks, and append them. Return the list's length.

    `places` has each listed row's place in `rows`, and anything for the others.
    """
    end, above = length, row + 0
    while above != NOWHERE and not (places[above] < length and rows[places[above]] == above):
        end, above = end + 1, parent[above]
    for at in range(end - 1, length - 1, -1):
        rows[at], places[row], row = row, at, parent[row]
    place(rows, length, end, parent, position, rotation, scale, given, world, turns)
    return end


@kernel
def compose(
    row: int,
    parent: Ints,
    moved: Bytes,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    given: Doubles,
    world: Doubles,
) -> Affine:
    """Return one row's world matrix whatever has moved, and change nothing. It is for other kernels."""
    highest, above = NOWHERE, row
    while above != NOWHERE:
        if moved[above]:
            highest = above
        above = parent[above]
    if highest == NOWHERE:
        return _load(world, row)
    matrix = _load(world, NOWHERE)
    while row != parent[highest]:
        angles = _sin_cos(rotation[row, 0]) + _sin_cos(rotation[row, 1]) + _sin_cos(rotation[row, 2])
        matrix = _times(_local(unsigned(row), position, angles, scale, given), matrix)
        row = parent[row]
    return _times(_load(world, row), matrix)
