"""The stages of an app's frame."""

import enum as _enum


class Stage(_enum.IntEnum):
    """The parts of an app's frame, in their order. They let plugins be added in any order."""

    EVENTS = 0
    UPDATE = 1
    SIMULATE = 2
    CLEAR = 3
    DRAW = 4
    PRESENT = 5


EVENTS = Stage.EVENTS
UPDATE = Stage.UPDATE
SIMULATE = Stage.SIMULATE
CLEAR = Stage.CLEAR
DRAW = Stage.DRAW
PRESENT = Stage.PRESENT
