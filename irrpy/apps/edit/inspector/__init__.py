"""The panel that shows and edits the selected nodes, from what their classes declare.

`_sections` and `_fields` describe the selection as a list of `Line`s, anew after each change. The `Sheet`
gives each line a `Row` of elements, which it reuses. An edit goes back through the line's `Slot`.
"""

import irrpy as irr
from irrpy import gui, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.inspector._dialogs import Dialogs
from irrpy.apps.edit.inspector._editing import Editing
from irrpy.apps.edit.inspector._lines import Line, Style, Tools, note
from irrpy.apps.edit.inspector._parts import add_menu
from irrpy.apps.edit.inspector._sections import Sections
from irrpy.apps.edit.inspector._selection import MOST_COMPARED, Selection
from irrpy.apps.edit.inspector._sheet import Sheet
from irrpy.apps.edit.widgets._menus import pop_up
from irrpy.apps.edit.widgets._wiring import Wiring

_FRAMES_A_LOOK = 4  # In play, where values change unannounced, and while a gizmo is dragged.


class Inspector:
    """With nothing selected, it shows the scene's settings."""

    def __init__(self, parent: gui.IGUIElement, document: Document, device: irr.IrrlichtDevice) -> None:
        guienv = self._guienv = device.getGUIEnvironment()
        self._document, self._editing, wiring = document, Editing(document), Wiring()
        self._tools = Tools(device, self._editing, wiring, Dialogs(guienv, wiring, self._editing))
        self._sections, self._selection = Sections(self._tools), Selection(document)
        self._panel = guienv.addColumn(parent=parent, spacing=4, padding=0, stretch=1)
        self._heading = guienv.addStaticText("", wordWrap=False, parent=self._panel)
        self._heading.setOverrideColor(guienv.getSkin().getColor(gui.EGDC_INACTIVE_CAPTION))
        self._sheet = Sheet(guienv.addScrollArea(parent=self._panel, padding=0, stretch=1), self._tools)
        tip = "Add a rigid body, a collider, a joint, a script or an animator"
        self._adder = guienv.addButton(parent=self._panel, text="Add component", tooltiptext=tip)
        wiring.on_click(self._adder, self._offer_parts)
        self._structure = self._values = -1, -1
        self._frames_waited = 0
        self._was_hovered = False

    def update(self) -> None:
        """Follow the document. Call it once a frame, before drawing."""
        document, tools = self._document, self._tools
        if document.manager is not self._editing.manager:
            self._leave_scene()
        tools.dialogs.update()
        self._sheet.follow_width()
        self._follow_pointer()
        self._editing.refusal_age += 1
        self._frames_waited += 1
        is_due = self._frames_waited >= _FRAMES_A_LOOK
        is_restructured = self._structure != (document.selection_version, document.structure_version)
        is_live = document.is_playing and is_due
        if is_restructured or (is_live and len(self._selection.uuids) <= MOST_COMPARED):
            self._take_selection()
        is_changed = self._values != (document.values_version, self._editing.count)
        can_wait = self._editing.is_dragged_elsewhere and not is_due
        if is_restructured or is_live or tools.is_stale or (is_changed and not can_wait):
            self._refresh()
        if tools.wanted is not None:
            self._sheet.reveal(tools.wanted)
            tools.wanted = None

    def on_event(self, event: irr.SEvent) -> bool:
        """Act on the answer of a menu or a dialog. Return whether the event is absorbed."""
        if event.EventType == irr.EET_KEY_INPUT_EVENT:  # Delete, in a dialog, is not meant for the node.
            return self._tools.dialogs.is_open
        return self._tools.wiring.dispatch(event)

    def commit(self) -> None:
        """Apply a half-typed field, or end a drag."""
        if (box := self._sheet.focused_box()) is not None:
            box.commit()

    def _offer_parts(self) -> None:
        pop_up(self._tools.wiring, self._adder, add_menu(self._tools, self._selection), below=True)

    def _leave_scene(self) -> None:
        """Play began or ended, or another scene was opened. The keys are now the game's or the editor's."""
        if (box := self._sheet.focused_box()) is not None:
            box.abandon()
        self._tools.dialogs.close()
        self._give_up_focus()
        self._editing.manager, self._editing.refusal = self._document.manager, None
        self._structure = -1, -1

    def _follow_pointer(self) -> None:
        """A closed combo box or a button lets go of the keys when the pointer leaves. Else R, which is meant
        for the viewport, would choose "Reflection", and Space in play would click.
        """
        was_hovered, self._was_hovered = self._was_hovered, self._panel.isMyChild(self._guienv.getHovered())
        focus = self._guienv.getFocus()
        if was_hovered and not self._was_hovered and focus and not isinstance(focus, gui.IGUIEditBox):
            is_open = isinstance(focus, gui.IGUIComboBox) and any(
                each.isVisible() for each in focus.getChildren()
            )
            if not is_open:
                self._give_up_focus()

    def _give_up_focus(self) -> None:
        if self._panel.isMyChild(self._guienv.getFocus()):
            self._guienv.setFocus(None)

    def _take_selection(self) -> None:
        document = self._document
        if [node.getUUID() for node in document.selection] != self._selection.uuids:
            self._give_up_focus()  # Typed text goes to the nodes that it was typed for.
            self._editing.dismiss_refusal()
            self._tools.dialogs.close()
            self._tools.pages.clear()
        self._selection = Selection(document)
        self._structure = document.selection_version, document.structure_version

    def _refresh(self) -> None:
        document, samples = self._document, self._selection.samples()
        has_changed = self._values[0] != document.values_version and not document.is_playing
        if has_changed and self._values[1] == self._editing.count:  # It was an undo, or another panel.
            self._editing.dismiss_refusal()
        self._values = document.values_version, self._editing.count
        self._tools.is_stale, self._frames_waited = False, 0
        self._heading.setText(f" Inspector: {self._describe(samples)}")
        self._adder.setVisible(bool(samples))
        self._sheet.show(self._with_refusal(list(self._sections.of(self._selection))))

    def _describe(self, samples: list[scene.ISceneNode]) -> str:
        count = len(self._selection.uuids)
        text = (
            "Scene"
            if not samples
            else self._sections.title_of(samples[0])
            if count == 1
            else f"{count:,} nodes"
        )
        return f"{text}, until play stops" if self._document.is_playing else text

    def _with_refusal(self, lines: list[Line]) -> list[Line]:
        """Put the reason under the line that is nearest to what was refused, or else on top."""
        if (refusal := self._editing.refusal) is not None:
            near = [at for at, line in enumerate(lines) if refusal.key[: len(line.key)] == line.key]
            at = max(near, key=lambda at: len(lines[at].key), default=-1)
            reason = note(
                ("#refusal", *refusal.key), refusal.reason, lines[at].depth if near else 1, Style.ERROR
            )
            lines.insert(at + 1, reason)
            if reason.key not in self._sheet.rows and not self._document.is_in_gesture:
                self._tools.wanted = reason.key
        return lines
