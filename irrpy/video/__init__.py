"""Drawing: the driver, materials, textures, images, colours, lights and vertices."""

from irrpy.core._namespace import hide_subpackages as _hide_subpackages
from irrpy.video._color import SColor as SColor, SColorf as SColorf
from irrpy.video._driver import IVideoDriver as IVideoDriver
from irrpy.video._driver._lights import SFog as SFog
from irrpy.video._enums import *
from irrpy.video._image import IImage as IImage
from irrpy.video._image_codecs import IImageLoader as IImageLoader, IImageWriter as IImageWriter
from irrpy.video._image_enums import *
from irrpy.video._light import SLight as SLight
from irrpy.video._material import SMaterial as SMaterial
from irrpy.video._material_blend import (
    STextureBlendFunc as STextureBlendFunc,
    pack_textureBlendFunc as pack_textureBlendFunc,
    textureBlendFunc_hasAlpha as textureBlendFunc_hasAlpha,
    unpack_textureBlendFunc as unpack_textureBlendFunc,
)
from irrpy.video._material_blend_enums import *
from irrpy.video._material_enums import *
from irrpy.video._material_layer import SMaterialLayer as SMaterialLayer
from irrpy.video._material_names import sBuiltInMaterialTypeNames as sBuiltInMaterialTypeNames
from irrpy.video._material_override import SOverrideMaterial as SOverrideMaterial
from irrpy.video._material_renderer import IMaterialRenderer as IMaterialRenderer
from irrpy.video._material_state import MATERIAL_MAX_TEXTURES as MATERIAL_MAX_TEXTURES
from irrpy.video._render_target import IRenderTarget as IRenderTarget
from irrpy.video._render_target_enums import *
from irrpy.video._shaders._callback import (
    IMaterialRendererServices as IMaterialRendererServices,
    IShaderConstantSetCallBack as IShaderConstantSetCallBack,
)
from irrpy.video._shaders._enums import *
from irrpy.video._shaders._services import IGPUProgrammingServices as IGPUProgrammingServices
from irrpy.video._statistics import SFrameStats as SFrameStats
from irrpy.video._texture import ITexture as ITexture
from irrpy.video._vertices import (
    S3DVertex as S3DVertex,
    S3DVertex2TCoords as S3DVertex2TCoords,
    S3DVertexTangents as S3DVertexTangents,
)
from irrpy.video._video_modes import IVideoModeList as IVideoModeList

_hide_subpackages(globals())
