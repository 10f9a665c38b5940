"""A device off screen: its events, pointer, log and helpers."""

import logging
import time

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, gui, video
from tests.pictures import drawn, frame


class Recorder(irr.IEventReceiver):
    def __init__(self, answer=False):
        self.events, self.answer = [], answer

    def OnEvent(self, event):
        self.events.append(event)
        return self.answer

    def messages(self):
        return [
            (e.LogEvent.Text, e.LogEvent.Level) for e in self.events if e.EventType == irr.EET_LOG_TEXT_EVENT
        ]


@pytest.fixture
def null(make_device):
    return make_device(video.EDT_NULL, (200, 100), receiver=Recorder())


def mouse(x, y, kind=irr.EMIE_MOUSE_MOVED):
    return irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=irr.SEvent.SMouseInput(kind, x, y))


def window(kind):
    return irr.SEvent(irr.EET_WINDOW_EVENT, WindowEvent=irr.SEvent.SWindowEvent(kind))


def test_a_receiver_hears_nothing_until_run(null):
    receiver = null.getEventReceiver()
    assert receiver.events == []
    assert null.run()
    assert [event.WindowEvent for event in receiver.events] == [
        irr.SEvent.SWindowEvent(irr.EWE_CREATED, 200, 100)
    ]


def test_off_screen_the_usual_loop_draws(null):
    null.minimizeWindow()
    null.setFullscreen(True)
    assert (null.isWindowActive(), null.isWindowFocused()) == (True, True)
    assert (null.isWindowMinimized(), null.isFullscreen()) == (False, False)
    assert null.getVideoModeList().getVideoModeCount() == 0


def test_closing_ends_the_loop_for_good(null):
    null.closeDevice()
    assert [null.run(), null.run()] == [False, False]


@pytest.mark.parametrize("refuse", [True, False])
def test_a_posted_request_to_close_can_be_refused(null, refuse):
    null.setEventReceiver(Recorder(refuse))
    assert null.postEventFromUser(window(irr.EWE_CLOSE_REQUESTED)) == refuse
    assert null.run() == refuse


def test_a_receiver_may_drop_the_device(null):
    null.getEventReceiver().OnEvent = lambda event: null.drop()
    null.setWindowSize((50, 50))
    assert not null.run()


def test_an_offscreen_picture_can_be_resized(device):
    receiver = Recorder()
    device.run()
    device.setEventReceiver(receiver)
    device.setWindowSize((90, 30))
    assert tuple(device.getVideoDriver().getScreenSize()) == (90, 30)
    assert frame(device).shape == (30, 90, 3)
    assert [event.WindowEvent for event in receiver.events] == [
        irr.SEvent.SWindowEvent(irr.EWE_RESIZED, 90, 30)
    ]
    with pytest.raises(ValueError, match="size"):
        device.setWindowSize((90, 0))


def test_a_window_that_shrinks_to_nothing_and_grows_again_draws_as_before(device, driver, smgr):
    smgr.addCubeSceneNode(10).setMaterialFlag(video.EMF_LIGHTING, False)
    camera = smgr.addCameraSceneNode(None, (8, 8, -20), (0, 0, 0))
    before, aspect = frame(device), camera.getAspectRatio()
    for size in ((640, 0), (0, 0), (160, 120)):
        driver.OnResize(size)
        assert np.array_equal(frame(device), before)
        assert camera.getAspectRatio() == aspect
    assert drawn(before).any()


def test_input_goes_to_the_chosen_scene_manager(null):
    first = null.getSceneManager()
    second = first.createNewSceneManager()
    cameras = first.addCameraSceneNodeMaya(), second.addCameraSceneNodeMaya()

    def moved_by_the_wheel():
        turn = mouse(50, 50, irr.EMIE_MOUSE_WHEEL)
        turn.MouseInput.Wheel = 1
        places = []
        for _ in range(2):
            first.drawAll()
            second.drawAll()
            places.append([tuple(camera.getPosition()) for camera in cameras])
            null.postEventFromUser(turn)
        return [before != after for before, after in zip(*places, strict=True)]

    null.setInputReceivingSceneManager(second)
    assert (moved_by_the_wheel(), second.getReferenceCount()) == ([False, True], 2)
    null.setInputReceivingSceneManager(None)
    assert (moved_by_the_wheel(), second.getReferenceCount()) == ([True, False], 1)


def test_the_cursor_follows_posted_events_and_stays_in_the_window(null):
    cursor = null.getCursorControl()
    null.postEventFromUser(mouse(50, 75))
    assert (cursor.getPosition(), tuple(cursor.getRelativePosition())) == (
        core.position2di(50, 75),
        (0.25, 0.75),
    )
    null.postEventFromUser(mouse(900, -5))
    assert tuple(cursor.getPosition()) == (200, 0)


@pytest.mark.parametrize(
    "place", [(100, 25), (0.5, 0.25), [(100, 25)], [core.position2di(100, 25)], [core.position2df(0.5, 0.25)]]
)
def test_ints_place_the_cursor_in_pixels_and_floats_in_fractions(null, place):
    null.getCursorControl().setPosition(*place)
    assert tuple(null.getCursorControl().getPosition()) == (100, 25)


def test_pixels_given_as_floats_are_refused(null):
    with pytest.raises(ValueError, match="as ints"):
        null.getCursorControl().setPosition(200 / 2, 100 / 2)


def test_the_cursor_is_measured_in_its_reference_rect(null):
    cursor = null.getCursorControl()
    cursor.setReferenceRect((100, 20, 200, 60))
    cursor.setPosition(0.5, 0.5)
    assert (tuple(cursor.getPosition()), tuple(cursor.getRelativePosition())) == ((50, 20), (0.5, 0.5))
    cursor.setReferenceRect()
    assert tuple(cursor.getPosition()) == (150, 40)


def test_the_cursor_remembers_its_look(null):
    cursor = null.getCursorControl()
    assert (cursor.isVisible(), cursor.getActiveIcon()) == (True, gui.ECI_NORMAL)
    cursor.setVisible(False)
    cursor.setActiveIcon(gui.ECI_HAND)
    assert (cursor.isVisible(), cursor.getActiveIcon()) == (False, gui.ECI_HAND)


def test_a_logged_message_reaches_the_receiver_and_then_logging(null, caplog):
    caplog.set_level(logging.DEBUG, "irrpy")
    logger = null.getLogger()
    logger.log("plain")
    logger.log("100%", "hint", irr.ELL_WARNING)
    logger.log("bad", irr.ELL_ERROR)
    logger.log("below the level", irr.ELL_DEBUG)
    null.run()
    texts = ["plain", "100%: hint", "bad"]
    assert null.getEventReceiver().messages() == list(zip(texts, (1, 2, 3), strict=True))
    assert [(r.message, r.levelname) for r in caplog.records] == list(
        zip(texts, ("INFO", "WARNING", "ERROR"), strict=True)
    )


def test_an_absorbed_message_is_not_logged(null, caplog):
    null.setEventReceiver(Recorder(answer=True))
    null.getLogger().log("handled", irr.ELL_ERROR)
    assert (null.getEventReceiver().messages(), caplog.records) == ([("handled", irr.ELL_ERROR)], [])


def test_the_engines_messages_reach_the_receiver_in_run(null):
    receiver, engine = null.getEventReceiver(), logging.getLogger("irrpy")
    engine.warning("no %s", "texture")
    assert receiver.messages() == []
    null.run()
    null.getLogger().setLogLevel(irr.ELL_NONE)
    engine.critical("silenced")
    null.run()
    assert receiver.messages() == [("no texture", irr.ELL_WARNING)]


def test_off_screen_the_clipboard_is_the_devices_own(null):
    system = null.getOSOperator()
    assert system.getTextFromClipboard() == ""
    system.copyToClipboard("naïve \udcff")
    assert system.getTextFromClipboard() == "naïve ?"
    with pytest.raises(TypeError, match="text"):
        system.copyToClipboard(b"bytes")


def test_the_system_tells_of_itself(null):
    system = null.getOSOperator()
    assert system.getOperatingSystemVersion().startswith("Linux ")
    assert system.getSystemMemory().total >= system.getSystemMemory().available > 1000


def test_a_seed_gives_irrlichts_numbers(null):
    randomizer = null.getRandomizer()
    assert [randomizer.rand() for _ in range(4)] == [632802407, 1669591634, 1237959964, 1548764745]
    assert randomizer.frand() == pytest.approx(0.06504967)
    randomizer.reset(0)
    assert randomizer.rand() != randomizer.rand()
    mine = null.createDefaultRandomizer()
    null.setRandomizer(mine)
    assert (null.getRandomizer(), mine.getReferenceCount(), randomizer.getReferenceCount()) == (mine, 2, 0)


def test_idle_time_counts_from_the_last_input_though_the_gui_absorbs_it(device, monkeypatch):
    guienv, now = device.getGUIEnvironment(), time.monotonic() + 60
    guienv.setFocus(guienv.addEditBox("", (0, 0, 80, 20)))
    monkeypatch.setattr(time, "monotonic", lambda: now)
    device.postEventFromUser(irr.SEvent(irr.EET_USER_EVENT))
    assert device.getIdleTime() >= 60_000
    event = irr.SEvent(irr.EET_KEY_INPUT_EVENT)
    event.KeyInput.Key, event.KeyInput.Char, event.KeyInput.PressedDown = irr.KEY_KEY_A, "a", True
    assert device.postEventFromUser(event)
    now += 2
    assert device.getIdleTime() == pytest.approx(2000)


Mouse, Key, Stick = irr.SEvent.SMouseInput, irr.SEvent.SKeyInput, irr.SEvent.SJoystickEvent
WRONG_EVENTS = {
    "EventType": irr.SEvent("key"),
    "MouseInput.X": irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, Mouse(X="1")),
    "MouseInput.Wheel": irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, Mouse(Wheel=float("nan"))),
    "name the part": irr.SEvent(irr.EET_KEY_INPUT_EVENT, Key(irr.KEY_KEY_W)),
    "KeyInput.Key": irr.SEvent(irr.EET_KEY_INPUT_EVENT, KeyInput=Key("w")),
    "KeyInput.Char": irr.SEvent(irr.EET_KEY_INPUT_EVENT, KeyInput=Key(irr.KEY_KEY_W, 119)),
    "JoystickEvent.Axis": irr.SEvent(irr.EET_JOYSTICK_INPUT_EVENT, JoystickEvent=Stick(Axis=[1])),
}


@pytest.mark.parametrize("cause", WRONG_EVENTS)
def test_a_wrong_event_reaches_nobody_and_spoils_no_later_one(make_device, cause):
    device = make_device(video.EDT_NULL, receiver=(recorder := Recorder()))
    with pytest.raises((TypeError, ValueError), match=cause):
        device.postEventFromUser(WRONG_EVENTS[cause])
    sound = irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, Mouse(X=np.int64(3), Y=4.0))
    device.postEventFromUser(sound)
    assert recorder.events == [sound]


def test_text_is_neither_a_driver_nor_a_switch():
    for call in (irr.createDevice, irr.IrrlichtDevice.isDriverSupported):
        with pytest.raises(TypeError, match="must be an E_DRIVER_TYPE, not str"):
            call("opengl")
    with pytest.raises(TypeError, match="Fullscreen"):
        irr.createDeviceEx(irr.SIrrlichtCreationParameters(DriverType=video.EDT_NULL, Fullscreen="no"))
