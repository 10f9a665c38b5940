import pytest

from tests.drivers import NULL, OPENGL, SOFTWARE
from tests.video.surfaces import SIDE


@pytest.fixture
def device(make_device):
    return make_device(size=(SIDE, SIDE))


@pytest.fixture(params=[OPENGL, SOFTWARE, NULL])
def kind(request):
    return request.param


@pytest.fixture
def any_device(make_device, kind):
    """A device on each back end in turn."""
    return make_device(kind, (SIDE, SIDE))


@pytest.fixture
def any_driver(any_device):
    return any_device.getVideoDriver()
