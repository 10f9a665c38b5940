"""The list box, and with it what all views of rows share."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk
from tests.pictures import solid_texture

CHANGED, AGAIN = gui.EGET_LISTBOX_CHANGED, gui.EGET_LISTBOX_SELECTED_AGAIN


@pytest.fixture
def box(desk):
    desk.device.getTimer().stop()
    box = desk.gui.addListBox((10, 10, 150, 114))
    box.setItemHeight(20)
    box.addItems(["apple", "Banana", "blue berry", "blue bell", "cherry", *map(str, range(95))])
    return box


def at(box, index):
    return tuple(box.getItemRect(index).getCenter())


def news(desk):
    return [kind for kind, _ in desk.news_of(CHANGED, AGAIN, gui.EGET_SCROLL_BAR_CHANGED)]


def test_only_a_quick_second_click_selects_again(desk, box):
    desk.click(*at(box, 1))
    desk.wait(600)
    desk.double_click(*at(box, 1))
    desk.tap(irr.KEY_RETURN)
    assert (box.getSelected(), news(desk)) == (1, [CHANGED, CHANGED, AGAIN, AGAIN])


def test_a_click_that_is_called_off_selects_nothing(desk, box):
    desk.mouse(DOWN, *at(box, 1))
    desk.lose_focus()
    assert (box.getSelected(), news(desk)) == (-1, [])


def test_a_drag_beyond_the_rows_scrolls_on(desk, box):
    desk.mouse(DOWN, *at(box, 1))
    desk.mouse(MOVE, 50, 140)
    for _ in range(10):
        desk.wait(50)
    desk.mouse(UP, 50, 140)
    assert box.getSelected() == box.getItemAt(50, 105) > 15
    assert news(desk) == [CHANGED]


def test_the_keys_move_the_selection_and_keep_it_in_view(desk, box):
    desk.tap(irr.KEY_TAB)
    assert not desk.tap(irr.KEY_RETURN)
    steps = (irr.KEY_DOWN, 0), (irr.KEY_UP, 0), (irr.KEY_NEXT, 4), (irr.KEY_END, 99), (irr.KEY_PRIOR, 95)
    for key, index in *steps, (irr.KEY_HOME, 0):
        assert desk.tap(key)
        assert box.getSelected() == box.getItemAt(*at(box, index)) == index
    assert not desk.tap(irr.KEY_ESCAPE)
    assert news(desk) == [CHANGED] * 5


def test_typing_finds_an_item(desk, box):
    desk.tap(irr.KEY_TAB)
    for text, found in ("b", "Banana"), ("bb", "blue bell"), ("b", "Banana"), ("z", "Banana"), ("77", "77"):
        desk.wait(1500)
        desk.type(text)
        assert box.getListItem(box.getSelected()) == found
    desk.wait(1500)
    desk.type("blue")
    desk.tap(irr.KEY_SPACE, " ")
    desk.type("bel")
    assert box.getSelected() == 3
    assert AGAIN not in news(desk)


def test_the_wheel_and_the_bar_scroll_and_leave_the_focus_with_the_list(desk, box):
    assert desk.wheel(50, 50, -1)
    assert box.getItemAt(50, 20) == 3
    bar = box.getVerticalScrollBar().getAbsolutePosition()
    desk.click(bar.getCenter().X, bar.LowerRightCorner.Y - 3)
    assert (box.getItemAt(50, 20), desk.gui.getFocus(), box.getSelected(), news(desk)) == (4, box, -1, [])
    box.clear()
    assert not box.getVerticalScrollBar().isVisible()


def test_a_right_click_selects_and_goes_on(desk, box):
    assert not desk.mouse(irr.EMIE_RMOUSE_PRESSED_DOWN, *at(box, 2))
    assert (box.getSelected(), news(desk)) == (2, [CHANGED])


def test_the_selection_stays_with_its_item(desk, box):
    box.setSelected("cherry")
    box.insertItem(0, "first", 4)
    box.removeItem(1)
    box.swapItems(4, 50)
    assert (box.getSelected(), box.getListItem(50), box.getIcon(0)) == (50, "cherry", 4)
    box.removeItem(50)
    box.removeItem(box.getSelected())
    assert (box.getSelected(), box.getListItem(-1), box.getItemCount(), news(desk)) == (-1, None, 99, [])
    with pytest.raises(IndexError):
        box.setItem(99, "late")
    with pytest.raises(TypeError):
        box.addItems("one text")


def test_auto_scroll(box):
    box.setSelected(60)
    assert box.getItemAt(50, 105) == 60
    box.setAutoScrollEnabled(False)
    box.setSelected(0)
    assert box.getItemAt(50, 105) == 60
    box.scrollToItem(7)
    assert box.getItemAt(50, 20) == 7


def test_override_colours_and_icons_show(device):
    desk = Desk(device)
    box = desk.gui.addListBox((0, 0, 100, 60), drawBackground=True)
    bank = desk.gui.addEmptySpriteBank("icons")
    box.setSpriteBank(bank)
    box.addItem("MMMM", bank.addTextureAsSprite(solid_texture(device.getVideoDriver(), (255,) * 4, (8, 8))))
    box.setItemOverrideColor(0, 0xFFFF0000)
    box.setItemOverrideColor(0, gui.EGUI_LBC_ICON, 0xFF00FF00)
    picture = desk.picture()
    assert (picture == (0, 255, 0)).all(axis=2).sum() == 64
    assert (picture[..., 0] - picture[..., 1] > 128).sum() > 30
    box.clearItemOverrideColor(0, gui.EGUI_LBC_TEXT)
    assert [box.hasItemOverrideColor(0, part) for part in range(4)] == [False, True, True, True]
    picture = desk.picture()
    assert not (picture[..., 0] - picture[..., 1] > 128).any()
