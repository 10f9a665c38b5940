"""A program with a real window, which the tests steer through its standard input.

It keeps its frame loop turning. Between frames it runs each line of JSON that arrives, as Python.
"""

import json
import select
import sys
import traceback

import irrpy as irr
from irrpy import core, gui, scene, video  # noqa: F401 (for the tests' code)

device = driver = smgr = guienv = None
running = paused = False


class Recorder(irr.IEventReceiver):
    """Notes every event as plain data, and answers with `answer(event)`."""

    def __init__(self):
        self.mouse, self.keys, self.window, self.gui = [], [], [], []
        self.answer = lambda event: False

    def OnEvent(self, event):
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            mouse = event.MouseInput
            self.mouse.append(
                {"event": mouse.Event, "at": [mouse.X, mouse.Y], "buttons": mouse.ButtonStates}
                | {"wheel": mouse.Wheel, "shift": mouse.Shift, "control": mouse.Control}
            )
        elif event.EventType == irr.EET_KEY_INPUT_EVENT:
            key = event.KeyInput
            self.keys.append(
                {"key": key.Key, "text": key.Char, "down": key.PressedDown, "repeat": key.AutoRepeat}
                | {"shift": key.Shift, "control": key.Control}
            )
        elif event.EventType == irr.EET_WINDOW_EVENT:
            window = event.WindowEvent
            self.window.append([window.Event, [window.Width, window.Height], list(driver.getScreenSize())])
        elif event.EventType == irr.EET_GUI_EVENT:
            self.gui.append(event.GUIEvent.EventType)
        return self.answer(event)


def start(**options):
    global device, driver, smgr, guienv, seen, errors, running, paused
    seen, errors, running, paused = Recorder(), [], True, False
    parameters = irr.SIrrlichtCreationParameters(WindowSize=(320, 240), EventReceiver=seen, **options)
    device = irr.createDeviceEx(parameters)
    driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()
    device.setWindowCaption("puppet")


def stop():
    global device
    if device is not None and device.getReferenceCount():
        device.drop()
    device = None


def frame():
    global running
    try:
        running = device.run()
    except ZeroDivisionError as error:
        errors.append(str(error))
    driver.beginScene(True, True, video.SColor(255, 20, 30, 60))
    smgr.drawAll()
    guienv.drawAll()
    driver.endScene()


def answer(source):
    try:
        code = compile(source, "<test>", "eval")
    except SyntaxError:
        code = compile(source, "<test>", "exec")
    try:
        return json.dumps({"value": eval(code, globals())}, default=repr)
    except Exception:
        return json.dumps({"error": traceback.format_exc()})


if __name__ == "__main__":
    while True:
        if device is not None and not paused:
            frame()
        if select.select([sys.stdin], [], [], 0.005)[0]:
            if not (line := sys.stdin.readline()):
                break
            print(answer(json.loads(line)), flush=True)
