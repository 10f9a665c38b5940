"""The shader models and the language that Irrlicht's calls name. GLSL has no use for the models."""

import enum as _enum


class E_VERTEX_SHADER_TYPE(_enum.IntEnum):
    """A vertex shader model. A GLSL shader names its own version instead."""

    EVST_VS_1_1 = 0
    EVST_VS_2_0 = 1
    EVST_VS_2_a = 2
    EVST_VS_3_0 = 3
    EVST_VS_4_0 = 4
    EVST_VS_4_1 = 5
    EVST_VS_5_0 = 6


EVST_VS_1_1 = E_VERTEX_SHADER_TYPE.EVST_VS_1_1
EVST_VS_2_0 = E_VERTEX_SHADER_TYPE.EVST_VS_2_0
EVST_VS_2_a = E_VERTEX_SHADER_TYPE.EVST_VS_2_a
EVST_VS_3_0 = E_VERTEX_SHADER_TYPE.EVST_VS_3_0
EVST_VS_4_0 = E_VERTEX_SHADER_TYPE.EVST_VS_4_0
EVST_VS_4_1 = E_VERTEX_SHADER_TYPE.EVST_VS_4_1
EVST_VS_5_0 = E_VERTEX_SHADER_TYPE.EVST_VS_5_0


class E_PIXEL_SHADER_TYPE(_enum.IntEnum):
    """A pixel shader model. A GLSL shader names its own version instead."""

    EPST_PS_1_1 = 0
    EPST_PS_1_2 = 1
    EPST_PS_1_3 = 2
    EPST_PS_1_4 = 3
    EPST_PS_2_0 = 4
    EPST_PS_2_a = 5
    EPST_PS_2_b = 6
    EPST_PS_3_0 = 7
    EPST_PS_4_0 = 8
    EPST_PS_4_1 = 9
    EPST_PS_5_0 = 10


EPST_PS_1_1 = E_PIXEL_SHADER_TYPE.EPST_PS_1_1
EPST_PS_1_2 = E_PIXEL_SHADER_TYPE.EPST_PS_1_2
EPST_PS_1_3 = E_PIXEL_SHADER_TYPE.EPST_PS_1_3
EPST_PS_1_4 = E_PIXEL_SHADER_TYPE.EPST_PS_1_4
EPST_PS_2_0 = E_PIXEL_SHADER_TYPE.EPST_PS_2_0
EPST_PS_2_a = E_PIXEL_SHADER_TYPE.EPST_PS_2_a
EPST_PS_2_b = E_PIXEL_SHADER_TYPE.EPST_PS_2_b
EPST_PS_3_0 = E_PIXEL_SHADER_TYPE.EPST_PS_3_0
EPST_PS_4_0 = E_PIXEL_SHADER_TYPE.EPST_PS_4_0
EPST_PS_4_1 = E_PIXEL_SHADER_TYPE.EPST_PS_4_1
EPST_PS_5_0 = E_PIXEL_SHADER_TYPE.EPST_PS_5_0


class E_GEOMETRY_SHADER_TYPE(_enum.IntEnum):
    """A geometry shader model. A GLSL shader names its own version instead."""

    EGST_GS_4_0 = 0


EGST_GS_4_0 = E_GEOMETRY_SHADER_TYPE.EGST_GS_4_0


class E_GPU_SHADING_LANGUAGE(_enum.IntEnum):
    """The language of a shader. The default is GLSL, and Cg is refused."""

    EGSL_DEFAULT = 0
    EGSL_CG = 1


EGSL_DEFAULT = E_GPU_SHADING_LANGUAGE.EGSL_DEFAULT
EGSL_CG = E_GPU_SHADING_LANGUAGE.EGSL_CG
