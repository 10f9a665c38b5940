"""The hooks of scripts: when they run, in what order, and what they may do."""

import gc
import sys

import pytest

from irrpy import game, physics
from tests.game.actors import STEP, add, make_collide, noting, script, twin


def names(log, hook):
    return "".join(name for each, name in log if each == hook)


def test_hooks_run_only_in_play_in_the_order_of_the_graph(desk, scene):
    log = []
    a, _ = add(desk.smgr, "a", **noting(log)), add(desk.smgr, "c", **noting(log))
    add(desk.smgr, "b", a, **noting(log)).setVisible(False)
    scene.update(STEP)
    assert (log, a.getComponent(game.Script).getScene()) == ([], None)
    scene.begin()
    scene.update(STEP)
    scene.stop()
    assert log == [(hook, name) for hook in ("OnAwake", "OnUpdate", "OnDestroy") for name in "abc"]


def test_a_script_needs_no_super_init_and_its_fields_are_copied(desk, scene):
    class Counter(game.Script):
        def __init__(self, friend, owner):
            self.counts, self.friend, self.owner = [], friend, owner

        def OnUpdate(self, seconds):
            self.counts.append(seconds)

    node, friend = desk.smgr.addEmptySceneNode(), desk.smgr.addEmptySceneNode()
    edited = node.addComponent(Counter(friend, scene))
    scene.begin()
    scene.update(0.25)
    played = twin(scene, node).getComponent(Counter)
    assert (edited.counts, played.counts, played.friend) == ([], [0.25], twin(scene, friend))
    assert played.owner is played.getScene() is scene
    assert played.getSceneManager() is scene.getSceneManager()


def test_bodies_exist_before_the_first_awake_and_so_in_a_clone(desk, scene):
    masses = []

    def weigh(self):
        masses.append(self.getSceneNode().getChildren()[0].getComponent(physics.RigidBody2D).getMass())

    node = add(desk.smgr, OnAwake=weigh)
    desk.smgr.addEmptySceneNode(node).addComponent(physics.RigidBody2D(mass=3))
    scene.begin()
    twin(scene, node).clone()
    assert masses == [3, 3]


def test_no_sibling_misses_a_frame_or_runs_twice_as_scripts_come_and_go(desk, scene):
    log = []

    def meddle(self, seconds):
        find = self.getSceneManager().getSceneNodeFromName
        find("a").remove()
        find("d").remove()
        find("e").setParent(find("c"))
        find("c").getChildren()[0].clone().setName("f")
        self.getSceneNode().remove()

    for name in "abcde":
        add(desk.smgr, name, **noting(log) | ({"OnUpdate": meddle} if name == "b" else {}))
    scene.begin()
    scene.update(STEP)
    assert (names(log, "OnUpdate"), names(log, "OnDestroy")) == ("ace", "adb")
    log.clear()
    scene.update(STEP)
    assert names(log, "OnUpdate") == "cef"


def test_a_script_that_is_removed_before_its_turn_never_wakes(desk, scene):
    log = []
    add(desk.smgr, OnAwake=lambda self: self.getSceneManager().getSceneNodeFromName("b").remove())
    add(desk.smgr, "b", **noting(log))
    add(desk.smgr, OnDestroy=lambda self: add(self.getSceneManager(), "late", **noting(log)))
    scene.begin()
    scene.stop()
    assert log == []


def test_a_script_added_in_play_wakes_at_once_and_dies_as_it_is_removed(desk, scene):
    log = []
    scene.begin()
    added = scene.getSceneManager().getRootSceneNode().addComponent(script(**noting(log)))
    assert len(log) == 1
    added.remove()
    scene.update(STEP)
    scene.stop()
    assert [hook for hook, _ in log] == ["OnAwake", "OnDestroy"]


def test_the_first_error_is_raised_after_the_whole_frame_and_the_rest_are_logged(desk, scene, caplog):
    log = []
    add(desk.smgr, OnUpdate=lambda *_: 1 / 0)
    add(desk.smgr, OnUpdate=lambda *_: [][0])
    add(desk.smgr, "c", **noting(log, "OnUpdate", "OnFixedUpdate"))
    scene.begin()
    with pytest.raises(ZeroDivisionError):
        scene.update(STEP)
    assert log == [("OnUpdate", "c"), ("OnFixedUpdate", "c")]
    assert "IndexError" in caplog.text


def test_the_copy_is_usable_until_the_hook_that_stopped_it_returns(desk, scene):
    seen = []

    def stop(self, seconds):
        self.getScene().stop()
        seen.append((self.getSceneNode().getName(), scene.isPlaying()))

    add(desk.smgr, "a", OnUpdate=stop)
    add(desk.smgr, "b", OnUpdate=stop)
    scene.begin()
    scene.update(STEP)
    assert seen == [("a", False)]


def test_contacts_reach_both_sides_and_both_the_collider_s_node_and_its_body_s(desk, scene):
    log = []

    def note(kind):
        return lambda self, contact: log.append(
            (kind, self.getSceneNode().getName(), contact.other.getName(), round(contact.normal.Y))
        )

    hooks = {"OnContactBegin": note("begin"), "OnContactEnd": note("end")}
    body = add(desk.smgr, "body", **hooks)
    make_collide(desk.smgr, body).addComponent(script(**hooks))
    body.removeComponent(physics.BoxCollider2D)
    add(desk.smgr, "foot", body, **hooks).addComponent(physics.BoxCollider2D())
    scene.begin()
    scene.update(0.5)
    twin(scene, body).getComponent(physics.RigidBody2D).velocity = (0, 8)
    scene.update(0.2)
    sides = [("body", "floor", -1), ("floor", "body", 1), ("foot", "floor", -1)]
    assert sorted(log) == [(kind, *side) for kind in ("begin", "end") for side in sides]


def test_hooks_that_are_not_overridden_cost_no_calls(desk, scene):
    def calls_in_a_frame():
        calls = []
        scene.begin()
        scene.update(STEP)  # The first frame does more.
        gc.collect()  # Else finalizers might be counted.
        sys.setprofile(lambda *event: calls.append(event))
        scene.update(STEP)
        sys.setprofile(None)
        scene.stop()
        return len(calls)

    add(desk.smgr, OnAwake=lambda self: None)
    few = calls_in_a_frame()
    for _ in range(50):
        add(desk.smgr, OnAwake=lambda self: None)
    assert calls_in_a_frame() <= few


def test_a_hook_that_yields_is_pointed_out(desk, scene, caplog):
    add(desk.smgr, OnAwake=lambda self: (yield))
    scene.begin()
    assert caplog.messages == ["Actor.OnAwake has yield or async, so none of it runs"]


@pytest.mark.parametrize("name", ["onUpdate", "on_update"])
def test_a_misspelled_hook_is_pointed_out_once(desk, scene, name, caplog):
    add(desk.smgr, **{name: print, "OnUpdate": print, "_on_event": print})
    add(desk.smgr, **{name: print}).clone()
    scene.begin()
    assert caplog.messages == [f"Actor.{name} is no hook, so the engine never calls it: name it OnUpdate"]
