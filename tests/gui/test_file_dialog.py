"""The file dialog."""

import os

import pytest

import irrpy as irr
from irrpy import gui, video
from tests.gui.inputs import Desk

EVENTS = FILE, FOLDER, CANCELLED = (
    gui.EGET_FILE_SELECTED,
    gui.EGET_DIRECTORY_SELECTED,
    gui.EGET_FILE_CHOOSE_DIALOG_CANCELLED,
)


@pytest.fixture
def desk(make_device, tmp_path):
    for name in "b.PNG", "A.txt", "zoo/é.png":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    desk = Desk(make_device(video.EDT_NULL, (640, 480)))
    desk.heard = []

    def react(event):
        if event.EventType == irr.EET_GUI_EVENT and (kind := event.GUIEvent.EventType) in EVENTS:
            dialog = event.GUIEvent.Caller
            desk.heard.append((kind, dialog.getDirectoryName() if kind == FOLDER else dialog.getFileName()))

    desk.receiver.react = react
    return desk


@pytest.fixture
def dialog(desk, tmp_path):
    return desk.gui.addFileOpenDialog("Open", startDir=tmp_path)


def part(dialog, kind):
    return next(each for each in dialog.getChildren() if each.getType() == kind)


def names(dialog):
    box = part(dialog, gui.EGUIET_LIST_BOX)
    return [box.getListItem(index) for index in range(box.getItemCount())]


def press(desk, dialog, caption):
    desk.click_on(next(each for each in dialog.getChildren() if each.getText() == caption))


def enter(desk, text):
    desk.tap(irr.KEY_KEY_A, control=True)
    desk.type(text)
    desk.tap(irr.KEY_RETURN)


def test_double_clicks_lead_to_a_file_and_the_next_dialog_starts_there(desk, dialog, tmp_path):
    before = os.getcwd()
    assert names(dialog) == ["zoo", "A.txt", "b.PNG"]
    for _ in range(2):
        desk.double_click(*part(dialog, gui.EGUIET_LIST_BOX).getItemRect(0).getCenter())
    assert desk.heard == [(FILE, str(tmp_path / "zoo/é.png"))]
    assert not desk.news_of(gui.EGET_LISTBOX_CHANGED, gui.EGET_LISTBOX_SELECTED_AGAIN)
    assert desk.root.getChildren() == []
    assert os.getcwd() == desk.device.getFileSystem().getWorkingDirectory() == before
    assert desk.gui.addFileOpenDialog().getDirectoryName() == str(tmp_path / "zoo")


def test_the_keyboard_alone_browses_and_ok_reports_a_folder(desk, dialog, tmp_path):
    desk.tap(irr.KEY_TAB, shift=True)
    for key in irr.KEY_DOWN, irr.KEY_RETURN:
        desk.tap(key)
    assert names(dialog) == ["é.png"]
    desk.tap(irr.KEY_BACK)
    press(desk, dialog, "OK")
    press(desk, dialog, "Up")
    assert dialog.getDirectoryName() == str(tmp_path)
    desk.tap(irr.KEY_ESCAPE)
    assert desk.heard == [(FOLDER, str(tmp_path / "zoo")), (CANCELLED, "")]


@pytest.mark.parametrize("typed", ["zoo/../A.txt", "~/A.txt", "{}/A.txt"])
def test_paths_can_be_typed(desk, dialog, tmp_path, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    enter(desk, typed.format(tmp_path))
    assert desk.heard == [(FILE, str(tmp_path / "A.txt"))]


def test_trouble_is_told_in_the_dialog(desk, dialog, tmp_path):
    enter(desk, "missing.txt")
    assert "no file missing.txt" in dialog._complaint
    (tmp_path / "zoo").rename(tmp_path / "gone")
    desk.double_click(*part(dialog, gui.EGUIET_LIST_BOX).getItemRect(0).getCenter())
    assert "Cannot open zoo" in dialog._complaint
    assert not dialog.setDirectoryName(tmp_path / "A.txt")
    (tmp_path / os.fsdecode(b"\xff")).touch()
    desk.tap(irr.KEY_F5)
    desk.frame()
    assert "not valid text" in dialog._complaint
    assert (names(dialog), desk.heard) == (["gone", "A.txt", "b.PNG"], [])
    assert names(desk.gui.addFileOpenDialog(startDir=tmp_path / "zoo"))


def test_saving_adds_the_extension_and_asks_before_overwriting(desk, dialog, tmp_path):
    dialog.setNameFilters("*.png")
    dialog.setSaveMode()
    assert names(dialog) == ["zoo", "b.PNG"]
    enter(desk, "nowhere/new")
    enter(desk, "zoo/é")
    desk.tap(irr.KEY_RETURN)  # No has the focus.
    assert not desk.heard
    desk.tap(irr.KEY_RETURN)
    desk.tap(irr.KEY_KEY_Y)
    second = desk.gui.addFileOpenDialog(startDir=tmp_path)
    second.setSaveMode()
    second.setFileName("old.irr")
    desk.type("new")
    desk.tap(irr.KEY_RETURN)
    assert desk.heard == [(FILE, str(tmp_path / "zoo/é.png")), (FILE, str(tmp_path / "new.irr"))]
    assert (desk.news_of(gui.EGET_MESSAGEBOX_YES, gui.EGET_MESSAGEBOX_NO), desk.root.getChildren()) == (
        [],
        [],
    )
