"""Irrlicht's road to a level's scripts: a node for one mesh buffer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from irrpy.core._aabbox import aabbox3df
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.quake3._effects import effect_of
from irrpy.quake3._images import Album
from irrpy.quake3._lightmaps import lightmap_texels
from irrpy.quake3._painter import Painter
from irrpy.quake3._script_view import IShader
from irrpy.quake3._scripted_node import ScriptedNode, needed, placement
from irrpy.quake3._sprites import make_sprites
from irrpy.quake3._sub_models import LEVEL
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNT_Q3SHADER_SCENE_NODE
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._origins import origins
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


def _snapshot(buffer: IMeshBuffer) -> IMeshBuffer:
    """Return a buffer as it is now, for a scene file to make the node from."""
    snapshot = IMeshBuffer()
    snapshot._geometry = Geometry(buffer._geometry.vertices, buffer._geometry.indices)
    snapshot._material, snapshot._given_box = buffer._material, buffer._given_box
    if buffer in origins:
        origins[snapshot] = origins[buffer]
    return snapshot


@stock("quake3Shader")
class ShaderSceneNode(ScriptedNode):
    """Draws a copy of a mesh buffer with a script. The buffer's second texture is the lightmap."""

    _type = ESNT_Q3SHADER_SCENE_NODE
    _attributes = declare(
        LEVEL,
        Attribute("", get=lambda node: node._shader_name, name="shader"),
        Attribute(None, IMeshBuffer, get=lambda node: node._buffer, name="meshBuffer"),
    )

    def __init__(
        self, buffer: IMeshBuffer, shader: IShader, parent: ISceneNode, mgr: ISceneManager, id: int
    ) -> None:
        self._effect, self._album = effect_of(shader._script), Album(shader._level._images)
        self._level, self._shader_name, self._buffer = shader._level, shader.name, _snapshot(buffer)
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
        driver, count = self._manager.getVideoDriver(), len(self._geometry.indices)
        self._painter.draw(driver, self._environment(), self._geometry, placement(self), 0, count)

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        return (self._painter.render_pass,)

    def _restyle(self) -> None:
        self._painter.release()
        self._painter = self._new_painter()

    def _new_painter(self) -> Painter:
        return Painter(self._effect, self._album, self._lightmap, None, self._material)

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        shader = needed(fixed, "level").getShader(needed(fixed, "shader"))
        if shader is None:
            raise ValueError(f"no archive has the shader script {fixed['shader']!r}")
        node = cls(needed(fixed, "meshBuffer"), shader, parent, parent._manager, -1)
        node.setName("")
        return node

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        # The geometry and the lightmap never change, and a back end takes them in again once released.
        self._album = self._album.copy()
        self._painter = self._new_painter()

    def _free(self) -> None:
        for resource in filter(None, (self._geometry, self._lightmap)):
            resource.release()
        self._painter.release()
        self._album.let_go()
        super()._free()
