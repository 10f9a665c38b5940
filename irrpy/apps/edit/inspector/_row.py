"""The elements that show one line."""

import copy
from functools import partial

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit.inspector._boxes import TextBox
from irrpy.apps.edit.inspector._editors import GAP, LINE_HEIGHT, UNPLACED, Editor, add_label, as_typed, elided
from irrpy.apps.edit.inspector._kinds import is_plain_value
from irrpy.apps.edit.inspector._lines import Line, Style, Tools
from irrpy.apps.edit.inspector._slots import NO_DEFAULT, Slot
from irrpy.apps.edit.widgets._glyphs import Glyph, add_glyph_button, px, show_glyph
from irrpy.apps.edit.widgets._menus import Choice, pop_up

_INDENT, _ARROW, _TRAILER, _SWITCH = 10, 14, 18, 20
_LABELS, _NARROW_LABELS = 0.44, 0.28  # Their share of the width: as a rule, and beside a wide editor.
_SECTION_HEIGHT, _ABOVE_SECTION = 24, 4
_RED, _LABEL_COLOR = 0xFFFF8A80, 0xFFC3C8D1


class Row(gui.IGUIElement):
    """It is built for a line's shape, and can then show any line of that shape."""

    def __init__(self, sheet: gui.IGUIElement, tools: Tools, line: Line) -> None:
        guienv = sheet.Environment
        super().__init__(gui.EGUIET_ELEMENT, guienv, sheet, -1, UNPLACED)
        self.drop()
        self.sheet, self.tools, self.line, self.shape = sheet, tools, line, line.shape
        self.edges, self.is_in_view = UNPLACED, True
        self.band = self._add_band() if line.style is Style.SECTION else None
        self.arrow = None if line.is_open is None else self._add_arrow()
        self.label = self._add_label(line.style)
        self.name = None if line.name is None else TextBox(self, tools.editing, as_typed)
        self.switch = None if line.switch is None else guienv.addCheckBox(False, UNPLACED, self)
        self.editor: Editor | None = line.control and line.control.editor(self, tools, line.control.variant)
        self.trailer: gui.IGUIButton | None = None  # It resets or removes, and is made when first needed.
        self.glyph: Glyph | None = None
        self.points_down: bool | None = None
        self.arranged_for: object = None
        self.size = 0, 0

    def show(self, line: Line) -> None:
        """Show a line. What is as it was costs little."""
        old, self.line = self.line, line
        if line.tip != old.tip or line.label != old.label or self.arranged_for is None:
            tip = line.tip or (line.label if line.style is Style.FIELD else "")
            self.setToolTipText(tip)
            self.label.setToolTipText(tip)
            if self.editor is not None and len(self.editor.elements) == 1:
                self.editor.elements[0].setToolTipText(tip)
        if self.arrow is not None and line.is_open != self.points_down:
            self._turn_arrow(self.arrow, bool(line.is_open))
        if self.name is not None and line.name is not None:
            self.name.show(line.name, line.name.value)
        if self.switch is not None and line.switch is not None:
            self.switch.setChecked(line.switch[0])
        if self.editor is not None and line.control is not None:
            self.editor.show(line.control.content)
        can_reset = line.style is Style.FIELD and line.slot is not None and line.slot.can_reset
        if (glyph := Glyph.REMOVE if line.remove else Glyph.RESET if can_reset else None) != self.glyph:
            self._show_trailer(glyph)

    def put(self, top: int, width: int) -> int:
        """Take a place in the sheet, and return where the next row goes."""
        if (circumstances := (width, self.line.depth, self.line.label)) != self.arranged_for:
            self.arranged_for, self.size = circumstances, (width, self._arrange(width))
            self._place_trailer()
        top += self._px(_ABOVE_SECTION) if top and self.band else 0
        if (edges := (0, top, width, top + self.size[1])) != self.edges:
            self.edges = edges
            self.setRelativePosition(edges)
        return edges[3] + self._px(GAP)

    def updateAbsolutePosition(self) -> None:
        """A spare row, or one that stays out of view, is left where it was. Scrolling costs what shows."""
        if self.isVisible():
            was_in_view, self.is_in_view = self.is_in_view, self._meets_view()
            if was_in_view or self.is_in_view:
                super().updateAbsolutePosition()

    def catch_up(self) -> None:
        """Make the row's rectangles true even out of view, for scrolling to it."""
        self.sheet.getAbsolutePosition()  # Any layout that was put off comes first.
        self.is_in_view = True
        self.updateAbsolutePosition()

    def wake(self) -> None:
        """Show a spare row again. `put` must follow."""
        if not self.isVisible():
            self.setVisible(True)
            self.edges = UNPLACED

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Fold on a click, open the context menu, and hear the children."""
        line, news = self.line, event.GUIEvent
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            kind = event.MouseInput.Event
            if kind == irr.EMIE_LMOUSE_PRESSED_DOWN and line.is_open is not None:
                self.tools.fold(line.key, not line.is_open)
            elif kind == irr.EMIE_RMOUSE_LEFT_UP and (choices := self._choices()):
                pop_up(self.tools.wiring, self, choices)
            return kind not in (irr.EMIE_MOUSE_WHEEL, irr.EMIE_MOUSE_MOVED)
        if event.EventType == irr.EET_GUI_EVENT and news.Caller is not None:
            is_click = news.EventType == gui.EGET_BUTTON_CLICKED
            if news.EventType == gui.EGET_ELEMENT_FOCUSED:  # The scroll area hears of it next.
                self.catch_up()
            elif is_click and news.Caller is self.arrow:
                self.tools.fold(line.key, not line.is_open)
            elif is_click and news.Caller is self.trailer:
                (line.remove or self._reset)()
            elif news.Caller is self.switch and line.switch and news.EventType == gui.EGET_CHECKBOX_CHANGED:
                line.switch[1](not line.switch[0])
            elif self.editor is not None and news.Caller in self.editor.elements:
                self.editor.hear(news.EventType)
        return super().OnEvent(event)

    def _reset(self) -> None:
        if (slot := self.line.slot) is not None:
            _reset(self.tools, slot)

    def _choices(self) -> list[Choice | None]:
        line, tools = self.line, self.tools
        choices: list[Choice | None] = [*line.choices]
        if (slot := line.slot) is not None:
            if slot.default is not NO_DEFAULT:
                choices.append(Choice("Reset", partial(_reset, tools, slot) if slot.can_reset else None))
            if is_plain_value(slot.kind):
                kind, value = tools.copied or (None, None)
                copied = slot.kind, copy.deepcopy(slot.value)
                choices += [
                    Choice("Copy", None if slot.is_mixed else partial(setattr, tools, "copied", copied)),
                    Choice(
                        "Paste", partial(tools.editing.assign, slot, value) if kind == slot.kind else None
                    ),
                ]
        return [*choices, Choice("Remove", line.remove)] if line.remove else choices

    def _meets_view(self) -> bool:
        _, origin, _, _ = self.sheet.getAbsolutePosition()
        _, top, _, bottom = self.sheet.getAbsoluteClippingRect()
        return origin + self.edges[1] < bottom and origin + self.edges[3] > top

    def _px(self, length: float) -> int:
        return px(self.Environment, length)

    def _add_band(self) -> gui.IGUIStaticText:
        band = self.Environment.addStaticText("", UNPLACED, parent=self)
        band.setBackgroundColor(self.Environment.getSkin().getColor(gui.EGDC_3D_FACE))
        return band

    def _add_arrow(self) -> gui.IGUIButton:
        arrow = self.Environment.addButton(UNPLACED, self)
        arrow.setDrawBorder(False)
        arrow.setSpriteBank(self.Environment.getSkin().getSpriteBank())
        return arrow

    def _add_label(self, style: Style) -> gui.IGUIStaticText:
        grey = self.Environment.getSkin().getColor(gui.EGDC_GRAY_TEXT).color
        label = add_label(self, {Style.FIELD: _LABEL_COLOR, Style.NOTE: grey, Style.ERROR: _RED}.get(style))
        label.setWordWrap(style in (Style.NOTE, Style.ERROR))
        return label

    def _turn_arrow(self, arrow: gui.IGUIButton, down: bool) -> None:
        skin, self.points_down = self.Environment.getSkin(), down
        icon = skin.getIcon(gui.EGDI_CURSOR_DOWN if down else gui.EGDI_CURSOR_RIGHT)
        for state in gui.EGBS_BUTTON_UP, gui.EGBS_BUTTON_DOWN:
            arrow.setSprite(state, icon, _LABEL_COLOR)

    def _show_trailer(self, glyph: Glyph | None) -> None:
        self.glyph = glyph
        if self.trailer is None:
            self.trailer = add_glyph_button(self, None, "")
            self._place_trailer()
        self.trailer.setVisible(glyph is not None)
        if glyph is not None:
            show_glyph(self.trailer, glyph)
            self.trailer.setToolTipText("Remove" if glyph is Glyph.REMOVE else "Reset to the default")

    def _place_trailer(self) -> None:
        if self.trailer is not None:
            width, height = self.size
            self.trailer.setRelativePosition((width - self._px(_TRAILER), 0, width, max(height, 1)))

    def _arrange(self, width: int) -> int:
        """Place the children, and return the height."""
        line, label, editor = self.line, self.label, self.editor
        left = self._px(_ARROW + _INDENT * max(line.depth - 1, 0) + (4 if self.band else 0))
        right = max(width - self._px(_TRAILER), left + 1)
        if label.isWordWrapEnabled():
            label.setText(line.label)
            label.setRelativePosition((left, 0, right, 1))
            label.setRelativePosition((left, 0, right, height := label.getTextHeight()))
            return height
        height = label_height = self._px(
            _SECTION_HEIGHT if self.band else editor.height if editor else LINE_HEIGHT
        )
        label_end = right
        if editor is not None:
            column, top = round(width * (_NARROW_LABELS if editor.is_wide else _LABELS)), 0
            needed = self.Environment.getSkin().getFont().getDimension(line.label).Width
            if editor.is_wide and (self.name or left + needed + self._px(GAP) > column):
                top = label_height = self._px(LINE_HEIGHT)  # The editor goes below its label.
            else:
                spare = right - self._px(editor.least_width + (_SWITCH if self.switch else 0))
                column = max(column, 0 if self.name else min(left + needed + self._px(2 * GAP), spare))
                label_end = column - self._px(GAP)
            if self.switch is not None:
                self.switch.setRelativePosition((column, top, column + self._px(_SWITCH), top + height))
                column += self._px(_SWITCH)
            editor.place(column, top, max(right, column + self._px(40)), height := top + height)
        if self.band is not None:
            self.band.setRelativePosition((0, 0, width, height))
        if self.arrow is not None:
            self.arrow.setRelativePosition((left - self._px(_ARROW + 1), 0, left - self._px(1), label_height))
        (self.name or label).setRelativePosition((left, 0, max(label_end, left + 1), label_height))
        label.setText("" if self.name else elided(self.Environment, line.label, label_end - left))
        return height


def _reset(tools: Tools, slot: Slot) -> None:
    tools.editing.attempt(slot.key, f"Reset {slot.title.lower()}", lambda: slot.apply(lambda _: slot.default))
