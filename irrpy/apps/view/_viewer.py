"""The viewer's window: its keys, its overlay and its frames."""

from __future__ import annotations

import math

import irrpy as irr
from irrpy import quake3, video
from irrpy.apps._frames import shown_frames
from irrpy.apps._overlay import Overlay
from irrpy.apps.view._cameras import view_of
from irrpy.apps.view._pick_ups import PickUps
from irrpy.apps.view._pilots import Pilot
from irrpy.apps.view._switches import SWITCH_HELP, Switches

BLACK = video.SColor(255, 0, 0, 0)

_BEHIND_WIRES = video.SColor(255, 120, 132, 156)  # Most maps' wires are too dark to show on black.
_NOTICE_MS = 2000
_HELP = ("R", "Next spawn point"), ("I", "Pick-ups"), ("L", "Lightmap only"), *SWITCH_HELP


class Viewer(irr.IEventReceiver):
    """Shows a level through a pilot's camera."""

    def __init__(self, device: irr.IrrlichtDevice, node: quake3.IQ3LevelSceneNode, pilot: Pilot) -> None:
        self._device, self._node, self._pilot = device, node, pilot
        self._overlay, self._pick_ups = Overlay(device), PickUps(node)
        self._held: set[irr.EKEY_CODE] = set()
        self._switches = Switches(node)
        self._notice, self._notice_ends = "", 0
        device.setEventReceiver(self)

    def run(self) -> None:
        """Draw frames until the window is closed."""
        device, driver = self._device, self._device.getVideoDriver()
        for _ in shown_frames(device):
            self._pilot.update(self._held)
            self._pick_ups.update()
            driver.beginScene(True, True, _BEHIND_WIRES if self._switches.is_wireframe else BLACK)
            device.getSceneManager().drawAll()
            if self._switches.shows_overlay:
                self._overlay.draw(self._status(), self._help(), self._current_notice())
            driver.endScene()

    def OnEvent(self, event: irr.SEvent) -> bool:
        if event.EventType == irr.EET_KEY_INPUT_EVENT:
            key = event.KeyInput
            if not key.PressedDown:
                self._held.discard(key.Key)
            elif not key.AutoRepeat:
                self._held.add(key.Key)
                self._press(key.Key)
        elif event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            if event.MouseInput.Event == irr.EMIE_LMOUSE_PRESSED_DOWN:
                self._pilot.camera.setInputReceiverEnabled(True)
        elif event.EventType == irr.EET_WINDOW_EVENT and event.WindowEvent.Event == irr.EWE_FOCUS_LOST:
            self._free_pointer()
        return False

    def _press(self, key: irr.EKEY_CODE) -> None:
        match key:
            case irr.KEY_ESCAPE:
                if not self._free_pointer():
                    self._device.closeDevice()
            case irr.KEY_KEY_L:
                self._node.setLightmapOnly(not self._node.isLightmapOnly())
            case irr.KEY_KEY_I:
                self._announce(self._pick_ups.toggle())
            case irr.KEY_KEY_R:
                self._announce(self._pilot.next_spawn())
            case _:
                self._switches.press(key)
                self._announce(self._pilot.press(key))

    def _free_pointer(self) -> bool:
        """Let go of the pointer, and return whether it was held."""
        held = self._pilot.holds_pointer and self._pilot.camera.isInputReceiverEnabled()
        if held:
            self._pilot.camera.setInputReceiverEnabled(False)
        return held

    def _announce(self, notice: str) -> None:
        if notice:
            self._notice, self._notice_ends = notice, self._device.getTimer().getTime() + _NOTICE_MS

    def _current_notice(self) -> str:
        if self._device.getTimer().getTime() < self._notice_ends:
            return self._notice
        return "" if self._pilot.camera.isInputReceiverEnabled() else "Click to look around. Escape quits."

    def _status(self) -> str:
        driver, (eye, ahead) = self._device.getVideoDriver(), view_of(self._pilot.camera)
        viewpos = eye.X, eye.Z, eye.Y, math.degrees(math.atan2(ahead.Z, ahead.X))
        return (
            f"{driver.getFPS()} frames a second\n"
            f"{driver.getFrameStats().drawCalls} draw calls\n"
            f"{self._node.getVisibleFaceCount()} visible faces\n"
            f"viewpos {' '.join(str(round(number)) for number in viewpos)}\n"
            "H for help"
        )

    def _help(self) -> tuple[tuple[str, str], ...]:
        escape = ("Escape", "Free the mouse, then quit" if self._pilot.holds_pointer else "Quit")
        return (*self._pilot.help, *_HELP, escape) if self._switches.shows_help else ()
