"""UUIDs, clones and copies of whole scenes."""

import collections
import dataclasses
import functools
import gc
import pickle
import random
import threading
import types
import weakref

import numpy as np
import pytest

from irrpy import core, game, io, scene, video
from tests.pictures import drawn, frame, solid_texture
from tests.scene.props import GREEN, RED, attach, glowing_cube, mesh_of, quad, show


class Holder(scene.Component):
    friend = io.Attribute(None, scene.ISceneNode)

    def greet(self):
        return self


def twin_in(copy, node):
    return copy.getSceneNodeFromUUID(node.getUUID())


def test_uuids_are_64_random_bits_whatever_the_program_seeds(smgr):
    def new_uuid():
        random.seed(1)
        return smgr.addEmptySceneNode().getUUID()

    uuids = {new_uuid() for _ in range(200)}
    assert len(uuids) == 200
    assert 2**63 < max(uuids) < 2**64


def test_a_uuid_finds_its_node_only_while_that_is_in_the_graph(smgr, root):
    node = smgr.addEmptySceneNode()
    uuid = node.getUUID()
    node.grab()
    node.remove()
    assert smgr.getSceneNodeFromUUID(uuid) is None
    root.addChild(node)
    assert (smgr.getSceneNodeFromUUID(uuid), node.getUUID()) == (node, uuid)
    node.remove()
    del node
    gc.collect()
    heir = smgr.addEmptySceneNode()  # It gets the same row.
    assert smgr.getSceneNodeFromUUID(uuid) is None
    assert heir.getUUID() != uuid


def test_a_node_takes_its_uuid_to_another_scene_unless_it_is_taken_there(smgr):
    node = smgr.addEmptySceneNode()
    uuid, empty, copy = node.getUUID(), smgr.createNewSceneManager(), smgr.createNewSceneManager(True)
    node.setParent(empty.getRootSceneNode())
    assert (empty.getSceneNodeFromUUID(uuid), smgr.getSceneNodeFromUUID(uuid)) == (node, None)
    node.setParent(copy.getRootSceneNode())
    assert node.getUUID() != uuid
    assert copy.getSceneNodeFromUUID(uuid) not in (node, None)


def test_a_clone_is_a_new_subtree_under_the_same_parent(smgr):
    parent, outsider = smgr.addEmptySceneNode(), smgr.addEmptySceneNode()
    node = smgr.addCubeSceneNode(3, parent, 7, (1, 2, 3), (4, 5, 6), (7, 8, 9))
    child = smgr.addLightSceneNode(node)
    node.setName("lamp")
    child.setVisible(False)
    node.addComponent(Holder(friend=child))
    child.addComponent(Holder(friend=outsider))

    twin = node.clone()
    (twin_child,) = twin.getChildren()
    assert parent.getChildren() == [node, twin]
    assert (twin.getReferenceCount(), twin_child.getReferenceCount()) == (1, 1)
    assert (twin.getName(), twin.getID(), twin_child.isVisible()) == ("lamp", 7, False)
    assert twin_child.getAbsoluteTransformation() == child.getAbsoluteTransformation()
    assert len({each.getUUID() for each in (node, child, twin, twin_child)}) == 4
    assert twin.getComponent(Holder).friend is twin_child
    assert twin_child.getComponent(Holder).friend is outsider
    twin_child.getLightData().DiffuseColor.r = 0
    assert child.getLightData().DiffuseColor.r == 1


def test_a_clone_goes_where_it_is_told(smgr, root):
    node, other = smgr.addEmptySceneNode(), smgr.createNewSceneManager()
    assert node.clone(node).getParent() is node
    assert node.clone(None, other).getParent() is other.getRootSceneNode()
    node.grab()
    node.remove()
    assert (node.clone().getParent(), node.clone().getReferenceCount()) == (None, 1)
    with pytest.raises(ValueError, match="root"):
        root.clone()


def test_clones_give_back_every_reference(driver, smgr):
    mesh, texture = mesh_of(quad()), solid_texture(driver, (1, 2, 3, 255))
    world = smgr.createTriangleSelector(mesh, None)
    node = smgr.addMeshSceneNode(mesh)
    node.setTriangleSelector(world)
    attach(node, smgr.createTextureAnimator([texture], 10), smgr.createCollisionResponseAnimator(world, node))
    node.addComponent(Holder()).world = world

    def counts():
        return [each.getReferenceCount() for each in (mesh, texture, world)]

    before, twin, copy = counts(), node.clone(), smgr.createNewSceneManager(True)
    assert counts() == [before[0] + 3, before[1] + 3, before[2] + 6]
    twin.remove()
    copy.drop()
    assert counts() == before


def test_a_copy_draws_the_same_moving_picture_and_outlives_its_original(device, driver, smgr, camera):
    cube = attach(smgr.addCubeSceneNode(position=(-15, 0, 0)), smgr.createRotationAnimator((1, 2, 0)))
    cube.setMaterialTexture(0, solid_texture(driver, (200, 100, 0, 255)))
    attach(smgr.addSphereSceneNode(4, parent=cube), smgr.createFlyCircleAnimator(radius=12))
    smgr.addLightSceneNode(position=(0, 20, -30))
    smgr.setAmbientLight((0.2, 0, 0.3))
    show(smgr, quad(GREEN, 128), position=(10, 0, 0))
    smgr.addOctreeSceneNode(mesh_of(quad(RED, at=(10, 12, 5))))
    frame(device, time=300)

    copy = smgr.createNewSceneManager(True)
    original = frame(device, time=700)
    assert copy.getActiveCamera() is twin_in(copy, camera) is not camera
    smgr.clear()
    assert (frame(device, copy.drawAll) == original).all()
    assert drawn(original).sum() > 800


@pytest.mark.parametrize("asks_for_mesh", [False, True])
def test_a_copy_s_materials_are_its_own(device, smgr, camera, asks_for_mesh):
    cube = glowing_cube(smgr, RED)
    if asks_for_mesh:
        cube.getMesh()
    before, copy = frame(device), smgr.createNewSceneManager(True)
    twin_in(copy, cube).getMaterial(0).EmissiveColor = GREEN
    assert (frame(device) == before).all()
    assert (frame(device, copy.drawAll) == before[..., [1, 0, 2]])[drawn(before)].all()


def test_selectors_follow_the_twins(smgr):
    wall, world = smgr.addCubeSceneNode(), smgr.createMetaTriangleSelector()
    wall.setTriangleSelector(smgr.createTriangleSelectorFromBoundingBox(wall))
    world.addTriangleSelector(wall.getTriangleSelector())
    walker = smgr.addEmptySceneNode()
    attach(walker, smgr.createCollisionResponseAnimator(world, walker))
    assert walker.clone().getAnimators()[0].getWorld() is world

    copy = smgr.createNewSceneManager(True)
    twin_in(copy, wall).setPosition((0, 0, 50))
    twin_world, ray = twin_in(copy, walker).getAnimators()[0].getWorld(), core.line3df(0, 0, -99, 0, 0, 99)
    hits = [smgr.getSceneCollisionManager().getCollisionPoint(ray, each) for each in (world, twin_world)]
    assert [(hit.node, round(hit.point.Z)) for hit in hits] == [(wall, -5), (twin_in(copy, wall), 45)]
    assert twin_world.getSelector(0) is twin_in(copy, wall).getTriangleSelector()


def test_a_program_s_classes_are_copied_without_their_constructors(device, smgr, root):
    class Drift(scene.ISceneNodeAnimator):
        def __init__(self, times):
            self.times = times

        def animateNode(self, node, timeMs):
            self.times.append(timeMs)

    class Counter(scene.ISceneNode):
        def __init__(self, unusual):
            super().__init__(root, smgr)
            self.smgr, self.times = smgr, unusual

        def OnAnimate(self, timeMs):
            self.times.append(-timeMs)
            super().OnAnimate(timeMs)

    times = []
    node = attach(Counter(times), Drift(times))
    copy = smgr.createNewSceneManager(True)
    frame(device, copy.drawAll, time=5)
    assert (times, twin_in(copy, node).times, twin_in(copy, node).smgr) == ([], [-5, 5], copy)


@dataclasses.dataclass(frozen=True, slots=True)
class Bag:
    items: list


def test_fields_are_copied_deeply_but_for_what_is_not_the_scene_s(device, driver, smgr):
    class Program:
        def __init__(self):
            self.device = device

    class Bystander:
        def notify(self):
            pass

    node = smgr.addEmptySceneNode()
    holder, ring = node.addComponent(Holder()), []
    ring.append(ring)
    holder.shared = [
        device,
        solid_texture(driver, (0, 0, 0, 0)),
        Program(),
        game.StateStack(0),
        threading.Lock(),
        len,
        [].append,
    ]
    holder.copied = [
        np.zeros(3),
        core.vector3df(),
        video.SColor(),
        video.SMaterial(),
        Bystander(),
        bytearray(1),
    ]
    holder.nested = {node: (Bag([node]), collections.deque([holder], 4), {node})}
    holder.ring, holder.own, holder.outer = ring, holder.greet, Bystander().notify

    twin = node.clone()
    copy = twin.getComponent(Holder)
    assert all(a is b for a, b in zip(copy.shared, holder.shared, strict=True))
    assert all(a is not b and type(a) is type(b) for a, b in zip(copy.copied, holder.copied, strict=True))
    assert copy.nested == {twin: (Bag([twin]), collections.deque([copy]), {twin})}
    assert copy.ring[0] is copy.ring is not ring
    assert (copy.own(), copy.outer) == (copy, holder.outer)


def test_a_kept_collision_manager_picks_in_the_copy(smgr):
    cube = smgr.addCubeSceneNode(2)
    holder = cube.addComponent(Holder())
    holder.picker, holder.parameters = smgr.getSceneCollisionManager(), smgr.getParameters()

    copy = smgr.createNewSceneManager(True)
    twin = twin_in(copy, cube)
    kept = twin.getComponent(Holder)
    assert kept.picker.getSceneNodeFromRayBB(core.line3df(0, 0, -9, 0, 0, 9)) is twin
    assert kept.parameters is copy.getParameters()


def test_a_node_s_material_is_pickled_without_the_node(smgr):
    material = smgr.addCubeSceneNode().getMaterial(0)
    material.Shininess = 7
    twin = pickle.loads(pickle.dumps(material))
    assert (type(twin), twin) == (video.SMaterial, material)


def test_a_very_deep_graph_is_copied(smgr):
    node = top = smgr.addEmptySceneNode()
    for _ in range(3000):
        node = smgr.addEmptySceneNode(node)
        node.setPosition((1, 0, 0))
    top.clone()
    assert twin_in(smgr.createNewSceneManager(True), node).getAbsolutePosition().X == 3000


def test_callbacks_lead_to_the_twins_and_share_the_program_s_variables(smgr):
    class Diary:
        def __init__(self):
            self.pages = []

        def write(self):
            self.pages.append("method")

    holder, heard = smgr.addEmptySceneNode().addComponent(Holder()), []

    def count_down(times=1):
        holder.log.append("closure")
        heard.append(times)
        if times:
            count_down(times - 1)

    def note(target, word):
        target.log.append(word)

    diary, log = Diary(), []
    holder.write, holder.add, holder.diary, holder.log = diary.write, log.append, diary, log
    holder.weak, holder.plain = weakref.ref(holder), note
    holder.calls = [
        count_down,
        lambda who=holder: note(who, "default"),
        functools.partial(note, holder, word="partial"),
    ]

    copy = holder.getSceneNode().clone().getComponent(Holder)
    for call in (*copy.calls, copy.write):
        call()
    copy.add("built in")
    assert (log, diary.pages, heard) == ([], [], [1, 0])
    assert (copy.log, copy.diary.pages) == (["closure"] * 2 + ["default", "partial", "built in"], ["method"])
    assert (copy.weak(), copy.plain) == (copy, note)


def test_a_copy_draws_from_a_random_generator_of_its_own(smgr):
    holder = smgr.addEmptySceneNode().addComponent(Holder())
    holder.dice = np.random.default_rng(1)
    assert holder.getSceneNode().clone().getComponent(Holder).dice.random() == holder.dice.random()


def test_a_long_chain_of_a_program_s_objects_is_copied(smgr):
    holder = last = smgr.addEmptySceneNode().addComponent(Holder())
    for _ in range(3000):
        last.next = last = types.SimpleNamespace()
    last.next = holder
    copy = last = holder.getSceneNode().clone().getComponent(Holder)
    for _ in range(3001):
        last = last.next
    assert last is copy


def test_a_clone_that_fails_holds_nothing(smgr):
    class Unique:
        def __deepcopy__(self, memo):
            raise RuntimeError("there is only one")

    node = smgr.addEmptySceneNode()
    mesh = mesh_of(quad())
    smgr.addMeshSceneNode(mesh, node).addComponent(Holder()).unique = Unique()
    before = mesh.getReferenceCount()
    with pytest.raises(RuntimeError, match="only one"):
        node.clone()
    assert mesh.getReferenceCount() == before
