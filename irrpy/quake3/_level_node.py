"""`IQ3LevelSceneNode`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Floats
from irrpy.core._checks import as_bool
from irrpy.core._matrix4 import matrix4
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.quake3._images import Album
from irrpy.quake3._level_mesh import IQ3LevelMesh
from irrpy.quake3._lightmaps import Atlas
from irrpy.quake3._models import box_of
from irrpy.quake3._painter import Painter, light_only
from irrpy.quake3._scripted_node import ScriptedNode, needed, placement
from irrpy.quake3._sub_models import LEVEL, IQ3ModelSceneNode
from irrpy.quake3._surfaces import Surface, sort_faces
from irrpy.quake3._visibility import Visibility
from irrpy.scene._copying import Copier
from irrpy.scene._culling import frustum_planes
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNT_Q3_LEVEL
from irrpy.scene._holding import release
from irrpy.scene._kernels import cull
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.video._renderer import Renderer
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene.collision._selectors import IMetaTriangleSelector


class _Draw(NamedTuple):
    painter: Painter
    geometry: Geometry
    placed: Floats
    first: int
    indices: int


@stock("quake3Level")
class IQ3LevelSceneNode(ScriptedNode):
    """A whole Quake III level, as the game draws it. `ISceneManager.addQuake3LevelSceneNode` adds one."""

    _type = ESNT_Q3_LEVEL
    _is_backdrop = True
    _lightmap_only = False
    _visible_faces = 0
    _view: tuple[object, ...] = ()  # What the draws were last chosen for.
    _attributes = declare(
        UNCULLED,
        LEVEL,
        accessed("lightmapOnly", False, get="isLightmapOnly"),
        Attribute(
            [],
            list[IQ3ModelSceneNode],
            get=lambda node: node.getSubModels(),
            set=lambda node, models: node._set_sub_models(models),
            name="subModels",
        ),
    )

    def __init__(
        self,
        mesh: IQ3LevelMesh,
        parent: ISceneNode,
        mgr: ISceneManager,
        id: int,
        progress: Callable[[float], object] | None,
    ) -> None:
        self._level, self._album = mesh, Album(mesh._images)
        self._models: list[IQ3ModelSceneNode] = []
        self._build(progress)  # Before the node is in the scene, since `progress` may draw it, or raise.
        super().__init__(parent, mgr, id)
        self.setAutomaticCulling(EAC_OFF)  # It culls its own parts, and a door may leave the world's box.
        mesh.grab()
        self._album.hold()

    def getMesh(self) -> IQ3LevelMesh:
        """Return the level."""
        return self._level

    def getSubModels(self) -> list[IQ3ModelSceneNode]:
        """Return the children that stand for doors, lifts and other brush entities. Move them as you like."""
        return [node for node in self._models if node._references and node._parent is not None]

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the world."""
        return box_of(self._level._bsp, 0)

    def getVisibleFaceCount(self) -> int:
        """Return the faces of the world that were last in the potentially visible set and the frustum."""
        return self._visible_faces

    def isLightmapOnly(self) -> bool:
        """Return whether opaque surfaces show only their baked light."""
        return self._lightmap_only

    def setLightmapOnly(self, only: bool) -> None:
        """Show only the baked light on opaque surfaces."""
        self._lightmap_only = as_bool(only, "only")
        self._restyle()

    def createCollisionSelector(self) -> IMetaTriangleSelector:
        """Make a selector of all that is solid to a player: walls, curves, clip brushes and the sub-models.

        Water and triggers are not solid. The selector follows this node and the sub-models' nodes.
        """
        everything = self._manager.createMetaTriangleSelector()
        for node, model in [(self, 0), *((node, node._model) for node in self.getSubModels())]:
            selector = self._level._solid_selector(model, node)
            everything.addTriangleSelector(selector)
            selector.drop()
        return everything

    def render(self) -> None:
        """Draw the surfaces that belong in the current pass."""
        driver = self._manager.getVideoDriver()
        renderer = driver._renderer
        if self._view != self._view_now(renderer):  # Else this is the second pass of a frame.
            draws = self._choose_world(renderer) + self._choose_movers(renderer)
            self._chosen = sorted(draws, key=lambda draw: draw.painter.order)
            self._view = self._view_now(renderer)
        environment, passes, sky_is_drawn = self._environment(), self._passes_now(), False
        for painter, geometry, placed, first, count in self._chosen:
            if painter.render_pass in passes and not (painter.is_sky and sky_is_drawn):
                painter.draw(driver, environment, geometry, placed, first, count)
                sky_is_drawn |= painter.is_sky

    def _build(self, progress: Callable[[float], object] | None = None) -> None:
        """Make what the node draws with, which holds a view's choice of triangles and is never shared."""
        bsp, styles, models = self._level._bsp, self._level._styles, list(self._level._placed)
        self._atlas = Atlas(bsp.lightmaps)
        self._world = sort_faces(bsp, [0], styles, self._atlas)
        self._movers = sort_faces(bsp, models, styles, self._atlas)
        self._mover_runs = self._movers.pieces.keep_all()
        self._visibility = Visibility(bsp, self._world.face_of_piece)
        self._painters: list[Painter] = []  # Those of the world's surfaces, then those of the movers'.
        self._restyle(progress)
        reach = max((surface.effect.reach for surface in self._movers.surfaces), default=0.0)
        boxes = {model: box_of(bsp, model) for model in models}
        self._model_boxes = {
            model: np.array([*box.getCenter(), *box.getExtent() / 2 + reach]) for model, box in boxes.items()
        }

    def _add_sub_models(self) -> None:
        self._models = [IQ3ModelSceneNode(self._level, model, self) for model in self._level._placed]
        for node in self._models:
            node._start_as_in_game()
            node.drop()

    def _set_sub_models(self, nodes: list[IQ3ModelSceneNode | None]) -> None:
        if any(node and node._level is not self._level for node in nodes):
            raise ValueError("subModels must all be parts of this node's level")
        self._models, self._view = list(filter(None, nodes)), ()

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(needed(fixed, "level"), parent, parent._manager, -1, None)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._level._references += 1
        self._album = self._album.copy()
        self._chosen = []
        self._models = [copier.twin(node) for node in self._models if copier.twin(node) is not node]
        self._build()

    def _view_now(self, renderer: Renderer) -> tuple[object, ...]:
        return (
            self.getAbsoluteTransformation()._m,
            renderer.environment,
            renderer.viewport,
            renderer.target is None,
            self._manager._drawing or object(),
        )

    def _choose_world(self, renderer: Renderer) -> list[_Draw]:
        world, pieces = self.getAbsoluteTransformation(), self._world.pieces
        to_level = matrix4()
        is_perspective = any(renderer.environment.projection[3:12:4])
        candidates = pieces.everything
        if is_perspective and (matrix4._of(renderer.environment.view) * world).getInverse(to_level):
            x, y, z = to_level.getTranslation()
            candidates = self._visibility.pieces_from(x, z, y)
        runs, placed = pieces.choose(renderer, world._m, candidates, self._roles), placement(self)
        self._visible_faces = pieces.pieces_in_view
        return [_Draw(self._painters[group], pieces.geometry, placed, *span) for group, *span in runs]

    def _choose_movers(self, renderer: Renderer) -> list[_Draw]:
        planes, placed = frustum_planes(renderer.environment), {}
        for node in self._models:
            if self._shows(node) and not cull.is_outside(
                planes, np.array(node._store.world_of(node._row)), self._model_boxes[node._model]
            ):
                placed[node._model] = placement(node)
        surfaces, geometry = self._movers.surfaces, self._movers.pieces.geometry
        painters = self._painters[len(self._world.surfaces) :]
        return [
            _Draw(painters[group], geometry, placed[surfaces[group].model], *span)
            for group, *span in self._mover_runs
            if surfaces[group].model in placed
        ]

    def _shows(self, node: IQ3ModelSceneNode) -> bool:
        if not node._references or node._manager is not self._manager:
            return False
        # A hidden level that is rendered by hand still has its doors.
        return node.isVisible() if node._parent is self else node._is_shown()

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        return self._passes_in_use

    def _restyle(self, progress: Callable[[float], object] | None = None) -> None:
        surfaces, painters = self._world.surfaces + self._movers.surfaces, []
        for surface in surfaces:
            painters.append(self._painter(surface))
            if progress:
                progress(len(painters) / len(surfaces))
        for painter in self._painters:
            painter.release()
        self._painters = painters
        self._roles = np.array([painter.role for painter in painters[: len(self._world.surfaces)]], np.uint8)
        self._passes_in_use = {painter.render_pass for painter in painters}
        self._view = ()

    def _painter(self, surface: Surface) -> Painter:
        effect, lightmapped, fog, _ = surface
        if self._lightmap_only:
            effect, fog = light_only(effect, lightmapped), None
        return Painter(effect, self._album, self._atlas.texels if lightmapped else None, fog, self._material)

    def _free(self) -> None:
        for resource in (self._atlas.texels, self._world.pieces.geometry, self._movers.pieces.geometry):
            resource.release()
        for painter in self._painters:
            painter.release()
        self._album.let_go()
        del self._atlas, self._world, self._movers, self._painters
        self._view, self._chosen = (), []
        release(self._level)
        super()._free()
