"""MD2 and MD3 files."""

import zipfile

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.formats.models.quake_files import TRIANGLE, md2, md3, tag
from tests.quake3.levels import image, write_pk3


@pytest.fixture
def smgr(make_device):
    return make_device(video.EDT_NULL).getSceneManager()


@pytest.fixture
def load(smgr, tmp_path):
    def load(name, data):
        smgr.getMeshCache().clear()
        (tmp_path / name).write_bytes(data)
        return smgr.getMesh(tmp_path / name)

    return load


def texture_name(mesh):
    return str(mesh.getMeshBuffer(0).getMaterial().getTexture(0).getName())


def loop_of(node, name):
    node.setAnimation(name)
    return node.getStartFrame(), node.getEndFrame()


def test_an_md2_has_irrlichts_axes_and_four_frames_to_a_pose(load):
    mesh = load("a.md2", md2([b"a1", b"a2"]))
    assert (mesh.getFrameCount(), mesh.getAnimationSpeed()) == (8, 36)
    vertices = mesh.getMesh(1).getMeshBuffer(0).getVertices()
    assert vertices["Pos"].tolist() == [[0.25, 0, 2], [8.25, 0, 2], [0.25, 16, 2]]
    assert vertices["Normal"].tolist() == [[0, 1, 0]] * 3
    assert vertices["TCoords"][1].tolist() == [7.5 / 8, 0.5 / 4]


def test_an_md2s_clips_have_clean_names(smgr, load):
    names = b"stand01\0junk", b"stand02\0run7", b"run1\0\xff", b"run2", b"pain101", b"pain102", b"pain201"
    mesh = load("a.md2", md2([*names, b"walk099", b"walk100"]))
    node = smgr.addAnimatedMeshSceneNode(mesh)
    assert {name: loop_of(node, name) for name in mesh.getAnimationNames()} == {
        "stand": (0, 7), "run": (8, 15), "pain": (16, 27),
        "pain1": (16, 23), "pain2": (24, 27), "walk": (28, 35)
    }  # fmt: skip
    assert node.getAnimationSpeed() == 28


def test_an_md2_wears_the_skin_that_it_names_or_its_namesake(load, tmp_path):
    assert load("a.md2", md2([b"a"])).getMeshBuffer(0).getMaterial().getTexture(0) is None
    (tmp_path / "a.tga").write_bytes(image((1, 2, 3)))
    (tmp_path / "skin.png").write_bytes(image((4, 5, 6), "PNG"))
    for skin, file in ((b"", "a.tga"), (b"gone.pcx", "a.tga"), (b"models/x/SKIN.pcx\0junk", "skin.png")):
        assert texture_name(load("a.md2", md2([b"a"], skin))).endswith(file)


def test_the_real_md2_files_are_as_in_irrlicht(smgr, assimp, irrlicht_media):
    paths = [*(assimp / "MD2").glob("*.md2"), *irrlicht_media.glob("*.md2")]
    assert len([smgr.getMesh(path) for path in paths]) == 5
    mesh = smgr.getMesh(assimp / "MD2/sydney.md2")
    assert tuple(mesh.getBoundingBox().MinEdge) == pytest.approx((-7.735, -24.014, -11.989), abs=1e-3)
    assert (mesh.getFrameCount(), loop_of(smgr.addAnimatedMeshSceneNode(mesh), "pain")) == (792, (216, 263))


@pytest.mark.parametrize("scale", [1, 4.6, (1, -1, 1)])
def test_a_node_on_a_tag_stays_on_a_marker_that_turns_with_it(smgr, load, scale):
    places = [tag((1, 2, 3), degrees, np.reshape(scale, (-1, 1))) for degrees in (0, 90)]
    markers = [origin + (4, 5, 6) @ np.array(axes) / np.max(scale) for origin, *axes in places]
    mesh = load("a.md3", md3([[marker] * 3 for marker in markers], {b"tag_hand\0junk": places}))
    node = smgr.addAnimatedMeshSceneNode(mesh)
    held = smgr.addEmptySceneNode(node.getJointNode("tag_hand"))
    held.setPosition((4, 6, 5))
    for frame in (0, 1):
        node.setCurrentFrame(frame)
        marker = mesh.getMesh(frame).getMeshBuffer(0).getVertices()["Pos"][0]
        assert tuple(held.getAbsolutePosition()) == pytest.approx(marker, abs=1e-4)
    assert not np.allclose(*markers)


SCRIPTS = """
glow { cull none { map glow.tga
    blendFunc add
    rgbGen const ( 1 0 0 ) } }
chrome { { map glow.tga
    tcGen environment } }
"""


def test_an_md3s_surfaces_find_their_images_skins_and_scripts(smgr, tmp_path):
    files = dict.fromkeys(("models/a/skin.tga", "models/b/skin.jpg", "glow.tga"), image((9, 9, 9)))
    files |= {f"models/a/{name}.md3": md3(shader=name.encode()) for name in ("glow", "chrome", "dressed")}
    files["models/a/far.md3"] = md3(shader=b"Models\\b\\skin.tga\0junk")
    files["models/a/dressed_default.skin"] = "tag_head\r\nBODY, models/a/skin.tga\r\n"
    smgr.getFileSystem().addFileArchive(write_pk3(tmp_path / "a.pk3", files | {"scripts/a.shader": SCRIPTS}))
    far, dressed, glow, chrome = (
        smgr.getMesh(f"models/a/{name}.md3") for name in ("far", "dressed", "glow", "chrome")
    )
    assert (texture_name(far), texture_name(dressed)) == ("models/b/skin.jpg", "models/a/skin.tga")
    material = glow.getMeshBuffer(0).getMaterial()
    assert (material.MaterialType, material.BackfaceCulling) == (video.EMT_TRANSPARENT_ADD_COLOR, False)
    assert glow.getMeshBuffer(0).getVertices()["Color"][0] == 0xFFFF0000
    assert chrome.getMeshBuffer(0).getVertices()["TCoords"][0].tolist() == [0.5, 0]


@pytest.mark.parametrize(
    ("name", "whole"),
    [("a.md2", md2([b"a1", b"a2"], b"s")), ("a.md3", md3([TRIANGLE] * 2, {b"t": [tag((0, 0, 0))] * 2}))],
    ids=["md2", "md3"],
)
def test_a_cut_file_is_refused_with_its_place(load, name, whole):
    with pytest.raises(irr.LoadError, match=r"byte \d+"):
        load(name, whole[:-1])


def test_every_md3_of_openarena_loads(smgr, openarena):
    count = 0
    for path in sorted(openarena.glob("*.pk3")):
        with zipfile.ZipFile(path) as archive:
            for name in (name for name in archive.namelist() if name.lower().endswith(".md3")):
                file = smgr.getFileSystem().createMemoryReadFile(archive.read(name), f"{path.stem}/{name}")
                count += smgr.getMesh(file).getFrameCount() > 0
                file.drop()
                smgr.getMeshCache().clear()
    assert count > 250
