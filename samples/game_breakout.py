"""Breakout: an app with a window, a stack of states and a scene that plays.

The scene is built once. Each game plays a copy of it, so there is nothing to reset.
"""

import enum
import math
import random

from common import stop_if_unseen

import irrpy as irr
from irrpy import core, game, gui, physics, scene

RIGHT, TOP, PADDLE_Y = 7.4, 5.2, -5.2  # The court, in metres from its middle.
ROWS = (0xFFFF5470, 0xFFFF9447, 0xFFFFD449, 0xFF4FDB8B, 0xFF46B4FF)
NIGHT, COURT, WALL, WHITE = 0xFF0B0D1A, 0xFF14182E, 0xFF39416E, 0xFFF2F4FF


class State(enum.Enum):
    """The value is what the screen says."""

    MENU = "BREAKOUT\n\nThe mouse or the arrows move the paddle.\nSpace serves.\nPress Enter to play"
    PLAY = ""
    PAUSED = "PAUSED\n\nEscape goes on. Q gives up."
    GAME_OVER = "GAME OVER\n\nEnter plays again. Escape leaves."
    WON = "YOU WIN\n\nEnter plays again. Escape leaves."


class Paddle(game.Script):
    """Follows the mouse and the arrow keys."""

    def OnEvent(self, event):
        """The camera knows which place in the court is under the pointer."""
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            self.move_to(self.getSceneManager().getActiveCamera().getWorldPosition(self.getMousePosition()).X)

    def OnUpdate(self, seconds):
        """True minus False is a direction."""
        if way := self.isKeyDown(irr.KEY_RIGHT) - self.isKeyDown(irr.KEY_LEFT):
            self.move_to(self.getSceneNode().getPosition().X + way * 14 * seconds)

    def move_to(self, x):
        """Physics follows a node that is moved."""
        self.getSceneNode().setPosition((core.clamp(x, 1.2 - RIGHT, RIGHT - 1.2), PADDLE_Y, 0))


class Ball(game.Script):
    """Waits on the paddle for the serve, then flies a little faster with each return."""

    def __init__(self, breakout, paddle):
        self.breakout, self.paddle, self.speed = breakout, paddle, 0

    def OnAwake(self):
        """By now `paddle` is the paddle of the copy."""
        self.body = self.getSceneNode().getComponent(physics.RigidBody2D)

    def OnUpdate(self, seconds):
        """Serve, or see whether the ball is lost."""
        node = self.getSceneNode()
        if not self.speed:
            node.setPosition(self.paddle.getPosition() + core.vector3df(0, 0.4, 0))
            if self.wasKeyPressed(irr.KEY_SPACE) or self.wasMouseButtonPressed():
                self.speed = 8
                self.head(20)
        elif node.getPosition().Y < PADDLE_Y - 2:
            self.breakout.lives -= 1
            self.speed, self.body.velocity = 0, (0, 0)

    def OnFixedUpdate(self, seconds):
        """Keep the pace, and never fly so flat that the player has to wait."""
        if self.speed:
            x, y = self.body.velocity
            way = core.vector2df(x, math.copysign(max(abs(y), 0.3 * self.speed), y))
            self.body.velocity = way.normalize() * self.speed

    def OnContactBegin(self, contact):
        """The farther from the paddle's middle, the wider the angle."""
        if contact.other is self.paddle and self.speed and contact.normal.Y < 0:
            self.speed = min(self.speed + 0.25, 13)
            self.head(50 * (contact.point.X - self.paddle.getPosition().X))

    def head(self, degrees):
        """Fly off at an angle to the right of straight up."""
        self.body.velocity = core.vector2df(0, self.speed).rotateBy(-degrees)


class Brick(game.Script):
    """Scores and bursts when it is hit."""

    def __init__(self, breakout, points):
        self.breakout, self.points = breakout, points

    def OnAwake(self):
        """Be counted."""
        self.breakout.bricks += 1

    def OnContactBegin(self, contact):
        """A hook may add and remove nodes, even its own."""
        brick, smgr = self.getSceneNode(), self.getSceneManager()
        self.breakout.score += self.points
        self.breakout.bricks -= 1
        for _ in range(10):
            spark = smgr.addCircleSceneNode(0.09, position=brick.getPosition(), color=brick.getColor())
            velocity = random.uniform(-4, 4), random.uniform(-3, 3)
            spark.addComponent(physics.RigidBody2D(velocity=velocity))
            spark.addComponent(Spark())
        brick.remove()


class Spark(game.Script):
    """Shrinks to nothing."""

    size = 1.0

    def OnUpdate(self, seconds):
        """It lasts for half a second."""
        self.size -= 2 * seconds
        if self.size > 0:
            self.getSceneNode().setScale((self.size, self.size, 1))
        else:
            self.getSceneNode().remove()


class Breakout:
    """The game, as a plugin. It holds the app, so scripts share it: it is not copied with the scene."""

    score = lives = bricks = 0

    def build(self, app):
        """Say what each state does."""
        self.app, window = app, app.getPlugin(game.WindowPlugin)
        self.scene, self.input = app.getPlugin(game.ScenePlugin).getScene(), window.getInput()
        self.states = states = app.addState(State.MENU).getState()
        self.build_court(self.scene.getSceneManager())
        self.build_labels(window.getDevice().getGUIEnvironment())

        states.onEnter(State.PLAY, self.new_game)
        states.onUpdate(State.PLAY, self.judge)
        states.onPause(State.PLAY, self.scene.pause)
        states.onResume(State.PLAY, self.scene.resume)
        states.onExit(State.PLAY, self.scene.stop)
        self.on_keys(State.MENU, {irr.KEY_RETURN: lambda: states.set(State.PLAY), irr.KEY_ESCAPE: app.quit})
        play, leave = (lambda: states.replace(State.PLAY)), (lambda: states.replace(State.MENU))
        self.on_keys(State.PAUSED, {irr.KEY_ESCAPE: states.pop, irr.KEY_KEY_Q: leave})
        for ending in (State.GAME_OVER, State.WON):
            self.on_keys(ending, {irr.KEY_RETURN: play, irr.KEY_ESCAPE: leave})
        app.addSystem(self.show)

    def on_keys(self, state, actions):
        """In a state, take the action of the first key that was pressed."""

        @self.states.onUpdate(state)
        def _():
            if pressed := [key for key in actions if self.input.wasKeyPressed(key)]:
                actions[pressed[0]]()

    def new_game(self):
        """Play a fresh copy of the court."""
        self.score, self.lives, self.bricks = 0, 3, 0
        self.scene.begin()

    def judge(self):
        """Each of these is pushed on top of the play, which stays in view."""
        if not self.bricks:
            self.states.push(State.WON)
        elif not self.lives:
            self.states.push(State.GAME_OVER)
        elif self.input.wasKeyPressed(irr.KEY_ESCAPE):
            self.states.push(State.PAUSED)

    def show(self):
        """Bring the labels up to date."""
        state = self.states.current()
        title, _, hint = state.value.partition("\n\n")
        self.title.setText(title)
        self.hint.setText(hint)
        self.panel.setVisible(state is not State.PLAY)
        self.tally.setText(f"SCORE  {self.score}            LIVES  {self.lives}")
        self.tally.setVisible(state is not State.MENU)

    def build_court(self, smgr: scene.ISceneManager):
        """Lower Z is in front. A collider with no body is static."""
        smgr.addCameraSceneNode2D(12.6).setMinimumWidth(2 * RIGHT + 1)
        smgr.addSpriteSceneNode(size=(2 * RIGHT, 12), position=(0, TOP - 6, 1), color=COURT)
        for size, position in (
            ((0.2, 12), (-RIGHT - 0.1, TOP - 6, 0)),
            ((0.2, 12), (RIGHT + 0.1, TOP - 6, 0)),
            ((2 * RIGHT + 0.4, 0.2), (0, TOP + 0.1, 0)),
        ):
            wall = smgr.addSpriteSceneNode(size=size, position=position, color=WALL)
            wall.addComponent(physics.BoxCollider2D(size))

        for row, color in enumerate(ROWS):
            for column in range(10):
                place = (column - 4.5) * 1.4, 3.8 - row * 0.6, 0
                brick = smgr.addSpriteSceneNode(size=(1.3, 0.5), position=place, color=color)
                smgr.addSpriteSceneNode(None, (1.3, 0.08), brick, position=(0, 0.21, -0.1), color=0x60FFFFFF)
                smgr.addSpriteSceneNode(None, (1.3, 0.08), brick, position=(0, -0.21, -0.1), color=0x40000000)
                brick.addComponent(physics.BoxCollider2D((1.4, 0.6)))
                brick.addComponent(Brick(self, points=10 * (len(ROWS) - row)))

        paddle = smgr.addSpriteSceneNode(size=(2, 0.3), position=(0, PADDLE_Y, 0), color=WHITE)
        for end in (-1, 1):
            smgr.addCircleSceneNode(0.15, paddle, position=(end, 0, 0), color=WHITE)
        paddle.addComponent(physics.RigidBody2D(physics.KINEMATIC))
        paddle.addComponent(physics.SegmentCollider2D((-1, 0), (1, 0), 0.15))
        paddle.addComponent(Paddle())

        ball = smgr.addCircleSceneNode(0.18, position=(0, PADDLE_Y + 0.4, 0), color=WHITE)
        smgr.addCircleSceneNode(0.3, ball, position=(0, 0, 0.5), color=0x3046B4FF)
        ball.addComponent(physics.RigidBody2D(gravityScale=0, fixedRotation=True))
        ball.addComponent(physics.CircleCollider2D(0.18, friction=0, restitution=1))
        ball.addComponent(Ball(self, paddle))

    def build_labels(self, guienv: gui.IGUIEnvironment):
        """Both keep their share of the window as it is resized."""
        self.tally = guienv.addStaticText("", (0, 0, 1, 1))
        self.panel = guienv.addColumn((0, 0, 1, 1), background=True)
        for element, share in ((self.tally, (0, 0, 1, 0.07)), (self.panel, (0.22, 0.48, 0.78, 0.8))):
            element.setRelativePositionProportional(share)
            element.setAlignment(*[gui.EGUIA_SCALE] * 4)
        self.title, self.hint = (guienv.addStaticText("", parent=self.panel) for _ in range(2))
        for label, size in ((self.tally, 22), (self.title, 48), (self.hint, 18)):
            label.setOverrideFont(guienv.getBuiltInFont(size))
            label.setTextAlignment(gui.EGUIA_CENTER, gui.EGUIA_CENTER)
            label.setOverrideColor(WHITE)
            label.setStretch(1)
        for which in (gui.EGDC_3D_FACE, gui.EGDC_WINDOW):
            guienv.getSkin().setColor(which, 0xE0262C52)


def make_app(device):
    """The tests play this too."""
    app = game.App().addPlugin(game.WindowPlugin(device, NIGHT))
    return app.addPlugin(game.ScenePlugin(autoPlay=False)).addPlugin(Breakout())


if __name__ == "__main__":
    with irr.createDevice(windowSize=(800, 600), vsync=True) as device:
        device.setWindowCaption("Breakout")
        device.setResizable(True)
        make_app(device).addSystem(lambda: stop_if_unseen(device), game.PRESENT).run()
