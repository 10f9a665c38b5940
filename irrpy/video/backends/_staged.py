"""Shading in stages, as Quake III's scripts describe it: textures laid over one another, all of it animated.

The structure is kept apart from its numbers, so that surfaces which differ only in numbers share a program.
A `DrawState` with this shading has `STEP_NUMBERS` constants for the fog (red, green, blue, 1 / depth, then
the plane whose positive side is fogged), and as many for each step: the deforms, then for each stage its
coordinates and its colors. A step's numbers are called `a` and `b`, four each. A wave is `a` = (base,
amplitude, phase, cycles a second) with its `Wave` in `b.w`. Everything is in the model's space.
"""

import enum
from typing import NamedTuple

from irrpy.video._material_enums import E_BLEND_FACTOR, EBF_ONE, EBF_ZERO

STEP_NUMBERS = 8
MAX_STAGES = 8
REPLACE = (EBF_ONE, EBF_ZERO)


class Wave(enum.IntEnum):
    """The shape of a cycle."""

    SIN = 0
    TRIANGLE = 1
    SQUARE = 2
    SAWTOOTH = 3
    INVERSESAWTOOTH = 4
    NOISE = 5


class Deform(enum.Enum):
    """A step that moves a vertex."""

    SWELL = enum.auto()  # Along the normal, by a wave whose phase grows by b.x with each unit of x + y + z.
    MOVE = enum.auto()  # Along b.xyz, by a wave.
    BULGE = enum.auto()  # Along the normal, by a.y sin(a.x u + a.z seconds).
    RIPPLE = enum.auto()  # Turns the normal by noise, of amplitude a.x and frequency a.y.
    FACE_CAMERA = enum.auto()  # By the normal's x to the right, and by its y up.
    PIVOT_TO_CAMERA = enum.auto()  # By the normal's length, across both the normal and the line of sight.


class Coordinates(enum.Enum):
    """A step that changes texture coordinates. They start as the vertex's first pair."""

    SECOND_PAIR = enum.auto()
    REFLECTION = enum.auto()
    PROJECT = enum.auto()  # The position along a.xyz and b.xyz.
    TRANSFORM = enum.auto()  # The rows a.xyz and b.xyz of a matrix, and a.w and b.w more each second.
    ROTATE = enum.auto()  # About the middle, a.x turns a second.
    STRETCH = enum.auto()  # About the middle, by a wave.
    TURBULENCE = enum.auto()  # By sines of the position, with a wave's amplitude, phase and frequency.


class Color(enum.Enum):
    """A step that changes the colour that a stage's texture is multiplied by. It starts as white."""

    TINT = enum.auto()  # a + b times the vertex's colour.
    RGB_WAVE = enum.auto()
    ALPHA_WAVE = enum.auto()
    GLINT = enum.auto()  # Alpha is the highlight of a light at a.xyz.
    REMOTENESS = enum.auto()  # Alpha is the distance to the eye over a.x.
    FADE_IN_FOG = enum.auto()  # The channels that are 1 in `a`.


class AlphaTest(enum.Enum):
    """The fragments that a stage keeps."""

    ALL = enum.auto()
    GT0 = enum.auto()
    LT128 = enum.auto()
    GE128 = enum.auto()


class Fogging(enum.Enum):
    """What a pass does with the fog of a volume."""

    NONE = enum.auto()
    OVER = enum.auto()  # It covers the stages.
    ONLY = enum.auto()  # It is the fragment, with its thickness as alpha.


class Stage(NamedTuple):
    """One layer, which blends with those before. A failed test discards the first, and skips any other."""

    textured: bool = True
    coordinates: tuple[Coordinates, ...] = ()
    colors: tuple[Color, ...] = ()
    blend: tuple[E_BLEND_FACTOR, E_BLEND_FACTOR] = REPLACE
    test: AlphaTest = AlphaTest.ALL


class Staged(NamedTuple):
    """One pass of stages, which begin over black."""

    stages: tuple[Stage, ...]
    deforms: tuple[Deform, ...] = ()
    fogging: Fogging = Fogging.NONE
    keeps_alpha: bool = False  # Whether the fragment has the last stage's alpha, and not 1.
    at_infinity: bool = False  # Whether positions are directions, drawn behind everything.
