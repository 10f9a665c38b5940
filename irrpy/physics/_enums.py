"""The kinds of body."""

import enum as _enum


class E_BODY_TYPE(_enum.IntEnum):
    """What moves a body: nothing, forces and contacts, or the program."""

    STATIC = 0
    DYNAMIC = 1
    KINEMATIC = 2


STATIC = E_BODY_TYPE.STATIC
DYNAMIC = E_BODY_TYPE.DYNAMIC
KINEMATIC = E_BODY_TYPE.KINEMATIC
