"""The manual's code runs, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import irrpy as irr

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LINKING = [*PAGES, ROOT / "CONTRIBUTING.md"]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def as_case(page):
    names_opengl = "createDevice(video.EDT_OPENGL" in "".join(examples(page))
    return pytest.param(page, id=page.name, marks=[pytest.mark.opengl("this page")] * names_opengl)


@pytest.mark.parametrize("page", [as_case(page) for page in PAGES if examples(page)])
def test_a_page_s_examples_run_as_one_program(page, tmp_path, monkeypatch):
    run, turns = irr.IrrlichtDevice.run, iter(range(1, 1000))
    monkeypatch.setattr(irr.IrrlichtDevice, "run", lambda device: run(device) and next(turns) % 4 != 0)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.chdir(tmp_path)
    for folder in "media", "samples":
        (tmp_path / folder).symlink_to(ROOT / folder)
    names = {"__name__": "example"}
    for example in examples(page):
        exec(compile(example, str(page), "exec"), names)
    assert isinstance(names["device"], irr.IrrlichtDevice)


@pytest.mark.parametrize("page", LINKING, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", LINKING, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text())
    assert [
        (file, name) for file, name in links if name not in anchors(page.parent / (file or page.name))
    ] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
