"""Many instances in one draw give the bytes that they give one by one.

On a CPU renderer, such a draw first sheds the triangles that cannot show.
"""

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import BACKGROUND, drawn, frame
from tests.video.surfaces import noise, texture_of

SIZE = 97, 64


def scatter(device, count=60, size=6.0, depth=(30, 90), mirrored=False, spheres=False, **fields):
    smgr, rng = device.getSceneManager(), np.random.default_rng(2)
    smgr.addCameraSceneNode()
    smgr.addLightSceneNode(None, (20, 30, -10), (1, 1, 1), 60)
    smgr.setAmbientLight((0.3, 0.3, 0.3))
    texture = texture_of(device.getVideoDriver(), noise())
    for _ in range(count):
        node, z = (
            smgr.addSphereSceneNode(size, 24) if spheres else smgr.addCubeSceneNode(size),
            rng.uniform(*depth),
        )
        node.setPosition((*rng.uniform(-1, 1, 2) * max(z, size), z))
        node.setRotation(rng.uniform(0, 360, 3))
        node.setScale(rng.uniform(0.4, 1.5, 3) * (rng.choice((-1, 1), 3) if mirrored else 1))
        node.setMaterialTexture(0, texture)
        for name, value in {"EmissiveColor": rng.integers(0, 120, 3), **fields}.items():
            setattr(node.getMaterial(0), name, value)


def assert_same_unbatched(device, render=frame):
    batched = render(device)
    stats = device.getVideoDriver().getFrameStats()
    assert stats.instances >= 16 * stats.drawCalls > 0
    assert drawn(batched).sum() > 20
    device.getSceneManager().setBatchingEnabled(False)
    assert np.argwhere((render(device) != batched).any(axis=2)).tolist() == []


SCENES = {
    "plain": {},
    "tiny": {"count": 400, "size": 0.5},
    "near": {"size": 3.0, "depth": (4, 8)},
    "across the eye plane": {"count": 100, "size": 2.0, "depth": (-1, 2), "BackfaceCulling": False},
    "mirrored": {"mirrored": True},
    "front culled": {"mirrored": True, "BackfaceCulling": False, "FrontfaceCulling": True},
    "not culled": {"size": 2.0, "BackfaceCulling": False},
    "flat": {"spheres": True, "GouraudShading": False},
    "transparent": {"MaterialType": video.EMT_TRANSPARENT_ADD_COLOR, "BackfaceCulling": False},
    "wireframe": {"Wireframe": True},
    "not multisampled": {"size": 2.0, "AntiAliasing": video.EAAM_OFF},
    "several streams": {"count": 150, "size": 9.0, "spheres": True},
}


@pytest.mark.parametrize("samples", [0, 4])
@pytest.mark.parametrize("name", SCENES)
def test_on_the_screen(make_device, name, samples):
    device = make_device(size=SIZE, antiAlias=samples)
    scatter(device, **SCENES[name])
    assert_same_unbatched(device)


def test_in_a_viewport(make_device):
    device = make_device(size=SIZE)
    scatter(device, count=200, size=2.0)
    device.getVideoDriver().setViewPort((13, 6, 63, 47))
    assert_same_unbatched(device)


@pytest.mark.parametrize("samples", [0, 4])
def test_in_part_of_a_render_target(make_device, samples):
    def render(device):
        frame(device)
        return target.lock(video.ETLM_READ_ONLY)[..., :3]

    device = make_device(size=SIZE, antiAlias=samples)
    driver = device.getVideoDriver()
    scatter(device, count=200, size=2.0, mirrored=True)
    target = driver.addRenderTargetTexture((70, 51))
    driver.setRenderTarget(target, color=BACKGROUND)
    driver.setViewPort((3, 8, 66, 50))
    assert_same_unbatched(device, render)


def test_under_an_orthographic_camera(make_device):
    device = make_device(size=SIZE)
    scatter(device, count=200, size=2.0)
    lens = core.matrix4().buildProjectionMatrixOrthoLH(150, 100, 1, 200)
    device.getSceneManager().getActiveCamera().setProjectionMatrix(lens, True)
    assert_same_unbatched(device)
