"""Several devices in one process, and what becomes of each."""

import copy
import gc
import pickle
import weakref

import numpy as np
import pytest

import irrpy as irr
from irrpy import game, video
from tests.desktop import run_program
from tests.pictures import drawn, frame, solid_texture


def add_cube(device, rgba=(255, 0, 0, 255)):
    smgr = device.getSceneManager()
    cube = smgr.addCubeSceneNode(10)
    cube.setMaterialFlag(video.EMF_LIGHTING, False)
    cube.setMaterialTexture(0, solid_texture(device.getVideoDriver(), rgba))
    smgr.addCameraSceneNode(None, (8, 8, -20), (0, 0, 0))
    return cube


def test_a_collected_device_never_harms_the_next():
    pictures, device = [], None
    for _ in range(20):
        old, device = device, irr.createDevice(windowSize=(64, 48), headless=True)
        add_cube(device)
        frame(device)
        del old
        gc.collect(1)
        pictures.append(frame(device))
    assert drawn(pictures[0]).any()
    assert all(np.array_equal(picture, pictures[0]) for picture in pictures)


@pytest.mark.parametrize("how", ["dropped", "collected"])
def test_a_device_may_end_in_the_middle_of_anothers_frame(device, how):
    add_cube(device)
    expected = frame(device)
    others = [irr.createDevice(windowSize=(32, 32), headless=True)]
    add_cube(others[0], (0, 255, 0, 255))
    frame(others[0])

    def draw():
        if how == "dropped":
            others[0].drop()
        others.clear()
        gc.collect()
        device.getSceneManager().drawAll()

    assert drawn(expected).any()
    assert np.array_equal(frame(device, draw), expected)


def test_the_last_drop_frees_every_part(make_device):
    device = make_device()
    cube = add_cube(device)
    frame(device)
    getters = "VideoDriver SceneManager GUIEnvironment FileSystem CursorControl Timer Logger OSOperator"
    parts = [
        cube,
        cube.getMaterial(0).getTexture(0),
        *(getattr(device, f"get{name}")() for name in getters.split()),
    ]
    device.grab()
    assert not device.drop()
    assert all(part.getReferenceCount() for part in parts)
    assert device.drop()
    assert [part for part in parts if part.getReferenceCount()] == []
    with pytest.raises(irr.DroppedError, match="IrrlichtDevice"):
        device.run()


def test_a_forgotten_device_is_freed_with_its_receiver():
    receiver = irr.IEventReceiver()
    device = irr.createDevice(windowSize=(32, 32), receiver=receiver, headless=True)
    add_cube(device)
    frame(device)
    watched = [weakref.ref(part) for part in (device, receiver, device.getVideoDriver(), device.getLogger())]
    del device, receiver
    gc.collect()
    assert [reference() for reference in watched] == [None] * 4


@pytest.mark.parametrize("how", ["dropped", "collected"])
def test_the_scene_manager_and_the_driver_work_on_without_the_device(how):
    device = irr.createDevice(windowSize=(64, 48), headless=True)
    add_cube(device)
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    if how == "dropped":
        smgr.grab()
        device.drop()
    del device
    gc.collect()
    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    assert tuple(driver.createScreenShot().toArray()[24, 32, :3]) == (255, 0, 0)


def test_with_drops_the_device_once():
    with irr.createDevice(video.EDT_NULL) as device:
        assert device.run()
    assert device.getReferenceCount() == 0
    with irr.createDevice(video.EDT_NULL) as device:
        assert device.drop()


@pytest.mark.opengl("contexts")
def test_windows_and_offscreen_devices_interleave_end_in_any_order_and_exit_quietly(display):
    program = """
        import gc, random, subprocess
        import glfw

        def windows():
            for device in devices.values():
                device.run()
            return len(subprocess.check_output(["xdotool", "search", "--name", "^mixed$"]).split())

        def make(number):
            device = irr.createDevice(video.EDT_OPENGL, (40, 30), headless=bool(number % 2))
            device.setWindowCaption("mixed")
            return device

        def draw_all():
            order = random.Random(len(devices)).sample(sorted(devices), len(devices))
            for number in order:
                devices[number].run()
                devices[number].getVideoDriver().beginScene(True, True, (number, 0, 0))
            for number in reversed(order):
                devices[number].getVideoDriver().draw2DRectangle((0, number, 9), (0, 0, 20, 30))
            for number in order:
                devices[number].getVideoDriver().endScene()
            for number in order:
                picture = devices[number].getVideoDriver().createScreenShot().toArray()
                assert picture[5, (5, 30), :3].tolist() == [[0, number, 9], [number, 0, 0]]

        devices = {number: make(number) for number in range(8)}
        draw_all()
        print(windows())
        for number in (0, 1):
            devices.pop(number).drop()
        draw_all()
        print(windows())
        del devices[2], devices[3]
        gc.collect()
        draw_all()
        print(windows())

        # The next window is collected inside a callback, which asks GLFW for the size of a resized window.
        gc.disable()
        del devices[4]
        size_of = glfw.get_framebuffer_size
        glfw.get_framebuffer_size = lambda window: (gc.collect(), size_of(window))[1]
        subprocess.run("xdotool search --name ^mixed$ windowsize %@ 50 40".split(), check=True)
        while devices[6].getVideoDriver().getScreenSize().Width != 50:
            devices[6].run()
        devices.pop(6).drop()
        devices[8] = make(8)
        draw_all()
        print(windows())
    """
    assert run_program(program, display).split() == ["4", "3", "2", "1"]


@pytest.mark.opengl("contexts")
def test_a_forked_worker_draws_though_its_parent_has_a_device():
    program = """
        import multiprocessing

        def red(level):
            with irr.createDevice(video.EDT_OPENGL, (8, 8)) as device:
                driver = device.getVideoDriver()
                driver.beginScene(True, True, (level, 0, 0))
                driver.endScene()
                return int(driver.createScreenShot().toArray()[0, 0, 0])

        kept = irr.createDevice()
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.map(red, [10, 20]), red(30))
    """
    assert run_program(program, PYTHONWARNINGS="ignore:This process") == "[10, 20] 30"


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_no_twin_can_be_made_that_would_free_the_originals_parts(make_device, tmp_path, duplicate):
    device = make_device(video.EDT_NULL)
    files = device.getFileSystem()
    files.addFileArchive(tmp_path)
    opened = files.createMemoryReadFile(b"a"), files.createMemoryWriteFile(bytearray(1))
    smgr, env = device.getSceneManager(), device.getGUIEnvironment()
    parts = device.getVideoDriver(), smgr, smgr.addCubeSceneNode(), env, env.addButton((0, 0, 9, 9))
    for each in (device, files, files.getFileArchive(0), *opened, *parts, game.Scene(smgr)):
        with pytest.raises(TypeError, match=f"{type(each).__name__} cannot be copied or pickled"):
            duplicate(each)
