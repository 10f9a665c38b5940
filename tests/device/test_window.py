"""A real window: its picture, size, title, closing and clipboard."""

import shutil
import subprocess

import numpy as np
import pytest
from PIL import ImageGrab

import irrpy as irr
from tests.desktop import App, environment, run_program, wait_for, x_server
from tests.drivers import OPENGL, SOFTWARE
from tests.pictures import BACKGROUND, bounds, drawn


@pytest.fixture(params=[OPENGL, SOFTWARE])
def kind(request):
    return request.param


@pytest.fixture
def app(idle_app, kind):
    idle_app.start(f"DriverType=video.{kind.name}")
    return idle_app


def on_screen(app):
    left, top, width, height = app.place()
    picture = ImageGrab.grab((left, top, left + width, top + height), xdisplay=app.display)
    return np.asarray(picture.convert("RGB")).astype(int)


def test_the_window_shows_what_a_screenshot_holds(app, tmp_path):
    app("""
        smgr.addCubeSceneNode(10).setMaterialFlag(video.EMF_LIGHTING, False)
        smgr.addCameraSceneNode(None, (0, -6, -30), (0, -6, 0))
        frame()
    """)
    app(f"import numpy; numpy.save({str(tmp_path / 'shot.npy')!r}, driver.createScreenShot().toArray())")
    shot = np.load(tmp_path / "shot.npy")[..., :3]
    _, top, _, bottom = bounds(drawn(shot))
    assert 0 < top < bottom < 130  # high in the picture, so that a flip would show
    wait_for(lambda: np.array_equal(on_screen(app), shot), "the picture")


def test_the_first_event_tells_of_the_window(app):
    assert app("seen.window")[0] == [irr.EWE_CREATED, [320, 240], [320, 240]]
    assert app("device.getType()") == irr.EIDT_X11


def test_the_driver_has_the_new_size_when_the_receiver_hears_of_it(app):
    app("device.setResizable(True)")
    app.xdotool(f"windowsize {app.window} 500 300")
    app.until("seen.window[-1][0] == irr.EWE_RESIZED")
    assert app("seen.window")[-1] == [irr.EWE_RESIZED, [500, 300], [500, 300]]
    wait_for(lambda: (on_screen(app) == BACKGROUND).all(), "the picture to fill the window")


def test_a_program_resizes_its_window(app):
    app("device.setWindowSize((200, 100))")
    app.until("seen.window[-1] == [irr.EWE_RESIZED, [200, 100], [200, 100]]")
    assert app.place()[2:] == (200, 100)


@pytest.mark.parametrize("size", [(500, 400), (60, 40)])
def test_the_first_frame_after_a_resize_is_whole(app, size):
    app(f"""
        driver.createScreenShot()
        device.setWindowSize({size})
        frame()
        picture = driver.createScreenShot().toArray()[..., :3]
    """)
    assert app(f"[picture.shape[1::-1], bool((picture == {BACKGROUND}).all())]") == [list(size), True]


def test_a_window_is_resizable_only_when_told(app):
    def is_fixed():
        app.settle()
        return "maximum size: 320 by 240" in app.tool("xprop", "-id", app.window, "WM_NORMAL_HINTS")

    assert is_fixed()
    app("device.setResizable(True)")
    assert not is_fixed()


def test_full_screen_comes_and_goes(app):
    before = app.place()
    app("device.setFullscreen(True)")
    app.until("list(driver.getScreenSize()) == [1280, 1024]")
    assert (app("device.isFullscreen()"), app.place()) == (True, (0, 0, 1280, 1024))
    app("device.setFullscreen(False)")
    app.until("list(driver.getScreenSize()) == [320, 240]")
    assert (app("device.isFullscreen()"), app.place()) == (False, before)


def test_a_window_made_full_screen_takes_the_nearest_mode(idle_app):
    idle_app.start("Fullscreen=True, Vsync=True")
    idle_app.until("device.isFullscreen() and list(driver.getScreenSize()) == [1280, 1024]")
    idle_app("modes = device.getVideoModeList()")
    assert idle_app("[modes.getVideoModeCount(), modes.getVideoModeDepth(0), modes.getDesktopDepth()]") == [
        1,
        24,
        24,
    ]
    for question in (
        "getDesktopResolution()",
        "getVideoModeResolution(0)",
        "getVideoModeResolution((1, 1), (9, 9))",
    ):
        assert idle_app(f"list(modes.{question})") == [1280, 1024]
    idle_app("device.setFullscreen(False)")
    idle_app.until("list(driver.getScreenSize()) == [320, 240]")


def test_the_caption_is_unicode(app):
    app("device.setWindowCaption('Größe 大 60 fps')")
    app.settle()
    assert app.xdotool(f"getwindowname {app.window}") == "Größe 大 60 fps"


def test_a_receiver_refuses_to_close_by_absorbing_the_request(app):
    app("seen.answer = lambda event: event.EventType == irr.EET_WINDOW_EVENT")
    app.ask_to_close()
    app.until("seen.window[-1][0] == irr.EWE_CLOSE_REQUESTED")
    assert app("running")
    app("seen.answer = lambda event: False")
    app.ask_to_close()
    app.until("not running")


def test_a_window_that_another_program_destroys_ends_the_loop(app):
    app("seen.answer = lambda event: True")
    app.xdotool(f"windowclose {app.window}")
    app("device.setWindowCaption('gone')")
    app.until("not running")


def test_a_lost_connection_ends_the_loop_and_not_the_process(display, kind):
    program = f"""
        import subprocess

        device = irr.createDevice(video.{kind.name}, (64, 64), headless=False)
        driver, frames = device.getVideoDriver(), 0
        while device.run():
            device.setWindowCaption(f"doomed {{frames}}")
            driver.beginScene()
            driver.endScene()
            if (frames := frames + 1) == 3:
                subprocess.run("xdotool search --sync --name ^doomed windowkill".split(), check=True)
        device.setFullscreen(True)
        assert device.getOSOperator().getTextFromClipboard() == ""
        device.drop()
        print(irr.createDevice(video.EDT_SOFTWARE).getType().name)
    """
    assert run_program(program, display) == "EIDT_HEADLESS"


def test_ignore_input_leaves_only_window_events(idle_app):
    idle_app.start("IgnoreInput=True")
    idle_app.xdotool("key a click 1")
    idle_app.ask_to_close()
    idle_app.until("not running")
    assert idle_app("seen.mouse + seen.keys") == []


def test_another_program_reads_the_clipboard(app, display):
    app("device.getOSOperator().copyToClipboard('naïve 文字')")
    app.settle()
    reader = "print(irr.createDevice(headless=False).getOSOperator().getTextFromClipboard())"
    assert run_program(reader, display) == "naïve 文字"


@pytest.fixture
def managed_app(kind):
    """A window under a window manager. GLFW looks for one only as it starts, so this is a new process.

    It is a new server too: GLFW 3.4 aborts on one where a window manager has died.
    """
    if not shutil.which("openbox"):
        pytest.skip("openbox is not installed (Debian: openbox)")
    command = ["openbox", "--sm-disable", "--startup", "echo ready"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with x_server() as display, subprocess.Popen(command, env=environment(display), **quiet) as manager:
        try:
            manager.stdout.readline()
            app = App(display)
            with app.process:
                app(f"start(DriverType=video.{kind.name})")
                yield app
        finally:
            manager.terminate()


def test_minimize_maximize_and_full_screen_under_a_window_manager(managed_app):
    app, as_made = managed_app, "device.isWindowActive() and list(driver.getScreenSize()) == [320, 240]"
    app.until(as_made)
    app("device.setResizable(True)")
    for change, result, undo in (
        ("minimizeWindow()", "device.isWindowMinimized() and not device.isWindowActive()", "restoreWindow()"),
        ("maximizeWindow()", "driver.getScreenSize().Width > 1200", "restoreWindow()"),
        ("setFullscreen(True)", "list(driver.getScreenSize()) == [1280, 1024]", "setFullscreen(False)"),
    ):
        app(f"device.{change}")
        app.until(result)
        app(f"device.{undo}")
        app.until(as_made)


def test_a_window_draws_thick_lines(display, kind):
    program = f"""
        device = irr.createDevice(video.{kind.name}, (64, 64), headless=False)
        driver, material = device.getVideoDriver(), video.SMaterial()
        material.Lighting, material.Thickness = False, 5
        driver.beginScene()
        driver.setMaterial(material)
        driver.draw3DLine((-1, 0, 0.5), (1, 0, 0.5))
        print((driver.createScreenShot().toArray()[:, 32, 0] == 255).sum())
    """
    assert run_program(program, display) == "5"
