"""Joysticks, through a real window and a stand-in for GLFW's functions; and the monitor's gamma."""

import pytest

import irrpy as irr
from irrpy import game, video

Stick = irr.SEvent.SJoystickEvent
PAD = {"name": "Pad", "axes": [1, -0.5, 0, 0, -1, 1], "buttons": [1] + [0] * 10 + [1, 1, 0, 0]}
WHEEL = {"name": "Wheel é", "axes": [-1, 0.25], "buttons": [0, 1, 0], "hats": [8]}


@pytest.fixture
def idle_window(idle_app):
    idle_app("start(); paused = True")
    return idle_app


def test_joysticks_come_and_go(idle_window):
    app = idle_window
    assert app("device.activateJoysticks(found := [])")
    assert app("device.run()")
    app("""
        import dataclasses, sticks
        sticks.install()
        heard = []
        seen.answer = lambda e: e.EventType == irr.EET_JOYSTICK_INPUT_EVENT and heard.append(e.JoystickEvent)
        def turn():
            heard.clear()
            device.run()
            return [[list(dataclasses.astuple(each)) for each in both] for both in (found, heard)]
        """)
    pad = [0, "Pad", 15, 6, irr.SJoystickInfo.POV_HAT_PRESENT, True]
    wheel = [1, "Wheel é", 3, 2, irr.SJoystickInfo.POV_HAT_PRESENT, False]
    pad_state = [1 | 3 << Stick.BUTTON_DPAD_UP, [32767, -16384, 0, 0, 0, 32767], 4500, 0]
    wheel_state = [2, [-32767, 8192, 0, 0, 0, 0], 27000, 1]
    assert app("turn()") == [[], []]
    app(f"sticks.plugged.update({{0: {PAD}, 1: {WHEEL}}})")
    assert app("turn()") == app("turn()") == [[pad, wheel], [pad_state, wheel_state]]
    app("del sticks.plugged[0]")
    assert app("turn()") == [[wheel], [wheel_state, [0, [0] * 6, 65535, 0]]]
    app("sticks.plugged[1].update(hats=[], axes=[0.0] * 9, buttons=[1] * 40)")
    assert app("turn()") == [
        [[1, "Wheel é", 32, 6, irr.SJoystickInfo.POV_HAT_ABSENT, False]],
        [[0xFFFFFFFF, [0] * 6, 65535, 1]],
    ]
    app("stop(); start(); paused = True; seen.answer = heard.append")
    assert (
        app("heard.clear() or device.run() and [e.EventType for e in heard].count(3)") == 0
    )  # Not activated.


def test_gamma_is_set_and_put_back(idle_window):
    app, ramp = idle_window, "__import__('glfw').get_gamma_ramp(__import__('glfw').get_primary_monitor())"
    desktop = app(ramp)
    assert app("device.getGammaRamp()") == [1, 1, 1, 0, 0]
    assert app("device.setGammaRamp(2, 1, 0.5, 0, 0)")
    assert app("device.getGammaRamp().blue") == 0.5
    assert [curve[len(curve) // 4] for curve in app(ramp)] == pytest.approx([0.5, 0.25, 0.0625], abs=0.01)
    app("stop()")
    assert app(ramp) == desktop


def test_off_screen_there_is_neither(make_device):
    device, found = make_device(video.EDT_NULL), ["stale"]
    assert (device.activateJoysticks(found), found) == (False, [])
    assert (device.setGammaRamp(2, 2, 2, 0, 0), device.getGammaRamp()) == (False, None)
    with pytest.raises(TypeError, match="list"):
        device.activateJoysticks(None)
    with pytest.raises(ValueError, match="above 0"):
        device.setGammaRamp(0, 1, 1, 0, 0)


def test_scripts_hear_joysticks_and_anyone_can_poll_them(make_device):
    device, heard = make_device(video.EDT_NULL), []

    class Listener(game.Script):
        def OnEvent(self, event):
            heard.append(
                (event.JoystickEvent.IsButtonPressed(Stick.BUTTON_B), self.getJoystickAxis(Stick.AXIS_Y, 1))
            )

    def turn(buttons, y):
        state = Stick(buttons, [0, y, 0, 0, 0, 0], Joystick=1)
        device.postEventFromUser(irr.SEvent(irr.EET_JOYSTICK_INPUT_EVENT, JoystickEvent=state))
        pad.update()
        return pad.isJoystickButtonDown(Stick.BUTTON_B, 1), pad.wasJoystickButtonPressed(Stick.BUTTON_B, 1)

    device.getSceneManager().addEmptySceneNode().addComponent(Listener())
    pad, played = game.Input(device), game.Scene(device.getSceneManager())
    played.begin()
    assert [turn(2, -32767), turn(2, 0), turn(0, 32767)] == [(True, True), (True, False), (False, False)]
    assert heard == [(True, -1), (True, 0), (False, 1)]
    assert (pad.getJoystickAxis(Stick.AXIS_Y), Stick(-1).IsButtonPressed(32)) == (0, False)
