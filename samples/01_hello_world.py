"""Hello world: a window, a turning crate, a light and a line of text."""

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import video

# The device is the window. It owns the driver, which draws, the scene manager and the GUI.
device = irr.createDevice(windowSize=(640, 480))
device.setWindowCaption("Hello, irrpy")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()

guienv.addStaticText("Hello world! This is irrpy.", (10, 10, 150, 30), border=True, fillBackground=True)

# What an add* method makes belongs to the scene. A tuple will do wherever a vector goes in.
crate = smgr.addCubeSceneNode(20, rotation=(0, 30, 0))
crate.setMaterialTexture(0, driver.getTexture(MEDIA / "crate.png"))

# What a create* method makes is ours, until we drop it. By then the node holds the animator too.
spin = smgr.createRotationAnimator((0, 0.4, 0))
crate.addAnimator(spin)
spin.drop()

# Materials are lit unless told otherwise, so without light the crate would be black.
smgr.setAmbientLight((0.35, 0.35, 0.4))
smgr.addLightSceneNode(position=(30, 50, -60), radius=45)
smgr.addCameraSceneNode(position=(0, 20, -35), lookat=(0, 0, 0))

# run() delivers input, and returns False once the window has been closed.
while device.run():
    driver.beginScene(True, True, video.SColor(255, 100, 101, 140))
    smgr.drawAll()
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
