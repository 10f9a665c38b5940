import pytest

from tests.scene.shadows.yard import Yard


@pytest.fixture
def yard(device):
    return Yard(device)
