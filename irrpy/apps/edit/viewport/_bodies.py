"""The outlines of colliders and joints, in the colours of `World2D.drawDebug`, in play or not."""

import functools
import math

import numpy as np

from irrpy import physics, scene
from irrpy.apps.edit._graph import ancestors
from irrpy.apps.edit.viewport._census import Census, Crowd, Nodes
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._painting import NOTHING, Painter, Picture, picture, with_alpha
from irrpy.apps.edit.viewport._space import Doubles, circle, segments, unit, worlds_of

Pair = tuple[float, float]

_COLORS = {physics.STATIC: 0xFF60E060, physics.DYNAMIC: 0xFFFFA0C0, physics.KINEMATIC: 0xFF60A0FF}
_SENSOR, _JOINT = 0xFFFFE040, 0xFF40E0E0
_MOST_COLLIDING, _MOST_JOINTED, _MOST_SELECTED = 200, 100, 16
_UNSELECTED = 0.75
_HALF_CIRCLE = 16  # Sides.
# In pixels: the ring at an anchor, a motor's arrow around it, and how far a spring's coils stand out.
_RING = segments(4 * circle(10))
_ARROW = segments(
    np.concatenate([11 * circle(12, -1.5 * math.pi, 1.5 * math.pi), [(6, -4), (11, 0), (15, -5)]])
)
_COILS = segments(np.column_stack([[0, *np.linspace(0.15, 0.85, 12), 1], [0, 0, *[5, -5] * 5, 0, 0]]))


class Bodies:
    """Those of the selected nodes are bright, and follow an edit at once."""

    def __init__(self, census: Census) -> None:
        self._census = census
        self._colliding, self._jointed = Crowd(census, _MOST_COLLIDING), Crowd(census, _MOST_JOINTED)
        self._others, self._selected = _Layer(_UNSELECTED), _Layer(1.0)

    def draw(self, painter: Painter, lens: Lens) -> None:
        """Draw them over the scene."""
        census, kinds = self._census, self._census.kinds
        if kinds.colliding or kinds.jointed:
            selected = set(census.selection[-_MOST_SELECTED:])
            colliding = self._colliding.nearest(kinds.colliding, lens.focus)
            jointed = self._jointed.nearest(kinds.jointed, lens.focus)
            others = ([node for node in nodes if node not in selected] for nodes in (colliding, jointed))
            self._others.draw(painter, lens, census, census.lazy, *others)
            chosen = (
                [node for node in selected if node.getComponents(kind)]
                for kind in (physics.Collider2D, physics.Joint2D)
            )
            self._selected.draw(painter, lens, census, census.live, *chosen)


class _Layer:
    """Shapes are read from the components only when `version` changes. Placing them is array work."""

    def __init__(self, alpha: float) -> None:
        self._alpha = alpha
        self._colliders, self._joints = Memo[_Colliders](), Memo[_Joints]()
        self._outlines, self._ties = Memo[Picture](), Memo[Picture]()

    def draw(
        self, painter: Painter, lens: Lens, census: Census, version: object, colliding: Nodes, jointed: Nodes
    ) -> None:
        if colliding:
            shapes = self._colliders.get((version, colliding), lambda: _Colliders(colliding, self._alpha))
            key = shapes, census.motion_of(colliding)
            painter.lines(self._outlines.get(key, lambda: shapes.placed(census.manager)))
        if jointed:
            joints = self._joints.get((version, jointed), lambda: _Joints(jointed, self._alpha))
            motion = census.motion_of(joints.nodes)
            painter.lines(self._ties.get((joints, motion, lens), lambda: joints.placed(census, lens)))


class _Colliders:
    def __init__(self, nodes: Nodes, alpha: float) -> None:
        self._nodes = nodes
        found = [
            (at, each) for at, node in enumerate(nodes) for each in node.getComponents(physics.Collider2D)
        ]
        outlines = [_outline(*_shape_of(collider), collider.offset) for _, collider in found]
        counts = [len(each) for each in outlines]
        self._ends = np.concatenate([np.zeros((0, 4)), *outlines])
        self._owners = np.repeat([at for at, _ in found], counts)
        self._colors = np.repeat(
            [with_alpha(_color_of(each, nodes[at]), alpha) for at, each in found], counts
        )

    def placed(self, manager: scene.ISceneManager) -> Picture:
        if not len(self._ends):
            return NOTHING
        worlds = worlds_of(manager, self._nodes)
        axes = worlds[:, :2, :2]
        # What is round stays so, at the greater of the two scales.
        along = unit(axes[:, 0]) * np.linalg.norm(axes, axis=2).max(1)[:, None]
        aside = along[:, ::-1] * (-1, 1) * np.where(np.linalg.det(axes) < 0, -1, 1)[:, None]
        frames = np.concatenate([axes, along[:, None], aside[:, None]], 1)[self._owners]
        points = worlds[self._owners, 3, :3]
        points[:, :2] += np.einsum("pi,pij->pj", self._ends, frames)
        return picture(points, self._colors)


def _shape_of(collider: physics.Collider2D) -> tuple[tuple[Pair, ...], float]:
    """Return some points, and the radius around them."""
    if isinstance(collider, physics.BoxCollider2D):
        x, y = collider.size[0] / 2, collider.size[1] / 2
        return ((-x, -y), (x, -y), (x, y), (-x, y)), 0.0
    if isinstance(collider, physics.SegmentCollider2D):
        return (collider.a, collider.b), collider.radius
    if isinstance(collider, physics.PolygonCollider2D):
        return tuple(collider.points), 0.0
    assert isinstance(collider, physics.CircleCollider2D)
    return ((0.0, 0.0),), collider.radius


@functools.lru_cache(maxsize=1024)
def _outline(points: tuple[Pair, ...], radius: float, offset: Pair) -> Doubles:
    """Return the ends of lines. Each is a point of the shape, and a step from there to its round rim."""
    corners = np.add(points, offset)
    if not radius:
        path = np.hstack([corners, np.zeros_like(corners)])
        return segments(np.concatenate([path, path[:1]]))
    x, y = corners[-1] - corners[0]
    rim = radius * circle(_HALF_CIRCLE, math.atan2(y, x) - math.pi / 2, math.pi)
    halves = [
        np.hstack([np.tile(corners[end], (len(rim), 1)), side * rim]) for end, side in ((-1, 1), (0, -1))
    ]
    spoke = [(*corners[0], 0, 0), (*corners[0], radius, 0)] * (len(points) == 1)  # It shows a circle turning.
    return np.concatenate([segments(np.concatenate([*halves, halves[0][:1]])), np.reshape(spoke, (-1, 4))])


def _color_of(collider: physics.Collider2D, node: scene.ISceneNode) -> int:
    if collider.sensor:
        return _SENSOR
    bodies = (each.getComponent(physics.RigidBody2D) for each in (node, *ancestors(node)))
    return _COLORS[next((body.type for body in bodies if body is not None), physics.STATIC)]


class _Joints:
    def __init__(self, nodes: Nodes, alpha: float) -> None:
        found = [(node, joint) for node in nodes for joint in node.getComponents(physics.Joint2D)]
        ends = [end for node, joint in found for end in _ends_of(joint, node)]
        self.nodes = [node for node, _, _ in ends]
        self._anchors = np.array([(*anchor, 0, 1) for _, anchor, _ in ends])
        self._in_world = np.array([in_world for _, _, in_world in ends], bool)
        self._springs = np.array([isinstance(joint, physics.SpringJoint2D) for _, joint in found], bool)
        self._spins = np.sign(
            [joint.speed if isinstance(joint, physics.MotorJoint2D) else 0 for _, joint in found]
        )
        self._color = with_alpha(_JOINT, alpha)

    def placed(self, census: Census, lens: Lens) -> Picture:
        if not self.nodes or len(census.living(self.nodes)) < len(self.nodes):
            return NOTHING
        worlds, pixel = worlds_of(census.manager, self.nodes), lens.pixel_size(lens.focus) * lens.scale
        anchors = np.einsum("pi,pij->pj", self._anchors, worlds[:, :, :3])
        anchors[self._in_world, :2] = self._anchors[self._in_world, :2]
        ties, to_world = anchors.reshape(-1, 2, 3), np.eye(2, 3) * pixel
        starts, spans = ties[self._springs, :1], np.diff(ties[self._springs], axis=1)
        aside = unit(spans[..., (1, 0, 2)] * (-1, 1, 0)) * pixel
        mirrors = np.column_stack([self._spins, np.ones((len(ties), 2))])[self._spins != 0, None]
        parts = (
            np.stack([worlds[::2, 3, :3], ties[:, 0]], 1),
            ties[~self._springs],
            starts + _COILS[:, :1] * spans + _COILS[:, 1:] * aside,
            anchors[:, None] + _RING @ to_world,
            ties[self._spins != 0, :1] + _ARROW @ to_world * mirrors,
        )
        return picture(np.concatenate([part.reshape(-1, 3) for part in parts]), self._color)


def _ends_of(joint: physics.Joint2D, node: scene.ISceneNode) -> list[tuple[scene.ISceneNode, Pair, bool]]:
    """Return each end's node and point, and whether that point is in the world's space instead."""
    other = joint.connected
    if other is not None and other.getSceneManager() is not node.getSceneManager():
        other = None
    if not isinstance(joint, physics.PinJoint2D | physics.SpringJoint2D):
        return [(node, (0.0, 0.0), False), (other or node, (0.0, 0.0), False)]
    ours = node, joint.anchor, False
    if joint.connectedAnchor is not None:
        return [ours, (other or node, joint.connectedAnchor, other is None)]
    return [ours, ours if other is None else (other, (0.0, 0.0), False)]
