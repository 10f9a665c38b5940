"""The check box."""

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk


def test_a_click_on_the_caption_or_space_switches_it(desk):
    box = desk.gui.addCheckBox(False, (10, 10, 150, 30), id=4, text="Fog")
    desk.click(100, 20)
    assert box.isChecked()
    desk.tap(irr.KEY_SPACE)
    assert not box.isChecked()
    assert not desk.tap(irr.KEY_RETURN)  # That is the dialog's.
    desk.drag((20, 20), (20, 90))
    box.setChecked(True)
    assert desk.news_of(gui.EGET_CHECKBOX_CHANGED) == [(gui.EGET_CHECKBOX_CHANGED, 4)] * 2


def test_the_tick_shows(device):
    desk = Desk(device)
    box = desk.gui.addCheckBox(False, (10, 10, 150, 30), text="Fog")
    clear = desk.picture()
    box.setChecked(True)
    changed = (desk.picture() != clear).any(axis=2)
    assert changed[10:30, 10:28].sum() == changed.sum() > 150
