"""The tree view and its nodes."""

import random

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk
from tests.pictures import BACKGROUND, frame, solid_texture


class Orchard:
    """A tree of a (a1 (deep), a2), b and c, and what it has reported."""

    def __init__(self, desk):
        desk.device.getTimer().stop()
        self.tree = desk.gui.addTreeView((0, 0, 150, 120), scrollBarHorizontal=True)
        self.root = self.tree.getRoot()
        self.a, self.b, self.c = self.root.addChildren(["a", "b", "c"])
        self.a1, self.a2 = self.a.addChildren(["a1", "a2"])
        self.deep = self.a1.addChildBack("deep")
        self.news = []
        desk.receiver.react = self.note

    def note(self, event):
        if event.EventType == irr.EET_GUI_EVENT and "TREEVIEW" in (kind := event.GUIEvent.EventType.name):
            self.news.append(f"{kind.split('_')[-1].lower()} {self.tree.getLastEventNode().getText()}")

    def at(self, node, part=0.5):
        left, top, _, bottom = self.tree.getNodeRect(node)
        return left + 5, int(top + (bottom - top) * part)

    def drop(self):
        return self.news[-1], self.tree.getDropTarget(), self.tree.getDropPlace()


@pytest.fixture
def o(desk):
    return Orchard(desk)


def rows(tree):
    nodes = [tree.getRoot()]
    while (node := nodes[-1].getNextVisible()) is not None:
        nodes.append(node)
    return nodes[1:]


def test_clicks_select_and_arrows_fold(desk, o):
    desk.click(*o.at(o.b))
    desk.click(8, o.at(o.a)[1])
    desk.double_click(*o.at(o.a1))
    desk.click(8, o.at(o.a)[1])
    expected = "select b, expand a, deselect b, select a1, expand a1, collapse a, deselect a1, select a"
    assert ", ".join(o.news) == expected


def test_the_keys_of_a_file_manager(desk, o):
    desk.tap(irr.KEY_TAB)
    for key, node, count in [
        (irr.KEY_DOWN, o.a, 3),
        (irr.KEY_RIGHT, o.a, 5),
        (irr.KEY_RIGHT, o.a1, 5),
        (irr.KEY_LEFT, o.a, 5),
        (irr.KEY_LEFT, o.a, 3),
        (irr.KEY_LEFT, o.a, 3),
        (irr.KEY_MULTIPLY, o.a, 6),
        (irr.KEY_RETURN, o.a, 3),
        (irr.KEY_END, o.c, 3),
    ]:
        assert desk.tap(key)
        assert (o.tree.getSelected(), len(rows(o.tree))) == (node, count)
    assert not desk.tap(irr.KEY_RETURN)
    desk.type("b")
    assert o.b.getSelected()


def test_a_drag_reports_its_place_and_moves_nothing(desk, o):
    o.tree.setDragAndDropEnabled(True)
    for part, place in (0.1, gui.EGDP_BEFORE), (0.5, gui.EGDP_INTO), (0.95, gui.EGDP_AFTER):
        desk.drag(o.at(o.c), o.at(o.a, part))
        assert o.drop() == ("drop c", o.a, place)
    desk.drag(o.at(o.b), (50, 110))
    assert o.drop() == ("drop b", o.root, gui.EGDP_INTO)
    o.a.setExpanded(True)
    desk.drag(o.at(o.a), o.at(o.a2))
    desk.drag(o.at(o.a), (300, 200))
    assert (len(o.news), o.root.getChildren(), o.tree.getSelected()) == (4, [o.a, o.b, o.c], None)
    desk.click(*o.at(o.b))
    desk.tap(irr.KEY_RIGHT, control=True)
    assert o.drop() == ("drop b", o.a, gui.EGDP_INTO)


def test_a_lingering_drag_opens_a_node_and_escape_calls_it_off(desk, o):
    o.tree.setDragAndDropEnabled(True)
    desk.mouse(DOWN, *o.at(o.c))
    desk.mouse(MOVE, *o.at(o.a))
    desk.wait(800)
    desk.tap(irr.KEY_ESCAPE)
    desk.mouse(UP, *o.at(o.a))
    assert o.news == ["expand a"]


def test_a_deleted_node_is_freed_with_all_below_it_unless_grabbed(desk, o):
    held = desk.smgr.addEmptySceneNode()
    o.a2.setData2(held)
    o.deep.setSelected(True)
    o.a1.grab()
    assert not o.b.deleteChild(o.a)
    assert o.root.deleteChild(o.a)
    assert (o.tree.getSelected(), o.a2.getReferenceCount(), held.getReferenceCount()) == (None, 0, 1)
    assert (o.a1.getParent(), o.a1.getChildren()) == (None, [o.deep])
    with pytest.raises(ValueError, match="not in this tree"):
        o.b.moveTo(o.a1)
    o.a1.drop()
    o.tree.remove()
    assert o.deep.getReferenceCount() == o.b.getReferenceCount() == 0


@pytest.mark.parametrize("removes_tree", [False, True])
def test_a_handler_may_take_everything_away(desk, o, removes_tree):
    def react(event):
        if event.GUIEvent.EventType == gui.EGET_TREEVIEW_NODE_DESELECT:
            o.tree.remove() if removes_tree else o.root.clearChildren()

    o.a.setSelected(True)
    desk.receiver.react = react
    desk.click(*o.at(o.b))
    desk.frame()
    assert o.b.getReferenceCount() == 0


def test_a_very_deep_tree(desk, o):
    node = o.c
    for _ in range(5000):
        node = node.addChildBack("link")
    o.tree.scrollToNode(node)
    desk.frame()
    assert (o.tree.getNodeAt(*o.at(node)), node.getLevel(), node.isVisible()) == (node, 5001, True)
    o.root.clearChildren()
    assert node.getReferenceCount() == 0


def test_rows_follow_random_changes(desk, o):
    chance, nodes = random.Random(5), [o.root]
    for _ in range(150):
        nodes = [each for each in nodes if each.getReferenceCount()]
        node, other = chance.choice(nodes), chance.choice(nodes)
        parent, roll = node.getParent(), chance.random()
        if parent is None or roll < 0.3:
            nodes += node.addChildren(["x"] * chance.choice((1, 3, 600)))[:4]
            node.setExpanded(True)
        elif roll < 0.5:
            nodes += node.addChildFront("y"), parent.insertChildBefore(node, "z")
        elif roll < 0.7:
            node.setExpanded(not node.getExpanded())
        elif roll < 0.8:
            parent.deleteChild(node) if roll < 0.76 else node.clearChildren()
        elif other.getLevel() <= node.getLevel() and other not in (node, o.root):
            node.moveTo(other, chance.randrange(3))
        else:
            parent.moveChildDown(node)
        shown = rows(o.tree)
        _, top, _, bottom = o.tree.getNodeRect(shown[0])
        row = chance.randrange(len(shown))
        assert top + row * (bottom - top) == o.tree.getNodeRect(shown[row]).UpperLeftCorner.Y
        assert shown[row].getLevel() == shown[row].getParent().getLevel() + 1
        o.tree.scrollToNode(shown[row])
        assert o.tree.getNodeAt(20, o.at(shown[row])[1]) is shown[row]


def test_images_and_lines_show(device):
    desk = Desk(device)
    o = Orchard(desk)
    texture = solid_texture(device.getVideoDriver(), (0, 255, 0, 255), (16, 8))
    o.tree.setImageList(desk.gui.createImageList(texture, (8, 8), False))
    o.b.setSelectedImageIndex(1)
    o.a.setImageIndex(0)
    o.a.setExpanded(True)
    assert (desk.picture() == (0, 255, 0)).all(axis=2).sum() == 64
    o.b.setSelected(True)
    assert ((lined := desk.picture()) == (0, 255, 0)).all(axis=2).sum() == 128
    o.tree.setLinesVisible(False)
    assert (desk.picture() != lined).any(axis=2).sum() > 20


def test_a_dimmed_row_is_faint_and_can_still_be_selected(device):
    o = Orchard(desk := Desk(device))
    texture = solid_texture(device.getVideoDriver(), (0, 255, 0, 255), (8, 8))
    o.tree.setImageList(images := desk.gui.createImageList(texture, (8, 8), True))
    images.drop()
    o.b.setImageIndex(0)
    plain = desk.picture()
    o.b.setDimmed(True)
    dimmed, (left, top, right, bottom) = desk.picture(), o.tree.getNodeRect(o.b)

    def ink(picture):
        return abs(picture[top:bottom, left:right].astype(int) - BACKGROUND).sum()

    assert o.b.isDimmed()
    assert [(each == (0, 255, 0)).all(axis=2).sum() for each in (plain, dimmed)] == [64, 0]
    assert 0 < ink(dimmed) < 0.6 * ink(plain)
    assert (dimmed[:top] == plain[:top]).all()
    desk.click(left + 2, top + 2)
    assert o.tree.getSelected() is o.b


def test_a_highlighted_row_looks_selected_and_is_not(device):
    o = Orchard(desk := Desk(device))
    plain = desk.picture()
    o.b.setSelected(True)
    selected = desk.picture()
    o.b.setSelected(False)
    o.b.setHighlighted(True)
    assert o.b.isHighlighted()
    assert o.tree.getSelected() is None
    assert (desk.picture() == selected).all()
    assert (selected != plain).any()


def test_the_images_of_all_rows_are_one_draw_call(device):
    guienv, driver = device.getGUIEnvironment(), device.getVideoDriver()
    tree = guienv.addTreeView((0, 0, 150, 120))
    images = guienv.createImageList(solid_texture(driver, (255, 0, 0, 255), (8, 8)), (8, 8), True)
    tree.setImageList(images)
    images.drop()
    for row in tree.getRoot().addChildren(list("abcde")):
        row.setImageIndex(0)
    assert (frame(device, guienv.drawAll) == (255, 0, 0)).all(axis=2).sum() == 5 * 64
    assert driver.getFrameStats().drawCalls <= 3


def test_a_node_knows_its_tree_and_its_siblings(desk):
    orchard = Orchard(desk)
    a, a1, a2 = orchard.a, orchard.a1, orchard.a2
    between = a.insertChildAfter(a1, "between", selectedImageIndex=3)
    assert (a.getChildCount(), a1.getNextSibling(), between.getNextSibling()) == (3, between, a2)
    assert (between.getOwner(), between.getSelectedImageIndex(), between.getData2()) == (
        orchard.tree,
        3,
        None,
    )
    assert (a.moveChildUp(between), a.moveChildUp(between)) == (True, False)
    assert (a.getFirstChild(), a2.getNextSibling()) == (between, None)
