"""Sprite banks, image lists, and what shows their pictures."""

import numpy as np
import pytest

from irrpy import core, gui, video
from tests.gui.inputs import DOWN, Desk
from tests.pictures import BACKGROUND, bounds, drawn, frame, solid_texture

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def bank(guienv, driver):
    """Three sprites, and a fourth that plays them at 100 ms each."""
    bank = guienv.addEmptySpriteBank("Icons")
    for color in RED, GREEN, BLUE:
        bank.addTextureAsSprite(solid_texture(driver, (*color, 255), (8, 8)))
    bank.getSprites().append(gui.SGUISprite([gui.SGUISpriteFrame(n, n) for n in range(3)], 100))
    return bank


def test_banks_are_found_by_name_and_hold_their_textures(guienv, bank):
    assert (guienv.getSpriteBank("icons"), guienv.getSpriteBank("other")) == (bank, None)
    with pytest.raises(ValueError, match="already"):
        guienv.addEmptySpriteBank("ICONS")
    texture = bank.getTexture(0)
    bank.setTexture(5, texture)
    assert (bank.getTextureCount(), bank.getTexture(4), texture.getReferenceCount()) == (6, None, 3)
    bank.clear()
    assert (bank.getSprites(), texture.getReferenceCount()) == ([], 1)


@pytest.mark.parametrize(
    ("index", "time", "loop", "color"),
    [(3, 150, True, GREEN), (3, 350, True, RED), (3, 350, False, BLUE), (-1, 0, True, BACKGROUND)],
)
def test_the_time_chooses_the_frame(device, bank, index, time, loop, color):
    picture = frame(device, lambda: bank.draw2DSprite(index, (9, 9), None, ~0, 50, 50 + time, loop, True))
    assert tuple(picture[5, 5]) == tuple(picture[12, 12]) == color


def test_a_button_plays_its_states_sprite_and_follows_the_banks_lists(device, bank):
    desk, positions = Desk(device), bank.getPositions()
    device.getTimer().stop()
    button = desk.gui.addButton((0, 0, 40, 40))
    button.setSpriteBank(bank)
    button.setSprite(gui.EGBS_BUTTON_UP, 2)
    button.setSprite(gui.EGBS_BUTTON_DOWN, 3)
    assert bounds((desk.picture() == BLUE).all(axis=2)) == (16, 16, 24, 24)
    positions[2].LowerRightCorner.X = 4
    assert bounds((desk.picture() == BLUE).all(axis=2)) == (18, 16, 22, 24)
    desk.mouse(DOWN, 5, 5)
    for color in RED, GREEN, BLUE, BLUE:
        assert tuple(desk.picture()[20, 20]) == color
        desk.wait(100)


def test_an_image_stands_beside_the_caption_only_without_a_rectangle(device, guienv, driver):
    button = guienv.addButton(text="Open")
    plain = button.getAbsolutePosition().getWidth()
    button.setImage(solid_texture(driver, (*RED, 255), (8, 8)))
    assert button.getAbsolutePosition().getWidth() > plain + 8
    assert bounds((frame(device, guienv.drawAll) == RED).all(axis=2))[2] < 20
    button.setText("")
    button.setRelativePosition((0, 0, 100, 30))
    button.setText("l")
    assert bounds((frame(device, guienv.drawAll) == RED).all(axis=2)) == (46, 11, 54, 19)


def test_a_skins_icons_are_sprites_and_can_be_replaced(device, guienv, driver):
    skin = guienv.getSkin()
    skin.setColor(gui.EGDC_WINDOW_SYMBOL, 0xFFFFFFFF)
    bank, file = skin.getSpriteBank(), skin.getIcon(gui.EGDI_FILE)
    small = frame(device, lambda: skin.drawIcon(None, gui.EGDI_FILE, (20, 20)))
    assert np.array_equal(small, frame(device, lambda: bank.draw2DSprite(file, (20, 20), center=True)))
    skin.setScale(2)
    assert drawn(frame(device, lambda: bank.draw2DSprite(file, (9, 9)))).sum() > 2 * drawn(small).sum() > 0
    guienv.addCheckBox(True, (0, 0, 60, 40))
    assert not (frame(device, guienv.drawAll) == GREEN).all(axis=2).any()
    skin.setIcon(gui.EGDI_CHECK_BOX_CHECKED, bank.addTextureAsSprite(solid_texture(driver, (*GREEN, 255))))
    assert (frame(device, guienv.drawAll) == GREEN).all(axis=2).sum() == 16


def test_an_image_list_counts_along_rows(device, guienv, driver):
    pixels = np.full((9, 9, 4), 255, np.uint8)
    pixels[4:8, :4, :3] = GREEN
    images = guienv.createImageList(driver.addTexture("rows", video.IImage.fromArray(pixels)), (4, 4), True)
    assert (images.getImageCount(), tuple(images.getImageSize())) == (4, (4, 4))
    picture = frame(device, lambda: [images.draw(2, (5, 6)), images.draw(4, (30, 30))])
    assert bounds(drawn(picture)) == bounds((picture == GREEN).all(axis=2)) == (5, 6, 9, 10)


def test_sprites_become_shapes_of_the_pointer(device, bank):
    cursor = device.getCursorControl()
    first, second = (cursor.addIcon(gui.SCursorSprite(bank, n, core.vector2di(2, 2))) for n in (0, 1))
    cursor.setActiveIcon(second)
    cursor.changeIcon(gui.ECI_HAND, gui.SCursorSprite(bank, 2))
    assert (first, second, cursor.getActiveIcon()) == (13, 14, 14)
    for bad in gui.SCursorSprite(bank, 9), gui.SCursorSprite(bank, 0, (8, 0)):
        with pytest.raises(ValueError, match="sprite"):
            cursor.addIcon(bad)
    with pytest.raises(ValueError, match="15"):
        cursor.setActiveIcon(15)
