"""Textures, meshes and levels in scene files."""

import shutil
import zipfile

import numpy as np
import pytest

import irrpy as irr
from irrpy import quake3, scene, video
from tests.pictures import drawn, frame
from tests.scenes import MEDIA, describe, nodes_of


def texture_of(node):
    return node.getMaterial(0).getTexture(0)


@pytest.fixture
def project(smgr, tmp_path):
    """A folder with levels/one.yaml, whose cube shows art/crate.png."""
    folder = tmp_path / "project"
    (folder / "levels").mkdir(parents=True)
    (folder / "art").mkdir()
    texture = smgr.getVideoDriver().getTexture(shutil.copy(MEDIA / "crate.png", folder / "art"))
    smgr.addCubeSceneNode().setMaterialTexture(0, texture)
    smgr.saveScene(folder / "levels/one.yaml")
    return folder


def test_a_moved_folder_loads_and_a_save_elsewhere_is_rebased(project, new_scene, path):
    assert "{$file: ../art/crate.png}" in (project / "levels/one.yaml").read_text()
    moved, other = project.rename(project.with_name("moved")), new_scene()
    (cube,) = other.loadScene(moved / "levels/one.yaml")
    assert texture_of(cube) is other.getVideoDriver().getTexture(moved / "art/crate.png")
    other.saveScene(path)
    assert "{$file: moved/art/crate.png}" in path.read_text()


def test_a_folder_that_is_reached_through_a_link(project, new_scene, tmp_path):
    (tmp_path / "shortcut").symlink_to(project / "levels")
    other, before = new_scene(), (project / "levels/one.yaml").read_text()
    assert texture_of(other.loadScene(tmp_path / "shortcut/one.yaml")[0]).getName().endswith("art/crate.png")
    other.saveScene(tmp_path / "shortcut/one.yaml")
    assert (project / "levels/one.yaml").read_text() == before


def test_a_scene_in_an_archive(project, new_scene, path):
    with zipfile.ZipFile(path.with_name("game.zip"), "w") as archive:
        for name in ("levels/one.yaml", "art/crate.png"):
            archive.write(project / name, f"data/{name}")
    shutil.rmtree(project)
    other = new_scene()
    other.getFileSystem().addFileArchive(path.with_name("game.zip"), ignorePaths=False)
    assert texture_of(other.loadScene("data/levels/one.yaml")[0]).getName() == "data/art/crate.png"
    other.saveScene(path)
    assert "{$entry: data/art/crate.png}" in path.read_text()


def test_a_missing_texture_warns_once_and_keeps_its_path(project, smgr, new_scene, path, caplog):
    nodes_of(smgr)[1].clone()
    smgr.saveScene(path)
    (project / "art/crate.png").unlink()
    other = new_scene()
    first, second = other.loadScene(path)
    assert len(caplog.records) == 1
    assert "crate.png" in caplog.text
    assert texture_of(first) is texture_of(second) is not None
    other.createNewSceneManager(True).saveScene(project / "two.yaml")
    assert (project / "two.yaml").read_text().count("{$file: art/crate.png}") == 2


def test_textures_that_no_file_has_are_embedded_once(smgr, reload, path):
    driver = smgr.getVideoDriver()
    keyed = driver.getTexture(MEDIA / "crate.png")
    driver.makeColorKeyTexture(keyed, (0, 0))
    driver.setTextureCreationFlag(video.ETCF_CREATE_MIP_MAPS, False)
    sharp = driver.getTexture(MEDIA / "tiles.png")
    alike = [driver.addTexture((2, 2), "blank") for _ in range(2)]
    for texture in (keyed, keyed, sharp, *alike, driver.addRenderTargetTexture((4, 4))):
        smgr.addCubeSceneNode().setMaterialTexture(0, texture)
    other = reload(smgr)
    assert describe(other) == describe(smgr)
    assert texture_of(nodes_of(other)[-1]).isRenderTarget()
    assert path.read_text().count("pixels:") == 4
    count = other.getVideoDriver().getTextureCount()
    other.loadScene(path)
    assert other.getVideoDriver().getTextureCount() == count + 1  # Only the render target is made again.


def test_a_removed_texture_is_none(smgr, reload):
    driver = smgr.getVideoDriver()
    smgr.addCubeSceneNode().setMaterialTexture(0, driver.getTexture(MEDIA / "crate.png"))
    driver.removeAllTextures()
    assert texture_of(nodes_of(reload(smgr))[1]) is None


class TriangleLoader(scene.IMeshLoader):
    def isALoadableFileExtension(self, filename):
        return filename.endswith(".triangle")

    def createMesh(self, file):
        material = video.SMaterial()
        material.Shininess = float(file.read())
        vertices = [video.S3DVertex(corner) for corner in np.eye(3)]
        return scene.IAnimatedMesh([scene.IMesh([scene.IMeshBuffer(vertices, [0, 1, 2], material)])])


@pytest.fixture
def model(smgr, new_scene, tmp_path):
    """A mesh from a file, and an empty scene that can read it too."""
    (tmp_path / "a.triangle").write_text("8")
    other = new_scene()
    for each in (smgr, other):
        each.addExternalMeshLoader(TriangleLoader())
    return smgr.getMesh(tmp_path / "a.triangle"), other


def test_a_model_is_linked_and_its_nodes_keep_their_materials(smgr, model, reload, path):
    mesh, other = model
    plain = smgr.addMeshSceneNode(mesh)
    plain.setTriangleSelector(smgr.createTriangleSelector(mesh, plain))
    mesh.setMaterialFlag(video.EMF_LIGHTING, False)
    smgr.addMeshSceneNode(mesh.getMesh(0))
    reload(smgr, other)
    assert "{$file: a.triangle, frame: 0}\n    materials: [{Lighting: false}]" in path.read_text()
    assert "vertices" not in path.read_text()
    for first, second in (nodes_of(other)[1:], smgr.loadScene(path)):
        assert (first.getMaterial(0).Lighting, second.getMaterial(0).Lighting) == (True, False)
        assert (first.getMaterial(0).Shininess, first.getTriangleSelector().getTriangleCount()) == (8, 1)


@pytest.mark.parametrize("change", ["vertex", "material"])
def test_a_changed_model_is_embedded(smgr, model, reload, change):
    mesh, _ = model
    smgr.addMeshSceneNode(mesh).setReadOnlyMaterials(True)
    if change == "vertex":
        mesh.getMeshBuffer(0).getPosition(0).X = 5
        mesh.setDirty()
        mesh.setBoundingBox((-9, -9, -9, 9, 9, 9))
    else:
        mesh.setMaterialFlag(video.EMF_WIREFRAME, True)
    other = reload(smgr)
    assert describe(other) == describe(smgr)
    loaded = nodes_of(other)[1].getMesh()
    other.clear()
    assert loaded.getReferenceCount() == 0


def test_a_failed_load_leaves_no_mesh_in_the_cache(smgr, model, path):
    mesh, other = model
    smgr.addMeshSceneNode(mesh)
    smgr.saveScene(path)
    path.write_text(path.read_text() + "  - {class: mesh, mesh: gone.triangle}\n")
    with pytest.raises(irr.LoadError, match=r"gone\.triangle"):
        other.loadScene(path)
    assert other.getMeshCache().getMeshCount() == 0


def with_demo(device):
    device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    return device


def add_level(smgr, kind):
    level = smgr.getMesh("demo.bsp")
    eye, target = level.getSpawnPoints()[0]
    camera = smgr.addCameraSceneNode(position=eye, lookat=target)
    camera.setFarValue(30_000)
    if kind == "level":
        node = smgr.addQuake3LevelSceneNode(level)
        node.getSubModels()[0].setPosition((0, 30, 0))
        node.getSubModels()[0].setParent(camera)
        selector = node.createCollisionSelector()
    else:
        node = smgr.addOctreeSceneNode(level if kind == "octree" else level.getMesh(0))
        selector = smgr.createOctreeTriangleSelector(level, node)
        items = level.getMesh(quake3.E_Q3_MESH_ITEMS)
        for buffer in map(items.getMeshBuffer, range(items.getMeshBufferCount() * (kind == "shaders"))):
            smgr.addQuake3SceneNode(buffer, level.getShader(buffer.getMaterial().MaterialTypeParam2))
    node.setTriangleSelector(selector)
    camera.addAnimator(smgr.createCollisionResponseAnimator(selector, camera, (5, 5, 5), (0, 0, 0)))
    return node


@pytest.mark.parametrize("kind", ["level", "octree", "shaders"])
def test_a_level_is_saved_loaded_and_copied(make_device, reload, path, kind):
    first, second = with_demo(make_device()), with_demo(make_device())
    smgr = first.getSceneManager()
    node = add_level(smgr, kind)
    other, copy = reload(smgr, second.getSceneManager()), smgr.createNewSceneManager(True)
    assert path.stat().st_size < 8000
    for each in (other, copy):
        world = each.getActiveCamera().getAnimators()[0].getWorld()
        assert world is each.getSceneNodeFromUUID(node.getUUID()).getTriangleSelector()
        assert world.getTriangleCount() == node.getTriangleSelector().getTriangleCount() > 100
        assert world.getSceneNodeForTriangle(0).getSceneManager() is each
    picture = frame(first, time=300)
    assert drawn(picture).mean() > 0.3
    smgr.clear()
    assert np.array_equal(frame(first, copy.drawAll), picture)
    assert np.array_equal(frame(second, time=300), picture)


def test_a_levels_copy_has_sub_models_of_its_own(make_device, reload):
    smgr = with_demo(make_device(video.EDT_NULL)).getSceneManager()
    node = smgr.addQuake3LevelSceneNode(smgr.getMesh("demo.bsp"))
    count, twin = len(node.getSubModels()), node.clone()
    assert twin.getSubModels() == twin.getChildren() != []
    twin.getSubModels()[0].remove()
    twin.setLightmapOnly(True)
    twin.setMaterialFlag(video.EMF_WIREFRAME, True)
    other = reload(smgr, with_demo(make_device(video.EDT_NULL)).getSceneManager())
    first, second = other.getRootSceneNode().getChildren()
    assert [len(each.getSubModels()) for each in (first, second)] == [count, count - 1]
    assert [(each.isLightmapOnly(), each.getMaterial(0).Wireframe) for each in (first, second)] == [
        (False, False),
        (True, True),
    ]
