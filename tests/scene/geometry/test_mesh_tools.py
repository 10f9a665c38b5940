import collections

import numpy as np
import pytest

from irrpy import scene, video


def mesh_from(vertices, indices):
    return scene.IMesh([scene.IMeshBuffer(vertices, indices)])


def triangles_of(mesh):
    buffer = mesh.getMeshBuffer(0)
    return sorted(corners.tobytes() for corners in buffer.getVertices()[buffer.getIndices().reshape(-1, 3)])


def misses_per_triangle(mesh):
    cache, misses, indices = collections.deque(maxlen=24), 0, mesh.getMeshBuffer(0).getIndices().tolist()
    for index in indices:
        if index not in cache:
            cache.append(index)
            misses += 1
    return 3 * misses / len(indices)


def test_forsyths_order_has_the_same_triangles_and_few_cache_misses(smgr):
    grid = smgr.getGeometryCreator().createPlaneMesh((1, 1), (40, 40)).getMeshBuffer(0)
    shuffled = np.random.default_rng(0).permutation([*grid.getIndices().reshape(-1, 3), (5, 5, 5), (7, 7, 9)])
    mesh = mesh_from(grid.getVertices(), shuffled)
    ordered = smgr.getMeshManipulator().createForsythOptimizedMesh(mesh)
    assert triangles_of(ordered) == triangles_of(mesh)
    assert misses_per_triangle(mesh) > 2.5
    assert misses_per_triangle(ordered) < 0.75


@pytest.mark.parametrize("tolerance", [0, 0.03, 0.1, 5])
def test_welding_joins_each_vertex_to_the_first_that_is_near(smgr, tolerance):
    rng, vertices = np.random.default_rng(2), np.zeros(300, video.S3DVertex.dtype)
    vertices["Pos"], vertices["Color"] = rng.integers(-9, 9, (300, 3)) / 37, rng.integers(2, size=300)
    near = (abs(vertices["Pos"][:, None] - vertices["Pos"]) <= tolerance).all(-1)
    first = (near & (vertices["Color"][:, None] == vertices["Color"])).argmax(1)
    for vertex in range(300):
        first[vertex] = first[first[vertex]]
    welded = smgr.getMeshManipulator().createMeshWelded(mesh_from(vertices, range(300)), tolerance)
    buffer = welded.getMeshBuffer(0)
    assert buffer.getVertexCount() == len(set(first)) < 300
    assert (buffer.getVertices()[buffer.getIndices()] == vertices[first]).all()


def test_a_change_reaches_its_node_and_no_equal_mesh(device):
    smgr, driver = device.getSceneManager(), device.getVideoDriver()
    tool, changed, other = driver.getMeshManipulator(), *(smgr.addSphereMesh(name) for name in "ab")
    assert tool is smgr.getMeshManipulator()
    smgr.addCameraSceneNode(None, (0, 0, -20), (0, 0, 0))
    node = smgr.addMeshSceneNode(changed)
    node.setMaterialFlag(video.EMF_LIGHTING, False)

    def middle():
        driver.beginScene()
        smgr.drawAll()
        driver.endScene()
        return driver.createScreenShot().toArray()[60, 80, :3].tolist()

    assert middle() == [255, 255, 255]
    tool.setVertexColors(changed, (0, 200, 0))
    tool.setVertexColorAlpha(changed.getMeshBuffer(0), 16)
    tool.scale(changed, (2, 1, 1))
    assert middle() == [0, 200, 0]
    assert pytest.approx(10) == node.getBoundingBox().MaxEdge.X
    assert set(changed.getMeshBuffer(0).getVertices()["Color"]) == {0x1000C800}
    assert set(other.getMeshBuffer(0).getVertices()["Color"]) == {0xFFFFFFFF}


def test_apply_changes_every_buffer_or_none(smgr):
    tool, arrow, seen = smgr.getMeshManipulator(), smgr.addArrowMesh("arrow"), []

    def lift(vertices):
        seen.append(len(vertices))
        vertices["Pos"][:, 1] += 1
        if len(seen) == 4:
            raise KeyError("mine")

    arrow.setBoundingBox((0, 0, 0, 9, 9, 9))
    assert tool.apply(lift, arrow, True)
    with pytest.raises(KeyError):
        tool.apply(lift, arrow)
    assert [arrow.getMeshBuffer(at).getVertices()["Pos"][:, 1].min() for at in (0, 1)] == [1, np.float32(1.6)]
    assert arrow.getBoundingBox().MaxEdge.Y == 2


def test_tangents_by_angle_follow_the_texture(smgr):
    plane = smgr.getGeometryCreator().createPlaneMesh((1, 5), (3, 3))
    mesh = smgr.getMeshManipulator().createMeshWithTangents(plane, True, True, True)
    for field, way in {"Tangent": (1, 0, 0), "Binormal": (0, 0, 1), "Normal": (0, 1, 0)}.items():
        assert np.allclose(mesh.getMeshBuffer(0).getVertices()[field], way)


def test_empty_buffers_pass_through(smgr):
    tool, empty = smgr.getMeshManipulator(), scene.IMesh([scene.IMeshBuffer()])
    tool.recalculateNormals(empty, True, True)
    tool.makePlanarTextureMapping(empty)
    tool.flipSurfaces(empty)
    for name in dir(tool):
        if name.startswith("create"):
            made = getattr(tool, name)(empty)
            assert (made.getMeshBufferCount(), tool.getPolyCount(made)) == (1, 0)


def test_added_meshes_belong_to_the_cache(smgr):
    mesh = smgr.addHillPlaneMesh("hill", (1, 1), (300, 300))
    assert smgr.addSphereMesh("hill") is smgr.getMesh("hill") is mesh
    assert mesh.getReferenceCount() == 1
    assert smgr.getMeshManipulator().getPolyCount(mesh) == 180_000


def test_each_block_of_a_terrain_has_its_part_of_the_texture(smgr):
    colors = np.random.default_rng(0).integers(256, size=(10, 14, 3), dtype=np.uint8)
    heights = video.IImage(video.ECF_R8G8B8, (7, 5))
    mesh = smgr.addTerrainMesh("land", video.IImage.fromArray(colors), heights, defaultVertexBlockSize=(4, 3))
    assert mesh.getMeshBufferCount() == 4
    texture = mesh.getMeshBuffer(3).getMaterial().getTexture(0)
    assert (texture.lock()[..., :3] == colors[4:, 6:]).all()


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda smgr, mesh: smgr.addHillPlaneMesh("a", (1, 1), (0, 4)), ValueError),
        (lambda smgr, mesh: smgr.addHillPlaneMesh("a", (1, 1), (10**6, 10**6)), ValueError),
        (lambda smgr, mesh: smgr.addArrowMesh("a", tesselationCone=0), ValueError),
        (lambda smgr, mesh: smgr.addSphereMesh("a", float("nan")), ValueError),
        (lambda smgr, mesh: smgr.getMeshManipulator().scale(None, (1, 1, 1)), TypeError),
        (lambda smgr, mesh: smgr.getMeshManipulator().setVertexColorAlpha(mesh, 256), ValueError),
        (lambda smgr, mesh: smgr.getMeshManipulator().makePlanarTextureMapping(mesh, 1, 1, 3), ValueError),
        (lambda smgr, mesh: smgr.getMeshManipulator().createMeshWelded(mesh, -1), ValueError),
        (lambda smgr, mesh: smgr.createMeshWriter(7), ValueError),
    ],
)
def test_bad_arguments_are_refused(smgr, call, error):
    with pytest.raises(error):
        call(smgr, smgr.getGeometryCreator().createCubeMesh())
    assert smgr.getMeshCache().getMeshCount() == 0


def test_a_copy_is_apart_from_its_mesh_and_an_animated_one_holds_it(smgr):
    tool, cube = smgr.getMeshManipulator(), smgr.getGeometryCreator().createCubeMesh((2, 2, 2))
    copy, animated = tool.createMeshCopy(cube), tool.createAnimatedMesh(cube)
    assert triangles_of(copy) == triangles_of(cube)
    tool.scale(cube, (3, 3, 3))
    assert (copy.getBoundingBox().MaxEdge, cube.getBoundingBox().MaxEdge) == ((1, 1, 1), (3, 3, 3))
    assert (animated.getFrameCount(), animated.getMesh(0)) == (1, cube)
