"""Reference counts, and what happens when a program gets them wrong."""

import gc
import weakref

import pytest

import irrpy as irr
from irrpy import scene, video
from tests.pictures import centre, frame, solid_texture
from tests.scene.props import RED, Call, adopt, attach, glowing_cube, mesh_of, quad, show, stats, tick


def counts(*objects):
    return [each.getReferenceCount() for each in objects]


def test_add_gives_no_reference_and_a_constructor_gives_one(smgr, root):
    added = (
        smgr.addEmptySceneNode(),
        smgr.addCubeSceneNode(),
        smgr.addSphereSceneNode(),
        smgr.addLightSceneNode(),
    )
    assert counts(*added) == [1, 1, 1, 1]
    assert counts(scene.ISceneNode(root, smgr), scene.ISceneNode(None, smgr)) == [2, 1]
    added[0].addChild(added[1])
    assert counts(*added[:2]) == [1, 1]


def test_the_active_camera_is_held_by_the_manager(smgr):
    first, idle = smgr.addCameraSceneNode(), smgr.addCameraSceneNodeFPS(makeActive=False)
    smgr.setActiveCamera(first)
    assert counts(first, idle, *idle.getAnimators()) == [2, 1, 1]
    first.remove()
    assert (smgr.getActiveCamera(), counts(first)) == (first, [1])
    smgr.setActiveCamera(idle)
    assert counts(first, idle) == [0, 2]


def test_a_hundred_nodes_leave_the_counts_as_they_were(device, smgr, driver, camera):
    mesh, texture = mesh_of(quad()), solid_texture(driver, (9, 9, 9, 255))
    animator = smgr.createTextureAnimator([texture], 10)
    nodes = [smgr.addMeshSceneNode(mesh) for _ in range(99)] + [smgr.addOctreeSceneNode(mesh)]
    for node in nodes:
        node.addAnimator(animator)
    tick(device, 0)
    assert counts(mesh, animator, texture, mesh.getMeshBuffer(0)) == [101, 101, 2, 1]
    for node in nodes:
        node.remove()
    assert counts(mesh, animator) == [1, 1]
    assert [animator.drop(), mesh.drop(), *counts(texture)] == [True, True, 1]


def test_set_mesh_moves_the_reference(smgr):
    old, new = mesh_of(quad()), mesh_of(quad())
    node = smgr.addMeshSceneNode(old)
    old.drop()
    node.setMesh(old)
    assert counts(old) == [1]
    node.setMesh(new)
    assert counts(old, new) == [0, 2]


def test_a_grabbed_node_outlives_its_parent_with_its_own_children(smgr):
    parent = smgr.addEmptySceneNode()
    kept, lost = smgr.addEmptySceneNode(parent), smgr.addEmptySceneNode(parent)
    grandchild = smgr.addEmptySceneNode(kept)
    kept.grab()
    parent.remove()
    assert (counts(parent, lost, kept, grandchild), kept.getParent()) == ([0, 0, 1, 1], None)
    assert kept.drop()
    assert counts(grandchild) == [0]


def test_nothing_is_alive_after_the_device(device, smgr, root):
    node = attach(show(smgr, quad()), smgr.createRotationAnimator((0, 1, 0)))
    queued = smgr.addEmptySceneNode()
    tick(device, 0)
    smgr.addToDeletionQueue(queued)
    things = [smgr, root, node, queued, node.getMesh(), node.getMesh().getMeshBuffer(0), smgr.getMeshCache()]
    things += [*node.getAnimators(), smgr.addCameraSceneNodeMaya(), smgr.getVideoDriver()]
    device.drop()
    assert not any(counts(*things))


def test_a_grabbed_node_outlives_the_device(device, smgr):
    node = smgr.addCubeSceneNode(position=(1, 2, 3))
    node.grab()
    device.drop()
    assert tuple(node.getAbsolutePosition()) == (1, 2, 3)
    with pytest.raises(irr.DroppedError, match="ISceneManager"):
        scene.ISceneNode(None, smgr)
    assert node.drop()


def test_a_dropped_node_refuses_all_but_remove(smgr, root):
    node = smgr.addCubeSceneNode()
    node.remove()
    node.remove()
    uses = [node.getPosition, node.grab, node.drop, lambda: smgr.addEmptySceneNode(node)]
    uses += [lambda take=take: take(node) for take in (root.addChild, smgr.addToDeletionQueue, smgr.isCulled)]
    for use in (*uses, lambda: smgr.getPositions([node])):
        with pytest.raises(irr.DroppedError, match="CubeSceneNode"):
            use()


def test_a_stale_method_reaches_nothing(smgr, root):
    node, other, animator = smgr.addCubeSceneNode(), smgr.addEmptySceneNode(), Call()
    stale = [
        (node.setPosition, (1, 2, 3)),
        (node.setVisible, False),
        (node.addChild, other),
        (node.addAnimator, animator),
        (node.setMaterialType, video.EMT_LIGHTMAP),
    ]
    node.remove()
    heir = smgr.addCubeSceneNode()
    for method, argument in stale:
        with pytest.raises(irr.DroppedError):
            method(argument)
    assert (tuple(heir.getPosition()), heir.isVisible(), heir.getMaterial(0)) == (
        (0, 0, 0),
        True,
        video.SMaterial(),
    )
    assert (other.getParent(), counts(other, animator)) == (root, [1, 1])


@pytest.mark.parametrize("owner", ["node", "buffer"])
def test_a_live_material_ends_with_its_owner(smgr, owner):
    node = show(smgr, quad())
    material = node.getMaterial(0) if owner == "node" else node.getMesh().getMeshBuffer(0).getMaterial()
    colour, matrix, copy = material.DiffuseColor, material.getTextureMatrix(0), video.SMaterial(material)
    node.remove()
    for use in (lambda: material.Lighting, lambda: material.set(copy), colour.getRed, matrix.makeIdentity):
        with pytest.raises(irr.DroppedError):
            use()
    assert not copy.Lighting


@pytest.mark.parametrize(
    "add",
    [
        lambda smgr: smgr.addCubeSceneNode(7.25),
        lambda smgr: show(smgr, quad(half=7.25)),
        lambda smgr: smgr.addOctreeSceneNode(mesh_of(quad(half=7.5))),
    ],
)
@pytest.mark.opengl("geometry in graphics memory")
def test_the_last_drop_frees_graphics_memory_at_once(device, smgr, driver, camera, add):
    frame(device)
    before = driver.getHardwareResourceCount()
    node = add(smgr)
    frame(device)
    assert driver.getHardwareResourceCount() > before
    node.remove()
    assert driver.getHardwareResourceCount() == before


def test_a_forgotten_drop_leaks_nothing(device, smgr, driver, root, camera):
    frame(device)
    before = driver.getHardwareResourceCount()
    buffer, animator = quad(half=6.5), smgr.createFlyCircleAnimator(radius=1)
    mesh = scene.IMesh([buffer])
    node = scene.IMeshSceneNode(mesh, root, smgr)
    node.addAnimator(animator)
    child = attach(glowing_cube(smgr, size=6.5, parent=node), Call())
    assert stats(device).instances == 2
    node.remove()
    things = [weakref.ref(each) for each in (buffer, mesh, node, animator, child)]
    del buffer, mesh, node, animator, child
    gc.collect()
    assert [thing() for thing in things] == [None] * 5
    assert driver.getHardwareResourceCount() == before

    heirs = [smgr.addEmptySceneNode() for _ in range(3)]
    assert stats(device, time=500).instances == 0
    assert not smgr.getAbsolutePositions(heirs).any()


def test_a_finaliser_may_drop_its_node(device, smgr):
    class Tidy(scene.ISceneNode):
        def __del__(self):
            self.drop()

    node = Tidy(None, smgr)
    node.itself = node
    del node
    gc.collect()
    nodes = [smgr.addCubeSceneNode(position=(x, 0, 0)) for x in range(4)]
    assert [node.getPosition().X for node in nodes] == [0, 1, 2, 3]


def test_one_drop_too_many_takes_a_node_out_of_the_graph(device, smgr, root, camera):
    cube, queued = glowing_cube(smgr), adopt(scene.ISceneNode, root)
    smgr.addToDeletionQueue(queued)
    assert [cube.drop(), queued.drop(), queued.drop()] == [True, False, True]
    assert (root.getChildren(), stats(device).instances) == ([camera], 0)


def test_one_drop_too_many_leaves_no_camera_active(device, smgr, camera):
    camera.drop()
    camera.remove()
    assert smgr.getActiveCamera() is None
    glowing_cube(smgr, RED, size=1)
    assert centre(frame(device)) == RED


@pytest.mark.parametrize("victim", ["animator", "texture", "mesh", "frame", "buffer", "root", "cache"])
def test_one_drop_too_many_does_not_stop_the_device_from_ending(device, smgr, driver, root, victim):
    texture, buffer = solid_texture(driver, (1, 2, 3, 255)), quad()
    first = mesh_of(buffer)
    mesh, animator = scene.IAnimatedMesh([first]), smgr.createTextureAnimator([texture], 10)
    node = attach(smgr.addMeshSceneNode(mesh), animator)
    smgr.getMeshCache().addMesh("mine", mesh)
    first.drop()
    mesh.drop()
    things = {"animator": animator, "texture": texture, "mesh": mesh, "frame": first, "buffer": buffer}
    things |= {"root": root, "cache": smgr.getMeshCache()}
    while not things[victim].drop():
        pass
    assert device.drop()
    assert not any(counts(node, smgr, driver, *things.values()))


@pytest.mark.opengl("geometry in graphics memory")
def test_the_last_cube_frees_its_memory_though_another_device_has_an_equal_one(
    device, driver, smgr, make_device
):
    make_device().getSceneManager().addCubeSceneNode()
    cube = smgr.addCubeSceneNode()
    frame(device)
    assert driver.getHardwareResourceCount() == 1
    cube.remove()
    assert driver.getHardwareResourceCount() == 0
