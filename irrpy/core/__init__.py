"""Vectors, matrices and shapes: Irrlicht's value types, in double precision."""

from irrpy.core._aabbox import aabbox3df as aabbox3df
from irrpy.core._dimension import (
    dimension2df as dimension2df,
    dimension2di as dimension2di,
    dimension2du as dimension2du,
)
from irrpy.core._enums import *
from irrpy.core._line import line2df as line2df, line3df as line3df
from irrpy.core._math import *
from irrpy.core._matrix4 import matrix4 as matrix4
from irrpy.core._plane import plane3df as plane3df
from irrpy.core._quaternion import quaternion as quaternion
from irrpy.core._rect import rectf as rectf, recti as recti
from irrpy.core._triangle import triangle3df as triangle3df
from irrpy.core._vector2d import (
    position2df as position2df,
    position2di as position2di,
    vector2df as vector2df,
    vector2di as vector2di,
)
from irrpy.core._vector3d import vector3df as vector3df, vector3di as vector3di
