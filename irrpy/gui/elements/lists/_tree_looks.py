"""The part of IGUITreeView that paints the nodes."""

from __future__ import annotations

from itertools import islice

from irrpy.core._checks import as_bool
from irrpy.core._rect import recti
from irrpy.gui._arguments import exchange, owned
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._image_list import IGUIImageList
from irrpy.gui._placement import Edges, Size, centre_of
from irrpy.gui._skin_enums import EGDI_COLLAPSE, EGDI_EXPAND
from irrpy.gui._skins._style import faded
from irrpy.gui.elements.lists._rows import NONE
from irrpy.gui.elements.lists._tree_dragging import TreeDragging
from irrpy.gui.elements.lists._tree_node import IGUITreeViewNode
from irrpy.io._attributes import accessed, declare
from irrpy.video._material_state import WHITE

_LINE_STRENGTH, _DIMMED_STRENGTH = 0.25, 0.45


class TreeLooks(TreeDragging):
    """A row is its indent, an arrow, an image and an icon in either order, and the text."""

    _has_lines = _image_is_first = True
    _icon_font: IGUIFont | None = None
    _images: IGUIImageList | None = None
    _attributes = declare(
        accessed("linesVisible", True),
        accessed("imageLeftOfIcon", True),
        accessed("iconFont", None, IGUIFont, get="_icon_font"),
        accessed("imageList", None, IGUIImageList),
    )

    def getLinesVisible(self) -> bool:
        """Return whether lines join the nodes to their parents."""
        return self._has_lines

    def setLinesVisible(self, visible: bool) -> None:
        """Draw lines that join the nodes to their parents, as at first, or not."""
        self._has_lines = as_bool(visible, "visible")

    def setIconFont(self, font: IGUIFont | None) -> None:
        """Set the font of the nodes' icon texts. With None, as at first, it is that of their captions."""
        if font is not None:
            owned(font, IGUIFont, self._environment, "font")
        self._icon_font = exchange(self._icon_font, font, IGUIFont, "font")
        self._content_changed()

    def getImageList(self) -> IGUIImageList | None:
        """Return the list given by `setImageList`."""
        return self._images

    def setImageList(self, imageList: IGUIImageList | None) -> None:
        """Set where the nodes' images come from. The rows grow to hold them."""
        self._images = exchange(self._images, imageList, IGUIImageList, "imageList")
        self._content_changed()

    def getImageLeftOfIcon(self) -> bool:
        """Return whether a node's image comes before its icon."""
        return self._image_is_first

    def setImageLeftOfIcon(self, bLeftOf: bool) -> None:
        """Put a node's image before its icon, as at first, or after it."""
        self._image_is_first = as_bool(bLeftOf, "bLeftOf")

    def getNodeRect(self, node: IGUITreeViewNode) -> recti | None:
        """Return a node's row on the screen, from its text on, even if out of view. None if it has no row."""
        self._environment._settle()
        if (row := self._shown.row_of(self._own_node(node, "node"))) == NONE:
            return None
        _, top, right, bottom = self._row_edges(row)
        left = self._left_of(node._level + 1) + sum(self._ornament_widths(node))
        return recti(left, top, max(right, left + self._font()._width(node._text)), bottom)

    def _indent(self) -> int:
        return self._skin._row_height(self._font())

    def _line_length(self) -> int:
        icon = self._icon_font._line_step() if self._icon_font else 0
        return max(self._indent(), icon, self._image_size()[1])

    def _image_size(self) -> Size:
        width, height = self._images.getImageSize() if self._images else (0, 0)
        return width, height

    def _image_of(self, node: IGUITreeViewNode) -> int:
        return node._selected_image if node is self._selected and node._selected_image >= 0 else node._image

    def _ornament_widths(self, node: IGUITreeViewNode) -> tuple[int, int]:
        """Return the room that a node's image takes, and its icon."""
        image = self._image_size()[0] if self._image_of(node) >= 0 else 0
        icon = (self._icon_font or self._font())._width(node._icon) if node._icon else 0
        return image and image + self._padding(), icon and icon + self._padding()

    def _width_of(self, node: IGUITreeViewNode) -> int:
        text = self._font()._width(node._text) + self._padding()
        return node._level * self._indent() + sum(self._ornament_widths(node)) + text

    def _content_size(self, view: Size) -> Size:
        height = super()._content_size(view)[1]
        if not self._allows_bars[0]:
            return 0, height
        top = min(self._bars[1]._pos, max(height - view[1], 0))
        rows = self._rows_within(top, top + view[1])
        nodes = islice(self._shown.starting_at(rows.start), len(rows))
        self._widest = max([self._widest, *map(self._width_of, nodes)])
        return self._widest, height

    def _scrolled(self) -> None:
        super()._scrolled()
        if self._allows_bars[0]:
            self._request_layout()

    def _reveal_row(self, row: int) -> None:
        super()._reveal_row(row)
        if self._allows_bars[0] and row < self._row_count():
            node = self._shown.at(row)
            self._widest = max(self._widest, self._width_of(node))
            self._bars[0]._show(self._widest, self._view[2] - self._view[0], self._bars[0]._pos)
            start = (node._level - 1) * self._indent()
            self._reveal(0, start, min(self._width_of(node), start + 4 * self._indent()))

    def _paint_rows(self, painter: Painter, rows: range) -> None:
        nodes, marked = list(islice(self._shown.starting_at(rows.start), len(rows))), self._marked_row()
        # The levels at which a line runs on down to a later sibling.
        running = {node._level for node in nodes[0]._lineage() if node._next} if nodes else set()
        for row, node in zip(rows, nodes, strict=True):
            edges = self._row_edges(row)
            ink = self._paint_ground(row, edges, row == marked or node._is_highlighted)
            running.add(node._level) if node._next else running.discard(node._level)
            if self._has_lines:
                self._paint_lines(painter, node, edges, running, faded(ink, _LINE_STRENGTH))
            self._paint_node(painter, node, edges, ink)
        # Images have a texture of their own, so between the texts each would cost two draw calls.
        for row, node in zip(rows, nodes, strict=True) if self._images else ():
            self._paint_image(painter, node, self._row_edges(row))
        self._paint_spot(painter)

    def _paint_lines(
        self, painter: Painter, node: IGUITreeViewNode, edges: Edges, running: set[int], color: int
    ) -> None:
        """A level's line hangs from the arrow of its parent, so the top level has none."""
        (left, top, right, bottom), indent, thickness = edges, self._indent(), self._skin._px(1)
        origin, y = self._origin()[0], (top + bottom - thickness) // 2
        first, last = max((left - origin) // indent + 2, 2), min((right - origin) // indent + 2, node._level)
        for level in range(first, last + 1):
            x = origin + (level - 2) * indent + (indent - thickness) // 2
            if level == node._level:
                end = origin + level * indent - (indent if node._first else indent // 3)
                painter.fill((x + thickness, y, end, y + thickness), color)
            if level in running or level == node._level:
                painter.fill((x, top, x + thickness, bottom if level in running else y + thickness), color)

    def _paint_node(self, painter: Painter, node: IGUITreeViewNode, edges: Edges, ink: int) -> None:
        (_, top, right, bottom), left = edges, self._left_of(node._level + 1)
        if left - self._indent() >= right:
            return
        if node._first is not None:
            arrow = centre_of((left - self._indent(), top, left, bottom))
            self._skin._paint_icon(EGDI_COLLAPSE if node._is_expanded else EGDI_EXPAND, arrow, ink)
        strength = _DIMMED_STRENGTH if node._is_dimmed else 1.0
        ink, (image, icon) = faded(ink, strength), self._ornament_widths(node)
        icon_left = left + image if self._image_is_first else left
        painter.caption(
            self._icon_font or self._font(), node._icon, (icon_left, top, icon_left + icon, bottom), ink
        )
        right = max(right, self._origin()[0] + self._widest)
        painter.caption(self._font(), node._text, (left + image + icon, top, right, bottom), ink)

    def _paint_image(self, painter: Painter, node: IGUITreeViewNode, edges: Edges) -> None:
        (_, top, right, bottom), left = edges, self._left_of(node._level + 1)
        if self._images is not None and self._image_of(node) >= 0 and left < right:
            left += 0 if self._image_is_first else self._ornament_widths(node)[1]
            y = (top + bottom - self._image_size()[1]) // 2
            tint = faded(WHITE, _DIMMED_STRENGTH if node._is_dimmed else 1.0)
            self._images._paint(painter, self._image_of(node), left, y, tint)

    def _free(self) -> None:
        self.setIconFont(None)
        self.setImageList(None)
        super()._free()
