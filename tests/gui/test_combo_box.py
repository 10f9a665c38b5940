"""The combo box."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk


def combo_in(desk, rect=(10, 10, 120, 30)):
    box = desk.gui.addComboBox(rect)
    box.addItems(["Red", "Green", "Blue", "Black", "White", "Grey", "Pink"])
    return box


@pytest.fixture
def box(desk):
    return combo_in(desk)


def popup(box):
    return box.getChildren()[0]


def at(box, index):
    return tuple(popup(box).getItemRect(index).getCenter())


def changes(desk):
    assert not desk.news_of(gui.EGET_LISTBOX_CHANGED, gui.EGET_SCROLL_BAR_CHANGED)
    return len(desk.news_of(gui.EGET_COMBO_BOX_CHANGED))


def test_a_click_opens_and_another_chooses_above_all_else(desk, box):
    desk.gui.addButton((0, 30, 200, 200))
    desk.click_on(box)
    desk.click(*at(box, 2))
    assert (box.getText(), changes(desk), popup(box).isVisible()) == ("Blue", 1, False)
    assert desk.gui.getFocus() is box
    assert not desk.receiver.clicks()


def test_one_press_may_go_on_to_an_item(desk, box):
    desk.mouse(DOWN, 50, 20)
    desk.mouse(MOVE, *at(box, 3))
    desk.mouse(UP, *at(box, 3))
    assert (box.getSelected(), changes(desk), popup(box).isVisible()) == (3, 1, False)


@pytest.mark.parametrize(
    "close",
    [
        lambda desk, box: desk.click_on(box),
        lambda desk, box: desk.click(300, 200),
        lambda desk, box: desk.tap(irr.KEY_ESCAPE),
        lambda desk, box: desk.lose_focus(),
        lambda desk, box: box.setEnabled(False),
    ],
)
def test_closing_chooses_nothing(desk, box, close):
    desk.click_on(box)
    desk.mouse(MOVE, *at(box, 2))
    close(desk, box)
    assert (box.getSelected(), changes(desk), popup(box).isVisible()) == (0, 0, False)


def test_the_list_flips_up_at_the_foot_of_the_screen(desk):
    box = combo_in(desk, (10, 210, 120, 230))
    box.setSelected(6)
    desk.click_on(box)
    assert popup(box).getAbsolutePosition().LowerRightCorner.Y == 210
    assert popup(box).getItemAt(50, 203) == 6


def test_the_keys(desk, box):
    desk.tap(irr.KEY_TAB)
    desk.tap(irr.KEY_DOWN)
    desk.type("w")
    assert (box.getText(), changes(desk)) == ("White", 2)
    assert not desk.tap(irr.KEY_RETURN)
    assert not desk.tap(irr.KEY_ESCAPE)
    desk.wait(1500)
    desk.tap(irr.KEY_SPACE, " ")
    desk.tap(irr.KEY_END)
    assert box.getText() == "White"
    assert desk.tap(irr.KEY_RETURN)
    assert (box.getText(), changes(desk), popup(box).isVisible()) == ("Pink", 3, False)


def test_the_wheel_turns_it_only_with_the_focus(desk, box):
    desk.wheel(50, 20, -1)
    desk.tap(irr.KEY_TAB)
    desk.wheel(50, 20, -1)
    assert box.getSelected() == 1


def test_items_carry_any_data(box):
    index = box.addItem("Mine", {"a": 1})
    box.setSelected(index)
    box.removeItem(0)
    assert box.getIndexForItemData({"a": 1}) == box.getSelected() == 6
    assert (box.getItemData(6), box.getIndexForItemData("none"), box.getItem(-1)) == ({"a": 1}, -1, None)


def test_a_handler_may_remove_it(desk, box):
    desk.click_on(box)
    point = at(box, 1)
    desk.receiver.react = lambda event: changes(desk) and box.remove()
    desk.click(*point)
    desk.frame()
    assert box.getReferenceCount() == 0


def test_the_open_list_shows_and_goes(device):
    desk = Desk(device)
    box = combo_in(desk)
    closed = desk.picture()
    desk.click_on(box)
    assert (desk.picture() != closed).any(axis=2)[32:90, 12:118].all()
    desk.tap(irr.KEY_ESCAPE)
    assert (desk.picture() == closed)[32:].all()
