"""Doors, buttons, lifts and bobbing platforms."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable

from irrpy import quake3
from irrpy.apps.view._cameras import heading
from irrpy.apps.view._player import Player
from irrpy.core import aabbox3df, vector3df

_UP = vector3df(0, 1, 0)
_DOOR_REACH = 120.0
_BUTTON_REACH = 4.0
_SHOT_REACH = 48.0  # There is no gun, so what must be shot answers to coming this near.
_SKIN = vector3df(5)  # The corners of the player's box stick out of the round body.
_STARTS_OPEN = 1

Fire = Callable[[quake3.IEntity], None]


class Mover:
    """A brush entity that leaves its place of rest."""

    def __init__(self, level: quake3.IQ3LevelMesh, node: quake3.IQ3ModelSceneNode) -> None:
        self.entity = node.getEntity()
        self._level, self._node = level, node
        self._rest = node.getPosition()
        self._box = node.getTransformedBoundingBox()

    def update(self, seconds: float, player: Player) -> None:
        """Move on by so much time."""
        raise NotImplementedError

    def _is_blocked(self, offset: vector3df, player: Player) -> bool:
        """Return whether going to an offset from the place of rest would crush the player."""
        if not player.is_solid or player.floor is self._node:
            return False
        core = _grown(_moved(player.box, -offset), -_SKIN)
        return self._box.intersectsWithBox(core) and self._level.isTouching(
            self.entity, _moved(core, self.entity.getVector() - self._rest)
        )

    def _go_to(self, offset: vector3df, player: Player) -> None:
        """Go to an offset from the place of rest, along with a player on top."""
        move = self._rest + offset - self._node.getPosition()
        self._node.setPosition(self._rest + offset)
        if player.floor is self._node:
            player.shift(move)


class Slider(Mover):
    """Slides out when it is called, waits, and slides back unless its wait is negative."""

    def __init__(
        self,
        level: quake3.IQ3LevelMesh,
        node: quake3.IQ3ModelSceneNode,
        travel: vector3df,
        speed: float,
        wait: float,
    ) -> None:
        super().__init__(level, node)
        self.team = [self]
        self._travel = travel
        self._rate = (abs(self.entity.getNumber("speed")) or speed) / max(travel.getLength(), 1.0)
        wait = self.entity.getNumber("wait") or wait
        self.wait = math.inf if wait < 0 else wait
        self._progress = 0.0
        self.stay = 0.0  # The seconds for which it will yet stay out.

    def call(self) -> None:
        """Send the whole team out, or keep it there."""
        for member in self.team:
            member.stay = member.wait

    def update(self, seconds: float, player: Player) -> None:
        if self._is_called_by(player):
            self.call()
        progress = min(max(self._progress + self._rate * (seconds if self.stay > 0 else -seconds), 0.0), 1.0)
        if progress == self._progress:
            self.stay -= seconds
        elif progress < self._progress and self._is_blocked(self._travel * progress, player):
            self.call()
        else:
            self._progress = progress
            self._go_to(self._travel * progress, player)
            if progress == 1:
                self._arrive()

    def _is_called_by(self, player: Player) -> bool:
        raise NotImplementedError

    def _arrive(self) -> None:
        pass


class Door(Slider):
    """Opens for a player who comes near. One that is a bridge or a trapdoor obeys only its switch."""

    def __init__(self, level: quake3.IQ3LevelMesh, node: quake3.IQ3ModelSceneNode) -> None:
        entity = node.getEntity()
        starts_open = int(entity.getNumber("spawnflags")) & _STARTS_OPEN
        super().__init__(
            level, node, _own_length(node, lip=8) * (-1 if starts_open else 1), speed=400, wait=2
        )
        size = tuple(self._box.getExtent())
        thinnest = size.index(min(size))
        self._zone = _grown(self._box, vector3df(*(_DOOR_REACH * (axis == thinnest) for axis in range(3))))
        self._is_automatic = "targetname" not in entity or not (starts_open or thinnest == 1)

    def _is_called_by(self, player: Player) -> bool:
        return self._is_automatic and self._zone.intersectsWithBox(player.box)


class Button(Slider):
    """Sinks in at a touch, and then sets off its targets."""

    def __init__(self, level: quake3.IQ3LevelMesh, node: quake3.IQ3ModelSceneNode, fire: Fire) -> None:
        super().__init__(level, node, _own_length(node, lip=4), speed=40, wait=1)
        self._zone = _grown(self._box, vector3df(_SHOT_REACH if "health" in self.entity else _BUTTON_REACH))
        self._fire = fire

    def _is_called_by(self, player: Player) -> bool:
        return not self._progress and self._zone.intersectsWithBox(player.box)

    def _arrive(self) -> None:
        self._fire(self.entity)


class Lift(Slider):
    """Rises under a player, to where the map's maker drew it."""

    def __init__(self, level: quake3.IQ3LevelMesh, node: quake3.IQ3ModelSceneNode) -> None:
        super().__init__(level, node, node.getEntity().getVector() - node.getPosition(), speed=200, wait=1)

    def _is_called_by(self, player: Player) -> bool:
        return player.floor is self._node


class Bobber(Mover):
    """Swings along an axis for ever."""

    def __init__(self, level: quake3.IQ3LevelMesh, node: quake3.IQ3ModelSceneNode) -> None:
        super().__init__(level, node)
        flags = int(self.entity.getNumber("spawnflags"))
        axis = heading(0) if flags & 1 else heading(90) if flags & 2 else _UP
        self._swing = axis * self.entity.getNumber("height", 32)
        self._period = max(abs(self.entity.getNumber("speed")) or 4.0, 0.1)
        self._turns = -self.entity.getNumber("phase")

    def update(self, seconds: float, player: Player) -> None:
        turns = (self._turns + seconds / self._period) % 1
        offset = self._swing * math.sin(math.tau * turns)
        if not self._is_blocked(offset, player):
            self._turns = turns
            self._go_to(offset, player)


def find_movers(node: quake3.IQ3LevelSceneNode, fire: Fire) -> list[Mover]:
    """Return a level's movers. Those of one "team" go together."""
    level = node.getMesh()
    movers: list[Mover] = []
    for model in node.getSubModels():
        match model.getEntity().name.lower():
            case "func_door":
                movers.append(Door(level, model))
            case "func_button":
                movers.append(Button(level, model, fire))
            case "func_plat":
                movers.append(Lift(level, model))
            case "func_bobbing":
                movers.append(Bobber(level, model))
    teams: dict[str, list[Slider]] = defaultdict(list)
    for mover in movers:
        if isinstance(mover, Slider) and (name := mover.entity.get("team")):
            mover.team = teams[name]
            mover.team.append(mover)
    return movers


def direction_of(entity: quake3.IEntity) -> vector3df:
    """Return the way that an entity moves or pushes. An angle of -1 is up, and one of -2 down."""
    yaw, pitch = entity.getYaw(), math.radians(entity.getVector("angles").X)
    if yaw in (-1, -2) and not pitch:
        return _UP * (1 if yaw == -1 else -1)
    return heading(yaw) * math.cos(pitch) - _UP * math.sin(pitch)


def _own_length(node: quake3.IQ3ModelSceneNode, lip: float) -> vector3df:
    """Return the move that takes an entity out of its own place, but for its lip."""
    entity = node.getEntity()
    way = direction_of(entity)
    length = node.getBoundingBox().getExtent().dotProduct([abs(part) for part in way])
    return way * (length - entity.getNumber("lip", lip))


def _moved(box: aabbox3df, by: vector3df) -> aabbox3df:
    return aabbox3df(box.MinEdge + by, box.MaxEdge + by)


def _grown(box: aabbox3df, by: vector3df) -> aabbox3df:
    return aabbox3df(box.MinEdge - by, box.MaxEdge + by)
