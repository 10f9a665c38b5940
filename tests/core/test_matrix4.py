"""Matrices. Literal cells are what Irrlicht 1.8.5 gives."""

import math

import numpy as np
import pytest
from hypothesis import assume, given, strategies as st

from irrpy import core
from irrpy.core import matrix4
from tests.values import (
    V,
    assert_close,
    compose,
    directions,
    moved,
    numbers,
    rigid_transforms,
    rotations,
    scales,
    transforms,
    vectors,
)

matrices = st.lists(numbers, min_size=16, max_size=16).map(matrix4)


def projected(matrix, point):
    x, y, z, w = matrix.multiplyWith1x4Matrix((*point, 1))
    return V(x, y, z) / w


def test_cells_by_index_and_by_row():
    m = matrix4(range(16))
    m[3, 1] = -1
    assert (m[6], m[1, 2], m(1, 2), m[13], m[-1, -1]) == (6, 6, 6, -1, 15)
    with pytest.raises(IndexError, match="column 4"):
        m[0, 4]


@given(matrices, matrices)
def test_arithmetic_agrees_with_numpy(a, b):
    x, y = np.array(a), np.array(b)
    assert a * b == matrix4().setbyproduct(a, b) == y @ x
    assert (a + b, a - b, 2 * a, a * 2) == (x + y, x - y, 2 * x, 2 * x)
    assert a.getTransposed() == matrix4(a, core.EM4CONST_TRANSPOSED) == x.T
    assert a.interpolate(b, 0.25) == x * 0.75 + y * 0.25
    same = a
    a *= b
    a += b
    a -= x
    assert same == y @ x + y - x


@given(matrices)
def test_the_inverse_undoes_any_matrix(m):
    assume(abs(np.linalg.det(m)) > 1e-3)
    inverse = matrix4()
    assert m.getInverse(inverse)
    assert (m * inverse).isIdentity()
    assert matrix4(m, matrix4.EM4CONST_INVERSE_TRANSPOSED) == inverse.getTransposed()
    assert m.makeInverse()
    assert m == inverse


def test_a_singular_matrix_has_no_inverse_but_a_tiny_one_has():
    flat, out = compose(scale=(1, 0, 1)), matrix4()
    assert (flat.getInverse(out), flat.makeInverse()) == (False, False)
    assert (out, flat) == (matrix4(), compose(scale=(1, 0, 1)))
    assert matrix4(flat, core.EM4CONST_INVERSE) == [0] * 16
    assert compose(scale=1e-6).getInverse(out)
    assert_close(out.getScale(), V(1e6))


@given(vectors, rotations, vectors)
def test_the_cheap_inverses_undo_a_rigid_transform(position, rotation, point):
    m, inverse = compose(position, rotation), matrix4()
    m.getInversePrimitive(inverse)
    assert (inverse * m).isIdentity()
    undo = matrix4().setInverseRotationDegrees(rotation) * matrix4().setInverseTranslation(position)
    assert undo.equals(inverse)
    v = V(point)
    m.rotateVect(v)
    m.translateVect(v)
    assert v == moved(m, point)
    m.inverseTranslateVect(v)
    m.inverseRotateVect(v)
    assert v == point


def test_rotation_goes_about_x_then_y_then_z():
    m = compose(rotation=(10, 20, 30))
    assert_close(m[:7], (0.813798, 0.469846, -0.342020, 0, -0.440970, 0.882564, 0.163176))
    x, y, z = (matrix4().setRotationAxisRadians(math.radians(10 * i + 10), np.eye(3)[i]) for i in range(3))
    assert m.equals(z * y * x)
    assert m.equals(matrix4().setRotationRadians(V(10, 20, 30) * core.DEGTORAD))


@given(vectors, rotations, scales)
def test_a_transform_comes_apart_again_even_in_gimbal_lock(position, rotation, scale):
    m = compose(position, rotation, scale)
    angles = m.getRotationDegrees()
    assert all(0 <= angle < 360 for angle in angles)
    assert (m.getTranslation(), V(np.abs(m.getScale()))) == (position, scale)
    assert_close(compose(position, angles, scale), m)


def test_decomposition_of_special_cases():
    assert compose(rotation=(20, 90, 50)).getRotationDegrees() == (0, 90, 30)
    assert compose(scale=(-2, 3, 4)).getScale() == (-2, 3, 4)
    assert compose(scale=(-2, 3, 4)).getRotationDegrees() == compose(scale=0).getRotationDegrees() == V()


def test_identity_and_orthogonality():
    nearly = compose((1e-7, 0, 0))
    assert (nearly.isIdentity(), nearly.isIdentity_integer_base(), nearly == matrix4()) == (
        True,
        False,
        False,
    )
    assert nearly.makeIdentity().getDefinitelyIdentityMatrix()
    assert compose(rotation=(10, 20, 30), scale=(1, 2, 3)).isOrthogonal()
    assert not compose((1, 0, 0)).isOrthogonal()


def test_results_go_into_vectors_lists_and_arrays():
    m, vector, four, three = compose((1, 2, 3), scale=2), V(), [0] * 4, np.ones(3)
    m.transformVect(vector, (1, 1, 1))
    m.transformVect(four, (1, 1, 1))
    m.transformVect(three)
    assert (vector, four, three.tolist()) == ((3, 4, 5), [3, 4, 5, 1], [3, 4, 5])
    m.multiplyWith1x4Matrix(four)
    m.rotateVect(vector, (1, 2, 3))
    m.transformVec3(three, (0, 0, 0))
    assert (vector, four, three.tolist()) == ((2, 4, 6), [7, 10, 13, 1], [1, 2, 3])


@given(transforms, vectors, vectors)
def test_a_transformed_box_bounds_its_corners(m, a, b):
    box = core.aabbox3df(a)
    box.addInternalPoint(b)
    cheap, corners = core.aabbox3df(box), np.array([moved(m, corner) for corner in box.getEdges()])
    m.transformBoxEx(box)
    m.transformBox(cheap)
    assert_close(box, [corners.min(0), corners.max(0)])
    assert_close(cheap, [corners[[0, 7]].min(0), corners[[0, 7]].max(0)])


@given(transforms, vectors, directions, vectors)
def test_a_transformed_plane_keeps_its_relation_to_points(m, member, normal, point):
    plane, result = core.plane3df(member, normal), core.plane3df()
    m.transformPlane(plane, result)
    assert_close(result.getDistanceTo(moved(m, point)), plane.getDistanceTo(point))
    m.transformPlane(plane)
    assert plane == result


@given(directions, directions)
def test_rotate_from_to_even_when_opposite(a, b):
    for to in (b, -a, a):
        m = matrix4().buildRotateFromTo(a, to)
        assert_close(moved(m, a).normalize(), V(to).normalize())
        assert_close(np.linalg.det(m), 1)


@given(rigid_transforms, vectors, vectors)
def test_the_centre_of_rotation_only_shifts(m, center, shift):
    m.setRotationCenter(center, shift)
    assert moved(m, center) == center - shift


def test_a_billboard_turns_about_its_axis_toward_the_camera():
    m = matrix4()
    m.buildAxisAlignedBillboard((9, 50, 1), (1, 1, 1), (0, 0, 0), (0, 2, 0), (0, 0, -3))
    assert (moved(m, (1, 1, 0)), moved(m, (1, 5, 1))) == ((2, 1, 1), (1, 5, 1))


@pytest.mark.parametrize(("hand", "ahead"), [("LH", 1), ("RH", -1)])
def test_projections_take_the_view_volume_to_depths_0_to_1(hand, ahead):
    by_angle = getattr(matrix4(), f"buildProjectionMatrixPerspectiveFov{hand}")(core.HALF_PI, 1.5, 2, 10)
    by_window = getattr(matrix4(), f"buildProjectionMatrixPerspective{hand}")(6, 4, 2, 10)
    parallel = getattr(matrix4(), f"buildProjectionMatrixOrtho{hand}")(6, 4, 2, 10)
    assert by_angle.equals(by_window)
    assert projected(by_angle, (3, 2, 2 * ahead)) == projected(parallel, (3, 2, 2 * ahead)) == (1, 1, 0)
    assert (
        projected(by_angle, (-15, 10, 10 * ahead)) == projected(parallel, (-3, 2, 10 * ahead)) == (-1, 1, 1)
    )


@pytest.mark.parametrize(("hand", "ahead"), [("LH", 1), ("RH", -1)])
def test_a_view_puts_the_target_straight_ahead(hand, ahead):
    view = getattr(matrix4(), f"buildCameraLookAtMatrix{hand}")((1, 2, 3), (6, 2, 3), (1, 1, 0))
    assert moved(view, (6, 2, 3)) == (0, 0, 5 * ahead)
    assert moved(view, (1, 4, 2)) == (ahead, 2, 0)


def test_a_projection_with_no_far_plane():
    lens = matrix4().buildProjectionMatrixPerspectiveFovInfinityLH(core.HALF_PI, 1, 2, 0.25)
    assert (projected(lens, (2, 2, 2)), projected(lens, (0, 0, 1e9))) == ((1, 1, 0), (0, 0, 0.75))


@pytest.mark.parametrize(
    ("arguments", "words"), [((0, 1, 1, 9), "fieldOfView"), ((1, 0, 1, 9), "aspect"), ((1, 1, 9, 9), "zFar")]
)
def test_an_impossible_projection_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        matrix4().buildProjectionMatrixPerspectiveFovLH(*arguments)


def test_shadows_land_on_a_plane_that_misses_the_origin():
    floor = core.plane3df((0, 2, 0), (0, 3, 0))
    assert projected(matrix4().buildShadowMatrix((0, 10, 0), floor), (1, 6, 0)) == (2, 2, 0)
    assert projected(matrix4().buildShadowMatrix((1, 1, 0), floor, 0), (0, 6, 0)) == (-4, 2, 0)


def test_device_coordinates():
    m = matrix4().buildNDCToDCMatrix((10, 20, 110, 70), 2)
    assert moved(m, (1, 1, 1)) == (109.125, 19.875, 2)


def test_texture_transforms():
    def mapped(m, u, v):
        return core.vector2df(moved(m, (u, v, 1))[:2])

    assert mapped(matrix4().setTextureScale(2, 3).setTextureTranslate(0.5, 0), 1, 1) == (2.5, 3)
    assert mapped(matrix4().setTextureTranslateTransposed(1, 2).getTransposed(), 1, 1) == (2, 3)
    assert mapped(matrix4().setTextureScaleCenter(2, 4), 1, 0.5) == (1.5, 0.5)
    assert mapped(matrix4().setTextureRotationCenter(core.HALF_PI), 1, 0.5) == (0.5, 1)
    m = matrix4().buildTextureTransform(
        7.109375, (9.296875, -2.015625), (2.890625, -5.875), (0.78125, -8.015625)
    )
    assert_close([m[i] for i in (0, 1, 4, 5, 8, 9)], (0.5294, -5.894, -0.5745, -5.432, 9.295, -62.04), 1e-3)
