"""Selectors, and rays against them."""

import gc
import weakref

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

import irrpy as irr
from irrpy import core, scene, video
from tests.scene.collision.worlds import block, world_of
from tests.scene.props import mesh_of, quad
from tests.values import V, assert_close, rotations, scales, vectors

DOWN = ((0, 100, 0), (0, -100, 0))


def mesh_with(triangles):
    vertices = np.zeros(3 * len(triangles), video.S3DVertex.dtype)
    vertices["Pos"] = np.reshape(triangles, (-1, 3))
    return mesh_of(scene.IMeshBuffer(vertices, np.arange(len(vertices))))


def corners(triangles):
    return np.array([[tuple(corner) for corner in triangle] for triangle in triangles])


def first_fractions(triangles, starts, ends):
    """Solve for every pair of a ray and a triangle."""
    a, b, c = np.moveaxis(triangles, 1, 0)
    columns = np.broadcast_arrays((starts - ends)[:, None], b - a, c - a)
    t, u, v = np.moveaxis(
        np.linalg.solve(np.stack(columns, -1), (starts[:, None] - a)[..., None])[..., 0], -1, 0
    )
    return np.where((t > 0) & (t < 1) & (u >= 0) & (v >= 0) & (u + v <= 1), t, 1)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(vectors, rotations, scales, st.sampled_from([1, -1]), st.integers(0, 99))
def test_rays_meet_what_a_search_of_every_triangle_finds(
    smgr, manager, position, rotation, scale, mirror, seed
):
    rng, world, placed = np.random.default_rng(seed), smgr.createMetaTriangleSelector(), []
    node = smgr.addCubeSceneNode(1, None, -1, position, rotation, scale * V(mirror, 1, 1))
    for owner in (node, None, smgr.addCubeSceneNode(1, node, -1, (3, 0, 0), (20, 30, 40))):
        soup = (rng.uniform(-8, 8, (100, 1, 3)) + rng.uniform(-3, 3, (100, 3, 3))).astype("f4")
        world.addTriangleSelector(smgr.createOctreeTriangleSelector(mesh_with(soup), owner))
        matrix = np.reshape(list(owner.getAbsoluteTransformation() if owner else core.matrix4()), (4, 4))
        placed.append(soup @ matrix[:3, :3] + matrix[3, :3])
    starts, ends = rng.uniform(-20, 20, (2, 60, 3))
    fractions = first_fractions(np.concatenate(placed), starts, ends)

    hits = manager.getCollisionPoints(starts, ends, world)
    assert 0 < hits.hit.sum() < 60
    assert_close(hits.points, starts + (ends - starts) * fractions.min(axis=1, keepdims=True))
    assert hits.indices.tolist() == np.where(hits.hit, fractions.argmin(axis=1), -1).tolist()
    triangles = world.getTriangles()
    for ray, index in enumerate(hits.indices):
        hit = manager.getCollisionPoint(core.line3df(starts[ray], ends[ray]), world)
        assert (hit is not None) == hits.hit[ray]
        if hit:
            assert_close(hit.point, hits.points[ray])
            assert_close(hit.triangle.getNormal().normalize(), hits.normals[ray])
            assert (hit.triangle, hit.node) == (triangles[index], world.getSceneNodeForTriangle(index))


def test_no_ray_slips_through_a_seam_or_along_the_side_of_a_box(smgr, manager):
    tiles = [quad(at=(x, y, 0)) for x in range(-40, 41, 10) for y in range(-40, 41, 10)]
    selector = smgr.createTriangleSelector(mesh_of(*tiles), None)
    seams = np.array([(x, y, 0) for x in range(-45, 46, 5) for y in range(-45, 46, 5)])
    for slant in np.array([(0, 0, 9), (0.1, 0.7, -3)]):
        assert manager.getCollisionPoints(seams - slant, seams + slant, selector).hit.all()


def test_triangles_that_cannot_be_parted_or_are_not_numbers_do_no_harm(smgr, manager):
    flat = np.array([(-1, 0, -1), (0, 0, 1), (1, 0, -1)])
    triangles = (
        [flat] * 200 + [flat * 1.5**n + (1.5**n * 4, 0, 0) for n in range(200)] + [flat * np.nan, flat * 0]
    )
    selector = smgr.createTriangleSelector(mesh_with(triangles), None)
    assert selector.getTriangleCount() == len(selector.getTriangles()) == 402
    assert manager.getCollisionPoint(DOWN, selector).point == V(0, 0, 0)


@pytest.mark.parametrize("scale", [(2, 4, 6), (-2, 4, 6), (-2, -4, -6)])
@pytest.mark.parametrize("of_box", [False, True])
def test_a_selector_follows_its_node_at_once_and_faces_out(smgr, manager, scale, of_box):
    parent = smgr.addEmptySceneNode()
    node = smgr.addCubeSceneNode(10, parent)
    selector = (
        smgr.createTriangleSelectorFromBoundingBox(node)
        if of_box
        else smgr.createTriangleSelector(node.getMesh(), node)
    )
    assert manager.getCollisionPoint(DOWN, selector).point == V(0, 5, 0)
    node.setScale(scale)
    parent.setPosition((0, 7, 0))
    assert manager.getCollisionPoint(DOWN, selector).point == V(0, 27, 0)
    assert [t.getNormal().dotProduct(t.pointA - (0, 7, 0)) > 0 for t in selector.getTriangles()] == [
        True
    ] * 12
    rest = manager.getCollisionResultPosition(selector, (0, 99, 0), (1, 1, 1), (0, -200, 0))
    assert_close(rest.position, (0, 28, 0), 1e-3)


def test_a_node_that_is_scaled_flat_is_a_sheet_and_one_scaled_to_nothing_is_gone(smgr, manager):
    node = block(smgr, (-5, 3, -5), (5, 3, 5))
    assert_close(manager.getCollisionPoint(DOWN, node.getTriangleSelector()).point, (0, 3, 0))
    node.setScale((0, 0, 0))
    assert manager.getCollisionPoint(DOWN, node.getTriangleSelector()) is None


def test_a_box_selector_follows_the_box(smgr, manager):
    node, world = smgr.addCubeSceneNode(10), smgr.createMetaTriangleSelector()
    world.addTriangleSelector(smgr.createTriangleSelectorFromBoundingBox(node))
    assert pytest.approx(5) == manager.getCollisionPoint(DOWN, world).point.Y
    node.getMesh().setBoundingBox((-1, -1, -1, 1, 30, 1))
    assert pytest.approx(30) == manager.getCollisionPoint(DOWN, world).point.Y


def test_triangles_are_listed_by_region_and_transformed(smgr):
    world = world_of(smgr, ((0, 0, 0), (1, 1, 1)), ((10, 0, 0), (11, 1, 1)))
    assert (
        corners(world.getTriangles(core.aabbox3df(9, -1, -1, 12, 2, 2))).tolist()
        == corners(world.getTriangles()[12:]).tolist()
    )
    assert (
        corners(world.getTriangles(core.line3df(0.5, 9, 0.5, 0.5, 0.5, 0.5)))[..., 1].tolist()
        == [[1] * 3] * 2
    )
    assert_close(
        corners(world.getTriangles(transform=core.matrix4().setScale(2))), 2 * corners(world.getTriangles())
    )


def test_a_change_to_an_inner_meta_selector_reaches_the_outer(smgr, manager):
    inner, outer = world_of(smgr, ((-1, 0, -1), (1, 1, 1))), smgr.createMetaTriangleSelector()
    assert manager.getCollisionPoint(DOWN, outer) is None
    outer.addTriangleSelector(inner)
    assert manager.getCollisionPoint(DOWN, outer).point == V(0, 1, 0)
    inner.addTriangleSelector(upper := block(smgr, (-1, 8, -1), (1, 9, 1)).getTriangleSelector())
    assert manager.getCollisionPoint(DOWN, outer).point == V(0, 9, 0)
    assert (outer.getSelectorCount(), outer.getSelector(0), outer.getTriangleCount()) == (1, inner, 24)
    assert (upper.getSelectorCount(), upper.getSelector(0)) == (1, upper)
    assert (inner.removeTriangleSelector(upper), inner.removeTriangleSelector(upper)) == (True, False)
    assert manager.getCollisionPoint(DOWN, outer).point == V(0, 1, 0)
    with pytest.raises(ValueError, match="cannot hold itself"):
        inner.addTriangleSelector(outer)


def test_reference_counts_are_irrlicht_s(smgr):
    node, meta = smgr.addCubeSceneNode(), smgr.createMetaTriangleSelector()
    selector = smgr.createTriangleSelector(node.getMesh(), node)
    assert [each.getReferenceCount() for each in (node, node.getMesh(), selector, meta)] == [1, 1, 1, 1]
    node.setTriangleSelector(selector)
    node.setTriangleSelector(selector)
    meta.addTriangleSelector(selector)
    animator = smgr.createCollisionResponseAnimator(selector, node)
    assert (selector.getReferenceCount(), node.getReferenceCount()) == (4, 1)
    for release in (animator.drop, meta.drop, node.remove):
        release()
    assert selector.drop()
    with pytest.raises(irr.DroppedError):
        smgr.getSceneCollisionManager().getCollisionPoint(DOWN, selector)


@pytest.mark.parametrize("forgotten", [False, True])
def test_a_removed_node_is_freed_and_its_triangles_go(smgr, manager, forgotten):
    world = world_of(smgr, ((-1, 0, -1), (1, 1, 1)), ((-1, 8, -1), (1, 9, 1)))
    handle = weakref.ref(manager.getCollisionPoint(DOWN, world).node)
    if forgotten:
        handle().grab()
    handle().remove()
    gc.collect()
    assert handle() is None
    smgr.addEmptySceneNode().setPosition((0, 50, 0))  # It takes over the freed row.
    assert (manager.getCollisionPoint(DOWN, world).point, world.getTriangleCount()) == (V(0, 1, 0), 12)


def test_a_selector_follows_its_node_into_another_scene(smgr, manager):
    node, other = block(smgr, (-1, 0, -1), (1, 2, 1)), smgr.createNewSceneManager()
    assert manager.getCollisionPoint(DOWN, node.getTriangleSelector()).point == V(0, 2, 0)
    node.setParent(other.addCubeSceneNode(position=(0, 30, 0)))
    assert manager.getCollisionPoint(DOWN, node.getTriangleSelector()).point == V(0, 32, 0)


def test_one_point_stands_for_all_the_starts_and_no_rays_are_fine(smgr, manager):
    world = world_of(smgr, ((-1, 0, -1), (1, 1, 1)))
    hits = manager.getCollisionPoints(V(0, 9, 0), [(0, -9, 0), (0, 5, 0)], world)
    assert_close(hits.points, [(0, 1, 0), (0, 5, 0)])
    assert hits.normals.tolist() == [[0, 1, 0], [0, 0, 0]]
    assert manager.getCollisionPoints((0, 0, 0), np.zeros((0, 3)), world).points.shape == (0, 3)


def test_thousands_of_rays_come_back_in_their_order(smgr, manager):
    world = world_of(smgr, ((-50, 0, -50), (50, 1, 50)))
    starts = np.random.default_rng(0).uniform((-99, 5, -99), (99, 9, 99), (5000, 3))
    hits = manager.getCollisionPoints(starts, starts - (0, 20, 0), world)
    assert hits.hit.tolist() == (np.abs(starts).max(axis=1) < 50).tolist()
    assert_close(hits.points[hits.hit], starts[hits.hit] * (1, 0, 1) + (0, 1, 0))


def test_bad_arguments_are_named(smgr, manager):
    world, origin = smgr.createMetaTriangleSelector(), (0, 0, 0)
    for error, text, call, *arguments in [
        (TypeError, "selector must be", manager.getCollisionPoint, DOWN, None),
        (TypeError, "ray must be", manager.getCollisionPoint, 5, world),
        (ValueError, "end must be finite", manager.getCollisionPoint, (origin, (0, np.nan, 0)), world),
        (ValueError, "2 starts for 3 ends", manager.getCollisionPoints, [origin] * 2, [origin] * 3, world),
        (ValueError, "ends must have the shape", manager.getCollisionPoints, origin, [(1, 2)], world),
        (TypeError, "starts must be an array of numbers", manager.getCollisionPoints, "abc", origin, world),
        (
            ValueError,
            "ellipsoidRadius must be above 0",
            manager.getCollisionResultPosition,
            world,
            *[origin] * 3,
        ),
        (TypeError, "mesh must be", smgr.createTriangleSelector, None, None),
        (TypeError, "node must be", smgr.createTriangleSelectorFromBoundingBox, None),
        (TypeError, "selector must be", smgr.addEmptySceneNode().setTriangleSelector, 1),
        (IndexError, "triangle 0 is out of range", world.getSceneNodeForTriangle, 0),
        (
            ValueError,
            "slidingValue",
            smgr.createCollisionResponseAnimator,
            world,
            None,
            (1, 1, 1),
            origin,
            origin,
            -1,
        ),
    ]:
        with pytest.raises(error, match=text):
            call(*arguments)
    assert world.getReferenceCount() == 1
