"""Lamps, cloth, plants and the things that move a player. Each is built at the frame's origin."""

import numpy as np

from demo_level import materials as m
from demo_level.architecture import circle, lathe
from demo_level.polygons import unit

FIRE, CANDLE, AQUA = np.array([(1.0, 0.42, 0.12), (1.0, 0.62, 0.28), (0.1, 0.8, 1.0)])


def brazier(level, strength=1.0):
    """A fire in a bronze bowl."""
    level.prism(8, [(14, 0), (14, 5), (6, 12), (5, 34)], m.LIMESTONE)
    level.prism(8, [(5, 34), (17, 44), (19, 50)], m.BRONZE)
    level.card((0, 0, 76), 44, 64, m.FLAME)
    level.card((0, 0, 68), 84, 84, m.HALO)
    level.lamp((0, 0, 76), FIRE * strength, 340, radius=10)


def lantern(level, drop, strength=0.7, reach=280):
    """A lamp that hangs from the origin."""
    with level.at(z=-drop):
        level.block(0.6, 0.6, 20, drop, m.BRONZE)
        level.prism(4, [(9, 10), (1, 20)], m.BRONZE)
        level.prism(4, [(1, -15), (7.5, -10)], m.BRONZE)
        for yaw in range(0, 360, 90):
            with level.at(yaw=yaw):
                level.card((0, -7, 0), 14, 20, m.LANTERN)
        level.card((0, 0, 0), 64, 64, m.HALO)
        level.lamp((0, 0, 0), CANDLE * strength, reach, radius=23)


def crystal(level, strength=1.0):
    """A cold light that floats over the origin."""
    outline = unit(circle(3))
    rings = [[(*(point * radius), z) for point in outline] for radius, z in [(0.1, 18), (8, 4), (0.1, -14)]]
    level.sheet(np.array(rings), m.CRYSTAL, (3, 1))
    level.card((0, 0, 2), 80, 80, m.COLD_HALO)
    level.lamp((0, 0, 2), AQUA * strength, 330, radius=10)


def banner(level, width, length):
    """A cloth that hangs from a rod at the origin."""
    level.block(width / 2 + 5, 1.5, 0, 3, m.BRONZE)
    x, z = np.meshgrid(np.linspace(-width / 2, width / 2, 5), np.linspace(0, -length, 11))
    level.sheet(np.dstack([x, np.zeros_like(x), z]), m.BANNER)


def palm(level, height, seed):
    """A palm in a planter, leaning to the frame's east."""
    random, lean = np.random.default_rng(seed), height * 0.12
    level.prism(8, [(30, 0), (30, 18)], m.FRIEZE)
    level.prism(8, [(33, 18), (33, 24)], m.LIMESTONE)
    spine = [(0, 24, 10), (0, height * 0.55, 5.5), (lean, height, 6)]
    level.patch([[(x + a * r, b * r, z) for a, b in circle(5)] for x, z, r in spine], m.BARK, (1, 1, 0))
    for number in range(26):
        age = number / 25
        pitch = np.radians(78 - 85 * age - np.linspace(0, 1, 6) ** 1.4 * random.uniform(55, 80))
        step = random.uniform(15, 18) + 4 * np.sin(np.pi * age)
        rib = (
            np.pad(np.cumsum([np.zeros(6), np.cos(pitch), np.sin(pitch)], axis=1).T, ((1, 0), (0, 0))) * step
        )
        with level.at(x=lean, z=height - 8 * age, yaw=137.5 * number):
            level.sheet(rib[::-1, None] + np.array([(-21, 0, -7), (0, 0, 0), (21, 0, -7)]), m.FROND)


def armillary(level, radius):
    """A golden ball within rings, around the origin."""
    ball = [(0.01, -1), (1, -1), (1, 0), (1, 1), (0.01, 1)]
    lathe(level, np.array(ball) * radius * 0.42, m.GOLD)
    section = np.array([(0, -2.2), (2.4, 0), (0, 2.2), (-2.4, 0), (0, -2.2)])
    for scale, tilt, yaw in [(1, 90, 20), (0.9, 28, -50), (0.78, -52, 35)]:
        cos, sin = np.cos(np.radians(tilt)), np.sin(np.radians(tilt))
        rows = [[(*(point * (radius * scale + out)), z) for point in circle(6)] for out, z in section]
        turn = np.array([[1, 0, 0], [0, cos, sin], [0, -sin, cos]])
        with level.at(yaw=yaw):
            level.patch(rows @ turn, m.GOLD, np.array([1, 0.5, 0]) @ turn)


def jump_pad(level, apex, name):
    """A pad that throws a player along a path whose highest point is `apex`."""
    level.prism(8, [(46, 0), (40, 6)], m.LIMESTONE, m.NIGHT)
    level.sheet([[(x, y, 6.5) for x in (-36, 36)] for y in (36, -36)], m.PAD)
    level.lamp((0, 0, 30), AQUA * 0.5, 130)
    level.entity("target_position", apex, targetname=name)
    with level.brush_entity("trigger_push", target=name):
        level.block(28, 28, 6, 18, m.TRIGGER_VOLUME)
