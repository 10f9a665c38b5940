"""The enums of `EMT_ONETEXTURE_BLEND`."""

import enum as _enum


class E_MODULATE_FUNC(_enum.IntEnum):
    """What the product of the texture and the vertex colour is multiplied by."""

    EMFN_MODULATE_1X = 1
    EMFN_MODULATE_2X = 2
    EMFN_MODULATE_4X = 4


EMFN_MODULATE_1X = E_MODULATE_FUNC.EMFN_MODULATE_1X
EMFN_MODULATE_2X = E_MODULATE_FUNC.EMFN_MODULATE_2X
EMFN_MODULATE_4X = E_MODULATE_FUNC.EMFN_MODULATE_4X


class E_ALPHA_SOURCE(_enum.IntFlag):
    """Whose alpha a blend reads. Both, or neither, gives their product."""

    EAS_NONE = 0
    EAS_VERTEX_COLOR = 1
    EAS_TEXTURE = 2


EAS_NONE = E_ALPHA_SOURCE.EAS_NONE
EAS_VERTEX_COLOR = E_ALPHA_SOURCE.EAS_VERTEX_COLOR
EAS_TEXTURE = E_ALPHA_SOURCE.EAS_TEXTURE
