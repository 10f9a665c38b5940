"""Collision: walk through a level, and see what the ray from your eye meets.

The mouse looks, the arrows walk and J jumps. Escape quits.
"""

from common import MEDIA, animate, make_glow, stop_if_unseen

import irrpy as irr
from irrpy import core, game, quake3, video

PICKABLE, ROBOT = 1, 2  # Bits of a node's id.

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Collision: the arrows walk, J jumps")
device.getCursorControl().setVisible(False)
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)

# A selector holds a node's triangles, in a form that is quick to search.
device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
mesh = smgr.getMesh("demo.bsp")
level = smgr.addQuake3LevelSceneNode(mesh, id=PICKABLE)
walls = smgr.createOctreeTriangleSelector(mesh.getMesh(0), level)
level.setTriangleSelector(walls)

# The camera is an ellipsoid that falls, slides along walls and climbs stairs.
camera = smgr.addCameraSceneNodeFPS(moveSpeed=0.3, noVerticalMovement=True, jumpSpeed=4.5)
camera.setPosition((-200, 50, -330))
camera.setTarget((-190, 46, -220))
animate(camera, smgr.createCollisionResponseAnimator(walls, camera, (15, 28, 15), (0, -13, 0), (0, 22, 0)))
walls.drop()

# An animated node's selector follows its pose.
model = smgr.getMesh(MEDIA / "robot.glb")
for place, turn, clip in ((-190, 0, -220), 180, "Wave"), ((-275, 0, -200), 140, "Idle"):
    robot = smgr.addAnimatedMeshSceneNode(model, None, PICKABLE | ROBOT, place, (0, turn, 0), (45, 45, 45))
    robot.setAnimation(clip)
    selector = smgr.createTriangleSelector(robot)
    robot.setTriangleSelector(selector)
    selector.drop()

dot = smgr.addBillboardSceneNode(size=(16, 16), id=0, colorTop=0xFFFF3020, colorBottom=0xFFFF3020)
make_glow(dot)
dot.setMaterialFlag(video.EMF_ZBUFFER, False)
outline = video.SMaterial()
outline.Lighting, outline.Wireframe, outline.ZBuffer = False, True, video.ECFN_NEVER

collisions, point, triangle = smgr.getSceneCollisionManager(), core.vector3df(), core.triangle3df()
while device.run():
    keys.update()
    if keys.wasKeyPressed(irr.KEY_ESCAPE):
        break
    eye = camera.getAbsolutePosition()
    ray = core.line3df(eye, eye + (camera.getTarget() - eye).normalize() * 2000)
    node = collisions.getSceneNodeAndCollisionPointFromRay(ray, point, triangle, PICKABLE)  # Fills both in.
    dot.setVisible(node is not None)
    dot.setPosition(point)

    driver.beginScene()
    smgr.drawAll()
    if node:
        driver.setTransform(video.ETS_WORLD, core.matrix4())
        driver.setMaterial(outline)
        driver.draw3DTriangle(triangle, 0xFFFF3020)
        if node.getID() & ROBOT:
            driver.draw3DBox(node.getTransformedBoundingBox(), 0xFF40FF80)
    driver.endScene()
    stop_if_unseen(device)

device.drop()
