"""The `irrpy` command: its subcommands, and how each way of ending looks to a shell."""

import os
import signal
import sys
import threading
from collections.abc import Sequence
from typing import NoReturn

import irrpy as irr
from irrpy.apps._ctrl_c import CtrlC
from irrpy.apps._messages import CommandError, UsageError, complain, warnings_as_lines

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `irrpy` command with these arguments, or the process's own. Return its exit status."""
    try:
        with warnings_as_lines():
            _dispatch(argv)
        if sys.stdout:
            sys.stdout.flush()
    except (CommandError, irr.IrrError) as error:
        complain(str(error))
        return _MISUSED if isinstance(error, UsageError) else _FAILED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        complain(
            f"cannot use '{error.filename}': {error.strerror}"
            if error.filename
            else error.strerror or str(error)
        )
        return _FAILED
    except MemoryError:
        complain("there is not enough memory")
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def run_and_exit() -> NoReturn:
    """Be the process."""
    ctrl_c = CtrlC()
    try:
        ctrl_c.listen()
        status = main()
        ctrl_c.stop_listening()
    except BaseException:
        if not ctrl_c.was_pressed:  # Else this is the interrupt, in whatever form a library gave it.
            raise
        _end_by_interrupt()
    if status == _INTERRUPTED or ctrl_c.was_pressed:
        _end_by_interrupt()
    # A usual exit would wait for kernels that are still compiling, and complain of output that is stuck.
    if status or threading.active_count() > 1:
        os._exit(status)
    sys.exit(status)


def _end_by_interrupt() -> NoReturn:
    """A shell stops its loop only for a child that the signal itself ended."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.raise_signal(signal.SIGINT)
    os._exit(_INTERRUPTED)


def _dispatch(argv: Sequence[str] | None) -> None:
    # These load the engine, which is long enough for a Ctrl+C.
    from irrpy.apps import _info as info
    from irrpy.apps._arguments import Parser
    from irrpy.apps.edit import _command as edit
    from irrpy.apps.play import _command as play
    from irrpy.apps.view import _command as view

    parser = Parser(prog="irrpy", description="The programs of the irrpy engine. Start with: irrpy view")
    parser.add_argument("--version", action="version", version=f"irrpy {irr.__version__}")
    parser.set_defaults(run=lambda options: parser.print_help())
    subcommands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for subcommand in (view, edit, play, info):  # Each adds a parser, whose default `run` takes the options.
        subcommand.add_to(subcommands)
    try:
        options = parser.parse_args(argv)
    except SystemExit:  # --help and --version have had their say.
        return
    options.run(options)
