"""The road of an event: the GUI, the receiver, the camera."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk, Listener

W = irr.KEY_KEY_W


def test_an_event_passes_element_parent_receiver_and_camera_in_that_order(desk):
    parent = desk.probe((0, 0, 100, 100))
    listeners = [desk.probe(parent=parent), parent, desk.receiver, desk.camera()]
    desk.mouse(MOVE, 20, 20)
    for absorber in [*listeners, None]:
        order = []
        for each in listeners:
            each.react = lambda event, each=each, order=order, last=absorber: (
                order.append(each) or each is last
            )
        assert desk.mouse(MOVE, 21, 21) is (absorber is not None)
        assert order == (listeners[: listeners.index(absorber) + 1] if absorber else listeners)


def test_the_mouse_goes_to_the_hovered_element_and_keys_to_the_focused(desk):
    focused, hovered = desk.probe(), desk.probe((100, 10, 150, 60))
    desk.gui.setFocus(focused)
    desk.mouse(MOVE, 110, 20)
    desk.key(W, "down")
    assert (hovered.inputs, focused.inputs, desk.receiver.inputs) == ([MOVE], [(W, "down")], [])


def test_an_answer_of_none_passes_the_event_on(desk):
    camera = desk.camera()
    desk.receiver.react = lambda event: None
    assert desk.key(W, "down") is False
    assert camera.inputs == [(W, "down")]


def test_a_drag_from_the_scene_stays_there_over_an_element(desk):
    element, camera = desk.probe(), desk.camera()
    for step in (DOWN, 200, 200), (MOVE, 20, 20), (irr.EMIE_MOUSE_WHEEL, 20, 20), (UP, 20, 20):
        desk.mouse(*step)
    assert camera.inputs == desk.receiver.inputs == [DOWN, MOVE, irr.EMIE_MOUSE_WHEEL, UP]
    assert element.inputs == []
    assert desk.gui.getHovered() is element


def test_a_drag_from_an_element_stays_with_it_until_the_last_button_is_up(desk):
    element, other = desk.probe(), desk.probe((100, 10, 150, 60))
    element.react = lambda event: event.MouseInput.Event == DOWN
    steps = [DOWN, MOVE, irr.EMIE_RMOUSE_PRESSED_DOWN, UP, MOVE, irr.EMIE_RMOUSE_LEFT_UP]
    assert all(desk.mouse(kind, 110 if n else 20, 20) for n, kind in enumerate(steps))
    assert (element.inputs, other.inputs, desk.receiver.inputs) == (steps, [], [])
    desk.mouse(MOVE, 111, 20)
    assert other.inputs == [MOVE]


def test_a_label_swallows_no_click_and_takes_no_focus(desk):
    button = desk.gui.addButton((10, 10, 60, 40), id=7)
    label = desk.gui.addStaticText("over everything", (0, 0, 320, 240))
    assert desk.click(200, 200) == [False, False]
    assert (desk.receiver.inputs, desk.gui.getHovered(), desk.gui.getFocus()) == ([DOWN, UP], label, None)
    desk.click(20, 20)
    assert (desk.receiver.clicks(), desk.gui.getFocus()) == ([7], button)


@pytest.mark.parametrize("switch_off", ["setVisible", "setEnabled"])
def test_hidden_and_disabled_elements_take_no_input(desk, switch_off):
    element = desk.probe()
    getattr(element, switch_off)(False)
    desk.click(20, 20)
    assert (element.inputs, desk.receiver.inputs) == ([], [DOWN, UP])
    assert not desk.gui.setFocus(element)


def test_the_receiver_gets_all_gui_events_but_those_of_inner_parts(desk):
    parent, camera = desk.probe((0, 0, 200, 100)), desk.camera()
    parent.react = lambda event: event.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED
    desk.gui.addButton((10, 10, 60, 40), parent, 1)
    desk.gui.addButton((110, 10, 160, 40), parent, 2).setSubElement(True)
    desk.click(20, 20)
    desk.click(120, 20)
    assert (parent.clicks(), desk.receiver.clicks(), camera.news) == ([1, 2], [1], [])


def test_an_element_reports_through_its_parent(desk):
    outer = desk.probe(absorbs=False)
    middle = desk.gui.addStaticText("", (0, 0, 30, 30), parent=outer)
    event = irr.SEvent()
    event.EventType = irr.EET_GUI_EVENT
    event.GUIEvent.EventType, event.GUIEvent.Caller = (
        gui.EGET_CHECKBOX_CHANGED,
        desk.probe(parent=middle, id=4),
    )
    middle.OnEvent(event)
    assert outer.news == desk.receiver.news == [(gui.EGET_CHECKBOX_CHANGED, 4)]


def test_the_gui_can_have_a_receiver_and_events_of_its_own(desk):
    desk.gui.addButton((10, 10, 60, 40), id=3)
    desk.gui.setUserEventReceiver(listener := Listener())
    event = irr.SEvent()
    event.EventType = irr.EET_MOUSE_INPUT_EVENT
    answers = []
    for event.MouseInput.Event, event.MouseInput.X in (MOVE, 200), (DOWN, 20), (UP, 20):
        event.MouseInput.Y = 20
        answers.append(desk.gui.postEventFromUser(event))
    assert (answers, listener.clicks()) == ([False, True, True], [3])
    assert desk.receiver.inputs == desk.receiver.news == []


def test_an_event_handed_back_to_the_gui_does_not_reach_an_element_twice(desk):
    element = desk.probe(absorbs=False)
    desk.receiver.react = desk.gui.postEventFromUser
    desk.click(20, 20)
    assert element.inputs == [DOWN, UP]


def test_a_forwarded_event_moves_the_camera_once(make_device):
    positions = []
    for forward in False, True:
        device = make_device(irr.video.EDT_NULL, (320, 240))
        desk = Desk(device)
        camera = desk.smgr.addCameraSceneNodeMaya()
        if forward:
            desk.receiver.react = lambda event, camera=camera: camera.OnEvent(event) and False
        desk.smgr.drawAll()
        before = tuple(camera.getPosition())
        for step in (DOWN, 100, 100), (MOVE, 120, 110), (UP, 120, 110):
            desk.mouse(*step)
            desk.smgr.drawAll()
        positions.append(tuple(camera.getPosition()))
    assert positions[0] == positions[1] != before


def test_mouse_look_keeps_the_mouse_from_the_gui(desk):
    element = desk.probe()
    desk.mouse(MOVE, 20, 20)
    desk.smgr.addCameraSceneNodeFPS()
    desk.device.run()
    desk.click(20, 20)
    assert (element.inputs, desk.receiver.inputs, desk.gui.getHovered()) == ([MOVE], [DOWN, UP], None)


def test_a_handler_may_post_events(desk):
    element = desk.probe()
    element.react = lambda event: event.MouseInput.Event == DOWN and not desk.key(W, "down")
    desk.click(20, 20)
    desk.key(W, "up")
    assert element.inputs == [DOWN, (W, "down"), UP, (W, "up")]
    assert desk.receiver.inputs == [(W, "down"), (W, "up")]


def test_a_handler_may_drop_the_device(desk):
    button = desk.gui.addButton((10, 10, 60, 40), text="Quit")
    desk.frame()
    desk.receiver.react = lambda e: e.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED and desk.device.drop()
    desk.click(20, 20)
    assert desk.gui.getReferenceCount() == button.getReferenceCount() == 0


def test_what_is_no_event_or_no_receiver_is_refused(desk):
    with pytest.raises(TypeError, match="event must be an SEvent"):
        desk.gui.postEventFromUser("click")
    with pytest.raises(TypeError, match="OnEvent"):
        desk.gui.setUserEventReceiver(print)
    with pytest.raises(TypeError, match=r"write Listener\(\)"):
        desk.gui.setUserEventReceiver(Listener)


def test_events_are_independent_and_refuse_a_misspelt_field():
    first, second = irr.SEvent(), irr.SEvent()
    first.EventType = irr.EET_MOUSE_INPUT_EVENT
    first.MouseInput.ButtonStates = irr.EMBSM_LEFT | irr.EMBSM_MIDDLE
    mouse = first.MouseInput
    assert (mouse.isLeftPressed(), mouse.isRightPressed(), mouse.isMiddlePressed()) == (True, False, True)
    assert not second.MouseInput.isLeftPressed()
    assert "EMIE_MOUSE_MOVED" in repr(first)
    with pytest.raises(AttributeError):
        mouse.x = 3
