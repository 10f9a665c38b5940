"""STL, PLY and Collada, through trimesh."""

import logging
import sys

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from tests.formats.models.chunks import TRIANGLE, floats, ints, shorts
from tests.formats.models.loading import box_of, vertices_of
from tests.pictures import drawn, frame

STL = b"solid but binary".ljust(80) + ints(1) + floats((0, 0, 0), *TRIANGLE) + shorts(0x8000 | 31 << 10 | 8)
TEXT_STL = """solid a normal vertex
facet normal 0 0 -1\nouter loop\nvertex 0 0 0\nvertex 0 2 0\nvertex 1 0 0\nendloop\nendfacet\nendsolid
"""
PLY = """ply
format ascii 1.0
comment TextureFile Map.png

element vertex 4
property float x\nproperty float y\nproperty float z
property uchar red\nproperty uchar green\nproperty uchar blue
element face 2
property list uchar int vertex_indices
property list uchar float texcoord
end_header
0 0 0 255 0 0\n1 0 0 0 255 0\n1 2 0 0 0 255\n0 2 0 9 9 9
3 0 1 2 6 0 0 1 0 1 1
3 0 2 3 6 0.5 0.5 1 1 0 1
"""


def collada(nodes='<node><instance_geometry url="#shape"/></node>', up="Y_UP", more=""):
    sources = "".join(
        f"""<source id="{name}"><float_array id="{name}s" count="{3 * len(axes)}">{numbers}</float_array>
        <technique_common><accessor source="#{name}s" count="3" stride="{len(axes)}">
        {"".join(f'<param name="{axis}" type="float"/>' for axis in axes)}
        </accessor></technique_common></source>"""
        for name, axes, numbers in (
            ("point", "XYZ", "0 0 0 1,0 0 0 0 2 0"),
            ("uv", "ST", "0.25 0.25 1 0 0 1"),
        )
    )
    return f"""<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
    <asset><up_axis>{up}</up_axis></asset>{more}
    <library_geometries><geometry id="shape"><mesh>{sources}
    <vertices id="all"><input semantic="POSITION" source="#point"/></vertices>
    <polylist count="1" material="paint"><input semantic="VERTEX" source="#all" offset="0"/>
    <input semantic="TEXCOORD" source="#uv" offset="0"/><vcount>3</vcount><p>0 1 2</p></polylist>
    </mesh></geometry></library_geometries>
    <library_visual_scenes><visual_scene id="scene">{nodes}</visual_scene></library_visual_scenes>
    <scene><instance_visual_scene url="#scene"/></scene></COLLADA>"""


def test_debians_files_load_or_are_refused_for_a_reason(null_smgr, assimp, caplog):
    refused = {"pond.0.ply": "2171512 follow", "cameras.dae": "no triangles", "lights.dae": "no triangles"}
    files = [*assimp.glob("STL/*"), *assimp.glob("PLY/*"), *assimp.glob("Collada/*.[dD][aA][eE]")]
    assert len(files) > 40
    for file in files:
        if file.name in refused:
            with pytest.raises(irr.LoadError, match=refused[file.name]):
                null_smgr.getMesh(file)
        else:
            assert len(vertices_of(null_smgr.getMesh(file)))
    assert {record.name for record in caplog.records} <= {"irrpy"}
    assert logging.getLogger("trimesh").level == logging.NOTSET


@pytest.mark.parametrize(
    "data",
    [STL, STL + b"padding", TEXT_STL, TEXT_STL.upper().replace("\n", "\r"), TEXT_STL.encode("utf-16")],
    ids=range(5),
)
def test_stl_is_mirrored_in_x(load_bytes, data):
    vertices = vertices_of(load_bytes("a.stl", data))
    assert np.array_equal(vertices["Pos"], [(-1, 0, 0), (0, 2, 0), (0, 0, 0)])
    assert np.array_equal(vertices["Normal"], [(0, 0, -1)] * 3)


def test_stl_has_colours_of_15_bits(load_bytes):
    assert vertices_of(load_bytes("a.stl", STL))["Color"][0] == 0xFFFF0042


@pytest.mark.parametrize(
    "data", [PLY, PLY.replace("\n", "\r").encode("utf-8-sig"), PLY.encode("utf-16")], ids=range(3)
)
def test_ply_has_colours_and_a_texture_by_corner(load_bytes, tmp_path, data):
    Image.new("RGB", (4, 4)).save(tmp_path / "map.png")
    mesh = load_bytes("a.ply", data)
    vertices = vertices_of(mesh)
    assert box_of(mesh) == [0, 0, 0, 1, 0, 2]
    assert np.array_equal(vertices["Normal"], [(0, 1, 0)] * 6)
    assert list(vertices["Color"][:4]) == [0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFF0000]
    assert np.array_equal(vertices["TCoords"][[0, 3]], [(0, 1), (0.5, 0.5)])
    assert mesh.getMeshBuffer(0).getMaterial().getTexture(0).getName().endswith("map.png")


def test_a_ply_without_faces_is_drawn_as_points(device, assimp):
    smgr = device.getSceneManager()
    smgr.addMeshSceneNode(smgr.getMesh(assimp / "PLY/points.ply")).setMaterialFlag(
        irr.video.EMF_LIGHTING, False
    )
    smgr.addCameraSceneNode(None, (3, 0.4, 0.45), (0, 0.5, 0.5))
    assert drawn(frame(device)).sum() == 4


def test_collada_has_its_up_axis_and_its_nodes(load_bytes):
    inner = '<node><scale>-1 1 1</scale><instance_geometry url="#shape"/></node>'
    nodes = f"<node><translate>0 0 5</translate>{inner}</node>"
    mesh = load_bytes("a.dae", collada(nodes, "Z_UP"))
    assert box_of(mesh) == [-1, 5, 0, 0, 5, 2]
    assert np.array_equal(vertices_of(mesh)["Normal"], [(0, 1, 0)] * 3)
    assert list(vertices_of(mesh)["TCoords"][0]) == [0.25, 0.75]


def test_collada_finds_its_texture(null_smgr, assimp):
    mesh = null_smgr.getMesh(assimp / "Collada/duck.dae")
    assert box_of(mesh) == pytest.approx([-69.299, 9.929, -53.925, 96.18, 163.97, 61.328], abs=0.002)
    assert len(vertices_of(mesh)) == 2399  # As in Irrlicht.
    assert mesh.getMeshBuffer(0).getMaterial().getTexture(0).getName().endswith("duckCM.tga")


def doubling(levels):
    nodes = "".join(
        f'<node id="n{n}">' + f'<instance_node url="#n{n + 1}"/>' * 2 + "</node>" for n in range(levels)
    )
    return collada('<node><instance_node url="#n0"/></node>', more=f"<library_nodes>{nodes}</library_nodes>")


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.stl", bytes(80) + ints(1 << 30), "byte 84: 1073741824 triangles would take"),
        ("a.ply", PLY.replace("vertex 4", "vertex 4000000000"), "6 lines follow"),
        ("a.ply", PLY.replace("ascii", "binary_little_endian").replace("vertex 4", "vertex 99"), "need"),
        ("a.ply", PLY.replace("3 0 2 3", "3 0 2 -1"), "the index -1"),
        ("a.ply", PLY.replace("float x", "colour x"), "trimesh cannot read it"),
        ("a.dae", '<!DOCTYPE a [\n<!ENTITY a "b">]>' + collada(), "line 2: XML entities"),
        ("a.dae", collada().replace("<vcount>3", "<vcount>9000000000"), "more corners"),
        ("a.dae", collada('<node id="a"><instance_node url="#a"/></node>'), "hold themselves"),
        ("a.dae", doubling(40), "instances repeat"),
        ("a.dae", collada()[:-5], "not XML"),
    ],
    ids=range(10),
)
def test_a_broken_file_is_refused(load_bytes, name, data, words):
    with pytest.raises(irr.LoadError, match=words):
        load_bytes(name, data)


def test_without_trimesh_the_error_names_the_extra(load_bytes, monkeypatch):
    monkeypatch.setitem(sys.modules, "trimesh", None)
    with pytest.raises(irr.LoadError, match=r"irrpy\[formats\]"):
        load_bytes("a.stl", STL)
