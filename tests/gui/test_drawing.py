"""What is kept from frame to frame never shows: the picture is always that of the elements as they are."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import gui, video
from tests.gui.inputs import MOVE, Desk
from tests.pictures import drawn, frame, solid_texture

RED = (255, 0, 0)


@pytest.fixture
def desk(device):
    return Desk(device)


class Patch(gui.IGUIElement):
    color = RED

    def __init__(self, desk, rect, parent=None):
        super().__init__(gui.EGUIET_ELEMENT, desk.gui, parent or desk.root, -1, rect)
        self.drop()
        self.times = []

    def draw(self):
        self.Environment.getVideoDriver().draw2DRectangle(
            video.SColor(255, *self.color), self.getAbsolutePosition()
        )
        super().draw()

    def OnPostRender(self, timeMs):
        self.times.append(timeMs)


def afresh(desk):
    """The picture of a skin of the program's own, with which nothing is kept."""
    skin, unkept = desk.gui.getSkin(), type("Unkept", (gui.IGUISkin,), {})(desk.gui)
    for color in list(gui.EGUI_DEFAULT_COLOR)[:-1]:
        unkept.setColor(color, skin.getColor(color))
    skin.grab()
    desk.gui.setSkin(unkept)
    picture = desk.picture()
    desk.gui.setSkin(skin)
    skin.drop()
    desk.frame()
    return picture


CHANGES = {
    "text": lambda desk, panel, button: button.setText("Other"),
    "move": lambda desk, panel, button: panel.move((7, 3)),
    "clip": lambda desk, panel, button: panel.setRelativePosition((5, 5, 40, 30)),
    "hide": lambda desk, panel, button: button.setVisible(False),
    "remove": lambda desk, panel, button: button.remove(),
    "parent": lambda desk, panel, button: desk.root.addChild(button),
    "order": lambda desk, panel, button: panel.sendToBack(button),
    "disable": lambda desk, panel, button: panel.setEnabled(False),
    "hover": lambda desk, panel, button: desk.mouse(MOVE, 30, 30),
    "focus": lambda desk, panel, button: desk.gui.setFocus(button),
    "press": lambda desk, panel, button: button.setPressed(),
    "colour": lambda desk, panel, button: desk.gui.getSkin().setColor(gui.EGDC_3D_FACE, 0xFF00FF00),
    "kerning": lambda desk, panel, button: desk.gui.getBuiltInFont().setKerningWidth(3),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_shows_in_the_next_frame(desk, change):
    panel = desk.gui.addStaticText("Panel", (5, 5, 120, 100), True, fillBackground=True)
    desk.gui.addCheckBox(True, (30, 20, 110, 60), panel, text="Under")
    button = desk.gui.addButton((10, 15, 80, 45), panel, text="Press")
    before = desk.picture()
    CHANGES[change](desk, panel, button)
    after = desk.picture()
    assert (after != before).any()
    assert (after == afresh(desk)).all()


def test_a_program_s_element_draws_in_its_place_in_every_frame(desk):
    desk.gui.addButton((0, 0, 60, 60))
    patch = Patch(desk, (30, 30, 100, 100))
    desk.gui.addButton((10, 10, 30, 30), patch)
    desk.gui.addButton((80, 80, 120, 120))
    assert [tuple(desk.picture()[at, at]) == RED for at in (20, 35, 50, 70, 90)] == [0, 1, 0, 1, 0]
    patch.color = (0, 255, 0)
    assert tuple(desk.picture()[35, 35]) == patch.color
    patch.setVisible(False)
    desk.frame()
    assert patch.times == [0] * 6  # One for each picture.


def test_images_among_other_elements_share_a_draw_call_and_keep_their_order(desk, driver):
    textures = [solid_texture(driver, (*rgb, 255), (12, 12)) for rgb in (RED, (0, 0, 255))]
    for at in range(48):
        x, y = at % 8 * 20, at // 8 * 20
        desk.gui.addButton((x, y, x + 20, y + 20), text=str(at)).setImage(textures[at % 2])
    picture = desk.picture()
    assert driver.getFrameStats().drawCalls <= 5
    assert (picture == RED).all(axis=2).sum() > 1500
    for x, y in np.random.default_rng(0).integers(0, 100, (30, 2)):
        desk.gui.addButton((x, y, x + 25, y + 25), text="x").setImage(textures[x % 2])
    assert (desk.picture() == afresh(desk)).all()


def test_an_element_with_no_rectangle_fits_its_text_and_follows_the_skin_s_scale(desk):
    button = desk.gui.addButton(text="OK")
    button.setRelativePosition((10, 20))
    narrow = button.getAbsolutePosition()
    button.setText("Not so short")
    wide, small = button.getAbsolutePosition(), drawn(desk.picture()).sum()
    assert (narrow.UpperLeftCorner, wide.getSize()) == ((10, 20), button.getPreferredSize())
    assert wide.getWidth() > narrow.getWidth() + 30
    desk.gui.getSkin().setScale(2)
    assert drawn(desk.picture()).sum() == pytest.approx(4 * small, rel=0.15)


def test_the_gui_tells_whether_it_would_draw_the_same_again(device):
    guienv, timer = device.getGUIEnvironment(), device.getTimer()
    button = guienv.addButton((0, 0, 60, 20), text="Go", tooltiptext="Tip")
    mouse = irr.SEvent.SMouseInput(irr.EMIE_MOUSE_MOVED, 9, 9)
    for change, settles in (
        (lambda: button.setText("Stop"), True),
        (lambda: guienv.getSkin().setColor(gui.EGDC_BUTTON_TEXT, 0xFFFF0000), True),
        (lambda: device.postEventFromUser(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=mouse)), True),
        (lambda: timer.setTime(5000), False),  # The tool tip.
        (lambda: button.setToolTipText(""), True),
        (lambda: setattr(button, "draw", lambda: None), False),
        (button.remove, False),
    ):
        change()
        assert guienv.hasChanged()
        frame(device, guienv.drawAll)
        assert guienv.hasChanged() != settles
