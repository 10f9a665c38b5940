"""Calls in the forms that Irrlicht's tutorials make them."""

from pathlib import Path

import pytest

from irrpy import core, gui, quake3, scene, video

ROBOT = Path(__file__).parents[1] / "media" / "robot.glb"


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL, (64, 64))


def test_a_material_renderer_tells_which_types_blend(device):
    driver = device.getVideoDriver()
    parallax = driver.getMaterialRenderer(video.EMT_PARALLAX_MAP_SOLID)
    assert (parallax.getRenderCapability(), parallax.isTransparent()) == (0, False)
    assert driver.getMaterialRenderer(video.EMT_TRANSPARENT_ADD_COLOR).isTransparent()
    assert driver.getMaterialRenderer(-1) is None


@pytest.mark.opengl("shaders")
def test_a_shader_blends_as_its_base_material_does(make_device):
    driver = make_device().getVideoDriver()
    vertex, pixel = "void main() { gl_Position = ftransform(); }", "void main() { gl_FragColor = vec4(1); }"
    gpu = driver.getGPUProgrammingServices()
    kind = gpu.addHighLevelShaderMaterial(vertex, pixel, baseMaterial=video.EMT_TRANSPARENT_ADD_COLOR)
    assert driver.getMaterialRenderer(kind).isTransparent()


def test_the_tables_of_names_follow_their_enums():
    assert video.sBuiltInMaterialTypeNames[video.EMT_SPHERE_MAP] == "sphere_map"
    assert len(video.sBuiltInMaterialTypeNames) == video.EMT_ONETEXTURE_BLEND + 1
    assert len(gui.GUICursorIconNames) == gui.ECI_COUNT == 13
    assert [gui.GUICursorIconNames[icon] for icon in (gui.ECI_IBEAM, gui.ECI_UP)] == ["ibeam", "sizeup"]


def test_parameters_that_do_nothing_here_can_be_set_and_read(device):
    parameters = device.getSceneManager().getParameters()
    parameters.setAttribute(scene.COLLADA_CREATE_SCENE_INSTANCES, True)
    assert parameters.getAttributeAsBool("COLLADA_CreateSceneInstances")
    assert parameters.getAttributeAsInt("culled") == parameters.getAttributeAsInt("drawn_solid") == 0


def test_an_image_takes_what_was_written_when_it_is_unlocked():
    image = video.IImage(video.ECF_R8G8B8, (2, 1))
    image.lock()[0, 1] = 10, 20, 30, 40
    assert image.getPixel(1, 0) == video.SColor(255, 0, 0, 0)
    image.unlock()
    assert image.getPixel(1, 0) == video.SColor(255, 10, 20, 30)
    image.fill(video.SColor(255, 1, 2, 3))
    image.unlock()
    assert image.lock()[0, 1].tolist() == [1, 2, 3, 255]


def test_clips_are_listed_by_number(device):
    mesh = device.getSceneManager().getMesh(ROBOT)
    names = [mesh.getAnimationName(nr) for nr in range(mesh.getAnimationCount())]
    assert "Walk" in names
    assert names == mesh.getAnimationNames()
    with pytest.raises(IndexError):
        mesh.getAnimationName(len(names))


def test_a_script_is_found_whatever_is_said_of_its_file(device):
    device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    level = device.getSceneManager().getMesh("demo.bsp")
    buffer = level.getMesh(quake3.E_Q3_MESH_ITEMS).getMeshBuffer(0)
    name = level.getShader(buffer.getMaterial().MaterialTypeParam2).name
    assert level.getShader(name, False).name == name


def test_a_hit_fills_in_the_point_and_the_triangle_and_a_miss_leaves_them(device):
    smgr = device.getSceneManager()
    cube = smgr.addCubeSceneNode(10)
    selector, manager = smgr.createTriangleSelector(cube.getMesh(), cube), smgr.getSceneCollisionManager()
    point, triangle = core.vector3df(), core.triangle3df()
    assert manager.getCollisionPoint(core.line3df(1, 20, 2, 1, 0, 2), selector, point, triangle)
    assert not manager.getCollisionPoint(core.line3df(9, 20, 2, 9, 0, 2), selector, point, triangle)
    assert point == core.vector3df(1, 5, 2)
    assert triangle.getNormal().normalize() == core.vector3df(0, 1, 0)
    with pytest.raises(TypeError, match="outCollisionPoint"):
        manager.getCollisionPoint(core.line3df(9, 20, 2, 9, 0, 2), selector, (0, 0, 0))
