"""The part of IGUIElement that a container goes by."""

from irrpy.core._checks import as_finite, as_member, as_whole
from irrpy.gui._element._geometry import ElementGeometry
from irrpy.gui._enums import EGUI_ALIGNMENT
from irrpy.gui._placement import CellAlignment

MOST_TRACKS = 1000  # Columns of a grid, and rows that one child spans.
_GREATEST_STRETCH = 1e6


class ElementCell(ElementGeometry):
    """The room that an element gets in a row, a column or a grid. Elsewhere these settings do nothing."""

    def getStretch(self) -> float:
        """Return the weight given by `setStretch`."""
        return self._placement.stretch

    def setStretch(self, weight: float = 1.0) -> None:
        """Share the spare room of a row or column, by weight. With 0, as at first, keep the wanted size.

        In a grid, the element's row stretches.
        """
        self._placement.stretch = as_weight(weight)
        self._size_changed()

    def setGridSpan(self, columns: int, rows: int = 1) -> None:
        """Cover several cells of a grid."""
        self._placement.span = (
            as_count(columns, "columns", 1, MOST_TRACKS),
            as_count(rows, "rows", 1, MOST_TRACKS),
        )
        self._size_changed()

    def setCellAlignment(
        self, horizontal: EGUI_ALIGNMENT | None = None, vertical: EGUI_ALIGNMENT | None = None
    ) -> None:
        """Say where the element stands in its room. `EGUIA_SCALE` fills it, and None asks the container."""
        self._placement.cell_alignment = as_cell_alignment(horizontal, vertical)
        self._size_changed()


def as_weight(weight: float) -> float:
    """Return the argument `weight`, a share of the spare room."""
    if not 0 <= as_finite(weight, "weight") <= _GREATEST_STRETCH:
        raise ValueError(f"weight must be from 0 to {_GREATEST_STRETCH:,.0f}, not {weight}")
    return float(weight)


def as_cell_alignment(horizontal: EGUI_ALIGNMENT | None, vertical: EGUI_ALIGNMENT | None) -> CellAlignment:
    """Return the two arguments, each an alignment or None."""
    return (
        None if horizontal is None else as_member(horizontal, EGUI_ALIGNMENT, "horizontal"),
        None if vertical is None else as_member(vertical, EGUI_ALIGNMENT, "vertical"),
    )


def as_count(value: int, name: str, least: int, most: int) -> int:
    """Return the argument `name`, an integer within limits."""
    if not least <= (count := as_whole(value, name)) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {count}")
    return count
