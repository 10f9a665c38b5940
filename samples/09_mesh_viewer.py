"""A mesh viewer with menus, a file dialog and a tool window. Give it a model, or open one from the menu."""

import enum
import sys
from pathlib import Path

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import gui, video


class Command(enum.IntEnum):
    """The ids of the menus' items."""

    OPEN = enum.auto()
    QUIT = enum.auto()
    WIREFRAME = enum.auto()
    LIGHTING = enum.auto()
    ABOUT = enum.auto()


class MeshViewer(irr.IEventReceiver):
    """Shows one model at a time, in a ball of radius 10 around the origin."""

    def __init__(self, device):
        self.device, self.smgr, self.gui = device, device.getSceneManager(), device.getGUIEnvironment()
        self.node = None
        camera = self.smgr.addCameraSceneNodeMaya(rotateSpeed=-400, translationSpeed=40, distance=32)
        camera.setTarget((0, 0, 0))
        camera.setFOV(0.7)
        camera.getAnimators()[0].setAngles(-65, 12)
        self.smgr.addLightSceneNode(position=(40, 60, 80), radius=120)
        self.smgr.setAmbientLight((0.4, 0.4, 0.45))
        self.add_menus()
        self.add_tools()
        device.setEventReceiver(self)

    def add_menus(self):
        """An item that checks itself needs no code to do so."""
        bar = self.gui.addMenu()
        file, self.view, about = (
            bar.getSubMenu(bar.addItem(title, -1, True, True)) for title in ("File", "View", "Help")
        )
        file.addItem("Open…", Command.OPEN)
        file.addSeparator()
        file.addItem("Quit", Command.QUIT)
        self.view.addItem("Wireframe", Command.WIREFRAME, autoChecking=True)
        self.view.addItem("Lighting", Command.LIGHTING, checked=True, autoChecking=True)
        about.addItem("About", Command.ABOUT)

    def add_tools(self):
        """A window with no rectangle fits what is in it."""
        window = self.gui.addWindow(text="Animation")
        window.getCloseButton().setVisible(False)
        column = self.gui.addColumn(parent=window)
        self.clips = self.gui.addListBox((0, 0, 170, 160), column, drawBackground=True)
        self.gui.addStaticText("Frames a second", parent=column)
        self.speed = self.gui.addScrollBar(True, parent=column)
        self.speed.setMax(120)
        window.setRelativePosition((12, 42))

    def OnEvent(self, event):
        """What the GUI leaves goes on to the camera."""
        if event.EventType == irr.EET_GUI_EVENT:
            caller = event.GUIEvent.Caller
            match event.GUIEvent.EventType:
                case gui.EGET_MENU_ITEM_SELECTED:
                    self.obey(caller.getItemCommandId(caller.getSelectedItem()))
                case gui.EGET_FILE_SELECTED:
                    self.load(caller.getFileName())
                case gui.EGET_LISTBOX_CHANGED:
                    self.play(caller.getSelected(), fade=0.3)
                case gui.EGET_SCROLL_BAR_CHANGED if self.node:
                    self.node.setAnimationSpeed(caller.getPos())
        return False

    def obey(self, command):
        """Do what a menu's item says."""
        if command == Command.OPEN:
            self.gui.addFileOpenDialog("Open a model", startDir=MEDIA)
        elif command == Command.QUIT:
            self.device.closeDevice()
        elif command == Command.ABOUT:
            self.gui.addMessageBox(
                "About", "Drag to orbit, drag with the right button to pan, and turn the wheel."
            )
        else:
            self.restyle()

    def load(self, name):
        """A file that cannot be read leaves the old model in view."""
        try:
            mesh = self.smgr.getMesh(name)
        except irr.LoadError as error:
            self.gui.addMessageBox("That is no model", str(error))
            return
        if self.node:
            self.node.remove()
        box = mesh.getBoundingBox()
        scale = 20 / (box.getExtent().getLength() or 1)
        self.node = self.smgr.addAnimatedMeshSceneNode(
            mesh, position=box.getCenter() * -scale, scale=(scale,) * 3
        )
        self.node.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, True)
        self.restyle()
        self.device.setWindowCaption(f"{Path(name).name} - Mesh viewer")
        self.clips.clear()
        self.clips.addItems(mesh.getAnimationNames())
        if self.clips.getItemCount():
            self.play(0)

    def play(self, index, fade=0):
        """Each clip has a speed of its own."""
        self.clips.setSelected(index)
        self.node.setAnimation(self.clips.getListItem(index), fade=fade, loop=True)
        self.speed.setPos(round(self.node.getAnimationSpeed()))

    def restyle(self):
        """Follow the ticks in the View menu."""
        for item, flag in enumerate((video.EMF_WIREFRAME, video.EMF_LIGHTING)):
            if self.node:
                self.node.setMaterialFlag(flag, self.view.isItemChecked(item))


with irr.createDevice(windowSize=(800, 560), vsync=True, antiAlias=4) as device:
    device.setResizable(True)
    driver, guienv = device.getVideoDriver(), device.getGUIEnvironment()
    skin = guienv.createSkin(gui.EGST_DARK)
    guienv.setSkin(skin)
    skin.drop()
    MeshViewer(device).load(sys.argv[1] if len(sys.argv) > 1 else MEDIA / "robot.glb")

    while device.run():
        driver.beginScene(True, True, video.SColor(255, 78, 88, 106))
        device.getSceneManager().drawAll()
        guienv.drawAll()
        driver.endScene()
        stop_if_unseen(device)
