"""Making sure that Ctrl+C ends a command, even if a library or a script swallows the exception."""

import _thread
import signal
import sys
import time

_REMINDER_SECONDS = 0.05


class CtrlC:
    """Once pressed, it raises `KeyboardInterrupt` again whenever none is on its way out."""

    def __init__(self) -> None:
        self.was_pressed = self._is_reminder = False

    def listen(self) -> None:
        """Become the signal's handler, unless the process was started to ignore it."""
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self)

    def stop_listening(self) -> None:
        """Let the signal end the process at once, since there is nothing left to tidy."""
        if signal.getsignal(signal.SIGINT) is self:
            signal.signal(signal.SIGINT, signal.SIG_DFL)

    def __call__(self, number: int, frame: object) -> None:
        is_reminder, self._is_reminder = self._is_reminder, False
        if not self.was_pressed:
            self.was_pressed = True
            _thread.start_new_thread(
                self._remind, ()
            )  # A `Thread` takes locks that the struck code may hold.
        if not (is_reminder and _is_unwinding()):
            raise KeyboardInterrupt

    def _remind(self) -> None:
        while True:
            time.sleep(_REMINDER_SECONDS)
            self._is_reminder = True
            _thread.interrupt_main()


def _is_unwinding() -> bool:
    error = sys.exception()
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None
