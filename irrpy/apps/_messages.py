"""What a command says: results on standard output, and one line for each trouble on standard error."""

import contextlib
import logging
import sys
from collections.abc import Iterator

_MOST_WARNINGS = 10


class CommandError(Exception):
    """A command cannot do what was asked. The message says why."""


class UsageError(CommandError):
    """The arguments are wrong."""


def say(line: str) -> None:
    """Print a line of results."""
    print(_printable(line), flush=True)


def complain(message: str) -> None:
    """Print a trouble, as one line."""
    with contextlib.suppress(OSError):
        print(f"irrpy: {_printable(' '.join(message.splitlines()))}", file=sys.stderr)


def warn(message: str) -> None:
    """Report a trouble that the command gets past."""
    logging.getLogger("irrpy").warning("%s", message)


@contextlib.contextmanager
def warnings_as_lines() -> Iterator[None]:
    """Print the first few warnings meanwhile, and then how many more there were.

    Someone at a terminal also gets the engine's news, such as why a first run is slow.
    """
    log, handler = logging.getLogger("irrpy"), _Warnings()
    level = log.level
    log.setLevel(logging.INFO if sys.stderr and sys.stderr.isatty() else logging.WARNING)
    handler.setLevel(log.level)  # The editor lowers the logger's, for its own panel.
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
    if len(handler.seen) > _MOST_WARNINGS:
        complain(f"and {len(handler.seen) - _MOST_WARNINGS} more warnings")


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.seen: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno < logging.WARNING:
            complain(message)
            return
        if message not in self.seen and len(self.seen) < _MOST_WARNINGS:
            complain(f"warning: {message}")
        self.seen.add(message)


def _printable(text: str) -> str:
    """Escape control codes, since names out of files may hold anything."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
