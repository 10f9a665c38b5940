"""The collision response animator among nodes, cameras and callbacks."""

import gc
import weakref

import pytest

import irrpy as irr
from irrpy import scene
from tests.gui.inputs import Desk
from tests.scene.collision.worlds import FLOOR, Player, world_of
from tests.scene.props import attach, tick
from tests.values import V, assert_close

WALL = ((50, 0, -500), (60, 500, 500))


class Callback(scene.ICollisionCallback):
    def __init__(self, function):
        self.onCollision = function


@pytest.fixture
def player(device):
    return Player(device, FLOOR, WALL)


def test_the_tutorial_s_values_fall_and_jump_as_irrlicht_s_do_at_60_frames_a_second(device, smgr):
    camera = smgr.addCameraSceneNodeFPS(None, 100, 0.3, -1, None, 0, True, 3)
    body = smgr.createCollisionResponseAnimator(
        world_of(smgr, FLOOR), camera, (30, 50, 30), (0, -10, 0), (0, 30, 0)
    )
    attach(camera, body).setPosition((0, 1000, 0))
    for time, height in ((0, 1000), (1000, 700), (3000, 80.025)):
        tick(device, time)
        assert_close(camera.getPosition(), (0, height, 0))
    desk = Desk(device)
    desk.key(irr.KEY_KEY_J, "down")
    desk.key(irr.KEY_KEY_J, "up")  # Within one frame.
    tick(device, 3100)
    desk.key(irr.KEY_KEY_J, "down")  # In the air.
    tick(device, 3300)
    assert_close(camera.getPosition(), (0, 80.025 + 27, 0))


@pytest.mark.parametrize("follows", [True, False])
def test_a_camera_s_target_falls_with_it_unless_told_not_to(device, smgr, follows):
    camera = smgr.addCameraSceneNode(None, (0, 160, 0), (0, 160, 100))
    body = smgr.createCollisionResponseAnimator(world_of(smgr, FLOOR), camera)
    body.setAnimateTarget(follows)
    attach(camera, body)
    tick(device, 0)
    tick(device, 2000)
    assert_close(camera.getPosition(), (0, 60.03, 0))
    assert_close(camera.getTarget(), (0, 60.03 if follows else 160, 100))


def test_setting_the_target_node_teleports(player):
    player.node.setPosition((200, 0, 0))
    assert player.go(0.1)[-1, 0] == pytest.approx(35, abs=0.05)
    player.body.jump(9)
    player.node.setPosition((200, 100, 0))
    player.body.setTargetNode(player.node)
    assert_close(player.go(0.25)[-1], (200, 75, 0))


def test_the_fps_camera_s_first_move_after_a_teleport_is_checked(device, smgr):
    camera = smgr.addCameraSceneNodeFPS()
    body = smgr.createCollisionResponseAnimator(world_of(smgr, WALL), camera, (5, 5, 5), (0, 0, 0))
    attach(camera, body)
    tick(device, 0)
    Desk(device).key(irr.KEY_RIGHT, "down")
    camera.setPosition((0, 100, 0))
    camera.setTarget((0, 100, 100))
    body.setTargetNode(camera)
    tick(device, 5000)
    assert pytest.approx(45, abs=0.05) == camera.getPosition().X


def test_a_node_collides_where_it_is_in_the_world(smgr, player):
    player.node.setParent(smgr.addCubeSceneNode(1, None, -1, (0, 100, 0), (0, 0, 90), (2, 2, 2)))
    player.body.setTargetNode(player.node)
    player.go(1)
    assert_close(player.node.getAbsolutePosition(), (0, 0, 0), 0.02)


def test_the_last_touch_is_reported(player):
    body = player.body
    player.go(0.1, (100, 0, 0))
    assert (body.collisionOccurred(), body.getCollisionNode()) == (
        True,
        player.world.getSceneNodeForTriangle(0),
    )
    assert_close(body.getCollisionPoint(), (10, 0, 0))
    assert body.getCollisionTriangle().getNormal().normalize() == V(0, 1, 0)
    assert body.getCollisionResultPosition() == player.node.getPosition()
    body.jump(9)
    player.go(0.1)
    assert (body.collisionOccurred(), body.getCollisionNode()) == (False, None)
    player.go(0.1, (500, 0, 0))
    assert body.getCollisionNode() is player.world.getSceneNodeForTriangle(12)


@pytest.mark.parametrize(("consumes", "x"), [(True, 100), (False, 35), (None, 35)])
def test_a_callback_may_let_the_node_pass(device, player, consumes, x):
    stops = []
    callback = Callback(lambda body: stops.append(body.getCollisionResultPosition().X) or consumes)
    player.body.setCollisionCallback(callback)
    player.node.setPosition((100, 0, 0))
    tick(device, 16)
    assert (*stops, player.node.getPosition().X) == pytest.approx((35, x), abs=0.05)
    assert callback.getReferenceCount() == 2
    player.node.remove()
    assert (callback.getReferenceCount(), player.world.getReferenceCount()) == (1, 1)


def test_a_callback_may_raise_teleport_or_remove_the_node(device, player):
    def teleport(body):
        player.node.setPosition((200, 50, 0))
        body.setTargetNode(player.node)

    player.body.setCollisionCallback(Callback(lambda body: 1 / 0))
    player.node.setPosition((100, 0, 0))
    with pytest.raises(ZeroDivisionError):
        tick(device, 16)
    assert pytest.approx(35, abs=0.05) == player.node.getPosition().X
    player.body.setCollisionCallback(Callback(teleport))
    tick(device, 32)
    assert player.node.getPosition() == V(200, 50, 0)
    player.body.setCollisionCallback(Callback(lambda body: player.node.remove()))
    tick(device, 2000)
    assert (player.node.getReferenceCount(), player.body.getReferenceCount()) == (0, 0)


def test_removing_the_floor_frees_it_and_the_body_falls(player):
    player.go(0.1)
    floor = weakref.ref(player.body.getCollisionNode())
    floor().remove()
    gc.collect()
    assert (floor(), player.body.getCollisionNode()) == (None, None)
    assert player.go(0.5)[-1, 1] == pytest.approx(-100, abs=0.05)


def test_without_a_world_the_node_goes_anywhere(player):
    player.body.setWorld(None)
    assert_close(player.go(0.5, (400, 100, 0))[-1], (200, 50, 0))
    player.body.setWorld(player.world)
    assert_close(player.go(0.5)[-1], (200, 0, 0), 0.02)


def test_a_clone_has_the_settings_and_a_motion_of_its_own(smgr, player):
    player.body.jump(4)
    twin = smgr.addEmptySceneNode()
    attach(twin, clone := player.body.createClone(twin))
    assert (clone.getGravity(), clone.getStepHeight()) == (V(0, -800 / 60, 0), 18)
    assert (clone.getEllipsoidRadius(), clone.getEllipsoidTranslation()) == (V(15, 28, 15), V(0, -28, 0))
    assert (clone.getTargetNode(), clone.getWorld().getReferenceCount()) == (twin, 3)
    assert clone.getType() == scene.ESNAT_COLLISION_RESPONSE
    assert (player.go(0.3)[-1, 1], twin.getPosition().Y) == pytest.approx((36, 0), abs=0.05)
