"""What the OpenGL back end needs from a window or an off-screen surface."""

from typing import Protocol

from irrpy.core._threads import Owner


class GLContext(Protocol):
    """An OpenGL 3.3 core context. Closing it frees every GL object made in it."""

    owner: Owner

    @property
    def has_window(self) -> bool:
        """Whether there is a default framebuffer: single-sampled, with depth and stencil."""

    @property
    def is_inherited(self) -> bool:
        """Whether it belongs to the process that this one was forked from, and so takes no calls."""

    def make_current(self) -> None:
        """Direct GL calls to this context. It is called often, so is cheap when already so."""

    def function_address(self, name: str) -> int:
        """Return the address of a GL function."""

    def swap_buffers(self) -> None:
        """Show the default framebuffer."""

    def close(self) -> None:
        """Destroy the context, and its window. A second call does nothing."""
