"""A device belongs to one thread at a time. Every other gets a clear error, and changes nothing."""

import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import irrpy as irr
from irrpy import game, video
from tests.desktop import PATIENCE, run_program
from tests.drivers import OPENGL, SOFTWARE
from tests.pictures import centre, drawn, frame, solid_texture

each_driver = pytest.mark.parametrize("kind", [OPENGL, SOFTWARE])
RED = (255, 0, 0)


def on_a_thread(work):
    """Return what `work` does on a thread, which has ended by then."""
    with ThreadPoolExecutor(1, "worker") as pool:
        return pool.submit(work).result(PATIENCE)


def furnished(device, rgb=RED):
    smgr = device.getSceneManager()
    cube = smgr.addCubeSceneNode(10, id=1)
    cube.setMaterialFlag(video.EMF_LIGHTING, False)
    cube.setMaterialTexture(0, solid_texture(device.getVideoDriver(), (*rgb, 255)))
    smgr.addCameraSceneNode(None, (8, 8, -20), (0, 0, 0))
    return device


@each_driver
def test_devices_on_several_threads_draw_at_once(make_device, kind):
    make_device(kind)  # This thread has a context too.
    together = threading.Barrier(3, timeout=PATIENCE)

    def work(level):
        together.wait()
        with irr.createDevice(kind, (48, 48), headless=True) as device:
            smgr, seen = device.getSceneManager(), set()
            for _ in range(15):
                furnished(device, (level, 0, 9))  # Cubes share their geometry with other threads' cubes.
                device.getGUIEnvironment().addStaticText(str(level), (0, 0, 40, 16))
                seen.add(
                    centre(frame(device, lambda: (smgr.drawAll(), device.getGUIEnvironment().drawAll())))
                )
                smgr.clear()
            return seen

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(work, [50, 100, 150])) == [{(level, 0, 9)} for level in (50, 100, 150)]
    finally:
        sys.setswitchinterval(interval)


@each_driver
def test_a_device_passes_on_when_its_thread_ends(make_device, kind):
    def make():
        device = furnished(make_device(kind))
        return device, frame(device)

    device, first = on_a_thread(make)
    assert centre(first) == RED
    assert np.array_equal(on_a_thread(lambda: frame(device)), first)
    assert np.array_equal(frame(device), first)
    with pytest.raises(irr.DeviceError, match="MainThread"):
        on_a_thread(lambda: frame(device))


@each_driver
def test_another_threads_calls_are_refused_and_change_nothing(make_device, kind):
    device = furnished(make_device(kind))
    driver, smgr, expected = device.getVideoDriver(), device.getSceneManager(), frame(device)
    cube = smgr.getSceneNodeFromId(1)
    texture, image = cube.getMaterial(0).getTexture(0), driver.createScreenShot()
    blue = video.IImage.fromArray(np.full((4, 4, 4), (0, 0, 255, 255), np.uint8))
    calls = [
        *(device.run, device.drop, smgr.drop, texture.drop),
        *(driver.beginScene, driver.endScene, driver.createScreenShot, driver.removeAllTextures),
        *(smgr.drawAll, smgr.drawView, smgr.clear, smgr.addSphereSceneNode, smgr.createNewSceneManager),
        *(cube.remove, cube.clone, cube.render),
        lambda: cube.setParent(smgr.getActiveCamera()),
        lambda: cube.setMaterialTexture(0, None),
        lambda: device.postEventFromUser(irr.SEvent()),
        lambda: driver.draw2DRectangle(RED, (0, 0, 9, 9)),
        lambda: driver.draw3DLine((0, 0, 0), (9, 9, 9)),
        lambda: driver.addTexture("new", image),
        lambda: driver.removeTexture(texture),
        lambda: texture.update(blue),
    ]
    for call in calls:
        with pytest.raises(irr.DeviceError, match="belongs to another thread, 'MainThread'"):
            on_a_thread(call)
    assert cube.getMaterial(0).getTexture(0) is texture
    assert (driver.getTextureCount(), len(smgr.getRootSceneNode().getChildren())) == (1, 2)
    assert drawn(expected).any()
    assert np.array_equal(frame(device), expected)
    on_a_thread(device.closeDevice)
    assert not device.run()


@each_driver
def test_a_worker_loads_with_a_device_of_its_own_and_frees_what_another_drew(make_device, kind):
    device = furnished(make_device(kind))
    driver, cube = device.getVideoDriver(), device.getSceneManager().getSceneNodeFromId(1)
    with ThreadPoolExecutor(1) as pool:
        loader = pool.submit(irr.createDevice, video.EDT_NULL).result()
        cube.setMaterialTexture(
            0, pool.submit(solid_texture, loader.getVideoDriver(), (0, 255, 0, 255)).result()
        )
        assert centre(frame(device)) == (0, 255, 0)
        held = driver.getHardwareResourceCount()
        pool.submit(loader.drop).result()
    assert driver.getHardwareResourceCount() == held - 1


@each_driver
def test_the_collector_may_free_things_on_another_thread(make_device, kind):
    device = furnished(make_device(kind))
    driver, smgr, expected = device.getVideoDriver(), device.getSceneManager(), frame(device)
    held, ball = driver.getHardwareResourceCount(), smgr.addSphereSceneNode(4, 7)
    forgotten = furnished(irr.createDevice(kind, (16, 16), headless=True))
    frame(device), frame(forgotten)
    ball.grab()
    ball.remove()
    ball.cycle = ball
    gc.disable()
    try:
        del ball, forgotten
        assert on_a_thread(gc.collect)
    finally:
        gc.enable()
    assert np.array_equal(frame(device), expected)
    assert driver.getHardwareResourceCount() == held


@each_driver
def test_windows_belong_to_one_thread_at_a_time(display, kind):
    program = f"""
        from concurrent.futures import ThreadPoolExecutor
        from tests.pictures import centre, frame

        def make(headless=False):
            device = irr.createDevice(video.{kind.name}, (40, 30), headless=headless)
            return device, centre(frame(device, lambda: None))

        def refusal(call, *arguments):
            try:
                call(*arguments)
            except irr.DeviceError as error:
                return "'worker_0'" in str(error)

        with ThreadPoolExecutor(1, "worker") as pool:
            window, color = pool.submit(make).result()
            assert window.getType() == irr.EIDT_X11
            assert refusal(make) and refusal(window.run) and refusal(window.drop)
            assert refusal(window.setWindowCaption, "mine")
            assert refusal(window.getCursorControl().setVisible, False)
            assert make(None)[0].getType() == irr.EIDT_HEADLESS
        window.setWindowCaption("mine")
        print(centre(frame(window, lambda: None)) == make()[1] == color == (20, 30, 60), window.drop())
    """
    assert run_program(program, display) == "True True"


def test_another_thread_changes_neither_a_scene_in_play_nor_the_size(make_device):
    device = make_device(video.EDT_NULL, (48, 48))
    scene = game.Scene(device.getSceneManager())
    scene.begin()
    playing = scene.getSceneManager()
    script = playing.getRootSceneNode().addComponent(game.Script())
    others = lambda: scene.update(1), lambda: game.Scene(playing), lambda: device.setWindowSize((9, 9))
    for work in (scene.step, scene.clear, scene.stop, scene.close, *others):
        with pytest.raises(irr.DeviceError, match="another thread"):
            on_a_thread(work)
    assert device.run()
    assert device.getVideoDriver().getScreenSize() == (48, 48)
    assert scene.isPlaying()
    assert not scene.isPaused()
    assert script.getScene() is scene
    scene.close()
    assert playing.getReferenceCount() == 0
