"""Meshes, nodes and animators for the scene's tests, and ways to ask about a frame."""

import sys

import numpy as np

from irrpy import scene, video
from tests.pictures import frame

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def unlit(kind=video.EMT_SOLID):
    material = video.SMaterial()
    material.Lighting, material.MaterialType = False, kind
    return material


def quad_vertices(rgb=WHITE, alpha=255, half=5, at=(0, 0, 0)):
    corners = ((-1, -1, 0, 1), (-1, 1, 0, 0), (1, 1, 1, 0), (1, -1, 1, 1))
    return [
        video.S3DVertex((at[0] + x * half, at[1] + y * half, at[2]), (0, 0, -1), (alpha, *rgb), (u, v))
        for x, y, u, v in corners
    ]


QUAD_INDICES = (0, 1, 2, 0, 2, 3)


def quad(rgb=WHITE, alpha=255, half=5, at=(0, 0, 0)):
    """An unlit square that faces -Z. It blends if its alpha is below 255."""
    kind = video.EMT_SOLID if alpha == 255 else video.EMT_TRANSPARENT_VERTEX_ALPHA
    return scene.IMeshBuffer(quad_vertices(rgb, alpha, half, at), QUAD_INDICES, unlit(kind))


def mesh_of(*buffers):
    """A mesh that holds the only reference to each of its buffers."""
    mesh = scene.IMesh(buffers)
    for buffer in buffers:
        buffer.drop()
    return mesh


def show(smgr, *buffers, **options):
    """Add a node that holds the only reference to a new mesh."""
    mesh = mesh_of(*buffers)
    node = smgr.addMeshSceneNode(mesh, **options)
    mesh.drop()
    return node


def glowing_cube(smgr, rgb=WHITE, size=10, **options):
    cube = smgr.addCubeSceneNode(size, **options)
    cube.getMaterial(0).EmissiveColor = rgb
    return cube


def attach(node, *animators):
    """Give a node the only reference to each animator, and return the node."""
    for animator in animators:
        node.addAnimator(animator)
        animator.drop()
    return node


def adopt(kind, parent, *arguments):
    """Make a node of a class, and give its parent the only reference."""
    node = kind(parent, parent.getSceneManager(), *arguments)
    node.drop()
    return node


class Call(scene.ISceneNodeAnimator):
    """An animator made of a function."""

    def __init__(self, function=lambda node, time: None):
        self.function = function

    def animateNode(self, node, timeMs):
        self.function(node, timeMs)


class Painted(scene.ISceneNode):
    """A node that draws a buffer itself, as the tutorial's does."""

    def __init__(self, parent, smgr, buffer):
        super().__init__(parent, smgr)
        self.buffer, self.renders = buffer, 0

    def OnRegisterSceneNode(self):
        self.getSceneManager().registerNodeForRendering(self)
        super().OnRegisterSceneNode()

    def render(self):
        self.renders += 1
        driver = self.getSceneManager().getVideoDriver()
        driver.setMaterial(self.buffer.getMaterial())
        driver.setTransform(video.ETS_WORLD, self.getAbsoluteTransformation())
        driver.drawMeshBuffer(self.buffer)

    def getBoundingBox(self):
        return self.buffer.getBoundingBox()

    def getMaterialCount(self):
        return 1

    def getMaterial(self, num):
        return self.buffer.getMaterial()


def stats(device, time=None):
    """Draw a frame, and return what it cost."""
    frame(device, time=time)
    return device.getVideoDriver().getFrameStats()


def tick(device, time):
    """Animate and draw at a time, and take no picture."""
    device.getTimer().setTime(time)
    driver = device.getVideoDriver()
    driver.beginScene()
    device.getSceneManager().drawAll()
    driver.endScene()


def colours(picture):
    return set(map(tuple, np.unique(picture.reshape(-1, 3), axis=0).tolist()))


def python_calls(action):
    """Return how many Python and built-in functions an action calls."""
    calls, before = [], sys.getprofile()
    sys.setprofile(lambda _, event, __: calls.append(event))
    try:
        action()
    finally:
        sys.setprofile(before)
    return calls.count("call") + calls.count("c_call")
