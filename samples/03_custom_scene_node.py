"""A scene node of our own: an octahedron with a colour at each corner."""

from common import stop_if_unseen

import irrpy as irr
from irrpy import core, scene, video


class Gem(scene.ISceneNode):
    """A subclass says when it wants to be drawn, how large it is, and how to draw it."""

    CORNERS = (
        ((0, 14, 0), (255, 255, 255)),
        ((0, -14, 0), (40, 0, 90)),
        ((10, 0, 0), (255, 60, 60)),
        ((0, 0, 10), (255, 200, 0)),
        ((-10, 0, 0), (0, 200, 120)),
        ((0, 0, -10), (40, 120, 255)),
    )
    # Three corners to a triangle, clockwise as seen from outside.
    INDICES = (0, 3, 2, 0, 4, 3, 0, 5, 4, 0, 2, 5, 1, 2, 3, 1, 3, 4, 1, 4, 5, 1, 5, 2)

    def __init__(self, parent: scene.ISceneNode, mgr: scene.ISceneManager) -> None:
        super().__init__(parent, mgr)
        self.vertices = [video.S3DVertex(point, (0, 0, 0), color) for point, color in self.CORNERS]
        self.material = video.SMaterial()
        self.material.Lighting = False

    def OnRegisterSceneNode(self) -> None:
        """Ask for a place in this frame. The base class then lets any children do the same."""
        self.getSceneManager().registerNodeForRendering(self)
        super().OnRegisterSceneNode()

    def render(self) -> None:
        """Draw. The scene manager calls this when the node's turn comes, unless it is out of view."""
        driver = self.getSceneManager().getVideoDriver()
        driver.setMaterial(self.material)
        driver.setTransform(video.ETS_WORLD, self.getAbsoluteTransformation())
        driver.drawIndexedTriangleList(self.vertices, len(self.vertices), self.INDICES, 8)

    def getBoundingBox(self) -> core.aabbox3df:
        """Return the box that decides whether the node is in view."""
        return core.aabbox3df((-10, -14, -10), (10, 14, 10))

    def getMaterialCount(self) -> int:
        """With this and getMaterial, setMaterialFlag and its kin work on our node."""
        return 1

    def getMaterial(self, num: int) -> video.SMaterial:
        """Return the one material."""
        return self.material


# Leaving the block drops the device.
with irr.createDevice(windowSize=(640, 480)) as device:
    device.setWindowCaption("A scene node of our own")
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    smgr.addCameraSceneNode(position=(12, 8, -28), lookat=(0, 0, 0))

    # A constructor gives us a reference. The parent has its own, so we can drop ours when we are done.
    gem = Gem(smgr.getRootSceneNode(), smgr)
    spin = smgr.createRotationAnimator((0.2, 0.6, 0))
    gem.addAnimator(spin)
    spin.drop()
    gem.drop()

    while device.run():
        driver.beginScene(True, True, video.SColor(255, 30, 32, 44))
        smgr.drawAll()
        driver.endScene()
        stop_if_unseen(device)
