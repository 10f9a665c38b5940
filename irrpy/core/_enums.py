"""The enumerations of the value types."""

import enum as _enum


class EIntersectionRelation3D(_enum.IntEnum):
    """Where a point or a box lies with respect to a plane."""

    ISREL3D_FRONT = 0
    ISREL3D_BACK = 1
    ISREL3D_PLANAR = 2
    ISREL3D_SPANNING = 3
    ISREL3D_CLIPPED = 4


ISREL3D_FRONT = EIntersectionRelation3D.ISREL3D_FRONT
ISREL3D_BACK = EIntersectionRelation3D.ISREL3D_BACK
ISREL3D_PLANAR = EIntersectionRelation3D.ISREL3D_PLANAR
ISREL3D_SPANNING = EIntersectionRelation3D.ISREL3D_SPANNING
ISREL3D_CLIPPED = EIntersectionRelation3D.ISREL3D_CLIPPED


class eConstructor(_enum.IntEnum):
    """What a new matrix4 makes of the matrix that it is given."""

    EM4CONST_NOTHING = 0
    EM4CONST_COPY = 1
    EM4CONST_IDENTITY = 2
    EM4CONST_TRANSPOSED = 3
    EM4CONST_INVERSE = 4
    EM4CONST_INVERSE_TRANSPOSED = 5


EM4CONST_NOTHING = eConstructor.EM4CONST_NOTHING
EM4CONST_COPY = eConstructor.EM4CONST_COPY
EM4CONST_IDENTITY = eConstructor.EM4CONST_IDENTITY
EM4CONST_TRANSPOSED = eConstructor.EM4CONST_TRANSPOSED
EM4CONST_INVERSE = eConstructor.EM4CONST_INVERSE
EM4CONST_INVERSE_TRANSPOSED = eConstructor.EM4CONST_INVERSE_TRANSPOSED
