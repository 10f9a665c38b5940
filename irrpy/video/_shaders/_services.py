"""`IGPUProgrammingServices`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from irrpy.core._checks import as_member, as_whole
from irrpy.core._errors import ShaderError
from irrpy.core._reference import live
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.io._text import decode_text
from irrpy.video._added_types import as_material_type, stock_type
from irrpy.video._enums import EVDF_ARB_GLSL
from irrpy.video._material_enums import E_MATERIAL_TYPE, EMT_SOLID
from irrpy.video._material_state import PHYSICAL_TYPES
from irrpy.video._primitive_enums import E_PRIMITIVE_TYPE, EPT_TRIANGLE_STRIP, EPT_TRIANGLES
from irrpy.video._shaders._callback import IShaderConstantSetCallBack
from irrpy.video._shaders._enums import E_GPU_SHADING_LANGUAGE, EGSL_DEFAULT
from irrpy.video._shaders._overloads import by_name
from irrpy.video._shaders._type import ShaderType
from irrpy.video.backends._custom import Amplifier, Shader, Source

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver

FileLike = PathLike | IReadFile | None

MAX_SOURCE_BYTES = 1 << 20
_USUAL_VERTICES_OUT = 32


class IGPUProgrammingServices:
    """Makes material types of GLSL. `IVideoDriver.getGPUProgrammingServices` gives it."""

    def __init__(self, driver: IVideoDriver) -> None:
        self._driver = driver
        self._types: dict[int, ShaderType] = {}

    def addHighLevelShaderMaterial(
        self,
        vertexShaderProgram: str | None = None,
        *arguments: Any,
        pixelShaderProgram: str | None = None,
        geometryShaderProgram: str | None = None,
        inType: E_PRIMITIVE_TYPE = EPT_TRIANGLES,
        outType: E_PRIMITIVE_TYPE = EPT_TRIANGLE_STRIP,
        verticesOut: int = 0,
        callback: IShaderConstantSetCallBack | None = None,
        baseMaterial: E_MATERIAL_TYPE = EMT_SOLID,
        userData: Any = 0,
    ) -> E_MATERIAL_TYPE:
        """Compile GLSL, and return a new material type. Raises `ShaderError`.

        `arguments` are in any of Irrlicht's orders, of which the shortest is `pixelShaderProgram, callback,
        baseMaterial, userData`. A stage may be None or "". The base material says how it blends.
        """
        stages = {"pixel": pixelShaderProgram, "geometry": geometryShaderProgram}
        shape = {"inType": inType, "outType": outType, "verticesOut": verticesOut}
        rest = {"callback": callback, "baseMaterial": baseMaterial, "userData": userData}
        return self._add(_from_text, vertexShaderProgram, **stages | shape | rest | by_name(arguments))

    def addHighLevelShaderMaterialFromFiles(
        self,
        vertexShaderProgramFileName: FileLike = None,
        *arguments: Any,
        pixelShaderProgramFileName: FileLike = None,
        geometryShaderProgramFileName: FileLike = None,
        inType: E_PRIMITIVE_TYPE = EPT_TRIANGLES,
        outType: E_PRIMITIVE_TYPE = EPT_TRIANGLE_STRIP,
        verticesOut: int = 0,
        callback: IShaderConstantSetCallBack | None = None,
        baseMaterial: E_MATERIAL_TYPE = EMT_SOLID,
        userData: Any = 0,
    ) -> E_MATERIAL_TYPE:
        """Do as `addHighLevelShaderMaterial`, with paths or `IReadFile`s. Raises `LoadError` too."""
        stages = {"pixel": pixelShaderProgramFileName, "geometry": geometryShaderProgramFileName}
        shape = {"inType": inType, "outType": outType, "verticesOut": verticesOut}
        rest = {"callback": callback, "baseMaterial": baseMaterial, "userData": userData}
        named = stages | shape | rest | by_name(arguments)
        return self._add(self._from_file, vertexShaderProgramFileName, **named)

    def setShaderConstant(self, materialType: E_MATERIAL_TYPE, name: str, value: Any) -> bool:
        """Set a shader's uniform from outside a callback. Return False if it uses no such uniform."""
        if (shader := self._types.get(as_material_type(materialType, "materialType"))) is None:
            raise ValueError(f"materialType must be a shader of this driver, not {materialType!r}")
        self._driver._renderer.flush()
        return shader.constants.set(name, value, None)

    def _add(
        self,
        read: Callable[[Any, str], Source],
        vertex: Any,
        pixel: Any,
        geometry: Any,
        inType: Any,
        outType: Any,
        verticesOut: Any,
        callback: Any,
        baseMaterial: Any,
        userData: Any,
        shadingLang: Any = EGSL_DEFAULT,
    ) -> E_MATERIAL_TYPE:
        if not self._driver.queryFeature(EVDF_ARB_GLSL):
            raise ShaderError(
                f"this driver ({self._driver.getName()}) runs no shaders: create the device with EDT_OPENGL, "
                "or ask queryFeature(EVDF_ARB_GLSL) first"
            )
        if as_member(shadingLang, E_GPU_SHADING_LANGUAGE, "shadingLang") != EGSL_DEFAULT:
            raise ShaderError("irrpy has no Cg: write the shader in GLSL")
        base = stock_type(as_material_type(baseMaterial, "baseMaterial"))
        if base in PHYSICAL_TYPES:
            raise ValueError(f"baseMaterial must be one of Irrlicht's types, not {base.name}")
        called = None if callback in (None, 0) else live(callback, IShaderConstantSetCallBack, "callback")
        given = {"vertex": vertex, "pixel": pixel, "geometry": geometry}
        first, last, between = (
            None if each in (None, 0, "") else read(each, f"the {stage} shader")
            for stage, each in given.items()
        )
        if not first and not last:
            raise ValueError("a shader material needs a vertex shader, a pixel shader or both")
        if as_whole(verticesOut, "verticesOut") < 0:
            raise ValueError(f"verticesOut must be at least 0, not {verticesOut}")
        takes = as_member(inType, E_PRIMITIVE_TYPE, "inType")
        makes = as_member(outType, E_PRIMITIVE_TYPE, "outType")
        amplifier = Amplifier(between, takes, makes, verticesOut or _USUAL_VERTICES_OUT) if between else None
        added = ShaderType(self._driver, Shader(first, last, amplifier), base, called, userData)
        self._types[added.kind] = added
        return added.kind

    def _from_file(self, file: PathLike | IReadFile, stage: str) -> Source:
        if isinstance(file, IReadFile):
            return _decoded(live(file, IReadFile, stage).read(MAX_SOURCE_BYTES + 1), file.getFileName())
        with self._driver._file_system.createAndOpenFile(file) as opened:
            return self._from_file(opened, stage)

    def _remove_all(self) -> None:
        while self._types:
            self._types.popitem()[1].remove()


def _from_text(text: Any, stage: str) -> Source:
    if not isinstance(text, str | bytes):
        raise TypeError(
            f"{stage} must be a str of GLSL, not {type(text).__name__}: "
            "addHighLevelShaderMaterialFromFiles() takes files"
        )
    return _decoded(text.encode(errors="replace") if isinstance(text, str) else text, stage)


def _decoded(data: bytes, name: str) -> Source:
    if len(data) > MAX_SOURCE_BYTES:
        raise ShaderError(f"{name} is past the limit of {MAX_SOURCE_BYTES >> 20} MiB for a shader")
    return Source(name, decode_text(data).rstrip("\0"))
