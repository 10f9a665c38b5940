"""What holds in every skin."""

import numpy as np
import pytest

from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, Desk
from tests.pictures import BACKGROUND, drawn, frame

SKINS = [each for each in gui.EGUI_SKIN_TYPE if each not in (gui.EGST_UNKNOWN, gui.EGST_COUNT)]


@pytest.fixture(params=SKINS, ids=lambda each: each.name)
def skin(request, guienv):
    skin = guienv.createSkin(request.param)
    guienv.setSkin(skin)
    skin.drop()
    return skin


def test_a_button_looks_different_in_each_state(device, skin):
    desk = Desk(device)
    button = desk.gui.addButton((10, 10, 90, 40), text="Go")
    steps = (
        lambda: desk.mouse(MOVE, 150, 100),
        lambda: desk.mouse(MOVE, 20, 20),
        lambda: desk.gui.setFocus(button),
        lambda: desk.mouse(DOWN, 20, 20),
        lambda: button.setEnabled(False),
    )
    assert len({(step(), desk.picture())[1].tobytes() for step in steps}) == len(steps)


def test_the_alpha_of_the_colours_fades_everything(device, guienv, skin):
    window = guienv.addWindow((5, 5, 150, 110), text="Title")
    guienv.addButton((5, 40, 60, 65), window, text="Go")
    guienv.addCheckBox(True, (70, 40, 130, 65), window, text="On")
    guienv.addListBox((5, 70, 130, 100), window, drawBackground=True).addItem("Item")
    strengths = []
    for alpha in 255, 100, 20, 0:
        for which in range(gui.EGDC_COUNT):
            skin.setColor(which, alpha << 24 | skin.getColor(which).color & 0xFFFFFF)
        strengths.append(np.abs(frame(device, guienv.drawAll) - BACKGROUND).sum())
    assert strengths[0] > strengths[1] > strengths[2] > strengths[3] == 0


@pytest.mark.parametrize("scale", [1, 1.5])
def test_every_icon_has_ink(device, skin, scale):
    skin.setScale(scale)
    picture = frame(
        device,
        lambda: [skin.drawIcon(None, n, (n % 6 * 25 + 12, n // 6 * 25 + 12)) for n in range(gui.EGDI_COUNT)],
    )
    cells = drawn(picture)[:100, :150].reshape(4, 25, 6, 25).any(axis=(1, 3))
    assert cells.sum() == gui.EGDI_COUNT


def test_the_classic_skin_has_irrlichts_figures_and_a_bevel(device, guienv):
    skin = guienv.createSkin(gui.EGST_WINDOWS_CLASSIC)
    assert skin.getColor(gui.EGDC_3D_FACE).color == 0xFFD2D2D2
    assert guienv.createSkin(gui.EGST_BURNING_SKIN).getSize(gui.EGDS_MENU_HEIGHT) == 48
    up, down = (
        frame(device, lambda pane=pane: pane(None, (0, 0, 40, 20)))[:20, 20, 0]
        for pane in (skin.draw3DButtonPaneStandard, skin.draw3DButtonPanePressed)
    )
    assert up[0] > up[10] > up[18] > up[19]
    assert down[1] < down[0] < down[10] < down[19]
