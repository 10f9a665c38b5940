import numpy as np
import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk

CHANGED, ENTER, MARKING = gui.EGET_EDITBOX_CHANGED, gui.EGET_EDITBOX_ENTER, gui.EGET_EDITBOX_MARKING_CHANGED
FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


def add_box(desk, text="", rect=(10, 10, 210, 32), lines=False, wrap=False):
    """A focused box without a border, so that its text starts at its corner, with the caret at the end."""
    box = desk.gui.addEditBox(text, (10, 10, 210, 110) if lines else rect, False, id=1)
    box.setMultiLine(lines)
    box.setWordWrap(wrap)
    box.setCursorPos(len(text))
    desk.gui.setFocus(box)
    return box


def point(box, before, row=0):
    width, height = box.getActiveFont().getDimension(before)
    return 10 + width, 10 + row * height + height // 2


def control(desk, letter, shift=False):
    return desk.tap(getattr(irr, f"KEY_KEY_{letter}"), control=True, shift=shift)


def carets(desk, box, key, count, **modifiers):
    return [(desk.tap(key, **modifiers), box.getCursorPos())[1] for _ in range(count)]


def test_text_comes_from_characters(desk):
    box = add_box(desk)
    desk.type("é\U0001f600\x07\x7f")
    desk.tap(irr.KEY_KEY_Q, "@", control=True)  # AltGr
    desk.tap(irr.KEY_KEY_A, "ą", control=True)
    desk.tap(irr.KEY_KEY_S, "s", control=True)
    assert box.getText() == "é\U0001f600@ą"
    assert desk.news_of(CHANGED, MARKING) == [(CHANGED, 1)] * 4


def test_it_absorbs_only_the_keys_that_it_uses(desk):
    add_box(desk)
    assert desk.tap(irr.KEY_KEY_W, "w")
    assert desk.tap(irr.KEY_OEM_6)
    assert desk.tap(irr.KEY_BACK)
    assert desk.tap(irr.KEY_RETURN)
    assert desk.receiver.inputs == []
    assert desk.news_of(ENTER) == [(ENTER, 1)]
    assert not any([control(desk, "S"), desk.tap(irr.KEY_ESCAPE, "\x1b"), desk.tap(irr.KEY_F5)])


@pytest.mark.parametrize(
    "character",
    ["e\u0301\u0323", FAMILY, "\U0001f44d\U0001f3fd", "\U0001f1e9\U0001f1ea", "1\ufe0f\u20e3", "\r\n"],
)
def test_a_character_is_never_split(desk, character):
    box, n = add_box(desk, character * 3, lines=True), len(character)
    assert carets(desk, box, irr.KEY_LEFT, 2) == [2 * n, n]
    desk.tap(irr.KEY_DELETE)
    desk.tap(irr.KEY_BACK)
    assert box.getText() == character
    box.setCursorPos(1)
    assert box.getCursorPos() == 0


def test_word_jumps_and_deletes(desk):
    box = add_box(desk, "one  two_2.x\nend", lines=True)
    assert carets(desk, box, irr.KEY_LEFT, 6, control=True) == [13, 12, 11, 10, 5, 0]
    assert carets(desk, box, irr.KEY_RIGHT, 6, control=True) == [5, 10, 11, 12, 13, 16]
    desk.tap(irr.KEY_BACK, control=True)
    desk.tap(irr.KEY_HOME, control=True)
    desk.tap(irr.KEY_DELETE, control=True)
    assert box.getText() == "two_2.x\n"


def test_up_and_down_remember_the_column(desk):
    box = add_box(desk, "000000\n0\n000000", lines=True)
    box.setCursorPos(4)
    assert carets(desk, box, irr.KEY_DOWN, 3) == [8, 13, 15]
    assert carets(desk, box, irr.KEY_UP, 2) == [8, 4]


def test_home_and_end_keep_to_a_wrapped_row(desk):
    box = add_box(desk, "0" * 100, lines=True, wrap=True)
    box.setCursorPos(0)
    first, second = carets(desk, box, irr.KEY_END, 2)
    assert 10 < first == second < 50
    assert carets(desk, box, irr.KEY_HOME, 1) == [0]
    assert box.getTextDimension().Width <= 200


def test_the_mouse_selects_letters_words_and_lines(desk):
    box = add_box(desk, "one two three\nfour", lines=True)
    desk.drag(point(box, "on"), point(box, "fo", 1))
    assert box.getSelectedText() == "e two three\nfo"
    assert desk.news_of(MARKING) == [(MARKING, 1)]
    click = irr.SEvent.SMouseInput(DOWN, *point(box, "one t"), Shift=True)
    desk.device.postEventFromUser(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=click))
    desk.mouse(UP, *point(box, "one t"))
    assert box.getSelectedText() == "e t"
    for kind in DOWN, irr.EMIE_LMOUSE_DOUBLE_CLICK:
        desk.mouse(kind, *point(box, "one tw"))
    assert box.getSelectedText() == "two"
    for kind in MOVE, UP:
        desk.mouse(kind, *point(box, "o"))
    assert box.getSelectedText() == "one two"
    for kind in DOWN, irr.EMIE_LMOUSE_TRIPLE_CLICK, UP:
        desk.mouse(kind, *point(box, "o"))
    assert box.getSelectedText() == "one two three\n"


def test_a_drag_beyond_the_edge_scrolls_until_it_ends(desk):
    box = add_box(desk, "line\n" * 500, lines=True)
    box.setCursorPos(0)
    desk.mouse(DOWN, 10, 12)
    desk.mouse(MOVE, 50, 140)
    first = box.getCursorPos()
    desk.wait(100)
    assert (second := box.getCursorPos()) > first
    desk.lose_focus()
    desk.wait(100)
    assert box.getSelection() == (0, second)


def test_wheel_pages_and_bar_scroll(desk):
    box = add_box(desk, "line\n" * 500, lines=True)
    bar = box.getVerticalScrollBar()
    assert bar.isVisible()
    assert bar.getPos() == bar.getMax()
    desk.wheel(50, 50, 2)
    assert bar.getPos() < bar.getMax()
    assert box.getCursorPos() == 2500
    desk.tap(irr.KEY_HOME, control=True)
    desk.tap(irr.KEY_NEXT)
    rows = box.getCursorPos() // 5
    assert rows > 3
    assert box.getVerticalScrollBar().getPos() == rows * box.getTextDimension().Height // 501
    desk.click_on(bar)
    assert desk.gui.getFocus() is box
    assert box.getCursorPos() == rows * 5


@pytest.mark.parametrize(("lines", "pasted"), [(False, "a b\tc"), (True, "a\nb\tc\n")])
def test_the_clipboard(desk, lines, pasted):
    box, system = add_box(desk, lines=lines), desk.device.getOSOperator()
    system.copyToClipboard("a\r\nb\tc\x1b\r\n")
    control(desk, "V")
    assert box.getText() == pasted
    control(desk, "A")
    desk.tap(irr.KEY_DELETE, shift=True)
    assert (box.getText(), system.getTextFromClipboard()) == ("", pasted)
    desk.tap(irr.KEY_INSERT, shift=True)
    assert box.getText() == pasted


def test_undo_takes_back_a_word_or_a_run_of_deletes(desk):
    box = add_box(desk)
    desk.type("one two")
    carets(desk, box, irr.KEY_BACK, 5)
    assert [(control(desk, "Z"), box.getText())[1] for _ in range(3)] == ["one two", "one ", ""]
    control(desk, "Y")
    control(desk, "Z", shift=True)
    assert box.getText() == "one two"
    box.setText("new")
    control(desk, "Z")
    assert box.getText() == "new"


def test_a_password_gives_nothing_away(desk):
    box, system = add_box(desk, "two words"), desk.device.getOSOperator()
    box.setPasswordBox(True)
    assert box.getTextDimension() == box.getActiveFont().getDimension("*" * 9)
    assert carets(desk, box, irr.KEY_LEFT, 1, control=True) == [0]
    desk.double_click(12, 20)
    assert box.getSelection() == (0, 9)
    control(desk, "C")
    control(desk, "X")
    assert (box.getText(), system.getTextFromClipboard()) == ("two words", "")


def test_the_greatest_length(desk):
    box = add_box(desk, "abcdef")
    box.setMax(4)
    desk.type("x")
    assert box.getText() == "abcd"
    assert not desk.news_of(CHANGED)
    box.setSelection(2, 4)
    desk.device.getOSOperator().copyToClipboard("xe\u0301")
    control(desk, "V")
    assert box.getText() == "abx"


def test_a_log_is_read_only_and_follows_its_end(desk):
    box = add_box(desk, lines=True)
    box.setReadOnly(True)
    box.appendText("line\n" * 50)
    control(desk, "A")
    desk.type("x")
    for letter in "XVZ":
        control(desk, letter)
    desk.tap(irr.KEY_BACK)
    assert box.getText() == desk.device.getOSOperator().getTextFromClipboard() == "line\n" * 50
    bar = box.getVerticalScrollBar()
    assert bar.getPos() == bar.getMax() > 0
    bar.setPos(7)
    box.appendText("more\n")
    assert box.getVerticalScrollBar().getPos() == 7
    assert box.getSelection() == (0, 250)


def test_tab_selects_all_of_a_line(desk):
    add_box(desk)
    other = desk.gui.addEditBox("old", (10, 50, 100, 70))
    desk.tap(irr.KEY_TAB, "\t")
    desk.type("new")
    assert other.getText() == "new"


@pytest.mark.parametrize("kind", [CHANGED, ENTER, MARKING])
def test_a_handler_may_remove_the_box(desk, kind):
    box = add_box(desk, "text")
    desk.receiver.react = lambda event: event.GUIEvent.EventType == kind and box.remove()
    box.setSelection(0, 2)
    desk.type("x")
    desk.tap(irr.KEY_RETURN)
    desk.wait(600)
    assert desk.root.getChildren() == []
    assert desk.gui.getFocus() is None


def test_bad_arguments_are_refused(desk):
    box = add_box(desk)
    for call in (
        lambda: box.setMax(-1),
        lambda: box.setPasswordBox(True, "ab"),
        lambda: box.setPasswordBox(1, ""),
    ):
        with pytest.raises(ValueError, match="must be"):
            call()
    with pytest.raises(TypeError, match="pos"):
        box.setCursorPos(1.5)


def test_what_is_drawn(device):
    desk = Desk(device)
    device.getTimer().stop()
    box = desk.gui.addEditBox("", (2, 2, 62, 24))
    seen = [desk.picture()]
    for change in (
        lambda: box.setPlaceholderText("hint"),
        lambda: box.setText("abc"),
        lambda: box.setOverrideColor(0xFFFF0000),
        lambda: box.setTextAlignment(gui.EGUIA_LOWERRIGHT, gui.EGUIA_CENTER),
        lambda: desk.gui.setFocus(box),
        lambda: desk.wait(600),  # The caret goes out.
        lambda: box.setSelection(0, 2),
    ):
        change()
        picture = desk.picture()
        assert not any(np.array_equal(picture, earlier) for earlier in seen)
        seen.append(picture)


def test_a_password_stays_out_of_files_and_messages(desk, tmp_path):
    box, file = desk.gui.addEditBox("swordfish"), tmp_path / "login.yaml"
    box.setPasswordBox(True)
    desk.gui.saveGUI(file)
    assert "swordfish" not in file.read_text() + repr(box)
    (loaded,) = desk.gui.loadGUI(file)
    assert (loaded.isPasswordBox(), loaded.getText(), box.getText()) == (True, "", "swordfish")


@pytest.mark.parametrize("width", range(70, 130, 6))
def test_wrapped_rows_keep_chinese_punctuation_with_its_neighbour(desk, width):
    text = "中文。「字符」很长、" * 4
    box = add_box(desk, text, (10, 10, 10 + width, 230), wrap=True)
    box.setCursorPos(0)
    starts = set()
    for _ in text:
        desk.tap(irr.KEY_DOWN)
        desk.tap(irr.KEY_HOME)
        starts.add(box.getCursorPos())
    assert len(starts) > 1
    assert not [at for at in starts if text[at] in "。」、" or text[at - 1] == "「"]
