"""What the other panels ask of the viewport."""

from typing import Protocol

from irrpy import core


class View(Protocol):
    """The part of the window that shows the scene."""

    def frame_selection(self) -> None:
        """Bring the selection into view."""

    def place_for_new_node(self, pixel: tuple[int, int] | None = None) -> core.vector3df:
        """Return the view's focus, or the spot under a pixel of the screen."""

    def contains(self, pixel: tuple[int, int]) -> bool:
        """Return whether a pixel of the screen is the view's."""
