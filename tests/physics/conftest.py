import pytest

from irrpy import video
from tests.physics.stage import Stage


@pytest.fixture
def stage(make_device):
    """A scene in play, without a picture."""
    made = Stage(make_device(video.EDT_NULL).getSceneManager())
    yield made
    made.scene.stop()


@pytest.fixture
def space(stage):
    """The same, without gravity."""
    stage.scene.setGravity((0, 0))
    return stage
