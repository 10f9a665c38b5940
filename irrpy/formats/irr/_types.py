"""Irrlicht's types of node and animator that irrpy has. A row here makes one load and save.

What has no row is kept as it is, and written again.
"""

import functools
from typing import NamedTuple

from irrpy.formats.irr._fields import Field, fields
from irrpy.io._attributes import declared_by
from irrpy.io._irrlicht_attributes import item
from irrpy.io._registry import getRegisteredClasses
from irrpy.io._xml import Element


@functools.cache
def _has_materials(cls: str) -> bool:
    return "materials" in declared_by(getRegisteredClasses()[cls])


class Kind(NamedTuple):
    """A type, and the registered class that stands for it."""

    type: str
    cls: str
    fields: tuple[Field, ...] = ()
    series: Field | None = None  # A list, whose items are numbered from 1.
    aliases: tuple[str, ...] = ()
    constants: tuple[Element, ...] = ()  # What Irrlicht would take as 0 if it were left out.

    @property
    def has_materials(self) -> bool:
        return _has_materials(self.cls)


MESH = Field("Mesh", "string", "mesh")
HEIGHT_MAP = Field("Heightmap", "string", "heightMap")
AMBIENT_LIGHT = Field("AmbientLight", "colorf", "ambientLight")
CULLING = Field(
    "AutomaticCulling",
    "int",
    "automaticCulling",
    ("false", "box", "frustum_box", "occ_query", "frustum_sphere"),
)
ROOT = (*fields("string", "Name"), *fields("int", "Id"))
EVERY_NODE = (
    *ROOT,
    *fields("vector3d", "Position Rotation Scale"),
    *fields("bool", "Visible IsDebugObject"),
    CULLING,
    *fields("int", "DebugDataVisible"),
)
# Attributes that irrpy lacks, with the values at which nothing is lost without them.
IDLE = {"MinimalPolysPerNode": ("512",)}

_OCTREE_LEAF = item("int", "MinimalPolysPerNode", "512")
_SHOWN = (MESH, *fields("bool", "ReadOnlyMaterials"))

EMPTY = Kind("empty", "empty")
MESH_NODE = Kind("mesh", "mesh", _SHOWN)
CAMERA = Kind(
    "camera",
    "camera",
    (
        *fields("vector3d", "Target UpVector"),
        *fields("float", Fovy="fov", Aspect="aspectRatio", ZNear="nearValue", ZFar="farValue"),
        *fields("bool", "IsOrthogonal", Binding="bindTargetAndRotation", ReceiveInput="inputReceiverEnabled"),
    ),
)
PARTICLES = Kind("particleSystem", "particleSystem", fields("bool", GlobalParticles="particlesAreGlobal"))
NODES = (
    EMPTY,
    MESH_NODE,
    CAMERA,
    PARTICLES,
    Kind(
        "billBoard",
        "billBoard",
        (
            *fields("float", "Width TopEdgeWidth Height"),
            *fields("color", Shade_Top="topColor", Shade_Down="bottomColor"),
        ),
    ),
    Kind("text", "text"),
    Kind(
        "octTree",
        "octTree",
        _SHOWN,
        aliases=("octree",),
        constants=(_OCTREE_LEAF,),
    ),
    Kind("cube", "cube", fields("float", "Size")),
    Kind("dummyTransformation", "dummyTransformation"),
    Kind("skyBox", "skyBox"),
    Kind(
        "skyDome",
        "skyDome",
        (
            *fields("int", HorizontalResolution="horiRes", VerticalResolution="vertRes"),
            *fields("float", "TexturePercentage SpherePercentage Radius"),
        ),
    ),
    Kind(
        "terrain",
        "terrain",
        (HEIGHT_MAP, *fields("float", "TextureScale1 TextureScale2"), *fields("int", "SmoothFactor")),
    ),
    Kind("waterSurface", "waterSurface", (*_SHOWN, *fields("float", "WaveLength WaveSpeed WaveHeight"))),
    Kind(
        "volumeLight",
        "volumeLight",
        (
            *fields("float", "lpDistance"),
            *fields("int", "subDivideU subDivideV"),
            *fields("color", "footColor tailColor"),
            *fields("vector3d", "lightDimension"),
        ),
    ),
    Kind(
        "sphere",
        "sphere",
        (
            *fields("float", "Radius"),
            *fields("int", PolyCountX="polyCount", PolyCountY="polyCount"),
            Field("PolyCount", "int", "polyCount", is_old=True),
        ),
    ),
    Kind(
        "animatedMesh",
        "animatedMesh",
        (
            *_SHOWN,
            *fields("bool", Looping="loop"),
            *fields("int", "StartFrame EndFrame"),
            Field(
                "FramesPerSecond", "float", "animationSpeed", unit=1000.0
            ),  # Irrlicht's is a millisecond's.
        ),
    ),
    Kind(
        "light",
        "light",
        (
            *fields("colorf", "AmbientColor DiffuseColor SpecularColor"),
            *fields("vector3d", "Attenuation"),
            *fields("float", "Radius OuterCone InnerCone Falloff"),
            *fields("bool", "CastShadows"),
            Field("LightType", "enum", "lightType", ("Point", "Spot", "Directional")),
        ),
    ),
)

_REPEATS = fields("bool", "Loop", PingPong="pingpong")
ANIMATORS = (
    Kind("rotation", "rotation", fields("vector3d", Rotation="rotationSpeed")),
    Kind(
        "flyCircle",
        "flyCircle",
        (*fields("vector3d", "Center Direction"), *fields("float", "Radius Speed RadiusEllipsoid")),
    ),
    Kind(
        "flyStraight",
        "flyStraight",
        (*fields("vector3d", Start="startPoint", End="endPoint"), *fields("int", "TimeForWay"), *_REPEATS),
    ),
    Kind(
        "followSpline",
        "followSpline",
        (*fields("float", "Speed Tightness"), *_REPEATS),
        Field("Point", "vector3d", "points"),
    ),
    Kind(
        "texture",
        "texture",
        (*fields("int", "TimePerFrame"), *fields("bool", "Loop")),
        Field("Texture", "texture", "textures"),
    ),
    Kind("deletion", "deletion"),
    Kind(
        "collisionResponse",
        "collisionResponse",
        (
            *fields("vector3d", "Gravity", Radius="ellipsoidRadius", Translation="ellipsoidTranslation"),
            *fields("bool", AnimateCameraTarget="animateTarget"),
        ),
    ),
    Kind("cameraFPS", "cameraFPS"),
    Kind("cameraMaya", "cameraMaya"),
)


def kind_named(type_name: str, kinds: tuple[Kind, ...]) -> Kind | None:
    """Return the row of a type, in any letter case."""
    name = type_name.lower()
    return next((kind for kind in kinds if name == kind.type.lower() or name in kind.aliases), None)


def type_item(type_name: str) -> Element:
    """Return a type as an attribute, which is how an animator has it."""
    return item("string", "Type", type_name)
