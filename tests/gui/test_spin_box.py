import numpy as np
import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP

CHANGED = gui.EGET_SPINBOX_CHANGED
UPPER_ARROW, LOWER_ARROW = (104, 14), (104, 28)


@pytest.fixture
def spin(desk):
    spin = desk.gui.addSpinBox("5", (10, 10, 110, 32), id=1)
    desk.tap(irr.KEY_TAB)
    return spin


def changes(desk):
    return len(desk.news_of(CHANGED))


def test_keys_arrows_and_the_wheel_step(desk, spin):
    values = []
    for key in irr.KEY_UP, irr.KEY_PRIOR, irr.KEY_DOWN, irr.KEY_NEXT:
        assert desk.tap(key)
        values.append(spin.getValue())
    desk.click(*LOWER_ARROW)
    for _ in range(4):
        desk.wheel(30, 20, -0.5)
    assert (values, spin.getText(), changes(desk)) == ([6, 16, 15, 5], "2", 7)
    desk.gui.setFocus(None)
    assert not desk.wheel(30, 20, 1)
    assert spin.getValue() == 2


def test_a_held_arrow_repeats_while_the_pointer_is_on_it(desk, spin):
    desk.device.getTimer().stop()
    desk.mouse(DOWN, *UPPER_ARROW)
    for delay in 100, 400, 60:
        desk.wait(delay)
    assert spin.getValue() == 8
    desk.mouse(MOVE, 200, 200)
    desk.wait(60)
    desk.mouse(UP, *UPPER_ARROW)
    desk.wait(60)
    assert spin.getValue() == 8


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("2,5", "2.5"), (" -1e1", "-10"), ("999", "100"), ("-0", "0"), ("5.0", "5"), ("x", "5"), ("nan", "5")],
)
@pytest.mark.parametrize("by_enter", [True, False])
def test_typed_text_counts_on_enter_and_on_leaving(desk, spin, typed, shown, by_enter):
    spin.setRange(100, -100)
    desk.type(typed)
    assert changes(desk) == 0
    desk.tap(irr.KEY_RETURN) if by_enter else desk.click(300, 200)
    assert (spin.getText(), spin.getValue(), changes(desk)) == (shown, float(shown), shown != "5")
    assert not desk.news_of(gui.EGET_EDITBOX_CHANGED, gui.EGET_EDITBOX_ENTER)


def test_escape_reverts_and_passes(desk, spin):
    desk.click(30, 20)
    desk.type("7")
    assert spin.getValue() == 57
    assert desk.gui.getFocus() is spin
    assert not desk.tap(irr.KEY_ESCAPE)
    assert spin.getText() == "5"


def test_steps_leave_no_float_noise(desk, spin):
    spin.setValue(np.float32(0.1))
    assert spin.getText() == "0.1"
    spin.setValue(0.1 + 0.2)
    assert spin.getText() == "0.3"
    spin.setStepSize(0.1)
    for _ in range(3):
        desk.tap(irr.KEY_DOWN)
    assert (spin.getText(), spin.getValue()) == ("0", 0)


def test_places_and_limits(desk, spin):
    spin.setDecimalPlaces(2)
    spin.setRange(0, 1.238)
    assert (spin.getText(), spin.getValue(), spin.getMin(), spin.getMax()) == ("1.23", 1.23, 0, 1.238)
    desk.tap(irr.KEY_UP)
    assert changes(desk) == 0
    with pytest.raises(ValueError, match="val"):
        spin.setValue(float("nan"))


def test_a_handler_may_remove_it(desk, spin):
    desk.receiver.react = lambda event: event.GUIEvent.EventType == CHANGED and spin.remove()
    desk.mouse(DOWN, *UPPER_ARROW)
    desk.wait(500)
    assert changes(desk) == 1
    assert desk.root.getChildren() == []
