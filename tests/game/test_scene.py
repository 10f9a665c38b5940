"""The life cycle of a scene: play, pause, step, stop and close."""

import pytest

import irrpy as irr
from irrpy import game, physics, scene as scenes
from tests.game.actors import STEP, add, make_collide, noting, script, twin
from tests.pictures import bounds, drawn, frame


def spinning(smgr):
    """A node that turns by 100 degrees a second."""
    node, animator = smgr.addEmptySceneNode(), smgr.createRotationAnimator((0, 1, 0))
    node.addAnimator(animator)
    animator.drop()
    return node


def test_play_changes_a_copy_and_stop_frees_it(desk, scene):
    node = add(desk.smgr, OnUpdate=lambda self, seconds: self.getSceneNode().setPosition((seconds, 0, 0)))
    scene.update(1)
    scene.begin()
    scene.update(2)
    copy, played = scene.getSceneManager(), twin(scene, node)
    assert (scene.isPlaying(), scene.getEditedSceneManager()) == (True, desk.smgr)
    assert (played.getPosition().X, node.getPosition().X) == (2, 0)
    scene.stop()
    assert (scene.isPlaying(), scene.getSceneManager(), scene.getPhysics()) == (False, desk.smgr, None)
    assert copy.getReferenceCount() == played.getReferenceCount() == 0


def test_draw_all_shows_the_copy_in_play(device):
    smgr, scene = device.getSceneManager(), game.Scene(device.getSceneManager())
    smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
    cube = smgr.addCubeSceneNode()
    edited = frame(device, scene.drawAll)
    scene.begin()
    assert (frame(device, scene.drawAll) == edited).all()
    twin(scene, cube).setPosition((15, 0, 0))
    assert bounds(drawn(frame(device, scene.drawAll)))[0] > bounds(drawn(edited))[0] + 20
    scene.stop()
    assert (frame(device, scene.drawAll) == edited).all()


def test_animators_follow_update_and_pause_and_not_the_timer(desk, scene):
    node = spinning(desk.smgr)
    desk.device.getTimer().setTime(700)
    scene.drawAll()
    scene.begin()
    for _ in range(60):
        scene.update(STEP)
    assert scene.getSceneManager().getClock().getTime() == 1000
    scene.pause()
    scene.update(1)
    desk.device.getTimer().setTime(1500)
    scene.drawAll()
    assert (pytest.approx(100), 0) == (twin(scene, node).getRotation().Y, node.getRotation().Y)
    scene.resume()
    scene.update(0.5)
    assert pytest.approx(150) == twin(scene, node).getRotation().Y


def test_a_frame_is_scripts_then_physics_then_animators_once(desk, scene):
    log = []

    class Noting(scenes.ISceneNodeAnimator):
        def animateNode(self, node, timeMs):
            log.append(("animateNode", ""))

    add(desk.smgr, **noting(log, "OnUpdate", "OnFixedUpdate")).addAnimator(Noting())
    scene.begin()
    scene.drawAll()  # The first frame, of either kind, also animates the moment of begin().
    log.clear()
    scene.update(2 * STEP)
    scene.drawAll()
    assert [hook for hook, _ in log] == ["OnUpdate", "OnFixedUpdate", "OnFixedUpdate", "animateNode"]


def test_step_is_one_fixed_step_and_leaves_the_scene_paused(desk, scene):
    log = []
    add(
        desk.smgr,
        OnUpdate=lambda _, seconds: log.append(seconds),
        OnFixedUpdate=lambda *_: log.append("step"),
    )
    scene.begin()
    scene.update(0.007)
    log.clear()
    for _ in range(50):
        scene.step()
    assert log == [STEP, "step"] * 50
    assert scene.isPaused()


def test_calls_that_make_no_sense_in_a_state_are_harmless(desk, scene):
    log = []
    add(desk.smgr, **noting(log))
    for call in (scene.pause, scene.step, scene.resume, scene.stop):
        call()
    assert (scene.isPlaying(), scene.isPaused(), log) == (False, False, [])
    scene.begin()
    scene.pause()
    scene.begin()
    assert (scene.isPaused(), log) == (False, [("OnAwake", "")])


@pytest.mark.parametrize(
    ("seconds", "error"), [(-1, ValueError), (float("nan"), ValueError), ("1", TypeError)]
)
def test_bad_seconds_are_refused(scene, seconds, error):
    with pytest.raises(error, match="seconds"):
        scene.update(seconds)


def test_gravity_set_in_play_lasts_until_stop(desk, scene):
    node = desk.smgr.addEmptySceneNode()
    node.addComponent(physics.RigidBody2D())
    assert tuple(scene.getGravity()) == (0, -10)
    scene.setGravity((2, 0))
    scene.begin()
    scene.update(1)
    scene.setGravity((0, 3))
    scene.update(1)
    assert twin(scene, node).getComponent(physics.RigidBody2D).velocity == pytest.approx((2, 3))
    scene.stop()
    assert tuple(scene.getGravity()) == (2, 0)


def test_clear_empties_the_copy_in_play_and_the_edited_scene_outside_it(desk, scene):
    log, root = [], desk.smgr.getRootSceneNode()
    add(desk.smgr, "a", **noting(log, "OnDestroy"))
    root.addComponent(script(**noting(log, "OnDestroy")))
    scene.setGravity((0, 1))
    scene.begin()
    scene.clear()
    assert (len(log), scene.isPlaying(), len(root.getChildren())) == (2, True, 1)
    assert scene.getSceneManager().getRootSceneNode().getChildren() == []
    scene.stop()
    scene.clear()
    assert (len(log), root.getChildren(), root.getComponents(game.Script)) == (2, [], [])
    assert tuple(scene.getGravity()) == (0, 1)


def test_closing_gives_back_the_clock_and_the_reference(desk):
    with game.Scene(desk.smgr) as scene:
        scene.begin()
        desk.device.getTimer().setTime(500)
    desk.device.getTimer().setTime(600)
    assert (desk.smgr.getClock().getTime(), desk.smgr.getReferenceCount()) == (100, 1)
    assert (scene.isPlaying(), scene.isClosed()) == (False, True)
    scene.close()
    with pytest.raises(irr.DroppedError, match="close"):
        scene.begin()


def test_scenes_play_side_by_side(desk):
    managers = [desk.smgr.createNewSceneManager() for _ in range(3)]
    nodes, (one, two, three) = [spinning(each) for each in managers], map(game.Scene, managers)
    for each, scene in zip(managers, (one, two, three), strict=True):
        each.drop()
        scene.begin()
    one.update(0.1)
    two.close()
    three.update(0.3)
    assert pytest.approx([10, 30]) == [
        twin(one, nodes[0]).getRotation().Y,
        twin(three, nodes[2]).getRotation().Y,
    ]
    assert [each.getReferenceCount() for each in managers] == [1, 0, 1]


def test_dropping_the_device_in_play_destroys_scripts_and_frees_everything(desk, scene):
    log, driver = [], desk.device.getVideoDriver()
    make_collide(desk.smgr, add(desk.smgr, "a", **noting(log, "OnDestroy")))
    add(desk.smgr, OnDestroy=lambda self: 1 / 0)
    scene.begin()
    scene.update(0.5)
    with pytest.raises(ZeroDivisionError):
        desk.device.drop()
    assert (log, scene.isClosed()) == ([("OnDestroy", "a")], True)
    assert driver.getReferenceCount() == desk.smgr.getReferenceCount() == 0


def restart(scene, desk):
    scene.stop()
    scene.begin()


ACTS = {
    "stop": lambda scene, desk: scene.stop(),
    "pause": lambda scene, desk: scene.pause(),
    "clear": lambda scene, desk: scene.clear(),
    "restart": restart,
    "close": lambda scene, desk: scene.close(),
    "drop": lambda scene, desk: desk.device.drop(),
    "raise": lambda scene, desk: 1 / 0,
}
PLACES = ["OnAwake", "OnUpdate", "OnFixedUpdate", "OnEvent", "OnContactBegin", "OnContactEnd", "OnDestroy"]


@pytest.mark.parametrize("act", ACTS)
@pytest.mark.parametrize("place", [*PLACES, "animateNode", "render", "receiver"])
def test_anything_can_be_done_from_any_hook(desk, scene, place, act):
    done, woke, died, errors = [], [], [], []

    def once(*_):
        if not done and (scene.isPlaying() or place == "OnDestroy"):
            done.append(True)
            ACTS[act](scene, desk)

    def wake(self):
        woke.append(self)
        if place == "OnAwake":
            once()

    def die(self):
        died.append(self)
        self.getSceneNode().getPosition()
        if place == "OnDestroy":
            once()

    hooks = {place: once} | {"OnAwake": wake, "OnDestroy": die}
    nodes = [add(desk.smgr, **hooks) for _ in range(3)]
    floor = make_collide(desk.smgr, nodes[1])
    if place == "animateNode":
        nodes[0].addAnimator(type("Animator", (scenes.ISceneNodeAnimator,), {"animateNode": once})())
    elif place == "render":
        type("Node", (scenes.ISceneNode,), {"render": once})(nodes[0], desk.smgr).drop()
    elif place == "receiver":
        desk.receiver.react = once

    def remove(node):
        if scene.isPlaying() and (played := twin(scene, node)):
            played.remove()

    for call in (
        scene.begin,
        lambda: scene.update(0.5),
        scene.drawAll,
        lambda: desk.key(irr.KEY_KEY_A, "down"),
        lambda: remove(floor),
        lambda: scene.update(0.5),
        lambda: remove(nodes[0]),
        scene.drawAll,
        scene.close,
    ):
        try:
            if not scene.isClosed():
                call()
        except ZeroDivisionError as error:
            errors.append(error)
    assert (done, len(errors)) == ([True], act == "raise")
    assert sorted(map(id, died)) == sorted(set(map(id, woke))) == sorted(map(id, woke))
    assert all(each.getSceneNode() is None for each in woke)


def test_update_from_the_scene_s_own_hook_is_refused(desk, scene):
    add(desk.smgr, OnUpdate=lambda self, seconds: self.getScene().update(seconds))
    scene.begin()
    with pytest.raises(irr.IrrError, match="own frame"):
        scene.update(STEP)


def test_on_destroy_at_stop_reaches_the_copy_and_not_the_edited_scene(desk, scene):
    seen = []

    def explode(self):
        seen.append((scene.getSceneManager() is self.getSceneManager(), scene.getPhysics() is not None))
        scene.setGravity((1, 1))
        scene.clear()
        scene.getSceneManager().addCubeSceneNode()

    node = add(desk.smgr, OnDestroy=explode)
    scene.begin()
    scene.stop()
    assert seen == [(True, True)]
    assert list(scene.getSceneManager().getRootSceneNode().getChildren()) == [node]
    assert tuple(scene.getGravity()) == (0, -10)


def test_a_manager_s_clock_is_frozen_until_its_last_scene_closes(desk):
    first, second = game.Scene(desk.smgr), game.Scene(desk.smgr)
    first.close()
    assert desk.smgr.getClock().isFrozen()
    second.close()
    assert not desk.smgr.getClock().isFrozen()
