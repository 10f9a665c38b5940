"""Boxes, planes, lines and triangles."""

import math

import numpy as np
import pytest
from hypothesis import assume, given

from irrpy import core
from irrpy.core import aabbox3df, line2df, line3df, plane3df, triangle3df
from tests.values import V, assert_close, directions, numbers, vectors


def box_around(a, b):
    box = aabbox3df(a, b)
    box.repair()
    return box


def test_defaults():
    assert aabbox3df() == (V(-1), V(1))
    assert plane3df() == (0, 1, 0, 0)
    assert (line3df(), line2df()) == ((V(0), V(1)), (0, 0, 1, 1))
    assert triangle3df() == (V(), V(), V())


def test_a_box_grows_and_is_measured():
    box = aabbox3df()
    box.reset(1, 1, 1)
    assert box.isEmpty()
    box.addInternalPoint((0, 3, 1))
    box.addInternalBox(aabbox3df((1, 1, 4)))
    assert (box.getExtent(), box.getCenter()) == ((1, 2, 3), (0.5, 2, 2.5))
    assert (box.getVolume(), box.getArea(), box.isEmpty()) == (6, 22, False)
    assert box.getEdges()[:5] == [(0, 1, 1), (0, 3, 1), (0, 1, 4), (0, 3, 4), (1, 1, 1)]
    assert box.getInterpolated((0,) * 6, 0.25) == np.array(box) / 4


def test_the_faces_of_a_box_belong_to_it():
    box = aabbox3df()
    assert [box.isPointInside((0, 0, z)) for z in (0, 1, 1.1)] == [True, True, False]
    assert [box.isPointTotalInside((0, y, 0)) for y in (0, 1)] == [True, False]
    assert [box.intersectsWithBox((x, 0, 0, 5, 5, 5)) for x in (1, 1.1)] == [True, False]
    assert [box.isFullInside((x, -1, -1, 5, 5, 5)) for x in (-1, -0.9)] == [True, False]


@pytest.mark.parametrize(
    ("line", "touches"),
    [
        ((-5, 0, 0, 5, 0, 0), True),
        ((-5, 1, 0, 5, 1, 0), True),
        ((-5, 2, 0, 5, 2, 0), False),
        ((-5, 0, 0, -2, 0, 0), False),
        ((0, 3, 0, 3, 0, 0), False),
        ((0, 1.5, 0, 1.5, 0, 0), True),
        ((0, 0, 0, 0, 0, 0), True),
        ((2, 0, 0, 2, 0, 0), False),
    ],
)
def test_a_segment_against_a_box(line, touches):
    line = line3df(*line)
    assert aabbox3df().intersectsWithLine(line) == touches
    direction = line.getVector().normalize()
    assert aabbox3df().intersectsWithLine(line.getMiddle(), direction, line.getLength() / 2) == touches


@given(vectors, vectors, directions, numbers)
def test_a_box_lies_where_its_corners_lie(a, b, normal, d):
    box, plane = box_around(a, b), plane3df(normal, d)
    in_front = sum(plane.getDistanceTo(corner) > 0 for corner in box.getEdges())
    expected = {0: core.ISREL3D_BACK, 8: core.ISREL3D_FRONT}.get(in_front, core.ISREL3D_CLIPPED)
    assert box.classifyPlaneRelation(plane) is expected


def test_the_ways_to_define_a_plane():
    plane = plane3df((0, 2, 0), (0, 2, 5), (5, 2, 0))
    assert plane == plane3df((7, 2, 7), (0, 1, 0)) == plane3df(7, 2, 7, 0, 1, 0) == plane3df((0, 1, 0), -2)
    relations = [plane.classifyPointRelation((0, y, 0)) for y in (1, 2, 3)]
    assert relations == [core.ISREL3D_BACK, core.ISREL3D_PLANAR, core.ISREL3D_FRONT]
    assert [plane.isFrontFacing((1, y, 0)) for y in (-1, 0, 1)] == [True, True, False]
    plane.setPlane((2, 0, 0), 0)
    plane.recalculateD((3, 9, 9))
    assert plane.getMemberPoint() == (3, 0, 0)


def test_a_line_against_a_plane():
    plane, out = plane3df((0, 1, 0), -2), V(7)
    assert not plane.getIntersectionWithLine((0, 0, 0), (1, 0, 0), out)
    assert plane.getKnownIntersectionWithLine((0, 0, 0), (1, 0, 0)) == math.inf
    assert out == V(7)
    assert plane.getIntersectionWithLine((0, 0, 0), (1, -1, 0), out)
    assert out == (-2, 2, 0)
    assert plane.getKnownIntersectionWithLine((0, 0, 0), (0, 8, 0)) == 0.25
    assert [plane.getIntersectionWithLimitedLine(V(), V(y), out) for y in (-3, 1, 2, 3)] == [0, 0, 1, 1]
    assert out == V(2)


@given(vectors, directions, directions, directions)
def test_three_planes_through_a_point_meet_there(point, a, b, c):
    assume(abs(np.linalg.det([a, b, c])) > 0.1)
    first, second, third = (plane3df(point, normal) for normal in (a, b, c))
    origin, along, out = V(), V(), V()
    assert first.getIntersectionWithPlane(second, origin, along)
    assert_close([plane.getDistanceTo(origin + along) for plane in (first, second)], (0, 0))
    assert first.getIntersectionWithPlanes(second, third, out)
    assert out == point


def test_parallel_planes_do_not_meet():
    floor, ceiling, wall = plane3df(), plane3df((0, -1, 0), 3), plane3df((1, 0, 0), 0)
    assert (floor.existsIntersection(ceiling), floor.existsIntersection(wall)) == (False, True)
    assert not floor.getIntersectionWithPlane(ceiling, V(), V())
    assert not floor.getIntersectionWithPlanes(wall, ceiling, V())


def test_a_segment_in_space():
    line = line3df()
    line.setLine(0, 0, 0, 4, 0, 0)
    line += (0, 1, 0)
    assert line == line3df(end=(0, 1, 0), start=(4, 1, 0)) == line - (1, 0, 0) + (1, 0, 0)
    assert (line.getLength(), line.getLengthSQ(), line.getMiddle()) == (4, 16, (2, 1, 0))
    assert [line.getClosestPoint((x, 5, 5)).X for x in (-1, 3, 9)] == [0, 3, 4]
    assert [line.isPointBetweenStartAndEnd((x, 1, 0)) for x in (4, 5)] == [True, False]
    assert line3df(V(1), V(1)).getClosestPoint(V(5)) == V(1)
    assert line.getIntersectionWithSphere((10, 4, 0), 5).distance == 6
    assert line.getIntersectionWithSphere((0, 1, 0), 2).distance == -2
    assert line.getIntersectionWithSphere((10, 4, 0), 2) is None


def test_a_segment_in_the_plane():
    line, out = line2df(0, 0, 4, 0), core.vector2df()
    assert (line.getUnitVector(), line.getAngleWith((0, 0, -1, 1))) == ((1, 0), 45)
    assert [line.getPointOrientation((9, y)) for y in (-1, 0, 1)] == [-4, 0, 4]
    assert [line.isPointOnLine(p) for p in ((4, 0), (5, 0), (2, 1))] == [True, False, False]
    assert [line.getClosestPoint((9, 1), limited) for limited in (True, False)] == [(4, 0), (9, 0)]
    assert not any(line.intersectWith(other, out) for other in ((6, 1, 6, 2), (0, 1, 4, 1), (5, 0, 6, 0)))
    assert line.intersectWith((6, 1, 6, 2), out, checkOnlySegments=False)
    assert out == (6, 0)
    for other, point in (((1, -1, 3, 1), (2, 0)), ((2, 0, 9, 0), (3, 0)), ((4, 0, 1, 0), (4, 0))):
        assert line.intersectWith(other, out)
        assert out == point


def test_a_triangle_is_measured():
    triangle = triangle3df()
    triangle.set((0, 1, 0), (0, 1, 4), (4, 1, 0))
    assert (triangle.getNormal(), triangle.getArea(), triangle.getPlane()) == ((0, 16, 0), 8, (0, 1, 0, -1))
    assert [triangle.isFrontFacing((0, y, 0)) for y in (-1, 1)] == [True, False]
    assert [triangle.closestPointOnTriangle(p) for p in ((3, 9, 3), (1, 1, 0.5))] == [(2, 1, 2), (1, 1, 0)]
    assert [triangle.isTotalInsideBox((V(0), V(size))) for size in (3, 4)] == [False, True]
    assert [triangle.isTotalOutsideBox((V(-1), V(size))) for size in (0.5, 1)] == [True, False]


@given(vectors, vectors, vectors, numbers, numbers)
def test_a_ray_hits_a_triangle_where_its_weights_say(a, b, c, s, t):
    triangle, s, t, out = triangle3df(a, b, c), round(s) / 8, round(t) / 8, V()
    assume(triangle.getArea() > 0.01)
    point, normal = a + (b - a) * s + (c - a) * t, triangle.getNormal()
    inside = s >= 0 and t >= 0 and s + t <= 1
    assert triangle.isPointInside(point) == triangle.isPointInsideFast(point) == inside
    assert triangle.getIntersectionWithLine(point + normal, normal, out) == inside
    assert out == point
    assert triangle.getIntersectionWithLimitedLine((point + normal, point), out) == inside
    assert not triangle.getIntersectionWithLimitedLine((point + normal, point + normal * 2), out)
    assert not triangle.getIntersectionOfPlaneWithLine(point + normal, b - a, out)


def test_a_triangle_with_no_area_holds_only_its_edges():
    sliver = triangle3df(V(0), V(1), V(1))
    assert [sliver.isPointInside(V(x)) for x in (0.5, 2)] == [True, False]
    assert not sliver.getIntersectionWithLine((0, 5, 0), (0, -1, 0), V())


def test_in_asks_whether_a_point_is_inside():
    assert (1, 1) in core.recti(0, 0, 4, 4)
    assert core.vector2df(4.5, 1) not in core.rectf(0, 0, 4, 4)
    assert V(0.5, 0, 0) in aabbox3df()
    assert (2, 0, 0) not in aabbox3df()
