"""Irrlicht's `.irr` scenes."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.pictures import frame
from tests.scenes import MEDIA, Luggage, RandomScene, describe, nodes_of

ROOM = """<?xml version="1.0"?>
<irr_scene>
  <attributes><colorf name="AmbientLight" value="0.25, 0.5, 0.75, 1" /></attributes>
  <node type="cube">
    <attributes>
      <string name="Name" value="café &amp; bar" />
      <vector3d name="Position" value="1.000000, 2.000000, 3.000000" />
      <enum name="AutomaticCulling" value="frustum_sphere" />
      <bool name="DebugDataVisible" value="false" />
      <float name="Size" value="4" />
    </attributes>
    <materials><attributes>
      <enum name="Type" value="trans_add" />
      <colorf name="Emissive" value="1, 0, 0, 1" />
      <texture name="Texture1" value="C:\\art\\CRATE.png" />
      <bool name="ZBuffer" value="false" />
      <bool name="BilinearFilter" value="false" />
      <enum name="TextureWrap2" value="texture_clamp_mirror" />
    </attributes></materials>
    <animators><attributes>
      <string name="Type" value="followSpline" />
      <vector3d name="Point1" value="0, 0, 0" />
      <vector3d name="Point2" value="5, 0, 0" />
    </attributes></animators>
    <node type="camera"><attributes><float name="ZFar" value="50" /></attributes></node>
  </node>
  <node type="camera"><attributes><float name="ZFar" value="60" /></attributes></node>
</irr_scene>
"""
STRANGE = """<irr_scene>
  <node type="fountain">
    <attributes>
      <vector3d name="Position" value="0, 7, 0" />
      <enum name="Affector" value="Gravity" /><enum name="Affector" value="FadeOut" />
    </attributes>
    <materials><attributes><texture name="Texture1" value="crate.png" /></attributes></materials>
    <animators><attributes>
      <string name="Type" value="wobble" /><float name="Sway" value="3" />
    </attributes></animators>
    <node type="sphere">
      <attributes><int name="PolyCountX" value="8" /><int name="PolyCountY" value="5" /></attributes>
      <materials><attributes><enum name="Type" value="my_shader" /></attributes></materials>
      <userData><attributes><bool name="OccludesLight" value="true" /></attributes></userData>
    </node>
  </node>
</irr_scene>
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "crate.png").write_bytes((MEDIA / "crate.png").read_bytes())
    return tmp_path / "scene.irr"


def values(path, name):
    """What a strict parser finds for an attribute."""
    return [each.get("value") for each in ElementTree.parse(path).iter() if each.get("name") == name]


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "latin-1"])
def test_a_scene_of_irrlicht_s_loads_whatever_its_name(smgr, path, encoding, caplog):
    path.with_name("room.yaml").write_bytes(ROOM.replace("\n", "\r\n").encode(encoding))
    cube, camera = smgr.loadScene(path.with_name("room.yaml"))
    material, (animator,) = cube.getMaterial(0), cube.getAnimators()
    assert (cube.getName(), cube.getPosition()) == ("café & bar", (1, 2, 3))
    assert cube.getBoundingBox().getExtent() == (4, 4, 4)
    assert cube.getAutomaticCulling() == scene.EAC_FRUSTUM_SPHERE
    assert (material.MaterialType, material.ZBuffer) == (video.EMT_TRANSPARENT_ADD_COLOR, video.ECFN_NEVER)
    assert material.EmissiveColor == video.SColor(255, 255, 0, 0)
    assert material.getTexture(0).getName() == str(path.with_name("crate.png"))
    assert not material.TextureLayer[3].BilinearFilter
    assert material.TextureLayer[1].TextureWrapV == video.ETC_MIRROR
    assert animator.getAttributes()["points"].get(animator) == [(0, 0, 0), (5, 0, 0)]
    assert smgr.getActiveCamera() is camera
    assert camera.getFarValue() == 60
    assert tuple(smgr.getAmbientLight()) == (0.25, 0.5, 0.75, 1)
    assert not caplog.messages


@pytest.mark.parametrize("seed", range(6))
def test_any_scene_equals_itself(smgr, path, new_scene, seed, caplog):
    RandomScene(smgr, seed, 20)
    smgr.setActiveCamera(next(each for each in nodes_of(smgr) if isinstance(each, scene.ICameraSceneNode)))
    smgr.saveScene(path)
    first, other = path.read_bytes(), new_scene()
    other.loadScene(path)
    assert describe(other) == describe(smgr)
    assert not caplog.messages
    other.saveScene(path)
    assert path.read_bytes() == first
    ElementTree.parse(path).write(path, "utf-16")  # Another tool's idea of the same file.
    (third := new_scene()).loadScene(path)
    assert describe(third) == describe(smgr)


def test_another_tool_s_edits_win(smgr, path, new_scene):
    cube = smgr.addCubeSceneNode(2, position=(1, 2, 3), scale=(1 / 3, 1, 1))
    cube.addComponent(Luggage(label="mine"))
    cube.getMaterial(0).Thickness = 3
    cube.addAnimator(smgr.createFollowSplineAnimator(0, [(1, 1, 1), (2, 2, 2), (3, 3, 3)]))
    smgr.addEmptySceneNode()
    smgr.saveScene(path)
    edit(path, 'value="1, 2, 3"', 'value="4, 5, 6"')
    edit(path, 'name="Lighting" value="true"', 'name="Lighting" value="false"')
    edit(path, '<vector3d name="Point3" value="3, 3, 3" />', "")
    edit(path, 'type="empty"', 'type="light"')
    tree = ElementTree.parse(path)
    tree.getroot().findall("node")[1].append(ElementTree.fromstring(ElementTree.tostring(tree.find("node"))))
    tree.write(path)
    new, light = new_scene().loadScene(path)
    assert new.getUUID() == cube.getUUID()
    assert new.getComponent(Luggage).label == "mine"
    assert new.getPosition() == (4, 5, 6)
    assert new.getScale().X == 1 / 3
    assert not new.getMaterial(0).Lighting
    assert new.getMaterial(0).Thickness == 3
    (animator,), (pasted,) = new.getAnimators(), light.getChildren()
    assert len(animator.getAttributes()["points"].get(animator)) == 2
    assert light.getType() == scene.ESNT_LIGHT
    assert pasted.getComponent(Luggage).label == "mine"


def test_what_irrpy_lacks_is_kept_through_yaml(smgr, path, new_scene, caplog):
    path.write_text(STRANGE)
    (fountain,) = smgr.loadScene(path)
    for word in "fountain", "wobble", "PolyCountY", "my_shader":
        assert sum(word in message for message in caplog.messages) == 1
    assert len(caplog.messages) == 4
    assert fountain.getPosition() == (0, 7, 0)
    assert fountain.getChildren()[0].getMaterial(0).MaterialType == video.EMT_SOLID
    fountain.setPosition((0, 8, 0))
    (path.parent / "deep").mkdir()
    moved = path.parent / "deep" / "moved.irr"
    for each in path.with_suffix(".yaml"), moved, moved:
        smgr.saveScene(each)
        (smgr := new_scene()).loadScene(each)
    assert [each.get("type") for each in ElementTree.parse(moved).iter("node")] == ["fountain", "sphere"]
    assert values(moved, "Affector") == ["Gravity", "FadeOut"]
    assert values(moved, "Position")[0] == "0, 8, 0"
    assert values(moved, "Type") == ["wobble", "my_shader"]
    assert values(moved, "Texture1")[0] == "../crate.png"
    assert values(moved, "PolyCountY") == ["5"]
    assert values(moved, "Sway") == ["3"]
    assert values(moved, "OccludesLight") == ["true"]
    assert values(moved, "PolyCountX") == ["8"]
    nodes_of(smgr)[2].setMaterialType(video.EMT_SPHERE_MAP)
    smgr.saveScene(moved)
    assert values(moved, "Type") == ["wobble", "sphere_map"]


def test_what_has_no_file_gets_one_that_irrlicht_reads(smgr, path, new_scene):
    made = RandomScene(smgr, 1, 0)
    smgr.addMeshSceneNode(made.meshes[0]).setMaterialTexture(0, made.textures[2])
    smgr.saveScene(path)
    other = new_scene()
    mesh = other.getMesh(path.with_name(values(path, "Mesh")[0]))
    assert np.array_equal(mesh.getMeshBuffer(1).getVertices(), made.meshes[0].getMeshBuffer(1).getVertices())
    texture = other.getVideoDriver().getTexture(path.with_name(values(path, "Texture1")[0]))
    assert np.array_equal(texture.lock(video.ETLM_READ_ONLY), made.textures[2].lock(video.ETLM_READ_ONLY))


def test_a_file_in_memory_puts_nothing_on_disk(smgr, tmp_path, monkeypatch, new_scene):
    monkeypatch.chdir(tmp_path)
    smgr.addMeshSceneNode(RandomScene(smgr, 1, 0).meshes[0])
    file = smgr.getFileSystem().createMemoryWriteFile(memory := bytearray(1 << 16), len(memory), "a.irr")
    smgr.saveScene(file)
    other = new_scene()
    other.loadScene(other.getFileSystem().createMemoryReadFile(memory, file.getPos(), "a"))
    assert describe(other) == describe(smgr)
    assert not list(tmp_path.iterdir())


def test_the_active_camera_is_the_last_that_irrlicht_meets(smgr, path):
    first, _ = smgr.addCameraSceneNode(id=1), smgr.addCameraSceneNode(id=2)
    smgr.addCameraSceneNode(first, id=3)
    smgr.setActiveCamera(first)
    smgr.saveScene(path)
    cameras = ElementTree.parse(path).findall(".//node[@type='camera']/attributes/int[@name='Id']")
    assert [each.get("value") for each in cameras] == ["2", "1"]


def test_fog_comes_with_a_whole_scene(smgr, path, new_scene):
    smgr.getVideoDriver().setFog(0x80102030, video.EFT_FOG_EXP2, 5, 9, 0.5, True, True)
    smgr.saveScene(path)
    other = new_scene()
    other.loadScene(path, other.addEmptySceneNode())
    assert other.getVideoDriver().getFog() != smgr.getVideoDriver().getFog()
    other.loadScene(path)
    assert other.getVideoDriver().getFog() == smgr.getVideoDriver().getFog()


def test_a_missing_mesh_costs_only_its_picture(smgr, path, new_scene, caplog):
    model, triangle = path.with_name("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
    model.write_text(triangle)
    smgr.addMeshSceneNode(smgr.getMesh(model), position=(1, 2, 3)).setMaterialFlag(video.EMF_WIREFRAME, True)
    smgr.saveScene(path)
    model.unlink()
    (node,) = (other := new_scene()).loadScene(path)
    assert node.getMesh() is None
    assert node.getPosition() == (1, 2, 3)
    assert len(caplog.messages) == 1
    assert "a.obj" in caplog.text
    other.saveScene(path)
    model.write_text(triangle)
    (node,) = new_scene().loadScene(path)
    assert node.getMesh().getMeshBufferCount() == 1
    assert node.getMaterial(0).Wireframe


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('value="60"', 'value="far"', "line 27: farValue"),
        ("1.000000, 2.000000, ", "", "line 7: position"),
        ("frustum_sphere", "sideways", "line 8: AutomaticCulling"),
        ("texture_clamp_mirror", "x", "line 18: TextureWrap"),
        ('name="Size"', 'name="irrpy"', "line 10: the attribute 'irrpy' is damaged"),
        ('name="Size"', "", "line 10: the attribute <float> has no name"),
        ("</materials>", "", "line 26"),
        ("irr_scene", "irr_gui", "line 2: it is no scene"),
    ],
)
def test_a_broken_file_names_the_line_and_changes_nothing(smgr, path, old, new, cause):
    path.write_text(ROOM.replace(old, new), "utf-8")
    before = describe(smgr), smgr.getVideoDriver().getTextureCount()
    with pytest.raises(irr.LoadError, match=re.escape(cause)):
        smgr.loadScene(path)
    assert (describe(smgr), smgr.getVideoDriver().getTextureCount()) == before


def test_entities_are_not_expanded(smgr, path):
    head = '<!DOCTYPE irr_scene [<!ENTITY a "expanded">]>'
    path.write_text(ROOM.replace("<irr_scene>", head + "<irr_scene>").replace("café &amp; bar", "&a;"))
    assert smgr.loadScene(path)[0].getName() == "&a;"


def test_a_scene_too_deep_to_load_is_not_saved(smgr, path):
    node = None
    for _ in range(195):
        node = smgr.addCubeSceneNode(1, node)
    smgr.saveScene(path)
    assert len(smgr.loadScene(path)) == 1
    smgr.addEmptySceneNode(node)
    with pytest.raises(irr.SaveError, match="nested"):
        smgr.saveScene(path)


def test_irrlicht_s_example_opens_whole_and_looks_as_it_does_there(make_device, irrlicht_media, caplog):
    device = make_device(size=(400, 300))
    smgr = device.getSceneManager()
    room, *_ = smgr.loadScene(irrlicht_media / "example.irr")
    assert not caplog.records
    assert room.getMaterial(0).getTexture(0).getName().endswith("/wall.jpg")
    types = [smgr.getSceneNodeTypeName(each.getType()) for each in nodes_of(smgr)[1:]]
    assert types == ["mesh", "light", "billBoard", "billBoard", "cube", "sphere", "particleSystem"]

    smgr.addCameraSceneNode(position=(0, 60, -90), lookat=(0, 30, 0))
    picture = frame(device)
    assert picture[170, 115] == pytest.approx((252, 248, 236), abs=3)  # The lamp's billboard.
    irrlicht_s_means = [  # Of squares of 100 pixels, with the billboards made white.
        [(119, 62, 4), (118, 60, 0), (98, 49, 0), (94, 47, 0)],
        [(186, 147, 0), (165, 112, 10), (140, 70, 0), (129, 63, 0)],
        [(185, 120, 0), (162, 98, 0), (113, 57, 0), (99, 49, 0)],
    ]
    means = picture.reshape(3, 100, 4, 100, 3).mean(axis=(1, 3))
    rounding = 1 if device.getVideoDriver().getDriverType() == video.EDT_OPENGL else 1.5
    assert abs(means - irrlicht_s_means).ravel()[3:].max() < rounding  # The first has some background.


def test_assimp_s_scenes(smgr, assimp):
    for file in sorted((assimp / "IRR").glob("*.irr")):
        if file.name == "scenegraphAnim.irr":  # It has a stray quotation mark.
            with pytest.raises(irr.LoadError, match="line 129"):
                smgr.loadScene(file)
        else:
            assert smgr.loadScene(file)


def test_an_animated_node_plays_as_irrlicht_s_file_says(smgr, assimp, path, new_scene):
    path.write_text(f"""<irr_scene><node type="animatedMesh"><attributes>
        <string name="Mesh" value="{assimp}/md2/SYDNEY.md2" /><bool name="Looping" value="false" />
        <float name="FramesPerSecond" value="0.04" />
        <int name="StartFrame" value="160" /><int name="EndFrame" value="183" />
    </attributes></node></irr_scene>""")
    (node,) = smgr.loadScene(path)
    assert (node.getStartFrame(), node.getEndFrame(), node.getLoopMode()) == (160, 183, False)
    assert node.getAnimationSpeed() == 40
    smgr.saveScene(path)
    assert values(path, "FramesPerSecond") == ["0.04"]
    (other := new_scene()).loadScene(path)
    assert describe(other) == describe(smgr)
