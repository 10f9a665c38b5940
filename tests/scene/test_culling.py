"""What is out of view is not drawn."""

import pytest

from irrpy import scene
from tests.pictures import centre, drawn, frame
from tests.scene.props import RED, Painted, adopt, glowing_cube, mesh_of, quad, show, stats


@pytest.mark.parametrize(
    "outside", [(60, 0, 0), (-60, 0, 0), (0, 50, 0), (0, -50, 0), (0, 0, -50), (0, 0, 3000)], ids=str
)
def test_a_node_beyond_any_plane_is_culled(device, smgr, root, camera, outside):
    cube, own = glowing_cube(smgr), adopt(Painted, root, quad())
    assert (stats(device).instances, smgr.isCulled(cube), smgr.isCulled(own)) == (2, False, False)
    smgr.setPositions([cube, own], outside)
    assert (smgr.isCulled(cube), smgr.isCulled(own), stats(device).instances, own.renders) == (
        True,
        True,
        0,
        1,
    )
    for node in (cube, own):
        node.setAutomaticCulling(scene.EAC_OFF)
    assert (smgr.isCulled(cube), stats(device).instances) == (False, 2)


def test_a_node_that_reaches_into_view_is_drawn(device, smgr, camera):
    glowing_cube(smgr, RED, position=(0, 200, 0), rotation=(0, 0, 90), scale=(-45, 1, 1))
    assert centre(frame(device)) == RED


def test_a_culled_parent_does_not_cull_its_children(device, smgr, camera):
    glowing_cube(smgr, RED, parent=glowing_cube(smgr, position=(500, 0, 0)), position=(-500, 0, 0))
    assert (stats(device).instances, centre(frame(device))) == (1, RED)


def test_culling_follows_a_mesh_that_changes(device, smgr, camera):
    buffer = quad(RED, at=(500, 0, 0))
    mesh = show(smgr, buffer).getMesh()
    assert stats(device).instances == 0
    buffer.getVertices()["Pos"][:, 0] -= 500
    buffer.setDirty()
    assert centre(frame(device)) == RED
    mesh.setBoundingBox((900, 0, 0, 901, 1, 1))
    assert not drawn(frame(device)).any()
    mesh.recalculateBoundingBox()
    assert centre(frame(device)) == RED


def test_an_octree_draws_only_the_part_in_view(device, smgr, driver, camera):
    buffer = quad(RED)
    for x in range(-100, 100):
        buffer.append(quad((x % 200, 99, 0), at=(10 * x, 12, 0)))
    mesh = mesh_of(buffer)
    whole = smgr.addMeshSceneNode(mesh)
    expected, total = frame(device), driver.getPrimitiveCountDrawn()
    whole.remove()
    smgr.addOctreeSceneNode(mesh)
    assert centre(expected) == RED
    assert (frame(device) == expected).all()
    assert driver.getPrimitiveCountDrawn() < total / 3
