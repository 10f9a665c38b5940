import pytest


@pytest.fixture
def gpu(driver):
    return driver.getGPUProgrammingServices()


@pytest.fixture
def add(gpu):
    return gpu.addHighLevelShaderMaterial


@pytest.fixture
def camera(smgr):
    return smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
