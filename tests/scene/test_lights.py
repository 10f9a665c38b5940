"""Light nodes."""

import pytest

from irrpy import scene, video
from tests.pictures import centre, frame
from tests.scene.props import GREEN, RED, adopt, quad, show
from tests.values import assert_close

BLACK = (0, 0, 0)


@pytest.fixture(autouse=True)
def wall(smgr, camera):
    """A small white square at the origin, which shows the light that falls there."""
    show(smgr, quad(half=1)).setMaterialFlag(video.EMF_LIGHTING, True)


def test_a_light_has_full_strength_at_its_radius_and_half_at_twice_that(device, smgr):
    assert centre(frame(device)) == BLACK
    light = smgr.addLightSceneNode(None, (0, 0, -100), (1, 0, 0), 100)
    assert centre(frame(device)) == RED
    light.setRadius(50)
    assert centre(frame(device)) == pytest.approx((127, 0, 0), abs=1)
    light.setVisible(False)
    smgr.setAmbientLight((0, 1, 0))
    assert centre(frame(device)) == GREEN


def test_light_data_is_live_and_set_by_copy(device, smgr):
    light = smgr.addLightSceneNode(None, (0, 0, -50), (1, 0, 0))
    colour = light.getLightData().DiffuseColor
    colour.r, colour.g = 0, 1
    assert centre(frame(device)) == GREEN
    data = video.SLight(DiffuseColor=(1, 0, 0))
    light.setLightData(data)
    data.DiffuseColor.b = 1
    assert centre(frame(device)) == RED


def test_a_light_takes_its_place_and_direction_from_the_graph(device, smgr):
    arm = smgr.addEmptySceneNode()
    light = smgr.addLightSceneNode(arm, (0, 0, 7), (1, 0, 0))
    light.setLightType(video.ELT_DIRECTIONAL)
    assert centre(frame(device)) == RED
    arm.setRotation((0, 90, 0))
    arm.setScale((2, 2, 2))
    assert_close([light.getLightData().Position, light.getLightData().Direction], [(14, 0, 0), (1, 0, 0)])
    assert centre(frame(device)) == BLACK


class Registered(scene.ILightSceneNode):
    lit = True

    def OnRegisterSceneNode(self):
        if self.lit:
            self.getSceneManager().registerNodeForRendering(self, scene.ESNRP_LIGHT)
            super().OnRegisterSceneNode()


@pytest.mark.parametrize("kind", [scene.ILightSceneNode, Registered])
def test_the_eight_lights_nearest_the_camera_shine(device, smgr, driver, root, kind):
    red = adopt(kind, root, -1, (0, 0, -90), (1, 0, 0))
    for z in range(9):
        smgr.addLightSceneNode(None, (0, 0, -50 - z), BLACK)
    assert (centre(frame(device)), driver.getDynamicLightCount()) == (BLACK, 8)
    red.setPosition((0, 0, -45))
    assert (centre(frame(device)), driver.getDynamicLightCount()) == (RED, 8)


def test_a_light_that_registers_itself_shines_once_or_not_at_all(device, driver, root):
    light = adopt(Registered, root, -1, (0, 0, -200), (1, 0, 0))
    assert centre(frame(device)) == pytest.approx((127, 0, 0), abs=1)
    light.lit = False
    assert (centre(frame(device)), driver.getDynamicLightCount()) == (BLACK, 0)
