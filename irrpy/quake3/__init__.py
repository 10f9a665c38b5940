"""Quake III levels. `ISceneManager.getMesh` gives an `IQ3LevelMesh` for a .bsp file."""

from irrpy.quake3._entities import IEntity as IEntity, SpawnPoint as SpawnPoint
from irrpy.quake3._enums import *
from irrpy.quake3._level_mesh import IQ3LevelMesh as IQ3LevelMesh
