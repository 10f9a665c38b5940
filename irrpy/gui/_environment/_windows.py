"""Adding windows, dialogs and tabs."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TypeVar

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._coerce import RectLike
from irrpy.core._reference import live
from irrpy.gui._arguments import as_caption, as_edges
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui.elements.windows._dialog import Dialog
from irrpy.gui.elements.windows._enums import EMBF_OK
from irrpy.gui.elements.windows._file_dialog import IGUIFileOpenDialog
from irrpy.gui.elements.windows._message_box import MessageBox, as_flags
from irrpy.gui.elements.windows._modal_screen import ModalScreen
from irrpy.gui.elements.windows._tab import IGUITab
from irrpy.gui.elements.windows._tab_control import IGUITabControl
from irrpy.gui.elements.windows._window import IGUIWindow
from irrpy.io._paths import PathLike, as_path
from irrpy.video._texture import ITexture

AnyWindow = TypeVar("AnyWindow", bound=IGUIWindow)
AnyDialog = TypeVar("AnyDialog", bound=Dialog)


class Windows(EnvironmentBase):
    """Adding windows, dialogs and tabs."""

    _last_folder = ""  # Where a file was last chosen.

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

    def addMessageBox(
        self,
        caption: str,
        text: str | None = None,
        modal: bool = True,
        flags: int = EMBF_OK,
        parent: IGUIElement | None = None,
        id: int = -1,
        image: ITexture | None = None,
    ) -> IGUIWindow:
        """Add a box that reports one of the `EGET_MESSAGEBOX_*` events, and goes. It does not block."""
        message, flags = as_caption(text, "text"), as_flags(flags)
        image = None if image is None else live(image, ITexture, "image")

        def fill(box: MessageBox) -> None:
            box._set_message(message)
            box._set_flags(flags)
            box._set_image(image)

        return self._add_dialog(MessageBox, as_caption(caption, "caption"), modal, parent, id, fill)

    def addFileOpenDialog(
        self,
        title: str | None = None,
        modal: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
        restoreCWD: bool = False,
        startDir: PathLike | None = None,
    ) -> IGUIFileOpenDialog:
        """Add a dialog for choosing a file on disk. No working directory changes.

        Without `startDir` it opens where a file was last chosen, not counting dialogs with `restoreCWD`.
        """
        start = self._last_folder if startDir is None else as_path(startDir, "startDir")
        is_remembered = not as_bool(restoreCWD, "restoreCWD")

        def fill(dialog: IGUIFileOpenDialog) -> None:
            dialog._is_remembered = is_remembered
            try:
                dialog._folder = self._file_system.getAbsolutePath(".")
            except OSError:  # The working directory was deleted.
                dialog._folder = os.path.expanduser("~")
            if not dialog.setDirectoryName(start or "."):
                complaint = dialog._complaint
                dialog.setDirectoryName(".")
                dialog._complaint = complaint

        return self._add_dialog(IGUIFileOpenDialog, title, modal, parent, id, fill)

    def addTabControl(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        fillbackground: bool = False,
        border: bool = True,
        id: int = -1,
    ) -> IGUITabControl:
        """Add a tab control, which its `addTab` gives pages."""
        filled, border = as_bool(fillbackground, "fillbackground"), as_bool(border, "border")
        control = self._add(IGUITabControl, parent, id, rectangle)
        control.setDrawBackground(filled)
        control.setDrawBorder(border)
        return control

    def addTab(
        self, rectangle: RectLike | None = None, parent: IGUIElement | None = None, id: int = -1
    ) -> IGUITab:
        """Add a plain group of elements, or to a tab control another page."""
        return self._add(IGUITab, parent, id, rectangle)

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
        edges = None if rectangle is None else as_edges(rectangle, "rectangle")
        text, id = as_caption(text, "text"), as_whole(id, "id")
        return self._add(
            kind, self._add_screen(parent) if as_bool(modal, "modal") else parent, id, edges, text
        )

    def _add_dialog(
        self,
        kind: type[AnyDialog],
        title: str | None,
        modal: bool,
        parent: IGUIElement | None,
        id: int,
        fill: Callable[[AnyDialog], None] | None = None,
    ) -> AnyDialog:
        """Add a dialog in the middle of its parent, let `fill` complete it, and give it the focus."""
        dialog = self._add_window(kind, None, modal, title, parent, id)
        if fill is not None:
            fill(dialog)
        self._input.tree_changed()
        if dialog._references:
            self._input.attention.move_focus(dialog._first_focus())
        return dialog
