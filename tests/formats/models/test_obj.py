"""OBJ and MTL files."""

import itertools

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.quake3.levels import image

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
WHOLE = (
    "mtllib a.mtl\n" + SQUARE + "vt 0.25 0.125\nvt 1 1\nvn 0.6 0 0.8\n"
    "usemtl grün\nf 1/1/1 2/2/1 3/1/1 4/2/1\ng other\nl 1 2 3\n"
)


@pytest.fixture
def load(make_device, tmp_path):
    smgr = make_device(video.EDT_NULL).getSceneManager()

    def load(text, library="newmtl grün\nKd 0 1 0\n", name="model.obj"):
        smgr.getMeshCache().clear()
        for path, content in ((tmp_path / name, text), (tmp_path / "a.mtl", library)):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        mesh = smgr.getMesh(tmp_path / name)
        return [mesh.getMeshBuffer(index) for index in range(mesh.getMeshBufferCount())]

    return load


def corners(buffer, field="Pos"):
    return buffer.getVertices()[field][buffer.getIndices()]


def contents(buffers):
    return [(each.getVertices().tobytes(), list(each.getIndices())) for each in buffers]


def areas(buffer):
    """Each triangle's area, which is negative if it faces -Z."""
    first, second, third = corners(buffer).reshape(-1, 3, 3).swapaxes(0, 1)
    return np.cross(second - first, third - first)[:, 2] / 2


def test_x_is_mirrored_v_is_flipped_and_a_polygon_is_a_fan(load):
    face, line = load(WHOLE)
    assert list(face.getIndices()) == [2, 1, 0, 3, 2, 0]
    vertex = face.getVertices()[1]
    assert np.allclose([vertex["Pos"], vertex["Normal"]], [(-1, 0, 0), (-0.6, 0, 0.8)])
    assert tuple(face.getVertices()[0]["TCoords"]) == (0.25, 0.875)
    assert vertex["Color"] == 0xFF00FF00
    assert list(line.getIndices()) == [0, 1, 1, 2]
    assert not line.getMaterial().Lighting


@pytest.mark.parametrize(
    "spelling",
    [
        WHOLE.replace("\n", "\r\n"),
        WHOLE.replace("\n", "\r"),
        WHOLE.rstrip(),
        WHOLE.replace(" ", "\N{NO-BREAK SPACE}"),
        WHOLE.upper().replace("A.MTL", "a.mtl"),
        " " + WHOLE.replace(" ", " \t ").replace("\n", " \n\n\t"),
        WHOLE.replace("1 0\n", "1 0 # why\n# C:\\models\\\n"),
        WHOLE.replace(" 3/1/1", " \\\n 3/1/1\\ \n").replace("v 1 1", "v 1 \\\r\n1"),
        WHOLE.replace("1/1/1 2/2/1 3/1/1 4/2/1", "-4/-2/-1 -3/-1/-1 3/-2/1 -1/2/-1") + "v 9 9 9\nvt 0 0\n",
        WHOLE.replace("0.25 0.125", "2.5e-1 +.125 0").replace("v 1 0 0", "v 1.0+e0 0. 0 1"),
        WHOLE.replace("0.25 0.125", "0,25 0,125"),
        WHOLE.replace("a.mtl", "C:\\Users\\art\\A.MTL"),
        *(WHOLE.encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-be", "latin-1")),
    ],
    ids=itertools.count(),
)
def test_other_spellings_give_the_same_mesh(load, spelling):
    assert contents(load(spelling)) == contents(load(WHOLE))


def test_a_file_is_known_by_its_content(load):
    assert len(load(WHOLE, name="model")) == 2


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_long_file_is_read_exactly_across_its_chunks(load, newline):
    points = np.random.default_rng(1).uniform(-99, 99, (10_000, 3, 3)).round(6)
    face = "v %.6f %.6f %.6f\n" * 3 + "f -3 \\\n-2 -1\n"
    text = (face * len(points) % tuple(points.ravel())).replace("\n", newline)
    (buffer,) = load(text)
    assert np.array_equal(corners(buffer).reshape(-1, 3, 3), (points[:, ::-1] * (-1, 1, 1)).astype("f4"))
    with pytest.raises(irr.LoadError, match="line 50001:"):
        load(text + "f 1 2 x")


def test_corners_of_every_form_can_be_mixed(load):
    (buffer,) = load(SQUARE + "vt 0.5 0.5\nvn 1 0 0\nf 1 2/1 3//1\nf 1/1/1 3/1/ 4//\n")
    assert corners(buffer, "TCoords")[:, 0].tolist() == [0, 0.5, 0, 0, 0.5, 0.5]
    assert corners(buffer, "Normal")[:, 0].tolist() == [-1, 0, 0, 0, 0, -1]


def test_each_material_of_each_group_is_a_buffer_in_irrlichts_order(load):
    uses = "usemtl b", "usemtl a", "g one\nusemtl b", "usemtl a", "g two", "g one", "usemtl unknown"
    text = "mtllib a.mtl\n" + SQUARE + "".join(f"{use}\nf 1 2 3\n" for use in uses)
    buffers = load(text, "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\n")
    assert [(each.getMaterial().DiffuseColor.getRed(), each.getIndexCount()) for each in buffers] == [
        (255, 3), (0, 3), (0, 3), (255, 6), (255, 3), (204, 3)
    ]  # fmt: skip


@pytest.mark.parametrize("count", [4, 5, 9, 60])
def test_a_concave_polygon_is_covered_once(load, count):
    rng = np.random.default_rng(count)
    for _ in range(10):
        outline = np.exp(2j * np.pi * (np.arange(count) + rng.random(count) * 0.8) / count)
        outline *= rng.choice([0.1, 0.5, 1], count)
        text = "".join(f"v {each.real} {each.imag} 0\n" for each in outline)
        (buffer,) = load(text + "f " + " ".join(map(str, range(1, count + 1))))
        assert areas(buffer).min() > -1e-6
        assert areas(buffer).sum() == pytest.approx(
            (outline.conj() * np.roll(outline, -1)).imag.sum() / 2, 1e-4
        )


def test_a_polygon_with_a_hole_keeps_it(load):
    points = (0, 0), (3, 0), (3, 3), (0, 3), (1, 1), (1, 2), (2, 2), (2, 1)
    (buffer,) = load("".join(f"v {x} {y} 0\n" for x, y in points) + "f 1 2 3 4 1 5 6 7 8 5\n")
    assert abs(areas(buffer)).sum() == 8


@pytest.mark.parametrize(
    ("first", "second", "at_the_fold"),
    [
        ("", "", [(0, 0, 1), (0, 1, 0)]),
        ("s off", "", [(0, 0, 1), (0, 1, 0)]),
        ("s 1", "s 2", [(0, 0, 1), (0, 1, 0)]),
        ("s 1", "", [(0, 0.5**0.5, 0.5**0.5)]),
    ],
)
def test_missing_normals_follow_the_smoothing_groups(load, first, second, at_the_fold):
    (buffer,) = load(f"v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n{first}\nf 1 2 3\n{second}\nf 2 1 4\n")
    vertices = buffer.getVertices()
    assert vertices["Normal"][~vertices["Pos"].any(axis=1)] == pytest.approx(np.array(at_the_fold))


@pytest.mark.parametrize("orange", ["1 0.502 0", "255 128 0"])
def test_positions_alone_are_points_and_may_have_colours(load, orange):
    (buffer,) = load(f"v 0 0 0 {orange}\nv 1 0 0\n")
    assert corners(buffer, "Color").tolist() == [0xFFFF8000, 0xFFCCCCCC]


def test_a_materials_figures_are_irrlichts(load):
    library = "newmtl grün\nKd 0.5 0.25 1\nKa 0.1 0.2 0.3\nKs 0.4\nKe 0.2 0 0\nNs 100\nd 0.5\n"
    material = load(WHOLE, library)[0].getMaterial()
    colors = material.AmbientColor, material.DiffuseColor, material.EmissiveColor, material.SpecularColor
    assert [each.color for each in colors] == [0xFF19334C, 0x7F7F3FFF, 0xFF330000, 0xFF666666]
    assert material.Shininess == pytest.approx(12.8)
    assert material.MaterialType == video.EMT_TRANSPARENT_VERTEX_ALPHA


@pytest.mark.parametrize(
    ("lines", "alpha"), [("Tr 0.25", 191), ("Tr 1", 255), ("d 1\nTr 0.5", 255), ("Tf 0.5 0.5 0.5", 127)]
)
def test_transparency_has_several_spellings(load, lines, alpha):
    assert load(WHOLE, f"newmtl grün\n{lines}")[0].getMaterial().DiffuseColor.getAlpha() == alpha


def test_names_may_have_spaces_and_options_come_before_an_images(load, tmp_path):
    (tmp_path / "2 old walls.png").write_bytes(image((9, 9, 9), "PNG"))
    library = "newmtl Material #1\nnewmtl Material #2\nmap_Kd -s 2 3 1 -clamp on -bm 1 2 Old walls.png\n"
    material = load(WHOLE.replace("grün", "Material #2"), library)[0].getMaterial()
    assert material.getTexture(0).getSize().Width == 8
    assert material.DiffuseColor.color == 0xFFFFFFFF
    assert material.TextureLayer[0].TextureWrapU == video.ETC_CLAMP_TO_EDGE
    assert [material.getTextureMatrix(0)[at] for at in (0, 5, 9)] == [2, 3, -2]


def test_what_is_missing_gives_a_warning(load, caplog):
    (buffer,) = load("mtllib gone.mtl\n" + SQUARE + "usemtl a\nf 1/1/1 2/1/1 3/1/1\n")
    assert corners(buffer, "Normal").tolist() == [[0, 0, 1]] * 3
    assert "gone.mtl" in caplog.text
    assert "line 7: a corner names a 'vn'" in caplog.text


@pytest.mark.parametrize(
    "line",
    ["f 1 2 5", "f 0 1 2", "f -5 1 2", "f 1 2 " + "9" * 30, "f 1 2 3.5", "v 1 2", "v 1 2 x", "v 1 2 nan"],
)
def test_an_error_names_its_line(load, line):
    with pytest.raises(irr.LoadError, match=r"model\.obj': line 6: "):
        load(f"{SQUARE}f 1 2 3\n{line}\nf 1 2 3\n")


def test_every_real_file_loads(make_device, assimp):
    smgr = make_device(video.EDT_NULL).getSceneManager()
    meshes = {path.stem: smgr.getMesh(path) for path in (assimp / "OBJ").glob("*.obj")}
    assert len(meshes) >= 21
    assert all(mesh.getMeshBuffer(0).getIndexCount() for mesh in meshes.values())
    assert [meshes[name].getMeshBufferCount() for name in ("spider", "regr01", "testmixed")] == [19, 55, 3]


def test_with_no_smoothing_groups_a_gentle_fold_is_smooth(load):
    (buffer,) = load("v 0 0 0\nv 1 0 0\nv 0 1 0.2\nv 0 -1 0.2\nf 1 2 3\nf 2 1 4\n")
    vertices = buffer.getVertices()
    assert vertices["Normal"][~vertices["Pos"].any(axis=1)] == pytest.approx(np.array([(0, 0, 1)]))
