"""From visible nodes to runs of instances: one run is one draw call.

`spans` holds, for each look, where its parts start, where its solid parts end, and where all end.
"""

import math

import numpy as np

from irrpy.core._arrays import Doubles, Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, unsigned


@inlined
def _write(instances: Floats, at: int, world: Doubles, row: int, parts: Indices, part: int) -> None:
    for cell in range(12):
        instances[at, cell] = world[row, cell]
    for color in range(4):
        instances[at, 12 + color] = np.uint32(parts[part, 1 + color]).view(np.float32)


@kernel
def plan(
    users: Ints, spans: Ints, parts: Indices, order: Ints, cursors: Ints, runs: Ints
) -> tuple[int, int, int]:
    """Give each solid batch its place among the instances, in `order`, and list the runs (batch, first, end).

    Return the number of runs, of solid instances and of transparent ones.
    """
    transparent = 0
    for look in range(len(users)):
        if users[look]:
            for part in range(spans[look, 0], spans[look, 1]):
                cursors[parts[part, 0]] += users[look]
            transparent += users[look] * (spans[look, 2] - spans[look, 1])
    run = solid = 0
    for batch in order:
        size, cursors[batch] = cursors[batch], solid
        if size:
            runs[run, 0], runs[run, 1], runs[run, 2] = batch, solid, solid + size
            run, solid = run + 1, solid + size
    return run, solid, transparent


@kernel
def solids(
    seen: Ints, look: Ints, world: Doubles, spans: Ints, parts: Indices, cursors: Ints, instances: Floats
) -> None:
    """Write each solid part to its batch's place: the second half of a counting sort."""
    for place in range(len(seen)):
        row = unsigned(seen[place])
        index = unsigned(look[row])
        for part in range(unsigned(spans[index, 0]), unsigned(spans[index, 1])):
            batch = parts[part, 0]
            _write(instances, unsigned(cursors[batch]), world, row, parts, part)
            cursors[batch] += 1


@kernel
def measure(
    seen: Ints,
    look: Ints,
    world: Doubles,
    spans: Ints,
    boxes: Doubles,
    vector: tuple[float, ...],
    by_depth: bool,
    rows: Ints,
    distances: Doubles,
) -> int:
    """List the rows with transparent parts, and how far their boxes' centres are. Return how many.

    That is from an eye at `vector`, or with `by_depth` along the direction `vector`.
    """
    total = 0
    for place in range(len(seen)):
        row = seen[place]
        if spans[look[row], 1] < spans[look[row], 2]:
            box, m, summed = boxes[look[row]], world[row], 0.0
            for axis in range(3):
                at = 4 * axis
                centre = m[at] * box[0] + m[at + 1] * box[1] + m[at + 2] * box[2] + m[at + 3]
                summed += centre * vector[axis] if by_depth else (centre - vector[axis]) ** 2
            rows[total], distances[total] = row, summed if by_depth else math.sqrt(summed)
            total += 1
    return total


@kernel
def in_order(
    rows: Ints,
    look: Ints,
    world: Doubles,
    spans: Ints,
    parts: Indices,
    instances: Floats,
    firsts: Ints,
    runs: Ints,
) -> int:
    """Write the transparent parts of rows as they come, joining neighbours of one batch into runs.

    Return the number of runs. `firsts` gets the first instance of each row, and then their number.
    """
    run = at = 0
    for place in range(len(rows)):
        row, firsts[place] = unsigned(rows[place]), at
        for part in range(unsigned(spans[look[row], 1]), unsigned(spans[look[row], 2])):
            if not run or runs[run - 1, 0] != parts[part, 0]:
                runs[run, 0], runs[run, 1] = parts[part, 0], at
                run += 1
            _write(instances, unsigned(at), world, row, parts, part)
            at += 1
            runs[run - 1, 2] = at
    firsts[len(rows)] = at
    return run
