"""Adding shaders, their errors, and setting their uniforms."""

import copy

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, scene, video
from tests.pictures import frame, solid_texture
from tests.video.shaders.snippets import RED_PAINT, TRANSFORM, Calls, cube, painting
from tests.video.surfaces import GREEN, RED, color_of, material, near

pytestmark = pytest.mark.opengl("GLSL")

VERTEX, PIXEL = (TRANSFORM, "main", video.EVST_VS_1_1), (RED_PAINT, "main", video.EPST_PS_1_1)
SHAPE = scene.EPT_TRIANGLES, scene.EPT_TRIANGLE_STRIP, 0


@pytest.mark.parametrize(
    "first",
    [
        (TRANSFORM, RED_PAINT),
        (TRANSFORM, RED_PAINT, 0, *SHAPE),
        (*VERTEX, *PIXEL),
        (0, "main", 0, *PIXEL),
        (*VERTEX, *PIXEL, None, "main", video.EGST_GS_4_0, *SHAPE),
    ],
)
def test_each_of_irrlicht_s_orders_of_arguments(device, add, first):
    told = []
    kind = add(*first, Calls(lambda _, data: told.append(data)), video.EMT_TRANSPARENT_ADD_COLOR, 7)
    assert (color_of(device, material(MaterialType=kind)), told) == ((255, 30, 60), [7])


def test_types_are_numbered_after_irrlicht_s_and_go_with_their_device(device, driver, add, make_device):
    callback, surface = video.IShaderConstantSetCallBack(), video.SMaterial()
    assert (driver.getMaterialRendererCount(), driver.getMaterialRendererName(12)) == (24, "trans_add")
    kind = add(TRANSFORM, RED_PAINT, callback)
    assert (kind, driver.getMaterialRendererCount(), callback.getReferenceCount()) == (24, 25, 2)
    assert video.E_MATERIAL_TYPE(24) is kind is copy.deepcopy(kind)
    surface.MaterialType = 24
    driver.setMaterialRendererName(kind, "paint")
    driver.setMaterialRendererName(video.EMT_SOLID, "paint")
    assert [driver.getMaterialRendererName(each) for each in (0, 24, 25)] == ["solid", "paint", None]
    with pytest.raises(ValueError, match="25, which is neither"):
        surface.MaterialType = 25
    device.drop()
    assert callback.getReferenceCount() == 1

    other = make_device()
    with pytest.raises(ValueError, match="24, which is neither"):
        color_of(other, surface)
    services = other.getVideoDriver().getGPUProgrammingServices()
    assert services.addHighLevelShaderMaterial(TRANSFORM, painting("vec4(0, 1, 0, 1)")) == 24
    assert color_of(other, surface) == GREEN


def test_a_driver_without_glsl_says_so(driver, make_device):
    null = make_device(video.EDT_NULL).getVideoDriver()
    for feature in (video.EVDF_ARB_GLSL, video.EVDF_PIXEL_SHADER_1_1, video.EVDF_MULTIPLE_RENDER_TARGETS):
        assert (driver.queryFeature(feature), null.queryFeature(feature)) == (True, False)
    assert not driver.queryFeature(video.EVDF_HLSL)
    with pytest.raises(irr.ShaderError, match="runs no shaders"):
        null.getGPUProgrammingServices().addHighLevelShaderMaterial(TRANSFORM, RED_PAINT)


BROKEN = "/* Über\n   all */\n#version 120\nvoid main() {\n    gl_FragColor = tint * gl_Color;\n}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_an_error_shows_the_file_and_the_line_however_it_is_encoded(device, driver, gpu, tmp_path, encoding):
    file = tmp_path / "my.frag"
    file.write_bytes(BROKEN.replace("\n", "\r\n").encode(encoding))
    with pytest.raises(
        irr.ShaderError, match=r"my\.frag, line 5: .*tint.*\n +gl_FragColor = tint \* gl_Color;"
    ):
        gpu.addHighLevelShaderMaterialFromFiles("", file)
    assert driver.getMaterialRendererCount() == 24
    file.write_bytes(BROKEN.replace("tint", "vec4(1, 0, 0, 1)").replace("\n", "\r\n").encode(encoding))
    with device.getFileSystem().createAndOpenFile(file) as opened:
        kind = gpu.addHighLevelShaderMaterialFromFiles(None, opened)
    assert color_of(device, material(MaterialType=kind)) == RED


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        (("water.vert", "water.frag"), irr.ShaderError, "FromFiles"),
        (("!!ARBvp1.0\nEND",), irr.ShaderError, "assembly"),
        (("void main() {\n gl_Position = gl_Vertex;\n",), irr.ShaderError, "vertex shader, line 2"),
        (
            ("\nin vec3 at;\nvoid main() { gl_Position.xyz = at; }",),
            irr.ShaderError,
            "line 2: .*irr_Position",
        ),
        (("", painting("irr_World[0]", "uniform mat4 irr_World;")), irr.ShaderError, "line 1: .*remove"),
        (
            ("varying float tint;" + TRANSFORM, painting("tint", "varying vec4 tint;")),
            irr.ShaderError,
            "(?s)fit together.*tint",
        ),
        (("", painting("texture(sky, vec3(1))", "uniform samplerCube sky;")), irr.ShaderError, "'sky'"),
        ((TRANSFORM + " " * 2**20,), irr.ShaderError, "limit"),
        ((*VERTEX, *PIXEL, None, 0, 0, video.EGSL_CG), irr.ShaderError, "Cg"),
        (("", None), ValueError, "needs"),
        ((TRANSFORM, "", None, 99), ValueError, "baseMaterial"),
        ((TRANSFORM, "", print), TypeError, "callback"),
        ((TRANSFORM, "", None, 0, 0, 0), TypeError, "too many"),
        ((["void main() {}"],), TypeError, "vertex shader"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_shader_is_refused_at_the_call(add, arguments, error, words):
    with pytest.raises(error, match=words):
        add(*arguments)


def test_a_missing_file_is_named(gpu):
    with pytest.raises(irr.LoadError, match=r"absent\.vert"):
        gpu.addHighLevelShaderMaterialFromFiles("absent.vert")


UNIFORMS = """
struct Lamp { vec3 color; };
uniform float number; uniform vec3 rgb; uniform vec4 rgba; uniform mat4 matrix; uniform vec3 list[3];
uniform ivec2 pair; uniform bool on; uniform uint count; uniform Lamp lamps[2]; uniform sampler2D map;"""
EVERYTHING = (
    "vec4(number + rgb + rgba.abg + matrix[3].xyz + list[0] + list[2] + pair.y / 5.0 + float(on)"
    " + count / 5.0 + lamps[1].color + texture2D(map, vec2(0)).rgb, 1)"
)


def test_uniforms_take_every_kind_of_value(device, driver, gpu, add):
    surface = material(None, solid_texture(driver, (9, 8, 7, 255)))
    kind = surface.MaterialType = add("", painting(EVERYTHING, UNIFORMS))
    for name, value, zero, expected in [
        ("number", np.float32(0.2), 0, (51, 51, 51)),
        ("rgb", core.vector3df(0.2, 0.4, 0), (0, 0, 0), (51, 102, 0)),
        ("rgb", video.SColor(9, 1, 2, 3), [0, 0, 0], (1, 2, 3)),
        ("rgba", video.SColor(9, 1, 2, 3), video.SColorf(0, 0, 0, 0), (9, 3, 2)),
        ("matrix", core.matrix4().setTranslation((0.2, 0, 1)), np.eye(4), (51, 0, 255)),
        ("list", [(0.2, 0, 0), core.vector3df(1), (0, 0.4, 0), (1, 1, 1)], np.zeros((3, 3)), (51, 102, 0)),
        ("list[2]", (0, 0, 0.2), (0, 0, 0), (0, 0, 51)),
        ("pair", core.vector2di(7, 1), (0, 0), (51, 51, 51)),
        ("on", True, False, (255, 255, 255)),
        ("count", 2, 0, (102, 102, 102)),
        ("lamps[1].color", (0, 1, 0), (0, 0, 0), GREEN),
        ("map", 1.0, 0, (9, 8, 7)),
    ]:
        assert gpu.setShaderConstant(kind, name, value)
        assert color_of(device, surface) == near(expected), name
        gpu.setShaderConstant(kind, name, zero)
    assert not gpu.setShaderConstant(kind, "absent", 1)
    assert not gpu.setShaderConstant(kind, "list[3]", (1, 1, 1))
    for name, value, error in [
        ("rgb", (1, 2), ValueError),
        ("number", (1, 2), ValueError),
        ("number", "1", TypeError),
        ("number", None, TypeError),
        ("pair", (0.5, float("nan")), ValueError),
        ("count", -1, ValueError),
        ("map", 4, ValueError),
        ("map", surface.getTexture(1), TypeError),
    ]:
        with pytest.raises(error, match=name):
            gpu.setShaderConstant(kind, name, value)
    assert color_of(device, surface) == (0, 0, 0)


def test_a_count_takes_the_first_numbers(device, add):
    count = 3
    callback = Calls(lambda services, _: services.setPixelShaderConstant("rgb", (0, 1, 0, 9), count))
    surface = material(MaterialType=add("", painting("vec4(rgb, 1)", "uniform vec3 rgb;"), callback))
    assert color_of(device, surface) == GREEN
    count = 5
    with pytest.raises(ValueError, match="count is 5"):
        color_of(device, surface)


def test_a_callback_s_exception_reaches_the_caller_and_harms_nothing(device, driver, smgr, add, camera):
    failures = [KeyError("mine"), KeyError("mine")]

    def fail(*_):
        if failures:
            raise failures.pop()

    node = cube(smgr, add(TRANSFORM, RED_PAINT, Calls(fail)), position=(1, 0, 0))
    for call in (smgr.drawAll, lambda: smgr.getSceneNodeAtPixel((16, 16))):
        with pytest.raises(KeyError, match="mine"):
            call()
    assert driver.getTransform(video.ETS_WORLD).isIdentity()
    assert tuple(frame(device)[16, 16]) == RED
    assert smgr.getSceneNodeAtPixel((16, 16)) is node
