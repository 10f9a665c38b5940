"""The inspector on every class and every type, and its adding of components."""

import enum

import pytest

import irrpy as irr
from irrpy import core, gui, io, physics, scene, video
from irrpy.apps.edit import catalogue
from irrpy.apps.edit.widgets._wording import sentence
from tests.apps.arena import Arena
from tests.apps.edit.inspecting import Bench, shown
from tests.quake3.levels import write_pk3

VALUES = [
    *(core.vector2df, core.vector2di, core.vector3df, core.vector3di, core.quaternion, core.plane3df),
    *(core.dimension2df, core.dimension2du, core.rectf, core.recti, core.matrix4, core.aabbox3df),
    *(core.line2df, core.line3df, core.triangle3df),
]


class Mood(enum.Enum):
    CALM, VERY_ANGRY = "calm", "angry"


class Powers(enum.Flag):
    FLY, SWIM = 1, 2


class Creature(scene.Component):
    """Something that lives."""

    mood = io.Attribute(Mood.CALM)
    powers = io.Attribute(Powers.FLY)
    friend = io.Attribute(None, scene.ISceneNode)
    body = io.Attribute(None, physics.RigidBody2D | None)
    scars = io.Attribute([], list[str])
    loot = io.Attribute({}, dict[str, list[int]])
    badge = io.Attribute(("chief", 2), tuple[str, int])
    home = io.Attribute(None, core.vector3df | None)
    fickle = io.Attribute(0)

    def OnAttributeChanged(self, name):
        if self.fickle == 13:
            raise KeyError("unlucky")


@pytest.fixture
def bench(make_device):
    bench = Bench(make_device(video.EDT_NULL, (1280, 900)))
    yield bench
    bench.document.close()


def with_component(bench, component):
    node = bench.add("Empty")
    bench.document.add_component(node, component)
    bench.update()
    return component


def test_every_stock_class_shows_all_its_attributes(bench, tmp_path):
    def check(*owners):
        bench.update()
        assert bench.errors() == []
        keys = {part for row in bench.rows() for part in row.line.key}
        for owner in owners:
            lacks_materials = isinstance(owner, scene.ISceneNode) and not owner.getMaterialCount()
            assert set(owner.getAttributes()) - keys <= ({"materials"} if lacks_materials else set()), owner

    def stock(base):
        return [name for name, cls in io.getRegisteredClasses(base).items() if "irrpy." in cls.__module__]

    document, manager = bench.document, bench.document.manager
    bench.add("Cube")
    bench.fold("Node")
    seen = set()
    for entry in (
        entry for title, group in catalogue.groups().items() if "Your" not in title for entry in group
    ):
        document.select([manager.getSceneNodeFromName("Cube")])
        check(node := catalogue.add(document, entry))
        seen.add(type(node))
    arena = Arena()
    arena.entity("func_door", (0, 0, 0), (9, 9, 9))
    script = {"scripts/glow.shader": b"glow\n{\n{\nmap $whiteimage\n}\n}\n"}
    for archive in arena.write(tmp_path / "arena.pk3"), write_pk3(tmp_path / "glow.pk3", script):
        bench.device.getFileSystem().addFileArchive(archive)
    level = manager.addQuake3LevelSceneNode(manager.getMesh("maps/arena.bsp"))
    surface = manager.addQuake3SceneNode(level.getMesh().getMeshBuffer(0), level.getMesh().getShader("glow"))
    for node in level, *level.getChildren(), surface:
        document.select([node])
        check(node)
        seen.add(type(node))
    for name in stock(scene.ISceneNode):
        if io.getRegisteredClasses()[name] not in seen:
            check(document.add_node(lambda parent, name=name: manager.addSceneNode(name, parent)))
    bench.select(*manager.getRootSceneNode().getChildren())
    assert bench.errors() == []

    node = bench.add("Empty")
    for name in stock(scene.Component):
        document.add_component(node, io.createObject(name))
    for name in stock(scene.ISceneNodeAnimator):
        document.add_animator(node, name)
    check(*node.getComponents(), *node.getAnimators())

    system = bench.add("Particles")
    for name in stock(scene.IParticleEmitter):
        bench.press(bench.button("Emitter"))
        bench.pick(sentence(name))
        assert type(system.getEmitter()) is io.getRegisteredClasses()[name]
        assert system.getEmitter().getMinParticlesPerSecond() == 80
        check(system.getEmitter())
    for name in stock(scene.IParticleAffector):
        bench.press(bench.button("Affectors"))
        bench.pick(sentence(name))
    check(*system.getAffectors())
    bench.enter(bench.boxes("Fade out time")[0], "250")
    assert [each.getFadeOutTime() for each in system.getAffectors()[:1]] == [250]
    bench.press(bench.row("Affectors", "0").trailer)
    assert len(system.getAffectors()) == len(stock(scene.IParticleAffector))


def test_every_number_of_every_value_type_can_be_typed(bench):
    def flat(value):
        return [n for part in value for n in flat(part)] if hasattr(value, "__iter__") else [value]

    holder = with_component(
        bench,
        type(
            "Holder", (scene.Component,), {f"v{n}": io.Attribute(kind()) for n, kind in enumerate(VALUES)}
        )(),
    )
    bench.fold("V 10")
    for number, kind in enumerate(VALUES):
        rows = [row for row in bench.rows() if f"v{number}" in row.line.key]
        boxes = [box for row in rows for box in shown(row, gui.IGUIEditBox)]
        assert [float(box.getText()) for box in boxes] == flat(kind())
        bench.scroll_to(rows[-1])
        bench.enter(boxes[-1], "7")
        assert flat(getattr(holder, f"v{number}")) == [*flat(kind())[:-1], 7], kind


def test_enums_flags_references_and_optionals(bench):
    friend = bench.add("Sphere")
    bench.add_part("Rigid body 2D")
    creature = with_component(bench, Creature())
    assert bench.row("Creature").getToolTipText() == "Something that lives."
    bench.press(shown(bench.row("Mood"), gui.IGUIComboBox)[0])
    bench.tap(irr.KEY_DOWN)
    bench.tap(irr.KEY_RETURN)
    assert creature.mood is Mood.VERY_ANGRY
    for flag, powers, text in ("Swim", Powers(3), "Fly, Swim"), ("Fly", Powers.SWIM, "Swim"):
        bench.press(bench.button("Powers"))
        bench.pick(flag)
        assert (creature.powers, bench.button("Powers").getText()) == (powers, text)

    bench.choose(bench.button("Friend"), "sph")
    bench.choose(bench.button("Body"), "rigid")
    assert (creature.friend, creature.body) == (friend, friend.getComponent(physics.RigidBody2D))
    bench.press(bench.row("Friend").trailer)
    assert creature.friend is None

    bench.tick("Home")
    bench.enter(bench.boxes("Home")[1], "5")
    assert tuple(creature.home) == (0, 5, 0)
    bench.tick("Home")
    assert creature.home is None
    bench.enter(bench.boxes("Fickle")[0], "13")
    assert (creature.fickle, bench.errors()) == (0, ["KeyError: 'unlucky'"])


def test_lists_tuples_and_dicts(bench):
    creature = with_component(bench, Creature())
    for at, text in enumerate(["arm", "leg"]):
        bench.press(bench.button("Scars"))
        bench.enter(bench.boxes("Scars", str(at))[0], text)
    bench.right_click(bench.row("Scars", "1"))
    bench.pick("Move up")
    assert creature.scars == ["leg", "arm"]
    bench.press(bench.row("Scars", "0").trailer)
    bench.enter(bench.boxes("Badge", "1")[0], "3")
    assert (creature.scars, creature.badge) == (["arm"], ("chief", 3))

    for _ in range(2):
        bench.press(bench.button("Loot"))
    bench.enter(bench.boxes("Loot", "0")[0], "gold")
    bench.enter(bench.boxes("Loot", "1")[0], "gold")
    assert "already" in bench.errors()[0]
    bench.press(bench.button("Loot", "0"))
    assert creature.loot == {"gold": [1], "key 2": []}

    bench.document.set(creature, "scars", [str(n) for n in range(5000)])
    bench.update()
    assert len(bench.rows()) < 60
    bench.choose(bench.button("Showing"), "4980")
    assert bench.texts("Scars", "4999") == ["4999"]


def test_a_getter_that_raises_spoils_only_its_own_line(bench):
    class Faulty(scene.Component):
        bad = io.Attribute(0, get=lambda _: 1 // 0)
        fixed = io.Attribute("stone", get=lambda _: "stone")

    with_component(bench, Faulty())
    assert "ZeroDivisionError" in bench.errors()[0]
    assert [each.getText() for each in shown(bench.row("Fixed"), gui.IGUIStaticText)] == ["Fixed", "stone"]


def test_data_of_unknown_classes_is_shown_and_kept(bench, tmp_path):
    with_component(bench, physics.MotorJoint2D(speed=12.5))
    path = tmp_path / "level.yaml"
    bench.document.save(path)
    path.write_text(path.read_text().replace("MotorJoint2D", "Windmill"))
    bench.document.open(path)
    bench.select(bench.document.manager.getSceneNodeFromName("Empty"))
    row = bench.row("Windmill", "speed")
    assert [each.getText() for each in shown(row, gui.IGUIStaticText)] == ["speed", "12.5"]
    bench.enter(bench.boxes("Name")[0], "Mill")
    bench.document.save(path)
    assert "Windmill" in path.read_text()
    assert "speed: 12.5" in path.read_text()


def test_a_new_collider_fits_what_its_node_shows(bench):
    def added(text):
        bench.add_part(text)
        return bench.document.selection[0].getComponents()[-1]

    cube = bench.add("Cube")
    cube.getAttributes()["size"].set(cube, 2)
    cube.setScale((5, 0.5, 9))
    cube.setRotation((0, 0, 30))
    assert added("Box collider 2D").size == (2, 2)  # The scale stretches it.
    capsule = added("Segment collider 2D")
    assert (capsule.a, capsule.b, capsule.radius * 5) == ((-0.9, 0), (0.9, 0), 0.5)
    bench.enter(bench.boxes("Cube", "Size")[0], "3")
    bench.right_click(bench.row("Box collider 2D"))
    bench.pick("Fit to the node")
    assert cube.getComponent(physics.BoxCollider2D).size == (3, 3)

    bench.add("Sphere").setScale((4, 4, 4))
    assert added("Circle collider 2D").radius == pytest.approx(0.5, abs=0.005)
    bench.add("Plane")
    slab = added("Box collider 2D")
    assert (slab.size, slab.offset) == ((10, 0.1), (0, -0.05))
    bench.add("Cone")
    assert sorted(added("Polygon collider 2D").points) == [(-0.5, -0.5), (0, 0.5), (0.5, -0.5)]
    bench.press(bench.button("Points"))
    assert bench.errors() == []
    assert "Points (4)" in bench.labels()

    group = bench.add("Empty")
    assert added("Box collider 2D").size == (1, 1)
    bench.document.manager.addCubeSceneNode(2, group, position=(3, 0, 0))
    box = added("Box collider 2D")
    assert (box.size, box.offset) == ((2, 2), (3, 0))


def test_parts_are_added_and_removed_in_one_step_each(bench):
    io.registerClass(Creature, "InspectedCreature")
    cube, ball = bench.add("Cube"), bench.add("Sphere")
    bench.add_part("Rigid body 2D")
    bench.select(cube, ball)
    state = bench.document.state
    bench.add_part("Rigid body 2D")
    bench.add_part("Joint", "Pin joint 2D")
    bench.add_part("Script", "Inspected creature")
    bench.add_part("Animator", "Fly circle")
    for node in cube, ball:
        assert list(map(type, node.getComponents())) == [physics.RigidBody2D, physics.PinJoint2D, Creature]
    heading = next(row for row in bench.rows() if row.line.label == "Fly circle animator")
    assert heading.getAbsoluteClippingRect().getHeight() > 0  # It was scrolled to.
    bench.press(heading.trailer)
    bench.press(bench.row("Pin joint 2D").trailer)
    assert [(len(node.getComponents()), node.getAnimators()) for node in (cube, ball)] == [(2, [])] * 2
    for _ in range(6):
        bench.undo()
    assert (bench.document.state, cube.getComponents()) == (state, [])

    bench.select(cube)
    bench.fold("Node")
    bench.press(bench.button("Triangle selector"))
    bench.pick("Its triangles")
    assert bench.button("Triangle selector").getText() == "12 triangles"
