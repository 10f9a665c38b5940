"""Different meshes, blended nodes and a program's own nodes share draws, and the picture does not tell."""

import gc
import tracemalloc

import numpy as np
import pytest

from irrpy import scene, video
from tests.pictures import centre, drawn, frame, solid_texture
from tests.scene.props import (
    BLUE,
    GREEN,
    QUAD_INDICES,
    RED,
    Painted,
    adopt,
    quad,
    quad_vertices,
    show,
    stats,
    unlit,
)

COUNT = 120
BLENDED = video.EMT_TRANSPARENT_ALPHA_CHANNEL


def rock(rng, material, layout=video.S3DVertex):
    """A few random triangles, like no others."""
    vertices = np.zeros(rng.integers(4, 12), layout.dtype)
    vertices["Pos"], vertices["Normal"] = rng.uniform(-4, 4, (2, len(vertices), 3))
    vertices["Color"] = rng.integers(0xFF808080, 0xFFFFFFFF, len(vertices))
    indices = [rng.permutation(len(vertices))[:3] for _ in range(rng.integers(2, 7))]
    return scene.IMeshBuffer(vertices, indices, material)


class Listed(Painted):
    """Draws from lists, as the tutorial's node does."""

    def render(self):
        driver, buffer = self.getSceneManager().getVideoDriver(), self.buffer
        vertices = [video.S3DVertex(*record) for record in buffer.getVertices().tolist()]
        driver.setMaterial(buffer.getMaterial())
        driver.setTransform(video.ETS_WORLD, self.getAbsoluteTransformation())
        indices = buffer.getIndices().tolist()
        driver.drawIndexedTriangleList(vertices, len(vertices), indices, len(indices) // 3)


def scatter(smgr, kind=video.EMT_SOLID, node_class=None, count=COUNT, layouts=(video.S3DVertex,)):
    """Add rocks with three textures, and a fourth material that is lit and has colours of its own."""
    rng, driver, nodes = np.random.default_rng(count), smgr.getVideoDriver(), []
    textures = [solid_texture(driver, (*rgb, 150)) for rgb in (RED, GREEN, BLUE, (255, 255, 255))]
    smgr.addLightSceneNode(position=(10, 20, -30), radius=50)
    for number in range(count):
        material = unlit(kind)
        material.setTexture(0, textures[number % 4])
        material.Lighting, material.EmissiveColor = number % 4 == 3, (number % 200, 0, 40)
        buffer = rock(rng, material, layouts[number % len(layouts)])
        nodes.append(adopt(node_class, smgr.getRootSceneNode(), buffer) if node_class else show(smgr, buffer))
        nodes[-1].setPosition(rng.uniform(-1, 1, 3) * (32, 24, 8))
        nodes[-1].setRotation(rng.uniform(0, 360, 3))
    return nodes


def calls_for_the_same_picture(device):
    """Check a frame against one drawn node by node, and return its number of draw calls."""
    smgr, driver = device.getSceneManager(), device.getVideoDriver()
    together, cost = frame(device), driver.getFrameStats()
    smgr.setBatchingEnabled(False)
    alone = frame(device)
    smgr.setBatchingEnabled(True)
    assert drawn(alone).sum() > 500
    assert (together == alone).all()
    assert cost.primitives == driver.getFrameStats().primitives
    return cost.drawCalls


def test_different_meshes_take_a_draw_for_each_material(device, smgr, camera):
    scatter(smgr)
    assert calls_for_the_same_picture(device) == 4


def test_each_layout_of_vertices_has_draws_of_its_own(device, smgr, camera):
    scatter(smgr, layouts=(video.S3DVertex, video.S3DVertex2TCoords, video.S3DVertexTangents))
    assert calls_for_the_same_picture(device) == 12


@pytest.mark.parametrize("node_class", [None, Painted, Listed])
@pytest.mark.parametrize("kind", [video.EMT_SOLID, BLENDED])
def test_draws_keep_their_order_where_they_meet(device, smgr, camera, kind, node_class):
    scatter(smgr, kind, node_class)
    assert calls_for_the_same_picture(device) < COUNT / 2


def test_blended_nodes_of_every_sort_keep_their_order(device, smgr, driver, root, camera):
    nodes = scatter(smgr, BLENDED, layouts=(video.S3DVertex, video.S3DVertex2TCoords))
    nodes[0].setPosition((0, 0, -40))  # It reaches behind the eye.
    for node in nodes[1:30]:
        card = smgr.addBillboardSceneNode(None, (4, 4), node.getPosition() * 1.05)
        card.getMaterial(0).set(node.getMaterial(0))
    adopt(Painted, root, quad(RED, 100, 20))
    large = scene.IMeshBuffer(
        np.tile(quad(BLUE, 100).getVertices(), 1100), (0, 1, 2), quad(alpha=9).getMaterial()
    )
    show(smgr, large, position=(0, 0, 3))
    assert calls_for_the_same_picture(device) < COUNT


@pytest.mark.parametrize("node_class", [None, Painted])
def test_clip_planes_and_the_override_apply(device, smgr, driver, camera, node_class):
    scatter(smgr, node_class=node_class, count=60)
    scatter(smgr, BLENDED, node_class)
    driver.setClipPlane(0, (1, 0, 0, 5), True)
    override = driver.getOverrideMaterial()
    override.Material.Wireframe, override.EnableFlags = True, video.EMF_WIREFRAME
    override.EnablePasses = scene.ESNRP_TRANSPARENT
    assert calls_for_the_same_picture(device) < COUNT
    assert not drawn(frame(device))[:, :60].any()


@pytest.mark.parametrize("node_class", [None, Painted])
def test_they_cast_shadows(device, smgr, camera, node_class):
    scatter(smgr, node_class=node_class, count=60)
    show(smgr, quad(half=60), position=(0, 0, 15)).setMaterialFlag(video.EMF_LIGHTING, True)
    sun = smgr.addLightSceneNode()
    sun.setLightType(video.ELT_DIRECTIONAL)
    sun.setRotation((20, 20, 0))
    plain = frame(device)
    sun.setShadowMapEnabled(True)
    calls_for_the_same_picture(device)
    assert (frame(device) < plain).any(axis=2).sum() > 200


@pytest.mark.parametrize("kind", [video.EMT_SOLID, BLENDED])
def test_they_can_be_picked(device, smgr, camera, kind):
    nodes = scatter(smgr, kind)
    front = show(smgr, quad(half=1), position=(0, 0, -20))
    front.getMaterial(0).set(nodes[5].getMaterial(0))
    frame(device)
    assert smgr.getSceneNodeAtPixel((80, 60)) is front


def test_a_later_buffer_stays_a_decal_on_an_earlier_one(device, smgr, driver, camera):
    textures = [solid_texture(driver, (*rgb, 255)) for rgb in (RED, GREEN)]
    for number in range(41):
        node = show(smgr, *[quad(half=2 + number / 100) for _ in textures], position=(5 * number - 100, 0, 0))
        node.setAutomaticCulling(scene.EAC_OFF)
        for place in range(2):
            node.getMaterial(place).setTexture(0, textures[(number + place) % 2])
    assert calls_for_the_same_picture(device) <= 4
    assert centre(frame(device)) == GREEN


def test_meshes_may_change_come_and_go(device, smgr, camera):
    nodes, rng = scatter(smgr), np.random.default_rng(1)
    for turn in range(4):
        calls_for_the_same_picture(device)
        for node in nodes[:20]:
            other = rock(rng, None)
            node.getMesh().getMeshBuffer(0).setGeometry(other.getVertices(), other.getIndices())
        nodes.pop().remove()
        nodes.insert(20, show(smgr, rock(rng, unlit()), position=(turn, 0, -15)))
    assert calls_for_the_same_picture(device) == 5


def test_a_mesh_that_changes_in_each_frame_takes_no_more_and_more_memory(make_device):
    device = make_device(video.EDT_NULL)
    buffer = scatter(device.getSceneManager(), count=40)[0].getMesh().getMeshBuffer(0)
    vertices = np.zeros(4000, video.S3DVertex.dtype)
    stats(device)
    tracemalloc.start()
    for turn in range(100):  # 14 MB in all.
        vertices["Pos"] = turn
        buffer.setGeometry(vertices, (0, 1, 2))
        assert stats(device).drawCalls == 4
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 4e6


def test_an_immediate_draw_shows_its_buffer_and_texture_as_they_were(device, driver):
    buffer, texture = quad(half=0.02), solid_texture(driver, (255, 255, 255, 255))
    material = unlit()
    material.setTexture(0, texture)

    def draw():
        driver.setMaterial(material)
        for number in range(40):
            place = (number / 20 - 0.975, 0, 0)
            buffer.setGeometry(quad_vertices((255, 6 * number, 0), half=0.02, at=place), buffer.getIndices())
            driver.drawMeshBuffer(buffer)
        driver.removeTexture(texture)

    assert frame(device, draw)[60, 2::4].tolist() == [[255, 6 * number, 0] for number in range(40)]
    assert driver.getFrameStats().drawCalls < 20


def test_a_tuple_of_indices_is_checked_each_time_that_it_is_drawn(device, driver):
    vertices = quad_vertices(GREEN)
    driver.setMaterial(unlit())
    assert (
        centre(frame(device, lambda: driver.drawIndexedTriangleList(vertices, 4, QUAD_INDICES, 2))) == GREEN
    )
    with pytest.raises(ValueError, match="index 3 is out of range"):
        driver.drawIndexedTriangleList(vertices[:3], 3, QUAD_INDICES, 2)
