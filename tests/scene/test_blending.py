"""Transparent nodes come after solid ones, from far to near."""

import itertools

import numpy as np
import pytest

from tests.pictures import centre, frame
from tests.scene.props import BLUE, GREEN, RED, Painted, adopt, quad, show

KINDS = {"stock": show, "own": lambda smgr, buffer: adopt(Painted, smgr.getRootSceneNode(), buffer)}


@pytest.mark.parametrize("batching", [True, False])
@pytest.mark.parametrize("kinds", list(itertools.product(KINDS, repeat=2)), ids="-".join)
def test_the_order_is_that_of_the_bounds_in_the_world(device, smgr, camera, kinds, batching):
    # The red square is in front, though its node's origin is the farther one.
    layers = [(kinds[0], RED, 128, -30, 20), (kinds[1], GREEN, 128, 20, -20), ("stock", BLUE, 255, 0, 5)]
    smgr.setBatchingEnabled(batching)
    for order in (layers, layers[::-1]):
        nodes = [KINDS[kind](smgr, quad(rgb, alpha, at=(0, 0, z))) for kind, rgb, alpha, z, _ in order]
        smgr.setPositions(nodes, [(0, 0, origin) for *_, origin in order])
        np.testing.assert_allclose(centre(frame(device)), (128, 64, 63), atol=1)
        for node in nodes:
            node.remove()


def test_the_order_follows_the_camera(device, smgr, camera):
    for rgb, z in ((RED, 0), (GREEN, 5)):
        show(smgr, quad(rgb, 200), position=(0, 0, z)).getMaterial(0).BackfaceCulling = False
    assert np.argmax(centre(frame(device))) == 0
    camera.setPosition((0, 0, 40))
    assert np.argmax(centre(frame(device))) == 1


def test_a_programs_node_comes_between_the_members_of_a_batch(device, smgr, driver, root, camera):
    for z in (0, 10):
        show(smgr, quad(RED, 128), position=(0, 0, z))
    adopt(Painted, root, quad(GREEN, 128, at=(0, 0, 5)))
    np.testing.assert_allclose(centre(frame(device))[:2], (162, 67), atol=2)
    assert driver.getFrameStats().drawCalls == 3


def test_the_buffers_of_one_mesh_go_to_their_own_passes(device, smgr, camera):
    show(smgr, quad(RED, 128), quad(BLUE, at=(0, 0, 9)))
    show(smgr, quad(GREEN, at=(0, 0, 4)))
    np.testing.assert_allclose(centre(frame(device)), (128, 127, 0), atol=1)
