"""A material type that draws with a program's own shader."""

from __future__ import annotations

import functools
import itertools
import struct
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from irrpy.core._arrays import Floats
from irrpy.video._added_types import ADDED, FIRST_SHADER, AddedType
from irrpy.video._material import material_of
from irrpy.video._material_enums import E_MATERIAL_TYPE
from irrpy.video._material_state import LayerState, MaterialState
from irrpy.video._shaders._callback import IMaterialRendererServices, IShaderConstantSetCallBack
from irrpy.video._shaders._constants import Constants
from irrpy.video._shading import draw_state, matrix_rows, sampler
from irrpy.video.backends._custom import Compiler, Custom, Shader
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._state import Classic, DrawState, Environment, Sampler

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver

_NO_TEXTURE = Texels(np.array([[[0, 0, 0, 255]]], np.uint8), mip_maps=False), Sampler(mip_maps=False)


class ShaderType(AddedType):
    """A compiled shader and its callback, under the lowest number that is free."""

    def __init__(
        self,
        driver: IVideoDriver,
        shader: Shader,
        base: E_MATERIAL_TYPE,
        callback: IShaderConstantSetCallBack | None,
        user_data: Any,
    ) -> None:
        self._driver, self._shader, self._callback, self._user_data = driver, shader, callback, user_data
        usual = self._shading(draw_state(MaterialState(base)))
        self.constants = Constants(cast(Compiler, driver._renderer.backend).compile(usual), shader.values)
        self._services = IMaterialRendererServices(driver, self.constants)
        number = next(number for number in itertools.count(FIRST_SHADER) if number not in ADDED)
        super().__init__(number, f"shader{number}", base)
        if callback:
            callback.grab()

    def state(self, material: MaterialState, of_base: DrawState) -> DrawState:
        shading, layers = self._shading(of_base), material.layers
        constants = (
            *(of_base.constants[0] if shading.alpha_test else 0.0, material.shininess),
            *(material.param, material.param2),
            *(material.lighting, material.normalize, layers[0].texture is not None, material.fog),
            *(material.color_material, 0.0, 0.0, 0.0),
            *(number for layer in layers for number in _coordinate_rows(layer)),
        )
        textures = tuple(_texture(layer, material.mip_maps) for layer in layers)
        call = functools.partial(self._call_back, material) if self._callback else None
        return DrawState(shading, of_base.raster, textures, constants, call)

    def remove(self) -> None:
        """Give up the number and the callback."""
        del ADDED[self.kind]
        callback, self._callback = self._callback, None
        if callback and callback._references:
            callback.drop()

    def _shading(self, of_base: DrawState) -> Custom:
        classic = cast(Classic, of_base.shading)
        return Custom(self._shader, classic.flat, classic.alpha_test)

    def _call_back(self, material: MaterialState, environment: Environment, instance: Floats) -> None:
        """Call the program, with the driver set as if the node's own `render` had drawn this instance."""
        if (callback := self._callback) is None:
            return
        *m, ambient, diffuse, emissive, specular = struct.unpack("12f4I", instance.tobytes())
        material = material._replace(ambient=ambient, diffuse=diffuse, emissive=emissive, specular=specular)
        immediate, renderer = self._driver._immediate, self._driver._renderer
        before = immediate.world, immediate.material, renderer.environment
        immediate.world = (*m[0::4], 0.0, *m[1::4], 0.0, *m[2::4], 0.0, *m[3::4], 1.0)
        immediate.material, renderer.environment = material, environment
        try:
            callback.OnSetMaterial(material_of(material))
            callback.OnSetConstants(self._services, self._user_data)
        finally:
            immediate.world, immediate.material, renderer.environment = before


def _texture(layer: LayerState, mip_maps: bool) -> tuple[Texels, Sampler]:
    """GLSL that is written for OpenGL expects a picture that was drawn to have its bottom row first."""
    if layer.texture is None:
        return _NO_TEXTURE
    texels = layer.texture._texels
    return texels.upturned() if texels.is_target else texels, sampler(layer, texels, mip_maps)


def _coordinate_rows(layer: LayerState) -> tuple[float, ...]:
    rows = matrix_rows(layer)
    if layer.texture and layer.texture._texels.is_target:
        return *rows[:4], -rows[4], -rows[5], 1 - rows[6], 0.0
    return rows
