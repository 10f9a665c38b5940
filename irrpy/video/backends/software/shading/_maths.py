"""The functions of a shading language, made of the machine's few instructions."""

import math
from collections.abc import Sequence

from irrpy.video.backends.software._tracing import (
    Shaded,
    exponent,
    floor,
    maximum,
    minimum,
    pick,
    power_of_two,
    root,
    vector,
)


def clamp(value: Shaded, low: Shaded = 0.0, high: Shaded = 1.0) -> Shaded:
    return minimum(maximum(value, low), high)


def mix(start: Shaded, end: Shaded, share: Shaded) -> Shaded:
    return start + (end - start) * share


def fraction(value: Shaded) -> Shaded:
    return value - floor(value)


def ceiling(value: Shaded) -> Shaded:
    return -floor(-value)


def sign(value: Shaded) -> Shaded:
    return pick(value, 1.0, pick(-value, -1.0, 0.0))


def smooth_step(low: Shaded, high: Shaded, value: Shaded) -> Shaded:
    share = clamp((value - low) / (high - low))
    return share * share * (3 - 2 * share)


def choose(index: Shaded, options: Sequence[Shaded]) -> Shaded:
    """Return the option at a whole index."""
    chosen = options[0]
    for number, option in enumerate(options[1:]):
        chosen = pick(index - (number + 0.5), option, chosen)
    return chosen


def length(way: Shaded) -> Shaded:
    return root(way @ way)


def unit(way: Shaded) -> Shaded:
    """Return a vector with the length 1, or zero for zero."""
    return way * (1 / root(maximum(way @ way, 1e-36)))


def cross(a: Shaded, b: Shaded) -> Shaded:
    return a[[1, 2, 0]] * b[[2, 0, 1]] - a[[2, 0, 1]] * b[[1, 2, 0]]


def reflect(way: Shaded, normal: Shaded) -> Shaded:
    return way - normal * (2 * (way @ normal))


def cofactors(rows: Shaded) -> tuple[Shaded, Shaded]:
    """Return a 3 by 3 matrix's inverse transpose times its determinant, and the determinant."""
    x, y, z = rows
    result = vector(cross(y, z), cross(z, x), cross(x, y)).reshape(3, 3)
    return result, x @ result[0]


def _polynomial(x: Shaded, coefficients: Sequence[float]) -> Shaded:
    total: Shaded = 0.0
    for coefficient in reversed(coefficients):
        total = total * x + coefficient
    return total


def log2(value: Shaded) -> Shaded:
    whole = exponent(value * math.sqrt(2))
    near_one = value * power_of_two(-whole)
    ratio = (near_one - 1) / (near_one + 1)
    return whole + ratio * _polynomial(ratio * ratio, [2 / math.log(2) / odd for odd in (1, 3, 5)])


def exp2(value: Shaded) -> Shaded:
    whole = floor(value + 0.5)
    series = [math.log(2) ** n / math.factorial(n) for n in range(5)]
    return power_of_two(whole) * _polynomial(value - whole, series)


def power(base: Shaded, to: Shaded) -> Shaded:
    """Return a power of a base that is above 0."""
    return exp2(to * log2(base))


def sine_of_turns(turns: Shaded) -> Shaded:
    near_zero = turns - floor(turns + 0.5)
    angle = math.tau * maximum(minimum(near_zero, 0.5 - near_zero), -0.5 - near_zero)
    return angle * _polynomial(angle * angle, [(-1) ** n / math.factorial(2 * n + 1) for n in range(6)])
