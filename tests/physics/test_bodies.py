import math

import pytest
from pytest import approx  # noqa: PT013

import irrpy as irr
from irrpy import core, game, physics, video
from tests.physics.stage import STEP, Stage, body, xy


@pytest.mark.parametrize("updates", [1, 60, 120, 288])
def test_box2d_s_first_example(stage, updates):
    stage.ground()
    box = stage.add((0, 4), physics.RigidBody2D(), physics.BoxCollider2D((2, 2), friction=0.3))
    stage.run(2, updates / 2)
    assert xy(box) == approx((0, 1), abs=0.01)


@pytest.mark.parametrize("rate", [1, 7, 30, 60, 144])
def test_no_time_is_lost_or_gained_at_any_frame_rate(space, rate):
    steps = []
    counter = game.Script()
    counter.OnFixedUpdate = steps.append
    box = space.box((0, 0), velocity=(3, 0), angularVelocity=45)
    box.addComponent(counter)
    space.run(2, rate)
    assert steps == [STEP] * 120
    assert (*xy(box), box.getRotation().Z) == approx((6, 0, 90))


def test_nodes_move_smoothly_between_steps(space):
    box = space.box((0, 0), velocity=(1, 0))
    for frame in range(1, 30):
        space.scene.update(0.003)
        assert xy(box)[0] == approx(0.003 * frame)


def test_settings_count_at_once_and_steps_are_capped(space):
    box, settings = (
        space.box((0, 0), velocity=(1, 0)),
        space.smgr.getRootSceneNode().getComponent(physics.Settings2D),
    )
    settings.step, settings.maxSteps = 0.1, 5
    space.scene.update(1e300)
    assert (space.world.getStep(), xy(box)[0]) == approx((0.1, 0.5))
    settings.gravity = (0, 10)
    space.scene.update(0.1)
    assert body(box).velocity == approx((1, 1))


def test_mass_comes_from_density_area_and_scale(stage):
    node = stage.add((0, 0), physics.RigidBody2D())
    assert body(node).getMass() == 1
    node.addComponent(physics.BoxCollider2D((2, 3), density=2))
    node.addComponent(physics.CircleCollider2D(5, sensor=True))
    stage.add((4, 0), physics.CircleCollider2D(1), parent=node)
    assert body(node).getMass() == approx(12 + math.pi)
    node.setScale((-2, 2, 1))
    assert body(node).getMass() == approx(4 * (12 + math.pi))
    body(node).mass = 7
    assert body(node).getMass() == 7


@pytest.mark.parametrize("settings", [{"density": 0}, {"sensor": True}, {"size": (0, 0)}])
def test_a_body_without_mass_still_falls(stage, settings):
    node = stage.add((0, 0), physics.RigidBody2D(), physics.BoxCollider2D(**settings))
    stage.run(1)
    assert body(node).velocity == approx((0, -10))


def test_impulses_follow_mass_and_moment(space):
    node = space.add((5, 0), physics.RigidBody2D(), physics.BoxCollider2D((2, 2)))
    body(node).applyImpulse((0, 8), (6, 0))
    assert (*body(node).velocity, body(node).angularVelocity) == approx((0, 2, math.degrees(3)))
    body(node).applyAngularImpulse(-8)
    assert body(node).angularVelocity == approx(0, abs=1e-9)


@pytest.mark.parametrize("rate", [20, 60, 144])
@pytest.mark.parametrize("hook", ["OnUpdate", "OnFixedUpdate"])
def test_forces_do_not_depend_on_the_frame_rate(space, rate, hook):
    box, script = space.box((0, 0), mass=2), game.Script()
    setattr(script, hook, lambda seconds: (body(box).applyForce((6, 0)), body(box).applyTorque(1)))
    box.addComponent(script)
    space.run(1, rate)
    space.scene.update(0)
    assert (*body(box).velocity, body(box).angularVelocity) == approx((3, 0, math.degrees(3)), rel=0.02)


@pytest.mark.parametrize("rate", [24, 60, 144, 1000])
def test_a_force_in_each_frame_balances_gravity(stage, rate):
    box = stage.box((0, 0), mass=2)
    stage.run(2, rate, each=lambda: body(box).applyForce((0, 20)))
    assert xy(box) == approx((0, 0), abs=1e-9)


def test_damping_gravity_scale_and_fixed_rotation(stage):
    damped = stage.box(
        (0, 0), velocity=(5, 0), angularVelocity=90, linearDamping=1, angularDamping=2, gravityScale=0
    )
    rising, plain = stage.box((0, 5), gravityScale=-0.5, fixedRotation=True), stage.box((0, -5))
    body(rising).applyImpulse((1, 0), (0, 9))
    stage.run(1)
    assert (*body(damped).velocity, body(damped).angularVelocity) == approx((5 / math.e, 0, 90 / math.e**2))
    assert (*body(rising).velocity, rising.getRotation().Z) == approx((1, 5, 0))
    assert body(plain).velocity == approx((0, -10))


def test_friction_is_the_geometric_mean(stage):
    stage.ground(friction=0.8)
    box = stage.add((0, 0.499), physics.RigidBody2D(velocity=(5, 0)), physics.BoxCollider2D(friction=0.2))
    stage.run(0.5)
    assert body(box).velocity[0] == approx(5 - 0.4 * 10 * 0.5, abs=0.05)


@pytest.mark.parametrize(("ball", "ground"), [(1, 0), (0, 1), (0.5, 0.5), (0.2, 0.7), (0, 0)])
def test_restitution_is_the_greater(space, ball, ground):
    space.ground(restitution=ground)
    node = space.ball((0, 2), (0, -5), restitution=ball)
    space.run(1)
    assert body(node).velocity[1] == approx(5 * max(ball, ground), abs=1e-6)


@pytest.mark.parametrize(("height", "radius"), [(3, 0.5), (10, 0.1)])
def test_a_perfect_ball_keeps_its_height_and_a_poor_one_comes_to_rest(stage, height, radius):
    stage.ground()
    perfect, poor = (stage.ball((x, height), radius=radius, restitution=x) for x in (1, 0.5))
    poor.setPosition((5, height, 0))
    stage.scene.update(27)
    heights = []
    stage.run(3, each=lambda: heights.append(xy(perfect)[1]))
    assert max(heights) == approx(height, rel=0.05)
    assert (xy(poor)[1], body(poor).velocity[1]) == approx((radius, 0), abs=0.01)


def test_a_stack_stands(stage):
    stage.ground()
    boxes = [stage.box((0.01 * (level % 2), 0.5 + level)) for level in range(10)]
    stage.scene.update(20)
    assert xy(boxes[-1]) == approx((0, 9.5), abs=0.1)
    assert math.hypot(*body(boxes[-1]).velocity) < 0.01


def test_a_body_that_is_driven_at_a_wall_does_not_sink_in(stage):
    stage.ground()
    stage.add((3, 0), physics.BoxCollider2D((1, 10)))
    walker = stage.box((0, 0.5), fixedRotation=True)
    stage.run(2, each=lambda: setattr(body(walker), "velocity", (8, body(walker).velocity[1])))
    assert xy(walker) == approx((2, 0.5), abs=0.02)


def test_the_type_can_change_in_play(stage):
    box = stage.box((0, 0), type=physics.STATIC)
    stage.run(0.5)
    assert xy(box) == (0, 0)
    body(box).type = physics.DYNAMIC
    stage.run(0.5)
    body(box).type, height = physics.KINEMATIC, xy(box)[1]
    stage.run(1)
    assert xy(box)[1] == approx(height - 5)
    box.removeComponent(physics.RigidBody2D)
    stage.run(1)
    assert stage.world.queryPoint((0, height - 5)) == box.getComponents()


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize("by_position", [False, True])
def test_a_kinematic_platform_carries_and_pushes(stage, rate, by_position):
    platform = stage.add(
        (0, -0.5), physics.RigidBody2D(physics.KINEMATIC), physics.BoxCollider2D((6, 1), friction=2)
    )
    rider, floating = stage.box((0, 0.5)), stage.box((4, -0.5), gravityScale=0, linearDamping=5)
    if by_position:
        stage.run(3, rate, lambda: platform.setPosition(platform.getPosition() + (1 / rate, 0, 0)))  # noqa: RUF005
    else:
        body(platform).velocity = (1, 0)
        stage.run(3, rate)
    assert xy(platform) == approx((3, -0.5))
    assert xy(rider) == approx((3, 0.5), abs=0.15)
    assert xy(floating)[0] == approx(6.5, abs=0.1)
    assert body(platform).velocity == ((0, 0) if by_position else (1, 0))


@pytest.mark.parametrize("speed", [8, 60])
def test_a_breakout_ball_keeps_its_speed_and_stays_in(space, speed):
    corners = [(-5, -4), (5, -4), (5, 4), (-5, 4)]
    space.add((0, 0), *(physics.SegmentCollider2D(corners[i - 1], corners[i]) for i in range(4)))
    for x in range(-3, 4, 2):
        space.add((x, 2), physics.BoxCollider2D((1, 0.4)))
    ball = space.ball((0, 0), (0.6 * speed, 0.8 * speed), 0.15, restitution=1, friction=0)
    space.scene.update(30)
    assert math.hypot(*body(ball).velocity) == approx(speed, rel=1e-3)
    assert abs(xy(ball)[0]) < 5
    assert abs(xy(ball)[1]) < 4


def test_components_are_plain_data_outside_play(make_device, tmp_path):
    stage = Stage(make_device(video.EDT_NULL).getSceneManager(), begin=False)
    first = stage.box((0, 0), velocity=(1, 2), mass=3)
    stage.add(
        (1, 0),
        physics.PolygonCollider2D([(0, 0), (2, 0), (2, 2), (1, 1), (0, 2)], layers=6),
        physics.SegmentCollider2D(radius=0.1),
        physics.SpringJoint2D(first, connectedAnchor=(1, 1), length=2),
    )
    stage.scene.setGravity((1, 0))
    with pytest.raises(irr.IrrError, match="in play"):
        body(first).applyImpulse((1, 0))

    def described():
        root = stage.smgr.getRootSceneNode()
        return [repr(node.getComponents()) for node in (root, *root.getChildren())]

    before = described()
    stage.scene.begin()
    stage.run(0.2)
    assert described() != before
    stage.scene.stop()
    stage.smgr.saveScene(tmp_path / "scene.yaml")
    stage.smgr.clear()
    stage.smgr.loadScene(tmp_path / "scene.yaml")
    assert described() == before


def test_a_clone_in_play_has_the_current_velocity_and_a_life_of_its_own(stage):
    box = stage.box((0, 0))
    stage.run(1)
    twin = box.clone()
    twin.setPosition((5, 0, 0))
    body(box).velocity = (0, 0)
    stage.run(1)
    assert (body(box).velocity[1], body(twin).velocity[1]) == approx((-10, -20))


def test_a_velocity_reads_like_a_vector_and_cannot_be_changed_unheard():
    body = physics.RigidBody2D(velocity=(1, 2))
    assert (body.velocity.X, body.velocity[1]) == (1, 2)
    with pytest.raises(AttributeError, match="assign a whole one"):
        body.velocity.X = 3
    with pytest.raises(AttributeError):
        body.velocity[0] = 3
    with pytest.raises(AttributeError):
        body.velocity.set(3, 3)


def test_a_velocity_can_be_calculated_with(space):
    moving = body(space.box((0, 0), velocity=(3, 4)))
    assert (moving.velocity * 2, -moving.velocity, moving.velocity.getLength()) == ((6, 8), (-3, -4), 5)
    moving.velocity *= 0.5
    moving.velocity += (2, 1)
    moving.velocity -= core.vector2df(0.5, -1)
    way = moving.velocity
    way.normalize()
    assert (way, moving.velocity) == ((0.6, 0.8), (3, 4))
    moving.velocity = moving.velocity.rotateBy(90)
    assert repr(moving) == f"RigidBody2D(velocity={core.vector2df(3, 4).rotateBy(90)!r})"
