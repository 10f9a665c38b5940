"""Doors, lifts and the other brush models that entities place in a level."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._vector3d import vector3df
from irrpy.quake3._bsp import BSP
from irrpy.quake3._entities import IEntity
from irrpy.quake3._spans import expand
from irrpy.quake3._triangles import to_engine_axes
from irrpy.scene._node import ISceneNode

if TYPE_CHECKING:
    from irrpy.quake3._level_mesh import IQ3LevelMesh

_STARTS_OPEN = 1
_LIP = 8.0  # What still shows of a door that is open.


def model_of(bsp: BSP, entity: IEntity) -> int | None:
    """Return the number of an entity's brush model."""
    if not isinstance(entity, IEntity):
        raise TypeError(f"entity must be an IEntity from getEntityList(), not {type(entity).__name__}")
    name = entity.get("model", "")
    is_number = name[:1] == "*" and name[1:].isascii() and name[1:].isdigit() and len(name) < 10
    return int(name[1:]) if is_number and 0 < int(name[1:]) < len(bsp.models) else None


def box_of(bsp: BSP, model: int) -> aabbox3df:
    """Return a model's box, around its own origin."""
    return aabbox3df(*to_engine_axes(bsp.models["box"][model]).tolist())


def touches(bsp: BSP, model: int, box: aabbox3df) -> bool:
    """Return whether a box in a model's space meets one of its brushes."""
    brushes = bsp.brushes[expand(bsp.models["brushes"][model : model + 1])[0]]
    sides, owners = expand(brushes["sides"])
    planes = bsp.planes[bsp.brush_sides["plane"][sides]]
    normals = to_engine_axes(planes["normal"])
    nearest = normals @ np.array(box.getCenter()) - np.abs(normals) @ np.array(box.getExtent()) / 2
    return len(np.unique(owners[nearest > planes["distance"]])) < len(brushes)


def _rest_position(level: IQ3LevelMesh, entity: IEntity, size: vector3df) -> vector3df:
    """Return where the game puts a mover at the start, which is not always where it was built."""
    origin, lip = entity.getVector(), entity.getNumber("lip", _LIP)
    match entity.name.lower():
        case "func_plat":
            return origin - vector3df(0, entity.getNumber("height", size.Y - lip), 0)
        case "func_train":
            corners = level.findEntities("targetname", entity.get("target", ""))
            return corners[0].getVector() if corners else origin
        case "func_door" if int(entity.getNumber("spawnflags")) & _STARTS_OPEN:
            yaw = entity.getYaw()
            ahead = vector3df(math.cos(math.radians(yaw)), 0, math.sin(math.radians(yaw)))
            way = {-1: vector3df(0, 1, 0), -2: vector3df(0, -1, 0)}.get(int(yaw), ahead)
            return origin + way * (size.dotProduct([abs(part) for part in way]) - lip)
    return origin


class IQ3ModelSceneNode(ISceneNode):
    """A door, a lift or another brush entity. Its level draws it where this node is, if it is visible."""

    _has_box = True

    def __init__(self, level: IQ3LevelMesh, entity: IEntity, model: int, parent: ISceneNode) -> None:
        self._entity, self._model, self._box = entity, model, box_of(level._bsp, model)
        super().__init__(
            parent, parent.getSceneManager(), position=_rest_position(level, entity, self._box.getExtent())
        )
        self.setName(entity.get("targetname", ""))

    def getEntity(self) -> IEntity:
        """Return the entity that places the model."""
        return self._entity

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the model."""
        return aabbox3df(self._box)
