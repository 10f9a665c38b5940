"""The scroll bar."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk


@pytest.fixture
def bar(desk):
    """Arrows and thumb are 20 long, and the thumb travels 100."""
    desk.device.getTimer().stop()
    return desk.gui.addScrollBar(True, (0, 0, 160, 20), id=3)


def changes(desk):
    return len(desk.news_of(gui.EGET_SCROLL_BAR_CHANGED))


def test_the_range_holds_the_position_and_setters_report_nothing(desk, bar):
    bar.setPos(500)
    assert bar.getPos() == 100
    bar.setMax(-5)
    assert (bar.getMin(), bar.getPos(), bar.getMax()) == (-5, -5, -5)
    bar.setMin(7)
    bar.setSmallStep(0)
    assert (bar.getPos(), bar.getMax(), bar.getSmallStep(), bar.getLargeStep()) == (7, 7, 10, 50)
    desk.drag((30, 10), (90, 10))
    assert changes(desk) == 0


def test_a_held_arrow_repeats_while_the_pointer_is_on_it(desk, bar):
    desk.mouse(DOWN, 150, 10)
    desk.wait(100)
    assert bar.getPos() == 10
    desk.wait(300)
    desk.wait(50)
    desk.mouse(MOVE, 150, 90)
    desk.wait(50)
    assert bar.getPos() == 30
    desk.mouse(MOVE, 150, 10)
    desk.wait(50)
    desk.lose_focus()
    desk.wait(500)
    assert (bar.getPos(), changes(desk)) == (40, 4)


def test_a_held_track_pages_until_the_thumb_is_under_the_pointer(desk, bar):
    bar.setLargeStep(20)
    desk.mouse(DOWN, 90, 10)
    for _ in range(6):
        desk.wait(400)
    assert bar.getPos() == 60


def test_the_thumb_follows_a_drag_without_a_jump(desk):
    bar = desk.gui.addScrollBar(False, (0, 0, 20, 160))
    bar.setMax(1000)
    bar.setPos(3)
    desk.mouse(DOWN, 10, 37)
    desk.mouse(MOVE, 15, 37)
    assert bar.getPos() == 3
    desk.mouse(MOVE, 200, 87)
    assert bar.getPos() == 503
    desk.mouse(UP, 200, 87)
    desk.mouse(MOVE, 10, 30)
    assert (bar.getPos(), changes(desk)) == (503, 1)


def test_keys_and_the_wheel(desk, bar):
    desk.tap(irr.KEY_TAB)
    for key, pos in (irr.KEY_END, 100), (irr.KEY_LEFT, 90), (irr.KEY_PRIOR, 40), (irr.KEY_HOME, 0):
        assert desk.tap(key)
        assert bar.getPos() == pos
    assert not desk.tap(irr.KEY_RETURN)
    bar.setSmallStep(1)
    for _ in range(8):
        desk.wheel(80, 10, 0.25)
    assert bar.getPos() == 2
    upright = desk.gui.addScrollBar(False, (0, 50, 20, 200))
    desk.wheel(10, 100, -1)
    assert upright.getPos() == 10


def test_a_handler_may_remove_it_while_it_repeats(desk, bar):
    desk.mouse(DOWN, 150, 10)
    desk.receiver.react = lambda event: bar.remove()
    desk.wait(400)
    desk.wait(400)
    assert (bar.getReferenceCount(), changes(desk)) == (0, 2)


def test_the_thumb_shows_where_the_position_is(device):
    desk = Desk(device)
    bar = desk.gui.addScrollBar(True, (0, 0, 160, 20))
    before = desk.picture()
    bar.setPos(100)
    changed = (desk.picture() != before).any(axis=2)
    assert changed[:20, 20:40].sum() == changed[:20, 120:140].sum() == changed.sum() // 2 > 100


def test_a_page_size_widens_the_thumb_and_passes_the_wheel_on(desk):
    view = desk.probe((0, 0, 300, 40))
    bar = desk.gui.addScrollBar(True, (0, 0, 300, 20), view)
    bar.setPageSize(300)
    desk.click(150, 10)  # On the thumb, which has three quarters of the track.
    desk.wheel(150, 10, -1)
    assert (bar.getPageSize(), bar.getPos()) == (300, 0)
    assert irr.EMIE_MOUSE_WHEEL in view.inputs
    bar.setPageSize(0)
    desk.click(150, 10)
    assert bar.getPos() == bar.getLargeStep()
