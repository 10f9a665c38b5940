"""Play, Pause, Step and Stop, with the user's code kept from harming the editor."""

import contextlib
import io
import logging
import sys
from collections.abc import Callable, Iterator

import irrpy as irr
from irrpy import gui
from irrpy.apps._rehearsal import Rehearsal
from irrpy.apps._scene_commands import LONGEST_FRAME
from irrpy.apps._tracebacks import describe_failure
from irrpy.apps._warming import moves, play_a_scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._game_layer import GameLayer, KeyTaker
from irrpy.apps.edit._panels import Panels

_STRUCTURE_PERIOD = 0.25  # A game may add nodes in every frame, and a long hierarchy is slow to follow.

_log = logging.getLogger("irrpy")


class Playing:
    """Drives a document's play. An exception from a script pauses it, and is kept in `failure`."""

    def __init__(
        self, device: irr.IrrlichtDevice, document: Document, panels: Panels, take_key: KeyTaker
    ) -> None:
        """`take_key` is offered the keys that a modal dialog of the game leaves."""
        self._device, self._document, self._panels, self._take_key = device, document, panels, take_key
        self._printed = _Printed(panels.log.add)
        self.failure = ""
        self.time, self.frames = 0.0, 0  # Of the game.
        self.rehearsal: Rehearsal | None = None  # While play waits for its kernels.
        self._is_rehearsed = device.getType() == irr.EIDT_HEADLESS  # Nobody would see it wait.
        self._begins_paused = self._showed_game_camera = False
        self._layer: GameLayer | None = None  # From the beginning of play to its end.
        self._graph_version, self._unfollowed = -1, 0.0

    @property
    def is_active(self) -> bool:
        """Whether there is anything to stop."""
        return self._document.is_playing or self.rehearsal is not None

    @property
    def is_running(self) -> bool:
        """Whether time passes in the game."""
        return self._document.is_playing and not self._document.scene.isPaused()

    @property
    def has_input(self) -> bool:
        """Whether keys and the mouse are the game's."""
        return self.is_running and self._panels.viewport.shows_game_camera

    def begin(self, paused: bool = False) -> None:
        """Play a copy of the scene, through its own camera, as soon as the kernels are ready."""
        self._begins_paused = paused
        if self._is_rehearsed or not moves(self._document.manager):
            self._begin_now()
        else:
            self.rehearsal = Rehearsal(play_a_scene, self._device)

    def toggle_pause(self) -> None:
        """Pause, or resume."""
        if self.is_running:
            self._document.scene.pause()
            self._follow_structure()
        else:
            self.failure = ""
            self._document.scene.resume()
            self._device.getGUIEnvironment().setFocus(None)

    def step(self) -> None:
        """Pause, and run one step of physics."""
        if (physics := self._document.scene.getPhysics()) is not None:
            self.failure = ""
            self._advance(physics.getStep(), self._document.scene.step)

    def stop(self) -> None:
        """Return to the scene as it was edited. Safe to repeat."""
        self.rehearsal = None
        if self._layer is None:
            return
        with self.games_turn():
            self._document.stop()
        if self._layer is not None:  # Else a script's last act was to exit, which has led here once more.
            layer, self._layer, self.failure = self._layer, None, ""
            layer.close()
            self._document.note_new_structure()
            self._panels.viewport.shows_game_camera = self._showed_game_camera

    def update(self, seconds: float) -> None:
        """Run a frame of the game."""
        if self.rehearsal is not None and not self.rehearsal.is_running():
            self.rehearsal, self._is_rehearsed = None, True
            self._begin_now()
        elif self.is_running:
            seconds = min(seconds, LONGEST_FRAME)
            self._advance(seconds, lambda: self._document.scene.update(seconds))
        if self._layer is not None and self._document.is_playing:
            self._layer.follow_view()
            self._layer.listen_at_modals()
        elif self._layer is not None:  # A script has stopped it.
            self.stop()

    def is_empty_layer(self, element: gui.IGUIElement) -> bool:
        """Return whether an element only waits for a GUI that the game does not have."""
        return self._layer is not None and self._layer.is_empty(element)

    def route_input(self) -> None:
        """Keep input from the game while the editor's camera shows."""
        self._document.scene.setInputEnabled(self._panels.viewport.shows_game_camera)

    @contextlib.contextmanager
    def games_turn(self) -> Iterator[None]:
        """Run code that may call scripts. What they print goes to the log too."""
        if self._layer is None:
            yield
            return
        try:
            with self._layer.turn(of_game=True), contextlib.redirect_stdout(self._printed):
                yield
        except SystemExit:
            _log.info("A script asked to exit, so play has stopped")
            self.stop()
        except Exception as error:
            self.fail(error)

    def editors_turn(self) -> contextlib.AbstractContextManager[None]:
        """Run the editor's own code, in the middle of a turn of the game."""
        return contextlib.nullcontext() if self._layer is None else self._layer.turn(of_game=False)

    def fail(self, error: BaseException) -> None:
        """Pause, and show an exception's traceback."""
        self.failure = describe_failure(error)
        self._document.scene.pause()
        _log.error("%s", self.failure, exc_info=error)
        self._panels.show_log()

    def _begin_now(self) -> None:
        document, viewport = self._document, self._panels.viewport
        self.time, self.failure, self._showed_game_camera = 0.0, "", viewport.shows_game_camera
        self._device.getGUIEnvironment().setFocus(None)  # A field or a list would take the game's keys.
        self._layer = GameLayer(self._device, self._panels.layout.viewport, self._take_key)
        with self.games_turn():
            document.play()
        if not document.is_playing:
            return
        self._graph_version, self._unfollowed = document.manager.getGraphVersion(), 0.0
        viewport.shows_game_camera = True
        if self._begins_paused:
            document.scene.pause()

    def _advance(self, seconds: float, run_frame: Callable[[], None]) -> None:
        with self.games_turn():
            run_frame()
        self.time, self.frames = self.time + seconds, self.frames + 1
        self._document.values_version += 1
        self._unfollowed += seconds
        if self._unfollowed >= _STRUCTURE_PERIOD or not self.is_running:
            self._follow_structure()

    def _follow_structure(self) -> None:
        self._unfollowed, version = 0.0, self._document.manager.getGraphVersion()
        if version != self._graph_version:
            self._graph_version = version
            self._document.structure_version += 1


class _Printed(io.TextIOBase):
    """Standard output, of which a function gets each line too."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show, self._out, self._line = show, sys.stdout, ""

    def write(self, text: str) -> int:
        *whole, self._line = (self._line + text).split("\n")
        for line in whole:
            self._show(line)
        with contextlib.suppress(OSError, ValueError, AttributeError):  # The terminal may be gone.
            self._out.write(text)
            if whole:
                self._out.flush()
        return len(text)
