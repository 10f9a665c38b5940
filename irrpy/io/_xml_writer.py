"""XML that both Irrlicht and a strict parser read: UTF-8, with no entities but XML's own."""

from irrpy.io._xml import MOST_BYTES, MOST_ELEMENTS, Element


def element(tag: str, children: list[Element], text: str = "", /, **attributes: str) -> Element:
    """Return an element. Its text is written as it is, on lines of its own."""
    return Element(tag, attributes, children, [text] if text else [], 0)


def write_xml(top: Element) -> bytes:
    """Return a document. Raise ValueError for one that `parse_xml` would refuse."""
    lines = ['<?xml version="1.0"?>']
    count = _write(top, "", lines)
    data = "\n".join([*lines, ""]).encode()
    if count > MOST_ELEMENTS or len(data) > MOST_BYTES:
        raise ValueError(
            f"the limits of an XML file are {MOST_ELEMENTS:,} elements and {MOST_BYTES >> 20} MiB"
        )
    return data


def _write(tag: Element, indent: str, lines: list[str]) -> int:
    """Return the number of elements."""
    start = indent + "<" + " ".join([tag.tag, *(f"{k}={_quoted(v)}" for k, v in tag.attributes.items())])
    if not tag.children and not tag.pieces:
        lines.append(start + " />")
        return 1
    lines += [start + ">", *(piece.rstrip("\n") for piece in tag.pieces)]
    count = sum(_write(child, indent + "\t", lines) for child in tag.children)
    lines.append(f"{indent}</{tag.tag}>")
    return count + 1


def _quoted(value: str) -> str:
    value = value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"'{value}'" if '"' in value and "'" not in value else '"' + value.replace('"', "&quot;") + '"'
