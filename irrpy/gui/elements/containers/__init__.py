"""Rows, columns, grids and scroll areas."""

from irrpy.gui.elements.containers._container import IGUIContainer as IGUIContainer
from irrpy.gui.elements.containers._grid import IGUIGrid as IGUIGrid
from irrpy.gui.elements.containers._lines import (
    IGUIColumn as IGUIColumn,
    IGUIRow as IGUIRow,
    IGUISpacer as IGUISpacer,
)
from irrpy.gui.elements.containers._scroll_area import IGUIScrollArea as IGUIScrollArea
