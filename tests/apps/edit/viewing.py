"""A viewport alone in a window, with a mouse and a keyboard."""

import numpy as np

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.viewport import Viewport

BUTTONS = {
    "left": (irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_LMOUSE_LEFT_UP),
    "right": (irr.EMIE_RMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_LEFT_UP),
    "middle": (irr.EMIE_MMOUSE_PRESSED_DOWN, irr.EMIE_MMOUSE_LEFT_UP),
}
ORANGE, YELLOW = (255, 159, 46), (255, 225, 77)
RED, GREEN, BLUE = (242, 84, 91), (139, 211, 70), (76, 155, 255)
MAGENTA, LILAC, AMBER = (255, 0, 255), (210, 170, 255), (255, 214, 110)


class Viewing:
    """The view leaves a margin at the left and the top, so that nothing can confuse it with the screen."""

    def __init__(self, device, scale=1.0):
        self.device, self.driver, guienv = device, device.getVideoDriver(), device.getGUIEnvironment()
        skin = guienv.createSkin(gui.EGST_DARK)
        skin.setScale(scale)
        guienv.setSkin(skin)
        skin.drop()
        width, height = self.driver.getScreenSize()
        self.area = 40, 20, width, height
        self.middle = np.array([40 + width, 20 + height]) // 2
        self.element = guienv.addColumn(self.area)
        self.document = Document(device)
        self.view = Viewport(self.element, self.document, device)
        self.view.update()
        self._pointer = 0, 0
        device.setEventReceiver(self)

    def OnEvent(self, event):
        return self.view.on_event(event)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.view.close()
        self.document.close()

    @property
    def smgr(self):
        return self.document.manager

    def show(self, *selection):
        """Take note of what a test has done to the scene, and select some nodes."""
        self.document.note_new_structure()
        self.document.select(selection)
        self.view.update()

    def frame(self):
        self.view.update()
        self.driver.beginScene(True, True, 0xFF000000)
        self.view.draw()
        self.driver.endScene()

    def picture(self):
        self.frame()
        return self.driver.createScreenShot().toArray()[..., :3].astype(int)

    def where(self, color, tolerance=6):
        """Return the X and Y of the pixels of a colour."""
        return np.argwhere(np.abs(self.picture() - color).max(2) <= tolerance)[:, ::-1]

    def pixel(self, point):
        point = point.getAbsolutePosition() if hasattr(point, "getAbsolutePosition") else point
        return np.array(self.view.pixel_of(point))

    def handle(self, origin, way, share=0.8):
        """Return the point in the world at a share of the gizmo's size from its middle."""
        origin, upward = np.array(list(origin), float), self._upward()
        pixels_a_unit = np.linalg.norm(self.pixel(origin + 1e-4 * upward) - self.pixel(origin)) / 1e-4
        return origin + np.multiply(way, share * 84 / pixels_a_unit)

    def mouse(self, kind, pixel=None, **fields):
        self._pointer = self._pointer if pixel is None else [round(each) for each in pixel]
        event = irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, irr.SEvent.SMouseInput(kind, *self._pointer, **fields))
        return self.device.postEventFromUser(event)

    def key(self, code, down=True):
        event = irr.SEvent(irr.EET_KEY_INPUT_EVENT, KeyInput=irr.SEvent.SKeyInput(code, PressedDown=down))
        return self.device.postEventFromUser(event)

    def move(self, pixel, **fields):
        absorbed = self.mouse(irr.EMIE_MOUSE_MOVED, pixel, **fields)
        self.view.update()
        return absorbed

    def press(self, pixel, button="left", **fields):
        self.move(pixel, **fields)
        return self.mouse(BUTTONS[button][0], **fields)

    def release(self, button="left", **fields):
        self.mouse(BUTTONS[button][1], **fields)
        self.view.update()

    def click(self, pixel, **fields):
        self.press(pixel, **fields)
        self.release(**fields)

    def drag(self, start, *way, button="left", **fields):
        self.press(start, button, **fields)
        for pixel in (np.add(start, way[0]) / 2, *way):
            self.move(pixel, **fields)
        self.release(button, **fields)

    def drag_in_world(self, *points, **fields):
        self.drag(*map(self.pixel, points), **fields)

    def _upward(self):
        """Return a unit vector that is at right angles to the view, found from how three axes show."""
        focus = np.array(list(self.view.place_for_new_node()))
        slopes = np.array([self.pixel(focus + 1e-4 * axis) - self.pixel(focus) for axis in np.eye(3)])
        return slopes[:, 1] / np.linalg.norm(slopes[:, 1])


def square(viewing, position=(0, 0, 0), size=(1, 1), parent=None):
    return viewing.smgr.addSpriteSceneNode(size=size, position=position, color=MAGENTA, parent=parent)


def extent(pixels):
    assert len(pixels)
    return np.array([pixels.min(0), pixels.max(0) + 1])


def shown_box(viewing, left, bottom, right, top):
    return np.array([viewing.pixel((left, top, 0)), viewing.pixel((right, bottom, 0))])


def has_line_at(viewing, point, reach=2):
    """Return whether something stands out there from the background and the grid."""
    x, y = viewing.pixel(point).round().astype(int)
    return viewing.picture()[y - reach : y + reach + 1, x - reach : x + reach + 1].max() > 125
