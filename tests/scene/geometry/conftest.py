import pytest

from irrpy import video


@pytest.fixture
def smgr(make_device):
    return make_device(video.EDT_NULL).getSceneManager()
