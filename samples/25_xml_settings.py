"""Settings that last from one run to the next, in an XML file that Python's own library reads and writes.

They are kept in settings.xml in the working directory, or in the file named on the command line.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

from common import MEDIA, animate, stop_if_unseen

import irrpy as irr
from irrpy import gui

FILE = Path(sys.argv[1] if sys.argv[1:] else "settings.xml")
CHOICES = {  # The first of each is its default.
    "Size": ["800x500", "640x400", "1280x720"],
    "Texture": ["planet.png", "stones.jpg", "water.jpg"],
    "Detail": ["64", "16", "6"],
}


def load() -> dict[str, str]:
    """People edit such files, so a setting that is absent or makes no sense gets its default."""
    try:
        found = {each.get("name"): each.get("value") for each in ElementTree.parse(FILE).iter("setting")}
    except FileNotFoundError:
        found = {}
    except (OSError, ElementTree.ParseError) as error:
        sys.exit(f"cannot read {FILE}: {error}")
    return {name: found[name] if found.get(name) in values else values[0] for name, values in CHOICES.items()}


def save() -> str:
    """Write the file, and return a word on how that went."""
    root = ElementTree.Element("settings")
    for name, value in settings.items():
        ElementTree.SubElement(root, "setting", name=name, value=value)
    ElementTree.indent(root)
    try:
        ElementTree.ElementTree(root).write(FILE, "utf-8", xml_declaration=True)
    except OSError as error:
        return f"Not saved: {error.strerror}"
    return f"Saved in {FILE.name}"


def window_size() -> tuple[int, ...]:
    """Return the size that the settings ask for."""
    return tuple(map(int, settings["Size"].split("x")))


def add_globe():
    """Add the ball that the settings ask for."""
    node = smgr.addSphereSceneNode(10, int(settings["Detail"]), position=(7, 0, 0))
    node.setMaterialTexture(0, driver.getTexture(MEDIA / settings["Texture"]))
    animate(node, smgr.createRotationAnimator((0, 0.15, 0)))
    return node


class Receiver(irr.IEventReceiver):
    """A choice counts at once, and the button makes it last."""

    def OnEvent(self, event: irr.SEvent) -> bool:
        """Each combo box is named after its setting."""
        global globe
        if event.EventType == irr.EET_GUI_EVENT:
            caller = event.GUIEvent.Caller
            if event.GUIEvent.EventType == gui.EGET_COMBO_BOX_CHANGED:
                settings[caller.getName()] = caller.getItem(caller.getSelected())
                device.setWindowSize(window_size())
                globe.remove()
                globe = add_globe()
                note.setText("Changed")
            elif event.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED:
                note.setText(save())
        return False


settings = load()
device = irr.createDevice(windowSize=window_size(), vsync=True, antiAlias=4, receiver=Receiver())
device.setWindowCaption("Settings in XML")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()

form = guienv.addGrid(2, background=True)
for name, values in CHOICES.items():
    guienv.addStaticText(name, parent=form)
    box = guienv.addComboBox((0, 0, 140, 0), form)
    box.setName(name)
    box.addItems(values)
    box.setSelected(values.index(settings[name]))
guienv.addButton(parent=form, text="Save")
note = guienv.addStaticText("", parent=form)
form.setRelativePosition((12, 12))

globe = add_globe()
smgr.addSkyDomeSceneNode(driver.getTexture(MEDIA / "sky/night.jpg"), 32, 16, 1)
smgr.setAmbientLight((0.15, 0.17, 0.25))
smgr.addLightSceneNode(position=(-40, 30, -50), radius=90)
smgr.addCameraSceneNode(position=(0, 0, -42), lookat=(0, 0, 0)).setFOV(0.65)

while device.run():
    driver.beginScene()
    smgr.drawAll()
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
