"""A glTF character: clips that fade into one another, a lantern in its hand, and a morph target."""

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import core, game, video

SPEEDS = {"Idle": 0, "Wave": 0, "Walk": 0.69, "Run": 1.98}  # At these, the feet keep their grip.

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Up walks, Shift runs, Left and Right turn, Space waves")
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)

robot = smgr.addAnimatedMeshSceneNode(smgr.getMesh(MEDIA / "robot.glb"), rotation=(0, 160, 0))

# A child of a joint's node follows that joint.
lantern = smgr.addSphereSceneNode(0.09, parent=robot.getJointNode("RightHand"), position=(0, -0.17, 0))
lantern.getMaterial(0).EmissiveColor = video.SColor(255, 255, 150, 0)
smgr.addLightSceneNode(lantern, color=(1.0, 0.7, 0.3), radius=0.25)

floor = smgr.addMeshSceneNode(
    smgr.addHillPlaneMesh("floor", (0.25, 0.25), (48, 48), textureRepeatCount=(6, 6))
)
floor.setMaterialTexture(0, driver.getTexture(MEDIA / "tiles.png"))

smgr.setAmbientLight((0.3, 0.33, 0.42))
smgr.addLightSceneNode(position=(-6, 9, -8), color=(0.8, 0.8, 0.8), radius=13)
camera = smgr.addCameraSceneNode()
camera.setFOV(0.7)


def wanted_clip():
    """Return what the keys ask for."""
    if keys.isKeyDown(irr.KEY_UP):
        return "Run" if keys.isKeyDown(irr.KEY_LSHIFT) or keys.isKeyDown(irr.KEY_RSHIFT) else "Walk"
    return "Wave" if keys.isKeyDown(irr.KEY_SPACE) else "Idle"


timer, clip = device.getTimer(), None
then = timer.getTime()
while device.run():
    seconds, then = min((timer.getTime() - then) / 1000, 0.1), timer.getTime()
    if clip != wanted_clip():
        fade, clip = 0.3 if clip else 0, wanted_clip()
        robot.setAnimation(clip, fade=fade)
    robot.setMorphWeight("Smile", 1.0 if clip == "Run" else None)  # None leaves it to the clip.

    turn = keys.isKeyDown(irr.KEY_RIGHT) - keys.isKeyDown(irr.KEY_LEFT)
    robot.setRotation(robot.getRotation() + core.vector3df(0, turn * 160 * seconds, 0))
    robot.setPosition(
        robot.getPosition() + robot.getRotation().rotationToDirection() * SPEEDS[clip] * seconds
    )
    camera.setPosition(robot.getPosition() + core.vector3df(0, 1.7, -4))
    camera.setTarget(robot.getPosition() + core.vector3df(0, 0.9, 0))

    driver.beginScene(True, True, video.SColor(255, 34, 40, 58))
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
