"""The pointer: its standard shapes, shapes of our own, hiding and moving it, and what the mouse reports."""

import numpy as np
from common import stop_if_unseen

import irrpy as irr
from irrpy import gui, video

SIZE = 24  # Of our own shapes, in pixels.
Y, X = np.mgrid[:SIZE, :SIZE] - (SIZE - 1) / 2
# For each shape: its colour, and how far each pixel is from its line.
SHAPES = {
    "ring": ((255, 190, 40), abs(np.hypot(X, Y) - 8)),
    "diamond": ((70, 220, 160), abs(abs(X) + abs(Y) - 9) / 1.4),
    "star": ((255, 100, 140), 5 * (np.sqrt(abs(X)) + np.sqrt(abs(Y)) - 3.6)),
}
MIDDLE = 0.65, 0.5  # Floats are fractions of the window.


class Receiver(irr.IEventReceiver):
    """Gets the GUI's events, and those of the mouse outside the panel."""

    def __init__(self) -> None:
        self.stamps: list[tuple[int, int, int]] = []

    def OnEvent(self, event: irr.SEvent) -> bool:
        """Obey the panel. Outside it, list the events, and stamp a sprite under each click."""
        if event.EventType == irr.EET_GUI_EVENT:
            match event.GUIEvent.EventType:
                case gui.EGET_LISTBOX_CHANGED if event.GUIEvent.Caller is shapes:
                    cursor.setActiveIcon(icons[shapes.getSelected()])
                case gui.EGET_CHECKBOX_CHANGED:
                    cursor.setVisible(event.GUIEvent.Caller.isChecked())
                case gui.EGET_BUTTON_CLICKED:
                    cursor.setPosition(MIDDLE)
        elif event.EventType == irr.EET_MOUSE_INPUT_EVENT and event.MouseInput.Event != irr.EMIE_MOUSE_MOVED:
            mouse = event.MouseInput
            log.insertItem(0, mouse.Event.name.removeprefix("EMIE_") + " + Shift" * mouse.Shift, -1)
            if mouse.Event == irr.EMIE_LMOUSE_PRESSED_DOWN:
                self.stamps.append((len(self.stamps) % len(SHAPES), mouse.X, mouse.Y))
        return False


receiver = Receiver()
device = irr.createDevice(windowSize=(800, 500), vsync=True, receiver=receiver)
device.setWindowCaption("Cursor control")
driver, guienv, cursor = device.getVideoDriver(), device.getGUIEnvironment(), device.getCursorControl()
skin = guienv.createSkin(gui.EGST_DARK)
guienv.setSkin(skin)
skin.drop()

panel = guienv.addColumn((0, 0, 240, 500), background=True)
guienv.addStaticText("Shape", parent=panel)
shapes = guienv.addListBox((0, 0, 0, 230), panel, drawBackground=True)
guienv.addCheckBox(True, parent=panel, text="Visible")
guienv.addButton(parent=panel, text="Move to the middle")
guienv.addStaticText("Events, newest first", parent=panel)
log = guienv.addListBox(parent=panel, drawBackground=True)
log.setStretch(1)

# A shape of our own is a sprite, with a hot spot: the pixel that points.
bank, icons = guienv.addEmptySpriteBank("pointers"), []
shapes.setSpriteBank(bank)
for name, (color, distance) in SHAPES.items():
    alpha = np.clip(2 - distance, 0, 1) * 255
    image = video.IImage.fromArray(np.dstack([np.full((SIZE, SIZE, 3), color), alpha]).astype(np.uint8))
    sprite = bank.addTextureAsSprite(driver.addTexture(name, image))
    icons.append(cursor.addIcon(gui.SCursorSprite(bank, sprite, (SIZE // 2, SIZE // 2))))
    shapes.addItem(name, sprite)
shapes.addItems(gui.GUICursorIconNames)
icons += gui.ECURSOR_ICON
shapes.setSelected(0)
cursor.setActiveIcon(icons[0])
cursor.setPosition(MIDDLE)

font = guienv.getBuiltInFont(20)
faint, pale = video.SColor(255, 64, 84, 120), video.SColor(255, 200, 212, 235)
while device.run():
    driver.beginScene(True, True, video.SColor(255, 22, 30, 50))
    x, y = cursor.getPosition()
    driver.draw2DLine((x, 0), (x, 500), faint)
    driver.draw2DLine((0, y), (800, y), faint)
    font.draw(f"{x}, {y}", (x + 16, y - 36, 800, 500), pale)
    font.draw("Click to stamp", (240, 450, 800, 500), pale, True, True)
    for sprite, *place in receiver.stamps:
        bank.draw2DSprite(sprite, place, center=True)
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
