"""A scene equals itself after it is saved and loaded."""

import math

import numpy as np
import pytest
import yaml

import irrpy as irr
from irrpy import core, game, io, physics, scene, video
from tests.pictures import drawn, frame
from tests.scenes import NAMES, Beacon, Luggage, RandomScene, describe, nodes_of


@pytest.mark.parametrize("seed", range(12))
def test_any_scene_equals_itself(smgr, reload, new_scene, seed):
    RandomScene(smgr, seed)
    later = new_scene()
    later.getClock().step(12_345)
    assert describe(reload(smgr, later)) == describe(smgr)


@pytest.mark.parametrize("seed", range(20, 24))
def test_any_scene_looks_and_moves_the_same(make_device, reload, seed):
    first, second = make_device(), make_device()
    RandomScene(first.getSceneManager(), seed)
    reload(first.getSceneManager(), second.getSceneManager())
    for time in (0, 400):
        picture = frame(first, time=time)
        assert drawn(picture).mean() > 0.02
        assert (frame(second, time=time) != picture).any(axis=2).mean() < 0.002


@pytest.mark.parametrize("seed", [30, 31])
def test_a_file_survives_another_yaml_tool(smgr, path, new_scene, seed):
    RandomScene(smgr, seed, 15)
    smgr.saveScene(path)
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_bytes()), sort_keys=False))
    other = new_scene()
    other.loadScene(path)
    assert describe(other) == describe(smgr)


def test_libyaml_is_not_needed(smgr, reload, monkeypatch):
    monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    RandomScene(smgr, 40, 10)
    assert describe(reload(smgr)) == describe(smgr)


def test_a_file_is_short_and_readable(smgr, path):
    parent = smgr.addEmptySceneNode()
    cube = smgr.addCubeSceneNode(2, parent, position=np.float32([1, 0.5, 3]))
    cube.getMaterial(0).DiffuseColor = video.SColor(255, 255, 128, 0)
    cube.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    cube.setName("no")
    assert smgr.saveScene(path, parent) is True
    first, second = (node.getUUID().to_bytes(8).hex("-", 2) for node in (parent, cube))
    assert path.read_text().splitlines()[2:] == [
        "nodes:",
        f"  - uuid: {first}",
        "    class: empty",
        f"  - uuid: {second}",
        "    class: cube",
        f"    parent: {first}",
        '    name: "no"',
        "    position: [1.0, 0.5, 3.0]",
        '    materials: [{MaterialType: EMT_TRANSPARENT_ADD_COLOR, DiffuseColor: "#ff8000"}]',
        "    size: 2.0",
    ]


def test_numbers_from_numpy_are_plain_and_edits_mean_what_they_say(smgr, path, new_scene):
    node = smgr.addEmptySceneNode()
    node.setPosition(core.vector3df(np.float64(7), np.float32(2), np.int32(3)))
    node.addComponent(Luggage()).room.MinEdge.X = np.float32(-4)
    node.setName("no")
    smgr.saveScene(path)
    assert yaml.safe_load(path.read_text())["nodes"][0]["components"][0]["room"][0][0] == -4
    path.write_text(path.read_text().replace("[7.0,", "[1e-3,").replace('"no"', "no"))
    (loaded,) = new_scene().loadScene(path)
    assert (tuple(loaded.getPosition()), loaded.getName()) == ((0.001, 2, 3), "no")


def test_floats_are_exact_even_if_not_finite(smgr, reload):
    smgr.addEmptySceneNode().setPosition((-0.0, math.inf, math.nan))
    smgr.addEmptySceneNode().setScale((5e-324, -math.inf, 0.1 + 0.2))
    smgr.addCameraSceneNodeFPS().setPosition((math.nan, 0, 0))
    smgr.getRootSceneNode().setPosition((0, math.inf, 0))
    other = reload(smgr)
    assert repr(nodes_of(other)[1].getPosition()) == "vector3df(-0.0, inf, nan)"
    assert describe(other) == describe(smgr)


def test_text_stays_text(smgr, reload):
    texts = [
        *NAMES,
        "\0\x7f\x85\u2028\ufeff\uffff",
        "- a",
        "a #b",
        "~",
        "*x",
        "a,b",
        "x " * 900,
        "é" * 700,
        "-",
    ]
    for text in texts:
        node = smgr.addEmptySceneNode()
        node.setName(text)
        node.addComponent(Luggage(notes={text: [text]}))
    assert describe(reload(smgr)) == describe(smgr)


VALUES = [
    core.vector2di(1, -2),
    core.vector3di(1, 2, 3),
    core.dimension2du(3, 4),
    core.dimension2df(0.5, 4),
    core.recti(1, 2, 3, 4),
    core.rectf(1, 2, 3, 4.5),
    core.quaternion(0.1, 0.2, 0.3, 0.4),
    core.plane3df((1, 2, 3), (0.6, 0.8, 0)),
    core.line3df(1, 2, 3, 4, 5, 6),
    core.line2df(1, 2, 3, 4),
    core.triangle3df((1, 2, 3), (4, 5, 6), (7, 8, 0)),
    (1.5, "no", True),
]


def test_every_value_type(smgr, reload):
    attributes = {f"a{at}": io.Attribute(value) for at, value in enumerate(VALUES)}
    nested = io.Attribute({"a": ((1, 2),)}, dict[str, tuple[tuple[int, int], ...] | None])
    cls = io.registerClass(type("Values", (scene.Component,), {**attributes, "nested": nested}))
    smgr.addEmptySceneNode().addComponent(cls(nested={"b": None, "c": [(3, 4), (5, 6)], "d": []}))
    assert describe(reload(smgr)) == describe(smgr)


def test_depth_has_no_limit(smgr, reload):
    node = None
    for _ in range(1500):
        node = smgr.addEmptySceneNode(node)
    assert nodes_of(reload(smgr))[-1].getUUID() == node.getUUID()


def test_what_a_constructor_adds_is_not_added_twice(smgr, reload):
    beacon = smgr.addSceneNode("Beacon")
    beacon.lamp.setName("lamp")
    beacon.lamp.getAttributes()["size"].set(beacon.lamp, 10)
    beacon.luggage.count = 3
    beacon.setPosition((0, 0, 0))
    other = reload(smgr)
    loaded = other.getSceneNodeFromUUID(beacon.getUUID())
    assert isinstance(loaded, Beacon)
    assert (loaded.getChildren(), loaded.getComponents()) == ([loaded.lamp], [loaded.luggage])
    assert describe(other) == describe(smgr)


def test_loading_again_replaces_uuids_and_the_references_to_them(smgr, path):
    first, second = smgr.addEmptySceneNode(), smgr.addEmptySceneNode()
    luggage = first.addComponent(Luggage(parent=second, twin=second.addComponent(Luggage())))
    smgr.saveScene(path)
    new_first, new_second = smgr.loadScene(path)
    assert len({node.getUUID() for node in nodes_of(smgr)}) == 5
    assert new_first.getComponent(Luggage).parent is new_second
    assert new_first.getComponent(Luggage).twin is new_second.getComponent(Luggage)
    assert luggage.parent is second


def test_a_subtree_loads_under_a_node_and_finds_what_it_named_outside(smgr, path, new_scene):
    top, outside, freed = smgr.addEmptySceneNode(), smgr.addCubeSceneNode(), smgr.addEmptySceneNode()
    smgr.addCubeSceneNode(parent=top).setTriangleSelector(smgr.createTriangleSelectorFromBoundingBox(outside))
    top.addComponent(Luggage(parent=outside, twin=Luggage(), route=[(freed, (0, 0))]))
    freed.remove()
    smgr.saveScene(path, top)
    (here,) = smgr.loadScene(path, outside)
    assert here.getParent() is here.getComponent(Luggage).parent is outside
    assert here.getChildren()[0].getTriangleSelector().getTriangleCount() == 12
    (there,) = new_scene().loadScene(path)
    luggage = there.getComponent(Luggage)
    assert (luggage.parent, luggage.twin, luggage.route[0][0]) == (None, None, None)
    assert there.getChildren()[0].getTriangleSelector().getTriangleCount() == 0


def test_the_settings_of_a_scene_apply_only_at_the_root(smgr, path, new_scene):
    smgr.getRootSceneNode().addComponent(physics.Settings2D(gravity=(1, 2)))
    smgr.getRootSceneNode().setName("world")
    smgr.setAmbientLight((1, 0.5, 0))
    smgr.addCameraSceneNode()
    smgr.saveScene(path)
    other = new_scene()
    root = other.getRootSceneNode()
    old = root.addComponent(physics.Settings2D())
    other.loadScene(path, other.addEmptySceneNode())
    assert (root.getComponents(), root.getName(), other.getActiveCamera()) == ([old], "", None)
    (camera,) = other.loadScene(path)
    assert [tuple(each.gravity) for each in root.getComponents()] == [(1, 2)]
    assert (root.getName(), other.getActiveCamera(), other.getAmbientLight().g) == ("world", camera, 0.5)


def test_loading_into_a_scene_in_play(smgr, path):
    @io.registerClass
    class Greeter(game.Script):
        friend = io.Attribute(None, scene.ISceneNode)

        def OnAwake(self):
            self.met = self.friend.getParent()

    first = smgr.addEmptySceneNode()
    first.addComponent(Greeter(friend=smgr.addEmptySceneNode()))
    first.addComponent(physics.RigidBody2D())
    first.addComponent(physics.CircleCollider2D())
    smgr.saveScene(path)
    smgr.clear()
    with game.Scene(smgr) as played:
        played.begin()
        loaded = played.getSceneManager().loadScene(path)[0]
        played.update(0.5)
        assert loaded.getComponent(Greeter).met is played.getSceneManager().getRootSceneNode()
        assert loaded.getPosition().Y < -1
    assert len(nodes_of(smgr)) == 1


def test_open_files(smgr):
    files, memory = smgr.getFileSystem(), bytearray(500)
    smgr.addCubeSceneNode().setName("box")
    with files.createMemoryWriteFile(memory, "a.yaml") as file:
        smgr.saveScene(file)
        size = file.getPos()
    with files.createMemoryReadFile(memory, size, "a.yaml") as file:
        assert smgr.loadScene(file)[0].getName() == "box"
    with pytest.raises(irr.SaveError, match="no room"):
        smgr.saveScene(files.createMemoryWriteFile(bytearray(9), "a.yaml"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda node: node.setName("\ud800"), "not valid Unicode"),
        (lambda node: node.addComponent(Luggage()).route.append(5), "the route of a Luggage"),
        (lambda node: setattr(node.addComponent(Luggage()).glow, "r", math.nan), "the glow of a Luggage"),
    ],
)
def test_what_would_not_load_is_not_saved(smgr, path, spoil, cause):
    path.write_text("old")
    spoil(smgr.addEmptySceneNode())
    with pytest.raises(irr.SaveError, match=cause):
        smgr.saveScene(path)
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


def test_bad_arguments(smgr, path, new_scene):
    with pytest.raises(irr.SaveError, match="no folder"):
        smgr.saveScene(path / "a.yaml")
    with pytest.raises(irr.LoadError, match="cannot find"):
        smgr.loadScene(path)
    with pytest.raises(ValueError, match="another scene"):
        smgr.saveScene(path, new_scene().addEmptySceneNode())
    with pytest.raises(TypeError, match="filename"):
        smgr.loadScene(3)
