"""What the viewport needs to know of the scene, kept so that no frame walks the graph."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from irrpy import physics, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import subtree, tops_of
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._space import FARTHEST, Doubles, corners_of, worlds_of

Nodes = list[scene.ISceneNode]

_LAZY_FRAMES = 20
_FEW = 4  # So few things are always framed whole.
_FLAT, _DWARFING = 20, 4  # A floor's width, in its thicknesses and in the widths of all else.
_ALWAYS_MARKED = scene.ICameraSceneNode, scene.ILightSceneNode, scene.IParticleSystemSceneNode
_BOUNDLESS = scene.ISkyBoxSceneNode, scene.ISkyDomeSceneNode, scene.IShadowVolumeSceneNode
_unseen_classes: dict[type, bool] = {}


class Kinds(NamedTuple):
    """The nodes that the viewport treats specially."""

    marked: Nodes  # By an icon.
    lights: Nodes
    flat_cameras: Nodes
    colliding: Nodes
    jointed: Nodes
    texts: Nodes
    particles: list[scene.IParticleSystemSceneNode]


class Census:
    """Lists of nodes, and versions to remember pictures by.

    In a drag or in play, values change in every frame. `live` follows each change, and is for the few nodes
    that are shown. `lazy` then follows only now and then, and is for work on all of them.
    """

    def __init__(self, document: Document) -> None:
        self._document = document
        self._kinds, self._chosen, self._tops = Memo[Kinds](), Memo[Nodes](), Memo[Nodes]()
        self._below = Memo[set[scene.ISceneNode]]()
        self._lazy_values, self._frames_behind = -1, 0
        self._dragged: set[scene.ISceneNode] | None = None  # While nothing else can change.

    def count_frame(self, is_dragging: bool) -> None:
        """Let `lazy` catch up, if it is time. `is_dragging` is whether a gizmo holds the selection."""
        document = self._document
        if is_dragging and not document.is_playing:
            self._dragged = self._below.get(
                self.choice, lambda: {node for top in self.tops for node in subtree(top)}
            )
            return
        self._dragged = None
        is_hurried = document.is_in_gesture or (document.is_playing and not document.scene.isPaused())
        self._frames_behind += 1
        if not is_hurried or self._frames_behind >= _LAZY_FRAMES:
            self._lazy_values, self._frames_behind = document.values_version, 0

    @property
    def manager(self) -> scene.ISceneManager:
        """The scene that is shown."""
        return self._document.manager

    @property
    def live(self) -> object:
        """Changes with the scene and with the selection."""
        return self._document.values_version, self.choice

    def motion_of(self, nodes: Nodes) -> object:
        """Return what changes whenever some nodes may have moved. A drag of others leaves it the same."""
        is_apart = self._dragged is not None and self._dragged.isdisjoint(nodes)
        return (self.lazy, self.choice, "still") if is_apart else self.live

    @property
    def lazy(self) -> object:
        """Changes with the graph, and sooner or later with values."""
        return self._lazy_values, self._document.structure_version

    @property
    def choice(self) -> object:
        """Changes with the graph and with the selection."""
        return self._document.selection_version, self._document.structure_version

    @property
    def kinds(self) -> Kinds:
        """The nodes by kind. Some may have gone since: see `living`."""
        return self._kinds.get(self._document.structure_version, self._sort)

    @property
    def selection(self) -> Nodes:
        """The selected nodes."""
        return self.living(self._chosen.get(self.choice, lambda: self._document.selection))

    @property
    def tops(self) -> Nodes:
        """The selected nodes that lie under no other."""
        return self.living(self._tops.get(self.choice, lambda: tops_of(self.selection)))

    def living(self, nodes: Nodes) -> Nodes:
        """Return those that no script has removed, which the document is slow to hear of."""
        return [node for node in nodes if node.getReferenceCount()] if self._document.is_playing else nodes

    def _sort(self) -> Kinds:
        kinds = Kinds([], [], [], [], [], [], [])
        for node in self.manager.getSceneNodesFromType(scene.ESNT_ANY)[1:]:
            if isinstance(node, scene.IParticleSystemSceneNode):
                kinds.particles.append(node)
            if is_unseen(node):
                # A group's icon would only be in the way of clicks on its children.
                if isinstance(node, _ALWAYS_MARKED) or not node.getChildren():
                    kinds.marked.append(node)
                if isinstance(node, scene.ILightSceneNode):
                    kinds.lights.append(node)
                elif isinstance(node, scene.ICameraSceneNode2D):
                    kinds.flat_cameras.append(node)
            elif isinstance(node, scene.ITextSceneNode):
                kinds.texts.append(node)
            if parts := node.getComponents(scene.Component):
                if any(isinstance(part, physics.Collider2D) for part in parts):
                    kinds.colliding.append(node)
                if any(isinstance(part, physics.Joint2D) for part in parts):
                    kinds.jointed.append(node)
        return kinds


class Crowd:
    """Chooses which of many nodes get a picture."""

    def __init__(self, census: Census, most: int) -> None:
        self._census, self._most = census, most
        self._placed, self._nearest = Memo[tuple[Nodes, Doubles]](), Memo[Nodes]()

    def nearest(self, nodes: Nodes, focus: Doubles) -> Nodes:
        """Return the visible ones, or if there are too many, those nearest to the view's focus."""
        key = self._census.lazy, len(nodes) > self._most and focus.tobytes()
        return self._census.living(self._nearest.get(key, lambda: self._choose(nodes, focus)))

    def _choose(self, nodes: Nodes, focus: Doubles) -> Nodes:
        census = self._census
        if len(nodes) > self._most:
            nodes, places = self._placed.get(census.lazy, lambda: self._place(census.living(nodes)))
            if len(nodes) > self._most:
                order = np.argpartition(np.abs(places - focus).max(1), self._most)[: self._most]
                nodes = [nodes[at] for at in np.sort(order).tolist()]
        return [node for node in census.living(nodes) if node.isTrulyVisible()]

    def _place(self, nodes: Nodes) -> tuple[Nodes, Doubles]:
        return nodes, self._census.manager.getAbsolutePositions(nodes)


def is_unseen(node: scene.ISceneNode) -> bool:
    """Return whether a node shows nothing of itself in a scene that stands still."""
    if (cls := type(node)) not in _unseen_classes:
        draws = cls.render is not scene.ISceneNode.render or issubclass(cls, scene.IBoneSceneNode)
        _unseen_classes[cls] = issubclass(cls, _ALWAYS_MARKED) or not draws
    return _unseen_classes[cls]


def corners_around(manager: scene.ISceneManager, nodes: Iterable[scene.ISceneNode]) -> Doubles:
    """Return the corners in the world of the boxes of those nodes that show, and have an end."""
    seen = [node for node in nodes if not is_unseen(node) and not isinstance(node, _BOUNDLESS)]
    boxes = [node.getBoundingBox() for node in seen]
    edges = np.array([(*box.MinEdge, *box.MaxEdge) for box in boxes], float).reshape(-1, 2, 3)
    is_bounded = (np.abs(edges) < FARTHEST).all((1, 2))
    edges, worlds = edges[is_bounded], worlds_of(manager, seen)[is_bounded]
    return np.reshape(corners_of(edges[:, 0], edges[:, 1]) @ worlds[:, :3, :3] + worlds[:, 3:, :3], (-1, 3))


def box_around(manager: scene.ISceneManager, nodes: Nodes, with_floor: bool) -> tuple[Doubles, Doubles]:
    """Return the box around what some nodes show, or if that is nothing around their origins.

    A floor is one flat thing that would dwarf all else, such as a sea.
    """
    boxes = corners_around(manager, nodes).reshape(-1, 8, 3)
    if len(boxes) > _FEW and not with_floor:
        sizes = np.ptp(boxes, axis=1)
        largest = sizes.max(1).argmax()
        others = np.delete(boxes, largest, axis=0)
        if sizes[largest].max() > max(_FLAT * sizes[largest].min(), _DWARFING * np.ptp(others, (0, 1)).max()):
            boxes = others
    points = boxes.reshape(-1, 3) if len(boxes) else worlds_of(manager, nodes)[:, 3, :3]
    return points.min(0), points.max(0)
