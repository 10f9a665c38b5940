"""Polygons: whether an outline is one, and its convex pieces."""

import functools
import itertools
from collections.abc import Iterable, Sequence

from irrpy.physics._limits import Pair

Outline = tuple[Pair, ...]

MOST_POINTS = 256


def edges(points: Sequence[Pair]) -> Iterable[tuple[Pair, Pair]]:
    """Yield the ends of each side."""
    return zip(points, (*points[1:], *points[:1]), strict=True)


def turn(a: Pair, b: Pair, c: Pair) -> float:
    """Return twice the area of a triangle: positive if it runs anticlockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@functools.lru_cache(maxsize=1024)
def convex_pieces(points: Outline) -> tuple[Outline, ...]:
    """Return anticlockwise convex polygons that tile an outline, or raise ValueError if it is no polygon."""
    if len(points) > MOST_POINTS:
        raise ValueError(f"a polygon can have {MOST_POINTS} points, not {len(points)}: use several colliders")
    ring = _corners([a for a, b in edges(points) if a != b])
    if len(ring) < 3:
        raise ValueError("a polygon needs three points that are not in a line: a line is a SegmentCollider2D")
    for (a, b), (c, d) in itertools.combinations(edges(ring), 2):
        if b is not c and d is not a and _meet(a, b, c, d):
            raise ValueError(f"a polygon's sides must not meet, and {a} to {b} meets {c} to {d}")
    if sum(turn(ring[0], a, b) for a, b in edges(ring)) < 0:
        ring.reverse()
    return (tuple(ring),) if _is_convex(ring) else _merged(_triangles(ring))


def _corner(ring: Sequence[Pair], at: int) -> tuple[Pair, Pair, Pair]:
    return ring[at - 1], ring[at], ring[(at + 1) % len(ring)]


def _corners(ring: list[Pair]) -> list[Pair]:
    """Return the points at which the outline turns, each as an object of its own."""
    for at in reversed(range(len(ring))):
        if turn(*_corner(ring, at)) == 0:
            del ring[at]
    return [(x, y) for x, y in ring]


def _is_convex(ring: Sequence[Pair]) -> bool:
    return all(turn(*_corner(ring, at)) >= 0 for at in range(len(ring)))


def _meet(a: Pair, b: Pair, c: Pair, d: Pair) -> bool:
    for axis in (0, 1):
        if max(a[axis], b[axis]) < min(c[axis], d[axis]) or max(c[axis], d[axis]) < min(a[axis], b[axis]):
            return False
    return turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) <= 0


def _triangles(ring: list[Pair]) -> list[list[Pair]]:
    """Clip ears: corners that hold no other point."""
    triangles, at, misses = [], 0, 0
    while len(ring) > 2:
        at %= len(ring)
        a, b, c = ear = _corner(ring, at)
        if turn(*ear) >= 0 and not any(
            turn(c, a, p) >= 0 and turn(a, b, p) >= 0 and turn(b, c, p) >= 0 and p not in ear for p in ring
        ):
            triangles.append(list(ear))
            del ring[at]
            misses = 0
        elif (misses := misses + 1) > len(ring):
            raise ValueError("this polygon is too thin to be cut into convex pieces")
        at += 1
    return triangles


def _merged(triangles: list[list[Pair]]) -> tuple[Outline, ...]:
    """Remove each diagonal without which the pieces stay convex, as Hertel and Mehlhorn do."""
    owners = {side: piece for piece in triangles for side in edges(piece)}
    for a, b in list(owners):
        if (a, b) in owners and (b, a) in owners:
            left, right = owners[a, b], owners[b, a]
            union = _starting_at(left, b) + _starting_at(right, a)[1:-1]
            if _is_convex(union):
                del owners[a, b], owners[b, a]
                owners.update(dict.fromkeys(edges(union), union))
    return tuple(dict.fromkeys(map(tuple, owners.values())))


def _starting_at(ring: list[Pair], point: Pair) -> list[Pair]:
    at = ring.index(point)
    return ring[at:] + ring[:at]
