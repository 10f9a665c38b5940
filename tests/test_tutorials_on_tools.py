"""The tutorials on levels, input, meshes and settings, run off screen in this process."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import gui, video
from tests import tutorials
from tests.test_samples import area, colours, orange
from tests.tutorials import key

play = tutorials.play


def mouse(kind, x, y):
    event = irr.SEvent(irr.EET_MOUSE_INPUT_EVENT)
    event.MouseInput.Event, event.MouseInput.X, event.MouseInput.Y = kind, x, y
    event.MouseInput.ButtonStates = irr.EMBSM_LEFT if kind == irr.EMIE_LMOUSE_PRESSED_DOWN else 0
    return event


def click(x, y):
    kinds = irr.EMIE_MOUSE_MOVED, irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_LMOUSE_LEFT_UP
    return [mouse(kind, x, y) for kind in kinds]


def click_on(find):
    """A step that clicks the element which `find` picks from the sample's globals."""

    def step(sample):
        for event in click(*find(sample).getAbsolutePosition().getCenter()):
            sample["device"].postEventFromUser(event)

    return step


def change(before, after):
    return abs(after - before).mean()


def is_the_pool(pixels):
    red, green, blue = pixels.mean(axis=(0, 1))
    return min(green, blue) > 1.5 * red > 30


def test_scripted_surfaces_move_and_have_names(play):
    first, later, named, _ = play("16_quake3_shaders", 700, key(irr.KEY_KEY_N), key(irr.KEY_F9))
    pool, paving = np.s_[370:410, 380:520], np.s_[440:490, 10:110]
    assert is_the_pool(first[pool])
    assert change(first[pool], later[pool]) > 1
    assert change(first[paving], later[paving]) == 0 < first[paving].std()
    assert area(later, (130, 255, 200)) < 5 < area(named, (130, 255, 200))
    assert change(named, np.asarray(Image.open("level.jpg"))) < 8


def test_the_robot_follows_the_pointer_and_then_a_stick(play):
    def column(picture):
        return np.nonzero(orange(picture))[1].mean()

    stick = irr.SEvent(irr.EET_JOYSTICK_INPUT_EVENT)
    stick.JoystickEvent.Axis[irr.SEvent.SJoystickEvent.AXIS_X] = -32767
    pictures = play("19_mouse_and_joystick", click(700, 270)[:2], 100, 200, stick, 300, 400)
    gold = np.nonzero((pictures[1] == (255, 200, 40)).all(axis=2))
    assert abs(gold[1].mean() - 700) < 20
    assert column(pictures[3]) > column(pictures[1]) + 25
    assert column(pictures[6]) < column(pictures[4]) - 25


def test_the_explorer_restyles_its_level_and_walks_in_it(play):
    wireframe, places = click_on(lambda sample: sample["explorer"].wireframe), []
    first, wires, _, _, walked, _ = play(
        "21_quake3_explorer",
        wireframe,
        wireframe,
        [*key(irr.KEY_ESCAPE), key(irr.KEY_KEY_W)[0]],
        400,
        lambda sample: places.append(sample["explorer"].camera.getAnimators()[1].isFalling()),
    )
    view, panel = np.s_[:, 250:], np.s_[100:130, 30:200]
    assert is_the_pool(first[420:460, 430:580])
    assert area(first[view], (20, 22, 30)) < 1000 < 100_000 < area(wires[view], (20, 22, 30))
    assert colours(first[panel]) < 3 < 50 < colours(walked[panel])
    assert change(first[view], walked[view]) > 15
    assert places == [False]


def test_the_explorer_explains_a_bad_archive(play):
    texts = []

    def read(sample):
        waiting = [sample["guienv"].getRootGUIElement()]
        while waiting:
            texts.append(waiting[-1].getText())
            waiting += waiting.pop().getChildren()

    Path("some.pk3").write_text("cut short")
    play("21_quake3_explorer", read, arguments=["some.pk3"])
    assert "That is no archive" in texts


def test_the_material_viewer_changes_the_type_and_a_colour(play):
    def choose_blue(sample):
        dialog = sample["guienv"].getRootGUIElement().getElementFromId(3, True)
        dialog.setColor(video.SColor(255, 0, 0, 255))

    bumpy, _, solid, _, _, blue = play(
        "22_material_viewer",
        click_on(lambda sample: sample["editor"].kind),
        key(irr.KEY_HOME) + key(irr.KEY_RETURN),
        click_on(lambda sample: list(sample["editor"].buttons)[-1]),
        choose_blue,
        key(irr.KEY_RETURN),
    )
    ball = np.s_[190:310, 490:540]  # Its shaded side, where light can still be added.
    assert bumpy[ball].std() > 15
    assert change(bumpy[ball], solid[ball]) > 5
    assert blue[ball][..., 2].mean() > solid[ball][..., 2].mean() + 15
    assert change(blue[ball][..., :2], solid[ball][..., :2]) < 1


def test_the_mesh_follows_its_formula_and_the_clock(play):
    first, later, other, wires = play("23_mesh_handling", 800, key(irr.KEY_KEY_2), key(irr.KEY_KEY_W))
    red, _, blue = first.T
    assert min((red > 2 * blue + 20).sum(), (blue > 3 * red + 20).sum()) > 1000
    assert min(change(first, later), change(later, other)) > 5
    assert wires.mean() < other.mean() - 1


def test_the_cursor_sample_stamps_clicks_and_sets_a_shape(play):
    icons = []

    def note(sample):
        icons.append(sample["cursor"].getActiveIcon())

    first, _, stamped, *_ = play("24_cursor_control", note, click(400, 100), click(60, 163), note)
    around, events = np.s_[88:112, 388:412], np.s_[355:395, 15:200]
    assert area(first[around], (255, 190, 40)) == 0 < 60 < area(stamped[around], (255, 190, 40))
    assert colours(first[events]) == 1 < colours(stamped[events])
    assert icons == [gui.ECI_COUNT, gui.ECI_HAND]


def test_settings_are_read_changed_and_saved(play):
    settings = {"Size": "640x400", "Texture": "nonsense", "Detail": "16"}
    lines = "".join(f'<setting name="{name}" value="{value}"/>' for name, value in settings.items())
    Path("settings.xml").write_text(f"<settings>{lines}</settings>")
    planet, stones, _ = play(
        "25_xml_settings", click(120, 58) + key(irr.KEY_DOWN) + key(irr.KEY_RETURN), click(40, 114)
    )
    assert planet.shape == (400, 640, 3)
    sea, stone = (picture[150:250, 320:400].mean(axis=(0, 1)) for picture in (planet, stones))
    assert sea[2] > 2 * sea[0]
    assert stone[0] > stone[2] > 40
    saved = {each.get("name"): each.get("value") for each in ElementTree.parse("settings.xml").getroot()}
    assert saved == settings | {"Texture": "stones.jpg"}


def test_broken_settings_are_explained(play):
    Path("settings.xml").write_text("<settings>")
    with pytest.raises(SystemExit, match=r"cannot read settings\.xml"):
        play("25_xml_settings")


def test_the_glare_goes_while_a_pillar_hides_the_lamp(play):
    def glare(picture):
        return (picture[60:300, :, 0] > 120).sum()

    _, seen, _, hidden, _, bared = play("26_occlusion_query", [], 1620, [], key(irr.KEY_SPACE)[0], [])
    assert min(glare(seen), glare(bared)) > glare(hidden) + 8000
    assert area(hidden[60:], (255, 255, 255)) == 0
