"""Brushes: the convex solids that players collide with, and that most faces come from."""

import numpy as np

from demo_level.polygons import area_vector, bounds, unit

AXIAL_NORMALS = np.array([[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]], float)


class Brush:
    """The solid between two rings of corners, which run anticlockwise as seen from above."""

    def __init__(self, lower, upper, material):
        self.material = material
        self.box = bounds(np.vstack([lower, upper]))
        walls = np.stack([lower, np.roll(lower, -1, axis=0), np.roll(upper, -1, axis=0), upper], axis=1)
        self.sides = [*walls, lower[::-1], upper]
        normals = unit(np.array([area_vector(side) for side in self.sides]))
        slanted = [
            (*normal, normal @ side[0])
            for normal, side in zip(normals, self.sides, strict=True)
            if abs(normal).max() < 0.9999
        ]
        # The game takes a brush's box from its first six sides, which also bevel its sharp corners.
        self.planes = np.array([*box_planes(self.box), *slanted])


def box_planes(box):
    """Return the outward planes of a box, as rows of a normal and a distance."""
    return np.column_stack([AXIAL_NORMALS, (np.asarray(box) * [[-1], [1]]).T.ravel()])


def box_rings(low, high):
    """Return the lower and upper rings of a box. Its first side faces south."""
    outline = [(low[0], low[1]), (high[0], low[1]), (high[0], high[1]), (low[0], high[1])]
    return [np.array([(x, y, z) for x, y in outline], float) for z in (low[2], high[2])]


def ring(sides, radius, height):
    """Return the corners of a regular polygon whose sides are that far from the Z axis."""
    angles = (np.arange(sides) - 0.5) * 2 * np.pi / sides - np.pi / 2
    reach = radius / np.cos(np.pi / sides)
    return np.column_stack([reach * np.cos(angles), reach * np.sin(angles), np.full(sides, height)])
