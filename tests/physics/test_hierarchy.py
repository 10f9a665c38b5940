import pytest
from pytest import approx  # noqa: PT013

from irrpy import physics
from tests.physics.stage import body, xy


def at(stage, point):
    return [collider.getSceneNode() for collider in stage.world.queryPoint(point)]


@pytest.mark.parametrize("kind", list(physics.E_BODY_TYPE))
def test_setting_a_node_s_pose_teleports_its_body(space, kind):
    node = space.add((0, 0), physics.RigidBody2D(kind), physics.BoxCollider2D((4, 1)))
    space.run(0.1)
    node.setPosition((10, 0, 0))
    node.setRotation((0, 0, 90))
    assert (at(space, (0, 0)), at(space, (11.5, 0)), at(space, (10, 1.5))) == ([], [], [node])
    space.run(0.1)
    assert (*xy(node), node.getRotation().Z) == approx((10, 0, 90))


def test_a_teleported_floor_holds_bodies_up(stage):
    ground, box = stage.ground(), stage.box((500, 1))
    stage.run(0.1)
    ground.setPosition((500, -10, 0))
    stage.run(2)
    assert xy(box) == approx((500, 0.5), abs=0.01)


@pytest.mark.parametrize("count", [1, 150])
def test_a_moved_parent_carries_bodies_without_slowing_them(space, count):
    parent = space.add((0, 0))
    boxes = [space.box((2 * x, 0), space.add((0, 0), parent=parent), velocity=(0, 1)) for x in range(count)]
    space.scene.update(0)
    space.run(1, 144, lambda: parent.setPosition((0, parent.getPosition().Y + 2 / 144, 0)))
    assert xy(boxes[-1]) == approx((2 * count - 2, 3))
    assert at(space, (0, 3)) == [boxes[0]]


def test_turning_a_node_in_each_frame_does_not_slow_its_body(space):
    box = space.box((0, 0), velocity=(1, 0))
    space.run(1, 144, lambda: box.setRotation((0, 0, box.getRotation().Z + 0.5)))
    assert (*xy(box), box.getRotation().Z) == approx((1, 0, 72))


@pytest.mark.parametrize(
    ("rotation", "scale"), [((0, 0, 30), (2, 2, 2)), ((0, 0, 50), (-1, 3, 1)), ((20, 180, 0), (1, 1, 1))]
)
def test_a_body_moves_in_the_world_whatever_its_parent_is_like(space, rotation, scale):
    parent = space.add((3, 4))
    parent.setRotation(rotation)
    parent.setScale(scale)
    box = space.box((1, 1), parent, velocity=(2, -1))
    box.setPosition((1, 1, 7))
    box.setRotation((10, 20, 0))
    x, y = xy(box)
    space.run(1)
    assert xy(box) == approx((x + 2, y - 1))
    assert (box.getPosition().Z, *box.getRotation()) == (7, 10, 20, 0)


def test_a_mirrored_body_turns_with_its_shapes(space):
    parent = space.add((0, 0))
    parent.setScale((-1, 1, 1))
    arm = space.add((0, 0), physics.RigidBody2D(physics.KINEMATIC, angularVelocity=90), parent=parent)
    hand = space.add((3, 0), physics.CircleCollider2D(), parent=arm)
    assert at(space, (-3, 0)) == [hand]
    space.run(1)
    assert xy(hand) == approx((0, -3), abs=1e-9)
    assert at(space, (0, -3)) == [hand]


def test_bodies_under_bodies_go_their_own_ways(space):
    top = space.box((0, 0), velocity=(1, 0), angularVelocity=200)
    middle = space.box((0, 5), top, velocity=(0, 1))
    still = space.box((0, 5), middle, type=physics.STATIC)
    space.run(2, 50)
    assert (*xy(top), *xy(middle), *xy(still)) == approx((2, 0, 0, 7, 0, 10), abs=1e-6)
    top.setPosition((12, 0, 0))
    assert at(space, (10, 10)) == [still]


def test_colliders_follow_scale_attributes_and_their_place_in_a_body(space):
    holder = space.add((0, 0), physics.RigidBody2D())
    part = space.add((2, 0), shape := physics.BoxCollider2D(offset=(1, 0)), parent=holder)
    assert space.world.castRay((9, 0), (0, 0))[:2] == (holder, shape)
    changes = [
        (lambda: part.setPosition((3, 0, 0)), 4.5),
        (lambda: setattr(shape, "size", (3, 1)), 5.5),
        (lambda: part.setScale((-1, 1, 1)), 3.5),
        (lambda: holder.setScale((2, 2, 2)), 7),
    ]
    for change, edge in changes:
        change()
        assert approx(edge) == space.world.castRay((9, 0), (0, 0)).point.X
        space.run(0.1)
    assert xy(holder) == approx((0, 0))


def test_colliders_change_bodies_as_the_scene_changes(space):
    holder = space.add((0, 0))
    part = space.add((2, 0), physics.BoxCollider2D(), parent=holder)
    space.run(0.1)
    holder.addComponent(physics.RigidBody2D(velocity=(1, 0)))
    space.run(1)
    assert space.world.castRay((3, 5), (3, 0)).node is holder
    part.setParent(space.add((0, 10)))
    space.run(1)
    assert space.world.castRay((2, 20), (2, 0)).node is part
    holder.setParent(part.getParent())
    space.run(1)
    assert xy(holder) == approx((3, 10))


def test_a_hidden_node_keeps_its_body_and_a_detached_one_waits(space):
    box = space.box((0, 0), velocity=(1, 0))
    box.setVisible(False)
    space.run(1)
    box.grab()
    box.remove()
    space.run(1)
    assert (at(space, (1, 0)), body(box).velocity) == ([], (1, 0))
    box.setParent(space.smgr.getRootSceneNode())
    box.drop()
    space.run(1)
    assert xy(box) == approx((2, 0))


def test_bodies_keep_their_nodes_as_others_come_and_go(space):
    boxes = {}
    for lane in range(300):
        boxes[lane] = space.box((0, 2 * lane), velocity=(1, 0), type=physics.E_BODY_TYPE(lane % 3))
        if lane % 4 == 3:
            boxes.pop(lane - 2).remove()
        space.scene.update(1 / 60)
    for lane, box in boxes.items():
        assert xy(box) == approx(((300 - lane) / 60 if lane % 3 else 0, 2 * lane))
