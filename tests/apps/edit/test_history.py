"""Any run of edits, undone, gives the first file's bytes; redone, the last."""

import enum
import itertools
import random
import typing

import pytest

from irrpy import core, game, io, physics, scene, video
from irrpy.apps.edit import catalogue
from irrpy.apps.edit._graph import owners_below, subtree
from irrpy.apps.edit.widgets._wording import is_stock, registered


@io.registerClass
class Follower(game.Script):
    idol = io.Attribute(None, scene.ISceneNode)
    crowd = io.Attribute([], list[scene.ISceneNode])
    body = io.Attribute(None, physics.RigidBody2D)


ENTRIES = [entry for title, group in catalogue.groups().items() if title != "Your classes" for entry in group]
COMPONENTS = [name for name, cls in registered(scene.Component).items() if is_stock(cls)]
ANIMATORS = [name for name, cls in registered(scene.ISceneNodeAnimator).items() if is_stock(cls)]
SEEDS = 8
assert max(len(COMPONENTS), len(ANIMATORS)) <= 2 * SEEDS, "each seed adds only two for certain"


class Monkey:
    """Makes edits at random. Between them, the seeds add every entry, component and animator."""

    def __init__(self, document, seed):
        self.document, self.random = document, random.Random(seed)
        self.entries, self.components, self.animators = (
            itertools.cycle(each[seed % len(each) :: SEEDS]) for each in (ENTRIES, COMPONENTS, ANIMATORS)
        )

    def plan(self):
        """Return edits in any order, of which the first few make sure that there is something to edit."""
        first = [self.add] * (len(ENTRIES) // SEEDS + 1) + [self.add_component, self.add_animator] * 2
        kinds = [self.add, self.add_component, self.add_animator, self.admire, self.remove_part, self.drag]
        kinds += [self.delete, self.duplicate, self.reparent, self.reparent, self.set_scene, self.turn_back]
        return [*first, self.admire, *self.random.choices(kinds + [self.set] * 8, k=28)]

    def nodes(self):
        return list(subtree(self.document.manager.getRootSceneNode()))[1:]

    def some(self):
        nodes = self.nodes()
        return self.random.sample(nodes, min(self.random.randint(1, 3), len(nodes)))

    def one(self):
        return self.random.choice(self.nodes() or [self.document.manager.getRootSceneNode()])

    def owners(self, kind=object):
        owners = owners_below(self.document.manager.getRootSceneNode())
        return [owner for owner in list(owners)[1:] if isinstance(owner, kind)]

    def add(self):
        entry, parent = next(self.entries), self.random.choice([None, self.one()])
        if entry.needs_mesh:
            parent = catalogue.add(self.document, ENTRIES[0])
        assert catalogue.add(self.document, entry, self.value_of(core.vector3df), parent)

    def add_component(self):
        self.document.add_component(self.one(), io.createObject(next(self.components)))

    def add_animator(self):
        self.document.add_animator(self.one(), next(self.animators))

    def admire(self):
        admirer = Follower(idol=self.one(), crowd=self.some(), body=self.value_of(physics.RigidBody2D))
        self.document.add_component(self.one(), admirer)

    def remove_part(self):
        node = self.one()
        for component in node.getComponents()[:1]:
            self.document.remove_component(component)
        for animator in node.getAnimators()[:1]:
            self.document.remove_animator(node, animator)

    def delete(self):
        idols = [admirer.idol for admirer in self.owners(Follower) if admirer.idol]
        self.document.delete(idols[:1] or self.some())

    def duplicate(self):
        self.document.duplicate(self.some())

    def reparent(self):
        parent = self.random.choice([self.document.manager.getRootSceneNode(), self.one()])
        self.document.reparent(self.some(), parent, self.random.choice([None, *parent.getChildren()]))

    def drag(self):
        nodes, name = self.some(), self.random.choice(["position", "rotation", "scale"])
        self.document.begin_gesture("Drag")
        try:
            for node in nodes * 3:
                self.document.set(node, name, self.value_of(core.vector3df))
            self.set()
        finally:
            self.random.choice([self.document.end_gesture] * 3 + [self.document.cancel_gesture])()

    def set(self):
        for owner in self.random.sample(owners := self.owners(), min(len(owners), 1)):
            for name, attribute in self.random.sample(list(owner.getAttributes().items()), 1):
                if name == "materials":
                    value = [self.value_of(video.SMaterial) for _ in attribute.get(owner)]
                else:
                    value = self.value_of(attribute.type)
                self.document.set(owner, name, value)

    def set_scene(self):
        self.document.set_ambient_light(self.value_of(video.SColorf))
        self.document.set_active_camera(self.value_of(scene.ICameraSceneNode))

    def turn_back(self):
        for travel in self.random.choices([self.document.undo] * 2 + [self.document.redo], k=3):
            travel()

    def value_of(self, kind):
        rng, parts = self.random, [part for part in typing.get_args(kind) if part is not ...]
        if typing.get_origin(kind) in (list, tuple):
            return [self.value_of(part) for part in (parts if len(parts) > 1 else parts * rng.randint(0, 3))]
        if parts:
            return self.value_of(parts[0])
        if issubclass(kind, enum.Enum):
            return rng.choice(list(kind))
        if issubclass(kind, scene.ISceneNode | scene.Component):
            return rng.choice([None, *self.owners(kind)])
        if kind is video.SMaterial:
            return video.SMaterial(Shininess=rng.random(), Wireframe=rng.random() < 0.5)
        numbers = [rng.uniform(0.1, 3) for _ in range(3)]
        return {
            bool: rng.random() < 0.5,
            int: rng.randint(0, 9),
            float: numbers[0],
            str: rng.choice(["", "no", "Größe 1", "a: [b"]),
            core.vector3df: core.vector3df(*numbers),
            core.vector2df: numbers[:2],
            core.dimension2df: numbers[:2],
            video.SColor: rng.getrandbits(32),
            video.SColorf: video.SColorf(*numbers),
        }.get(kind)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_undo_and_redo_lead_to_the_very_bytes_of_each_state(bare_document, tmp_path, seed):
    document, file = bare_document, tmp_path / "scene.yaml"

    def saved():
        document.save_copy(file)
        return file.read_bytes()

    monkey = Monkey(document, seed)
    for _ in range(3):
        monkey.add()
    document.save(file)
    document.open(file)  # So that loaded nodes are edited too.
    monkey = Monkey(document, seed)
    states = {document.state: (first := saved())}
    for edit in monkey.plan():
        before = document.state
        try:
            edit()
        except (TypeError, ValueError):
            assert edit == monkey.drag or document.state is before, "a refused edit is no step"
        assert states.setdefault(document.state, now := saved()) == now, edit.__name__
    assert len(set(states.values())) > 14

    while document.redo_label:
        document.redo()
    last = saved()
    for travel, label, end in (document.undo, "undo_label", first), (document.redo, "redo_label", last):
        while step := getattr(document, label):
            travel()
            if document.state in states:
                assert saved() == states[document.state], step
        assert saved() == end
        assert document.is_modified == (end is last)


def test_a_deleted_node_is_lost_to_what_referred_to_it_until_undo(bare_document):
    document = bare_document
    idol, fan = (catalogue.add(document, ENTRIES[0]) for _ in range(2))
    document.add_component(fan, admirer := Follower(idol=idol, crowd=[fan, idol]))
    document.delete([idol])
    assert (admirer.idol, admirer.crowd) == (None, [fan, None])
    document.undo()
    assert (admirer.idol, admirer.crowd, document.selection) == (idol, [fan, idol], [fan])


def test_a_new_parent_leaves_a_node_where_it_is_in_the_world(bare_document):
    document = bare_document
    parent, child = (catalogue.add(document, ENTRIES[0], core.vector3df(x, 2, 3)) for x in (1, 5))
    document.set(parent, "rotation", (10, 20, 30))
    document.set(parent, "scale", (2, 2, 2))
    world = list(child.getAbsoluteTransformation())
    document.reparent([child], parent)
    assert child.getParent() is parent
    assert list(child.getAbsoluteTransformation()) == pytest.approx(world, abs=1e-6)
    with pytest.raises(ValueError, match="its own descendant"):
        document.reparent([parent], child)
