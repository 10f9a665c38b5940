"""All that the user can ask of the editor, by menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from irrpy.apps.edit import catalogue
from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit._shortcuts import Command
from irrpy.apps.edit.viewport import Tool

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from irrpy.apps.edit._editor import Editor

Menu = list["Command | tuple[str, Menu] | None"]  # None is a separator.


class Commands:
    """The commands of one editor."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.menus: dict[str, Menu] = {
            "File": self._file_menu(),
            "Edit": self._edit_menu(),
            "Add": self.add_menu(),
            "View": self._view_menu(),
            "Play": self._play_menu(),
            "Help": [Command("Keys", editor.help.toggle, "F1", outranks_game=True)],
        }
        self._unlisted = [
            Command("Add", editor.pop_up_add_menu, "Shift+A"),
            Command("Escape", self._escape, "Escape"),
        ]
        self._by_name = {command.name: command for command in self}

    def __iter__(self) -> Iterator[Command]:
        yield from (item for menu in self.menus.values() for item in menu if isinstance(item, Command))
        yield from self._unlisted

    def __getitem__(self, name: str) -> Command:
        return self._by_name[name]

    def add_menu(self) -> Menu:
        """Return the nodes that can be added now, which include those of the scripts."""
        return [
            (title, [Command(entry.name, partial(self._add, entry)) for entry in entries])
            for title, entries in catalogue.groups().items()
        ]

    def _file_menu(self) -> Menu:
        filing, reloading = self._editor.filing, self._editor.reloading
        return [
            Command("New", self._after_play(filing.new), "Ctrl+N"),
            Command("Open…", self._after_play(filing.open), "Ctrl+O"),
            Command("Recover unsaved work…", self._after_play(filing.recover)),
            None,
            Command("Save", filing.save, "Ctrl+S", outranks_game=True),
            Command("Save as…", filing.save_as, "Ctrl+Shift+S"),
            None,
            Command("Load scripts…", self._after_play(reloading.choose_more)),
            Command("Reload scripts", self._after_play(reloading.reload), "Ctrl+R", reloading.has_scripts),
            None,
            Command("Quit", self._editor.quit, "Ctrl+Q", outranks_game=True),
        ]

    def _edit_menu(self) -> Menu:
        document, hierarchy = self._editor.document, self._editor.panels.hierarchy

        def travel(name: str, run: Callable[[], None], keys: str, label: Callable[[], str | None]) -> Command:
            def present_name() -> str:
                return f"{name} {step[0].lower()}{step[1:]}" if (step := label()) else name

            return Command(name, run, keys, lambda: label() is not None, None, present_name, repeats=True)

        def has_selection() -> bool:
            return document.selection_count > 0

        def select_all() -> None:
            _, *nodes = subtree(document.manager.getRootSceneNode())
            document.select(nodes)

        return [
            travel("Undo", document.undo, "Ctrl+Z", lambda: document.undo_label),
            travel("Redo", document.redo, "Ctrl+Y or Ctrl+Shift+Z", lambda: document.redo_label),
            None,
            Command("Duplicate", lambda: document.duplicate(document.selection), "Ctrl+D", has_selection),
            Command("Rename", hierarchy.begin_rename, "F2", has_selection),
            Command("Delete", lambda: document.delete(document.selection), "Delete", has_selection),
            None,
            Command("Select all", select_all, "Ctrl+A"),
            Command("Select none", lambda: document.select([]), "Ctrl+Shift+A", has_selection),
        ]

    def _view_menu(self) -> Menu:
        panels = self._editor.panels
        viewport = panels.viewport

        def tool(name: str, key: str, which: Tool) -> Command:
            return Command(
                name, partial(setattr, viewport, "tool", which), key, is_on=lambda: viewport.tool is which
            )

        def switch(name: str, key: str, field: str, outranks_game: bool = False) -> Command:
            def is_on() -> bool:
                return bool(getattr(viewport, field))

            flip = partial(_flip, viewport, field)
            return Command(name, flip, key, is_on=is_on, outranks_game=outranks_game)

        return [
            tool("Move", "W", Tool.MOVE),
            tool("Turn", "E", Tool.TURN),
            tool("Scale", "R", Tool.SCALE),
            None,
            switch("Local axes", "X", "is_local"),
            switch("Snap", "S", "snapping"),
            None,
            Command("Frame the selection", viewport.frame_selection, "F"),
            switch("2D", "2", "is_2d"),
            switch("Game's camera", "F8", "shows_game_camera", outranks_game=True),
            None,
            Command("Log", panels.show_log, "Ctrl+L"),
        ]

    def _play_menu(self) -> Menu:
        editor, playing = self._editor, self._editor.playing
        return [
            Command(
                "Play",
                lambda: playing.stop() if playing.is_active else editor.play(),
                "F5",
                present_name=lambda: "Stop" if playing.is_active else "Play",
                outranks_game=True,
            ),
            Command(
                "Pause",
                playing.toggle_pause,
                "F6",
                lambda: editor.document.is_playing,
                lambda: editor.document.scene.isPaused(),
                outranks_game=True,
            ),
            Command(
                "Step",
                lambda: playing.step() if playing.is_active else editor.play(paused=True),
                "F7",
                repeats=True,
                outranks_game=True,
            ),
        ]

    def _after_play(self, action: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            self._editor.playing.stop()
            action()

        return run

    def _add(self, entry: catalogue.Entry) -> None:
        catalogue.add(self._editor.document, entry, self._editor.panels.viewport.place_for_new_node())

    def _escape(self) -> None:
        """Leave the help, or else the focused field, or else the selection."""
        editor, guienv = self._editor, self._editor.device.getGUIEnvironment()
        if editor.help.is_open:
            editor.help.toggle()
        elif editor.panels.layout.inspector.isMyChild(guienv.getFocus()):
            guienv.setFocus(None)
        else:
            editor.document.select([])


def _flip(owner: object, field: str) -> None:
    setattr(owner, field, not getattr(owner, field))
