"""Doors, lifts and the other brush models that entities place in a level."""

import math

from irrpy.core._aabbox import aabbox3df
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.quake3._entities import IEntity
from irrpy.quake3._level_mesh import IQ3LevelMesh
from irrpy.quake3._models import box_of
from irrpy.quake3._scripted_node import needed
from irrpy.scene._node import ISceneNode

LEVEL = Attribute(None, IQ3LevelMesh, get=lambda node: node._level, name="level")

_STARTS_OPEN = 1
_LIP = 8.0  # What still shows of a door that is open.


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


@stock("quake3Model")
class IQ3ModelSceneNode(ISceneNode):
    """A door, a lift or another brush entity. Its level draws it where this node is, if it is visible."""

    _has_box = True
    _attributes = declare(LEVEL, Attribute(0, get=lambda node: node._model, name="model"))

    def __init__(self, level: IQ3LevelMesh, model: int, parent: ISceneNode) -> None:
        if model not in level._placed:
            raise ValueError(f"the level has no door, lift or the like with the model {model}")
        self._level, self._entity = level, level._placed[model]
        self._model, self._box = model, box_of(level._bsp, model)
        super().__init__(parent, parent.getSceneManager())

    def getEntity(self) -> IEntity:
        """Return the entity that places the model."""
        return self._entity

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the model."""
        return aabbox3df(self._box)

    def _start_as_in_game(self) -> None:
        self.setPosition(_rest_position(self._level, self._entity, self._box.getExtent()))
        self.setName(self._entity.get("targetname", ""))

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(needed(fixed, "level"), needed(fixed, "model"), parent)
