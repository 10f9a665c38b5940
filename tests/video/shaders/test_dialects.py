"""Old and modern GLSL, and what each is given."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, scene, video
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame, solid_texture
from tests.video.shaders.snippets import RED_PAINT, TRANSFORM, Calls, cube, painting
from tests.video.surfaces import RED, color_of, material, near, noise, picture_of, quad, texture_of

pytestmark = pytest.mark.opengl("GLSL")

OLD_LIGHT = """
void main() {
    vec3 point = vec3(gl_ModelViewMatrix * gl_Vertex), normal = gl_NormalMatrix * gl_Normal;
    vec3 way = gl_LightSource[0].position.xyz - point;
    float fading = gl_LightSource[0].constantAttenuation + gl_LightSource[0].linearAttenuation * length(way);
    gl_FrontColor = gl_FrontLightModelProduct.sceneColor
        + gl_FrontLightProduct[0].diffuse * max(dot(normal, normalize(way)), 0.0) / fading;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}"""
OLD_TEXTURE = painting("gl_Color * texture2D(texture, gl_TexCoord[0].st)", "uniform sampler2D texture;")
MODERN_LIGHT = """#version 330 core
out vec3 light;
void main() {
    irr_Light lamp = irr_light(irr_LightCount - 1);
    vec3 way = lamp.position.xyz - (irr_World * irr_Position).xyz;
    float strength = dot(irr_NormalMatrix * irr_Normal, normalize(way)) / (lamp.attenuation.y * length(way));
    light = irr_EmissiveColor.rgb + irr_AmbientLight + lamp.diffuse * max(strength, 0.0);
    light = min(light, 1.0);
    gl_Position = irr_WorldViewProjection * irr_Position;
}"""
MODERN_TEXTURE = """#version 330 core
in vec3 light;
out vec4 color;
void main() { color = vec4(light, 1.0) * texture(irr_Texture0, irr_TexCoord0); }"""


@pytest.fixture
def lit_ball(smgr, driver, camera):
    camera.setPosition((10, 15, -25))
    smgr.setAmbientLight((0.1, 0.2, 0.1))
    smgr.addLightSceneNode(position=(-20, 20, -20), color=(1, 0.8, 0.5), radius=25)
    ball = smgr.addSphereSceneNode(10, position=(2, 1, 0), rotation=(20, 30, 0), scale=(1, 1.3, 1))
    ball.setMaterialTexture(0, texture_of(driver, noise()))
    ball.getMaterial(0).getTextureMatrix(0).setTextureTranslate(0.3, 0.1)
    ball.getMaterial(0).EmissiveColor = (255, 0, 0, 50)
    return ball


@pytest.mark.parametrize("stages", [(OLD_LIGHT, OLD_TEXTURE), (MODERN_LIGHT, MODERN_TEXTURE)])
def test_a_shader_can_do_what_the_stock_material_does(device, add, lit_ball, stages):
    expected = frame(device)
    lit_ball.setMaterialType(add(*stages))
    assert drawn(expected).sum() > 150
    assert abs(frame(device) - expected).mean() < 0.3


def test_a_missing_stage_lights_or_textures_and_fogs(device, driver, add, lit_ball):
    lit_ball.getMaterial(0).Shininess = 10
    lit_ball.setMaterialFlag(video.EMF_FOG_ENABLE, True)
    driver.setFog((255, 200, 0, 0), video.EFT_FOG_LINEAR, 10, 60)
    expected = frame(device)
    rgb = "(gl_Color * texture2D(irr_Texture0, gl_TexCoord[0].xy) + gl_SecondaryColor).rgb"
    clear = "(gl_Fog.end - gl_FogFragCoord) * gl_Fog.scale"
    lit_ball.setMaterialType(add("", painting(f"vec4(mix(gl_Fog.color.rgb, min({rgb}, 1.0), {clear}), 1)")))
    assert abs(frame(device) - expected).mean() < 0.3
    lit_ball.getMaterial(0).Shininess = 0
    lit_ball.setMaterialType(video.EMT_SOLID)
    expected = frame(device)
    lit_ball.setMaterialType(add(OLD_LIGHT))
    assert abs(frame(device) - expected).mean() < 0.3


def test_irrlicht_s_own_shaders_light_a_face_by_its_angle(device, driver, smgr, gpu, camera, irrlicht_media):
    def set_constants(services, _):
        world, inverse = driver.getTransform(video.ETS_WORLD), core.matrix4()
        world.getInverse(inverse)
        to_clip = driver.getTransform(video.ETS_PROJECTION) * driver.getTransform(video.ETS_VIEW) * world
        services.setVertexShaderConstant("mInvWorld", inverse.pointer(), 16)
        services.setVertexShaderConstant("mWorldViewProj", to_clip.pointer(), 16)
        services.setVertexShaderConstant("mLightPos", camera.getAbsolutePosition(), 3)
        services.setVertexShaderConstant("mLightColor", video.SColorf(0, 1, 1, 0), 4)
        services.setVertexShaderConstant("mTransWorld", world.getTransposed().pointer(), 16)
        services.setPixelShaderConstant("myTexture", 0, 1)

    vertex = irrlicht_media / "opengl.vert", "vertexMain", video.EVST_VS_1_1
    pixel = irrlicht_media / "opengl.frag", "pixelMain", video.EPST_PS_1_1
    kind = gpu.addHighLevelShaderMaterialFromFiles(*vertex, *pixel, Calls(set_constants), video.EMT_SOLID, 0)
    cube(smgr, kind).setMaterialTexture(0, solid_texture(driver, (50, 50, 25, 255)))
    facing = 25 / np.sqrt(3) / np.linalg.norm((5, 5, 35))  # A cube's normals point through its corners.
    assert centre(frame(device)) == near(np.array((0, 200, 100)) * facing)


def test_old_shaders_keep_names_that_glsl_has_since_taken(device, gpu, add):
    vertex = """#version 110
        attribute vec3 unused; varying float flat; varying vec4 gl_TexCoord[3];
        uniform vec3 camera; uniform float pose, lights[2];
        mat4 inverse(mat4 m) { return mat4(0.0); }
        float transpose = 0.5;
        void main(void) {
            flat = transpose + inverse(mat4(1.0))[0][0] + camera.x + pose + lights[1];  // Grün /*
            gl_TexCoord[2] = gl_ModelViewMatrixInverse[3];
            gl_Position = gl_ModelViewMatrix * gl_Vertex;
        }"""
    pixel = painting("vec4(flat, filter, gl_TexCoord[2].w, 1)", "varying float flat; uniform float filter;")
    kind = add(vertex, "#extension GL_ARB_draw_buffers : require\n" + pixel)
    assert gpu.setShaderConstant(kind, "filter", 0.2)
    assert color_of(device, material(MaterialType=kind)) == near((127.5, 51, 255))


def test_tangents_arrive_as_the_second_and_third_coordinates(device, add):
    body = "gl_FrontColor = gl_MultiTexCoord1 + gl_MultiTexCoord2 + vec4(irr_Tangent, 0);"
    surface = material(MaterialType=add(f"void main() {{ gl_Position = gl_Vertex; {body} }}"))
    framed = [
        video.S3DVertexTangents(each.Pos, each.Normal, each.Color, each.TCoords, (0.2, 0, 0), (0, 0, 0.6))
        for each in quad()
    ]
    assert color_of(device, surface, framed) == near((102, 0, 153))


def test_the_base_material_blends_and_tests_alpha(device, add):
    def shown(base, alpha):
        surface = material(MaterialType=add(TRANSFORM, painting(f"vec4(1, 0, 0, {alpha})"), None, base))
        return color_of(device, surface), surface.isTransparent()

    assert shown(video.EMT_SOLID, 0.0) == (RED, False)
    assert shown(video.EMT_TRANSPARENT_ALPHA_CHANNEL, 0.5) == (near((137.5, 15, 30)), True)
    assert shown(video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF, 0.4) == (BACKGROUND, False)
    assert shown(video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF, 0.6) == (RED, False)


def test_flat_shading_reaches_the_built_in_colour(device, add):
    corners = quad()
    corners[0].Color = video.SColor(255, *RED)
    surface = material(MaterialType=add("", painting("gl_Color")), GouraudShading=False)
    assert (picture_of(device, surface, corners) == RED).all()


OLD_TWICE = """#version 120
#extension GL_EXT_geometry_shader4 : enable
varying out float which;
void main() {
    for (int copy = 0; copy < 2; copy++) {
        for (int i = 0; i < gl_VerticesIn; i++) {
            gl_Position = gl_PositionIn[i] + vec4(0, 20 * copy, 0, 0);
            gl_FrontColor = gl_FrontColorIn[i];
            gl_TexCoord[0] = gl_TexCoordIn[i][0];
            which = float(copy);
            EmitVertex();
        }
        EndPrimitive();
    }
}"""
MODERN_TWICE = """#version 330 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;
out float which;
void main() {
    for (int copy = 0; copy < 2; copy++) {
        for (int i = 0; i < 3; i++) {
            gl_Position = gl_in[i].gl_Position + vec4(0, 20 * copy, 0, 0);
            which = copy * irr_World[3].w;
            EmitVertex();
        }
        EndPrimitive();
    }
}"""


@pytest.mark.parametrize("geometry", [OLD_TWICE, MODERN_TWICE])
def test_a_geometry_shader_s_copies_are_drawn_picked_and_clipped(device, driver, smgr, add, camera, geometry):
    pixel = painting("vec4(which, 0, 0, 1)", "varying float which;")
    kind = add(TRANSFORM, pixel, geometry, scene.EPT_TRIANGLES, scene.EPT_TRIANGLE_STRIP, 6)
    cube(smgr, kind, 6, position=(0, -20, 0))
    node, picture = cube(smgr, kind, 6), frame(device)
    assert (centre(picture), tuple(picture[7, 16])) == ((0, 0, 0), RED)
    assert smgr.getSceneNodeAtPixel((16, 7)) is node
    driver.setClipPlane(0, core.plane3df((0, 8, 0), (0, -1, 0)), True)
    picture = frame(device)
    assert (centre(picture), tuple(picture[7, 16])) == ((0, 0, 0), BACKGROUND)
    driver.setMaterial(node.getMaterial(0))
    driver.draw3DLine((0, 0, 0), (1, 1, 1))
    with pytest.raises(irr.ShaderError, match="cannot take lines"):
        driver.endScene()


def test_the_full_screen_quad_ignores_the_camera_and_leaves_it(device, driver, add, camera):
    frame(device)
    view, texels = driver.getTransform(video.ETS_VIEW), noise(32, 32)
    driver.setClipPlane(0, core.plane3df((0, 0, 0), (0, 1, 0)), True)
    for kind in (video.EMT_SOLID, add(TRANSFORM)):
        surface = material(texture_of(driver, texels), MaterialType=kind, Lighting=True)
        assert abs(frame(device, lambda s=surface: driver.drawFullScreenQuad(s)) - texels).max() <= 1
    driver.setViewPort((4, 2, 20, 10))
    surface = material(MaterialType=add(pixelShaderProgram=RED_PAINT))
    assert bounds(drawn(frame(device, lambda: driver.drawFullScreenQuad(surface)))) == (4, 2, 20, 10)
    assert driver.getTransform(video.ETS_VIEW) == view
