"""The controls beside the labels. An editor is built once, and then shows one line after another."""

import enum
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from irrpy import gui, video
from irrpy.apps.edit.inspector._boxes import MIXED, NumberBox, TextBox
from irrpy.apps.edit.inspector._lines import Tools
from irrpy.apps.edit.inspector._slots import Change, Slot
from irrpy.apps.edit.widgets._glyphs import px
from irrpy.apps.edit.widgets._menus import Choice, pop_up
from irrpy.apps.edit.widgets._wiring import Action
from irrpy.apps.edit.widgets._wording import member_name

UNPLACED = 0, 0, 1, 1
LINE_HEIGHT, GAP = 22, 3

_AXIS_COLORS = {"X": 0xFFE5534B, "Y": 0xFF6BC24A, "Z": 0xFF4C8DF6}
_AXIS_COLORS |= dict(zip("RGB", _AXIS_COLORS.values(), strict=True))
_HEX = re.compile(r"\s*(?:#|0x)?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})\s*", re.IGNORECASE)


class Editor:
    """Its elements are children of its row, which hands it their reports."""

    height = LINE_HEIGHT
    least_width = 130  # It gives way to a long label down to this.
    is_wide = False  # It needs room from the label's column.

    def __init__(self, row: gui.IGUIElement, tools: Tools) -> None:
        self.guienv, self.tools = row.Environment, tools
        self.elements: list[gui.IGUIElement] = []

    def show(self, content: Any) -> None:
        """Show what a line's control holds."""
        raise NotImplementedError

    def place(self, left: int, top: int, right: int, bottom: int) -> None:
        """Share a rectangle of the row evenly among the elements."""
        gap, count = px(self.guienv, GAP), len(self.elements)
        edges = [left + (right + gap - left) * at // count for at in range(count + 1)]
        for element, start, end in zip(self.elements, edges, edges[1:], strict=False):
            element.setRelativePosition((start, top, end - gap, bottom))

    def hear(self, news: gui.EGUI_EVENT_TYPE) -> None:
        """Act on what an element reports."""


def add_label(parent: gui.IGUIElement, color: video.SColor | int | None = None) -> gui.IGUIStaticText:
    """Add one line of text, in the middle of its height."""
    label = parent.Environment.addStaticText("", UNPLACED, False, False, parent)
    label.setTextAlignment(gui.EGUIA_UPPERLEFT, gui.EGUIA_CENTER)
    if color is not None:
        label.setOverrideColor(color)
    return label


def elided(guienv: gui.IGUIEnvironment, text: str, width: int) -> str:
    """Return as much of a text as fits a width."""
    font = guienv.getSkin().getFont()
    text = " ".join(text[:200].splitlines())
    if font.getDimension(text).Width <= width:
        return text
    end = font.getCharacterFromPos(text, max(width - px(guienv, 12), 0))
    return text[: max(end, 0)].rstrip() + "\N{HORIZONTAL ELLIPSIS}"


class Remark(Editor):
    """Grey text, for what cannot be changed."""

    least_width = 70

    def __init__(self, row: gui.IGUIElement, tools: Tools, variant: None) -> None:
        super().__init__(row, tools)
        self.elements = [add_label(row, self.guienv.getSkin().getColor(gui.EGDC_INACTIVE_CAPTION))]

    def show(self, content: str) -> None:
        """Show a text."""
        self.elements[0].setText(" ".join(content[:200].splitlines()))


class Check(Editor):
    """A truth value."""

    least_width = 18

    def __init__(self, row: gui.IGUIElement, tools: Tools, variant: None) -> None:
        super().__init__(row, tools)
        self.box = self.guienv.addCheckBox(False, UNPLACED, row)
        self.elements = [self.box]

    def show(self, content: Slot) -> None:
        """Owners that differ show as unticked, so that a click ticks all."""
        self.slot, is_mixed = content, content.is_mixed
        self.box.setChecked(bool(content.value) and not is_mixed)
        self.box.setText(MIXED if is_mixed else "")

    def hear(self, news: gui.EGUI_EVENT_TYPE) -> None:
        """Apply a click."""
        if news == gui.EGET_CHECKBOX_CHANGED:
            self.tools.editing.assign(self.slot, self.box.isChecked())


class Text(Editor):
    """A text, of one line or of several."""

    def __init__(self, row: gui.IGUIElement, tools: Tools, has_lines: bool) -> None:
        super().__init__(row, tools)
        self.box = TextBox(row, tools.editing, as_typed)
        self.box.setMultiLine(has_lines)
        self.height = 3 * LINE_HEIGHT if has_lines else LINE_HEIGHT
        self.elements = [self.box]

    def show(self, content: Slot) -> None:
        """Show a slot's text."""
        self.box.show(content, content.value)


def as_typed(text: str) -> Change:
    """Return the change to a text."""
    return lambda _: text


class Numbers(Editor):
    """One to four numbers. The variant has the name and the type of each."""

    def __init__(self, row: gui.IGUIElement, tools: Tools, parts: Sequence[tuple[str, type]]) -> None:
        super().__init__(row, tools)
        self.boxes = [NumberBox(row, tools.editing, kind) for _, kind in parts]
        self.elements, self.is_wide = [*self.boxes], len(parts) > 2
        self.least_width = 60 * len(parts)
        for box, (name, _) in zip(self.boxes, parts, strict=True):
            box.setToolTipText(name)
            if name in _AXIS_COLORS:
                edges = px(self.guienv, 1), px(self.guienv, 4), px(self.guienv, 3), px(self.guienv, 18)
                mark = self.guienv.addStaticText("", edges, parent=box)
                mark.setBackgroundColor(_AXIS_COLORS[name])

    def show(self, content: Sequence[Slot]) -> None:
        """Show a slot in each box."""
        for box, slot in zip(self.boxes, content, strict=True):
            box.show_number(slot)


class Members(Editor):
    """A member of an enum."""

    def __init__(self, row: gui.IGUIElement, tools: Tools, kind: type[enum.Enum]) -> None:
        super().__init__(row, tools)
        self.members = [each for each in kind if not each.name.endswith(("_COUNT", "_FORCE_32_BIT"))]
        self.box = self.guienv.addComboBox(UNPLACED, row)
        self.box.addItems(map(member_name, self.members))
        self.box.setMaxSelectionRows(14)
        self.elements, self.is_wide = [self.box], kind is video.E_MATERIAL_TYPE

    def show(self, content: Slot) -> None:
        """A value that is no member, as the type of a shader is not, joins the list."""
        self.slot = content
        if content.value not in self.members:
            self.members.append(content.value)
            self.box.addItem(member_name(content.value))
        if (index := -1 if content.is_mixed else self.members.index(content.value)) != self.box.getSelected():
            self.box.setSelected(index)

    def hear(self, news: gui.EGUI_EVENT_TYPE) -> None:
        """Apply a choice."""
        if news == gui.EGET_COMBO_BOX_CHANGED and self.box.getSelected() >= 0:
            self.tools.editing.assign(self.slot, self.members[self.box.getSelected()])


class Press(NamedTuple):
    """What a `Button` shows. It does something, or opens the menu that `does` returns."""

    text: str
    does: Action | None
    picture: video.ITexture | None = None


class Button(Editor):
    """A button, with the variant True beside a thumbnail."""

    def __init__(self, row: gui.IGUIElement, tools: Tools, has_picture: bool) -> None:
        super().__init__(row, tools)
        self.button = self.guienv.addButton(UNPLACED, row)
        self.elements, self.press, self.room = [self.button], Press("", None), 0
        self.image = self.guienv.addImage(UNPLACED, row) if has_picture else None
        if self.image is not None:
            self.image.setScaleImage(True)
            self.frame = self.guienv.addStaticText("", UNPLACED, True, parent=row)
            self.height = LINE_HEIGHT + 10

    def show(self, content: Press) -> None:
        """Show a caption and a picture."""
        old, self.press = self.press, content
        self.button.setEnabled(content.does is not None)
        if content.text != old.text:
            self.button.setText(elided(self.guienv, content.text, self.room))
        if self.image is not None:
            self.image.setVisible(content.picture is not None)
            if content.picture is not self.image.getImage():
                self.image.setImage(content.picture)

    def place(self, left: int, top: int, right: int, bottom: int) -> None:
        """The thumbnail is a square at the left."""
        if self.image is not None:
            for element in self.image, self.frame:
                element.setRelativePosition((left, top, left + bottom - top, bottom))
            left, spare = left + bottom - top + px(self.guienv, GAP), px(self.guienv, 5)
            top, bottom = top + spare, bottom - spare
        self.button.setRelativePosition((left, top, right, bottom))
        self.room = right - left - px(self.guienv, 8)
        self.button.setText(elided(self.guienv, self.press.text, self.room))

    def hear(self, news: gui.EGUI_EVENT_TYPE) -> None:
        """Do what the line says."""
        does = self.press.does if news == gui.EGET_BUTTON_CLICKED else None
        if does is not None and isinstance(choices := does(), list):
            pop_up(self.tools.wiring, self.button, choices, below=True)


def flags_press(tools: Tools, slot: Slot) -> Press:
    """Return a button that names the flags which are on, and whose menu switches each."""
    kind, value = slot.kind, slot.value
    named = [flag for flag in kind.__members__.values() if flag]
    on = [flag for flag in named if flag in value]
    names = [member_name(flag) for flag in on if not any(flag != more and flag in more for more in on)]

    def choice(flag: Any) -> Choice:
        is_on = all(flag in each for each in slot.values)

        def switch(old: Any) -> Any:
            return kind(old.value & ~flag.value if is_on else old.value | flag.value)

        return Choice(member_name(flag), partial(tools.editing.change, slot, switch), is_on)

    def menu() -> list[Choice | None]:
        return [Choice("None", partial(tools.editing.assign, slot, kind(0))), None, *map(choice, named)]

    return Press(MIXED if slot.is_mixed else ", ".join(names) or "None", menu)


class Color(Editor):
    """A swatch that opens the colour dialog, and the colour's hex digits."""

    def __init__(self, row: gui.IGUIElement, tools: Tools, kind: type) -> None:
        super().__init__(row, tools)
        self.button = self.guienv.addButton(UNPLACED, row)
        self.swatch = self.guienv.addStaticText("", UNPLACED, parent=self.button)
        self.box = TextBox(row, tools.editing, partial(_hex_change, kind))
        self.box.setToolTipText("RGB, RRGGBB or AARRGGBB")
        self.elements, self.color = [self.button, self.box], video.SColor(0)

    def show(self, content: tuple[str, Slot]) -> None:
        """Show a slot, and keep its label for the dialog's title."""
        self.title, self.slot = content
        color = _as_bytes(self.slot.value)
        if color != self.color or not self.swatch.isDrawBackgroundEnabled():
            self.swatch.setBackgroundColor(color.color | 0xFF000000)
        self.color = color
        self.swatch.setVisible(not self.slot.is_mixed)
        self.box.show(self.slot, f"{color.color:08X}".removeprefix("FF"))

    def place(self, left: int, top: int, right: int, bottom: int) -> None:
        """The digits get the room that they need, and the swatch the rest."""
        edge, middle = px(self.guienv, 2), max(right - px(self.guienv, 88), left + bottom - top)
        self.button.setRelativePosition((left, top, middle, bottom))
        self.swatch.setRelativePosition((edge, edge, middle - left - edge, bottom - top - edge))
        self.box.setRelativePosition((middle + px(self.guienv, GAP), top, right, bottom))

    def hear(self, news: gui.EGUI_EVENT_TYPE) -> None:
        """Open the dialog."""
        if news == gui.EGET_BUTTON_CLICKED:
            self.tools.dialogs.choose_color(self.title, self.slot, _starting_from(self.color), self.button)


def _as_bytes(color: video.SColor | video.SColorf) -> video.SColor:
    if isinstance(color, video.SColor):
        return video.SColor(color)
    red, green, blue, alpha = (round(255 * min(max(part, 0), 1)) for part in color)
    return video.SColor(alpha, red, green, blue)


def _starting_from(color: video.SColor) -> video.SColor:
    """All zeros stand for no colour. One that is chosen in its place is meant to be seen."""
    return video.SColor(color.color or 0xFF000000)


def _hex_change(kind: type, text: str) -> Change:
    """As in the colour dialog, digits without an alpha keep the old one."""
    if (found := _HEX.fullmatch(text)) is None:
        raise ValueError(f"{text.strip()!r} is not a colour: write RGB, RRGGBB or AARRGGBB in hex digits")
    digits = "".join(digit * 2 for digit in found[1]) if len(found[1]) == 3 else found[1]
    kept = 0xFF000000 if len(digits) == 6 else 0
    return lambda old: kind(video.SColor(int(digits, 16) | (_starting_from(_as_bytes(old)).color & kept)))
