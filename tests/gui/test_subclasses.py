"""A program's subclasses of the stock elements."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk

PLACE = 5, 5, 150, 100
CAPTIONED = gui.IGUIButton, gui.IGUICheckBox, gui.IGUIStaticText, gui.IGUIWindow
OTHERS = gui.IGUIListBox, gui.IGUIComboBox, gui.IGUITable, gui.IGUITreeView, gui.IGUITabControl


def add(desk, kind):
    element = kind(desk.gui, desk.root, 1, PLACE)
    element.drop()
    return element


@pytest.mark.parametrize("stock", CAPTIONED)
def test_the_caption_is_what_getText_says_now(device, stock):
    class Counter(stock):
        count = 1

        def getText(self):
            return f"Count {self.count}"

    desk = Desk(device)
    counter = add(desk, Counter)
    first = desk.picture()
    counter.count = 22
    second = desk.picture()
    counter.remove()
    add(desk, stock).setText("Count 22")
    assert (first != second).any()
    assert (desk.picture() == second).all()


@pytest.mark.parametrize("stock", CAPTIONED + OTHERS)
def test_overrides_that_call_the_stock_methods_change_nothing(device, stock):
    calls = set()

    class Watched(stock):
        def draw(self):
            calls.add("draw")
            super().draw()

        def OnEvent(self, event):
            calls.add(event.EventType)
            return super().OnEvent(event)

    def use(kind):
        desk = Desk(device)
        element = add(desk, kind)
        element.setText("Caption")
        desk.click(50, 50)
        desk.tap(irr.KEY_SPACE)
        seen = desk.picture().tobytes(), list(desk.receiver.news), list(desk.receiver.inputs)
        element.remove()
        return seen

    assert use(Watched) == use(stock)
    assert calls >= {"draw", irr.EET_MOUSE_INPUT_EVENT}
