"""Load a scene from a file, and walk about in it: python samples/15_load_irr_file.py [SCENE.irr]

The mouse looks, the arrows walk and J jumps. Escape quits.
"""

import sys

from common import MEDIA, animate, stop_if_unseen

import irrpy as irr
from irrpy import game, scene

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("A scene from a file: the arrows walk, J jumps")
device.getCursorControl().setVisible(False)
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)

# The file has the nodes, with their materials, animators and emitters.
try:
    smgr.loadScene(sys.argv[1] if sys.argv[1:] else MEDIA / "stone_circle.irr")
except irr.LoadError as error:
    sys.exit(str(error))


def create_selector(node):
    """Return the kind of selector that suits a node, or None if it is nothing to bump into."""
    match node.getType():
        case scene.ESNT_CUBE | scene.ESNT_ANIMATED_MESH:
            return smgr.createTriangleSelectorFromBoundingBox(node)
        case scene.ESNT_MESH | scene.ESNT_SPHERE | scene.ESNT_OCTREE if node.getMesh():
            return smgr.createTriangleSelector(node.getMesh(), node)
        case scene.ESNT_TERRAIN:
            return smgr.createTerrainTriangleSelector(node)
    return None


# A meta selector makes one world of them all.
world = smgr.createMetaTriangleSelector()
for node in smgr.getSceneNodesFromType(scene.ESNT_ANY):
    if selector := create_selector(node):
        world.addTriangleSelector(selector)
        selector.drop()

camera = smgr.addCameraSceneNodeFPS(moveSpeed=0.08, noVerticalMovement=True, jumpSpeed=1.2)
camera.setPosition((-62, 18, -112))
camera.setTarget((0, 30, 0))
camera.setFOV(0.9)
camera.setFarValue(20_000)
animate(camera, smgr.createCollisionResponseAnimator(world, camera, (4, 10, 4), (0, -3, 0), (0, 8, 0)))
world.drop()

while device.run():
    keys.update()
    if keys.wasKeyPressed(irr.KEY_ESCAPE):
        break
    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
