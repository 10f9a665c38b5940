"""The API reference is current, and leaves out no name."""

import re
import runpy
from pathlib import Path

import pytest

import irrpy as irr

FOLDER = Path(__file__).parents[1] / "docs" / "reference"


@pytest.fixture(scope="module")
def maker():
    return runpy.run_path(str(FOLDER / "make.py"))


@pytest.fixture(scope="module")
def pages(maker):
    return {file.name: text for file, text in maker["pages"]().items()}


def test_the_pages_are_current(pages):
    committed = {file.name: file.read_text("utf-8") for file in FOLDER.glob("irrpy*.md")}
    stale = sorted(name for name in {*pages, *committed} if pages.get(name) != committed.get(name))
    assert stale == [], "run: python docs/reference/make.py"


def test_every_public_name_is_there(maker, pages):
    everywhere = set(re.findall(r"\w+", " ".join(pages.values())))
    for namespace in maker["NAMESPACES"]:
        assert set(maker["public"](namespace)) <= set(re.findall(r"\w+", pages[f"{namespace.__name__}.md"]))
    for kind in maker["homes"]():
        ours = {name for base in kind.__mro__ if maker["is_ours"](base) for name in vars(base)}
        assert {name for name in ours if name[0] != "_"} <= everywhere, kind


def test_a_method_is_told_once_with_its_signature(pages):
    sections = dict(
        re.findall(r"^## (\w+)\n(.*?)(?=^## )", pages["irrpy.scene.md"], re.DOTALL | re.MULTILINE)
    )
    assert f"`getName() -> str`<br>\n  {irr.scene.ISceneNode.getName.__doc__}" in sections["ISceneNode"]
    assert "Inherits [`ISceneNode`](#iscenenode)" in sections["ILightSceneNode"]
    assert "`getComponent(cls: " in sections["ISceneNode"]
    assert "getName" not in sections["ILightSceneNode"]


def test_links_lead_to_headings(pages):
    for name, text in {**pages, "README.md": (FOLDER / "README.md").read_text("utf-8")}.items():
        for file, anchor in re.findall(r"\]\((irrpy[\w.]*|)(?:#(\w+))?\)", text):
            headings = re.findall(r"^## (.*)", pages[file or name].lower().replace(".", ""), re.MULTILINE)
            assert not anchor or anchor in headings, f"{name} links to {file}#{anchor}"
