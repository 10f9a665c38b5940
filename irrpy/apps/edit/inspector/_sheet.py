"""The scrolling column of rows."""

from collections import defaultdict
from collections.abc import Container, Hashable, Sequence
from itertools import chain

from irrpy import core, gui
from irrpy.apps.edit.inspector._boxes import TextBox
from irrpy.apps.edit.inspector._lines import Line, Tools
from irrpy.apps.edit.inspector._row import Row
from irrpy.apps.edit.inspector._slots import Key


class Sheet(gui.IGUIElement):
    """Rows are never thrown away: a new selection mostly changes the texts of those that are there."""

    def __init__(self, area: gui.IGUIScrollArea, tools: Tools) -> None:
        self.length = 1
        super().__init__(gui.EGUIET_ELEMENT, area.Environment, area, -1, None)
        self.drop()
        self.area, self.tools = area, tools
        self.rows: dict[Key, Row] = {}
        self.spare: defaultdict[Hashable, list[Row]] = defaultdict(list)
        self.width = 0

    def getPreferredSize(self) -> core.dimension2du:
        """Return the height of the rows. Any width will do."""
        return core.dimension2du(1, self.length)

    def show(self, lines: Sequence[Line]) -> None:
        """Show these lines. One that was there keeps its row, and with it the focus."""
        old, shapes = self.rows, {line.key: line.shape for line in lines}
        freed = [row for key, row in old.items() if shapes.get(key) != row.shape]
        for row in freed:
            if row.isMyChild(self.Environment.getFocus()):
                self.Environment.setFocus(None)
            self.spare[row.shape].append(row)
        self.rows = {}
        for line in lines:
            is_kept = line.key in old and old[line.key].shape == shapes[line.key]
            row = old[line.key] if is_kept else self._take(line, shapes)
            row.show(line)
            self.rows[line.key] = row
        if freed or list(old) != list(self.rows):
            in_use = set(self.rows.values())
            for row in freed:
                row.setVisible(row in in_use)
            for row in self.rows.values():  # Tab follows this order.
                self.bringToFront(row)
        self._stack(self.width)

    def follow_width(self) -> None:
        """Place the rows anew if the panel was resized. The scroll bar's room is kept, so that none jumps."""
        bar = self.Environment.getSkin().getSize(gui.EGDS_SCROLLBAR_SIZE)
        if (width := max(self.area.getRelativePosition().getWidth() - bar, 1)) != self.width:
            self._stack(width)

    def reveal(self, key: Key) -> None:
        """Scroll to a line, and as far as possible to those under it."""
        if family := [row for each, row in self.rows.items() if each[: len(key)] == key]:
            for row in family[-1], family[0]:
                row.catch_up()
                self.area.scrollTo(row)

    def focused_box(self) -> TextBox | None:
        """Return the box that is being typed in or dragged, if it is one of this sheet."""
        focus = self.Environment.getFocus()
        return focus if isinstance(focus, TextBox) and self.isMyChild(focus) else None

    def _take(self, line: Line, wanted: Container[Key]) -> Row:
        """The row that last showed a line needs no new layout for it, and so is kept for that line."""
        spare = self.spare[line.shape]
        own = (row for row in spare if row.line.key == line.key)
        if (row := next(chain(own, (row for row in spare if row.line.key not in wanted)), None)) is None:
            return Row(self, self.tools, line)
        spare.remove(row)
        row.wake()
        return row

    def _stack(self, width: int) -> None:
        self.width, top = width, 0
        for row in self.rows.values():
            top = row.put(top, width)
        if max(top, 1) != self.length:
            self.length = max(top, 1)
            self.updatePreferredSize()
