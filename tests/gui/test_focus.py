"""Keyboard focus, hover, and the GUI events that tell of them."""

import gc
import weakref

import pytest

from irrpy import gui, video
from tests.gui.inputs import DOWN, MOVE, UP

LOST, FOCUSED = gui.EGET_ELEMENT_FOCUS_LOST, gui.EGET_ELEMENT_FOCUSED
HOVERED, LEFT = gui.EGET_ELEMENT_HOVERED, gui.EGET_ELEMENT_LEFT


@pytest.fixture
def pair(desk):
    return desk.probe(id=1), desk.probe((100, 10, 150, 60), id=2)


def test_moving_the_focus_tells_both_elements_and_the_receiver(desk, pair):
    first, second = pair
    assert [desk.gui.setFocus(each) for each in (first, first, second)] == [True, False, True]
    assert (desk.gui.hasFocus(first), desk.gui.hasFocus(second)) == (False, True)
    assert [desk.gui.removeFocus(first), desk.gui.removeFocus(second)] == [False, True]
    assert desk.receiver.news == [(FOCUSED, 1), (LOST, 1), (FOCUSED, 2), (LOST, 2)]
    assert first.news == [(FOCUSED, 1), (LOST, 1)]


@pytest.mark.parametrize("refused", [LOST, FOCUSED])
def test_absorbing_the_news_keeps_the_focus_where_it_is(desk, pair, refused):
    desk.gui.setFocus(pair[0])
    desk.receiver.react = lambda event: event.GUIEvent.EventType == refused
    assert not desk.gui.setFocus(pair[1])
    assert desk.gui.getFocus() is pair[0]


def test_a_handler_may_send_the_focus_elsewhere(desk, pair):
    third = desk.probe()
    desk.gui.setFocus(pair[0])
    pair[0].react = lambda event: desk.gui.setFocus(third) and False
    assert not desk.gui.setFocus(pair[1])
    assert (desk.gui.getFocus(), pair[1].news) == (third, [])


def test_a_click_takes_the_focus_to_an_element_and_away_again(desk, pair):
    desk.gui.addStaticText("on the first", (0, 0, 50, 50), parent=pair[0])
    desk.click(20, 20)
    assert desk.gui.getFocus() is pair[0]
    desk.click(300, 200)
    assert desk.gui.getFocus() is None


def test_hover_follows_the_pointer(desk, pair):
    seen = [desk.gui.getHovered()]
    for x in 20, 21, 110, 300, -5:
        desk.mouse(MOVE, x, 20)
        seen.append(desk.gui.getHovered())
    assert seen == [None, pair[0], pair[0], pair[1], desk.root, None]
    assert desk.receiver.news == [(HOVERED, 1), (LEFT, 1), (HOVERED, 2), (LEFT, 2)]


def test_hover_follows_an_element_that_moves_under_a_still_pointer(desk, pair):
    desk.mouse(MOVE, 200, 20)
    pair[1].move((80, 0))
    desk.frame()
    assert desk.gui.getHovered() is pair[1]


@pytest.mark.parametrize("held", [False, True])
def test_a_removed_element_is_freed_at_once_though_hovered_and_focused(desk, held):
    element = desk.probe(id=1)
    desk.mouse(DOWN, 20, 20)
    if not held:
        desk.mouse(UP, 20, 20)
    assert desk.gui.getFocus() is desk.gui.getHovered() is element
    element.remove()
    assert (element.getReferenceCount(), desk.gui.getFocus(), desk.gui.getHovered()) == (0, None, None)
    assert desk.receiver.news[-2:] == [(LOST, 1), (LEFT, 1)]
    element = weakref.ref(element)
    gc.collect()
    assert element() is None


def test_hiding_a_parent_takes_the_focus_from_its_child(desk, pair):
    desk.gui.setFocus(desk.probe(parent=pair[0]))
    pair[0].setVisible(False)
    assert desk.gui.getFocus() is None


def test_a_new_parent_leaves_the_focus_alone(desk, pair):
    desk.gui.setFocus(pair[0])
    pair[1].addChild(pair[0])
    assert (desk.gui.getFocus(), pair[0].news) == (pair[0], [(FOCUSED, 1)])


def test_an_element_of_another_device_is_refused(desk, make_device):
    stranger = make_device(video.EDT_NULL).getGUIEnvironment().addButton((0, 0, 9, 9))
    for call in (
        desk.gui.setFocus,
        desk.root.addChild,
        lambda parent: desk.gui.addButton((0, 0, 9, 9), parent),
    ):
        with pytest.raises(ValueError, match="another GUI environment"):
            call(stranger)
