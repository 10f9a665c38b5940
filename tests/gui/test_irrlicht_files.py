"""The XML that Irrlicht's `saveGUI` writes."""

import gzip
import shutil
from pathlib import Path

import pytest

import irrpy as irr
from irrpy import gui, video

FILES = Path(__file__).parent / "files"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FILES / "red.png", tmp_path)
    return tmp_path


def irrlicht_s_file():
    """As Irrlicht 1.8.5 saved it, but for the folder of the texture."""
    return gzip.decompress((FILES / "irrlicht.xml.gz").read_bytes()).decode("utf-32")


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16", "utf-8"])
def test_irrlicht_s_files_are_known_by_their_content(desk, folder, caplog, encoding):
    (folder / "old.gui").write_text(irrlicht_s_file(), encoding)
    desk.gui.loadGUI(folder / "old.gui")
    desk.frame()

    def find(id):
        return desk.root.getElementFromId(id, True)

    assert not [record for record in caplog.records if record.levelname == "WARNING"]
    assert desk.gui.getSkin().getColor(gui.EGDC_3D_FACE) == video.SColor(255, 10, 120, 130)
    assert (find(3).getText(), find(3).isDraggable(), find(6).getText()) == (
        "Tools é & <ü>",
        False,
        "Two\nlines",
    )
    assert (find(4).isPressed(), find(5).isChecked(), find(7).isPasswordBox()) == (True, True, True)
    assert (find(8).getValue(), find(9).getPos(), find(13).getListItem(1), find(14).getText()) == (
        7.5,
        200,
        "two",
        "b",
    )
    assert find(8).isTabStop()
    assert (find(15).getActiveTab(), find(19).getCellText(0, 1)) == (1, "12")
    submenu = find(1).getSubMenu(0)
    assert (submenu.getItemCommandId(2), submenu.isItemChecked(2), submenu.isItemEnabled(2)) == (
        12,
        True,
        False,
    )
    assert find(22).getAbsolutePosition() == irr.core.recti(460, 310, 476, 326)
    find(3).setRelativePosition((0, 0, 400, 330))
    assert find(4).getRelativePosition() == irr.core.recti(110, 30, 210, 55)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name="ItemCount" value="2"', 'name="ItemCount" value="2000000000"', "does not hold"),
        ('value="20, 70, 320, 400"', 'value="20, 70"', "a list of 4"),
        ('value="ffc80000"', 'value="red"', "a colour"),
    ],
)
def test_a_broken_file_of_irrlicht_s_names_the_line(desk, folder, old, new, cause):
    text = irrlicht_s_file()
    (folder / "old.xml").write_text(text.replace(old, new, 1), "utf-16")
    line = text.count("\n", 0, text.index(old)) + 1
    with pytest.raises(irr.LoadError, match=f"line {line}: .*{cause}"):
        desk.gui.loadGUI(folder / "old.xml")
    assert not desk.root.getChildren()
