import random

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.pictures import bounds, centre, drawn, frame, solid_texture

RED, GREEN, BLUE = 0xFFFF0000, 0xFF00FF00, 0xFF0000FF


def unlit(node, kind=video.EMT_SOLID, texture=None):
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    node.setMaterialType(kind)
    node.setMaterialTexture(0, texture)
    return node


def test_it_faces_the_camera_whatever_its_rotation_and_scale(device, smgr, camera):
    node = unlit(smgr.addBillboardSceneNode(None, (20, 10)))
    front = bounds(drawn(frame(device)))
    assert front == (59, 50, 101, 70)
    node.setRotation((30, 60, 45))
    node.setScale((3, 0, 1))
    camera.setPosition((24, 32, 0))
    assert bounds(drawn(frame(device))) == front


def test_its_edges_have_their_own_widths_and_colours(device, smgr, camera):
    node = unlit(smgr.addBillboardSceneNode(colorTop=RED, colorBottom=BLUE))
    node.setSize(20, 40, 10)
    picture = frame(device)
    _, top, _, bottom = bounds(drawn(picture))
    assert drawn(picture)[[top, bottom - 1]].sum(axis=1) == pytest.approx([21, 82], abs=2)
    assert picture[top, 80] == pytest.approx([255, 0, 0], abs=9)
    assert picture[bottom - 1, 80] == pytest.approx([0, 0, 255], abs=9)
    filled = video.SColor()
    assert node.getColor(None, filled) == (video.SColor(RED), filled)
    assert filled == video.SColor(BLUE)
    assert (tuple(node.getSize()), node.getTopEdgeWidth()) == ((40, 20), 10)


def test_its_texture_is_upright_and_it_is_lit_from_the_front(device, driver, smgr, camera):
    pixels = np.zeros((16, 16, 4), np.uint8)
    pixels[:8, :8] = 255
    node = smgr.addBillboardSceneNode(None, (30, 30))
    node.setMaterialTexture(0, driver.addTexture("corner", video.IImage.fromArray(pixels)))
    light = smgr.addLightSceneNode(None, (0, 0, -100), radius=1000)
    assert frame(device)[[45, 45, 75], [65, 95, 65], 0].tolist() == [255, 0, 0]
    light.setPosition((0, 0, 100))
    assert frame(device)[45, 65, 0] == 0


def test_it_shows_while_any_of_it_is_in_view(device, smgr, camera):
    node = unlit(smgr.addBillboardSceneNode(None, (40, 2), (57, 0, 0)))
    assert drawn(frame(device)).any()
    assert not smgr.isCulled(node)
    node.setPosition((90, 0, 0))
    assert not drawn(frame(device)).any()
    assert smgr.isCulled(node)


def crowd(driver, smgr, kinds, count=300):
    rng = random.Random(1)
    textures = [solid_texture(driver, (*rng.choices(range(256), k=3), 150)) for _ in range(4)]
    for number in range(count):
        place = rng.uniform(-40, 40), rng.uniform(-30, 30), rng.uniform(-10, 30)
        colors = rng.getrandbits(32), rng.getrandbits(32)
        node = smgr.addBillboardSceneNode(None, (rng.uniform(2, 9), 5), place, number, *colors)
        unlit(node, rng.choice(kinds), rng.choice(textures))


def test_batching_changes_no_pixel_among_other_transparent_nodes(device, driver, smgr, camera):
    class Own(scene.IBillboardSceneNode):
        def render(self):
            super().render()

    crowd(
        driver, smgr, [video.EMT_SOLID, video.EMT_TRANSPARENT_ALPHA_CHANNEL, video.EMT_TRANSPARENT_ADD_COLOR]
    )
    unlit(
        smgr.addCubeSceneNode(20), video.EMT_TRANSPARENT_ALPHA_CHANNEL, solid_texture(driver, (9, 99, 9, 200))
    )
    without = frame(device)
    unlit(Own(smgr.getRootSceneNode(), smgr, position=(20, 0, 9)), video.EMT_TRANSPARENT_ADD_COLOR)
    batched = frame(device)
    smgr.setBatchingEnabled(False)
    assert drawn(batched).mean() > 0.4
    assert (batched != without).any()
    assert (frame(device) == batched).all()


@pytest.mark.parametrize(("kind", "most"), [(video.EMT_SOLID, 4), (video.EMT_TRANSPARENT_ALPHA_CHANNEL, 60)])
def test_mixed_textures_take_few_draws(device, driver, smgr, camera, kind, most):
    crowd(driver, smgr, [kind])
    frame(device)
    assert 0 < driver.getFrameStats().drawCalls <= most


@pytest.mark.parametrize("kind", [video.EMT_SOLID, video.EMT_TRANSPARENT_VERTEX_ALPHA])
def test_it_is_picked_by_ray_and_by_pixel(device, smgr, camera, kind):
    far, near = (
        unlit(smgr.addBillboardSceneNode(None, (s, s), (0, 0, z), s), kind) for s, z in ((30, 9), (9, 0))
    )
    assert [smgr.getSceneNodeAtPixel((x, 60)) for x in (80, 100, 150)] == [near, far, None]
    assert set(smgr.renderIDs(False).ravel()) == {-1, 9, 30}
    assert tuple(near.getBoundingBox().MaxEdge) == (3, 3, 3)
    assert smgr.getSceneCollisionManager().getSceneNodeFromScreenCoordinatesBB((80, 60)) is near


def test_a_copy_is_its_own_and_a_node_can_change_scenes(device, smgr, camera):
    node = unlit(smgr.addBillboardSceneNode(colorTop=GREEN, colorBottom=GREEN))
    other = smgr.createNewSceneManager(True)
    node.setColor(RED)
    assert centre(frame(device, other.drawAll)) == (0, 255, 0)
    node.setPosition((0, 0, -5))
    other.getRootSceneNode().addChild(node)
    assert centre(frame(device, other.drawAll)) == (255, 0, 0)
    assert not drawn(frame(device)).any()


def test_bad_arguments_are_refused(smgr, root):
    with pytest.raises(ValueError, match="width"):
        smgr.addBillboardSceneNode(None, (float("nan"), 1))
    with pytest.raises(TypeError, match="IGUIFont"):
        smgr.addTextSceneNode("arial", "x")
    with pytest.raises(ValueError, match="limit"):
        smgr.addBillboardTextSceneNode(None, "wide " * 999)
    assert not root.getChildren()
    node = smgr.addBillboardSceneNode()
    with pytest.raises(TypeError, match="topEdgeWidth"):
        node.setSize(1, 2)
    material = node.getMaterial(0)
    node.remove()
    with pytest.raises(irr.DroppedError):
        material.Lighting = False


def test_text_is_centred_on_its_node_and_not_behind_the_camera(device, smgr, camera):
    node = smgr.addTextSceneNode(None, "HOH", RED, None, (19.4, 0, 0))
    left, top, right, bottom = bounds(drawn(frame(device)))
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((120, 60), abs=1.5)
    node.setFont(device.getGUIEnvironment().getBuiltInFont(30))
    assert bounds(drawn(frame(device)))[0] < left - 10
    node.setPosition((0, 0, -60))
    assert not drawn(frame(device)).any()


def test_billboard_text_fills_its_size_with_any_font(device, smgr, camera, irrlicht_media):
    gui, pictures = device.getGUIEnvironment(), []
    node = smgr.addBillboardTextSceneNode(None, "MWM", None, (40, 20))
    node.setTextColor(GREEN)
    for font in (None, *(gui.getFont(irrlicht_media / name) for name in ("bigfont.png", "lucida.xml"))):
        node.setFont(font)
        pictures.append(frame(device))
        left, _, right, _ = bounds(drawn(pictures[-1]))
        assert 38 <= left < 52
        assert 108 < right <= 122
        assert pictures[-1][..., 1].max() > 180
        assert 0.1 < (pictures[-1][50:70, 40:120, 1] > 128).mean() < 0.7
    assert (pictures[0] != pictures[1]).any()
    assert (pictures[1] != pictures[2]).any()
    node.setText("")
    assert not drawn(frame(device)).any()


def test_text_frees_its_pictures_and_its_font(device, driver, smgr, camera):
    font = device.getGUIEnvironment().getBuiltInFont(20)
    node = smgr.addBillboardTextSceneNode(font, "a")
    twin, first = node.clone(), node.getMaterial(0).getTexture(0)
    node.setText("b")
    assert (font.getReferenceCount(), first.getReferenceCount(), twin.getText()) == (3, 1, "a")
    smgr.clear()
    assert (font.getReferenceCount(), first.getReferenceCount()) == (1, 0)
