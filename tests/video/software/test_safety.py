"""The kernels take bare addresses, so no order of calls and no numbers may leave them a wrong one."""

import itertools
import sys

import numpy as np
import pytest

from irrpy import video
from irrpy.video.backends.software import _programs
from tests.pictures import drawn, frame, solid_texture


def interrupted(draw, at):
    """Draw with Ctrl+C at one of the rasteriser's calls, where Python looks for signals. Say if it came."""
    calls = itertools.count()

    def profile(place, event, _):
        caller = place if event == "c_return" else place.f_back or place
        is_checked = event in ("call", "c_return") and "backends/software/_" in caller.f_code.co_filename
        if is_checked and next(calls) == at:
            raise KeyboardInterrupt

    sys.setprofile(profile)
    try:
        draw()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    return False


def test_ctrl_c_at_any_moment_leaves_the_driver_whole(make_device, monkeypatch):
    monkeypatch.setenv("IRRPY_THREADS", "3")
    device = make_device(video.EDT_SOFTWARE, (256, 256))
    driver = device.getVideoDriver()

    def draw():
        driver.setRenderTarget(target, color=0xFF0000FF)
        driver.draw2DImage(red, (0, 0))
        driver.setRenderTarget(None)
        driver.draw2DImage(target, (0, 0, 256, 256), (0, 0, 2, 2))
        driver.endScene()

    expected = None
    for at in itertools.chain([-1], itertools.count()):
        red, target = solid_texture(driver, (255, 0, 0, 255)), driver.addRenderTargetTexture((2, 2))
        if not interrupted(draw, at) and at >= 0:
            break
        picture = frame(device, draw)
        expected = picture if expected is None else expected
        assert np.array_equal(picture, expected), at
        driver.removeAllTextures()
    assert at > 100
    assert expected[9, 9, 0] == 255


@pytest.mark.parametrize("fill", [None, video.EMF_WIREFRAME, video.EMF_POINTCLOUD])
def test_wild_vertices_leave_the_next_frame_whole(make_device, fill):
    device, random = make_device(video.EDT_SOFTWARE), np.random.default_rng(3)
    driver, material = device.getVideoDriver(), video.SMaterial()
    material.setTexture(0, solid_texture(driver, (255, 0, 0, 255)))
    material.Lighting = material.BackfaceCulling = False
    if fill:
        material.setFlag(fill, True)
    tame = np.zeros(300, video.S3DVertex.dtype)
    tame["Pos"], tame["Color"] = random.uniform(-1, 1, (300, 3)), 0xFFFFFFFF
    wild = tame.copy()
    for numbers in wild["Pos"], wild["TCoords"]:
        spoiled = random.random(numbers.shape) < 0.3
        numbers[spoiled] = random.choice([np.nan, np.inf, -np.inf, 3e38, -3e38, 1e7, -1e20], spoiled.sum())

    def picture(vertices):
        def draw():
            driver.setMaterial(material)
            driver.drawIndexedTriangleList(vertices, 300, np.arange(300), 100)

        return frame(device, draw)

    before = picture(tame)
    assert drawn(before).any()
    assert drawn(picture(wild)).any()
    assert np.array_equal(picture(tame), before)


def test_the_order_of_lights_needs_no_new_program(make_device):
    device = make_device(video.EDT_SOFTWARE)
    smgr = device.getSceneManager()
    smgr.addCameraSceneNode(position=(0, 0, -20), lookat=(0, 0, 0))
    smgr.addSphereSceneNode()
    lights = [
        smgr.addLightSceneNode(position=(0, 0, -30), color=(0.2, 0.2, 0.2), radius=20) for _ in range(3)
    ]
    pictures, programs = [], set()
    for kinds in itertools.permutations([video.ELT_POINT, video.ELT_SPOT, video.ELT_DIRECTIONAL]):
        for light, kind in zip(lights, kinds, strict=True):
            light.setLightType(kind)
        pictures.append(frame(device))
        programs.add(_programs._slot.cache_info().misses)
    assert len(programs) == 1
    assert pictures[0][60, 80, 0] > 100
    assert (pictures[0] == pictures).all()
