"""Faults that campaigns found, each in the smallest file that shows it."""

import struct
from pathlib import Path

import font_source_sans_pro
import numpy as np
import pytest

import irrpy as irr
from irrpy import quake3, video
from tests.formats.models import chunks
from tests.formats.models.quake_files import md3
from tests.pictures import drawn, frame
from tests.quake3.levels import image
from tests.video.test_image_files import saved


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    return write


def test_a_player_that_is_refused_leaves_no_mesh_and_no_texture(smgr, driver, write):
    write("skin.tga", image((9, 9, 9)))
    folder, textures = write("lower.md3", md3(shader=b"skin.tga")).parent, driver.getTextureCount()
    with pytest.raises(irr.LoadError, match=r"animation\.cfg"):
        quake3.addPlayer(smgr, folder)
    assert (smgr.getMeshCache().getMeshCount(), driver.getTextureCount()) == (0, textures)


def test_a_font_without_widths_is_refused(device, write):
    data = bytearray(Path(font_source_sans_pro.font_files_ttf["SourceSansProBold"]).read_bytes())
    (table,) = struct.unpack_from(">I", data, data.index(b"hhea") + 8)
    struct.pack_into(">H", data, table + 34, 0)
    with pytest.raises(irr.LoadError, match="no glyph a width"):
        device.getGUIEnvironment().getFont(write("a.ttf", data))


def test_a_signalling_nan_in_a_height_map_is_refused_without_a_warning(smgr, write):
    heights = np.full((2, 2), 0x7F800001, np.uint32).view(np.float32)
    with pytest.raises(irr.LoadError, match="finite"):
        smgr.addTerrainSceneNode(write("a.tif", saved(heights, "TIFF")))


def test_a_normal_too_long_to_be_posed_stays_finite(smgr, write):
    rows = [chunks.floats(*corner, 0, 1e28, 0) for corner in chunks.TRIANGLE]
    vertices = chunks.b3d_chunk("VRTS", chunks.ints(1, 0, 0), *rows)
    triangles = chunks.b3d_chunk("TRIS", chunks.ints(-1, 0, 1, 2))
    arm = chunks.b3d_node("arm", chunks.b3d_chunk("BONE", chunks.ints(1), chunks.floats(1)))
    body = chunks.b3d_node("body", chunks.b3d_chunk("MESH", chunks.ints(-1), vertices, triangles), arm)
    mesh = smgr.getMesh(write("a.b3d", chunks.b3d_file(body)))
    assert np.isfinite(mesh.getMeshBuffer(0).getVertices()["Normal"]).all()


def test_a_texture_coordinate_that_is_no_number_becomes_0(smgr, write):
    data = chunks.b3d_file(chunks.b3d_node("a", chunks.b3d_mesh()))
    mesh = smgr.getMesh(write("a.b3d", data.replace(chunks.floats(2.25), chunks.floats(np.nan))))
    assert mesh.getMeshBuffer(0).getVertices()["TCoords"].tolist() == [[0.25, 0.25], [0.25, 0], [1.25, 0.25]]


def test_a_colliding_node_at_nan_waits_for_a_place_and_then_falls(device, smgr):
    node = smgr.addEmptySceneNode()
    node.addAnimator(smgr.createCollisionResponseAnimator(smgr.createMetaTriangleSelector(), node))
    node.setPosition((0, np.nan, 0))
    frame(device, time=100)
    node.setPosition((0, 0, 0))
    frame(device, time=200)
    assert node.getPosition().Y < 0


@pytest.mark.parametrize(
    "entry",
    [
        "{class: skyDome, texturePercentage: 1e39}",
        "{class: cube, size: 1e200}",
        "{class: sphere, radius: 1e39}",
        "{class: volumeLight, lpDistance: -1.7e308, lightDimension: [1e200, 1e200, 1e200]}",
    ],
)
def test_a_shape_too_large_for_single_precision_is_drawn_without_a_warning(device, smgr, write, entry):
    (node,) = smgr.loadScene(write("a.yaml", f"format: irrpy scene\nversion: 1\nnodes: [{entry}]"))
    smgr.addCameraSceneNode()
    frame(device)
    assert np.isfinite(tuple(node.getBoundingBox().getExtent())).all()


def test_a_mesh_emitter_may_divide_its_normals_by_next_to_nothing(device, smgr):
    node = smgr.addParticleSystemSceneNode(False)
    cube = smgr.getGeometryCreator().createCubeMesh()
    node.setEmitter(emitter := node.createMeshEmitter(cube, normalDirectionModifier=1e-320))
    smgr.addCameraSceneNode()
    for time in 0, 100, 600:
        frame(device, time=time)
    assert emitter.getNormalDirectionModifier() == 1e-320
    assert len(node.getParticles())


def test_shadow_maps_under_a_view_of_next_to_nothing_give_no_warning(make_device):
    device = make_device()
    smgr = device.getSceneManager()
    smgr.addLightSceneNode(position=(0, 20, 0)).setShadowMapEnabled(True)
    smgr.addCubeSceneNode()
    camera = smgr.addCameraSceneNode(position=(0, 9, -20), lookat=(0, 0, 0))
    camera.setViewMatrixAffector(irr.core.matrix4() * 1e-320)
    frame(device)
    camera.setViewMatrixAffector(irr.core.matrix4())
    assert drawn(frame(device)).any()
