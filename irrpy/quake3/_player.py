"""A Quake III player: legs, a torso and a head, each on a tag of the one before."""

from __future__ import annotations

import os
import posixpath
from typing import TYPE_CHECKING, Any

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_text
from irrpy.core._errors import LoadError
from irrpy.core._matrix4 import matrix4
from irrpy.core._reference import live
from irrpy.formats.models._player_clips import LOOP_SUFFIX
from irrpy.io._attributes import Attribute, declare
from irrpy.io._paths import PathLike, as_path, slashed
from irrpy.io._registry import stock
from irrpy.quake3._skins import applySkin
from irrpy.scene._enums import EAC_OFF
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._manager import ISceneManager
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode

if TYPE_CHECKING:
    from irrpy.scene._copying import Copier

_FILES = {"legs": "lower", "torso": "upper", "head": "head"}
_FADE = 0.1


def _part_attribute(name: str) -> Attribute[Any]:
    return Attribute(
        None,
        IAnimatedMeshSceneNode,
        get=lambda player: player._living().get(name),
        set=lambda player, node: setattr(player, "_parts", player._parts | {name: node}),
        name=name,
    )


@stock("quake3Player")
class IQ3PlayerSceneNode(ISceneNode):
    """A player in three parts, who faces +X and whose feet are 24 below the node. `addPlayer` adds one."""

    _stock_traits = ISceneNode._stock_traits | PYTHON_REGISTERS
    _culling = EAC_OFF
    _parts: dict[str, IAnimatedMeshSceneNode | None] = {}  # noqa: RUF012 - It is replaced, never written to.
    _attributes = declare(UNCULLED, *map(_part_attribute, _FILES))

    def getLegs(self) -> IAnimatedMeshSceneNode:
        """Return the node of `lower.md3`."""
        return self._part("legs")

    def getTorso(self) -> IAnimatedMeshSceneNode:
        """Return the node of `upper.md3`. Turn it to aim."""
        return self._part("torso")

    def getHead(self) -> IAnimatedMeshSceneNode:
        """Return the node of `head.md3`."""
        return self._part("head")

    def getWeaponNode(self) -> ISceneNode:
        """Return the node in the hand, to be the parent of a weapon's."""
        return _tag(self.getTorso(), "tag_weapon")

    def setLegsAnimation(self, name: str, fade: float = _FADE) -> None:
        """Play a clip such as "LEGS_RUN" from its start. It fades in over `fade` seconds."""
        self.getLegs().setAnimation(name, fade)

    def setTorsoAnimation(self, name: str, fade: float = _FADE) -> None:
        """Play a clip such as "TORSO_ATTACK" from its start."""
        self.getTorso().setAnimation(name, fade)

    def setAnimation(self, name: str, fade: float = _FADE) -> None:
        """Play a clip on the part that its name begins with, or one such as "BOTH_DEATH1" on both."""
        prefix = as_text(name, "name").upper().partition("_")[0]
        if prefix != "TORSO":
            self.setLegsAnimation(name, fade)
        if prefix != "LEGS":
            self.setTorsoAnimation(name, fade)

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the three parts, as they are posed now."""
        to_own, boxes = matrix4(), []
        self.getAbsoluteTransformation().getInverse(to_own)
        for part in self._living().values():
            boxes.append(part.getBoundingBox())
            (to_own * part.getAbsoluteTransformation()).transformBoxEx(boxes[-1])
            boxes[0].addInternalBox(boxes[-1])
        return boxes[0] if boxes else super().getBoundingBox()

    def OnRegisterSceneNode(self) -> None:
        """Go on from the frames that a clip plays once to those that it repeats."""
        for part in self._living().values():
            if not part.getLoopMode() and part.getFrameNr() >= part.getEndFrame():
                loop = part.getAnimation() + LOOP_SUFFIX
                if any(clip.name == loop for clip in part._clips):
                    part.setAnimation(loop, 0)
        super().OnRegisterSceneNode()

    def _living(self) -> dict[str, IAnimatedMeshSceneNode]:
        return {name: node for name, node in self._parts.items() if node and node._references}

    def _part(self, name: str) -> IAnimatedMeshSceneNode:
        if (node := self._living().get(name)) is None:
            raise ValueError(f"this player has no {name}: quake3.addPlayer() makes a whole one")
        return node

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        twins = {name: copier.twin(node) for name, node in self._living().items()}
        self._parts = {name: twin for name, twin in twins.items() if twin is not self._parts[name]}


def addPlayer(
    smgr: ISceneManager, folder: PathLike, skin: str = "default", parent: ISceneNode | None = None
) -> IQ3PlayerSceneNode:
    """Add the player in a folder such as "models/players/sarge", standing idle. Or raise `LoadError`."""
    live(smgr, ISceneManager, "smgr")
    folder, skin = slashed(as_path(folder, "folder")), as_text(skin, "skin")
    player = IQ3PlayerSceneNode(smgr._or_root(parent), smgr)
    player.drop()
    with smgr._meshes._undone_by_errors():
        try:
            _add_parts(smgr, player, folder, skin)
        except BaseException:
            player.remove()
            raise
    player.setName(posixpath.basename(folder.rstrip("/")))
    return player


def _add_parts(smgr: ISceneManager, player: IQ3PlayerSceneNode, folder: str, skin: str) -> None:
    above: ISceneNode = player
    for name, stem in _FILES.items():
        mesh = smgr.getMesh(_file_in(smgr, folder, f"{stem}.md3"))
        part = smgr.addAnimatedMeshSceneNode(mesh, above)
        part.setName(name)
        player._parts = player._parts | {name: part}
        if skin != "default":  # Which the meshes have already, if there is one.
            applySkin(part, _file_in(smgr, folder, f"{stem}_{skin}.skin"))
        if name != "head":
            _start(part, "LEGS_IDLE" if name == "legs" else "TORSO_STAND", folder)
            above = _tag(part, "tag_torso" if name == "legs" else "tag_head")


def _file_in(smgr: ISceneManager, folder: str, name: str) -> str:
    """All players' files have the same names, so a look-up that ignores folders would find another's."""
    path, files = posixpath.join(folder, name), smgr.getFileSystem()
    if (found := path if os.path.isfile(files._on_disk(path)) else files._find_exact(path)) is None:
        raise LoadError(
            f"cannot load the player '{folder}': there is no '{path}' on the disk or in an archive"
        )
    return found


def _start(part: IAnimatedMeshSceneNode, animation: str, folder: str) -> None:
    if all(clip.name != animation for clip in part._clips):
        raise LoadError(
            f"cannot load the player '{folder}': it has no animation.cfg with a row for {animation}"
        )
    part.setAnimation(animation)


def _tag(part: IAnimatedMeshSceneNode, name: str) -> ISceneNode:
    """Return a tag's node. Without the tag, the game attaches to the part's origin."""
    return part.getJointNode(name) or part.getJointNode(f"{name}.001") or part
