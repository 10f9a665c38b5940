"""The records and numbers that models and their kernels agree on."""

import numpy as np

# A stance is a model's channels at one moment: these ten numbers for each joint, then its morph weights.
TRANSLATION, ROTATION, SCALE = 0, 3, 7
JOINT_FLOATS = 10

# What a character plays. Its first layer is the current one, and any others are fading out.
LAYER = np.dtype(
    [
        *((name, "f8") for name in ("frame", "first", "last", "speed", "weight")),
        ("rise", "f8"),  # Of the weight, in a second.
        ("time", "f8"),  # When the frame last advanced, or NaN.
        ("clip", "i4"),  # Or `ANY_CLIP`.
        ("loops", "?"),
        ("has_ended", "?"),
        ("closes", "?"),  # Whether a loop takes one more frame, to get from its last to its first.
    ],
    align=True,
)
ANY_CLIP = -1  # The tracks are those of whichever clip the frame is in.

# `column` is in a stance, and `key` and `value` are where the track starts in the arrays of all.
TRACK = np.dtype(
    [(name, "i8") for name in ("column", "width", "key", "keys", "value", "interpolation", "turns")]
)
STEP, LINEAR, CUBIC = range(3)

# A clip's frames, and its run of tracks. A last one has the model's own tracks.
REEL = np.dtype([("first", "f8"), ("last", "f8"), ("start", "i8"), ("end", "i8")])

# A box (centre, half size) around vertices that follow one bone. `bone` is its column in a pose, and `column`
# that of the weights of their shapes, which have boxes too, from `shape` on.
LUMP = np.dtype(
    [("box", "f8", 6), *((name, "i8") for name in ("bone", "column", "shape", "shapes", "whole"))]
)
NO_BONE = -1

# What ties a joint to the node in `row`. `turn` is in degrees, on top of the animation.
STRING = np.dtype(
    [("turn", "f8", 3), ("row", "i4"), ("role", "u1"), ("is_global", "?"), ("is_turned", "?")], True
)
IDLE, FOLLOWS, DRIVES = range(3)
