"""The panel that shows what the engine, the editor and the scripts have to say."""

import logging
from collections import deque

import irrpy as irr
from irrpy import gui
from irrpy.apps._tracebacks import traceback_of

_MOST_ROWS, _MOST_LETTERS = 2000, 400
_WARNING, _ERROR = 0xFFFFC46E, 0xFFFF8A80


def color_of(level: int) -> int | None:
    """Return the colour of a message, or None for the skin's own."""
    return _ERROR if level >= logging.ERROR else _WARNING if level >= logging.WARNING else None


class LogPanel(logging.Handler):
    """Takes the records of the logger "irrpy", from any thread, until `close`."""

    def __init__(self, parent: gui.IGUIElement, device: irr.IrrlichtDevice) -> None:
        super().__init__(logging.INFO)
        self._device, guienv = device, device.getGUIEnvironment()
        row = guienv.addRow(parent=parent, stretch=1, spacing=4)
        self._list = guienv.addListBox(parent=row, drawBackground=True)
        self._list.setStretch()
        self._list.setAutoScrollEnabled(False)
        buttons = guienv.addColumn(parent=row, spacing=4)
        self._copy = guienv.addButton(parent=buttons, text="Copy", tooltiptext="Copy the whole log")
        self._clear = guienv.addButton(parent=buttons, text="Clear", tooltiptext="Empty the log")
        self._waiting: deque[tuple[int, str]] = deque(maxlen=_MOST_ROWS)
        self._repeats = 0
        self.latest = logging.INFO, ""  # The last message, and its level.
        self.message_count = self.trouble_count = 0
        logger = logging.getLogger("irrpy")
        self._outer_level = logger.level
        logger.setLevel(min(logger.getEffectiveLevel(), logging.INFO))
        logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        """Take a record, with its traceback."""
        error = record.exc_info[1] if record.exc_info else None
        # The marks under a line of code would need a font of even width.
        lines = [line for line in traceback_of(error) if line.strip(" ~^")] if error else []
        self.add("\n".join([record.getMessage(), *lines]), record.levelno)

    def add(self, text: str, level: int = logging.INFO) -> None:
        """Take a message, which shows from the next frame on."""
        self._waiting.append((level, text.encode(errors="replace").decode()))

    def lines(self) -> list[str]:
        """Return what the panel shows."""
        return [self._list.getListItem(row) or "" for row in range(self._list.getItemCount())]

    def update(self) -> None:
        """Show the messages that have come. A view that is at the end follows them."""
        if not self._waiting:
            return
        rows, bar = self._list, self._list.getVerticalScrollBar()
        follows = bar.getPos() >= bar.getMax()
        for _ in range(len(self._waiting)):
            follows |= self._waiting[0][0] >= logging.ERROR
            self._append(*self._waiting.popleft())
        for _ in range(rows.getItemCount() - _MOST_ROWS):
            rows.removeItem(0)
        if follows:
            self.show_end()

    def show_end(self) -> None:
        """Scroll to the last message."""
        if count := self._list.getItemCount():
            self._list.scrollToItem(count - 1)

    def on_event(self, event: irr.SEvent) -> bool:
        """Answer the two buttons."""
        if event.EventType != irr.EET_GUI_EVENT or event.GUIEvent.EventType != gui.EGET_BUTTON_CLICKED:
            return False
        if event.GUIEvent.Caller is self._copy:
            self._device.getOSOperator().copyToClipboard("\n".join(self.lines()))
        elif event.GUIEvent.Caller is self._clear:
            self._list.clear()
            self.latest = logging.INFO, ""
        return event.GUIEvent.Caller in (self._copy, self._clear)

    def close(self) -> None:
        """Stop listening."""
        logger = logging.getLogger("irrpy")
        if self in logger.handlers:
            logger.removeHandler(self)
            logger.setLevel(self._outer_level)
        super().close()

    def _append(self, level: int, text: str) -> None:
        rows = self._list
        lines = [line[:_MOST_LETTERS].expandtabs(4) for line in text.splitlines()[-_MOST_ROWS:]] or [""]
        self.message_count += 1
        if (level, text) == self.latest and rows.getItemCount():
            self._repeats += 1
            rows.setItem(rows.getItemCount() - 1, f"{lines[-1]}  ({self._repeats} times)")
            return
        self.latest, self._repeats = (level, text), 1
        self.trouble_count += level >= logging.WARNING
        for line in lines:
            row = rows.addItem(line)
            if color := color_of(level):
                rows.setItemOverrideColor(row, color=color)
