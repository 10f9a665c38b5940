"""A map's weapons, ammunition, armour, health, power-ups and flags, shown as the game shows them."""

from __future__ import annotations

import logging

import numpy as np

import irrpy as irr
from irrpy import quake3, scene
from irrpy.core import vector3df

_WEAPONS = {
    "gauntlet": "gauntlet",
    "shotgun": "shotgun",
    "machinegun": "machinegun",
    "grenadelauncher": "grenadel",
    "rocketlauncher": "rocketl",
    "lightning": "lightning",
    "railgun": "railgun",
    "plasmagun": "plasma",
    "bfg": "bfg",
    "grapplinghook": "grapple",
}
_AMMUNITION = {
    "shells": "shotgun",
    "bullets": "machinegun",
    "grenades": "grenade",
    "cells": "plasma",
    "lightning": "lightning",
    "rockets": "rocket",
    "slugs": "railgun",
    "bfg": "bfg",
    "nails": "nailgun",
    "mines": "proxmine",
    "belt": "chaingun",
}
_HEALTH = {"_small": "small", "": "medium", "_large": "large", "_mega": "mega"}
_POWER_UPS = "quad", "enviro", "haste", "invis", "regen", "flight"
# By an entity's class, the name of its model within "models/".
_MODELS = {
    **{f"weapon_{kind}": f"weapons2/{name}/{name}" for kind, name in _WEAPONS.items()},
    **{f"ammo_{kind}": f"powerups/ammo/{name}am" for kind, name in _AMMUNITION.items()},
    **{f"item_health{kind}": f"powerups/health/{name}_cross" for kind, name in _HEALTH.items()},
    **{f"item_{name}": f"powerups/instant/{name}" for name in _POWER_UPS},
    **{f"item_{name}": f"powerups/{name}" for name in ("scout", "guard", "doubler")},
    **{
        f"holdable_{name}": f"powerups/holdable/{name}"
        for name in ("teleporter", "medkit", "invulnerability")
    },
    **{f"team_ctf_{team}flag": f"flags/{team[0]}_flag" for team in ("red", "blue")},
    "weapon_nailgun": "weapons/nailgun/nailgun",
    "weapon_prox_launcher": "weapons/proxmine/proxmine",
    "weapon_chaingun": "weapons/vulcan/vulcan",
    "item_armor_shard": "powerups/armor/shard",
    "item_armor_combat": "powerups/armor/armor_yel",
    "item_armor_body": "powerups/armor/armor_red",
    "item_ammoregen": "powerups/ammo",
    "holdable_kamikaze": "powerups/kamikazi",
}

_SUSPENDED = 1  # A spawn flag.
_HALF_SIZE, _LONGEST_DROP = 15.0, 4096.0
_FOOTPRINT = np.array([(0, 0, 0), (1, 0, 1), (1, 0, -1), (-1, 0, 1), (-1, 0, -1)]) * (_HALF_SIZE - 1)
_WEAPON_SCALE, _WEAPON_LIFT, _RING_LIFT = 1.5, 8.0, 12.0
_TURN = -360 / 2048  # Degrees a millisecond.
_BOB, _BOB_RATE, _BOB_RATE_STEP = 4.0, 0.005, 0.00001  # Each item has its own rate, in radians a millisecond.


class PickUps:
    """The items of a level. They are hidden, and their models unread, until the first `toggle`."""

    def __init__(self, level: quake3.IQ3LevelSceneNode) -> None:
        self._level, self._smgr = level, level.getSceneManager()
        self._root: scene.ISceneNode | None = None
        self._meshes: dict[str, scene.IAnimatedMesh | None] = {}
        self._pivots: list[scene.ISceneNode] = []
        self._motions: list[
            tuple[float, ...]
        ] = []  # For each pivot: X, Y and Z, and its rates of turn and bob.
        self._count = 0

    def toggle(self) -> str:
        """Show them or hide them, and return what the user should be told."""
        if self._root is None:
            self._root = self._smgr.addEmptySceneNode()
            self._add_all()
        else:
            self._root.setVisible(not self._root.isVisible())
        if not self._count:
            return "No pick-ups to show"
        return f"Pick-ups: {self._count}" if self._root.isVisible() else "Pick-ups hidden"

    def update(self) -> None:
        """Catch up with the scene's clock."""
        if self._root is None or not self._count or not self._root.isVisible():
            return
        time, motions = self._smgr.getClock().getTime(), np.array(self._motions)
        self._smgr.setPositions(
            self._pivots, motions[:, :3] + (1 + np.cos(motions[:, 4:] * time)) * (0, _BOB, 0)
        )
        self._smgr.setRotations(self._pivots, motions[:, 3:4] * time % 360 * (0, 1, 0))

    def _add_all(self) -> None:
        solids = self._level.createCollisionSelector()
        for entity in _items_of(self._level.getMesh()):
            if mesh := self._mesh(_MODELS[entity.name.lower()]):
                self._add(entity.name.lower(), mesh, self._resting_place(entity, solids))
                self._count += 1
        solids.drop()

    def _add(self, kind: str, mesh: scene.IAnimatedMesh, place: vector3df) -> None:
        smgr, name = self._smgr, _MODELS[kind]
        if kind.startswith("weapon_"):
            pivot = self._pivot(kind, place + vector3df(0, _WEAPON_LIFT, 0), _TURN)
            pivot.setScale((_WEAPON_SCALE,) * 3)
            weapon = smgr.addAnimatedMeshSceneNode(mesh, pivot, position=-mesh.getBoundingBox().getCenter())
            weapon.setAnimationSpeed(0)
            if (barrel := self._mesh(f"{name}_barrel")) and (tag := weapon.getJointNode("tag_barrel")):
                smgr.addMeshSceneNode(barrel, tag)
            return
        is_health = name.endswith("_cross")
        smgr.addMeshSceneNode(mesh, self._pivot(kind, place, _TURN * (2 if is_health else 1)))
        if is_health and (sphere := self._mesh(name.replace("_cross", "_sphere"))):
            smgr.addMeshSceneNode(sphere, self._pivot(kind, place, 0))
        elif ring := self._mesh(f"{name}_ring"):
            smgr.addMeshSceneNode(ring, self._pivot(kind, place + vector3df(0, _RING_LIFT, 0), 2 * _TURN))

    def _pivot(self, name: str, place: vector3df, turn: float) -> scene.ISceneNode:
        self._pivots.append(self._smgr.addEmptySceneNode(self._root))
        self._pivots[-1].setName(name)
        self._motions.append((*place, turn, _BOB_RATE + _BOB_RATE_STEP * self._count))
        return self._pivots[-1]

    def _mesh(self, name: str) -> scene.IAnimatedMesh | None:
        if name not in self._meshes:
            self._meshes[name], path = None, f"models/{name}.md3"
            try:
                if self._smgr.getFileSystem().existFile(path):
                    self._meshes[name] = self._smgr.getMesh(path)
            except irr.LoadError as error:
                logging.getLogger("irrpy").warning("a pick-up is left out: %s", error)
        return self._meshes[name]

    def _resting_place(self, entity: quake3.IEntity, solids: scene.ITriangleSelector) -> vector3df:
        """An item is a box that falls from where the map puts it, unless it is suspended."""
        place = entity.getVector()
        if not int(entity.getNumber("spawnflags")) & _SUSPENDED:
            collisions, down = self._smgr.getSceneCollisionManager(), vector3df(0, -_LONGEST_DROP, 0)
            starts = [place + corner for corner in _FOOTPRINT.tolist()]
            hits = [collisions.getCollisionPoint((start, start + down), solids) for start in starts]
            place.Y = max((hit.point.Y + _HALF_SIZE for hit in hits if hit), default=place.Y)
        return place


def _items_of(level: quake3.IQ3LevelMesh) -> list[quake3.IEntity]:
    """Return the items that a game begins with: capture the flag if there are flags, or a deathmatch."""
    items = [entity for entity in level.getEntityList() if entity.name.lower() in _MODELS]
    has_flags = any(item.name.lower().endswith("flag") for item in items)
    mode, barred = ("ctf", "notteam") if has_flags else ("ffa", "notfree")
    firsts: dict[object, quake3.IEntity] = {}
    for number, item in enumerate(items):
        if mode in item.get("gametype", mode) and not item.getNumber(barred) and "targetname" not in item:
            firsts.setdefault(item.get("team") or number, item)  # Those of one team take turns.
    return list(firsts.values())
