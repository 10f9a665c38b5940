"""The first half of the pipeline: from indices to binned triangles, a chunk of vertices at a time."""

from irrpy.core._kernel import inlined, kernel, wide
from irrpy.video.backends._arena import FIRST_INDEX, FIRST_VERTEX, INDEX_COUNT
from irrpy.video.backends._state import INSTANCE_FLOATS
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import LANES, OUTSIDE, SECOND, THIRD, W, X, Y
from irrpy.video.backends.software.kernels._clipping import NOT_FINITE, clip, project
from irrpy.video.backends.software.kernels._machine import run
from irrpy.video.backends.software.kernels._memory import (
    Pointer,
    Record,
    draw_at,
    floats,
    frame_at,
    ints,
    longs,
    program_at,
    raster_at,
    triangle_at,
)
from irrpy.video.backends.software.kernels._setup import add_stroke, add_triangle, corner_of

_TRIANGLES = 3


@inlined
def _range_of(draw: Record, ranges: int, instance: int) -> tuple[int, int, int]:
    """Return an instance's first index, its first vertex and its number of primitives."""
    if not ranges or instance == draw.instances:
        return 0, 0, draw.primitives
    own = ints(ranges + 16 * instance)
    return wide(own[FIRST_INDEX]), wide(own[FIRST_VERTEX]), own[INDEX_COUNT] // _TRIANGLES


@inlined
def _take_chunk(frame: Record, draw: Record, ranges: int, words: Pointer, done: int) -> tuple[int, int, int]:
    """List the next primitives (three slots and an instance), and each of their vertices once.

    Return the number of primitives and of vertices, and the new `done`.
    """
    indices, serials, listed = ints(draw.indices), longs(frame.serials), ints(frame.lists)
    instance, corners, first_serial = done // draw.primitives, draw.corners, frame.serial
    primitive, fresh = done - instance * draw.primitives, first_serial
    first_index, first_vertex, primitives = _range_of(draw, ranges, instance)
    taken = slots = 0
    while instance < draw.instances and taken < layout.MAX_PRIMITIVES and slots <= layout.CHUNK - _TRIANGLES:
        for corner in range(_TRIANGLES):
            vertex = indices[first_index + corners * primitive + min(corner, corners - 1)]
            if serials[vertex] < fresh:
                serials[vertex] = first_serial + slots
                words[layout.VERTEX + slots] = (first_vertex + vertex) * draw.vertex_words
                words[layout.INSTANCE + slots] = instance * INSTANCE_FLOATS
                words[layout.POSED + slots] = instance * draw.pose_words + vertex
                slots += 1
            listed[4 * taken + corner] = serials[vertex] - first_serial
        listed[4 * taken + 3] = instance
        taken, primitive = taken + 1, primitive + 1
        if primitive == primitives:
            instance, primitive, fresh = instance + 1, 0, first_serial + slots
            first_index, first_vertex, primitives = _range_of(draw, ranges, instance)
    frame.serial = first_serial + slots
    for spare in range(slots, slots + (-slots & LANES - 1)):  # The last group's idle lanes fetch too.
        for register in (layout.VERTEX, layout.INSTANCE, layout.POSED):
            words[register + spare] = words[register + slots - 1]
    return taken, slots, instance * draw.primitives + primitive


@inlined
def _winds_clockwise(cells: Pointer, a: int, b: int, c: int) -> bool:
    """Return how a triangle winds on the screen, even one that reaches behind the eye."""
    x1, y1, w1 = float(cells[X + a]), float(cells[Y + a]), float(cells[W + a])
    x2, y2, w2 = float(cells[X + b]), float(cells[Y + b]), float(cells[W + b])
    x3, y3, w3 = float(cells[X + c]), float(cells[Y + c]), float(cells[W + c])
    return x1 * (y2 * w3 - y3 * w2) + x2 * (y3 * w1 - y1 * w3) + x3 * (y1 * w2 - y2 * w1) < 0


@inlined
def _add_filled(
    frame: Record, draw: Record, raster: Record, machine: int, polygon: int, outside: int
) -> None:
    slots, count = ints(polygon), _TRIANGLES
    if outside:
        count = clip(frame, machine, polygon, count, outside, raster.clamps_depth)
    a = corner_of(machine, slots[0])
    for corner in range(2, count):
        b, c = corner_of(machine, slots[corner - 1]), corner_of(machine, slots[corner])
        is_front = ((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])) != draw.mirrored
        if raster.draws_front if is_front else raster.draws_back:
            triangle_at(frame.triangles, frame.triangle_count).is_front = is_front
            add_triangle(frame, raster, machine, a, b, c)


@inlined
def _add_strokes(frame: Record, draw: Record, raster: Record, machine: int, polygon: int, at: int) -> None:
    """Add a line, a point, or the edges or corners of a triangle."""
    words, listed, slots = ints(machine), ints(frame.lists), ints(polygon)
    strokes, ends = 1, draw.corners
    if draw.corners == _TRIANGLES:
        is_front = _winds_clockwise(floats(machine), slots[0], slots[1], slots[2]) != draw.mirrored
        strokes, ends = _TRIANGLES * (raster.draws_front if is_front else raster.draws_back), raster.fill
    for stroke in range(strokes):
        slots[0], slots[1] = listed[at + stroke], listed[at + (stroke + ends - 1) % _TRIANGLES]
        outside = words[OUTSIDE + slots[0]] | words[OUTSIDE + slots[1]]
        if not outside or clip(frame, machine, polygon, 2, outside, raster.clamps_depth) == 2:
            add_stroke(frame, raster, machine, slots[0], slots[1])


@inlined
def _keep_varyings(frame: Record, program: Record, cells: Pointer, a: int, b: int, c: int) -> None:
    """Keep each varying's value at the first corner, and its changes toward the other two."""
    kept, registers = floats(frame.varyings + 4 * frame.varying_count), ints(program.outputs)
    for varying in range(program.varyings):
        if varying == program.smooth:
            b = c = a
        register = registers[varying]
        first = kept[3 * varying] = cells[register + a]
        kept[3 * varying + 1], kept[3 * varying + 2] = (
            cells[register + b] - first,
            cells[register + c] - first,
        )
    frame.varying_count += 3 * program.varyings


@kernel
def assemble(frame_address: int, machine: int, number: int, ranges: int, done: int) -> int:
    """Bin the primitives of a draw, from the first that is not `done` until room runs out. Return `done`.

    `ranges` is 0, or the address of one for each instance. `done` counts each instance as the longest.
    """
    frame, cells, words = frame_at(frame_address), floats(machine), ints(machine)
    address, listed = frame.draws + number * layout.DRAW_BYTES, ints(frame.lists)
    draw, polygon = draw_at(address), frame.lists + 16 * layout.MAX_PRIMITIVES
    program, raster, slots = program_at(draw.program), raster_at(draw.raster), ints(polygon)
    code, main, is_filled = program.code, program.vertex_main, draw.corners + raster.fill == 2 * _TRIANGLES
    run(machine, code, 0, main, address, 0, LANES)
    while (
        done < draw.primitives * draw.instances
        and frame.triangle_count + layout.PIECES * layout.MAX_PRIMITIVES < layout.MAX_TRIANGLES
        and frame.varying_count + 3 * program.varyings * layout.MAX_PRIMITIVES < layout.MAX_VARYING_WORDS
    ):
        taken, vertices, done = _take_chunk(frame, draw, ranges, words, done)
        run(machine, code, main, program.fragment_start, address, 0, vertices)
        project(frame, machine, 0, vertices, raster.clamps_depth)
        for at in range(0, 4 * taken, 4):
            a, b, c = slots[0], slots[1], slots[2] = listed[at], listed[at + 1], listed[at + 2]
            outside = words[OUTSIDE + a] | words[OUTSIDE + b] | words[OUTSIDE + c]
            if outside & NOT_FINITE or words[OUTSIDE + a] & words[OUTSIDE + b] & words[OUTSIDE + c]:
                continue
            cells[SECOND + c], cells[THIRD + c], cells[SECOND + b], cells[THIRD + b] = 0.0, 1.0, 1.0, 0.0
            cells[SECOND + a] = cells[THIRD + a] = 0.0
            first = frame.triangle_count
            if is_filled:
                _add_filled(frame, draw, raster, machine, polygon, outside)
            else:
                _add_strokes(frame, draw, raster, machine, polygon, at)
            for piece in range(first, frame.triangle_count):
                new = triangle_at(frame.triangles, piece)
                new.draw, new.varyings_at, new.id = (
                    number,
                    frame.varying_count,
                    draw.first_id + listed[at + 3],
                )
            if frame.triangle_count > first:
                _keep_varyings(frame, program, cells, a, b, c)
    return done
