"""A window on the desktop."""

import functools
from typing import Any

import glfw

from irrpy.core._event_enums import EWINDOW_EVENT
from irrpy.device import _gamma, _glfw
from irrpy.device._display import window_owner
from irrpy.device._enums import E_DEVICE_TYPE
from irrpy.device._gamma_ramp import SGammaRamp
from irrpy.device._input import InputQueue
from irrpy.device._joystick_info import SJoystickInfo
from irrpy.device._joysticks import Joysticks
from irrpy.device._surface import Surface, window_event
from irrpy.device._window_guards import weak_callback, while_reachable
from irrpy.gui._cursor import PointerPicture
from irrpy.gui._cursor_enums import ECURSOR_ICON
from irrpy.video._video_modes import IVideoModeList, VideoMode

_KIND_OF_PLATFORM = {
    glfw.PLATFORM_WIN32: E_DEVICE_TYPE.EIDT_WIN32,
    glfw.PLATFORM_COCOA: E_DEVICE_TYPE.EIDT_OSX,
    glfw.PLATFORM_WAYLAND: E_DEVICE_TYPE.EIDT_WAYLAND,
    glfw.PLATFORM_X11: E_DEVICE_TYPE.EIDT_X11,
}

_SHAPE_OF_ICON = {
    ECURSOR_ICON.ECI_CROSS: glfw.CROSSHAIR_CURSOR,
    ECURSOR_ICON.ECI_HAND: glfw.POINTING_HAND_CURSOR,
    ECURSOR_ICON.ECI_IBEAM: glfw.IBEAM_CURSOR,
    ECURSOR_ICON.ECI_NO: glfw.NOT_ALLOWED_CURSOR,
    ECURSOR_ICON.ECI_SIZEALL: glfw.RESIZE_ALL_CURSOR,
    ECURSOR_ICON.ECI_SIZENESW: glfw.RESIZE_NESW_CURSOR,
    ECURSOR_ICON.ECI_SIZENWSE: glfw.RESIZE_NWSE_CURSOR,
    ECURSOR_ICON.ECI_SIZENS: glfw.RESIZE_NS_CURSOR,
    ECURSOR_ICON.ECI_SIZEWE: glfw.RESIZE_EW_CURSOR,
}


class Window(Surface):
    """A GLFW window. What draws in it, and keeps it open, is for a subclass to add."""

    def __init__(
        self, native: _glfw.NativeWindow, size: tuple[int, int], fullscreen: bool, take_input: bool
    ) -> None:
        self._native = native
        handle = self._native.handle
        if not fullscreen and glfw.get_framebuffer_size(handle) != size:
            glfw.set_window_size(handle, *_to_window_units(size, _measure_scale(handle)))
        super().__init__(glfw.get_framebuffer_size(handle))
        self.kind = _KIND_OF_PLATFORM[glfw.get_platform()]
        self._input = InputQueue(self.events)
        self._input.scale = _measure_scale(handle)
        self._input.position = self.pointer_position()
        self._focused = bool(glfw.get_window_attrib(handle, glfw.FOCUSED))
        self._minimized = self._has_set_gamma = False
        self._joysticks: Joysticks | None = None
        self._pointer_visible, self._pointer_captured = True, False
        self._own_cursor: Any = None
        self._windowed_place = (*self._centred(size), *size)
        self._listen(take_input)

    def check_thread(self) -> None:
        """Raise `DeviceError` if the desktop is another thread's to talk to."""
        window_owner.check()

    def poll(self) -> None:
        """Add what has happened to `events`."""
        _glfw.poll()
        self.is_gone = not self._native.is_reachable()
        if self._joysticks is not None:
            self.events.extend(self._joysticks.poll())

    @while_reachable
    def discard_input(self) -> None:
        """Take input out of `events`, but for the releases of presses that have been delivered."""
        self._settle()
        self._input.discard_input()

    @while_reachable
    def resize(self, size: tuple[int, int]) -> None:
        """Ask for a framebuffer of `size`. A window manager may answer late, or with another size."""
        glfw.set_window_size(self._native.handle, *_to_window_units(size, self._input.scale))
        self._settle()

    def content_scale(self) -> float:
        return float(glfw.get_window_content_scale(self._native.handle)[0]) or 1.0

    def is_focused(self) -> bool:
        """Return whether key presses come here."""
        return self._focused

    def is_minimized(self) -> bool:
        """Return whether the window is an icon."""
        return self._minimized

    def is_fullscreen(self) -> bool:
        """Return whether the window has a monitor to itself."""
        return bool(glfw.get_window_monitor(self._native.handle))

    @while_reachable
    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the primary monitor in the mode that it has, or return to the size before that."""
        handle, monitor = self._native.handle, glfw.get_primary_monitor()
        if not monitor or fullscreen == self.is_fullscreen():
            return
        if fullscreen:
            left, top = glfw.get_window_pos(handle)
            self._windowed_place = (left, top, *_to_window_units(self.size, self._input.scale))
            mode = glfw.get_video_mode(monitor)
            glfw.set_window_monitor(handle, monitor, 0, 0, *mode.size, mode.refresh_rate)
        else:
            glfw.set_window_monitor(handle, None, *self._windowed_place, glfw.DONT_CARE)
        self._settle()

    @while_reachable
    def set_caption(self, text: str) -> None:
        """Set the window's title."""
        glfw.set_window_title(self._native.handle, text)

    @while_reachable
    def set_resizable(self, resizable: bool) -> None:
        """Let the user resize the window, or not."""
        glfw.set_window_attrib(self._native.handle, glfw.RESIZABLE, resizable)

    @while_reachable
    def minimize(self) -> None:
        """Turn the window into an icon."""
        glfw.iconify_window(self._native.handle)

    @while_reachable
    def maximize(self) -> None:
        """Make the window as large as the desktop allows."""
        glfw.maximize_window(self._native.handle)

    @while_reachable
    def restore(self) -> None:
        """Undo `minimize` or `maximize`."""
        glfw.restore_window(self._native.handle)

    def withdraw(self) -> None:
        """Leave the screen, where the window would otherwise stay for a driver that someone has grabbed."""
        if self._native.is_reachable():
            self.capture_pointer(False)
            self.set_fullscreen(False)
            glfw.hide_window(self._native.handle)
        if self._has_set_gamma:
            _gamma.restore()
        super().withdraw()

    @while_reachable
    def video_modes(self) -> IVideoModeList:
        """Return a new list of the primary monitor's modes."""
        monitor = glfw.get_primary_monitor()
        if not monitor:
            return super().video_modes()
        modes = [_video_mode(mode) for mode in glfw.get_video_modes(monitor)]
        return IVideoModeList(modes, _video_mode(glfw.get_video_mode(monitor)))

    def activate_joysticks(self, listed: list[SJoystickInfo]) -> bool:
        """Have `poll` report joysticks and keep a list of them."""
        self._joysticks = Joysticks(listed)
        return True

    @while_reachable
    def gamma(self) -> SGammaRamp | None:
        """Return the primary monitor's gamma, or None if it cannot be set."""
        return _gamma.current()

    @while_reachable
    def set_gamma(self, setting: SGammaRamp) -> bool:
        """Set the primary monitor's gamma until `withdraw`. Return whether that can be done."""
        self._has_set_gamma = _gamma.apply(setting)
        return self._has_set_gamma

    @while_reachable
    def read_clipboard(self) -> str:
        """Return the text in the desktop's clipboard."""
        return (glfw.get_clipboard_string(None) or b"").decode(errors="replace")

    @while_reachable
    def write_clipboard(self, text: str) -> None:
        """Put text in the desktop's clipboard."""
        glfw.set_clipboard_string(None, text)

    @while_reachable
    def pointer_position(self) -> tuple[int, int]:
        """Return where the pointer is."""
        return self._input.to_pixels(*glfw.get_cursor_pos(self._native.handle))

    @while_reachable
    def warp_pointer(self, x: int, y: int) -> None:
        """Move the pointer."""
        self._settle()  # motion from before the jump must stand before it in the queue
        across, down = self._input.scale
        glfw.set_cursor_pos(self._native.handle, x / across, y / down)
        if (landed := self.pointer_position()) != self._input.position:
            self._input.jump_pointer(landed)

    @while_reachable
    def show_pointer(self, visible: bool) -> None:
        """Show or hide the pointer while it is over the window."""
        self._pointer_visible = visible
        self._apply_pointer_mode()

    @while_reachable
    def set_pointer_icon(self, icon: ECURSOR_ICON | PointerPicture) -> None:
        """Change the pointer's shape."""
        old, self._own_cursor = self._own_cursor, None
        if isinstance(icon, PointerPicture):
            image = *icon.pixels.shape[1::-1], icon.pixels.tolist()
            cursor = self._own_cursor = glfw.create_cursor(image, *icon.hot_spot) or None
        else:
            cursor = _standard_cursor(icon)
        glfw.set_cursor(self._native.handle, cursor)
        if old is not None:
            glfw.destroy_cursor(old)

    @while_reachable
    def capture_pointer(self, captured: bool) -> None:
        """Hide the pointer and report its raw motion without bounds, or give it back."""
        if captured == self._pointer_captured:
            return
        self._pointer_captured = captured
        if glfw.raw_mouse_motion_supported():
            glfw.set_input_mode(self._native.handle, glfw.RAW_MOUSE_MOTION, captured)
        self._apply_pointer_mode()
        self._settle()
        self._input.discard_moves()  # they were made before the change, and would jerk the view
        self._input.jump_pointer(self.pointer_position())

    def _apply_pointer_mode(self) -> None:
        free = glfw.CURSOR_NORMAL if self._pointer_visible else glfw.CURSOR_HIDDEN
        mode = glfw.CURSOR_DISABLED if self._pointer_captured else free
        glfw.set_input_mode(self._native.handle, glfw.CURSOR, mode)

    def _settle(self) -> None:
        """Queue what the requests so far have caused. On X11 a question waits for all that went before it."""
        glfw.get_window_size(self._native.handle)
        _glfw.poll()

    @staticmethod
    def _centred(size: tuple[int, int]) -> tuple[int, int]:
        monitor = glfw.get_primary_monitor()
        left, top, width, height = glfw.get_monitor_workarea(monitor) if monitor else (0, 0, *size)
        return left + max(width - size[0], 0) // 2, top + max(height - size[1], 0) // 2

    def _listen(self, take_input: bool) -> None:
        handle = self._native.handle
        glfw.set_framebuffer_size_callback(handle, weak_callback(self._on_resize))
        glfw.set_window_focus_callback(handle, weak_callback(self._on_focus))
        glfw.set_window_iconify_callback(handle, weak_callback(self._on_iconify))
        glfw.set_window_close_callback(handle, weak_callback(self._on_close))
        if take_input:
            glfw.set_cursor_pos_callback(handle, weak_callback(self._input.on_move))
            glfw.set_scroll_callback(handle, weak_callback(self._input.on_wheel))
            glfw.set_mouse_button_callback(handle, weak_callback(self._input.on_button))
            glfw.set_key_callback(handle, weak_callback(self._input.on_key))
            glfw.set_char_callback(handle, weak_callback(self._input.on_text))

    def _on_resize(self, handle: Any, width: int, height: int) -> None:
        self._input.scale = _measure_scale(handle)
        super().resize((width, height))

    def _on_focus(self, handle: Any, focused: int) -> None:
        self._focused = bool(focused)
        if not focused:
            self._input.forget_held()
        self._report(EWINDOW_EVENT.EWE_FOCUS_GAINED if focused else EWINDOW_EVENT.EWE_FOCUS_LOST)

    def _on_iconify(self, handle: Any, minimized: int) -> None:
        self._minimized = bool(minimized)

    def _on_close(self, handle: Any) -> None:
        self._report(EWINDOW_EVENT.EWE_CLOSE_REQUESTED)

    def _report(self, kind: EWINDOW_EVENT) -> None:
        self.events.append(window_event(kind, self.size))


def _measure_scale(handle: Any) -> tuple[float, float]:
    """Return how many framebuffer pixels make one of the window's own units, across and down."""
    (width, height), (across, down) = glfw.get_framebuffer_size(handle), glfw.get_window_size(handle)
    return (width / across, height / down) if width and height and across and down else (1.0, 1.0)


def _to_window_units(size: tuple[int, int], scale: tuple[float, float]) -> tuple[int, int]:
    return max(round(size[0] / scale[0]), 1), max(round(size[1] / scale[1]), 1)


def _video_mode(mode: Any) -> VideoMode:
    return mode.size.width, mode.size.height, sum(mode.bits)


@functools.cache
def _standard_cursor(icon: ECURSOR_ICON) -> Any:
    """Return GLFW's cursor for an icon, or None for the arrow."""
    shape = _SHAPE_OF_ICON.get(icon)
    return (glfw.create_standard_cursor(shape) or None) if shape else None
