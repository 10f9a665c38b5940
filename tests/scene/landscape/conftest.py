import numpy as np
import pytest

from irrpy import video


@pytest.fixture
def null(make_device):
    """The scene manager of a device that draws nothing."""
    return make_device(video.EDT_NULL).getSceneManager()


@pytest.fixture
def heights():
    """Rough ground of 33 rows and 49 columns."""
    return np.random.default_rng(1).uniform(0, 6, (33, 49)).astype(np.float32)
