"""One run of a scene, from `begin()` to `stop()`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._errors import IrrError
from irrpy.game._guard import Guard
from irrpy.game._input import Watch
from irrpy.game._scripts import Listener, Scripts
from irrpy.physics import Contact2D, World2D
from irrpy.scene._holding import release
from irrpy.scene._presence import Presence

if TYPE_CHECKING:
    from irrpy.game._scene import Scene
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


class Play(Presence):
    """A copy of the edited scene with its scripts and its physics. It is the copy's `_presence`."""

    def __init__(self, scene: Scene, edited: ISceneManager) -> None:
        self.scene, self.edited = scene, edited
        self.is_paused = self._is_over = self._is_in_frame = self._has_animated = False
        self._guard, self._router = Guard(), edited._guienv._router
        # A frame may have no step or several, so each loop keeps its own count of presses.
        self._frames, self._steps = Watch(self._router), Watch(self._router)
        self.watch = self._frames
        self.smgr = edited.createNewSceneManager(True)
        self.smgr._clock.freeze()
        self.physics = World2D(self.smgr, self._on_contact)
        self._scripts = Scripts(self._guard, self._router)
        super().__init__((self.physics._system, self._scripts))

    def begin(self) -> None:
        self.smgr._presence = self
        self._router.games = (self, *self._router.games)
        with self._guard:
            self.arrived(self.smgr._root)

    def start_animators(self) -> None:
        if not self._has_animated:
            self._has_animated = True
            with self._guard:
                self._animate()

    def advance(self, seconds: float) -> None:
        """Run one frame."""
        if self._is_in_frame:
            raise IrrError("update() or step() was called from a hook of the scene's own frame")
        with self._guard:
            self._is_in_frame = True
            try:
                self.start_animators()
                self.smgr._clock.step(seconds * 1000)
                self._frames.next_round()
                self._scripts.run(self._scripts.updates, seconds)
                if not self._is_over:
                    self.physics._advance(seconds, self._before_step)
                self._animate()
            finally:
                self._is_in_frame, self.watch = False, self._frames

    def skip_presses(self) -> None:
        """Forget the presses that came while nobody was listening."""
        self._frames.skip()
        self._steps.skip()

    def end(self) -> None:
        """Destroy the scripts now. The copy is freed once no hook is running, for one may be using it."""
        self._is_over = True
        self._router.games = tuple(each for each in self._router.games if each is not self)
        with self._guard:
            self._guard.afterwards = self._free
            self._scripts.end()

    def takes_input(self) -> bool:
        return self.scene._input_enabled and not (self.is_paused or self._is_over)

    def listeners(self) -> tuple[Listener, ...]:
        return tuple(self._scripts.listeners.values())

    def arrived(self, top: ISceneNode) -> None:
        with self._scripts.arriving():
            super().arrived(top)

    def _before_step(self, seconds: float) -> None:
        self.watch = self._steps
        self._steps.next_round()
        self._scripts.run(self._scripts.fixed_updates, seconds)

    def _on_contact(self, contact: Contact2D, began: bool) -> None:
        ours = self._scripts.on(contact.collider._node, contact.node)
        theirs = self._scripts.on(contact.otherCollider._node, contact.other)
        if ours or theirs:
            with self._guard:
                self._scripts.touch(ours, contact, began)
                self._scripts.touch(theirs, contact._reversed(), began)

    def _animate(self) -> None:
        if not self._is_over:
            self.smgr._animation.run(self.smgr._clock.getTime())
            self.smgr._empty_deletion_queue()

    def _free(self) -> None:
        self.smgr._presence = None
        self._present.clear()
        try:
            self.physics._close()
        finally:
            release(self.smgr)
