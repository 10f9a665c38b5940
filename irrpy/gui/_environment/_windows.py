"""Adding windows, dialogs and tabs."""

from __future__ import annotations

from typing import TypeVar

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._coerce import RectLike, as_rect
from irrpy.gui._arguments import as_caption
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui.elements.windows._dialog import Dialog
from irrpy.gui.elements.windows._modal_screen import ModalScreen
from irrpy.gui.elements.windows._window import IGUIWindow

AnyWindow = TypeVar("AnyWindow", bound=IGUIWindow)
AnyDialog = TypeVar("AnyDialog", bound=Dialog)


class Windows(EnvironmentBase):
    """Adding windows, dialogs and tabs."""

    def addWindow(
        self,
        rectangle: RectLike | None = None,
        modal: bool = False,
        text: str | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
    ) -> IGUIWindow:
        """Add a window. With no rectangle it fits its children, and stands in the middle of its parent."""
        window = self._add_window(IGUIWindow, rectangle, modal, text, parent, id)
        self._input.tree_changed()
        return window

    def addModalScreen(self, parent: IGUIElement | None = None) -> IGUIElement:
        """Add an element that keeps all input for its children. It is removed with the last of them."""
        screen = self._add_screen(parent)
        self._input.tree_changed()
        return screen

    def _add_screen(self, parent: IGUIElement | None) -> ModalScreen:
        self._input.overlays.dismiss(parent)  # An open menu hands the focus back while it still can.
        return self._add(ModalScreen, parent, -1, None)

    def _add_window(
        self,
        kind: type[AnyWindow],
        rectangle: RectLike | None,
        modal: bool,
        text: str | None,
        parent: IGUIElement | None,
        id: int,
    ) -> AnyWindow:
        edges = None if rectangle is None else as_rect(rectangle, "rectangle")
        text, id = as_caption(text, "text"), as_whole(id, "id")
        return self._add(
            kind, self._add_screen(parent) if as_bool(modal, "modal") else parent, id, edges, text
        )

    def _add_dialog(
        self, kind: type[AnyDialog], title: str | None, modal: bool, parent: IGUIElement | None, id: int
    ) -> AnyDialog:
        """Add a dialog in the middle of its parent, and give it the focus."""
        dialog = self._add_window(kind, None, modal, title, parent, id)
        self._input.tree_changed()
        if dialog._references:
            self._input.attention.move_focus(dialog._first_focus())
        return dialog
