"""The tree of elements, their rectangles and their lifetime."""

from dataclasses import dataclass

import pytest

import irrpy as irr
from irrpy import core, gui
from tests.pictures import bounds, drawn, frame


def relative(element):
    return tuple(element.getRelativePosition())


class Swatch(gui.IGUIElement):
    def __init__(self, guienv, parent, rect, rgb):
        super().__init__(gui.EGUIET_ELEMENT, guienv, parent or guienv.getRootGUIElement(), -1, rect)
        self.rgb = rgb

    def draw(self):
        driver = self.Environment.getVideoDriver()
        driver.draw2DRectangle(self.rgb, self.getAbsolutePosition(), self.getAbsoluteClippingRect())
        super().draw()


def test_reference_counts_follow_the_tree(desk):
    element = Swatch(desk.gui, None, (0, 0, 9, 9), (0, 0, 0))
    child = desk.gui.addButton((0, 0, 5, 5), element)
    assert (element.getReferenceCount(), child.getReferenceCount()) == (2, 1)
    desk.probe().addChild(element)
    assert element.getReferenceCount() == 2
    element.remove()
    assert (element.getReferenceCount(), element.getParent()) == (1, None)
    assert element.drop()
    element.remove()
    with pytest.raises(irr.DroppedError):
        child.getText()


def test_dropping_the_parents_reference_takes_the_element_out(desk):
    button = desk.gui.addButton((10, 10, 50, 50))
    desk.click(20, 20)
    button.drop()
    assert (desk.root.getChildren(), desk.gui.getFocus()) == ([], None)
    assert desk.click(20, 20) == [False, False]


def test_clear_and_the_devices_last_drop_free_everything(desk):
    first = desk.gui.addStaticText("one", (0, 0, 50, 20))
    desk.gui.clear()
    assert (first.getReferenceCount(), desk.root.getChildren()) == (0, [])
    parts = [desk.gui.addButton((0, 0, 50, 20), text="two"), desk.gui.getSkin(), desk.gui.getBuiltInFont()]
    parts += [desk.root, desk.gui, desk.gui.getVideoDriver(), desk.gui.getFileSystem()]
    desk.frame()
    desk.device.drop()
    assert [part.getReferenceCount() for part in parts] == [0] * 7


def test_a_failed_add_leaves_nothing_behind(desk):
    for arguments in {"text": 5}, {"id": "five"}, {"parent": "root"}, {"tooltiptext": b"tip"}:
        with pytest.raises(TypeError, match=next(iter(arguments))):
            desk.gui.addButton((0, 0, 9, 9), **arguments)
    with pytest.raises(ValueError, match="rectangle"):
        desk.gui.addStaticText("text", (0, 0, 9))
    assert desk.root.getChildren() == []


def test_a_loop_in_the_tree_is_refused(desk):
    parent = desk.probe()
    child = desk.probe(parent=parent)
    for above in child, parent, desk.root:
        with pytest.raises(ValueError, match="ancestors"):
            child.addChild(above)


def test_elements_are_found_by_id_and_by_point(desk):
    back, front = desk.probe((0, 0, 50, 50), id=1), desk.probe((20, 20, 70, 70), id=2)
    inner = desk.probe((0, 0, 10, 10), back, id=3)
    assert [desk.root.getElementFromId(n) for n in (2, 3)] == [front, None]
    assert desk.root.getElementFromId(3, True) is inner
    found = [desk.root.getElementFromPoint((n, n)) for n in (9, 10, 30, 70, 400)]
    assert found == [inner, back, front, desk.root, None]
    assert (desk.root.sendToBack(front), desk.root.bringToFront(inner)) == (True, False)
    assert desk.root.getElementFromPoint((30, 30)) is back
    assert (desk.root.isMyChild(inner), front.isMyChild(inner), inner.isMyChild(inner)) == (
        True,
        False,
        False,
    )


def test_an_element_keeps_what_it_is_told(desk):
    label = desk.gui.addStaticText("a", (0, 0, 9, 9), id=4)
    label.setID(5)
    label.setName("score")
    label.setToolTipText("Your score")
    assert (label.getID(), label.getName(), label.getToolTipText()) == (5, "score", "Your score")
    assert (label.getTypeName(), label.hasType(gui.EGUIET_STATIC_TEXT)) == ("staticText", True)


def test_only_a_sub_element_is_disabled_with_its_parent(desk):
    parent = desk.probe()
    child = desk.probe(parent=parent)
    parent.setEnabled(False)
    assert child.isEnabled()
    child.setSubElement(True)
    assert not child.isEnabled()


def test_absolute_and_clipping_rectangles_are_current_at_once(desk):
    parent = desk.probe((10, 20, 110, 120))
    child = desk.probe((80, -10, 400, 30), parent)
    parent.setRelativePosition(core.position2di(20, 30))
    assert relative(parent) == (20, 30, 120, 130)
    assert child.getAbsolutePosition() == core.recti(100, 20, 420, 60)
    assert child.getAbsoluteClippingRect() == core.recti(100, 30, 120, 60)
    child.setNotClipped(True)
    assert child.getAbsoluteClippingRect() == core.recti(100, 20, 320, 60)


@pytest.mark.parametrize(
    ("alignment", "grown"),
    [
        (gui.EGUIA_UPPERLEFT, (11, 21, 50, 70)),
        (gui.EGUIA_LOWERRIGHT, (112, 75, 151, 124)),
        (gui.EGUIA_CENTER, (61, 48, 100, 97)),
        (gui.EGUIA_SCALE, (22, 32, 100, 107)),
    ],
)
def test_edges_follow_the_parent_as_in_irrlicht_and_return_without_drift(desk, alignment, grown):
    parent = desk.probe((10, 20, 111, 121))
    child = desk.probe((11, 21, 50, 70), parent)
    child.setAlignment(*[alignment] * 4)
    parent.setRelativePosition((10, 20, 212, 175))
    assert relative(child) == grown
    for rect in (0, 0, 50, 50), (0, 0, 0, 0), (10, 20, 111, 121):
        parent.setRelativePosition(rect)
    assert relative(child) == (11, 21, 50, 70)


def test_size_limits_hold_while_stretching(desk):
    parent = desk.probe((0, 0, 101, 101))
    child = desk.probe((11, 21, 50, 70), parent)
    child.setAlignment(gui.EGUIA_UPPERLEFT, gui.EGUIA_LOWERRIGHT, gui.EGUIA_UPPERLEFT, gui.EGUIA_LOWERRIGHT)
    child.setMaxSize((60, 0))
    child.setMinSize((30, 30))
    parent.setRelativePosition((0, 0, 202, 155))
    assert relative(child) == (11, 21, 71, 124)
    parent.setRelativePosition(((0, 0), (50, 50)))
    assert relative(child) == (11, 21, 41, 51)


def test_a_proportional_position(desk):
    child = desk.probe(parent=desk.probe((0, 0, 101, 101)))
    child.setRelativePositionProportional(core.rectf(0.1, 0.25, 0.5, 0.999))
    assert relative(child) == (10, 25, 50, 100)


def test_the_root_follows_the_screen(desk):
    corner = desk.probe((300, 220, 320, 240))
    corner.setAlignment(*[gui.EGUIA_LOWERRIGHT] * 4)
    for size in (640, 0), (0, 0), (400, 300):
        desk.device.getVideoDriver().OnResize(size)
        desk.frame()
    assert (relative(desk.root), relative(corner)) == ((0, 0, 400, 300), (380, 280, 400, 300))


def test_subclasses_draw_in_tree_order_clipped_by_their_parents(device, guienv):
    red = Swatch(guienv, None, (10, 10, 60, 60), (255, 0, 0))
    Swatch(guienv, red, (30, 30, 200, 200), (0, 255, 0))
    Swatch(guienv, None, (50, 50, 70, 70), (0, 0, 255))
    Swatch(guienv, None, (0, 0, 160, 120), (9, 9, 9)).setVisible(False)
    picture = frame(device, guienv.drawAll)
    assert [tuple(picture[n, n]) for n in (20, 45, 55)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert bounds(drawn(picture)) == (10, 10, 70, 70)


def test_an_element_may_remove_itself_and_a_sibling_while_drawing(device, guienv):
    class Vanishing(Swatch):
        def draw(self):
            self.remove()
            sibling.remove()
            super().draw()

    vanishing = Vanishing(guienv, None, (0, 0, 10, 10), (255, 0, 0))
    sibling = Swatch(guienv, None, (100, 100, 110, 110), (255, 0, 0))
    Swatch(guienv, None, (20, 20, 30, 30), (255, 0, 0))
    vanishing.drop()
    assert bounds(drawn(frame(device, guienv.drawAll))) == (0, 0, 30, 30)
    assert vanishing.getReferenceCount() == 0


@dataclass
class Alike(gui.IGUIElement):
    """All in one parent are equal, and none can be hashed. Its fields are set before the base's."""

    owner: gui.IGUIElement

    def __post_init__(self):
        self.frames = 0
        super().__init__(gui.EGUIET_ELEMENT, self.owner.Environment, self.owner, -1, (0, 0, 20, 20))
        self.setTabStop(True)
        self.drop()

    def OnPostRender(self, timeMs):
        self.frames += 1


def test_elements_that_compare_equal_are_told_apart(desk):
    column = desk.gui.addColumn()
    first, second, third, fourth = (Alike(column) for _ in range(4))
    assert second.getNextElement() is third
    assert not first.isMyChild(second)
    column.sendToBack(third)
    assert relative(third)[1] < relative(first)[1] < relative(second)[1]
    fourth.remove()
    first.addChild(second)
    desk.frame()
    assert list(map(id, column.getChildren())) == [id(third), id(first)]
    assert [each.frames for each in (first, second, third, fourth)] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    "add",
    [
        lambda guienv: guienv.addMessageBox("Title", "Text", flags=gui.EMBF_OK | gui.EMBF_CANCEL),
        lambda guienv: guienv.addFileOpenDialog(),
        lambda guienv: guienv.addColorSelectDialog(),
        lambda guienv: guienv.addWindow(),
        lambda guienv: guienv.addComboBox(),
        lambda guienv: guienv.addSpinBox("1"),
        lambda guienv: guienv.addListBox(),
    ],
)
def test_an_element_outlives_the_removal_of_its_parts_and_frees_them(desk, add):
    element = add(desk.gui)
    parts = element.getChildren()
    for part in parts:
        part.remove()
        element.setRelativePosition((0, 0, 300, 200 + len(element.getChildren())))
        desk.gui.setFocus(element)
        desk.tap(irr.KEY_DOWN)
        desk.frame()
    element.remove()
    assert {part.getReferenceCount() for part in parts} == {0}


@pytest.mark.parametrize(
    "call",
    [
        lambda guienv, button, far: guienv.addButton((0, 0, far, 10)),
        lambda guienv, button, far: guienv.addWindow((-far // 2, 0, far // 2, 10), modal=True),
        lambda guienv, button, far: guienv.addImage(None, (0, far)),
        lambda guienv, button, far: button.setRelativePosition((-far, 0, 10 - far, 10)),
        lambda guienv, button, far: button.setRelativePosition((far - 20, 0)),
        lambda guienv, button, far: button.setRelativePositionProportional((0, 0, far, 1)),
        lambda guienv, button, far: button.move((0, -far - 10)),
        lambda guienv, button, far: button.setMinSize((far, 1)),
        lambda guienv, button, far: button.setMaxSize((1, far)),
        lambda guienv, button, far: guienv.getSkin().setSize(gui.EGDS_TEXT_DISTANCE_X, far),
        lambda guienv, button, far: guienv.getBuiltInFont().setKerningWidth(far),
        lambda guienv, button, far: guienv.getBuiltInFont().setKerningHeight(-far),
    ],
)
def test_too_many_pixels_raise_at_the_call_and_change_nothing(desk, tmp_path, call):
    button = desk.gui.addButton((10, 10, 60, 30), text="A")
    desk.gui.saveGUI(tmp_path / "before.yaml")
    with pytest.raises(ValueError, match="16,777,216"):
        call(desk.gui, button, 2**24 + 2)
    desk.frame()
    desk.gui.saveGUI(tmp_path / "after.yaml")
    assert (tmp_path / "after.yaml").read_text() == (tmp_path / "before.yaml").read_text()


def test_the_largest_rectangle_is_drawn_saved_and_loaded(desk, tmp_path):
    desk.gui.addWindow((0, -(2**24), 2**24, 0), text="Vast")
    desk.frame()
    desk.gui.saveGUI(tmp_path / "gui.yaml")
    assert relative(*desk.gui.loadGUI(tmp_path / "gui.yaml")) == (0, -(2**24), 2**24, 0)


def test_a_type_name_makes_another_of_the_kind(desk):
    for element in desk.gui.addTreeView(), desk.gui.addInOutFader(), desk.gui.addStaticText(""):
        assert type(desk.gui.addGUIElement(element.getTypeName())) is type(element)
