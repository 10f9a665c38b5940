"""Debug drawing, and the scene's parameters that bear on a picture."""

from pathlib import Path

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame, solid_texture

WHITE, BUFFER, NORMAL, BONE = (255, 255, 255), (190, 128, 128), (34, 221, 221), (51, 66, 255)
RED = (200, 0, 0)


def where(picture, color):
    return (picture == color).all(axis=2)


def red(node):
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    node.setMaterialTexture(0, solid_texture(node.getSceneManager().getVideoDriver(), (*RED, 255)))
    return node


def near(one, other, pixels=2):
    return np.abs(np.subtract(one, other)).max() <= pixels


def ball(smgr):
    return smgr.getGeometryCreator().createSphereMesh(15, 8, 8)


NODES = {
    "cube": lambda smgr: smgr.addCubeSceneNode(20),
    "sphere": lambda smgr: smgr.addSphereSceneNode(15, 8),
    "mesh": lambda smgr: smgr.addMeshSceneNode(ball(smgr)),
    "octree": lambda smgr: smgr.addOctreeSceneNode(ball(smgr)),
    "animated": lambda smgr: smgr.addAnimatedMeshSceneNode(scene.IAnimatedMesh([ball(smgr)])),
}


@pytest.mark.parametrize("kind", NODES)
def test_each_flag_draws_its_own_lines_and_none_leaves_a_trace(device, smgr, camera, kind):
    node = red(NODES[kind](smgr))
    node.setRotation((20, 30, 0))
    smgr.getParameters().setAttribute(scene.DEBUG_NORMAL_LENGTH, 4)
    plain = frame(device)
    for flag, color in {
        scene.EDS_BBOX: WHITE,
        scene.EDS_BBOX_BUFFERS: BUFFER,
        scene.EDS_NORMALS: NORMAL,
        scene.EDS_MESH_WIRE_OVERLAY: WHITE,
    }.items():
        node.setDebugDataVisible(flag)
        picture = frame(device)
        assert where(picture, color).sum() > 15
        assert ((picture != plain).any(axis=2) == where(picture, color)).all()
    assert near(bounds(where(picture, WHITE)), bounds(drawn(plain)))

    node.setDebugDataVisible(scene.EDS_HALF_TRANSPARENCY)
    seen_through = centre(frame(device))
    assert seen_through[0] >= RED[0]
    assert seen_through[1:] == BACKGROUND[1:]
    assert node.getMaterial(0).MaterialType == video.EMT_SOLID
    node.setDebugDataVisible(scene.EDS_FULL)
    batched = frame(device)
    smgr.setBatchingEnabled(False)
    assert (frame(device) == batched).all()
    smgr.setBatchingEnabled(True)
    node.setDebugDataVisible(scene.EDS_OFF)
    assert (frame(device) == plain).all()


def test_any_node_has_its_box_where_it_is(device, smgr, camera):
    class Slab(scene.ISceneNode):
        def getBoundingBox(self):
            return core.aabbox3df(-10, -5, 0, 10, 5, 0)

    slab = Slab(smgr.addEmptySceneNode(), smgr, position=(5, 0, 0), rotation=(0, 0, 90))
    slab.setDebugDataVisible(scene.EDS_FULL)
    picture, to_pixel = frame(device), smgr.getSceneCollisionManager().getScreenCoordinatesFrom3DPosition
    assert near(bounds(drawn(picture)), (*to_pixel((0, 10, 0)), *to_pixel((10, -10, 0))))
    assert smgr.getSceneNodeAtPixel(to_pixel((0, 0, 0))) is None
    slab.getParent().setVisible(False)
    assert not drawn(frame(device)).any()


def test_the_lines_of_many_nodes_are_one_draw(device, driver, smgr, camera):
    for x in range(-20, 20, 2):
        smgr.addCubeSceneNode(1, position=(x, 0, 0)).setDebugDataVisible(scene.EDS_BBOX_ALL)
    frame(device)
    assert driver.getFrameStats().drawCalls == 2


def test_wires_and_bones_follow_the_pose(device, smgr):
    node = red(smgr.addAnimatedMeshSceneNode(smgr.getMesh(Path(__file__).parents[2] / "media" / "robot.glb")))
    box = node.getBoundingBox()
    smgr.addCameraSceneNode(
        None, box.getCenter() + core.vector3df(0.9 * box.getExtent().getLength(), 0, 0), box.getCenter()
    ).setNearValue(0.01)
    node.setAnimationSpeed(0)
    skeletons = []
    for share in (0.0, 0.3):
        node.setCurrentFrame(share * node.getEndFrame())
        node.setDebugDataVisible(scene.EDS_OFF)
        body = drawn(frame(device))
        node.setDebugDataVisible(scene.EDS_MESH_WIRE_OVERLAY)
        assert (
            (drawn(picture := frame(device)) ^ body).sum() < 0.25 * body.sum() < where(picture, WHITE).sum()
        )
        node.setDebugDataVisible(scene.EDS_SKELETON)
        skeletons.append(where(frame(device), BONE))
        assert (skeletons[-1] & body).sum() > 30
    assert (skeletons[0] != skeletons[1]).any()


def test_normals_follow_the_parameters(device, smgr, camera):
    red(smgr.addSphereSceneNode(10, 8)).setDebugDataVisible(scene.EDS_NORMALS)
    smgr.getParameters().setAttribute(scene.DEBUG_NORMAL_LENGTH, 10.0)
    smgr.getParameters().setAttribute(scene.DEBUG_NORMAL_COLOR, video.SColor(255, 0, 255, 0))
    top = smgr.getSceneCollisionManager().getScreenCoordinatesFrom3DPosition((0, 20, 0)).Y
    assert near(np.nonzero(where(frame(device), (0, 255, 0))[:, 78:82])[0].min(), top, 8)


def test_a_scene_can_let_transparent_nodes_write_depth(device, driver, smgr, camera):
    red(smgr.addCubeSceneNode(10)).setMaterialType(video.EMT_TRANSPARENT_ALPHA_CHANNEL)

    def then_a_line_behind():
        smgr.drawAll()
        driver.setTransform(video.ETS_WORLD, core.matrix4())
        material = video.SMaterial()
        material.Lighting = False
        driver.setMaterial(material)
        driver.draw3DLine((-3, 0, 20), (3, 0, 20))

    assert where(frame(device, then_a_line_behind), WHITE).any()
    smgr.getParameters().setAttribute(scene.ALLOW_ZWRITE_ON_TRANSPARENT, True)
    assert not where(frame(device, then_a_line_behind), WHITE).any()
    assert (
        smgr.createNewSceneManager(True).getParameters().getAttributeAsBool(scene.ALLOW_ZWRITE_ON_TRANSPARENT)
    )
    smgr.getParameters().clear()
    assert where(frame(device, then_a_line_behind), WHITE).any()


@pytest.mark.parametrize("name", ["scene.yaml", "scene.irr"])
def test_files_and_clones_keep_the_flags(device, smgr, camera, tmp_path, name):
    node = red(smgr.addCubeSceneNode(20))
    node.setDebugDataVisible(scene.EDS_BBOX | scene.EDS_HALF_TRANSPARENCY)
    before = frame(device)
    smgr.saveScene(tmp_path / name)
    node.clone()
    node.remove()
    assert (frame(device) == before).all()
    smgr.clear()
    smgr.loadScene(tmp_path / name)
    assert (frame(device) == before).all()
    assert where(before, WHITE).any()


@pytest.mark.parametrize(
    ("tag", "text", "flags"),
    [
        ("int", "-1", scene.EDS_FULL),
        ("int", "-2", scene.EDS_FULL ^ scene.EDS_BBOX),
        ("bool", "true", scene.EDS_BBOX),
    ],
)
def test_irrlicht_s_values(make_device, tag, text, flags):
    device = make_device(video.EDT_NULL)
    xml = f'<irr_scene><node type="cube"><attributes><{tag} name="DebugDataVisible" value="{text}"/>'
    file = device.getFileSystem().createMemoryReadFile(
        f"{xml}</attributes></node></irr_scene>".encode(), "a.irr"
    )
    (node,) = device.getSceneManager().loadScene(file)
    assert node.isDebugDataVisible() == flags
    node.setDebugDataVisible(0xFFFFFFFF)
    assert node.isDebugDataVisible() is scene.EDS_FULL
    with pytest.raises(TypeError, match="state"):
        node.setDebugDataVisible(scene.EAC_BOX)
