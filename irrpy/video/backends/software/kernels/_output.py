"""The end of the pipeline: the depth and stencil tests, and writing a batch of shaded fragments."""

from irrpy.core._kernel import called, inlined
from irrpy.core._lanes import (
    Lanes,
    count_set,
    greater,
    lesser,
    multiply_add,
    spread,
    to_floats,
    to_ints,
    where,
)
from irrpy.video.backends._state import Stencil
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import LANES, OWNER, REGISTER, TERMS
from irrpy.video.backends.software.kernels._machine import run
from irrpy.video.backends.software.kernels._memory import (
    Pointer,
    Record,
    draw_at,
    floats,
    ints,
    load,
    load_block,
    program_at,
    raster_at,
    store_block,
    triangle_at,
)


@inlined
def test(frame: Record, raster: Record, pixel: int, depth: Lanes, covered: Lanes, is_front: int) -> Lanes:
    """Test a block against the depth and the stencil, update those, and return the lanes that pass."""
    depths, pitch = floats(frame.depth), frame.pitch
    old = load_block(depths, pixel, pitch)
    passes = (depth < old) & raster.passes_less | (depth == old) & raster.passes_equal
    passes = (passes | (depth > old) & raster.passes_greater) & covered
    if raster.stencil:
        counts, step = load_block(ints(frame.stencil), pixel, pitch), 1 if is_front else -1
        if raster.stencil == Stencil.COUNT_HIDDEN:
            counts += (covered ^ passes) & -step
        elif raster.stencil == Stencil.COUNT_SEEN:
            counts += passes & step
        else:
            passes &= counts > 0
            if raster.stencil == Stencil.INSIDE_AND_CLEAR:
                counts &= covered ^ -1
        store_block(ints(frame.stencil), pixel, pitch, counts & 255)
    if raster.writes_depth:
        store_block(depths, pixel, pitch, where(passes, depth, old))
    return passes


@inlined
def tests_late(program: Record, raster: Record) -> bool:
    """Return whether the tests must wait to see which fragments shading keeps."""
    return program.discards != 0 and raster.writes_depth | raster.stencil != 0  # type: ignore[no-any-return]


@inlined
def _unit(value: Lanes) -> Lanes:
    return lesser(greater(value, 0), 1)


@inlined
def _byte(unit: Lanes) -> Lanes:
    return to_ints(multiply_add(unit, 255, 0.5))


@inlined
def _factor(terms: Pointer, new: Lanes, alpha: Lanes, old: Lanes, old_alpha: Lanes) -> Lanes:
    factor = multiply_add(alpha, terms[layout.SOURCE_ALPHA], terms[layout.ONE])
    factor = multiply_add(old, terms[layout.DESTINATION], multiply_add(new, terms[layout.SOURCE], factor))
    factor = multiply_add(lesser(alpha, 1 - old_alpha), terms[layout.SATURATION], factor)
    return multiply_add(old_alpha, terms[layout.DESTINATION_ALPHA], factor)


@inlined
def _blended(raster: int, blending: int, cells: Pointer, at: int, pixels: Lanes, red_shift: int) -> Lanes:
    alpha, old_alpha = _unit(load(cells, layout.ALPHA + at)), to_floats(pixels >> 24) * (1 / 255)
    result = spread(0)
    for channel in range(4):
        shift = 8 * channel if channel & 1 else red_shift ^ 8 * channel
        new = _unit(load(cells, layout.RED + channel * REGISTER + at))
        old = to_floats(pixels >> shift & 255) * (1 / 255)
        if blending == layout.SUMS:
            kept = old * _factor(floats(raster + 4 * TERMS), new, alpha, old, old_alpha)
            new = _unit(multiply_add(new, _factor(floats(raster), new, alpha, old, old_alpha), kept))
        else:
            new = lesser(new, old) if blending == layout.TAKES_LESSER else greater(new, old)
        result |= _byte(new) << shift
    return result


@called
def shade(frame: Record, machine: int, number: int, count: int) -> int:
    """Shade the fragments that wait in the machine, and write them in order. Return how many pass."""
    address, cells, words = frame.draws + number * layout.DRAW_BYTES, floats(machine), ints(machine)
    draw, colors, pitch, red_shift = draw_at(address), ints(frame.color), frame.pitch, frame.red_shift
    program, raster = program_at(draw.program), raster_at(draw.raster)
    if words[layout.UNIFORMS_OF] != number:
        words[layout.UNIFORMS_OF] = number
        run(machine, program.code, program.fragment_start, program.fragment_main, address, 0, LANES)
    run(machine, program.code, program.fragment_main, program.end, address, frame.varyings, count)
    is_late, passed = tests_late(program, raster), 0
    for at in range(0, count, LANES):
        pixel, passes = words[OWNER + at + layout.PIXEL], load(words, layout.COVERED + at)
        triangle = triangle_at(frame.triangles, words[OWNER + at + layout.TRIANGLE_NUMBER])
        if program.discards:
            passes &= load(cells, layout.KEEP + at) > 0
        if is_late:
            passes = test(frame, raster, pixel, load(cells, layout.DEPTH + at), passes, triangle.is_front)
        passed += count_set(passes)
        if not raster.channels:
            continue
        old = load_block(colors, pixel, pitch)
        if frame.writes_ids:
            new = spread(triangle.id)
        elif raster.blending:
            new = _blended(draw.raster, raster.blending, cells, at, old, red_shift)
        else:
            new = _byte(_unit(load(cells, layout.RED + at))) << red_shift
            new |= _byte(_unit(load(cells, layout.GREEN + at))) << 8
            new |= _byte(_unit(load(cells, layout.BLUE + at))) << (red_shift ^ 16)
            new |= _byte(_unit(load(cells, layout.ALPHA + at))) << 24
        store_block(colors, pixel, pitch, old ^ (old ^ new) & passes & raster.channels)
    return passed
