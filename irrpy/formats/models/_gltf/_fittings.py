"""glTF's cameras, and the lights of KHR_lights_punctual."""

import math
from typing import Any

from irrpy.formats.models._gltf._entry import Entry
from irrpy.scene._node import ISceneNode
from irrpy.scene.models._model import Fitting
from irrpy.scene.nodes._mounted_camera import MountedCamera
from irrpy.video._color import SColorf
from irrpy.video._enums import ELT_DIRECTIONAL, ELT_POINT, ELT_SPOT
from irrpy.video._srgb import to_srgb

_ABOUT_TURN = (0.0, 180.0, 0.0)  # glTF's cameras and lights face -Z, and the engine's +Z.
_LIGHT_TYPES = {"directional": ELT_DIRECTIONAL, "point": ELT_POINT, "spot": ELT_SPOT}
_ENDLESS = 1e6  # The far plane of a camera that has none, in units of its near plane.
_TINY = 1e-12


def camera_fitting(document: dict[str, Any], index: int, joint: int) -> Fitting:
    """Return a camera, which is not made active. It keeps its height, and is as wide as the window."""
    entry = Entry(index, "camera").item_of(Entry(document)["cameras"])
    name, is_parallel = (
        entry["name"].text(""),
        entry["type"].choice({"perspective": False, "orthographic": True}),
    )
    lens = entry["orthographic" if is_parallel else "perspective"]
    if is_parallel:
        near, fov, height = lens["znear"].number(), 1.0, 2 * abs(lens["ymag"].number())
        if height < _TINY:
            raise lens["ymag"].error("it must not be 0")
    else:
        near, fov, height = _between(lens["znear"], _TINY), _between(lens["yfov"], _TINY, math.pi), 0.0
    far = _between(lens["zfar"], near) if is_parallel or lens["zfar"] else near * _ENDLESS

    def add(parent: ISceneNode) -> ISceneNode:
        camera = MountedCamera(parent, parent.getSceneManager())
        camera.drop()
        camera._set_lens(fov, camera.getAspectRatio(), near, far)
        camera._set_height(height)
        return _placed(camera, name)

    return Fitting(joint, add)


def light_fitting(document: dict[str, Any], index: int, joint: int) -> Fitting:
    """Return a light. An illuminance of pi lux makes white white, and none is brighter than that."""
    entry = Entry(index, "light").item_of(Entry(document)["extensions"]["KHR_lights_punctual"]["lights"])
    name, kind = entry["name"].text(""), entry["type"].choice(_LIGHT_TYPES)
    color = entry["color"].numbers((1.0, 1.0, 1.0)).clip(0, 1)
    power = max(entry["intensity"].number() if entry["intensity"] else 1.0, 0.0) / math.pi
    if kind == ELT_DIRECTIONAL:
        color *= min(power, 1.0)
    shown = SColorf([to_srgb(channel) for channel in color.tolist()])
    # A light has full strength out to its radius. Nothing ends it, so it is made faint at its range.
    radius = min(math.sqrt(power), _between(entry["range"], 0.0) / 4 if entry["range"] else math.inf)
    inner, outer = (
        math.degrees(min(max(angle.number(), 0.0), math.pi / 2)) if angle else default
        for angle, default in (
            (entry["spot"]["innerConeAngle"], 0.0),
            (entry["spot"]["outerConeAngle"], 45.0),
        )
    )

    def add(parent: ISceneNode) -> ISceneNode:
        node = parent.getSceneManager().addLightSceneNode(parent, color=shown, radius=radius)
        light = node.getLightData()
        light.Type, light.InnerCone, light.OuterCone, light.Falloff = kind, inner, outer, 0.0
        return _placed(node, name)

    return Fitting(joint, add)


def _placed(node: ISceneNode, name: str) -> ISceneNode:
    node.setName(name)
    node.setRotation(_ABOUT_TURN)
    return node


def _between(entry: Entry, low: float, high: float = math.inf) -> float:
    if not low < (number := entry.number()) < high:
        limit = "" if high == math.inf else f" and below {high:g}"
        raise entry.error(f"it must be above {low:g}{limit}, and it is {number:g}")
    return number
