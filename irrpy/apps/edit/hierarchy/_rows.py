"""A tree view's rows, kept like a scene's graph."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import islice

from irrpy import gui, scene
from irrpy.apps.edit.widgets._nodes import caption, glyph_of

Row = gui.IGUITreeViewNode

_MARGIN = 4  # Rows on either side of the view. A drag may scroll on after the update, before the drawing.


class _Branch:
    """The rows of one node's children. A row's data is its node's UUID."""

    def __init__(self, row: Row) -> None:
        row.clearChildren()
        row.setExpanded(True)
        self.row = row
        self.uuids: list[int] = []
        self.rows: dict[int, Row] = {}

    def become(self, uuids: list[int]) -> None:
        """Add, delete and move as few rows as it takes."""
        if uuids == self.uuids:
            return
        old, self.uuids = self.uuids, uuids
        if self.rows.keys().isdisjoint(uuids):  # As when another scene is opened.
            self.row.clearChildren()
            old, self.rows = [], {}
        start = _common_length(old, uuids)
        end = _common_length(reversed(old[start:]), reversed(uuids[start:]))
        before, after = old[start : len(old) - end], uuids[start : len(uuids) - end]
        for uuid in set(before).difference(after):
            self.row.deleteChild(self.rows.pop(uuid))
        previous = self.rows[uuids[start - 1]] if start else None
        if not end and self.rows.keys().isdisjoint(after):
            self._append(after)
            return
        places = {uuid: at for at, uuid in enumerate(before)}
        staying = _longest_rise(places[uuid] for uuid in after if uuid in places)
        for uuid in after:
            if uuid not in places:
                self.rows[uuid] = self.row.addChildFront("", data=uuid)
            if places.get(uuid) not in staying:
                self._put(self.rows[uuid], previous)
            previous = self.rows[uuid]

    def _append(self, uuids: Sequence[int]) -> None:
        for uuid, row in zip(uuids, self.row.addChildren([""] * len(uuids)), strict=True):
            row.setData(uuid)
            self.rows[uuid] = row

    def _put(self, row: Row, previous: Row | None) -> None:
        if previous is not None:
            row.moveTo(previous, gui.EGDP_AFTER)
        elif (first := self.row.getFirstChild()) is not None and first is not row:
            row.moveTo(first, gui.EGDP_BEFORE)


class Rows:
    """Only the children of open nodes have rows, and a row is blank until it comes into view.

    A closed row has one stand-in for its children, which gives it an arrow.
    """

    def __init__(self, tree: gui.IGUITreeView) -> None:
        self._tree = tree
        self._branches: dict[int | None, _Branch] = {}  # By the parent's UUID, or None for the top.
        self._only: Container[int] | None = None

    def follow(self, manager: scene.ISceneManager, opened: set[int], only: Container[int] | None) -> None:
        """Take up the graph as it is now, with `only` some of its nodes or all."""
        before, self._branches, self._only = self._branches, {}, only
        waiting: list[tuple[int | None, Row]] = [(None, self._tree.getRoot())]
        while waiting:
            uuid, row = waiting.pop()
            node = manager.getRootSceneNode() if uuid is None else manager.getSceneNodeFromUUID(uuid)
            assert node is not None
            if (branch := before.pop(uuid, None)) is None or branch.row is not row:
                branch = _Branch(row)
            self._branches[uuid] = branch
            branch.become(self._children_of(node))
            waiting += [(child, branch.rows[child]) for child in branch.rows.keys() & opened]
        for closed in before.values():
            if closed.row.getReferenceCount():
                closed.row.clearChildren()
                closed.row.setExpanded(False)

    def row_of(self, node: scene.ISceneNode) -> Row | None:
        """Return a node's row, if it has one."""
        if (parent := node.getParent()) is None:
            return None
        branch = self._branches.get(None if parent.getParent() is None else parent.getUUID())
        return None if branch is None else branch.rows.get(node.getUUID())

    def all(self) -> Iterator[Row]:
        """Yield the rows from top to bottom."""
        return _onward(self._tree.getRoot().getFirstChild())

    def dress(self, manager: scene.ISceneManager, selected: Container[int]) -> None:
        """Bring the rows in view up to date. One that is so already is not painted again."""
        for row in self._in_view():
            if (node := manager.getSceneNodeFromUUID(uuid := row.getData())) is None:
                continue  # A script has removed it, and the structure's version has yet to say so.
            looks = caption(node), glyph_of(node), not node.isTrulyVisible(), uuid in selected
            if looks != (row.getText(), row.getImageIndex(), row.isDimmed(), row.isHighlighted()):
                row.setText(looks[0])
                row.setImageIndex(looks[1])
                row.setDimmed(looks[2])
                row.setHighlighted(looks[3])
            if uuid not in self._branches and self._has_children(node) != row.hasChildren():
                row.clearChildren() if row.hasChildren() else row.addChildBack("")

    def _in_view(self) -> list[Row]:
        first = self._tree.getRoot().getFirstChild()
        if first is None or (line := self._tree.getNodeRect(first)) is None:
            return []
        left, top, right, bottom = self._tree.getAbsoluteClippingRect()
        scrolled = self._tree.getVerticalScrollBar().getPos()
        start = self._tree.getNodeAt((left + right) // 2, line.UpperLeftCorner.Y + scrolled)
        for _ in range(_MARGIN):
            start = start and _above(start)
        return list(islice(_onward(start), (bottom - top) // line.getHeight() + 2 + 2 * _MARGIN))

    def _children_of(self, node: scene.ISceneNode) -> list[int]:
        uuids = [child.getUUID() for child in node.getChildren()]
        return uuids if self._only is None else [uuid for uuid in uuids if uuid in self._only]

    def _has_children(self, node: scene.ISceneNode) -> bool:
        return bool(node.getChildren() if self._only is None else self._children_of(node))


def _onward(row: Row | None) -> Iterator[Row]:
    while row is not None:
        yield row
        row = row.getNextVisible()


def _above(row: Row) -> Row:
    """Return the row before one, or the first itself."""
    if (above := row.getPrevSibling()) is None:
        parent = row.getParent()
        return row if parent is None or parent.isRoot() else parent
    while above.getExpanded() and (last := above.getLastChild()) is not None:
        above = last
    return above


def _common_length(first: Iterable[int], second: Iterable[int]) -> int:
    length = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        length += 1
    return length


def _longest_rise(numbers: Iterable[int]) -> set[int]:
    """Return the most of some distinct numbers that stand in rising order, by patience sorting."""
    ends: list[int] = []  # The least number that a rise of each length ends in.
    below: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        below[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    rise, last = set(), ends[-1] if ends else None
    while last is not None:
        rise.add(last)
        last = below[last]
    return rise
