"""What a back end without OpenGL needs of a window."""

from typing import Protocol

from irrpy.core._arrays import Array


class Presenter(Protocol):
    """Shows pictures in a window, which it owns."""

    def show(self, words: Array) -> None:
        """Show (height, width) words of 0xAARRGGBB, top row first. Rows may lie further apart than that."""

    def close(self) -> None:
        """Destroy the window."""
