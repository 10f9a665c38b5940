"""Tool tips."""

import pytest

from tests.gui.inputs import DOWN, MOVE, Desk
from tests.pictures import bounds, drawn


@pytest.fixture
def desk(device):
    return Desk(device)


def tip(desk, wait=0):
    """The rectangle of what is drawn, for the elements here draw nothing."""
    desk.wait(wait)
    shown = drawn(desk.picture())
    return bounds(shown) if shown.any() else None


def test_a_tip_comes_after_a_rest_and_goes_with_a_press(desk):
    desk.probe().setToolTipText("Saves")
    desk.mouse(MOVE, 20, 20)
    assert tip(desk, 300) is None
    assert tip(desk, 500)[:2] == (20, 40)
    desk.mouse(DOWN, 20, 20)
    assert tip(desk, 5000) is None


def test_the_next_tip_comes_at_once_and_none_outlives_its_element(desk):
    desk.probe().setToolTipText("One")
    second = desk.probe((60, 10, 110, 60))
    second.setToolTipText("Two")
    desk.mouse(MOVE, 20, 20)
    assert tip(desk, 1000)
    desk.mouse(MOVE, 70, 20)
    assert tip(desk)[0] == 70
    second.remove()
    assert tip(desk) is None


def test_a_long_tip_wraps_and_stays_on_the_screen(desk):
    desk.probe((0, 0, 160, 120)).setToolTipText("a few words " * 6)
    desk.mouse(MOVE, 155, 115)
    left, top, right, bottom = tip(desk, 1000)
    assert 0 < left < right == 160
    assert top + 40 < bottom < 115
