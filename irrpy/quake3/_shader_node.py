"""Irrlicht's road to a level's scripts: `IShader`, and a node for one mesh buffer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_index
from irrpy.quake3._effects import effect_of
from irrpy.quake3._entities import SVarGroup
from irrpy.quake3._images import Album, Images
from irrpy.quake3._lightmaps import lightmap_texels
from irrpy.quake3._painter import Painter
from irrpy.quake3._scripted_node import ScriptedNode, placement
from irrpy.quake3._shaders import Shader
from irrpy.quake3._sprites import make_sprites
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNT_Q3SHADER_SCENE_NODE
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


class IShader:
    """A shader script, as `IQ3LevelMesh.getShader` gives it. `name` is its name, in lower case."""

    def __init__(self, name: str, script: Shader, images: Images) -> None:
        self.name, self._script, self._images = name, script, images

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
        return ShaderSceneNode(buffer, self, parent, mgr, id)

    def __repr__(self) -> str:
        return f"<IShader {self.name!r} of {len(self._script.stages)} stages>"


class ShaderSceneNode(ScriptedNode):
    """Draws a copy of a mesh buffer with a script. The buffer's second texture is the lightmap."""

    _type = ESNT_Q3SHADER_SCENE_NODE

    def __init__(
        self, buffer: IMeshBuffer, shader: IShader, parent: ISceneNode, mgr: ISceneManager, id: int
    ) -> None:
        self._effect, self._album = effect_of(shader._script), Album(shader._images)
        self._geometry = Geometry(buffer._geometry.vertices.copy(), buffer._geometry.indices.copy())
        reach = self._effect.reach + make_sprites(
            self._effect, self._geometry.vertices, self._geometry.indices.reshape(-1, 3)
        )
        box = buffer.getBoundingBox()
        self._box = aabbox3df(box.MinEdge - reach, box.MaxEdge + reach)
        lightmap = buffer._material.layers[1].texture
        self._lightmap = lightmap_texels(lightmap._texels.pixels[..., :3]) if lightmap else None
        self._painter = self._new_painter()
        super().__init__(parent, mgr, id)
        self._album.hold()
        self.setName(shader.name)

    def getBoundingBox(self) -> aabbox3df:
        return aabbox3df(self._box)

    def render(self) -> None:
        renderer, count = self._manager.getVideoDriver()._renderer, len(self._geometry.indices)
        self._painter.draw(renderer, self._environment(), self._geometry, placement(self), 0, count)

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        return (self._painter.render_pass,)

    def _restyle(self) -> None:
        self._painter.release()
        self._painter = self._new_painter()

    def _new_painter(self) -> Painter:
        return Painter(self._effect, self._album, self._lightmap, None, self._material)

    def _free(self) -> None:
        for resource in filter(None, (self._geometry, self._lightmap)):
            resource.release()
        self._painter.release()
        self._album.let_go()
        super()._free()
