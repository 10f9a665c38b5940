"""The open court: a pool between two arcades, before a tiled gate and its dome."""

import numpy as np

from demo_level import furniture, materials as m
from demo_level.architecture import arch, balustrade, column, doorway, lathe, panel, post, stairs, tiled_bay

HALF_WIDTH, HALF_LENGTH, WALL_TOP = 576, 640, 432
ARCADE, BAY, SPRING, GALLERY = 400, 160, 144, 272
PODIUM, TERRACE = 48, 72
BAYS = range(-HALF_LENGTH + BAY // 2, HALF_LENGTH, BAY)
STAIR_DOOR, PAD_BAY, ARRIVAL = 80, 80, -400  # how far north they are


def build(level):
    """Add the court, and the skyline over it."""
    level.room(
        (-HALF_WIDTH, -HALF_LENGTH, 0), (HALF_WIDTH, HALF_LENGTH, WALL_TOP), m.PAVING, m.ASHLAR, m.SKY, 4
    )
    level.room((-640, -704, WALL_TOP), (640, 1216, 1104), m.LIMESTONE, m.SKY, m.SKY, 12)
    level.spawn(-64, -436, TERRACE, 84)
    level.spawn(480, 440, 0, 235)
    level.spawn(-480, 520, GALLERY, 305)
    level.entity("misc_teleporter_dest", (500, ARRIVAL - 100, GALLERY + 25), 128, targetname="gallery")
    _pool(level)
    with level.at(x=-HALF_WIDTH, yaw=90):
        _side(level, gap=PAD_BAY)
    with level.at(x=HALF_WIDTH, yaw=-90):
        _side(level, gap=-ARRIVAL, door=-STAIR_DOOR)
    with level.at(y=HALF_LENGTH):
        _end_wall(level, (-324, 324))
        _gate(level)
    with level.at(y=-HALF_LENGTH, yaw=180):
        _end_wall(level, (-300, -150, 0, 150, 300))
        _terrace(level)
    with level.at(y=940, z=WALL_TOP):
        _dome(level)
    for side in (-1, 1):
        with level.at(side * 452, 704, WALL_TOP):
            _tower(level)
    for seed, (x, y, height, yaw) in enumerate(
        [(-276, -90, 226, 250), (262, -110, 232, 20), (-268, 270, 196, 330), (262, 230, 250, 100)]
    ):
        with level.at(x, y, yaw=yaw):
            furniture.palm(level, height, seed)
    with level.at(-280, PAD_BAY):
        furniture.jump_pad(level, (-140, 0, GALLERY + 120), "leap")


def _pool(level):
    """A shallow pool with a kerb, a step at each end, and a fountain."""
    width, south, north = 128, -224, 256
    level.room((-width, south, -24), (width, north, 0), m.POOL, m.POOL, m.POOL, 8)
    level.box((-width, south, -24), (width, north, 0), m.CLEAR_WATER)
    level.sheet([[(x, y, -24) for x in (-width, width)] for y in (north, south)], m.CAUSTICS, (2, 4))
    middle, length = (south + north) / 2, (north - south) / 2
    for yaw, half, border, reach in [(0, width + 16, width + 40, length), (90, length, length + 16, width)]:
        for turn in (yaw, yaw + 180):
            with level.at(y=middle, yaw=turn):
                level.box((-half, reach, 0), (half, reach + 16, 8), m.LIMESTONE)
                level.box((-border, reach + 16, 0), (border, reach + 40, 1), m.LIMESTONE, m.FRIEZE)
                if yaw == 0:
                    level.box((-width, reach - 20, -24), (width, reach, -8), m.POOL)
    with level.at(y=middle + 40):
        _fountain(level)


def _fountain(level):

    level.prism(8, [(30, -24), (30, 6), (14, 16)], m.LIMESTONE)
    lathe(level, [(12, 16), (12, 34), (34, 38), (52, 42), (54, 54)], m.LIMESTONE, 8)
    lathe(level, [(54, 54), (40, 50), (5, 50)], m.POOL, 8)
    lathe(level, [(12, 50), (2, 56), (3, 72)], m.GOLD, 4)
    angles = np.linspace(0, 2 * np.pi, 25)
    fall = [(53, 55), (59, 50), (63, 38), (66, 20), (68, 0)]
    level.sheet([[(r * np.cos(a), r * np.sin(a), z) for a in angles] for r, z in fall], m.CASCADE, (6, 1))
    with level.at(z=112):
        furniture.armillary(level, 42)


def _side(level, gap, door=None):
    """An arcade and the gallery over it. The balustrade has a gap at one bay."""
    front = ARCADE - HALF_WIDTH
    level.box((-HALF_LENGTH, front + 16, GALLERY - 24), (HALF_LENGTH, 0, GALLERY), m.COFFERS, m.PAVING)
    level.box((-HALF_LENGTH, front - 18, GALLERY - 36), (HALF_LENGTH, front + 16, GALLERY - 14), m.FRIEZE)
    level.box(
        (-HALF_LENGTH, front - 26, GALLERY - 14), (HALF_LENGTH, front + 16, GALLERY), m.CORNICE, m.LIMESTONE
    )
    _parapet(level, HALF_LENGTH)
    for x in range(-HALF_LENGTH, HALF_LENGTH + 1, BAY):
        with level.at(x, front):
            column(level, SPRING)
        with level.at(x, front - 12, GALLERY):
            post(level)
        level.box((x - 12, -8, 0), (x + 12, 0, WALL_TOP - 40), m.LIMESTONE)
    for x in BAYS:
        with level.at(x, front, SPRING):
            arch(level, 64, 70, 16, GALLERY - 36 - SPRING, 16, m.STARS)
        if x != gap:
            with level.at(x, front - 12, GALLERY):
                balustrade(level, BAY / 2 - 8)
        with level.at(x):
            panel(level, 28, GALLERY + 18, GALLERY + 108)
            if x != door:
                tiled_bay(level)
        if x == door:
            with level.at(x, 64):
                doorway(level, 56, 176, 64)
        if (x - BAYS[0]) // BAY % 2 == (door is None):
            with level.at(x, front / 2, GALLERY - 24):
                furniture.lantern(level, 76, 0.55, 240)


def _parapet(level, half_length):
    level.box((-half_length, -4, WALL_TOP - 40), (half_length, 0, WALL_TOP - 14), m.FRIEZE)
    level.box((-half_length, -12, WALL_TOP - 14), (half_length, 0, WALL_TOP), m.CORNICE, m.LIMESTONE)
    for x in range(-half_length + 32, half_length, 64):
        with level.at(x, 8, WALL_TOP):
            level.block(20, 8, 0, 16, m.ASHLAR)
            level.block(10, 8, 16, 32, m.ASHLAR)


def _end_wall(level, banners):
    _parapet(level, HALF_WIDTH)
    for x in banners:
        with level.at(x, -12, 368):
            furniture.banner(level, 60, 200)
    for side in (-1, 1):
        with level.at(side * 492):
            tiled_bay(level, 76)
            panel(level, 28, GALLERY + 18, GALLERY + 108)


def _gate(level):
    """A deep arch in a tiled frame, at the head of steps."""
    half_span, half_width, depth, spring, top = 128, 224, 96, 272, 520
    for step in range(6):
        reach = 18 * (5 - step)
        level.box((-248 - reach, -176 - reach, 8 * step), (248 + reach, 0, 8 * step + 8), m.LIMESTONE)
    with level.at(y=-depth / 2, z=spring):
        arch(level, half_span, 150, 24, top - 56 - spring, depth / 2, m.STARS, m.FRIEZE, m.NIGHT, sides=[-1])
    level.box((-152, -depth - 4, top - 56), (152, 0, top - 16), m.ASHLAR, front=m.FRIEZE)
    level.box((-half_width, 0, WALL_TOP), (half_width, 48, top - 16), m.ASHLAR)
    level.box(
        (-half_width - 10, -depth - 14, top - 16), (half_width + 10, 56, top + 4), m.CORNICE, m.LIMESTONE
    )
    for side in (-1, 1):
        with level.at(side * 140, -depth / 2):
            level.block(12, depth / 2, PODIUM, spring - 8, m.LIMESTONE)
            level.block(15, depth / 2 + 3, spring - 8, spring, m.LIMESTONE)
        with level.at(side * half_span, -depth / 2, PODIUM, -90 * side):
            tiled_bay(level, depth / 2)
        with level.at(side * 172):
            level.box((-20, -depth - 4, PODIUM + 48), (20, 0, top - 16), m.ASHLAR, front=m.FRIEZE)
        with level.at(side * 208):
            level.box((-16, -depth - 8, PODIUM + 48), (16, 0, top - 16), m.ASHLAR)
        with level.at(side * 190):
            level.box((-38, -depth - 12, PODIUM), (38, 0, PODIUM + 48), m.LIMESTONE)
        with level.at(side * 190, -148, PODIUM):
            furniture.brazier(level)
        with level.at(side * 206, -depth + 14, top + 4):
            level.prism(8, [(16, 0), (16, 22), (20, 28)], m.LIMESTONE)
            _cupola(level, 20, 28, pieces=4)
    with level.at(y=32, z=PODIUM):
        doorway(level, 80, 208, 32)
    level.card((0, -1, 336), 112, 112, m.ROSE)


def _terrace(level):
    """Where the first player starts: a platform with steps down to the pool."""
    level.box((-284, -220, 0), (284, 0, TERRACE - 24), m.ASHLAR)
    level.box((-288, -224, TERRACE - 24), (288, 0, TERRACE), m.FRIEZE, m.PAVING)
    with level.at(y=-220 - 8 * 16):
        stairs(level, 152, 8, 8, 16)
    for side in (-1, 1):
        with level.at(side * 220, -216, TERRACE):
            balustrade(level, 52)
        with level.at(side * 280, -104, TERRACE, 90):
            balustrade(level, 104)
        for x in (160, 280):
            with level.at(side * x, -216, TERRACE):
                post(level)
        with level.at(side * 226, -60, TERRACE):
            furniture.brazier(level)


def _cupola(level, radius, base, pieces):
    """An onion dome with a golden spike."""
    onion = np.array([(0.86, 0), (1.28, 0.56), (0.66, 1.02), (0.16, 1.36), (0.02, 1.6)]) * radius
    spike = np.array([(0.03, 1.48), (0.16, 1.6), (0.03, 1.68), (0.01, 1.8), (0.002, 1.96)]) * radius
    with level.at(z=base):
        lathe(level, onion, m.GLAZE, pieces)
        lathe(level, spike, m.GOLD, 4)


def _dome(level):
    level.prism(16, [(190, 0), (190, 176)], m.ASHLAR)
    level.prism(16, [(192, 176), (192, 216)], m.FRIEZE)
    level.prism(16, [(200, 216), (200, 232)], m.CORNICE, m.LIMESTONE)
    _cupola(level, 212, 232, pieces=8)


def _tower(level):
    level.prism(8, [(48, 0), (42, 150)], m.ASHLAR)
    level.prism(8, [(43, 150), (43, 174)], m.FRIEZE)
    level.prism(8, [(43, 174), (58, 192), (58, 200)], m.LIMESTONE)
    for yaw in range(0, 360, 45):
        with level.at(yaw=yaw + 22.5), level.at(y=42):
            level.block(4, 4, 200, 256, m.LIMESTONE)
    level.prism(8, [(50, 256), (50, 270)], m.CORNICE, m.LIMESTONE)
    _cupola(level, 52, 270, pieces=6)
