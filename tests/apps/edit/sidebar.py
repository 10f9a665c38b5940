"""The hierarchy and the asset panel in the editor's layout, with a mouse and a keyboard."""

import time

import irrpy as irr
from irrpy import core, gui
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._layout import Layout, dress
from irrpy.apps.edit.assets import Assets
from irrpy.apps.edit.hierarchy import Hierarchy
from tests.gui.inputs import DOWN, MOVE, UP, Desk


class PlainView:
    """A view in which a pixel stands for the point with its coordinates."""

    def __init__(self, element, document):
        self.element, self.document, self.framed = element, document, []

    def frame_selection(self):
        self.framed.append([node.getName() for node in self.document.selection])

    def place_for_new_node(self, pixel=None):
        return core.vector3df(1, 2, 3) if pixel is None else core.vector3df(*pixel, 0)

    def contains(self, pixel):
        return self.element.isPointInside(pixel)


class Sidebar(Desk):
    """Every posted event is followed by a frame, as it would be for a user."""

    def __init__(self, device, scene_file):
        super().__init__(device)
        dress(device)
        self.layout, self.document = Layout(device), Document(device)
        self.document.new(scene_file)
        self.view = PlainView(self.layout.viewport, self.document)
        self.hierarchy = Hierarchy(self.layout.hierarchy, self.document, device, self.view)
        self.assets = Assets(self.layout.assets, self.document, device, self.view)
        self.tree, self.tiles = self.hierarchy.tree, self.assets.tiles
        self.receiver.react = lambda event: self.hierarchy.on_event(event) or self.assets.on_event(event)
        self.frame()

    def frame(self):
        self.hierarchy.update()
        self.assets.update()
        super().frame()

    def mouse(self, kind, x, y, shift=False, control=False):
        mouse = irr.SEvent.SMouseInput(kind, x, y, Shift=shift, Control=control)
        absorbed = self.device.postEventFromUser(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=mouse))
        self.frame()
        return absorbed

    def tap(self, *key, **modifiers):
        absorbed = super().tap(*key, **modifiers)
        self.frame()
        return absorbed

    def click(self, x, y, **modifiers):
        return [self.mouse(kind, x, y, **modifiers) for kind in (DOWN, UP)]

    def right_click(self, x, y):
        for kind in MOVE, irr.EMIE_RMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_LEFT_UP:
            self.mouse(kind, x, y)

    def choose(self, *texts):
        """Go through the open menu and its submenus by the keys."""
        (menu,) = [each for each in self.root.getChildren() if isinstance(each, gui.IGUIContextMenu)]
        for text in texts:
            items = [menu.getItemText(at).partition("\t")[0] for at in range(menu.getItemCount())]
            for _ in items:
                if menu.getSelectedItem() != items.index(text):
                    self.tap(irr.KEY_DOWN)
            menu = menu.getSubMenu(items.index(text))
            self.tap(irr.KEY_RETURN)

    @property
    def selected(self):
        return [node.getName() for node in self.document.selection]

    def node(self, name):
        return self.document.manager.getSceneNodeFromName(name)

    # The hierarchy.

    def rows(self):
        self.frame()
        rows, row = [], self.tree.getRoot().getFirstChild()
        while row is not None:
            rows.append(row)
            row = row.getNextVisible()
        return rows

    def outline(self):
        """The rows in one line, with a dot for each level below the top."""
        return " ".join("." * (row.getLevel() - 1) + row.getText() for row in self.rows())

    def at(self, name, part=0.5):
        self.frame()
        left, top, _, bottom = self.tree.getNodeRect(self.hierarchy.row_of(self.node(name)))
        return left + 5, int(top + (bottom - top) * part)

    def arrow_of(self, name):
        x, y = self.at(name)
        return x - 35, y

    # The assets.

    def files(self):
        """The tiles' names, once the folder has been looked at again and all is read."""
        self.wait(1000)
        while self.assets.is_busy:
            time.sleep(0.001)
            self.frame()
        return [asset.path.name for asset in self.tiles.assets]

    def tile(self, name):
        return tuple(self.tiles.rect_of(self.files().index(name)).getCenter())
