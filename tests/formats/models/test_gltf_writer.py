"""Writing GLB, and reading it back."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.formats.models.gltf_files import Document, corners, load, rigged
from tests.pictures import drawn, frame

ROBOT = Path(__file__).parents[3] / "media" / "robot.glb"


@pytest.fixture
def smgr(device):
    return device.getSceneManager()


@pytest.fixture
def rewritten(smgr, tmp_path):
    def rewrite(mesh, name="out.glb"):
        assert smgr.createMeshWriter(scene.EMWT_GLB).writeMesh(tmp_path / name, mesh)
        return smgr.getMesh(tmp_path / name)

    return rewrite


def document_of(path):
    data = path.read_bytes()
    assert struct.unpack_from("<4sII", data) == (b"glTF", 2, len(data))
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


def assert_same_shape(mesh, back, frames):
    for each in frames:
        expected, found = (np.sort(corners(m, each), axis=0) for m in (mesh, back))
        np.testing.assert_allclose(found, expected, atol=1e-4 * np.ptp(expected), err_msg=f"frame {each}")


@pytest.mark.parametrize("name", ["out.glb", "out.gltf"])
def test_a_textured_mesh_keeps_its_picture(device, smgr, driver, rewritten, name):
    mesh = smgr.getGeometryCreator().createCubeMesh()
    buffer = mesh.getMeshBuffer(0)
    buffer.getVertices()["TCoords"] *= 2
    buffer.getVertices()["Color"] = 0xFFC08040
    buffer.setDirty()
    material = buffer.getMaterial()
    material.setTexture(0, driver.getTexture(ROBOT.with_name("crate.png")))
    material.Lighting, material.TextureLayer[0].TextureWrapU = False, video.ETC_MIRROR
    node = smgr.addMeshSceneNode(mesh)
    smgr.addCameraSceneNode(None, (4, 5, -6), (0, 0, 0))
    before = frame(device)
    node.setMesh(back := rewritten(mesh, name))
    assert drawn(before).mean() > 0.1
    assert np.abs(frame(device) - before).mean() < 1
    assert back.getMeshBuffer(0).getMaterial().TextureLayer[0].TextureWrapU == video.ETC_MIRROR


def test_a_rig_keeps_every_frame(device, rewritten):
    mesh = load(device, rigged())
    back = rewritten(mesh)
    assert back.getAnimationNames() == mesh.getAnimationNames()
    assert back.getFrameCount() == mesh.getFrameCount()
    assert_same_shape(mesh, back, range(mesh.getFrameCount()))


def test_the_robot_keeps_its_picture(device, smgr, rewritten, tmp_path):
    mesh = smgr.getMesh(ROBOT)
    smgr.addCameraSceneNode(None, (0.5, 1, 2), (0, 0.9, 0))
    pictures = []
    for each in (mesh, rewritten(mesh)):
        node = smgr.addAnimatedMeshSceneNode(each)
        node.setAnimation("Wave")
        node.setCurrentFrame(node.getStartFrame() + 7.5)
        pictures.append(frame(device))
        node.remove()
    assert drawn(pictures[0]).mean() > 0.03
    assert np.abs(pictures[0] - pictures[1]).mean() < 0.05
    assert smgr.getMesh(tmp_path / "out.glb").getMorphTargetNames() == ["Blink", "Smile"]


def test_a_mesh_that_many_nodes_show_is_written_once(device, rewritten, tmp_path):
    document = Document()
    document["nodes"] = [{"mesh": 0, "scale": [size, 1, 1]} for size in (1, -2, 3)]
    mesh = load(device, document)
    np.testing.assert_allclose(corners(rewritten(mesh)), corners(mesh))
    assert len(document_of(tmp_path / "out.glb")["accessors"]) == 4


@pytest.mark.parametrize("name", ["faerie.md2", "ninja.b3d"])
def test_irrlichts_characters_keep_their_frames(smgr, rewritten, irrlicht_media, name):
    mesh = smgr.getMesh(irrlicht_media / name)
    assert_same_shape(mesh, rewritten(mesh), (0, 6, 21, 45))
    assert not np.allclose(corners(mesh, 0), corners(mesh, 21))


def test_a_model_is_written_with_the_materials_that_it_has_now(device, rewritten):
    mesh = load(device, rigged())
    mesh.setMaterialFlag(video.EMF_BACK_FACE_CULLING, False)
    assert not rewritten(mesh).getMeshBuffer(0).getMaterial().BackfaceCulling


def test_an_empty_mesh_has_no_empty_arrays(rewritten, tmp_path):
    assert rewritten(scene.IMesh([scene.IMeshBuffer()])).getMeshBufferCount() == 0
    assert document_of(tmp_path / "out.glb").keys() == {"asset", "scene", "scenes"}


def test_a_vertex_that_is_not_a_number_is_refused(rewritten, tmp_path):
    vertices = np.zeros(3, video.S3DVertex.dtype)
    vertices["Pos"][1] = np.nan
    with pytest.raises(irr.SaveError, match="not finite"):
        rewritten(scene.IMesh([scene.IMeshBuffer(vertices, (0, 1, 2))]))
    assert not list(tmp_path.iterdir())
