"""The elements that lie above all others: open menus and lists, tool tips, and modal screens."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from irrpy.core._vector2d import vector2di

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui.elements.windows._modal_screen import ModalScreen


class Overlays:
    """An overlay stays a child of its owner, so that its events rise there, but no parent clips or covers it.

    They lie in the order in which they were last made visible.
    """

    def __init__(self) -> None:
        self._elements: list[IGUIElement] = []

    def lift(self, element: IGUIElement) -> None:
        """Put an overlay above the others."""
        self.forget(element)
        self._elements.append(element)

    def forget(self, element: IGUIElement) -> None:
        self._elements = [each for each in self._elements if each is not element]

    def shown(self) -> list[IGUIElement]:
        """Return the overlays that show, from back to front."""
        return [each for each in self._elements if each._is_shown()]

    def modal(self) -> IGUIElement | None:
        """Return the overlay outside which nothing takes input."""
        return next((each for each in reversed(self._elements) if each._is_modal and each._is_shown()), None)

    def tree_changed(self) -> None:
        """Let the modal screens see whether they have come into force, or gone out of it."""
        for overlay in tuple(self._elements):
            if overlay._is_modal and overlay._references:
                cast("ModalScreen", overlay)._on_tree_changed()

    def elements_at(self, root: IGUIElement, point: vector2di) -> Iterator[IGUIElement]:
        """Yield the visible elements at a point, from front to back, down to a modal screen."""
        for layer in reversed([root, *self.shown()]):
            yield from layer._elements_at(point)
            if layer._is_modal:
                return

    def dismiss(self, pressed: IGUIElement | None) -> None:
        """Tell the overlays of a press that was neither in them nor on their owners."""
        spared = [] if pressed is None else pressed._lineage()
        for overlay in reversed(self.shown()):
            if overlay._references and overlay not in spared:
                overlay._on_press_outside(pressed)
