"""Matrix algebra on tuples of 16 floats.

The order is Irrlicht's: four rows, which a row vector multiplies from the left, so cells 12 to 14
hold the translation. OpenGL reads the same 16 numbers as four columns.
"""

from typing import TypeAlias

from irrpy.core._geometry import Axes, Triple, cross, dot, minus, plus, scaled

Sixteen: TypeAlias = tuple[float, ...]

IDENTITY: Sixteen = (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0)

_LEAST_DETERMINANT = 1.1754943508222875e-38  # the least normal float32


def multiply(a: Sixteen, b: Sixteen) -> Sixteen:
    """Return Irrlicht's a * b: the transform that applies `b`, then `a`."""
    a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15 = a
    product: Sixteen = ()
    for x, y, z, w in (b[:4], b[4:8], b[8:12], b[12:]):
        product += (
            x * a0 + y * a4 + z * a8 + w * a12,
            x * a1 + y * a5 + z * a9 + w * a13,
            x * a2 + y * a6 + z * a10 + w * a14,
            x * a3 + y * a7 + z * a11 + w * a15,
        )
    return product


def transpose(m: Sixteen) -> Sixteen:
    """Return the transpose."""
    return m[0::4] + m[1::4] + m[2::4] + m[3::4]


def invert(m: Sixteen) -> Sixteen | None:
    """Return the inverse, or None for a singular matrix."""
    # Each row is a 3-vector and a scalar, which turns the 2x2 minors into cross products.
    (a, b, c), d = axes_of(m), translation_of(m)
    x, y, z, w = m[3::4]
    s, t = cross(a, b), cross(c, d)
    u, v = minus(scaled(a, y), scaled(b, x)), minus(scaled(c, w), scaled(d, z))
    determinant = dot(s, v) + dot(t, u)
    if not abs(determinant) > _LEAST_DETERMINANT:
        return None
    columns = (
        *plus(cross(b, v), t, y), -dot(b, t),
        *plus(cross(v, a), t, -x), dot(a, t),
        *plus(cross(d, u), s, w), -dot(d, s),
        *plus(cross(u, c), s, -z), dot(c, s),
    )  # fmt: skip
    return transpose(tuple([cell / determinant + 0.0 for cell in columns]))


def axes_of(m: Sixteen) -> Axes:
    """Return the upper 3x3."""
    return (m[0], m[1], m[2]), (m[4], m[5], m[6]), (m[8], m[9], m[10])


def translation_of(m: Sixteen) -> Triple:
    """Return the translation."""
    return m[12], m[13], m[14]


def affine(axes: Axes, translation: Triple = (0.0, 0.0, 0.0)) -> Sixteen:
    """Return the transform that applies a linear map, then a translation."""
    return (*axes[0], 0.0, *axes[1], 0.0, *axes[2], 0.0, *translation, 1.0)


def with_axes(m: Sixteen, axes: Axes) -> Sixteen:
    """Return `m` with another upper 3x3."""
    return (*axes[0], m[3], *axes[1], m[7], *axes[2], *m[11:])


def with_cells(m: Sixteen, changes: dict[int, float]) -> Sixteen:
    """Return `m` with the cells at some indices replaced."""
    cells = list(m)
    for index, value in changes.items():
        cells[index] = value
    return tuple(cells)


def transform_point(m: Sixteen, point: Triple) -> Triple:
    """Return the image of a point, with no division by w."""
    x, y, z = point
    return (
        x * m[0] + y * m[4] + z * m[8] + m[12],
        x * m[1] + y * m[5] + z * m[9] + m[13],
        x * m[2] + y * m[6] + z * m[10] + m[14],
    )
