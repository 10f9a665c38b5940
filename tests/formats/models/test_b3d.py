"""Blitz3D's models. Figures for Debian's files are those of Irrlicht 1.8.5."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.formats.models.chunks import (
    TRIANGLE,
    b3d_brushes,
    b3d_chunk,
    b3d_file,
    b3d_mesh,
    b3d_node,
    b3d_texture,
    floats,
    ints,
    name,
)
from tests.formats.models.loading import box_of, vertices_of

QUARTER_TURN = 0.5**0.5, 0, 0, 0.5**0.5
ARM = b3d_file(
    b3d_chunk("TEXS", b3d_texture("absent.png")),
    b3d_brushes(textures=[0]),
    b3d_node(
        "body",
        b3d_mesh(0),
        b3d_chunk("ANIM", ints(0, 30), floats(12)),
        b3d_chunk("SEQS", name("lift"), ints(1, 21, 0)),
        b3d_node(
            "arm",
            b3d_chunk("BONE", ints(1), floats(0.5)),
            b3d_chunk("KEYS", ints(4, 21), floats(*QUARTER_TURN)),
            b3d_chunk("KEYS", ints(4, 1), floats(1, 0, 0, 0)),
        ),
        position=(3, 0, 0),
    ),
)


def painted(load_bytes, *textures, vertex_color=(), **brush):
    brushes = b3d_brushes(textures=range(len(textures)), **brush)
    return load_bytes(
        "a.b3d", b3d_file(b3d_chunk("TEXS", *textures), brushes, b3d_node("a", b3d_mesh(0, vertex_color)))
    )


def test_the_ninja_is_as_in_irrlicht(null_smgr, irrlicht_media, caplog):
    mesh = null_smgr.getMesh(irrlicht_media / "ninja.b3d")
    assert (mesh.getMeshType(), mesh.getFrameCount()) == (scene.EAMT_SKINNED, 299)
    assert [mesh.getMeshBuffer(i).getVertexCount() for i in range(mesh.getMeshBufferCount())] == [781, 58]
    assert null_smgr.addAnimatedMeshSceneNode(mesh).getJointCount() == 29
    leap = np.delete(box_of(mesh.getMesh(119)), 1)  # Irrlicht's box reaches down to the origin.
    assert leap == pytest.approx([-1.792, -0.508, 2.056, 10.037, 5.057], abs=0.005)
    assert not caplog.records  # Only brushes that nothing uses lack their images.


def test_missing_normals_are_made(null_smgr, assimp):
    normals = vertices_of(null_smgr.getMesh(assimp / "B3D/WusonBlitz.b3d"))["Normal"]
    assert np.linalg.norm(normals, axis=1) == pytest.approx(np.ones(2117), abs=1e-4)
    assert normals[0] == pytest.approx([0.322, -0.947, 0], abs=0.1)


def test_a_bone_pulls_only_its_vertices(load_bytes):
    mesh = load_bytes("arm.b3d", ARM)
    assert (mesh.getAnimationSpeed(), list(mesh.getAnimationNames())) == (12, ["lift"])
    assert np.allclose(vertices_of(mesh)["Pos"], np.add(TRIANGLE, (3, 0, 0)))
    assert np.allclose(vertices_of(mesh.getMesh(20))["Pos"], [(3, 0, 0), (5, 0, 0), (4, 0, 0)], atol=1e-5)


def test_nodes_within_nodes_place_a_mesh(load_bytes):
    inner = b3d_node("inner", b3d_mesh(), position=(1, 0, 0), scale=(2, 1, 1))
    mesh = load_bytes("a.b3d", b3d_file(b3d_node("outer", inner, rotation=QUARTER_TURN)))
    assert box_of(mesh) == pytest.approx([0, -3, 0, 2, -1, 0], abs=1e-5)


@pytest.mark.parametrize(
    ("textures", "brush", "kind"),
    [
        ([], {"color": (1, 1, 1, 0.5)}, video.EMT_TRANSPARENT_VERTEX_ALPHA),
        ([], {"effects": 32}, video.EMT_TRANSPARENT_VERTEX_ALPHA),
        ([b3d_texture("a.png", 3)], {}, video.EMT_TRANSPARENT_ALPHA_CHANNEL),
        ([b3d_texture("a.png", 5)], {}, video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF),
        ([b3d_texture("a.png", 65)], {}, video.EMT_SPHERE_MAP),
        ([b3d_texture("b.png", 65), b3d_texture("a.png")], {}, video.EMT_REFLECTION_2_LAYER),
        ([b3d_texture("a.png"), b3d_texture("b.png", 65537)], {}, video.EMT_LIGHTMAP),
        ([b3d_texture("b.png", 65537, 5), b3d_texture("a.png")], {}, video.EMT_LIGHTMAP_M2),
    ],
)
def test_a_brush_chooses_the_material_type(load_bytes, textures, brush, kind):
    assert painted(load_bytes, *textures, **brush).getMeshBuffer(0).getMaterial().MaterialType == kind


def test_a_brush_gives_flags_colours_and_a_scale(load_bytes):
    texture = b3d_texture("a.png", 16, scale=(2, 4))
    mesh = painted(load_bytes, texture, vertex_color=(0, 1, 0, 1), effects=1 | 4 | 16)
    material, first = mesh.getMeshBuffer(0).getMaterial(), vertices_of(mesh)[0]
    assert not any([material.Lighting, material.GouraudShading, material.BackfaceCulling])
    layer = material.TextureLayer[0]
    assert (layer.TextureWrapU, layer.TextureWrapV) == (video.ETC_CLAMP, video.ETC_REPEAT)
    assert (first["Color"], *first["TCoords"]) == (0xFF00FF00, 0.5, 1)
    assert list(vertices_of(mesh)[1]["TCoords2"]) == [2, 0]


def nested(depth):
    node = b""
    for _ in range(depth):
        node = b3d_node("a", node)
    return node


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b3d_node("a", b3d_mesh(triangle=(0, 1, 3))), r"byte \d+: the index 3 is not among the 3 vertices"),
        (b3d_node("a", b3d_mesh(4)), "the brush 4"),
        (b3d_node("a", b3d_chunk("BONE", ints(0), floats(1))), "no mesh comes before"),
        (b"NODE" + ints(1 << 30), "would take"),
        (nested(300), "nested 256 deep"),
        (b"", "no NODE"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused(load_bytes, content, words):
    with pytest.raises(irr.LoadError, match=words):
        load_bytes("a.b3d", b3d_file(content))
