"""The Breakout sample, played by posted events on a timer that the test sets."""

import importlib
import random
from pathlib import Path

import pytest

import irrpy as irr
from irrpy import game
from tests.gui.inputs import MOVE

FRAME = 50  # Milliseconds.


class Player:
    def __init__(self, desk, sample):
        self.desk, self.sample, self.app = desk, sample, sample.make_app(desk.device)
        self.game = self.app.getPlugin(sample.Breakout)
        self.wait(1)

    def wait(self, frames):
        timer = self.desk.device.getTimer()
        for _ in range(frames):
            timer.setTime(timer.getTime() + FRAME)
            self.app.update()

    def tap(self, key):
        self.desk.key(key, "down")
        self.desk.key(key, "up")
        self.wait(2)

    def state(self):
        return self.app.getState().current().name

    def places(self, kind):
        nodes = self.game.scene.getSceneManager().getRootSceneNode().getChildren()
        return [node.getPosition() for node in nodes if node.getComponent(kind)]

    def point_at(self, x):
        camera = self.game.scene.getSceneManager().getActiveCamera()
        self.desk.mouse(MOVE, *camera.getScreenPosition((x, 0)))

    def play(self, steer):
        """Serve whenever it is possible, and point at what `steer` makes of the ball's X."""
        ball = self.game.scene.getSceneManager().getRootSceneNode().getChildren()[-1]
        for _ in range(10_000):
            if self.state() != "PLAY":
                return
            self.point_at(steer(ball.getPosition().X))
            self.desk.key(irr.KEY_SPACE, "down")
            self.desk.key(irr.KEY_SPACE, "up")
            self.wait(1)


@pytest.fixture
def player(desk, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "samples")
    player = Player(desk, importlib.import_module("game_breakout"))
    assert player.state() == "MENU"
    player.tap(irr.KEY_RETURN)
    return player


def test_following_the_ball_wins(player):
    aim = random.Random(1)
    player.play(lambda x: x + aim.uniform(-0.5, 0.5))
    assert (player.state(), player.game.score, player.places(player.sample.Brick)) == ("WON", 1500, [])
    assert "1500" in player.game.tally.getText()
    player.tap(irr.KEY_ESCAPE)
    assert (player.state(), len(player.places(player.sample.Brick))) == ("MENU", 50)


def test_avoiding_the_ball_loses_and_the_next_game_is_fresh(player):
    player.play(lambda x: -7 if x > 0 else 7)
    assert (player.state(), player.game.lives) == ("GAME_OVER", 0)
    assert 0 < player.game.score < 1500
    player.tap(irr.KEY_RETURN)
    assert (player.state(), player.game.lives, player.game.score, player.game.bricks) == ("PLAY", 3, 0, 50)


def test_escape_holds_the_ball_and_the_arrows_move_the_paddle(player):
    player.tap(irr.KEY_SPACE)
    player.tap(irr.KEY_ESCAPE)
    player.desk.key(irr.KEY_LEFT, "down")
    held = player.places(game.Script)
    player.wait(5)
    assert (player.state(), player.places(game.Script)) == ("PAUSED", held)
    player.tap(irr.KEY_ESCAPE)
    player.wait(3)
    assert player.places(player.sample.Paddle)[0].X < -2
    assert player.places(player.sample.Ball)[0].Y > held[-1].Y + 1
