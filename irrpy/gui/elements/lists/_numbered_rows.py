"""Rows that a program knows by their numbers: those of a list or a table."""

from collections.abc import Iterable, Sized
from typing import ClassVar

from irrpy.core._checks import as_index, as_whole
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE
from irrpy.gui._arguments import as_caption
from irrpy.gui.elements.lists._rows import NONE, RowView


def is_in(items: Sized, index: int, name: str) -> bool:
    """For a question: return whether there is such an item. The answer about any other is empty."""
    return 0 <= as_whole(index, name) < len(items)


def is_given(items: Sized, index: int, name: str) -> bool:
    """For a change: return False for -1, which stands for no item, and refuse any other that is missing."""
    return as_whole(index, name) != NONE and as_index(index, len(items), name) >= 0


def as_captions(texts: Iterable[str], name: str) -> list[str]:
    """Return the argument `name` as a list of texts."""
    if isinstance(texts, str) or not isinstance(texts, Iterable):
        raise TypeError(f"{name} must be a sequence of texts, not {type(texts).__name__}")
    return [text if type(text) is str else as_caption(text, f"each of {name}") for text in texts]


class NumberedRows(RowView):
    """The selection stays with its row when others come, go or move."""

    _changed_event: ClassVar[EGUI_EVENT_TYPE]
    _again_event: ClassVar[EGUI_EVENT_TYPE]
    _selected = NONE

    def getSelected(self) -> int:
        """Return the number of the selected row, or -1."""
        return self._selected

    def _selected_row(self) -> int:
        return self._selected

    def _select(self, index: int) -> None:
        index = as_whole(index, "index")
        self._selected = index if 0 <= index < self._row_count() else NONE

    def _pick(self, row: int) -> None:
        self._selected = row
        self._report(self._changed_event)

    def _activate(self, row: int) -> bool:
        self._report(self._again_event)
        return True

    def _row_inserted(self, row: int) -> None:
        if self._selected >= row:
            self._selected += 1
        self._rows_changed()

    def _row_removed(self, row: int) -> None:
        if self._selected >= row:
            self._selected = NONE if self._selected == row else self._selected - 1
        self._rows_changed()

    def _rows_swapped(self, one: int, other: int) -> None:
        self._selected = {one: other, other: one}.get(self._selected, self._selected)
        self._repaint()

    def _rows_cleared(self) -> None:
        self._selected = self._pressed_row = NONE
        self._row_to_reveal = None
        self._bars[1].setPos(0)
        self._rows_changed()
