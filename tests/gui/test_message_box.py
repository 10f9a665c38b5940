"""The message box."""

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk

ANSWERS = YES, NO, OK, CANCEL = (
    gui.EGET_MESSAGEBOX_YES,
    gui.EGET_MESSAGEBOX_NO,
    gui.EGET_MESSAGEBOX_OK,
    gui.EGET_MESSAGEBOX_CANCEL,
)
QUESTION = gui.EMBF_YES | gui.EMBF_NO


@pytest.mark.parametrize(
    ("flags", "keys", "answer"),
    [
        (gui.EMBF_OK, [irr.KEY_KEY_Y, irr.KEY_RETURN], OK),
        (QUESTION, [irr.KEY_KEY_Y], YES),
        (QUESTION, [irr.KEY_KEY_N], NO),
        (QUESTION, [irr.KEY_RIGHT, irr.KEY_RETURN], NO),
        (QUESTION, [irr.KEY_TAB, irr.KEY_TAB, irr.KEY_SPACE], YES),
        (0, [irr.KEY_RETURN, irr.KEY_ESCAPE], CANCEL),
    ],
)
def test_keys_answer_it(desk, flags, keys, answer):
    desk.gui.addMessageBox("Title", "Text", flags=flags, id=7)
    for key in keys:
        desk.tap(key)
    assert (desk.news_of(*ANSWERS), desk.root.getChildren()) == ([(answer, 7)], [])


def test_its_buttons_have_the_skins_texts_and_report_only_the_answer(desk):
    desk.gui.getSkin().setDefaultText(gui.EGDT_MSG_BOX_NO, "Nein")
    box = desk.gui.addMessageBox("Title", "Text", False, 15, id=7)
    assert box.getAbsolutePosition().getWidth() <= 320
    desk.click_on(next(each for each in box.getChildren() if each.getText() == "Nein"))
    desk.click_on(desk.gui.addMessageBox("Title", id=8).getCloseButton())
    assert desk.news_of(*ANSWERS, gui.EGET_BUTTON_CLICKED) == [(NO, 7), (CANCEL, 8)]


def test_the_handler_may_move_the_focus_and_its_exception_closes_the_box(desk):
    button = desk.gui.addButton((0, 0, 30, 20))

    def react(event):
        if event.GUIEvent.EventType == OK:
            desk.gui.setFocus(button)
            raise KeyError

    desk.gui.addMessageBox("Title")
    desk.receiver.react = react
    with pytest.raises(KeyError):
        desk.tap(irr.KEY_RETURN)
    assert (desk.root.getChildren(), desk.gui.getFocus()) == ([button], button)


def test_long_text_stays_on_the_screen_and_scrolls_beside_the_image(make_device):
    desk = Desk(make_device(size=(320, 240)))
    driver = desk.device.getVideoDriver()
    image = driver.createImage(irr.video.ECF_A8R8G8B8, (16, 16))
    image.fill(0xFFFF0000)
    text = " ".join(map(str, range(900)))
    box = desk.gui.addMessageBox("Title", text, image=driver.addTexture("red", image))
    assert box.getAbsolutePosition() == box.getAbsoluteClippingRect()
    top = desk.picture()
    assert (top[..., :3] == (255, 0, 0)).all(axis=2).sum() == 256
    desk.tap(irr.KEY_NEXT)
    assert (desk.picture()[40:180, 60:280] != top[40:180, 60:280]).mean() > 0.1
