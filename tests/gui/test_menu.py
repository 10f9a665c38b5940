"""Menu bars, context menus and tool bars."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk
from tests.pictures import frame, solid_texture

SELECTED, CLOSED = gui.EGET_MENU_ITEM_SELECTED, gui.EGET_ELEMENT_CLOSED


def at(menu, index):
    menu.getAbsolutePosition()
    return tuple(irr.core.recti(*menu._item_edges(index)).getCenter())


@pytest.fixture
def chosen(desk):
    commands = []

    def react(event):
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType == SELECTED:
            menu = event.GUIEvent.Caller
            commands.append(menu.getItemCommandId(menu.getSelectedItem()))
            desk.focus_then = desk.gui.getFocus()

    desk.receiver.react = react
    return commands


@pytest.fixture
def bar(desk):
    bar = desk.gui.addMenu()
    file, edit = (bar.getSubMenu(bar.addItem(name, hasSubMenu=True)) for name in ("File", "Edit"))
    recent = file.getSubMenu(file.addItem("Recent", hasSubMenu=True))
    file.addItem("Save\tCtrl+S", 1, enabled=False)
    file.addSeparator()
    file.addItem("Quit", 2)
    for number in range(5):
        recent.addItem(f"{number}.irr", 10 + number)
    edit.addItem("Snap", 3, autoChecking=True)
    return bar


def test_clicks_choose_and_the_focus_is_back_before_the_report(desk, bar, chosen):
    field, file = desk.gui.addButton((200, 200, 250, 220)), bar.getSubMenu(0)
    desk.gui.setFocus(field)
    desk.click(*at(bar, 0))
    for index in 1, 2:
        desk.click(*at(file, index))
    assert (file.isVisible(), chosen) == (True, [])
    desk.click(*at(file, 3))
    assert (file.isVisible(), chosen, desk.focus_then, desk.receiver.inputs) == (False, [2], field, [])


def test_one_drag_sweeps_the_bar_and_ticks_an_item(desk, bar, chosen):
    edit = bar.getSubMenu(1)
    desk.mouse(DOWN, *at(bar, 0))
    desk.mouse(MOVE, *at(bar, 1))
    assert (bar.getSubMenu(0).isVisible(), edit.isVisible()) == (False, True)
    desk.mouse(MOVE, *at(edit, 0))
    desk.mouse(UP, *at(edit, 0))
    assert (chosen, edit.isItemChecked(0)) == ([3], True)


@pytest.mark.parametrize("how", ["title", "outside", "blur", "escape", "hide"])
def test_it_closes_without_a_choice(desk, bar, chosen, how):
    desk.click(*at(bar, 0))
    {
        "title": lambda: desk.click(*at(bar, 0)),
        "outside": lambda: desk.click(300, 200),
        "blur": desk.lose_focus,
        "escape": lambda: desk.tap(irr.KEY_ESCAPE),
        "hide": lambda: bar.setVisible(False),
    }[how]()
    assert (bar.getSubMenu(0).isVisible(), desk.gui.getFocus(), chosen) == (False, None, [])


def test_a_diagonal_move_to_a_submenu_keeps_it_open_for_a_while(desk, bar):
    file = bar.getSubMenu(0)
    desk.click(*at(bar, 0))
    x, y = at(file, 0)
    desk.mouse(MOVE, x, y)
    desk.mouse(MOVE, x + 20, y + 20)
    assert file.getSubMenu(0).isVisible()
    desk.wait(300)
    assert not file.getSubMenu(0).isVisible()
    desk.mouse(MOVE, x, y)
    desk.mouse(MOVE, x, y + 20)
    assert not file.getSubMenu(0).isVisible()


@pytest.mark.parametrize(
    ("keys", "commands"),
    [
        ("DOWN DOWN RETURN", [2]),
        ("DOWN RIGHT UP RETURN", [14]),
        ("DOWN RIGHT LEFT END SPACE", [2]),
        ("DOWN RIGHT ESCAPE LEFT RETURN", [3]),
        ("RIGHT RETURN RETURN", [3]),
        ("DOWN F10 RETURN", []),
    ],
)
def test_the_keyboard_alone_works_it(desk, bar, chosen, keys, commands):
    for name in "F10", *keys.split():
        desk.tap(getattr(irr, f"KEY_{name}"))
    assert (chosen, desk.gui.getFocus()) == (commands, None)


def test_items_can_be_changed_while_it_is_open(desk, bar):
    file = bar.getSubMenu(0)
    recent = file.getSubMenu(0)
    for key in irr.KEY_F10, irr.KEY_DOWN, irr.KEY_RIGHT:
        desk.tap(key)
    assert file.insertItem(0, "New", 5) == 0
    assert (file.getSelectedItem(), recent.isVisible(), file.findItemWithCommandId(2)) == (1, True, 4)
    file.removeItem(1)
    desk.tap(irr.KEY_KEY_Q, "q")
    assert (recent.getReferenceCount(), file.getItemText(file.getSelectedItem())) == (0, "Quit")


def test_items_are_one_attribute(desk, bar):
    items, copy = type(bar).getAttributes()["items"], desk.gui.addMenu()
    items.set(copy, items.get(bar))
    assert items.get(copy) == items.get(bar)
    assert copy.getSubMenu(0).getSubMenu(0).getItemText(4) == "4.irr"


@pytest.mark.parametrize("handling", list(gui.ECONTEXT_MENU_CLOSE))
def test_close_handling_and_the_event_parent(desk, chosen, handling):
    probe, menu = desk.probe((0, 0, 5, 5)), desk.gui.addContextMenu((310, 235, 311, 236), id=4)
    menu.addItem("Cut", 1)
    menu.setCloseHandling(handling)
    menu.setEventParent(probe)
    assert tuple(menu.getAbsolutePosition())[2:] == (320, 240)
    desk.click(*at(menu, 0))
    assert (chosen, probe.news) == ([1], [(SELECTED, 4), (CLOSED, 4)])
    shown = [each.isVisible() for each in desk.root.getChildren()[1:]]
    assert shown == {gui.ECMC_IGNORE: [True], gui.ECMC_HIDE: [False], gui.ECMC_REMOVE: []}[handling]


@pytest.mark.parametrize("drags", [False, True])
def test_the_press_that_opens_a_context_menu_chooses_only_by_a_drag(desk, drags):
    def react(event):
        if event.MouseInput.Event == irr.EMIE_RMOUSE_PRESSED_DOWN:
            desk.gui.addContextMenu(id=4).addItem("Cut")

    desk.receiver.react = react
    desk.mouse(irr.EMIE_RMOUSE_PRESSED_DOWN, 300, 225)
    for kind in MOVE, irr.EMIE_RMOUSE_LEFT_UP:
        desk.mouse(kind, 300 - 30 * drags, 225)
    assert (len(desk.news_of(SELECTED)), len(desk.root.getChildren())) == (drags, not drags)
    assert desk.receiver.inputs[-1] == irr.EMIE_RMOUSE_LEFT_UP


def test_a_tall_menu_scrolls_by_wheel_arrow_and_key(desk):
    menu = desk.gui.addContextMenu((10, 10, 11, 11))
    for number in range(50):
        menu.addItem(str(number))
    assert menu.getAbsolutePosition().getHeight() == 240
    desk.mouse(MOVE, 50, 100)
    first = menu.getSelectedItem()
    desk.wheel(50, 100, -1)
    assert menu.getSelectedItem() == first + 3
    desk.mouse(MOVE, 50, 235)
    desk.wait(60)
    desk.wait(60)
    desk.mouse(MOVE, 50, 100)
    assert menu.getSelectedItem() == first + 5
    desk.tap(irr.KEY_END)
    assert 200 < at(menu, 49)[1] < 240


def test_an_open_menu_shows_above_a_window(make_device):
    desk = Desk(make_device(size=(320, 240)))
    bar = desk.gui.addMenu()
    bar.getSubMenu(bar.addItem("File", hasSubMenu=True)).addItem("Save\tCtrl+S")
    desk.gui.addWindow((0, 0, 300, 200))
    desk.tap(irr.KEY_F10)
    desk.tap(irr.KEY_DOWN)
    x, y = at(bar.getSubMenu(0), 0)
    lit = desk.gui.getSkin().getColor(gui.EGDC_HIGH_LIGHT)
    assert tuple(desk.picture()[y - 8, x, :3]) == (lit.getRed(), lit.getGreen(), lit.getBlue())


@pytest.mark.parametrize("in_column", [False, True])
def test_bars_stack_in_a_window_and_follow_its_width(desk, in_column):
    window = desk.gui.addWindow((0, 0, 200, 200))
    parent = desk.gui.addColumn(parent=window) if in_column else window
    menu, tools = desk.gui.addMenu(parent), desk.gui.addToolBar(parent)
    window.setRelativePosition((0, 0, 300, 200))
    above, below = menu.getAbsolutePosition(), tools.getAbsolutePosition()
    assert above.getWidth() == below.getWidth() > 280
    assert tuple(window.getClientRect())[1] <= tuple(above)[1] < tuple(above)[3] <= tuple(below)[1]
    menu.remove()
    assert tuple(tools.getAbsolutePosition())[1] == tuple(above)[1]


def test_tool_buttons_line_up_and_leave_the_focus_alone(desk):
    field, tools = desk.gui.addButton((200, 200, 250, 220)), desk.gui.addToolBar()
    parts = tools.addButton(1, "New"), tools.addSeparator(), tools.addButton(2, "Snap", isPushButton=True)
    placed = desk.gui.addButton((250, 4, 300, 23), tools)
    parts[0].setText("New scene")
    sides = [side for part in parts for side in tuple(part.getAbsolutePosition())[::2]]
    assert sides == sorted(sides)
    assert tuple(placed.getRelativePosition()) == (250, 4, 300, 23)
    desk.gui.setFocus(field)
    desk.click_on(parts[2])
    assert (desk.receiver.clicks(), parts[2].isPressed(), desk.gui.getFocus()) == ([2], True, field)


@pytest.mark.parametrize("text", [None, "Go"])
def test_a_disabled_tool_button_has_a_faint_picture(device, text):
    guienv = device.getGUIEnvironment()
    blue = solid_texture(device.getVideoDriver(), (0, 0, 255, 255), (8, 8))
    button = guienv.addToolBar().addButton(text=text, img=blue, useAlphaChannel=True)
    for is_enabled in True, False:
        button.setEnabled(is_enabled)
        picture = frame(device, guienv.drawAll)[:20]
        assert (picture == (0, 0, 255)).all(axis=2).sum() == 64 * is_enabled
        assert (picture[..., 2] - picture[..., 0] > 80).sum() == 64
