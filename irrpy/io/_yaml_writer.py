"""Plain data to YAML. The layout depends on nothing but the data, so equal data gives equal bytes."""

import functools
import re

from irrpy.io._plain_data import Block, Data, Lines
from irrpy.io._yaml_reader import excess

_WIDTH = 96  # Of a collection that is written on one line.
_LONGEST_KEY = 120  # YAML wants a "?" before keys that may take more than 1024 bytes.
_BARE = re.compile(r"(~|-?[\w.$/+]([\w.$/+|()' -]*[\w.$/+)'])?)")
_UNPRINTABLE = re.compile(
    r'[^ -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]|["\\]'
)
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def write_yaml(document: dict[str, Data]) -> bytes:
    """Return a document as UTF-8. Raise ValueError for one that `read_yaml` would refuse."""
    lines: list[str] = []
    _write_block(document, "", "", lines)
    source = "\n".join(lines) + "\n"
    data = source.encode()
    if cause := excess(len(data), source):
        raise ValueError(cause)
    return data


def one_line(data: Data) -> str:
    """Return data as one line, however long."""
    if isinstance(data, str):
        return _scalar(data)
    if type(data) is list:
        return f"[{', '.join(map(one_line, data))}]"
    pairs = (f"{'? ' * (len(key) > _LONGEST_KEY)}{_scalar(key)}: {one_line(data[key])}" for key in data)
    return f"{{{', '.join(pairs)}}}"


def _write_block(data: Data, first: str, indent: str, lines: list[str]) -> None:
    """Add a line or more for each item. The first begins with `first`, and the others with `indent`."""
    deeper = indent + "  "
    if type(data) is list:
        for item in data:
            if (flow := _flow(item)) is None:
                _write_block(item, first + "- ", deeper, lines)
            else:
                lines.append(f"{first}- {flow}")
            first = indent
        return
    for key, item in data.items():
        head = (
            f"{first}{_scalar(key)}:" if len(key) <= _LONGEST_KEY else f"{first}? {_scalar(key)}\n{indent}:"
        )
        if (flow := _flow(item)) is not None:
            lines.append(f"{head} {flow}")
        elif type(item) is Lines:
            lines.append(head + " |-")
            lines += [deeper + item[at : at + _WIDTH] for at in range(0, len(item), _WIDTH)]
        else:
            lines.append(head)
            _write_block(item, deeper, deeper, lines)
        first = indent


def _flow(data: Data) -> str | None:
    """Return data as one line, or None if it takes more. A list of scalars always fits."""
    kind = type(data)
    if isinstance(data, str):
        return None if kind is Lines and len(data) > _WIDTH else _scalar(data)
    if kind is Block and data:
        return None
    if kind is list and all(isinstance(item, str) for item in data):
        return f"[{', '.join(map(_scalar, data))}]"
    parts, room = [], _WIDTH
    for key in data:
        part = _flow(key if kind is list else data[key])
        if part is None:
            return None
        parts.append(part if kind is list else f"{_scalar(key)}: {part}")
        if (room := room - len(parts[-1]) - 2) < 0:
            return None
    return f"[{', '.join(parts)}]" if kind is list else f"{{{', '.join(parts)}}}"


@functools.lru_cache(maxsize=1024, typed=True)
def _short_scalar(scalar: str) -> str:
    if type(scalar) is str and (not scalar or _BARE.fullmatch(scalar)):
        return scalar or "null"
    return f'"{_UNPRINTABLE.sub(_escape, scalar)}"'


def _scalar(scalar: str) -> str:
    return _short_scalar(scalar) if len(scalar) <= _WIDTH else _short_scalar.__wrapped__(scalar)


def _escape(found: re.Match[str]) -> str:
    character = found[0]
    if "\ud800" <= character <= "\udfff":
        raise ValueError(f"{found.string!r} is not valid Unicode")
    return _ESCAPES.get(character) or f"\\u{ord(character):04x}"
