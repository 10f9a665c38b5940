"""A floor under a camera, and questions about the light at points of it."""

from pathlib import Path

import numpy as np

from irrpy import core, scene, video
from tests.pictures import frame

ROBOT = Path(__file__).parents[3] / "media" / "robot.glb"
KINDS = video.ELT_POINT, video.ELT_SPOT, video.ELT_DIRECTIONAL
# A cube hangs on the way from the light to the origin, and out of the camera's way to both of these points.
SHADED, OPEN = (0, 0, 0), (22, 0, -10)
HANGING = (-20, 20, 0)


class Yard:
    """All lengths are times `scale`."""

    def __init__(self, device, scale=1.0):
        self.device, self.smgr, self.scale = device, device.getSceneManager(), scale
        self.camera = self.smgr.addCameraSceneNode(None, self.at(0, 50, -30), (0, 0, 0))
        self.camera.setNearValue(scale)
        self.camera.setFarValue(3000 * scale)
        self.smgr.setAmbientLight((0.2, 0.2, 0.2))
        plane = self.smgr.getGeometryCreator().createPlaneMesh((10 * scale, 10 * scale), (20, 20))
        self.floor = self.smgr.addMeshSceneNode(plane)
        self.floor.setMaterialFlag(video.EMF_LIGHTING, True)
        plane.drop()

    def at(self, *point):
        return core.vector3df(*point) * self.scale

    def light(self, kind=video.ELT_POINT, mapped=False, place=(-50, 50, 0), color=(0.8, 0.8, 0.8)):
        light = self.smgr.addLightSceneNode(None, self.at(*place), color, 70 * self.scale)
        light.setLightType(kind)
        light.setRotation((-self.at(*place)).getHorizontalAngle())
        light.setShadowMapEnabled(mapped, 256)
        return light

    def cube(self, place=HANGING):
        return self.smgr.addCubeSceneNode(8 * self.scale, position=self.at(*place))

    def show(self, triangles, add=None):
        """Hang triangles, given as points around the origin, where the cube would be."""
        vertices = [video.S3DVertex(point, (0, 1, 0), 0xFFFFFFFF, (0, 0)) for point in triangles]
        mesh = scene.SMesh([scene.SMeshBuffer(vertices, range(len(vertices)))])
        node = (add or self.smgr.addMeshSceneNode)(mesh)
        node.setPosition(HANGING)
        return node

    def picture(self, time=None):
        return frame(self.device, time=time)

    def color(self, point, picture=None):
        picture = self.picture() if picture is None else picture
        x, y = self.smgr.getSceneCollisionManager().getScreenCoordinatesFrom3DPosition(self.at(*point))
        return picture[y, x]

    def has_shadow(self):
        picture = self.picture()
        shaded, in_the_open = self.color(SHADED, picture).sum(), self.color(OPEN, picture).sum()
        assert in_the_open > 250
        return shaded < 0.75 * in_the_open


def darker(picture, than):
    return np.max(than - picture, axis=2) > 20
