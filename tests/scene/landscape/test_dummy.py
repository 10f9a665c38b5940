"""Nodes that are placed by a matrix."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import core
from tests.pictures import bounds, drawn, frame
from tests.scene.props import attach, glowing_cube

SHEAR = core.matrix4([1, 0.25, 0, 0, 0.5, 2, 0, 0, 0, -0.75, -1, 0, 3, 4, 5, 1])


def test_children_follow_the_live_matrix_exactly_before_a_frame_and_after(null):
    top = null.addEmptySceneNode()
    top.setRotation((0, 90, 0))
    dummy = null.addDummyTransformationSceneNode(top)
    child, matrix = (
        null.addCubeSceneNode(2, dummy, position=(1, 2, 3)),
        dummy.getRelativeTransformationMatrix(),
    )
    selector = null.createTriangleSelector(child.getMesh(), child)
    null.drawAll()
    matrix[:] = SHEAR
    matrix.setTranslation((7, 8, 9))
    assert dummy.getRelativeTransformation() == core.matrix4(SHEAR).setTranslation((7, 8, 9))
    expected = top.getRelativeTransformation() * matrix * child.getRelativeTransformation()
    for _ in range(2):
        assert np.allclose(child.getAbsoluteTransformation(), expected, rtol=0, atol=1e-14)
        corners = np.array([list(each) for each in selector.getTriangles()]).reshape(-1, 3)
        assert corners.max(axis=0) == pytest.approx(tuple(child.getTransformedBoundingBox().MaxEdge))
        null.drawAll()
    dummy.remove()
    with pytest.raises(irr.DroppedError):
        matrix.makeIdentity()
    heirs = [null.addCubeSceneNode(position=(1, 1, 1)) for _ in range(2)]  # They take the freed rows.
    assert all(heir.getAbsolutePosition() == core.vector3df(1, 1, 1) for heir in heirs)


def test_shear_shows(device, smgr, camera_2d):
    dummy = smgr.addDummyTransformationSceneNode()
    glowing_cube(smgr, size=20, parent=dummy, position=(0, 0, 20))
    dummy.getRelativeTransformationMatrix()[4] = 2
    mask = drawn(frame(device))
    assert bounds(mask) == (51, 50, 109, 70)
    assert mask.sum() == 400


def test_setters_and_animators_do_not_move_it(device, smgr):
    dummy = smgr.addDummyTransformationSceneNode()
    dummy.getRelativeTransformationMatrix()[:] = SHEAR
    dummy.setPosition((9, 9, 9))
    attach(dummy, smgr.createFlyCircleAnimator())
    frame(device, time=300)
    assert dummy.getAbsoluteTransformation() == SHEAR
    assert dummy.getPosition() == core.vector3df(3, 4, 5)


def test_a_matrix_whose_last_cell_is_not_1_is_divided_by_it(null):
    dummy = null.addDummyTransformationSceneNode()
    dummy.getRelativeTransformationMatrix()[:] = np.array(SHEAR).ravel() * 4
    assert dummy.getAbsoluteTransformation() == SHEAR


def test_the_matrix_goes_along_to_a_clone_and_to_another_scene(null):
    dummy, other = null.addDummyTransformationSceneNode(), null.createNewSceneManager()
    dummy.getRelativeTransformationMatrix()[:] = SHEAR
    twin = dummy.clone()
    twin.setParent(other.getRootSceneNode())
    dummy.getRelativeTransformationMatrix().makeIdentity()
    assert twin.getAbsoluteTransformation() == SHEAR
    assert dummy.getAbsoluteTransformation().isIdentity()


def test_a_matrix_that_is_no_number_does_no_lasting_harm(null):
    dummy = null.addDummyTransformationSceneNode()
    child = null.addCubeSceneNode(parent=dummy)
    dummy.getRelativeTransformationMatrix()[:] = [float("inf"), float("nan"), 0, 0] * 4
    null.drawAll()
    dummy.getRelativeTransformationMatrix()[:] = SHEAR
    assert child.getAbsoluteTransformation() == SHEAR
