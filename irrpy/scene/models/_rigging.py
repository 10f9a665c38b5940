"""How a model's parts follow its stance: their rigs, and the poses that a back end draws them in."""

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats, Ints
from irrpy.scene._kernels import pose
from irrpy.scene.models._bounds import Bounds
from irrpy.scene.models._channels import Channels
from irrpy.scene.models._model import NO_JOINT, Model, Part, Skin
from irrpy.video.backends._posing import BLENDED_POSES, BONE_FLOATS, Rig

_IDENTITY = np.eye(4)
_NOT_QUITE = 0.999  # So that too many poses, all of one weight, leave something.


class Rigging:
    """A pose is one row for all parts: their morph weights, their blends of whole poses, then their bones."""

    def __init__(self, model: Model) -> None:
        self.channels = Channels(model)
        self.parents = np.array([[joint.parent for joint in model.joints]], np.int32)
        self._weights = len(self.channels.rest) - self.channels.weights_at
        runs = dict.fromkeys((len(p.poses.positions), p.poses.frames_apart) for p in model.parts if p.poses)
        self._blends = {run: self._weights + 2 * BLENDED_POSES * number for number, run in enumerate(runs)}
        self._bones_at = self._weights + 2 * BLENDED_POSES * len(runs)
        self._numbered: dict[tuple[int, bytes], int] = {}  # Bones, by their joints and inverse binds.
        self.rigs = [self._rig_of(number, part) for number, part in enumerate(model.parts)]
        self._bones = np.array([joint for joint, _ in self._numbered], np.int32)
        self._inverse_binds = np.frombuffer(bytearray().join(m for _, m in self._numbered)).reshape(-1, 12)
        self.bounds = Bounds(model.parts, self.rigs)
        self.is_animated = self.channels.has_tracks or any(count > 1 for count, _ in runs)

    def poses(self, layers: Array, stances: Doubles, parents: Ints) -> Floats:
        """Return the table of poses of some characters."""
        poses = np.empty((len(layers), self._bones_at + BONE_FLOATS * len(self._bones)), np.float32)
        if self._weights:
            with np.errstate(over="ignore"):
                poses[:, : self._weights] = stances[:, self.channels.weights_at :]
        for (count, frames_apart), column in self._blends.items():
            poses[:, column : column + 2 * BLENDED_POSES] = _blend(layers, count, frames_apart)
        if len(self._bones):
            pose.compose(stances, parents, self._bones, self._inverse_binds, self._blank_joints(1), poses)
        return poses

    def joints(self, stances: Doubles, parents: Ints) -> Doubles:
        """Return the joints of some characters in the model's space: (characters, joints, 3, 4)."""
        joints, no_poses = self._blank_joints(len(stances)), np.empty((len(stances), 0), np.float32)
        pose.compose(stances, parents, self._bones[:0], self._inverse_binds, joints, no_poses)
        return joints.reshape(len(stances), -1, 3, 4)[:, :-1]

    def _blank_joints(self, count: int) -> Doubles:
        joints = np.empty((count, self.channels.joint_count + 1, 12))
        joints[:, NO_JOINT] = _IDENTITY[:3].ravel()
        return joints

    def _rig_of(self, number: int, part: Part) -> Rig | None:
        shapes, skin = part.poses or part.targets, part.skin
        if not len(part.vertices) or not (shapes or skin or part.joint != NO_JOINT):
            return None
        is_skinned = skin is not None and bool((skin.weights > 0).any())
        is_rigid = not is_skinned and part.joint != NO_JOINT
        bones, weights = self._influences(skin, part.joint) if skin and is_skinned else (None, None)
        return Rig(
            positions=shapes.positions if shapes else None,
            normals=shapes.normals if shapes else None,
            whole=part.poses is not None,
            shapes_at=self._blends[len(part.poses.positions), part.poses.frames_apart]
            if part.poses
            else self.channels.weights_of_part.get(number, 0),
            bones=bones,
            weights=weights,
            rigid=is_rigid,
            bones_at=self._bones_at + (BONE_FLOATS * self._bone(part.joint, _IDENTITY) if is_rigid else 0),
            keeps_front=True,
        )

    def _influences(self, skin: Skin, own_joint: int) -> tuple[Ints, Floats]:
        """Return a skin's bones by their numbers in the whole model, so that parts share those alike."""
        counts = skin.weights > 0
        numbers = np.zeros(len(skin.joints), np.int32)
        for bone in np.unique(skin.bones[counts]).tolist():
            numbers[bone] = self._bone(int(skin.joints[bone]), skin.inverse_binds[bone])
        bones = numbers[np.where(counts, skin.bones, 0)]
        if (is_free := ~counts.any(axis=1)).any():
            bones[is_free] = self._bone(own_joint, _IDENTITY)
        return bones, np.where(counts, skin.weights, 0).astype(np.float32)

    def _bone(self, joint: int, inverse_bind: Doubles) -> int:
        return self._numbered.setdefault(
            (joint, inverse_bind[:3].astype(float).tobytes()), len(self._numbered)
        )


def _blend(layers: Array, count: int, frames_apart: int) -> Doubles:
    """Return for each character the numbers of the whole poses that weigh most, and then their weights."""
    between, before = np.modf(layers["frame"] / frames_apart)
    is_last = before >= np.minimum(np.floor(layers["last"] / frames_apart), count - 1)
    restart = np.where(layers["loops"], layers["first"] // frames_apart, before)
    # A loop that ends between two poses, as an MD2's do, leads back to its first. Another range goes on.
    goes_on = ~is_last | ((before < count - 1) & ((layers["last"] + 1) % frames_apart != 0))
    width = 2 * layers.shape[1]
    numbers, weights = np.zeros((2, len(layers), max(width, BLENDED_POSES)))
    numbers[:, 0:width:2], numbers[:, 1:width:2] = before, np.where(goes_on, before + 1, restart)
    weights[:, 0:width:2], weights[:, 1:width:2] = (
        (1 - between) * layers["weight"],
        between * layers["weight"],
    )
    numbers = np.minimum(numbers, count - 1)
    return np.hstack(_heaviest(numbers, weights) if width > BLENDED_POSES else (numbers, weights))


def _heaviest(numbers: Doubles, weights: Doubles) -> tuple[Doubles, Doubles]:
    """Keep as many poses as a back end blends. One fades to nothing as it nears being left out."""
    same = numbers[:, :, None] == numbers[:, None]
    is_first = same.argmax(axis=2) == np.arange(numbers.shape[1])
    weights = is_first * (same * weights[:, None]).sum(axis=2)
    order = np.argsort(-weights, axis=1, kind="stable")[:, : BLENDED_POSES + 1]
    kept, left_out = np.hsplit(np.take_along_axis(weights, order, 1), [BLENDED_POSES])
    kept = kept - _NOT_QUITE * left_out**2 / np.where(kept > 0, kept, 1)
    return np.take_along_axis(numbers, order[:, :-1], 1), kept / kept.sum(axis=1, keepdims=True)
