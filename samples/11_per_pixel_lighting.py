"""Light at each pixel: normal and parallax maps under two flying lamps. Drag to orbit."""

from common import MEDIA, add_lamp, add_orbiting_camera, animate, stop_if_unseen

import irrpy as irr
from irrpy import video

TYPES = {
    "Parallax map": video.EMT_PARALLAX_MAP_SOLID,
    "Normal map": video.EMT_NORMAL_MAP_SOLID,
    "Lit at the vertices": video.EMT_SOLID,
}

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Per-pixel lighting: choose a material")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()
tool = smgr.getMeshManipulator()


def add_bumpy(mesh, colours, heights, amplitude):
    """Add a mesh with tangents, a texture, and a normal map that is made from a picture of heights."""
    bumps = driver.getTexture(MEDIA / heights)
    driver.makeNormalMapTexture(bumps, amplitude)
    with_tangents = tool.createMeshWithTangents(mesh)
    node = smgr.addMeshSceneNode(with_tangents)
    with_tangents.drop()
    node.setMaterialTexture(0, driver.getTexture(MEDIA / colours))
    node.setMaterialTexture(1, bumps)
    return node


# The room is a box that is turned inside out.
box = smgr.getGeometryCreator().createCubeMesh((150, 100, 150))
inside = tool.createMeshUniquePrimitives(box)
tool.flipSurfaces(inside)
tool.recalculateNormals(inside)
tool.makePlanarTextureMapping(inside, 0.016)
room = add_bumpy(inside, "stones.jpg", "stones_heights.png", 16)
room.setPosition((0, 28, 0))
room.getMaterial(0).MaterialTypeParam = 0.025  # How deep the parallax is.
box.drop()
inside.drop()

planet = add_bumpy(smgr.addSphereMesh("globe", 14, 48, 48), "planet.png", "planet_heights.png", 12)
planet.setMaterialType(video.EMT_NORMAL_MAP_SOLID)
animate(planet, smgr.createRotationAnimator((0, 0.1, 0)))

for color, centre, speed, start in (
    ((1.0, 0.65, 0.3), (0, 14, 0), 0.0004, 0.36),
    ((0.35, 0.65, 1.0), (0, 10, 0), -0.0003, 0.96),
):
    lamp = add_lamp(smgr, color, radius=88, size=22)
    animate(lamp, smgr.createFlyCircleAnimator(centre, 36, speed, startPosition=start))

add_orbiting_camera(smgr, (0, -2, 0), distance=74, turn=115, tilt=12)

choice = guienv.addListBox((10, 10, 160, 80), drawBackground=True)
for name in TYPES:
    choice.addItem(name)
choice.setSelected(0)

while device.run():
    room.setMaterialType(TYPES[choice.getListItem(choice.getSelected())])
    driver.beginScene()
    smgr.drawAll()
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
