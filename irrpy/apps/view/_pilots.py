"""The ways of moving through a level. Each owns a camera and the keys that steer it."""

from __future__ import annotations

import math
from typing import Protocol

import irrpy as irr
from irrpy import quake3, scene
from irrpy.apps.view._cameras import View, fit_lens, place, spawn_views, view_of
from irrpy.apps.view._game import Game
from irrpy.apps.view._player import Wish

_DEGREES_A_PIXEL = 0.12
_ORBIT_RADIUS = 100.0

_FORWARD, _BACK = {irr.KEY_KEY_W, irr.KEY_UP}, {irr.KEY_KEY_S, irr.KEY_DOWN}
_RIGHT, _LEFT = {irr.KEY_KEY_D, irr.KEY_RIGHT}, {irr.KEY_KEY_A, irr.KEY_LEFT}
_UP, _DOWN = {irr.KEY_SPACE}, {irr.KEY_KEY_C}
_HURRY = {irr.KEY_LSHIFT, irr.KEY_RSHIFT}


class Pilot(Protocol):
    """Steers a camera."""

    camera: scene.ICameraSceneNode
    holds_pointer: bool
    help: tuple[tuple[str, str], ...]

    def press(self, key: irr.EKEY_CODE) -> str:
        """Act on a key's going down, and return what the user should be told."""

    def next_spawn(self) -> str:
        """Go to the next spawn point, and return what the user should be told."""

    def update(self, held: set[irr.EKEY_CODE]) -> None:
        """Catch up with the scene's clock."""


class FirstPerson:
    """Walks or flies. The FPS camera does the looking, and the game the moving."""

    holds_pointer = True
    help: tuple[tuple[str, str], ...] = (
        ("W A S D, arrows", "Move"),
        ("Mouse", "Look"),
        ("Space", "Jump, or fly up"),
        ("C", "Fly down"),
        ("Shift", "Fly faster"),
        ("N", "Noclip: fly through walls"),
    )

    def __init__(self, node: quake3.IQ3LevelSceneNode, start: View | None, flying: bool) -> None:
        smgr = node.getSceneManager()
        width, height = smgr.getVideoDriver().getScreenSize()
        self.camera = smgr.addCameraSceneNodeFPS(
            rotateSpeed=_DEGREES_A_PIXEL * math.sqrt(width * height), keyMapArray=[]
        )
        self._clock, self._game = smgr.getClock(), Game(node, start, flying)
        self._time = self._clock.getTime()
        self._tapped_jump = False
        self.update(set())
        fit_lens(self.camera, node)

    def press(self, key: irr.EKEY_CODE) -> str:
        self._tapped_jump |= key in _UP  # It may be up again before a slow frame ends.
        if key != irr.KEY_KEY_N:
            return ""
        player = self._game.player
        player.is_solid = not player.is_solid
        player.put(player.eye)
        return "Walking" if player.is_solid else "Noclip: flying through walls"

    def next_spawn(self) -> str:
        self._game.respawn()
        return _spawn_notice(self._game.spawn_index, self._game.spawns)

    def update(self, held: set[irr.EKEY_CODE]) -> None:
        def axis(more: set[irr.EKEY_CODE], less: set[irr.EKEY_CODE]) -> int:
            return bool(held & more) - bool(held & less)

        wish = Wish(
            axis(_FORWARD, _BACK),
            axis(_RIGHT, _LEFT),
            axis(_UP, _DOWN) or self._tapped_jump,
            bool(held & _HURRY),
        )
        then, self._time = self._time, self._clock.getTime()
        self._tapped_jump &= self._time == then
        place(self.camera, self._game.advance(self._time - then, view_of(self.camera).ahead, wish))


class Orbit:
    """The Maya camera, circling a point just ahead of where a player would stand."""

    holds_pointer = False
    help: tuple[tuple[str, str], ...] = (("Left drag", "Orbit"), ("Right drag", "Pan"), ("Wheel", "Zoom"))

    def __init__(self, node: quake3.IQ3LevelSceneNode, start: View | None) -> None:
        self._node, self._spawns, self._spawn_index = node, spawn_views(node), -1 if start else 0
        self.camera = node.getSceneManager().addCameraSceneNode()
        self._orbit = scene.ISceneNodeAnimatorCameraMaya(rotateSpeed=-300, zoomSpeed=2000)
        self.camera.addAnimator(self._orbit)
        self._orbit.drop()
        self._take(start or self._spawns[0])

    def press(self, key: irr.EKEY_CODE) -> str:
        return ""

    def next_spawn(self) -> str:
        self._spawn_index = (self._spawn_index + 1) % len(self._spawns)
        self._take(self._spawns[self._spawn_index])
        return _spawn_notice(self._spawn_index, self._spawns)

    def update(self, held: set[irr.EKEY_CODE]) -> None:
        fit_lens(self.camera, self._node)  # Zooming out has no limit.

    def _take(self, view: View) -> None:
        self.camera.setPosition(view.eye)
        self.camera.setTarget(view.eye + view.ahead * _ORBIT_RADIUS)
        self._orbit.setDistance(_ORBIT_RADIUS)
        self._orbit.setAngles(math.degrees(math.atan2(view.ahead.Z, -view.ahead.X)), 0)


def create_pilot(kind: str, node: quake3.IQ3LevelSceneNode, start: View | None) -> Pilot:
    """Make the pilot that `--camera` names."""
    return Orbit(node, start) if kind == "maya" else FirstPerson(node, start, flying=kind == "fly")


def _spawn_notice(index: int, spawns: list[View]) -> str:
    return f"Spawn point {index + 1} of {len(spawns)}"
