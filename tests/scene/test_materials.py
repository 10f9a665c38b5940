"""A node's materials are live, and its own."""

import numpy as np
import pytest

from irrpy import video
from tests.pictures import bounds, centre, drawn, frame, solid_texture
from tests.scene.props import BLUE, GREEN, RED, WHITE, colours, glowing_cube, mesh_of, quad, show, unlit


def sides(device):
    """The colours at 15 units to the left and to the right of the origin."""
    picture = frame(device)
    return tuple(picture[60, 49]), tuple(picture[60, 111])


@pytest.fixture
def twins(smgr, camera):
    return [glowing_cube(smgr, RED, position=(x, 0, 0)) for x in (-15, 15)]


def test_a_nested_colour_is_live_and_reaches_no_other_node(device, smgr, twins):
    colour = twins[0].getMaterial(0).EmissiveColor
    assert sides(device) == (RED, RED)
    colour.setGreen(255)
    assert sides(device) == ((255, 255, 0), RED)
    colour.setRed(0)
    assert sides(device) == (GREEN, RED)
    assert smgr.addCubeSceneNode().getMaterial(0) == video.SMaterial()


def test_layers_and_texture_matrices_are_live(device, smgr, driver, camera):
    image = video.IImage.fromArray(
        np.array([[(*RED, 255), (*RED, 255), (*BLUE, 255), (*BLUE, 255)]], np.uint8)
    )
    layer = show(smgr, quad(half=30)).getMaterial(0).TextureLayer[0]
    matrix = layer.getTextureMatrix()
    assert sides(device) == (WHITE, WHITE)
    layer.Texture = driver.addTexture("halves", image)
    assert sides(device) == (RED, BLUE)
    matrix.setTextureTranslate(0.5, 0)
    assert sides(device) == (BLUE, RED)


def test_two_views_of_a_material_agree_and_a_copy_stands_apart(twins):
    first, second = twins[0].getMaterial(0), twins[0].getMaterial(0)
    copy = video.SMaterial(first)
    first.Wireframe, second.Shininess, copy.Lighting = True, 8, False
    assert (second.Wireframe, first.Shininess, first.Lighting, copy.Wireframe) == (True, 8, True, False)
    twins[1].getMaterial(0).set(first)
    first.Shininess = 3
    assert twins[1].getMaterial(0).Shininess == 8


def test_a_cubes_mesh_is_its_own(device, smgr, twins):
    frame(device)
    buffer = twins[0].getMesh().getMeshBuffer(0)
    assert twins[0].getMesh() is twins[0].getMesh() is not twins[1].getMesh()
    buffer.getMaterial().EmissiveColor = GREEN
    assert sides(device) == (GREEN, RED)
    twins[0].getMaterial(0).EmissiveColor = BLUE
    assert (sides(device), buffer.getMaterial().EmissiveColor.getBlue()) == ((BLUE, RED), 255)

    buffer.getVertices()["Pos"][:, 0] += 900
    buffer.setDirty()
    glowing_cube(smgr, GREEN, position=(-15, 0, 0))
    assert sides(device) == (GREEN, RED)
    assert twins[1].getBoundingBox().MaxEdge.X == 5


def test_a_cube_can_be_given_another_mesh(device, twins):
    twins[0].setMesh(mesh_of(quad(GREEN)))
    assert sides(device) == (GREEN, RED)
    twins[0].getMaterial(0).Lighting = True
    assert not twins[0].getMesh().getMeshBuffer(0).getMaterial().Lighting


def test_nodes_copy_a_meshs_materials_unless_they_are_read_only(device, smgr, driver, camera):
    mesh = mesh_of(quad())
    copier, reader = (smgr.addMeshSceneNode(mesh, position=(x, 0, 0)) for x in (-15, 15))
    reader.setReadOnlyMaterials(True)
    assert sides(device) == (WHITE, WHITE)
    mesh.getMeshBuffer(0).getMaterial().setTexture(0, solid_texture(driver, (*RED, 255)))
    assert sides(device) == (WHITE, RED)
    for node in (copier, reader):
        node.setMaterialTexture(0, solid_texture(driver, (*GREEN, 255)))
        node.getMaterial(0).Shininess = 5
    assert (sides(device), reader.getMaterial(0).Shininess) == ((GREEN, RED), 0)
    reader.setReadOnlyMaterials(False)
    assert sides(device) == (GREEN, WHITE)


def test_setters_reach_every_material_and_get_material_one(device, smgr, driver, camera):
    node = show(smgr, quad(at=(-15, 0, 0)), quad(at=(15, 0, 0)))
    node.setMaterialTexture(0, solid_texture(driver, (*RED, 255)))
    assert sides(device) == (RED, RED)
    node.getMaterial(1).setTexture(0, None)
    assert sides(device) == (RED, WHITE)
    node.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    assert sides(device) == ((255, 30, 60), WHITE)
    node.setMaterialFlag(video.EMF_FRONT_FACE_CULLING, True)
    assert not drawn(frame(device)).any()


def test_a_node_follows_its_meshs_list_of_buffers(device, smgr, camera):
    node = show(smgr, quad(RED))
    narrow = bounds(drawn(frame(device)))
    node.getMesh().addMeshBuffer(quad(GREEN, at=(15, 0, 0)))
    assert colours(frame(device)) > {RED, GREEN}
    assert (node.getMaterialCount(), node.getMaterial(1)) == (2, unlit())
    node.getMaterial(1).FrontfaceCulling = True
    assert bounds(drawn(frame(device))) == narrow
    node.getMesh().clear()
    assert (node.getMaterialCount(), drawn(frame(device)).any()) == (0, False)


def test_a_material_that_changes_in_every_frame_piles_nothing_up(device, smgr, driver, camera):
    material = glowing_cube(smgr).getMaterial(0)
    frame(device)
    before = driver.getHardwareResourceCount()
    for level in range(40):
        material.EmissiveColor, material.MaterialTypeParam = (level, 200, 0), level
        assert centre(frame(device)) == (level, 200, 0)
    assert driver.getHardwareResourceCount() == before
