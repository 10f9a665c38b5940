"""The rules of a level: spawning, jump pads, teleporters, switches and what kills."""

from __future__ import annotations

import math

from irrpy import quake3
from irrpy.apps.view._cameras import View, heading, spawn_views
from irrpy.apps.view._movers import Slider, direction_of, find_movers
from irrpy.apps.view._player import EYE_OVER_ORIGIN, GRAVITY, Player, Wish
from irrpy.core import aabbox3df, vector3df

_STEP_MS = 16  # Short enough that a step's path is nearly straight, whatever the frame rate.
_LONGEST_FRAME_MS = 1000  # The rest of a longer stall is not made up.
_SPAWN_LIFT = vector3df(0, 9, 0)  # Map makers count on the game to drop a player in from this height.
_EXIT_SPEED = 400.0
_VOID_DEPTH = 256.0
_HEALTH = 100.0
_TRIGGERS = ("trigger_push", "trigger_teleport", "trigger_hurt", "trigger_multiple")
_INACTIVE = 1  # A spawn flag: a trigger_hurt that starts off, or a teleporter only for spectators.
_SLOW = 16


class Game:
    """A player in a level."""

    def __init__(self, node: quake3.IQ3LevelSceneNode, start: View | None, flying: bool) -> None:
        self._level = level = node.getMesh()
        self.player = Player(node, is_solid=not flying)
        self.spawns, self.spawn_index = spawn_views(node), -1
        self._turned_to: vector3df | None = None
        self._health = _HEALTH
        self._void = node.getBoundingBox().MinEdge.Y - _VOID_DEPTH
        self._movers = find_movers(node, self._fire)
        self._triggers = [
            (entity, box)
            for kind in _TRIGGERS
            for entity in level.findEntities("classname", kind)
            if (box := level.getEntityBox(entity)) is not None
        ]
        if start is None:
            self.respawn()
        else:
            self._put(start)

    def respawn(self) -> None:
        """Go to the next spawn point."""
        self.spawn_index = (self.spawn_index + 1) % len(self.spawns)
        eye, ahead = self.spawns[self.spawn_index]
        self._put(View(eye + _SPAWN_LIFT * self.player.is_solid, ahead))

    def advance(self, milliseconds: int, ahead: vector3df, wish: Wish) -> View:
        """Play for a time, with the player looking along `ahead`. Return the view afterwards."""
        left = min(milliseconds, _LONGEST_FRAME_MS)
        while left > 0:
            step = min(left, _STEP_MS)
            self._step(step, self._turned_to or ahead, wish)
            left -= step
        ahead, self._turned_to = self._turned_to or ahead, None
        return View(self.player.eye, ahead)

    def _step(self, milliseconds: int, ahead: vector3df, wish: Wish) -> None:
        player, seconds = self.player, milliseconds / 1000
        for mover in self._movers:
            mover.update(seconds, player)
        swept = aabbox3df(player.box)
        player.step(milliseconds, ahead, wish)
        if player.is_solid:
            swept.addInternalBox(player.box)
            self._touch_triggers(swept, seconds)
            if self._health <= 0 or self._void > player.eye.Y:
                self.respawn()

    def _touch_triggers(self, swept: aabbox3df, seconds: float) -> None:
        damage = 0.0
        for entity, box in self._triggers:
            if not (box.intersectsWithBox(swept) and self._level.isTouching(entity, swept)):
                continue
            flags = int(entity.getNumber("spawnflags"))
            match entity.name.lower():
                case "trigger_push":
                    self._throw(entity, box.getCenter())
                case "trigger_teleport" if not flags & _INACTIVE:
                    self._teleport(entity)
                    return
                case "trigger_hurt" if not flags & _INACTIVE:
                    blow, blows_a_second = entity.getNumber("dmg") or 5, 1 if flags & _SLOW else 10
                    damage += blow if blow >= _HEALTH else blow * blows_a_second * seconds
                case "trigger_multiple":
                    self._fire(entity)
        if self._health > 0:  # Wounds heal at once, so only a lasting harm is deadly.
            self._health = self._health - damage if damage else _HEALTH

    def _fire(self, source: quake3.IEntity) -> None:
        """Set off an entity's targets, and theirs where they are relays."""
        reached = self._targets_of(source)
        for entity in reached:
            match entity.name.lower():
                case "target_relay" | "target_delay":
                    reached += [target for target in self._targets_of(entity) if target not in reached]
                case "target_push" if "target" in entity:
                    self._throw(entity, entity.getVector())
                case "target_push":
                    self.player.launch(direction_of(entity) * (entity.getNumber("speed") or 1000))
                case "target_teleporter":
                    self._teleport(entity)
                case "target_kill":
                    self._health = 0
        for mover in self._movers:
            if isinstance(mover, Slider) and mover.entity in reached:
                mover.call()

    def _throw(self, pad: quake3.IEntity, start: vector3df) -> None:
        """Give the player the velocity of an arc from `start` whose apex is the pad's target."""
        for target in self._targets_of(pad)[:1]:
            way = target.getVector() - start
            if way.Y > 0:
                seconds = math.sqrt(2 * way.Y / GRAVITY)
                self.player.launch(vector3df(way.X / seconds, GRAVITY * seconds, way.Z / seconds))

    def _teleport(self, gate: quake3.IEntity) -> None:
        for target in self._targets_of(gate)[:1]:
            ahead = heading(target.getYaw())
            self._put(View(target.getVector() + vector3df(0, EYE_OVER_ORIGIN + 1, 0), ahead))
            self.player.launch(ahead * _EXIT_SPEED)

    def _put(self, view: View) -> None:
        self.player.put(view.eye)
        self._turned_to, self._health = view.ahead, _HEALTH

    def _targets_of(self, entity: quake3.IEntity) -> list[quake3.IEntity]:
        return self._level.findEntities("targetname", entity["target"]) if entity.get("target") else []
