"""Input in play: the road of events, and polling."""

import pytest

import irrpy as irr
from irrpy import game, gui
from tests.game.actors import STEP, add, hearing, twin
from tests.gui.inputs import DOWN, MOVE, UP

W = irr.KEY_KEY_W


@pytest.fixture
def played(desk, scene):
    node = add(desk.smgr)
    scene.begin()
    return twin(scene, node).getComponent(game.Script)


def test_the_road_is_gui_receiver_scripts_and_the_copy_s_camera(desk, scene):
    order = []
    probe, camera = desk.probe(), desk.camera()
    desk.gui.setFocus(probe)
    probe.react, desk.receiver.react = (lambda _: order.append("gui")), (lambda _: order.append("receiver"))
    add(desk.smgr, OnEvent=lambda *_: order.append("script"))
    scene.begin()
    twin(scene, camera.node).OnEvent = lambda _: order.append("camera")
    desk.key(W, "down")
    assert (order, camera.inputs) == (["gui", "receiver", "script", "camera"], [])
    scene.stop()
    desk.key(irr.KEY_KEY_A, "down")
    assert camera.inputs == [(irr.KEY_KEY_A, "down")]


def test_a_script_absorbs_an_event(desk, scene):
    first, second = [], []
    add(desk.smgr, OnEvent=hearing(first, absorbs=True))
    add(desk.smgr, OnEvent=hearing(second))
    scene.begin()
    assert desk.key(W, "down")
    assert (first, second) == ([(W, True)], [])


def test_scripts_hear_of_buttons(desk, scene):
    kinds = []
    desk.gui.addButton((0, 0, 50, 50))
    add(desk.smgr, OnEvent=lambda _, event: kinds.append(event.GUIEvent.EventType))
    scene.begin()
    desk.click(10, 10)
    assert kinds.count(gui.EGET_BUTTON_CLICKED) == 1


@pytest.mark.parametrize("between", ["pause", "stop", "clear", "focus"])
def test_a_script_that_got_a_press_gets_exactly_one_release(desk, scene, between):
    log = []
    add(desk.smgr, OnEvent=hearing(log))
    scene.begin()
    desk.key(W, "down")
    desk.lose_focus() if between == "focus" else getattr(scene, between)()
    desk.key(W, "repeat")
    desk.key(W, "up")
    assert log == [(W, True), (W, False)]


def test_the_key_that_begins_play_reaches_no_script(desk, scene):
    log = []
    add(desk.smgr, OnEvent=hearing(log))
    desk.receiver.react = lambda event: scene.begin()
    for action in ("down", "repeat", "up"):
        desk.key(W, action)
    assert (scene.isPlaying(), log) == (True, [])


def test_the_copy_s_fps_camera_follows_update_and_holds_the_pointer_unless_paused(desk, scene):
    camera, button = desk.smgr.addCameraSceneNodeFPS(moveSpeed=0.1), desk.gui.addButton((0, 0, 50, 50))
    scene.begin()
    desk.key(irr.KEY_UP, "down")
    scene.update(0.1)
    assert (pytest.approx(10), 0) == (twin(scene, camera).getPosition().Z, camera.getPosition().Z)
    for change, hovered in ((scene.resume, None), (scene.pause, button), (scene.resume, None)):
        change()
        desk.device.run()
        desk.mouse(MOVE, 10, 10)
        assert desk.gui.getHovered() is hovered


def test_the_last_scene_to_begin_hears_first_and_one_can_be_deaf(desk):
    order, scenes = [], [game.Scene(desk.smgr.createNewSceneManager()) for _ in range(3)]
    for index, scene in enumerate(scenes):
        add(scene.getSceneManager(), OnEvent=lambda self, _, at=index: order.append((at, self.isKeyDown(W))))
        scene.begin()
    scenes[1].setInputEnabled(False)
    desk.key(W, "down")
    assert order == [(2, True), (0, True)]
    (deaf,) = scenes[1].getSceneManager().getRootSceneNode().getChildren()
    assert not deaf.getComponent(game.Script).isKeyDown(W)


def test_a_key_held_before_the_scene_was_made_is_down_and_was_not_pressed(desk):
    desk.key(W, "down")
    node, scene = add(desk.smgr), game.Scene(desk.smgr)
    scene.begin()
    scene.update(STEP)
    played = twin(scene, node).getComponent(game.Script)
    assert (played.isKeyDown(W), played.wasKeyPressed(W)) == (True, False)
    assert not node.getComponent(game.Script).isKeyDown(W)


def test_a_key_that_the_gui_absorbed_is_not_down(desk, played):
    desk.gui.setFocus(desk.probe())
    desk.key(W, "down")
    desk.gui.setFocus(None)
    desk.key(W, "repeat")
    assert not played.isKeyDown(W)


def test_no_key_sticks_after_focus_loss_or_pause(desk, scene, played):
    desk.key(W, "down")
    desk.lose_focus()
    assert not played.isKeyDown(W)
    desk.key(W, "down")
    assert played.isKeyDown(W)
    scene.pause()
    desk.key(W, "up")
    desk.key(irr.KEY_SPACE, "down")
    scene.resume()
    scene.update(STEP)
    assert (played.isKeyDown(W), played.wasKeyPressed(irr.KEY_SPACE)) == (False, False)


@pytest.mark.parametrize("seconds", [STEP / 3, STEP * 3])
def test_a_tap_is_seen_once_by_frames_and_once_by_steps(desk, scene, seconds):
    frames, steps = [], []
    add(
        desk.smgr,
        OnUpdate=lambda self, _: frames.append(self.wasKeyPressed(W)),
        OnFixedUpdate=lambda self, _: steps.append(self.wasKeyPressed(W)),
    )
    scene.begin()
    scene.update(seconds)
    desk.key(W, "down")
    desk.key(W, "up")
    for _ in range(6):
        scene.update(seconds)
    assert (sum(frames), sum(steps)) == (1, 1)


def test_the_mouse_can_be_polled(desk, scene, played):
    desk.mouse(DOWN, 30, 40)
    assert (played.isMouseButtonDown(), played.isMouseButtonDown(irr.EMBSM_RIGHT)) == (True, False)
    desk.mouse(UP, 31, 41)
    scene.update(STEP)
    assert (played.isMouseButtonDown(), played.wasMouseButtonPressed()) == (False, True)
    assert tuple(played.getMousePosition()) == (31, 41)


def test_polling_checks_its_arguments(played):
    with pytest.raises(TypeError, match="key"):
        played.isKeyDown("w")
    with pytest.raises(ValueError, match="EMBSM_LEFT"):
        played.isMouseButtonDown(irr.EMBSM_EXTRA1)


@pytest.mark.parametrize("name", ["SHIFT", "CONTROL", "MENU"])
@pytest.mark.parametrize(("side", "other"), ["LR", "RL"])
def test_a_modifier_is_polled_on_either_side(desk, scene, played, name, side, other):
    either, key, rival = (getattr(irr, f"KEY_{each}{name}") for each in ("", side, other))
    desk.key(key, "down")
    scene.update(STEP)
    assert (played.isKeyDown(either), played.wasKeyPressed(either)) == (True, True)
    assert not played.isKeyDown(rival)
    desk.key(key, "up")
    assert not played.isKeyDown(either)
