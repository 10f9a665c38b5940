"""Windows, dialogs, menus and tabs survive whatever a handler does in the middle of their events."""

import random
from types import SimpleNamespace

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


@pytest.mark.parametrize("seed", [*range(20), 55, 107])
def test_a_handler_drops_the_device(desk, tmp_path, seed):
    rng, device = random.Random(seed), desk.device
    desk.device = SimpleNamespace(  # What is left of a gesture goes nowhere.
        postEventFromUser=lambda event: device.getReferenceCount() and device.postEventFromUser(event),
        getTimer=device.getTimer,
        getVideoDriver=device.getVideoDriver,
    )
    (tmp_path / "taken").touch()

    def react(event):
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType >= gui.EGET_ELEMENT_CLOSED:
            device.drop()

    desk.receiver.react = react
    open_one(desk.gui, rng, tmp_path)
    elements = list(desk.root._subtree())
    for _ in range(200):
        if device.getReferenceCount():
            use(desk, rng)
    if device.getReferenceCount():
        device.drop()
    assert not any(each.getReferenceCount() for each in elements)


def drop_at(desk, kind):
    def react(event):
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType == kind:
            desk.device.drop()

    desk.receiver.react = react


@pytest.mark.parametrize("while_drawing", [False, True])
def test_a_hover_handler_drops_the_device(desk, while_drawing):
    field = desk.gui.addEditBox("", (0, 0, 50, 20))
    desk.mouse(irr.EMIE_MOUSE_MOVED, 10, 10)  # The pointer now has a shape to give up.
    drop_at(desk, gui.EGET_ELEMENT_LEFT)
    if while_drawing:
        field.move((100, 0))
        desk.gui.drawAll()
    else:
        desk.mouse(irr.EMIE_MOUSE_MOVED, 200, 200)
    assert not field.getReferenceCount()


def test_a_focus_handler_drops_the_device_as_a_menu_opens(desk):
    bar = desk.gui.addMenu()
    bar.getSubMenu(bar.addItem("File", hasSubMenu=True)).addItem("Quit")
    drop_at(desk, gui.EGET_ELEMENT_FOCUSED)
    desk.mouse(irr.EMIE_LMOUSE_PRESSED_DOWN, 10, 10)
    assert not bar.getReferenceCount()


def test_a_file_keeps_windows_bars_and_tabs(desk, tmp_path):
    def state():
        return [
            (type(each), each.isVisible(), each.getText(), tuple(each.getAbsolutePosition()))
            for each in desk.root._subtree()
            if each._is_shown() or not each.isSubElement()
        ]

    tools = desk.gui.addToolBar()
    tools.addButton(1, "New")
    tools.addSeparator()
    tabs = desk.gui.addTabControl()
    tabs.setActiveTab([tabs.addTab(name) for name in "ABC"][1])
    window = desk.gui.addWindow((20, 20, 200, 150), True, "Modal")
    window.getMaximizeButton().setVisible(True)
    bar = desk.gui.addMenu(window)
    bar.getSubMenu(bar.addItem("File", hasSubMenu=True)).addItem("Quit")
    before = state()
    desk.gui.saveGUI(tmp_path / "all.yaml")
    desk.gui.clear()
    desk.gui.loadGUI(tmp_path / "all.yaml")
    assert state() == before
    for key in irr.KEY_F10, irr.KEY_DOWN, irr.KEY_RETURN:
        desk.tap(key)
    assert len(desk.news_of(gui.EGET_MENU_ITEM_SELECTED)) == 1
