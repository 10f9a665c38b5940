"""YAML to plain data, within limits.

Only PyYAML's parser is used. Its composer recurses and its constructors make objects, so neither is safe
with a stranger's file, and together they take several times as long as this loop.
"""

import codecs
import math
from typing import Any, NamedTuple

from irrpy.io._plain_data import Data, Invalid, Quoted, Table, brief
from irrpy.io._read_file import IReadFile

MAX_BYTES = 128 << 20
MAX_SEPARATORS = 4_000_000  # Line ends and commas: a measure of the work that is quick to take.
MAX_DEPTH = 64
_MAX_VALUES = 3 * MAX_SEPARATORS
_FREE_REPEATS = 200_000  # Aliases may repeat this many values, and ten for each that is written out.
_CHARACTERS_IN_A_VALUE = 64

_PREFIX = "tag:yaml.org,2002:"
_TEXT_TAGS = {"!", _PREFIX + "str"}
_TAGS = _TEXT_TAGS | {_PREFIX + name for name in ("int", "float", "bool", "null", "binary", "seq", "map")}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class _Anchored(NamedTuple):
    data: Data
    weight: int
    depth: int


def read_yaml(file: IReadFile) -> Data:
    """Return the one document in a file, wherever its position stands. Raise `Invalid`."""
    if file.getSize() > MAX_BYTES:
        raise Invalid(excess(file.getSize(), ""), 1)
    file.seek(0)
    return parse_yaml(_decoded(file.read()))


def parse_yaml(source: str) -> Data:
    """Return the one document in a text. Raise `Invalid`."""
    import yaml

    if cause := excess(0, source):
        raise Invalid(cause, 1)
    try:
        return _compose(getattr(yaml, "CBaseLoader", yaml.BaseLoader)(source).get_event)
    except yaml.MarkedYAMLError as error:
        mark, began = error.problem_mark, error.context_mark
        within = f" {error.context} from line {began.line + 1}" if began else ""
        hint = (
            ". Indent with spaces, not tabs" if mark and source[mark.index : mark.index + 1] == "\t" else ""
        )
        raise Invalid(f"broken YAML: {error.problem}{within}{hint}", mark.line + 1 if mark else 1) from None
    except yaml.YAMLError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(source)
        line = source.count("\n", 0, found.start() if found else 0) + 1
        raise Invalid("it holds a control character, so it is not YAML", line) from None


def excess(size: int, source: str) -> str:
    """Say how a file is past the limits, or return "" if it is not."""
    if size > MAX_BYTES:
        return f"the file has {math.ceil(size / 2**20)} MiB, and the limit is {MAX_BYTES >> 20} MiB"
    if max(source.count("\n"), source.count("\r")) + source.count(",") > MAX_SEPARATORS:
        return f"the file has more than {MAX_SEPARATORS:,} lines and commas, which is the limit"
    return ""


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Invalid("it is not Unicode text. Save it as UTF-8", line) from None


def _compose(next_event: Any) -> Data:
    import yaml

    Scalar, Alias = yaml.ScalarEvent, yaml.AliasEvent
    starts = yaml.MappingStartEvent, yaml.SequenceStartEvent
    ends = yaml.MappingEndEvent, yaml.SequenceEndEvent
    documents: list[Data] = []
    anchors: dict[str, _Anchored] = {}
    outer: list[tuple[Data, str | None, str | None, int, int]] = []
    # The collection being filled, the key that waits for its value, and the depth of what it holds.
    within: Data = documents
    key: str | None = None
    depth = weight = repeated = 0
    value: Data
    while (event := next_event()) is not None:
        kind = type(event)
        if kind is Scalar:
            value = Quoted(event.value) if event.style else event.value
            if event.tag and _checked_tag(event) in _TEXT_TAGS:
                value = Quoted(value)
            weight += 1 + len(value) // _CHARACTERS_IN_A_VALUE
            if event.anchor:
                anchors[event.anchor] = _Anchored(value, 1 + len(value) // _CHARACTERS_IN_A_VALUE, 0)
        elif kind in starts:
            if event.tag:
                _checked_tag(event)
            if len(outer) >= MAX_DEPTH or weight - repeated > _MAX_VALUES:
                raise _too_much(event, len(outer) >= MAX_DEPTH)
            outer.append((within, key, event.anchor, weight, depth))
            within = Table(event.start_mark.line + 1) if kind is starts[0] else []
            key, depth, weight = None, 0, weight + 1
            continue
        elif kind in ends:
            value, own_depth = within, depth + 1
            within, key, anchor, weight_before, depth = outer.pop()
            if own_depth > depth:
                depth = own_depth
            if kind is ends[0] and "<<" in value:
                _merge(value)
            if anchor:
                anchors[anchor] = _Anchored(value, weight - weight_before, own_depth)
        elif kind is Alias:
            if event.anchor not in anchors:
                raise Invalid(f"*{event.anchor} names nothing that ends before it", event.start_mark.line + 1)
            value, own_weight, own_depth = anchors[event.anchor]
            weight, repeated, depth = weight + own_weight, repeated + own_weight, max(depth, own_depth)
            is_too_deep = len(outer) + own_depth > MAX_DEPTH
            if is_too_deep or repeated > min(_FREE_REPEATS + 10 * (weight - repeated), _MAX_VALUES):
                raise _too_much(event, is_too_deep)
        elif kind is yaml.DocumentStartEvent and documents:
            raise Invalid("a second YAML document begins, and there can be one", event.start_mark.line + 1)
        else:
            continue

        if key is not None:
            within[key], key = value, None
        elif type(within) is list:
            within.append(value)
        elif not isinstance(value, str):
            raise Invalid(f"a key must be text, not {brief(value)}", event.start_mark.line + 1)
        elif value in within:
            cause = f"the key {brief(value)} is on line {within.lines[value]} too"
            raise Invalid(cause, event.start_mark.line + 1)
        else:
            key, within.lines[value] = value, event.start_mark.line + 1
    return documents[0] if documents else ""


def _checked_tag(event: Any) -> str:
    if event.tag not in _TAGS:
        tag = brief(event.tag.replace(_PREFIX, "!!"))
        raise Invalid(f"the tag {tag} is not allowed: a file holds only data", event.start_mark.line + 1)
    return str(event.tag)


def _too_much(event: Any, is_too_deep: bool) -> Invalid:
    cause = f"values are nested more than {MAX_DEPTH} deep"
    return Invalid(
        cause if is_too_deep else "there are too many values, counting those that aliases repeat",
        event.start_mark.line + 1,
    )


def _merge(table: Table) -> None:
    """Replace YAML's merge key with the entries of the tables that it names. The table's own win."""
    if any(type(key) is Quoted for key in table if key == "<<"):
        return
    merged, line = table.pop("<<"), table.lines.pop("<<")
    for other in merged if type(merged) is list else [merged]:
        if not isinstance(other, Table):
            raise Invalid(f"<< merges tables, not {brief(other)}", line)
        for key in other:
            if key not in table:
                table[key], table.lines[key] = other[key], other.lines[key]
