"""Moving the focus with the Tab key."""

import irrpy as irr


def buttons(desk, ids, parent=None):
    return [desk.gui.addButton((0, 0, 20, 20), parent, id) for id in ids]


def walk(desk, count, **modifiers):
    return [desk.tap(irr.KEY_TAB, **modifiers) and desk.gui.getFocus().getID() for _ in range(count)]


def test_tab_goes_round_in_the_order_of_the_tree(desk):
    buttons(desk, [1])
    desk.gui.addStaticText("no stop")
    buttons(desk, [2, 3], desk.probe(absorbs=False))
    assert walk(desk, 4) == [1, 2, 3, 1]
    assert walk(desk, 3, shift=True) == [3, 2, 1]


def test_numbers_come_first_and_some_are_passed_by(desk):
    _, second, hidden, disabled, no_stop, last = buttons(desk, range(1, 7))
    last.setTabOrder(0)
    second.setTabOrder(5)
    hidden.setVisible(False)
    disabled.setEnabled(False)
    no_stop.setTabStop(False)
    assert walk(desk, 4) == [6, 2, 1, 6]
    assert (last.getNextElement(), last.getTabOrder(), hidden.getTabOrder()) == (second, 0, -1)


def test_tab_stays_in_a_group_and_ctrl_tab_leaves_it(desk):
    for ids in ([1, 2], [], [3, 4]):
        group = desk.probe(absorbs=False)
        group.setTabGroup(True)
        assert all(button.getTabGroup() is group for button in buttons(desk, ids, group))
    assert walk(desk, 3) == [1, 2, 1]
    assert walk(desk, 3, control=True) == [3, 1, 3]
    assert walk(desk, 2) == [4, 3]


def test_with_no_focus_tab_is_the_program_s_first(desk):
    (button,) = buttons(desk, [1])
    desk.receiver.react = lambda event: event.EventType == irr.EET_KEY_INPUT_EVENT
    desk.tap(irr.KEY_TAB)
    assert (desk.gui.getFocus(), len(desk.receiver.inputs)) == (None, 2)
    desk.gui.setFocus(button)
    desk.tap(irr.KEY_TAB)
    assert len(desk.receiver.inputs) == 2


def test_all_below_a_disabled_element_take_no_input(desk):
    panel = desk.probe()
    (button,) = buttons(desk, [1], panel)
    panel.setEnabled(False)
    desk.click_on(button)
    assert (desk.tap(irr.KEY_TAB), desk.gui.getFocus(), desk.receiver.clicks()) == (False, None, [])
