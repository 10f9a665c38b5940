"""The editor's skin, and the cells that its bars and panels fill."""

import irrpy as irr
from irrpy import gui

_LEFT_WIDTH, _RIGHT_WIDTH, _DOCK_HEIGHT = 0.18, 0.25, 0.26  # Of the window, at first.
_LEAST_LEFT, _LEAST_RIGHT, _LEAST_SIDE = 200, 300, 90
_GAP = 4


def dress(device: irr.IrrlichtDevice) -> None:
    """Give the GUI the dark skin, at the screen's scale."""
    guienv = device.getGUIEnvironment()
    skin = guienv.createSkin(gui.EGST_DARK)
    skin.setScale(device.getContentScale())
    guienv.setSkin(skin)
    skin.drop()


class Layout:
    """Bars at the top and the foot. Between them: the hierarchy, the viewport over a dock, the inspector."""

    def __init__(self, device: irr.IrrlichtDevice) -> None:
        guienv = self._guienv = device.getGUIEnvironment()
        self._scale = guienv.getSkin().getScale()
        width, height = device.getVideoDriver().getScreenSize()
        self.whole = guienv.addColumn(spacing=0, padding=0)
        self.menu_bar = guienv.addMenu(self.whole)
        self.tool_bar = guienv.addToolBar(self.whole)
        panes = guienv.addRow(parent=self.whole, spacing=_GAP, stretch=1, splitters=True)
        self.hierarchy = self._side(panes, max(_LEFT_WIDTH * width, _LEAST_LEFT * self._scale))
        middle = guienv.addColumn(parent=panes, spacing=_GAP, stretch=1, splitters=True)
        self.viewport = guienv.addColumn(parent=middle, stretch=1)
        self.dock = guienv.addTabControl((0, 0, 0, round(_DOCK_HEIGHT * height)), middle, True, False)
        self.assets = guienv.addColumn(parent=self.dock.addTab("Assets"), padding=_GAP)
        self.log_tab = self.dock.addTab("Log")
        self.log = guienv.addColumn(parent=self.log_tab, padding=_GAP)
        self.inspector = self._side(panes, max(_RIGHT_WIDTH * width, _LEAST_RIGHT * self._scale))
        self.status_bar = guienv.addRow(parent=self.whole, spacing=18, padding=_GAP, background=True)
        for cell in self.hierarchy, self.viewport, self.dock, self.inspector:
            cell.setMinSize([round(_LEAST_SIDE * self._scale)] * 2)

    def _side(self, parent: gui.IGUIElement, width: float) -> gui.IGUIColumn:
        return self._guienv.addColumn((0, 0, round(width), 0), parent, padding=_GAP, background=True)
