"""The lax XML reader under fonts and GUI files."""

import pytest

import irrpy as irr
from irrpy.io._xml import parse_xml

DOCUMENT = (
    '<?xml version="1.0"?>\r\n<!-- <no> -->\r\n<a k="é &lt;&#x4e2d;&#65;">\r\n'
    """<b c="<" d='"&' e="1\n2" />one <![CDATA[<two>]]>\n<c/></a>\0"""
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-be", "utf-32"])
def test_a_lax_file_reads_the_same_in_any_encoding(encoding):
    root = parse_xml(DOCUMENT.encode(encoding), "f.xml")
    assert (root.tag, root.attributes, root.text, root.line) == ("a", {"k": "é <中A"}, "one <two>", 3)
    assert [(each.tag, each.attributes, each.line) for each in root.children] == [
        ("b", {"c": "<", "d": '"&', "e": "1\n2"}, 4),
        ("c", {}, 6),
    ]


def test_a_declared_encoding_counts_and_declared_entities_do_not():
    data = '<?xml version="1.0" encoding="cp1251"?><!DOCTYPE a [<!ENTITY x "y">]><a>Ж&x;</a>'
    assert parse_xml(data.encode("cp1251"), "f.xml").text == "Ж&x;"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "no element"),
        (b"<a>\n<b></a>", "line 2"),
        (b"<a><b/>", "ends inside"),
        (b'<a b="' + b"<a " * 100_000, "no complete"),
        (b"<a>" * 100_000, "deep"),
    ],
    ids=["empty", "crossed", "cut", "unquoted", "deep"],
)
def test_a_broken_file_is_refused_by_name(data, why):
    with pytest.raises(irr.LoadError, match=f"f.xml.*{why}"):
        parse_xml(data, "f.xml")
