"""The rows of docs/limits.md that no format's own tests reach. Each refusal names its limit."""

import struct

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.formats.models import chunks, quake_files
from tests.formats.models.gltf_files import Document
from tests.formats.models.test_foreign import collada
from tests.formats.models.test_x import HEADER, frame, mesh
from tests.quake3.levels import PATCH, Level, image, ints, pack, vertex
from tests.video.test_image_files import png

SCENE, GUI = "format: irrpy scene\nversion: 1\n", "format: irrpy gui\nversion: 1\n"
LOADS = {
    "mesh": lambda device, path: device.getSceneManager().getMesh(path),
    "scene": lambda device, path: device.getSceneManager().loadScene(path),
    "terrain": lambda device, path: device.getSceneManager().addTerrainSceneNode(path),
    "texture": lambda device, path: device.getVideoDriver().getTexture(path),
    "font": lambda device, path: device.getGUIEnvironment().getFont(path),
    "gui": lambda device, path: device.getGUIEnvironment().loadGUI(path),
}


@pytest.fixture
def refuses(make_device, tmp_path):
    """`size` makes a sparse file, which takes no room on the disk."""
    device = make_device(video.EDT_NULL)

    def check(kind, name, data, words, size=None):
        with (tmp_path / name).open("wb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.truncate(size)
        with pytest.raises(irr.LoadError, match=words):
            LOADS[kind](device, tmp_path / name)

    return check


@pytest.mark.parametrize(
    ("kind", "name", "start", "limit", "words"),
    [
        ("texture", "a.png", "", 2 << 30, "2 GiB"),
        ("mesh", "a.obj", "", 1 << 30, "1,073,741,824"),
        ("mesh", "a.bsp", "IBSP", 1 << 30, "1 GiB"),
        ("font", "a.ttf", "", 256 << 20, "256 MiB"),
        ("scene", "a.irr", "<irr_scene>", 64 << 20, "64 MiB"),
        ("gui", "a.xml", "<irr_gui>", 64 << 20, "64 MiB"),
    ],
)
def test_a_file_one_byte_too_large(refuses, kind, name, start, limit, words):
    refuses(kind, name, start, words, limit + 1)


def with_ints(data, at, *values):
    return data[:at] + ints(*values) + data[at + 4 * len(values) :]


def many_nodes():
    document = Document()
    document["nodes"] = [{}] * 100_001
    return document.glb()


def long_clip():
    document = Document()
    document.animate("translation", [0, 400_000], [(0, 0, 0)] * 2)
    return document.glb()


def many_poses():
    """3,000 corners that differ in their texels, in 2,700 poses of three vertices."""
    texels = bytes(4 * 3000)
    triangles = np.column_stack([np.zeros((1000, 3)), np.arange(3000).reshape(-1, 3)]).astype("<u2").tobytes()
    offsets = np.cumsum([68, 0, len(texels), len(triangles), 52 * 2700, 0])
    head = struct.pack("<4s16i", b"IDP2", 8, 8, 4, 52, 0, 3, 3000, 1000, 0, 2700, *offsets)
    return head + texels + triangles + bytes(52 * 2700)


def wide_patch():
    level = Level()
    level.face("wall", PATCH, [vertex((0, 0, 0))] * 131 * 3, size=(131, 3))
    return level.bsp()


def font(pages):
    textures = "".join(f'<Texture index="{index}" filename="page.png"/>' for index in range(pages))
    return f'<font type="bitmap">{textures}<c c="a" r="0, 0, 1, 1"/></font>'


def deep_menu():
    return (
        GUI + f"elements: [{{class: menu, items: {[[n, 'a', 1, True, False, False, 1] for n in range(34)]}}}]"
    )


def embedding(count):
    buffer = f"{{vertexType: EVT_STANDARD, vertexCount: {count}, indexCount: 0, vertices: a, indices: a}}"
    return SCENE + f"nodes: [{{class: mesh, mesh: {{$mesh: 1}}}}]\nmeshes: {{1: {{buffers: [{buffer}]}}}}"


def long_sequence():
    sequence = chunks.b3d_chunk("SEQS", chunks.name("a"), ints(1, (1 << 30) + 1, 0))
    return chunks.b3d_file(chunks.b3d_node("a", chunks.b3d_mesh(), sequence))


PAST = {
    "heights": ("terrain", "a.png", lambda: png(8, 0, [], (4098, 4097)), "limit of 16,785,409"),
    "font pages": ("font", "a.xml", lambda: font(257), "limit of 256 textures"),
    "XML elements": ("scene", "a.irr", lambda: "<irr_scene>" + "<a/>" * 1_000_001, "1,000,000 elements"),
    "embedded arrays": ("scene", "a.yaml", lambda: embedding(8_000_000), "limit of 256 MiB"),
    "menus": ("gui", "a.yaml", deep_menu, "the limit is 32"),
    "frames": ("mesh", "a.b3d", long_sequence, "to 1073741824"),
    "glTF nodes": ("mesh", "a.glb", many_nodes, "the limit is 100,000"),
    "glTF frames": ("mesh", "a.glb", long_clip, "the limit is 10,000,000"),
    "MD2 vertices": ("mesh", "a.md2", many_poses, "8,000,000 vertices"),
    "MD3 frames": ("mesh", "a.md3", lambda: with_ints(quake_files.md3(), 76, 65537), "1 to 65536"),
    "MD3 tags": ("mesh", "a.md3", lambda: with_ints(quake_files.md3(), 80, 1025), "1025 tags.* 1024"),
    "MD3 surfaces": ("mesh", "a.md3", lambda: with_ints(quake_files.md3(), 84, 1025), "1025 surfaces.* 1024"),
    "brush": ("mesh", "a.b3d", lambda: chunks.b3d_file(chunks.b3d_brushes(textures=[-1] * 9)), "limit is 8"),
    "PLY header": ("mesh", "a.ply", lambda: "ply\n" + "comment\n" * 9000 + "end_header\n", "65,536 bytes"),
    "Collada depth": ("mesh", "a.dae", lambda: collada("<node>" * 129 + "</node>" * 129), "128 deep"),
    "patch": ("mesh", "a.bsp", wide_patch, "from 3 to 129"),
}


@pytest.mark.parametrize("name", PAST)
def test_a_file_past_a_limit(refuses, name):
    kind, file, build, words = PAST[name]
    refuses(kind, file, build(), words)


def lightmaps(count):
    level = Level()
    level.lightmaps = [bytes(128 * 128 * 3)] * count
    return level.bsp()


def b3d_nodes(count):
    bone = chunks.b3d_node("bone", chunks.b3d_chunk("BONE", ints(1), chunks.floats(1)))
    return chunks.b3d_file(chunks.b3d_node("a", chunks.b3d_mesh(), bone * count))


# Files that reach these limits would take seconds to make, so the limits are brought down to 3.
LOWERED = {
    "quake3._validation.MAX_LIGHTMAPS": ("mesh", "a.bsp", lightmaps(4), "limit is 3"),
    "formats.models._b3d.MOST_JOINTS": ("mesh", "a.b3d", b3d_nodes(3), "limits are 3 nodes"),
    "formats.models._joints._MOST_BONES_OF_PARTS": ("mesh", "a.b3d", b3d_nodes(4), "limit of 3"),
    "formats.models._x._objects.MOST_OBJECTS": ("mesh", "a.x", HEADER + mesh() * 4, "limits are 3 objects"),
    "formats.models._x._frames.MOST_JOINTS": ("mesh", "a.x", HEADER + frame("a") * 4 + mesh(), "3 frames"),
    "formats.models._x._frames._MOST_REPEATED": (
        ("mesh", "a.x", HEADER + mesh() + frame("a", "{ shape }" * 4), "limit of 3 corners")
    ),
    "gui._fonts._files.MAX_PIXELS": ("font", "a.xml", font(2), "limit of 3 pixels in all"),
}


@pytest.mark.parametrize("limit", LOWERED)
def test_a_file_past_a_lowered_limit(refuses, monkeypatch, tmp_path, limit):
    monkeypatch.setattr(f"irrpy.{limit}", 3)
    (tmp_path / "page.png").write_bytes(image([[(0, 0, 0)] * 2], "PNG"))
    refuses(*LOWERED[limit])


@pytest.mark.parametrize(("brushes", "sides"), [(1, 1025), (1000, 1001)])
def test_a_level_with_too_many_brush_sides_to_collide_with(make_device, tmp_path, brushes, sides):
    lumps = Level().lumps() | {"brushes": ints(0, sides, 0) * brushes, "brush sides": ints(0, 0) * sides}
    (tmp_path / "a.bsp").write_bytes(pack(lumps | {"models": with_ints(lumps["models"], 36, brushes)}))
    smgr = make_device(video.EDT_NULL).getSceneManager()
    node = smgr.addQuake3LevelSceneNode(smgr.getMesh(tmp_path / "a.bsp"))
    with pytest.raises(irr.LoadError, match="the limits are 1,000,000 and 1,024"):
        node.createCollisionSelector()
