"""Declared attributes, components and the registry."""

import dataclasses
import enum
import math

import numpy as np
import pytest

from irrpy import core, io, scene, video
from tests.pictures import drawn, frame, solid_texture
from tests.scene.props import glowing_cube


class Mood(enum.Enum):
    CALM, CROSS = 1, 2


def not_empty(text):
    if not text:
        raise ValueError("a title cannot be empty")


class Stats(scene.Component):
    speed = io.Attribute(1.5, minimum=0, maximum=10, doc="Metres a second.")
    lives = io.Attribute(3)
    title = io.Attribute("nobody", check=not_empty)
    mood = io.Attribute(Mood.CALM)
    heading = io.Attribute(core.vector3df(0, 0, 1))
    tint = io.Attribute(video.SColor(255, 1, 2, 3))
    size = io.Attribute((1, 2), minimum=0)
    limit = io.Attribute(None, float | None)
    friend = io.Attribute(None, scene.ISceneNode)
    route = io.Attribute([], list[core.vector2df])
    scores = io.Attribute({}, dict[str, int])


class MoreStats(Stats):
    lives = io.Attribute(9)
    luck = io.Attribute(0.5)


def test_values_are_converted_to_the_declared_type():
    stats = Stats(speed=np.float32(2), heading=(1, 2, 3), size=np.array([3, 4]), route=[(1, 2)], mood=2)
    assert (type(stats.speed), stats.size, stats.mood) == (float, (3.0, 4.0), Mood.CROSS)
    assert (stats.heading.Z, stats.route[0].Y) == (3, 2)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("speed", "fast", TypeError),
        ("speed", math.nan, ValueError),
        ("speed", -1, ValueError),
        ("speed", 11, ValueError),
        ("lives", 2.5, TypeError),
        ("title", 7, TypeError),
        ("title", "", ValueError),
        ("mood", 5, ValueError),
        ("heading", (1, 2), ValueError),
        ("heading", (1, math.inf, 2), ValueError),
        ("size", (1, -2), ValueError),
        ("size", (1, 2, 3), ValueError),
        ("friend", "bob", TypeError),
        ("route", "north", TypeError),
        ("scores", {1: 2}, TypeError),
    ],
)
def test_a_bad_value_is_refused_by_name_and_changes_nothing(name, value, error):
    stats = Stats()
    with pytest.raises(error, match=name):
        setattr(stats, name, value)
    assert getattr(stats, name) == getattr(Stats, name).default


def test_instances_share_no_default_and_no_assigned_value():
    first, second, heading = Stats(), Stats(), core.vector3df(5, 5, 5)
    first.route.append(core.vector2df())
    first.heading.X, second.heading = 9, heading
    heading.X = 0
    assert (second.route, second.heading.X, first.heading.X, Stats().heading.X) == ([], 5, 9, 0)


def test_a_reference_to_a_freed_node_reads_as_none(smgr):
    stats = Stats(friend=smgr.addEmptySceneNode())
    stats.friend.remove()
    assert stats.friend is None


def test_a_subclass_extends_and_overrides_in_place():
    assert list(MoreStats.getAttributes()) == [*Stats.getAttributes(), "luck"]
    assert (MoreStats().lives, Stats().lives, Stats.speed.doc) == (9, 3, "Metres a second.")
    assert repr(MoreStats(luck=1)) == "MoreStats(luck=1.0)"
    with pytest.raises(TypeError, match=r"no attribute 'sped'.*speed"):
        Stats(sped=1)


@pytest.mark.parametrize("arguments", [(None,), ([],), (object(),), ({}, dict[int, int]), (1, int | str)])
def test_a_declaration_that_could_not_be_saved_is_refused(arguments):
    with pytest.raises(TypeError, match="type"):
        io.Attribute(*arguments)


def test_a_class_hears_of_changes_and_may_keep_a_value_itself():
    class Gauge(scene.Component):
        heard, percent = (), 0
        level = io.Attribute(
            0.0, get=lambda g: g.percent / 100, set=lambda g, x: setattr(g, "percent", x * 100)
        )
        maker = io.Attribute("", get=lambda gauge: "us")

        def OnAttributeChanged(self, name):
            self.heard += (name,)

    gauge = Gauge(level=0.5)
    assert (gauge.percent, gauge.level, gauge.heard, Gauge.maker.isReadOnly()) == (50, 0.5, ("level",), True)
    with pytest.raises(AttributeError, match="fixed"):
        gauge.maker = "them"


def test_components_are_found_by_class_in_the_order_added(smgr):
    node = smgr.addEmptySceneNode()
    more, plain, bare = (node.addComponent(kind()) for kind in (MoreStats, Stats, scene.Component))
    assert (node.getComponent(Stats), more.getSceneNode()) == (more, node)
    assert (node.getComponents(Stats), node.getComponents()) == ([more, plain], [more, plain, bare])
    assert [node.removeComponent(each) for each in (MoreStats, MoreStats, more, bare)] == [1, 0, 0, 1]
    assert (node.getComponent(MoreStats), more.getSceneNode(), node.getComponents()) == (None, None, [plain])


def test_a_component_has_one_node_at_a_time(smgr):
    first, second = smgr.addEmptySceneNode(), smgr.addEmptySceneNode()
    stats = first.addComponent(Stats())
    with pytest.raises(ValueError, match="already belongs"):
        second.addComponent(stats)
    with pytest.raises(TypeError, match=r"write Stats\(\)"):
        second.addComponent(Stats)
    first.remove()
    assert second.addComponent(stats).getSceneNode() is second


def stock(base):
    classes = io.getRegisteredClasses(base).items()
    return [
        name
        for name, cls in classes
        if cls.__module__.startswith("irrpy")
        and not any(a.isReadOnly() for a in cls.getAttributes().values())
    ]


@pytest.mark.parametrize("name", stock(scene.ISceneNode) + stock(scene.ISceneNodeAnimator))
def test_a_stock_class_starts_with_its_defaults_and_takes_back_its_values(device, smgr, name):
    if name in stock(scene.ISceneNode):
        made = smgr.addSceneNode(name)
    else:
        made = smgr.createSceneNodeAnimator(name, smgr.addCameraSceneNode())
    values = {key: attribute.get(made) for key, attribute in made.getAttributes().items()}
    for key, attribute in made.getAttributes().items():
        assert key == "materials" or values[key] == attribute.default, key
        attribute.set(made, values[key])
    assert {key: attribute.get(made) for key, attribute in made.getAttributes().items()} == values
    frame(device, time=50)


def edit(owner, **values):
    for name, value in values.items():
        owner.getAttributes()[name].set(owner, value)


@pytest.mark.usefixtures("camera")
def test_a_cube_can_be_resized_and_keeps_its_material(device, smgr):
    cube = glowing_cube(smgr, (255, 0, 0), 20)
    large = frame(device)
    edit(cube, size=5)
    assert 0 < drawn(frame(device)).sum() < drawn(large).sum() / 10
    edit(cube, size=20)
    assert (frame(device) == large).all()


def test_editing_a_running_animator_changes_every_node_that_has_it(device, smgr):
    nodes, spin = [smgr.addEmptySceneNode() for _ in range(2)], smgr.createRotationAnimator((1, 0, 0))
    fly = smgr.createFlyStraightAnimator((0, 0, 0), (10, 0, 0), 100)
    for node in nodes:
        node.addAnimator(spin)
        node.addAnimator(fly)
    frame(device, time=100)
    edit(spin, rotationSpeed=(0, 2, 0))
    edit(fly, timeForWay=400)
    frame(device, time=200)
    assert [(node.getRotation(), node.getPosition()) for node in nodes] == [((10, 20, 0), (5, 0, 0))] * 2
    assert not fly.hasFinished()


def test_a_texture_animator_holds_the_textures_that_it_is_given(device, driver, smgr):
    old, new = solid_texture(driver, (255, 0, 0, 255)), solid_texture(driver, (0, 255, 0, 255))
    cube, animator = smgr.addCubeSceneNode(), smgr.createTextureAnimator([old], 100)
    cube.addAnimator(animator)
    edit(animator, textures=[new])
    frame(device)
    assert (old.getReferenceCount(), new.getReferenceCount()) == (1, 2)
    assert cube.getMaterial(0).getTexture(0) is new


def test_registered_classes_are_made_by_name(smgr):
    class Tower(scene.ISceneNode):
        def __init__(self, floors, parent, mgr):
            super().__init__(parent, mgr)
            self.floors = floors

    assert io.registerClass(Tower, "test tower", lambda parent, mgr: Tower(3, parent, mgr)) is Tower
    tower = smgr.addSceneNode("test tower")
    assert (tower.floors, tower.getReferenceCount(), tower.getParent()) == (3, 1, smgr.getRootSceneNode())
    with pytest.raises(ValueError, match="class of the engine"):
        io.registerClass(Tower, "cube")
    with pytest.raises(ValueError, match=r"'rotation'.*cube"):
        smgr.addSceneNode("rotation")
    with pytest.raises(TypeError, match="class of node"):
        io.registerClass(dict)


def test_a_plain_value_in_a_subclass_is_a_new_default():
    class Walker(scene.Component):
        speed = io.Attribute(5.0, minimum=0)

    class Runner(Walker):
        speed = 9

    runner = Runner()
    assert (Runner.getAttributes()["speed"].get(runner), runner.speed, Walker().speed) == (9, 9, 5)
    with pytest.raises(ValueError, match="at least 0"):
        runner.speed = -1


def test_a_stock_setting_cannot_be_declared_again():
    with pytest.raises(TypeError, match="cannot declare 'scale', which ISceneNode has"):

        class Fish(scene.ISceneNode):
            scale = io.Attribute(2.0)


def test_a_dataclass_can_declare_attributes():
    @dataclasses.dataclass
    class Purse(scene.Component):
        coins: int = io.Attribute(3)

    assert (Purse().coins, Purse(4).coins) == (3, 4)


def test_a_class_that_no_file_could_make_is_refused_until_it_has_a_factory(smgr):
    class Tower(scene.ISceneNode):
        def __init__(self, parent, mgr, floors):
            super().__init__(parent, mgr)
            self.floors = floors

    with pytest.raises(TypeError, match=r"Tower\(parent, mgr\).*'floors'.*factory"):
        io.registerClass(Tower)
    assert "Tower" not in io.getRegisteredClasses()
    io.registerClass(Tower, factory=lambda parent, mgr: Tower(parent, mgr, 3))
    io.registerClass(Tower, "Turret")
    assert smgr.addSceneNode("Tower").floors == smgr.addSceneNode("Turret").floors == 3
