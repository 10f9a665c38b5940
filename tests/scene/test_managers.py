"""Several scenes on one device."""

import pytest

from tests.pictures import centre, drawn, frame
from tests.scene.props import GREEN, RED, Call, Painted, adopt, attach, colours, glowing_cube, quad
from tests.values import assert_close


@pytest.fixture
def other(smgr):
    other = smgr.createNewSceneManager()
    other.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
    yield other
    assert other.drop()


def test_scenes_share_the_driver_and_meshes_and_nothing_else(device, smgr, other, camera):
    assert (other.getVideoDriver(), other.getMeshCache()) == (smgr.getVideoDriver(), smgr.getMeshCache())
    glowing_cube(smgr, RED)
    glowing_cube(other, GREEN, position=(15, 0, 0))
    smgr.addLightSceneNode(color=(0, 0, 1), position=(0, 0, -20))
    assert GREEN not in colours(frame(device))
    assert colours(frame(device, lambda: [smgr.drawAll(), other.drawAll()])) > {GREEN}
    assert not drawn(frame(device, other.drawAll))[60, 80]
    other.getClock().freeze()
    device.getTimer().setTime(50)
    assert (smgr.getClock().getTime(), other.getClock().getTime()) == (50, 0)


def test_a_subtree_moves_to_another_scene_with_all_that_it_has(device, smgr, other, camera):
    top, times = glowing_cube(smgr, RED, position=(0, 0, 5), scale=(1, 2, 1)), []
    attach(top, smgr.createRotationAnimator((0, 0, 1)))
    own = attach(adopt(Painted, top, quad(GREEN)), smgr.createFlyStraightAnimator((0, 0, 0), (30, 0, 0), 200))
    attach(smgr.addLightSceneNode(own, color=(0, 0, 0)), Call(lambda node, time: times.append(time)))
    glowing_cube(smgr, GREEN, 30, parent=top).setVisible(False)
    before = frame(device, time=100)
    assert colours(before) > {RED, GREEN}

    other.getRootSceneNode().addChild(top)
    assert (own.getSceneManager(), top.getReferenceCount()) == (other, 1)
    assert not drawn(frame(device)).any()
    assert (frame(device, other.drawAll) == before).all()
    frame(device, other.drawAll, time=200)
    assert_close([top.getRotation().Z, own.getPosition().X, *times], [20, 30, 100, 100, 200])
    assert other.getVideoDriver().getDynamicLightCount() == 1


def test_a_node_joins_the_scene_of_its_parent(device, smgr, other):
    cube = smgr.addCubeSceneNode(parent=other.getRootSceneNode())
    assert cube.getSceneManager() is other
    assert centre(frame(device, other.drawAll)) == (0, 0, 0)


def test_an_animator_may_send_its_node_to_another_scene(device, smgr, other, camera):
    attach(glowing_cube(smgr, RED), Call(lambda node, time: node.setParent(other.getRootSceneNode())))
    assert not drawn(frame(device)).any()
    assert centre(frame(device, other.drawAll)) == RED


def test_a_node_outlives_the_scene_that_it_came_from(device, smgr, root, camera):
    first = smgr.createNewSceneManager()
    root.addChild(glowing_cube(first, RED))
    assert first.drop()
    assert centre(frame(device)) == RED


def test_bulk_calls_refuse_a_node_of_another_scene(smgr, other):
    nodes = [smgr.addEmptySceneNode(), other.addEmptySceneNode()]
    with pytest.raises(ValueError, match="another scene"):
        smgr.setPositions(nodes, (1, 2, 3))
    assert tuple(nodes[0].getPosition()) == (0, 0, 0)
