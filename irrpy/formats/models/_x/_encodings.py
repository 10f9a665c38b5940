"""X's text and binary forms, plain or compressed."""

import re
import zlib

from irrpy.formats.models._cursor import Cursor, name_of
from irrpy.formats.models._source import MAX_BYTES, Broken
from irrpy.formats.models._x._objects import REFERENCE, Object, Tree
from irrpy.io._text import decode_text

_HEADER_BYTES = 16
_HEADER = re.compile(r"xof \d{4}(txt |bin |tzip|bzip)00(32|64)", re.IGNORECASE)
_MOST_EXPANSION = 200
_WINDOW = 32768

# All but numbers and names, so that a list of numbers is passed over in one step.
_MARK = re.compile(r'[{}]|"[^"\n]*"|<[-\w ]{0,60}>|//.*|#(?<![\w.]#).*')
_NUMBER = re.compile(r"[-+.\d]")

_NAME, _STRING, _INTEGER, _GUID, _INTEGERS, _FLOATS, _OPEN, _CLOSE, _TEMPLATE = 1, 2, 3, 5, 6, 7, 10, 11, 31
_PUNCTUATION = {0, *range(12, 21), *range(40, 53)}  # With padding, and the types that templates name.


def parse(data: bytes) -> Object:
    """Return an object that holds those at the top of the file."""
    header = _HEADER.match(decode_text(data[:128]))
    if header is None:
        raise Broken("it does not begin with a header such as 'xof 0303txt 0032'", "byte 0")
    form = header[1].lower()
    if form.endswith("zip"):
        data = _expanded(data)
    if form.startswith("t"):
        return _parse_text(decode_text(data))
    return _parse_binary(Cursor(data, _HEADER_BYTES), "<f8" if header[2] == "64" else "<f4")


def _expanded(data: bytes) -> bytes:
    """MSZIP is blocks of DEFLATE, each of which may refer to the one before."""
    file, plain = Cursor(data, _HEADER_BYTES), bytearray(data[:_HEADER_BYTES])
    (size,), limit = file.fields("I", "the expanded size"), min(MAX_BYTES, len(data) * _MOST_EXPANSION)
    if size > limit:
        raise file.error(f"it would expand to {size:,} bytes, and the limit for its size is {limit:,}")
    while file.left and len(plain) < size:
        expanded, packed, mark = file.fields("HH2s", "a compressed block's header")
        block = file.array("u1", (packed - len(mark),), "a compressed block")
        try:
            piece = zlib.decompressobj(-15, bytes(plain[-_WINDOW:])).decompress(block.data, expanded + 1)
        except zlib.error:
            piece = None
        if mark != b"CK" or piece is None or len(piece) != expanded:
            raise file.error("the compressed block that ends here is damaged")
        plain += piece
    return bytes(plain)


def _parse_text(text: str) -> Object:
    tree, at, line = Tree(), _HEADER_BYTES, 1
    between: list[str] = []  # Since the last brace.
    for mark in _MARK.finditer(text, at):
        between.append(text[at : mark.start()])
        line, at = line + between[-1].count("\n"), mark.end()
        if mark[0].startswith('"'):
            tree.open.strings.append(mark[0][1:-1])
        elif mark[0] == "{":
            numbers, words = _split_heading(" ".join(between))
            tree.open.pieces.append(numbers)
            tree.begin(words, f"line {line}")
            between = []
        elif mark[0] == "}":
            if tree.open.kind == REFERENCE:
                tree.open.name = " ".join(" ".join(between).strip(" \t\n;,").split())
            else:
                tree.open.pieces.append(" ".join(between))
            tree.end()
            between = []
    return tree.finished()


def _split_heading(text: str) -> tuple[str, list[str]]:
    """Split what precedes a brace into the numbers of the object around it, and the words of its heading."""
    cut = max(text.rfind(";"), text.rfind(",")) + 1
    words = text[cut:].split()
    numbers = next((index for index, word in enumerate(words) if not _NUMBER.match(word)), len(words))
    return " ".join([text[:cut], *words[:numbers]]), words[numbers:]


def _parse_binary(file: Cursor, float_type: str) -> Object:
    tree = Tree()
    words: list[str] = []
    while file.left > 1:
        (token,) = file.fields("H", "a token")
        if token in (_NAME, _STRING):
            text = name_of(file.array("u1", file.fields("I", "a length"), "a string").tobytes())
            (words if token == _NAME else tree.open.strings).append(text)
        elif token in (_INTEGER, _INTEGERS, _FLOATS):
            count = (1,) if token == _INTEGER else file.fields("I", "a list's length")
            tree.open.pieces.append(file.array(float_type if token == _FLOATS else "<u4", count, "a list"))
        elif token == _GUID:
            file.part(16, "a GUID")
        elif token == _TEMPLATE:
            words = ["template"]
        elif token == _OPEN:
            tree.begin(words, f"byte {file.at}")
            words = []
        elif token == _CLOSE:
            if tree.open.kind == REFERENCE:
                tree.open.name = " ".join(words)
            tree.end()
            words = []
        elif token not in _PUNCTUATION:
            raise file.error(f"{token} is no token of a binary X file")
    return tree.finished()
