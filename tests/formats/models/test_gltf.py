"""Reading glTF: geometry, hierarchy, skins and animations."""

import numpy as np
import pytest

from irrpy import video
from tests.formats.models.gltf_files import TRIANGLE, Document, assert_triangle, corners, load, rigged
from tests.pictures import drawn, frame

NORMALS = [(0, 0, 1)] * 3


@pytest.fixture
def null(make_device):
    return make_device(video.EDT_NULL)


def test_a_triangle_is_mirrored_into_the_engines_space_with_flat_normals(null):
    for data in (Document().glb(), Document().gltf()):
        mesh = load(null, data, "unknown")
        assert_triangle(mesh, TRIANGLE)
        np.testing.assert_allclose(corners(mesh, field="Normal"), NORMALS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_buffer_is_found_by_an_escaped_name(null, tmp_path, encoding):
    document = Document()
    (tmp_path / "my été.bin").write_bytes(document.data)
    text = document.gltf("my%20%C3%A9t%C3%A9.bin").decode().replace("\n", "\r\n")
    (tmp_path / "a.gltf").write_bytes(text.encode(encoding))
    assert_triangle(null.getSceneManager().getMesh(tmp_path / "a.gltf"), TRIANGLE)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int16, np.uint16])
def test_quantized_positions(null, dtype):
    limits = np.iinfo(dtype)
    document = Document(np.array([(limits.min, 0, 0), (limits.max, 0, 0), (0, limits.max, 0)], dtype))
    document["extensionsRequired"] = ["KHR_mesh_quantization"]
    assert corners(load(null, document)).max(axis=0)[1] == limits.max
    document["accessors"][0]["normalized"] = True
    assert_triangle(load(null, document), [(np.sign(limits.min), 0, 0), *TRIANGLE[1:]])


def test_interleaved_attributes(null):
    document = Document()
    view = document.view(np.float32(np.hstack([TRIANGLE[:, :2] / 2, TRIANGLE * 3])).tobytes(), byteStride=20)
    document["accessors"][0] |= {"bufferView": view, "byteOffset": 8}
    document.attributes["TEXCOORD_0"] = document.accessor(TRIANGLE[:, :2], bufferView=view)
    mesh = load(null, document)
    assert_triangle(mesh, TRIANGLE * 3)
    assert corners(mesh, field="TCoords").tolist() == [[0, 0], [0, 0.5], [0.5, 0]]


@pytest.mark.parametrize("has_view", [True, False])
def test_sparse_accessors(null, has_view):
    document = Document()
    indices = {"bufferView": document.view(bytes([2])), "componentType": 5121}
    values = {"bufferView": document.view(np.float32((5, 6, 7)).tobytes())}
    document["accessors"][0]["sparse"] = {"count": 1, "indices": indices, "values": values}
    if not has_view:
        del document["accessors"][0]["bufferView"]
    assert_triangle(load(null, document), [(0, 0, 0), (has_view, 0, 0), (5, 6, 7)])


def test_colours_and_only_the_vertices_that_are_used(null):
    document = Document([(9, 9, 9), *TRIANGLE])
    document.attributes["NORMAL"] = document.accessor([(0, 0, 1)] * 4)
    document.attributes["COLOR_0"] = document.accessor(np.uint16([(65535, 0, 257, 514)] * 4), normalized=True)
    document.primitive["indices"] = document.accessor(np.uint8([1, 2, 3]))
    mesh = load(null, document)
    assert_triangle(mesh, TRIANGLE)
    assert mesh.getMeshBuffer(0).getVertices()["Color"].tolist() == [0x02FF0001] * 3


@pytest.mark.parametrize(("mode", "count"), list(enumerate([4, 4, 8, 6, 3, 6, 6])))
def test_primitive_modes(null, mode, count):
    square = np.float32([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)])
    document = Document(square[[0, 1, 3, 2]] if mode == 5 else square)
    document.primitive["mode"] = mode
    mesh = load(null, document)
    assert mesh.getMeshBuffer(0).getIndexCount() == count
    assert (corners(mesh, field="Normal")[:, 2] == (mode >= 4)).all()


@pytest.mark.parametrize("seed", range(8))
def test_any_matrix_places_its_children(null, seed):
    random, matrix = np.random.default_rng(seed), np.eye(4)
    matrix[:3] = random.normal(size=(3, 4))
    if seed % 2:  # No shear.
        matrix[:3, :3] = np.linalg.qr(matrix[:3, :3])[0] * random.normal(size=3)
    document = Document()
    document["nodes"] = [
        {"matrix": matrix.T.ravel().tolist(), "children": [1]},
        {"mesh": 0, "scale": [2, 2, 2]},
    ]
    found = corners(load(null, document)) * (-1, 1, 1)
    expected = 2 * TRIANGLE @ matrix[:3, :3].T + matrix[:3, 3]
    np.testing.assert_allclose(np.sort(found, axis=0), np.sort(expected, axis=0), atol=1e-4)


def test_only_the_default_scene_is_shown_or_else_the_first(null):
    document = Document()
    document["nodes"].append({"mesh": 0, "translation": [1, 2, 3]})
    assert load(null, document).getMeshBufferCount() == 2
    document["scenes"] = [{"nodes": [0]}, {"nodes": [1]}]
    assert_triangle(load(null, document), TRIANGLE)
    document["scene"] = 1
    assert_triangle(load(null, document), np.add(TRIANGLE, (1, 2, 3)))


@pytest.mark.parametrize("copies", [1, 300])
@pytest.mark.parametrize("add", ["addMeshSceneNode", "addAnimatedMeshSceneNode"])
def test_a_mirrored_node_shows_its_front(device, copies, add):
    smgr, document = device.getSceneManager(), Document()
    document["nodes"] = [{"mesh": 0, "scale": [-1, 1, 1]}] * copies
    mesh = load(device, document)
    assert mesh.getMeshBufferCount() == 1
    np.testing.assert_allclose(corners(mesh, field="Normal")[:3], NORMALS, atol=1e-6)
    getattr(smgr, add)(mesh)
    camera = smgr.addCameraSceneNode(None, (0, 0, 3), (0, 0, 0))
    seen = drawn(frame(device))
    assert seen[:, :80].sum() > 100
    assert not seen[:, 81:].any()
    camera.setPosition((0, 0, -3))
    assert not drawn(frame(device)).any()


def test_many_still_parts_are_joined_and_moving_ones_are_not(null):
    document = Document()
    document["nodes"] = [{"mesh": 0, "translation": [index, 0, 0]} for index in range(400)]
    document["nodes"][0]["children"] = [1]
    document.animate("scale", [0, 1], [(1, 1, 1), (1, 5, 1)])
    mesh = load(null, document)
    assert mesh.getMeshBufferCount() == 3
    assert len(corners(mesh)) == 1200
    assert corners(mesh)[:, 0].min() == -400
    assert (corners(mesh, 30)[:, 1] == 5).sum() == 2


def test_skins_targets_and_interpolations(null):
    mesh = load(null, rigged())
    assert list(mesh.getAnimationNames()) == ["bend", "grow", "slide"]
    assert (mesh.getFrameCount(), mesh.getAnimationSpeed()) == (31 + 13 + 16, 30)
    assert_triangle(mesh, TRIANGLE, 0)
    # Halfway, the tip has turned by the angle whose sine is 0.6.
    assert_triangle(mesh, [(0, 0, 0), (1.2, 0.4, 0), (0, 1, 0)], 15)
    assert_triangle(mesh, TRIANGLE, 31 + 5)
    assert_triangle(mesh, TRIANGLE * 2, 31 + 6)
    t = 1 / 3
    slid = 0.5 * (t**3 - 2 * t**2 + t) * np.array((3, 0, 1)) + (
        3 * t**2 - 2 * t**3,
        0.5 * (t**3 - t**2) * 2,
        0,
    )
    assert_triangle(mesh, TRIANGLE + slid, 44 + 5)


def test_a_skin_with_eight_weights_and_no_binds_ignores_its_own_node(null):
    document = Document()
    document["nodes"] = [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {}, {"translation": [0, 0, 4]}]
    document["scenes"], document["skins"] = [{"nodes": [0]}], [{"joints": [1, 2]}]
    for number, weight in enumerate((0.75, 0.25)):
        document.attributes[f"JOINTS_{number}"] = document.accessor(np.uint16([(number, 77, 0, 0)] * 3))
        document.attributes[f"WEIGHTS_{number}"] = document.accessor([(weight, 0, 0, 0)] * 3)
    assert_triangle(load(null, document), np.add(TRIANGLE, (0, 0, 1)))


def test_a_nodes_morph_weights_replace_its_meshs(null):
    document = Document()
    document.primitive["targets"] = [{"POSITION": document.accessor(TRIANGLE)}]
    document["meshes"][0]["weights"] = [0.5]
    assert_triangle(load(null, document), TRIANGLE * 1.5)
    document["nodes"][0]["weights"] = [2]
    assert_triangle(load(null, document), TRIANGLE * 3)


def test_a_skin_that_its_bones_mirror_keeps_its_front(null):
    document = rigged()
    document["nodes"][1]["scale"] = [-1, 1, 1]
    first, second, third = corners(load(null, document))
    assert np.cross(second - first, third - first)[2] > 0


def test_clips_get_distinct_names_and_start_at_their_first_key(null):
    document = Document()
    document.animate("translation", [5, 5.1], [(0, 0, 1), (0, 0, 4)], name="mixamo.com")
    document.animate("translation", [2], [(0, 0, 7)], name="mixamo.com")
    document.animate("scale", [0], [(2, 2, 2)])
    mesh = load(null, document)
    assert list(mesh.getAnimationNames()) == ["mixamo.com", "mixamo.com.1", "animation2"]
    depths = [corners(mesh, each)[0, 2] for each in range(mesh.getFrameCount())]
    assert depths == pytest.approx([1, 2, 3, 4, 7, 0])
