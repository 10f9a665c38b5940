"""Running a program's hooks, which may raise, or end the very thing that runs them."""

import logging
from collections.abc import Callable
from typing import Any


class Guard:
    """Marks the engine's calls into hooks. They nest, and what has to wait is done as the outermost ends.

    That is the tidying up, and the raising of the first error: no hook loses its turn to another's fault.
    """

    def __init__(self) -> None:
        self._depth = 0
        self._error: Exception | None = None
        self.afterwards: Callable[[], None] | None = None

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        self._depth -= 1
        if self._depth:
            return
        if (tidy := self.afterwards) is not None:
            self.afterwards = None
            self.call(tidy)
        error, self._error = self._error, None
        if error is not None and kind is None:
            raise error
        if error is not None:
            _log(error)

    def call(self, hook: Callable[..., Any], *arguments: object) -> Any:
        """Return what a hook does, or None if it raises."""
        try:
            return hook(*arguments)
        except Exception as error:
            self.keep(error)

    def keep(self, error: Exception) -> None:
        """Have an error raised at the end, or log it if another came first."""
        if self._error is None:
            self._error = error
        else:
            _log(error)


def _log(error: Exception) -> None:
    logging.getLogger("irrpy").error("A second hook failed as well: %r", error, exc_info=error)
