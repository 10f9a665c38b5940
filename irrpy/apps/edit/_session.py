"""The open scene: its file, its play, its selection and its history."""

import contextlib
import logging
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import irrpy as irr
from irrpy import game, scene, video
from irrpy.apps.edit._edits import AttributeChange
from irrpy.apps.edit._freshness import Freshness
from irrpy.apps.edit._history import Edit, History, Step


class Session:
    """The base of `Document`, which adds the edits."""

    def __init__(self, device: irr.IrrlichtDevice) -> None:
        self._device = device
        self.path: Path | None = None
        self._first_folder = Path.cwd()  # A script may leave it, and the user may delete it.
        self.files = Freshness(device)
        self._first_fog = self._fog_before_play = device.getVideoDriver().getFog()
        self.structure_version = self.values_version = self.selection_version = 0
        self._history = History()
        self._step: Step | None = None  # The one that is being made.
        self._changes: dict[tuple[int, bool], AttributeChange] = {}  # Those of it that later ones can join.
        self._selected: list[int] = []
        self._found: tuple[tuple[int, ...], list[scene.ISceneNode]] = (), []
        self._begin_with(device.getSceneManager().createNewSceneManager(), None)

    # What is shown

    @property
    def manager(self) -> scene.ISceneManager:
        """The edited scene, or in play its copy."""
        return self.scene.getSceneManager()

    @property
    def selection(self) -> list[scene.ISceneNode]:
        """The selected nodes of `manager`, in the order that they were selected."""
        return list(self._selected_nodes())

    @property
    def selection_count(self) -> int:
        """The length of `selection`, which takes no time to find."""
        return len(self._selected_nodes())

    def select(self, nodes: Iterable[scene.ISceneNode]) -> None:
        """Select these nodes and no others."""
        self._select(list(dict.fromkeys(node.getUUID() for node in nodes)))

    # Files

    @property
    def folder(self) -> Path:
        """The scene's folder, or the working folder while it has no file."""
        return self._first_folder if self.path is None else self.path.parent

    @property
    def state(self) -> object:
        """A token that is the same whenever undo and redo lead to the same scene."""
        return self._history.state

    @property
    def is_modified(self) -> bool:
        """Whether the scene differs from the one that was opened or last saved."""
        return self.state is not self._saved_state or bool(self._step and self._step.edits)

    @property
    def fog(self) -> video.SFog | None:
        """That of the edited scene, if it has any of its own. Only a `.irr` file can hold it."""
        fog = self._fog_before_play if self.is_playing else self._device.getVideoDriver().getFog()
        return None if fog == self._first_fog else fog

    def new(self, path: Path | None = None) -> None:
        """Begin an empty scene, which `save` will write to `path`."""
        self._device.getVideoDriver().setFog(*self._first_fog)
        self._replace_with(self._device.getSceneManager().createNewSceneManager(), path)

    def open(self, path: Path) -> None:
        """Take the scene of a file. If that raises, all is as it was."""
        self._replace_with(self._loaded(path), path)

    def recover(self, autosave: Path, path: Path | None, fog: video.SFog | None = None) -> None:
        """Take the scene of an autosave, as unsaved work on `path`."""
        self._replace_with(self._loaded(autosave), path)
        self._device.getVideoDriver().setFog(*(fog or self._first_fog))
        self._saved_state = object()

    def renew(self) -> None:
        """Make all objects again, of the classes that are registered now. If that raises, all is as it was.

        The history holds the old objects, and so it ends.
        """
        driver, manager, was_modified = self._device.getVideoDriver(), self.manager, self.is_modified
        root, fog = manager.getRootSceneNode(), driver.getFog()
        with tempfile.TemporaryDirectory() as folder, _not_naming(file := Path(folder) / "scene.yaml"):
            self.save_copy(file)
            self._loaded(file).drop()  # A trial. The manager itself stays, and with it the view.
            driver.setFog(*fog)
            self._history.clear()
            self.scene.clear()
            root.removeAnimators()
            manager.loadScene(file)
        self._saved_state = object() if was_modified else self.state
        self.note_new_structure()

    def save(self, path: Path) -> None:
        """Write the edited scene, in play too, and make that its file."""
        self.end_gesture()
        self.save_copy(path)
        self.path, self._saved_state = path.absolute(), self.state

    def save_copy(self, path: Path) -> None:
        """Write the edited scene, and change nothing."""
        driver = self._device.getVideoDriver()
        shown_fog = driver.getFog()  # In play it is the game's.
        driver.setFog(*(self.fog or self._first_fog))
        try:
            self.scene.getEditedSceneManager().saveScene(path.absolute())
        finally:
            driver.setFog(*shown_fog)

    def close(self) -> None:
        """Free the scene and its history."""
        try:
            self.stop()
        finally:
            self.end_gesture()
            self._history.clear()
            self.scene.close()

    # Play

    @property
    def is_playing(self) -> bool:
        """Whether a copy is being played, paused or not."""
        return self.scene.isPlaying()

    def play(self) -> None:
        """Begin to play, or resume. A script's exception comes out with play begun."""
        self.end_gesture()
        if not self.is_playing:
            self._fog_before_play = self._device.getVideoDriver().getFog()
        try:
            self.scene.begin()
        finally:
            self.note_new_structure()

    def stop(self) -> None:
        """Return to the edited scene. A script's exception comes out with play ended."""
        if self.is_playing:
            self.end_gesture()
            try:
                self.scene.stop()
            finally:
                self.note_new_structure()

    def note_new_structure(self) -> None:
        """Have the panels look at everything again."""
        self.structure_version += 1
        self.values_version += 1
        self.selection_version += 1

    # History

    @property
    def is_in_gesture(self) -> bool:
        """Whether edits are being gathered into one step."""
        return self._step is not None

    @property
    def undo_label(self) -> str | None:
        """The name of what `undo` would take back, or None if it would do nothing."""
        return self._history.done[-1].label if self._history.done and self._can_travel() else None

    @property
    def redo_label(self) -> str | None:
        """The name of what `redo` would make again, or None if it would do nothing."""
        return self._history.undone[-1].label if self._history.undone and self._can_travel() else None

    def kept_by_history(self) -> Iterator[object]:
        """Yield the objects that undo or redo can bring into the scene."""
        for step in (*self._history.done, *self._history.undone):
            for edit in step.edits:
                yield from edit.kept()

    def undo(self) -> None:
        """Take the last step back. In play or in a gesture, nothing happens."""
        if self.undo_label is not None:
            step = self._history.undo()
            self._note(step.edits)
            self._select(list(step.selected_before))

    def redo(self) -> None:
        """Make the last undone step again. In play or in a gesture, nothing happens."""
        if self.redo_label is not None:
            step = self._history.redo()
            self._note(step.edits)
            self._select(list(step.selected_after))

    def begin_gesture(self, label: str) -> None:
        """Make one step of all edits until `end_gesture`. A gesture that is still open ends here."""
        self.end_gesture()
        self._step = Step(label, self._selected)

    def end_gesture(self) -> None:
        """Finish the step. One that changed nothing is not kept. Safe to repeat."""
        step, self._step = self._step, None
        self._changes.clear()
        if step is None:
            return
        if self.is_playing or all(isinstance(e, AttributeChange) and e.is_void() for e in step.edits):
            step.release()
        else:
            step.selected_after = self._selected
            self._history.add(step)

    def cancel_gesture(self) -> None:
        """Take back all edits since `begin_gesture`. Safe to repeat."""
        if self._step is not None:
            self._note(self._step.edits)
            self._step.take_back()
            self._select(list(self._step.selected_before))
            self.end_gesture()

    @contextlib.contextmanager
    def _one_step(self, label: str) -> Iterator[None]:
        """Make the edits within a step, or a part of the open one. If anything raises, they are undone."""
        is_own = self._step is None
        step = self._step = self._step or Step(label, self._selected)
        first = len(step.edits)
        try:
            yield
        except BaseException:
            self._changes.clear()
            self._note(step.edits[first:])
            step.take_back(first)
            raise
        finally:
            if is_own:
                self.end_gesture()

    def _record(self, edit: Edit) -> None:
        """Add an edit to the open step. However long a drag is, it keeps one for each object."""
        assert self._step is not None
        self._note([edit])
        if not isinstance(edit, AttributeChange):
            self._changes.clear()
        elif (earlier := self._changes.setdefault(edit.subject, edit)) is not edit:
            earlier.absorb(edit)
            return
        else:  # Else that one would end after this one, and yet be redone before it.
            self._changes.pop((edit.subject[0], not edit.subject[1]), None)
        self._step.edits.append(edit)

    def _make(self, edit: Edit) -> None:
        self._record(edit)
        edit.redo()

    def _note(self, edits: Iterable[Edit]) -> None:
        self.values_version += 1
        self.structure_version += any(edit.changes_structure for edit in edits)

    def _can_travel(self) -> bool:
        return self._step is None and not self.is_playing

    def _selected_nodes(self) -> list[scene.ISceneNode]:
        manager = self.manager  # In play, a script may remove any node.
        versions = self.selection_version, self.structure_version, id(manager), manager.getGraphVersion()
        if self._found[0] != versions:
            found = map(manager.getSceneNodeFromUUID, self._selected)
            self._found = versions, [node for node in found if node is not None]
        return self._found[1]

    def _select(self, uuids: list[int]) -> None:
        if uuids != self._selected:
            self._selected = uuids
            self.selection_version += 1

    def _loaded(self, path: Path) -> scene.ISceneManager:
        driver, manager = (
            self._device.getVideoDriver(),
            self._device.getSceneManager().createNewSceneManager(),
        )
        fog = driver.getFog()  # It is the driver's, and yet `.irr` files hold it.
        driver.setFog(*self._first_fog)
        try:
            with self.files.loading():
                manager.loadScene(path.absolute())
        except BaseException:
            driver.setFog(*fog)
            manager.drop()
            raise
        return manager

    def _replace_with(self, manager: scene.ISceneManager, path: Path | None) -> None:
        try:
            self.close()
        finally:
            self._begin_with(manager, path)

    def _begin_with(self, manager: scene.ISceneManager, path: Path | None) -> None:
        self.scene = game.Scene(manager)
        manager.drop()
        self.path = None if path is None else path.absolute()
        self._saved_state = self.state
        self._selected = []
        self.note_new_structure()


@contextlib.contextmanager
def _not_naming(file: Path) -> Iterator[None]:
    """Leave a file that the user never sees, and its lines, out of warnings and errors."""
    place = re.compile(f"(cannot load the scene )?'{re.escape(str(file))}', line \\d+: ")

    def reword(record: logging.LogRecord) -> bool:
        record.msg, record.args = place.sub("", record.getMessage()), ()
        return True

    (logger := logging.getLogger("irrpy")).addFilter(reword)
    try:
        yield
    except irr.LoadError as error:
        error.args = (place.sub("", str(error)),)
        raise
    finally:
        logger.removeFilter(reword)
