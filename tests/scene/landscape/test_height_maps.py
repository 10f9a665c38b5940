"""Where a terrain's heights come from."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import video

DEEP = np.random.default_rng(3).integers(0, 1 << 16, (5, 7)).astype(np.uint16)


def png_of_16_bits(samples, color_type):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", samples.shape[1], samples.shape[0], 16, color_type, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.astype(">u2").tobytes() for row in samples))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + rows) + chunk(b"IEND")


@pytest.mark.parametrize(("color_type", "colors", "alphas"), [(0, 1, 0), (4, 1, 1), (2, 3, 0), (6, 3, 1)])
def test_a_png_of_16_bits_keeps_them_all(null, tmp_path, color_type, colors, alphas):
    (tmp_path / "deep.png").write_bytes(
        png_of_16_bits(np.dstack([DEEP] * colors + [~DEEP] * alphas), color_type)
    )
    assert np.array_equal(null.addTerrainSceneNode(tmp_path / "deep.png").getHeightMap(), DEEP / 256)


def test_a_colour_is_as_high_as_its_lightness(null, tmp_path):
    pixels = np.full((2, 3, 3), (248, 93, 226), np.uint8)
    pixels[0, -1] = 12, 21, 96
    Image.fromarray(pixels).save(tmp_path / "colour.bmp")
    with null.getFileSystem().createAndOpenFile(tmp_path / "colour.bmp") as file:
        for source in (file, video.IImage.fromArray(pixels)):
            terrain = null.addTerrainSceneNode(source)
            assert (terrain.getHeight(0, 0), terrain.getHeight(2, 1)) == (54, 170.5)


@pytest.mark.parametrize(
    ("kind", "unit"),
    [("u1", 1), ("i1", 1), ("<u2", 1 << 8), ("<i2", 1 << 8), ("<u4", 1 << 24), ("<i4", 1 << 24), ("<f4", 1)],
)
def test_raw_heights_have_irrlicht_s_order_and_units(null, tmp_path, kind, unit):
    values = (np.arange(36).reshape(6, 6) * 7 - 100).astype(kind)
    values.tofile(tmp_path / "heights.raw")
    terrain, form = null.addTerrainSceneNode(None, addAlsoIfHeightmapEmpty=True), values.dtype
    assert terrain.loadHeightMapRAW(
        tmp_path / "heights.raw", 8 * form.itemsize, form.kind == "i", form.kind == "f"
    )
    for x, z in ((0, 1), (4, 2)):
        assert terrain.getHeight(x, z) == pytest.approx(values[x, z] / unit, rel=1e-6)


def test_a_raw_file_may_have_a_header_and_be_oblong(null):
    terrain = null.addTerrainSceneNode(np.zeros((2, 2)))
    file = null.getFileSystem().createMemoryReadFile(b"head" + DEEP.tobytes(), "heights")
    with pytest.raises(irr.LoadError, match="check bitsPerPixel"):
        terrain.loadHeightMapRAW(file)
    assert terrain.getHeightMap().shape == (2, 2)
    file.seek(4)
    terrain.loadHeightMapRAW(file, width=7, rows=5)
    assert terrain.getHeight(4, 6) == DEEP[4, 6] / 256


def test_smoothing_gives_each_inner_height_in_turn_the_mean_of_its_neighbours(null):
    spike = np.zeros((4, 4))
    spike[2, 1] = 64  # At x = 2, z = 2.
    terrain = null.addTerrainSceneNode(spike, smoothFactor=1)
    assert [terrain.getHeight(x, z) for x in (1, 2) for z in (1, 2)] == [0, 16, 16, 8]


@pytest.mark.parametrize(
    ("source", "options", "error"),
    [
        ("absent.png", {}, irr.LoadError),
        (__file__, {}, irr.LoadError),
        (None, {}, TypeError),
        ([1, 2, 3], {}, ValueError),
        ([[1, 2, 3]], {}, ValueError),
        ([[0, 1], [2, np.nan]], {}, ValueError),
        (np.broadcast_to(0.0, (9000, 9000)), {}, ValueError),
        (DEEP, {"patchSize": 16}, ValueError),
        (DEEP, {"maxLOD": 0}, ValueError),
        (DEEP, {"smoothFactor": -1}, ValueError),
    ],
)
def test_what_is_refused_adds_no_node(null, source, options, error):
    with pytest.raises(error):
        null.addTerrainSceneNode(source, **options)
    assert not null.getRootSceneNode().getChildren()


def test_an_empty_terrain_has_nothing_anywhere(null):
    terrain = null.addTerrainSceneNode("absent.png", addAlsoIfHeightmapEmpty=True)
    null.addCameraSceneNode()
    null.drawAll()
    assert terrain.getHeight(0, 0) < -1e38
    assert terrain.getIndexCount() == 0
    assert null.createTerrainTriangleSelector(terrain).getTriangleCount() == 0
    assert terrain.getMesh().getMeshBuffer(0).getVertexCount() == 0
