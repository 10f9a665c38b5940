import math
import subprocess
import sys
from pathlib import Path

import pytest

from irrpy import physics
from tests.physics.stage import body, xy


def run(*arguments):
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.parametrize("program", ["extremes", "fuzz 8"])
def test_nothing_aborts_the_process_or_poisons_the_world(program):
    run("-m", "tests.physics.abuse", *program.split())


def test_plays_repeat_bit_for_bit_in_one_process_and_in_two():
    first, second = (run("-m", "tests.physics.abuse", "replay") for _ in range(2))
    assert first == second == first[:2] * 2
    assert first[0] != first[1]


def test_pymunk_is_loaded_only_for_a_body_in_play():
    program = """if True:
        import sys, irrpy as irr
        device = irr.createDevice(irr.video.EDT_NULL)
        scene = irr.game.Scene(device.getSceneManager())
        scene.begin()
        scene.update(1)
        scene.stop()
        device.getSceneManager().addEmptySceneNode().addComponent(irr.physics.RigidBody2D())
        print("pymunk" in sys.modules)
    """
    assert run("-c", program) == ["False"]


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (physics.RigidBody2D, "mass", -1),
        (physics.RigidBody2D, "velocity", (math.nan, 0)),
        (physics.BoxCollider2D, "size", (1e308, 1)),
        (physics.CircleCollider2D, "density", -1),
        (physics.Settings2D, "step", 0),
    ],
)
def test_a_bad_value_is_refused_by_name(kind, name, value):
    with pytest.raises(ValueError, match=name):
        kind(**{name: value})


def test_a_node_that_is_sent_nowhere_returns_to_its_body(space):
    box = space.box((1, 2))
    space.run(0.1)
    box.setPosition((math.nan, 1e308, 0))
    space.run(0.1)
    assert xy(box) == (1, 2)


def test_a_body_that_runs_out_of_range_is_stopped(space, caplog):
    box = space.box((1, 2))
    body(box).applyForce((1e15, 0))
    space.run(0.1)
    assert (xy(box), body(box).velocity) == ((1, 2), (0, 0))
    assert "out of range" in caplog.text
