"""Shaders on nodes: batching, posing, culling, picking and saving."""

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import BACKGROUND, centre, drawn, frame
from tests.scene.models import puppets
from tests.video.shaders.snippets import RED_PAINT, TRANSFORM, Calls, cube, painting
from tests.video.surfaces import RED

pytestmark = [pytest.mark.opengl("GLSL"), pytest.mark.usefixtures("camera")]


class Tinting(video.IShaderConstantSetCallBack):
    def OnSetMaterial(self, material):
        self.green = material.DiffuseColor.getGreen() / 255

    def OnSetConstants(self, services, userData):
        x = services.getVideoDriver().getTransform(video.ETS_WORLD).getTranslation().X
        services.setPixelShaderConstant("tint", (x / 40 + 0.5, self.green, 0, 1))


def test_only_a_callback_gives_up_batching_and_it_sees_each_node(device, driver, smgr, add):
    alone = add(TRANSFORM, painting("tint", "uniform vec4 tint;"), Tinting())
    together = add(TRANSFORM, painting("vec4(irr_World[3].x / 40.0 + 0.5, irr_DiffuseColor.g, 0, 1)"))
    nodes = [cube(smgr, alone, 4, position=(n % 5 * 8 - 16, n // 5 * 8 - 12, 0)) for n in range(20)]
    for number, node in enumerate(nodes):
        node.getMaterial(0).DiffuseColor.setGreen(12 * number)
    expected = frame(device)
    assert (driver.getFrameStats().drawCalls, len(np.unique(expected.reshape(-1, 3), axis=0))) == (20, 21)
    smgr.setBatchingEnabled(False)
    assert (frame(device) == expected).all()
    smgr.setBatchingEnabled(True)
    for node in nodes:
        node.setMaterialType(together)
    assert abs(frame(device) - expected).max() <= 1
    assert driver.getFrameStats().drawCalls == 1


@pytest.mark.parametrize("make", [puppets.arm, puppets.face, puppets.marcher])
@pytest.mark.parametrize("callback", [None, video.IShaderConstantSetCallBack])
def test_characters_are_posed(device, smgr, add, make, callback):
    mesh = puppets.build_mesh(make())
    nodes = [puppets.add(smgr, mesh, position=(-15 + 10 * n, -8, 0)) for n in range(3)]
    for number, node in enumerate(nodes):
        node.setCurrentFrame(number * 5 % mesh.getFrameCount())
    expected = drawn(frame(device))
    kind = add(TRANSFORM, RED_PAINT, callback and callback())
    for node in nodes:
        node.setMaterialType(kind)
    assert expected.sum() > 8
    assert ((frame(device) == RED).all(axis=2) == expected).all()


def test_triangles_too_small_to_see_are_drawn_if_the_shader_grows_them(device, smgr, add):
    kind = add("void main() { gl_Position = irr_WorldViewProjection * (gl_Vertex * vec4(-1, 1, -1, 1e-3)); }")
    for number in range(20):
        cube(smgr, kind, 0.01, position=(0.01 * number, 0.3, 0))
    assert drawn(frame(device)).sum() > 15


def test_an_octree_draws_what_a_shader_moves_into_view(device, smgr, add):
    mesh = smgr.addSphereSceneNode(200, 32).getMesh()
    plain, octree = smgr.addMeshSceneNode(mesh), smgr.addOctreeSceneNode(mesh)
    kind = add("void main() { gl_Position = irr_WorldViewProjection * vec4(gl_Vertex.xyz, 20); }", RED_PAINT)
    pictures = []
    for node in (plain, octree):
        node.setMaterialType(kind)
        plain.setVisible(node is plain)
        pictures.append(frame(device))
    assert centre(pictures[1]) == RED
    assert (pictures[0] == pictures[1]).all()


HOLED = """#version 330 core
    out vec3 other; layout(location = 0) out vec4 color;
    void main() { if (gl_FragCoord.y > 16.0) discard; color = vec4(1, 0, 0, 1); other = vec3(0); }"""


def test_picking_and_clip_planes_follow_the_shader(device, driver, smgr, add):
    kind = add(
        "void main() { gl_Position = irr_WorldViewProjection * (gl_Vertex + vec4(15, 0, 0, 0)); }", HOLED
    )
    node, picture = cube(smgr, kind), frame(device)
    assert [tuple(picture[y, x]) for x, y in ((23, 17), (23, 14), (16, 17))] == [RED, BACKGROUND, BACKGROUND]
    assert [smgr.getSceneNodeAtPixel(at) for at in ((23, 17), (23, 14), (16, 17))] == [node, None, None]
    driver.setClipPlane(0, core.plane3df((15, 0, 0), (-1, 0, 0)), True)
    clipped = drawn(frame(device))
    assert 0 < clipped.sum() < drawn(picture).sum()
    assert not clipped[:, 26:].any()


def test_billboards_take_a_shader(device, smgr, add):
    told = []
    kind = add(TRANSFORM, RED_PAINT, Calls(lambda *_: told.append(1)))
    smgr.addBillboardSceneNode().setMaterialType(kind)
    assert centre(frame(device)) == RED
    assert told == [1]


@pytest.mark.parametrize("name", ["scene.yaml", "scene.irr"])
def test_a_file_refers_to_a_shader_by_name(driver, smgr, add, make_device, tmp_path, caplog, name):
    kind = add(TRANSFORM, RED_PAINT, None, video.EMT_TRANSPARENT_ADD_COLOR)
    driver.setMaterialRendererName(kind, "glow")
    smgr.saveScene(tmp_path / name, cube(smgr, kind))
    driver.setMaterialRendererName(kind, "another")

    without = make_device(video.EDT_NULL).getSceneManager()
    (node,) = without.loadScene(tmp_path / name)
    assert "no shader is named 'glow'" in caplog.text
    assert node.getMaterial(0).isTransparent()
    without.drawAll()
    without.saveScene(tmp_path / name, node)

    later = add(TRANSFORM)
    driver.setMaterialRendererName(later, "glow")
    assert smgr.loadScene(tmp_path / name)[0].getMaterial(0).MaterialType == later


def test_a_material_s_attributes_keep_its_shader(driver, add):
    surface, other = video.SMaterial(), video.SMaterial()
    surface.MaterialType = add(TRANSFORM)
    driver.fillMaterialStructureFromAttributes(other, driver.createAttributesFromMaterial(surface))
    assert other == surface


def test_a_shadow_map_follows_the_vertex_shader(device, smgr, add):
    smgr.addCubeSceneNode(60, position=(0, 0, 40))
    smgr.addLightSceneNode(position=(-30, 0, -30), radius=60).setShadowMapEnabled(True, 128)
    node = cube(smgr, add(TRANSFORM, RED_PAINT), position=(-10, 10, -5))
    expected = frame(device)
    node.setPosition((-10, 0, -5))
    lifting = "void main() { gl_Position = irr_WorldViewProjection * (gl_Vertex + vec4(0, 10, 0, 0)); }"
    node.setMaterialType(add(lifting, RED_PAINT))
    assert (expected == 0).all(axis=2).sum() > 10
    assert abs(frame(device) - expected).mean() < 1
