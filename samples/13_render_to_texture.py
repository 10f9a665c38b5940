"""Render to texture: a second camera films a robot, and a turning cube shows the film. Drag to orbit."""

from common import MEDIA, add_floor, add_orbiting_camera, add_sky_box, animate, stop_if_unseen

import irrpy as irr
from irrpy import video

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Render to texture: drag to orbit")
driver, smgr = device.getVideoDriver(), device.getSceneManager()

sky, floor = add_sky_box(smgr), add_floor(smgr, haze=(255, 250, 206, 160))
smgr.setAmbientLight((0.45, 0.45, 0.55))
smgr.addLightSceneNode(position=(-66, 60, -41), color=(1.0, 0.85, 0.65), radius=100)
robot = smgr.addAnimatedMeshSceneNode(
    smgr.getMesh(MEDIA / "robot.glb"), position=(-1.1, 0, 0), rotation=(0, 160, 0)
)
robot.setAnimation("Wave")

# A render target is a texture like any other.
film = driver.addRenderTargetTexture((384, 384), "film")
cube = smgr.addCubeSceneNode(1.4, position=(0.9, 1.1, 0.3), rotation=(0, -28, 0))
cube.setMaterialTexture(0, film)
cube.setMaterialFlag(video.EMF_LIGHTING, False)
animate(cube, smgr.createRotationAnimator((0, 0.1, 0)))

close_up = smgr.addCameraSceneNode(robot, position=(0.1, 1.45, 1.2), lookat=(-1.1, 1.35, 0))
close_up.setAspectRatio(1)
close_up.setFOV(0.95)
close_up.setNearValue(0.1)
viewer = add_orbiting_camera(smgr, (0, 1, 0), distance=3.7, turn=90, tilt=4)


def draw(camera, *hidden):
    """Draw the scene as a camera sees it, without some nodes."""
    smgr.setActiveCamera(camera)
    for node in hidden:
        node.setVisible(False)
    smgr.drawAll()
    for node in hidden:
        node.setVisible(True)


while device.run():
    driver.beginScene()
    driver.setRenderTarget(film, color=(255, 20, 70, 130))
    draw(close_up, cube, sky, floor)  # A texture cannot be shown while it is drawn into.
    driver.setRenderTarget(None)
    draw(viewer)
    driver.endScene()
    stop_if_unseen(device)

device.drop()
