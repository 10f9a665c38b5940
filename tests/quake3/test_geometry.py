"""The geometry mesh: axes, materials, baked light and curves."""

import numpy as np
import pytest

from irrpy import quake3, scene, video
from tests.pictures import bounds, centre, drawn
from tests.quake3.levels import FLARE, NO_DRAW, SOUP, Level, image
from tests.quake3.meshes import buffers, picture, texture_names

FILES = {"textures/a/wall.tga": image((200, 100, 40)), "textures/a/floor.tga": image((10, 200, 10))}
WALL, FLOOR = "textures/a/wall", "textures/a/floor"


def bulge(columns=3, rows=3):
    """Control points 10 apart that face -Y, with each middle column 8 nearer."""
    return [[(10 * x - 10, 20 - 8 * (x % 2), 10 - 10 * z) for x in range(columns)] for z in range(rows)]


def test_a_level_is_an_animated_mesh_of_one_frame(load):
    level = Level()
    level.wall(WALL, x=5, y=20)
    mesh = load(level, FILES)
    assert isinstance(mesh, quake3.IQ3LevelMesh)
    assert (mesh.getMeshType(), mesh.getFrameCount()) == (scene.EAMT_BSP, 1)
    assert [len(buffers(mesh, index)) for index in range(quake3.E_Q3_MESH_SIZE)] == [1, 0, 0, 0, 0]
    box = mesh.getBoundingBox()
    assert (tuple(box.MinEdge), tuple(box.MaxEdge)) == ((-5, -10, 20), (15, 10, 20))
    assert tuple(buffers(mesh)[0].getNormal(0)) == (0, 0, -1)


def test_a_wall_shows_its_image_upright_from_the_front_only(device, load):
    level = Level()
    level.wall(WALL)
    quarters = np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (255, 255, 0)]])
    mesh = load(level, {"textures/a/wall.tga": image(quarters.repeat(8, 0).repeat(8, 1))})
    assert (picture(device, mesh)[[40, 80]][:, [60, 100]] == quarters).all()
    assert not drawn(picture(device, mesh, position=(0, 0, 40))).any()


def test_a_lightmap_multiplies_the_texture_four_times_over(device, load):
    level = Level()
    level.lightmap((255, 255, 255))
    level.wall(WALL, lightmap=level.lightmap((32, 64, 128)), rgba=(0, 0, 0, 255))
    mesh = load(level, FILES)
    assert buffers(mesh)[0].getMaterial().MaterialType == video.EMT_LIGHTMAP_M4
    assert centre(picture(device, mesh)) == pytest.approx((100, 100, 80), abs=2)


@pytest.mark.parametrize("lightmap", [-1, -3])
def test_a_face_without_a_lightmap_is_lit_by_its_vertices(device, load, lightmap):
    level = Level()
    level.lightmap((0, 0, 0))
    level.wall(WALL, kind=SOUP, lightmap=lightmap, rgba=(32, 100, 16, 40))
    mesh = load(level, FILES)
    assert buffers(mesh)[0].getVertices()["Color"][0] == 0x28_80_FF_40
    assert centre(picture(device, mesh)) == pytest.approx((100, 100, 10), abs=2)


def test_a_level_whose_lightmaps_are_kept_elsewhere_is_lit_by_its_vertices(device, load):
    level = Level()
    level.wall(WALL, lightmap=3)
    assert centre(picture(device, load(level, FILES))) == (200, 100, 40)


def test_faces_share_a_buffer_when_they_share_texture_and_lightmap(load):
    level = Level()
    dim, bright = level.lightmap((9, 9, 9)), level.lightmap((99, 99, 99))
    for x, (name, lightmap) in enumerate([(WALL, dim), (FLOOR, dim), (WALL, bright), (WALL, dim)]):
        level.wall(name, x=100 * x, half=1, lightmap=lightmap)
    columns = [sorted(set(buffer.getVertices()["Pos"][:, 0])) for buffer in buffers(load(level, FILES))]
    assert columns == [[-1, 1, 299, 301], [99, 101], [199, 201]]


def test_a_patch_lies_on_its_bezier_curves(load):
    level = Level()
    level.patch(WALL, bulge(columns=5))
    (buffer,) = buffers(load(level, FILES))
    vertices = buffer.getVertices()
    assert (len(vertices), buffer.getIndexCount()) == (17 * 9, 2 * 128 * 3)
    x, y, z = vertices["Pos"].T
    t = (x + 10) / 20 % 1
    assert z == pytest.approx(20 - 16 * t * (1 - t))
    assert vertices["TCoords"] == pytest.approx(np.column_stack([(x + 10) / 40, (10 - y) / 20]))
    assert vertices["Color"] >> 16 & 255 == pytest.approx(4 * (x + 10), abs=2)
    assert np.linalg.norm(vertices["Normal"], axis=1) == pytest.approx(1)


def test_a_patch_is_whole_and_faces_the_same_way_as_a_wall(device, load):
    level = Level()
    level.patch(WALL, bulge()[::-1], lightmap=level.lightmap((64, 64, 64)))
    mesh = load(level, FILES)
    mask = drawn(picture(device, mesh))
    left, _, right, _ = bounds(mask)
    assert right - left > 60
    assert mask[30:90, left + 1 : right - 1].all()
    assert not drawn(picture(device, mesh, position=(0, 0, 60))).any()


def test_patches_of_several_sizes_keep_their_own_textures(load):
    level = Level()
    level.patch(WALL, bulge(3, 5))
    level.patch(FLOOR, bulge(7, 3))
    level.wall(FLOOR)
    level.patch(WALL, bulge(3, 3))
    wall, floor = buffers(load(level, FILES))
    assert (wall.getIndexCount() // 3, floor.getIndexCount() // 3) == (3 * 128, 3 * 128 + 2)
    assert (wall.getBoundingBox().MinEdge.Y, floor.getBoundingBox().MaxEdge.X) == (-30, 50)


def test_collision_only_faces_flares_and_sub_models_are_left_out(load):
    level = Level()
    level.wall(WALL)
    level.patch(WALL, bulge(), flags=NO_DRAW)
    level.face("textures/a/flare", FLARE, [], fog=0)
    level.begin_sub_model()
    level.wall(FLOOR)
    mesh = load(level, FILES)
    assert texture_names(mesh) == ["textures/a/wall.tga"]
    assert buffers(mesh)[0].getIndexCount() == 6


def test_unused_coordinates_that_are_not_numbers_become_zero(load):
    level = Level()
    level.wall(WALL, lightmap_uv=(np.nan, 1e38), uv=(np.inf, 0), normal=(np.nan,) * 3)
    vertices = buffers(load(level, FILES))[0].getVertices()
    assert not any(vertices[field].any() for field in ("TCoords", "TCoords2", "Normal"))


def test_a_buffer_may_hold_more_vertices_than_sixteen_bits_count(load):
    level = Level()
    level.patch(WALL, bulge(65, 65))
    (buffer,) = buffers(load(level, FILES))
    assert buffer.getIndices().max() == 257 * 257 - 1


def test_a_level_without_faces_has_empty_meshes(load):
    assert buffers(load(Level())) == []


def test_loading_again_makes_no_more_textures_and_clearing_the_cache_frees_all(driver, smgr, load):
    level = Level()
    level.wall(WALL, lightmap=level.lightmap((1, 2, 3)))
    mesh = load(level, FILES)
    held, textures = [mesh, mesh.getMesh(0), mesh.getMesh(1), *buffers(mesh)], driver.getTextureCount()
    name = smgr.getMeshCache().getMeshName(mesh)
    smgr.getMeshCache().clear()
    assert [each.getReferenceCount() for each in held] == [0] * 4
    smgr.getMesh(name)
    assert driver.getTextureCount() == textures


def test_two_levels_of_one_name_keep_their_own_lightmaps(device, smgr, add_pk3):
    add_pk3(FILES)
    for light in (32, 64):
        level = Level()
        level.wall(WALL, lightmap=level.lightmap((light,) * 3))
        smgr.getMeshCache().clear()
        mesh = smgr.getMesh(device.getFileSystem().createMemoryReadFile(level.bsp(), "SAME.BSP"))
        assert centre(picture(device, mesh))[0] == pytest.approx(200 * light / 64, abs=2)
