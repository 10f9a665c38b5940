"""A view of a scene that has no camera."""

import math

from irrpy import core, scene

_FIGURES = scene.ISpriteSceneNode, scene.ICircleSceneNode
_SKIES = scene.ISkyBoxSceneNode, scene.ISkyDomeSceneNode
_UNSEEN = scene.ICameraSceneNode, scene.ILightSceneNode, *_SKIES
_FIELD_OF_VIEW, _MARGIN = math.radians(50), 1.25
_FROM = core.vector3df(0.3, 0.45, -1).normalize()


def add_stand_in_camera(manager: scene.ISceneManager) -> None:
    """Add an active camera that shows every node: a 2D one, if all of them are flat."""
    shown = [node for node in manager.getSceneNodesFromType(scene.ESNT_ANY) if _has_a_shape(node)]
    box = shown[0].getTransformedBoundingBox() if shown else core.aabbox3df((-1, -1, -1), (1, 1, 1))
    for node in shown:
        box.addInternalBox(node.getTransformedBoundingBox())
    middle, extent = box.getCenter(), box.getExtent()
    if shown and all(isinstance(node, _FIGURES) for node in shown):
        flat = manager.addCameraSceneNode2D()
        flat.setTarget((middle.X, middle.Y))
        flat.setHeight(_MARGIN * extent.Y or 1.0)
        flat.setMinimumWidth(_MARGIN * extent.X)
        return
    camera = manager.addCameraSceneNode(lookat=middle)
    half_view = math.atan(math.tan(_FIELD_OF_VIEW / 2) * min(camera.getAspectRatio(), 1))
    distance = (extent.getLength() / 2 or 1.0) / math.sin(half_view)
    camera.setPosition(middle + _FROM * distance)
    camera.setFOV(_FIELD_OF_VIEW)
    camera.setFarValue(max(distance * 20, camera.getFarValue()))
    camera.setNearValue(distance / 100)


def _has_a_shape(node: scene.ISceneNode) -> bool:
    return node.getMaterialCount() > 0 and node.isTrulyVisible() and not isinstance(node, _UNSEEN)
