"""The viewer's cameras, which share the game's lens."""

from __future__ import annotations

import math
from typing import NamedTuple

from irrpy import quake3, scene
from irrpy.core import vector3df

_VERTICAL_ANGLE = 2 * math.atan(3 / 4)  # 90 degrees across at 4:3
_NEAR = 4.0
_LEAST_FAR = 16384.0
_AHEAD = 1000.0


class View(NamedTuple):
    """An eye in the engine's axes, and the unit vector along which it looks."""

    eye: vector3df
    ahead: vector3df


def heading(yaw: float) -> vector3df:
    """Return the direction of Quake's yaw."""
    return vector3df(math.cos(math.radians(yaw)), 0, math.sin(math.radians(yaw)))


def spawn_views(node: quake3.IQ3LevelSceneNode) -> list[View]:
    """Return the view from each spawn point, or from the middle of a level that has none."""
    views = [View(eye, (target - eye).normalize()) for eye, target in node.getMesh().getSpawnPoints()]
    return views or [View(node.getBoundingBox().getCenter(), heading(0))]


def view_of(camera: scene.ICameraSceneNode) -> View:
    """Return where a camera is and looks."""
    eye = camera.getPosition()
    return View(eye, (camera.getTarget() - eye).normalize())


def place(camera: scene.ICameraSceneNode, view: View) -> None:
    """Give a camera a view."""
    camera.setPosition(view.eye)
    camera.setTarget(view.eye + view.ahead * _AHEAD)


def fit_lens(camera: scene.ICameraSceneNode, node: scene.ISceneNode) -> None:
    """Give a camera the game's angle of view, and a far plane beyond all of a node."""
    box = node.getBoundingBox()
    reach = camera.getPosition().getDistanceFrom(box.getCenter()) + box.getExtent().getLength()
    camera.setFOV(_VERTICAL_ANGLE)
    camera.setFarValue(max(2 * reach, _LEAST_FAR))
    camera.setNearValue(_NEAR)
