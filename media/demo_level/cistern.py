"""The flooded cistern, and the stairs that lead down to it from the court and the hall."""

from demo_level import court, furniture, hall, materials as m
from demo_level.architecture import arch, circle, column, doorway, groin_vault, panel, rib, stairs, tiled_bay

STAIRS_WEST, STAIRS_EAST, STAIRS_TOP = 704, 832, 256
MIDDLE = (court.STAIR_DOOR + hall.MIDDLE) // 2
FLOOR, BED, SPRING, TOP = -192, -216, -72, 48
WEST, BAY, LONG, WIDE = 896, 192, 5, 3
EAST, HALF_WIDTH = WEST + LONG * BAY, WIDE * BAY // 2


def build(level):
    """Add the cistern and its stairs."""
    _stairs(level)
    level.room(
        (STAIRS_EAST, MIDDLE - 56, FLOOR), (WEST, MIDDLE + 56, FLOOR + 160), m.FLAGSTONE, m.BRICK, m.BRICK
    )
    level.room(
        (WEST, MIDDLE - HALF_WIDTH, BED), (EAST, MIDDLE + HALF_WIDTH, TOP), m.POOL, m.BRICK, m.BRICK, 6
    )
    level.spawn(WEST + 40, MIDDLE - 28, FLOOR, 12)
    with level.at((STAIRS_EAST + WEST) / 2, MIDDLE, FLOOR, yaw=90):
        doorway(level, 56, 160, 32)
    with level.at(WEST, MIDDLE):
        _vaults(level)
    with level.at(EAST - 72, MIDDLE, FLOOR, yaw=-90):
        _teleporter(level)


def _stairs(level):
    south, north, centre = court.STAIR_DOOR - 64, hall.MIDDLE + 64, (STAIRS_WEST + STAIRS_EAST) / 2
    level.room((STAIRS_WEST, south, FLOOR), (STAIRS_EAST, north, STAIRS_TOP), m.PAVING, m.ASHLAR, m.COFFERS)
    for west, y in [(court.HALF_WIDTH, court.STAIR_DOOR), (hall.HALF_WIDTH, hall.MIDDLE)]:
        level.room((west, y - 56, 0), (STAIRS_WEST, y + 56, 176), m.PAVING, m.ASHLAR, m.COFFERS)
    for yaw in (0, 180):
        with level.at(centre, MIDDLE, FLOOR, yaw):
            with level.at(y=64):
                stairs(level, 64, 16, 12, 24, tread=m.MARBLE)
            level.box((-64, 448, 0), (64, 576, -FLOOR), m.LIMESTONE, m.PAVING)
            with level.at(y=576, z=-FLOOR):
                tiled_bay(level, 64)
            for y, floor in [(176, 84), (336, 164)]:
                for side in (-1, 1):
                    with level.at(side * 64, y, floor, -90 * side):
                        panel(level, 30, 24, 124)
            for y, spring in [(96, 200), (256, 270), (416, 340)]:
                with level.at(y=y, z=spring):
                    arch(level, 52, 58, 12, STAIRS_TOP - FLOOR - spring, 10, m.STARS)
                for side in (-1, 1):
                    with level.at(side * 58, y):
                        level.block(6, 10, 0, spring, m.LIMESTONE)
            for y, drop in [(176, 230), (496, 100)]:
                with level.at(y=y, z=STAIRS_TOP - FLOOR):
                    furniture.lantern(level, drop, 0.7, 280)
    with level.at(STAIRS_WEST, MIDDLE, FLOOR, yaw=90):
        tiled_bay(level, 64)
        with level.at(y=-32, z=150):
            furniture.crystal(level, 0.6)
    with level.at(hall.HALF_WIDTH + 16, hall.MIDDLE, yaw=-90):
        doorway(level, 56, 176, 16)
        with level.brush_entity("func_door", angle=-1, speed=200, lip=8):
            level.box((-56, 24, 0), (56, 32, 176), m.DOOR)
        with level.at(y=190, z=176):
            furniture.lantern(level, 44, 0.5)


def _vaults(level):
    length, rise = EAST - WEST, TOP - SPRING - 8
    level.box((0, -HALF_WIDTH, BED), (length, HALF_WIDTH, FLOOR - 8), m.DEEP_WATER)
    level.box((0, -HALF_WIDTH, BED), (length, HALF_WIDTH, FLOOR + 28), m.MIST)
    level.box((0, -48, BED), (length, 48, FLOOR), m.LIMESTONE, m.FLAGSTONE)
    level.box((0, -64, BED), (length, 64, FLOOR - 12), m.FLAGSTONE)
    for x in range(0, length + 1, BAY):
        for y in range(-HALF_WIDTH, HALF_WIDTH + 1, BAY):
            with level.at(x, y, BED):
                level.block(22, 22, 0, 24, m.FLAGSTONE)
            with level.at(x, y, FLOOR):
                column(level, SPRING - FLOOR, 12)
    for along in range(LONG):
        for across in range(WIDE):
            with level.at((along + 0.5) * BAY, (across - 1) * BAY):
                with level.at(z=SPRING):
                    groin_vault(level, BAY / 2, rise, m.BRICK)
                    for yaw, is_last in [(0, across == WIDE - 1), (-90, along == LONG - 1)]:
                        for y in (-BAY / 2, BAY / 2)[: 1 + is_last]:
                            with level.at(yaw=yaw), level.at(y=y):
                                rib(level, BAY / 2, rise, m.LIMESTONE, m.VOUSSOIRS)
                if across != 1 and along % 2:
                    with level.at(z=BED):
                        level.prism(8, [(22, 0), (22, 22), (9, 32), (8, 56), (14, 64)], m.LIMESTONE)
                    with level.at(z=BED + 88):
                        furniture.crystal(level, 1.1)
                elif across == 1 and along in (0, 2):
                    with level.at(z=TOP - 8):
                        furniture.lantern(level, 92, 0.9, 300)


def _teleporter(level):
    radius, height = 54, 68
    level.prism(8, [(64, -24), (64, 8)], m.LIMESTONE)
    section = [(0, -7), (9, 0), (0, 7), (-9, 0), (0, -7)]
    rows = [
        [(a * (radius + out), y, height + b * (radius + out)) for a, b in circle(8)] for out, y in section
    ]
    level.patch(rows, m.GOLD, (1, 0, 0.4))
    level.card((0, 0, height), 2 * radius, 2 * radius, m.PORTAL)
    level.lamp((0, -24, height), (0.5, 0.24, 1.0), 320, radius=20)
    with level.brush_entity("trigger_teleport", target="gallery"):
        level.block(36, 12, 8, 112, m.TRIGGER_VOLUME)
