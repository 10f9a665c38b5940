"""Irrlicht's `.irrmesh`."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.scenes import RandomScene

TRIANGLE = """<?xml version="1.0"?>
<mesh xmlns="http://irrlicht.sourceforge.net/IRRMESH_09_2007" version="1.0">
<buffer>
<material><enum name="Type" value="lightmap_m4" /><color name="Diffuse" value="ff102030" /></material>
<vertices type="2tcoords" vertexCount="3">
0 0 0 0 0 -1 ff1e2030 0 0 0.5 0.25
0 2 0 0 0 -1 ffffffff 0 1 0 0
3 0 0 0 0 -1 00000001 1 0 0 0
</vertices>
<indices indexCount="3">0 1 2</indices>
</buffer>
</mesh>
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.irrmesh"


def saved(smgr, mesh, path):
    smgr.createMeshWriter(scene.EMWT_IRR_MESH).writeMesh(path, mesh)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_a_mesh_loads_whatever_its_name(smgr, path, encoding):
    path.with_suffix(".xml").write_bytes(TRIANGLE.encode(encoding))
    buffer = smgr.getMesh(path.with_suffix(".xml")).getMeshBuffer(0)
    vertices, material = buffer.getVertices(), buffer.getMaterial()
    assert vertices["Color"].tolist() == [0xFF1E2030, 0xFFFFFFFF, 1]
    assert vertices["TCoords2"][0].tolist() == [0.5, 0.25]
    assert buffer.getBoundingBox().MaxEdge == (3, 2, 0)
    assert (material.MaterialType, material.DiffuseColor.color) == (video.EMT_LIGHTMAP_M4, 0xFF102030)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('vertexCount="3"', 'vertexCount="4000000000"', "line 5: vertexCount"),
        ("2tcoords", "3tcoords", "line 5: the vertex type"),
        ("0 2 0", "0 nan 0", "line 5: the vertices"),
        ("ffffffff", "fffffffff", "line 5: the vertices"),
        ("0 1 2<", "0 1 3<", "line 10: the indices"),
        ("ff102030", "red", "line 4: expected a colour"),
    ],
)
def test_a_broken_mesh_names_the_line(smgr, path, old, new, cause):
    path.write_text(TRIANGLE.replace(old, new))
    with pytest.raises(irr.LoadError, match=cause):
        smgr.getMesh(path)


def test_every_vertex_type_comes_back_exactly(smgr, path):
    made, kinds = RandomScene(smgr, 5, 0), set()
    for number in range(8):
        mesh = made.mesh()
        old, new = (
            m.getMeshBuffer(1) for m in (mesh, smgr.getMesh(saved(smgr, mesh, path.with_stem(str(number)))))
        )
        assert new.getVertices().tobytes() == old.getVertices().tobytes()
        assert new.getIndices().tolist() == [3, 4, 5]
        assert new.getMaterial().EmissiveColor == old.getMaterial().EmissiveColor
        assert (new.getMaterial().getTexture(0) is None) == (old.getMaterial().getTexture(0) is None)
        kinds.add(new.getVertexType())
    assert len(kinds) == 3


def test_a_buffer_is_split_for_irrlicht_s_16_bit_indices(smgr, path):
    vertices = np.zeros(66_000, video.S3DVertex.dtype)
    vertices["Pos"][:, 0] = np.arange(66_000)
    mesh = smgr.getMesh(saved(smgr, scene.IMesh([scene.IMeshBuffer(vertices, np.arange(66_000))]), path))
    first, second = mesh.getMeshBuffer(0), mesh.getMeshBuffer(1)
    assert (first.getVertexCount(), second.getVertexCount()) == (65_535, 465)
    assert second.getVertices()["Pos"][second.getIndices()[-1], 0] == 65_999


def test_assimp_s_meshes(smgr, assimp, caplog):
    names = "cellar.irrmesh", "spider.irrmesh", "testFormatDetection.xml"
    counts = [smgr.getMesh(assimp / "IRRMesh" / name).getMeshBufferCount() for name in names]
    assert counts[:2] == [2, 4]
    assert counts[2]
    assert not caplog.messages
