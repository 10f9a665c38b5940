"""The benchmark suite's scenes on irrpy, and its check that two engines saw the same. Nothing is timed."""

import numpy as np
import pytest

from benchmarks.suite.likeness import disagreement
from benchmarks.suite.on_irrpy import Stage
from benchmarks.suite.plan import HEIGHT, WIDTH, Unavailable
from benchmarks.suite.scenes import SCENES
from benchmarks.suite.worker import observe
from irrpy import video

SMALL = 0.01


@pytest.fixture
def see(make_device):
    """Return a plan's checked frame, on the tests' driver."""

    def see(plan):
        kind = (video.EDT_NULL,) if plan.driver == "null" else ()
        stage = Stage(plan, make_device(*kind, size=(WIDTH, HEIGHT)))
        if plan.kind != "level":
            return observe(stage, plan)
        stage.frame(0)  # Its opening is a whole lap.
        return stage.picture()

    return see


@pytest.mark.parametrize("name", [name for name in SCENES if name != "software"])  # That one is quake's plan.
def test_a_scene_shows_something_that_a_blank_does_not_match(see, name):
    try:
        seen = see(SCENES[name](SMALL))
    except Unavailable as reason:
        pytest.skip(str(reason))
    blank = np.zeros_like(seen)
    assert disagreement(seen, seen.copy()) is None
    assert disagreement(seen, blank)
    assert disagreement(blank, blank)


@pytest.mark.parametrize(
    ("name", "column", "complaint"),
    [("animated", "spin", "differ"), ("transparent", "texture", "differ"), ("hierarchy", "spin", "place")],
)
def test_the_check_notices_work_that_is_left_out(see, name, column, complaint):
    whole, partial = SCENES[name](SMALL), SCENES[name](SMALL)
    partial.nodes[column] = 0
    assert complaint in disagreement(see(whole), see(partial))
