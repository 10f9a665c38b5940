"""The software driver's pictures on X servers of every kind."""

from pathlib import Path

import numpy as np
import pytest

from tests.desktop import run_program, wait_for, x_server
from tests.device.test_window import on_screen
from tests.pictures import BACKGROUND

# Prints how pictures travel, and then the server's own words for four pixels of the window.
READ_BACK = """
    import ctypes, logging, subprocess, sys
    from ctypes import c_ulong, c_void_p

    logging.basicConfig(level=logging.DEBUG, stream=sys.stdout, format="%(message)s")
    logging.getLogger().handlers[0].addFilter(lambda record: "pictures go" in str(record.msg))
    device = irr.createDevice(video.EDT_SOFTWARE, (33, 21), headless=False)
    device.setWindowCaption("blit")
    driver = device.getVideoDriver()
    for _ in range(2):  # The second waits until the server has shown the first.
        driver.beginScene(True, True, (0, 0, 255))
        driver.draw2DRectangle((255, 255, 255), (0, 0, 1, 1))
        driver.draw2DRectangle((255, 0, 0), (32, 0, 33, 1))
        driver.draw2DRectangle((0, 128, 0), (32, 20, 33, 21))
        driver.endScene()

    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = x11.XGetImage.restype = c_void_p
    window = c_ulong(int(subprocess.check_output("xdotool search --name ^blit$".split())))
    image = c_void_p(x11.XGetImage(c_void_p(x11.XOpenDisplay(None)), window, 0, 0, 33, 21, c_ulong(-1), 2))
    print(*[f"{x11.XGetPixel(image, *at):x}" for at in [(0, 0), (32, 0), (32, 20), (0, 20)]])
"""
TRUE_COLOR = "ffffff ff0000 8000 ff"


def read_back(display):
    road, pixels = run_program(READ_BACK, display).splitlines()
    return road.rpartition("through ")[2], pixels


@pytest.mark.parametrize(
    ("depth", "pixels"), [(24, TRUE_COLOR), (30, "3fffffff 3ff00000 80800 3ff"), (16, "ffff f800 400 1f")]
)
def test_pictures_go_through_shared_memory_in_the_servers_format(depth, pixels):
    with x_server(depth=depth) as display:
        assert read_back(display) == ("shared memory", pixels)


def test_a_server_that_shares_no_memory_gets_them_through_the_connection():
    with x_server("-extension", "MIT-SHM") as display:
        assert read_back(display) == ("the connection", TRUE_COLOR)


def test_so_does_one_that_offers_to_share_but_is_out_of_reach():
    """As on another machine, where the id of our memory means nothing."""
    with x_server() as display:
        misnamed = """
    from irrpy.device import _x11_image

    segment = _x11_image._Segment
    _x11_image._Segment = lambda name, id, *others: segment(name, -1, *others)
"""
        assert run_program(misnamed + READ_BACK, display).endswith(f"the connection\n{TRUE_COLOR}")


def test_a_display_with_a_palette_gets_no_window():
    program = """
        print(irr.createDevice(video.EDT_SOFTWARE).getType().name)
        try:
            irr.createDevice(video.EDT_SOFTWARE, headless=False)
        except irr.DeviceError as error:
            print(error)
    """
    with x_server(depth=8) as display:
        place, error = run_program(program, display).splitlines()
    assert (place, "8-bit colour" in error) == ("EIDT_HEADLESS", True)


def test_an_exposed_window_gets_its_picture_back_without_a_new_frame(idle_app):
    app = idle_app
    app.start("DriverType=video.EDT_SOFTWARE")
    app("paused = True")
    app.xdotool(f"windowunmap --sync {app.window} windowmap --sync {app.window}")
    assert not (on_screen(app) == BACKGROUND).all()
    wait_for(lambda: app("device.run()") and (on_screen(app) == BACKGROUND).all(), "the picture")


def test_resizing_and_closing_leave_no_shared_memory(idle_app):
    def segments():
        return Path(f"/proc/{idle_app.process.pid}/maps").read_text().count("/SYSV")

    before = segments()
    idle_app.start("DriverType=video.EDT_SOFTWARE")
    idle_app("for side in range(50, 60): device.setWindowSize((side, side)); frame()")
    assert segments() == before + 1
    idle_app("stop()")
    assert segments() == before


@pytest.mark.opengl("windows of both kinds")
def test_software_windows_stand_beside_opengl_ones(idle_app):
    app = idle_app
    app.start("DriverType=video.EDT_OPENGL")
    app("""
        others = [irr.createDevice(video.EDT_SOFTWARE, (40, 40)) for _ in range(2)]
        for number, other in enumerate(others):
            other.setWindowCaption(f"other {number}")
            other.getVideoDriver().beginScene(True, True, (200, number, 0))
            other.getVideoDriver().endScene()
    """)
    for number in range(2):
        app.xdotool(
            f"search --name ^other.{number}$ windowmove {app.place()[0] + 50 * number} {app.place()[1]}"
        )
    expected = [(200, 0, 0), (200, 1, 0), BACKGROUND]
    wait_for(lambda: np.array_equal(on_screen(app)[20, (20, 70, 120)], expected), "all three")
    app("others.pop().drop(); others.clear(); other = None; __import__('gc').collect()")
    wait_for(lambda: (on_screen(app) == BACKGROUND).all(), "the others to go")
