"""Playing the viewer by posted events, on a clock that only the test moves."""

import math

import numpy as np

import irrpy as irr


class Visit:
    """A script's hands and eyes. Places are the player's feet, in Quake's axes.

    A script is a generator that yields the milliseconds of each frame.
    """

    def __init__(self, device):
        self.device, self.smgr = device, device.getSceneManager()
        self.path = []

    @property
    def feet(self):
        x, z, y = self.smgr.getActiveCamera().getPosition()
        return np.array([x, y, z - 50])

    @property
    def yaw(self):
        camera = self.smgr.getActiveCamera()
        ahead = camera.getTarget() - camera.getPosition()
        return math.degrees(math.atan2(ahead.Z, ahead.X))

    @property
    def picture(self):
        return self.device.getVideoDriver().createScreenShot().toArray()[..., :3].astype(int)

    def key(self, key, down=True, repeat=False):
        event = irr.SEvent(irr.EET_KEY_INPUT_EVENT)
        event.KeyInput.Key, event.KeyInput.PressedDown, event.KeyInput.AutoRepeat = key, down, repeat
        self.device.postEventFromUser(event)

    def tap(self, key):
        self.key(key)
        self.key(key, down=False)

    def mouse(self, kind, x=0, y=0):
        event = irr.SEvent(irr.EET_MOUSE_INPUT_EVENT)
        event.MouseInput.Event, event.MouseInput.X, event.MouseInput.Y = kind, x, y
        self.device.postEventFromUser(event)

    def wait(self, seconds, *keys, frame=20):
        """Let time pass with these keys held, and leave each frame's place in `path`."""
        for key in keys:
            self.key(key)
        places = []
        for _ in range(round(seconds * 1000 / frame)):
            yield frame
            places.append(self.feet)
        self.path = np.array(places)
        for key in keys:
            self.key(key, down=False)
