"""The table."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk

CHANGED, AGAIN, HEADER = gui.EGET_TABLE_CHANGED, gui.EGET_TABLE_SELECTED_AGAIN, gui.EGET_TABLE_HEADER_CHANGED


def table_in(desk):
    table = desk.gui.addTable((0, 0, 150, 110), drawBackground=True)
    for at, caption in enumerate(("Name", "Size")):
        table.addColumn(caption)
        table.setColumnWidth(at, 60)
    table.addRows([("pear", "10"), ("apple", "9"), ("fig", "100")])
    return table


@pytest.fixture
def table(desk):
    return table_in(desk)


def column(table, at):
    return [table.getCellText(row, at) for row in range(table.getRowCount())]


def news(desk):
    return [kind for kind, _ in desk.news_of(CHANGED, AGAIN, HEADER)]


def test_clicks_and_keys_select_rows(desk, table):
    desk.double_click(*table.getCellRect(1, 1).getCenter())
    desk.tap(irr.KEY_DOWN)
    desk.type("p")
    desk.click(50, 100)
    assert (table.getSelected(), news(desk)) == (0, [CHANGED, AGAIN, CHANGED, CHANGED])


def test_a_head_sorts_and_rows_keep_their_selection_and_data(desk, table):
    table.setColumnOrdering(1, gui.EGCO_FLIP_ASCENDING_DESCENDING, key=float)
    table.setCellData(0, 0, table)
    table.setSelected(0)
    desk.click(90, 8)
    assert column(table, 1) == ["9", "10", "100"]
    assert (table.getSelected(), table.getCellData(1, 0), table.getCellData(0, 0)) == (1, table, None)
    desk.click(90, 8)
    assert (column(table, 1), table.getActiveColumnOrdering()) == (["100", "10", "9"], gui.EGOM_DESCENDING)
    assert (table.getActiveColumn(), news(desk)) == (1, [HEADER])


def test_a_custom_ordering_only_reports(desk, table):
    table.setColumnOrdering(0, gui.EGCO_CUSTOM)
    desk.click(30, 8)
    desk.drag((30, 8), (30, 60))
    assert (column(table, 0), news(desk)) == (["pear", "apple", "fig"], [HEADER])


def test_a_key_that_raises_changes_nothing(table):
    table.setColumnOrdering(0, gui.EGCO_ASCENDING, key=float)
    with pytest.raises(ValueError, match="pear"):
        table.setActiveColumn(0, True)
    assert (column(table, 0), table.getActiveColumnOrdering()) == (["pear", "apple", "fig"], gui.EGOM_NONE)


def test_a_column_is_resized_by_its_edge_and_brings_a_scroll_bar(desk, table):
    desk.drag((62, 8), (122, 50))
    assert (table.getColumnWidth(0), table.getColumnAt(100), news(desk)) == (120, 0, [])
    assert table.getHorizontalScrollBar().isVisible()
    desk.double_click(122, 8)
    assert 20 < table.getColumnWidth(0) < 60
    table.setColumnWidth(0, 60)
    table.setResizableColumns(False)
    desk.drag((62, 8), (122, 50))
    assert table.getColumnWidth(0) == 60


def test_the_heads_work_by_keys(desk, table):
    table.setColumnOrdering(1, gui.EGCO_ASCENDING)
    desk.tap(irr.KEY_TAB)
    desk.tap(irr.KEY_RIGHT, control=True)
    desk.tap(irr.KEY_SPACE, control=True)
    desk.tap(irr.KEY_RIGHT, shift=True)
    assert column(table, 1) == ["10", "100", "9"]
    assert table.getColumnWidth(1) > 60


def test_rows_and_columns_come_and_go(table):
    table.addColumn("First", 0)
    assert (table.addRow(1), table.addRow(99), table.getActiveColumn()) == (1, 4, 1)
    table.setCellText(1, 1, "new")
    table.swapRows(0, 1)
    table.removeRow(2)
    table.removeColumn(0)
    assert column(table, 0) == ["new", "pear", "fig", ""]
    with pytest.raises(ValueError, match="columns"):
        table.addRows([("a",), ("a", "b", "c")])
    table.addRows([str(n)] for n in range(1000))
    table.scrollToRow(1003)
    assert table.getRowAt(30, 105) == 1003
    table.clear()
    assert (table.getRowCount(), table.getActiveColumn(), table.getCellText(0, 0)) == (0, -1, None)


def test_colours_and_each_draw_flag_show(device):
    desk = Desk(device)
    table = table_in(desk)
    table.setSelected(2)
    table.setDrawFlags(0)
    bare = desk.picture()
    for flag in gui.EGTDF_ROWS, gui.EGTDF_COLUMNS, gui.EGTDF_ACTIVE_ROW:
        table.setDrawFlags(flag)
        assert (desk.picture() != bare).any(axis=2).sum() > 100
    table.setCellText(0, 0, "MMMM", 0xFFFF0000)
    picture = desk.picture()
    assert (picture[..., 0] - picture[..., 1] > 128).sum() > 30
