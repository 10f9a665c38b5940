"""Split screen: four cameras watch one runner. S switches to one view and back, and a drag orbits it."""

from common import MEDIA, add_orbiting_camera, stop_if_unseen

import irrpy as irr
from irrpy import core, game

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Split screen: S switches")
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)
smgr.loadScene(MEDIA / "stone_circle.irr")

# The robot runs round the altar because its parent turns, and two cameras go with it.
pivot = smgr.addEmptySceneNode()
robot = smgr.addAnimatedMeshSceneNode(
    smgr.getMesh(MEDIA / "robot.glb"), pivot, -1, (-32, 0, 0), scale=(12,) * 3
)
robot.setAnimation("Run")

ahead = smgr.addCameraSceneNode(pivot, position=(-44, 14, 20))
behind = smgr.addCameraSceneNode(pivot, position=(-42, 22, -22))
above = smgr.addCameraSceneNode(position=(0, 135, -30), lookat=(0, 0, -5))
free = add_orbiting_camera(smgr, (0, 20, 0), distance=150, turn=120, tilt=10)
cameras = ahead, behind, above, free  # The last one drawn stays active, and so gets the mouse.
for camera in cameras:
    camera.setFarValue(20_000)

split = True
while device.run():
    keys.update()
    split ^= keys.wasKeyPressed(irr.KEY_KEY_S)
    pivot.setRotation((0, device.getTimer().getTime() * 0.042, 0))
    for camera in (ahead, behind):
        camera.setTarget(robot.getAbsolutePosition() + core.vector3df(0, 13, 0))

    width, height = driver.getScreenSize()
    driver.setViewPort((0, 0, width, height))
    driver.beginScene()  # Clears the whole window, so the gaps between the views are black.
    if split:
        across, down = width // 2 + 1, height // 2 + 1
        for camera, (x, y) in zip(cameras, ((0, 0), (across, 0), (0, down), (across, down)), strict=True):
            driver.setViewPort((x, y, x + across - 2, y + down - 2))
            smgr.setActiveCamera(camera)
            smgr.drawAll()
    else:
        smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
