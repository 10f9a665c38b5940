"""Adding rows, columns and grids."""

from typing import TypeVar

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike
from irrpy.gui._element import IGUIElement
from irrpy.gui._element._cell import MOST_TRACKS, as_count, as_weight
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui.elements.containers._container import IGUIContainer, as_gap
from irrpy.gui.elements.containers._grid import IGUIGrid
from irrpy.gui.elements.containers._lines import IGUIColumn, IGUIRow, IGUISpacer
from irrpy.gui.elements.containers._scroll_area import IGUIScrollArea

Container = TypeVar("Container", bound=IGUIContainer)


class Containers(EnvironmentBase):
    """A container with no rectangle fills its parent. `stretch` is its weight in another container."""

    def addRow(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        *,
        spacing: int | None = None,
        padding: int | None = None,
        stretch: float = 0.0,
        background: bool = False,
        splitters: bool = False,
    ) -> IGUIRow:
        """Add a container that places its children from left to right."""
        splitters = as_bool(splitters, "splitters")
        container = self._add_container(IGUIRow, rectangle, parent, id, spacing, padding, stretch, background)
        container.setSplitters(splitters)
        return container

    def addColumn(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        *,
        spacing: int | None = None,
        padding: int | None = None,
        stretch: float = 0.0,
        background: bool = False,
        splitters: bool = False,
    ) -> IGUIColumn:
        """Add a container that places its children from top to bottom."""
        splitters = as_bool(splitters, "splitters")
        container = self._add_container(
            IGUIColumn, rectangle, parent, id, spacing, padding, stretch, background
        )
        container.setSplitters(splitters)
        return container

    def addGrid(
        self,
        columns: int,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        *,
        spacing: int | None = None,
        padding: int | None = None,
        stretch: float = 0.0,
        background: bool = False,
    ) -> IGUIGrid:
        """Add a container that places its children in rows of so many columns."""
        columns = as_count(columns, "columns", 1, MOST_TRACKS)
        container = self._add_container(
            IGUIGrid, rectangle, parent, id, spacing, padding, stretch, background
        )
        container.setColumnCount(columns)
        return container

    def addScrollArea(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        *,
        spacing: int | None = None,
        padding: int | None = None,
        stretch: float = 0.0,
        background: bool = False,
    ) -> IGUIScrollArea:
        """Add a column that scrolls when its children need more room than it has."""
        return self._add_container(
            IGUIScrollArea, rectangle, parent, id, spacing, padding, stretch, background
        )

    def addSpacer(self, parent: IGUIElement, length: int | None = None) -> IGUISpacer:
        """Add empty room to a container: so many pixels, or all that is spare. In a grid, skip a cell."""
        length = as_gap(length, "length")
        spacer = self._add(IGUISpacer, parent, -1, None)
        spacer.setLength(length or 0)
        spacer.setStretch(length is None and not isinstance(parent, IGUIGrid))
        return spacer

    def _add_container(
        self,
        kind: type[Container],
        rectangle: RectLike | None,
        parent: IGUIElement | None,
        id: int,
        spacing: int | None,
        padding: int | None,
        stretch: float,
        background: bool,
    ) -> Container:
        spacing, padding = as_gap(spacing, "spacing"), as_gap(padding, "padding")
        stretch, background = as_weight(stretch), as_bool(background, "background")
        container = self._add(kind, parent, id, rectangle)
        container.setSpacing(spacing)
        container.setPadding(padding)
        container.setStretch(stretch)
        container.setDrawBackground(background)
        return container
