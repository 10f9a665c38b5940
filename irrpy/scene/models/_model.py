"""A model as a reader describes it, whatever its format.

All is in Irrlicht's space: left-handed, with front faces clockwise. A matrix is 4x4 and multiplies column
vectors. A quaternion is (x, y, z, w), and turns a vector as q v q*. Time is counted in frames.
"""

from __future__ import annotations

import enum
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from irrpy.core._arrays import Doubles, Floats, Indices, Ints, Records
from irrpy.scene._enums import E_ANIMATED_MESH_TYPE, EAMT_UNKNOWN
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState
from irrpy.video.backends._state import Primitive

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

NO_JOINT = -1


class Joint(NamedTuple):
    """A bone, a tag or a node of a file's hierarchy, at rest. Its parent comes before it."""

    name: str
    parent: int = NO_JOINT
    translation: Sequence[float] = (0.0, 0.0, 0.0)
    rotation: Sequence[float] = (0.0, 0.0, 0.0, 1.0)
    scale: Sequence[float] = (1.0, 1.0, 1.0)


class Channel(enum.IntEnum):
    """What of a joint a track changes."""

    TRANSLATION = 0
    ROTATION = 1
    SCALE = 2
    WEIGHTS = 3  # Of the morph targets of every part on the joint.


class Interpolation(enum.IntEnum):
    """What lies between two keys."""

    STEP = 0
    LINEAR = 1  # Spherical, for a rotation.
    CUBIC = 2  # Hermite.


class Track(NamedTuple):
    """The keys of one channel of one joint. Before the first and after the last, it holds that key."""

    joint: int
    channel: Channel
    frames: Doubles  # (keys,), not falling.
    values: Doubles  # (keys, width). If cubic, (keys, 3, width): tangent in, value, tangent out, a frame.
    interpolation: Interpolation = Interpolation.LINEAR


class Clip(NamedTuple):
    """A named range of the model's frames. Within it, its own tracks replace the model's."""

    name: str
    first: float
    last: float
    speed: float  # Frames a second.
    loop: bool = True
    tracks: Sequence[Track] = ()


class Skin(NamedTuple):
    """How a part's vertices follow joints. A vertex whose weights are all 0 follows the part's own joint."""

    joints: Ints  # (bones,): the joint of each bone.
    inverse_binds: Doubles  # (bones, 4, 4): from the space of the vertices to each bone's.
    bones: Ints  # (vertices, any number)
    weights: Floats  # Of the same shape. They need not sum to 1.


class Targets(NamedTuple):
    """Morph targets: offsets that are added by weight, before any skin."""

    positions: Floats  # (targets, vertices, 3)
    normals: Floats | None
    weights: Sequence[float]  # At rest.
    names: Sequence[str] = ()


class Poses(NamedTuple):
    """Whole vertices at evenly spaced frames, as Quake's models have them."""

    positions: Floats  # (poses, vertices, 3)
    normals: Floats
    frames_apart: int = 1


class Part(NamedTuple):
    """What becomes one mesh buffer. Its vertices are in the space of its joint, unless it has a skin."""

    vertices: Records  # Of a vertex class's `dtype`.
    indices: Indices
    material: MaterialState = DEFAULT_MATERIAL
    name: str = ""
    joint: int = NO_JOINT
    skin: Skin | None = None
    targets: Targets | None = None
    poses: Poses | None = None
    primitive: Primitive = Primitive.TRIANGLES


class Fitting(NamedTuple):
    """A camera or a light on a joint. `add` puts a node for it under a parent, and returns that node."""

    joint: int
    add: Callable[[ISceneNode], ISceneNode]


class Model(NamedTuple):
    """All that a reader gives. `build_mesh` checks that its indices are in range and its numbers finite."""

    parts: Sequence[Part]
    kind: E_ANIMATED_MESH_TYPE = EAMT_UNKNOWN
    joints: Sequence[Joint] = ()
    tracks: Sequence[Track] = ()
    clips: Sequence[Clip] = ()
    frame_count: int = 1  # What `getFrameCount` answers. The last frame is one less.
    speed: float = 25.0
    fittings: Sequence[Fitting] = ()
