"""A reader of XML as Irrlicht writes it, which a strict parser would refuse.

A value may hold a bare `<` or `&`, control characters and line ends, and keeps them. Nothing that a
document declares is acted on: only XML's own five entities and numbered characters are replaced.
"""

from __future__ import annotations

import codecs
import re
from typing import NamedTuple

from irrpy.core._errors import LoadError

MOST_BYTES = 64 << 20
MOST_ELEMENTS = 1_000_000
MOST_DEPTH = 200
_LIMITS = f"the limits are {MOST_ELEMENTS:,} elements, nested {MOST_DEPTH} deep"

# In this order, since the mark of UTF-32 begins with that of UTF-16.
_WIDE_ENCODINGS = "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,100}?encoding\s*=\s*["']([\w.-]+)""")

# Every repeat is possessive, so that no input makes a match go back over what it has read.
NAME = r"""[^\s<>/=!?"'][^\s<>/="']*+"""
_VALUE = r"""(?:"[^"]*+"|'[^']*+')"""
_ATTRIBUTE = re.compile(rf"({NAME})\s*+=\s*+({_VALUE})")
_TOKEN = re.compile(
    rf"""(?P<text>[^<]++)
    | <(?P<tag>{NAME})(?P<attributes>(?:\s*+{NAME}\s*+=\s*+{_VALUE})*+)\s*+(?P<empty>/?)\s*+>
    | </(?P<end>{NAME})\s*+>
    | <!\[CDATA\[(?P<data>.*?)\]\]>
    | <!--.*?-->
    | <\?[^>]*+>
    | <![A-Za-z](?:[^>\[]++|\[[^\]]*+\])*+>""",
    re.VERBOSE | re.DOTALL,
)
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_REFERENCE = re.compile(rf"&(?:({'|'.join(_ENTITIES)})|#([0-9]{{1,7}})|#x([0-9a-fA-F]{{1,6}}));")


class Element(NamedTuple):
    """A tag, with what is inside it."""

    tag: str
    attributes: dict[str, str]
    children: list[Element]
    pieces: list[str]  # The text around the children.
    line: int

    @property
    def text(self) -> str:
        """All the text that is directly inside, less the white space around it."""
        return "".join(self.pieces).strip()


def is_xml(data: bytes) -> bool:
    """Return whether a file begins with a tag, in any encoding."""
    return _decoded(data[:1024]).lstrip().startswith("<")


def parse_xml(data: bytes, name: str) -> Element:
    """Return the first element at the top of a file, or raise `LoadError`."""
    if len(data) > MOST_BYTES:
        raise LoadError(f"{name} is too large for an XML file: the limit is {MOST_BYTES >> 20} MiB")
    source, top = _decoded(data).replace("\r\n", "\n"), Element("", {}, [], [], 0)
    unclosed, at, line, count = [top], 0, 1, 0

    def broken(why: str) -> LoadError:
        return LoadError(f"{name}, line {line}: {why}")

    if source.count("/>") + source.count("</") > MOST_ELEMENTS:  # Known at once, where parsing takes seconds.
        raise broken(_LIMITS)
    while at < len(source):
        if (token := _TOKEN.match(source, at)) is None:
            raise broken(f"{source[at : at + 30]!r} is no complete XML tag")
        if token["tag"]:
            if (count := count + 1) > MOST_ELEMENTS or len(unclosed) > MOST_DEPTH:
                raise broken(_LIMITS)
            values = {key: _unescaped(value[1:-1]) for key, value in _ATTRIBUTE.findall(token["attributes"])}
            unclosed[-1].children.append(element := Element(token["tag"], values, [], [], line))
            if not token["empty"]:
                unclosed.append(element)
        elif token["end"]:
            if unclosed.pop().tag != token["end"]:
                raise broken(f"</{token['end'][:30]}> does not close the element that is open")
        elif token["text"] or token["data"]:
            unclosed[-1].pieces.append(token["data"] or _unescaped(token["text"]))
        line += source.count("\n", at, token.end())
        at = token.end()
    if len(unclosed) > 1:
        raise broken(f"the file ends inside the <{unclosed[-1].tag[:30]}> of line {unclosed[-1].line}")
    if not top.children:
        raise LoadError(f"{name} is no XML file: it has no element")
    return top.children[0]


def _decoded(data: bytes) -> str:
    for encoding in _WIDE_ENCODINGS:
        if data.startswith(tuple(first.encode(encoding) for first in "\ufeff<")):
            return data.decode(encoding, "replace").removeprefix("\ufeff")
    data = data.removeprefix(codecs.BOM_UTF8)
    declared = _DECLARED_ENCODING.match(data)
    for encoding in (declared[1].decode() if declared else "utf-8", "utf-8"):
        try:
            if "<?".encode(encoding) == b"<?":  # Files that were converted often keep their old declaration.
                return data.decode(encoding)
        except (LookupError, UnicodeError):
            continue
    return data.decode("latin-1")


def _unescaped(text: str) -> str:
    return _REFERENCE.sub(_referred, text) if "&" in text else text


def _referred(reference: re.Match[str]) -> str:
    entity, decimal, hexadecimal = reference.groups()
    if entity:
        return _ENTITIES[entity]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"
