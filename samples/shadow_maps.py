"""Soft shadows from the sun, on classic and glTF materials alike. Space switches them, and a drag orbits."""

from common import MEDIA, add_floor, add_orbiting_camera, add_sky_box, animate, stop_if_unseen

import irrpy as irr
from irrpy import game, video

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Shadow maps: Space switches them")
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)

# One call is all that it takes. Every solid node casts, and every lit one receives.
sun = smgr.addLightSceneNode(color=(1.3, 1.05, 0.7))
sun.setLightType(video.ELT_DIRECTIONAL)
sun.setRotation((30, 66, 0))
sun.setShadowMapEnabled(True, softness=2)
smgr.setAmbientLight((0.36, 0.4, 0.54))

add_sky_box(smgr)
add_floor(smgr, haze=(255, 250, 206, 160)).setShadowCaster(False)  # Nothing lies under it, so save the time.

# Classic materials.
for size, position, turn in (
    (1, (1.9, 0.5, 1.2), 20),
    (0.6, (1.8, 1.3, 1.2), 50),
    (0.7, (-2.2, 0.35, 1.6), -25),
):
    crate = smgr.addCubeSceneNode(size, position=position, rotation=(0, turn, 0))
    crate.setMaterialTexture(0, driver.getTexture(MEDIA / "crate.png"))
planet = smgr.addSphereSceneNode(0.3, 32)
planet.setMaterialTexture(0, driver.getTexture(MEDIA / "planet.png"))
animate(planet, smgr.createFlyCircleAnimator((0, 1.7, 0), 1.4, 0.0004, startPosition=0.3))

# Metallic-roughness materials.
robot = smgr.addAnimatedMeshSceneNode(smgr.getMesh(MEDIA / "robot.glb"), rotation=(0, 195, 0))
robot.setAnimation("Wave")
for position, color, metallic in (
    ((-1.4, 0.35, -0.3), (200, 30, 40), 0),
    ((1.3, 0.35, -0.4), (255, 214, 130), 0.7),
):
    ball = smgr.addSphereSceneNode(0.35, 48, position=position).getMaterial(0)
    ball.MaterialType = video.EMT_METALLIC_ROUGHNESS
    ball.DiffuseColor, ball.Metallic, ball.Roughness = color, metallic, 0.3

add_orbiting_camera(smgr, (0.4, 0.75, 0.2), distance=4.3, turn=76, tilt=20).setFarValue(60)

while device.run():
    keys.update()
    if keys.wasKeyPressed(irr.KEY_SPACE):
        sun.setShadowMapEnabled(not sun.isShadowMapEnabled())
    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
