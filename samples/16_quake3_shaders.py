"""A Quake III level taken apart: its walls in an octree, and a node for each scripted surface.

The mouse and the cursor keys fly. N shows the scripts' names, F9 saves a picture, and Escape quits.
"""

from common import stop_if_unseen

import irrpy as irr
from irrpy import quake3, video


class Receiver(irr.IEventReceiver):
    """Answers three keys, and leaves the rest to the camera."""

    def OnEvent(self, event: irr.SEvent) -> bool:
        """Act when a key goes down."""
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.PressedDown:
            match event.KeyInput.Key:
                case irr.KEY_KEY_N:
                    labels.setVisible(not labels.isVisible())
                case irr.KEY_F9:
                    driver.writeImageToFile(driver.createScreenShot(), "level.jpg", 90)
                case irr.KEY_ESCAPE:
                    device.closeDevice()
        return False


device = irr.createDevice(windowSize=(800, 500), receiver=Receiver())
device.setWindowCaption("Quake III shaders: N names them, F9 saves a picture, Escape quits")
driver, smgr = device.getVideoDriver(), device.getSceneManager()
font = device.getGUIEnvironment().getBuiltInFont(15)
device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)

# smgr.addQuake3LevelSceneNode(level) would draw it all, and faster. This way each piece is ours to change.
level = smgr.getMesh("demo.bsp")
smgr.addOctreeSceneNode(level.getMesh(quake3.E_Q3_MESH_GEOMETRY))

labels = smgr.addEmptySceneNode()
labels.setVisible(False)
scripted = level.getMesh(quake3.E_Q3_MESH_ITEMS)
for buffer in map(scripted.getMeshBuffer, range(scripted.getMeshBufferCount())):
    # A buffer's material carries the number of its script.
    shader = level.getShader(buffer.getMaterial().MaterialTypeParam2)
    smgr.addQuake3SceneNode(buffer, shader)
    middle, name = buffer.getBoundingBox().getCenter(), shader.name.rpartition("/")[2]
    smgr.addTextSceneNode(font, name, video.SColor(255, 130, 255, 200), labels, middle)

# The level's entities say where players start.
eye, ahead = level.getSpawnPoints()[0]
camera = smgr.addCameraSceneNodeFPS(moveSpeed=0.3)
camera.setPosition(eye)
camera.setTarget(ahead)
camera.setFarValue(20_000)

while device.run():
    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
