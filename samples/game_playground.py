"""A physics playground: shapes to drop, a chain, a mill, a weight on a spring and a sweeping ray."""

import itertools

from common import stop_if_unseen

import irrpy as irr
from irrpy import core, game, physics

HELP = "Left click drops a shape, right click removes one.   D: outlines   Space: pause   S: step   R: reset"
COLORS = itertools.cycle((0xFFFF5470, 0xFFFF9447, 0xFFFFD449, 0xFF4FDB8B, 0xFF46B4FF))
STONE, STEEL, LASER = 0xFF39416E, 0xFFB8C0E0, 0xFFFF3050


def add_box(smgr, x, y, size=(0.8, 0.8), color=None, body=physics.DYNAMIC):
    """A node to look at, a body to move it and a collider to give it a shape."""
    node = smgr.addSpriteSceneNode(size=size, position=(x, y, 0), color=color or next(COLORS))
    node.addComponent(physics.RigidBody2D(body))
    node.addComponent(physics.BoxCollider2D(size))
    return node


def add_ball(smgr, x, y, radius=0.4, color=None):
    """The dot shows it roll."""
    node = smgr.addCircleSceneNode(radius, position=(x, y, 0), color=color or next(COLORS))
    smgr.addCircleSceneNode(radius / 5, node, position=(radius / 2, 0, -0.1), color=0x60000000)
    node.addComponent(physics.RigidBody2D())
    node.addComponent(physics.CircleCollider2D(radius, restitution=0.4))
    return node


SHAPES = itertools.cycle((add_box, add_ball))


class Hand(game.Script):
    """Drops and removes shapes under the pointer."""

    def OnUpdate(self, seconds):
        """A click shorter than a frame counts too."""
        smgr = self.getSceneManager()
        point = smgr.getActiveCamera().getWorldPosition(self.getMousePosition())
        if self.wasMouseButtonPressed(irr.EMBSM_LEFT):
            next(SHAPES)(smgr, *point)
        if self.wasMouseButtonPressed(irr.EMBSM_RIGHT):
            for collider in self.getScene().getPhysics().queryPoint(point):
                collider.getSceneNode().remove()


class Laser(game.Script):
    """Sweeps a ray to and fro. The beam is a sprite, stretched to what the ray hits."""

    time = 0.0

    def OnUpdate(self, seconds):
        """The node turns, and its child is the beam."""
        self.time += seconds
        node, angle = self.getSceneNode(), -160 + abs(self.time * 12 % 120 - 60)
        start = core.vector2df(node.getPosition().X, node.getPosition().Y)
        hit = self.getScene().getPhysics().castRay(start, start + core.vector2df(25, 0).rotateBy(angle))
        length = 25 * hit.fraction if hit else 25
        node.setRotation((0, 0, angle))
        (beam,) = node.getChildren()
        beam.setPosition((length / 2, 0, 0.5))
        beam.setSize((length, 0.04))


def build():
    """Nothing here moves until play begins."""
    smgr = scene.getSceneManager()
    smgr.addCameraSceneNode2D(12, position=(0, 5.5, -10)).setMinimumWidth(19.2)
    smgr.getRootSceneNode().addComponent(Hand())
    for x, y, size in ((0, 0, (19.2, 1)), (-9.4, 5, (0.4, 9)), (9.4, 5, (0.4, 9))):
        add_box(smgr, x, y, size, STONE, physics.STATIC)
    for row in range(5):
        for column in range(5 - row):
            add_box(smgr, -4 + (column + row / 2) * 0.85, 0.9 + row * 0.8)

    link = None  # A joint with no other node holds on to the world.
    for index in range(10):
        link, before = add_box(smgr, -3.25 - index / 2, 8.6, (0.44, 0.14), STEEL), link
        link.addComponent(physics.PinJoint2D(before, anchor=(0.25, 0)))
    add_ball(smgr, -8.5, 8.6, 0.5, STEEL).addComponent(physics.PinJoint2D(link, anchor=(0.5, 0)))

    mill = add_box(smgr, 3.2, 2.6, (3.6, 0.25), STEEL)
    mill.addComponent(physics.PinJoint2D())
    mill.addComponent(physics.MotorJoint2D(speed=60))
    add_ball(smgr, 6.5, 7).addComponent(
        physics.SpringJoint2D(connectedAnchor=(7, 9), stiffness=6, damping=0.1)
    )

    laser = smgr.addRingSceneNode(0.25, 0.1, position=(8, 10, -1), color=LASER)
    smgr.addSpriteSceneNode(size=(0.1, 0.04), parent=laser, color=LASER)
    laser.addComponent(Laser())


def take_keys():
    """A system, unlike a script, runs while the scene is paused."""
    global outlines
    keys = window.getInput()
    outlines ^= keys.wasKeyPressed(irr.KEY_KEY_D)
    if keys.wasKeyPressed(irr.KEY_SPACE):
        (scene.resume if scene.isPaused() else scene.pause)()
    if keys.wasKeyPressed(irr.KEY_KEY_S):
        scene.step()
    if keys.wasKeyPressed(irr.KEY_KEY_R):
        scene.stop()
        scene.begin()


def draw_outlines():
    """Colliders, joints and contacts, as physics sees them."""
    if outlines:
        scene.getPhysics().drawDebug()


with irr.createDevice(windowSize=(960, 600), vsync=True, antiAlias=4) as device:
    device.setWindowCaption("Physics playground")
    device.setResizable(True)
    device.getGUIEnvironment().addStaticText(HELP, (12, 8, 700, 28)).setOverrideColor(STEEL)
    window, scene = game.WindowPlugin(device, 0xFF14182E), game.Scene(device.getSceneManager())
    outlines = True

    app = game.App().addPlugin(window).addPlugin(game.ScenePlugin(scene))
    app.addStartupSystem(build).addSystem(take_keys).addSystem(draw_outlines, game.DRAW)
    app.addSystem(lambda: stop_if_unseen(device), game.PRESENT).run()
