"""What GUI files keep of scroll bars, lists, tables and trees."""

from irrpy import gui


def test_they_come_back_as_they_were(desk, tmp_path):
    bar, box, combo = desk.gui.addScrollBar(False), desk.gui.addListBox(), desk.gui.addComboBox()
    table, tree = desk.gui.addTable(), desk.gui.addTreeView()
    bar.setMax(-3)
    bar.setMin(-9)
    box.addItems(["no", "null"])
    box.setItemOverrideColor(1, gui.EGUI_LBC_ICON, 0xFF102030)
    box.setSelected(1)
    for data in 7, "7", object():
        combo.addItem("item", data)
    table.addColumn("Size")
    table.addRows([["1"], ["2"]])
    table.setCellData(0, 0, 1.5)
    table.setCellColor(0, 0, 0xFFFF0000)
    table.orderRows(0, gui.EGOM_DESCENDING)
    tree.getRoot().addChildBack("top").addChildBack("leaf", "i", 2, data="x").setSelected(True)

    def states(elements):
        return [{name: each.get(e) for name, each in e.getAttributes().items()} for e in elements]

    before = states(desk.root.getChildren())
    desk.gui.saveGUI(tmp_path / "gui.yaml")
    desk.gui.clear()
    bar, box, combo, table, tree = loaded = desk.gui.loadGUI(tmp_path / "gui.yaml")
    assert states(loaded) == before
    assert (bar.getPos(), box.getListItem(box.getSelected())) == (-3, "null")
    assert [combo.getItemData(n) for n in range(3)] == [7, "7", None]
    assert (table.getCellData(1, 0), table.getActiveColumnOrdering()) == (1.5, gui.EGOM_DESCENDING)
    assert (tree.getSelected().getData(), tree.getSelected().getParent().getText()) == ("x", "top")
