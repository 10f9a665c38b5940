"""Devices in the workers of `multiprocessing`."""

import subprocess
import sys

import pytest

from tests.desktop import PATIENCE, environment, run_program

POOL = """
import multiprocessing, sys, zlib
import irrpy as irr
from irrpy import video

def draw(turn):
    with irr.createDevice(video.EDT_SOFTWARE, (400, 300)) as device:  # Large enough for several threads.
        driver, smgr = device.getVideoDriver(), device.getSceneManager()
        smgr.addCubeSceneNode(rotation=(turn, turn, 0)).setMaterialFlag(video.EMF_LIGHTING, False)
        smgr.addCameraSceneNode(None, (0, 0, -14), (0, 0, 0))
        driver.beginScene()
        smgr.drawAll()
        driver.endScene()
        return zlib.crc32(driver.createScreenShot().toArray())

if __name__ == "__main__":
    kept, own = irr.createDevice(video.EDT_SOFTWARE), [draw(10), draw(30)]
    with multiprocessing.get_context(sys.argv[1]).Pool(2) as pool:
        print(pool.map(draw, [10, 30]) == own, own[0] != own[1], draw(10) == own[0], kept.run())
"""
QUIET = {"PYTHONWARNINGS": "ignore:This process"}


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_workers_draw_what_their_parent_drew_in_its_window(display, tmp_path, method):
    (tmp_path / "pool.py").write_text(POOL)
    options = {"env": environment(display, IRRPY_THREADS="2", **QUIET), "timeout": 2 * PATIENCE}
    done = subprocess.run([sys.executable, tmp_path / "pool.py", method], capture_output=True, **options)
    assert (done.stdout, done.stderr) == (b"True True True True\n", b"")


@pytest.mark.opengl("a context to inherit")
def test_a_forked_worker_is_told_what_opengl_cannot_do_there():
    program = """
        import os

        devices = [irr.createDevice(video.EDT_OPENGL)]
        devices[0].getSceneManager().addCubeSceneNode()
        devices[0].getSceneManager().addCameraSceneNode(None, (0, 0, -30))
        devices[0].getVideoDriver().beginScene()
        devices[0].getSceneManager().drawAll()
        if not os.fork():
            try:
                devices[0].getVideoDriver().createScreenShot()
            except irr.DeviceError as error:
                print(error)
            devices.pop().drop()
            for _ in range(40):  # Each generation uses up one of EGL's displays.
                try:
                    devices.append(irr.createDevice(video.EDT_OPENGL))
                except irr.DeviceError as error:
                    print(error)
                    print(irr.createDevice().getVideoDriver().getDriverType().name, flush=True)
                    break
                print(end="", flush=True)
                if os.fork():
                    os.wait()
                    break
            os._exit(0)
        os.wait()
    """
    inherited, refused, chosen = run_program(program, **QUIET).splitlines()
    assert "Make a device in each worker" in inherited
    assert '"spawn"' in refused
    assert chosen == "EDT_SOFTWARE"
