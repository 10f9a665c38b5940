"""`IShader`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import as_index
from irrpy.quake3._entities import SVarGroup
from irrpy.quake3._shaders import Shader

if TYPE_CHECKING:
    from irrpy.quake3._level_mesh import IQ3LevelMesh
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._mesh_buffer import IMeshBuffer
    from irrpy.scene._node import ISceneNode


class IShader:
    """A shader script, as `IQ3LevelMesh.getShader` gives it. `name` is its name, in lower case."""

    def __init__(self, name: str, script: Shader, level: IQ3LevelMesh) -> None:
        self.name, self._script, self._level = name, script, level

    def getGroupSize(self) -> int:
        """Return the number of groups: two, and one for each stage."""
        return 2 + len(self._script.stages)

    def getGroup(self, stage: int) -> SVarGroup:
        """Return a group's lines. Group 0 has the name, 1 is the whole surface's, and 2 on are stages."""
        index = as_index(stage, self.getGroupSize(), "group")
        if not index:
            return SVarGroup([(self.name, "")])
        block = [self._script, *self._script.stages][index - 1]
        return SVarGroup([(keyword, " ".join(arguments)) for keyword, arguments in block.directives])

    def _new_node(self, buffer: IMeshBuffer, parent: ISceneNode, mgr: ISceneManager, id: int) -> ISceneNode:
        from irrpy.quake3._shader_node import ShaderSceneNode  # It imports the level, which imports this.

        return ShaderSceneNode(buffer, self, parent, mgr, id)

    def __repr__(self) -> str:
        return f"<IShader {self.name!r} of {len(self._script.stages)} stages>"
