"""A window with an OpenGL context."""

import sys

import glfw

from irrpy.core._errors import DeviceError
from irrpy.device._context import Context, NativeContext, release_current
from irrpy.device._glfw import NativeWindow
from irrpy.device._window import Window
from irrpy.device._window_guards import while_reachable

_HINTS = {
    glfw.CONTEXT_VERSION_MAJOR: 3,
    glfw.CONTEXT_VERSION_MINOR: 3,
    glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE,
    glfw.OPENGL_FORWARD_COMPAT: sys.platform == "darwin",  # It needs this. Elsewhere it forbids thick lines.
    glfw.DEPTH_BITS: 24,
    glfw.STENCIL_BITS: 8,
}


class _WindowContext(NativeWindow, NativeContext):
    has_window = True

    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        release_current()  # GLFW binds the new context to inspect it
        try:
            super().__init__(size, fullscreen, _HINTS)
        except DeviceError as error:
            raise DeviceError(
                f"{error}, which was to have OpenGL 3.3. Install Mesa (Debian, Ubuntu: apt install libgl1 "
                "libgl1-mesa-dri) or your GPU's own driver."
            ) from None

    def bind(self) -> None:
        glfw.make_context_current(self.handle)

    def unbind(self) -> None:
        glfw.make_context_current(None)

    def function_address(self, name: str) -> int:
        return glfw.get_proc_address(name) or 0

    def swap_buffers(self) -> None:
        if self.is_reachable():
            glfw.swap_buffers(self.handle)


class GLWindow(Window):
    """It stays open for as long as its `context` lives, which is OpenGL 3.3 core."""

    def __init__(self, size: tuple[int, int], fullscreen: bool, vsync: bool, take_input: bool) -> None:
        native = _WindowContext(size, fullscreen)
        self.context, self._vsync = Context(native), vsync
        super().__init__(native, size, fullscreen, take_input)
        self._apply_vsync()

    @while_reachable
    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the primary monitor in the mode that it has, or return to the size before that."""
        if fullscreen != self.is_fullscreen():
            super().set_fullscreen(fullscreen)
            self._apply_vsync()  # some drivers forget it at this change

    def _apply_vsync(self) -> None:
        self.context.make_current()
        glfw.swap_interval(int(self._vsync))
