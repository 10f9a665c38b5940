"""A file of the first version of the format, with every stock class of its time. It must load for good.

Never write `version-1/scene.yaml` anew: a change that breaks these tests breaks users' files.
"""

from pathlib import Path

import numpy as np
import pytest

from irrpy import physics, quake3, scene, video
from tests.scenes import Luggage

FOLDER = Path(__file__).parent / "version-1"
DOTS = np.arange(16).reshape(2, 2, 4) * 17


@pytest.fixture(name="find")
def loaded(smgr, caplog):
    smgr.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    smgr.loadScene(FOLDER / "scene.yaml")
    assert not caplog.records  # Every class and attribute is still known.
    return smgr.getSceneNodeFromName


def values(owner, names):
    return [owner.getAttributes()[name].get(owner) for name in names.split()]


def test_nodes(smgr, find):
    group, cube, sphere, mesh, light, camera = map(
        find, ["group", "cube", "sphere", "mesh", "light", "camera"]
    )
    assert (group.getUUID(), group.getID(), group.getChildren()) == (0xE6C0_8B70_A55D_A90D, 7, [cube, sphere])
    assert values(group, "position rotation scale isDebugObject") == [
        (1, 2, 3),
        (10, 20, 30),
        (2, 2, 2),
        True,
    ]
    assert values(sphere, "radius polyCount visible automaticCulling") == [3, 8, False, scene.EAC_OFF]
    assert (cube.getBoundingBox().MaxEdge, mesh.getBoundingBox().MaxEdge) == ((1, 1, 1), (5, 4, 0))
    assert mesh.isReadOnlyMaterials()
    assert values(light, "lightType radius diffuseColor") == [video.ELT_SPOT, 40, video.SColorf(1, 0.5, 0)]
    assert (smgr.getActiveCamera(), smgr.getAmbientLight()) == (camera, video.SColorf(0.25, 0.5, 0.75))
    assert values(camera, "target fov farValue aspectRatio") == [(0, 1, 0), 1, 500, 2]
    assert (find("camera2D").getHeight(), find("circle").getRadius()) == (24, 1.5)
    assert values(find("ring"), "radius thickness") == [2, 0.25]
    assert values(find("sprite"), "size tiling region color") == [
        (3, 2),
        (2, 1),
        (0, 0, 1, 2),
        video.SColor(0xFF00FF00),
    ]

    material = cube.getMaterial(0)
    assert (material.Lighting, material.DiffuseColor) == (False, video.SColor(128, 255, 64, 0))
    assert (material.MaterialType, material.ColorMask) == (
        video.EMT_TRANSPARENT_ADD_COLOR,
        video.ECP_RED | video.ECP_BLUE,
    )
    assert (material.TextureLayer[0].TextureWrapU, material.getTextureMatrix(0)[5]) == (video.ETC_MIRROR, 3)
    assert (
        material.getTexture(0)
        is find("sprite").getTexture()
        is smgr.getVideoDriver().getTexture(FOLDER / "dots.png")
    )
    assert np.array_equal(material.getTexture(1).lock(video.ETLM_READ_ONLY), DOTS[::-1])
    assert [node.getTriangleSelector().getTriangleCount() for node in (cube, mesh)] == [12, 1]


def test_animators_and_components(smgr, find):
    def animator(name, index=0):
        return find(name).getAnimators()[index]

    assert animator("cube") is animator("sphere")
    assert values(animator("cube"), "rotationSpeed") == [(0, 1, 0)]
    assert values(animator("light"), "center radius speed") == [(0, 5, 0), 20, 0.002]
    assert values(animator("circle"), "endPoint timeForWay loop pingpong") == [(10, 0, 0), 2000, True, True]
    assert values(animator("ring"), "points speed") == [[(0, 0, 0), (0, 8, 0), (8, 8, 0)], 2]
    assert values(animator("ring", 1), "timeMs") == [9000]
    textures = [find("cube").getMaterial(0).getTexture(layer) for layer in (0, 1)]
    assert values(animator("sprite"), "textures timePerFrame loop") == [textures, 250, False]
    assert (animator("fps").getMoveSpeed(), animator("maya").getDistance()) == (0.25, 30)
    assert values(animator("fps", 1), "world ellipsoidRadius") == [
        find("level").getTriangleSelector(),
        (5, 9, 5),
    ]

    body, box, circle, polygon, segment, pin, spring, motor = find("body").getComponents()
    assert (body.type, body.fixedRotation, box.size, box.friction) == (physics.KINEMATIC, True, (2, 3), 0.25)
    assert (circle.radius, circle.sensor, len(polygon.points), segment.layers) == (2, True, 3, 6)
    assert (pin.connected, spring.connected, spring.stiffness, motor.speed) == (
        find("group"),
        find("cube"),
        9,
        45,
    )
    assert smgr.getRootSceneNode().getComponent(physics.Settings2D).gravity == (0, -5)
    luggage = find("group").getComponent(Luggage)
    assert (luggage.label, luggage.parent, luggage.twin) == ("no", smgr.getRootSceneNode(), box)
    assert (luggage.route, luggage.notes) == ([(find("sphere"), (1, 2))], {"a": ["1e-3", None]})


def test_levels(smgr, find):
    level, node, octree = smgr.getMesh("demo.bsp"), find("level"), find("octree")
    assert (node.getMesh(), node.isLightmapOnly(), octree.getMesh()) == (level, True, level.getMesh(0))
    assert node.getSubModels()[0].getPosition() == (0, 30, 0)
    assert node.getTriangleSelector().getTriangleCount() == node.createCollisionSelector().getTriangleCount()
    assert octree.getTriangleSelector().getSceneNodeForTriangle(100) is octree
    assert find("shader").getType() == scene.ESNT_Q3SHADER_SCENE_NODE
