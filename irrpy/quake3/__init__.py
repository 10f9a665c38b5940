"""Quake III levels and players. `ISceneManager.getMesh` reads a level, and `addPlayer` adds a player."""

import pathlib as _pathlib

from irrpy.quake3 import _shader_node  # noqa: F401 (scene files name its class)
from irrpy.quake3._entities import (
    IEntity as IEntity,
    SSpawnPoint as SSpawnPoint,
    SVarGroup as SVarGroup,
    SVariable as SVariable,
    getAsFloat as getAsFloat,
    getAsVector3df as getAsVector3df,
)
from irrpy.quake3._enums import *
from irrpy.quake3._level_mesh import IQ3LevelMesh as IQ3LevelMesh
from irrpy.quake3._level_node import IQ3LevelSceneNode as IQ3LevelSceneNode
from irrpy.quake3._player import IQ3PlayerSceneNode as IQ3PlayerSceneNode, addPlayer as addPlayer
from irrpy.quake3._script_view import IShader as IShader
from irrpy.quake3._skins import applySkin as applySkin
from irrpy.quake3._sub_models import IQ3ModelSceneNode as IQ3ModelSceneNode

DEMO_ARCHIVE = _pathlib.Path(__file__).with_name("demo.pk3")
"""The archive of irrpy's own level, "demo.bsp"."""
