"""Zip archives, which Quake III calls pk3.

`zipfile` reads the directory. Entries are expanded here, because `zipfile` would expand all that an
entry holds before it compared that with the size that the entry declares.
"""

import contextlib
import io
import struct
import zipfile
import zlib
from typing import Any

from irrpy.io._enums import EFAT_ZIP
from irrpy.io._sources import Source
from irrpy.io._storage import MAX_ENTRIES, TOO_MANY_ENTRIES, Damaged, Entry

MAX_EXPANDED_BYTES = 1 << 30

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_LOCAL_HEADER_SIZE = 30
_RECORD_SIGNATURE = b"PK\x01\x02"


class ZipStorage:
    """A zip archive of stored, deflated, bzip2 or LZMA entries."""

    kind = EFAT_ZIP

    def __init__(self, source: Source) -> None:
        self._source = source
        try:
            with zipfile.ZipFile(_Stream(source)) as archive:
                self._records = archive.infolist()
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError, struct.error) as error:
            raise Damaged(_diagnose(source[:4], error)) from error
        if any(record.flag_bits & _ENCRYPTED for record in self._records):
            raise Damaged("it is encrypted. Pack it again without a password")
        if sum(record.compress_size for record in self._records) > len(source):
            raise Damaged("its entries claim more bytes than it has, so it is corrupt")
        self.entries = [
            Entry(_name(record), record.file_size, _is_folder(record)) for record in self._records
        ]

    def open(self, index: int) -> Source:
        """Return an entry, expanded and checked."""
        record = self._records[index]
        if record.file_size > MAX_EXPANDED_BYTES:
            raise Damaged(
                f"it expands to {record.file_size:,} bytes, past the limit of {MAX_EXPANDED_BYTES:,}"
            )
        start = self.offset(index)
        data = _expand(self._source[start : start + record.compress_size], record)
        if len(data) != record.file_size or zlib.crc32(data) != record.CRC:
            raise Damaged("it is corrupt: its size or checksum is not the one on record")
        return data

    def offset(self, index: int) -> int:
        """Return where an entry's data begins: after its own header, name and extra field."""
        end = self._records[index].header_offset + _LOCAL_HEADER_SIZE
        lengths = self._source[end - 4 : end]
        return end + int.from_bytes(lengths[:2], "little") + int.from_bytes(lengths[2:], "little")

    def disk_path(self, index: int) -> None:
        """Return None: the entries are no files of their own."""


class _Stream(io.RawIOBase):
    """A source as the seekable file that `zipfile` wants."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._position = 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max((0, self._position, len(self._source))[whence] + offset, 0)
        return self._position

    def read(self, size: int = -1) -> bytes:
        data = self._source[self._position : None if size < 0 else self._position + size]
        # The directory is read in one piece, so this refuses it before zipfile spends time on it.
        if data.count(_RECORD_SIGNATURE) > MAX_ENTRIES:
            raise Damaged(TOO_MANY_ENTRIES)
        self._position += len(data)
        return data


def _diagnose(magic: bytes, error: Exception) -> str:
    if magic.startswith(b"PK"):
        return f"it begins as a zip archive, but is truncated or corrupt ({error})"
    if magic.startswith(b"\x1f\x8b"):
        return "it is compressed with gzip. Unpack it first"
    return f"it is not a zip or pk3 archive: it begins with {magic!r}" if magic else "it is empty"


def _name(record: zipfile.ZipInfo) -> str:
    if not record.filename.isascii() and not record.flag_bits & _UTF8_NAME:
        with contextlib.suppress(UnicodeError):  # many packers write UTF-8 without saying so
            return record.filename.encode("cp437").decode()
    return record.filename


def _is_folder(record: zipfile.ZipInfo) -> bool:
    return record.filename.endswith(("/", "\\"))


def _expand(packed: bytes, record: zipfile.ZipInfo) -> bytes:
    """Return the expanded data, but never more than the size on record."""
    method = record.compress_type
    if method == zipfile.ZIP_STORED or not record.file_size:
        return packed[: record.file_size]
    try:
        expander, packed = _expander(method, packed)
        data: bytes = expander.decompress(packed, record.file_size)
    except Damaged:
        raise
    except Exception as error:  # each compressor has errors of its own
        raise Damaged(f"its compressed data is corrupt ({error})") from error
    return data


def _expander(method: int, packed: bytes) -> tuple[Any, bytes]:
    """Return a decompressor for `method`, and the stream to feed it."""
    if method == zipfile.ZIP_DEFLATED:
        return zlib.decompressobj(-zlib.MAX_WBITS), packed
    if method == zipfile.ZIP_BZIP2:
        import bz2  # like lzma, left out of some builds of Python

        return bz2.BZ2Decompressor(), packed
    if method == zipfile.ZIP_LZMA:
        import lzma

        # A .lzma stream is zip's five bytes of properties, a size of "unknown", and the data.
        stream = packed[4:9] + b"\xff" * 8 + packed[9:]
        return lzma.LZMADecompressor(lzma.FORMAT_ALONE, MAX_EXPANDED_BYTES), stream
    raise Damaged(f"its compression method, {method}, is not supported. Pack it again with deflate")
