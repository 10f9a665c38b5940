"""A model, framed under a Maya camera and lit."""

import math

from irrpy import core, scene, video

_FIELD_OF_VIEW = math.radians(35)
_ANGLES = -60.0, 14.0  # Between +Z, which glTF's models face, and +X, which Quake's do.
_PHYSICAL = {
    video.EMT_METALLIC_ROUGHNESS,
    video.EMT_METALLIC_ROUGHNESS_MASK,
    video.EMT_METALLIC_ROUGHNESS_BLEND,
}
_LIGHTS = ((30, 25, 0), (0.75, 0.73, 0.68)), ((5, -65, 0), (0.22, 0.25, 0.32))  # Turned from the view.


class ModelStage:
    """Shows a mesh of any size whole."""

    def __init__(self, smgr: scene.ISceneManager, mesh: scene.IAnimatedMesh) -> None:
        self.node = smgr.addAnimatedMeshSceneNode(mesh)
        self.node.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, True)
        self._camera = smgr.addCameraSceneNodeMaya(rotateSpeed=-400)
        (orbit,) = self._camera.getAnimators()
        assert isinstance(orbit, scene.ISceneNodeAnimatorCameraMaya)
        self._orbit = orbit
        self._lights = smgr.addEmptySceneNode()
        materials = map(self.node.getMaterial, range(self.node.getMaterialCount()))
        # Metallic-roughness materials have a studio of their own, for as long as the scene has no light.
        if any(each.Lighting and each.MaterialType not in _PHYSICAL for each in materials):
            self._add_lights(smgr)

    def frame(self, box: core.aabbox3df | None = None) -> None:
        """Put the camera where it sees all of a box in the model's space, or of the pose that it has now."""
        box, camera, orbit = self.node.getBoundingBox() if box is None else box, self._camera, self._orbit
        reach = box.getExtent().getLength() / 2
        # Every model is given a radius of 10, since the camera comes no nearer than a fixed distance.
        scale = 10 / reach if 1e-30 < reach < math.inf else 1.0
        self.node.setScale((scale, scale, scale))
        self.node.setPosition(box.getCenter() * -scale)
        half_view = math.atan(math.tan(_FIELD_OF_VIEW / 2) * min(camera.getAspectRatio(), 1))
        camera.setFOV(_FIELD_OF_VIEW)
        camera.setNearValue(0.2)
        camera.setTarget((0, 0, 0))
        orbit.setAngles(*_ANGLES)
        orbit.setDistance(10.5 / math.sin(half_view))
        orbit.setMoveSpeed(30)
        orbit.setZoomSpeed(80)
        self.follow_camera()

    def turn(self, degrees: float) -> None:
        """Look from so far around the model, beside where `frame` looks from."""
        yaw, pitch = _ANGLES
        self._orbit.setAngles(yaw + degrees, pitch)

    def follow_camera(self) -> None:
        """Turn the lights with the view, so that no side of the model is dark."""
        yaw, pitch = self._orbit.getAngles()
        self._lights.setRotation(core.vector3df(pitch, yaw - 90, 0))

    def _add_lights(self, smgr: scene.ISceneManager) -> None:
        smgr.setAmbientLight((0.25, 0.25, 0.27))
        for rotation, color in _LIGHTS:
            light = smgr.addLightSceneNode(self._lights, color=color)
            light.setLightType(video.ELT_DIRECTIONAL)
            light.setRotation(rotation)
            light.getLightData().SpecularColor = video.SColorf(*(part / 4 for part in color))
