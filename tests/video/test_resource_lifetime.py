"""The lives of textures and of geometry in graphics memory."""

import gc
import weakref

import pytest

import irrpy as irr
from irrpy import scene, video
from tests.pictures import centre, frame
from tests.video.surfaces import (
    GREEN,
    QUAD_INDICES,
    RED,
    WHITE,
    color_of,
    material,
    near,
    noise,
    quad,
    texture_of,
)


def test_a_removed_texture_is_refused_and_its_materials_draw_white(device, driver):
    texture = texture_of(driver, [[RED]])
    surface = material(texture)
    assert color_of(device, surface) == RED
    driver.removeTexture(texture)
    assert color_of(device, surface) == WHITE
    for use in (texture.lock, lambda: driver.draw2DImage(texture, (0, 0)), lambda: material(texture)):
        with pytest.raises(irr.DroppedError):
            use()


def test_a_grabbed_texture_outlives_the_cache_and_the_device(device, driver, make_device):
    texture = texture_of(driver, [[RED]])
    texture.grab()
    driver.removeTexture(texture)
    assert color_of(device, material(texture)) == RED
    device.drop()
    texture.update(video.IImage.fromArray([[GREEN]]))
    assert color_of(make_device(), material(texture)) == GREEN
    assert texture.drop()


@pytest.mark.opengl("geometry in graphics memory")
def test_two_devices_draw_one_texture_and_one_mesh(device, driver, make_device):
    def colors():
        for one in devices:
            its = one.getVideoDriver()
            its.setMaterial(material(texture))
            yield centre(frame(one, lambda its=its: its.drawMeshBuffer(buffer)))

    devices = [device, make_device()]
    other = devices[1].getVideoDriver()
    texture, buffer = texture_of(driver, [[RED]]), scene.IMeshBuffer(quad(), QUAD_INDICES)
    assert list(colors()) == [RED, RED]
    texture.update(video.IImage.fromArray([[GREEN]]))
    buffer.setGeometry(quad((128, 128, 128)), QUAD_INDICES)
    assert list(colors()) == near([(0, 128, 0)] * 2)
    assert [one.getHardwareResourceCount() for one in (driver, other)] == [2, 2]
    buffer.drop()
    driver.removeTexture(texture)
    assert [one.getHardwareResourceCount() for one in (driver, other)] == [0, 0]


@pytest.mark.opengl("geometry in graphics memory")
@pytest.mark.parametrize(("are_alike", "count"), [(False, 111), (True, 21)])
def test_graphics_memory_returns_when_nodes_and_textures_go(device, driver, smgr, are_alike, count):
    """Small meshes of one material are joined in each frame, and take no memory of their own."""
    smgr.addCameraSceneNode()
    nodes = [smgr.addCubeSceneNode(1 + n, position=(0, 0, 200)) for n in range(100)]
    for n, node in enumerate(nodes):
        node.getMaterial(0).Shininess = 0 if are_alike else n
    for node in nodes[:10]:
        node.setMaterialTexture(0, texture_of(driver, noise()))
    driver.setRenderTarget(driver.addRenderTargetTexture((4, 4)))
    frame(device)
    assert driver.getHardwareResourceCount() == count
    for node in nodes:
        node.remove()
    driver.removeAllTextures()
    assert driver.getHardwareResourceCount() == 0


def test_a_forgotten_drop_leaks_nothing(device, driver):
    texture, buffers = texture_of(driver, [[RED]]), [scene.IMeshBuffer(quad(), QUAD_INDICES)]
    texture.grab()
    driver.setMaterial(material(texture))
    frame(device, lambda: driver.drawMeshBuffer(buffers[0]))
    driver.setMaterial(material())
    driver.removeTexture(texture)
    watched = weakref.ref(texture)
    del texture, buffers[0]
    gc.collect()
    assert (watched(), driver.getHardwareResourceCount()) == (None, 0)


def test_a_hardware_buffer_that_is_removed_comes_back_when_drawn(device, driver):
    buffer = scene.IMeshBuffer(quad(RED), QUAD_INDICES)
    driver.setMaterial(material())
    for _ in range(2):
        assert centre(frame(device, lambda: driver.drawMeshBuffer(buffer))) == RED
        driver.removeHardwareBuffer(buffer)
        assert driver.getHardwareResourceCount() == 0
