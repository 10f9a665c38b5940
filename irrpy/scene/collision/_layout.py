"""The numbers that the selectors and their kernels agree on."""

# A tree has a row of `boxes` and a row of `links` for each node, the root first. A leaf's link is the first
# of its triangles and their count. Any other node's is the first of its two children, and 0.
MAX_DEPTH = 80
BINS = 8  # Places along an axis at which a split is tried.

# The columns of a pose, which puts a tree in the world. The matrices are three rows of four.
TO_WORLD = 0
TO_LOCAL = 12
WORLD_BOX = 24
HANDEDNESS = 30  # 1, or -1 in a mirror. 0 for a tree that is nowhere.
PLACED_BY = 31  # The node's matrix that the rest was worked out from.
POSE_SIZE = 43

# The rows of a walker's state.
CENTRE, VELOCITY, FLOOR, FLOOR_NORMAL, CONTACT = range(5)
WALKER_ROWS = 5

# What holds a walker up.
NOTHING = 0
GROUND = 1
WEDGE = 2  # Slopes that are each too steep to stand on.
