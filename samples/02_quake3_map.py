"""A Quake III map under a Maya camera: python samples/02_quake3_map.py [SOME.pk3 [MAP]]

Drag with the left button to orbit and with the right to pan. The wheel zooms, and Escape quits.
"""

import math
import sys
from pathlib import Path

from common import stop_if_unseen

import irrpy as irr
from irrpy import quake3, video


class Receiver(irr.IEventReceiver):
    """Gets the events that the GUI leaves."""

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Quit on Escape, and pass all else to the camera."""
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.Key == irr.KEY_ESCAPE:
            device.closeDevice()
        return camera.OnEvent(event)


archive = Path(sys.argv[1]) if sys.argv[1:] else quake3.DEMO_ARCHIVE

device = irr.createDevice(windowSize=(800, 600), receiver=Receiver())
driver, smgr, files = device.getVideoDriver(), device.getSceneManager(), device.getFileSystem()

try:
    # The files in an archive open by name, as if they lay on the disk. The first archive added wins.
    files.addFileArchive(archive)
    entries = files.getFileArchive(0).getFileList()
    names = sys.argv[2:] or [
        name for name in map(entries.getFileName, range(entries.getFileCount())) if name.endswith(".bsp")
    ]
    if not names:
        sys.exit(f"{archive} holds no map")
    # A game spreads its textures over several archives, of which the last by name is the newest.
    for sibling in sorted(archive.parent.glob("pak*.pk3"), reverse=True):
        files.addFileArchive(sibling)
    level = smgr.getMesh(Path(names[0]).with_suffix(".bsp"))
except irr.LoadError as error:
    sys.exit(str(error))
assert isinstance(level, quake3.IQ3LevelMesh)

# This draws all of the level as the game does. For just its walls, as in Irrlicht's tutorial, there is
# smgr.addOctreeSceneNode(level.getMesh(0)).
smgr.addQuake3LevelSceneNode(level)

# Start where a player would, orbiting a point just ahead.
camera = smgr.addCameraSceneNodeMaya(rotateSpeed=-300, zoomSpeed=1000, distance=100)
camera.setFarValue(20_000)
for eye, ahead in level.getSpawnPoints()[:1]:
    camera.setTarget(ahead)
    camera.getAnimators()[0].setAngles(math.degrees(math.atan2(ahead.Z - eye.Z, eye.X - ahead.X)), 0)

shown_fps = None
while device.run():
    driver.beginScene(True, True, video.SColor(255, 100, 100, 100))
    smgr.drawAll()
    driver.endScene()
    if shown_fps != driver.getFPS():
        shown_fps = driver.getFPS()
        device.setWindowCaption(f"{Path(names[0]).stem}: {shown_fps} frames a second")
    stop_if_unseen(device)

device.drop()
