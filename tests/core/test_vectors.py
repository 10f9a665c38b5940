"""Vectors, dimensions and rectangles."""

import operator

import numpy as np
import pytest
from hypothesis import given, strategies as st

from irrpy import core
from tests.values import V, assert_close, compose, degrees, directions, moved, rotations, vectors

coordinates = st.integers(-6, 6)
rects = st.builds(
    core.recti,
    st.tuples(coordinates, coordinates),
    st.builds(core.dimension2du, st.integers(1, 8), st.integers(1, 8)),
)


def pixels(rect):
    x1, y1, x2, y2 = rect
    return {(x, y) for x in range(x1, x2) for y in range(y1, y2)}


@pytest.mark.parametrize("name", ["add", "sub", "mul", "truediv"])
@pytest.mark.parametrize(
    "mine", [V(1, -2, 3), core.vector2df(1, -2), core.dimension2df(1, 2), core.vector2di(7, -7)], ids=repr
)
def test_arithmetic_goes_component_by_component(name, mine):
    kind, numbers = type(mine), (2, -4, 8)[: len(mine)]
    operate, in_place = getattr(operator, name), getattr(operator, f"i{name}")
    settle = np.trunc if kind is core.vector2di else np.asarray
    for other in (kind(numbers), numbers, list(numbers), 2, 0.5):
        expected = settle(operate(np.array(mine), np.array(other)))
        assert type(operate(mine, other)) is kind
        assert_close(operate(mine, other), expected)
        assert_close(operate(other, mine), settle(operate(np.array(other), np.array(mine))))
        changed = kind(mine)
        assert in_place(changed, other) is changed
        assert_close(changed, expected)
    assert_close(mine * -1 if kind is core.dimension2df else -mine, -np.array(mine))


def test_constructors():
    assert (V(), V(2), V(x=1, y=2, z=3)) == ((0, 0, 0), (2, 2, 2), (1, 2, 3))
    assert tuple(core.vector3di(1.9, -1.9, 0)) == (1, -1, 0)
    assert core.position2di(core.dimension2df(2.5, 3)) == (2, 3)
    assert (core.vector2di(), core.vector2di(2.5), core.vector2df(2.5)) == ((0, 0), (2, 2), (2.5, 2.5))
    assert core.recti((1, 2), (3, 4)) == core.recti((1, 2), core.dimension2du(2, 2)) == (1, 2, 3, 4)
    assert V().set(1, 2, 3) == V().set((1, 2, 3)) == (1, 2, 3)


def test_equality_and_order_allow_for_rounding():
    assert V(1, 2, 3) == V(1, 2, 3 + 1e-7) != V(1, 2, 3.001)
    assert V(1, 2, 3).equals((1, 2, 3.001), tolerance=0.01)
    assert V(1 + 1e-7, 2, 3) < V(1, 3, 0) <= V(1, 3, 0) < V(2, 0, 0)
    assert V(2, 0, 0) >= V(2, 0, 1e-7) > V(2, -2, 0)


@given(vectors, vectors)
def test_products_and_lengths_agree_with_numpy(a, b):
    assert_close(a.crossProduct(b), np.cross(a, b))
    assert_close(a.dotProduct(b), np.dot(a, b))
    assert_close([a.getLength() ** 2, a.getLengthSQ()], [np.dot(a, a)] * 2)
    assert_close([a.getDistanceFrom(b) ** 2, a.getDistanceFromSQ(b)], [(a - b).getLengthSQ()] * 2)
    c, d = core.vector2df(a[:2]), core.vector2df(b[:2])
    assert_close(c.dotProduct(d), np.dot(c, d))
    assert_close([c.getDistanceFromSQ(d), (c - d).getLength() ** 2], [(c - d).getLengthSQ()] * 2)


def test_normalising():
    assert V(0, 3, 4).normalize() == (0, 0.6, 0.8)
    assert V(0, 3e-200, 4e-200).setLength(10).invert() == (0, -6, -8)
    assert V().normalize() == V().setLength(2) == (0, 0, 0)
    assert (core.vector2df(3, 4).normalize(), core.vector2df().normalize()) == ((0.6, 0.8), (0, 0))


def test_interpolation_runs_from_the_argument_to_the_vector():
    assert V(8).getInterpolated(V(0), 0.25) == V().interpolate(V(8), V(0), 0.25) == V(2)
    assert V(0).getInterpolated_quadratic(V(16), V(0), 0.25) == V(6)
    assert core.dimension2du(10, 10).getInterpolated((0, 20), 0.25) == (2, 17)


@given(vectors, degrees, vectors)
def test_rotations_in_a_plane_agree_with_matrices(point, angle, center):
    for method, rotation in (
        (V.rotateYZBy, (angle, 0, 0)),
        (V.rotateXZBy, (0, -angle, 0)),
        (V.rotateXYBy, (0, 0, angle)),
    ):
        turned = V(point)
        method(turned, angle, center)
        assert_close(turned, moved(compose(center, rotation), point - center))
    assert_close(core.vector2df(point[:2]).rotateBy(angle, center[:2]), turned[:2])


@given(directions)
def test_the_horizontal_angle_aims_along_the_vector(direction):
    rotation = direction.getHorizontalAngle()
    assert all(0 <= angle < 360 for angle in rotation)
    assert_close(rotation.rotationToDirection(), direction.normalize())


@given(rotations, vectors)
def test_rotation_to_direction_agrees_with_the_matrix(rotation, forwards):
    assert_close(rotation.rotationToDirection(forwards), moved(compose(rotation=rotation), forwards))


def test_angles():
    assert V().getHorizontalAngle() == (270, 0, 0)
    assert_close(V(1, 2, 3).getSphericalCoordinateAngles(), (57.68847, 71.56505, 0))
    assert V(0, 0, 1).getSphericalCoordinateAngles() == (90, 90, 0)
    assert core.vector3di(1, 2, 3).getSphericalCoordinateAngles() == (58, 72, 0)
    down = core.vector2df(0, 1)
    assert (down.getAngleTrig(), down.getAngle(), core.vector2df().getAngle()) == (90, 270, 0)
    assert_close([down.getAngleWith(b) for b in ((1, -1), (0, -3), (0, 0))], (45, 0, 90))


def test_between_points():
    assert [V(x).isBetweenPoints(V(1), V(3)) for x in range(5)] == [False, True, True, True, False]
    assert [core.vector2di(0, y).isBetweenPoints((0, 2), (0, 1)) for y in (0, 1, 2)] == [False, True, True]


def test_values_go_into_arrays():
    out = np.full(5, 9.0)
    assert V(1, 2, 3).getAs4Values(out) == (1, 2, 3, 0)
    assert V(4, 5, 6).getAs3Values(out) == (4, 5, 6)
    assert out.tolist() == [4, 5, 6, 0, 9]


def test_optimal_sizes():
    size = core.dimension2du(100, 32)
    assert size.getArea() == 3200
    assert size.getOptimalSize() == (128, 32)
    assert size.getOptimalSize(larger=False) == (64, 32)
    assert size.getOptimalSize(False, requireSquare=True) == (100, 100)
    assert size.getOptimalSize(True, True, False) == (32, 32)
    assert size.getOptimalSize(maxValue=50) == (50, 32)
    assert size.set(0, 1).getOptimalSize() == (1, 1)


@given(rects, rects)
def test_clipping_keeps_the_shared_pixels(a, b):
    shared = pixels(a) & pixels(b)
    assert a.isRectCollided(b) == bool(shared)
    a.clipAgainst(b)
    assert a.isValid()
    assert (pixels(a), a.getArea()) == (shared, len(shared))


@given(rects, rects)
def test_constraining_moves_a_rectangle_only_if_it_must_and_can(a, b):
    result = core.recti(a)
    fits = result.constrainTo(b)
    assert fits == (a.getWidth() <= b.getWidth() and a.getHeight() <= b.getHeight())
    assert result.getSize() == a.getSize()
    assert (pixels(result) <= pixels(b)) == fits
    assert (result == a) == (not fits or pixels(a) <= pixels(b))


def test_rectangles():
    rect = core.recti(2, 0, -5, -3)
    corner = rect.UpperLeftCorner
    assert not rect.isValid()
    rect.repair()
    assert (rect.getCenter(), core.rectf(rect).getCenter()) == ((-1, -1), (-1.5, -1.5))
    assert [rect.isPointInside((x, 0)) for x in (-6, -5, 2, 3)] == [False, True, True, False]
    rect += (5, 3)
    rect.addInternalPoint(9, -1)
    assert (rect, corner) == ((0, -1, 9, 3), (0, -1))
    assert rect - (1, 1) == operator.add((-1, -1), rect) == (-1, -2, 8, 2)
    assert core.rectf(0, 0, 5, 7) < rect
