"""Nodes that look alike are drawn together, and nobody can tell from the picture."""

import random

import numpy as np
import pytest

from irrpy import scene, video
from tests.pictures import drawn, frame, solid_texture
from tests.scene.props import (
    BLUE,
    GREEN,
    QUAD_INDICES,
    RED,
    Painted,
    adopt,
    attach,
    colours,
    glowing_cube,
    python_calls,
    quad,
    quad_vertices,
    show,
    stats,
    tick,
    unlit,
)


def test_ten_thousand_cubes_with_eight_textures_take_few_draw_calls(device, smgr, driver, camera):
    texels = [(30 * i + 9, 200, 7, 255) for i in range(8)]
    textures = [solid_texture(driver, rgba) for rgba in texels]
    for i in range(10_000):
        cube = smgr.addCubeSceneNode(0.4, position=(i % 100 / 2 - 25, i // 100 / 2 - 25, 0))
        cube.setMaterialFlag(video.EMF_LIGHTING, False)
        cube.setMaterialTexture(0, textures[i % 8])
    assert colours(frame(device)) >= {rgba[:3] for rgba in texels}
    cost = driver.getFrameStats()
    assert (cost.instances, cost.primitives) == (10_000, 120_000)
    assert cost.drawCalls <= 16


def test_nodes_that_differ_only_in_colours_are_one_draw_call(device, smgr, driver, camera):
    shades = [(20 * i, 255 - 20 * i, 9) for i in range(10)]
    for i, shade in enumerate(shades):
        glowing_cube(smgr, shade, 4, position=(6 * i - 27, 0, 0))
    assert colours(frame(device)) >= set(shades)
    assert driver.getFrameStats().drawCalls == 1


def built_as_in_irrlicht():
    buffer = scene.SMeshBuffer()
    buffer.append(quad_vertices(), QUAD_INDICES)
    buffer.getMaterial().set(unlit())
    buffer.recalculateBoundingBox()
    buffer.setDirty()
    return buffer


@pytest.mark.parametrize("build", [quad, built_as_in_irrlicht])
def test_equal_meshes_of_a_program_are_one_draw_call(device, smgr, camera, build):
    for x in range(5):  # Later ones join those that were already drawn.
        show(smgr, build(), position=(x, 0, 0))
        cost = stats(device)
        assert (cost.drawCalls, cost.instances) == (1, x + 1)


def test_a_row_of_like_transparent_nodes_is_one_draw_call(device, smgr, camera):
    for z in range(20):
        show(smgr, quad(RED, 30), position=(0, 0, z))
    assert stats(device).drawCalls == 1


def fill_with_everything(smgr, rng):
    driver, parents = smgr.getVideoDriver(), [smgr.getRootSceneNode()]
    textures = [None, solid_texture(driver, (250, 180, 60, 150)), solid_texture(driver, (60, 180, 250, 255))]
    kinds = [video.EMT_SOLID] * 3 + [video.EMT_TRANSPARENT_ADD_COLOR, video.EMT_TRANSPARENT_ALPHA_CHANNEL]
    makers = [
        lambda parent: smgr.addCubeSceneNode(6, parent),
        lambda parent: smgr.addSphereSceneNode(4, 8, parent),
        lambda parent: show(
            smgr, quad(RED), quad(GREEN, 128, at=(3, 3, -1)), quad(BLUE, half=2), parent=parent
        ),
        lambda parent: adopt(Painted, parent, quad(GREEN, rng.choice([100, 255]))),
    ]
    smgr.setAmbientLight((0.2, 0.1, 0.1))
    for _ in range(3):
        smgr.addLightSceneNode(None, (rng.uniform(-50, 50), 30, -30), (rng.random(), 0.6, rng.random()), 40)
    for number in range(60):
        node = makers[number % 4](rng.choice(parents[:4]))
        node.setPosition([rng.uniform(-18, 18) for _ in range(3)])
        node.setRotation([rng.uniform(-40, 40) for _ in range(3)])
        node.setScale([rng.uniform(0.7, 1.3) for _ in range(3)])
        if number % 4 < 2:
            node.setMaterialType(rng.choice(kinds))
            node.setMaterialTexture(0, rng.choice(textures))
            node.getMaterial(0).EmissiveColor = (rng.randrange(60), 0, rng.randrange(60))
            node.getMaterial(0).Shininess = rng.choice([0, 20])
        parents.append(node)
    return parents[1:]


def assert_same_picture(first, second):
    """Allow for a few pixels on edges, which single-precision rounding may give to either side."""
    assert drawn(first).mean() > 0.2
    assert (np.abs(first - second).max(axis=2) > 2).sum() <= 4


@pytest.mark.parametrize("seed", range(3))
def test_the_picture_is_the_same_without_batching(device, smgr, driver, camera, seed):
    fill_with_everything(smgr, random.Random(seed))
    driver.setAllowZWriteOnTransparent(seed == 2)
    batched, cost = frame(device), driver.getFrameStats()
    smgr.setBatchingEnabled(False)
    assert not smgr.isBatchingEnabled()
    assert_same_picture(batched, frame(device))
    assert driver.getFrameStats().primitives == cost.primitives
    assert driver.getFrameStats().drawCalls > cost.drawCalls


@pytest.mark.parametrize("seed", range(3))
def test_the_picture_is_the_same_without_culling(device, smgr, driver, camera, seed):
    nodes = fill_with_everything(smgr, random.Random(seed))
    camera.setPosition((3, 1, -14))
    camera.setFarValue(30)
    culled, cost = frame(device), driver.getFrameStats()
    for node in nodes:
        node.setAutomaticCulling(scene.EAC_OFF)
    assert_same_picture(culled, frame(device))
    assert driver.getFrameStats().instances > cost.instances


def test_stock_nodes_and_animators_cost_no_python_in_a_frame(device, smgr, driver, camera):
    texture = solid_texture(driver, (1, 2, 3, 255))

    def calls_with(more):
        device.getTimer().setTime(0)
        for _ in range(more):
            parent = attach(smgr.addEmptySceneNode(), smgr.createFlyCircleAnimator(radius=3))
            cube, sphere = smgr.addCubeSceneNode(1, parent), smgr.addSphereSceneNode(1, 4, parent)
            attach(cube, smgr.createRotationAnimator((1, 0, 0)), smgr.createDeleteAnimator(9000))
            attach(cube, smgr.createFlyStraightAnimator((0, 0, 0), (1, 0, 0), 9000))
            attach(sphere, smgr.createFollowSplineAnimator(0, [(0, 0, 0), (1, 1, 1)]))
            attach(sphere, smgr.createTextureAnimator([texture], 9000))
            sphere.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
        tick(device, 10)
        tick(device, 20)
        calls = python_calls(lambda: tick(device, 30))
        return calls, driver.getFrameStats().instances

    (few_calls, few), (many_calls, many) = calls_with(100), calls_with(400)
    assert (few, many) == (200, 1000)
    assert many_calls <= few_calls + 50
