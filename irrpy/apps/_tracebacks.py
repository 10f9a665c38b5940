"""Exceptions from the user's code, as its author wants to read them."""

import traceback
from pathlib import Path

import irrpy as irr

_ENGINE, _PYTHON = Path(irr.__file__).parent, Path(traceback.__file__).parent
_REFUSALS = TypeError, ValueError, IndexError, irr.IrrError


def describe_failure(error: BaseException) -> str:
    """Return an exception in one line, with the last place in the user's code that it passed."""
    what = f"{type(error).__name__}: {error}".removesuffix(": ").partition("\n")[0]
    if theirs := [frame for frame in traceback.extract_tb(error.__traceback__) if _is_users(frame)]:
        return f"{what} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno}, in {theirs[-1].name})"
    return what


def is_from_users_code(error: BaseException) -> bool:
    """Return whether an exception has passed through the user's code."""
    return any(map(_is_users, traceback.extract_tb(error.__traceback__)))


def traceback_of(error: BaseException) -> list[str]:
    """Return the lines of a traceback, without the engine's frames that lead to the user's code.

    Those that follow it are left out too, where the engine has only refused an argument.
    """
    report = traceback.TracebackException.from_exception(error)
    if theirs := [at for at, frame in enumerate(report.stack) if _is_users(frame)]:
        is_refusal = isinstance(error, _REFUSALS) and Path(report.stack[-1].filename).is_relative_to(_ENGINE)
        report.stack[:] = report.stack[theirs[0] : theirs[-1] + 1 if is_refusal else None]
    elif isinstance(error, SyntaxError):  # It names its own place.
        report.stack.clear()
    return "".join(report.format()).splitlines()


def _is_users(frame: traceback.FrameSummary) -> bool:
    file = Path(frame.filename)
    is_library = file.is_relative_to(_PYTHON) or "site-packages" in file.parts
    return not (is_library or file.is_relative_to(_ENGINE) or frame.filename.startswith("<frozen"))
