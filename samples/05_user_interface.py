"""The user interface: buttons, a scroll bar, a list, an edit box, windows and a file dialog.

Each element has a rectangle in pixels, as in Irrlicht. gui_gallery.py uses containers instead.
"""

import enum

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import gui, video


class Id(enum.IntEnum):
    """An event names its element, and an id is the easiest way to tell which that is."""

    QUIT = enum.auto()
    NEW_WINDOW = enum.auto()
    OPEN = enum.auto()
    OPACITY = enum.auto()


class Receiver(irr.IEventReceiver):
    """The GUI deals with the mouse and the keys. What the user did with them arrives here."""

    windows = 0

    def OnEvent(self, event: irr.SEvent) -> bool:
        """Answer the events that we know."""
        if event.EventType != irr.EET_GUI_EVENT:
            return False
        caller = event.GUIEvent.Caller
        match event.GUIEvent.EventType, caller.getID():
            case gui.EGET_BUTTON_CLICKED, Id.QUIT:
                device.closeDevice()
            case gui.EGET_BUTTON_CLICKED, Id.NEW_WINDOW:
                self.open_window()
            case gui.EGET_BUTTON_CLICKED, Id.OPEN:
                guienv.addFileOpenDialog("Choose a file")
            case gui.EGET_SCROLL_BAR_CHANGED, Id.OPACITY:
                set_opacity(caller.getPos())
            case gui.EGET_FILE_SELECTED, _:
                log.addItem(f"Chose {caller.getFileName()}")
            case gui.EGET_EDITBOX_ENTER, _:
                log.addItem(f"Entered {caller.getText()}")
        return False

    def open_window(self) -> None:
        """A child's rectangle is measured from its parent's corner."""
        self.windows += 1
        at = 140 + self.windows % 6 * 30
        window = guienv.addWindow((at, at - 60, at + 240, at + 50), text=f"Window {self.windows}")
        guienv.addStaticText("Drag me by my title, or close me.", (14, 44, 226, 100), parent=window)
        log.addItem("Opened a window")


def set_opacity(alpha: int) -> None:
    """All elements take their colours from the skin."""
    for which in range(gui.EGDC_COUNT):
        color = skin.getColor(which)
        color.setAlpha(alpha)
        skin.setColor(which, color)


device = irr.createDevice(windowSize=(640, 480), vsync=True, receiver=Receiver())
device.setWindowCaption("The user interface")
driver, guienv = device.getVideoDriver(), device.getGUIEnvironment()

skin = guienv.createSkin(gui.EGST_LIGHT)
guienv.setSkin(skin)
skin.drop()

guienv.addButton((20, 20, 140, 52), None, Id.NEW_WINDOW, "New window", "Opens one more window")
guienv.addButton((20, 62, 140, 94), None, Id.OPEN, "Open a file", "Shows the file dialog")
guienv.addButton((20, 104, 140, 136), None, Id.QUIT, "Quit", "Ends the program")
guienv.addImage(driver.getTexture(MEDIA / "crate.png"), (364, 204))

guienv.addStaticText("Opacity", (170, 20, 620, 40))
opacity = guienv.addScrollBar(True, (170, 44, 620, 62), None, Id.OPACITY)
opacity.setMin(60)
opacity.setMax(255)
opacity.setPos(255)

guienv.addStaticText("Type, and press Enter", (170, 80, 620, 100))
guienv.addEditBox("Some text to edit", (170, 104, 620, 136))
guienv.addStaticText("What has happened", (20, 180, 340, 200))
log = guienv.addListBox((20, 204, 340, 460), drawBackground=True)
log.addItem("Started")

while device.run():
    driver.beginScene(True, True, video.SColor(255, 206, 214, 226))
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
