import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video

PIXELS = np.random.default_rng(0).integers(256, size=(4, 4, 4), dtype=np.uint8)


def corners(mesh, at):
    buffer = mesh.getMeshBuffer(at)
    return buffer.getVertices()[buffer.getIndices()]


@pytest.mark.parametrize(
    ("kind", "name"),
    [(scene.EMWT_OBJ, "my arrow.obj"), (scene.EMWT_GLB, "a.glb"), (scene.EMWT_IRR_MESH, "a.irrmesh")],
)
def test_a_written_mesh_reads_back(smgr, tmp_path, kind, name):
    arrow = smgr.addArrowMesh("arrow", (10, 20, 30), (200, 100, 50))
    texture = smgr.getVideoDriver().addTexture("made", video.IImage.fromArray(PIXELS))
    arrow.getMeshBuffer(1).getMaterial().setTexture(0, texture)
    writer = smgr.createMeshWriter(kind)
    assert writer.getType() == kind
    assert writer.writeMesh(tmp_path / name, arrow)
    back = smgr.getMesh(tmp_path / name)
    for at in (0, 1):
        written, read = corners(arrow, at), corners(back, at)
        assert all(np.allclose(read[field], written[field], atol=1e-5) for field in ("Pos", "Normal"))
    assert (back.getMeshBuffer(1).getMaterial().getTexture(0).lock() == PIXELS).all()


def test_an_obj_keeps_materials_colours_and_links(smgr, tmp_path):
    driver, mesh = smgr.getVideoDriver(), smgr.getGeometryCreator().createArrowMesh(colorCone=(1, 128, 254))
    (tmp_path / "models").mkdir()
    driver.writeImageToFile(video.IImage.fromArray(PIXELS), tmp_path / "skin.png")
    material = mesh.getMeshBuffer(0).getMaterial()
    material.setTexture(0, driver.getTexture(tmp_path / "skin.png"))
    material.AmbientColor, material.DiffuseColor, material.Shininess = (1, 2, 3), (77, 88, 99), 20
    material.SpecularColor, material.EmissiveColor = (254, 0, 127), (9, 8, 7)
    path = tmp_path / "models" / "arrow.obj"
    with smgr.getFileSystem().createAndWriteFile(path) as file:
        smgr.createMeshWriter(scene.EMWT_OBJ).writeMesh(file, mesh)
    assert sorted(each.name for each in path.parent.iterdir()) == ["arrow.mtl", "arrow.obj"]
    assert "map_Kd ../skin.png" in path.with_suffix(".mtl").read_text()
    back = smgr.getMesh(path)
    assert back.getMeshBuffer(0).getMaterial() == material
    for at in (0, 1):
        assert (corners(back, at)["Color"] == corners(mesh, at)["Color"]).all()
        assert np.allclose(corners(back, at)["TCoords"], corners(mesh, at)["TCoords"])


def test_a_failed_write_leaves_the_files_as_they_were(smgr, tmp_path):
    writer, mesh = smgr.createMeshWriter(scene.EMWT_OBJ), smgr.addSphereMesh("ball")
    (tmp_path / "ball.obj").write_text("old")
    (tmp_path / "ball.mtl").mkdir()
    for name in ("ball.obj", "nowhere/ball.obj", "other.mtl"):
        with pytest.raises(irr.SaveError):
            writer.writeMesh(tmp_path / name, mesh)
    smgr.getMeshManipulator().apply(lambda vertices: vertices["Pos"].fill(np.nan), mesh)
    with pytest.raises(irr.SaveError, match="not finite"):
        writer.writeMesh(tmp_path / "broken.obj", mesh)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["ball.mtl", "ball.obj"]
    assert (tmp_path / "ball.obj").read_text() == "old"


def test_lines_and_points_survive_the_manipulator_and_the_writer(smgr, tmp_path):
    (tmp_path / "a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2 3\np 3\n")
    tool, original = smgr.getMeshManipulator(), smgr.getMesh(tmp_path / "a.obj")
    mesh = tool.createForsythOptimizedMesh(tool.createMeshWithTangents(tool.createMeshWelded(original), True))
    for _ in range(2):
        tool.flipSurfaces(mesh)
    tool.makePlanarTextureMapping(mesh)
    smgr.createMeshWriter(scene.EMWT_OBJ).writeMesh(tmp_path / "b.obj", mesh)
    back = smgr.getMesh(tmp_path / "b.obj")
    assert tool.getPolyCount(back) == 1
    for at, kind in enumerate((scene.EPT_TRIANGLES, scene.EPT_LINES, scene.EPT_POINTS)):
        assert back.getMeshBuffer(at).getPrimitiveType() == kind
        assert (corners(back, at)["Pos"] == corners(original, at)["Pos"]).all()
