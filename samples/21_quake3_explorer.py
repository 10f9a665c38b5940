"""Choose archives and a map, and walk around in it: python samples/21_quake3_explorer.py [SOME.pk3...]

Escape switches between the panel and the game. W, A, S and D walk, and Space jumps.
A game spreads its textures over several archives, so add them all. Of two equal names, the first counts.
"""

import itertools
import sys
from pathlib import Path

from common import animate, stop_if_unseen

import irrpy as irr
from irrpy import gui, quake3, video

KEYS = [
    (irr.EKA_MOVE_FORWARD, irr.KEY_KEY_W),
    (irr.EKA_MOVE_BACKWARD, irr.KEY_KEY_S),
    (irr.EKA_STRAFE_LEFT, irr.KEY_KEY_A),
    (irr.EKA_STRAFE_RIGHT, irr.KEY_KEY_D),
    (irr.EKA_JUMP_UP, irr.KEY_SPACE),
]
# Quake's player: half its size, its gravity, and how far its eye is above its middle.
BODY, GRAVITY, EYE = (15, 28, 15), (0, -800 / 60, 0), (0, 22, 0)


class Explorer(irr.IEventReceiver):
    """One level at a time, a player in it, and a panel."""

    def __init__(self, device):
        self.device, self.smgr, self.gui = device, device.getSceneManager(), device.getGUIEnvironment()
        self.files = device.getFileSystem()
        self.node = self.solids = None
        self.camera = self.smgr.addCameraSceneNodeFPS(moveSpeed=0.32, keyMapArray=KEYS, jumpSpeed=270 / 60)
        self.camera.setFarValue(30_000)
        self.camera.setInputReceiverEnabled(False)
        self.add_panel()
        device.setEventReceiver(self)

    def add_panel(self):
        """A column places what is put in it."""
        env = self.gui
        self.panel = env.addWindow(text="Escape to walk")
        self.panel.getCloseButton().setVisible(False)
        column = env.addColumn(parent=self.panel)
        env.addStaticText("Archives", parent=column)
        self.archives = env.addListBox((0, 0, 190, 80), column, drawBackground=True)
        self.add_button = env.addButton(parent=column, text="Add an archive…")
        env.addStaticText("Maps", parent=column)
        self.maps = env.addListBox((0, 0, 190, 120), column, drawBackground=True)
        self.flying, self.light_only, self.wireframe = (
            env.addCheckBox(False, parent=column, text=text) for text in ("Fly", "Light only", "Wireframe")
        )
        self.start_button = env.addButton(parent=column, text="Next starting place")
        self.panel.setRelativePosition((12, 12))

    def OnEvent(self, event):
        """What neither the GUI nor this takes goes on to the camera."""
        if event.EventType == irr.EET_GUI_EVENT:
            caller = event.GUIEvent.Caller
            match event.GUIEvent.EventType:
                case gui.EGET_BUTTON_CLICKED if caller is self.add_button:
                    self.gui.addFileOpenDialog("Add an archive").setNameFilters(["*.pk3", "*.zip"])
                case gui.EGET_BUTTON_CLICKED if caller is self.start_button and self.node:
                    self.respawn()
                case gui.EGET_FILE_SELECTED:
                    self.add_archive(caller.getFileName())
                case gui.EGET_LISTBOX_CHANGED if caller is self.maps:
                    self.load(caller.getSelected())
                case gui.EGET_CHECKBOX_CHANGED if self.node:
                    self.follow_boxes()
        elif event.EventType == irr.EET_KEY_INPUT_EVENT:
            key = event.KeyInput
            if key.Key == irr.KEY_ESCAPE and key.PressedDown and not key.AutoRepeat:
                self.camera.setInputReceiverEnabled(self.panel.isVisible())
                self.panel.setVisible(not self.panel.isVisible())
        return False

    def add_archive(self, path):
        """List an archive, and its maps."""
        index = self.files.getFileArchiveCount()
        try:
            self.files.addFileArchive(path)
        except irr.LoadError as error:
            self.gui.addMessageBox("That is no archive", str(error))
        if index < self.files.getFileArchiveCount():  # Nor is an archive added twice.
            entries = self.files.getFileArchive(index).getFileList()
            names = map(entries.getFileName, range(entries.getFileCount()))
            self.maps.addItems([name for name in names if name.endswith(".bsp")])
            self.archives.addItem(Path(path).name)

    def load(self, index):
        """A map that cannot be read leaves the old one in view."""
        name = self.maps.getListItem(index)
        try:
            level = self.smgr.getMesh(name)
        except irr.LoadError as error:
            self.gui.addMessageBox("That is no map", str(error))
            return
        old_node, self.node = self.node, self.smgr.addQuake3LevelSceneNode(level)
        if old_node:
            self.solids.drop()
            old_node.remove()
            self.smgr.getMeshCache().clearUnusedMeshes()
        self.solids = self.node.createCollisionSelector()
        self.starts = itertools.cycle(level.getSpawnPoints() or [((0, 0, 0), (0, 0, 1))])
        self.maps.setSelected(index)
        self.device.setWindowCaption(f"{name} - Quake III explorer")
        self.respawn()

    def respawn(self):
        """Go to the next place where a player may start."""
        eye, ahead = next(self.starts)
        self.camera.setPosition(eye)
        self.camera.setTarget(ahead)
        self.follow_boxes()

    def follow_boxes(self):
        """Do as the check boxes say. A player who walks gets a new body where the camera stands."""
        self.node.setLightmapOnly(self.light_only.isChecked())
        self.node.setMaterialFlag(video.EMF_WIREFRAME, self.wireframe.isChecked())
        controls, *bodies = self.camera.getAnimators()
        controls.setVerticalMovement(self.flying.isChecked())
        for body in bodies:
            self.camera.removeAnimator(body)
        if not self.flying.isChecked():
            body = self.smgr.createCollisionResponseAnimator(self.solids, self.camera, BODY, GRAVITY, EYE)
            animate(self.camera, body)


with irr.createDevice(windowSize=(900, 560), vsync=True) as device:
    device.setResizable(True)
    driver, guienv = device.getVideoDriver(), device.getGUIEnvironment()
    skin = guienv.createSkin(gui.EGST_DARK)
    guienv.setSkin(skin)
    skin.drop()

    explorer = Explorer(device)
    for archive in sys.argv[1:] or [quake3.DEMO_ARCHIVE]:
        explorer.add_archive(archive)
    if explorer.maps.getItemCount():
        explorer.load(0)

    while device.run():
        driver.beginScene(True, True, video.SColor(255, 20, 22, 30))
        device.getSceneManager().drawAll()
        guienv.drawAll()
        driver.endScene()
        stop_if_unseen(device)
