"""The editor's panels, in their places."""

from typing import Protocol

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._layout import Layout
from irrpy.apps.edit._log_panel import LogPanel
from irrpy.apps.edit.assets import Assets
from irrpy.apps.edit.hierarchy import Hierarchy
from irrpy.apps.edit.inspector import Inspector
from irrpy.apps.edit.viewport import Viewport

_BEAT_MS = 150


class Panel(Protocol):
    """A part of the window."""

    def update(self) -> None:
        """Follow the document. This costs next to nothing while it is unchanged."""

    def on_event(self, event: irr.SEvent) -> bool:
        """Return whether an event was this part's."""


class Panels:
    """They know the document, and nothing of the menus or of one another, but for the viewport."""

    def __init__(self, device: irr.IrrlichtDevice, document: Document) -> None:
        self._guienv, self._document = device.getGUIEnvironment(), document
        self._last_beat: object = None
        self.layout = layout = Layout(device)
        self.log = LogPanel(layout.log, device)
        self.viewport = Viewport(layout.viewport, document, device)
        self.hierarchy = Hierarchy(layout.hierarchy, document, device, self.viewport)
        self.assets = Assets(layout.assets, document, device, self.viewport)
        self.inspector = Inspector(layout.inspector, document, device)
        # The viewport comes last, since it takes all mouse events over its area.
        self.all: list[Panel] = [self.hierarchy, self.assets, self.inspector, self.log, self.viewport]

    @property
    def is_busy(self) -> bool:
        """Whether one of them has work that takes further frames."""
        is_listing = self.assets.is_busy and not self.layout.log_tab.isVisible()
        return self.viewport.is_busy or is_listing or self.assets.rehearsal is not None

    def resting_at(self, time: int, is_game_running: bool) -> list[Panel]:
        """Return those that may sit out a frame of play or of a drag, in which values never stop changing."""
        beat = time // _BEAT_MS, self._document.structure_version, self._document.selection_version
        if beat != self._last_beat or not (is_game_running or self.viewport.is_busy):
            self._last_beat = beat
            return []
        cells: dict[Panel, gui.IGUIElement] = {self.hierarchy: self.layout.hierarchy}
        if is_game_running:  # In a drag, it keeps a pace of its own.
            cells[self.inspector] = self.layout.inspector
        in_use = self._guienv.getHovered(), self._guienv.getFocus() if is_game_running else None
        return [panel for panel, cell in cells.items() if not any(map(cell.isMyChild, in_use))]

    def commit_typing(self) -> None:
        """Apply a half-typed value or name."""
        self.inspector.commit()
        focus = self._guienv.getFocus()
        if isinstance(focus, gui.IGUIEditBox) and self.layout.hierarchy.isMyChild(focus):
            self._guienv.removeFocus(focus)

    def show_log(self) -> None:
        """Turn the dock to the end of the log."""
        self.layout.dock.setActiveTab(self.layout.log_tab)
        self.log.update()
        self.log.show_end()

    def close(self) -> None:
        """Let go of what lies outside the GUI."""
        self.log.close()
        self.viewport.close()
