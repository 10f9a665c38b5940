import numpy as np
import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import DOWN, MOVE, UP, Desk
from tests.pictures import bounds, drawn, frame, solid_texture

RECT = (10, 10, 90, 40)


@pytest.fixture
def button(desk):
    return desk.gui.addButton(RECT, None, 7, "OK")


def test_a_click_reaches_the_receiver_as_a_gui_event_and_not_as_a_mouse_event(desk, button):
    camera = desk.camera()
    for _ in range(2):
        assert desk.mouse(DOWN, 20, 20)
        assert button.isPressed()
        assert desk.mouse(irr.EMIE_LMOUSE_DOUBLE_CLICK, 20, 20)
        assert desk.mouse(UP, 20, 20)
    assert (desk.receiver.clicks(), button.isPressed()) == ([7, 7], False)
    assert desk.receiver.inputs == camera.inputs == []


def test_only_a_release_on_the_button_clicks(desk, button):
    for steps, clicks in [
        ([(DOWN, 20), (MOVE, 200), (UP, 200)], []),
        ([(DOWN, 200), (MOVE, 20), (UP, 20)], []),
        ([(DOWN, 20), (MOVE, 200), (MOVE, 30), (UP, 30)], [7]),
    ]:
        for kind, x in steps:
            desk.mouse(kind, x, 20)
        assert desk.receiver.clicks() == clicks


@pytest.mark.parametrize("key", [irr.KEY_SPACE, irr.KEY_RETURN])
def test_a_key_clicks_once_however_long_it_is_held(desk, button, key):
    desk.gui.setFocus(button)
    for action in "down", "repeat", "repeat", "up":
        desk.key(key, action)
    desk.key(irr.KEY_KEY_W, "down")
    assert (desk.receiver.clicks(), desk.receiver.inputs) == ([7], [(irr.KEY_KEY_W, "down")])


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize(
    "interrupt",
    [
        lambda desk, button: desk.key(irr.KEY_ESCAPE, "down"),
        lambda desk, button: desk.lose_focus(),
        lambda desk, button: desk.gui.setFocus(None),
        lambda desk, button: button.setEnabled(False),
        lambda desk, button: button.setVisible(False),
    ],
)
def test_an_interrupted_press_is_no_click(desk, button, interrupt, by_mouse):
    desk.gui.setFocus(button)
    desk.mouse(DOWN, 20, 20) if by_mouse else desk.key(irr.KEY_SPACE, "down")
    assert button.isPressed()
    interrupt(desk, button)
    assert not button.isPressed()
    desk.mouse(UP, 20, 20) if by_mouse else desk.key(irr.KEY_SPACE, "up")
    assert desk.receiver.clicks() == desk.receiver.inputs == []


def test_a_push_button_has_its_new_state_when_it_reports(desk, button):
    states = []
    button.setIsPushButton()
    desk.receiver.react = lambda event: (
        event.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED and states.append(button.isPressed())
    )
    desk.click(20, 20)
    desk.click(20, 20)
    desk.key(irr.KEY_SPACE, "down")
    desk.key(irr.KEY_SPACE, "up")
    assert states == [True, False, True]


def test_the_receiver_may_clear_the_gui_on_a_click_and_still_read_the_caller(desk, button):
    captions = []

    def react(event):
        if event.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED:
            desk.gui.clear()
            captions.append(event.GUIEvent.Caller.getText())

    desk.receiver.react = react
    desk.click(20, 20)
    assert (captions, button.getReferenceCount()) == (["OK"], 0)


def test_each_state_looks_different(device, guienv):
    desk, button = Desk(device), guienv.addButton(RECT, text="OK")
    pictures = [frame(device, guienv.drawAll)]
    for change in (
        lambda: desk.mouse(MOVE, 20, 20),
        lambda: desk.mouse(DOWN, 20, 20),
        lambda: desk.mouse(UP, 150, 20),
        lambda: button.setEnabled(False),
    ):
        change()
        pictures.append(frame(device, guienv.drawAll))
    assert {bounds(drawn(picture)) for picture in pictures} == {RECT}
    assert len({picture.tobytes() for picture in pictures}) == 5


def test_the_caption_is_centred_on_the_skins_colour(device, guienv):
    guienv.addButton(RECT, text="Play")
    guienv.getSkin().setColor(gui.EGDC_3D_FACE, (255, 255, 255, 0))
    face = frame(device, guienv.drawAll)[11:39, 11:89]
    left, top, right, bottom = bounds((face != (255, 255, 0)).any(axis=2))
    assert abs(left - (78 - right)) <= 2
    assert abs(top - (28 - bottom)) <= 1


def test_images(device, driver, guienv):
    red, green = (
        solid_texture(driver, (255, 0, 0, 255), (8, 8)),
        solid_texture(driver, (0, 255, 0, 128), (8, 8)),
    )
    button = guienv.addButton(RECT)
    button.setDrawBorder(False)

    def look():
        picture = frame(device, guienv.drawAll)
        return bounds(drawn(picture)), tuple(picture[25, 50])

    button.setImage(red)
    assert look() == ((46, 21, 54, 29), (255, 0, 0))
    button.setPressed()
    assert look() == ((47, 22, 55, 30), (255, 0, 0))
    button.setPressedImage(green, (0, 0, 4, 2))
    assert look() == ((48, 24, 52, 26), (0, 255, 0))
    button.setScaleImage()
    button.setUseAlphaChannel()
    assert look()[0] == RECT
    assert np.allclose(look()[1], (10, 143, 30), atol=2)
    assert red.getReferenceCount() == green.getReferenceCount() == 2
    button.remove()
    assert red.getReferenceCount() == green.getReferenceCount() == 1
