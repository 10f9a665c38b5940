"""The order in which 2D nodes are drawn, their batches, and their copies."""

import random

import numpy as np
import pytest

from irrpy import core, io, scene, video
from tests.desktop import run_program
from tests.pictures import BACKGROUND, centre, drawn, frame, solid_texture
from tests.scene.flat import BLUE, GREEN, RED, at, texture_of

pytestmark = pytest.mark.usefixtures("camera_2d")


class OwnSprite(scene.ISpriteSceneNode):
    def render(self):
        super().render()


def square(smgr, color, z=0, parent=None):
    return smgr.addSpriteSceneNode(None, (30, 30), parent, position=(0, 0, z), color=color)


def scatter(smgr, count, textures, depths):
    rng, noise = random.Random(0), np.random.default_rng(0)
    atlases = [
        texture_of(smgr.getVideoDriver(), noise.integers(0, 256, (16, 16, 4))) for _ in range(textures)
    ]
    for _ in range(count):
        position = rng.uniform(-80, 80), rng.uniform(-60, 60), rng.randrange(depths)
        kind, size, color = rng.random(), rng.uniform(1, 14), rng.getrandbits(32)
        if kind < 0.6:
            node = smgr.addSpriteSceneNode(rng.choice([*atlases, None]), (size, 9), None, -1, position, color)
            node.setRegion(rng.choice([None, (0, 0, 8, 8), (5, 3, 16, 9)]))
            node.setTiling(rng.choice([(1, 1), (2.5, 2)]))
        elif kind < 0.8:
            node = smgr.addCircleSceneNode(size / 2, None, -1, position, color)
        else:
            node = smgr.addRingSceneNode(size / 2, 1, None, -1, position, color)
        node.setRotation((0, 0, rng.uniform(0, 360)))
        if not node.getTexture() and rng.random() < 0.2:
            node.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)


@pytest.mark.parametrize("perspective", [False, True])
def test_a_backdrop_does_not_cover_what_is_off_to_one_side(device, smgr, perspective):
    if perspective:
        smgr.addCameraSceneNode(None, (0, 0, -82), (0, 0, 0))
    smgr.addSpriteSceneNode(None, (10, 10), position=(70, 0, 0), color=RED)
    smgr.addSpriteSceneNode(None, (200, 200), position=(0, 0, 0.01), color=BLUE)
    picture = frame(device)
    assert (at(picture, 70, 0), at(picture, 0, 0)) == (RED, BLUE)


def test_at_one_depth_the_later_node_of_the_graph_is_on_top(device, smgr):
    spare, group = square(smgr, BLUE), smgr.addEmptySceneNode()
    red = square(smgr, RED)
    assert centre(frame(device)) == RED
    spare.remove()
    green = square(smgr, GREEN)  # It takes a row that comes before the red one's.
    assert centre(frame(device)) == GREEN
    green.setParent(group)
    assert centre(frame(device)) == RED
    group.setParent(smgr.getRootSceneNode())
    assert centre(frame(device)) == GREEN
    group.setPosition((0, 0, 0.1))
    green.setPosition((0, 0, 0.2))
    red.setPosition((0, 0, 0.3))  # Which 0.1 + 0.2 is not quite.
    square(smgr, BLUE, parent=red)
    assert centre(frame(device)) == GREEN
    green.remove()
    assert centre(frame(device)) == BLUE


@pytest.mark.parametrize("batching", [True, False])
@pytest.mark.parametrize("depths", [1, 3])
def test_figures_meshes_and_own_nodes_blend_in_one_order(device, driver, smgr, batching, depths):
    smgr.setBatchingEnabled(batching)
    rng, layers = random.Random(depths), []
    for _ in range(12):
        color, z = [rng.randrange(256) for _ in "rgb"], rng.randrange(depths) - 1
        texture, position = solid_texture(driver, (*color, 51)), (rng.uniform(-9, 9), 0, z)
        kind = len(layers) % 3
        if kind == 0:
            smgr.addSpriteSceneNode(texture, (30, 30), position=position)
        elif kind == 1:
            OwnSprite(smgr.getRootSceneNode(), smgr, -1, position, texture, (30, 30)).drop()
        else:
            cube = smgr.addCubeSceneNode(30, position=position)
            cube.setMaterialTexture(0, texture)
            cube.setMaterialFlag(video.EMF_LIGHTING, False)
            cube.setMaterialType(video.EMT_TRANSPARENT_ALPHA_CHANNEL)
        layers.append((z, color))
    expected = np.array(BACKGROUND)
    for _, color in sorted(layers, key=lambda layer: -layer[0]):
        expected = 0.8 * expected + 0.2 * np.array(color)
    assert centre(frame(device)) == pytest.approx(expected, abs=2)


def test_a_solid_mesh_hides_the_figures_behind_it(device, smgr):
    smgr.addCubeSceneNode(10).getMaterial(0).EmissiveColor = GREEN
    sprite = square(smgr, RED, z=6)
    assert centre(frame(device)) == GREEN
    sprite.setPosition((0, 0, -6))
    assert centre(frame(device)) == RED


@pytest.mark.parametrize(("textures", "depths"), [(3, 1), (8, 50), (20, 4)])
def test_batches_give_the_picture_of_single_nodes(device, driver, smgr, textures, depths):
    scatter(smgr, 600, textures, depths)
    batched, calls = frame(device), driver.getFrameStats().drawCalls
    assert calls == 1 if textures <= 8 else 1 < calls < 60
    smgr.setBatchingEnabled(False)
    assert np.abs(frame(device) - batched).max() <= 1
    assert driver.getFrameStats().drawCalls == 600
    assert drawn(batched).mean() > 0.5


def test_twenty_thousand_take_one_draw_call(make_device):
    device = make_device(video.EDT_NULL)
    device.getSceneManager().addCameraSceneNode2D(120)
    scatter(device.getSceneManager(), 20_000, 5, 100)
    frame(device)
    assert device.getVideoDriver().getFrameStats() == (1, 40_000, 20_000)


def test_a_gpu_draws_the_same_figures(tmp_path):
    program = """
        import numpy as np
        from tests.pictures import frame
        from tests.scene.test_2d_order import scatter

        device = irr.createDevice(windowSize=(160, 120))
        device.getSceneManager().addCameraSceneNode2D(120)
        scatter(device.getSceneManager(), 3000, 4, 3)
        np.save({path!r}, frame(device))
        print(device.getVideoDriver().getVendorInfo())
    """
    pictures = []
    for name in ("llvmpipe", "a card"):
        path = str(tmp_path / f"{name}.npy")
        vendor = run_program(program.format(path=path), None, force_gl_renderer=name, MESA_DEBUG="silent")
        if not vendor.endswith(name):
            pytest.skip("only Mesa's drivers can be given another name")
        pictures.append(np.load(path))
    assert drawn(pictures[0]).mean() > 0.9
    assert (pictures[0] == pictures[1]).all()


@pytest.fixture
def picture(device, smgr, camera_2d):
    """That of a scene with recycled rows, in which nothing has its default."""
    doomed = [square(smgr, RED) for _ in range(20)]
    for node in doomed:
        node.remove()
    scatter(smgr, 100, 2, 1)
    smgr.getRootSceneNode().getChildren()[5].setMaterialFlag(video.EMF_BILINEAR_FILTER, False)
    camera_2d.setRotation((0, 0, 10))
    camera_2d.setMinimumWidth(170)
    picture = frame(device)
    assert drawn(picture).mean() > 0.1
    return picture


def test_a_copy_of_the_scene_looks_the_same_and_is_its_own(device, smgr, picture):
    copy = smgr.createNewSceneManager(True)
    assert (frame(device, copy.drawAll) == picture).all()
    for node in copy.getRootSceneNode().getChildren()[1:]:
        node.setColor(RED)
        node.setTexture(None)
    assert (frame(device) == picture).all()
    assert (frame(device, copy.drawAll) != picture).any()
    copy.drop()


def test_a_saved_scene_looks_the_same(device, smgr, picture, tmp_path):
    smgr.saveScene(tmp_path / "flat.yaml")
    smgr.clear()
    smgr.loadScene(tmp_path / "flat.yaml")
    assert (frame(device) == picture).all()


def test_clones_and_nodes_moved_to_another_scene_look_the_same(device, smgr, picture):
    other = smgr.createNewSceneManager()
    for number, node in enumerate(smgr.getRootSceneNode().getChildren()):
        (node.clone() if number % 2 else node).setParent(other.getRootSceneNode())
    other.setActiveCamera(other.getRootSceneNode().getChildren()[0])
    assert (frame(device, other.drawAll) == picture).all()
    other.drop()


def test_the_attributes_say_all_there_is_to_a_node(device, smgr, picture):
    other, names = (
        smgr.createNewSceneManager(),
        {cls: name for name, cls in io.getRegisteredClasses().items()},
    )
    for node in smgr.getRootSceneNode().getChildren():
        twin = other.addSceneNode(names[type(node)])
        for attribute in node.getAttributes().values():
            assert attribute.get(twin) == attribute.default
            attribute.set(twin, attribute.get(node))
    other.setActiveCamera(other.getRootSceneNode().getChildren()[0])
    assert (frame(device, other.drawAll) == picture).all()
    assert other.getActiveCamera().getPosition() == core.vector3df(0, 0, -10)
    other.drop()
