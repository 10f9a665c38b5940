"""The numbers that the store and the kernels agree on."""

NOWHERE = 0  # The row that stands for "no parent". It holds the identity, and is never shown.
ROOT = 1

# Bits of the `traits` column.
VISIBLE = 1 << 0
CULLABLE = 1 << 1
LIGHT = 1 << 2
SPINS = 1 << 3  # The kernel turns the node, by its `spin`.
TRAVELS = 1 << 4  # The kernel moves the node, along its `path`.
SLEEPS = 1 << 5  # An animator wants a call once the clock leaves the node's `quiet` period.
PYTHON_ANIMATES = 1 << 6
PYTHON_REGISTERS = 1 << 7
PYTHON_FINISHES = 1 << 8
GUARDS = 1 << 9  # The class overrides OnAnimate, and so decides whether its children are animated.
FIGURE = 1 << 10  # A sprite, a circle or a ring: it has a row in the table of figures.
BILLBOARD = 1 << 11  # It has a row in that table too.
MAPS_SHADOWS = 1 << 12  # A light with a shadow map.
CASTS_NO_SHADOW = 1 << 13
TAKES_NO_SHADOW = 1 << 14
DEBUGGED = 1 << 15  # It asks for debug data.
OF_ANIMATORS = SPINS | TRAVELS | SLEEPS | PYTHON_ANIMATES

# Values of the `state` column, which is derived from the traits of a node and its ancestors.
HIDDEN = 0
SHOWN = 1
GUARDED = 2  # Shown, and below a node that GUARDS.

# A path is a run of floats: its length, its kind, its start time, then the numbers of that kind.
CIRCLE = 0  # Centre, the two semi-axes, radians a millisecond.
STRAIGHT = 1  # From, to, duration, loop, ping-pong.
SPLINE = 2  # Segments a millisecond, tightness, loop, ping-pong, then the points.
PATH_HEADER = 3

# A part of a look is five words: its batch, then the four colours of its material.
PART_WORDS = 5

# In place of where a row's instances are listed: its box is out of view, or only its pose is.
UNSEEN = -1
UNPACKED = -2

# A figure is half its width and height, its tiling across and down, and its hole; then its tint and the
# corners of its region. `video/backends/_figures.py` has their forms.
FIGURE_FLOATS = 5
FIGURE_WORDS = 3

# A billboard's row of figures is half its lower edge, its height and its upper edge, its radius and a zero;
# then its top and bottom colours and its look. A frame's notes are its position, the halves and the words.
BILLBOARD_NOTES = 9

# Bits of the role that a group of triangles has in occlusion culling.
STAYS_PUT = 1 << 0  # Shading leaves its vertices where they are. Without this, it is always drawn.
CULLS_BACK = 1 << 1
CULLS_FRONT = 1 << 2
DEPTH_TESTED = 1 << 3  # It shows only at pixel centres, and only where nothing is in front.
OCCLUDES = 1 << 4
TILE = 8  # Pixels a side. A row of them fills the lanes of a kernel.
