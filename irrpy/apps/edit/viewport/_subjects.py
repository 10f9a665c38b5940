"""Changing where nodes are in the world, through the attributes that they have under their parents."""

import numpy as np

from irrpy import core, scene
from irrpy.apps.edit._aims import aimed_cameras
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import DIGITS
from irrpy.apps.edit.viewport._census import Nodes
from irrpy.apps.edit.viewport._space import (
    Doubles,
    angles_of,
    as_array,
    turns_of,
    unit,
    without_scale,
    worlds_of,
)

_NAMES = "position", "rotation", "scale"
_MOST_RECORDED = 16


class Subjects:
    """The nodes of a drag, in a gesture of the document. Each change counts from where they began.

    Recording costs too much for a crowd in every frame, so one is moved in bulk and recorded at the end.
    """

    def __init__(self, document: Document, nodes: Nodes, pivot: Doubles, label: str) -> None:
        self._document, self._nodes, self._pivot = document, nodes, pivot
        manager = self._manager = document.manager
        self._worlds = worlds_of(manager, nodes)
        self._parents = worlds_of(manager, [node.getParent() or node for node in nodes])[:, :3, :3]
        self._to_parents = np.linalg.pinv(self._parents)  # A parent that is scaled to nothing has no inverse.
        self._parent_turns = without_scale(self._parents)
        self._first = np.array(
            [manager.getPositions(nodes), manager.getRotations(nodes), manager.getScales(nodes)]
        )
        self._values = self._first.copy()
        is_crowd = len(nodes) > _MOST_RECORDED
        self._in_bulk = np.array([is_crowd and _is_plain(node) for node in nodes])
        self._crowd = [nodes[at] for at in np.flatnonzero(self._in_bulk)]
        self._aims = {
            node: (as_array(node.getTarget() - node.getAbsolutePosition()), as_array(node.getUpVector()))
            for node in aimed_cameras(nodes)
        }
        self._matrices = {
            at: as_array(node.getRelativeTransformation()).reshape(4, 4)
            for at, node in enumerate(nodes)
            if isinstance(node, scene.IDummyTransformationSceneNode)
        }
        document.begin_gesture(label)
        self._structure = document.structure_version

    @property
    def are_there(self) -> bool:
        """Whether the drag can go on. A key may have begun play, or a script removed a node."""
        document = self._document
        if document.manager is not self._manager or not document.is_in_gesture:
            return False
        if document.is_playing:
            return all(node.getReferenceCount() for node in self._nodes)
        return document.structure_version == self._structure

    def move(self, offset: Doubles) -> None:
        """Shift them in the world."""
        self._apply(np.eye(3), offset, self._first[1], self._first[2])

    def turn(self, turn: Doubles) -> None:
        """Turn them about the pivot."""
        turns = turns_of(self._first[1]) @ self._parent_turns @ turn @ self._parent_turns.transpose(0, 2, 1)
        self._apply(turn, np.zeros(3), angles_of(turns, self._values[1]), self._first[2], turn)

    def scale(self, axes: Doubles, factors: Doubles) -> None:
        """Stretch them from the pivot. No node can shear, so its axes go by the nearest of these."""
        nearest = np.abs(unit(self._worlds[:, :3, :3]) @ axes.T).argmax(2)
        if len(self._nodes) == 1:
            nearest = np.arange(3)[None]
        stretch = np.eye(3) + np.linalg.pinv(axes) @ np.diag(factors - 1) @ axes
        self._apply(stretch, np.zeros(3), self._first[1], self._first[2] * factors[nearest])

    def finish(self) -> None:
        """Make one step of the drag."""
        self._write_crowd(self._first)
        try:
            for at in np.flatnonzero(self._in_bulk).tolist():
                self._record(at, self._first[:, at])
        finally:
            self._document.end_gesture()

    def cancel(self) -> None:
        """Put everything back."""
        if all(node.getReferenceCount() for node in self._nodes):
            self._write_crowd(self._first)
            self._document.cancel_gesture()
        else:  # That happens only in play, where nothing is kept anyway.
            self._document.end_gesture()

    def _apply(
        self,
        linear: Doubles,
        offset: Doubles,
        rotations: Doubles,
        scales: Doubles,
        turn: Doubles | None = None,
    ) -> None:
        shifts = (self._worlds[:, 3, :3] - self._pivot) @ (linear - np.eye(3)) + offset
        shifts = np.einsum("ni,nij->nj", shifts, self._to_parents)
        values = np.array([self._first[0] + shifts, rotations, scales])
        is_same = np.abs(values - self._first) < 10.0**-DIGITS
        before, self._values = self._values, np.where(is_same, self._first, values.round(DIGITS) + 0.0)
        self._write_crowd(self._values)
        for at in np.flatnonzero(~self._in_bulk).tolist():
            if at in self._matrices:
                matrix = self._matrices[at].copy()
                matrix[:3, :3] = matrix[:3, :3] @ self._parents[at] @ linear @ self._to_parents[at]
                matrix[3, :3] += shifts[at]
                cells = (matrix.round(DIGITS) + 0.0).ravel().tolist()
                self._document.set(self._nodes[at], "matrix", core.matrix4(cells))
            else:
                self._record(at, before[:, at])
        for camera in self._aims:
            if camera.getReferenceCount():  # In play, a script may remove it.
                self._aim(camera, turn)

    def _record(self, at: int, before: Doubles) -> None:
        for name, old, new in zip(_NAMES, before.tolist(), self._values[:, at].tolist(), strict=True):
            if new != old:
                self._document.set(self._nodes[at], name, new)

    def _aim(self, camera: scene.ICameraSceneNode, turn: Doubles | None) -> None:
        """A camera looks at a point in the world, which has to come along."""
        ahead, up = self._aims[camera]
        ahead = ahead if turn is None else ahead @ turn
        self._document.set(
            camera, "target", (as_array(camera.getAbsolutePosition()) + ahead).round(DIGITS).tolist()
        )
        if turn is not None and not camera.getTargetAndRotationBinding():
            self._document.set(camera, "upVector", ((up @ turn).round(DIGITS) + 0.0).tolist())

    def _write_crowd(self, values: Doubles) -> None:
        if self._crowd:
            manager = self._manager
            setters = manager.setPositions, manager.setRotations, manager.setScales
            for setter, column in zip(setters, values[:, self._in_bulk], strict=True):
                setter(self._crowd, column)
            self._document.values_version += 1


def _is_plain(node: scene.ISceneNode) -> bool:
    """Return whether the bulk setters do all that the node's own would."""
    cls, base = type(node), scene.ISceneNode
    return (cls.setPosition, cls.setRotation, cls.setScale) == (
        base.setPosition,
        base.setRotation,
        base.setScale,
    )
