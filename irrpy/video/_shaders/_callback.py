"""A shader's callback, and what it is handed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from irrpy.core._reference import IReferenceCounted
from irrpy.video._material import SMaterial
from irrpy.video._shaders._constants import Constants

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver


class IMaterialRendererServices:
    """Sets the uniforms of one shader. A callback is handed it."""

    def __init__(self, driver: IVideoDriver, constants: Constants) -> None:
        self._driver, self._constants = driver, constants

    def getVideoDriver(self) -> IVideoDriver:
        """Return the driver. In a callback, its `getTransform` gives the matrices of the draw."""
        return self._driver

    def setVertexShaderConstant(self, name: str, value: Any, count: int | None = None) -> bool:
        """Set a uniform to a number, a vector, a colour, a matrix, or a list or an array of them.

        With `count`, only so many numbers are taken. Return False if the shader uses no such uniform.
        """
        return self._constants.set(name, value, count)

    def setPixelShaderConstant(self, name: str, value: Any, count: int | None = None) -> bool:
        """Do as `setVertexShaderConstant`: in GLSL the stages share their uniforms."""
        return self._constants.set(name, value, count)


class IShaderConstantSetCallBack(IReferenceCounted):
    """Sets a shader's uniforms before each mesh buffer of each node is drawn. The driver grabs it."""

    def OnSetMaterial(self, material: SMaterial) -> None:
        """Be told, with a copy, of the material that the next `OnSetConstants` is for."""

    def OnSetConstants(self, services: IMaterialRendererServices, userData: Any) -> None:
        """Set the uniforms through `services`. Those that are left alone keep their values."""
