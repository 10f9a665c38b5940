import pytest


@pytest.fixture
def root(smgr):
    return smgr.getRootSceneNode()


@pytest.fixture
def camera(smgr):
    """A camera that looks along +Z at the origin, and sees about 39 units to each side of it."""
    return smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))


@pytest.fixture
def camera_2d(smgr):
    """A camera for which each pixel is one unit, with the origin in the middle."""
    return smgr.addCameraSceneNode2D(120)
