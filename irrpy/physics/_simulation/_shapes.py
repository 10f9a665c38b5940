"""A collider in play: its convex shapes, and their measures."""

from __future__ import annotations

import logging
import math
from typing import TYPE_CHECKING, NamedTuple

import pymunk

from irrpy.physics._colliders import Collider2D
from irrpy.physics._enums import DYNAMIC, STATIC
from irrpy.physics._limits import ALL_LAYERS, FARTHEST, SMALLEST, Pair
from irrpy.physics._polygons import edges, turn
from irrpy.physics._simulation._nodes import frame_within
from irrpy.scene._component import Component
from irrpy.scene._node import ISceneNode

if TYPE_CHECKING:
    from irrpy.physics._simulation._body import Body
    from irrpy.physics._simulation._contacts import Touch

QUERY = ALL_LAYERS + 1  # The layer of rays and points. Every mask has it.

# Bits of a shape's collision type. Only pairs that have one between them call into Python.
BOUNCY = 1
HEARD = 2
WALL = 4  # A solid static polygon.
SEAMED = 8  # A wall that is known to abut another. Its contacts are looked at in every step.

SKIN = 0.01  # How deep a swept body is let into a wall.
_THINNEST = 3 * SKIN  # The least radius of a dynamic segment, which could not rest on another without.
_SPINE = 0.001  # Half the thickness of the rectangle within such a capsule.


class Convex(NamedTuple):
    """A circle, a capsule or a polygon, in the space of its body."""

    points: list[Pair]
    radius: float
    area: float
    middle: Pair
    gyration: float  # The moment about the middle, for a mass of 1.
    core: float  # The radius of a circle about the middle that it holds.


def _rounded(points: list[Pair], radius: float) -> Convex | None:
    (ax, ay), (bx, by) = points[0], points[-1]
    length, middle = math.hypot(bx - ax, by - ay), ((ax + bx) / 2, (ay + by) / 2)
    if max(length, radius) < SMALLEST:
        return None
    area, gyration = radius * (math.pi * radius + 2 * length), length * length / 12 + radius * radius / 2
    return Convex(points if length >= SMALLEST else [middle], radius, area, middle, gyration, radius)


def _polygon(points: list[Pair]) -> Convex | None:
    """Sum a fan of triangles. Measuring from the first corner keeps precision far from the origin."""
    x0, y0 = first = points[0]
    doubled = x = y = moment = 0.0
    sides = list(edges(points))
    for a, b in sides[1:-1]:
        weight, ax, ay, bx, by = turn(first, a, b), a[0] - x0, a[1] - y0, b[0] - x0, b[1] - y0
        doubled, x, y = doubled + weight, x + weight * (ax + bx), y + weight * (ay + by)
        moment += weight * (ax * (ax + bx) + ay * (ay + by) + bx * bx + by * by)
    if abs(doubled) < SMALLEST * SMALLEST:
        return None
    x, y = x / (3 * doubled), y / (3 * doubled)
    middle = x + x0, y + y0
    core = min([abs(turn(a, b, middle)) / math.dist(a, b) for a, b in sides if a != b])
    gyration = moment / (6 * doubled) - x * x - y * y
    return Convex(points, 0.0, abs(doubled) / 2, middle, gyration, core) if core >= SMALLEST else None


def hears_contacts(component: Component) -> bool:
    """Return whether a component has a contact hook that is the program's, and so does something."""
    hooks = getattr(component, "OnContactBegin", None), getattr(component, "OnContactEnd", None)
    return any(hook and not str(getattr(hook, "__module__", "")).startswith("irrpy.") for hook in hooks)


class Fixture:
    """A collider in play. It keeps its contacts while its shapes are made anew."""

    def __init__(self, collider: Collider2D, node: ISceneNode, age: int) -> None:
        self.collider, self.node, self.row, self.age = collider, node, node._row, age
        self.body: Body | None = None
        self.shapes: dict[pymunk.Shape, Convex] = {}
        self.touches: dict[Fixture, Touch] = {}
        self.has_left = False

    def make_shapes(self, body: Body) -> None:
        """Fill `shapes`. What is scaled to nothing has none."""
        collider, frame = self.collider, frame_within(self.node, body.node)
        (dx, dy), restitution = collider.offset, collider.restitution
        neighbours = self.node._components + (() if body.node is self.node else body.node._components)
        kind = BOUNCY * (restitution > 0) | HEARD * any(map(hears_contacts, neighbours))
        for outline, radius in collider._pieces():
            points, radius = [frame.of(x + dx, y + dy) for x, y in outline], radius * frame.stretch()
            if not all(abs(x) + abs(y) + radius <= FARTHEST for x, y in points):
                logging.getLogger("irrpy").warning("A collider of %r is out of range, and is off.", self.node)
                self.shapes.clear()
                return
            if len(points) == 2 and body.kind == DYNAMIC and math.dist(*points) >= SMALLEST:
                radius = max(radius, _THINNEST)
            if convex := _polygon(points) if len(points) > 2 else _rounded(points, radius):
                shape = _shape_of(convex, body.handle)
                # pymunk multiplies the two frictions, so the roots give their geometric mean.
                shape.friction, shape.elasticity = math.sqrt(collider.friction), restitution
                shape.filter = pymunk.ShapeFilter(0, collider.layers, collider.mask | QUERY)
                is_wall = body.kind == STATIC and len(points) > 2 and not collider.sensor
                shape.sensor, shape.collision_type = collider.sensor, kind | WALL * is_wall
                self.shapes[shape] = convex


def _shape_of(convex: Convex, handle: pymunk.Body) -> pymunk.Shape:
    if len(convex.points) == 1:
        return pymunk.Circle(handle, convex.radius, convex.middle)
    if len(convex.points) == 2 and handle.body_type == pymunk.Body.DYNAMIC:
        # pymunk gives two segments a single contact point, on which one rocks until it sinks through.
        a, b = (pymunk.Vec2d(*point) for point in convex.points)
        side = (b - a).perpendicular_normal() * _SPINE
        return pymunk.Poly(handle, [a - side, b - side, b + side, a + side], radius=convex.radius - _SPINE)
    if len(convex.points) == 2:
        return pymunk.Segment(handle, convex.points[0], convex.points[1], convex.radius)
    return pymunk.Poly(handle, convex.points)
