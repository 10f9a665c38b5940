"""Memory by its address. A draw names many arrays, and a record of addresses can wait in a queue.

Nothing here checks bounds, or keeps an array alive: `_pipeline.py` does both.
"""

from typing import Any, TypeAlias

import numba
from llvmlite import ir
from numba import types

from irrpy.core._lanes import (
    INTS,
    Compiled,
    instruction,
    integers,
    lanes_of,
    spread_over,
)
from irrpy.video.backends.software import _layout as layout

Pointer: TypeAlias = Any
Record: TypeAlias = Any

_LONG = ir.IntType(64)
_PAIRS = ir.VectorType(ir.IntType(32), 2 * layout.LANES)
_HALF = layout.LANES // 2


def _pointer_to(scalar: Any) -> Compiled:
    kind = types.CPointer(scalar)
    return instruction(
        lambda _: kind, lambda context, builder, _, at: builder.inttoptr(at, context.get_value_type(kind))
    )


def _record_of(dtype: Any) -> Compiled:
    """Return a function of an address, and perhaps of an index into an array that is there."""
    kind = numba.from_dtype(dtype)

    def emit(context: Any, builder: Any, kinds: Any, address: Any, *index: Any) -> Any:
        if index:
            wide = context.cast(builder, index[0], kinds[1], types.int64)
            address = builder.add(address, builder.mul(wide, _LONG(dtype.itemsize)))
        return builder.inttoptr(address, context.get_value_type(kind))

    return instruction(lambda *_: kind, emit)


def _as(builder: Any, pointer: Any, at: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [at]), kind.as_pointer())


def _held(pointer: Any, *_: Any) -> Any:
    return lanes_of(pointer.dtype)


def _load(context: Any, builder: Any, kinds: Any, pointer: Any, at: Any) -> Any:
    return builder.load(_as(builder, pointer, at, _held(*kinds).vector), align=4)


def _store(context: Any, builder: Any, kinds: Any, pointer: Any, at: Any, value: Any) -> None:
    lanes = spread_over(context, builder, value, kinds[2], _held(*kinds))
    builder.store(lanes, _as(builder, pointer, at, lanes.type), align=4)


def _halves(builder: Any, pointer: Any, at: Any, pitch: Any) -> list[Any]:
    upper, half = builder.gep(pointer, [at]), ir.VectorType(pointer.type.pointee, _HALF)
    return [_as(builder, upper, offset, half) for offset in (_LONG(0), pitch)]


def _load_block(context: Any, builder: Any, kinds: Any, *place: Any) -> Any:
    upper, lower = (builder.load(half, align=4) for half in _halves(builder, *place))
    return builder.shuffle_vector(upper, lower, integers(*range(layout.LANES)))


def _store_block(context: Any, builder: Any, kinds: Any, *arguments: Any) -> None:
    *place, value = arguments
    for first, half in zip((0, _HALF), _halves(builder, *place), strict=True):
        builder.store(builder.shuffle_vector(value, value, integers(*range(first, first + _HALF))), half, 4)


def _gathered(builder: Any, pointer: Any, start: Any, indices: Any, element: Any) -> Any:
    """Load lane by lane, which on many processors is faster than their instruction for it."""
    found, base = ir.VectorType(element, layout.LANES)(ir.Undefined), builder.gep(pointer, [start])
    for lane in map(ir.IntType(32), range(layout.LANES)):
        at = builder.zext(builder.extract_element(indices, lane), _LONG)
        found = builder.insert_element(found, builder.load(_as(builder, base, at, element), align=4), lane)
    return found


def _gather(context: Any, builder: Any, kinds: Any, pointer: Any, start: Any, indices: Any) -> Any:
    return _gathered(builder, pointer, start, indices, pointer.type.pointee)


def _gather_pairs(context: Any, builder: Any, kinds: Any, pointer: Any, start: Any, indices: Any) -> Any:
    return _parted(
        context, builder, builder.bitcast(_gathered(builder, pointer, start, indices, _LONG), _PAIRS)
    )


def _load_pairs(context: Any, builder: Any, kinds: Any, pointer: Any, at: Any) -> Any:
    return _parted(context, builder, builder.load(_as(builder, pointer, at, _PAIRS), align=4))


def _parted(context: Any, builder: Any, pairs: Any) -> Any:
    parts = (builder.shuffle_vector(pairs, pairs, integers(*range(at, _PAIRS.count, 2))) for at in (0, 1))
    return context.make_tuple(builder, types.UniTuple(INTS, 2), list(parts))


def _take_ticket(context: Any, builder: Any, kinds: Any, pointer: Any) -> Any:
    return builder.atomic_rmw("add", pointer, _LONG(1), "monotonic")


floats, ints, longs = map(_pointer_to, (types.float32, types.int32, types.int64))

frame_at, draw_at, program_at = map(_record_of, (layout.FRAME, layout.DRAW, layout.PROGRAM))
raster_at, triangle_at, level_at = map(_record_of, (layout.RASTER, layout.TRIANGLE, layout.LEVEL))
instruction_at = _record_of(layout.INSTRUCTION)

# Each takes a pointer and an index. A block's also take the pitch of its two rows.
load, store = instruction(_held, _load), instruction(lambda *_: types.none, _store)
load_block, store_block = instruction(_held, _load_block), instruction(lambda *_: types.none, _store_block)
load_pairs = instruction(lambda *_: types.UniTuple(INTS, 2), _load_pairs)  # The even words, and the odd.

# These take a pointer, an index, and lanes of offsets from there. The second gives each word and the next.
gather, gather_pairs = (
    instruction(_held, _gather),
    instruction(lambda *_: types.UniTuple(INTS, 2), _gather_pairs),
)

take_ticket = instruction(lambda _: types.int64, _take_ticket)  # Each thread that asks gets the next number.
