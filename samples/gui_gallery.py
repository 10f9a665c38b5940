"""Every element of the GUI, in a window that can be resized. The Skin menu changes their look.

Containers place them all, so there is no pixel arithmetic.
"""

import sys

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import gui

SKINS = {
    "Dark": gui.EGST_DARK,
    "Light": gui.EGST_LIGHT,
    "Compact": gui.EGST_COMPACT,
    "Classic": gui.EGST_WINDOWS_CLASSIC,
    "Metallic": gui.EGST_WINDOWS_METALLIC,
}
PLANETS = [
    ("Mercury", "2,440", "0"),
    ("Venus", "6,052", "0"),
    ("Earth", "6,371", "1"),
    ("Mars", "3,390", "2"),
    ("Neptune", "24,622", "16"),
]
OUTLINE = {"Level": {"Lights": {"Sun": {}, "Torch": {}}, "Player": {"Camera": {}, "Sword": {}}}, "Sky": {}}
NOTES = """Select, copy, paste and undo. Long lines wrap at the edge of the box.
Ελληνικά, кириллица, 中文"""
QUIET = {
    gui.EGET_ELEMENT_HOVERED,
    gui.EGET_ELEMENT_LEFT,
    gui.EGET_ELEMENT_FOCUSED,
    gui.EGET_ELEMENT_FOCUS_LOST,
}


class Sparkline(gui.IGUIElement):
    """An element of our own, which draws with the driver."""

    def __init__(self, parent):
        super().__init__(gui.EGUIET_ELEMENT, parent.Environment, parent, -1, None)
        self.drop()  # The parent holds it now.

    def getPreferredSize(self):
        """Containers ask for this."""
        return 60, 28

    def draw(self):
        """Bars in the skin's accent colour, and then any children."""
        left, top, right, bottom = self.getAbsolutePosition()
        driver, color = (
            self.Environment.getVideoDriver(),
            self.Environment.getSkin().getColor(gui.EGDC_HIGH_LIGHT),
        )
        for number, x in enumerate(range(left, right - 4, 7)):
            height = (bottom - top) * (2 + number * number % 7) // 7
            driver.draw2DRectangle(color, (x, bottom - height, x + 5, bottom), self.getAbsoluteClippingRect())
        super().draw()


class Gallery(irr.IEventReceiver):
    """Builds the elements, and answers them."""

    def __init__(self, device, skin="Dark"):
        self.device, self.gui = device, device.getGUIEnvironment()
        self.actions = []  # A menu item's command, or a button's id, is its place here.
        self.use_skin(skin)
        page = self.gui.addColumn(spacing=0, padding=0, background=True)
        self.add_menus(page)
        panes = self.gui.addRow(parent=page, padding=10, spacing=12, stretch=1, splitters=True)
        self.add_controls(self.gui.addScrollArea(parent=panes, padding=0, stretch=1))
        self.add_lists(self.gui.addColumn(parent=panes, stretch=1))
        self.add_tabs(self.gui.addColumn(parent=panes, stretch=1))
        self.status = self.gui.addStaticText(
            "Events show here.", parent=self.gui.addRow(parent=page, padding=6)
        )
        self.fader = self.gui.addInOutFader()
        device.setEventReceiver(self)

    def OnEvent(self, event):
        """Run what was clicked, and open a menu for a right click that no element took."""
        news, mouse = event.GUIEvent, event.MouseInput
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT and mouse.Event == irr.EMIE_RMOUSE_PRESSED_DOWN:
            self.add_dialog_items(self.gui.addContextMenu((mouse.X, mouse.Y, mouse.X, mouse.Y)))
        elif event.EventType == irr.EET_GUI_EVENT and news.EventType not in QUIET:
            self.status.setText(f"{news.EventType.name} from the {news.Caller.getTypeName()}")
            number = news.Caller.getID() if news.EventType == gui.EGET_BUTTON_CLICKED else -1
            if news.EventType == gui.EGET_MENU_ITEM_SELECTED:
                number = news.Caller.getItemCommandId(news.Caller.getSelectedItem())
            if number >= 0:
                self.actions[number]()

    def command(self, action):
        """Return the number that stands for a function."""
        if action not in self.actions:
            self.actions.append(action)
        return self.actions.index(action)

    def use_skin(self, name):
        """On a dense display, the skin makes everything larger."""
        skin = self.gui.createSkin(SKINS[name])
        skin.setScale(self.device.getContentScale())
        self.gui.setSkin(skin)
        skin.drop()

    def add_menus(self, page):
        """A menu bar and a tool bar."""
        bar = self.gui.addMenu(page)
        file, skins = (bar.getSubMenu(bar.addItem(title, hasSubMenu=True)) for title in ("File", "Skin"))
        file.addItem("Open…", self.command(self.choose_file))
        self.add_dialog_items(file.getSubMenu(file.addItem("Dialogs", hasSubMenu=True)))
        file.addItem("Not now", enabled=False)
        file.addItem("Ticked", checked=True, autoChecking=True)
        file.addSeparator()
        file.addItem("Quit", self.command(self.device.closeDevice))
        for name in SKINS:
            skins.addItem(name, self.command(lambda name=name: self.use_skin(name)))

        tools = self.gui.addToolBar(page)
        tools.addButton(self.command(self.open_window), "Window", "A window to drag, resize and close")
        tools.addButton(self.command(self.ask), "Message", "A modal message box")
        tools.addButton(self.command(self.choose_file), "File", "The file dialog")
        tools.addButton(self.command(self.choose_color), "Colour", "The colour dialog")
        tools.addButton(self.command(self.fade), "Fade", "The in/out fader")

    def add_dialog_items(self, menu):
        """The same items serve a submenu and the context menu."""
        for text, action in (
            ("Window", self.open_window),
            ("Message", self.ask),
            ("Colour", self.choose_color),
        ):
            menu.addItem(text, self.command(action))

    def add_controls(self, pane):
        """A form is a grid of two columns."""
        form = self.gui.addGrid(2, parent=pane)
        form.setColumnStretch(1, 1)

        def labelled(text):
            self.gui.addStaticText(text, parent=form)
            return form

        self.name = self.gui.addEditBox(parent=labelled("Name"))
        self.name.setPlaceholderText("Type here")
        self.gui.addEditBox("secret", parent=labelled("Password")).setPasswordBox(True)
        speed = self.gui.addSpinBox("2.5", parent=labelled("Speed"))
        speed.setDecimalPlaces(1)
        speed.setStepSize(0.5)
        quality = self.gui.addComboBox(parent=labelled("Quality"))
        for text in ("High", "Medium", "Low"):
            quality.addItem(text)
        self.gui.addScrollBar(True, parent=labelled("Volume")).setPos(60)
        self.gui.addCheckBox(True, parent=labelled("Options"), text="Shadows")
        self.gui.addCheckBox(False, parent=labelled(""), text="Wireframe")
        self.gui.addEditBox("Disabled", parent=labelled("Locked")).setEnabled(False)
        Sparkline(labelled("Our own"))

        buttons = self.gui.addRow(parent=pane)
        self.gui.addButton(parent=buttons, text="Button", tooltiptext="Rest the pointer here for a tool tip")
        push = self.gui.addButton(parent=buttons, text="Push")
        push.setIsPushButton()
        push.setPressed()
        self.gui.addButton(parent=buttons, text="Disabled").setEnabled(False)
        notes = self.gui.addEditBox(NOTES, parent=pane)
        notes.setMultiLine(True)
        notes.setWordWrap(True)
        notes.setTextAlignment(gui.EGUIA_UPPERLEFT, gui.EGUIA_UPPERLEFT)
        notes.setStretch(1)

    def add_lists(self, pane):
        """Only the rows in view cost anything."""
        tree = self.gui.addTreeView(parent=pane, drawBackground=True)
        self.grow(tree.getRoot(), OUTLINE)
        tree.getRoot().getFirstChild().getLastChild().setSelected(True)
        rows = self.gui.addListBox(parent=pane, drawBackground=True)
        rows.addItems(f"Row {number:,} of 10,000" for number in range(1, 10_001))
        rows.setSelected(2)
        tree.setStretch(1)
        rows.setStretch(1)

    def grow(self, node, branches):
        """Fill a tree from nested dicts."""
        for text, twigs in branches.items():
            child = node.addChildBack(text)
            self.grow(child, twigs)
            child.setExpanded(True)

    def add_tabs(self, pane):
        """A container with no rectangle fills its tab."""
        table = self.gui.addTable(parent=pane, drawBackground=True)
        for heading in ("Planet", "Radius, km", "Moons"):
            table.addColumn(heading)
        table.setColumnOrdering(0, gui.EGCO_FLIP_ASCENDING_DESCENDING)
        for row, cells in enumerate(PLANETS):
            table.addRow(row)
            for column, text in enumerate(cells):
                table.setCellText(row, column, text)

        tabs = self.gui.addTabControl(parent=pane)
        mesh, image, text = (
            self.gui.addColumn(parent=tabs.addTab(name)) for name in ("Mesh", "Image", "Text")
        )
        driver, smgr = self.device.getVideoDriver(), self.device.getSceneManager()
        globe, viewer = smgr.addSphereSceneNode(5, 32), self.gui.addMeshViewer(parent=mesh)
        globe.setMaterialTexture(0, driver.getTexture(MEDIA / "planet.png"))
        viewer.setMesh(globe.getMesh())
        viewer.setMaterial(globe.getMaterial(0))
        globe.remove()
        picture = self.gui.addImage(driver.getTexture(MEDIA / "crate.png"), (0, 0), parent=image)
        picture.setScaleImage(True)
        self.gui.addStaticText("Any size", parent=text).setOverrideFont(self.gui.getBuiltInFont(36))
        self.gui.addStaticText("A label wraps its words, and lets clicks through. " * 3, parent=text)
        for element in (table, tabs, viewer, picture):
            element.setStretch(1)

    def open_window(self):
        """A window with no rectangle fits what is in it."""
        window = self.gui.addWindow(text="A window")
        window.setResizable(True)
        column = self.gui.addColumn(parent=window)
        self.gui.addStaticText("Drag the title, or an edge.", parent=column)
        self.gui.addButton(parent=column, id=self.command(self.open_window), text="One more")
        return window

    def ask(self):
        """The answer comes as an event."""
        flags = gui.EMBF_YES | gui.EMBF_NO | gui.EMBF_CANCEL
        return self.gui.addMessageBox("Unsaved work", "Save the changes before closing?", True, flags)

    def choose_file(self):
        """Nothing is opened: the dialog only reports a name."""
        return self.gui.addFileOpenDialog("Open", startDir=MEDIA)

    def choose_color(self):
        """It reports as the file dialog does."""
        return self.gui.addColorSelectDialog("Colour")

    def fade(self):
        """Come back from black."""
        self.fader.fadeIn(800)


if __name__ == "__main__":
    with irr.createDevice(windowSize=(900, 560), vsync=True) as device:
        device.setWindowCaption("The GUI's gallery")
        device.setResizable(True)
        device.setWindowSize([round(side * device.getContentScale()) for side in (900, 560)])
        Gallery(device, *sys.argv[1:])
        driver = device.getVideoDriver()
        while device.run():
            driver.beginScene()
            device.getGUIEnvironment().drawAll()
            driver.endScene()
            stop_if_unseen(device)
