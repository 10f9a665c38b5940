"""3D Studio's scenes. Figures for Debian's files are those of Irrlicht 1.8.5."""

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import scene, video
from tests.formats.models.chunks import (
    chunk_3ds,
    file_3ds,
    floats,
    group_3ds,
    map_3ds,
    material_3ds,
    object_3ds,
    percentage_3ds,
)
from tests.formats.models.loading import box_of, vertices_of

BLUE = chunk_3ds(0xA020, chunk_3ds(0x11, b"\x10\x80\xff"))


def painted(*fields):
    return file_3ds(material_3ds("paint", BLUE, *fields), object_3ds(of_faces=[group_3ds("paint", 0)]))


def test_debians_files_load(null_smgr, assimp, irrlicht_media):
    files = [*(assimp / "3DS").glob("*.3[dD][sS]"), assimp / "3DS/testFormatDetection"]
    assert len(files) == 10
    for file in (*files, irrlicht_media / "room.3ds"):
        mesh = null_smgr.getMesh(file)
        assert mesh.getMeshType() == scene.EAMT_3DS
        assert len(vertices_of(mesh))


def test_objects_share_a_buffer_for_each_material(null_smgr, assimp):
    mesh = null_smgr.getMesh(assimp / "3DS/test1.3ds")
    assert [len(vertices_of(mesh, i)) for i in range(mesh.getMeshBufferCount())] == [72, 144, 108]
    assert box_of(mesh) == pytest.approx([-10.343, -10.155, -0.194, 9.851, 10.248, 10.23], abs=0.002)
    material = mesh.getMeshBuffer(0).getMaterial()
    assert material.Shininess == pytest.approx(115.2)
    assert material.getTexture(0).getName().endswith(".jpg")  # The file has it in capitals.


def test_z_becomes_y_and_an_objects_matrix_moves_nothing(load_bytes):
    matrix = chunk_3ds(0x4160, floats(-2, 0, 0, 0, 1, 0, 0, 0, 1, 5, 6, 7))
    vertices = vertices_of(load_bytes("a.3ds", file_3ds(object_3ds(of_mesh=[matrix]))))
    assert np.array_equal(vertices["Pos"], [(0, 0, 0), (1, 0, 0), (0, 0, 2)])
    assert np.array_equal(vertices["Normal"], [(0, -1, 0)] * 3)
    assert list(vertices["TCoords"][0]) == [0.25, 0.75]


def test_transparency_and_two_sides(load_bytes):
    mesh = load_bytes("a.3ds", painted(percentage_3ds(0xA050, 25), chunk_3ds(0xA081)))
    material = mesh.getMeshBuffer(0).getMaterial()
    assert material.MaterialType == video.EMT_TRANSPARENT_VERTEX_ALPHA
    assert not material.BackfaceCulling
    assert vertices_of(mesh)["Color"][0] == 0xBF1080FF


@pytest.mark.parametrize(
    ("tag", "kind", "layer"),
    [
        (0xA200, video.EMT_SOLID, 0),
        (0xA210, video.EMT_TRANSPARENT_ADD_COLOR, 0),
        (0xA220, video.EMT_SPHERE_MAP, 0),
        (0xA230, video.EMT_PARALLAX_MAP_SOLID, 1),
    ],
)
def test_maps(load_bytes, tmp_path, tag, kind, layer):
    Image.new("RGB", (4, 4)).save(tmp_path / "map.png")
    material = load_bytes("a.3ds", painted(map_3ds(tag, "MAP.PNG"))).getMeshBuffer(0).getMaterial()
    assert material.MaterialType == kind
    assert "map.png" in material.getTexture(layer).getName()


def test_faces_with_no_material_or_an_absent_one_are_kept(load_bytes, caplog):
    mesh = load_bytes(
        "a.3ds", file_3ds(object_3ds(faces=[(0, 1, 2), (2, 1, 0)], of_faces=[group_3ds("lost", 1)]))
    )
    assert mesh.getMeshBufferCount() == 2
    assert "no material 'lost'" in caplog.text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (file_3ds(object_3ds(faces=[(0, 1, 7)])), r"byte \d+: the index 7"),
        (file_3ds(object_3ds(of_faces=[group_3ds("a", 1)])), "among the 1 faces"),
        (file_3ds(object_3ds())[:-9], "would take"),
        (file_3ds(), "no triangles"),
    ],
    ids=range(4),
)
def test_a_broken_file_is_refused(load_bytes, data, words):
    with pytest.raises(irr.LoadError, match=words):
        load_bytes("a.3ds", data)
