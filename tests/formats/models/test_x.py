"""DirectX's models. Figures for Debian's files are those of Irrlicht 1.8.5."""

import struct
import zlib

import numpy as np
import pytest

import irrpy as irr
from tests.formats.models.chunks import TRIANGLE, ints, shorts
from tests.formats.models.loading import box_of, vertices_of

HEADER = "xof 0303txt 0032\n"
RED = "Material red { 1;0;0;1;; 5; 0;0;0;; 0;0;0;; }"


def mesh(inside="", name="shape"):
    return f"Mesh {name} {{\n3; 0;0;0;, 0;2;0;, 1;0;0;;\n1; 3;0,1,2;;\n{inside} }}\n"


def matrix(x=0, shear=0):
    return f"1,0,0,0, {shear},1,0,0, 0,0,1,0, {x},0,0,1;;"


def frame(name, inside="", **place):
    return f"Frame {name} {{ FrameTransformMatrix {{ {matrix(**place)} }} {inside} }}\n"


def animation(name, kind, *keys):
    listing = f"AnimationKey {{ {kind}; {len(keys)}; {''.join(keys)} }}"
    return f"AnimationSet {name} {{ Animation {{ {{ arm }} {listing} }} }}"


ARM = (
    HEADER
    + '// A comment with { and "\nAnimTicksPerSecond { 10; } # another\n'
    + frame("body", mesh(f'SkinWeights {{ "arm"; 1; 1; 1.0; {matrix()} }}') + frame("arm"))
    + animation("turn", 0, "0;4;1,0,0,0;;,", "10;4;0.7071068,0,0,0.7071068;;;")
    + animation("slide", 4, f"0;16;{matrix()},", f"4;16;{matrix(8)};")
    + animation("grow", 1, "0;3;1,1,1;;,", "2;3;1,3,1;;;")
    + animation("rise", 2, "0;3;0,5,0;;;")
)


def compressed(data, form):
    blocks, body = b"", data[16:]
    for at in range(0, len(body), 100):
        packer = zlib.compressobj(wbits=-15, zdict=body[:at])
        packed = b"CK" + packer.compress(body[at : at + 100]) + packer.flush()
        blocks += shorts(len(body[at : at + 100]), len(packed)) + packed
    return data[:8] + form + data[12:16] + ints(len(data)) + blocks


def binary(bits):
    points = shorts(7) + ints(9) + np.array(TRIANGLE, f"<f{bits // 8}").tobytes()
    numbers = shorts(3) + ints(3) + points + shorts(6) + ints(5, 1, 3, 0, 1, 2)
    return b"xof 0303bin 00%d" % bits + shorts(1) + ints(4) + b"Mesh" + shorts(10) + numbers + shorts(11)


def test_debians_files_load(null_smgr, assimp, irrlicht_media):
    files = [*(assimp / "X").glob("*.[xX]"), assimp / "X/TestFormatDetection"]
    assert len(files) == 10
    for file in (*files, irrlicht_media / "earth.x"):
        assert len(vertices_of(null_smgr.getMesh(file)))


def test_a_skinned_character_is_posed_as_in_irrlicht(null_smgr, assimp):
    loaded = null_smgr.getMesh(assimp / "X/BCN_Epileptic.X")
    assert (loaded.getFrameCount(), loaded.getAnimationSpeed()) == (15840, 4800)
    assert null_smgr.addAnimatedMeshSceneNode(loaded).getJointCount() == 57
    assert box_of(loaded.getMesh(3000)) == pytest.approx(
        [-0.484, -0.911, -0.317, 0.461, 0.734, 0.417], abs=0.005
    )


@pytest.mark.parametrize(
    "data",
    [
        binary(32),
        binary(64),
        compressed(binary(64), b"bzip"),
        compressed((HEADER + RED * 9 + mesh()).encode(), b"tzip"),
        (HEADER + mesh()).upper().replace("\n", "\r").encode(),
        (HEADER + mesh()).replace("\n", "\r\n").encode("utf-8-sig"),
        (HEADER + mesh()).encode("utf-16"),
        (HEADER + mesh(name="größe")).encode("latin-1"),
        (HEADER + mesh().replace("0;2;0", "-1.#IND00;2.0e+0;1.#QNAN0") + "}").encode(),
    ],
    ids=range(9),
)
def test_every_encoding_reads_alike(load_bytes, data):
    vertices = vertices_of(load_bytes("a.x", data))
    assert np.array_equal(vertices["Pos"], TRIANGLE)
    assert np.array_equal(vertices["Normal"], [(0, 0, -1)] * 3)


def test_each_animation_set_is_a_clip(load_bytes):
    loaded = load_bytes("a.x", ARM)
    assert list(loaded.getAnimationNames()) == ["turn", "slide", "grow", "rise"]
    assert (loaded.getAnimationSpeed(), loaded.getFrameCount()) == (10, 20)
    tips = [vertices_of(loaded.getMesh(at))["Pos"][1].copy() for at in (10, 13, 18, 19)]
    assert np.allclose(tips, [(2, 0, 0), (4, 2, 0), (0, 6, 0), (0, 7, 0)], atol=1e-5)


def test_an_absent_bone_leaves_its_vertices_alone(load_bytes, caplog):
    loaded = load_bytes(
        "a.x", HEADER + frame("body", mesh(f'SkinWeights {{ "lost"; 1; 1; 1.0; {matrix(5)} }}'), x=1)
    )
    assert box_of(loaded) == pytest.approx([1, 0, 0, 2, 2, 0])
    assert "no frame 'lost'" in caplog.text


def test_references_name_meshes_and_materials(load_bytes):
    shape = mesh("MeshMaterialList { 1; 1; 0;; { red } }")
    loaded = load_bytes(
        "a.x", HEADER + RED + shape + frame("a", "{shape}", x=3) + frame("b", "{ shape }", x=6)
    )
    assert loaded.getMeshBufferCount() == 2
    assert box_of(loaded) == pytest.approx([3, 0, 0, 7, 2, 0])
    assert vertices_of(loaded, 1)["Color"][0] == 0xFFFF0000


def test_a_frame_may_shear(load_bytes):
    loaded = load_bytes("a.x", HEADER + frame("a", mesh(), shear=2))
    assert np.allclose(vertices_of(loaded)["Pos"], [(0, 0, 0), (4, 2, 0), (1, 0, 0)], atol=1e-5)


def test_polygons_of_mixed_sizes_with_a_normal_each(load_bytes):
    text = """Mesh { 5; 0;0;0;, 0;1;0;, 1;1;0;, 1;0;0;, 0;0;1;; 3; 4;0,1,2,3;, 2;0,1;, 3;0,4,1;;
        MeshNormals { 2; 0;0;-1;, -1;0;0;; 3; 4;0,0,0,0;, 2;0,0;, 3;1,1,1;; }
        MeshVertexColors { 1; 4;0;0;1;1;;; } }"""
    loaded = load_bytes("a.x", HEADER + text)
    corners = vertices_of(loaded)[loaded.getMeshBuffer(0).getIndices()]
    assert np.array_equal(corners["Normal"], [(0, 0, -1)] * 6 + [(-1, 0, 0)] * 3)
    assert list(corners["Color"][6:]) == [0xFFFFFFFF, 0xFF0000FF, 0xFFFFFFFF]


def test_declared_data(load_bytes):
    words = ",".join(
        map(str, struct.unpack("<8I", struct.pack("<3f4fI", 0, 1, 0, 0.5, 0.25, 2, 3, 0xFF123456)))
    )
    declared = f"DeclData {{ 4; 2;0;3;0;, 1;0;5;0;, 1;0;5;1;, 4;0;10;0;; 24; {words},{words},{words}; }}"
    last = vertices_of(load_bytes("a.x", HEADER + mesh(declared)))[2]
    assert [*last["Normal"], *last["TCoords"], *last["TCoords2"]] == [0, 1, 0, 0.5, 0.25, 2, 3]
    assert last["Color"] == 0xFF123456


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (HEADER + "\nMesh { 4000000000; 0;0;0;; }", "line 3: vertices would take"),
        (HEADER + mesh().replace("0,1,2", "0,1,5"), "line 2: the index 5"),
        (HEADER + mesh().replace("0;2;0", "0;two;0"), "text among its numbers"),
        (HEADER + mesh()[:-3], "ends inside this mesh"),
        (HEADER + "Frame {" * 300, "nested 256 deep"),
        (HEADER + frame("top", "{a}") + frame("a", "{a}"), "hold themselves"),
        (b"xof 0303bzip0032" + ints(1 << 29), "would expand"),
        (b"xof 0303bzip0032" + ints(99) + shorts(9, 6) + b"CKjunk", "damaged"),
        (HEADER, "no mesh"),
    ],
    ids=range(9),
)
def test_a_broken_file_is_refused(load_bytes, data, words):
    with pytest.raises(irr.LoadError, match=words):
        load_bytes("a.x", data)
