import io
import struct
import warnings
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from irrpy import LoadError, SaveError, video
from irrpy.video._image_files import decode_image, encode_image

# One picture that every format can hold: grey, with one transparent level.
GREY = np.array([[0, 85, 85], [170, 255, 255]], np.uint8)
ALPHA = np.where(GREY == 170, 0, 255).astype(np.uint8)
PICTURE = np.dstack([GREY, GREY, GREY, ALPHA])
COLORS = np.random.default_rng(1).integers(0, 256, (5, 7, 4), np.uint8)
EXTENSIONS = ["png", "tga", "bmp", "dds", "tif", "webp", "pcx", "ppm", "gif", "jpg"]


def saved(array, format, **options):
    file = io.BytesIO()
    Image.fromarray(array).save(file, format, **options)
    return file.getvalue()


def png(depth, color_type, rows, size=(3, 2), **chunks):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data))
            + kind.encode()
            + data
            + struct.pack(">I", zlib.crc32(kind.encode() + data))
        )

    header = struct.pack(">IIBB3x", *size, depth, color_type)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    parts = {"IHDR": header, **chunks, "IDAT": pixels, "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts.items())


def tga(image_type, depth, descriptor, body, size=(3, 2), palette=(0, 0, 0), comment=b""):
    fields = len(comment), palette[1] > 0, image_type, *palette, *size, depth, descriptor
    return struct.pack("<BBBHHB4xHHBB", *fields) + comment + bytes(body)


def deep(array):
    return (array.astype(np.uint16) * 257).astype(">u2")


def texels(data):
    return decode_image(data, "picture.jpg").toArray().tolist()


NO_ALPHA_FOOTER = bytes(495) + struct.pack("<II", 18 + 24, 0) + b"TRUEVISION-XFILE.\0"
PALETTE = np.array([[level] * 3 + [0 if level == 170 else 255] for level in (0, 85, 170, 255)], np.uint8)
RUNS = b"\x00\x00\xff" + b"\x81\x55\xff" + b"\x00\xaa\x00" + b"\x81\xff\xff"

SPELLINGS = {
    "RGBA": png(8, 6, PICTURE),
    "16-bit RGBA": png(16, 6, deep(PICTURE)),
    "palette with tRNS": png(8, 3, GREY // 85, PLTE=PALETTE[:, :3].tobytes(), tRNS=PALETTE[:, 3].tobytes()),
    "grey with alpha": png(8, 4, np.dstack([GREY, ALPHA])),
    "16-bit grey with alpha": png(16, 4, deep(np.dstack([GREY, ALPHA]))),
    "grey with tRNS": png(8, 0, GREY, tRNS=b"\0\xaa"),
    "2-bit grey with tRNS": png(2, 0, [[0b00010100], [0b10111100]], tRNS=b"\0\2"),
    "16-bit grey with tRNS": png(16, 0, deep(GREY), tRNS=b"\xaa\xaa"),
    "RGB with tRNS": png(8, 2, PICTURE[..., :3], tRNS=b"\0\xaa" * 3),
    "16-bit RGB with tRNS": png(16, 2, deep(PICTURE[..., :3]), tRNS=b"\xaa" * 6),
    "TGA from the bottom left": tga(2, 32, 0x08, PICTURE[::-1]),
    "TGA from the bottom right": tga(2, 32, 0x18, PICTURE[::-1, ::-1]),
    "TGA from the top left": tga(2, 32, 0x28, PICTURE),
    "TGA from the top right": tga(2, 32, 0x38, PICTURE[:, ::-1]),
    "TGA that begins like a PCX": tga(2, 32, 0x28, PICTURE, comment=b"ten bytes!"),
    "TGA with undeclared alpha": tga(2, 32, 0x20, PICTURE),
    "TGA whose footer denies alpha": tga(2, 32, 0x28, PICTURE) + NO_ALPHA_FOOTER,
    "TGA with a palette": tga(1, 8, 0x28, PALETTE.tobytes() + bytes(GREY // 85 + 2), palette=(2, 4, 32)),
    "TGA of grey runs": tga(11, 16, 0x28, RUNS),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_one_picture_gives_the_same_texels_however_it_is_stored(spelling):
    assert texels(SPELLINGS[spelling]) == PICTURE.tolist()


@pytest.mark.parametrize(
    "data",
    [
        png(16, 0, deep(GREY)),
        b"P5 3 2 65535 " + deep(GREY).tobytes(),
        saved(deep(GREY), "TIFF"),
        saved(GREY / np.float32(255), "TIFF"),
        b"8BPS" + struct.pack(">H6xHIIHH12xH", 1, 1, 2, 3, 8, 1, 0) + GREY.tobytes(),
        saved(GREY, "PCX"),
        saved(GREY, "GIF"),
        tga(3, 8, 0x20, GREY),
        tga(2, 32, 0x20, PICTURE * np.uint8([1, 1, 1, 0])),
        saved(PICTURE * np.uint8([1, 1, 1, 0]), "BMP"),
    ],
    ids=[
        "16-bit PNG",
        "16-bit PGM",
        "16-bit TIFF",
        "float TIFF",
        "PSD",
        "PCX",
        "GIF",
        "TGA",
        "padded TGA",
        "padded BMP",
    ],
)
def test_opaque_grey_is_scaled_and_never_clipped(data):
    image = decode_image(data, "grey")
    assert image.getColorFormat() == video.ECF_R8G8B8
    assert image.toArray().tolist() == np.dstack([GREY, GREY, GREY, GREY | 255]).tolist()


def test_a_deep_transparent_colour_is_matched_by_its_high_bytes():
    rows = np.array([[[0x1234] * 3, [0x3412] * 3]], ">u2")
    assert [texel[3] for texel in texels(png(16, 2, rows, (2, 1), tRNS=b"\x12\x34" * 3))[0]] == [0, 255]


def test_tga_runs_may_cross_rows():
    red, blue = [255, 0, 0, 255], [0, 0, 255, 255]
    assert texels(tga(10, 24, 0, b"\x83\0\0\xff" + b"\x81\xff\0\0")) == [[red, blue, blue], [red, red, red]]


@pytest.mark.parametrize(
    ("depth", "alpha_bits", "words", "alphas"),
    [
        (16, 1, (0xFC00, 0x001F), (255, 0)),
        (16, 0, (0x7C00, 0x001F), (255, 255)),
        (15, 0, (0xFC00, 0x001F), (255, 255)),
    ],
)
def test_the_top_bit_of_a_16_bit_tga_means_opaque(depth, alpha_bits, words, alphas):
    data = tga(2, depth, alpha_bits, struct.pack("<2H", *words), (2, 1))
    assert texels(data) == [[[255, 0, 0, alphas[0]], [0, 0, 255, alphas[1]]]]


def test_compressed_dds():
    red = np.full((4, 4, 4), (255, 0, 0, 255), np.uint8)
    assert texels(saved(red, "DDS", pixel_format="DXT5")) == red.tolist()


@pytest.mark.parametrize("channels", [3, 4])
@pytest.mark.parametrize("extension", EXTENSIONS[:8])
def test_lossless_round_trips(extension, channels):
    image = video.IImage.fromArray(COLORS[..., :channels])
    loaded = decode_image(encode_image(image, f"a.{extension.upper()}"), "a")
    expected = image.toArray()
    if extension in ("pcx", "ppm"):
        expected[..., 3] = 255
    assert loaded.toArray().tolist() == expected.tolist()
    loaded.fill(0xFF010203)
    assert loaded.getPixel(6, 4).color == 0xFF010203


@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
def test_quality_trades_size_for_likeness(name):
    ramp = np.add.outer(np.arange(64), np.arange(64)) ** 2 // 64
    rough, fine = (encode_image(video.IImage.fromArray(ramp), name, quality) for quality in (5, 95))
    errors = [abs(np.array(texels(data))[..., 0] - ramp).mean() for data in (fine, rough)]
    assert len(rough) < len(fine)
    assert errors[0] < 1 < errors[1]


def test_what_cannot_be_encoded():
    image = video.IImage(video.ECF_R8G8B8, (70_000, 1))
    with pytest.raises(ValueError, match=r"a\.eps.*\.png"):
        encode_image(image, "a.eps")
    with pytest.raises(ValueError, match="quality"):
        encode_image(image, "a.jpg", 101)
    with pytest.raises(SaveError, match="70000x1"):
        encode_image(image, "a.tga")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<html>This page was not found</html>", "not the header"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 1 1\n", "not the header"),
        (b"\x89PNG\r\n", "truncated"),
        (tga(10, 24, 0, b"\x83\0\0\xff"), "truncated"),
        (tga(1, 8, 0, b"rgb" + b"\1" * 6, palette=(0, 1, 24)), "palette"),
        (tga(10, 24, 0, b"", (65535, 65535)), "limit of 134,217,728 pixels"),
        (png(8, 0, [], (12000, 12000)), "limit of 134,217,728 pixels"),
        (png(8, 0, [], (99999, 99999)), "limit of 134,217,728 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_itself_and_the_cause(data, cause):
    with pytest.raises(LoadError, match=rf"'wall\.png': .*{cause}"):
        decode_image(data, "wall.png")


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_truncated_file_is_refused(extension):
    data = encode_image(video.IImage.fromArray(np.tile(COLORS, (6, 6, 1))), f"a.{extension}")
    for length in (20, len(data) // 2, len(data) * 3 // 4):
        with pytest.raises(LoadError, match=r"wall.*truncated"):
            decode_image(data[:length], "wall")


def test_pillows_warnings_stay_inside_on_any_thread():
    data, filters = png(8, 6, PICTURE, acTL=bytes(8)), list(warnings.filters)
    with pytest.warns(UserWarning, match="APNG"):
        Image.open(io.BytesIO(data))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(texels, [data] * 100)) == [PICTURE.tolist()] * 100
    assert warnings.filters == filters
