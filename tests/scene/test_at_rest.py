"""A large scene keeps what it culled and packed, and no change is missed for that."""

import gc
import tracemalloc

import numpy as np
import pytest

from irrpy import scene, video
from tests.pictures import frame, solid_texture
from tests.scene.props import (
    BLUE,
    GREEN,
    RED,
    attach,
    glowing_cube,
    python_calls,
    quad,
    show,
    stats,
    tick,
)


def crowd_out_of_view(smgr, count=600):
    """Enough nodes for a scene to keep its sight."""
    for _ in range(count):
        smgr.addCubeSceneNode(1, position=(0, 0, -500))


def pulse(node, index=0):
    """Change a colour often enough for the node to get a look of its own."""
    for blue in range(1, 12):
        node.getMaterial(index).EmissiveColor = (200, 0, blue)


class Stage:
    def __init__(self, smgr):
        self.smgr, self.texture = smgr, solid_texture(smgr.getVideoDriver(), (250, 120, 0, 255))
        self.camera = smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
        self.arm = smgr.addEmptySceneNode()
        self.cube = glowing_cube(smgr, RED, 6, parent=self.arm, position=(-20, 15, 0))
        self.twin = glowing_cube(smgr, GREEN, 6, position=(-8, 15, 0))
        self.far = glowing_cube(smgr, BLUE, 6, position=(900, 0, 0))
        self.glass = show(smgr, quad(RED, 128), position=(20, 15, 0))
        self.pane = show(smgr, quad(GREEN, 128), position=(23, 12, 1))
        self.parts = show(smgr, quad(BLUE, 128), quad(GREEN, at=(8, 0, 0)), quad(RED, at=(16, 0, 0)))
        self.parts.setMaterialFlag(video.EMF_LIGHTING, True)
        self.card = smgr.addBillboardSceneNode(size=(5, 5), position=(-20, -15, 0))
        self.card.setMaterialFlag(video.EMF_LIGHTING, False)


def move_vertices(stage):
    buffer = stage.glass.getMesh().getMeshBuffer(0)
    buffer.getVertices()["Pos"] *= 0.5
    buffer.setDirty()


CHANGES = [
    lambda s: s.cube.setPosition((-22, 10, 0)),
    lambda s: s.cube.setRotation((0, 0, 30)),
    lambda s: s.cube.setScale((2, 1, 1)),
    lambda s: s.arm.setPosition((3, 0, 0)),
    lambda s: (s.arm.setPosition((0, 4, 0)), s.cube.getAbsolutePosition()),
    lambda s: (s.twin.setPosition((-8, 18, 0)), s.smgr.getAbsolutePositions([s.twin])),
    lambda s: s.smgr.setPositions([s.twin], (-5, 15, 0)),
    lambda s: s.far.setPosition((5, -20, 0)),
    lambda s: s.twin.setPosition((0, 900, 0)),
    lambda s: s.twin.setPosition((0, 20, 0)),
    lambda s: s.parts.setPosition((0, -3, 0)),
    lambda s: s.glass.setPosition((20, 15, 2)),
    lambda s: s.camera.setTarget((2, 0, 0)),
    lambda s: s.camera.setFOV(1.4),
    lambda s: s.arm.setVisible(False),
    lambda s: s.arm.setVisible(True),
    lambda s: s.twin.setParent(s.arm),
    lambda s: pulse(s.cube),
    lambda s: s.cube.getMaterial(0).EmissiveColor.setGreen(255),
    lambda s: s.cube.setMaterialTexture(0, s.texture),
    lambda s: s.cube.getMaterial(0).EmissiveColor.set(255, 90, 90, 90),
    lambda s: s.cube.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR),
    lambda s: s.cube.getMaterial(0).EmissiveColor.set(255, 255, 255, 255),
    lambda s: s.twin.setMaterialFlag(video.EMF_LIGHTING, False),
    lambda s: [pulse(s.parts, index) for index in (1, 2)],
    lambda s: s.parts.getMaterial(2).EmissiveColor.setGreen(200),
    lambda s: s.parts.getMaterial(0).EmissiveColor.setGreen(200),
    lambda s: s.parts.getMaterial(2).setTexture(0, s.texture),
    lambda s: s.parts.setMaterialTexture(0, s.texture),
    lambda s: s.parts.clone().setPosition((-10, -12, 0)),
    lambda s: s.parts.getMaterial(1).EmissiveColor.setRed(0),
    lambda s: s.parts.setReadOnlyMaterials(True),
    move_vertices,
    lambda s: s.pane.setMesh(s.glass.getMesh()),
    lambda s: s.card.setSize((9, 9)),
    lambda s: s.card.setPosition((-25, -20, 0)),
    lambda s: s.card.setColor((255, 0, 200, 0)),
    lambda s: s.card.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR),
    lambda s: s.card.setPosition((-25, -16, 0)),
    lambda s: setattr(s, "disc", s.smgr.addCircleSceneNode(position=(25, -20, 0))),
    lambda s: s.disc.setRadius(4),
    lambda s: s.disc.setPosition((28, -20, 0)),
    lambda s: s.far.remove(),
    lambda s: glowing_cube(s.smgr, BLUE, 6, position=(10, 22, 0)),
    lambda s: attach(s.twin, s.smgr.createRotationAnimator((0, 0, 2))),
    lambda s: None,
]


def test_every_change_shows_as_it_does_in_a_small_scene_without_batching(device, smgr, driver):
    plain = smgr.createNewSceneManager()
    plain.setBatchingEnabled(False)
    crowd_out_of_view(smgr)
    stages, before = (Stage(smgr), Stage(plain)), frame(device, time=0)
    for number, change in enumerate(CHANGES):
        tick(device, 100 * number)  # Now the scene is at rest.
        frame(device, plain.drawAll)
        for stage in stages:
            change(stage)
        picture, primitives = frame(device, time=100 * number + 100), driver.getPrimitiveCountDrawn()
        assert (picture == frame(device, plain.drawAll)).all(), number
        assert primitives == driver.getPrimitiveCountDrawn(), number
        assert (picture != before).any(), number
        before = picture
    plain.drop()


def test_a_still_scene_takes_fewer_steps_than_one_whose_camera_moves(make_device):
    device = make_device(video.EDT_NULL)
    smgr = device.getSceneManager()
    camera = Stage(smgr).camera
    crowd_out_of_view(smgr)
    costs = [stats(device, 0).primitives for _ in range(3)]
    assert len(set(costs)) == 1
    still = python_calls(lambda: tick(device, 0))
    camera.setPosition((0, 0, -41))
    assert still < python_calls(lambda: tick(device, 0)) - 20


def test_a_node_may_draw_a_kept_scene_again_from_its_render(device, smgr, camera):
    class Mirror(scene.ISceneNode):
        is_inside = False

        def render(self):
            if not self.is_inside:
                self.is_inside = True
                smgr.drawView()
                self.is_inside = False

    crowd_out_of_view(smgr)
    show(smgr, quad(RED, 128))
    once = stats(device).primitives
    Mirror(smgr.getRootSceneNode(), smgr).drop()
    assert [stats(device).primitives for _ in range(2)] == [2 * once] * 2


@pytest.mark.parametrize("with_textures", [False, True])
def test_materials_that_never_repeat_leave_nothing_behind(make_device, with_textures):
    device = make_device(video.EDT_NULL)
    nodes = [device.getSceneManager().addCubeSceneNode() for _ in range(10)]

    def run(frames):
        for number in frames:
            for at, node in enumerate(nodes):
                node.getMaterial(0).DiffuseColor = 10 * number + at
                if with_textures:
                    node.getMaterial(0).getTextureMatrix(0).setTextureTranslate(number, at)
                    node.setMaterialFlag(video.EMF_WIREFRAME, number % 2)
            tick(device, 0)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    run(range(8))
    tracemalloc.start()
    try:
        first = run(range(8, 14))
        assert run(range(14, 30)) - first < 10_000
    finally:
        tracemalloc.stop()


def test_a_new_colour_in_each_frame_costs_the_frame_no_python(make_device):
    device = make_device(video.EDT_NULL)
    nodes = [device.getSceneManager().addCubeSceneNode() for _ in range(200)]
    for number in range(8):
        for at, node in enumerate(nodes):
            node.getMaterial(0).DiffuseColor = 1000 * number + at
        calls = python_calls(lambda: tick(device, 0))
    assert calls < 300
    assert [node.getMaterial(0).DiffuseColor.color for node in nodes] == list(range(7000, 7200))
    assert device.getVideoDriver().getFrameStats().drawCalls == 1


def test_an_edit_reaches_a_buffer_that_was_added_since_another_node_made_it(smgr):
    first = show(smgr, quad())
    second = smgr.addMeshSceneNode(first.getMesh())
    first.setMaterialFlag(video.EMF_WIREFRAME, True)
    first.getMesh().addMeshBuffer(quad())
    second.setMaterialFlag(video.EMF_WIREFRAME, True)
    assert np.all([second.getMaterial(index).Wireframe for index in range(2)])
