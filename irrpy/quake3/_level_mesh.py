"""`IQ3LevelMesh`."""

from collections.abc import Sequence

from irrpy.quake3._entities import IEntity, SpawnPoint, spawn_points
from irrpy.scene._enums import EAMT_BSP
from irrpy.scene._mesh import IAnimatedMesh, IMesh


class IQ3LevelMesh(IAnimatedMesh):
    """A Quake III level, as `getMesh` gives it for a .bsp file. Quake's (x, y, z) is (x, z, y) here.

    It has one frame. `getMesh(index)` takes an `eQ3MeshIndex`, and gives a part of the world:

    - `E_Q3_MESH_GEOMETRY`: the lightmapped walls, floors and curves. The level, used as an `IMesh`, is this.
    - `E_Q3_MESH_ITEMS`: skies, flames, liquids and other scripted surfaces, each with one still image.
    - `E_Q3_MESH_BILLBOARD`: nothing, as in Irrlicht.
    - `E_Q3_MESH_FOG`: the surfaces of fog volumes, untextured.
    - `E_Q3_MESH_UNRESOLVED`: the surfaces that no one image can stand for, such as mirrors, untextured.

    To show a level, draw the first two.
    """

    def __init__(self, meshes: Sequence[IMesh], entities: Sequence[IEntity]) -> None:
        super().__init__(meshes, EAMT_BSP)
        self._entities = list(entities)

    def getFrameCount(self) -> int:
        """Return 1: the meshes are parts of one picture."""
        return 1

    def getEntityList(self) -> list[IEntity]:
        """Return the entities in the file's order, which begins with the "worldspawn"."""
        return list(self._entities)

    def getSpawnPoints(self) -> list[SpawnPoint]:
        """Return the places where players start, those that belong to a team last."""
        return spawn_points(self._entities)
