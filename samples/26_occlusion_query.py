"""A lamp passes behind pillars. A query counts how much of it shows, and its glare follows the count.

Space hides the pillars.
"""

import math

from common import MEDIA, animate, make_glow, stop_if_unseen

import irrpy as irr
from irrpy import game, video

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("An occlusion query: Space hides the pillars")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()
keys = game.Input(device)
counter = guienv.addStaticText("", (14, 10, 400, 40))
counter.setOverrideFont(guienv.getBuiltInFont(18))
counter.setOverrideColor(video.SColor(255, 255, 235, 200))

stones = driver.getTexture(MEDIA / "stones.jpg")
floor = smgr.addMeshSceneNode(smgr.addHillPlaneMesh("floor", (3, 3), (100, 100), textureRepeatCount=(16, 16)))
floor.setMaterialTexture(0, stones)
floor.setMaterialFlag(video.EMF_TRILINEAR_FILTER, True)
pillars = smgr.addEmptySceneNode()
for x in -21, -7, 7, 21:
    pillar = smgr.addCubeSceneNode(1, pillars, position=(x, 10, 0), scale=(6, 20, 4))
    pillar.setMaterialTexture(0, stones)
    pillar.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, True)
    pillar.getMaterial(0).getTextureMatrix(0).setTextureScale(0.45, 1.5)

lamp = smgr.addSphereSceneNode(2, 32)
lamp.setMaterialFlag(video.EMF_LIGHTING, False)
animate(lamp, smgr.createFlyStraightAnimator((-2.5, 10, 16), (34, 10, 16), 5000, loop=True, pingpong=True))
smgr.addLightSceneNode(lamp, color=(1.0, 0.7, 0.35), radius=22)
driver.addOcclusionQuery(lamp)

# Glare is in the eye, not in the scene, so no depth test hides it. The query has to.
glare = smgr.addBillboardSceneNode(lamp, colorTop=0xFFFFC070, colorBottom=0xFFFFC070)
make_glow(glare)
glare.setMaterialFlag(video.EMF_ZBUFFER, False)

smgr.addSkyDomeSceneNode(driver.getTexture(MEDIA / "sky/night.jpg"), 32, 16, 1)
smgr.setAmbientLight((0.22, 0.25, 0.38))
smgr.addCameraSceneNode(position=(0, 8, -48), lookat=(0, 10, 0)).setFOV(0.7)

while device.run():
    pillars.setVisible(not keys.isKeyDown(irr.KEY_SPACE))
    driver.beginScene()
    smgr.drawAll()

    # The count is of the depth that has just been drawn, so the glare is one frame late.
    driver.runAllOcclusionQueries()
    driver.updateAllOcclusionQueries()
    pixels = driver.getOcclusionQueryResult(lamp)
    glare.setVisible(pixels > 0)
    glare.setSize((1 + 1.6 * math.sqrt(pixels),) * 2)
    counter.setText(f"{pixels} pixels of the lamp show")

    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
