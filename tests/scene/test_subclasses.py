"""A program's own nodes."""

import pytest

from irrpy import scene
from tests.pictures import centre, drawn, frame, solid_texture
from tests.scene.props import (
    BLUE,
    GREEN,
    RED,
    Call,
    Painted,
    adopt,
    attach,
    colours,
    glowing_cube,
    mesh_of,
    quad,
    show,
    stats,
    tick,
)


def subclass(base=scene.ISceneNode, **methods):
    return type("Own", (base,), methods)


def mesh_node(kind, smgr, *buffers):
    return kind(mesh_of(*buffers), smgr.getRootSceneNode(), smgr)


def test_a_node_draws_itself_and_gets_the_material_setters(device, driver, root, camera):
    node = adopt(Painted, root, quad())
    node.setMaterialTexture(0, solid_texture(driver, (*RED, 255)))
    assert (centre(frame(device)), node.renders) == (RED, 1)
    node.setVisible(False)
    assert (drawn(frame(device)).any(), node.renders) == (False, 1)


def test_render_alone_is_called_and_never_culled(device, smgr, root, camera):
    passes = []
    node = adopt(subclass(render=lambda self: passes.append(smgr.getSceneNodeRenderPass())), root)
    node.setPosition((0, 0, -999))
    tick(device, 0)
    assert passes == [scene.ESNRP_SOLID]


def test_hooks_come_in_stages_and_in_the_order_of_the_graph(device, smgr, root):
    log = []

    class Logger(scene.ISceneNode):
        def OnAnimate(self, timeMs):
            log.append(f"animate{self.getID()}@{timeMs}")
            super().OnAnimate(timeMs)

        def OnPreRender(self):
            log.append(f"pre{self.getID()}")
            smgr.registerNodeForRendering(self)
            super().OnPreRender()

        def render(self):
            log.append(f"render{self.getID()}")

        def OnPostRender(self, timeMs):
            log.append(f"post{self.getID()}@{timeMs}")

    second, first = adopt(Logger, root, 2), adopt(Logger, root, 1)
    adopt(Logger, root, 3)
    second.setParent(smgr.addEmptySceneNode(first))
    tick(device, 7)
    assert log == [
        stage.format(n) for stage in ("animate{}@7", "pre{}", "render{}", "post{}@7") for n in (1, 2, 3)
    ]


def test_passes_come_in_order(device, smgr, root, camera):
    order = [
        scene.ESNRP_CAMERA,
        scene.ESNRP_LIGHT,
        scene.ESNRP_SKY_BOX,
        scene.ESNRP_SOLID,
        scene.ESNRP_SHADOW,
    ]
    order += [scene.ESNRP_TRANSPARENT, scene.ESNRP_TRANSPARENT_EFFECT]
    passes = []
    kind = subclass(
        OnRegisterSceneNode=lambda self: [
            smgr.registerNodeForRendering(self, each) for each in order[::-1] * 2
        ],
        render=lambda self: passes.append(smgr.getSceneNodeRenderPass()),
    )
    node = adopt(kind, root)
    assert not smgr.registerNodeForRendering(node)
    tick(device, 0)
    assert (passes, smgr.getSceneNodeRenderPass()) == (order, scene.ESNRP_NONE)


@pytest.mark.parametrize("hook", ["OnRegisterSceneNode", "OnPreRender"])
def test_registration_without_the_base_leaves_out_node_and_children(device, smgr, camera, hook):
    kind = subclass(
        scene.IMeshSceneNode, **{hook: lambda self: self.open and getattr(scene.IMeshSceneNode, hook)(self)}
    )
    node = mesh_node(kind, smgr, quad(RED))
    child = glowing_cube(smgr, GREEN, parent=node, position=(15, 0, 0))
    adopt(Painted, child, quad(BLUE, at=(-30, 0, 0)))
    smgr.addLightSceneNode(child, color=(0, 0, 0))
    for node.open in (False, True, False):
        assert colours(frame(device)) & {RED, GREEN, BLUE} == ({RED, GREEN, BLUE} if node.open else set())
        assert smgr.getVideoDriver().getDynamicLightCount() == node.open


def test_a_node_may_pick_among_its_children_by_calling_them(device, smgr, driver, root, camera):
    switch = adopt(subclass(OnRegisterSceneNode=lambda self: self.chosen.OnRegisterSceneNode()), root)
    near, far = glowing_cube(smgr, RED, parent=switch), smgr.addEmptySceneNode(switch)
    show(smgr, quad(BLUE, at=(15, 0, 0)), parent=adopt(Painted, far, quad(GREEN)))
    show(smgr, quad(RED, at=(-15, 0, 0)), parent=far).setVisible(False)
    smgr.addLightSceneNode(far)
    for switch.chosen, expected in ((near, {RED}), (far, {GREEN, BLUE})):
        assert colours(frame(device)) & {RED, GREEN, BLUE} == expected
        assert driver.getFrameStats().instances == len(expected)
        assert driver.getDynamicLightCount() == (switch.chosen is far)


def test_a_node_may_register_one_from_outside_the_graph(device, smgr, root, camera):
    loose = Painted(None, smgr, quad(RED))
    adopt(subclass(OnRegisterSceneNode=lambda self: smgr.registerNodeForRendering(loose)), root)
    assert centre(frame(device)) == RED


@pytest.mark.parametrize("calls_base", [True, False])
def test_a_stock_render_draws_when_an_override_calls_it(device, smgr, driver, camera, calls_base):
    passes = []

    class Counted(scene.IMeshSceneNode):
        def render(self):
            passes.append(smgr.getSceneNodeRenderPass())
            if calls_base:
                super().render()

    mesh_node(Counted, smgr, quad(RED), quad(GREEN, 99, at=(15, 0, 0)))
    assert (centre(frame(device)) == RED, driver.getFrameStats().instances) == (calls_base, 2 * calls_base)
    assert passes == [scene.ESNRP_SOLID, scene.ESNRP_TRANSPARENT]


def test_a_stock_node_is_culled_by_its_overridden_box(device, smgr, camera):
    node = mesh_node(subclass(scene.IMeshSceneNode, getBoundingBox=lambda self: self.box), smgr, quad())
    for node.box, count in (((-1, -1, -1, 1, 1, 1), 1), ((900, 0, 0, 901, 1, 1), 0)):
        assert stats(device).instances == count


def test_nodes_that_only_animate_are_still_batched(device, smgr, camera):
    kind = subclass(scene.IMeshSceneNode, OnAnimate=lambda self, time: self.setPosition((time, 0, 0)))
    nodes = [mesh_node(kind, smgr, quad()) for _ in range(5)]
    cost = stats(device, time=3)
    assert (cost.drawCalls, cost.instances, nodes[4].getPosition().X) == (1, 5, 3)


@pytest.mark.parametrize(
    ("passed_on", "seen"), [(lambda t: [t], 80), (lambda t: [], 0), (lambda t: [t // 2], 40)]
)
def test_on_animate_decides_the_time_of_its_subtree(device, smgr, root, passed_on, seen):
    kind = subclass(
        OnAnimate=lambda self, time: [scene.ISceneNode.OnAnimate(self, t) for t in passed_on(time)]
    )
    top, times = adopt(kind, root), []
    child = smgr.addEmptySceneNode(top)
    for node in (top, child):
        attach(node, smgr.createFlyStraightAnimator((0, 0, 0), (100, 0, 0), 100))
        attach(node, smgr.createRotationAnimator((10, 0, 0)))
    attach(smgr.addEmptySceneNode(child), Call(lambda node, time: times.append(time)))
    tick(device, 80)
    values = [value.X for node in (top, child) for value in (node.getPosition(), node.getRotation())]
    assert (values, times) == (pytest.approx([seen] * 4), passed_on(80))


def test_stock_animators_call_overridden_setters(device, smgr, root):
    seen = []
    node = adopt(subclass(setPosition=lambda self, position: seen.append(tuple(position))), root)
    attach(node, smgr.createFlyStraightAnimator((0, 0, 0), (10, 0, 0), 10))
    tick(device, 5)
    assert (seen, node.getPosition().X) == ([(5, 0, 0)], 0)


@pytest.mark.parametrize("batching", [True, False])
def test_render_may_change_the_scene(device, smgr, root, camera, batching):
    def replace_all(self):
        for node in (self, cube, own):
            node.remove()
        for size in range(1, 300):
            glowing_cube(smgr, GREEN, size / 30)

    smgr.setBatchingEnabled(batching)
    early = subclass(
        OnRegisterSceneNode=lambda self: smgr.registerNodeForRendering(self, scene.ESNRP_SKY_BOX),
        render=replace_all,
    )
    adopt(early, root)
    cube, own = glowing_cube(smgr, RED), adopt(Painted, root, quad(BLUE))
    assert not colours(frame(device)) & {GREEN, BLUE}
    assert (own.renders, centre(frame(device))) == (0, GREEN)


def test_render_may_draw_the_scene_into_a_texture(device, smgr, driver, root, camera):
    target = driver.addRenderTargetTexture((32, 32))

    class Monitor(Painted):
        def render(self):
            self.setVisible(False)
            driver.setRenderTarget(target, True, True, (255, *BLUE))
            smgr.drawAll()
            driver.setRenderTarget(None, False, False)
            self.setVisible(True)
            assert smgr.getSceneNodeRenderPass() == scene.ESNRP_SOLID
            super().render()

    adopt(Monitor, root, quad(half=20)).setMaterialTexture(0, target)
    later = adopt(Painted, root, quad(GREEN, at=(30, 0, 0)))
    glowing_cube(smgr, RED, position=(0, 0, 10))
    picture = frame(device)
    assert (centre(picture), tuple(picture[30, 80]), tuple(picture[60, 142])) == (RED, BLUE, GREEN)
    assert later.renders == 2


def test_a_node_that_never_calls_the_base_constructor_is_told_so(smgr, root):
    node, animator = subclass(__init__=lambda self: None)(), Call()
    uses = [node.getPosition, lambda: root.addChild(node), lambda: smgr.addEmptySceneNode(node)]
    for use in (*uses, lambda: node.addAnimator(animator)):
        with pytest.raises(TypeError, match=r"super\(\).__init__"):
            use()
    assert (root.getChildren(), node.getReferenceCount(), animator.getReferenceCount()) == ([], 1, 1)


def test_the_base_constructor_may_be_called_late(device, smgr, root, camera):
    class Late(Painted):
        def __init__(self, parent, smgr):
            self.setName("late")
            self.grab()
            super().__init__(parent, smgr, quad(RED))

    node = adopt(Late, root)
    assert (smgr.getSceneNodeFromName("late"), node.getReferenceCount(), centre(frame(device))) == (
        node,
        2,
        RED,
    )


@pytest.mark.parametrize(
    "hook", ["OnAnimate", "OnRegisterSceneNode", "getBoundingBox", "render", "OnPostRender", "animateNode"]
)
def test_an_exception_reaches_the_caller_and_leaves_the_engine_usable(device, smgr, root, camera, hook):
    failures = [KeyError(hook)]

    def fail_once(self, *arguments):
        if failures:
            raise failures.pop()
        return getattr(super(type(self), self), hook)(*arguments)

    node = adopt(
        Painted if hook == "animateNode" else subclass(Painted, **{hook: fail_once}), root, quad(RED)
    )
    if hook == "animateNode":
        attach(node, subclass(Call, animateNode=fail_once)())
    cube = attach(
        glowing_cube(smgr, GREEN, parent=node), smgr.createFlyStraightAnimator((0, 0, 0), (20, 0, 0), 9)
    )
    with pytest.raises(KeyError, match=hook):
        frame(device)
    assert (smgr.getSceneNodeRenderPass(), smgr.registerNodeForRendering(node)) == (scene.ESNRP_NONE, False)
    assert colours(frame(device, time=9)) > {RED, GREEN}
    assert cube.getPosition().X == 20
