"""The shading machine: it runs each instruction over hundreds of vertices or fragments before the next.

So choosing what to do costs little beside doing it, and no kind of shading needs code compiled for it.
"""

from irrpy.core._kernel import called, single
from irrpy.core._lanes import (
    bits_of,
    floor,
    from_bits,
    greater,
    lesser,
    multiply_add,
    root,
    to_floats,
    to_ints,
    where,
)
from irrpy.video.backends.software._layout import LANES, OWNER, SHARE_2, SHARE_3, VARYINGS_AT, Op
from irrpy.video.backends.software.kernels._blocks import (
    bottom_of_quads,
    left_of_quads,
    right_of_quads,
    top_of_quads,
)
from irrpy.video.backends.software.kernels._memory import (
    floats,
    gather,
    instruction_at,
    ints,
    load,
    longs,
    store,
)
from irrpy.video.backends.software.kernels._texturing import compare, measure_levels, sample


@called
def run(machine: int, code: int, first: int, end: int, draw: int, varyings: int, count: int) -> None:
    """Run some instructions for the first `count` lanes, rounded up. The rest are addresses."""
    cells, words, tables = floats(machine), ints(machine), longs(draw)
    groups = (count + LANES - 1) >> 3
    for index in range(first, end):
        now = instruction_at(code, index)
        op, number, table = now.op, now.number, tables[now.table]
        to, a, b, c = (
            floats(machine + 4 * now.to),
            floats(machine + 4 * now.a),
            floats(machine + 4 * now.b),
            floats(machine + 4 * now.c),
        )
        i, j, k = LANES * now.a_step, LANES * now.b_step, LANES * now.c_step
        if op == Op.MULTIPLY_ADD:
            for n in range(groups):
                store(to, LANES * n, multiply_add(load(a, i * n), load(b, j * n), load(c, k * n)))
        elif op == Op.MULTIPLY:
            for n in range(groups):
                store(to, LANES * n, load(a, i * n) * load(b, j * n))
        elif op == Op.ADD:
            for n in range(groups):
                store(to, LANES * n, load(a, i * n) + load(b, j * n))
        elif op == Op.SUBTRACT:
            for n in range(groups):
                store(to, LANES * n, load(a, i * n) - load(b, j * n))
        elif op == Op.DIVIDE:
            for n in range(groups):
                store(to, LANES * n, load(a, i * n) / load(b, j * n))
        elif op == Op.MINIMUM:
            for n in range(groups):
                store(to, LANES * n, lesser(load(a, i * n), load(b, j * n)))
        elif op == Op.MAXIMUM:
            for n in range(groups):
                store(to, LANES * n, greater(load(a, i * n), load(b, j * n)))
        elif op == Op.PICK:
            for n in range(groups):
                store(to, LANES * n, where(load(a, i * n) > 0, load(b, j * n), load(c, k * n)))
        elif op == Op.FLOOR:
            for n in range(groups):
                store(to, LANES * n, floor(load(a, i * n)))
        elif op == Op.ROOT:
            for n in range(groups):
                store(to, LANES * n, root(load(a, i * n)))
        elif op == Op.EXPONENT:
            for n in range(groups):
                store(to, LANES * n, to_floats((bits_of(load(a, i * n)) >> 23 & 255) - 127))
        elif op == Op.POWER_OF_TWO:
            for n in range(groups):
                store(
                    to, LANES * n, from_bits(to_ints(lesser(greater(load(a, i * n), -126), 127)) + 127 << 23)
                )
        elif op == Op.ACROSS:
            for n in range(groups):
                store(to, LANES * n, right_of_quads(load(a, i * n)) - left_of_quads(load(a, i * n)))
        elif op == Op.DOWN:
            for n in range(groups):
                store(to, LANES * n, bottom_of_quads(load(a, i * n)) - top_of_quads(load(a, i * n)))
        elif op == Op.CHANNEL:
            for n in range(groups):
                store(to, LANES * n, to_floats(bits_of(load(a, i * n)) >> number & 255) * single(1 / 255))
        elif op == Op.VARYING:
            corners = floats(varyings + 12 * number)
            for n in range(groups):
                at = words[OWNER + LANES * n + VARYINGS_AT]
                partly = multiply_add(load(cells, SHARE_2 + LANES * n), corners[at + 1], corners[at])
                store(to, LANES * n, multiply_add(load(cells, SHARE_3 + LANES * n), corners[at + 2], partly))
        elif op == Op.UNIFORM:
            store(to, 0, floats(table)[number])
        elif op == Op.LEVEL:
            measure_levels(machine, now, table, count)
        elif op == Op.SAMPLE:
            sample(machine, now, tables, count)
        elif op == Op.COMPARE:
            compare(machine, now, table, count)
        else:
            for n in range(groups):
                at = now.a + LANES * n
                if op == Op.SHARED_WORD and words[at] == words[at + LANES - 1]:
                    store(to, LANES * n, floats(table)[words[at] + number])
                else:
                    store(to, LANES * n, gather(floats(table), number, load(words, at)))
