"""`Hierarchy`: selecting, searching and rearranging the nodes."""

from collections.abc import Iterable
from functools import partial

import irrpy as irr
from irrpy import gui, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import ancestors, subtree
from irrpy.apps.edit.hierarchy import _commands as commands
from irrpy.apps.edit.hierarchy._renaming import RenameBox
from irrpy.apps.edit.hierarchy._rows import Row, Rows
from irrpy.apps.edit.hierarchy._search import Found
from irrpy.apps.edit.hierarchy._tree import Tree
from irrpy.apps.edit.widgets._glyphs import Glyph, add_glyph_button
from irrpy.apps.edit.widgets._keyed_box import KeyedBox
from irrpy.apps.edit.widgets._menus import Choice, pop_up
from irrpy.apps.edit.widgets._notice import Notice
from irrpy.apps.edit.widgets._view import View
from irrpy.apps.edit.widgets._wiring import Action, Wiring


class Hierarchy:
    """A search box over a tree. All that it remembers of nodes is UUIDs, which outlast undo and play."""

    def __init__(
        self, parent: gui.IGUIElement, document: Document, device: irr.IrrlichtDevice, viewport: View
    ) -> None:
        self._document, self._viewport, self._guienv = document, viewport, device.getGUIEnvironment()
        head = self._guienv.addRow(parent=parent, spacing=4)
        keys: dict[irr.EKEY_CODE, Action] = {
            irr.KEY_ESCAPE: self._end_search,
            irr.KEY_RETURN: partial(self._select_found, slice(None)),
            irr.KEY_DOWN: partial(self._select_found, slice(1)),
        }
        self.search = KeyedBox(head, keys, "Search the scene")
        self.search.setStretch()
        self.add_button = add_glyph_button(head, Glyph.ADD, "Add a node")
        self.tree = Tree(parent, self)
        self._rows, self._notice = Rows(self.tree), Notice(self.tree)
        self._rename_box = RenameBox(self.tree, self._rows, document)

        self._opened: set[int] = set()
        self._found: Found | None = None
        self._selected: set[int] = set()
        self._anchor: int | None = None  # Where a range begins.
        self._searched, self._structure_seen, self._selection_seen = "", -1, -1
        self._dressed_for: object = None

        wiring = self._wiring = Wiring()
        wiring.on_click(self.add_button, self._open_add_menu)
        wiring.on(self.tree, gui.EGET_TREEVIEW_NODE_SELECT, self._on_select)
        wiring.on(self.tree, gui.EGET_TREEVIEW_NODE_EXPAND, self._on_fold)
        wiring.on(self.tree, gui.EGET_TREEVIEW_NODE_COLLAPSE, self._on_fold)
        wiring.on(self.tree, gui.EGET_TREEVIEW_NODE_DROP, self._on_drop)

    def update(self) -> None:
        """Follow the document. Unless its structure has changed, that costs only the rows in view."""
        document, text = self._document, self.search.getText().strip()
        is_new_search, self._searched = text != self._searched, text
        if is_new_search or document.structure_version != self._structure_seen:
            self._structure_seen = document.structure_version
            self._found = Found(document.manager, text) if text else None
            self._follow_graph()
        if is_new_search or document.selection_version != self._selection_seen:
            self._follow_selection(must_reveal=is_new_search)
        scrolled = self.tree.getVerticalScrollBar().getPos()
        state = document.values_version, scrolled, tuple(self.tree.getAbsoluteClippingRect())
        if state != self._dressed_for:
            self._dressed_for = state
            self._rows.dress(document.manager, self._selected)
            self._notice.show(self._why_empty())
        self._rename_box.follow_row()

    def on_event(self, event: irr.SEvent) -> bool:
        """Answer what the panel's elements report."""
        return self._wiring.dispatch(event)

    def begin_rename(self) -> None:
        """Let the user type a name for the node that was selected last."""
        self.update()
        if selection := self._document.selection:
            if self._found is not None and selection[-1].getUUID() not in self._found.shown:
                self._end_search()
            self._reveal(selection[-1:])
            self.update()
            self._rename_box.begin(selection[-1])

    def row_of(self, node: scene.ISceneNode) -> Row | None:
        """Return a node's row, or None if it is folded away or the search leaves it out."""
        return self._rows.row_of(node)

    # What the tree tells.

    def click_ground(self) -> None:
        """Select nothing."""
        self._document.select([])

    def activate(self, row: Row) -> None:
        """Frame a row's node."""
        self._select([row.getData()])
        self._viewport.frame_selection()

    def open_menu(self, row: Row | None) -> None:
        """Offer what can be done with a row's node, and with those that are selected with it."""
        document, place = self._document, self._viewport.place_for_new_node
        if row is None:
            pop_up(self._wiring, self.tree, commands.additions(document, None, place))
            return
        if row.getData() not in self._selected:
            self._select([row.getData()])
        elif len(self._selected) > 1:  # The last is the one that is renamed.
            others = [node.getUUID() for node in document.selection if node.getUUID() != row.getData()]
            self._select([*others, row.getData()])
        duplicate = partial(commands.attempt, "duplicate", lambda: document.duplicate(document.selection))
        delete = partial(commands.attempt, "delete", lambda: document.delete(document.selection))
        verb = "Hide" if commands.would_hide(document.selection) else "Show"
        choices = [
            Choice("Add child", commands.additions(document, row.getData(), place)),
            None,
            Choice("Rename\tF2", self.begin_rename),
            Choice("Duplicate\tCtrl+D", duplicate),
            Choice("Delete\tDelete", delete),
            None,
            Choice("Frame\tF", self._viewport.frame_selection),
            Choice(f"{verb}\tSpace", self._toggle_visibility),
            None,
            Choice("Expand all\tKeypad *", partial(self._fold_all, True) if row.hasChildren() else None),
            Choice("Collapse all\tKeypad /", partial(self._fold_all, False) if row.hasChildren() else None),
        ]
        pop_up(self._wiring, self.tree, choices)

    def press_key(self, event: irr.SEvent) -> bool:
        """Answer the keys that a stock tree has another use for, or none."""
        key = event.KeyInput
        match key.Key:
            case irr.KEY_KEY_A if key.Control:
                self._select(row.getData() for row in self._rows.all())
            case irr.KEY_KEY_F if key.Control:
                self._guienv.setFocus(self.search)
                self.search.setSelection(0, len(self.search.getText()))
            case irr.KEY_SPACE if not key.AutoRepeat:
                self._toggle_visibility()
            case irr.KEY_MULTIPLY | irr.KEY_DIVIDE:
                self._fold_all(key.Key == irr.KEY_MULTIPLY)
            case _:
                return False
        return True

    def _on_select(self) -> None:
        if (row := self.tree.getLastEventNode()) is None:
            return
        uuid, anchor = row.getData(), self._anchor
        kept = [node.getUUID() for node in self._document.selection] if self.tree.toggles else []
        if self.tree.extends and anchor is not None and (between := self._range(anchor, uuid)):
            self._select([*kept, *between])
            self._anchor = anchor
        elif uuid in kept:
            self._select(each for each in kept if each != uuid)
        else:
            self._select([*kept, uuid])

    def _on_fold(self) -> None:
        if (row := self.tree.getLastEventNode()) is not None:
            (self._open_now.add if row.getExpanded() else self._open_now.discard)(row.getData())
            self._follow_graph()
            self.update()

    def _on_drop(self) -> None:
        row, onto, document = self.tree.getLastEventNode(), self.tree.getDropTarget(), self._document
        if row is None or onto is None:
            return
        dragged = document.selection if row.getData() in self._selected else self._nodes([row.getData()])
        targets = [document.manager.getRootSceneNode()] if onto.isRoot() else self._nodes([onto.getData()])
        if dragged and targets:
            place = self.tree.getDropPlace()
            commands.attempt("move there", lambda: commands.move(document, dragged, targets[0], place))
            document.select(dragged)
            self.update()
            self._reveal(dragged)

    # The selection.

    def _select(self, uuids: Iterable[int]) -> None:
        """Select what the user has pointed at, which therefore needs no revealing."""
        self._document.select(nodes := self._nodes(uuids))
        self._note_selection(nodes)

    def _follow_selection(self, must_reveal: bool) -> None:
        before, nodes = self._selected, self._document.selection
        if must_reveal or before != {node.getUUID() for node in nodes}:
            self._reveal([node for node in nodes if must_reveal or node.getUUID() not in before])
            self._note_selection(nodes)
        self._selection_seen = self._document.selection_version

    def _note_selection(self, nodes: list[scene.ISceneNode]) -> None:
        self._selected = {node.getUUID() for node in nodes}
        self._anchor = nodes[-1].getUUID() if nodes else None
        self._selection_seen, self._dressed_for = self._document.selection_version, None
        self._place_cursor(nodes)

    def _place_cursor(self, nodes: list[scene.ISceneNode]) -> None:
        """The tree's own selected row is where the cursor keys start from."""
        if nodes and (row := self._rows.row_of(nodes[-1])) is not None:
            row.setSelected(True)
        elif (row := self.tree.getSelected()) is not None:
            row.setSelected(False)

    def _reveal(self, nodes: list[scene.ISceneNode]) -> None:
        parents = {id(node.getParent()): node for node in nodes}.values()
        above = {up.getUUID() for node in parents for up in ancestors(node) if up.getParent() is not None}
        if not above <= self._open_now:
            self._open_now.update(above)
            self._follow_graph()
        if nodes and (row := self._rows.row_of(nodes[-1])) is not None:
            self.tree.scrollToNode(row)

    def _range(self, first: int, last: int) -> list[int]:
        """Return the UUIDs of the rows from one to another, upward or downward."""
        uuids = [row.getData() for row in self._rows.all()]
        if first not in uuids:
            return []
        start, end = uuids.index(first), uuids.index(last)
        return uuids[start : end + 1] if start <= end else uuids[end : start + 1][::-1]

    def _nodes(self, uuids: Iterable[int]) -> list[scene.ISceneNode]:
        return [node for node in map(self._document.manager.getSceneNodeFromUUID, uuids) if node is not None]

    # The rows.

    @property
    def _open_now(self) -> set[int]:
        """A search opens what it needs, and leaves the user's own folds for afterwards."""
        return self._opened if self._found is None else self._found.above

    def _follow_graph(self) -> None:
        only = None if self._found is None else self._found.shown
        self._rows.follow(self._document.manager, self._open_now, only)
        self._place_cursor(self._document.selection)
        self._dressed_for = None

    def _fold_all(self, opens: bool) -> None:
        below = (node for top in self._document.selection for node in subtree(top))
        uuids = [node.getUUID() for node in below if node.getChildren()]
        self._open_now.update(uuids) if opens else self._open_now.difference_update(uuids)
        self._follow_graph()

    def _why_empty(self) -> str:
        if self.tree.getRoot().hasChildren():
            return ""
        return "No node matches." if self._found else "The scene is empty.\nRight-click to add a node."

    # Commands.

    def _open_add_menu(self) -> None:
        choices = commands.additions(self._document, None, self._viewport.place_for_new_node)
        pop_up(self._wiring, self.add_button, choices, below=True)

    def _toggle_visibility(self) -> None:
        commands.attempt("hide or show", lambda: commands.toggle_visibility(self._document))

    def _select_found(self, which: slice) -> None:
        self.update()
        if self._found is not None:
            self._document.select(self._nodes(self._found.matches[which]))
        self._guienv.setFocus(self.tree)

    def _end_search(self) -> None:
        self.search.setText("")
        self._guienv.setFocus(self.tree)
        self.update()
