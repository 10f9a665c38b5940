import pytest

from irrpy import video


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL, (320, 240))


@pytest.fixture
def manager(smgr):
    return smgr.getSceneCollisionManager()
