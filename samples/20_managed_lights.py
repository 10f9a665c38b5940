"""More lights than the eight that can shine at once: a light manager chooses for each node.

1 has no manager, 2 takes the three lights nearest each node, and 3 those of the node's zone. Drag to orbit.
"""

import colorsys
import itertools

from common import add_lamp, add_orbiting_camera, animate, stop_if_unseen

import irrpy as irr
from irrpy import game, scene, video


class Nearest(scene.ILightManager):
    """Lights each node with the three lights that are nearest to it."""

    def OnPreRender(self, lightList):
        """Note the frame's lights. The driver knows them by their indices in this list."""
        self.lights, self.places = lightList, [light.getAbsolutePosition() for light in lightList]

    def OnNodePreRender(self, node):
        """Switch the lights, just before a node is drawn."""
        if node.getMaterial(0).Lighting:
            chosen = self.choose(node)
            for index in range(len(self.lights)):
                driver.turnLightOn(index, index in chosen)

    def choose(self, node):
        """Return the indices of a node's lights."""
        distance = node.getAbsolutePosition().getDistanceFromSQ
        return sorted(range(len(self.places)), key=lambda index: distance(self.places[index]))[:3]


class Zones(Nearest):
    """Lights each node with its siblings alone, as if there were walls between the zones."""

    def choose(self, node):
        """Return the indices of the lights that have the node's parent."""
        return [index for index, light in enumerate(self.lights) if light.getParent() is node.getParent()]


MANAGERS = {irr.KEY_KEY_1: None, irr.KEY_KEY_2: Nearest(), irr.KEY_KEY_3: Zones()}

device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Managed lights: 1 no manager, 2 nearest, 3 zones")
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)

tile = smgr.addHillPlaneMesh("tile", (1.8, 1.8), (16, 16))
for number, (x, z) in enumerate(itertools.product((-45, -15, 15, 45), (-30, 0, 30))):
    zone = smgr.addEmptySceneNode()
    zone.setPosition((x, 0, z))
    smgr.addMeshSceneNode(tile, zone)
    smgr.addSphereSceneNode(6, 32, zone, position=(0, 6, 0))
    for side in (0, 0.5):
        lamp = add_lamp(smgr, colorsys.hsv_to_rgb(number / 12 + side / 4, 0.8, 1), radius=7, size=9)
        lamp.setParent(zone)
        animate(
            lamp, smgr.createFlyCircleAnimator((0, 5 + 12 * side, 0), 11, startPosition=side + number / 7)
        )

smgr.setAmbientLight((0.08, 0.08, 0.12))
smgr.setLightManager(MANAGERS[irr.KEY_KEY_2])
add_orbiting_camera(smgr, (0, 0, -7), distance=102, turn=90, tilt=42)

while device.run():
    keys.update()
    for key in filter(keys.wasKeyPressed, MANAGERS):
        smgr.setLightManager(MANAGERS[key])
    driver.beginScene(True, True, video.SColor(255, 10, 12, 24))
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()
