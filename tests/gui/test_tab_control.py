"""The tab control."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk

CHANGED = gui.EGET_TAB_CHANGED


@pytest.fixture
def tabs(desk):
    tabs = desk.gui.addTabControl((10, 10, 310, 200), id=2)
    for name in "One", "Two", "Three":
        desk.gui.addButton((5, 5, 60, 25), tabs.addTab(name), text=name)
    return tabs


def click_tab(desk, tabs, index, y=20):
    desk.click(next(x for x in range(320) if tabs.getTabAt(x, y) == index), y)


def test_a_click_turns_the_page_above_or_below(desk, tabs):
    click_tab(desk, tabs, 1)
    click_tab(desk, tabs, 1)
    assert [tabs.getTab(index).isVisible() for index in range(3)] == [False, True, False]
    tabs.setTabVerticalAlignment(gui.EGUIA_LOWERRIGHT)
    assert tuple(tabs.getTab(1).getAbsolutePosition()) == (11, 11, 309, 199 - tabs.getTabHeight())
    click_tab(desk, tabs, 2, 190)
    assert (tabs.getActiveTab(), desk.news_of(CHANGED)) == (2, [(CHANGED, 2)] * 2)


def test_keys_turn_the_pages_past_a_disabled_one(desk, tabs):
    tabs.getTab(1).setEnabled(False)
    desk.tap(irr.KEY_TAB)
    desk.tap(irr.KEY_RIGHT)
    desk.tap(irr.KEY_TAB)
    assert desk.gui.getFocus().getText() == "Three"
    assert not desk.tap(irr.KEY_LEFT)
    desk.tap(irr.KEY_NEXT, control=True)
    assert (tabs.getActiveTab(), desk.gui.getFocus()) == (0, tabs)


def test_pages_come_and_go(desk, tabs):
    assert tabs.setActiveTab(tabs.getTab(1))
    assert not tabs.setActiveTab(3)
    assert tabs.insertTab(0, "Zero").getNumber() == 0
    shown = []
    for _ in range(3):
        shown.append(tabs.getTab(tabs.getActiveTab()).getText())
        tabs.removeTab(tabs.getActiveTab())
    assert shown == ["Two", "Three", "One"]
    tabs.clear()
    desk.frame()
    assert (tabs.getActiveTab(), tabs.getTab(0), tabs.getTabAt(20, 20)) == (-1, None, -1)


def test_too_many_tabs_scroll(desk, tabs):
    for number in range(20):
        tabs.addTab(f"Page {number}")
    desk.click(302, 26)
    assert (tabs.getTabAt(12, 20), desk.receiver.clicks()) == (1, [])
    tabs.setActiveTab(22)
    assert 22 in [tabs.getTabAt(x, 20) for x in range(320)]
    desk.wheel(50, 20, 100)
    assert tabs.getTabAt(12, 20) == 0


def test_it_prefers_the_size_of_its_largest_page(desk):
    tabs = desk.gui.addTabControl()
    tabs.addTab("Small")
    column = desk.gui.addColumn(parent=tabs.addTab("Large"))
    desk.gui.addButton((0, 0, 200, 100), column)
    assert tabs.getTab(0).getAbsolutePosition().getSize() == column.getPreferredSize()


def test_a_pages_colours_and_caption_show(device):
    desk = Desk(device)
    page = desk.gui.addTabControl((0, 0, 160, 120), fillbackground=True).addTab("One")
    before = desk.picture()
    page.setText("Another")
    page.setBackgroundColor(0xFF00FF00)
    page.setDrawBackground()
    after = desk.picture()
    assert tuple(after[80, 80, :3]) == (0, 255, 0)
    assert (after[:28] != before[:28]).any()
