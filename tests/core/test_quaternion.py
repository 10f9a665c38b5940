"""Quaternions. Literal numbers are what Irrlicht 1.8.5 gives."""

import math

import numpy as np
from hypothesis import given, strategies as st

from irrpy import core
from irrpy.core import quaternion
from tests.values import V, assert_close, compose, directions, moved, rotations, scales, vectors

quaternions = rotations.map(lambda degrees: quaternion(degrees * core.DEGTORAD))


def about_y(angle):
    return quaternion().fromAngleAxis(angle, (0, 1, 0))


def assert_same_rotation(a, b):
    assert_close(abs(a.dotProduct(b)), 1, 1e-9)


@given(rotations, vectors)
def test_euler_angles_mean_what_they_mean_to_a_matrix(rotation, point):
    q, m = quaternion(*rotation * core.DEGTORAD), compose(rotation=rotation)
    assert q.getMatrix().equals(m)
    assert q * point == q * tuple(point) == moved(m, point)


@given(quaternions, scales)
def test_a_rotation_survives_each_conversion(q, scale):
    assert_same_rotation(quaternion(q.getMatrix() * compose(scale=scale)), q)
    assert_same_rotation(quaternion(np.asarray(q.getMatrix())), q)
    assert_same_rotation(quaternion().fromAngleAxis(*q.toAngleAxis()), q)
    euler = V()
    assert (q * 3).toEuler(euler) == euler
    assert_same_rotation(quaternion().set(euler), q)


@given(quaternions, quaternions, vectors)
def test_a_product_applies_its_left_factor_first_but_in_place_last(a, b, point):
    assert (a * b) * point == b * (a * point)
    assert (a * quaternion(a).makeInverse()).equals(quaternion())
    product = quaternion(a)
    product *= b
    assert product.equals(b * a)


def test_componentwise_arithmetic():
    q = quaternion(1, 2, 2, 4)
    assert q + q == q * 2 == 2 * q == q - -q == (2, 4, 4, 8)
    assert quaternion().lerp(q, (1, 0, 0, 0), 0.25) == (1, 1.5, 1.5, 3)
    q *= 2
    assert q.normalize().equals((0.2, 0.4, 0.4, 0.8))
    assert q.makeIdentity() == (0, 0, 0, 1)
    assert quaternion(0, 0, 0, 0).normalize() == (0, 0, 0, 0)


@given(st.floats(-3, 3), st.floats(0, 1))
def test_slerp_turns_steadily_the_short_way(angle, time):
    for end in (about_y(1 + angle), -about_y(1 + angle)):
        result = quaternion().slerp(about_y(1), end, time, threshold=0)
        assert_same_rotation(result, about_y(1 + angle * time))


def test_slerp_between_near_rotations_keeps_length_one_and_may_overwrite_its_input():
    q = about_y(0)
    assert q.slerp(q, about_y(0.6), 0.5).equals(about_y(0.3))


@given(directions, directions)
def test_rotation_from_to_even_when_opposite(a, b):
    for to in (b, -a, a):
        assert_close((quaternion().rotationFromTo(a, to) * a).normalize(), V(to).normalize())


def test_special_cases():
    assert quaternion().toAngleAxis() == (0, (0, 1, 0))
    assert about_y(4).toAngleAxis().angle > math.pi
    assert quaternion().rotationFromTo(V(), V(1)) == quaternion()
    assert quaternion(0.2, math.pi / 2, 0.5).toEuler() == (0, math.pi / 2, 0.3)
    turn = [(0.5625, 0.8146, 0.1413, 0), (0.8243, -0.5658, -0.01944, 0), (0.06413, 0.1274, -0.9898, 0)]
    assert_close(quaternion([*turn, (0, 0, 0, 1)]), (-0.8829, -0.4641, -0.05818, 0.04159), 1e-3)


def test_matrices_go_into_a_destination():
    q, dest = about_y(math.pi / 2), core.matrix4()
    q.getMatrix(dest, (1, 2, 3))
    assert moved(dest, (0, 0, 1)) == (2, 2, 3)
    q.getMatrixCenter(dest, (0, 0, 1), (0, 5, 0))
    assert moved(dest, (0, 0, 2)) == (1, -5, 1)
    q.getMatrix_transposed(dest)
    assert dest == q.getMatrix().getTransposed()
