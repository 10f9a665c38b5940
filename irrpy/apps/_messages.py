"""What a command says on standard error: one line for each thing."""

import contextlib
import logging
import sys
from collections.abc import Iterator


class CommandError(Exception):
    """A command cannot do what was asked. The message says why."""


class UsageError(CommandError):
    """The arguments are wrong."""


def tell(message: str) -> None:
    """Print a message as one line. Names out of files may hold anything, so control codes are escaped."""
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(message.splitlines()))
    with contextlib.suppress(OSError):
        print(f"irrpy: {line}", file=sys.stderr)


@contextlib.contextmanager
def warnings_as_lines() -> Iterator[None]:
    """Print the engine's warnings meanwhile."""
    log, handler = logging.getLogger("irrpy"), _Warnings(logging.WARNING)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(f"warning: {record.getMessage()}")
