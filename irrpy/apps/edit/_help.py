"""The window that lists the keys."""

from collections.abc import Callable, Sequence

from irrpy import gui
from irrpy.apps.edit._commands import Commands
from irrpy.apps.edit._shortcuts import Command

_MOUSE = [
    ("Click", "Select; with Ctrl or Shift, more"),
    ("Shift+drag", "Select all in a rectangle"),
    ("Drag", "Orbit; in 2D, select"),
    ("Right drag", "Pan"),
    ("Wheel", "Zoom"),
    ("Ctrl", "In a drag, switch snapping"),
]
_MORE = [
    ("Shift+A", "Add a node"),
    ("Escape", "Cancel a drag, or select none"),
    ("F10", "Go to the menus"),
    ("F1", "Show or hide this"),
]
_COLUMNS = ("File", "Edit"), ("View", "Play"), ("Mouse", "More")
_TITLE, _KEYS = 0xFFFFFFFF, 0xFFFFC46E


class Help:
    """It blocks nothing, so the keys can be tried while it is open."""

    def __init__(self, guienv: gui.IGUIEnvironment, commands: Callable[[], Commands]) -> None:
        self._guienv, self._commands = guienv, commands
        self._window: gui.IGUIWindow | None = None

    @property
    def is_open(self) -> bool:
        """Whether the window shows."""
        return self._window is not None and self._window.getReferenceCount() > 0

    def toggle(self) -> None:
        """Open the window, or close it."""
        if self._window is not None and self.is_open:
            self._window.remove()
            return
        guienv = self._guienv
        topics = {"Mouse": _MOUSE, "More": _MORE} | {
            title: [
                (item.keys, item.name.rstrip("…")) for item in menu if isinstance(item, Command) and item.keys
            ]
            for title, menu in self._commands().menus.items()
        }
        self._window = guienv.addWindow(text="Keys")
        row = guienv.addRow(parent=self._window, spacing=30, padding=16)
        for titles in _COLUMNS:
            grid = guienv.addGrid(2, parent=row, spacing=3)
            grid.setCellAlignment(gui.EGUIA_SCALE, gui.EGUIA_UPPERLEFT)
            for title in titles:
                self._add_topic(grid, title, topics[title])

    def _add_topic(self, grid: gui.IGUIElement, title: str, rows: Sequence[tuple[str, str]]) -> None:
        guienv = self._guienv
        if grid.getChildren():
            guienv.addSpacer(grid, round(10 * guienv.getSkin().getScale())).setGridSpan(2)
        heading = guienv.addStaticText(title, wordWrap=False, parent=grid)
        heading.setOverrideFont(guienv.getBuiltInFont(16 * guienv.getSkin().getScale()))
        heading.setOverrideColor(_TITLE)
        heading.setGridSpan(2)
        for keys, meaning in rows:
            guienv.addStaticText(f"{keys}    ", wordWrap=False, parent=grid).setOverrideColor(_KEYS)
            guienv.addStaticText(meaning, wordWrap=False, parent=grid)
