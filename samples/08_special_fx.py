"""Special effects: water, a stencil shadow, fire, a shaft of light and a flying lamp. Drag to orbit."""

from common import MEDIA, add_lamp, add_orbiting_camera, animate, make_glow, stop_if_unseen

import irrpy as irr
from irrpy import video

device = irr.createDevice(windowSize=(800, 500), stencilbuffer=True, vsync=True, antiAlias=4)
device.setWindowCaption("Special effects: drag to orbit")
driver, smgr = device.getVideoDriver(), device.getSceneManager()
shapes, tool = smgr.getGeometryCreator(), smgr.getMeshManipulator()


def add_pillar(radius, height, position):
    """Add a round of masonry that stands on the bed of the lake."""
    cylinder = shapes.createCylinderMesh(radius, height, 24)
    mesh = tool.createMeshUniquePrimitives(cylinder)
    cylinder.drop()
    tool.makePlanarTextureMapping(mesh, 0.03)
    tool.recalculateNormals(mesh)
    smgr.addMeshSceneNode(mesh, position=position).setMaterialTexture(
        0, driver.getTexture(MEDIA / "stones.jpg")
    )
    mesh.drop()


def add_fire(position):
    """Add flames: an emitter makes particles, and affectors change them as they age."""
    fire = smgr.addParticleSystemSceneNode(False, position=position)
    make_glow(fire)
    box, rising = (-3, 0, -3, 3, 1, 3), (0, 0.022, 0)
    emitter = fire.createBoxEmitter(
        box, rising, 90, 110, 0xFF801000, 0xFFD07010, 500, 1200, 8, (5, 7), (11, 14)
    )
    fade = fire.createFadeOutParticleAffector(0, 700)
    fire.setEmitter(emitter)
    fire.addAffector(fade)
    emitter.drop()
    fade.drop()
    for time in (-2000, 0):  # It has been burning for a while.
        fire.doParticleSystem(smgr.getClock().getTime() + time)
    smgr.addLightSceneNode(fire, (0, 10, 0), (1.0, 0.5, 0.15), 30)


night = driver.getTexture(MEDIA / "sky/night.jpg")
smgr.addSkyDomeSceneNode(night, 32, 16, texturePercentage=1, spherePercentage=1.1)
smgr.setAmbientLight((0.2, 0.24, 0.36))

# Water is a flat mesh that the node sets waving.
lake = smgr.addHillPlaneMesh("lake", (12, 12), (100, 100), textureRepeatCount=(14, 14))
water = smgr.addWaterSurfaceSceneNode(lake, waveHeight=0.8, waveSpeed=500, waveLength=11)
water.setMaterialTexture(0, driver.getTexture(MEDIA / "water.jpg"))
water.setMaterialFlag(video.EMF_FOG_ENABLE, True)
driver.setFog((255, 24, 40, 76), start=120, end=520, pixelFog=True)

add_pillar(42, 10, (0, -4, 0))
for x in (-62, 62):
    add_pillar(7, 26, (x, -4, 20))
    add_fire((x, 24, 20))

# One call gives a node a shadow from each light in range.
robot = smgr.addAnimatedMeshSceneNode(
    smgr.getMesh(MEDIA / "robot.glb"), None, -1, (0, 6, 0), (0, 170, 0), (22,) * 3
)
robot.setAnimation("Wave")
robot.addShadowVolumeSceneNode()
smgr.setShadowColor((150, 0, 0, 20))

lamp = add_lamp(smgr, (1.0, 0.9, 0.7), radius=70, size=24)
animate(lamp, smgr.createFlyCircleAnimator((0, 58, 0), 40, 0.0006, startPosition=0.2))

shaft = smgr.addVolumeLightSceneNode(foot=(0, 120, 220, 255), position=(-26, -2, 110), scale=(50, 90, 50))
shaft.setMaterialTexture(0, driver.getTexture(MEDIA / "rays.png"))
animate(shaft, smgr.createRotationAnimator((0, 0.2, 0)))

add_orbiting_camera(smgr, (0, 29, 0), distance=104, turn=96, tilt=7)

while device.run():
    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
