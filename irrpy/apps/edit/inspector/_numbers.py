"""Numbers as they are shown, typed and dragged."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from irrpy.apps.edit.inspector._slots import Change, Slot

_LONGEST = 200  # Characters of a formula, which keeps its depth within the parser's.
# Rounding errors, such as a resting body's velocity. A packed blend function is smaller still, and shows.
_NOISE = 1e-30, 1e-12
_NAMES = {"pi": math.pi, "tau": math.tau}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_RELATIVE = {"+=": operator.add, "-=": operator.sub, "*=": operator.mul, "/=": operator.truediv}
_NARROW_RANGE, _PIXELS_A_RANGE, _PIXELS_A_UNIT = 10, 200, 100


def brief(number: float) -> str:
    """Return about five digits of a number, for a narrow box."""
    if isinstance(number, int) or not math.isfinite(number):
        return str(number)
    size = abs(number)
    if _NOISE[0] < size < _NOISE[1]:
        return "0"
    if size >= 1e9 or size < 0.1:
        return f"{number + 0.0:.3g}"
    return f"{round(number, 4 - len(str(int(size))) if size < 1e4 else 0):.9g}"


def exact(number: float) -> str:
    """Return all the digits that mean something, for a box that is being typed in."""
    return str(number) if isinstance(number, int) else f"{number + 0.0:.12g}"


def typed_change(text: str, kind: type) -> Change:
    """Return what a text asks for: a number, a formula such as `1/60`, or a change such as `+=2`."""
    text = text.strip()
    combine = _RELATIVE.get(text[:2])
    number = _evaluate(text[2:] if combine else text)

    def change(old: float) -> float:
        new = combine(old, number) if combine else number
        if kind is not int:
            return float(new)
        if combine is None and new != round(new):
            raise ValueError(f"this must be a whole number, not {brief(new)}")
        return round(new)

    if combine is operator.truediv and not number:
        raise ValueError("nothing can be divided by 0")
    return change


def _evaluate(text: str) -> float:
    formula = text.strip().lower().replace(",", ".").replace("\N{MINUS SIGN}", "-").replace("^", "**")
    formula = re.sub(r"(?<![\w.])0+(?=\d)", "", formula)  # To Python, 007 is an error.
    if len(formula) > _LONGEST:
        raise ValueError(f"a number or a formula has at most {_LONGEST} characters")
    try:
        number: float = _value_of(ast.parse(formula, mode="eval").body)
        if math.isfinite(number):
            return number
    except ZeroDivisionError:
        raise ValueError("nothing can be divided by 0") from None
    except (SyntaxError, KeyError, ValueError):
        raise ValueError(f"{text.strip()!r} is not a number") from None
    except OverflowError:
        pass
    raise ValueError(f"{text.strip()} is too large")


def _value_of(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=int() | float() as number):
            return number
        case ast.Name(id=name):
            return _NAMES[name]
        case ast.UnaryOp(op, operand):
            return _OPERATORS[type(op)](_value_of(operand))
        case ast.BinOp(left, op, right):
            return _OPERATORS[type(op)](_value_of(left), _value_of(right))
    raise SyntaxError


def step_of(slot: Slot) -> float:
    """Return what a pixel of a drag adds: more for a large number, and less for one that is meant small."""
    if slot.step is not None:
        return slot.step
    low, high = slot.minimum, slot.maximum
    if slot.kind is int:
        return 0.2
    if low is not None and high is not None and 0 < high - low <= _NARROW_RANGE:
        return 10.0 ** math.ceil(math.log10(high - low)) / _PIXELS_A_RANGE
    usual = abs(slot.default) if isinstance(slot.default, float) and slot.default else 1.0
    size = max(abs(slot.value), min(usual, 1.0)) if math.isfinite(slot.value) else 1.0
    return 10.0 ** math.floor(math.log10(size)) / _PIXELS_A_UNIT


def nudge(slot: Slot, amount: float) -> Change:
    """Return a change by an amount, which stops at the slot's limits."""

    def change(old: float) -> float:
        new = round(old + amount, 9)
        new = new if slot.minimum is None else max(new, slot.minimum)
        new = new if slot.maximum is None else min(new, slot.maximum)
        return round(new) if slot.kind is int else new

    return change
