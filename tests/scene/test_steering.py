"""The FPS and Maya cameras, under posted events."""

import pytest

import irrpy as irr
from irrpy import scene
from tests.gui.inputs import DOWN, MOVE, UP, Desk
from tests.pictures import frame
from tests.values import assert_close

LEFT = (DOWN, UP)
RIGHT = (irr.EMIE_RMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_LEFT_UP)
MIDDLE = (irr.EMIE_MMOUSE_PRESSED_DOWN, irr.EMIE_MMOUSE_LEFT_UP)


@pytest.fixture
def desk(device):
    return Desk(device)


@pytest.fixture
def maya(device, smgr):
    """At (70, 0, 0), facing the origin. A pixel across is a degree, a quarter unit in, or a unit aside."""
    camera = smgr.addCameraSceneNodeMaya(None, -160, 40, 160)
    camera.setTarget((0, 0, 0))
    frame(device)
    return camera


@pytest.fixture
def fps(device, smgr, desk):
    """At the origin, looking along +Z. A pixel across is a degree, and it moves a unit a millisecond."""
    camera = smgr.addCameraSceneNodeFPS(None, 160, 1)
    frame(device)
    desk.mouse(MOVE, 0, 0)
    return camera


def drag(desk, buttons, x, y):
    for press, _ in buttons:
        desk.mouse(press, 10, 10)
    desk.mouse(MOVE, 10 + x, 10 + y)
    for _, release in buttons:
        desk.mouse(release, 10 + x, 10 + y)
    desk.mouse(MOVE, 150, 110)
    frame(desk.device)


def wheel(notches):
    event = irr.SEvent()
    event.EventType, event.MouseInput.Event = irr.EET_MOUSE_INPUT_EVENT, irr.EMIE_MOUSE_WHEEL
    event.MouseInput.Wheel = notches
    return event


def heading(camera):
    return (camera.getTarget() - camera.getAbsolutePosition()).getHorizontalAngle()


@pytest.mark.parametrize(
    ("buttons", "by", "position", "target"),
    [
        ([], (90, 0), (70, 0, 0), (0, 0, 0)),
        ([LEFT], (90, 0), (0, 0, -70), (0, 0, 0)),
        ([LEFT], (0, 45), (35, 35 * 3**0.5, 0), (0, 0, 0)),
        ([RIGHT], (20, 30), (70, 40, -20), (0, 40, -20)),
        ([MIDDLE], (40, 0), (60, 0, 0), (0, 0, 0)),
        ([LEFT, RIGHT], (40, 0), (60, 0, 0), (0, 0, 0)),
        ([MIDDLE], (9000, 0), (0.1, 0, 0), (0, 0, 0)),
    ],
)
def test_maya_drags(desk, maya, buttons, by, position, target):
    drag(desk, buttons, *by)
    assert_close([maya.getPosition(), maya.getTarget()], [position, target])


def test_the_wheel_zooms_both_ways(device, maya):
    for notches, distance in ((5, 35), (-5, 70)):
        assert device.postEventFromUser(wheel(notches))
        frame(device)
        assert pytest.approx(distance, abs=0.2) == maya.getPosition().X


def test_an_event_that_the_receiver_passes_on_acts_once(device, desk, maya):
    desk.receiver.react = lambda event: maya.OnEvent(event) and False
    event = wheel(5)
    for distance in (35, 17.5):  # Posted again, it is a new event.
        device.postEventFromUser(event)
        assert maya.getAnimators()[0].getDistance() == pytest.approx(distance, abs=0.2)


class Counting:
    events = 0

    def OnEvent(self, event):
        self.events += 1
        return super().OnEvent(event)


class MixedIn(Counting, scene.ICameraSceneNode):
    pass


class Overriding(MixedIn):
    def OnEvent(self, event):
        self.events += 10
        return super().OnEvent(event)


@pytest.mark.parametrize(("kind", "events"), [(MixedIn, 1), (Overriding, 11)])
def test_a_programs_camera_also_gets_each_event_once(device, smgr, root, desk, kind, events):
    camera = kind(root, smgr)
    smgr.setActiveCamera(camera)
    desk.receiver.react = camera.OnEvent
    assert not device.postEventFromUser(wheel(1))
    assert camera.events == events


@pytest.mark.parametrize("interruption", ["focus", "input"])
def test_an_interrupted_drag_ends(device, desk, maya, interruption):
    desk.mouse(DOWN, 10, 10)
    if interruption == "focus":
        desk.lose_focus()
    else:
        maya.setInputReceiverEnabled(False)
        assert not desk.mouse(UP, 10, 10)
        maya.setInputReceiverEnabled(True)
    desk.mouse(MOVE, 100, 10)
    frame(device)
    assert_close(maya.getPosition(), (70, 0, 0))


def test_only_the_active_camera_is_steered(smgr, desk, maya):
    second = smgr.addCameraSceneNodeMaya()
    drag(desk, [RIGHT], 20, 0)
    assert (tuple(maya.getTarget()), second.getTarget().Z < 0) == ((0, 0, 0), True)


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        ([irr.KEY_UP], (0, 0, 1)),
        ([irr.KEY_DOWN], (0, 0, -1)),
        ([irr.KEY_LEFT], (-1, 0, 0)),
        ([irr.KEY_RIGHT, irr.KEY_UP], (1, 0, 1)),
        ([irr.KEY_UP, irr.KEY_DOWN], (0, 0, 0)),
    ],
)
def test_keys_move_the_fps_camera_while_they_are_held(device, desk, fps, keys, way):
    assert all(desk.key(key, "down") for key in keys)
    frame(device, time=10)
    assert all(desk.key(key, "up") for key in keys)
    frame(device, time=500)
    assert_close([fps.getPosition() / 10, heading(fps)], [way, (0, 0, 0)])


def test_the_mouse_turns_the_fps_camera_short_of_the_poles(device, desk, fps):
    desk.mouse(MOVE, 30, 15)
    frame(device)
    assert_close([heading(fps), fps.getRotation()], [(20, 30, 0)] * 2)
    desk.mouse(MOVE, 30, 900)
    frame(device)
    assert_close(heading(fps), (88, 30, 0))


def test_a_key_map_and_walking_on_the_level(device, smgr, desk):
    keys = [scene.SKeyMap(scene.EKA_MOVE_FORWARD, irr.KEY_KEY_W)]
    camera = smgr.addCameraSceneNodeFPS(keyMapArray=keys, noVerticalMovement=True)
    camera.setTarget((10, 10, 0))
    frame(device)
    assert (desk.key(irr.KEY_DOWN, "down"), desk.key(irr.KEY_KEY_W, "down")) == (False, True)
    frame(device, time=100)
    assert_close(camera.getPosition(), (50, 0, 0))
    assert camera.getAnimators()[0].getKeyMap() == keys


@pytest.mark.parametrize("thief", ["window", "element"])
def test_the_fps_camera_stops_when_the_focus_goes_with_a_key_down(device, desk, fps, thief):
    desk.key(irr.KEY_UP, "down")
    frame(device, time=10)
    if thief == "window":
        desk.lose_focus()
    else:
        desk.gui.setFocus(desk.probe())
        desk.key(irr.KEY_UP, "up")
    frame(device, time=500)
    assert_close(fps.getPosition(), (0, 0, 10))


def test_the_view_does_not_jump_when_mouse_look_comes_back(device, desk, fps):
    fps.setInputReceiverEnabled(False)
    frame(device)
    desk.mouse(MOVE, 300, 0)
    fps.setInputReceiverEnabled(True)
    frame(device)
    desk.mouse(MOVE, 300, 0)
    desk.mouse(MOVE, 305, 0)
    frame(device)
    assert_close(heading(fps), (0, 5, 0))


def test_a_timer_set_back_does_not_throw_the_fps_camera_backward(device, desk, fps):
    frame(device, time=9000)
    desk.key(irr.KEY_UP, "down")
    frame(device, time=0)
    frame(device, time=10)
    assert_close(fps.getPosition(), (0, 0, 10))
