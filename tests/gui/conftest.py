import pytest

from irrpy import video
from tests.gui.inputs import Desk


@pytest.fixture
def guienv(device):
    return device.getGUIEnvironment()


@pytest.fixture
def desk(make_device):
    return Desk(make_device(video.EDT_NULL, (320, 240)))
