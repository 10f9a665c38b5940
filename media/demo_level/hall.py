"""The vaulted hall behind the gate: firelight, and the sun through pierced windows."""

import numpy as np

from demo_level import furniture, materials as m, sky
from demo_level.architecture import arch, column, dado, doorway, pointed, rib, stairs, tiled_bay
from demo_level.court import BAY, HALF_LENGTH as COURT_END, PODIUM

SOUTH, NORTH, HALF_WIDTH, TOP = 704, 1504, 336, 424
NAVE, SPRING, AISLE_TOP, VAULT = 176, 144, 248, 264
MIDDLE = (SOUTH + NORTH) // 2  # which is where the door to the stairs is
HALF_LENGTH = NORTH - MIDDLE
BAYS = range(-HALF_LENGTH + BAY // 2, HALF_LENGTH, BAY)
SILL, WINDOW_TOP, WINDOW = 72, 216, 44


def build(level):
    """Add the hall, and the passage to it from the court."""
    level.room((-80, COURT_END, PODIUM), (80, SOUTH, PODIUM + 208), m.LIMESTONE, m.ASHLAR, m.ASHLAR)
    level.room((-HALF_WIDTH, SOUTH, 0), (HALF_WIDTH, NORTH, TOP), m.MARBLE, m.ASHLAR, m.ASHLAR, 4)
    level.spawn(40, SOUTH + 40, PODIUM, 98)
    level.box((-128, SOUTH, 0), (128, SOUTH + 64, PODIUM), m.LIMESTONE)
    with level.at(y=SOUTH + 64 + 5 * 16, yaw=180):
        stairs(level, 128, 5, 8, 16)
    level.box((-56, SOUTH + 160, 0), (56, NORTH - 200, 1), m.BRONZE, m.CARPET)
    with level.at(-HALF_WIDTH, MIDDLE, yaw=90):
        _aisle(level)
        for x in BAYS:
            _window(level, x)
    with level.at(HALF_WIDTH, MIDDLE, yaw=-90):
        _aisle(level)
        for x in filter(None, BAYS):
            with level.at(x):
                tiled_bay(level)
        for x in BAYS[::2]:
            with level.at(x, -76, AISLE_TOP):
                furniture.lantern(level, 70)
    _vault(level)
    for side in (-1, 1):
        with level.at(side * 260, SOUTH, yaw=180):
            tiled_bay(level)
    with level.at(y=NORTH):
        _shrine(level)


def _aisle(level):
    front = NAVE - HALF_WIDTH
    level.box((-HALF_LENGTH, front - 16, AISLE_TOP), (HALF_LENGTH, 0, TOP), m.COFFERS)
    level.box((-HALF_LENGTH, front - 24, AISLE_TOP), (HALF_LENGTH, front - 16, VAULT), m.CORNICE, m.LIMESTONE)
    for x in range(-HALF_LENGTH, HALF_LENGTH + 1, BAY):
        with level.at(x, front):
            column(level, SPRING, 12, m.JADE)
        level.box((x - 12, -8, 0), (x + 12, 0, AISLE_TOP), m.LIMESTONE)
        if abs(x) < HALF_LENGTH:
            with level.at(x, front - 24, AISLE_TOP - 6):
                furniture.banner(level, 30, 92)
    for x in BAYS:
        with level.at(x, front, SPRING):
            arch(level, 64, 70, 16, AISLE_TOP - SPRING, 16, m.ASHLAR)


def _window(level, x):
    """A window in the west wall, and the beam that it lets in."""
    y, height = MIDDLE + x, WINDOW_TOP - SILL
    low, high = np.array([(-HALF_WIDTH - 12, y - WINDOW, SILL), (-HALF_WIDTH, y + WINDOW, WINDOW_TOP)])
    level.room(low, high, m.LIMESTONE, m.LIMESTONE, m.LIMESTONE)
    level.room(low - (8, 0, 0), high - (12, 0, 0), m.SKY, m.SKY, m.SKY)
    with level.at(x):
        dado(level, 68)
        level.card((0, 8, SILL + height / 2), 2 * WINDOW, height, m.GRILLE, (2, 3))
        level.box((-WINDOW, 0, SILL), (WINDOW, 12, WINDOW_TOP), m.CLIP)
        with level.at(y=6, z=SILL):
            doorway(level, WINDOW, height, 2)
        toward = np.array([-sky.SUN[1], sky.SUN[0], -sky.SUN[2]]) / sky.SUN[2]
        for edge in ([(-30, 130), (30, 190)], [(-30, 190), (30, 130)], [(0, 84), (0, 200)]):
            start = np.array([(across, 0, z) for across, z in edge])
            level.sheet([start, start + np.outer(start[:, 2], toward)], m.SUNBEAM)
        level.lamp((0, -110, 30), sky.SUNLIGHT * 0.07, 320, radius=24)  # what the sunlit floor gives back


def _vault(level):
    half_span, rise = NAVE - 16, TOP - VAULT - 4
    for x in BAYS:
        ends = [pointed(half_span, rise, MIDDLE + x + y, VAULT) for y in (-BAY / 2, BAY / 2)]
        level.patch(ends, m.NIGHT, (1, 0, -1))
    for y in range(SOUTH, NORTH + 1, BAY):
        with level.at(y=y, z=VAULT):
            rib(level, half_span, rise, m.FRIEZE, m.VOUSSOIRS)
    for x in BAYS[1::2]:
        for side in (-1, 1):
            with level.at(side * 96, MIDDLE + x, TOP - 48):
                furniture.lantern(level, 130, 0.42, 380)


def _shrine(level):
    for step in range(3):
        reach = 18 * (2 - step)
        level.box((-112 - reach, -144 - reach, 8 * step), (112 + reach, 0, 8 * step + 8), m.LIMESTONE)
    level.box((-96, -6, 24), (96, 0, 196), m.LIMESTONE, front=m.STARS)
    level.box((-104, -12, 196), (104, 0, 210), m.CORNICE, m.LIMESTONE)
    level.card((0, -1, 304), 176, 176, m.ROSE)
    level.lamp((0, -70, 290), (0.25, 0.32, 0.8), 420, radius=30)
    with level.at(y=-76, z=24):
        level.prism(8, [(26, 0), (26, 8), (12, 16), (10, 40), (18, 48)], m.LIMESTONE)
        with level.at(z=82):
            furniture.armillary(level, 34)
    for side in (-1, 1):
        with level.at(side * 86, -112, 24):
            furniture.brazier(level, 1.2)
        with level.at(side * 260):
            tiled_bay(level)
