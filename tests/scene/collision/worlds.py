"""Worlds of blocks, and a Quake player to walk in them."""

import math

import numpy as np

from irrpy import core
from tests.scene.props import attach, tick

FLOOR = ((-2000, -50, -2000), (2000, 0, 2000))


def block(smgr, low, high, rotation=(0, 0, 0)):
    """Add a box that holds the only reference to its selector."""
    low, high = np.array(low, float), np.array(high, float)
    node = smgr.addCubeSceneNode(1, None, -1, (low + high) / 2, rotation, high - low)
    selector = smgr.createTriangleSelector(node.getMesh(), node)
    node.setTriangleSelector(selector)
    selector.drop()
    return node


def world_of(smgr, *blocks):
    world = smgr.createMetaTriangleSelector()
    for each in blocks:
        world.addTriangleSelector(block(smgr, *each).getTriangleSelector())
    return world


def stairs(rise, tread, count=10):
    """Blocks that climb along +X from x = 30."""
    return [((30 + n * tread, 0, -500), (1500, (n + 1) * rise, 500)) for n in range(count)]


def ramp(degrees):
    """A slab whose top climbs along +X through (50, 0, 0)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    middle, half = np.array([50 + 500 * cos + 10 * sin, 500 * sin - 10 * cos, 0]), np.array([600, 10, 500])
    return middle - half, middle + half, (0, 0, degrees)


class Player:
    """A node at the feet of an ellipsoid 30 wide and 56 high, with a gravity of 800 units/s^2."""

    def __init__(self, device, *blocks, at=(0, 0, 0), fps=60):
        smgr = device.getSceneManager()
        self.device, self.fps, self.world = device, fps, world_of(smgr, *blocks)
        self.node = smgr.addEmptySceneNode()
        self.node.setPosition(at)
        self.body = smgr.createCollisionResponseAnimator(
            self.world, self.node, (15, 28, 15), (0, -800 / 60, 0), (0, -28, 0)
        )
        self.body.setStepHeight(18)
        attach(self.node, self.body)
        tick(device, device.getTimer().getTime())

    def go(self, seconds, velocity=(0, 0, 0)):
        """Return the position after each frame, and note in `falls` how many ended in the air."""
        timer, path, self.falls = self.device.getTimer(), [], 0
        start = timer.getTime()
        for frame in range(1, round(seconds * self.fps) + 1):
            now = start + round(frame * 1000 / self.fps)
            self.node.setPosition(
                self.node.getPosition() + core.vector3df(velocity) * ((now - timer.getTime()) / 1000)
            )
            tick(self.device, now)
            path.append(tuple(self.node.getPosition()))
            self.falls += self.body.isFalling()
        return np.array(path)
