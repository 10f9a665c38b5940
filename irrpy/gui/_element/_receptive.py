"""The part of IGUIElement that knows whether it shows and takes input."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from irrpy.core._checks import as_bool
from irrpy.core._events import SKeyInput
from irrpy.core._vector2d import vector2di
from irrpy.gui._cursor_enums import ECURSOR_ICON
from irrpy.gui._element._cell import ElementCell

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement


class ElementReceptive(ElementCell):
    """The `_on_*` methods are how the routing of input tells stock elements of more than their events."""

    _visible = True
    _enabled = True
    _sub_element = False
    _is_modal = False  # Of an overlay: while it shows, nothing outside it takes input.
    _takes_focus = True  # From a click. A scroll bar in a list leaves it with the list, and a menu bar alone.

    def isVisible(self) -> bool:
        """Return the element's own visibility. It shows only if all its parents are visible too."""
        return self._visible

    def setVisible(self, visible: bool) -> None:
        """Show or hide the element and all below it. What is hidden takes no input."""
        if as_bool(visible, "visible") != self._visible:
            self._visible = not self._visible
            if self._visible and self._is_overlay:
                self._environment._input.overlays.lift(cast("IGUIElement", self))
            self._restack()
            self._size_changed()
            self._environment._input.tree_changed()

    def isEnabled(self) -> bool:
        """Return whether the element is enabled. A sub-element is disabled along with its parent."""
        if self._enabled and self._sub_element and self._parent is not None:
            return self._parent.isEnabled()
        return self._enabled

    def setEnabled(self, enabled: bool) -> None:
        """Let the element and all below it take input, or grey them out."""
        if as_bool(enabled, "enabled") != self._enabled:
            self._enabled = not self._enabled
            self._repaint_subtree()
            self._environment._input.tree_changed()

    def isSubElement(self) -> bool:
        """Return whether the element is an inner part of its parent."""
        return self._sub_element

    def setSubElement(self, subElement: bool) -> None:
        """Make the element an inner part of its parent, which may then absorb its GUI events."""
        self._sub_element = as_bool(subElement, "subElement")
        self._size_changed()
        self._environment._input.tree_changed()

    def _is_shown(self) -> bool:
        if not self._references:
            return False
        lineage = self._lineage()
        return lineage[-1] is self._environment._input.root and all(e.isVisible() for e in lineage)

    def _is_active(self) -> bool:
        """Return whether the element and all above it are enabled. If not, it is grey."""
        return all(element.isEnabled() for element in self._lineage())

    def _takes_input(self) -> bool:
        if not self._is_shown() or not self._is_active():
            return False
        modal = self._environment._input.overlays.modal()
        return modal is None or modal in self._lineage()

    def _is_hot(self) -> bool:
        """Return whether the pointer is on the element or on one of its parts, and it is enabled."""
        return self._owns(self._environment._input.attention.hovered) and self._is_active()

    def _has_focus_within(self) -> bool:
        """Return whether the element or one of its parts has the focus."""
        return self._owns(self._environment._input.attention.focus)

    def _owns(self, part: IGUIElement | None) -> bool:
        while part is not None and part is not self and part._sub_element:
            part = part._parent
        return part is self

    def _repaint_subtree(self) -> None:
        for element in self._subtree():
            element._repaint()

    def _on_press_within(self) -> None:
        """Hear of a button that goes down on this element or below it, before anyone gets the event."""

    def _on_press_outside(self, pressed: IGUIElement | None) -> None:
        """For an overlay: hear of a button that goes down elsewhere."""

    def _on_focus_within(self, focus: IGUIElement) -> None:
        """Hear that the focus has come to this element or to one below it."""

    def _focus_for_press(self, x: int, y: int) -> IGUIElement:
        """Return what gets the focus when the left button goes down at a point of this element."""
        return cast("IGUIElement", self)

    def _on_tabbed_to(self) -> None:
        """Hear that the Tab key has brought the focus here."""

    def _on_shortcut(self, key: SKeyInput) -> bool:
        """For one of `Keyboard.bystanders`: take a key that went down, and that nobody absorbed."""
        return False

    def _pointer_icon(self, x: int, y: int) -> ECURSOR_ICON | None:
        """Return the shape that the pointer has over a point of the element, or None for the program's."""
        return None

    def _elements_at(self, point: vector2di) -> Iterator[IGUIElement]:
        """Yield the visible elements at a point, from front to back."""
        if self.isVisible():
            for child in reversed(self._children):
                if not child._is_overlay:
                    yield from child._elements_at(point)
            if self.isPointInside(point):
                yield cast("IGUIElement", self)
