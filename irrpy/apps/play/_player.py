"""The loop of a game with no editor around it."""

import math

import irrpy as irr
from irrpy import game
from irrpy.apps._frames import shown_frames
from irrpy.apps._messages import warn
from irrpy.apps._scene_commands import GAME_BACKGROUND, LONGEST_FRAME
from irrpy.apps.play._stand_in import add_stand_in_camera

_UNSEEN_FRAME = 1 / 60


class Player(irr.IEventReceiver):
    """Plays a scene. All input is the game's, but for F5, F11 and Escape."""

    def __init__(self, device: irr.IrrlichtDevice, played: game.Scene) -> None:
        self._device, self._scene = device, played
        self.time = 0.0  # Of the game, since it last began.
        device.setEventReceiver(self)
        self._begin()

    def run(self, seconds: float | None) -> None:
        """Play in real time, until the window is closed, a script stops the scene, or the time is up."""
        device, timer = self._device, self._device.getTimer()
        self._draw()  # A first frame may be long, and is no part of the game's time.
        timer.tick()
        before = timer.getTime()
        for _ in shown_frames(device):
            if not self._scene.isPlaying() or (seconds is not None and self.time >= seconds):
                break
            self._advance(min((timer.getTime() - before) / 1000, LONGEST_FRAME))
            before = timer.getTime()
            self._draw()

    def skip_to(self, seconds: float) -> None:
        """Play in even frames with no waiting, and draw the last."""
        for _ in range(frames := math.ceil(seconds / _UNSEEN_FRAME - 1e-9)):
            if not self._scene.isPlaying():
                break
            self._advance(seconds / frames)
        self._draw()

    def OnEvent(self, event: irr.SEvent) -> bool:
        key = event.KeyInput
        if event.EventType != irr.EET_KEY_INPUT_EVENT or not key.PressedDown or key.AutoRepeat:
            return False
        match key.Key:
            case irr.KEY_ESCAPE:
                self._device.closeDevice()
            case irr.KEY_F5:
                self._scene.stop()
                self._device.getGUIEnvironment().clear()
                self._begin()
            case irr.KEY_F11:
                self._device.setFullscreen(not self._device.isFullscreen())
            case _:
                return False
        return True

    def _begin(self) -> None:
        self.time = 0.0
        self._scene.begin()
        manager = self._scene.getSceneManager()
        if manager.getActiveCamera() is None:  # Asked only now, since a script may bring one.
            warn("The scene has no active camera, so it is shown whole. Add one to choose the view.")
            add_stand_in_camera(manager)

    def _advance(self, seconds: float) -> None:
        self._scene.update(seconds)
        self.time += seconds

    def _draw(self) -> None:
        driver = self._device.getVideoDriver()
        driver.beginScene(True, True, GAME_BACKGROUND)
        self._scene.drawAll()
        self._device.getGUIEnvironment().drawAll()
        driver.endScene()
