"""Several render targets, floating-point ones, and sampling a target's colour and depth."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.drivers import NULL, OPENGL
from tests.pictures import centre, frame
from tests.video.shaders.snippets import RED_PAINT, TRANSFORM, cube, painting
from tests.video.surfaces import BLUE, GREEN, RED, SIDE, draw_quad, material, near, quad

pytestmark = pytest.mark.opengl("GLSL, and several or floating-point targets")

SIZE = SIDE, SIDE
OLD_PAIR = "void main() { gl_FragData[0] = vec4(1, 0, 0, 1); gl_FragData[1] = vec4(0, 1, 0, 1); }"
NEW_PAIR = "#version 330\nout vec4 z; out vec3 a; void main() { z = vec4(1, 0, 0, 1); a = vec3(0, 1, 0); }"


@pytest.fixture
def targets(driver):
    return [driver.addRenderTargetTexture(SIZE) for _ in range(3)]


def colors(targets):
    return [centre(each.lock(video.ETLM_READ_ONLY)[..., :3]) for each in targets]


@pytest.mark.parametrize("pixel", [OLD_PAIR, NEW_PAIR])
def test_a_draw_reaches_the_targets_that_it_has_a_colour_for(driver, add, targets, pixel):
    driver.setRenderTarget(targets, color=BLUE)
    draw_quad(driver, material(MaterialType=add(TRANSFORM, pixel)))
    assert colors(targets) == [RED, GREEN, BLUE]
    draw_quad(driver, material(), quad((9, 9, 9), 0.2))
    draw_quad(driver, material(), quad(RED, 0.3))
    assert colors(targets) == [(9, 9, 9), GREEN, BLUE]
    driver.setRenderTarget(targets[0], color=RED)
    driver.setRenderTarget(video.ERT_FRAME_BUFFER, True, True, GREEN)
    assert colors(targets) == [RED, GREEN, BLUE]
    assert centre(driver.createScreenShot().toArray())[:3] == GREEN


def test_each_target_can_have_its_own_mask_and_blend_for_one_pass(driver, add, targets):
    surface = material(MaterialType=add(TRANSFORM, OLD_PAIR))
    masked = video.IRenderTarget(targets[0], video.ECP_RED)
    added = video.IRenderTarget(targets[1], video.ECP_ALL, video.EBF_ONE, video.EBF_ONE, video.EBO_ADD)
    for listed, expected in (([masked, added], [(255, 0, 255), (0, 255, 255)]), (targets[:2], [RED, GREEN])):
        driver.setRenderTarget(listed, color=BLUE)
        draw_quad(driver, surface)
        assert colors(targets[:2]) == expected


def test_removing_one_of_the_targets_returns_to_the_screen(driver, targets):
    driver.setRenderTarget(targets, color=BLUE)
    driver.removeTexture(targets[1])
    draw_quad(driver, material(), quad(RED))
    assert (colors(targets[::2]), centre(driver.createScreenShot().toArray())[:3]) == ([BLUE, BLUE], RED)


def test_bad_lists_of_targets_are_refused(driver, targets, make_device):
    for listed in (targets * 2, [targets[0], driver.addRenderTargetTexture((4, 4))]):
        with pytest.raises(ValueError, match="different textures of one size"):
            driver.setRenderTarget(listed)
    with pytest.raises(ValueError, match="not a render target"):
        driver.setRenderTarget(targets[0].getDepthTexture())
    with pytest.raises(TypeError, match="texture"):
        driver.setRenderTarget([None])
    null = make_device(video.EDT_NULL).getVideoDriver()
    with pytest.raises(ValueError, match="EVDF_MULTIPLE_RENDER_TARGETS"):
        null.setRenderTarget([null.addRenderTargetTexture(SIZE) for _ in range(2)])


@pytest.mark.parametrize(
    ("format", "channels", "pitch"),
    [
        (video.ECF_R16F, 1, 6),
        (video.ECF_G16R16F, 2, 12),
        (video.ECF_A16B16G16R16F, 4, 24),
        (video.ECF_R32F, 1, 12),
        (video.ECF_G32R32F, 2, 24),
        (video.ECF_A32B32G32R32F, 4, 48),
    ],
)
def test_floating_point_targets_clamp_nothing(device, driver, add, format, channels, pitch):
    target = driver.addRenderTargetTexture((3, 5), "rt", format)
    assert (target.getColorFormat(), target.getPitch(), target.hasAlpha()) == (format, pitch, channels == 4)
    driver.setRenderTarget(target)
    driver.drawFullScreenQuad(material(MaterialType=add("", painting("vec4(gl_FragCoord.y, -2, 99, 4)"))))
    driver.setRenderTarget(None)
    texels = target.lock()
    assert (texels.dtype, texels.shape) == (np.float32, (5, 3, channels))
    assert texels[:, 2].tolist() == [[y + 0.5, -2, 99, 4][:channels] for y in (4, 3, 2, 1, 0)]
    texels[:] = 10
    target.unlock()
    dimmed = material(target, MaterialType=add("", painting("texture2D(irr_Texture0, vec2(0)).rrrr / 50.0")))
    assert centre(frame(device, lambda: driver.drawFullScreenQuad(dimmed))) == near((51, 51, 51))


@pytest.mark.parametrize("kind", [OPENGL, NULL])
def test_a_floating_point_target_is_cleared_updated_and_saved(any_device, any_driver, tmp_path):
    target, smgr = (
        any_driver.addRenderTargetTexture((2, 1), "rt", video.ECF_R32F),
        any_device.getSceneManager(),
    )
    any_driver.setRenderTarget(target, color=(255, 51, 0, 0))
    target.update(video.IImage.fromArray([[RED]]), (1, 0))
    assert target.lock().ravel() == pytest.approx([0.2, 1])
    target.lock()[0, 1] = -7
    target.unlock()
    node = smgr.addCubeSceneNode()
    node.setMaterialTexture(0, target)
    node.setMaterialTexture(1, target.getDepthTexture())
    smgr.saveScene(tmp_path / "scene.yaml")
    loaded = smgr.loadScene(tmp_path / "scene.yaml")[0].getMaterial(0)
    assert loaded.getTexture(0).lock().ravel() == pytest.approx([0.2, -7])
    assert loaded.getTexture(1) is loaded.getTexture(0).getDepthTexture()


@pytest.mark.parametrize("where", ["irr_TexCoord0", "gl_FragCoord.xy / irr_ViewportSize"])
def test_a_picture_stays_upright_through_shaders_and_targets(
    device, driver, smgr, add, camera, targets, where
):
    slope = painting("vec4(gl_FragCoord.xy / 32.0, dFdy(gl_FragCoord.y), 1)")
    cube(smgr, add(TRANSFORM, slope), position=(5, 10, 0))
    copying = add("", painting(f"texture(irr_Texture0, {where})"))
    for height in (10, -5):
        camera.setTarget((0, height, 0))
        expected = frame(device)
        driver.setRenderTarget(targets[0])
        frame(device)
        driver.setRenderTarget(targets[1])
        driver.drawFullScreenQuad(material(targets[0], MaterialType=copying))
        driver.setRenderTarget(None)
        shown = frame(device, lambda: driver.drawFullScreenQuad(material(targets[1], MaterialType=copying)))
        assert expected[..., 2].max() == 255
        assert abs(shown - expected).max() <= 1


def test_a_shader_can_read_the_target_that_it_draws_into(driver, add, targets):
    adding = material(targets[0], MaterialType=add("", painting("texture(irr_Texture0, vec2(0)) + 0.2")))
    for _ in range(3):
        driver.setRenderTarget(targets[0], False)
        driver.drawFullScreenQuad(adding)
    assert colors(targets[:1]) == [near((153, 153, 153))]


def test_a_shader_reads_depth_as_a_place_before_the_camera(device, driver, smgr, add, camera, targets):
    cube(smgr, add(TRANSFORM, RED_PAINT), position=(0, 15, 0))
    depth, places = targets[0].getDepthTexture(), driver.addRenderTargetTexture(SIZE, "", video.ECF_G32R32F)
    assert (depth.lock() == 1).all()
    place = "irr_viewPosition(irr_TexCoord0, texture(irr_Texture0, irr_TexCoord0).g).zyxx"
    surface = material(depth, MaterialType=add("", painting(place)))
    driver.setRenderTarget(targets[0])
    smgr.drawAll()
    distances = driver.readDepth()
    driver.setRenderTarget(places)
    driver.drawFullScreenQuad(surface)
    driver.setRenderTarget(None)
    near_enough = np.isfinite(distances)
    assert places.lock()[..., 0][near_enough] == pytest.approx(distances[near_enough], rel=1e-3)
    assert places.lock()[6, 16] == pytest.approx((35, 15), abs=1)
    shown = frame(device, lambda: driver.draw2DImage(depth, (0, 0)))
    assert abs(shown - 255 * depth.lock()).max() <= 1
    assert ((shown[..., 1] < 255) == near_enough).all()
    driver.removeTexture(targets[0])
    assert centre(frame(device, lambda: driver.drawFullScreenQuad(material(targets[1])))) == (0, 0, 0)
    driver.drawFullScreenQuad(surface)
    with pytest.raises(irr.DroppedError):
        depth.lock()
