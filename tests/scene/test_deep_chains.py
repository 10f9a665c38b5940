"""Work along a chain grows with its length, and not with the square of that."""

import random

import numpy as np
import pytest

from irrpy import scene, video
from tests.scene.props import Call, adopt, attach, python_calls, tick


class Link(scene.ISceneNode):
    def OnAnimate(self, timeMs):
        super().OnAnimate(timeMs)

    def OnRegisterSceneNode(self):
        super().OnRegisterSceneNode()


class Gate(scene.ISceneNode):
    """It lets none of its children be animated or drawn."""

    def OnAnimate(self, timeMs):
        pass

    def OnRegisterSceneNode(self):
        pass


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


def chain(smgr, length):
    nodes = [smgr.getRootSceneNode()]
    for at in range(length):
        nodes.append(adopt(Link, nodes[-1]) if at % 2 else smgr.addCubeSceneNode(1, nodes[-1]))
        nodes[-1].setPosition((1, 0, 0))
    return nodes[1:]


def hang_pairs(device, nodes):
    smgr, tip = device.getSceneManager(), nodes[-1]
    for _ in nodes:
        top = smgr.addEmptySceneNode()
        below = smgr.addEmptySceneNode(top)
        top.setParent(tip)
        tip = below


def hide_and_ask(device, nodes):
    for node in nodes:
        node.setVisible(False)
        assert not node.isTrulyVisible()
        node.setVisible(True)
        assert node.isTrulyVisible()


def find_each(device, nodes):
    assert all(device.getSceneManager().getSceneNodeFromUUID(node.getUUID()) is node for node in nodes)


def skip_every_other(device, nodes):
    for above, node in zip(nodes[::2], nodes[2::2], strict=False):
        node.setParent(above)


def spawn_in_a_frame(device, nodes):
    smgr = device.getSceneManager()
    for node in nodes:
        attach(node, Call(lambda node, time: smgr.addEmptySceneNode(node)))
    tick(device, 1)


def pass_a_gate(device, nodes):
    gate = adopt(Gate, device.getSceneManager().getRootSceneNode())
    adopt(Link, gate)
    nodes[0].setParent(nodes[0].getParent())  # It now comes after the gate.
    tick(device, 1)


def clone_and_remove(device, nodes):
    nodes[0].clone().remove()


@pytest.mark.parametrize(
    "work",
    [hang_pairs, hide_and_ask, find_each, skip_every_other, spawn_in_a_frame, pass_a_gate, clone_and_remove],
)
def test_four_times_the_depth_is_four_times_the_calls(device, smgr, work):
    def calls(length):
        smgr.clear()
        nodes = chain(smgr, length)
        tick(device, 0)
        return python_calls(lambda: work(device, nodes))

    calls(4)
    assert calls(240) < 4.4 * calls(60)


def test_reads_between_changes_are_those_after_a_whole_update(device, smgr):
    rng, nodes = random.Random(5), chain(smgr, 40)

    def reparent(node):
        lower = [each for each in nodes if nodes.index(each) < nodes.index(node)]
        node.setParent(rng.choice(lower[-3:]) if lower else smgr.getRootSceneNode())

    changes = [
        lambda node: node.setPosition((rng.random(), 1, 0)),
        lambda node: node.setRotation((0, 0, rng.uniform(0, 360))),
        lambda node: node.setScale((1, rng.uniform(0.9, 1.1), 1)),
        lambda node: smgr.setRotations([node], (rng.uniform(0, 360), 0, 0)),
        lambda node: node.setVisible(rng.random() < 0.9),
        lambda node: tick(device, rng.randrange(1000)),
        reparent,
    ]
    attach(nodes[3], smgr.createRotationAnimator((1, 2, 3)))
    for _ in range(300):
        rng.choice(changes)(rng.choice(nodes))
        node = above = rng.choice(nodes)
        expected, visible = node.getRelativeTransformation(), node.isVisible()
        while above := above.getParent():
            expected, visible = above.getRelativeTransformation() * expected, visible and above.isVisible()
        assert np.allclose(list(node.getAbsoluteTransformation()), list(expected))
        assert node.isTrulyVisible() == visible


def test_no_node_becomes_its_own_descendant(smgr):
    nodes = chain(smgr, 12)
    for at, top in enumerate(nodes):
        for below in nodes[at:]:
            with pytest.raises(ValueError, match="descendant"):
                top.setParent(below)


def test_a_chain_of_overrides_can_be_animated_by_hand(smgr):
    nodes, times = chain(smgr, 1500), []
    attach(nodes[-1], Call(lambda node, time: times.append(time)))
    nodes[0].OnAnimate(7)
    assert times == [7]


def test_a_chain_of_overrides_can_be_registered_by_hand(device, smgr):
    class Chooser(scene.ISceneNode):
        def OnRegisterSceneNode(self):
            self.getChildren()[0].OnRegisterSceneNode()

    top = chain(smgr, 1000)[0]
    top.setParent(adopt(Chooser, smgr.getRootSceneNode()))
    tick(device, 0)
    assert device.getVideoDriver().getPrimitiveCountDrawn() == 500 * 12
