"""Where a device draws when it has no window, and what a window adds to."""

from collections import deque

from irrpy.core._event_enums import EEVENT_TYPE, EWINDOW_EVENT
from irrpy.core._events import SEvent, SWindowEvent
from irrpy.device._enums import E_DEVICE_TYPE
from irrpy.device._gamma_ramp import SGammaRamp
from irrpy.device._joystick_info import SJoystickInfo
from irrpy.gui._cursor import PointerPicture
from irrpy.gui._cursor_enums import ECURSOR_ICON
from irrpy.video._video_modes import IVideoModeList

# Stands in the queue where the pointer changed its place without the user moving it.
POINTER_JUMPED = SEvent()


def window_event(kind: EWINDOW_EVENT, size: tuple[int, int]) -> SEvent:
    """Return an event about a window whose framebuffer has `size`."""
    return SEvent(EEVENT_TYPE.EET_WINDOW_EVENT, WindowEvent=SWindowEvent(kind, *size))


class Surface:
    """A picture off screen. It always has the focus, and ignores what concerns only a desktop."""

    kind = E_DEVICE_TYPE.EIDT_HEADLESS
    is_gone = False  # Whether `poll` has found the window destroyed from outside.

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.events = deque([window_event(EWINDOW_EVENT.EWE_CREATED, size)])
        self._clipboard = ""

    def check_thread(self) -> None:
        """Raise `DeviceError` if the desktop is another thread's to talk to."""

    def poll(self) -> None:
        """Add what has happened to `events`."""

    def discard_input(self) -> None:
        """Take input out of `events`, but for the releases of presses that have been delivered."""

    def resize(self, size: tuple[int, int]) -> None:
        """Ask for a framebuffer of `size`. The attribute `size` tells what it has become."""
        if size != self.size:
            self.size = size
            self.events.append(window_event(EWINDOW_EVENT.EWE_RESIZED, size))

    def content_scale(self) -> float:
        """Return the pixels that the desktop gives to what would take one at 96 to the inch."""
        return 1.0

    def is_focused(self) -> bool:
        """Return whether key presses come here."""
        return True

    def is_minimized(self) -> bool:
        """Return whether the window is an icon."""
        return False

    def is_fullscreen(self) -> bool:
        """Return whether the window has a monitor to itself."""
        return False

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the monitor, or return to the size before that."""

    def set_caption(self, text: str) -> None:
        """Set the window's title."""

    def set_resizable(self, resizable: bool) -> None:
        """Let the user resize the window, or not."""

    def minimize(self) -> None:
        """Turn the window into an icon."""

    def maximize(self) -> None:
        """Make the window as large as the desktop allows."""

    def restore(self) -> None:
        """Undo `minimize` or `maximize`."""

    def withdraw(self) -> None:
        """Leave the screen and take no more input, since the device is gone."""
        self.events.clear()

    def video_modes(self) -> IVideoModeList:
        """Return a new list of the monitor's modes."""
        return IVideoModeList([], (0, 0, 0))

    def activate_joysticks(self, listed: list[SJoystickInfo]) -> bool:
        """Have `poll` report joysticks and keep a list of them. Return whether there can be any."""
        listed.clear()
        return False

    def gamma(self) -> SGammaRamp | None:
        """Return the monitor's gamma, or None if it cannot be set."""
        return None

    def set_gamma(self, setting: SGammaRamp) -> bool:
        """Set the monitor's gamma until `withdraw`. Return whether that can be done."""
        return False

    def read_clipboard(self) -> str:
        """Return the text in the clipboard."""
        return self._clipboard

    def write_clipboard(self, text: str) -> None:
        """Put text in the clipboard."""
        self._clipboard = text

    def pointer_position(self) -> tuple[int, int]:
        """Return where the pointer is."""
        return 0, 0

    def warp_pointer(self, x: int, y: int) -> None:
        """Move the pointer."""

    def show_pointer(self, visible: bool) -> None:
        """Show or hide the pointer while it is over the window."""

    def set_pointer_icon(self, icon: ECURSOR_ICON | PointerPicture) -> None:
        """Change the pointer's shape."""

    def capture_pointer(self, captured: bool) -> None:
        """Hide the pointer and report its motion without bounds, or give it back."""
