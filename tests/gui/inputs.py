"""A device with a mouse and a keyboard to post from, and listeners that note what they get."""

import irrpy as irr
from irrpy import gui
from tests.pictures import frame

DOWN, UP, MOVE = irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_LMOUSE_LEFT_UP, irr.EMIE_MOUSE_MOVED


class Listener:
    """Notes input in `inputs` and GUI events in `news`. `react` answers, and may do anything."""

    def __init__(self, absorbs=False):
        self.inputs, self.news = [], []
        self.react = lambda event: absorbs and event.EventType != irr.EET_GUI_EVENT

    def OnEvent(self, event):
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            self.inputs.append(event.MouseInput.Event)
        elif event.EventType == irr.EET_KEY_INPUT_EVENT:
            key = event.KeyInput
            self.inputs.append((key.Key, "repeat" if key.AutoRepeat else "down" if key.PressedDown else "up"))
        elif event.EventType == irr.EET_GUI_EVENT:
            self.news.append((event.GUIEvent.EventType, event.GUIEvent.Caller.getID()))
        return self.react(event)

    def clicks(self):
        return [id for kind, id in self.news if kind == gui.EGET_BUTTON_CLICKED]


class Probe(Listener, gui.IGUIElement):
    def __init__(self, guienv, parent, id, rect, absorbs):
        gui.IGUIElement.__init__(self, gui.EGUIET_ELEMENT, guienv, parent, id, rect)
        Listener.__init__(self, absorbs)


class Desk:
    def __init__(self, device):
        self.device, self.gui, self.smgr = device, device.getGUIEnvironment(), device.getSceneManager()
        self.root = self.gui.getRootGUIElement()
        self.receiver = Listener()
        device.setEventReceiver(self.receiver)

    def probe(self, rect=(10, 10, 60, 60), parent=None, id=-1, absorbs=True):
        element = Probe(self.gui, parent or self.root, id, rect, absorbs)
        element.drop()
        return element

    def camera(self):
        """Add an active camera, and return the listener that answers for it."""
        listener = Listener()
        listener.node = self.smgr.addCameraSceneNode()
        listener.node.OnEvent = listener.OnEvent
        return listener

    def mouse(self, kind, x, y):
        event = irr.SEvent()
        event.EventType = irr.EET_MOUSE_INPUT_EVENT
        event.MouseInput.Event, event.MouseInput.X, event.MouseInput.Y = kind, x, y
        return self.device.postEventFromUser(event)

    def click(self, x, y):
        return [self.mouse(DOWN, x, y), self.mouse(UP, x, y)]

    def key(self, key, action):
        event = irr.SEvent()
        event.EventType = irr.EET_KEY_INPUT_EVENT
        event.KeyInput.Key = key
        event.KeyInput.PressedDown, event.KeyInput.AutoRepeat = action != "up", action == "repeat"
        return self.device.postEventFromUser(event)

    def lose_focus(self):
        event = irr.SEvent()
        event.EventType = irr.EET_WINDOW_EVENT
        event.WindowEvent.Event = irr.EWE_FOCUS_LOST
        self.device.postEventFromUser(event)

    def frame(self):
        driver = self.device.getVideoDriver()
        driver.beginScene()
        self.gui.drawAll()
        driver.endScene()

    def news_of(self, *kinds):
        """The (kind, caller's id) of the GUI events of some kinds that have reached the receiver."""
        return [each for each in self.receiver.news if each[0] in kinds]

    def tap(self, key, char="", shift=False, control=False):
        """Press and release a key. Return whether the press was absorbed."""
        press, release = (
            irr.SEvent(
                irr.EET_KEY_INPUT_EVENT, KeyInput=irr.SEvent.SKeyInput(key, char * down, down, shift, control)
            )
            for down in (True, False)
        )
        absorbed = self.device.postEventFromUser(press)
        self.device.postEventFromUser(release)
        return absorbed

    def type(self, text):
        for char in text:
            self.tap(irr.KEY_NONE, char)

    def click_on(self, element):
        return self.click(*element.getAbsolutePosition().getCenter())

    def double_click(self, x, y):
        """As a window sends it: the news of the double click follows the second press."""
        self.click(x, y)
        for kind in (DOWN, irr.EMIE_LMOUSE_DOUBLE_CLICK, UP):
            self.mouse(kind, x, y)

    def drag(self, start, end):
        for kind, point in (MOVE, start), (DOWN, start), (MOVE, end), (UP, end):
            self.mouse(kind, *point)

    def wheel(self, x, y, notches):
        mouse = irr.SEvent.SMouseInput(irr.EMIE_MOUSE_WHEEL, x, y, notches)
        return self.device.postEventFromUser(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=mouse))

    def wait(self, milliseconds):
        """Let time pass, and draw a frame."""
        timer = self.device.getTimer()
        timer.setTime(timer.getTime() + milliseconds)
        self.frame()

    def picture(self):
        return frame(self.device, self.gui.drawAll)
