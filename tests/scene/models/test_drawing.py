"""Pictures of animated nodes."""

import numpy as np
import pytest

from irrpy import scene, video
from irrpy.scene.models._building import build_mesh
from irrpy.scene.models._model import Channel, Joint, Model, Skin
from irrpy.video.backends._state import Primitive
from tests.pictures import drawn, frame
from tests.scene.models.puppets import INDICES, add, arm, face, marcher, square, track

pytestmark = pytest.mark.usefixtures("camera")


def flipbook():
    meshes = [scene.IMesh([scene.IMeshBuffer(square((5 * n, 0, 0)).vertices, INDICES)]) for n in range(3)]
    return scene.IAnimatedMesh(meshes)


class ByHand(scene.IAnimatedMeshSceneNode):
    def render(self):
        super().render()


def dress(node, number):
    node.setMaterialFlag(video.EMF_LIGHTING, True)
    node.getMaterial(0).EmissiveColor = video.SColor(255, 40 * number, 250 - 40 * number, 90)
    node.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR if number in (1, 4) else video.EMT_SOLID)
    node.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, number == 3)
    return node


@pytest.mark.parametrize("make", [arm, face, marcher, flipbook])
def test_each_of_a_crowd_shows_its_own_frame_however_it_is_drawn(device, smgr, root, make):
    mesh = make() if make is flipbook else build_mesh(make())
    places = [(-20 + 20 * (n % 3), -15 + 22 * (n // 3), 0) for n in range(6)]
    frames = [n * 5 % mesh.getFrameCount() for n in range(6)]

    def picture(add_node):
        for node in root.getChildren()[1:]:
            node.remove()
        for number, (place, frame_number) in enumerate(zip(places, frames, strict=True)):
            dress(add_node(frame_number), number).setPosition(place)
        return frame(device)

    def playing(node, frame_number):
        node.setCurrentFrame(frame_number)
        return node

    expected = picture(lambda n: smgr.addMeshSceneNode(mesh.getMesh(n)))
    assert drawn(expected).sum() > 250
    pictures = [
        picture(lambda n: playing(ByHand(mesh, root, smgr), n)),
        picture(lambda n: playing(add(smgr, mesh), n)),
    ]
    smgr.setBatchingEnabled(False)
    for each in (*pictures, frame(device)):
        assert np.array_equal(each, expected)


def test_a_crowd_is_one_call_and_is_culled_by_its_poses(device, driver, smgr):
    mesh = build_mesh(arm())
    nodes = [add(smgr, mesh, position=(40, n, 0)) for n in range(5)]
    assert not drawn(frame(device)).any()
    assert driver.getFrameStats().instances == 0
    for node in nodes[1:4]:
        node.setCurrentFrame(20)
    assert drawn(frame(device)).any()
    assert (driver.getFrameStats().drawCalls, driver.getFrameStats().instances) == (1, 3)
    nodes[0].setAutomaticCulling(scene.EAC_OFF)
    frame(device)
    assert driver.getFrameStats().instances == 4


def test_a_list_of_meshes_plays_by_the_clock(device, smgr):
    add(smgr, flipbook())
    columns = [np.nonzero(drawn(frame(device, time=time)))[1].min() for time in (0, 50, 85)]
    assert columns[0] == columns[2] < columns[1]


@pytest.mark.parametrize("skinned", [False, True])
def test_a_mirrored_joint_keeps_its_front(device, smgr, skinned):
    skin = Skin(
        np.zeros(1, np.int32), np.eye(4)[None], np.zeros((4, 1), np.int32), np.ones((4, 1), np.float32)
    )
    part = square((9, 0, 0), joint=0, skin=skin if skinned else None)
    tracks = [track(0, Channel.TRANSLATION, {0: (0, 0, 0), 1: (0, 5, 0)})]
    mesh = build_mesh(Model([part], joints=[Joint("", scale=(-1, 1, 1))], tracks=tracks, frame_count=2))
    still = smgr.addMeshSceneNode(mesh)
    expected = drawn(frame(device))
    still.remove()
    add(smgr, mesh)
    assert expected[:, :80].sum() > 40
    assert np.array_equal(drawn(frame(device)), expected)


def test_lines_and_points_are_drawn_and_saved_and_are_no_triangles(device, smgr, tmp_path):
    lines = square(primitive=Primitive.LINES)._replace(indices=np.array([0, 1, 2, 3], np.uint32))
    points = square((9, 0, 0), primitive=Primitive.POINTS)._replace(indices=np.arange(4, dtype=np.uint32))
    mesh = build_mesh(Model([lines, points]))
    assert smgr.createTriangleSelector(mesh, None).getTriangleCount() == 0
    octree = smgr.addOctreeSceneNode(mesh)
    expected = drawn(frame(device))
    assert 14 < expected.sum() < 26
    octree.remove()
    add(smgr, mesh)
    smgr.saveScene(tmp_path / "lines.yaml")
    smgr.clear()
    smgr.loadScene(tmp_path / "lines.yaml")
    assert np.array_equal(drawn(frame(device)), expected)


def test_a_change_to_the_mesh_shows_in_a_posed_node(device, smgr):
    node = add(smgr, arm())
    node.setCurrentFrame(10)
    before = drawn(frame(device))
    node.setReadOnlyMaterials(True)
    node.getMesh().setMaterialFlag(video.EMF_LIGHTING, False)
    node.getMesh().getMeshBuffer(0).getVertices()["Color"] = 0xFFFF0000
    node.getMesh().setDirty()
    assert before.any()
    assert np.array_equal((frame(device) == (255, 0, 0)).all(axis=2), before)


def test_rendering_from_identity_ignores_where_the_node_is(device, smgr):
    node = add(smgr, arm())
    expected = frame(device)
    node.setPosition((999, 0, 0))
    node.setRenderFromIdentity(True)
    assert drawn(expected).any()
    assert np.array_equal(frame(device), expected)
    node.setRenderFromIdentity(False)
    assert not drawn(frame(device)).any()
