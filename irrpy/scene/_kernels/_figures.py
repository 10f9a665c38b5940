"""What sprites, circles and rings need beyond `_pack`, and the order of the graph that they are drawn in."""

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats, Ints
from irrpy.core._kernel import kernel, unsigned
from irrpy.scene._kernels._cull import is_outside
from irrpy.scene._layout import CULLABLE, FIGURE, FIGURE_FLOATS
from irrpy.video.backends._figures import MAX_TEXTURES


@kernel
def cull(seen: Ints, traits: Array, world: Doubles, figures: Floats, planes: Doubles, box: Doubles) -> int:
    """Take the figures that are out of view out of `seen`, and return how many rows stay. `box` is zeroed."""
    total = 0
    for place in range(len(seen)):
        row = unsigned(seen[place])
        if traits[row] & FIGURE and traits[row] & CULLABLE:
            box[3], box[4] = figures[row, 0], figures[row, 1]
            if is_outside(planes, world[row], box):
                continue
        seen[total] = row
        total += 1
    return total


@kernel
def shape(instance: Floats, world: Doubles, figure: Floats) -> None:
    """Write all of a figure's instance but its last word."""
    for axis in range(3):
        at = 4 * axis
        instance[at], instance[at + 1] = world[at] * figure[0], world[at + 1] * figure[1]
        instance[at + 2], instance[at + 3] = figure[2 + axis], world[at + 3]
    words, own = instance.view(np.uint32), figure.view(np.uint32)
    for word in range(3):
        words[12 + word] = own[FIGURE_FLOATS + word]


@kernel
def shape_all(rows: Ints, firsts: Ints, traits: Array, world: Doubles, figures: Floats, out: Floats) -> None:
    """Shape the instance of each row that is a figure."""
    for place in range(len(rows)):
        row = unsigned(rows[place])
        if traits[row] & FIGURE:
            shape(out[unsigned(firsts[place])], world[row], figures[row])


@kernel
def join(runs: Ints, families: Ints, instances: Floats, palettes: Ints) -> int:
    """Join neighbouring runs of one family, while their textures fit one draw. Return how many are left.

    `families` has each batch's family, 0 for a mesh's, and whether it has a texture. A run's palette gets
    the number of its batches with textures, then those batches, and each instance its place there.
    """
    words, total = instances.view(np.uint32), 0
    for run in range(len(runs)):
        batch, first, end = runs[run, 0], runs[run, 1], runs[run, 2]
        family, textured = families[batch, 0], families[batch, 1]
        joins, slot = total > 0 and family != 0 and family == families[runs[total - 1, 0], 0], 1
        while joins and textured and slot <= palettes[total - 1, 0] and palettes[total - 1, slot] != batch:
            slot += 1
        if not joins or slot > MAX_TEXTURES:
            runs[total, 0], runs[total, 1], palettes[total, 0] = batch, first, 0
            total, slot = total + 1, 1
        runs[total - 1, 2] = end
        if textured:
            palettes[total - 1, 0], palettes[total - 1, slot] = max(palettes[total - 1, 0], slot), batch
            for at in range(first, end):
                words[at, 15] |= slot
    return total


@kernel
def rank(order: Ints, by_birth: Array, parent: Ints, sizes: Ints, filled: Ints, ranks: Ints) -> None:
    """Number the rows as a depth-first walk meets them. `sizes` and `filled` are zeroed."""
    for place in range(len(order) - 1, 0, -1):
        sizes[order[place]] += 1
        sizes[parent[order[place]]] += sizes[order[place]]
    for row in by_birth:
        if row:
            ranks[row] = 1 + filled[parent[row]]
            filled[parent[row]] += sizes[row]
    ranks[0] = 0
    for place in range(1, len(order)):
        ranks[order[place]] += ranks[parent[order[place]]]
