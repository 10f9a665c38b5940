"""An animated node's joints, and the nodes that stand for them."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.core._checks import as_bool, as_index, as_member, as_text
from irrpy.core._matrix4 import matrix4
from irrpy.core._quaternion import quaternion
from irrpy.core._vector3d import vector3df
from irrpy.scene import _model_enums as enums
from irrpy.scene._mesh import find_name
from irrpy.scene._node import ISceneNode
from irrpy.scene.models._layout import DRIVES, FOLLOWS, IDLE
from irrpy.scene.nodes._bone import IBoneSceneNode
from irrpy.scene.nodes._playback import Playback

_AXIS_SHARE = 0.1  # Of the diagonal of the bounding box.
_ROLES_BY_NODE = {enums.EJUOR_NONE: IDLE, enums.EJUOR_READ: FOLLOWS, enums.EJUOR_CONTROL: DRIVES}
_ROLES_BY_BONE = {enums.EBAM_ANIMATED: FOLLOWS, enums.EBAM_UNANIMATED: DRIVES}


@dataclasses.dataclass
class SMD3QuaternionTag:
    """Where a tag is in the world."""

    Name: str
    position: vector3df
    rotation: quaternion

    def setto(self, m: matrix4) -> None:
        """Make `m` the matrix that turns and moves as the tag does."""
        self.rotation.getMatrix(m, self.position)


class Skeleton(Playback):
    """A joint gets a node when one is asked for, and so do the joints above it. The others cost nothing."""

    _bones: dict[int, IBoneSceneNode] = {}  # noqa: RUF012 - By joint. It is replaced before it is written to.
    _waiting_bones: tuple[IBoneSceneNode, ...] = ()  # From a file, which gives the mesh later.
    _joint_mode = enums.EJUOR_READ
    _is_steered = False  # Whether a node has changed the pose, since the mesh was set.

    def getJointCount(self) -> int:
        """Return the number of joints: bones, tags and the nodes of the model's file."""
        return len(self._joints)

    def getJointNode(self, joint: str | int) -> IBoneSceneNode | None:
        """Return the node of a joint, given by its number or its name, or None if none has that name."""
        if not isinstance(joint, str):
            return self._bone(as_index(joint, len(self._joints), "joint"))
        number = find_name(joint, (each.name for each in self._joints))
        return None if number is None else self._bone(number)

    def getJointMode(self) -> enums.E_JOINT_UPDATE_ON_RENDER:
        """Return whether joint nodes follow their joints or drive them."""
        return self._joint_mode

    def setJointMode(self, mode: enums.E_JOINT_UPDATE_ON_RENDER) -> None:
        """Have joint nodes follow the animation, which they do at first, or drive the mesh, or do neither."""
        mode = as_member(mode, enums.E_JOINT_UPDATE_ON_RENDER, "mode")
        if mode == enums.EJUOR_CONTROL:
            self._make_bones(range(len(self._joints)))
        self._joint_mode = mode
        self._tie(self._bones.values())

    def animateJoints(self, CalculateAbsolutePositions: bool = True) -> None:
        """Put the joint nodes where the animation has them now, but for those set to `EBAM_UNANIMATED`."""
        as_bool(CalculateAbsolutePositions, "CalculateAbsolutePositions")
        self._pull([joint for joint, bone in self._bones.items() if bone._mode != enums.EBAM_UNANIMATED])

    def getMD3TagTransformation(self, tagname: str) -> SMD3QuaternionTag | None:
        """Return where a tag, or any other joint, is in the world. Return None if none has that name."""
        from irrpy.scene.models._rotations import quaternions_of, taken_apart

        number = find_name(as_text(tagname, "tagname"), (each.name for each in self._joints))
        if number is None:
            return None
        world = np.reshape(self._store.world_of(self._row), (3, 4))
        position, degrees, _ = taken_apart(world @ np.vstack([self._placed(number), (0, 0, 0, 1)])[None])
        turn = quaternion(*quaternions_of(degrees)[0].tolist())
        return SMD3QuaternionTag(self._joints[number].name, vector3df(*position[0].tolist()), turn)

    def addCamerasAndLights(self) -> list[ISceneNode]:
        """Add a node for each camera and light in the model's file, on its joint, and return those nodes."""
        camera, model = self._manager.getActiveCamera(), self._mesh._model if self._mesh else None
        fittings = model.fittings if model else ()
        added = [each.add(self if each.joint < 0 else self._bone(each.joint)) for each in fittings]
        self._manager.setActiveCamera(camera)
        return added

    def _placed(self, joint: int) -> Doubles:
        """Return a joint's matrix in the node's space."""
        return self._all_placed()[joint]  # type: ignore[no-any-return]

    def _all_placed(self) -> Doubles:
        troupe = self._seat.troupe
        assert troupe.rigging is not None
        return troupe.rigging.joints(*troupe.stances(self._seat.places))[0]  # type: ignore[no-any-return]

    def _bone_ends(self) -> Doubles | None:
        """A line leads from each joint to its parent. One that is tied to none, like a tag, shows axes."""
        if not self._joints:
            return None
        placed, parents = self._all_placed(), np.array([joint.parent for joint in self._joints])
        points, has_parent = placed[:, :, 3], parents >= 0
        is_alone = ~has_parent & ~np.isin(np.arange(len(parents)), parents)
        origins = points[is_alone].repeat(3, axis=0)
        reach = _AXIS_SHARE * self.getBoundingBox().getExtent().getLength()
        tips = origins + reach * placed[is_alone, :, :3].transpose(0, 2, 1).reshape(-1, 3)
        return np.hstack(
            [np.vstack([points[has_parent], origins]), np.vstack([points[parents[has_parent]], tips])]
        )

    def _bone(self, joint: int) -> IBoneSceneNode:
        self._make_bones([joint])
        return self._bones[joint]

    def _make_bones(self, wanted: Collection[int]) -> None:
        missing, joints = set(), self._joints
        for joint in wanted:
            while joint >= 0 and joint not in self._bones and joint not in missing:
                missing.add(joint)
                joint = joints[joint].parent
        if not missing:
            return
        self._bones = dict(self._bones)
        for joint in sorted(missing):
            name, parent = joints[joint].name, self._bones.get(joints[joint].parent, self)
            bone = self._bones[joint] = IBoneSceneNode(parent, self, joint, name)
            bone._name, bone._id = name, 0
            bone.drop()
            self._seat.joints()["row"][joint] = bone._row
        self._pull(missing)
        self._tie([self._bones[joint] for joint in missing])

    def _pull(self, joints: Collection[int]) -> None:
        """Put the nodes of some joints where the animation has them."""
        if joints and (strings := self._seat.troupe.strings):
            chosen = np.zeros((1, len(self._joints)), bool)
            chosen[0, list(joints)] = True
            strings.pull(self._seat.troupe, self._seat.places, chosen)

    def _tie(self, bones: Collection[IBoneSceneNode]) -> None:
        """Tell the troupe what some joint nodes do."""
        if not bones:
            return
        strings, was_steered = self._seat.joints(), self._is_steered
        for bone in bones:
            role, is_turned = (
                _ROLES_BY_BONE.get(bone._mode, _ROLES_BY_NODE[self._joint_mode]),
                any(bone._turn),
            )
            if bone._store is self._store:  # Else it is about to follow this node to another scene.
                strings[bone._joint] = (
                    bone._turn,
                    bone._row,
                    role,
                    bone._space == enums.EBSS_GLOBAL,
                    is_turned,
                )
            self._is_steered |= role == DRIVES or is_turned
        self._seat.troupe.show(self._seat.places)
        if self._is_steered != was_steered:
            self._restyle()

    def _untie(self, bone: IBoneSceneNode) -> None:
        bone._owner = None
        del self._bones[bone._joint]
        self._seat.joints()[bone._joint] = 0

    def _rehang(self, bone: IBoneSceneNode) -> None:
        """Put a node under the parent that its space asks for, and leave its joint where it is."""
        from irrpy.scene.models._rotations import taken_apart

        above = self._joints[bone._joint].parent if bone._space == enums.EBSS_LOCAL else -1
        parent = self if above < 0 else self._bone(above)
        if bone._parent is not parent:
            frames = [
                np.vstack([self._placed(joint), (0, 0, 0, 1)]) for joint in (bone._joint, above) if joint >= 0
            ]
            matrix = frames[0] if above < 0 else np.linalg.pinv(frames[1]) @ frames[0]
            parent.addChild(bone)
            bone._place(*(each[0].tolist() for each in taken_apart(matrix[None, :3])))
        self._tie([bone])

    def _take_bones(self, bones: Collection[IBoneSceneNode]) -> None:
        """Give nodes the joints of their names in a new mesh. Those that find none stay as plain nodes."""
        joints, found = self._joints, dict[int, IBoneSceneNode]()
        for bone in bones:
            is_in_place = 0 <= bone._joint < len(joints) and joints[bone._joint].name == bone._joint_name
            joint = (
                bone._joint if is_in_place else find_name(bone._joint_name, (each.name for each in joints))
            )
            if joint is not None and joint not in found and bone._references:
                found[joint] = bone
        self._bones = {}
        for joint, bone in sorted(found.items()):
            above = joints[joint].parent
            parent = self._bone(above) if above >= 0 and bone._space == enums.EBSS_LOCAL else self
            bone._owner, bone._joint, self._bones[joint] = self, joint, bone
            # A file's node that is placed in the model's space learns so only later.
            stays = bone._parent is parent or (bone in self._waiting_bones and bone._parent is self)
            if not stays and bone not in parent._ancestors():
                parent.addChild(bone)
        self._tie(self._bones.values())
