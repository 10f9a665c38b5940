"""The records and numbers that Python and the kernels agree on."""

import enum

import numpy as np

from irrpy.core._arrays import LANES as LANES  # Vertices, or the pixels of a block of 4 by 2.

ADDRESS = np.int64

TILE = 64  # Pixels a side.
SUBPIXEL = 8  # Bits of a corner's position.
GUARD_BAND = 16000  # Pixels from the viewport's middle. Within it, edge functions over a tile fit 31 bits.

# The shading machine has registers of many lanes, and after them uniforms, which are eight equal lanes.
REGISTER = 48 * LANES + LANES  # The odd group keeps registers apart in the cache.
MACHINE_WORDS = 512 * REGISTER
UNIFORMS_OF = MACHINE_WORDS  # A word that says which draw's fragment uniforms the machine has.

# The registers that a vertex program is given and fills, and those of clipping.
VERTEX, INSTANCE, POSED, X, Y, Z, W, COLUMN, ROW, OUTSIDE, NEARNESS, SECOND, THIRD = range(
    0, 13 * REGISTER, REGISTER
)
VERTEX_REGISTERS = 13
CHUNK = 44 * LANES  # Vertices at once. The rest of a register is for those that clipping makes.

# Likewise for a fragment program. Fragments are kept where KEEP is above 0.
SHARE_2, SHARE_3, DEPTH, COVERED, OWNER, RED, GREEN, BLUE, ALPHA, KEEP = range(0, 10 * REGISTER, REGISTER)
# Scratch for sampling. The last two hold two words for each lane.
ROWS, PLACES, FRACTIONS, UPPER, LOWER = (register * REGISTER for register in (10, 11, 12, 13, 15))
FRAGMENT_REGISTERS = 17
BATCH = 32 * LANES  # Fragments that are worth shading. One more row of a tile's blocks always fits.
# What OWNER has in the lanes of each block.
VARYINGS_AT, PIXEL, TRIANGLE_NUMBER = range(3)

# The memory that a draw's programs read, by its place in `DRAW.tables`.
LITERALS, ENVIRONMENT, CONSTANTS, VERTICES, INSTANCES, POSED_POINTS = range(6)
TEXTURES = POSED_POINTS + 6
SHADOW_ATLAS = TEXTURES + 8
TABLES = SHADOW_ATLAS + 1

LEVELS = 16  # Of each texture. The last real one is repeated.
LINEAR, REPEATS_U, REPEATS_V = 1, 2, 4
MORE_TEXTURES = 3  # A shift.


class Op(enum.IntEnum):
    """What an instruction does with its registers a, b and c, its table and its number."""

    UNIFORM = 0  # The table's float at the number.
    WORD = 1  # The table's word at a + the number.
    SHARED_WORD = 2  # Likewise, where neighbours mostly want the same one.
    VARYING = 3  # The varying of that number, at the fragment.
    CHANNEL = 4  # The byte of a that begins at bit `number`, over 255.
    ADD = 5
    SUBTRACT = 6
    MULTIPLY = 7
    MULTIPLY_ADD = 8
    DIVIDE = 9
    MINIMUM = 10  # This and the next give b if a is not a number.
    MAXIMUM = 11
    PICK = 12  # b where a is above 0, and else c.
    FLOOR = 13
    ROOT = 14
    EXPONENT = 15  # The floor of log2(a).
    POWER_OF_TWO = 16  # For a whole a from -126 to 127.
    ACROSS = 17  # The change of a from one pixel to the next.
    DOWN = 18
    LEVEL = 19  # The mip level of a texture for the coordinates (a, b).
    # The RGBA word at (a, b) and level c. The number has the bits of sampling, and above them how many
    # more textures there are to choose from by adding `LEVELS` to c.
    SAMPLE = 20
    COMPARE = 21  # The share of the four depths around the texel (a, b) that are at least c.


def _record(**fields: object) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


_I, _F = np.int32, np.float32

# A step is 1 for a register, and 0 for a uniform.
INSTRUCTION = _record(op=_I, to=_I, a=_I, a_step=_I, b=_I, b_step=_I, c=_I, c_step=_I, table=_I, number=_I)

# Each stage's code is its instructions for uniforms, up to `*_main`, and then the rest.
PROGRAM = _record(
    code=ADDRESS,
    vertex_main=_I,
    fragment_start=_I,
    fragment_main=_I,
    end=_I,
    outputs=ADDRESS,  # The vertex program's register for each varying.
    varyings=_I,
    smooth=_I,  # The varyings after these are flat.
    discards=_I,
)

# A level has one more column and row than its size says, which repeat the first.
LEVEL = _record(texels=ADDRESS, width=_F, height=_F, pitch=_I)
SIZE_WORDS = 2, 3

# A blend factor is a sum of these terms.
ONE, SOURCE, SOURCE_ALPHA, DESTINATION, DESTINATION_ALPHA, SATURATION, TERMS = range(7)
REPLACES, SUMS, TAKES_LESSER, TAKES_GREATER = range(4)

RASTER = _record(
    factors=(_F, 2 * TERMS),  # The source's, and the destination's. It comes first, to be read as floats.
    blending=_I,
    channels=_I,  # The bits of a pixel that are written.
    passes_less=_I,  # These three are masks.
    passes_equal=_I,
    passes_greater=_I,
    writes_depth=_I,
    stencil=_I,
    clamps_depth=_I,
    draws_front=_I,
    draws_back=_I,
    fill=_I,
    half_thickness=_I,  # In subpixels.
    offset_by_slope=_F,
    offset=_F,
)

DRAW = _record(
    tables=(ADDRESS, TABLES),  # It comes first, to be read as addresses.
    program=ADDRESS,
    raster=ADDRESS,
    indices=ADDRESS,
    primitives=np.int64,  # Of one instance.
    instances=np.int64,
    corners=_I,
    vertex_words=_I,
    pose_words=_I,
    first_id=_I,
    mirrored=_I,
)

# A plane is its value at the pixel (left, top), and its change across and down.
TRIANGLE = _record(
    **dict.fromkeys(("x1", "y1", "x2", "y2", "x3", "y3", "left", "top", "right", "bottom"), _I),
    **{
        f"{plane}{part}": _F
        for plane in ("depth", "nearness", "second", "third")
        for part in ("", "_across", "_down")
    },
    draw=_I,
    varyings_at=_I,
    id=_I,
    is_front=_I,
)

DRAW_BYTES, TRIANGLE_BYTES, PLANES_AT = DRAW.itemsize, TRIANGLE.itemsize, 10 * 4

MAX_TRIANGLES = 1 << 15  # That wait to be filled.
MAX_VARYING_WORDS = 1 << 20
MAX_DRAWS = 1024
MAX_PRIMITIVES = 512  # Of one chunk.
PIECES = 7  # The most triangles that clipping, or drawing its edges, makes of one.

CLEARS_COLOR, CLEARS_DEPTH, CLEARS_STENCIL = 1, 2, 4

# All that the kernels work on. It is filled in by `_pipeline.py`.
FRAME = _record(
    next_tile=np.int64,  # It comes first, to be counted atomically.
    color=ADDRESS,
    depth=ADDRESS,
    stencil=ADDRESS,
    pitch=_I,
    height=_I,
    tiles_across=_I,
    tiles=_I,
    red_shift=_I,  # 0 or 16. Blue has the other.
    writes_ids=_I,
    clears=_I,
    clear_color=_I,
    middle_x=np.float64,  # Of the viewport.
    middle_y=np.float64,
    half_width=np.float64,
    half_height=np.float64,
    left=_I,  # Of the scissor.
    top=_I,
    right=_I,
    bottom=_I,
    draws=ADDRESS,
    triangles=ADDRESS,
    varyings=ADDRESS,
    bins=ADDRESS,  # For each 64 triangles, a word for each tile, with a bit for each triangle.
    triangle_count=np.int64,
    varying_count=np.int64,
    area=np.int64,  # Of the triangles' boxes: a guess at the work.
    serials=ADDRESS,  # For each vertex of a geometry, when it was last put in a chunk.
    serial=np.int64,
    lists=ADDRESS,  # Scratch: four words for each primitive of a chunk, then two polygons.
)
LIST_WORDS = 4 * MAX_PRIMITIVES + 32
