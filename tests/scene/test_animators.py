"""Stock animators, a program's own, and the clock that they follow."""

import math

import pytest

from irrpy import scene
from tests.pictures import centre, frame, solid_texture
from tests.scene.props import BLUE, GREEN, RED, Call, attach, quad, show, tick
from tests.values import assert_close

POINTS = [(0, 0, 0), (10, 0, 0), (10, 10, 0), (0, 10, 5)]
LINE = (0, 0, 0), (10, 20, 0)


@pytest.fixture(params=["kernel", "python"])
def animated(request, smgr):
    """Attach animators to a node. One of a program's own beside them has Python run them all."""

    def add(*animators, node=None):
        return attach(node or smgr.addEmptySceneNode(), *animators, *[Call()] * (request.param == "python"))

    return add


@pytest.mark.parametrize(
    ("make", "positions"),
    [
        (
            lambda smgr: smgr.createFlyCircleAnimator((0, 5, 0), 10, math.tau / 400),
            {0: (-10, 5, 0), 100: (0, 5, 10), 600: (10, 5, 0)},
        ),
        (
            lambda smgr: smgr.createFlyCircleAnimator(radius=10, speed=math.tau / 400, radiusEllipsoid=3),
            {0: (-10, 0, 0), 100: (0, 0, 3)},
        ),
        (lambda smgr: smgr.createFlyStraightAnimator(*LINE, 100), {50: (5, 10, 0), 999: (10, 20, 0)}),
        (lambda smgr: smgr.createFlyStraightAnimator(*LINE, 100, True), {130: (3, 6, 0)}),
        (
            lambda smgr: smgr.createFlyStraightAnimator(*LINE, 100, True, True),
            {130: (7, 14, 0), 210: (1, 2, 0)},
        ),
        (lambda smgr: smgr.createFlyStraightAnimator(*LINE, 0, True), {0: (10, 20, 0)}),
        (
            lambda smgr: smgr.createFollowSplineAnimator(0, POINTS),
            {1000: POINTS[1], 1500: (11.25, 5, -0.3125), 3000: POINTS[3], 5000: POINTS[1]},
        ),
        (
            lambda smgr: smgr.createFollowSplineAnimator(500, POINTS, 2, loop=False),
            {0: POINTS[0], 9000: POINTS[3]},
        ),
        (lambda smgr: smgr.createFollowSplineAnimator(0, POINTS, pingpong=True), {4000: POINTS[2]}),
        (lambda smgr: smgr.createFollowSplineAnimator(0, [(1, 2, 3)], pingpong=True), {700: (1, 2, 3)}),
    ],
)
def test_paths(device, smgr, animated, make, positions):
    node = animated(make(smgr))
    for time in [*positions, *reversed(positions)]:
        tick(device, time)
        assert_close(node.getAbsolutePosition(), positions[time])


def test_rotation_adds_to_what_the_program_sets(device, smgr, animated):
    device.getTimer().setTime(1000)
    node = animated(smgr.createRotationAnimator((1, -2, 40)))
    tick(device, 1100)
    assert_close(node.getRotation(), (10, -20, 40))
    node.setRotation((100, 0, 0))
    tick(device, 1110)
    assert_close(node.getRotation(), (101, -2, 40))
    tick(device, 1100)
    assert_close(node.getRotation(), (100, 0, 0))


def test_the_kernels_and_python_give_the_same_values(device, smgr):
    makers = [
        lambda: smgr.createFlyCircleAnimator((1, 2, 3), 7, 0.003, (1, 2, -1), 0.3, 4),
        lambda: smgr.createFlyStraightAnimator(*LINE, 700, False, True),
        lambda: smgr.createFollowSplineAnimator(100, POINTS, 3, 0.8, False),
    ]
    pairs = [
        [
            attach(smgr.addEmptySceneNode(), make(), smgr.createRotationAnimator((3, -1, 0.2)))
            for _ in range(2)
        ]
        for make in makers
    ]
    for step, time in enumerate([0, 16, 333, 333, 1399, 1400, 9000, 200, 0, 777]):
        for kernel, switcher in pairs:
            if step % 4 == 0:
                attach(switcher, Call())
            elif step % 4 == 3:
                switcher.removeAnimator(switcher.getAnimators()[-1])
            tick(device, time)
            assert_close(switcher.getAbsoluteTransformation(), kernel.getAbsoluteTransformation(), 1e-9)
            assert switcher.getAnimators()[0].hasFinished() == kernel.getAnimators()[0].hasFinished()


def test_an_animator_that_does_not_loop_finishes(device, smgr, animated):
    once, looping = (smgr.createFlyStraightAnimator(*LINE, 100, loop) for loop in (False, True))
    animated(once)
    animated(looping)
    for time, finished in ((99, False), (100, True)):
        tick(device, time)
        assert (once.hasFinished(), looping.hasFinished()) == (finished, False)


@pytest.mark.parametrize(("loop", "late"), [(True, GREEN), (False, BLUE)])
def test_textures_take_turns(device, smgr, driver, camera, animated, loop, late):
    textures = [solid_texture(driver, (*rgb, 255)) for rgb in (RED, GREEN, BLUE)]
    animated(smgr.createTextureAnimator(textures, 100, loop), node=show(smgr, quad()))
    seen = [centre(frame(device, time=time)) for time in (0, 99, 100, 250, 450, 50)]
    assert seen == [RED, RED, GREEN, BLUE, late, RED]


def test_a_delete_animator_removes_its_node_whenever_it_is_overdue(device, smgr, root, animated):
    node = animated(smgr.createDeleteAnimator(100))
    node.grab()
    tick(device, 100)
    assert node.getParent() is root
    for time in (101, 102):
        root.addChild(node)
        tick(device, time)
        assert (node.getParent(), node.getReferenceCount()) == (None, 1)


def test_animators_of_one_kind_run_in_order(device, smgr):
    node = attach(smgr.addEmptySceneNode(), *(smgr.createRotationAnimator((n, 0, 0)) for n in (1, 2)))
    attach(node, smgr.createFlyCircleAnimator(), smgr.createFlyStraightAnimator(*LINE, 100))
    attach(node, Call(lambda node, time: node.setPosition(node.getPosition() * 2)))
    tick(device, 50)
    assert_close([node.getRotation(), node.getPosition()], [(15, 0, 0), (10, 20, 0)])


def test_nodes_that_share_an_animator_all_move(device, smgr, animated):
    turn, fly = smgr.createRotationAnimator((1, 0, 0)), smgr.createFlyStraightAnimator(*LINE, 100)
    nodes = [animated() for _ in range(3)]
    for node in nodes:
        node.addAnimator(turn)
        node.addAnimator(fly)
    tick(device, 20)
    nodes[0].removeAnimators()
    tick(device, 50)
    assert_close(smgr.getRotations(nodes)[:, 0], [2, 5, 5])
    assert_close(smgr.getPositions(nodes)[:, 0], [2, 5, 5])


def test_a_rotation_that_is_put_back_does_not_turn_twice(device, smgr, animated):
    node, turn = animated(), smgr.createRotationAnimator((1, 0, 0))
    node.addAnimator(turn)
    tick(device, 500)
    node.removeAnimator(turn)
    node.addAnimator(turn)
    tick(device, 600)
    assert_close(node.getRotation(), (60, 0, 0))


def test_a_programs_animator_sees_this_frames_stock_positions(device, smgr):
    follower, seen = smgr.addEmptySceneNode(), []
    leader = attach(smgr.addEmptySceneNode(), smgr.createFlyStraightAnimator(*LINE, 100))
    attach(follower, Call(lambda node, time: seen.append((node, time, leader.getAbsolutePosition().X))))
    tick(device, 50)
    assert seen == [(follower, 50, 5)]


def test_an_animator_may_remove_itself_and_the_next(device, smgr):
    node, log = smgr.addEmptySceneNode(), []
    first = Call(lambda node, time: [node.removeAnimator(each) for each in (first, second)])
    second, third = (Call(lambda node, time, name=name: log.append(name)) for name in "23")
    attach(node, first, second, third)
    tick(device, 0)
    assert (log, node.getAnimators(), first.getReferenceCount()) == (["3"], [third], 0)


def test_a_clone_works_apart_from_its_original(device, smgr, driver):
    texture, node = solid_texture(driver, (*RED, 255)), smgr.addCubeSceneNode()
    for original in (
        smgr.createRotationAnimator((1, 0, 0)),
        smgr.createFlyStraightAnimator(*LINE, 100),
        smgr.createTextureAnimator([texture], 10),
    ):
        attach(node, original.createClone(node))
        assert original.drop()
    tick(device, 50)
    assert (node.getRotation().X, node.getPosition().X, node.getMaterial(0).getTexture(0)) == (5, 5, texture)
    kinds = [scene.ESNAT_ROTATION, scene.ESNAT_FLY_STRAIGHT, scene.ESNAT_TEXTURE]
    assert ([each.getType() for each in node.getAnimators()], texture.getReferenceCount()) == (kinds, 2)


def test_an_animator_without_animate_node_is_named(device, smgr):
    attach(smgr.addEmptySceneNode(), type("Idle", (scene.ISceneNodeAnimator,), {})())
    with pytest.raises(NotImplementedError, match="Idle must override animateNode"):
        tick(device, 0)


def test_the_clock_freezes_steps_and_resumes(device, smgr, animated):
    clock, node = smgr.getClock(), animated(smgr.createFlyStraightAnimator((0, 0, 0), (1000, 0, 0), 1000))

    def reached(time):
        tick(device, time)
        assert pytest.approx(clock.getTime()) == node.getPosition().X
        return clock.getTime()

    assert reached(100) == 100
    clock.freeze()
    assert (reached(500), clock.isFrozen()) == (100, True)
    for _ in range(4):
        clock.step(2.5)
    assert reached(600) == 110
    clock.resume()
    assert (reached(650), clock.isFrozen()) == (160, False)
    clock.step(40)
    assert reached(650) == 200
