import pytest

from irrpy import scene, video
from tests.scene.shadows.yard import OPEN, SHADED


class Diary(scene.ILightManager):
    def __init__(self):
        self.calls = []

    def OnPreRender(self, lightList):
        self.calls.append(list(lightList))

    def OnPostRender(self):
        self.calls.append("end")

    def OnRenderPassPreRender(self, renderPass):
        self.calls.append(int(renderPass))

    def OnRenderPassPostRender(self, renderPass):
        self.calls.append(-renderPass)


class NodeDiary(Diary):
    def OnNodePreRender(self, node):
        self.calls.append(node)

    def OnNodePostRender(self, node):
        self.calls.append((node,))


def test_hooks_come_in_irrlichts_order(yard):
    light, floor, glass = yard.light(video.ELT_SPOT, True), yard.floor, yard.cube()
    glass.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    shadow, diary = glass.addShadowVolumeSceneNode(), NodeDiary()
    yard.smgr.setLightManager(diary)
    yard.picture()
    yard.smgr.getSceneNodeAtPixel((5, 5))
    assert diary.calls == [
        *([light], 1, -1, 2, -2, 4, -4, 8, floor, (floor,), -8),
        *(64, shadow, (shadow,), -64, 16, glass, (glass,), -16, 32, -32, "end"),
    ]


def test_only_hooks_for_nodes_give_up_batching(yard, driver):
    for x in range(5):
        yard.cube((10 * x - 20, 5, 0))
    for manager, draws in ((Diary(), 2), (NodeDiary(), 6), (None, 2)):
        yard.smgr.setLightManager(manager)
        yard.picture()
        assert driver.getFrameStats().drawCalls == draws


def test_the_list_has_every_light_and_may_be_changed(yard, driver):
    lights = [yard.light(place=(0, 50 + n, 0), color=(n == 11, 0, n < 11)) for n in range(12)]

    class Last(scene.ILightManager):
        def OnPreRender(self, lightList):
            assert lightList == lights
            del lightList[:-1]

    yard.smgr.setLightManager(Last())
    red, _, blue = yard.color(SHADED)
    assert (red, blue, driver.getDynamicLightCount()) == (255, 51, 1)


@pytest.mark.parametrize("by_driver", [True, False])
def test_lights_are_switched_for_each_node_and_keep_their_maps(yard, driver, by_driver):
    lights = [yard.light(color=(1, 0, 0)), yard.light(video.ELT_SPOT, True, color=(0, 1, 0))]
    yard.cube()

    class Switch(scene.ILightManager):
        def OnNodePreRender(self, node):
            self.turn(node is not yard.floor)

        def OnPostRender(self):
            self.turn(True)

        def turn(self, on):
            driver.turnLightOn(0, on) if by_driver else lights[0].setVisible(on)

    yard.smgr.setLightManager(Switch())
    assert yard.color(OPEN)[0] == 51 < yard.color(OPEN)[1]
    assert tuple(yard.color(SHADED)) == (51, 51, 51)
    assert yard.color((-20, 24, 0))[0] > 100


def test_a_manager_is_held_checked_and_may_raise(yard):
    diary = Diary()
    yard.smgr.setLightManager(diary)
    assert diary.getReferenceCount() == 2
    diary.OnPreRender = lambda lights: lights.append("sun")
    with pytest.raises(TypeError, match="lightList"):
        yard.picture()
    diary.OnPreRender = lambda lights: yard.smgr.setLightManager(None)
    assert yard.color(OPEN)[0] == 51
    assert diary.getReferenceCount() == 1
    with pytest.raises(TypeError, match="ILightManager"):
        yard.smgr.setLightManager(object())
