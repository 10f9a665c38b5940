"""What a layout is drawn into."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from demo_level import surfaces
from demo_level.brushes import Brush, box_rings, ring
from demo_level.materials import NO_DRAW, Material
from demo_level.polygons import textured


class Room(NamedTuple):
    """A box of air in a solid world. Rooms that touch are open to each other, and none overlap."""

    box: np.ndarray
    floor: Material
    walls: Material
    ceiling: Material
    luxel: float  # the units between samples of light on its floor


@dataclass
class Model:
    """The world, or the brushes of one entity."""

    brushes: list = field(default_factory=list)
    polygons: list = field(default_factory=list)  # pairs of corners and a material, yet to be trimmed
    surfaces: list = field(default_factory=list)


class Level:
    """Rooms, and the things in them. All but rooms are placed in the frame that `at` sets."""

    def __init__(self, title):
        self.rooms, self.lamps, self.models = [], [], [Model()]
        self.entities = [{"classname": "worldspawn", "message": title}]
        self._model = self.models[0]
        self._origin, self._yaw = np.zeros(3), 0

    @contextmanager
    def at(self, x=0, y=0, z=0, yaw=0):
        """Move the frame, then turn it to the left."""
        outer = self._origin, self._yaw
        self._origin, self._yaw = self._placed((x, y, z)), self._yaw + yaw
        yield
        self._origin, self._yaw = outer

    @contextmanager
    def brush_entity(self, classname, **keys):
        """Give what is built meanwhile to a new entity."""
        self.entities.append({"classname": classname, "model": f"*{len(self.models)}", **keys})
        self._model = Model()
        self.models.append(self._model)
        yield
        self._model = self.models[0]

    def entity(self, classname, origin, angle=None, **keys):
        """Add an entity at a point."""
        keys["origin"] = " ".join(f"{round(value)}" for value in self._placed(origin))
        if angle is not None:
            keys["angle"] = (angle + self._yaw) % 360
        self.entities.append({"classname": classname, **keys})

    def spawn(self, x, y, floor, angle):
        """Add a place to start, on a floor of that height."""
        self.entity("info_player_deathmatch", (x, y, floor + 25), angle)

    def room(self, low, high, floor, walls, ceiling, luxel=8):
        """Hollow out a room."""
        self.rooms.append(Room(np.array([low, high], float), floor, walls, ceiling, luxel))

    def lamp(self, position, colour, reach, radius=6):
        """Add a ball of light, which has its colour's strength at a third of its reach."""
        self.lamps.append([*self._placed(position), *colour, reach, radius])

    def brush(self, lower, upper, material, top=None, front=None):
        """Add a brush. One that is not opaque shows no more than its top."""
        brush = Brush(self._placed(lower), self._placed(upper), material)
        self._model.brushes.append(brush)
        looks = [front or material, *[material] * len(lower), top or material]
        sides = list(zip(brush.sides, looks, strict=True))
        for side, look in sides if material.is_opaque else sides[-1:]:
            if not look.flags & NO_DRAW:
                self._model.polygons.append((textured(side, look), look))

    def box(self, low, high, material, top=None, front=None):
        """Add a box, whose front faces the frame's south."""
        self.brush(*box_rings(low, high), material, top, front)

    def block(self, half_width, half_depth, bottom, height, material, top=None):
        """Add a box around the frame's Z axis."""
        self.box((-half_width, -half_depth, bottom), (half_width, half_depth, height), material, top)

    def prism(self, sides, profile, material, top=None):
        """Add a stack of brushes around the Z axis, between pairs of a radius and a height."""
        for lower, upper in pairwise(profile):
            self.brush(ring(sides, *lower), ring(sides, *upper), material, top)

    def patch(self, controls, material, facing):
        """Add a patch. Given only two rows, it runs straight from one to the other."""
        controls = self._placed(controls)
        if len(controls) == 2:
            controls = np.array([controls[0], controls.mean(axis=0), controls[1]])
        self._model.surfaces.append(surfaces.patch(controls, material, self._placed(facing) - self._origin))

    def sheet(self, grid, material, repeats=(1, 1)):
        """Add a mesh that stops no player."""
        self._model.surfaces.append(surfaces.sheet(self._placed(grid), material, repeats))

    def card(self, centre, width, height, material, repeats=(1, 1)):
        """Add an upright rectangle that faces the frame's south."""
        corners = np.array([[-1, 0, 1], [-1, 0, -1], [1, 0, -1], [1, 0, 1]]) * (width / 2, 0, height / 2)
        uv = np.array([[0, 0], [0, 1], [1, 1], [1, 0]]) * repeats
        self._model.surfaces.append(
            surfaces.polygon(np.hstack([self._placed(corners + centre), uv]), material)
        )

    def _placed(self, points):
        cos, sin = np.cos(np.radians(self._yaw)), np.sin(np.radians(self._yaw))
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]).round(12)
        return np.asarray(points, float) @ turn + self._origin
