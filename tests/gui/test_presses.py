"""Whoever gets a press gets exactly one release."""

import contextlib

import pytest
from hypothesis import given, settings, strategies as st

import irrpy as irr
from irrpy import gui, video
from tests.gui.inputs import DOWN, MOVE, UP, Desk, Listener

W = irr.KEY_KEY_W
STROKE = [(W, "down"), (W, "up")]


def fail(event):
    if event.EventType != irr.EET_GUI_EVENT:
        raise KeyError("from a handler")


def test_a_key_comes_up_where_it_went_down_though_an_element_took_the_focus(desk):
    camera, element = desk.camera(), desk.probe()
    desk.key(W, "down")
    desk.gui.setFocus(element)
    desk.key(W, "repeat")
    desk.key(W, "up")
    assert camera.inputs == desk.receiver.inputs == [(W, "down"), (W, "repeat"), (W, "up")]
    assert element.inputs == []


def test_an_element_that_lost_the_focus_gets_its_release_and_nobody_the_repeats(desk):
    first, second = desk.probe(), desk.probe()
    desk.gui.setFocus(first)
    desk.key(W, "down")
    desk.gui.setFocus(second)
    desk.key(W, "repeat")
    desk.key(W, "up")
    assert (first.inputs, second.inputs, desk.receiver.inputs) == (STROKE, [], [])


def test_the_release_goes_to_the_camera_and_receiver_that_had_the_press(desk):
    old = desk.camera()
    desk.key(W, "down")
    new = desk.camera()
    desk.device.setEventReceiver(receiver := Listener())
    desk.key(W, "up")
    assert (old.inputs, desk.receiver.inputs, new.inputs, receiver.inputs) == (STROKE, STROKE, [], [])


def test_a_receiver_cannot_keep_a_release_from_the_camera(desk):
    camera = desk.camera()
    desk.receiver.react = lambda event: not event.KeyInput.PressedDown
    assert [desk.key(W, "down"), desk.key(W, "up")] == [False, True]
    assert camera.inputs == STROKE


def test_a_camera_that_missed_the_press_gets_no_release(desk):
    camera = desk.camera()
    desk.receiver.react = lambda event: event.KeyInput.PressedDown
    desk.key(W, "down")
    desk.key(W, "up")
    assert (desk.receiver.inputs, camera.inputs) == (STROKE, [])


def test_a_camera_removed_under_a_held_key_is_freed(desk):
    camera = desk.smgr.addCameraSceneNode()
    desk.key(W, "down")
    desk.smgr.addCameraSceneNode()
    camera.remove()
    assert camera.getReferenceCount() == 0
    desk.key(W, "up")
    assert desk.receiver.inputs == STROKE


@pytest.mark.parametrize("forwarded", [False, True])
@pytest.mark.parametrize("ending", ["window", "element"])
def test_the_walking_camera_stops(desk, ending, forwarded):
    camera = desk.smgr.addCameraSceneNodeFPS()
    if forwarded:  # and only the press, at that
        desk.receiver.react = lambda event: not event.KeyInput.PressedDown or camera.OnEvent(event) or True

    def position_at(time):
        desk.device.getTimer().setTime(time)
        desk.smgr.drawAll()
        return tuple(camera.getPosition())

    start = position_at(10)
    desk.key(irr.KEY_UP, "down")
    assert position_at(50) != start
    if ending == "window":
        desk.lose_focus()
    else:
        element = desk.probe()
        desk.receiver.react = lambda event: event.EventType != irr.EET_GUI_EVENT
        assert desk.gui.setFocus(element)
        desk.key(irr.KEY_UP, "up")
    assert position_at(60) == position_at(100)


def test_losing_the_window_releases_everything_once(desk):
    camera, element = desk.camera(), desk.probe()
    desk.key(W, "down")
    desk.mouse(DOWN, 20, 20)
    desk.lose_focus()
    assert (camera.inputs, element.inputs) == (STROKE, [DOWN, UP])
    desk.lose_focus()
    desk.key(W, "repeat")
    desk.key(W, "up")
    desk.mouse(MOVE, 200, 200)
    desk.mouse(UP, 20, 20)
    assert (camera.inputs, element.inputs) == ([*STROKE, MOVE], [DOWN, UP])


def test_a_key_works_again_when_its_real_release_never_came(desk):
    desk.key(W, "down")
    desk.lose_focus()
    desk.key(W, "down")
    desk.key(W, "up")
    assert desk.receiver.inputs == STROKE * 2


@pytest.mark.parametrize(
    "take_away", [lambda e: e.remove(), lambda e: e.setVisible(False), lambda e: e.getParent().remove()]
)
@pytest.mark.parametrize("in_handler", [False, True])
def test_an_element_taken_away_gets_its_release_and_the_scene_none_of_the_drag(desk, take_away, in_handler):
    element = desk.probe(parent=desk.probe((0, 0, 100, 100)))
    if in_handler:
        element.react = lambda event: event.MouseInput.Event == DOWN and not take_away(element)
    desk.mouse(DOWN, 20, 20)
    if not in_handler:
        take_away(element)
    assert element.inputs == [DOWN, UP]
    desk.mouse(MOVE, 200, 200)
    desk.mouse(UP, 200, 200)
    assert (element.inputs, desk.receiver.inputs) == ([DOWN, UP], [])


def test_an_exception_reaches_the_caller_and_costs_nobody_a_release(desk):
    element, camera = desk.probe(absorbs=False), desk.camera()
    desk.gui.setFocus(element)
    desk.key(W, "down")
    desk.mouse(DOWN, 20, 20)
    element.react = fail
    with pytest.raises(KeyError, match="from a handler"):
        desk.key(W, "up")
    with pytest.raises(KeyError, match="from a handler"):
        desk.lose_focus()
    assert element.inputs == camera.inputs == [(W, "down"), DOWN, (W, "up"), UP]
    assert element.getReferenceCount() == 1


def test_a_press_whose_handler_raised_is_still_released(desk):
    camera = desk.camera()
    desk.receiver.react = fail
    with pytest.raises(KeyError):
        desk.key(W, "down")
    desk.receiver.react = lambda event: False
    desk.key(W, "up")
    assert (desk.receiver.inputs, camera.inputs) == (STROKE, [])


def test_a_press_cut_short_by_a_focus_handler_has_no_release_either(desk):
    element = desk.probe()
    element.react = lambda event: event.GUIEvent.EventType == gui.EGET_ELEMENT_FOCUSED and 1 / 0
    with pytest.raises(ZeroDivisionError):
        desk.mouse(DOWN, 20, 20)
    desk.mouse(UP, 20, 20)
    assert element.inputs == desk.receiver.inputs == []


SWITCHES = {
    W: ((W, "down"), (W, "up")),
    irr.KEY_SPACE: ((irr.KEY_SPACE, "down"), (irr.KEY_SPACE, "up")),
    "left": (DOWN, UP),
    "right": (irr.EMIE_RMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_LEFT_UP),
}
CHANGES = ["remove", "hide", "disable", "focus", "adopt", "camera", "blur", "raise"]
STEPS = st.tuples(st.sampled_from([*SWITCHES, *SWITCHES, "move", "in handler", *CHANGES]), st.integers(0, 63))


@settings(max_examples=150)
@given(st.lists(STEPS, min_size=10, max_size=40))
def test_presses_and_releases_alternate_for_everyone_whatever_happens(steps):
    with irr.createDevice(video.EDT_NULL, (320, 240), headless=True) as device:
        desk = Desk(device)
        elements = [desk.probe((0, 0, 100, 50), absorbs=False), desk.probe((100, 0, 200, 50))]
        elements += [
            desk.probe((50, 0, 100, 50), parent, absorbs=n == 0) for n, parent in enumerate(elements)
        ]
        listeners, held, x = [*elements, desk.receiver, desk.camera()], set(), 0

        def change(what, n):
            element = elements[n % 4]
            if what == "raise":
                raise KeyError
            if what == "blur":
                desk.lose_focus()
            elif what == "camera":
                listeners.append(desk.camera())
            elif element.getReferenceCount():
                {
                    "remove": element.remove,
                    "hide": lambda: element.setVisible(not element.isVisible()),
                    "disable": lambda: element.setEnabled(not element.isEnabled()),
                    "focus": lambda: desk.gui.setFocus(element),
                    "adopt": lambda: desk.root.addChild(element),
                }[what]()

        def change_in_next_handler(listener, n):
            usual = listener.react

            def react(event):
                listener.react = usual
                change(CHANGES[n // 8], n)
                return usual(event)

            listener.react = react

        def toggle(switch):
            kind = SWITCHES[switch][switch in held]
            held.symmetric_difference_update({switch})
            desk.key(*kind) if isinstance(kind, tuple) else desk.mouse(kind, x, 20)

        for what, n in [*steps, *[("let go", switch) for switch in SWITCHES]]:
            with contextlib.suppress(KeyError):
                if what in SWITCHES or (what == "let go" and n in held):
                    toggle(n if what == "let go" else what)
                elif what == "move":
                    desk.mouse(MOVE, x := n * 4, 20)
                elif what == "in handler":
                    change_in_next_handler(listeners[n % 5], n)
                elif what in CHANGES:
                    change(what, n)
            for element in desk.gui.getFocus(), desk.gui.getHovered():
                assert element in (None, desk.root) or desk.root.isMyChild(element)

        for listener in listeners:
            for pair in SWITCHES.values():
                seen = [each for each in listener.inputs if each in pair]
                assert seen == list(pair) * (len(seen) // 2)
        kept = [element for element in elements if element.getReferenceCount()]
        assert all(element.getReferenceCount() == 1 and desk.root.isMyChild(element) for element in kept)
