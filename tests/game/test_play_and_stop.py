"""Whatever happens in play, the edited scene is as it was afterwards."""

import contextlib
import random

from hypothesis import given, settings, strategies as st

import irrpy as irr
from irrpy import game, video
from tests.pictures import drawn, frame
from tests.scenes import Luggage, RandomScene, describe, nodes_of


def wreck(smgr, seed, update):
    """Add, change, move, clone and remove at random, with time passing."""
    maker, rng = RandomScene(smgr, seed, count=0), random.Random(seed)

    def some_node():
        return rng.choice(nodes_of(smgr)[1:] or [maker.add_node()])

    def reparent():
        with contextlib.suppress(ValueError):  # Under its own descendant.
            some_node().setParent(maker.node())

    def repaint():
        if (node := some_node()).getMaterialCount():
            node.getMaterial(0).set(maker.material())

    def edit_attributes():
        node = some_node()
        for owner in (node, *node.getAnimators(), *node.getComponents()):
            for name, attribute in owner.getAttributes().items():
                if attribute.type is bool:
                    attribute.set(owner, not attribute.get(owner))
                elif name in ("speed", "position", "friction", "diffuseColor"):
                    attribute.set(owner, attribute.default)

    def change_in_place():
        for luggage in (each for node in nodes_of(smgr) for each in node.getComponents(Luggage)):
            luggage.route.clear()
            luggage.tint.setRed(7)
            luggage.lining.Shininess += 1
            for note in luggage.notes.values():
                note.append("changed")

    changes = [
        *(maker.add_node, maker.change_node, reparent, repaint, edit_attributes, change_in_place),
        lambda: some_node().remove(),
        lambda: some_node().clone(),
        lambda: some_node().setPosition(maker.vector()),
        lambda: update(rng.uniform(0, 0.1)),
    ]
    for change in rng.choices(changes, k=40):
        change()


@settings(max_examples=15)
@given(st.integers(0, 2**16))
def test_any_scene_equals_itself_after_play_random_changes_and_stop(seed):
    with irr.createDevice(video.EDT_NULL) as device:
        smgr = device.getSceneManager()
        RandomScene(smgr, seed)
        scene, before = game.Scene(smgr), describe(smgr)
        counts = [node.getReferenceCount() for node in nodes_of(smgr)]
        assert describe(smgr.createNewSceneManager(True)) == before

        scene.begin()
        wreck(scene.getSceneManager(), seed + 1, scene.update)
        assert describe(scene.getSceneManager()) != before
        scene.stop()

        assert describe(scene.getSceneManager()) == before
        assert [node.getReferenceCount() for node in nodes_of(smgr)] == counts


def test_the_edited_scene_draws_the_same_after_play(device, smgr):
    RandomScene(smgr, 3)
    scene = game.Scene(smgr)
    frame(device, scene.drawAll)
    before = frame(device, scene.drawAll, time=100)
    scene.begin()
    wreck(scene.getSceneManager(), 4, scene.update)
    assert (frame(device, scene.drawAll) != before).any()
    scene.stop()
    assert (frame(device, scene.drawAll, time=5000) == before).all()
    assert drawn(before).sum() > 500
