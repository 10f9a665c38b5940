import pytest

from irrpy import video
from tests.video.surfaces import SIDE


@pytest.fixture
def device(make_device):
    return make_device(size=(SIDE, SIDE))


@pytest.fixture(params=[video.EDT_OPENGL, video.EDT_NULL], ids=lambda kind: kind.name)
def kind(request):
    return request.param


@pytest.fixture
def any_device(make_device, kind):
    """A device on each back end in turn."""
    return make_device(kind, (SIDE, SIDE))


@pytest.fixture
def any_driver(any_device):
    return any_device.getVideoDriver()
