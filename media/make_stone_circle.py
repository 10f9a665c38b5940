"""Build a scene and save it in Irrlicht's format: `python media/make_stone_circle.py`."""

import math

import numpy as np
from make_textures import HERE

import irrpy as irr
from irrpy import video

SIDES = "top", "bottom", "left", "right", "front", "back"


def dress(node, name, kind=video.EMT_SOLID, lit=True):
    """Give a node a texture from this folder, and return it."""
    node.setMaterialTexture(0, driver.getTexture(HERE / name))
    node.setMaterialType(kind)
    node.setMaterialFlag(video.EMF_LIGHTING, lit)
    node.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, True)
    return node


def add_land():
    """Add the sky, the sea and the island, with a meadow at the origin."""
    smgr.addSkyBoxSceneNode(*(driver.getTexture(HERE / f"sky/{side}.jpg") for side in SIDES))
    land = smgr.addTerrainSceneNode(HERE / "island_heights.png", scale=(20, 2, 20))
    land.setPosition((-1600, -land.getHeight(1600, 1600), -1600))
    dress(land, "island.jpg", video.EMT_DETAIL_MAP, lit=False)
    land.setMaterialTexture(1, driver.getTexture(HERE / "grain.jpg"))
    land.scaleTexture(1, 90)
    sea = smgr.addCubeSceneNode(1, position=(0, -45, 0), scale=(40_000, 1, 40_000))
    dress(sea, "water.jpg", lit=False).setName("sea")
    smgr.setAmbientLight((0.4, 0.44, 0.56))
    smgr.addLightSceneNode(position=(-6600, 4000, -4100), color=(0.9, 0.72, 0.45), radius=9000).setName("sun")


def add_stones():
    """Add a ring of gates, which have leant a little over the years."""
    random = np.random.default_rng(1)
    for angle in range(0, 360, 60):
        place = 70 * math.sin(math.radians(angle)), 0, 70 * math.cos(math.radians(angle))
        gate = smgr.addEmptySceneNode()
        gate.setPosition(place)
        gate.setRotation((0, angle, 0))
        for position, size in ((-11, 6, 0), (9, 52, 7)), ((11, 6, 0), (9, 52, 7)), ((0, 35, 0), (38, 7, 9)):
            stone = smgr.addCubeSceneNode(1, gate, -1, position, random.normal(0, 1.5, 3), size)
            dress(stone, "rock.jpg").setName("stone")
            stone.getMaterial(0).getTextureMatrix(0).setTextureScale(size[0] / 18, size[1] / 18)


def add_altar():
    """Add a slab, and a planet that turns above it among sparks."""
    dress(smgr.addCubeSceneNode(1, scale=(22, 14, 22), rotation=(0, 20, 0)), "rock.jpg").setName("altar")
    planet = dress(smgr.addSphereSceneNode(8, 32, position=(0, 24, 0)), "planet.png")
    planet.setName("planet")
    planet.addAnimator(smgr.createRotationAnimator((0, 0.3, 0)))
    sparks = smgr.addParticleSystemSceneNode(False, position=(0, 7, 0))
    dress(sparks, "glow.png", video.EMT_TRANSPARENT_ADD_COLOR, lit=False)
    emitter = sparks.createRingEmitter((0, 0, 0), 7, 1, (0, 0.012, 0), 90, 100, 0xFFFF7010, 0xFFFFE080)
    emitter.setMinStartSize((1, 1))
    emitter.setMaxStartSize((3, 3))
    sparks.setEmitter(emitter)
    sparks.addAffector(sparks.createFadeOutParticleAffector())


if __name__ == "__main__":
    with irr.createDevice(video.EDT_NULL) as device:
        driver, smgr = device.getVideoDriver(), device.getSceneManager()
        add_land()
        add_stones()
        add_altar()
        smgr.saveScene(HERE / "stone_circle.irr")
