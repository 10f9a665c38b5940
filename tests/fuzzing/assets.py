"""Sound images, height maps, fonts and archives."""

import io
import struct
import zipfile
import zlib
from pathlib import Path

import font_source_sans_pro
import numpy as np

from tests.fuzzing import damage
from tests.fuzzing.original import Original, single
from tests.io.test_archives import METHODS, pak
from tests.scene.landscape.test_height_maps import DEEP, png_of_16_bits
from tests.video.test_image_files import COLORS, GREY, SPELLINGS, saved

FONT = """<?xml version="1.0"?>
<font type="bitmap">
<Texture index="3" filename="page.png" hasAlpha="false"/>
<c c=" " r="0, 0, 4, 5" i="3"/>
<c c="A" r="6, 0, 9, 5" i="3" u="2" o="1"/>
</font>
"""
FONT_TABLES = b"cmap", b"GPOS", b"name", b"head", b"hhea", b"maxp", b"hmtx", b"loca", b"OS/2"


def _png(data):
    """A PNG whose chunks keep sound checksums, as a bad exporter's would."""
    parts, at = {}, 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        parts[kind], at = data[at + 8 : at + 8 + size], at + 12 + size
    parts[b"IDAT"] = zlib.decompress(parts[b"IDAT"])

    def pack(parts):
        bodies = [kind + body for kind, body in (parts | {b"IDAT": zlib.compress(parts[b"IDAT"])}).items()]
        chunks = (struct.pack(f">I{len(body)}sI", len(body) - 4, body, zlib.crc32(body)) for body in bodies)
        return {"a.png": data[:8] + b"".join(chunks)}

    return Original(parts, {kind: damage.BIG_ENDIAN for kind, body in parts.items() if body}, pack)


def tga():
    files = [data for name, data in SPELLINGS.items() if "TGA" in name]
    return [single("a.tga", data, damage.INTEGERS) for data in (*files, saved(COLORS, "TGA", rle=True))]


def images():
    """The formats that Pillow decodes, between our checks and our conversions."""
    kinds = "BMP", "DDS", "TIFF", "WEBP", "PCX", "PPM", "GIF", "JPEG", "PNG"
    psd = b"8BPS" + struct.pack(">H6xHIIHH12xH", 1, 1, 2, 3, 8, 1, 0) + GREY.tobytes()
    files = [*(saved(COLORS[..., :3], kind) for kind in kinds), psd, saved(COLORS, "BMP")]
    files += saved(DEEP, "TIFF"), saved(GREY / np.float32(255), "TIFF"), saved(GREY, "PCX")
    return [
        *(single("a.image", data, damage.BINARY + damage.BIG_ENDIAN) for data in files),
        *(_png(data) for name, data in SPELLINGS.items() if "TGA" not in name),
    ]


def height_maps():
    return [
        _png(png_of_16_bits(np.dstack([DEEP] * 3), 2)),
        _png(png_of_16_bits(DEEP, 0)),
        single("a.bmp", saved(COLORS, "BMP"), damage.INTEGERS),
        single("a.tif", saved(DEEP / np.float32(65535), "TIFF"), damage.BINARY),
        single("a.raw", np.arange(1, 37, dtype="<f4").tobytes(), damage.BINARY),
    ]


def bitmap_fonts():
    pixels = np.zeros((8, 16, 3), np.uint8)
    pixels[0, 0] = pixels[0, 6] = 255, 255, 0
    pixels[0, 1] = pixels[5, 4] = pixels[5, 9] = 255, 0, 0
    pixels[1:4, 7] = 255
    return [
        single("font.bmp", saved(pixels, "BMP"), damage.INTEGERS),
        single("font.xml", FONT, damage.TEXT, {"page.png": saved(pixels, "PNG")}),
    ]


def truetype():
    """A font is mostly outlines, so its directory and its tables are aimed at one by one."""
    data = Path(font_source_sans_pro.font_files_ttf["SourceSansProBold"]).read_bytes()
    end = 12 + 16 * struct.unpack_from(">H", data, 4)[0]
    spans = {tag: (at, at + size) for tag, _, at, size in struct.iter_unpack(">4s3I", data[12:end])}
    spans = {b"directory": (0, end)} | {tag: spans[tag] for tag in (*FONT_TABLES, b"glyf")}

    def pack(parts):
        whole = bytearray(data)
        for tag, (start, end) in spans.items():
            whole[start:end] = parts[tag][: end - start].ljust(end - start, b"\0")
        return {"a.ttf": bytes(whole)}

    parts = {tag: data[start:end] for tag, (start, end) in spans.items()}
    ours = b"directory", b"cmap", b"GPOS"
    return [Original(parts, dict.fromkeys(tags, damage.BIG_ENDIAN), pack) for tags in (ours, parts)]


def archives():
    files = [single("a.pak", pak(b"models/x", b"contents"), damage.INTEGERS)]
    for method in METHODS:
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name in "folder/", "folder/x", "grüße":
                entry = zipfile.ZipInfo(name)
                entry.compress_type = method
                with archive.open(entry, "w", force_zip64=name == "grüße") as written:
                    written.write(b"" if entry.is_dir() else b"contents" * 9)
        files.append(single("a.zip", file.getvalue(), damage.INTEGERS))
    return files
