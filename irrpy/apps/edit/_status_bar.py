"""The line at the foot of the window, and the window's title."""

import logging
import time

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._filing import title_of
from irrpy.apps.edit._log_panel import color_of
from irrpy.apps.edit._panels import Panels
from irrpy.apps.edit._playing import Playing
from irrpy.apps.edit.widgets._glyphs import px

_NEWS_SECONDS = {logging.INFO: 4.0, logging.WARNING: 10.0, logging.ERROR: 15.0}
_RATE_PERIOD = 0.5
_SELECTION_WIDTH, _MODE_WIDTH = 110, 190
_DIM, _RUNNING, _PAUSED = 0xFF9AA1AE, 0xFF78D68C, 0xFFFFC46E
_HINT = "Shift+A adds a node.   F5 plays.   F1 shows all keys."
_GAME_HINT = "The game has the mouse and the keys.   F8 goes to the editor's camera, F6 pauses and F5 stops."
_PLAY_HINT = (
    "What you change in play is undone by Stop.   F8 switches between the game's camera and the editor's."
)


class StatusBar:
    """The last message or a hint, the size of the selection, and how play is going."""

    def __init__(
        self, device: irr.IrrlichtDevice, document: Document, panels: Panels, playing: Playing
    ) -> None:
        self._device, self._document, self._panels, self._playing = device, document, panels, playing
        self._message, self._selection, self._mode = map(self._add_label, (1, _SELECTION_WIDTH, _MODE_WIDTH))
        self._message.setStretch()
        self._message.setTextAlignment(gui.EGUIA_UPPERLEFT, gui.EGUIA_CENTER)
        self._shown: dict[gui.IGUIStaticText, tuple[str, int | None]] = {}
        self._message_count = self._troubles_seen = self._frames = 0
        self._news_until = self._counted_since = 0.0
        self._rate = self.title = ""

    def update(self) -> None:
        """Show what has changed."""
        count = self._document.selection_count
        self._show(self._message, *self._news_or_hint())
        self._show(self._selection, f"{count:,} selected" if count else "", _DIM)
        self._show(self._mode, *self._state_of_play())
        self._count_troubles()
        if (title := self._title()) != self.title:
            self.title = title
            self._device.setWindowCaption(title)

    def on_event(self, event: irr.SEvent) -> bool:
        """Nothing here takes input."""
        return False

    def _news_or_hint(self) -> tuple[str, int | None]:
        log, playing = self._panels.log, self._playing
        if playing.failure:
            return playing.failure, color_of(logging.ERROR)
        if (rehearsal := playing.rehearsal or self._panels.assets.rehearsal) is not None:
            return f"{rehearsal.activity()}: {rehearsal.progress():.0%}", None
        level, text = log.latest
        if log.message_count != self._message_count:
            self._message_count = log.message_count
            self._news_until = time.monotonic() + _NEWS_SECONDS.get(level, _NEWS_SECONDS[logging.ERROR])
        if text and time.monotonic() < self._news_until:
            return text.partition("\n")[0][:300], color_of(level)
        return _GAME_HINT if playing.has_input else _PLAY_HINT if playing.is_active else _HINT, _DIM

    def _state_of_play(self) -> tuple[str, int]:
        now, playing = time.monotonic(), self._playing
        if not playing.is_running:
            self._frames, self._counted_since, self._rate = playing.frames, now, ""
            return f"Paused at {playing.time:.2f} s" if self._document.is_playing else "", _PAUSED
        if now - self._counted_since >= _RATE_PERIOD:
            rate = (playing.frames - self._frames) / (now - self._counted_since)
            self._frames, self._counted_since = playing.frames, now
            self._rate = f"   {playing.time:.0f} s   {rate:.0f} fps"
        return f"Playing{self._rate}", _RUNNING

    def _count_troubles(self) -> None:
        """The log's tab tells of those that have not been seen."""
        count, tab = self._panels.log.trouble_count, self._panels.layout.log_tab
        if tab.isVisible():
            self._troubles_seen = count
        caption = f"Log ({count - self._troubles_seen})" if count > self._troubles_seen else "Log"
        if caption != tab.getText():
            tab.setText(caption)

    def _title(self) -> str:
        document = self._document
        mode = " [playing]" if self._playing.is_running else " [paused]" if document.is_playing else ""
        return f"{title_of(document.path)}{'*' * document.is_modified}{mode} - irrpy edit"

    def _add_label(self, width: int) -> gui.IGUIStaticText:
        """Its width is fixed, so that a new text moves nothing."""
        guienv = self._device.getGUIEnvironment()
        area = 0, 0, px(guienv, width), px(guienv, 18)
        label = guienv.addStaticText("", area, wordWrap=False, parent=self._panels.layout.status_bar)
        label.setTextAlignment(gui.EGUIA_LOWERRIGHT, gui.EGUIA_CENTER)
        return label

    def _show(self, label: gui.IGUIStaticText, text: str, color: int | None) -> None:
        if self._shown.get(label) != (text, color):
            self._shown[label] = text, color
            label.setText(text)
            label.setOverrideColor(color or label.Environment.getSkin().getColor(gui.EGDC_BUTTON_TEXT))
