"""Joint nodes, what follows a pose, and copies."""

import gc

import pytest

from irrpy import SaveError, core, game, scene, video
from irrpy.scene.models._building import build_mesh
from irrpy.scene.models._model import Fitting, Joint, Model
from tests.scene.models.puppets import add, arm, face, from_file, middle, square, wait


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


def at(*place):
    return pytest.approx(place, abs=1e-4)


def where(node):
    return tuple(node.getAbsolutePosition())


def test_a_node_on_a_joint_follows_at_once(smgr):
    node = add(smgr, arm(), position=(0, 0, 7))
    assert not node.getChildren()
    sword = smgr.addCubeSceneNode(1, node.getJointNode("Hand"), position=(1, 0, 0))
    assert (node.getJointCount(), node.getJointNode("tail"), where(sword)) == (2, None, at(11, 0, 7))
    assert (sword.getParent().getBoneIndex(), sword.getParent().getParent().getName()) == (1, "shoulder")
    node.setCurrentFrame(10)
    assert where(sword) == at(0, 11, 7)
    tag, matrix = node.getMD3TagTransformation("hand"), core.matrix4()
    tag.setto(matrix)
    assert list(matrix) == at(*sword.getParent().getAbsoluteTransformation())
    node.setAnimation("slide")
    wait(smgr, 1)
    assert where(sword) == at(1, 0, 7)
    node.setJointMode(scene.EJUOR_NONE)
    wait(smgr, 0.5)
    assert (where(sword), middle(node)) == (at(1, 0, 7), at(-5, 0, 0))


def test_all_joints_can_be_driven(smgr):
    node = add(smgr, arm())
    node.setJointMode(scene.EJUOR_CONTROL)
    node.setCurrentFrame(10)
    assert middle(node) == at(10, 0, 0)
    node.animateJoints()
    hand = node.getJointNode(1)
    hand.setPosition((20, 0, 0))
    assert middle(node) == at(0, 20, 0)
    hand.setSkinningSpace(scene.EBSS_GLOBAL)
    assert (tuple(hand.getPosition()), middle(node)) == (at(0, 20, 0), at(0, 20, 0))
    hand.setPosition((1, 2, 3))
    assert middle(node) == where(hand) == at(1, 2, 3)


def test_one_joint_can_be_driven_or_turned_while_the_rest_play(smgr):
    node = add(smgr, arm())
    shoulder, hand = node.getJointNode(0), node.getJointNode(1)
    hand.setAnimationMode(scene.EBAM_UNANIMATED)
    hand.setPosition((5, 0, 0))
    node.setAnimation("raise")
    wait(smgr, 1)
    assert middle(node) == at(0, 5, 0)
    shoulder.setExtraRotation((0, 0, 90))
    assert middle(node) == at(-5, 0, 0) == where(hand)
    shoulder.remove()
    assert middle(node) == at(0, 10, 0)


def test_a_model_with_no_animation_can_be_driven(smgr):
    node = add(smgr, Model([square((10, 0, 0), joint=0)], joints=[Joint("turret")]))
    node.getJointNode("turret").setExtraRotation((0, 90, 0))
    assert middle(node) == at(0, 0, -10)


def test_a_new_mesh_keeps_what_hangs_on_joints_of_the_same_name(smgr):
    node = add(smgr, arm())
    sword = smgr.addEmptySceneNode(node.getJointNode("hand"))
    node.setMesh(
        build_mesh(Model([], joints=[Joint("hip", -1, (0, 1, 0)), Joint("toe"), Joint("hand", 0, (2, 0, 0))]))
    )
    assert (where(sword), sword.getParent()) == (at(2, 1, 0), node.getJointNode(2))


def test_cameras_and_lights_are_added_on_their_joints(smgr):
    mine = smgr.addCameraSceneNode()
    fittings = [Fitting(1, smgr.addLightSceneNode), Fitting(-1, smgr.addCameraSceneNode)]
    node = add(smgr, arm()._replace(fittings=fittings))
    light, camera = node.addCamerasAndLights()
    node.setCurrentFrame(10)
    assert (where(light), camera.getParent(), smgr.getActiveCamera()) == (at(0, 10, 0), node, mine)


@pytest.mark.parametrize("kind", ["createTriangleSelector", "createTriangleSelectorFromBoundingBox"])
def test_selectors_and_picking_follow_the_pose(smgr, kind):
    node, collisions = add(smgr, arm()), smgr.getSceneCollisionManager()
    meta = smgr.createMetaTriangleSelector()
    meta.addTriangleSelector(getattr(smgr, kind)(node))
    for frame, hit, missed in ((0, (10, 1), (1, 10)), (10, (1, 10), (10, 1))):
        node.setCurrentFrame(frame)
        for spot, is_hit in ((hit, True), (missed, False)):
            ray = core.line3df((*spot, -5), (*spot, 5))
            assert (collisions.getCollisionPoint(ray, meta) is not None) == is_hit
            assert (collisions.getSceneNodeFromRayBB(ray) is node) == is_hit


def dressed(smgr, mesh):
    node = add(smgr, mesh)
    node.setName("hero")
    node.setAnimation("slide")
    node.setAnimationSpeed(25)
    node.setCurrentFrame(16)
    smgr.addEmptySceneNode(node.getJointNode("hand")).setName("sword")
    node.getJointNode("hand").setAnimationMode(scene.EBAM_UNANIMATED)
    node.getJointNode("hand").setPosition((0, 0, 0))
    node.setTriangleSelector(selector := smgr.createTriangleSelector(node))
    selector.drop()
    return node


def moved(smgr, node, tmp_path):
    other = smgr.createNewSceneManager()
    other.getRootSceneNode().addChild(node)
    return other


def cloned(smgr, node, tmp_path):
    node.clone()
    node.remove()
    return smgr


def loaded(smgr, node, tmp_path):
    smgr.saveScene(tmp_path / "scene.yaml")
    smgr.clear()
    smgr.loadScene(tmp_path / "scene.yaml")
    return smgr


@pytest.mark.parametrize("copy", [moved, cloned, loaded, lambda smgr, *_: smgr.createNewSceneManager(True)])
def test_a_copy_plays_on_with_what_hangs_on_its_joints(smgr, tmp_path, copy):
    other = copy(smgr, dressed(smgr, from_file(smgr, tmp_path / "arm.puppet", arm())), tmp_path)
    hero, sword = other.getSceneNodeFromName("hero"), other.getSceneNodeFromName("sword")
    assert (hero.getAnimation(), hero.getFrameNr(), where(sword)) == ("slide", 16, at(-10, 0, 0))
    assert sword.getParent() is hero.getJointNode("hand")
    wait(other, 0.1)
    assert middle(hero) == at(-15, 0, 0) == where(sword)
    assert tuple(hero.getTriangleSelector().getTriangles()[0].pointA) == at(-17, -2, 0)


def test_morph_weights_are_saved_and_cloned(smgr, tmp_path):
    node = add(smgr, from_file(smgr, tmp_path / "face.puppet", face()))
    node.setMorphWeight("Frown", 0.5)
    node.clone().setMorphWeight("Smile", 1)
    nodes = loaded(smgr, node, tmp_path).getRootSceneNode().getChildren()
    assert list(map(middle, nodes)) == [at(0, 5, 0), at(10, 5, 0)]


def test_an_animation_that_no_file_has_is_not_silently_left_out(smgr, tmp_path):
    add(smgr, arm())
    with pytest.raises(SaveError, match="animation cannot be embedded"):
        smgr.saveScene(tmp_path / "scene.yaml")


def test_play_follows_its_own_clock_and_leaves_the_edited_scene(device, smgr):
    node, played = add(smgr, arm()), game.Scene(smgr)
    node.setAnimation("slide")
    played.begin()
    (twin,) = played.getSceneManager().getRootSceneNode().getChildren()
    for _ in range(11):
        played.update(0.02)
    played.pause()
    played.update(0.02)
    assert (twin.getFrameNr(), node.getFrameNr()) == (pytest.approx(12, abs=0.11), 11)
    played.stop()


def test_removed_and_forgotten_characters_leave_nothing_behind(smgr):
    mesh = build_mesh(arm())
    kept, removed, forgotten = (dressed(smgr, mesh) for _ in range(3))
    removed.remove()
    forgotten.grab()
    forgotten.remove()
    del forgotten
    gc.collect()
    cubes = [smgr.addCubeSceneNode() for _ in range(12)]
    wait(smgr, 0.1)
    assert {where(cube) for cube in cubes} == {(0, 0, 0)}
    assert middle(kept) == at(-15, 0, 0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [float("nan"), 1e300])
def test_a_joint_of_no_real_size_spoils_only_its_own_tags(smgr, size):
    node = add(smgr, arm())
    node.setJointMode(scene.EJUOR_CONTROL)
    node.getJointNode("hand").setScale((size, size, size))
    assert node.getMD3TagTransformation("hand").Name == "hand"
    assert tuple(node.getMD3TagTransformation("shoulder").position) == at(0, 0, 0)
