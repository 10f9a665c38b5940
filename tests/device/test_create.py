"""Making a device, and the reasons why that can fail."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.desktop import run_program
from tests.pictures import BACKGROUND, frame

DEAD_DISPLAY = ":64999"

REPORT = """
    for headless in (None, False, True):
        try:
            print(irr.createDevice(headless=headless).getType().name)
        except irr.DeviceError as error:
            print(error)
    print(irr.createDevice(video.EDT_NULL, headless=False).getType().name)
"""


def test_importing_irrpy_loads_no_heavy_library_and_shows_only_public_names():
    program = """
        import sys
        print([name for name in ("numba", "OpenGL", "glfw", "PIL") if name in sys.modules])
        print([name for name in dir(irr) if name.islower() and not name.startswith("_")])
    """
    heavy, modules = run_program(program).splitlines()
    assert heavy == "[]"
    assert (
        modules == "['core', 'device', 'formats', 'game', 'gui', 'io', 'physics', 'quake3', 'scene', 'video']"
    )


def test_with_a_display_there_is_a_window_unless_headless(display):
    assert run_program(REPORT, display).split() == ["EIDT_X11", "EIDT_X11", "EIDT_HEADLESS", "EIDT_HEADLESS"]


@pytest.mark.parametrize(("name", "cause"), [(None, "neither DISPLAY"), (DEAD_DISPLAY, DEAD_DISPLAY)])
def test_without_a_display_only_an_insistence_on_a_window_fails(name, cause):
    best, window, *others = run_program(REPORT, name).splitlines()
    assert [best, *others] == ["EIDT_HEADLESS"] * 3
    assert cause in window
    assert "xvfb" in window
    assert "headless=True" in window


def test_with_no_gl_libraries_the_error_says_what_to_install(display, tmp_path):
    for library in ("libEGL.so.1", "libGL.so.1", "libGL.so", "libGLX.so.0", "libOpenGL.so.0"):
        (tmp_path / library).touch()  # the loader stops at an empty file
    *errors, null = run_program(REPORT, display, LD_LIBRARY_PATH=str(tmp_path)).splitlines()
    assert ["apt install libgl1 " in error for error in errors] == [True, True, False]
    assert "apt install libegl1 " in errors[2]
    assert null == "EIDT_HEADLESS"


def test_with_egl_but_no_driver_behind_it_the_error_says_what_to_install(tmp_path):
    best, *_ = run_program(REPORT, __EGL_VENDOR_LIBRARY_DIRS=str(tmp_path)).splitlines()
    assert "libgl1-mesa-dri" in best


@pytest.mark.parametrize("kind", list(video.E_DRIVER_TYPE))
def test_a_driver_runs_or_is_refused_by_name(make_device, kind):
    if kind in (video.EDT_NULL, video.EDT_OPENGL):
        assert irr.IrrlichtDevice.isDriverSupported(kind)
        assert make_device(kind).getVideoDriver().getDriverType() == kind
    else:
        assert not irr.IrrlichtDevice.isDriverSupported(kind)
        with pytest.raises(irr.DeviceError, match=kind.name):
            make_device(kind)


def test_the_arguments_stand_in_irrlichts_order():
    receiver = irr.IEventReceiver()
    with irr.createDevice(None, (33, 17), 32, False, True, False, receiver, headless=True) as device:
        assert device.getVideoDriver().getDriverType() == video.EDT_OPENGL
        assert device.getEventReceiver() is receiver
        assert device.getVersion() == irr.__version__
        assert np.array_equal(frame(device), np.full((17, 33, 3), BACKGROUND))


def test_create_device_ex_takes_its_parameters():
    parameters = irr.SIrrlichtCreationParameters()
    parameters.DeviceType, parameters.LoggingLevel, parameters.AntiAlias = irr.EIDT_HEADLESS, irr.ELL_ERROR, 4
    parameters.WindowSize.Width, parameters.WindowSize.Height = 64, 48
    with irr.createDeviceEx(parameters) as device:
        smgr = device.getSceneManager()
        smgr.addCubeSceneNode(10).setMaterialFlag(video.EMF_LIGHTING, False)
        smgr.addCameraSceneNode(None, (8, 8, -20), (0, 0, 0))
        picture = frame(device)
        assert picture.shape == (48, 64, 3)
        assert len(np.unique(picture[..., 0])) > 2  # shades between the cube and the background
        assert device.getLogger().getLogLevel() == irr.ELL_ERROR
    with pytest.raises(irr.DeviceError, match="not EIDT_SDL"):
        irr.createDeviceEx(
            irr.SIrrlichtCreationParameters(DeviceType=irr.EIDT_SDL, DriverType=video.EDT_NULL)
        )


@pytest.mark.parametrize(
    ("arguments", "error", "named"),
    [
        ({"deviceType": (640, 480)}, TypeError, "driver type"),
        ({"deviceType": 99}, ValueError, "driver type"),
        ({"windowSize": (0, 480)}, ValueError, "windowSize"),
        ({"windowSize": (640, 100_000)}, ValueError, "16384"),
        ({"windowSize": "640x480"}, TypeError, "windowSize"),
        ({"fullscreen": irr.IEventReceiver()}, TypeError, "fullscreen"),
        ({"receiver": irr.IEventReceiver}, TypeError, "not a class"),
        ({"antiAlias": -1}, ValueError, "antiAlias"),
        ({"headless": "no"}, TypeError, "headless"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, named):
    with pytest.raises(error, match=named):
        irr.createDevice(**arguments)
