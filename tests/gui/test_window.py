"""Windows and modal screens."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk

CLOSED = gui.EGET_ELEMENT_CLOSED


def edges(element):
    return tuple(element.getAbsolutePosition())


def test_a_drag_moves_it_with_its_children_and_never_out_of_reach(desk):
    window = desk.gui.addWindow((20, 20, 220, 120), text="A")
    button = desk.gui.addButton((10, 30, 60, 50), window)
    desk.drag((100, 30), (130, 70))
    assert (edges(window), edges(button)) == ((50, 60, 250, 160), (60, 90, 110, 110))
    desk.drag((100, 70), (5000, 5000))
    left, top, _, _ = edges(window)
    assert (left < 280, top <= 220) == (True, True)
    desk.drag((left + 10, top + 10), (-5000, -5000))
    assert (edges(window)[1], edges(window)[2] > 60) == (0, True)
    window.setDraggable(False)
    before = edges(window)
    desk.drag((10, 10), (50, 50))
    assert edges(window) == before
    assert not desk.receiver.inputs


def test_a_dragged_window_stays_in_reach_when_its_parent_shrinks(desk):
    parent = desk.gui.addTab((0, 0, 320, 240))
    window = desk.gui.addWindow((0, 0, 100, 60), parent=parent)
    desk.drag((10, 10), (210, 180))
    parent.setRelativePosition((0, 0, 150, 100))
    assert edges(window)[0] < 100
    assert edges(window)[1] <= 80


def test_a_handler_may_refuse_the_close_button(desk):
    window = desk.gui.addWindow((20, 20, 220, 120), id=3)
    desk.receiver.react = lambda event: event.GUIEvent.EventType == CLOSED
    desk.click_on(window.getCloseButton())
    assert window.getParent() is desk.root
    desk.receiver.react = lambda event: False
    desk.tap(irr.KEY_F4, control=True)
    assert not window.getReferenceCount()
    assert desk.news_of(CLOSED, gui.EGET_BUTTON_CLICKED) == [(CLOSED, 3)] * 2


def test_a_press_or_the_focus_brings_it_to_the_front(desk):
    one, two = desk.gui.addWindow((0, 0, 150, 100)), desk.gui.addWindow((100, 50, 250, 150))
    first, second = (desk.gui.addButton((10, 30, 60, 50), window) for window in (one, two))
    desk.click_on(first)
    assert desk.root.getChildren() == [two, one]
    desk.tap(irr.KEY_TAB)
    assert desk.gui.getFocus() is first
    desk.gui.setFocus(second)
    assert desk.root.getChildren() == [one, two]


def test_moving_resizing_or_folding_it_leaves_the_focus_in_its_field(desk):
    window = desk.gui.addWindow((20, 20, 220, 120))
    window.setResizable()
    window.getMinimizeButton().setVisible(True)
    field = desk.gui.addEditBox("", (10, 30, 90, 50), True, window)
    desk.click_on(field)
    desk.drag((100, 30), (110, 40))
    desk.drag((225, 125), (235, 135))
    assert (edges(window), desk.news_of(gui.EGET_ELEMENT_FOCUS_LOST)) == ((30, 30, 240, 140), [])
    desk.click_on(window.getMinimizeButton())
    desk.drag((100, 40), (90, 30))
    assert (desk.gui.getFocus(), edges(window)[3] < 50) == (window, True)
    desk.click_on(window.getMinimizeButton())
    assert desk.gui.getFocus() is field
    desk.click(150, 100)
    assert desk.gui.getFocus() is window


@pytest.mark.parametrize("point", [(50, 10), (20, 80)], ids=["title", "ground"])
def test_a_click_back_to_the_front_returns_the_focus(desk, point):
    one, two = desk.gui.addWindow((0, 0, 150, 100)), desk.gui.addWindow((100, 50, 250, 150))
    field = desk.gui.addEditBox("", (10, 30, 90, 50), True, one)
    desk.click_on(field)
    desk.click_on(two)
    desk.click(*point)
    desk.type("x")
    assert field.getText() == "x"
    for lose in (lambda: two.addChild(field)), field.remove:
        desk.click(200, 140)
        lose()
        desk.click(*point)
        assert desk.gui.getFocus() is one


def test_the_keys_reach_and_close_a_window_that_has_only_labels(desk):
    desk.gui.setFocus(desk.gui.addButton((0, 0, 40, 20)))
    desk.gui.addWindow((50, 50, 200, 150)).setVisible(False)
    window = desk.gui.addWindow((50, 50, 200, 150))
    desk.gui.addStaticText("Please close me", (35, 35, 140, 50), True, False, window)
    desk.tap(irr.KEY_TAB, control=True)
    desk.tap(irr.KEY_F4, control=True)
    assert not window.getReferenceCount()


def test_edges_resize_it_within_its_limits(desk):
    window = desk.gui.addWindow((50, 50, 200, 150))
    desk.gui.addButton((0, 30, 150, 100), window)
    window.setResizable()
    window.setMinSize((100, 80))
    desk.mouse(MOVE, 51, 100)
    assert desk.device.getCursorControl().getActiveIcon() == gui.ECI_SIZEWE
    desk.drag((51, 100), (300, 130))
    assert edges(window) == (100, 50, 200, 150)
    desk.drag((195, 145), (225, 1000))
    assert edges(window) == (100, 50, 230, 240)


def test_it_maximizes_below_the_menu_bar_rolls_up_and_comes_back(desk):
    bar, window = desk.gui.addMenu(), desk.gui.addWindow((50, 50, 200, 150))
    child = desk.gui.addButton((10, 30, 60, 50), window)
    buttons = window.getMaximizeButton(), window.getMinimizeButton()
    for button in buttons:
        assert not button.isVisible()
        button.setVisible(True)
    desk.click_on(buttons[0])
    assert edges(window) == (0, edges(bar)[3], 320, 240)
    desk.click_on(buttons[1])
    assert edges(window)[:3] == (50, 50, 200)
    assert edges(window)[3] < 75
    desk.drag((60, 60), (70, 80))
    desk.gui.setFocus(child)
    assert edges(window) == (60, 70, 210, 170)


def test_with_no_rectangle_it_fits_its_content_in_the_middle(desk):
    window = desk.gui.addWindow(text="A")
    column = desk.gui.addColumn(parent=window)
    button = desk.gui.addButton(None, column, text="Quite a long caption")
    assert window.getClientRect().getSize() == column.getPreferredSize()
    assert abs(window.getAbsolutePosition().getCenter().X - 160) <= 1
    window.setRelativePosition((5, 5))
    button.setText("Quite a long caption, and more")
    assert window.getClientRect().getSize() == column.getPreferredSize()
    assert edges(window)[:2] == (5, 5)


def test_the_title_is_lit_while_the_focus_is_within(device):
    desk = Desk(device)
    window = desk.gui.addWindow((10, 10, 150, 100), text="Title")
    button = desk.gui.addButton((10, 30, 60, 50), window)
    dull = desk.picture()[12:28, 12:148]
    desk.gui.setFocus(button)
    assert (desk.picture()[12:28, 12:148] != dull).mean() > 0.8
    button.remove()
    assert (desk.picture()[12:28, 12:148] == dull).all()


def test_modal_screens_nest_swallow_input_and_give_the_focus_back(desk):
    outside = desk.gui.addButton((0, 0, 40, 20), id=1)
    desk.gui.setFocus(outside)
    first = desk.gui.addWindow((50, 50, 200, 150), True)
    second = desk.gui.addWindow((150, 100, 300, 200), True)
    assert desk.click(10, 10) + desk.click(60, 60) + [desk.tap(irr.KEY_KEY_W)] == [True] * 5
    assert (desk.gui.getFocus(), desk.receiver.inputs, desk.receiver.clicks()) == (second, [], [])
    second.remove()
    assert desk.gui.getFocus() is first
    first.setVisible(False)
    assert (first.getParent().isVisible(), desk.gui.getFocus()) == (False, outside)
    first.setVisible(True)
    last = desk.gui.addWindow((0, 0, 99, 99), True)
    first.remove()
    last.remove()
    assert (desk.root.getChildren(), desk.gui.getFocus()) == ([outside], outside)


def test_a_modal_screen_releases_what_is_held_outside(desk):
    desk.gui.addButton((0, 0, 40, 20), id=1)
    desk.key(irr.KEY_KEY_W, "down")
    desk.mouse(DOWN, 10, 10)
    desk.gui.addModalScreen()
    assert desk.receiver.inputs == [(irr.KEY_KEY_W, "down"), (irr.KEY_KEY_W, "up")]
    desk.mouse(UP, 10, 10)
    assert not desk.receiver.clicks()


def test_a_modal_screen_dims_and_flashes(device):
    desk = Desk(device)
    desk.gui.addButton((0, 0, 30, 20))
    bright = desk.picture()
    desk.gui.addWindow((60, 40, 140, 100), True)
    dim = desk.picture()
    assert dim[10, 10, :3].sum() < 0.8 * bright[10, 10, :3].sum()
    desk.click(5, 110)
    assert (desk.picture()[70, 58] != dim[70, 58]).any()
    for _ in range(6):
        desk.wait(100)
    assert (desk.picture() == dim).all()


def test_a_bad_argument_leaves_no_modal_screen(desk):
    with pytest.raises(TypeError):
        desk.gui.addWindow((0, 0, 9, 9), True, 5)
    with pytest.raises(ValueError, match="EMBF_OK"):
        desk.gui.addMessageBox("A", "B", flags=64)
    assert desk.root.getChildren() == []


@pytest.mark.parametrize("fold", [gui.IGUIWindow.getMinimizeButton, gui.IGUIWindow.getMaximizeButton])
def test_limits_and_alignment_set_while_it_is_folded_hold_once_it_is_restored(desk, fold):
    parent = desk.gui.addTab((0, 0, 300, 240))
    window = desk.gui.addWindow((20, 20, 140, 120), parent=parent)
    fold(window).setVisible(True)
    desk.click_on(fold(window))
    folded = edges(window)
    window.setMinSize((150, 60))
    window.setMaxSize((0, 80))
    window.setAlignment(*[gui.EGUIA_LOWERRIGHT] * 4)
    assert edges(window) == folded
    desk.click_on(fold(window))
    parent.setRelativePosition((0, 0, 310, 240))
    assert edges(window) == (30, 20, 180, 100)
