"""The edit box."""

from irrpy.core._checks import as_bool, as_member, as_text, as_whole
from irrpy.core._dimension import dimension2du
from irrpy.gui._arguments import as_caption
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_UPPERLEFT, EGUIET_EDIT_BOX
from irrpy.gui.elements.fields._boundaries import LINE_ENDS, snapped
from irrpy.gui.elements.fields._text_input import TextInput
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock


def _check_mask(character: str) -> None:
    if len(character) > 1 or (character and character in LINE_ENDS):
        raise ValueError(f"passwordChar must be one character, and no line end, not {character!r}")


@stock("editBox")
class IGUIEditBox(TextInput):
    """Text that the user edits. Positions in it are indices into `getText()`.

    The user's actions report `EGET_EDITBOX_CHANGED` and `EGET_EDITBOX_MARKING_CHANGED`, and in a box that
    is not multi-line Enter reports `EGET_EDITBOX_ENTER`. The methods report nothing.
    """

    _kind = EGUIET_EDIT_BOX
    _attributes = declare(
        accessed("drawBorder", True, get="_border"),
        accessed("drawBackground", True, get="_background"),
        accessed("multiLine", False, get="_multi_line"),
        accessed("wordWrap", False, get="_word_wrap"),
        accessed("autoScroll", True, get="_auto_scroll"),
        accessed("readOnly", False, get="_read_only"),
        accessed("placeholderText", ""),
        stored("max", "_max", 0, minimum=0),
        stored("passwordChar", "_password_char", "", check=_check_mask),
        stored("horizontalAlignment", "_horizontal", EGUIA_UPPERLEFT),
        stored("verticalAlignment", "_vertical", None, EGUI_ALIGNMENT | None),
    )

    def OnAttributeChanged(self, name: str) -> None:
        """Show the new setting."""
        self._content_changed()

    def setText(self, text: str) -> None:
        """Replace the text. If it differs, the selection and the steps to undo are forgotten."""
        if (text := as_caption(text, "text")) != self._text:
            self._model.reset(text)
            self._pressed_span = None
            self._bars[0].setPos(0)
            self._show_model(seek_caret=self._is_focused() and not self._read_only)

    def appendText(self, text: str) -> None:
        """Add to the end, as for a log. The selection stays, and a view that is at the end follows it."""
        model, whole = self._model, self._text + as_caption(text, "text")
        anchor, caret = model.anchor, model.caret
        bar = self._bars[1]
        self._seeks_end = self._auto_scroll and (bar._pos == bar._max or not bar._visible)
        model.reset(whole)
        model.select(anchor, caret)
        self._show_model(seek_caret=False)

    def getCursorPos(self) -> int:
        """Return the index of the character after the caret."""
        return self._model.caret

    def setCursorPos(self, pos: int) -> None:
        """Put the caret before a character, select nothing, and scroll there."""
        self.setSelection(as_whole(pos, "pos"), pos)

    def getSelection(self) -> tuple[int, int]:
        """Return the start and the end of the selection. With nothing selected, both are the caret."""
        return self._model.selection

    def setSelection(self, start: int, end: int) -> None:
        """Select from `start` to `end`, which may be the lesser, and where the caret goes.

        An index outside the text, or inside a letter with its marks, moves to the nearest place before it.
        """
        self._select(as_whole(start, "start"), as_whole(end, "end"))
        self._show_model(seek_caret=True)

    def getSelectedText(self) -> str:
        """Return the selected part of the text."""
        return self._model.selected_text

    def setReadOnly(self, readOnly: bool) -> None:
        """Let the user select, scroll and copy, but change nothing."""
        self._read_only = as_bool(readOnly, "readOnly")

    def isReadOnly(self) -> bool:
        """Return whether the user is kept from changing the text."""
        return self._read_only

    def setPlaceholderText(self, text: str) -> None:
        """Set the grey hint that shows while the box is empty."""
        self._placeholder = as_caption(text, "text")

    def getPlaceholderText(self) -> str:
        """Return the hint that shows while the box is empty."""
        return self._placeholder

    def setMax(self, max: int) -> None:
        """Limit the length that the user can reach, and cut a longer text now. 0 is no limit."""
        if as_whole(max, "max") < 0:
            raise ValueError(f"max must be a length, or 0 for no limit, not {max}")
        self._max = int(max)
        if self._max:
            self.setText(self._text[: snapped(self._text, self._max)])
            self._model.forget_history()  # An undo might bring back a longer text.

    def getMax(self) -> int:
        """Return the greatest length, or 0 for no limit."""
        return self._max

    def setMultiLine(self, enable: bool) -> None:
        """Show the text's lines one below another, and let Enter begin a new one."""
        self._multi_line = as_bool(enable, "enable")
        self._content_changed()

    def isMultiLineEnabled(self) -> bool:
        """Return whether Enter begins a new line."""
        return self._multi_line

    def setWordWrap(self, enable: bool) -> None:
        """Break lines that are wider than the box."""
        self._word_wrap = as_bool(enable, "enable")
        self._content_changed()

    def isWordWrapEnabled(self) -> bool:
        """Return whether long lines are broken."""
        return self._word_wrap

    def setAutoScroll(self, enable: bool) -> None:
        """Keep the caret in view, as at first, or let it run out of the box."""
        self._auto_scroll = as_bool(enable, "enable")

    def isAutoScrollEnabled(self) -> bool:
        """Return whether the view follows the caret."""
        return self._auto_scroll

    def setPasswordBox(self, passwordBox: bool, passwordChar: str = "*") -> None:
        """Show one character in place of each, and allow no copying. This makes the box a single line."""
        _check_mask(as_text(passwordChar, "passwordChar"))
        if not passwordChar:
            raise ValueError("passwordChar must be one character, and is empty")
        self._password_char = passwordChar if as_bool(passwordBox, "passwordBox") else ""
        if passwordBox:
            self._multi_line = self._word_wrap = False
        self._content_changed()

    def isPasswordBox(self) -> bool:
        """Return whether the text is hidden."""
        return bool(self._password_char)

    def setTextAlignment(self, horizontal: EGUI_ALIGNMENT, vertical: EGUI_ALIGNMENT) -> None:
        """Place the text. At first a single line is centred in the height, and several begin at the top."""
        self._horizontal, self._vertical = (
            as_member(horizontal, EGUI_ALIGNMENT, "horizontal"),
            as_member(vertical, EGUI_ALIGNMENT, "vertical"),
        )

    def getTextDimension(self) -> dimension2du:
        """Return the size of the whole text, after wrapping."""
        self._environment._settle()
        return dimension2du(self._layout.width, self._layout.row_count * self._line_length())

    def setDrawBorder(self, border: bool) -> None:
        """Draw a frame, as at first, or none."""
        self._border = as_bool(border, "border")
        self._content_changed()

    def setDrawBackground(self, draw: bool) -> None:
        """Fill the background, as at first, or leave it clear."""
        self._background = as_bool(draw, "draw")

    def _has_secret_text(self) -> bool:
        return self.isPasswordBox()
