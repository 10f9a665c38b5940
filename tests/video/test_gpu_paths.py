"""The paths that a graphics card takes, run on Mesa's software renderer under another name."""

from pathlib import Path

import numpy as np
import pytest

from tests.desktop import run_program

pytestmark = pytest.mark.opengl("the paths of a graphics card")

PROGRAM = """
    import numpy as np
    from irrpy import quake3

    device = irr.createDevice(video.EDT_OPENGL, (200, 150))
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    device.getTimer().stop()
    device.getTimer().setTime(0)
    device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    level = smgr.getMesh("demo.bsp")
    eye, target = level.getSpawnPoints()[0]
    smgr.addCameraSceneNode(None, eye, target)
    for offset in np.random.default_rng(0).uniform(-40, 40, (50, 3)):
        smgr.addCubeSceneNode(4, position=target + offset).getMaterial(0).EmissiveColor = (255, 0, 255, 0)

    pictures = []
    for add in (smgr.addOctreeSceneNode, smgr.addQuake3LevelSceneNode):
        node = add(level)
        driver.beginScene()
        smgr.drawAll()
        driver.endScene()
        pictures.append(driver.createScreenShot().toArray())
        node.remove()
    np.save({path!r}, pictures)
    print(driver.getPrimitiveCountDrawn(), driver.getVendorInfo())
"""


@pytest.mark.parametrize("in_window", [False, True])
def test_a_gpu_draws_the_same_picture_from_more_triangles(request, tmp_path, in_window):
    display = request.getfixturevalue("display") if in_window else None
    counts, pictures = [], []
    for name in ("llvmpipe", "a card"):
        path = str(tmp_path / f"{name}.npy")
        printed = run_program(PROGRAM.format(path=path), display, force_gl_renderer=name, MESA_DEBUG="silent")
        count, vendor = printed.split(" ", 1)
        if not vendor.endswith(name):
            pytest.skip("only Mesa's drivers can be given another name")
        counts.append(int(count))
        pictures.append(np.load(path))
    assert all(len(np.unique(picture.reshape(-1, 4), axis=0)) > 1000 for picture in pictures[0])
    assert (pictures[0] != pictures[1]).any(axis=-1).mean() < 0.002  # Where surfaces meet, the order decides.
    assert counts[0] < counts[1]


CHARACTERS = """
    import numpy as np

    device = irr.createDevice(video.EDT_OPENGL, (200, 150))
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    device.getTimer().stop()
    mesh = smgr.getMesh({model!r})
    size = mesh.getBoundingBox().getExtent().Y
    for number in range(20):
        node = smgr.addAnimatedMeshSceneNode(mesh)
        node.setPosition(((number % 5 - 2) * size, (number // 5 - 2.5) * size, 0))
        node.setFrameLoop(0, mesh.getFrameCount() - 1)
        node.setCurrentFrame(number * (mesh.getFrameCount() - 1) / 20)
    smgr.addCameraSceneNode(None, (0, 0, -4 * size), (0, 0, 0)).setNearValue(size / 10)
    smgr.addLightSceneNode(None, (0, 3 * size, -4 * size), radius=10 * size)
    driver.beginScene()
    smgr.drawAll()
    driver.endScene()
    np.save({path!r}, driver.createScreenShot().toArray())
    print(driver.getVendorInfo())
"""


def test_a_gpu_poses_characters_as_the_sieve_does(tmp_path):
    pictures, model = [], str(Path(__file__).parents[2] / "media" / "robot.glb")
    for name in ("llvmpipe", "a card"):
        path = str(tmp_path / f"{name}.npy")
        program = CHARACTERS.format(model=model, path=path)
        if not run_program(program, None, force_gl_renderer=name, MESA_DEBUG="silent").endswith(name):
            pytest.skip("only Mesa's drivers can be given another name")
        pictures.append(np.load(path).astype(int))
    assert pictures[0][..., :3].any(axis=-1).sum() > 1500
    assert (abs(pictures[0] - pictures[1]).max(axis=-1) > 2).sum() < 15


MANY_MESHES = """
    from tests.pictures import frame
    from tests.scene.props import Painted, glowing_cube
    from tests.scene.test_many_draws import BLENDED, calls_for_the_same_picture, scatter

    device = irr.createDevice(video.EDT_OPENGL, (160, 120))
    smgr = device.getSceneManager()
    for kind, node_class in ((video.EMT_SOLID, None), (BLENDED, Painted)):
        smgr.clear()
        smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
        scatter(smgr, kind, node_class, 60)
        frame(device)
        scatter(smgr, kind, node_class, 4)  # These join an arena that has been uploaded.
        for x, size in enumerate((3, 3, 3, 4)):  # The first three are one command.
            glowing_cube(smgr, (80 * x, 90, 0), size, position=(5 * x, 0, -15))
        print(calls_for_the_same_picture(device), end=" ")
    print(device.getVideoDriver().getVendorInfo())
"""


@pytest.mark.parametrize("lacking", ["", "-GL_ARB_multi_draw_indirect"])
def test_a_gpu_draws_many_meshes_with_few_calls(lacking):
    program = f"\n    import sys; sys.path.append({str(Path(__file__).parents[2])!r})" + MANY_MESHES
    *calls, vendor = run_program(
        program, None, force_gl_renderer="a card", MESA_DEBUG="silent", MESA_EXTENSION_OVERRIDE=lacking
    ).split(" ", 2)
    if not vendor.endswith("a card"):
        pytest.skip("only Mesa's drivers can be given another name")
    assert all(int(count) < 34 for count in calls)
