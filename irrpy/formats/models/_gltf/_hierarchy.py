"""The nodes of a document's scene, as joints."""

from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._gltf._entry import Entry, distinct_names
from irrpy.formats.models._gltf._vocabulary import MIRROR_MATRIX, MIRROR_ROTATION, MIRROR_VECTOR
from irrpy.formats.models._joints import nearest_rotations
from irrpy.scene.models._model import NO_JOINT, Joint
from irrpy.scene.models._rotations import unit_quaternions

MAX_NODES = 100_000
MAX_DEPTH = 1_000

_IDENTITY = tuple(np.eye(4).flat)


class Hierarchy:
    """The nodes that are shown, and those that their skins name."""

    def __init__(self, document: Entry) -> None:
        self._array = document["nodes"]
        self._nodes = self._array.each()
        if len(self._nodes) > MAX_NODES:
            raise self._array.error(f"there are {len(self._nodes):,}, and the limit is {MAX_NODES:,}")
        self._children = [
            [child.index(self._array) for child in node["children"].each()] for node in self._nodes
        ]
        self._parents = self._find_parents()
        self._names = distinct_names(self._nodes, "node")
        self._joint_of: dict[int, int] = {}
        self.joints: list[Joint] = []
        self.shown = [(self._nodes[index], self._add(index)) for index in self._in_scene(document)]

    def joint(self, reference: Entry) -> int:
        """Return the joint of a node, which is added if it lies outside the scene."""
        return self._add(reference.index(self._array))

    def find(self, reference: Entry) -> int | None:
        """Return the joint of a node, if it has one."""
        return self._joint_of.get(reference.index(self._array))

    def _find_parents(self) -> dict[int, int]:
        parents: dict[int, int] = {}
        for index, children in enumerate(self._children):
            for child in children:
                if child in parents:
                    cause = f"nodes[{child}] is already a child of nodes[{parents[child]}]"
                    raise self._nodes[index]["children"].error(cause)
                parents[child] = index
        reached = set(
            self._below([index for index in range(len(self._nodes)) if index not in parents], set())
        )
        for index, node in enumerate(self._nodes):
            if index not in reached:
                raise node.error("its ancestors form a cycle")
        return parents

    def _in_scene(self, document: Entry) -> Iterator[int]:
        scenes = document["scenes"]
        if scenes.each():
            scene = document["scene"].item_of(scenes) if document["scene"] else scenes.each()[0]
            roots = [node.index(self._array) for node in scene["nodes"].each()]
        else:
            roots = [index for index in range(len(self._nodes)) if index not in self._parents]
        return self._below(roots, set())

    def _below(self, roots: list[int], seen: set[int]) -> Iterator[int]:
        """Walk the trees depth first. Some exporters list a node in the scene as well as under its parent."""
        waiting = [(root, 1) for root in reversed(roots)]
        while waiting:
            index, depth = waiting.pop()
            if depth > MAX_DEPTH:
                raise self._nodes[index].error(f"it is nested more than {MAX_DEPTH:,} deep")
            if index not in seen:
                seen.add(index)
                yield index
                waiting += [(child, depth + 1) for child in reversed(self._children[index])]

    def _add(self, index: int) -> int:
        missing, ancestor = [], index
        while ancestor >= 0 and ancestor not in self._joint_of:
            missing.append(ancestor)
            ancestor = self._parents.get(ancestor, -1)
        parent = self._joint_of.get(ancestor, NO_JOINT)
        for each in reversed(missing):
            for joint in _joints_of(self._nodes[each], self._names[each]):
                self.joints.append(joint._replace(parent=parent))
                parent = self._joint_of[each] = len(self.joints) - 1
        return parent


def _joints_of(node: Entry, name: str) -> list[Joint]:
    """A node is one joint, or two if its matrix shears: any matrix is a turn, a scaling and another turn."""
    matrix = node["matrix"].numbers(_IDENTITY).reshape(4, 4).T * MIRROR_MATRIX
    if np.array_equal(matrix.ravel(), _IDENTITY):
        translation = node["translation"].numbers((0, 0, 0)) * MIRROR_VECTOR
        rotation = unit_quaternions(node["rotation"].numbers((0, 0, 0, 1))) * MIRROR_ROTATION
        return [_joint(name, translation, rotation, node["scale"].numbers((1, 1, 1)))]
    linear, translation = matrix[:3, :3], matrix[:3, 3]
    scale = np.linalg.norm(linear, axis=0) * (np.sign(np.linalg.det(linear)), 1, 1)
    if scale.all() and np.abs((turn := linear / scale).T @ turn - np.eye(3)).max() < 1e-4:
        return [_joint(name, translation, nearest_rotations(turn), scale)]
    outer, scale, inner = np.linalg.svd(linear)
    outer_sign, inner_sign = np.sign(np.linalg.det([outer, inner]))
    first, second = nearest_rotations(np.array([outer * outer_sign, inner * inner_sign]))
    return [
        _joint(f"{name}.shear", translation, first, scale * outer_sign * inner_sign),
        _joint(name, np.zeros(3), second, np.ones(3)),
    ]


def _joint(name: str, *transform: Doubles) -> Joint:
    return Joint(name, NO_JOINT, *(tuple(each.tolist()) for each in transform))
