"""Fixtures that load models on a device that draws nothing."""

import itertools

import pytest

from irrpy import video


@pytest.fixture
def null_smgr(make_device):
    return make_device(video.EDT_NULL).getSceneManager()


@pytest.fixture
def load_bytes(null_smgr, tmp_path):
    """Write a file under a name that the mesh cache does not know, and load it."""
    numbers = itertools.count()

    def load(name, data):
        path = tmp_path / f"{next(numbers)}{name}"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return null_smgr.getMesh(path)

    return load
