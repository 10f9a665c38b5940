"""`IQ3LevelMesh`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_text
from irrpy.core._coerce import BoxLike, as_int
from irrpy.quake3._bsp import BSP
from irrpy.quake3._entities import IEntity, SSpawnPoint, parse_entities, spawn_points
from irrpy.quake3._images import Images
from irrpy.quake3._models import box_of, model_of, touches
from irrpy.quake3._script_view import IShader
from irrpy.quake3._scripts import Scripts
from irrpy.quake3._surfaces import Styles
from irrpy.quake3._text import shader_key
from irrpy.scene._enums import EAMT_BSP
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._origins import origins
from irrpy.scene.collision._selectors import ITriangleSelector, selector_of

if TYPE_CHECKING:
    from irrpy.quake3._level_node import IQ3LevelSceneNode
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


class IQ3LevelMesh(IAnimatedMesh):
    """A Quake III level, as `getMesh` gives it for a .bsp file. Quake's (x, y, z) is (x, z, y) here.

    It has one frame. `getMesh(index)` takes an `eQ3MeshIndex`, and gives a part of the world:

    - `E_Q3_MESH_GEOMETRY`: the lightmapped walls, floors and curves. The level, used as an `IMesh`, is this.
    - `E_Q3_MESH_ITEMS`: skies, flames, liquids and other scripted surfaces, each with one still image.
    - `E_Q3_MESH_BILLBOARD`: nothing, as in Irrlicht.
    - `E_Q3_MESH_FOG`: the surfaces of fog volumes, untextured.
    - `E_Q3_MESH_UNRESOLVED`: the surfaces that no one image can stand for, such as mirrors, untextured.

    `ISceneManager.addQuake3LevelSceneNode` shows the whole level as the game does, and needs none of these.
    """

    def __init__(self, meshes: Sequence[IMesh], bsp: BSP, scripts: Scripts, images: Images) -> None:
        super().__init__(meshes, EAMT_BSP)
        self._bsp, self._scripts, self._images = bsp, scripts, images
        self._entities = parse_entities(bsp.entities)
        self._styles = Styles(bsp, scripts)
        self._placed = {  # The sub-models that a game without teams shows, and their entities.
            model: entity
            for entity in self._entities
            if entity.name.lower().startswith("func_")
            and not entity.getNumber("notfree")
            and (model := model_of(bsp, entity))
        }

    def getFrameCount(self) -> int:
        """Return 1: the meshes are parts of one picture."""
        return 1

    def getEntityList(self) -> list[IEntity]:
        """Return the entities in the file's order, which begins with the "worldspawn"."""
        return list(self._entities)

    def getSpawnPoints(self) -> list[SSpawnPoint]:
        """Return the places where players start, those that belong to a team last."""
        return spawn_points(self._entities)

    def findEntities(self, key: str, value: str) -> list[IEntity]:
        """Return the entities that have a value under a key, in any letter case."""
        key, value = as_text(key, "key").lower(), as_text(value, "value").lower()
        return [entity for entity in self._entities if key in entity and entity[key].lower() == value]

    def getEntityBox(self, entity: IEntity) -> aabbox3df | None:
        """Return the box around an entity's brushes, such as a trigger's, or None if it has none."""
        model = model_of(self._bsp, entity)
        if model is None:
            return None
        box, origin = box_of(self._bsp, model), entity.getVector()
        return aabbox3df(box.MinEdge + origin, box.MaxEdge + origin)

    def isTouching(self, entity: IEntity, box: BoxLike) -> bool:
        """Return whether a box meets one of an entity's brushes."""
        model, origin, box = model_of(self._bsp, entity), entity.getVector(), aabbox3df(box)
        return model is not None and touches(
            self._bsp, model, aabbox3df(box.MinEdge - origin, box.MaxEdge - origin)
        )

    def getShader(self, index: float | str, fileNameIsValid: bool = True) -> IShader | None:
        """Return a script by its name, or by the number in a material's `MaterialTypeParam2`; or None.

        `fileNameIsValid` has no effect: every script file is searched, whatever its name.
        """
        if isinstance(index, str):
            name, script = index, self._scripts.find(shader_key(index))
        elif 0 <= (entry := as_int(index, "index") - 1) < len(self._styles.shaders):
            name, script = self._bsp.shader_name(entry), self._styles.shaders[entry]
        else:
            return None
        return IShader(shader_key(name), script, self) if script else None

    def _new_node(
        self, parent: ISceneNode, mgr: ISceneManager, id: int, progress: Callable[[float], object] | None
    ) -> IQ3LevelSceneNode:
        from irrpy.quake3._level_node import IQ3LevelSceneNode  # Its attributes name this class.

        node = IQ3LevelSceneNode(self, parent, mgr, id, progress)
        node._add_sub_models()
        return node

    def _solid_selector(self, model: int, node: ISceneNode | None) -> ITriangleSelector:
        """Make a selector of what is solid in the world, which is model 0, or in a sub-model."""
        from irrpy.quake3._solids import solid_triangles

        if not 0 <= model < len(self._bsp.models):
            raise ValueError(f"the level has no model {model}")
        return selector_of(solid_triangles(self._bsp, model), node, origins.get(self), model)
