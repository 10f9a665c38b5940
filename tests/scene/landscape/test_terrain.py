"""A terrain's shape: its heights, its patches and its selector."""

import itertools
from collections import Counter

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import centre, drawn, frame
from tests.scene.props import attach, tick

NO_GROUND = -3.4028234663852886e38


def levels_of(terrain):
    levels = []
    assert terrain.getCurrentLODOfPatches(levels) == len(levels)
    return levels


def assert_watertight(terrain, rows, columns):
    """The triangles all face up, cover the area once, and meet edge to edge everywhere but at the rim."""
    triangles = terrain.getRenderBuffer().getIndices().astype(int).reshape(-1, 3)
    x, z = np.divmod(triangles, rows)
    areas = (z[:, 1] - z[:, 0]) * (x[:, 2] - x[:, 0]) - (x[:, 1] - x[:, 0]) * (z[:, 2] - z[:, 0])
    assert areas.min() > 0
    assert areas.sum() == 2 * (rows - 1) * (columns - 1)
    edges = Counter(zip(triangles.ravel().tolist(), np.roll(triangles, 1, 1).ravel().tolist(), strict=True))
    assert max(edges.values()) == 1
    for a, b in edges:
        if (b, a) not in edges:
            (ax, az), (bx, bz) = divmod(a, rows), divmod(b, rows)
            assert (ax == bx and ax in (0, columns - 1)) or (az == bz and az in (0, rows - 1))


def test_no_levels_of_a_patch_and_its_four_neighbours_leave_a_crack(null):
    terrain = null.addTerrainSceneNode(np.zeros((25, 25)), patchSize=scene.ETPS_9)
    for levels in itertools.product(range(3), repeat=5):
        for patch, level in zip([(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)], levels, strict=True):
            terrain.setLODOfPatch(*patch, level)
        assert_watertight(terrain, 25, 25)


@pytest.mark.parametrize(
    ("rows", "columns", "size"),
    [
        (2, 2, 17),
        (18, 34, 17),
        (47, 20, 17),
        (40, 3, 9),
        (64, 64, 17),
        (70, 45, 33),
        (131, 70, 65),
        (9, 140, 129),
    ],
)
def test_a_terrain_of_any_size_is_whole_at_any_levels(null, rows, columns, size):
    terrain = null.addTerrainSceneNode(np.zeros((rows, columns)), maxLOD=9, patchSize=size)
    random, cells = np.random.default_rng(rows), size - 1
    for _ in range(12):
        for patch in np.ndindex(-(-(columns - 1) // cells), -(-(rows - 1) // cells)):
            terrain.setLODOfPatch(*patch, random.integers(cells.bit_length() - 1))
        assert_watertight(terrain, rows, columns)


def test_vertices_and_triangles_are_laid_out_as_irrlicht_s(null):
    picture = np.arange(33 * 33).reshape(33, 33)
    terrain = null.addTerrainSceneNode(picture, vertexColor=0xFF102030)
    terrain.scaleTexture(2, 5)
    vertex = terrain.getMesh().getMeshBuffer(0).getVertices()[35]
    assert vertex["Pos"].tolist() == [1, picture[2, -2], 2]
    assert vertex["Color"] == 0xFF102030
    assert [*vertex["TCoords"], *vertex["TCoords2"]] == [0.9375, 0.125, 0.84375, 0.3125]
    indices = []
    assert terrain.getIndicesForPatch(indices, 0, 1) == 6 * 256
    assert indices[:9] == [49, 16, 50, 50, 16, 17, 50, 17, 51]
    assert terrain.getBoundingBox(0, 1) == core.aabbox3df(0, picture[16, 16], 16, 16, picture[32, 32], 32)
    terrain.getMeshBufferForLOD(buffer := scene.SMeshBuffer(), 2)
    assert (buffer.getVertexCount(), buffer.getIndexCount()) == (33 * 33, 6 * 64)
    terrain.setScale((2, 1, 3))
    terrain.setPosition((10, 0, 0))
    assert terrain.getTerrainCenter() == core.vector3df(42, picture.max() / 2, 48)


def test_levels_begin_at_irrlicht_s_distances_unless_overridden(null):
    terrain = null.addTerrainSceneNode(np.zeros((17, 17)), scale=(2, 1, 8))
    terrain.setCameraMovementDelta(0)
    camera = null.addCameraSceneNode(lookat=(16, 0, 64.1))

    def level_from(height):
        camera.setPosition((16, height, 64))
        return levels_of(terrain)[0]

    assert list(map(level_from, (135, 137, 271, 273, 339, 341, 2000))) == [0, 1, 1, 2, 2, 3, 3]
    assert terrain.overrideLODDistance(1, 50)
    assert not terrain.overrideLODDistance(4, 50)
    assert list(map(level_from, (49, 51, 273))) == [0, 1, 2]


def test_a_level_that_was_set_lasts_until_the_camera_moves_or_turns_enough(null):
    terrain = null.addTerrainSceneNode(np.zeros((17, 17)))
    camera = null.addCameraSceneNode(position=(8, 5, -5), lookat=(8, 0, 1000))
    terrain.setCameraMovementDelta(3)
    terrain.setCameraRotationDelta(10)
    for change, little, much in (
        (camera.setPosition, (8, 7, -5), (8, 9, -5)),
        (camera.setTarget, (150, 0, 1000), (220, 0, 1000)),
    ):
        terrain.setLODOfPatch(0, 0, 2)
        change(little)
        assert levels_of(terrain) == [2]
        assert terrain.getIndexCount() == 6 * 16
        assert terrain.getIndicesForPatch([], 0, 0, -1) == 6 * 16
        change(much)
        assert levels_of(terrain) == [0]
    terrain.setLODOfPatch(0, 0, -1)
    assert terrain.getIndexCount() == 0


def test_it_is_culled_by_the_driver_s_view_at_the_camera_s_levels(device, smgr, driver):
    terrain = smgr.addTerrainSceneNode(np.zeros((129, 129)))
    terrain.setMaterialFlag(video.EMF_LIGHTING, False)
    smgr.addCameraSceneNode(position=(64, 8, 64), lookat=(64, 0, 90))
    assert drawn(frame(device))[-1].all()
    assert -1 in (levels := levels_of(terrain))
    assert driver.getPrimitiveCountDrawn() * 3 == terrain.getIndexCount()

    def from_above():
        view = core.matrix4().buildCameraLookAtMatrixLH((64, 900, 64), (64, 0, 64), (0, 0, 1))
        driver.setTransform(video.ETS_VIEW, view)
        driver.setTransform(
            video.ETS_PROJECTION, core.matrix4().buildProjectionMatrixOrthoLH(127, 127, 1, 999)
        )
        terrain.render()

    assert drawn(frame(device, from_above)).all()
    assert levels_of(terrain) == levels
    assert driver.getPrimitiveCountDrawn() * 3 == sum(
        terrain.getIndicesForPatch([], *patch, -1) for patch in np.ndindex(8, 8)
    )


def test_scale_does_not_darken_it(device, smgr):
    smgr.addTerrainSceneNode(np.zeros((9, 9)), scale=(40, 7, 40))
    smgr.addLightSceneNode(position=(160, 1e5, 160), radius=1e5)
    smgr.addCameraSceneNode(position=(160, 50, 100), lookat=(160, 0, 160))
    assert min(centre(frame(device))) > 250


@pytest.mark.parametrize("rotation", [(0, 0, 0), (0, 130, 0), (25, 40, -15), (80, 0, 10), (180, 0, 0)])
def test_heights_agree_with_the_triangles_wherever_the_node_is(null, heights, rotation):
    parent = null.addEmptySceneNode()
    terrain = null.addTerrainSceneNode(heights, parent, -1, (5, -3, 9), scale=(2, 1.5, 3))
    selector = null.createTerrainTriangleSelector(terrain)
    parent.setPosition((100, 20, -50))
    terrain.setRotation(rotation)
    box, hits = terrain.getTransformedBoundingBox(), 0
    low, high = np.array(box.MinEdge) - 5, np.array(box.MaxEdge) + 5
    for x, _, z in np.random.default_rng(2).uniform(low, high, (60, 3)):
        hit = null.getSceneCollisionManager().getCollisionPoint(core.line3df(x, 999, z, x, -999, z), selector)
        assert terrain.getHeight(x, z) == (pytest.approx(hit.point.Y, abs=1e-4) if hit else NO_GROUND)
        hits += hit is not None and hit.node is terrain
    assert 10 < hits < 60


def test_heights_reach_the_rim_and_may_be_scaled_flat(null, heights):
    terrain = null.addTerrainSceneNode(heights, position=(0, 7, 0))
    assert terrain.getHeight(48, 32) == pytest.approx(7 + heights[32, 0])
    assert terrain.getHeight(48.01, 32) == terrain.getHeight(float("nan"), 0) == NO_GROUND
    terrain.setScale((1, 0, 1))
    assert terrain.getHeight(3.3, 4.4) == 7


def test_a_node_falls_onto_it_through_a_meta_selector_and_rises_with_new_heights(make_device):
    device = make_device(video.EDT_NULL)
    smgr = device.getSceneManager()
    terrain = smgr.addTerrainSceneNode(np.full((20, 30), 10), scale=(10, 2, 10))
    world = smgr.createMetaTriangleSelector()
    world.addTriangleSelector(smgr.createTerrainTriangleSelector(terrain, 1))
    ball = smgr.addSphereSceneNode(position=(100, 60, 100))
    attach(ball, smgr.createCollisionResponseAnimator(world, ball, (5, 5, 5)))
    for start, ground in ((0, 20), (2000, 4)):
        for time in range(start, start + 2000, 50):
            tick(device, time)
        assert pytest.approx(ground + 5, abs=0.1) == ball.getPosition().Y
        terrain.loadHeightMap(np.full((20, 30), 2))
    terrain.remove()
    assert world.getTriangleCount() == 0


def test_a_dynamic_selector_has_the_levels_that_are_drawn(null):
    terrain = null.addTerrainSceneNode(np.zeros((17, 17)))
    selector = null.createTerrainTriangleSelector(terrain, 1)
    camera = null.addCameraSceneNode(position=(8, 500, 0))
    assert selector.getTriangleCount() == 128
    terrain.setDynamicSelectorUpdate(True)
    assert selector.getTriangleCount() == 8
    camera.setPosition((8, 5, 0))
    assert selector.getTriangleCount() == 512


def test_it_follows_what_is_written_to_its_mesh_and_a_clone_does_not(null):
    terrain = null.addTerrainSceneNode(np.zeros((9, 9)))
    selector, buffer = null.createTerrainTriangleSelector(terrain), terrain.getMesh().getMeshBuffer(0)
    twin, vertices = terrain.clone(), buffer.getVertices()
    for height in (3, 5):
        vertices["Pos"][4 * 9 + 4, 1] = height
        buffer.setDirty()
        assert terrain.getHeight(4, 4) == terrain.getRenderBuffer().getPosition(40).Y == height
    assert max(corner.Y for triangle in selector.getTriangles() for corner in triangle) == 5
    assert vertices["Normal"][3 * 9 + 4, 0] < -0.9
    assert twin.getHeight(4, 4) == 0
    vertices["Pos"][0, 0] = 9
    with pytest.raises(ValueError, match="grid"):
        buffer.setDirty()
    assert buffer.getPosition(0).X == 0
    buffer.getMaterial().Wireframe = True
    assert terrain.getMaterial(0).Wireframe
    assert not twin.getMaterial(0).Wireframe
    terrain.remove()
    assert buffer.getReferenceCount() == 0
