import pytest

from irrpy import game, video
from tests.gui.inputs import Desk


@pytest.fixture
def desk(make_device):
    return Desk(make_device(video.EDT_NULL, (320, 240)))


@pytest.fixture
def scene(desk):
    return game.Scene(desk.smgr)
