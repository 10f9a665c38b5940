import numpy as np
import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk

OK, CANCEL = gui.EGET_FILE_SELECTED, gui.EGET_FILE_CHOOSE_DIALOG_CANCELLED


@pytest.fixture
def dialog(desk):
    dialog = desk.gui.addColorSelectDialog("Colour", id=7)
    dialog.setColor(0xFFFF0000)
    return dialog


def parts(dialog, kind):
    return [child for child in dialog.getChildren() if child.getType() == kind]


def fields(dialog):
    return [
        each.getText() for each in parts(dialog, gui.EGUIET_SPIN_BOX) + parts(dialog, gui.EGUIET_EDIT_BOX)
    ]


def answers(desk):
    """Return a list that gets the kind and the colour of each report."""
    heard = []

    def react(event):
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType in (OK, CANCEL):
            heard.append((event.GUIEvent.EventType, event.GUIEvent.Caller.getColor().color))

    desk.receiver.react = react
    return heard


def tab(desk, count):
    for _ in range(count):
        desk.tap(irr.KEY_TAB)


def test_the_mouse_moves_the_markers_and_the_fields_follow(desk, dialog):
    shade, hue, alpha, _ = (
        part.getAbsolutePosition().getCenter() for part in parts(dialog, gui.EGUIET_ELEMENT)
    )
    desk.drag(shade, (-50, -50))
    desk.drag(alpha, (0, 999))
    assert fields(dialog) == ["255", "255", "255", "0", "FFFFFF"]
    desk.click(*hue)  # White has no hue, but the bar keeps it.
    desk.drag(shade, (999, -50))
    color = dialog.getColor()
    assert color.getRed() == 0
    assert min(color.getGreen(), color.getBlue()) > 240
    assert not desk.news_of(gui.EGET_SPINBOX_CHANGED, gui.EGET_EDITBOX_CHANGED)


def test_the_keyboard_alone_chooses_a_colour(desk, dialog):
    heard = answers(desk)
    desk.tap(irr.KEY_DOWN, shift=True)
    assert fields(dialog)[0] == "230"
    tab(desk, 2)
    desk.tap(irr.KEY_END)
    tab(desk, 2)
    desk.type("16")
    desk.tap(irr.KEY_RETURN)
    assert heard == [(OK, 0x00E61000)]
    assert desk.root.getChildren() == []


@pytest.mark.parametrize(
    ("typed", "color"),
    [("#3080d0", 0xFF3080D0), ("0f8", 0xFF00FF88), ("80102030", 0x80102030), ("?", 0xFFFF0000)],
)
def test_the_hex_field(desk, dialog, typed, color):
    tab(desk, 7)
    desk.type(typed)
    tab(desk, 1)
    channels = [str(color >> shift & 255) for shift in (16, 8, 0, 24)]
    assert fields(dialog) == [*channels, f"{color & 0xFFFFFF:06X}"]
    assert dialog.getColor().color == color


def test_escape_cancels_from_a_field(desk, dialog):
    heard = answers(desk)
    tab(desk, 3)
    desk.tap(irr.KEY_ESCAPE)
    assert heard == [(CANCEL, 0xFFFF0000)]
    assert desk.root.getChildren() == []


def test_the_square_shows_the_colour_that_a_click_gives(make_device):
    desk = Desk(make_device(size=(320, 240)))
    dialog = desk.gui.addColorSelectDialog()
    dialog.setColor(0xFF0080FF)
    x, y = parts(dialog, gui.EGUIET_ELEMENT)[0].getAbsolutePosition().getCenter()
    shown = desk.picture()[y, x, :3]
    desk.click(x, y)
    color = dialog.getColor()
    assert np.allclose(shown, (color.getRed(), color.getGreen(), color.getBlue()), atol=4)
    assert shown[2] > 100
