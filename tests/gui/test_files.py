import shutil
from pathlib import Path

import numpy as np
import pytest
from font_source_sans_pro import font_files_ttf

import irrpy as irr
from irrpy import gui, io, video
from tests.gui.inputs import Desk

FILES = Path(__file__).parent / "files"
HEAD = "format: irrpy gui\nversion: 1\n"
DIALOGS = {"messageBox", "fileOpenDialog", "colorSelectDialog"}


@io.registerClass
class SavedDial(gui.IGUIElement):
    angle = io.Attribute(0.0)
    label = io.Attribute(None, gui.IGUIStaticText)

    def __init__(self, environment, parent):
        super().__init__(gui.EGUIET_ELEMENT, environment, parent, -1, None)
        self.reset = environment.addButton(None, self, -1, "Reset")


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FILES / "red.png", tmp_path)
    return tmp_path


@pytest.fixture
def wide(make_device):
    return Desk(make_device(size=(640, 480)))


def add_every_element(desk, folder):
    g = desk.gui
    red = g.getVideoDriver().getTexture(folder / "red.png")
    bank = g.addEmptySpriteBank("icons")
    bank.addTextureAsSprite(red)
    skin = g.getSkin()
    skin.setColor(gui.EGDC_BUTTON_TEXT, video.SColor(255, 0, 0, 90))
    skin.setSize(gui.EGDS_SCROLLBAR_SIZE, 15)
    skin.setDefaultText(gui.EGDT_MSG_BOX_OK, "no")
    skin.setFont(g.getBuiltInFont(13), gui.EGDF_MENU)
    menu = g.addMenu()
    submenu = menu.getSubMenu(menu.addItem("File", 1, True, True))
    submenu.addItem("Open", 2, checked=True), submenu.addSeparator()
    tools = g.addToolBar()
    tools.addButton(3, "Go", "Start"), tools.addSeparator(), tools.addButton(4, img=red, isPushButton=True)
    row = g.addRow(splitters=True, background=True)
    area, column = g.addScrollArea(parent=row), g.addColumn(parent=row, stretch=2, spacing=3)
    form = g.addGrid(2, parent=area, id=5)
    form.setColumnStretch(1)
    heading = g.addStaticText("Größe: 1e3\nyes", None, True, parent=form, fillBackground=True)
    heading.setGridSpan(2), heading.setOverrideFont(g.getBuiltInFont(18))
    heading.setOverrideColor(video.SColor(255, 200, 0, 0)), heading.setTextAlignment(2, 1)
    g.addCheckBox(True, None, form, 6, "null")
    edit = g.addEditBox("secret", None, True, form, 7)
    (
        edit.setPasswordBox(True),
        edit.setMax(9),
        edit.setOverrideColor(0xFF00FF00),
        edit.enableOverrideColor(False),
    )
    spin = g.addSpinBox("", None, True, form, 8)
    spin.setRange(-5, 50), spin.setDecimalPlaces(1), spin.setValue(7.5)
    combo = g.addComboBox(None, form, 9)
    combo.addItem("a", 7), combo.addItem("b", 8), combo.setSelected(1)
    g.addSpacer(form)
    g.addScrollBar(True, None, form, 10).setPos(70)
    names = g.addListBox(None, area, 11, True)
    names.setSpriteBank(bank), names.addItem("one", 0), names.addItem("two"), names.setSelected(1)
    tabs = g.addTabControl(None, column, True, True, 12)
    tabs.setStretch()
    table = g.addTable((5, 5, 200, 90), tabs.addTab("Table"), 13, True)
    table.addColumn("Name"), table.addRow(0), table.setCellText(0, 0, "x")
    tree = g.addTreeView(None, g.addColumn(parent=tabs.addTab("Tree")), 14, True)
    images = g.createImageList(red, (8, 8), False)
    tree.setImageList(images), images.drop()
    tree.getRoot().addChildBack("node", None, 1).addChildBack("leaf")
    tabs.setActiveTab(1)
    g.addImage(red, (600, 440))
    node = desk.smgr.addCubeSceneNode()
    g.addMeshViewer((0, 0, 0, 60), column, 15).setMesh(node.getMesh())
    g.addInOutFader((0, 470, 10, 480))
    g.addGUIElement("element").setName("plain")
    window = g.addWindow((300, 250, 500, 380), False, "Tools", None, 16)
    window.setResizable(True)
    button = g.addButton((100, 90, 190, 120), window, 17, "Push", "A tip")
    button.setIsPushButton(), button.setPressed(), button.setImage(red, (0, 0, 8, 8)), button.setTabOrder(3)
    button.setSpriteBank(bank), button.setSprite(gui.EGBS_BUTTON_DOWN, 0)
    button.setAlignment(*[gui.EGUIA_LOWERRIGHT] * 4), button.setMinSize((20, 20)), button.setTabStop(False)
    g.addColumn(parent=window).setRelativePosition((0, 30))
    popup = g.addContextMenu((0, 0, 9, 9), None, 18)
    popup.addItem("Cut"), popup.setCloseHandling(gui.ECMC_HIDE), popup.setVisible(False)
    g.addWindow((0, 0, 90, 90), True, "Modal").setVisible(False)
    g.setFocus(None)


def state(element):
    """What the getters of an element and of all below it tell, but for closed submenus and idle bars."""
    children = [child for child in element.getChildren() if child.isVisible() or not child.isSubElement()]
    found = {"children": list(map(state, children)), "class": type(element)}
    for name in dir(element):
        if name.startswith(("get", "is", "has")) and name not in ("getReferenceCount", "getAttributes"):
            method = getattr(element, name)
            if method.__code__.co_argcount == 1:
                value = method()
                is_plain = isinstance(value, int | float | str | irr.core.recti | video.SColor)
                found[name] = value if is_plain else type(value)
    return found


def classes_in(path):
    return {line.split("class: ")[1] for line in path.read_text().splitlines() if "class: " in line}


def test_every_element_comes_back_with_the_same_getters_picture_and_bytes(wide, make_device, folder):
    add_every_element(wide, folder)
    wide.root.getElementFromId(7, True).setPasswordBox(False)  # Or its text would not be saved.
    picture, getters = wide.picture(), state(wide.root)
    assert wide.gui.saveGUI(folder / "first.yaml") is True
    stock = {
        name for name, cls in io.getRegisteredClasses(gui.IGUIElement).items() if "irrpy." in cls.__module__
    }
    assert classes_in(folder / "first.yaml") == stock - DIALOGS
    other = Desk(make_device(size=(640, 480)))
    assert other.gui.loadGUI(folder / "first.yaml") == other.root.getChildren()
    other.gui.saveGUI(folder / "second.yaml")
    assert (folder / "second.yaml").read_text() == (folder / "first.yaml").read_text()
    assert state(other.root) == getters
    assert np.array_equal(other.picture(), picture)
    assert picture.std() > 5


def test_the_file_of_version_1_loads_for_good(wide, make_device, caplog):
    add_every_element(wide, FILES)
    picture, other = wide.picture(), Desk(make_device(size=(640, 480)))
    other.gui.loadGUI(FILES / "version_1.yaml")
    assert np.array_equal(other.picture(), picture)
    assert other.root.getElementFromId(8, True).getValue() == 7.5
    assert "version_1" not in caplog.text


def test_any_registered_element_can_be_added_by_name_and_drawn(desk):
    for name, cls in io.getRegisteredClasses(gui.IGUIElement).items():
        assert type(desk.gui.addGUIElement(name)) is cls
        desk.frame()
        desk.gui.clear()
    with pytest.raises(ValueError, match="checkBox"):
        desk.gui.addGUIElement("checkbox")


def test_dialogs_and_open_popups_are_not_saved(desk, folder):
    desk.gui.addButton()
    desk.gui.addContextMenu((0, 0, 9, 9)).addItem("Cut")
    desk.gui.addMessageBox("Hello", "there")
    desk.gui.saveGUI(folder / "gui.yaml")
    assert classes_in(folder / "gui.yaml") == {"button"}


def test_a_part_goes_through_memory_to_another_parent_without_the_skin(desk):
    window = desk.gui.addWindow((10, 10, 200, 200), text="Part")
    desk.gui.addButton(None, window, 5)
    files, memory = desk.gui.getFileSystem(), bytearray(4000)
    with files.createMemoryWriteFile(memory, len(memory), "part") as file:
        desk.gui.saveGUI(file, window)
    assert b"skin" not in memory
    parent, data = desk.probe(), bytes(memory).rstrip(b"\0")
    with files.createMemoryReadFile(data, len(data), "part") as file:
        (copy,) = desk.gui.loadGUI(file, parent)
    assert (copy.getParent(), copy.getText(), copy.getElementFromId(5).getTypeName()) == (
        parent,
        "Part",
        "button",
    )


def test_aligned_edges_suit_a_screen_of_another_size(desk, make_device, folder):
    desk.gui.addButton((270, 0, 320, 20)).setAlignment(1, 1, 0, 0)
    desk.gui.saveGUI(folder / "gui.yaml")
    (button,) = make_device(video.EDT_NULL, (500, 100)).getGUIEnvironment().loadGUI(folder / "gui.yaml")
    assert button.getAbsolutePosition() == irr.core.recti(450, 0, 500, 20)


def test_the_skin_is_saved_and_one_of_the_same_type_stays_the_same_object(desk, folder):
    skin = desk.gui.getSkin()
    skin.setScale(1.5), skin.setSize(gui.EGDS_MENU_HEIGHT, 41)
    desk.gui.saveGUI(folder / "gui.yaml")
    skin.setScale(1), skin.setDefaultText(gui.EGDT_MSG_BOX_OK, "Fine")
    desk.gui.loadGUI(folder / "gui.yaml")
    assert desk.gui.getSkin() is skin
    assert (skin.getScale(), skin.getSize(gui.EGDS_MENU_HEIGHT)) == (1.5, 41)
    assert skin.getDefaultText(gui.EGDT_MSG_BOX_OK) == "OK"
    (folder / "dark.yaml").write_text(HEAD + "skin: {type: EGST_DARK}")
    desk.gui.loadGUI(folder / "dark.yaml")
    assert desk.gui.getSkin().getType() == gui.EGST_DARK


def test_the_skin_s_icons_and_its_bank_are_saved_without_their_pixels(desk, folder):
    skin = desk.gui.getSkin()
    skin.setIcon(gui.EGDI_WINDOW_CLOSE, 5)
    desk.gui.addListBox().setSpriteBank(skin.getSpriteBank())
    desk.gui.saveGUI(folder / "gui.yaml")
    assert "pixels" not in (folder / "gui.yaml").read_text()
    skin.setIcon(gui.EGDI_WINDOW_CLOSE, 6)
    desk.gui.clear()
    desk.gui.loadGUI(folder / "gui.yaml")
    desk.gui.saveGUI(folder / "again.yaml")
    assert skin.getIcon(gui.EGDI_WINDOW_CLOSE) == 5
    assert (folder / "again.yaml").read_text() == (folder / "gui.yaml").read_text()


def test_a_folder_with_its_font_and_texture_can_move(desk, make_device, folder, tmp_path_factory):
    shutil.copy(font_files_ttf["SourceSansProBold"], folder / "face.ttf")
    button = desk.gui.addButton()
    button.setOverrideFont(desk.gui.getFont(folder / "face.ttf", 30))
    button.setImage(desk.gui.getVideoDriver().getTexture(folder / "red.png"))
    desk.gui.saveGUI(folder / "gui.yaml")
    moved = Path(shutil.move(folder, tmp_path_factory.mktemp("moved")))
    other = make_device(video.EDT_NULL, (320, 240)).getGUIEnvironment()
    (copy,) = other.loadGUI(moved / "gui.yaml")
    assert copy.getOverrideFont() is other.getFont(moved / "face.ttf", 30)
    assert other.getVideoDriver().findTexture(moved / "red.png") is not None


def test_a_program_s_class_keeps_its_attributes_references_and_own_children(desk, folder):
    dial = desk.gui.addGUIElement("SavedDial")
    dial.angle, dial.label = 12.5, desk.gui.addStaticText("Later")
    dial.reset.setText("Zero")
    desk.gui.saveGUI(folder / "gui.yaml")
    copy, label = desk.gui.loadGUI(folder / "gui.yaml")
    assert (copy.angle, copy.label, copy.getChildren(), copy.reset.getText()) == (
        12.5,
        label,
        [copy.reset],
        "Zero",
    )


def test_unknown_classes_and_attributes_are_kept(desk, folder, caplog):
    (folder / "gui.yaml").write_text(
        HEAD
        + "elements:\n- class: Gauge\n  face: {$file: red.png}\n  children: [{class: button, glow: [1, 2]}]"
    )
    (gauge,) = desk.gui.loadGUI(folder / "gui.yaml")
    assert "line 4: no IGUIElement is registered as 'Gauge'" in caplog.text
    (folder / "deeper").mkdir()
    desk.gui.saveGUI(folder / "deeper/gui.yaml", gauge)
    saved = (folder / "deeper/gui.yaml").read_text()
    assert all(part in saved for part in ("class: Gauge", "$file: ../red.png", "glow: [1, 2]"))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{class: button, rectangle: [1, 2]}", "rectangle: expected a list of 4"),
        ("{class: button, rectangle: [0, 0, 1, 99999999999]}", "at most"),
        ("{class: grid, columnCount: 0}", "columns must be from 1"),
        ("{class: button, overrideFont: {$file: gone.ttf}}", "gone.ttf"),
        ("{class: SavedDial, label: {$element: 1}}", "must be a IGUIStaticText"),
        ("{class: SavedDial, label: {$element: 9}}", "no element 9"),
        ("{id: 3}", "'class' is missing"),
        ("{class: row, children: [" * 29 + "]}" * 29, "more than 28 deep"),
    ],
)
def test_a_failed_load_names_the_line_and_changes_nothing(desk, folder, entry, cause):
    good = "skin: {type: EGST_DARK}\nelements:\n- {class: button, image: red.png}\n"
    (folder / "gui.yaml").write_text(f"{HEAD}{good}- {entry}")
    driver, focus = desk.gui.getVideoDriver(), desk.gui.addButton()
    desk.gui.setFocus(focus)
    textures = driver.getTextureCount()
    with pytest.raises(irr.LoadError, match=f"gui.yaml', line 6: .*{cause}"):
        desk.gui.loadGUI(folder / "gui.yaml")
    assert (desk.root.getChildren(), desk.gui.getFocus(), driver.getTextureCount()) == (
        [focus],
        focus,
        textures,
    )
    assert desk.gui.getSkin().getType() == gui.EGST_COMPACT


def test_a_failed_save_leaves_the_old_file(desk, folder):
    (folder / "gui.yaml").write_text("old")
    parent = None
    for _ in range(29):
        parent = desk.gui.addRow(parent=parent)
    with pytest.raises(irr.SaveError, match="28 deep"):
        desk.gui.saveGUI(folder / "gui.yaml")
    assert (folder / "gui.yaml").read_text() == "old"


def reloaded(desk, path):
    desk.gui.saveGUI(path)
    desk.gui.clear()
    (top,) = desk.gui.loadGUI(path)
    return top


@pytest.mark.parametrize("corner", [None, (0, 0), (30, 40)])
def test_a_window_with_no_rectangle_loads_where_it_stood(desk, tmp_path, corner):
    window = desk.gui.addWindow(text="Fitted")
    desk.gui.addButton(parent=desk.gui.addColumn(parent=window), id=1, text="Go")
    if corner:
        window.setRelativePosition(corner)
    before = window.getRelativePosition()
    window = reloaded(desk, tmp_path / "gui.yaml")
    assert window.getRelativePosition() == before
    window.getElementFromId(1, True).setText("A much longer caption")
    after = window.getRelativePosition()
    assert tuple(after.UpperLeftCorner) == corner if corner else after.getCenter().X == 160


@pytest.mark.parametrize("fold", [gui.IGUIWindow.getMinimizeButton, gui.IGUIWindow.getMaximizeButton])
def test_a_minimized_or_maximized_window_is_saved_at_its_normal_size(desk, tmp_path, fold):
    window = desk.gui.addWindow((20, 20, 220, 150))
    window.setMinSize((100, 80))
    desk.gui.addButton((11, 43, 97, 111), window).setAlignment(*[gui.EGUIA_SCALE] * 4)
    fold(window).setVisible(True)
    desk.gui.saveGUI(tmp_path / "normal.yaml")
    desk.click_on(fold(window))
    folded = window.getRelativePosition()
    desk.gui.saveGUI(tmp_path / "folded.yaml")
    assert (tmp_path / "folded.yaml").read_text() == (tmp_path / "normal.yaml").read_text()
    assert window.getRelativePosition() == folded
    desk.click_on(fold(window))
    assert tuple(window.getRelativePosition()) == (20, 20, 220, 150) != tuple(folded)
