"""Mesh buffers, meshes, the mesh cache and a program's own readers."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, scene, video
from tests.pictures import BACKGROUND, centre, frame
from tests.scene.props import GREEN, QUAD_INDICES, RED, colours, mesh_of, quad, quad_vertices, show


@pytest.mark.parametrize("batching", [True, False])
def test_a_write_shows_after_set_dirty_and_in_that_buffer_only(device, smgr, driver, camera, batching):
    smgr.setBatchingEnabled(batching)
    buffer = quad(RED)
    show(smgr, buffer)
    show(smgr, quad(RED), position=(15, 0, 0))
    buffer.getVertices()["Color"] = 0xFF00FF00
    assert colours(frame(device)) == {BACKGROUND, RED}
    for green in range(250, 256):
        buffer.getVertices()["Color"] = 0xFF000000 | green << 8
        buffer.setDirty()
        assert colours(frame(device)) == {BACKGROUND, RED, (0, green, 0)}
    assert driver.getHardwareResourceCount() == (2 if driver.getDriverType() == video.EDT_OPENGL else 0)


def test_each_half_of_a_buffer_can_be_set_dirty(device, smgr, camera):
    buffer = quad(RED)
    show(smgr, buffer)
    buffer.getVertices()["Color"], buffer.getIndices()[:] = 0xFF00FF00, 0
    buffer.setDirty(scene.EBT_VERTEX)
    assert (centre(frame(device)), buffer.getChangedID_Vertex(), buffer.getChangedID_Index()) == (GREEN, 2, 1)
    buffer.setDirty(scene.EBT_INDEX)
    assert centre(frame(device)) == BACKGROUND


def test_a_bad_index_is_refused_and_the_last_good_triangles_stay(device, smgr, camera):
    buffer = quad(RED)
    show(smgr, buffer)
    buffer.getVertices()["Color"], buffer.getIndices()[0] = 0, 4
    with pytest.raises(ValueError, match="index 4 is out of range"):
        buffer.setDirty()
    assert centre(frame(device)) == RED


def test_a_buffer_copies_what_it_is_given():
    vertices, indices = quad().getVertices(), np.array(QUAD_INDICES, np.uint32)
    buffer = scene.IMeshBuffer(vertices, indices)
    vertices["Pos"], indices[:] = 0, 0
    assert (buffer.getBoundingBox().MaxEdge.X, tuple(buffer.getIndices())) == (5, QUAD_INDICES)


def test_a_vertex_is_live():
    buffer = quad()
    buffer.getPosition(2).X += 10
    buffer.getNormal(1).set(1, 0, 0)
    buffer.getTCoords(0).Y = 0.25
    moved = buffer.getPosition(2) + core.vector3df(1, 1, 1)
    buffer.recalculateBoundingBox()
    vertices = buffer.getVertices()
    assert (vertices["Normal"][1].tolist(), vertices["TCoords"][0].tolist()) == ([1, 0, 0], [0, 0.25])
    assert (buffer.getBoundingBox(), tuple(moved)) == (core.aabbox3df(-5, -5, 0, 15, 5, 0), (16, 6, 1))


def test_append_shifts_the_indices_and_keeps_to_one_layout():
    buffer = quad()
    buffer.append(quad_vertices(at=(0, 0, 9))[:3], (0, 1, 2))
    buffer.append(buffer)
    assert buffer.getIndices().tolist() == [*QUAD_INDICES, 4, 5, 6, 7, 8, 9, 7, 9, 10, 11, 12, 13]
    with pytest.raises(TypeError, match="EVT_STANDARD"):
        buffer.append([video.S3DVertex2TCoords()] * 3, (0, 1, 2))
    assert (buffer.getVertexCount(), buffer.getBoundingBox().MaxEdge.Z) == (14, 9)


def test_set_geometry_replaces_everything(device, smgr, camera):
    buffer = quad(RED)
    show(smgr, buffer)
    frame(device)
    wide = np.zeros(70_000, video.S3DVertex2TCoords.dtype)
    wide["Pos"][-4:], wide["Color"] = buffer.getVertices()["Pos"], 0xFF00FF00
    buffer.setGeometry(wide, np.array(QUAD_INDICES) + 69_996)
    assert (centre(frame(device)), buffer.getVertexType()) == (GREEN, video.EVT_2TCOORDS)
    buffer.setGeometry([], [])
    assert centre(frame(device)) == BACKGROUND


def test_dropping_one_of_two_equal_buffers_leaves_the_other(device, smgr, camera):
    first, _ = show(smgr, quad(RED)), show(smgr, quad(RED))
    frame(device)
    first.remove()
    assert centre(frame(device)) == RED


def test_a_meshs_box_joins_those_of_its_buffers_that_have_vertices():
    blended = quad(alpha=9, at=(30, 10, 12))
    mesh = mesh_of(quad(at=(10, 10, 10)), scene.IMeshBuffer(), blended)
    assert mesh.getBoundingBox() == core.aabbox3df(5, 5, 10, 35, 15, 12)
    assert mesh.getMeshBuffer(blended.getMaterial()) is mesh.getMeshBuffer(2) is blended
    mesh.setMaterialFlag(video.EMF_WIREFRAME, True)
    assert blended.getMaterial().Wireframe
    with pytest.raises(LookupError):
        mesh.getMeshBuffer(video.SMaterial())


def test_an_animated_mesh_shows_its_first_frame(device, smgr, camera):
    frames = [mesh_of(quad(RED)), mesh_of(quad(GREEN))]
    mesh = scene.IAnimatedMesh(frames)
    smgr.addMeshSceneNode(mesh)
    assert (centre(frame(device)), mesh.getFrameCount(), mesh.getMesh(1)) == (RED, 2, frames[1])
    frames[0].addMeshBuffer(quad(GREEN, at=(0, 0, -1)))
    assert centre(frame(device)) == GREEN


def test_a_node_may_have_no_mesh(device, smgr, camera):
    node = smgr.addMeshSceneNode(None, alsoAddIfMeshPointerZero=True)
    assert (node.getMesh(), node.getMaterialCount(), centre(frame(device))) == (None, 0, BACKGROUND)
    node.setMesh(mesh_of(quad(RED)))
    assert centre(frame(device)) == RED
    node.setMesh(None)
    assert centre(frame(device)) == BACKGROUND


class SquareLoader(scene.IMeshLoader):
    """Reads files that hold half the width of a square."""

    def __init__(self, declines=False):
        self.reads, self.declines = 0, declines

    def isALoadableFileExtension(self, filename):
        return filename.endswith(".square")

    def createMesh(self, file):
        self.reads += 1
        text = file.read()
        if self.declines:
            return None
        if not text.isdigit():
            raise irr.LoadError(f"{file.getFileName()} holds no number")
        first = mesh_of(quad(half=int(text)))
        mesh = scene.IAnimatedMesh([first])
        first.drop()
        return mesh


@pytest.fixture
def loader(smgr):
    loader = SquareLoader()
    smgr.addExternalMeshLoader(loader)
    return loader


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.square").write_text("3")
    return tmp_path / "a.square"


def test_a_file_is_read_once_however_it_is_spelt(smgr, loader, path):
    mesh = smgr.getMesh(path)
    assert all(smgr.getMesh(f"{path.parent}/./{path.name}") is mesh for _ in range(100))
    assert (loader.reads, mesh.getReferenceCount(), mesh.getBoundingBox().MaxEdge.X) == (1, 1, 3)


def test_the_last_reader_is_asked_first_and_may_decline(smgr, loader, path):
    picky = SquareLoader(declines=True)
    smgr.addExternalMeshLoader(picky)
    assert smgr.getMesh(path).getBoundingBox().MaxEdge.X == 3
    assert (picky.reads, picky.getReferenceCount()) == (1, 2)
    assert smgr.getMeshLoader(smgr.getMeshLoaderCount() - 1) is picky


def test_an_open_file_can_be_read(smgr, loader, path):
    file = smgr.getFileSystem().createAndOpenFile(path)
    file.read()
    assert smgr.getMesh(file) is smgr.getMesh(path)
    assert file.drop()


@pytest.mark.parametrize(
    ("name", "cause"), [("none.square", "none.square"), ("b.square", "no number"), ("c.round", "no reader")]
)
def test_a_failed_load_caches_nothing(smgr, loader, tmp_path, name, cause):
    for existing in ("b.square", "c.round"):
        (tmp_path / existing).write_text("wide")
    with pytest.raises(irr.LoadError, match=cause):
        smgr.getMesh(tmp_path / name)
    assert smgr.getMeshCache().getMeshCount() == 0


def test_the_cache_lets_go_of_meshes_and_nodes_keep_them(smgr, loader, path):
    cache, mesh = smgr.getMeshCache(), smgr.getMesh(path)
    node = smgr.addMeshSceneNode(mesh)
    cache.clearUnusedMeshes()
    assert (cache.getMeshIndex(mesh.getMesh(0)), cache.getMeshByIndex(0)) == (0, mesh)
    cache.removeMesh(mesh)
    assert (mesh.getReferenceCount(), cache.isMeshLoaded(path), node.getMesh()) == (1, False, mesh)
    unused = smgr.getMesh(path)
    cache.clearUnusedMeshes()
    assert (loader.reads, unused.getReferenceCount(), cache.getMeshCount()) == (2, 0, 0)


def test_meshes_can_be_added_and_renamed(smgr, loader, path):
    cache, loaded, own = smgr.getMeshCache(), smgr.getMesh(path), scene.IAnimatedMesh([mesh_of(quad())])
    cache.addMesh("own", own)
    cache.renameMesh(loaded, "old")
    assert (smgr.getMesh("own"), smgr.getMesh("old"), cache.getMeshName(1)) == (own, loaded, "own")
    assert smgr.getMesh(path) is not loaded
    cache.clear()
    assert (own.getReferenceCount(), loaded.getReferenceCount()) == (1, 0)
