"""The enums of terrain."""

import enum as _enum


class E_TERRAIN_PATCH_SIZE(_enum.IntEnum):
    """The vertices along a side of a patch. Those of 9 have three levels of detail, of 17 four, and so on."""

    ETPS_9 = 9
    ETPS_17 = 17
    ETPS_33 = 33
    ETPS_65 = 65
    ETPS_129 = 129


ETPS_9 = E_TERRAIN_PATCH_SIZE.ETPS_9
ETPS_17 = E_TERRAIN_PATCH_SIZE.ETPS_17
ETPS_33 = E_TERRAIN_PATCH_SIZE.ETPS_33
ETPS_65 = E_TERRAIN_PATCH_SIZE.ETPS_65
ETPS_129 = E_TERRAIN_PATCH_SIZE.ETPS_129
