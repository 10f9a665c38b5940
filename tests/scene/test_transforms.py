"""Relative and absolute transformations, one node at a time and in bulk."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from irrpy import core
from tests.pictures import centre, frame
from tests.scene.props import RED, glowing_cube, tick
from tests.values import assert_close, compose, rotations, scales, vectors


def test_an_absolute_position_is_right_before_any_frame(smgr):
    parent, child = smgr.addEmptySceneNode(), smgr.addCubeSceneNode(position=(1, 0, 0))
    parent.setPosition((10, 0, 0))
    child.setParent(parent)
    assert tuple(child.getAbsolutePosition()) == (11, 0, 0)


def test_absolute_values_follow_every_change_between_frames(device, smgr):
    top = smgr.addEmptySceneNode()
    middle = smgr.addEmptySceneNode(top)
    leaf = smgr.addCubeSceneNode(2, middle, position=(1, 0, 0))
    leaf.grab()
    for change, expected in (
        (lambda: top.setPosition((0, 5, 0)), (1, 5, 0)),
        (lambda: middle.setScale((3, 3, 3)), (3, 5, 0)),
        (lambda: top.setRotation((0, 90, 0)), (0, 5, -3)),
        (lambda: top.remove(), (1, 0, 0)),
    ):
        change()
        assert tuple(leaf.getAbsolutePosition()) == expected
        tick(device, 0)
        assert tuple(leaf.getAbsolutePosition()) == expected
    assert leaf.getTransformedBoundingBox() == core.aabbox3df(0, -1, -1, 2, 1, 1)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(vectors, rotations, scales), min_size=1, max_size=4), st.booleans())
def test_a_chain_of_nodes_is_a_product_of_matrices(device, smgr, places, children_first):
    smgr.clear()
    nodes = [smgr.addEmptySceneNode() for _ in places][:: -1 if children_first else 1]
    parent, product = smgr.getRootSceneNode(), core.matrix4()
    for node, (position, rotation, scale) in zip(nodes, places, strict=True):
        node.setParent(parent)
        node.setPosition(position)
        node.setRotation(rotation)
        node.setScale(scale)
        parent, product = node, product * compose(position, rotation, scale)
        assert_close(node.getRelativeTransformation(), compose(position, rotation, scale))
    assert_close(parent.getAbsoluteTransformation(), product)
    tick(device, 0)
    assert_close(parent.getAbsoluteTransformation(), product)


@pytest.mark.parametrize("form", [tuple, list, np.array, lambda xyz: core.vector3df(*xyz)])
@pytest.mark.parametrize("part", ["Position", "Rotation", "Scale"])
def test_a_getter_gives_a_copy_of_exactly_what_was_set(smgr, form, part):
    node = smgr.addEmptySceneNode()
    getattr(node, f"set{part}")(form((0.1, -720.5, 1e12)))
    getattr(node, f"get{part}")().X = 9
    assert tuple(getattr(node, f"get{part}")()) == (0.1, -720.5, 1e12)


@pytest.mark.parametrize("part", ["Position", "Rotation", "Scale"])
def test_bulk_calls_agree_with_single_ones(smgr, part):
    nodes = [smgr.addEmptySceneNode() for _ in range(400)][::-2]
    values = np.random.default_rng(0).uniform(-9, 9, (200, 3))
    setter, getter = getattr(smgr, f"set{part}s"), getattr(smgr, f"get{part}s")
    setter(nodes, values)
    getter(nodes)[:] = 0
    assert (
        [list(getattr(node, f"get{part}")()) for node in nodes] == values.tolist() == getter(nodes).tolist()
    )
    setter(nodes, core.vector3df(1, 2, 3))
    setter(nodes[:2], [core.vector3df(4, 5, 6), (7, 8, 9)])
    setter([], [])
    assert getter(nodes[:3]).tolist() == [[4, 5, 6], [7, 8, 9], [1, 2, 3]]
    assert getter([]).shape == (0, 3)


def test_bulk_transformations_are_those_of_each_node(smgr):
    parent = smgr.addCubeSceneNode(position=(1, 2, 3), rotation=(10, 20, 30), scale=(1, 2, -3))
    nodes = [smgr.addCubeSceneNode(parent=parent, position=(4, 5, 6), rotation=(70, 0, 5)), parent]
    matrices = smgr.getAbsoluteTransformations(nodes)
    assert matrices.shape == (2, 4, 4)
    assert np.allclose(matrices.reshape(2, 16), [list(node.getAbsoluteTransformation()) for node in nodes])
    assert smgr.getAbsoluteTransformations([]).shape == (0, 4, 4)


def test_a_bulk_move_reaches_children_and_the_picture(device, smgr, camera):
    parent = smgr.addEmptySceneNode()
    cube = glowing_cube(smgr, RED, parent=parent, position=(500, 0, 0))
    assert centre(frame(device)) != RED
    smgr.setPositions([parent], [(-500, 1, 0)])
    assert tuple(cube.getAbsolutePosition()) == (0, 1, 0)
    assert smgr.getAbsolutePositions([cube, parent]).tolist() == [[0, 1, 0], [-500, 1, 0]]
    assert centre(frame(device)) == RED
