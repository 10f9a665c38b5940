"""Terrain: an island from a height map, with a detail map, two skies, and ground that stops the camera.

The mouse looks and the arrows fly. W shows the triangles, D the detail map and S the other sky. Escape quits.
"""

import numpy as np
from common import MEDIA, add_sky_box, animate, stop_if_unseen

import irrpy as irr
from irrpy import game, video

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Terrain: W wireframe, D detail, S sky")
device.getCursorControl().setVisible(False)
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)

# The first texture covers the island once. The second repeats, and gives the ground its grain close up.
terrain = smgr.addTerrainSceneNode(
    MEDIA / "island_heights.png", position=(-2560, -60, -2560), scale=(20, 2, 20)
)
terrain.setMaterialTexture(0, driver.getTexture(MEDIA / "island.jpg"))
terrain.setMaterialTexture(1, driver.getTexture(MEDIA / "grain.jpg"))
terrain.setMaterialType(video.EMT_DETAIL_MAP)
terrain.scaleTexture(1, 40)

# The sea is clear over the shallows, and hides the terrain's edge further out.
plane = smgr.addHillPlaneMesh("sea", (400, 400), (64, 64), textureRepeatCount=(120, 120))
vertices = plane.getMeshBuffer(0).getVertices()
alpha = np.interp(np.linalg.norm(vertices["Pos"], axis=1), (1700, 2300), (110, 255))
vertices["Color"] = alpha.astype(np.uint32) << 24 | 0xFFFFFF
plane.setDirty()
sea = smgr.addMeshSceneNode(plane)
sea.setMaterialTexture(0, driver.getTexture(MEDIA / "water.jpg"))
sea.setMaterialType(video.EMT_TRANSPARENT_VERTEX_ALPHA)

for node in (terrain, sea):
    node.setMaterialFlag(video.EMF_FOG_ENABLE, True)

box = add_sky_box(smgr)
dome = smgr.addSkyDomeSceneNode(driver.getTexture(MEDIA / "sky/night.jpg"), 32, 16, 1, 1.1)


def show_sky(day):
    """Show the box or the dome, with light and haze to match."""
    box.setVisible(day)
    dome.setVisible(not day)
    smgr.setAmbientLight((1, 1, 1) if day else (0.25, 0.36, 0.5))
    driver.setFog((255, 250, 206, 160) if day else (255, 24, 40, 76), start=1500, end=11_000, pixelFog=True)


show_sky(day=True)

camera = smgr.addCameraSceneNodeFPS(moveSpeed=0.6)
camera.setPosition((-1500, 330, -2150))
camera.setTarget((0, 20, 0))
camera.setFOV(0.75)
camera.setNearValue(5)
camera.setFarValue(20_000)
ground = smgr.createTerrainTriangleSelector(terrain)
animate(
    camera, smgr.createCollisionResponseAnimator(ground, camera, (30, 40, 30), gravityPerSecond=(0, 0, 0))
)
ground.drop()

material = terrain.getMaterial(0)
while device.run():
    keys.update()
    if keys.wasKeyPressed(irr.KEY_ESCAPE):
        break
    if keys.wasKeyPressed(irr.KEY_KEY_W):
        material.Wireframe = not material.Wireframe
    if keys.wasKeyPressed(irr.KEY_KEY_D):
        material.MaterialType = (
            video.EMT_DETAIL_MAP if material.MaterialType == video.EMT_SOLID else video.EMT_SOLID
        )
    if keys.wasKeyPressed(irr.KEY_KEY_S):
        show_sky(day=not box.isVisible())

    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
