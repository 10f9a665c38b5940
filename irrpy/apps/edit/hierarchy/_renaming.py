"""The box that lies over a row while its node is renamed."""

import irrpy as irr
from irrpy import gui, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.hierarchy._rows import Rows
from irrpy.apps.edit.widgets._glyphs import px
from irrpy.apps.edit.widgets._keyed_box import KeyedBox
from irrpy.apps.edit.widgets._nodes import caption


class RenameBox(KeyedBox):
    """Enter, the loss of the focus and any shortcut keep the typed name. Escape does not."""

    def __init__(self, tree: gui.IGUITreeView, rows: Rows, document: Document) -> None:
        super().__init__(tree, {irr.KEY_RETURN: self.commit, irr.KEY_ESCAPE: self._end})
        self.tree, self.rows, self.document = tree, rows, document
        self._renamed: int | None = None
        self.setVisible(False)

    def begin(self, node: scene.ISceneNode) -> None:
        """Show a node's name, all selected."""
        self._renamed = node.getUUID()
        self.setText(node.getName())
        self.setPlaceholderText(caption(node))
        self.setVisible(True)
        self.Environment.setFocus(self)
        self.follow_row()
        self.setSelection(0, len(node.getName()))

    def follow_row(self) -> None:
        """Stay on the row, or give up if that is gone."""
        if self._renamed is None:
            return
        node = self.document.manager.getSceneNodeFromUUID(self._renamed)
        row = None if node is None else self.rows.row_of(node)
        if row is None or (line := self.tree.getNodeRect(row)) is None:
            self._end()
            return
        (left, top, _, bottom), (x, y, right, _) = line, self.tree.getAbsolutePosition()
        if (bar := self.tree.getVerticalScrollBar()).isVisible():
            right = bar.getAbsolutePosition().UpperLeftCorner.X
        margin, least = px(self.Environment, 4), px(self.Environment, 80)
        left = max(min(left - margin, right - least), x)
        self.setRelativePosition((left - x, top - y - 1, right - x - margin // 2, bottom - y + 1))

    def commit(self) -> None:
        """Give the node the typed name, if one is being typed."""
        if (uuid := self._renamed) is not None:
            self._end()
            node = self.document.manager.getSceneNodeFromUUID(uuid)
            if node is not None and self.getText() != node.getName():
                self.document.set(node, "name", self.getText())

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Commit before the focus goes, and before a shortcut saves or plays the scene."""
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType == gui.EGET_ELEMENT_FOCUS_LOST:
            self._commit_and_let_go()
        absorbed = super().OnEvent(event)
        if not absorbed and event.EventType == irr.EET_KEY_INPUT_EVENT and _is_shortcut(event):
            self.commit()
        return absorbed

    def _commit_and_let_go(self) -> None:
        self.setVisible(False)
        self.commit()

    def _end(self) -> None:
        self._renamed = None
        if self.Environment.hasFocus(self):
            self.Environment.setFocus(self.tree)
        self.setVisible(False)


def _is_shortcut(event: irr.SEvent) -> bool:
    key = event.KeyInput
    is_letter = irr.KEY_KEY_A <= key.Key <= irr.KEY_KEY_Z
    return key.PressedDown and ((key.Control and is_letter) or irr.KEY_F1 <= key.Key <= irr.KEY_F12)
