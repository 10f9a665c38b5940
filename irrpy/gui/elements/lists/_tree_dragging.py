"""The part of IGUITreeView in which the user drags a node to another place."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.core._events import SKeyInput
from irrpy.core._gui_event_enums import EGET_TREEVIEW_NODE_DROP
from irrpy.core._keys import KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import contains
from irrpy.gui._skin_enums import EGDC_HIGH_LIGHT
from irrpy.gui.elements.lists._enums import EGDP_AFTER, EGDP_BEFORE, EGDP_INTO, EGUI_DROP_PLACE
from irrpy.gui.elements.lists._rows import NONE
from irrpy.gui.elements.lists._tree_node import IGUITreeViewNode
from irrpy.gui.elements.lists._tree_rows import TreeRows
from irrpy.io._attributes import accessed, declare

_LEAST_DRAG, _MARK_THICKNESS = 5, 2
_LINGER_MS = 700

Spot = tuple[IGUITreeViewNode, EGUI_DROP_PLACE]


class TreeDragging(TreeRows):
    """The tree only reports a drop. The program moves what the node stands for, and the node."""

    _allows_dragging = False
    _grabbed: IGUITreeViewNode | None = None
    _grabbed_at: tuple[int, int] | None = None  # None once the pointer has left there.
    _spot: Spot | None = None  # Where the node would go now.
    _last_drop: Spot | None = None
    _attributes = declare(
        accessed("dragAndDrop", False, get="isDragAndDropEnabled", set="setDragAndDropEnabled")
    )

    def isDragAndDropEnabled(self) -> bool:
        """Return whether the user can drag nodes."""
        return self._allows_dragging

    def setDragAndDropEnabled(self, enable: bool) -> None:
        """Let the user drag a node, or move it with Control and the cursor keys.

        That reports `EGET_TREEVIEW_NODE_DROP` for the `getLastEventNode()`, and moves nothing.
        """
        self._allows_dragging = as_bool(enable, "enable")

    def getDropTarget(self) -> IGUITreeViewNode | None:
        """Return the node of the latest drop's place: the root for the room below the rows."""
        return self._last_drop[0] if self._last_drop and self._last_drop[0]._references else None

    def getDropPlace(self) -> EGUI_DROP_PLACE:
        """Return whether the latest drop was before, into or after `getDropTarget()`."""
        return self._last_drop[1] if self._last_drop else EGDP_INTO

    def _press(self, row: int, x: int, y: int) -> None:
        super()._press(row, x, y)
        if self._allows_dragging and self._is_held:
            self._grabbed, self._grabbed_at = self._shown.at(row), (x, y)

    def _is_dragging(self) -> bool:
        return self._grabbed is not None and self._grabbed_at is None

    def _marked_row(self) -> int:
        return super()._marked_row() if self._grabbed is None else self._shown.row_of(self._grabbed)

    def _calm_zone(self) -> tuple[int, int]:
        (top, bottom), margin = super()._calm_zone(), self._line_length() // 2 * self._is_dragging()
        return top + margin, bottom - margin

    def _drag_to(self, x: int, y: int) -> None:
        if self._grabbed is None:
            return super()._drag_to(x, y)
        if (start := self._grabbed_at) and abs(x - start[0]) + abs(y - start[1]) < self._skin._px(
            _LEAST_DRAG
        ):
            return None
        self._grabbed_at, self._hot_row, spot = None, NONE, self._spot_at(x, y)
        if spot != self._spot:
            self._spot = spot
            self._environment._alarms.set(self._open_target, _LINGER_MS)
        return None

    def _spot_at(self, x: int, y: int) -> Spot | None:
        if not contains(self._view, x, y):
            return None
        if (node := self.getNodeAt(x, y)) is None:
            return self._root, EGDP_INTO
        if any(each is self._grabbed for each in node._lineage()):
            return None
        quarter = (y - self._origin()[1]) % self._line_length() * 4 // self._line_length()
        place = (EGDP_BEFORE, EGDP_INTO, EGDP_INTO, EGDP_AFTER)[quarter]
        if place == EGDP_AFTER and node._is_expanded and node._first is not None:
            return None if node._first is self._grabbed else (node._first, EGDP_BEFORE)
        return node, place

    def _open_target(self) -> None:
        if self._spot is not None and self._spot[1] == EGDP_INTO:
            self._unfold(self._spot[0], True)

    def _release(self, x: int, y: int, called_off: bool) -> None:
        dragged = self._grabbed if self._is_dragging() else None
        spot = self._spot_at(x, y) if dragged and dragged._block and not called_off else None
        self._grabbed = self._spot = None
        super()._release(x, y, called_off or dragged is not None)
        if dragged is not None and spot is not None:
            self._report_drop(dragged, spot)

    def _report_drop(self, node: IGUITreeViewNode, spot: Spot) -> None:
        self._last_drop = spot
        self._tell(EGET_TREEVIEW_NODE_DROP, node)

    def _key_down(self, key: SKeyInput) -> bool:
        node = self._selected
        if node is None or node._block is None or not (self._allows_dragging and key.Control):
            return super()._key_down(key)
        spots = {
            KEY_UP: (node._previous, EGDP_BEFORE),
            KEY_DOWN: (node._next, EGDP_AFTER),
            KEY_RIGHT: (node._previous, EGDP_INTO),
            KEY_LEFT: (node._parent, EGDP_AFTER),
        }
        if key.Key not in spots:
            return super()._key_down(key)
        target, place = spots[key.Key]
        if target is not None and target is not self._root:
            self._report_drop(node, (target, place))
            if self._references and self._selected is node:
                self.scrollToNode(node)
        return True

    def _paint_spot(self, painter: Painter) -> None:
        """Frame the node that a drop would go into, or draw a line where it would go between two."""
        if self._spot is None:
            return
        (node, place), thickness = self._spot, self._skin._px(_MARK_THICKNESS)
        if node is self._root:
            row, place, level = self._row_count(), EGDP_BEFORE, 1
        elif (row := self._shown.row_of(node)) == NONE:
            return
        else:
            level = node._level
        _, top, right, bottom = edges = self._row_edges(row)
        if place == EGDP_INTO:
            painter.frame(edges, self._skin._color(EGDC_HIGH_LIGHT), thickness)
        else:
            y = (top if place == EGDP_BEFORE else bottom) - thickness // 2
            painter.fill(
                (self._left_of(level + 1), y, right, y + thickness), self._skin._color(EGDC_HIGH_LIGHT)
            )
