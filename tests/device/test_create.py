"""Making a device, and the reasons why that can fail."""

import os

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.desktop import run_program, x_server
from tests.drivers import NULL, OPENGL, SOFTWARE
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
    assert modules == "['core', 'game', 'gui', 'io', 'physics', 'quake3', 'scene', 'video']"


def test_with_a_display_there_is_a_window_unless_headless(display):
    assert run_program(REPORT, display).split() == ["EIDT_X11", "EIDT_X11", "EIDT_HEADLESS", "EIDT_HEADLESS"]


@pytest.mark.parametrize(("name", "cause"), [(None, "neither DISPLAY"), (DEAD_DISPLAY, DEAD_DISPLAY)])
def test_without_a_display_only_an_insistence_on_a_window_fails(name, cause):
    best, window, *others = run_program(REPORT, name).splitlines()
    assert [best, *others] == ["EIDT_HEADLESS"] * 3
    assert cause in window
    assert "xvfb" in window
    assert "headless=True" in window


CHOICE = """
    import logging, sys

    logging.basicConfig(level=logging.INFO, stream=sys.stdout, format="%(message)s")
    device = irr.createDevice()
    print(device.getVideoDriver().getDriverType().name, device.getType().name)
    try:
        irr.createDevice(video.EDT_OPENGL)
    except irr.DeviceError as error:
        print(error)
"""


def assert_falls_back(place, cause, display=None, **changes):
    """With no driver named, one line says why. OpenGL by name is refused, with two ways out."""
    line, chosen, refusal = run_program(CHOICE, display, **changes).splitlines()
    assert line.startswith("Using the software driver")
    assert chosen == f"EDT_SOFTWARE {place}"
    assert [cause in text and "apt install" in text for text in (line, refusal)] == [True, True]
    assert "EDT_SOFTWARE" in refusal
    return line


def test_with_no_gl_libraries_the_software_driver_draws(without_opengl):
    assert "neither DISPLAY" in assert_falls_back("EIDT_HEADLESS", "libegl1", **without_opengl)


def test_with_no_gl_libraries_there_is_still_a_window(display, without_opengl):
    assert_falls_back("EIDT_X11", "libgl1 ", display, **without_opengl)


def test_with_egl_but_no_driver_behind_it_the_software_driver_draws(tmp_path):
    assert_falls_back("EIDT_HEADLESS", "libgl1-mesa-dri", __EGL_VENDOR_LIBRARY_DIRS=str(tmp_path))


@pytest.mark.opengl("an old version of it")
def test_opengl_2_is_not_enough(display):
    assert_falls_back("EIDT_HEADLESS", "OpenGL 3.3", MESA_GL_VERSION_OVERRIDE="2.1")
    assert_falls_back("EIDT_X11", "OpenGL 3.3", display, MESA_GL_VERSION_OVERRIDE="2.1")


def test_a_display_without_glx_gets_a_software_window():
    with x_server("-extension", "GLX") as display:
        assert_falls_back("EIDT_X11", "GLX", display)


def test_without_glfw_a_device_draws_off_screen_and_says_why(display, without_opengl):
    broken = {"PYGLFW_LIBRARY": os.devnull}
    assert "GLFW did not load" in assert_falls_back(
        "EIDT_HEADLESS", "EGL", display, **broken, **without_opengl
    )
    best, window, *_ = run_program(REPORT, display, **broken).splitlines()
    assert best == "EIDT_HEADLESS"
    assert "pip install glfw" in window


def test_on_wayland_the_software_driver_goes_through_xwayland(display, without_opengl, tmp_path):
    wayland = {"XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": "none", "XDG_RUNTIME_DIR": str(tmp_path)}
    program = "print(irr.createDevice(video.EDT_SOFTWARE).getType().name)"
    assert run_program(program, display, **wayland) == "EIDT_X11"
    assert_falls_back("EIDT_X11", "Mesa", display, **wayland, **without_opengl)
    assert "no XWayland" in assert_falls_back("EIDT_HEADLESS", "EGL", **wayland, **without_opengl)


@pytest.mark.parametrize("kind", [OPENGL, SOFTWARE, video.EDT_BURNINGSVIDEO, NULL])
def test_a_driver_runs_by_name(make_device, kind):
    assert irr.IrrlichtDevice.isDriverSupported(kind)
    assert make_device(kind, antiAlias=4).getVideoDriver().getDriverType() == kind


@pytest.mark.parametrize("kind", [video.EDT_DIRECT3D8, video.EDT_DIRECT3D9])
def test_direct3d_is_refused_by_name(make_device, kind):
    assert not irr.IrrlichtDevice.isDriverSupported(kind)
    with pytest.raises(irr.DeviceError, match=kind.name):
        make_device(kind)


@pytest.mark.opengl("the first choice")
def test_opengl_is_taken_in_silence_where_it_works(caplog):
    with caplog.at_level("INFO", "irrpy"), irr.createDevice(headless=True) as device:
        assert device.getVideoDriver().getDriverType() == video.EDT_OPENGL
    assert not caplog.messages


def test_the_arguments_stand_in_irrlichts_order():
    receiver = irr.IEventReceiver()
    with irr.createDevice(None, (33, 17), 32, False, True, False, receiver, headless=True) as device:
        assert device.getEventReceiver() is receiver
        assert device.getVersion() == irr.__version__
        assert np.array_equal(frame(device), np.full((17, 33, 3), BACKGROUND))


@pytest.mark.opengl("multisampling")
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
