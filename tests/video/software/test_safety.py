"""The kernels take bare addresses, so no order of calls may leave them a wrong one."""

import itertools
import sys

import numpy as np

from irrpy import video
from tests.pictures import frame, solid_texture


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
