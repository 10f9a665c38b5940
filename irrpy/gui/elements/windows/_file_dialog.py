"""The file dialog."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool, as_text
from irrpy.core._coerce import RectLike
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE as News
from irrpy.core._keys import KEY_BACK, KEY_F5
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_FILE_OPEN_DIALOG
from irrpy.gui._placement import Size, shifted
from irrpy.gui._skin_enums import (
    EGDC_GRAY_TEXT,
    EGDI_DIRECTORY,
    EGDI_FILE,
    EGDT_MSG_BOX_CANCEL,
    EGDT_MSG_BOX_OK,
)
from irrpy.gui.elements._button import IGUIButton
from irrpy.gui.elements.fields._edit_box import IGUIEditBox
from irrpy.gui.elements.lists._list_box import IGUIListBox
from irrpy.gui.elements.windows._content import UNPLACED
from irrpy.gui.elements.windows._dialog import Dialog
from irrpy.gui.elements.windows._enums import EMBF_NO, EMBF_YES
from irrpy.gui.elements.windows._folders import Listing, legible, list_folder, resolved, with_extension
from irrpy.io._attributes import accessed, declare
from irrpy.io._paths import PathLike, as_path
from irrpy.io._registry import stock

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_GAP, _COLUMNS, _ROWS, _LEAST_SIZE = 6, 26, 12, (220, 200)


@stock("fileOpenDialog")
class IGUIFileOpenDialog(Dialog):
    """Reports `EGET_FILE_SELECTED` or `EGET_FILE_CHOOSE_DIALOG_CANCELLED`, and goes.

    OK with a folder selected, or with nothing, reports `EGET_DIRECTORY_SELECTED`, and the dialog stays.
    """

    _kind = EGUIET_FILE_OPEN_DIALOG
    _resizable = True
    _saves = _is_remembered = False
    _folder = _chosen = _complaint = ""
    _filters: tuple[str, ...] = ()
    _listing = Listing([], [], 0)
    _attributes = declare(
        accessed("resizable", True, get="isResizable"),
        accessed("saveMode", False, get="isSaveMode"),
        accessed("nameFilters", [], list[str]),
        accessed("directoryName", ""),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._path_field = self._keep(IGUIEditBox(environment, self, -1, UNPLACED))
        self._up = self._keep(IGUIButton(environment, self, -1, UNPLACED))
        self._list = self._keep(IGUIListBox(environment, self, -1, UNPLACED))
        self._name_field = self._keep(IGUIEditBox(environment, self, -1, UNPLACED))
        self._up.setText("Up")
        self._list.setDrawBackground(True)
        self._name_field.setPlaceholderText("File name")
        self._add_button(EGDT_MSG_BOX_OK, self._accept)
        self._add_button(EGDT_MSG_BOX_CANCEL, self._cancel)

    def getFileName(self) -> str:
        """Return the absolute path of the file that is chosen, selected or typed, or ""."""
        typed = self._name_field.getText()
        return self._chosen or (resolved(typed, self._folder) if typed else "")

    def setFileName(self, name: PathLike) -> None:
        """Suggest a name. If it is a path, go to its folder."""
        folder, name = os.path.split(as_path(name, "name"))
        if folder:
            self.setDirectoryName(folder)
        self._name_field.setText(legible(name))
        self._name_field.setSelection(0, len(os.path.splitext(name)[0]))

    def getDirectoryName(self) -> str:
        """Return the absolute path of the folder that is shown."""
        return self._folder

    def setDirectoryName(self, folder: PathLike) -> bool:
        """Show a folder, and return whether that worked. If not, the dialog says why."""
        return self._open(resolved(as_path(folder, "folder"), self._folder or os.sep))

    def getNameFilters(self) -> list[str]:
        """Return the patterns given by `setNameFilters`."""
        return list(self._filters)

    def setNameFilters(self, patterns: str | Iterable[str]) -> None:
        """List only the files that match a pattern such as "*.png", in any case. With none, list all."""
        patterns = [patterns] if isinstance(patterns, str) else patterns
        self._filters = tuple(as_text(pattern, "each of patterns") for pattern in patterns)
        if self._folder:
            self._open(self._folder)

    def isSaveMode(self) -> bool:
        """Return whether a new name is allowed."""
        return self._saves

    def setSaveMode(self, save: bool = True) -> None:
        """Allow a new name, which by default has the first filter's extension. Ask before overwriting."""
        self._saves = as_bool(save, "save")

    def _open(self, folder: str) -> bool:
        try:
            listing = list_folder(folder, self._filters)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or "it is no valid path"
            self._complaint = f"Cannot open {legible(os.path.basename(folder) or folder)}: {reason}"
            return False
        self._folder, self._listing, self._complaint = folder, listing, ""
        if listing.undecodable:
            self._complaint = f"Names left out because they are not valid text: {listing.undecodable}"
        self._path_field.setText(legible(folder))
        self._path_field.setCursorPos(len(folder))
        self._list.clear()
        self._list.addItems(listing.folders + listing.files)
        for index in range(self._list.getItemCount()):
            self._list._set_stock_icon(index, EGDI_DIRECTORY if index < len(listing.folders) else EGDI_FILE)
        if not self._saves:
            self._name_field.setText("")
        return True

    def _go_up(self) -> None:
        """Go to the nearest folder above that can be read, and select the way back."""
        below = self._folder
        while (above := os.path.dirname(below)) != below:
            if self._open(above):
                self._list.setSelected(os.path.basename(below))
                return
            below = above

    def _selected_folder(self) -> str | None:
        index, folders = self._list.getSelected(), self._listing.folders
        return os.path.join(self._folder, folders[index]) if 0 <= index < len(folders) else None

    def _show_selection(self) -> None:
        if self._selected_folder() is None:
            self._name_field.setText(self._list.getListItem(self._list.getSelected()) or "")
        elif not self._saves:
            self._name_field.setText("")

    def _accept(self) -> None:
        if typed := self._name_field.getText():
            self._take(typed, self._name_field)
        elif self._open(self._selected_folder() or self._folder):
            self._report(News.EGET_DIRECTORY_SELECTED)

    def _take(self, typed: str, field: IGUIEditBox) -> None:
        """Go to the folder that a field names, or choose the file."""
        path = resolved(typed, self._folder)
        if os.path.isdir(path) or (field is self._path_field and not os.path.isfile(path)):
            if self._open(path) and field is self._name_field:
                field.setText("")
            return
        path = with_extension(path, self._filters) if self._saves and not os.path.exists(path) else path
        name = legible(os.path.basename(path))
        if not self._saves and not os.path.exists(path):
            self._complaint = f"There is no file {name}"
        elif "\0" in path or typed.endswith(("/", os.sep)) or os.path.isdir(path):
            self._complaint = f"A file cannot have the name {legible(typed)}"
        elif not os.path.isdir(os.path.dirname(path)):
            self._complaint = f"There is no folder {legible(os.path.dirname(path))}"
        elif self._saves and os.path.exists(path):
            self._ask_to_replace(path, name)
        else:
            self._chosen = path
            self._choose()

    def _ask_to_replace(self, path: str, name: str) -> None:
        self._chosen, question = path, f"{name} already exists. Replace it?"
        box = self._environment.addMessageBox(self._text, question, True, EMBF_YES | EMBF_NO, self)
        if box._references and box._parent is not None:
            box._sub_element = box._parent._sub_element = True
            self._environment.setFocus(box._answers[1][0])  # type: ignore[attr-defined]

    def _choose(self) -> None:
        self._folder = os.path.dirname(self._chosen)
        if self._is_remembered:
            self._environment._last_folder = self._folder
        self._finish(News.EGET_FILE_SELECTED)

    def _cancel(self) -> None:
        self._name_field.setText("")
        self._finish(News.EGET_FILE_CHOOSE_DIALOG_CANCELLED)

    def _first_focus(self) -> IGUIElement:
        return self._name_field

    def _on_news(self, news: SGUIEvent) -> bool:
        caller = news.Caller
        match news.EventType if self._owns(caller) else None:
            case News.EGET_BUTTON_CLICKED if caller is self._up:
                self._go_up()
            case News.EGET_LISTBOX_CHANGED:
                self._show_selection()
            case News.EGET_LISTBOX_SELECTED_AGAIN if (folder := self._selected_folder()) is not None:
                self._open(folder)
            case News.EGET_LISTBOX_SELECTED_AGAIN:
                self._show_selection()
                self._accept()
            case News.EGET_EDITBOX_ENTER if caller is self._path_field:
                self._take(self._path_field.getText(), self._path_field)
            case News.EGET_EDITBOX_ENTER:
                self._accept()
            case News.EGET_MESSAGEBOX_YES:
                self._choose()
            case News.EGET_MESSAGEBOX_NO | News.EGET_MESSAGEBOX_CANCEL:
                self._chosen = ""
            case _:
                return super()._on_news(news)
        return True

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if key.PressedDown and key.Key == KEY_BACK and self._list._has_focus_within():
            self._go_up()
        elif key.PressedDown and key.Key == KEY_F5:
            self._open(self._folder)
        else:
            return super()._on_key(event)
        return True

    def _measure_body(self) -> Size:
        row = self._skin._row_height(self._skin.getFont())
        return _COLUMNS * row, _ROWS * row + 2 * (self._button_size()[1] + self._skin._px(_GAP)) + row

    def _smallest(self) -> Size:
        return self._skin._px(_LEAST_SIZE[0]), self._skin._px(_LEAST_SIZE[1])

    def _lay_out(self) -> None:
        super()._lay_out()
        (left, top, right, bottom), gap = self._body(), self._skin._px(_GAP)
        height, up = self._button_size()[1], self._up.getPreferredSize().Width
        bottom -= self._skin._row_height(self._skin.getFont())  # For a message.
        self._path_field._put((left, top, right - up - gap, top + height))
        self._up._put((right - up, top, right, top + height))
        self._list._put((left, top + height + gap, right, bottom - height - gap))
        self._name_field._put((left, bottom - height, right, bottom))

    def _paint(self, painter: Painter) -> None:
        super()._paint(painter)
        font, (left, _, right, bottom) = self._skin.getFont(), shifted(self._body(), *self._absolute[:2])
        top, gap = self._name_field._absolute[3], self._skin._px(_GAP)
        color = self._text_color() if self._complaint else self._skin._color(EGDC_GRAY_TEXT)
        message = self._complaint or ", ".join(self._filters)
        painter.caption(font, message, (left, top + gap, right, bottom + gap), color)
