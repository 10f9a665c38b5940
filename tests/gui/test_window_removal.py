"""Windows, dialogs, menus and tabs survive whatever a handler does in the middle of their events."""

import random

import pytest

import irrpy as irr
from irrpy import gui

KEYS = ["F10", "UP", "DOWN", "LEFT", "RIGHT", "RETURN", "RETURN", "ESCAPE", "TAB", "SPACE", "KEY_Y", "END"]


def open_one(guienv, rng, folder):
    match rng.randrange(6):
        case 0:
            guienv.addMessageBox("Title", "Text", rng.random() < 0.5, rng.randrange(16))
        case 1:
            dialog = guienv.addFileOpenDialog(modal=rng.random() < 0.5, startDir=folder)
            dialog.setSaveMode()
            dialog.setFileName("taken")
        case 2 | 3 as kind:
            menu = guienv.addMenu() if kind == 2 else guienv.addContextMenu()
            for _ in range(3):
                submenu = menu.getSubMenu(menu.addItem("More", hasSubMenu=True))
                submenu.addItem("Item")
                submenu.getSubMenu(submenu.addItem("More", hasSubMenu=True)).addItem("Item")
        case _:
            window = guienv.addWindow((0, 0, 200, 150), rng.random() < 0.2)
            window.setResizable()
            window.getMinimizeButton().setVisible(True)
            window.getMaximizeButton().setVisible(True)
            tabs = guienv.addTabControl((0, 20, 200, 150), window)
            for _ in range(8):
                guienv.addButton((0, 0, 80, 80), tabs.addTab("Page"))


def use(desk, rng):
    shown = [each for each in desk.root._subtree() if each._takes_input()] or [desk.root]
    left, top, right, bottom = rng.choice(shown).getAbsolutePosition()
    point = rng.randint(left, right), rng.randint(top, bottom)
    if (chance := rng.random()) < 0.5:
        desk.tap(getattr(irr, f"KEY_{rng.choice(KEYS)}"))
    elif chance < 0.95:
        desk.drag(point, point if chance < 0.85 else (rng.randrange(320), rng.randrange(240)))
    else:
        desk.wait(300)


@pytest.mark.parametrize("seed", range(6))
def test_handlers_remove_and_hide_things_at_random(desk, tmp_path, seed):
    rng, armed = random.Random(seed), False
    (tmp_path / "taken").touch()

    def react(event):
        nonlocal armed
        if not armed or event.EventType != irr.EET_GUI_EVENT:
            return False
        is_attention = event.GUIEvent.EventType <= gui.EGET_ELEMENT_LEFT
        if rng.random() < (0.04 if is_attention else 0.5):
            armed, caller = False, event.GUIEvent.Caller
            top = caller._lineage()[-2:][0]
            actions = desk.gui.clear, top.remove, lambda: top.setVisible(False)
            rng.choice([*actions, lambda: open_one(desk.gui, rng, tmp_path)])()
        return rng.random() < 0.05

    desk.receiver.react = react
    for _ in range(300):
        armed = False
        if rng.random() < 0.1 or not desk.root.getChildren():
            open_one(desk.gui, rng, tmp_path)
        armed = True
        use(desk, rng)
        focus = desk.gui.getFocus()
        assert focus is None or focus._takes_input()


@pytest.mark.parametrize("seed", range(24))
def test_a_handler_drops_the_device(desk, tmp_path, seed):
    rng = random.Random(seed)
    (tmp_path / "taken").touch()

    def react(event):
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType >= gui.EGET_ELEMENT_CLOSED:
            desk.device.drop()

    desk.receiver.react = react
    open_one(desk.gui, rng, tmp_path)
    elements = list(desk.root._subtree())
    with pytest.raises(irr.DroppedError, match="IrrlichtDevice|IGUIElement"):  # noqa: PT012
        for _ in range(200):
            use(desk, rng)
        desk.device.drop()
        desk.frame()
    assert not any(each.getReferenceCount() for each in elements)
