"""Parents, children, visibility, look-ups and the deletion queue."""

import pytest

from irrpy import scene
from tests.pictures import centre, drawn, frame
from tests.scene.props import RED, Call, attach, glowing_cube, stats, tick


def test_children_keep_the_order_they_were_added_in(smgr, root):
    a, b, c = (smgr.addEmptySceneNode() for _ in range(3))
    root.addChild(a)
    assert root.getChildren() == [b, c, a]
    root.getChildren().clear()
    c.setParent(b)
    assert (root.getChildren(), b.getChildren(), c.getParent(), root.getParent()) == ([b, a], [c], b, None)


def test_remove_child_says_whether_it_was_one(smgr, root):
    parent = smgr.addEmptySceneNode()
    child = smgr.addEmptySceneNode(parent)
    assert [root.removeChild(child), parent.removeChild(child), parent.removeChild(child)] == [
        False,
        True,
        False,
    ]


def test_the_graph_refuses_cycles(smgr, root):
    top = smgr.addEmptySceneNode()
    bottom = smgr.addEmptySceneNode(smgr.addEmptySceneNode(top))
    for parent, child in ((top, top), (bottom, top), (bottom, root)):
        with pytest.raises(ValueError, match="cannot become a child"):
            parent.addChild(child)
    assert (top.getParent(), top.getReferenceCount(), bottom.getChildren()) == (root, 1, [])


def test_a_hidden_node_hides_and_stills_its_descendants(device, smgr, camera):
    parent, times = smgr.addEmptySceneNode(), []
    cube = attach(glowing_cube(smgr, RED, parent=parent), Call(lambda node, time: times.append(time)))
    flier = attach(smgr.addEmptySceneNode(parent), smgr.createFlyStraightAnimator((0, 0, 0), (10, 0, 0), 100))
    parent.setVisible(False)
    assert not drawn(frame(device, time=10)).any()
    assert (cube.isVisible(), cube.isTrulyVisible(), flier.getPosition().X) == (True, False, 0)
    parent.setVisible(True)
    assert centre(frame(device, time=50)) == RED
    assert (times, flier.getPosition().X) == ([50], 5)


def test_a_node_outside_the_graph_is_not_drawn(device, smgr, root, camera):
    cube = glowing_cube(smgr, RED)
    cube.grab()
    cube.setParent(None)
    assert not drawn(frame(device)).any()
    root.addChild(cube)
    assert centre(frame(device)) == RED


def test_look_ups_go_depth_first(smgr, root):
    branch = smgr.addEmptySceneNode(id=1)
    deep, late = smgr.addCubeSceneNode(parent=branch, id=7), smgr.addCubeSceneNode(id=7)
    deep.setName("twin")
    late.setName("twin")
    assert smgr.getSceneNodeFromId(7) is smgr.getSceneNodeFromName("twin") is deep
    assert smgr.getSceneNodeFromId(7, late) is smgr.getSceneNodeFromType(scene.ESNT_CUBE, late) is late
    assert smgr.getSceneNodesFromType(scene.ESNT_ANY) == [root, branch, deep, late]
    found = [None]
    assert smgr.getSceneNodesFromType(scene.ESNT_CUBE, found, branch) is found
    assert found == [None, deep]
    assert smgr.getSceneNodeFromId(8) is smgr.getSceneNodeFromName("Twin") is None
    assert smgr.getSceneNodeFromType(scene.ESNT_LIGHT) is None
    deep.setID(8)
    assert (smgr.getSceneNodeFromId(7), repr(deep)) == (late, "<CubeSceneNode 'twin' id=8>")


def test_a_chain_ten_thousand_deep(device, smgr, root, camera):
    top = link = smgr.addEmptySceneNode()
    for _ in range(10_000):
        link = smgr.addEmptySceneNode(link)
        link.setPosition((1, 0, 0))
    times = []
    leaf = attach(glowing_cube(smgr, RED, parent=link, id=5), Call(lambda node, time: times.append(time)))
    top.setPosition((-10_000, 0, 0))
    assert tuple(leaf.getAbsolutePosition()) == (0, 0, 0)
    assert centre(frame(device, time=3)) == RED
    root.OnAnimate(4)
    assert (times, smgr.getSceneNodeFromId(5), leaf.isTrulyVisible()) == ([3, 4], leaf, True)

    other = smgr.createNewSceneManager()
    other.getRootSceneNode().addChild(top)
    assert (leaf.getSceneManager(), tuple(leaf.getAbsolutePosition())) == (other, (0, 0, 0))
    top.remove()
    assert leaf.getReferenceCount() == 0
    other.drop()


def test_the_deletion_queue_holds_a_node_until_the_frame(device, smgr, camera):
    parent = glowing_cube(smgr)
    child = glowing_cube(smgr, parent=parent)
    for node in (parent, parent, child):
        smgr.addToDeletionQueue(node)
    assert (parent.getReferenceCount(), child.getParent()) == (3, parent)
    assert stats(device).instances == 0
    assert parent.getReferenceCount() == child.getReferenceCount() == 0


def test_a_node_queued_during_a_frame_is_gone_at_its_end(device, smgr):
    node = attach(smgr.addEmptySceneNode(), Call(lambda node, time: smgr.addToDeletionQueue(node)))
    tick(device, 0)
    assert node.getReferenceCount() == 0


def test_clear_leaves_a_usable_scene(device, smgr, root, camera):
    queued = glowing_cube(smgr)
    smgr.addToDeletionQueue(queued)
    smgr.clear()
    assert (root.getChildren(), smgr.getActiveCamera()) == ([], None)
    assert queued.getReferenceCount() == camera.getReferenceCount() == 0
    smgr.addCameraSceneNode()
    glowing_cube(smgr, RED, position=(0, 0, 30))
    assert centre(frame(device)) == RED


@pytest.mark.parametrize(
    ("edit", "ran", "left"),
    [
        (lambda nodes: nodes["b"].remove(), "abcd", "acd"),
        (lambda nodes: nodes["a"].remove(), "abcd", "bcd"),
        (lambda nodes: nodes["c"].remove(), "abd", "abd"),
        (lambda nodes: nodes["b"].setParent(nodes["d"]), "abcd", "abcd"),
        (lambda nodes: nodes["c"].setParent(nodes["a"]), "abcd", "abcd"),
        (lambda nodes: nodes["a"].setParent(nodes["d"]), "abcd", "abcd"),
        (lambda nodes: nodes["c"].setVisible(False), "abd", "abd"),
        (lambda nodes: nodes["a"].getParent().removeAll(), "ab", ""),
    ],
)
def test_an_animator_may_edit_the_graph(device, smgr, camera, edit, ran, left):
    family, nodes, log = smgr.addEmptySceneNode(), {}, []
    for name in "abcd":
        nodes[name] = glowing_cube(smgr, parent=family)
        attach(nodes[name], Call(lambda node, time, name=name: log.append(name)))
    attach(nodes["b"], Call(lambda node, time: edit(nodes)))
    assert stats(device).instances == len(left)
    assert "".join(log) == ran


def test_a_node_added_by_an_animator_is_drawn_in_that_frame(device, smgr, camera):
    # So many that the store has to grow in the middle of the frame.
    attach(smgr.addEmptySceneNode(), Call(lambda node, time: [glowing_cube(smgr, RED) for _ in range(300)]))
    assert stats(device).instances == 300


def test_the_graph_s_version_follows_its_shape_and_nothing_else(smgr):
    one, other = smgr.addEmptySceneNode(), smgr.addEmptySceneNode()
    for change in (smgr.addCubeSceneNode, lambda: one.setParent(other), one.clone, one.remove, smgr.clear):
        before = smgr.getGraphVersion()
        smgr.getRootSceneNode().getChildren()[-1].setPosition((1, 2, 3))
        smgr.drawAll()
        assert smgr.getGraphVersion() == before
        change()
        assert smgr.getGraphVersion() > before
