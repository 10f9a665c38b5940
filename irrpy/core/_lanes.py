"""Eight floats or eight integers as one value in a kernel, with the usual operators.

Each operation is one instruction of LLVM's, so a kernel is vectorised as it is written, for any processor.
A scalar operand is spread over the lanes. A comparison gives a mask: -1 where it holds, and 0 elsewhere.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model

from irrpy.core._arrays import LANES

Lanes: TypeAlias = Any  # Only numba sees their type.
Compiled: TypeAlias = Callable[..., Any]


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, scalar: Any, element: Any) -> None:
        super().__init__(f"lanes of {scalar}")
        self.scalar, self.vector = scalar, ir.VectorType(element, LANES)


FLOATS, INTS = LanesType(types.float32, ir.FloatType()), LanesType(types.int32, ir.IntType(32))
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def lanes_of(kind: Any) -> LanesType:
    """Return the lanes that a value of some type is, or is spread over."""
    return kind if isinstance(kind, LanesType) else FLOATS if isinstance(kind, types.Float) else INTS


def integers(*numbers: int) -> Any:
    return ir.Constant(ir.VectorType(ir.IntType(32), len(numbers)), list(numbers))


def spread_over(context: Any, builder: Any, value: Any, kind: Any, lanes: LanesType) -> Any:
    if isinstance(kind, LanesType):
        return value
    scalar, empty = context.cast(builder, value, kind, lanes.scalar), lanes.vector(ir.Undefined)
    first = builder.insert_element(empty, scalar, ir.IntType(32)(0))
    return builder.shuffle_vector(first, empty, integers(*[0] * LANES))


def _operands(context: Any, builder: Any, kinds: Any, values: Any) -> tuple[LanesType, list[Any]]:
    lanes = next(kind for kind in kinds if isinstance(kind, LanesType))
    return lanes, [spread_over(context, builder, *pair, lanes) for pair in zip(values, kinds, strict=True)]


def _define(functions: tuple[Compiled, ...], emit: Compiled, compares: bool = False) -> None:
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, kinds: Any, _: Any) -> Any:
            found = {kind for kind in kinds if isinstance(kind, LanesType)}
            return (INTS if compares else found.pop())(*kinds) if len(found) == 1 else None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes, operands = _operands(context, builder, signature.args, values)
        return emit(builder, lanes is FLOATS, *operands)

    for function in functions:
        infer_global(function)(Typing)
        for pair in ((LanesType, LanesType), (LanesType, types.Number), (types.Number, LanesType)):
            lower_builtin(function, *pair)(lower)


def _arithmetic(name: str, on_floats: str, on_ints: str) -> None:
    def emit(builder: Any, is_float: bool, a: Any, b: Any) -> Any:
        return getattr(builder, on_floats if is_float else on_ints)(a, b)

    _define((getattr(operator, f"__{name}__"), getattr(operator, f"i{name}")), emit)


def _holds(builder: Any, is_float: bool, sign: str, a: Any, b: Any) -> Any:
    return (builder.fcmp_ordered if is_float else builder.icmp_signed)(sign, a, b)


def _comparison(function: Compiled, sign: str) -> None:
    def emit(builder: Any, is_float: bool, a: Any, b: Any) -> Any:
        return builder.sext(_holds(builder, is_float, sign, a, b), INTS.vector)

    _define((function,), emit, compares=True)


for _row in (
    *(("add", "fadd", "add"), ("sub", "fsub", "sub"), ("mul", "fmul", "mul"), ("truediv", "fdiv", "sdiv")),
    *(
        ("and", "", "and_"),
        ("or", "", "or_"),
        ("xor", "", "xor"),
        ("lshift", "", "shl"),
        ("rshift", "", "lshr"),
    ),
):
    _arithmetic(*_row)
for _function, _sign in ((operator.lt, "<"), (operator.gt, ">"), (operator.ge, ">="), (operator.eq, "==")):
    _comparison(_function, _sign)


def instruction(returns: Compiled, emit: Compiled) -> Compiled:
    """Return a function for kernels. `returns` gives its type from its arguments', and `emit` its code."""

    def typing(context: Any, *kinds: Any) -> Any:
        def lower(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            return emit(context, builder, kinds, *cgutils.unpack_tuple(builder, packed[0], len(kinds)))

        return returns(*kinds)(types.StarArgTuple.from_types(kinds)), lower

    return intrinsic(typing)  # type: ignore[no-any-return]


def call(builder: Any, name: str, returns: Any, *values: Any) -> Any:
    """Call one of LLVM's own functions."""
    kind = ir.FunctionType(returns, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}"), values)


def _of_floats(name: str) -> Compiled:
    def emit(context: Any, builder: Any, kinds: Any, *values: Any) -> Any:
        return call(builder, f"{name}.v8f32", FLOATS.vector, *_operands(context, builder, kinds, values)[1])

    return instruction(lambda *_: FLOATS, emit)


def _conversion(name: str, to: LanesType) -> Compiled:
    return instruction(lambda _: to, lambda _, builder, __, value: getattr(builder, name)(value, to.vector))


def _extreme(sign: str) -> Compiled:
    def emit(context: Any, builder: Any, kinds: Any, *values: Any) -> Any:
        lanes, (a, b) = _operands(context, builder, kinds, values)
        return builder.select(_holds(builder, lanes is FLOATS, sign, a, b), a, b)

    return instruction(lambda a, _: a, emit)


def shuffle(*order: int) -> Compiled:
    return instruction(lambda a: a, lambda _, builder, __, a: builder.shuffle_vector(a, a, integers(*order)))


def constant(*numbers: int) -> Compiled:
    return instruction(lambda: INTS, lambda *_: integers(*numbers))


def _is_set(builder: Any, mask: Any) -> Any:
    return builder.icmp_signed("<", mask, INTS.vector(None))


def _where(context: Any, builder: Any, kinds: Any, mask: Any, *values: Any) -> Any:
    return builder.select(_is_set(builder, mask), *_operands(context, builder, kinds[1:], values)[1])


def _signs(context: Any, builder: Any, kinds: Any, mask: Any) -> Any:
    return builder.zext(builder.bitcast(_is_set(builder, mask), ir.IntType(LANES)), ir.IntType(64))


def _spread(context: Any, builder: Any, kinds: Any, value: Any) -> Any:
    return spread_over(context, builder, value, kinds[0], lanes_of(kinds[0]))


def _count(context: Any, builder: Any, kinds: Any, mask: Any) -> Any:
    return call(builder, "ctpop.i64", ir.IntType(64), _signs(context, builder, kinds, mask))


spread = instruction(lanes_of, _spread)
floor, root, multiply_add = map(_of_floats, ("floor", "sqrt", "fmuladd"))
to_floats, from_bits = _conversion("sitofp", FLOATS), _conversion("bitcast", FLOATS)
# The first rounds toward zero, and must be given numbers that fit.
to_ints, bits_of = _conversion("fptosi", INTS), _conversion("bitcast", INTS)
lesser, greater = _extreme("<"), _extreme(">")  # These give their second argument for a NaN.

# These take any negative lane as set.
where = instruction(lambda _, a, b: a if isinstance(a, LanesType) else b, _where)
signs, count_set = instruction(lambda _: types.int64, _signs), instruction(lambda _: types.int64, _count)

places = constant(*range(LANES))
