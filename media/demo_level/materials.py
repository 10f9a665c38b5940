"""What the level is made of. A material is an image of its name, or a script in demo.shader."""

import enum
from dataclasses import dataclass

# What a brush is filled with, and what a surface is like, in the bits of the file format.
SOLID, WATER, FOG, PLAYER_CLIP = 0x1, 0x20, 0x40, 0x10000
DETAIL, TRANSLUCENT, TRIGGER = 0x8000000, 0x20000000, 0x40000000
IS_SKY, NO_IMPACT, NO_DRAW, NO_LIGHTMAP, NOT_SOLID = 0x4, 0x10, 0x80, 0x400, 0x4000

FOLDER = "textures/demo"


class Fit(enum.Enum):
    """How an image lies on a face."""

    TILED = enum.auto()  # in step with the world's axes
    BAND = enum.auto()  # once across the face, and a whole number of times along it
    PANEL = enum.auto()  # once each way


class Shading(enum.Enum):
    """How a surface takes part in the baked light."""

    LIGHTMAP = enum.auto()
    CUTOUT = enum.auto()  # lit at its vertices from both sides, with the shadow of its image's alpha
    SHINY = enum.auto()  # casts a shadow, and takes no light
    SKY = enum.auto()
    NONE = enum.auto()


@dataclass(frozen=True)
class Material:
    """A shader entry, and how the compiler treats it."""

    name: str
    size: float = 128  # the units that one repeat covers; for a band, its length over its width
    fit: Fit = Fit.TILED
    shading: Shading = Shading.LIGHTMAP
    contents: int = SOLID
    flags: int = 0

    @property
    def path(self):
        """The name that the level file and the script use."""
        return f"{FOLDER}/{self.name}"

    @property
    def is_opaque(self):
        """Whether a brush of it hides what is inside."""
        return self.contents == SOLID


def _effect(name, size=128, shading=Shading.NONE, contents=0):
    return Material(name, size, Fit.TILED, shading, contents | TRANSLUCENT, NO_LIGHTMAP | NOT_SOLID)


def _volume(name, contents):
    return Material(name, shading=Shading.NONE, contents=contents | TRANSLUCENT, flags=NO_DRAW | NOT_SOLID)


ASHLAR = Material("ashlar", 192)
LIMESTONE = Material("limestone")
PAVING = Material("paving", 160)
MARBLE = Material("marble", 160)
JADE = Material("jade", 96)
BRICK = Material("brick")
FLAGSTONE = Material("flagstone", 192)
COFFERS = Material("coffers", 80)
BRONZE = Material("bronze", 64)
BARK = Material("bark", 48)
STARS = Material("stars", 64)
NIGHT = Material("night", 160)
GLAZE = Material("glaze")
POOL = Material("pool", 96)
FRIEZE = Material("frieze", 2, Fit.BAND)
CORNICE = Material("cornice", 2, Fit.BAND)
VOUSSOIRS = Material("voussoirs", 2, Fit.BAND)
CARPET = Material("carpet", 1, Fit.BAND)
NICHE = Material("niche", fit=Fit.PANEL)
DOOR = Material("door", fit=Fit.PANEL)

SKY = Material("sky", 1024, shading=Shading.SKY, flags=IS_SKY | NO_IMPACT | NO_LIGHTMAP)
GOLD = Material("gold", shading=Shading.SHINY, flags=NO_LIGHTMAP)
LATTICE = _effect("lattice", shading=Shading.CUTOUT)
GRILLE = _effect("grille", shading=Shading.CUTOUT)
BANNER = _effect("banner", shading=Shading.CUTOUT)
FROND = _effect("frond", shading=Shading.CUTOUT)
CLEAR_WATER = _effect("water", 160, contents=WATER)
DEEP_WATER = _effect("deep_water", 192, contents=WATER)
MIST = _effect("mist", contents=FOG)
CAUSTICS = _effect("caustics")
CASCADE = _effect("cascade")
FLAME = _effect("flame")
HALO = _effect("halo")
COLD_HALO = _effect("cold_halo")
LANTERN = _effect("lantern")
CRYSTAL = _effect("crystal")
ROSE = _effect("rose")
SUNBEAM = _effect("sunbeam")
PAD = _effect("pad")
PORTAL = _effect("portal")

CLIP = _volume("clip", PLAYER_CLIP)
TRIGGER_VOLUME = _volume("trigger", TRIGGER)
