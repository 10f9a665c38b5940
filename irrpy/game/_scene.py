"""`Scene`."""

from __future__ import annotations

from typing import Self

from irrpy.core._checks import as_bool
from irrpy.core._coerce import Vector2Like
from irrpy.core._errors import DroppedError
from irrpy.core._reference import Uncopyable, live
from irrpy.core._vector2d import vector2df
from irrpy.game._arguments import as_seconds
from irrpy.game._clocks import hold, let_go
from irrpy.game._play import Play
from irrpy.gui._messenger import kept_alive
from irrpy.physics import Settings2D, World2D
from irrpy.scene._holding import release
from irrpy.scene._manager import ISceneManager


class Scene(Uncopyable):
    """A scene that can be played. Play runs on a copy, and `stop()` returns to the scene as it was edited.

    It grabs `smgr` and freezes its clock, until `close()`, the end of a `with` block, or the device's end.
    """

    _is_program = True

    def __init__(self, smgr: ISceneManager) -> None:
        self._router = live(smgr, ISceneManager, "smgr")._guienv._router
        self._owner = smgr._owner
        self._owner.check()
        self._edited = smgr
        self._play: Play | None = None
        self._ending: Play | None = None  # While the scripts of a stopped play are destroyed.
        self._input_enabled = self._is_open = True
        self._is_closing = False
        smgr.grab()
        hold(smgr._clock)
        self._router.closers.append(self.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Play

    def begin(self) -> None:
        """Play a deep copy of the scene, and wake its scripts. In play already, this is `resume()`."""
        if self._play is not None:
            self.resume()
            return
        edited = self.getEditedSceneManager()
        if not self._is_closing:  # Else an OnDestroy would begin what nothing could stop.
            self._play = Play(self, edited)
            self._play.begin()

    def pause(self) -> None:
        """Hold play: time stands still, and input passes the scene by. Outside play, nothing happens."""
        if self._play is not None:
            self._play.is_paused = True

    def resume(self) -> None:
        """Go on after `pause()` or `step()`."""
        if self._play is not None and self._play.is_paused:
            self._play.is_paused = False
            self._play.skip_presses()

    def step(self) -> None:
        """Pause, and run one frame as long as one step of physics. Outside play, nothing happens."""
        if self._play is not None:
            self._owner.check()
            self.pause()
            self._play.advance(self._play.physics.getStep())

    def stop(self) -> None:
        """Destroy the scripts, free the copy and return to the edited scene. Safe to repeat, and in hooks."""
        if (play := self._play) is not None:
            self._owner.check()
            outer, self._ending, self._play = self._ending, play, None
            try:
                play.end()
            finally:
                self._ending = outer

    def isPlaying(self) -> bool:
        """Return whether the scene is between `begin()` and `stop()`, paused or not."""
        return self._play is not None

    def isPaused(self) -> bool:
        """Return whether the scene is in play, and paused."""
        return self._play is not None and self._play.is_paused

    # A frame

    def update(self, seconds: float) -> None:
        """Let time pass for scripts, then physics, then animators. Stopped or paused, nothing happens."""
        seconds = as_seconds(seconds)
        if self._play is not None and not self._play.is_paused:
            self._owner.check()
            self._play.advance(seconds)

    def drawAll(self) -> None:
        """Draw the copy in play, and otherwise the edited scene."""
        self.getSceneManager().drawAll()

    # Contents

    def getSceneManager(self) -> ISceneManager:
        """Return the copy in play, and otherwise the edited scene."""
        play = self._play or self._ending
        return self.getEditedSceneManager() if play is None else play.smgr

    def getEditedSceneManager(self) -> ISceneManager:
        """Return the manager that the scene was made with, in play too."""
        if not self._is_open:
            raise DroppedError("this Scene was used after its close(), or after its device's last drop()")
        return self._edited

    def getPhysics(self) -> World2D | None:
        """Return the world of the bodies in play, for queries and debug drawing. None outside play."""
        play = self._play or self._ending
        return None if play is None else play.physics

    def getGravity(self) -> vector2df:
        """Return the acceleration of falling bodies, which is (0, -10) until it is set."""
        settings = self.getSceneManager()._root.getComponent(Settings2D) or Settings2D()
        return vector2df(*settings.gravity)

    def setGravity(self, gravity: Vector2Like) -> None:
        """Set the gravity in the root's `physics.Settings2D`. Set in play, it lasts until `stop()`."""
        root = self.getSceneManager()._root
        if (settings := root.getComponent(Settings2D)) is None:
            root.addComponent(Settings2D(gravity=gravity))
        else:
            settings.gravity = gravity

    def clear(self) -> None:
        """Remove every node, and the root's components but for its `Settings2D`. In play: from the copy."""
        smgr = self.getSceneManager()
        self._owner.check()
        with kept_alive(smgr):  # A script's OnDestroy may stop the scene.
            for component in smgr._root._components:
                if not isinstance(component, Settings2D):
                    component.remove()
            smgr.clear()

    def isInputEnabled(self) -> bool:
        """Return whether the scene gets input in play."""
        return self._input_enabled

    def setInputEnabled(self, enabled: bool) -> None:
        """With False, the scene plays on, but its scripts and its camera know of no input."""
        was_enabled, self._input_enabled = self._input_enabled, as_bool(enabled, "enabled")
        if self._play is not None and not was_enabled:
            self._play.skip_presses()

    def isClosed(self) -> bool:
        """Return whether the scene has been closed, by the program or by its device's end."""
        return not self._is_open

    def close(self) -> None:
        """Stop, give the manager its clock back, and drop the scene's reference to it. Safe to repeat."""
        if self._is_closing:
            return
        self._owner.check()
        self._is_closing = True
        self._router.closers.remove(self.close)
        try:
            self.stop()
        finally:
            self._is_open = False
            let_go(self._edited._clock)
            release(self._edited)
